import { UserError } from "../base/errors.ts";
import { isFolder } from "../base/files.ts";
import { locateRun } from "../evidence/locate.ts";
import { readIntactEvidence } from "../evidence/reader.ts";
import type { Request } from "../options/request.ts";
import { archive } from "../team/archive.ts";
import { namedEntry, readBoard, type Board } from "../team/board.ts";
import { requireTeamFolder } from "../team/folder.ts";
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
  { dir, maxDepth }: Request["team"],
  names: readonly string[],
): Promise<ReturnType<typeof archive>> {
  requireTeamFolder(dir);
  await currentBoard({ dir, maxDepth });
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
