// What Proffer's own hooks write for node:test, mocha, vitest, pytest and unittest: one JSON object
// a line.
import { objectIn, parseJsonOrUndefined, textIn } from "../../base/json.ts";
import { ENDED_EARLY, type TestCase } from "./test-case.ts";

/**
 * Tells the hooks which folder to write to. A runner removes it, so that a runner which a test
 * starts stays silent.
 */
export const REPORTS_VARIABLE = "PROFFER_TEST_REPORTS";

/**
 * `started` is written before a test runs, so that a test which kills its process counts as failed.
 */
export type TestRecord = Omit<TestCase, "outcome"> & { outcome: TestCase["outcome"] | "started" };

export function readRecords(lines: string): TestCase[] {
  const cases: TestCase[] = [];
  const running = new Map<string, TestCase>();
  for (const line of lines.split("\n")) {
    const record = objectIn(parseJsonOrUndefined(line));
    const { outcome } = record;
    const test = {
      name: textIn(record.name),
      file: textIn(record.file) || undefined,
      isGroup: record.isGroup === true,
    };
    if (outcome === "started") {
      running.set(test.name, { ...test, outcome: "failed", message: ENDED_EARLY });
    } else if (outcome === "passed" || outcome === "failed" || outcome === "skipped") {
      running.delete(test.name);
      cases.push({
        ...test,
        outcome,
        message: textIn(record.message),
        part: textIn(record.part) || undefined,
      });
    }
  }
  return [...cases, ...running.values()];
}
