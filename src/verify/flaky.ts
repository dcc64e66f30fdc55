import type { Side, Sides } from "./compare.ts";
import { WHOLE_COMMAND, type SuiteRun } from "./suite.ts";

export type Runs = Record<Side, SuiteRun[]>;

/**
 * A setup that failed once and then worked had bad luck, as with a download. Only the runs that got
 * further count.
 */
function usable(runs: readonly SuiteRun[]): SuiteRun[] {
  const tested = runs.filter((run) => !run.setupFailed);
  return tested.length > 0 ? tested : runs.slice(0, 1);
}

function waveringIn([first, ...others]: readonly SuiteRun[]): string[] {
  return others.flatMap((other) =>
    [...first!.tests.keys(), ...other.tests.keys()].filter((name) => {
      const outcomes = [first!.tests.get(name)?.outcome, other.tests.get(name)?.outcome];
      // The command has no result of its own in a run where a single test failed.
      const isUnknown = name === WHOLE_COMMAND && outcomes.includes(undefined);
      return outcomes[0] !== outcomes[1] && !isUnknown;
    }),
  );
}

/**
 * One run for each side that has any, less the tests whose outcome wavered between two runs of one
 * tree, and less those whose outcome is `explained` by something other than the code.
 */
export function withoutFlaky(
  runs: Runs,
  explained: ReadonlySet<string>,
): { sides: Sides; flaky: string[] } {
  const wavering = Object.values(runs).flatMap((ofSide) => waveringIn(usable(ofSide)));
  const flaky = new Set(wavering.filter((name) => !explained.has(name)));
  const sides: Partial<Sides> = {};
  for (const [side, ofSide] of Object.entries(runs)) {
    const [first, second] = usable(ofSide);
    if (!first) {
      continue;
    }
    // The command's own result may be known only from the run in which no flaky test failed.
    const tests = [...(second?.tests ?? []), ...first.tests].filter(
      ([name]) => !flaky.has(name) && !explained.has(name),
    );
    sides[side as Side] = { ...first, tests: new Map(tests) };
  }
  return { sides: sides as Sides, flaky: [...flaky] };
}
