/** One result that a test runner reported. */
export interface TestCase {
  /** The same in every tree: it holds no line number, time or temporary path. */
  name: string;
  outcome: "passed" | "failed" | "skipped";
  /** The test's file, as an absolute path, where the runner says. */
  file?: string;
  message?: string;
  /** The subtest that failed, where a runner reports several results under one name. */
  part?: string;
  /**
   * It stands for a whole file, package or suite and not for one test: something that failed to
   * load, or a file that is judged by its exit code. Its absence from a run does not mean that it
   * failed.
   */
  isGroup?: boolean;
}

/**
 * What a reader found. Undefined if its runner did not run, and empty if it ran and found no test.
 */
export type Reading = TestCase[] | undefined;

export const ENDED_EARLY = "The test process ended during this test.";

export function testName(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(" > ");
}
