// One task on the board, and what follows from its files and its links.
import { sha256 } from "../base/files.ts";
import { FILES } from "../evidence/names.ts";
import { readRecord } from "../evidence/reader.ts";
import { decisionSchema } from "../evidence/record-schemas.ts";
import type { TeamFile } from "./folder.ts";
import type { Role } from "./roles.ts";

export type State = "pending" | "running" | "reported" | "failed" | "waiting" | "archived";

export interface Entry {
  task: TeamFile;
  role: Role | undefined;
  report: TeamFile | undefined;
  state: State;
  /** What it waits for, or why it failed. */
  why: string;
  /** Its report is a success that others may build on. */
  succeeded: boolean;
  /** Pending, and nothing holds it up. */
  ready: boolean;
  /** It can never start, because a task that it needs has failed. */
  stranded: boolean;
  parent: Entry | undefined;
  needs: Entry[];
}

/** Teams keep a task's `status` up to date by hand, which is no change to the task. */
export function digestOf({ fields, body }: TeamFile): string {
  return sha256(JSON.stringify([[...fields].filter(([key]) => key !== "status"), body]));
}

export function isOurs(report: TeamFile): boolean {
  return report.fields.has("task_sha256");
}

/** The decision in the evidence folder if this machine has it, and else the copy in the report. */
export function decisionOn({ fields }: TeamFile): string | undefined {
  try {
    const record =
      fields.has("evidence") && fields.has("patch_sha256")
        ? readRecord(fields.get("evidence")!, FILES.decision, decisionSchema)
        : undefined;
    return record && record.patch_sha256 === fields.get("patch_sha256")
      ? record.decision
      : fields.get("decision");
  } catch {
    // A damaged decision.json counts as no decision.
    return undefined;
  }
}

export function hasPatch(entry: Entry): boolean {
  return entry.succeeded && (entry.report?.fields.has("patch_sha256") ?? false);
}

/** Whether the task may still run, or still finish. */
export function isUnfinished(entry: Entry): boolean {
  return ["pending", "running", "waiting"].includes(entry.state) && !entry.stranded;
}

export function predecessorsOf({ needs, parent }: Entry): Entry[] {
  return parent ? [...needs, parent] : needs;
}

/** The nearest patches that passed, among the tasks that this one follows from. */
export function patchesBefore(entry: Entry, seen = new Set<Entry>()): Entry[] {
  return predecessorsOf(entry).flatMap((earlier) => {
    if (seen.has(earlier)) {
      return [];
    }
    seen.add(earlier);
    return hasPatch(earlier) ? [earlier] : patchesBefore(earlier, seen);
  });
}

export function isAccepted({ report }: Entry): boolean {
  return report !== undefined && decisionOn(report) === "accept";
}

export function priorityOf({ task }: Entry): number {
  return Number(/\d/.exec(task.fields.get("priority") ?? "")?.[0] ?? 2);
}

/** The request that a task goes back to. */
export function threadOf({ task }: Entry): string {
  return task.fields.get("thread") ?? task.file;
}

export function depthOf({ task }: Entry): number {
  return Number(task.fields.get("depth")) || 0;
}

export function titleOf({ task }: Entry): string {
  return task.fields.get("title") ?? /^#+ +(.+)$/m.exec(task.body)?.[1] ?? task.name.slug ?? "";
}
