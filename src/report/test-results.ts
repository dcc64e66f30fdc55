// A verification in words.
import { plural } from "../base/text.ts";
import type { CommandRun, CurrentVerification, Verification } from "../evidence/record-schemas.ts";

const MAX_NAMED_TESTS = 20;

/** A test that a reader has to know about. */
export interface TestRow {
  kind: "broken" | "changed" | "mended" | "still failing" | "flaky";
  name: string;
  message: string | undefined;
}

export interface TestResults {
  sentence: string;
  /** At most `MAX_NAMED_TESTS` of each kind. */
  rows: TestRow[];
  /** How many more are in verification.json. */
  more: number;
}

const RUN_TITLES = new Map([
  ["before", "Before the patch"],
  ["after", "After the patch"],
  ["old-tests", "The original tests on the patched code"],
  ["new-tests", "The patch's tests on the old code"],
  ["merge-base", "The merge base, to learn which hosts the tests need"],
  // Format 1 of verification.json has this run.
  ["own-tests", "With the patch's own tests"],
]);

export function titleOfRun({ name }: CommandRun): string {
  const [, setup, side = "", again] = /^(setup-)?(.*?)(-again|-third)?$/s.exec(name)!;
  const title = setup ? `Setup (${side})` : (RUN_TITLES.get(side) ?? side);
  return again ? `${title}, again` : title;
}

/** One line for a log. */
export function describeRun(run: CommandRun): string {
  return `${titleOfRun(run)}: ${run.passed ? "passed" : "failed"}: ${run.summary}`;
}

const BY_EXIT_CODE: Record<Verification["result"], string> = {
  fixed: "Fixed: the tests fail before the patch and pass after it.",
  still_passing:
    "Still passing: the tests pass before and after, so they do not show that the patch mends anything.",
  still_failing: "Still failing: the tests fail before the patch and after it.",
  broke: "Broke: the tests pass before the patch and fail after it.",
  tests_changed:
    "Tests changed: they pass only with the patch's own changes to them, or to what runs them.",
  no_patch: "No patch was proposed, so there was nothing to test.",
  setup_failed: "Not tested: the setup failed, or the test runner is missing.",
  inconclusive: "Inconclusive: the runs say nothing about the patch.",
};

function countOf(names: readonly string[], singular: string, several: string): string {
  return `${plural(names.length, "test")} ${names.length === 1 ? singular : several}`;
}

function byTests({ result, tests, failures }: CurrentVerification): string {
  const others =
    tests.still_failing.length > 0
      ? ` ${countOf(tests.still_failing, "fails", "fail")} with and without it.`
      : "";
  switch (result) {
    case "fixed":
      return `Fixed: ${countOf(tests.mended, "fails without the patch and passes", "fail without the patch and pass")} with it.${others}`;
    case "broke":
      return `Broke: with the patch, ${countOf(tests.broken, "fails or no longer runs", "fail or no longer run")}.`;
    case "still_failing":
      return `Still failing: the patch mends no test.${others}`;
    case "tests_changed":
      return failures.some(({ run }) => run === "old-tests")
        ? "Tests changed: the patch edits, skips or removes tests that would fail with it."
        : "Tests changed.";
    default:
      return BY_EXIT_CODE[result];
  }
}

function sentenceOf(verification: CurrentVerification): string {
  const { result, basis, cause } = verification;
  const wasTested = !["no_patch", "setup_failed"].includes(result);
  const parts = [
    basis === "tests" ? byTests(verification) : BY_EXIT_CODE[result],
    cause,
    basis === "exit_code" &&
      wasTested &&
      "No single test could be read, so this goes by the command's exit code alone.",
  ];
  return parts.filter(Boolean).join(" ");
}

export function testResultsOf(verification: Verification): TestResults {
  if (verification.schema_version === 1) {
    const wasTested = verification.runs.some(({ name }) => name === "after");
    const basis = wasTested ? " This goes by the command's exit code alone." : "";
    return { sentence: BY_EXIT_CODE[verification.result] + basis, rows: [], more: 0 };
  }
  const { tests, failures, basis } = verification;
  const messages = new Map(failures.map(({ test, message }) => [test, message]));
  const lists: [TestRow["kind"], string[]][] = [
    ["broken", tests.broken],
    ["changed", tests.changed],
    ["mended", tests.mended],
    ["still failing", tests.still_failing],
    ["flaky", tests.flaky],
  ];
  // By exit code there is one test, and the sentence has said all about it.
  const shown = lists.filter(([kind]) => basis === "tests" || kind === "flaky");
  const rows = shown.flatMap(([kind, names]) =>
    names.slice(0, MAX_NAMED_TESTS).map((name) => ({ kind, name, message: messages.get(name) })),
  );
  const total = shown.reduce((sum, [, names]) => sum + names.length, 0);
  return { sentence: sentenceOf(verification), rows, more: total - rows.length };
}
