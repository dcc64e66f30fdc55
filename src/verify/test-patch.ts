// Runs the trees that the judge asks for, until it has a result.
import { listSome } from "../base/text.ts";
import type { CurrentVerification } from "../evidence/record-schemas.ts";
import { listeningPorts } from "../process/listening-ports.ts";
import { OPEN_NETWORK } from "../sandbox/network/policy.ts";
import { isVisibleIn } from "../sandbox/sandbox.ts";
import type { AppliedPatch } from "./apply-patch.ts";
import type { Baseline } from "./baseline.ts";
import { checkVariables, sandboxForCheck } from "./check-sandbox.ts";
import type { CheckSite } from "./checks.ts";
import { sandboxGaps } from "./environment-faults.ts";
import type { Runs } from "./flaky.ts";
import { onlyInstalls } from "./install-only.ts";
import { judge, type JudgeFacts, type Judgement } from "./judge.ts";
import { languagesIn } from "./read-suite.ts";
import { splitPatch } from "./split/index.ts";
import { assertionOverrideIn, earlyExitIn } from "./split/warning-signs.ts";
import type { SuiteRun } from "./suite.ts";
import { listsOf } from "./test-lists.ts";

export type TestRecord = Pick<
  CurrentVerification,
  | "result"
  | "cause"
  | "basis"
  | "tests"
  | "failures"
  | "outcomes"
  | "runs"
  | "restored"
  | "warnings"
>;

function reportedFiles(runs: Runs): Set<string> {
  const tests = [...runs.before, ...runs.after].flatMap((run) => [...run.tests.values()]);
  return new Set(tests.flatMap(({ file }) => file ?? []));
}

function gapsOf(site: CheckSite, test: string): JudgeFacts["missingFromSandbox"] {
  const step = { name: "test", command: test };
  const spec = sandboxForCheck(site, step, OPEN_NETWORK);
  return sandboxGaps({
    variables: checkVariables(site, step),
    command: test,
    isVisible: (path) => isVisibleIn(spec, path),
  });
}

function warningsOf({ settings, template }: CheckSite, { sides }: Judgement): string[] {
  const warnings: string[] = [];
  if (template.missingSubmodules.length > 0) {
    warnings.push(
      `Your clone lacks these submodules, so they were empty: ${listSome(template.missingSubmodules)}. Run \`git submodule update --init --recursive\`.`,
    );
  }
  const { reports } = settings.request.checks;
  if (reports.length > 0 && !sides.before.hasRunner && !sides.after.hasRunner) {
    warnings.push(
      `The test command wrote no JUnit XML that \`test-report\` matches (${listSome(reports)}).`,
    );
  }
  return warnings;
}

/**
 * Whether the patch means to change behaviour: one of its tests fails on the old code and passes
 * with it, and it gets past no test by skipping it.
 */
async function provesItsChange(
  { comparison, sides }: Judgement,
  runNewTests: () => Promise<SuiteRun>,
): Promise<boolean> {
  const { tests } = sides.after;
  const changed = comparison.expectationChanged;
  if (changed.length === 0 || changed.some(({ name }) => tests.get(name)?.outcome === "skipped")) {
    return false;
  }
  const onOldCode = sides["new-tests"] ?? (await runNewTests());
  const failing = [...onOldCode.tests.values()].filter(({ outcome }) => outcome === "failed");
  return failing.some(({ name }) => tests.get(name)?.outcome === "passed");
}

export interface TestedPatch {
  record: TestRecord;
  /** Only with `asksWhy`, and for `tests_changed`: the patch's own tests prove the change. */
  isDeliberate: boolean;
}

export async function testPatch(
  baseline: Baseline,
  patch: AppliedPatch,
  { asksWhy = false } = {},
): Promise<TestedPatch> {
  const { site, runner, plan } = baseline;
  const { test, setup } = baseline.commands;
  const { base, patched } = patch;
  const { subfolder, secrets } = site.settings;
  const [setupOnlyInstalls, learning] = await Promise.all([
    !!setup && onlyInstalls(setup, subfolder, patch),
    baseline.tested,
  ]);
  const reading = { words: plan.words, languages: languagesIn(base.tree, patched.tree) };
  runner.startPatch({ setupOnlyInstalls, reading });
  const runs: Runs = { before: [], after: [], "old-tests": [], "new-tests": [] };
  runs.before.push(await runner.run("before", base.commit));
  runs.after.push(await runner.run("after", patched.commit));

  // The runners have now said which files hold tests.
  const split = await splitPatch({
    ...patch,
    subfolder,
    plan,
    reportedFiles: reportedFiles(runs),
  });
  const commits = {
    before: base.commit,
    after: patched.commit,
    "old-tests": split.oldTests,
    "new-tests": split.newTests,
  };
  let ports: Set<number> | undefined;
  const facts: JudgeFacts = {
    edits: split.edits,
    earlyExit: earlyExitIn(split.codeDiff),
    assertionOverride: assertionOverrideIn(split.codeDiff),
    missingFromSandbox: gapsOf(site, test),
    isServicePort: (port) => (ports ??= listeningPorts()).has(port),
  };

  let judgement = judge(runs, facts);
  while ("needs" in judgement) {
    const side = judgement.needs;
    runs[side].push(await runner.run(side, commits[side]));
    judgement = judge(runs, facts);
  }
  const { result, basis, cause } = judgement;
  const isDeliberate =
    asksWhy &&
    result === "tests_changed" &&
    (await provesItsChange(judgement, () => runner.run("new-tests", split.newTests)));
  const record = {
    result,
    basis,
    cause: cause ? secrets.redact(cause) : null,
    ...listsOf(judgement, secrets),
    runs: [...learning, ...runner.commands],
    restored: [...split.edits.files].sort(),
    warnings: warningsOf(site, judgement),
  };
  return { record, isDeliberate };
}
