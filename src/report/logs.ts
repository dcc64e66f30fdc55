// What the agent and the user's commands printed, cut down to what explains a failure.
import { statSync } from "node:fs";
import { join } from "node:path";
import { linesAroundErrors } from "../base/error-lines.ts";
import { headOf, tailOf } from "../base/files.ts";
import { parseJsonOrUndefined } from "../base/json.ts";
import { clipMiddle, withLineFeeds, withoutColours } from "../base/text.ts";
import { FILES } from "../evidence/names.ts";
import type { Evidence } from "../evidence/reader.ts";
import type { CommandRun } from "../evidence/record-schemas.ts";
import { titleOfRun } from "./test-results.ts";
import type { TestTable } from "./test-table.ts";
import type { Tone } from "./tone.ts";

const READ_AFTER_FAILURE = 2 * 1024 * 1024;
const READ_AFTER_SUCCESS = 8 * 1024;
const GAP = "…";
const MAX_LINE = 600;
/** Runs that only confirm another one, or prepare for it. */
const ROUTINE_RUN = /-again$|-third$|^merge-base$/;
/** The logs that can explain a result, the most telling first. */
const TELLING_RUNS = ["setup-after", "after", "old-tests", "before", "new-tests"];

export interface Stream {
  name: string;
  text: string;
}

export interface CommandLog extends CommandRun {
  title: string;
  output: string;
  /** The reader needs it, because no test's own message says why. */
  isCause: boolean;
  /** A failure of the old code is no bad news where the patch mends it. */
  mark: { text: string; tone: Tone };
}

/** A file of more than `bytes` loses whole lines in its middle. */
function bothEndsOf(path: string, bytes: number): string {
  if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) <= bytes) {
    return tailOf(path, bytes);
  }
  const [start, end] = [headOf(path, bytes / 2), tailOf(path, bytes / 2)];
  const lastBreak = start.lastIndexOf("\n");
  const wholeStart = lastBreak === -1 ? start : start.slice(0, lastBreak);
  return `${wholeStart}\n${GAP}\n${end.slice(end.trimEnd().indexOf("\n") + 1)}`;
}

/** An excerpt is cut in the middle, since its first error and its end say the most. */
export function shortLog(excerpt: string, length: number): string {
  return clipMiddle(excerpt, length, `\n${GAP}\n`);
}

function excerptOf(path: string, failed: boolean, isError?: (line: string) => boolean): string {
  const text = bothEndsOf(path, failed ? READ_AFTER_FAILURE : READ_AFTER_SUCCESS);
  const lines = withLineFeeds(withoutColours(text)).trimEnd().split("\n");
  return linesAroundErrors(
    lines.map((line) => clipMiddle(line, MAX_LINE)),
    isError && ((_, at) => isError(lines[at]!)),
  );
}

function isBadRecord(line: string): boolean {
  return !["", GAP].includes(line.trim()) && parseJsonOrUndefined(line) === undefined;
}

/** The streams that hold anything. After a failure, the one with its cause comes first. */
export function streamsOf({ folder, status }: Evidence): Stream[] {
  const failed = status.wrapper_exit !== 0;
  const stderr = { name: FILES.stderr, text: excerptOf(join(folder, FILES.stderr), failed) };
  const stdout = {
    name: FILES.stdout,
    text: failed ? excerptOf(join(folder, FILES.stdout), failed, isBadRecord) : "",
  };
  const streams = status.verdict === "invalid_output" ? [stdout, stderr] : [stderr, stdout];
  return streams.filter(({ text }) => text.trim() !== "");
}

function markOf({ name, passed }: CommandRun, isFixed: boolean): CommandLog["mark"] {
  if (passed) {
    return { text: "pass", tone: "good" };
  }
  const isOldCode = name === "before" || name === "new-tests";
  return { text: "fail", tone: isFixed && isOldCode ? "neutral" : "bad" };
}

export function commandLogsOf(
  { folder, verification, checks }: Evidence,
  { rows }: TestTable,
): CommandLog[] {
  const failed = (verification?.runs ?? []).filter(({ passed }) => !passed);
  const isExplained = rows.some(({ isProof, failure }) => isProof && failure);
  const telling = TELLING_RUNS.flatMap((name) => failed.filter((run) => run.name === name));
  const causes = new Set([
    isExplained ? undefined : (telling[0] ?? failed[0]),
    ...(checks?.runs.filter(({ passed }) => !passed) ?? []),
  ]);
  return [...(verification?.runs ?? []), ...(checks?.runs ?? [])]
    .filter(({ name, passed }) => !(passed && name.startsWith("setup-")) && !ROUTINE_RUN.test(name))
    .map((run) => ({
      ...run,
      title: titleOfRun(run),
      output: excerptOf(join(folder, run.log), !run.passed),
      isCause: causes.has(run),
      mark: markOf(run, verification?.result === "fixed"),
    }));
}
