import { UserError } from "../base/errors.ts";
import { parseChoice } from "../base/text.ts";
import { MAX_DOCUMENT_BYTES } from "./front-matter.ts";
import { idsIn, nameReader, normaliseRole } from "./names.ts";
import { addressOf, readRoles } from "./roles.ts";
import { withTeamLock, writeTask } from "./writing.ts";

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
  if (problem) {
    throw new UserError(problem, "See `proffer tasks --help`.");
  }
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
