import { basename, join } from "node:path";
import { UserError } from "../base/errors.ts";
import { isFolder } from "../base/files.ts";
import { parseChoice } from "../base/text.ts";
import { archive } from "../team/archive.ts";
import { readBoard, type Board, type Entry } from "../team/board.ts";
import { FOLDERS } from "../team/folder.ts";
import { MAX_DOCUMENT_BYTES } from "../team/front-matter.ts";
import { idsIn, nameReader, normaliseRole } from "../team/names.ts";
import { currentBoard } from "../team/reporting.ts";
import { addressOf, readRoles } from "../team/roles.ts";
import { withTeamLock, writeTask } from "../team/writing.ts";

export function requireTeamFolder(dir: string): void {
  if (!isFolder(join(dir, FOLDERS.tasks)))
    throw new UserError(
      `${join(dir, FOLDERS.tasks)} does not exist.`,
      "Run `proffer init --team`, or name the team's folder with `dir`.",
    );
}

export function listTasks(dir: string): Board {
  if (!isFolder(dir)) requireTeamFolder(dir);
  return readBoard(dir);
}

export interface TaskDraft {
  from: string;
  to: string;
  title: string;
  body: string;
  priority?: string;
  dependsOn?: string;
}

/** Numbers and writes a task. Returns its file name. */
export async function newTask(
  dir: string,
  { title, body, dependsOn, ...draft }: TaskDraft,
): Promise<{ file: string; id: string }> {
  const [from, to] = [addressOf(normaliseRole(draft.from)), addressOf(normaliseRole(draft.to))];
  const name = nameReader([...readRoles(dir).keys()])(`TASK-20000101-001-${from}-to-${to}.md`);
  const priority = parseChoice(draft.priority ?? "p2", ["p0", "p1", "p2"]);
  const problem = [
    (typeof name === "string" || name.from !== from || name.to !== to) &&
      "--from and --to must be roles, such as PM or DEV01.",
    !title.trim() && "The task has no text.",
    !priority && "--priority must be P0, P1 or P2.",
    dependsOn && idsIn(dependsOn).length === 0 && "--depends-on names no task id.",
    Buffer.byteLength(title + body) > MAX_DOCUMENT_BYTES - 4096 &&
      `The task is over the limit of ${MAX_DOCUMENT_BYTES >> 10} KiB.`,
  ]
    .filter(Boolean)
    .join(" ");
  if (problem) throw new UserError(problem, "See `proffer tasks --help`.");
  return withTeamLock(dir, () =>
    writeTask(dir, {
      from,
      to,
      title: title.trim(),
      body,
      fields: { priority: priority?.toUpperCase(), depends_on: dependsOn },
    }),
  );
}

export function namedEntry(board: Board, name: string): Entry {
  const found = board.entries.filter(
    ({ task }) => !task.archived && [task.file, task.name.id, `TASK-${task.name.id}`].includes(basename(name)),
  );
  if (found.length === 1) return found[0]!;
  throw new UserError(
    `${name} names ${found.length === 0 ? "no" : "more than one"} open task.`,
    "Use the file name that `proffer tasks list` shows.",
  );
}

/** Moves what is complete and accepted to `log/`, with the latest decisions written into the reports first. */
export async function archiveTasks(
  dir: string,
  maxDepth: number,
  names: readonly string[],
): Promise<ReturnType<typeof archive>> {
  requireTeamFolder(dir);
  await currentBoard({ dir, maxDepth });
  return withTeamLock(dir, () => {
    const board = readBoard(dir);
    return archive(board, names.length > 0 ? names.map((name) => namedEntry(board, name)) : undefined);
  });
}
