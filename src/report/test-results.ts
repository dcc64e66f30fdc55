// What a verification came to, in words.
import { plural } from "../base/text.ts";
import { MAX_FAILURES } from "../evidence/names.ts";
import type { CommandRun, CurrentVerification, Verification } from "../evidence/record-schemas.ts";
import type { Tone } from "./tone.ts";

export interface TestResults {
  tone: Tone;
  headline: string;
  /** Goes on after the headline and a colon. It holds no text from the run. */
  summary: string;
  detail: string;
  /** All three together. */
  sentence: string;
}

type Words = [headline: string, summary: string];

const TONES: Record<Verification["result"], Tone> = {
  fixed: "good",
  still_passing: "neutral",
  no_patch: "neutral",
  tests_changed: "warning",
  setup_failed: "warning",
  inconclusive: "warning",
  still_failing: "bad",
  broke: "bad",
};

const BY_EXIT_CODE: Record<Verification["result"], Words> = {
  fixed: ["Fixed", "the tests fail before the patch and pass after it."],
  still_passing: [
    "Still passing",
    "the tests pass before and after, so they do not show that the patch mends anything.",
  ],
  still_failing: ["Still failing", "the tests fail before the patch and after it."],
  broke: ["Breaks the tests", "they pass before the patch and fail after it."],
  tests_changed: [
    "Changes what the tests expect",
    "the patch changes the tests, or what runs them, in a way that only a person can judge.",
  ],
  no_patch: ["No patch", "there was nothing to test."],
  setup_failed: ["Not tested", "the setup failed, or the test runner is missing."],
  inconclusive: ["Inconclusive", "the test runs say nothing about the patch."],
};

const BY_EXIT_CODE_ALONE =
  "No single test could be read, so this goes by the command's exit code alone.";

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
  return [titleOfRun(run), run.passed ? "passed" : "failed", run.summary]
    .filter(Boolean)
    .join(": ");
}

function byCount(count: number, one: string, several: string): string {
  return count === 1 ? one : several;
}

function fixedWords({ tests, failures, outcomes = [] }: CurrentVerification): Words {
  const { length } = tests.mended;
  const absent = new Set(outcomes.flatMap(({ test, before }) => (before === "absent" ? test : [])));
  const newTests = failures.filter(({ test, run }) => run === "new-tests" && absent.has(test));
  const subject = plural(length, newTests.length === length ? "new test" : "test");
  const verb = byCount(
    length,
    "fails without the patch and passes",
    "fail without the patch and pass",
  );
  return ["Fixed", `${subject} ${verb} with it.`];
}

function expectationWords({ tests, failures }: CurrentVerification): Words {
  // `changed` also lists the tests whose originals still pass.
  const failing = failures.filter(({ run }) => run === "old-tests").length;
  const count = failing === MAX_FAILURES ? tests.changed.length : failing;
  if (count === 0) {
    return BY_EXIT_CODE.tests_changed;
  }
  return [
    `Changes what ${plural(count, "test")} ${byCount(count, "expects", "expect")}`,
    byCount(
      count,
      "the original fails on the patched code, and the patch edits, skips or removes it.",
      "the originals fail on the patched code, and the patch edits, skips or removes them.",
    ),
  ];
}

function byTests(verification: CurrentVerification): Words {
  const { result, tests } = verification;
  const broken = tests.broken.length;
  switch (result) {
    case "fixed":
      return fixedWords(verification);
    case "broke":
      return [
        `Breaks ${plural(broken, "test")}`,
        `with the patch, ${byCount(broken, "it fails or no longer runs", "they fail or no longer run")}.`,
      ];
    case "still_failing":
      return ["Still failing", "the patch mends no test."];
    case "tests_changed":
      return expectationWords(verification);
    default:
      return BY_EXIT_CODE[result];
  }
}

function detailsOf(verification: Verification): (string | false | null)[] {
  const wasTested = !["no_patch", "setup_failed"].includes(verification.result);
  if (verification.schema_version === 1) {
    return [wasTested && BY_EXIT_CODE_ALONE];
  }
  const { basis, cause, tests } = verification;
  if (basis === "exit_code") {
    return [cause, wasTested && BY_EXIT_CODE_ALONE];
  }
  const failing = tests.still_failing.length;
  const verb = byCount(failing, "fails", "fail");
  return [failing > 0 && `${plural(failing, "test")} ${verb} with and without it.`, cause];
}

export function testResultsOf(verification: Verification): TestResults {
  const hasTests = verification.schema_version !== 1 && verification.basis === "tests";
  const [headline, summary] = hasTests ? byTests(verification) : BY_EXIT_CODE[verification.result];
  const detail = detailsOf(verification).filter(Boolean).join(" ");
  const sentence = `${headline}: ${summary} ${detail}`.trim();
  return { tone: TONES[verification.result], headline, summary, detail, sentence };
}
