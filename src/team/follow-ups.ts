import { fenced } from "../system/text.ts";
import { depthOf, threadOf, titleOf, type Board, type Entry } from "./board.ts";
import { baseRole, normaliseRole } from "./names.ts";
import type { TaskOutcome } from "./outcome.ts";
import { addressOf, PLANNER, successorOf, type Role } from "./roles.ts";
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
  /** The keys of other follow-ups that it needs; `parent` for the finished task itself. */
  needs?: string[];
}

function fileIssues({ board, entry, role, outcome, failures, runId }: Finished): string[] {
  const measured =
    role.kind === "test"
      ? failures.map(({ name, output }) => ({ title: `${name} fails`, body: fenced(output), priority: "P1" }))
      : [];
  const asked = outcome.requests.issues.map((issue) => ({ ...issue, body: fenced(issue.body, "text") }));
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
  if (next && next.kind !== "plan") {
    // The planner may have issued the next step already.
    const planned = board.entries.some(
      (other) => other.needs.includes(entry) && other.role === next && other.parent !== entry,
    );
    const body = `${entry.task.file} has passed. Take its result on, as your role says.`;
    return planned
      ? []
      : [{ key: "next", to: next.name, title: `${baseRole(next.name)}: ${title}`, body, needs: ["parent"] }];
  }
  const unfinished = (other: Entry): boolean =>
    other !== entry &&
    threadOf(other) === threadOf(entry) &&
    ["pending", "running", "waiting"].includes(other.state) &&
    !other.stranded;
  if (board.entries.some(unfinished)) return [];
  return [
    {
      key: "sum-up",
      to: PLANNER,
      title: `Sum up: ${title}`,
      body: "The work on this request is finished. Sum it up for the person who asked.",
    },
  ];
}

function plan(finished: Finished, issues: readonly string[]): FollowUp[] {
  const { entry, role, outcome } = finished;
  const asked = outcome.requests.tasks.map(({ to, title, body, priority, after }, at): FollowUp => {
    return {
      key: `task-${at + 1}`,
      to: normaliseRole(to),
      title,
      body: fenced(body, "text"),
      priority,
      needs: after.map((number) => `task-${number}`),
    };
  });
  if (role.kind === "plan") return asked;
  const filed = issues.length > 0 ? `\n\nIssues filed:\n${issues.map((file) => `- ${file}`).join("\n")}` : "";
  const failed = outcome.status === "failed";
  const back = {
    key: failed ? "failed" : "issues",
    to: PLANNER,
    title: `${failed ? "Failed" : "Issues"}: ${titleOf(entry)}`,
    body: `${entry.task.file} ${failed ? "failed" : "filed issues"}. Decide what happens next.${filed}`,
  };
  return [...asked, ...(failed || filed ? [back] : []), ...(outcome.status === "passed" ? handOver(finished) : [])];
}

/**
 * Writes the tasks and issues that follow from a finished task, under the team's lock. Each carries its origin,
 * so doing it again after a crash or a decision adds only what is missing.
 */
export function writeFollowUps(finished: Finished): { files: string[]; tooDeep: boolean } {
  const { board, entry, runId, maxDepth } = finished;
  const issues = fileIssues(finished);
  const followUps = plan(finished, issues);
  const depth = depthOf(entry) + 1;
  if (depth > maxDepth) return { files: issues, tooDeep: followUps.length > 0 };

  const ids = new Map([["parent", entry.task.name.id]]);
  const files = followUps.map(({ key, to, title, body, priority, needs = [] }) => {
    const origin = `${runId}/${key}`;
    const earlier = board.entries.find((other) => other.task.fields.get("origin") === origin)?.task;
    const depends_on = needs.map((need) => `TASK-${ids.get(need)}`).join(", ");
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
      : writeTask(board.dir, { from: addressOf(entry.task.name.to), to: addressOf(to), title, body, fields });
    ids.set(key, id);
    return file;
  });
  return { files: [...issues, ...files], tooDeep: false };
}
