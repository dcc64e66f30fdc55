import type { Problem, TeamFile } from "./folder.ts";
import { baseRole, idsIn } from "./names.ts";

const REFERENCE_KEYS = ["references", "reference", "in_reply_to", "ref_task"];

/** Finds tasks by their file name, their id, or the number alone. */
export class TaskIndex {
  private readonly byKey = new Map<string, TeamFile[]>();

  constructor(tasks: readonly TeamFile[]) {
    for (const task of tasks) {
      for (const key of [task.file, task.name.id, TaskIndex.keyOf(task.name.id.split("-").at(-1)!)]) {
        const known = this.byKey.get(key);
        if (known) known.push(task);
        else this.byKey.set(key, [task]);
      }
    }
  }

  private static keyOf(reference: string): string {
    return /^\d+$/.test(reference) ? String(Number(reference)) : reference;
  }

  find(reference: string): readonly TeamFile[] {
    return this.byKey.get(TaskIndex.keyOf(reference)) ?? [];
  }
}

/** Keeps the candidates that pass each test in turn, unless none does. */
export function narrowed(
  candidates: readonly TeamFile[],
  ...tests: ((task: TeamFile) => boolean)[]
): readonly TeamFile[] {
  return tests.reduce((left, test) => (left.length > 1 && left.some(test) ? left.filter(test) : left), candidates);
}

function candidatesFor(report: TeamFile, index: TaskIndex): readonly TeamFile[] {
  const { fields, name } = report;
  const answerable = (reference: string): TeamFile[] =>
    index.find(reference).filter((task) => task.name.to === "TEAM" || baseRole(task.name.to) === baseRole(name.from));
  if (fields.has("task_file")) return index.find(fields.get("task_file")!);
  // Some teams number their reports separately, so what a report refers to outranks its name.
  const referred = REFERENCE_KEYS.flatMap((key) => idsIn(fields.get(key) ?? ""));
  if (referred.length > 0) return referred.flatMap(answerable);
  const byName = answerable(name.id).filter((task) => baseRole(task.name.from) === baseRole(name.to));
  const [stated] = idsIn(fields.get("task_id") ?? "");
  // A bare number that agrees with the name adds nothing to it.
  const byField = !stated || (byName.length > 0 && name.id.endsWith(stated)) ? [] : answerable(stated);
  return byField.length > 0 ? byField : byName;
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
      if (!report.archived) pairs.problems.push({ file: report.path, cause });
    };
    if (!task) note("it answers no task here");
    else if (rival) {
      note(
        `ambiguous: it could answer ${candidates
          .slice(0, 5)
          .map(({ path }) => path)
          .join(" or ")}; name one in \`task_file\``,
      );
      for (const candidate of candidates) pairs.ambiguous.add(candidate);
    } else if (!earlier || (earlier.archived && !report.archived)) pairs.reportOf.set(task, report);
    else if (task.name.to !== "TEAM" && !report.archived) {
      note(`ambiguous: ${earlier.path} answers the same task; remove one of them`);
      pairs.ambiguous.add(task);
    }
  }
  return pairs;
}
