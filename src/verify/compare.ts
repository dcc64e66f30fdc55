// Compares the runs test by test. Pure.
import {
  endedEarly,
  failsNoWorse,
  failsOnlyCoverage,
  hasSingleTests,
  wasStopped,
  WHOLE_COMMAND,
  type SuiteRun,
  type Test,
} from "./suite.ts";

/**
 * `before` and `after` are the two real trees. The mixed ones are only evidence: `old-tests` is the
 * patched code with the original tests, and `new-tests` is the old code with the patch's tests.
 */
export type Side = "before" | "after" | "old-tests" | "new-tests";

/** What the patch does to the tests, as far as its text shows. */
export interface TestEdits {
  /** The files whose tests it changes. Empty if it changes only code. */
  files: ReadonlySet<string>;
  removesLines: boolean;
  /** It adds `.only`, or an exit, to a test. */
  cutsRunShort: boolean;
  /** It adds tests inside a function or file that the old code lacks, so `new-tests` lacks them. */
  hasTestsWithoutPlace: boolean;
}

export interface Sides {
  before: SuiteRun;
  after: SuiteRun;
  "old-tests"?: SuiteRun;
  "new-tests"?: SuiteRun;
}

/** A test that matters, and the run in which it did not pass. */
export interface Difference {
  name: string;
  side: Side;
  /** Its result there. Undefined if it did not run. */
  test: Test | undefined;
}

export interface Comparison {
  broken: Difference[];
  /** The original does not pass on the patched code, and the patch edits, skips or removes it. */
  expectationChanged: Difference[];
  /** The patch edits, skips or removes it, and the original passes on the patched code. */
  harmlesslyChanged: string[];
  mended: Difference[];
  stillFailing: Difference[];
  /** It fails with the patch, and the old code's run stopped before it. */
  unreached: Difference[];
}

type FailureList = "broken" | "stillFailing" | "unreached";

export function noDifferences(): Comparison {
  return {
    broken: [],
    expectationChanged: [],
    harmlesslyChanged: [],
    mended: [],
    stillFailing: [],
    unreached: [],
  };
}

class Comparer {
  private readonly before: SuiteRun["tests"];
  private readonly after: SuiteRun["tests"];
  /** Undefined until they have run. If the patch changes no test, they are those of `after`. */
  private readonly oldTests: SuiteRun["tests"] | undefined;
  private readonly filesThatRun: Set<string | undefined>;
  private readonly baseFailed: boolean;
  private readonly baseLostTests: boolean;
  private readonly newTestsCannotLoad: boolean;

  readonly result = noDifferences();

  constructor(
    private readonly sides: Sides,
    private readonly edits: TestEdits,
  ) {
    this.before = sides.before.tests;
    this.after = sides.after.tests;
    this.oldTests = edits.files.size === 0 ? this.after : sides["old-tests"]?.tests;
    const running = [...this.after.values()].filter((test) => test.outcome !== "skipped");
    this.filesThatRun = new Set(running.map((test) => test.file));
    this.baseFailed = [...this.before.values()].some((test) => test.outcome === "failed");
    this.baseLostTests = this.failsToLoad(sides.before);
    const newTests = sides["new-tests"];
    const lostTests = !!newTests && !wasStopped(newTests.command) && this.failsToLoad(newTests);
    this.newTestsCannotLoad = !!newTests && (edits.hasTestsWithoutPlace || lostTests);
  }

  compare(name: string): void {
    const before = this.before.get(name);
    const after = this.after.get(name);
    const original = this.oldTests?.get(name);
    if (after?.outcome === "failed") {
      const list = this.listForFailure(after, before);
      if (list) {
        this.result[list].push({ name, side: "after", test: after });
      }
    } else if (after?.outcome === "passed") {
      this.comparePassing(after, before);
    } else if (before && before.outcome !== "skipped") {
      this.compareNotRun(before, after);
    } else if (!before && original?.outcome === "failed" && !original.isGroup) {
      // The old code never reached it, and the patch skips or removes it.
      this.result.expectationChanged.push({ name, side: "old-tests", test: original });
    }
  }

  /** Whether something fails to load there that loads with the whole patch. */
  private failsToLoad({ tests }: SuiteRun): boolean {
    return [...tests.values()].some(
      ({ name, isGroup, outcome }) =>
        isGroup && outcome === "failed" && this.after.get(name)?.outcome !== "failed",
    );
  }

  /** Undefined until the original tests have shown whether the test is new. */
  private listForFailure(after: Test, before: Test | undefined): FailureList | undefined {
    if (before) {
      return failsNoWorse(after, before) ? "stillFailing" : "broken";
    }
    if (!this.baseFailed || endedEarly(after)) {
      return "broken";
    }
    if (after.isGroup) {
      if (this.before.get(WHOLE_COMMAND)?.outcome === "failed") {
        return "stillFailing";
      }
      // In `test && lint`, the old code's failing test kept the second step from running.
      const isLaterStep = after.name === WHOLE_COMMAND && (this.sides.after.command.exit ?? 0) > 0;
      return isLaterStep ? "unreached" : "broken";
    }
    if (!this.oldTests) {
      return undefined;
    }
    if (!this.oldTests.has(after.name)) {
      return "broken";
    }
    return this.baseLostTests ? "stillFailing" : "unreached";
  }

  private comparePassing(after: Test, before: Test | undefined): void {
    const { name } = after;
    const original = this.oldTests?.get(name);
    const ranBefore = before
      ? before.outcome !== "skipped"
      : original?.outcome === "failed" || this.isHidden(after, original);
    if (this.oldTests && ranBefore && !this.originalPasses(after, original)) {
      this.result.expectationChanged.push({ name, side: "old-tests", test: original });
      return;
    }
    if (before?.outcome === "failed" || (!before && this.isHidden(after, original))) {
      this.result.mended.push({ name, side: "before", test: before });
      return;
    }

    const onOldCode = this.sides["new-tests"]?.tests.get(name);
    const isNew = !before && !original;
    const cannotLoad = isNew && !onOldCode && !after.isGroup && this.newTestsCannotLoad;
    if (cannotLoad || (onOldCode?.outcome === "failed" && this.provesSomething(onOldCode))) {
      this.result.mended.push({ name, side: "new-tests", test: onOldCode });
    }
  }

  /**
   * An existing test that the old code did not reach, because its file or the setup failed there.
   */
  private isHidden(after: Test, original: Test | undefined): boolean {
    return this.baseLostTests && !after.isGroup && !!original && original.outcome !== "skipped";
  }

  private originalPasses(after: Test, test: Test | undefined): boolean {
    if (test?.outcome === "passed") {
      return true;
    }
    if (after.name !== WHOLE_COMMAND) {
      return false;
    }
    // The command has no result of its own where a single test failed.
    return !test || this.isCoverageOnly(this.sides["old-tests"]);
  }

  private isCoverageOnly(run: SuiteRun | undefined): boolean {
    return !!run && hasSingleTests(run) && failsOnlyCoverage(run);
  }

  /**
   * When the patch's tests do not compile on the old code, only its new tests count as failing
   * there.
   */
  private provesSomething(onOldCode: Test): boolean {
    const run = this.sides["new-tests"]!;
    if (onOldCode.name !== WHOLE_COMMAND) {
      return true;
    }
    const lostTests = [...this.before.keys()].some(
      (name) => this.after.has(name) && !run.tests.has(name),
    );
    return !lostTests && !this.isCoverageOnly(run);
  }

  /** A test that ran on the old code, and is skipped or gone with the patch. */
  private compareNotRun(before: Test, after: Test | undefined): void {
    const { name } = before;
    if (name === WHOLE_COMMAND || !this.oldTests) {
      return;
    }
    const original = this.oldTests.get(name);
    if (original?.outcome === "failed") {
      this.result.expectationChanged.push({ name, side: "old-tests", test: original });
    } else if (before.isGroup && before.outcome === "failed") {
      // It loads now, and its tests speak for themselves.
    } else if (!this.isTouched(before, after)) {
      this.result.broken.push({ name, side: "after", test: after });
    } else if (original?.outcome === "passed") {
      this.result.harmlesslyChanged.push(name);
    } else {
      this.result.expectationChanged.push({ name, side: "old-tests", test: original });
    }
  }

  /** Whether the patch's edits to the tests can be why this test no longer runs. */
  private isTouched({ file }: Test, after: Test | undefined): boolean {
    const { files, removesLines, cutsRunShort } = this.edits;
    if (files.size === 0) {
      return false;
    }
    if (!file) {
      return !cutsRunShort && (removesLines || after?.outcome === "skipped");
    }
    // Tests that are made from a folder of fixtures go when a fixture does.
    return files.has(file) || (removesLines && this.filesThatRun.has(file));
  }
}

/** The patch's tests never end on the old code. No runner says which of them hangs. */
function mendedHang({ after, "new-tests": onOldCode }: Sides): Difference[] {
  const test = onOldCode?.tests.get(WHOLE_COMMAND);
  const hangs = test && wasStopped(onOldCode!.command) && !wasStopped(after.command);
  return hangs ? [{ name: WHOLE_COMMAND, side: "new-tests", test }] : [];
}

export function compareSides(sides: Sides, edits: TestEdits): Comparison {
  const comparer = new Comparer(sides, edits);
  const runs = [sides.before, sides.after, sides["old-tests"]];
  for (const name of new Set(runs.flatMap((run) => [...(run?.tests.keys() ?? [])]))) {
    comparer.compare(name);
  }
  const { result } = comparer;
  return result.mended.length > 0 ? result : { ...result, mended: mendedHang(sides) };
}
