import type { Problem, TeamFile } from "./folder.ts";
import { baseRole, idsIn } from "./names.ts";

/**
 * Enough to show that a reference is ambiguous, without time growing with the square of the files.
 */
const MAX_CANDIDATES = 50;
const REFERENCE_KEYS = ["references", "reference", "in_reply_to", "ref_task"];

/** Finds tasks by their file name, their id, or the number alone. */
export class TaskIndex {
  private readonly byKey = new Map<string, TeamFile[]>();

  constructor(tasks: readonly TeamFile[]) {
    for (const task of tasks) {
      for (const key of [
        task.file,
        task.name.id,
        TaskIndex.keyOf(task.name.id.split("-").at(-1)!),
      ]) {
        const known = this.byKey.get(key);
        if (known) {
          known.push(task);
        } else {
          this.byKey.set(key, [task]);
        }
      }
    }
  }

  private static keyOf(reference: string): string {
    return /^\d+$/.test(reference) ? String(Number(reference)) : reference;
  }

  /** A bare number means the task of the same day as `from`, if there is one. */
  find(reference: string, from: TeamFile): readonly TeamFile[] {
    const sameDay = /^\d+$/.test(reference)
      ? this.byKey.get(`${from.name.id.slice(0, 8)}-${reference.padStart(3, "0")}`)
      : undefined;
    return sameDay?.some((task) => task !== from)
      ? sameDay
      : (this.byKey.get(TaskIndex.keyOf(reference)) ?? []).slice(-MAX_CANDIDATES);
  }
}

/** Keeps the candidates that pass each test in turn, unless none does. */
export function narrowed(
  candidates: readonly TeamFile[],
  ...tests: ((task: TeamFile) => boolean)[]
): readonly TeamFile[] {
  return tests.reduce(
    (left, test) => (left.length > 1 && left.some(test) ? left.filter(test) : left),
    candidates,
  );
}

function answers({ name }: TeamFile, task: TeamFile): boolean {
  return task.name.to === "TEAM" || baseRole(task.name.to) === baseRole(name.from);
}

function mirrors(report: TeamFile, task: TeamFile): boolean {
  return answers(report, task) && baseRole(task.name.from) === baseRole(report.name.to);
}

function candidatesFor(report: TeamFile, index: TaskIndex): readonly TeamFile[] {
  const { fields, name } = report;
  if (fields.has("task_file")) {
    return index.find(fields.get("task_file")!, report);
  }
  const named = (keys: string[]): TeamFile[] =>
    keys
      .flatMap((key) => idsIn(fields.get(key) ?? ""))
      .flatMap((id) => index.find(id, report))
      .filter((task) => answers(report, task));
  const byName = index.find(name.id, report).filter((task) => mirrors(report, task));
  const [referred, stated] = [named(REFERENCE_KEYS), named(["task_id"])];
  // Some teams number their reports separately, so what a report refers to outranks its name. But
  // where its name and its `task_id` agree on one task, a reference to another may be mere
  // background.
  const confirmed = name.prefix === "TASK" ? byName.filter((task) => stated.includes(task)) : [];
  if (referred.length > 0) {
    return referred.some((task) => confirmed.includes(task))
      ? confirmed
      : [...referred, ...confirmed];
  }
  if (byName.some((task) => stated.includes(task))) {
    return byName;
  }
  return stated.length > 0 ? stated : byName;
}

export interface Pairs {
  reportOf: Map<TeamFile, TeamFile>;
  /** Tasks that may or may not have been answered. */
  ambiguous: Set<TeamFile>;
  problems: Problem[];
}

/** Pairs reports with tasks. Where that would take a guess, it says so instead. */
export function pairUp(reports: readonly TeamFile[], index: TaskIndex): Pairs {
  const pairs: Pairs = { reportOf: new Map(), ambiguous: new Set(), problems: [] };
  const orphans: TeamFile[] = [];
  for (const report of reports) {
    const candidates = narrowed(
      [...new Set(candidatesFor(report, index))],
      (task) => task.archived === report.archived,
      (task) => task.name.to === report.name.from,
      (task) => task.name.slug === report.name.slug,
    );
    const [task, rival] = candidates;
    const earlier = task && pairs.reportOf.get(task);
    const note = (cause: string): void => {
      if (!report.archived) {
        pairs.problems.push({ file: report.path, cause });
      }
    };
    if (!task) {
      orphans.push(report);
    } else if (rival) {
      note(
        `ambiguous: it could answer ${candidates
          .slice(0, 5)
          .map(({ path }) => path)
          .join(" or ")}; name one in \`task_file\``,
      );
      for (const candidate of candidates) {
        pairs.ambiguous.add(candidate);
      }
    } else if (!earlier || (earlier.archived && !report.archived)) {
      pairs.reportOf.set(task, report);
    } else if (task.name.to !== "TEAM" && !report.archived) {
      note(`ambiguous: ${earlier.path} answers the same task; remove one of them`);
      pairs.ambiguous.add(task);
    }
  }
  for (const report of orphans.filter(({ archived }) => !archived)) {
    // People often date a report by the day on which they wrote it.
    const near = index
      .find(report.name.id.split("-").at(-1)!, report)
      .filter(
        (task) =>
          mirrors(report, task) &&
          !task.archived &&
          !pairs.reportOf.has(task) &&
          task.name.id < report.name.id,
      );
    for (const task of near) {
      pairs.ambiguous.add(task);
    }
    const cause = near[0]
      ? `ambiguous: it has the number of ${near[0].path} and another date; name its task in \`task_file\``
      : "it answers no task here";
    pairs.problems.push({ file: report.path, cause });
  }
  return pairs;
}
