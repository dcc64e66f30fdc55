import { join } from "node:path";
import { UserError } from "../base/errors.ts";
import { isFolder } from "../base/files.ts";
import { oneLine } from "../base/text.ts";
import { locateRun } from "../evidence/locate.ts";
import { readIntactEvidence } from "../evidence/reader.ts";
import { NewBranch } from "../git/new-branch.ts";
import { Source } from "../git/source.ts";
import type { Request } from "../options/request.ts";
import { inert } from "../report/commit-message.ts";
import { archive } from "../team/archive.ts";
import { namedEntry, readBoard, type Board } from "../team/board.ts";
import { titleOf } from "../team/entry.ts";
import { requireTeamFolder } from "../team/folder.ts";
import { setField } from "../team/front-matter.ts";
import { acceptedPatches, Line } from "../team/line.ts";
import { currentBoard, writeTaskReport, type ReportTarget } from "../team/reporting.ts";
import { withTeamLock } from "../team/writing.ts";

export { newTask } from "../team/new-task.ts";

export function listTasks(dir: string): Board {
  if (!isFolder(dir)) {
    requireTeamFolder(dir);
  }
  return readBoard(dir);
}

/**
 * Moves what is complete and accepted to `log/`, with the latest decisions written into the reports
 * first.
 */
export async function archiveTasks(
  request: Request,
  names: readonly string[],
): Promise<ReturnType<typeof archive>> {
  const { dir } = request.team;
  requireTeamFolder(dir);
  await currentBoard(request);
  return withTeamLock(dir, () => {
    const board = readBoard(dir);
    return archive(
      board,
      names.length > 0 ? names.map((name) => namedEntry(board, name)) : undefined,
    );
  });
}

/** Writes the reports of runs that were made elsewhere, such as the artifacts of a matrix. */
export async function importRuns(
  runs: readonly string[],
  target: ReportTarget,
): Promise<{ file: string; status: string }[]> {
  const imported = [];
  for (const run of runs) {
    const evidence = readIntactEvidence(await locateRun(run));
    const outcome = await writeTaskReport(evidence, target);
    const file = evidence.status.task?.file ?? "";
    if (!outcome) {
      throw new UserError(
        `${run} is a run of ${file}, which is not open here with that text.`,
        "Update your clone, or check `dir`.",
      );
    }
    imported.push({ file, status: outcome.status });
  }
  return imported;
}

/** Puts the accepted work that the branch lacks on a new branch, one commit for each patch. */
export async function branchOfLine(
  request: Request,
  name: string,
  signal: AbortSignal,
): Promise<{ commits: string[]; clashing: string[] }> {
  requireTeamFolder(request.team.dir);
  const branch = new NewBranch(new Source(request.source.repo, signal), name, signal);
  await branch.requireFree();
  const board = await currentBoard(request);
  return Line.with(
    board,
    request.source,
    acceptedPatches(board),
    async ({ store, head, steps, clashing }) => {
      const commits = steps.map(({ entry, patched }) => {
        const trailers = `Task: ${entry.task.file}\nProffer-Run: ${entry.report!.fields.get("run_id")}`;
        return {
          patched,
          message: inert(`${oneLine(titleOf(entry), 72) || entry.task.file}\n\n${trailers}\n`),
        };
      });
      await branch.create(store, head, commits);
      return {
        commits: steps.map(({ entry }) => entry.task.file),
        clashing: clashing.map(({ task }) => task.file),
      };
    },
  );
}

/** For `decide`: the evidence of a task's patch. Undefined for a deploy that has yet to run. */
export function evidenceOfTask(dir: string, name: string): string | undefined {
  requireTeamFolder(dir);
  const { task, report, role, replacement } = namedEntry(readBoard(dir), name);
  const folder = report?.fields.get("evidence");
  if (role?.kind === "deploy" && !report) {
    return undefined;
  }
  if (replacement) {
    throw new UserError(
      `The patch of ${task.file} clashed with other work.`,
      `Decide on ${replacement.task.name.id}, which replaces it.`,
    );
  }
  if (folder && isFolder(folder)) {
    return folder;
  }
  throw new UserError(
    `${task.file} has no evidence on this machine.`,
    report
      ? "Download its artifact, decide on that, and run `proffer tasks import`."
      : "Patrol first.",
  );
}

/** Lets a deploying task run once, with the current state. */
export function allowDeploy(dir: string, name: string, reason: string): Promise<void> {
  return withTeamLock(dir, () => {
    const { task } = namedEntry(readBoard(dir), name);
    setField(
      join(dir, task.path),
      "allowed",
      `${new Date().toISOString()} ${oneLine(reason, 200)}`,
    );
  });
}
