// Turns a judgement into the lists and messages of `verification.json`.
import { clipMiddle, withoutColours } from "../base/text.ts";
import { MAX_FAILURES } from "../evidence/names.ts";
import type { CurrentVerification } from "../evidence/record-schemas.ts";
import { Secrets } from "../secrets/secrets.ts";
import type { Difference, Sides } from "./compare.ts";
import type { Judgement } from "./judge.ts";
import { WHOLE_COMMAND } from "./suite.ts";

const MAX_OUTCOMES_OF_A_LIST = 50;
const MAX_MESSAGE = 4000;

/**
 * Leaves out what only repeats the tests below it: a parent, a file that did not load, or the whole
 * command.
 */
function mostExact(differences: readonly Difference[]): Difference[] {
  const parents = new Set(
    differences.flatMap(({ name }) =>
      [...name.matchAll(/ > /g)].map(({ index }) => name.slice(0, index)),
    ),
  );
  const exact = differences.filter(({ name }) => !parents.has(name));
  const tests = exact.filter(({ name }) => name !== WHOLE_COMMAND);
  return tests.length > 0 ? tests : exact;
}

/** Where some tests failed with a message, those that then never ran add nothing. */
function changedOnPurpose(differences: readonly Difference[], { after }: Sides): Difference[] {
  const failed = differences.some(({ test }) => test?.outcome === "failed" && !test.isGroup);
  return differences.filter(({ name, test }) => !failed || test || !after.tests.has(name));
}

function shortened(message: string): string {
  return clipMiddle(withoutColours(message).trim(), MAX_MESSAGE, "\n…\n");
}

function messageOfDifference({ test, side }: Difference, sides: Sides): string {
  if (test?.outcome === "failed") {
    return test.message ?? "";
  }
  if (test) {
    return "The test is skipped.";
  }
  const loadError = [...sides[side]!.tests.values()].find(
    ({ isGroup, outcome }) => isGroup && outcome === "failed",
  );
  return `The test did not run.\n${loadError?.message ?? ""}`;
}

export function listsOf(
  { comparison, flaky, sides }: Judgement,
  secrets: Secrets,
): Pick<CurrentVerification, "tests" | "failures" | "outcomes"> {
  const broken = mostExact(comparison.broken);
  const changed = mostExact(changedOnPurpose(comparison.expectationChanged, sides));
  const mended = mostExact(comparison.mended);
  const stillFailing = mostExact(comparison.stillFailing);
  const namesOf = (differences: readonly Difference[]): string[] =>
    differences.map(({ name }) => name);
  const redacted = (names: readonly string[]): string[] =>
    names.map((name) => secrets.redact(name));

  const allChanged = [...namesOf(changed), ...comparison.harmlesslyChanged];
  const outcomes = [namesOf(broken), allChanged, namesOf(mended)]
    .flatMap((names) => names.slice(0, MAX_OUTCOMES_OF_A_LIST))
    .map((name) => ({
      test: secrets.redact(name),
      before: sides.before.tests.get(name)?.outcome ?? ("absent" as const),
      after: sides.after.tests.get(name)?.outcome ?? ("absent" as const),
    }));

  // Tests that failed come before those that only did not run.
  const explained = [broken, changed, mended, stillFailing].flatMap((list) =>
    list.toSorted((a, b) => Number(!a.test) - Number(!b.test)),
  );
  return {
    tests: {
      mended: redacted(namesOf(mended)),
      broken: redacted(namesOf(broken)),
      still_failing: redacted(namesOf(stillFailing)),
      changed: redacted(allChanged),
      flaky: redacted(flaky),
    },
    outcomes,
    failures: explained.slice(0, MAX_FAILURES).map((difference) => ({
      test: secrets.redact(difference.name),
      run: difference.side,
      message: shortened(secrets.redact(messageOfDifference(difference, sides))),
    })),
  };
}
