// One run of the test command, as tests that can be compared with those of another run.
import type { CommandRun } from "../evidence/record-schemas.ts";
import { ENDED_EARLY, type TestCase } from "./runners/test-case.ts";

/**
 * The test that stands for the command's own exit code. Without single tests it is the only one.
 */
export const WHOLE_COMMAND = "the test command";

export interface Test extends TestCase {
  /** From the repository's root. */
  file?: string;
  /** One `part` for each failing result with this name, such as a subtest or an assertion. */
  failedParts: string[];
}

export interface SuiteRun {
  tests: ReadonlyMap<string, Test>;
  /** Whether a runner was recognised, even one that found no test. */
  hasRunner: boolean;
  setupFailed: boolean;
  /** The last command that ran: the tests, or a setup that failed. */
  command: CommandRun;
  /** The end of that command's log. */
  logTail: string;
  diskWasFull: boolean;
}

const RANK = { skipped: 0, passed: 1, failed: 2 };

export function endedEarly({ message }: Test): boolean {
  return !!message?.startsWith(ENDED_EARLY);
}

/** Whether a test that fails now failed before too, and in each of the same parts. */
export function failsNoWorse(now: Test, before: Test): boolean {
  const earlier = new Set(before.failedParts);
  return (
    now.failedParts.length <= before.failedParts.length &&
    now.failedParts.every((part) => earlier.has(part))
  );
}

/** It met its deadline or a signal, so the tests that it had not reached say nothing. */
export function wasStopped({ exit }: CommandRun): boolean {
  return exit === null || exit < 0;
}

export function hasSingleTests({ tests }: SuiteRun): boolean {
  return [...tests.values()].some((test) => !test.isGroup);
}

/**
 * A coverage limit counts both the code and the tests, so it says nothing about a tree that mixes
 * two versions.
 */
export function failsOnlyCoverage({ logTail }: SuiteRun): boolean {
  return /coverage.{0,120}(?:threshold|not met|not reached|fail.under)|threshold.{0,60}not met/i.test(
    logTail,
  );
}

/** Merges the results that share a name: a failure beats a pass, and a pass beats a skip. */
export function testsOf(
  cases: readonly TestCase[],
  command: CommandRun,
  logTail: string,
): Map<string, Test> {
  const tests = new Map<string, Test>();
  for (const result of cases) {
    const earlier = tests.get(result.name);
    const kept = earlier && RANK[earlier.outcome] >= RANK[result.outcome] ? earlier : result;
    const failedParts = earlier?.failedParts ?? [];
    if (result.outcome === "failed") {
      failedParts.push(result.part ?? "");
    }
    tests.set(result.name, { ...kept, failedParts });
  }

  // A failing test explains a failing exit code, which then says nothing of its own. It does not
  // explain a stop.
  const isExplained = cases.some(({ outcome }) => outcome === "failed") && !wasStopped(command);
  const whole = { name: WHOLE_COMMAND, isGroup: true };
  if (command.passed) {
    tests.set(WHOLE_COMMAND, { ...whole, outcome: "passed", failedParts: [] });
  } else if (!isExplained) {
    // For a command that was stopped, only the summary says so.
    const message =
      command.exit !== null && command.exit > 0 ? logTail : `${logTail}\n${command.summary}`;
    tests.set(WHOLE_COMMAND, { ...whole, outcome: "failed", failedParts: [""], message });
  }
  return tests;
}
