import { existsSync, mkdirSync, renameSync } from "node:fs";
import { basename, join } from "node:path";
import type { Board } from "./board.ts";
import { hasPatch, isAccepted, isOurs, isUnfinished, threadOf, type Entry } from "./entry.ts";
import { FOLDERS, ownPatchPathOf, patchPathOf, type Problem } from "./folder.ts";

/**
 * Why a task cannot be archived. Naming it on the command line accepts a report that has no patch.
 */
function obstacle(
  entry: Entry,
  named: boolean,
  openThreads: ReadonlySet<string>,
): string | undefined {
  const { report, state } = entry;
  if (!report && entry.succeeded) {
    return undefined;
  }
  if (!report || state === "pending" || state === "running") {
    return "it has no report yet";
  }
  if (state === "waiting") {
    return entry.why;
  }
  if (hasPatch(entry) && !isAccepted(entry)) {
    return "a person has yet to accept its patch";
  }
  if (named || state === "archived") {
    return undefined;
  }
  if (!entry.succeeded && !entry.isRedone) {
    return "it did not succeed; name it to archive it all the same";
  }
  if (isOurs(report)) {
    return openThreads.has(threadOf(entry))
      ? "the request that it belongs to is still open"
      : undefined;
  }
  const accepted = /^(?:accept|approved|archived|已归档|已验收)/i.test(
    report.fields.get("decision") ?? report.fields.get("status") ?? "",
  );
  return accepted ? undefined : "nobody has accepted its report; name it to do so";
}

/**
 * Moves complete, accepted pairs to `log/`, under the team's lock. `named` limits it to those
 * tasks.
 */
export function archive(
  board: Board,
  named: readonly Entry[] | undefined,
): { moved: string[]; kept: Problem[] } {
  const isOpen = (entry: Entry): boolean =>
    isUnfinished(entry) || (entry.state === "reported" && hasPatch(entry) && !isAccepted(entry));
  const openThreads = new Set(board.entries.filter(isOpen).map(threadOf));
  const log = join(board.dir, FOLDERS.log);
  const result = { moved: [] as string[], kept: [] as Problem[] };

  // A pair that a crash left half moved is still on this list.
  for (const entry of (named ?? board.entries).filter(
    ({ task, report }) => !task.archived || report?.archived === false,
  )) {
    const { task, report } = entry;
    const reportFiles =
      report && !report.archived
        ? [patchPathOf(report.path), ownPatchPathOf(report.path), report.path]
        : [];
    const paths = [...(task.archived ? [] : [task.path]), ...reportFiles].filter((path) =>
      existsSync(join(board.dir, path)),
    );
    const names = paths.map((path) => basename(path));
    const taken = names.find(
      (name, at) => existsSync(join(log, name)) || names.indexOf(name) !== at,
    );
    const cause =
      obstacle(entry, named !== undefined, openThreads) ??
      (taken && `log/ already has ${taken}, and nothing is overwritten`);
    if (cause) {
      result.kept.push({ file: task.file, cause });
      continue;
    }
    mkdirSync(log, { recursive: true });
    for (const path of paths) {
      renameSync(join(board.dir, path), join(log, basename(path)));
    }
    result.moved.push(...names);
  }
  return result;
}
