// Chooses the result from the runs so far, or asks for one more run. Pure.
import { listSome } from "../base/text.ts";
import type { TestedResult } from "../evidence/record-schemas.ts";
import {
  compareSides,
  noDifferences,
  type Comparison,
  type Difference,
  type Side,
  type Sides,
  type TestEdits,
} from "./compare.ts";
import { environmentFault } from "./environment-faults.ts";
import { withoutFlaky, type Runs } from "./flaky.ts";
import { describeFailures, describeSkips, networkFaults } from "./network-faults.ts";
import type { IsServicePort } from "./network-signs.ts";
import { hasSingleTests } from "./suite.ts";

/** What is known about the patch and the sandbox without running anything. */
export interface JudgeFacts {
  edits: TestEdits;
  /** A line of code that the patch adds, and that can end the process with exit code 0. */
  earlyExit: string | undefined;
  /** A line of code that the patch adds, and that replaces an assertion function. */
  assertionOverride: string | undefined;
  /**
   * Says what a failure's message shows to be missing from the sandbox, and which input provides
   * it.
   */
  missingFromSandbox(message: string): string | undefined;
  isServicePort: IsServicePort;
}

export interface Judgement {
  result: TestedResult;
  /** Why, where the lists of tests do not say. */
  cause?: string;
  basis: "tests" | "exit_code";
  comparison: Comparison;
  flaky: string[];
  sides: Sides;
}

type Choice = Pick<Judgement, "result" | "cause">;

/**
 * The tree that has to be tested a second time, because a difference rests on a single run of it.
 */
function unconfirmedSide(
  { broken, expectationChanged, mended, unreached }: Comparison,
  runs: Runs,
): Side | undefined {
  const sides = [
    ...broken.map((): Side => "before"),
    ...[...expectationChanged, ...mended, ...unreached].map(({ side }) => side),
  ];
  const involved = sides.length > 0 ? new Set<Side>(["after", ...sides]) : [];
  return [...involved].find((side) => runs[side].length < 2);
}

/** The mixed tree that could still change the result. */
function missingSide(comparison: Comparison, sides: Sides, { files }: TestEdits): Side | undefined {
  if (files.size === 0 || comparison.broken.length > 0) {
    return undefined;
  }
  if (!sides["old-tests"]) {
    return "old-tests";
  }
  const isDecided = comparison.expectationChanged.length > 0 || comparison.mended.length > 0;
  const passesAny = [...sides.after.tests.values()].some(({ outcome }) => outcome === "passed");
  return isDecided || !passesAny || sides["new-tests"] ? undefined : "new-tests";
}

/** Failures that the old code has too, and whose message shows that the sandbox lacks something. */
function sandboxGapBehind(
  { broken, stillFailing, mended }: Comparison,
  facts: JudgeFacts,
): string | undefined {
  const causeOf = ({ test }: Difference): string | undefined =>
    facts.missingFromSandbox(test?.message ?? "");
  const causes = new Set(stillFailing.map(causeOf));
  causes.delete(undefined);
  const saysSomething =
    broken.length > 0 ? broken.some((test) => !causes.has(causeOf(test))) : mended.length > 0;
  return saysSomething ? undefined : [...causes][0];
}

function choose(comparison: Comparison, sides: Sides, facts: JudgeFacts): Choice {
  const { broken, expectationChanged, mended, stillFailing, unreached } = comparison;
  const missing = sandboxGapBehind(comparison, facts);
  if (missing) {
    return {
      result: "inconclusive",
      cause: `The tests fail with and without the patch. ${missing}`,
    };
  }
  if (broken.length > 0) {
    const cause = sides.after.setupFailed
      ? "The setup works without the patch and fails with it."
      : undefined;
    return { result: "broke", cause };
  }
  if (sides["old-tests"]?.setupFailed && !facts.edits.removesLines) {
    const cause =
      "The setup fails with the original tests put back, so they could not be run on the patched code.";
    return { result: "inconclusive", cause };
  }
  if (expectationChanged.length > 0) {
    return { result: "tests_changed" };
  }
  if (facts.assertionOverride) {
    return {
      result: "tests_changed",
      cause: `The patch replaces an assertion function: ${facts.assertionOverride}`,
    };
  }

  if (unreached.length > 0) {
    const names = listSome(unreached.map(({ name }) => name));
    return {
      result: "inconclusive",
      cause: `Without the patch the run stops at an earlier failure, so nothing shows whether the patch is why these fail: ${names}. Read ${sides.after.command.log}, or set a \`test\` that goes on after a failure.`,
    };
  }

  const passing = [...sides.after.tests.values()].filter(({ outcome }) => outcome === "passed");
  const proof =
    mended.length > 0
      ? mended.map(({ name, test }) => sides.after.tests.get(name) ?? test!)
      : passing;
  if (facts.earlyExit && proof.length > 0 && proof.every((test) => test.isGroup)) {
    return {
      result: "inconclusive",
      cause: `Only an exit code says that the tests pass, and the patch adds a line that can end them early: ${facts.earlyExit} Read it, or set \`test-report\` so that single tests can be read.`,
    };
  }
  if (mended.length > 0) {
    return { result: "fixed" };
  }
  return { result: stillFailing.length > 0 ? "still_failing" : "still_passing" };
}

/** The judgement, or the side that has to run before there can be one. */
export function judge(runs: Runs, facts: JudgeFacts): Judgement | { needs: Side } {
  const unrun = (["before", "after"] as const).find((side) => runs[side].length === 0);
  if (unrun) {
    return { needs: unrun };
  }

  const network = networkFaults(runs, facts.isServicePort);
  if ("needs" in network) {
    return network;
  }
  const { sides, flaky } = withoutFlaky(runs, new Set([...network.failed, ...network.skipped]));
  const all = Object.values(runs).flat();
  const basis = all.some(hasSingleTests) ? "tests" : "exit_code";
  const nothingShown = { basis, comparison: noDifferences(), flaky, sides } as const;
  const fault = network.failed.size > 0 ? undefined : environmentFault(sides, all, flaky, facts);
  if (fault) {
    return { ...fault, ...nothingShown };
  }

  let comparison = compareSides(sides, facts.edits);
  if (network.failed.size > 0) {
    // A test that did not run, or a whole file, may only follow from those failures.
    const broken = comparison.broken.filter(
      ({ test }) => test?.outcome === "failed" && !test.isGroup,
    );
    if (broken.length === 0) {
      return { result: "inconclusive", cause: describeFailures(network), ...nothingShown };
    }
    comparison = { ...noDifferences(), broken };
  }
  // A mixed tree can make a difference moot, so it runs before anything is repeated.
  const needs = missingSide(comparison, sides, facts.edits) ?? unconfirmedSide(comparison, runs);
  if (needs) {
    return { needs };
  }
  const { result, cause } = choose(comparison, sides, facts);
  const causes = [cause, describeFailures(network), describeSkips(network)].filter(Boolean);
  return { result, cause: causes.join(" ") || undefined, basis, comparison, flaky, sides };
}
