import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../base/errors.ts";
import { writeWithFolders } from "../base/files.ts";
import { FILES } from "../evidence/names.ts";
import { readEvidence, readIntactEvidence, type Evidence } from "../evidence/reader.ts";
import type { Request } from "../options/request.ts";
import { hintForArtifact } from "../report/command-hint.ts";
import { viewOf } from "../report/view.ts";
import { readBoard, type Board } from "./board.ts";
import { decidedAt, digestOf, isOurs, threadOf } from "./entry.ts";
import { FOLDERS, ownPatchPathOf, patchPathOf, type Problem } from "./folder.ts";
import { writeFollowUps } from "./follow-ups.ts";
import type { Fields } from "./front-matter.ts";
import { closeIssues } from "./issues.ts";
import { reportNameOf } from "./names.ts";
import { judgeTask, type TaskOutcome } from "./outcome.ts";
import { renderTaskReport } from "./task-report.ts";
import { keepUp } from "./upkeep.ts";
import { withTeamLock } from "./writing.ts";

export interface ReportTarget {
  dir: string;
  maxDepth: number;
  /** The artifact that the evidence came from, where its folder will not last. */
  artifact?: string;
}

/** Changes when a person verifies or decides, which is when a report has to be drawn again. */
function evidenceStamp({ verification, decision }: Evidence): string {
  return `${verification?.verified_at ?? "unverified"} ${decision?.at ?? "undecided"}`;
}

function deployFields({ checks }: Evidence): Fields {
  const { deploy } = checks ?? {};
  const isCovered = checks?.runs.length === 0 && !checks.problem;
  return {
    deployed_at: deploy?.at,
    accepts: deploy?.accepts.join("\n"),
    covered_by: isCovered ? "an earlier deploy" : undefined,
  };
}

function freeReportPath(board: Board, name: string): string {
  let path = `${FOLDERS.reports}/${name}`;
  while (existsSync(join(board.dir, path))) {
    path = path.replace(/\.md$/, "-again.md");
  }
  return path;
}

/**
 * Writes a task's report from its evidence, and what follows from it. The report comes last: until
 * it exists the task counts as not done, so a crash in between loses nothing. Returns nothing if
 * the task has changed meanwhile.
 */
export async function writeTaskReport(
  evidence: Evidence,
  { dir, maxDepth, artifact }: ReportTarget,
): Promise<TaskOutcome | undefined> {
  const { status, folder } = evidence;
  if (!status.task) {
    throw new UserError(
      `The run in ${folder} was not a task's.`,
      "Name evidence that a patrol wrote.",
    );
  }
  const answer = status.wrapper_exit === 0 ? readFileSync(join(folder, FILES.answer), "utf8") : "";
  const view = viewOf(evidence, hintForArtifact());

  return withTeamLock(dir, () => {
    const board = readBoard(dir);
    const entry = board.entries.find(
      ({ task, report }) =>
        !task.archived &&
        task.file === status.task?.file &&
        (digestOf(task) === status.task.sha256 || report?.fields.get("run_id") === status.run_id),
    );
    // A passed report is finished, and a patch that was replaced stays out.
    const isClosed =
      entry?.replacement ??
      (entry?.succeeded && entry.report?.fields.get("run_id") !== status.run_id);
    if (!entry?.role || isClosed || (entry.report && !isOurs(entry.report))) {
      return undefined;
    }
    const { role, report } = entry;
    let outcome = judgeTask(role, board.roles, evidence, answer);
    if (role.kind === "test" && outcome.status === "passed") {
      closeIssues(board, entry, status.task?.built_on ?? []);
    }
    // With a problem, a failed command says nothing about the code.
    const failures = evidence.checks?.problem ? [] : view.commandLogs.filter((run) => !run.passed);
    const { files, tooDeep } = writeFollowUps({
      board,
      entry,
      role,
      outcome,
      runId: status.run_id,
      maxDepth,
      failures,
    });
    if (tooDeep) {
      outcome = {
        ...outcome,
        status: outcome.status === "failed" ? "failed" : "waiting",
        summary: `${outcome.summary} The chain ends here, at its limit of ${maxDepth} tasks.`,
      };
    }

    // What the planner answers in the end is for whoever made the request.
    const isFinal = role.kind === "plan" && outcome.requests.tasks.length === 0;
    const request = board.entries.find(({ task }) => task.file === threadOf(entry));
    const recipient = report?.name.to ?? (isFinal && request ? request : entry).task.name.from;
    const path = join(
      dir,
      report && !report.archived
        ? report.path
        : freeReportPath(board, reportNameOf({ ...entry.task.name, from: recipient })),
    );
    for (const [name, copy] of [
      [FILES.patch, patchPathOf(path)],
      [FILES.ownPatch, ownPatchPathOf(path)],
    ] as const) {
      if (outcome.status !== "failed" && name in status.files) {
        writeWithFolders(copy, readFileSync(join(folder, name)));
      } else {
        rmSync(copy, { force: true });
      }
    }
    const facts = {
      to: recipient,
      ...deployFields(evidence),
      decision: evidence.decision?.decision,
      decided_at: evidence.decision && decidedAt(evidence.decision),
      evidence: artifact ? undefined : folder,
      artifact,
      stamp: evidenceStamp(evidence),
    };
    writeWithFolders(path, renderTaskReport(entry, view, outcome, files, facts));
    return outcome;
  });
}

/**
 * The board, after the reports of patches that a person has verified or decided on since were drawn
 * again, and the tasks that are due were written.
 */
export async function currentBoard(request: Request): Promise<Board> {
  const target = request.team;
  const board = readBoard(target.dir);
  const problems: Problem[] = [];
  let changed = false;
  for (const { report, role, state, replacement } of board.entries) {
    const folder = report?.fields.get("evidence");
    if (
      !folder ||
      replacement ||
      role?.kind !== "code" ||
      !["reported", "waiting", "failed"].includes(state) ||
      !existsSync(join(folder, FILES.status))
    ) {
      continue;
    }
    try {
      if (evidenceStamp(readEvidence(folder)) === report?.fields.get("stamp")) {
        continue;
      }
      if (await writeTaskReport(readIntactEvidence(folder), target)) {
        changed = true;
      }
    } catch (error) {
      if (!(error instanceof UserError)) {
        throw error;
      }
      problems.push({
        file: report!.path,
        cause: `its evidence in ${folder} cannot be used: ${error.message}`,
      });
    }
  }
  const current = await keepUp(changed ? readBoard(target.dir) : board, request);
  return { ...current, problems: [...current.problems, ...problems] };
}
