// Where a task stands: by its report, or else by the tasks that it follows.
import { Deploys } from "./deploys.ts";
import {
  decisionOn,
  hasPatch,
  isAccepted,
  isOurs,
  patchesBefore,
  predecessorsOf,
  readPriority,
  type Entry,
} from "./entry.ts";
import type { TeamFile } from "./folder.ts";
import { flawsIn } from "./front-matter.ts";
import type { Role } from "./roles.ts";

type Standing = Pick<Entry, "state"> &
  Partial<Pick<Entry, "why" | "succeeded" | "ready" | "stranded">>;

/** People's statuses are free text, and one field can say "Completed" while another says "Fail". */
function standingByHand({ fields }: TeamFile): Standing {
  const said = ["status", "result", "verdict"]
    .map((key) => fields.get(key) ?? "")
    .join(" ")
    .trim()
    .toLowerCase();
  if (
    /fail|abort|partial|error|reject|失败|[不未]通过/.test(
      said.replace(/\b(?:0|no|zero|without) \w+/g, ""),
    )
  ) {
    return { state: "failed", why: `its report says: ${said}` };
  }
  if (/block|progress|pending|wait|incomplete|\bnot\b|进行中|待/.test(said)) {
    return { state: "waiting", why: `its report says: ${said}` };
  }
  const succeeded =
    /\b(?:done|completed?|pass(?:ed)?|closed|clean|accepted|approved|success)\b|已完成|已归档|通过|已验收/.test(
      said,
    );
  return { state: "reported", succeeded, why: succeeded ? "" : "its report states no success" };
}

export function standingByReport(report: TeamFile): Standing {
  if (!isOurs(report)) {
    return standingByHand(report);
  }
  const decision = report.archived ? undefined : decisionOn(report);
  if (decision && decision !== "accept" && decision !== report.fields.get("decision")) {
    return { state: "failed", why: `a person decided to ${decision} its patch` };
  }
  const [status, why = ""] = [report.fields.get("status"), report.fields.get("summary")];
  return status === "passed"
    ? { state: "reported", succeeded: true, why }
    : { state: status === "waiting" ? "waiting" : "failed", why };
}

export function flawsOfTask(task: TeamFile): string[] {
  const flaws = flawsIn(task, ["depends_on", "priority"], {
    depends: "depends_on",
    dependencies: "depends_on",
    blocked_by: "depends_on",
  });
  return readPriority(task) === undefined
    ? [...flaws, "its `priority` is not P0, P1 or P2"]
    : flaws;
}

/** Every task that this one needs, directly or not. */
function allNeeds(entry: Entry): Set<Entry> {
  const needs = new Set(entry.needs);
  for (const need of needs) {
    for (const further of need.needs) {
      needs.add(further);
    }
  }
  return needs;
}

function standingOfDeploy(entry: Entry, role: Role, deploys: Deploys): Standing {
  if (!role.deploy) {
    return { state: "waiting", why: `the role ${role.name} has no \`deploy\` command` };
  }
  const undecided = [...patchesBefore(entry), ...allNeeds(entry)].find(
    (patch) => hasPatch(patch) && !isAccepted(patch),
  );
  if (undecided && !deploys.leaveFor(entry)) {
    return {
      state: "waiting",
      why: `a person has yet to accept the patch of ${undecided.task.file}`,
    };
  }
  const command = `proffer decide ${entry.task.name.id} accept --reason 'Deploy it.'`;
  const awaited =
    deploys.leaveFor(entry) || !deploys.mayRun(entry) ? undefined : deploys.awaitedReplacement();
  if (awaited) {
    const why = `it would remove deployed work that ${awaited.task.file} makes again. Decide on that, or deploy without it: ${command}`;
    return { state: "waiting", why };
  }
  if (deploys.mayRun(entry) || deploys.isCovered(entry)) {
    return { state: "pending", ready: true };
  }
  return {
    state: "waiting",
    why: `no new accept allows it. To deploy the current state: ${command}`,
  };
}

function standingBeforeRun(entry: Entry, deploys: Deploys): Standing {
  const { task, role } = entry;
  const status = task.fields.get("status") ?? "";
  if (/^(?:done|completed?|closed|已完成|已归档)$/i.test(status)) {
    return { state: "reported", succeeded: true, why: "its status says that it is done" };
  }
  if (/cancel|supersed|取消/i.test(status)) {
    return { state: "waiting", why: "its status says that it is withdrawn", stranded: true };
  }
  if (!role) {
    return {
      state: "waiting",
      why:
        task.name.to === "TEAM"
          ? "it is addressed to everyone; address it to one role"
          : `${task.name.to} is no role here, so it is for a person; a role file with \`kind:\` makes it one`,
    };
  }
  const [flaw] = [
    role.flaw ?? [],
    flawsOfTask(task).filter((one) => !one.includes("priority")),
  ].flat();
  if (flaw) {
    return { state: "waiting", why: flaw };
  }
  // An editor creates the file before anything is typed, and a watching patrol would pay for it at
  // once.
  if (task.fields.size === 0 && task.body.trim() === "") {
    return { state: "pending", why: "its file is empty" };
  }
  // A deploy takes what was accepted, so one patch that failed does not hold the others up.
  const hasFailed = (need: Entry): boolean => need.state === "failed" || need.stranded;
  const isPartial =
    role.kind === "deploy" && (!!deploys.leaveFor(entry) || !entry.needs.every(hasFailed));
  const needs = isPartial ? entry.needs.filter((need) => !hasFailed(need)) : entry.needs;
  const broken = needs.find(hasFailed);
  if (broken) {
    return {
      state: "waiting",
      why: `it needs ${broken.task.file}, which cannot succeed`,
      stranded: true,
    };
  }
  const busy = predecessorsOf(entry).find(
    ({ state }) => state === "pending" || state === "running",
  );
  if (busy) {
    return { state: "pending", why: `after ${busy.task.file}` };
  }
  const unproven = needs.find((need) => !need.succeeded);
  if (unproven) {
    return { state: "waiting", why: `it needs ${unproven.task.file}: ${unproven.why}` };
  }
  return role.kind === "deploy"
    ? standingOfDeploy(entry, role, deploys)
    : { state: "pending", ready: true };
}

/**
 * Gives each task that has not run its state, in dependency order. Tasks left over form a cycle.
 */
export function settleInOrder(open: Set<Entry>, deploys: Deploys): void {
  const unsettled = new Map(
    [...open].map((entry) => [
      entry,
      new Set(predecessorsOf(entry).filter((earlier) => open.has(earlier))),
    ]),
  );
  const followers = new Map<Entry, Entry[]>([...open].map((entry) => [entry, []]));
  for (const [entry, earlier] of unsettled) {
    for (const one of earlier) {
      followers.get(one)!.push(entry);
    }
  }
  const queue = [...open].filter((entry) => unsettled.get(entry)!.size === 0);
  for (const entry of queue) {
    Object.assign(entry, standingBeforeRun(entry, deploys));
    open.delete(entry);
    for (const follower of followers.get(entry)!) {
      if (unsettled.get(follower)!.delete(entry) && unsettled.get(follower)!.size === 0) {
        queue.push(follower);
      }
    }
  }
  for (const entry of open) {
    Object.assign(entry, { state: "waiting", why: "its dependencies form a circle" });
  }
}
