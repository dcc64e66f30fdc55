import { clip, plural } from "../base/text.ts";
import { FILES } from "../evidence/names.ts";
import type { Evidence } from "../evidence/reader.ts";
import { isPassing, isUntested } from "../evidence/results.ts";
import { paragraphsOf } from "../report/commit-message.ts";
import { testResultsOf } from "../report/test-results.ts";
import { baseRole, normaliseRole } from "./names.ts";
import { readRequests, type Requests } from "./requests.ts";
import { PLANNER, roleFor, type Role, type Roles } from "./roles.ts";

export interface TaskOutcome {
  status: "passed" | "failed" | "waiting";
  summary: string;
  /** What the agent asked for. Nothing, if it overstepped its role. */
  requests: Requests;
}

type Judged = Omit<TaskOutcome, "requests">;

/**
 * Only the planner hands out work, and not to itself. Every other role may only write to the
 * planner.
 */
export function recipientsFor(role: Role, roles: Roles): string[] {
  if (role.kind !== "plan") {
    return [PLANNER];
  }
  const takesTasks = (other: Role): boolean =>
    other.kind !== "plan" && (other.kind !== "deploy" || !!other.deploy);
  return [...new Set([...roles.values()].filter(takesTasks).map((other) => baseRole(other.name)))];
}

function oversteps(
  role: Role,
  roles: Roles,
  { status }: Evidence,
  requests: Requests,
): string | undefined {
  const changedCode = status.patch.state !== "none" || FILES.workspaceDiff in status.files;
  if (role.kind !== "code" && changedCode) {
    return `${role.name} may not change code, and its answer tries to. Nothing was applied.`;
  }
  const allowed = recipientsFor(role, roles);
  const stray = requests.tasks.find(
    ({ to }) =>
      !roleFor(roles, normaliseRole(to)) || !allowed.includes(baseRole(normaliseRole(to))),
  );
  return (
    stray &&
    `${role.name} may send tasks only to ${allowed.join(", ")}, not to ${JSON.stringify(stray.to)}.`
  );
}

function judgeCode({ status, verification, decision, checks }: Evidence): Judged {
  if (status.patch.state !== "proposed") {
    return { status: "failed", summary: `There is no usable patch. ${status.patch.detail}` };
  }
  if (decision && decision.decision !== "accept") {
    return {
      status: "failed",
      summary: `A person decided to ${decision.decision} the patch: ${decision.reason}`,
    };
  }
  const tested = verification ? testResultsOf(verification).sentence : "";
  if (isPassing(verification)) {
    return { status: "passed", summary: `The patch passes the tests. ${tested}` };
  }
  if (decision) {
    return {
      status: "passed",
      summary: "A person accepted the patch without a passing verification.",
    };
  }
  if (verification?.result === "tests_changed") {
    return {
      status: "waiting",
      summary:
        "The patch changes what existing tests expect. Read those changes, and decide with `--unverified`.",
    };
  }
  if (verification && !isUntested(verification)) {
    return {
      status: "failed",
      summary: `The patch does not pass the tests. ${tested}`,
    };
  }
  return {
    status: "waiting",
    summary: `The patch is not verified: run \`proffer verify\` on its evidence. ${checks?.problem ?? tested}`,
  };
}

function judgeChecks({ checks }: Evidence, issues: number): Judged {
  // Someone has to look at an interrupted deploy, and PM is the one to tell them.
  if (checks?.deploy && checks.problem) {
    return { status: "failed", summary: checks.problem };
  }
  if (!checks || checks.problem) {
    return { status: "waiting", summary: checks?.problem ?? "No command was run." };
  }
  const failed = checks.runs.filter((run) => !run.passed);
  if (failed.length > 0) {
    return { status: "failed", summary: `Failed: ${failed.map((run) => run.name).join(", ")}.` };
  }
  if (checks.runs.length === 0) {
    return { status: "passed", summary: "An earlier deploy has brought this out already." };
  }
  const passed = `Passed: ${checks.runs.map((run) => run.name).join(", ")}.`;
  return issues > 0
    ? { status: "failed", summary: `${passed} But it filed ${plural(issues, "issue")}.` }
    : { status: "passed", summary: passed };
}

function judgePlan({ tasks, question }: Requests, answer: string): Judged {
  if (tasks.length > 0) {
    return { status: "passed", summary: `Planned ${plural(tasks.length, "task")}.` };
  }
  const paragraphs = paragraphsOf(answer);
  const asked =
    question || (/[?？]$/.test(paragraphs.at(-1) ?? "") ? paragraphs.at(-1) : undefined);
  return asked
    ? {
        status: "waiting",
        summary: `PM asks: ${clip(asked, 300)} Write your answer into the task's file.`,
      }
    : { status: "passed", summary: paragraphs.slice(0, 3).join(" ") || "Answered." };
}

/** A deploy that has run must be reported, even if the agent that sums it up fails. */
export function hasDeployed({ checks }: Evidence): boolean {
  return checks?.runs.some((run) => run.name === "deploy") ?? false;
}

/**
 * A task's status, from what was measured. What the model says of its own work does not enter into
 * it.
 */
export function judgeTask(
  role: Role,
  roles: Roles,
  evidence: Evidence,
  answer: string,
): TaskOutcome {
  const block = readRequests(answer);
  const { status } = evidence;
  const nothing: Requests = { tasks: [], issues: [] };
  const failed = (summary: string): TaskOutcome => ({
    status: "failed",
    summary,
    requests: nothing,
  });
  if (status.wrapper_exit !== 0 && hasDeployed(evidence)) {
    const { status: measured, summary } = judgeChecks(evidence, 0);
    return {
      status: measured,
      summary: `${summary} The agent that was to sum this up ended with ${status.verdict} (${status.reason}).`,
      requests: nothing,
    };
  }
  if (status.wrapper_exit !== 0) {
    return failed(`The run ended with ${status.verdict} (${status.reason}). ${status.detail}`);
  }
  if (block && "problem" in block) {
    return failed(`Its block of requests cannot be used (${block.problem}).`);
  }
  const requests = block?.value ?? nothing;
  const overstep = oversteps(role, roles, evidence, requests);
  if (overstep) {
    return failed(overstep);
  }
  if (role.kind === "plan") {
    return { ...judgePlan(requests, answer), requests };
  }
  return {
    ...(role.kind === "code" ? judgeCode(evidence) : judgeChecks(evidence, requests.issues.length)),
    requests,
  };
}
