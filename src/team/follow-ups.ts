import { fenced, printable } from "../base/text.ts";
import type { Board } from "./board.ts";
import { depthOf, isUnfinished, threadOf, titleOf, type Entry } from "./entry.ts";
import { baseRole, normaliseRole } from "./names.ts";
import type { TaskOutcome } from "./outcome.ts";
import { addressOf, PLANNER, roleFor, successorOf, type Role } from "./roles.ts";
import { writeIssue, writeTask } from "./writing.ts";

export interface Finished {
  board: Board;
  entry: Entry;
  role: Role;
  outcome: TaskOutcome;
  runId: string;
  maxDepth: number;
  /** The output of the checks that failed. */
  failures: { name: string; output: string }[];
}

interface FollowUp {
  /** Tells it from the others that follow from the same run. */
  key: string;
  to: string;
  title: string;
  body: string;
  priority?: string;
  /** The keys of other follow-ups, or the ids of tasks, that it needs. */
  needs?: string[];
}

function fileIssues({ board, entry, role, outcome, failures, runId }: Finished): string[] {
  const measured =
    role.kind === "test"
      ? failures.map(({ name, output }) => ({
          title: `${name} fails`,
          body: fenced(printable(output)),
          priority: "P1",
        }))
      : [];
  const asked = outcome.requests.issues.map((issue) => ({
    ...issue,
    body: fenced(printable(issue.body), "text"),
  }));
  return [...measured, ...asked].map(({ title, body, priority }, at) =>
    writeIssue(board.dir, {
      title,
      body,
      fields: {
        found_by: entry.task.name.to,
        found_in: entry.task.file,
        priority,
        status: "open",
        origin: `${runId}/issue-${at}`,
      },
    }),
  );
}

function handOver({ board, entry, role }: Finished): FollowUp[] {
  const next = successorOf(board.roles, role);
  const title = titleOf(entry).replace(/^[A-Z][A-Z-]*: /, "");
  const thread = board.entries.filter(
    (other) => other !== entry && threadOf(other) === threadOf(entry),
  );
  const unfinished = thread.filter(isUnfinished);
  if (!next || next.kind === "plan") {
    const body = "The work on this request is finished. Sum it up for the person who asked.";
    return unfinished.length > 0
      ? []
      : [{ key: "sum-up", to: PLANNER, title: `Sum up: ${title}`, body }];
  }
  // The planner may have issued the next step already.
  const isNext = (other: Entry): boolean => baseRole(other.task.name.to) === baseRole(next.name);
  if (
    board.entries.some(
      (other) =>
        other.needs.includes(entry) &&
        isNext(other) &&
        other.parent !== entry &&
        isUnfinished(other),
    )
  ) {
    return [];
  }
  // The patches of one request are deployed and tested together, so the last of them hands over for
  // all.
  const joining = role.kind === "code" && next.kind !== "code";
  const isCode = (other: Entry): boolean => other.role?.kind === "code";
  if (joining && unfinished.some(isCode)) {
    return [];
  }
  // With work that is out already, the hand-over would go on even if this patch were rejected.
  const awaitsHandOver = (other: Entry): boolean =>
    isCode(other) && other.succeeded && other.state !== "archived" && !board.deploys.isLive(other);
  const others = joining ? thread.filter(awaitsHandOver) : [];
  const body = `${[...others, entry].map(({ task }) => task.file).join(" and ")} passed. Take the result on, as your role says.`;
  return [
    {
      key: "next",
      to: next.name,
      title: `${baseRole(next.name)}: ${title}`,
      body,
      needs: [...others, entry].map(({ task }) => task.name.id),
    },
  ];
}

function plan(finished: Finished, issues: readonly string[]): FollowUp[] {
  const { board, entry, role, outcome } = finished;
  const { tasks } = outcome.requests;
  const kindOf = (to: string): string | undefined => roleFor(board.roles, normaliseRole(to))?.kind;
  const asked = tasks.map(({ to, title, body, priority, after }, at): FollowUp => {
    // A test or a deploy that is planned beside changes is meant for the changed code.
    const changes =
      kindOf(to) === "code"
        ? []
        : tasks
            .slice(0, at)
            .flatMap((other, index) => (kindOf(other.to) === "code" ? index + 1 : []));
    const needs = [...new Set([...after, ...changes])].map((number) => `task-${number}`);
    return {
      key: `task-${at + 1}`,
      to: normaliseRole(to),
      title,
      body: fenced(printable(body), "text"),
      priority,
      needs,
    };
  });
  if (role.kind === "plan") {
    return asked;
  }
  const filed =
    issues.length > 0 ? `\n\nIssues filed:\n${issues.map((file) => `- ${file}`).join("\n")}` : "";
  const failed = outcome.status === "failed";
  const back = {
    key: failed ? "failed" : "issues",
    to: PLANNER,
    title: `${failed ? "Failed" : "Issues"}: ${titleOf(entry)}`,
    body: `${entry.task.file} ${failed ? "failed" : "filed issues"}. Decide what happens next.${filed}`,
  };
  return [
    ...asked,
    ...(failed || filed ? [back] : []),
    ...(outcome.status === "passed" ? handOver(finished) : []),
  ];
}

/**
 * Writes the tasks and issues that follow from a finished task, under the team's lock. Each carries
 * its origin, so doing it again after a crash or a decision adds only what is missing.
 */
export function writeFollowUps(finished: Finished): { files: string[]; tooDeep: boolean } {
  const { board, entry, runId, maxDepth } = finished;
  const issues = fileIssues(finished);
  const followUps = plan(finished, issues);
  const depth = depthOf(entry) + 1;
  if (depth > maxDepth) {
    return { files: issues, tooDeep: followUps.length > 0 };
  }

  const ids = new Map<string, string>();
  const files = followUps.map(({ key, to, title, body, priority, needs = [] }) => {
    const origin = `${runId}/${key}`;
    // A task that ran again hands over to the same next step, if that has not run
    // yet.
    const stillOpen = (other: Entry): boolean =>
      other.parent === entry &&
      !other.report &&
      !key.startsWith("task-") &&
      !!other.task.fields.get("origin")?.endsWith(`/${key}`);
    const earlier = board.entries.find(
      (other) =>
        (other.task.fields.get("origin") === origin || stillOpen(other)) &&
        (!other.task.archived || other.report),
    )?.task;
    const depends_on = needs.map((need) => `TASK-${ids.get(need) ?? need}`).join(", ");
    const fields = {
      priority: priority ?? entry.task.fields.get("priority"),
      depends_on,
      parent: entry.task.file,
      thread: threadOf(entry),
      depth,
      origin,
    };
    const { file, id } = earlier
      ? { file: earlier.file, id: earlier.name.id }
      : writeTask(board.dir, {
          from: addressOf(entry.task.name.to),
          to: addressOf(to),
          title,
          body,
          fields,
        });
    ids.set(key, id);
    return file;
  });
  return { files: [...issues, ...files], tooDeep: false };
}
