import { basename, join } from "node:path";
import { UserError } from "../base/errors.ts";
import { lockedNames } from "../base/lock.ts";
import { digestOf, isOurs, priorityOf, type Entry } from "./entry.ts";
import { FOLDERS, readTeamFiles, type Problem, type TeamFile } from "./folder.ts";
import { idsIn } from "./names.ts";
import { narrowed, pairUp, TaskIndex } from "./pairing.ts";
import { readRoles, roleFor, type Roles } from "./roles.ts";
import { settleInOrder, standingByReport } from "./standing.ts";

export interface Board {
  dir: string;
  roles: Roles;
  entries: Entry[];
  problems: Problem[];
}

/** Links an entry to the tasks that it names, and says what is wrong with those names. */
function link(
  entry: Entry,
  index: TaskIndex,
  entries: ReadonlyMap<TeamFile, Entry>,
): string | undefined {
  const { task } = entry;
  const find = (reference: string): readonly TeamFile[] =>
    narrowed(
      index.find(reference, task).filter((other) => other !== task),
      (other) => !other.archived,
    );
  const [parent] = task.fields.has("parent") ? find(task.fields.get("parent")!) : [];
  entry.parent = parent && entries.get(parent);
  const named = idsIn(task.fields.get("depends_on") ?? "").map((id) => ({ id, found: find(id) }));
  entry.needs = named.flatMap(({ found }) => (found.length === 1 ? entries.get(found[0]!)! : []));
  const unclear = named.find(({ found }) => found.length !== 1);
  return (
    unclear &&
    `it depends on ${unclear.id}, which names ${unclear.found.length === 0 ? "no task" : "several tasks"}`
  );
}

/** The state of every task, derived from the files alone. */
export function readBoard(dir: string): Board {
  const roles = readRoles(dir);
  // Claims are read first: a task that ends in between then shows as reported, never as pending.
  const isClaimed = lockedNames(join(dir, FOLDERS.tasks));
  const { tasks, reports, problems } = readTeamFiles(dir, roles);
  const index = new TaskIndex(tasks);
  const pairs = pairUp(reports, index);
  const blank = {
    state: "pending",
    why: "",
    succeeded: false,
    ready: false,
    stranded: false,
    parent: undefined,
  } as const;
  const entries = new Map(
    tasks.map((task): [TeamFile, Entry] => [
      task,
      {
        ...blank,
        task,
        role: roleFor(roles, task.name.to),
        report: pairs.reportOf.get(task),
        needs: [],
      },
    ]),
  );

  const open = new Set<Entry>();
  for (const entry of entries.values()) {
    const { task, report } = entry;
    const unclear = link(entry, index, entries);
    const current =
      report &&
      (task.archived || !isOurs(report) || report.fields.get("task_sha256") === digestOf(task));
    if (task.archived) {
      Object.assign(entry, {
        state: "archived",
        succeeded: !report || standingByReport(report).state === "reported",
      });
    } else if (pairs.ambiguous.has(task)) {
      Object.assign(entry, { state: "waiting", why: "it is not clear which report answers it" });
    } else if (current) {
      Object.assign(entry, standingByReport(report));
    } else if (isClaimed(task.file)) {
      entry.state = "running";
    } else if (unclear) {
      Object.assign(entry, { state: "waiting", why: unclear });
    } else {
      open.add(entry);
    }
  }
  settleInOrder(open);
  return { dir, roles, entries: [...entries.values()], problems: [...problems, ...pairs.problems] };
}

/** The tasks that can start now, the most urgent and then the oldest first. */
export function readyEntries(board: Board): Entry[] {
  return board.entries.filter((entry) => entry.ready).sort((a, b) => priorityOf(a) - priorityOf(b));
}

export function namedEntry(board: Board, name: string): Entry {
  const found = board.entries.filter(
    ({ task }) =>
      !task.archived && [task.file, task.name.id, `TASK-${task.name.id}`].includes(basename(name)),
  );
  if (found.length === 1) {
    return found[0]!;
  }
  throw new UserError(
    `${name} names ${found.length === 0 ? "no" : "more than one"} open task.`,
    "Use the file name that `proffer tasks list` shows.",
  );
}
