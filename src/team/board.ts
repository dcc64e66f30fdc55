import { basename, join } from "node:path";
import { UserError } from "../base/errors.ts";
import { lockedNames } from "../base/lock.ts";
import { Deploys } from "./deploys.ts";
import {
  depthOf,
  digestOf,
  isHandOver,
  isOurs,
  latestOf,
  priorityOf,
  threadOf,
  type Entry,
} from "./entry.ts";
import { FOLDERS, readTeamFiles, type Problem, type TeamFile } from "./folder.ts";
import { idsIn } from "./names.ts";
import { showObstacles } from "./obstacles.ts";
import { narrowed, pairUp, TaskIndex } from "./pairing.ts";
import { readRoles, roleFor, type Roles } from "./roles.ts";
import { flawsOfTask, settleInOrder, standingByReport } from "./standing.ts";

const MAX_BATCH = 20;

export interface Board {
  dir: string;
  roles: Roles;
  entries: Entry[];
  problems: Problem[];
  deploys: Deploys;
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

/** Whoever writes tasks for DEV, OPS and QA by hand on one day means them to run in that order. */
function linkBatches(entries: readonly Entry[]): void {
  const handedOver = new Set(entries.filter(isHandOver).map(({ parent }) => parent));
  const batches = new Map<string, Entry[]>();
  for (const entry of entries.filter(({ task }) => !task.archived && !task.fields.has("origin"))) {
    const { task, role } = entry;
    const key = `${task.name.id.slice(0, 8)} ${task.name.from}`;
    const batch = batches.get(key) ?? [];
    batches.set(key, batch);
    if (role?.kind === "test" || role?.kind === "deploy") {
      const isBefore = (other: Entry): boolean =>
        other.role?.kind === "code" || role.kind === "test";
      entry.needs = task.fields.get("depends_on")
        ? entry.needs
        : batch.slice(-MAX_BATCH).filter(isBefore);
    }
    if (
      (role?.kind === "code" || (role?.kind === "deploy" && role.deploy)) &&
      !handedOver.has(entry)
    ) {
      batch.push(entry);
    }
  }
}

/** What needed a patch that clashed needs the one that replaces it. */
function linkReplacements(entries: readonly Entry[]): void {
  for (const entry of entries.filter(
    ({ task, parent }) => parent && task.fields.get("origin")?.endsWith("/clash"),
  )) {
    entry.parent!.replacement = entry;
  }
  for (const entry of entries) {
    entry.needs = entry.needs.map((need) => latestOf(need)).filter((need) => need !== entry);
  }
}

/** A failure is redone once a later task of its kind, for the same request, has passed. */
function markRedone(entries: readonly Entry[]): void {
  const keyOf = (entry: Entry): string => `${entry.role?.kind} ${threadOf(entry)}`;
  const lastPassed = new Map<string, number>();
  for (const entry of entries.filter(({ succeeded }) => succeeded)) {
    lastPassed.set(keyOf(entry), Math.max(depthOf(entry), lastPassed.get(keyOf(entry)) ?? 0));
  }
  for (const entry of entries.filter(({ state }) => state === "failed")) {
    entry.isRedone = (lastPassed.get(keyOf(entry)) ?? 0) > depthOf(entry);
  }
}

/**
 * A task that passed is finished, whatever is written into it. Any other runs again when its text
 * changes.
 */
function isCurrent(report: TeamFile, task: TeamFile): boolean {
  const { fields } = report;
  const isFinal =
    fields.get("status") === "passed" || fields.has("deployed_at") || fields.has("decision");
  return !isOurs(report) || isFinal || fields.get("task_sha256") === digestOf(task);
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
    isRedone: false,
    replacement: undefined,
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

  const all = [...entries.values()];
  const unclear = new Map(all.map((entry) => [entry, link(entry, index, entries)]));
  linkBatches(all);
  linkReplacements(all);

  const open = new Set<Entry>();
  for (const entry of all) {
    const { task, report, replacement } = entry;
    if (task.archived) {
      const hasPassed = report ? standingByReport(report).state === "reported" : !isHandOver(entry);
      Object.assign(entry, { state: "archived", succeeded: hasPassed && !replacement });
    } else if (replacement) {
      const why = `its patch clashes with other work, so ${replacement.task.file} makes it again`;
      Object.assign(entry, { state: "failed", why });
    } else if (pairs.ambiguous.has(task)) {
      Object.assign(entry, { state: "waiting", why: "it is not clear which report answers it" });
    } else if (report && isCurrent(report, task)) {
      Object.assign(entry, standingByReport(report));
    } else if (isClaimed(task.file)) {
      entry.state = "running";
    } else if (unclear.get(entry)) {
      Object.assign(entry, { state: "waiting", why: unclear.get(entry) });
    } else {
      open.add(entry);
    }
  }
  const deploys = new Deploys(all);
  const unrun = [...open];
  settleInOrder(open, deploys);
  showObstacles(dir, all);
  markRedone(all);

  const flaws = [
    ...unrun.flatMap(({ task }) => flawsOfTask(task).map((cause) => ({ file: task.path, cause }))),
    ...[...new Set(roles.values())].flatMap(({ name, flaw }) =>
      flaw ? { file: name, cause: flaw } : [],
    ),
  ];
  return {
    dir,
    roles,
    deploys,
    entries: all,
    problems: [...problems, ...pairs.problems, ...flaws],
  };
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
