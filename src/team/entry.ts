// One task on the board, and what follows from its files and its links.
import { sha256 } from "../base/files.ts";
import { FILES } from "../evidence/names.ts";
import { readRecord } from "../evidence/reader.ts";
import { decisionSchema, type DecisionRecord } from "../evidence/record-schemas.ts";
import type { TeamFile } from "./folder.ts";
import type { Document } from "./front-matter.ts";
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
  /** Its work was done again by a later task, so the board leaves it out. */
  isRedone: boolean;
  /** The task that makes its patch again, after a clash. */
  replacement: Entry | undefined;
  parent: Entry | undefined;
  needs: Entry[];
}

/**
 * Teams keep a task's `status` up to date by hand, which is no change to the task. Nor is leave to
 * deploy.
 */
export function digestOf({ fields, body }: TeamFile): string {
  return sha256(
    JSON.stringify([[...fields].filter(([key]) => key !== "status" && key !== "allowed"), body]),
  );
}

export function isOurs(report: TeamFile): boolean {
  return report.fields.has("task_sha256");
}

/** To repeat a decision changes nothing, so the first of its kind in a row counts. */
export function decidedAt({ decision, at, earlier }: DecisionRecord): string {
  const lastOther = earlier.findLastIndex((one) => one.decision !== decision);
  return earlier[lastOther + 1]?.at ?? at;
}

const decisions = new WeakMap<TeamFile, { decision: string | undefined; at: string }>();

/** The decision in the evidence folder if this machine has it, and else the copy in the report. */
function readDecision({ fields }: TeamFile): { decision: string | undefined; at: string } {
  const copy = {
    decision: fields.get("decision"),
    at: fields.get("decided_at") ?? fields.get("stamp")?.split(" ")[1] ?? "",
  };
  try {
    const record =
      fields.has("evidence") && fields.has("patch_sha256")
        ? readRecord(fields.get("evidence")!, FILES.decision, decisionSchema)
        : undefined;
    return record && record.patch_sha256 === fields.get("patch_sha256")
      ? { decision: record.decision, at: decidedAt(record) }
      : copy;
  } catch {
    // A damaged decision.json counts as no decision.
    return { decision: undefined, at: "" };
  }
}

export function decisionOn(report: TeamFile): string | undefined {
  if (!decisions.has(report)) {
    decisions.set(report, readDecision(report));
  }
  return decisions.get(report)!.decision;
}

/**
 * Names one accept: when it was given, and for which task. These sort in the order of acceptance.
 */
export function acceptOf({ report, task }: Entry): string | undefined {
  return report && decisionOn(report) === "accept"
    ? `${decisions.get(report)!.at} ${task.file}`
    : undefined;
}

export function listIn(file: TeamFile | undefined, key: string): string[] {
  return file?.fields.get(key)?.split("\n").filter(Boolean) ?? [];
}

export function hasPatch(entry: Entry): boolean {
  return entry.succeeded && (entry.report?.fields.has("patch_sha256") ?? false);
}

/** Whether the task may still run, or still finish. */
export function isUnfinished(entry: Entry): boolean {
  return ["pending", "running", "waiting"].includes(entry.state) && !entry.stranded;
}

/** The task itself, or after clashes the last one that replaces it. */
export function latestOf(entry: Entry, seen = new Set<Entry>()): Entry {
  return entry.replacement && !seen.has(entry)
    ? latestOf(entry.replacement, seen.add(entry))
    : entry;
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

const PRIORITY_WORDS = [/urgent|critical|紧急/i, /high|重要|高/i, /normal|medium|low|常规|中|低/i];

/** From 0, the most urgent. Undefined for a word that is not known. */
export function readPriority({ fields }: Document): number | undefined {
  const written = fields.get("priority") || "2";
  const byWord = PRIORITY_WORDS.findIndex((word) => word.test(written));
  const digit = /\d/.exec(written)?.[0];
  if (digit) {
    return Number(digit);
  }
  return byWord === -1 ? undefined : byWord;
}

export function priorityOf({ task }: Entry): number {
  return readPriority(task) ?? 2;
}

/** Whether Proffer wrote the task as the next step after a success. */
export function isHandOver({ task }: Entry): boolean {
  return task.fields.get("origin")?.endsWith("/next") ?? false;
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
