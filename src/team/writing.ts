import { readdirSync } from "node:fs";
import { join } from "node:path";
import { isFolder, namesIn, writeWithFolders } from "../base/files.ts";
import { withLock } from "../base/lock.ts";
import { FOLDERS } from "./folder.ts";
import { readDocument, renderDocument, type Fields } from "./front-matter.ts";

/** Everything that numbers, writes or moves the team's files happens under this one lock. */
export function withTeamLock<T>(dir: string, work: () => T | Promise<T>): Promise<T> {
  return withLock(join(dir, FOLDERS.tasks), "the team's files", work);
}

function today(): string {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
}

function nextId(dir: string, folders: readonly string[]): string {
  const date = today().replaceAll("-", "");
  const numbered = new RegExp(`[A-Z]+-${date}-(?:\\d{6}-)?(\\d{1,5})(?:[-.][^/]*)$`);
  const names = folders
    .map((folder) => join(dir, folder))
    .filter(isFolder)
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }));
  const highest = names.reduce(
    (most, name) => Math.max(most, Number(numbered.exec(name)?.[1] ?? 0)),
    0,
  );
  return `${date}-${String(highest + 1).padStart(3, "0")}`;
}

export interface NewTask {
  from: string;
  to: string;
  title: string;
  body: string;
  fields: Fields;
}

/** Call it under the team's lock. */
export function writeTask(
  dir: string,
  { from, to, title, body, fields }: NewTask,
): { file: string; id: string } {
  const id = nextId(dir, [FOLDERS.tasks, FOLDERS.reports, FOLDERS.log]);
  const file = `TASK-${id}-${from}-to-${to}.md`;
  const head = {
    type: "task",
    task_id: `TASK-${id}`,
    from,
    to,
    title,
    created: today(),
    ...fields,
  };
  writeWithFolders(join(dir, FOLDERS.tasks, file), renderDocument(head, body));
  return { file, id };
}

export interface NewIssue {
  title: string;
  body: string;
  fields: Fields & { origin: string };
}

/** Call it under the team's lock. The same `origin` is filed once. */
export function writeIssue(dir: string, { title, body, fields }: NewIssue): string {
  const folder = join(dir, FOLDERS.issues);
  const slug = (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["issue"])
    .join("-")
    .slice(0, 48)
    .toWellFormed()
    .replace(/[-\ufffd]+$/, "");
  const twin = namesIn(folder).find(
    (name) =>
      name.endsWith(`-${slug}.md`) &&
      readDocument(join(folder, name)).fields.get("origin") === fields.origin,
  );
  if (twin) {
    return twin;
  }
  const file = `ISSUE-${nextId(dir, [FOLDERS.issues])}-${slug}.md`;
  writeWithFolders(
    join(folder, file),
    renderDocument({ type: "issue", title, created: today(), ...fields }, body),
  );
  return file;
}
