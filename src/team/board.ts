import { basename, join } from "node:path";
import { UserError } from "../base/errors.ts";
import { sha256 } from "../base/files.ts";
import { lockedNames } from "../base/lock.ts";
import { FILES } from "../evidence/names.ts";
import { readRecord } from "../evidence/reader.ts";
import { decisionSchema } from "../evidence/record-schemas.ts";
import { FOLDERS, readTeamFiles, type Problem, type TeamFile } from "./folder.ts";
import { idsIn } from "./names.ts";
import { narrowed, pairUp, TaskIndex } from "./pairing.ts";
import { readRoles, roleFor, type Role, type Roles } from "./roles.ts";

export type State = "pending" | "running" | "reported" | "failed" | "waiting" | "archived";

export interface Entry {
  task: TeamFile;
  role: Role | undefined;
  report: TeamFile | undefined;
  state: State;
  /** What it waits for, or why it failed. */
  why: string;
  /** Its report is a success that others may build on. */
  succeeded: boolean;
  /** Pending, and nothing holds it up. */
  ready: boolean;
  /** It can never start, because a task that it needs has failed. */
  stranded: boolean;
  parent: Entry | undefined;
  needs: Entry[];
}

export interface Board {
  dir: string;
  roles: Roles;
  entries: Entry[];
  problems: Problem[];
}

type Standing = Pick<Entry, "state"> &
  Partial<Pick<Entry, "why" | "succeeded" | "ready" | "stranded">>;

/** Teams keep a task's `status` up to date by hand, which is no change to the task. */
export function digestOf({ fields, body }: TeamFile): string {
  return sha256(JSON.stringify([[...fields].filter(([key]) => key !== "status"), body]));
}

export function isOurs(report: TeamFile): boolean {
  return report.fields.has("task_sha256");
}

/** People's statuses are free text, and one field can say "Completed" while another says "Fail". */
function standingByHand({ fields }: TeamFile): Standing {
  const said = ["status", "result", "verdict"]
    .map((key) => fields.get(key) ?? "")
    .join(" ")
    .trim()
    .toLowerCase();
  if (
    /fail|abort|partial|error|reject|失败/.test(said.replace(/\b(?:0|no|zero|without) \w+/g, ""))
  ) {
    return { state: "failed", why: `its report says: ${said}` };
  }
  if (/block|progress|pending|wait|incomplete|\bnot\b|进行中|待/.test(said)) {
    return { state: "waiting", why: `its report says: ${said}` };
  }
  const succeeded =
    /\b(?:done|completed?|pass(?:ed)?|closed|clean|accepted|approved|success)\b|已完成|已归档/.test(
      said,
    );
  return { state: "reported", succeeded, why: succeeded ? "" : "its report states no success" };
}

/** The decision in the evidence folder if this machine has it, and else the copy in the report. */
export function decisionOn({ fields }: TeamFile): string | undefined {
  try {
    const record =
      fields.has("evidence") && fields.has("patch_sha256")
        ? readRecord(fields.get("evidence")!, FILES.decision, decisionSchema)
        : undefined;
    return record && record.patch_sha256 === fields.get("patch_sha256")
      ? record.decision
      : fields.get("decision");
  } catch {
    // A damaged decision.json counts as no decision.
    return undefined;
  }
}

function standingByReport(report: TeamFile): Standing {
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

export function hasPatch(entry: Entry): boolean {
  return entry.succeeded && (entry.report?.fields.has("patch_sha256") ?? false);
}

/** Whether the task may still run, or still finish. */
export function isUnfinished(entry: Entry): boolean {
  return ["pending", "running", "waiting"].includes(entry.state) && !entry.stranded;
}

function predecessorsOf({ needs, parent }: Entry): Entry[] {
  return parent ? [...needs, parent] : needs;
}

/** The nearest patches that passed, among the tasks that this one follows from. */
export function patchesBefore(entry: Entry, seen = new Set<Entry>()): Entry[] {
  return predecessorsOf(entry).flatMap((earlier) => {
    if (seen.has(earlier)) {
      return [];
    }
    seen.add(earlier);
    return hasPatch(earlier) ? [earlier] : patchesBefore(earlier, seen);
  });
}

export function isAccepted({ report }: Entry): boolean {
  return report !== undefined && decisionOn(report) === "accept";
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

function standingBeforeRun(entry: Entry): Standing {
  const { task, role, needs } = entry;
  if (/cancel|supersed|取消/i.test(task.fields.get("status") ?? "")) {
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
  // An editor creates the file before anything is typed, and a watching patrol would pay for it at
  // once.
  if (task.fields.size === 0 && task.body.trim() === "") {
    return { state: "pending", why: "its file is empty" };
  }
  const broken = needs.find((need) => need.state === "failed" || need.stranded);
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
  if (role.kind !== "deploy") {
    return { state: "pending", ready: true };
  }

  const patches = patchesBefore(entry);
  if (!role.deploy) {
    return { state: "waiting", why: `the role ${role.name} has no \`deploy\` command` };
  }
  if (patches.length === 0) {
    return { state: "waiting", why: "it follows from no verified patch; name one in `depends_on`" };
  }
  // A patch holds the ones that it was built on.
  const rejected = [...allNeeds(entry)].find((need) => need.state === "failed");
  if (rejected) {
    return {
      state: "waiting",
      why: `its patch holds that of ${rejected.task.file}, which has failed since`,
      stranded: true,
    };
  }
  const undecided = patches.find((patch) => !isAccepted(patch));
  return undecided
    ? { state: "waiting", why: `a person has yet to accept the patch of ${undecided.task.file}` }
    : { state: "pending", ready: true };
}

/** Links an entry to the tasks that it names, and says what is wrong with those names. */
function link(
  entry: Entry,
  index: TaskIndex,
  entries: ReadonlyMap<TeamFile, Entry>,
): string | undefined {
  const { task } = entry;
  const find = (reference: string): readonly TeamFile[] =>
    narrowed(
      index.find(reference, task).filter((other) => other !== task),
      (other) => !other.archived,
    );
  const [parent] = task.fields.has("parent") ? find(task.fields.get("parent")!) : [];
  entry.parent = parent && entries.get(parent);
  const named = idsIn(task.fields.get("depends_on") ?? "").map((id) => ({ id, found: find(id) }));
  entry.needs = named.flatMap(({ found }) => (found.length === 1 ? entries.get(found[0]!)! : []));
  const unclear = named.find(({ found }) => found.length !== 1);
  return (
    unclear &&
    `it depends on ${unclear.id}, which names ${unclear.found.length === 0 ? "no task" : "several tasks"}`
  );
}

/**
 * Gives each task that has not run its state, in dependency order. Tasks left over form a cycle.
 */
function settleInOrder(open: Set<Entry>): void {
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
    Object.assign(entry, standingBeforeRun(entry));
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

/** The state of every task, derived from the files alone. */
export function readBoard(dir: string): Board {
  const roles = readRoles(dir);
  // Claims are read first: a task that ends in between then shows as reported, never as pending.
  const isClaimed = lockedNames(join(dir, FOLDERS.tasks));
  const { tasks, reports, problems } = readTeamFiles(dir, roles);
  const index = new TaskIndex(tasks);
  const pairs = pairUp(reports, index);
  const blank = {
    state: "pending",
    why: "",
    succeeded: false,
    ready: false,
    stranded: false,
    parent: undefined,
  } as const;
  const entries = new Map(
    tasks.map((task): [TeamFile, Entry] => [
      task,
      {
        ...blank,
        task,
        role: roleFor(roles, task.name.to),
        report: pairs.reportOf.get(task),
        needs: [],
      },
    ]),
  );

  const open = new Set<Entry>();
  for (const entry of entries.values()) {
    const { task, report } = entry;
    const unclear = link(entry, index, entries);
    const current =
      report &&
      (task.archived || !isOurs(report) || report.fields.get("task_sha256") === digestOf(task));
    if (task.archived) {
      Object.assign(entry, {
        state: "archived",
        succeeded: !report || standingByReport(report).state === "reported",
      });
    } else if (pairs.ambiguous.has(task)) {
      Object.assign(entry, { state: "waiting", why: "it is not clear which report answers it" });
    } else if (current) {
      Object.assign(entry, standingByReport(report));
    } else if (isClaimed(task.file)) {
      entry.state = "running";
    } else if (unclear) {
      Object.assign(entry, { state: "waiting", why: unclear });
    } else {
      open.add(entry);
    }
  }
  settleInOrder(open);
  return { dir, roles, entries: [...entries.values()], problems: [...problems, ...pairs.problems] };
}

export function priorityOf({ task }: Entry): number {
  return Number(/\d/.exec(task.fields.get("priority") ?? "")?.[0] ?? 2);
}

/** The tasks that can start now, the most urgent and then the oldest first. */
export function readyEntries(board: Board): Entry[] {
  return board.entries.filter((entry) => entry.ready).sort((a, b) => priorityOf(a) - priorityOf(b));
}

/** The request that a task goes back to. */
export function threadOf({ task }: Entry): string {
  return task.fields.get("thread") ?? task.file;
}

export function depthOf({ task }: Entry): number {
  return Number(task.fields.get("depth")) || 0;
}

export function titleOf({ task }: Entry): string {
  return task.fields.get("title") ?? /^#+ +(.+)$/m.exec(task.body)?.[1] ?? task.name.slug ?? "";
}

export function namedEntry(board: Board, name: string): Entry {
  const found = board.entries.filter(
    ({ task }) =>
      !task.archived && [task.file, task.name.id, `TASK-${task.name.id}`].includes(basename(name)),
  );
  if (found.length === 1) {
    return found[0]!;
  }
  throw new UserError(
    `${name} names ${found.length === 0 ? "no" : "more than one"} open task.`,
    "Use the file name that `proffer tasks list` shows.",
  );
}
