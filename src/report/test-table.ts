// The tests that matter, before and after the patch.
import type { CurrentVerification, TestOutcome, Verification } from "../evidence/record-schemas.ts";
import type { Tone } from "./tone.ts";

type Kind = keyof CurrentVerification["tests"];

export interface Cell {
  text: string;
  tone: Tone;
}

export interface TestRow {
  kind: "broken" | "changed" | "mended" | "still failing" | "flaky";
  tone: Tone;
  name: string;
  before: Cell;
  after: Cell;
  /** What the test said when it failed, and a caption that says where that was. */
  failure: { caption: string; message: string } | undefined;
  /** Whether the result rests on this failure. */
  isProof: boolean;
  /** Whether its message is bad news, which even a short view has to show. */
  needsReading: boolean;
}

export interface TestTable {
  rows: TestRow[];
  /** How many more are in verification.json. */
  more: number;
}

const MAX_ROWS_OF_A_KIND = 10;

const LINES_BEFORE_THE_REASON = 4;
const FRAME_INSIDE_NODE = /\n +at (?:[^\n(]*\()?node:.*/g;

const FAILS: Cell = { text: "fails", tone: "bad" };
const PASSES: Cell = { text: "passes", tone: "good" };
const VARIES: Cell = { text: "varies", tone: "neutral" };

const BEFORE: Record<TestOutcome, Cell> = {
  passed: PASSES,
  failed: FAILS,
  skipped: { text: "skipped", tone: "neutral" },
  absent: { text: "not there", tone: "neutral" },
};
const AFTER: Record<TestOutcome, Cell> = {
  passed: PASSES,
  failed: FAILS,
  skipped: { text: "skipped", tone: "bad" },
  absent: { text: "not run", tone: "bad" },
};
const AFTER_A_CHANGE: Record<TestOutcome, Cell> = {
  passed: { text: "passes as edited", tone: "warning" },
  failed: FAILS,
  skipped: { text: "skipped", tone: "warning" },
  absent: { text: "removed", tone: "warning" },
};

const CAPTIONS = new Map([
  ["after", "With the patch"],
  ["old-tests", "The original test, on the patched code"],
]);

/** In the order of reading. `provesFor` is the result that a kind's failures explain. */
const KINDS: { list: Kind; kind: TestRow["kind"]; tone: Tone; provesFor?: string }[] = [
  { list: "broken", kind: "broken", tone: "bad", provesFor: "broke" },
  { list: "changed", kind: "changed", tone: "warning", provesFor: "tests_changed" },
  { list: "mended", kind: "mended", tone: "good", provesFor: "fixed" },
  { list: "still_failing", kind: "still failing", tone: "neutral", provesFor: "still_failing" },
  { list: "flaky", kind: "flaky", tone: "neutral" },
];

/** Pytest quotes the whole test first, and marks the reason with `E`. */
function readable(message: string): string {
  const lines = message.replace(FRAME_INSIDE_NODE, "").split("\n");
  const start = lines.findIndex((line) => line.startsWith("E   ")) - LINES_BEFORE_THE_REASON;
  return (start > 1 ? ["…", ...lines.slice(start)] : lines).join("\n");
}

/** Without recorded outcomes, the usual ones of the kind are shown. */
function cellsOf(
  list: Kind,
  { before = "passed", after }: { before?: TestOutcome; after?: TestOutcome } = {},
): [before: Cell, after: Cell] {
  switch (list) {
    case "broken":
      return [BEFORE[before], AFTER[after ?? "failed"]];
    case "changed":
      return [BEFORE[before], after ? AFTER_A_CHANGE[after] : { text: "changed", tone: "warning" }];
    case "mended":
      return [FAILS, PASSES];
    case "still_failing":
      return [FAILS, FAILS];
    default:
      return [VARIES, VARIES];
  }
}

export function testTableOf(verification: Verification | undefined): TestTable {
  if (verification?.schema_version !== 2) {
    return { rows: [], more: 0 };
  }
  const { tests, basis, result } = verification;
  const failures = new Map(verification.failures.map((failure) => [failure.test, failure]));
  const outcomes = new Map(verification.outcomes?.map((outcome) => [outcome.test, outcome]));
  const rows = KINDS.flatMap(({ list, kind, tone, provesFor }) =>
    tests[list].slice(0, MAX_ROWS_OF_A_KIND).map((name): TestRow => {
      const [before, after] = cellsOf(list, outcomes.get(name));
      // By exit code the message is only the end of a log, and the log is shown by itself.
      const found = basis === "tests" ? failures.get(name) : undefined;
      const failure = found?.message
        ? {
            caption: CAPTIONS.get(found.run) ?? "Without the patch",
            message: readable(found.message),
          }
        : undefined;
      const isProof = provesFor === result;
      const needsReading = isProof && list !== "mended";
      return { kind, tone, name, before, after, failure, isProof, needsReading };
    }),
  );
  const total = KINDS.reduce((sum, { list }) => sum + tests[list].length, 0);
  return { rows, more: total - rows.length };
}
