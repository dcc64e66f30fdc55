// Runs the trees that the judge asks for, until it has a result.
import { posix } from "node:path";
import { UserError } from "../base/errors.ts";
import { escapeRegExp, listSome } from "../base/text.ts";
import type { CurrentVerification } from "../evidence/record-schemas.ts";
import { listeningPorts } from "../process/listening-ports.ts";
import { OPEN_NETWORK } from "../sandbox/network/policy.ts";
import { isVisibleIn } from "../sandbox/sandbox.ts";
import type { AppliedPatch } from "./apply-patch.ts";
import { checkVariables, sandboxForCheck } from "./check-sandbox.ts";
import { setupStep, withCheckSite, type CheckSettings, type CheckSite } from "./checks.ts";
import { sandboxGaps } from "./environment-faults.ts";
import type { Runs } from "./flaky.ts";
import { onlyInstalls } from "./install-only.ts";
import { judge, type JudgeFacts, type Judgement } from "./judge.ts";
import { learnHosts } from "./learn-hosts.ts";
import { languagesIn } from "./read-suite.ts";
import { followTestCommand } from "./shell/follow.ts";
import { wordsIn } from "./shell/parse.ts";
import { splitPatch } from "./split/index.ts";
import { assertionOverrideIn, earlyExitIn } from "./split/warning-signs.ts";
import { SuiteRunner } from "./suite-runner.ts";
import { listsOf } from "./test-lists.ts";
import { relocate, topNamesOf } from "./toolchain/relocate.ts";

export type Findings = Pick<
  CurrentVerification,
  "result" | "cause" | "basis" | "tests" | "failures" | "runs" | "restored" | "warnings"
>;

export interface TestCommands {
  test: string;
  setup: string | undefined;
}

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
 * Unconfined, nothing can lead a path inside a file to the clone, so such a file would test the
 * working tree.
 */
async function requireNoWorkingTreePaths(
  { source, isolation }: CheckSettings,
  { base }: AppliedPatch,
): Promise<void> {
  if (isolation.kind === "confined") {
    return;
  }
  const pattern = `${escapeRegExp(source.layout.root)}([^[:alnum:]_.-]|$)`;
  const [found] = await base.grep(pattern, [
    "*.sh",
    "*.py",
    "*.*js",
    "*.ts",
    "*package.json",
    "*.toml",
    "*.ini",
    "*akefile",
  ]);
  if (!found) {
    return;
  }
  throw new UserError(
    `${found.path} names ${source.layout.root}, so unconfined tests would run your working tree and not the patch.`,
    "Make that path relative, or verify with confinement.",
  );
}

/** `trusted` is the commit whose code may have the network, if there is one. */
export async function testPatch(
  settings: CheckSettings,
  patch: AppliedPatch,
  { test, setup }: TestCommands,
  trusted: string | undefined,
): Promise<Findings> {
  const { base, patched } = patch;
  const { subfolder, source, secrets } = settings;
  const fromRoot = relocate(
    test,
    source.layout.root,
    posix.relative(`/${subfolder}`, "/") || ".",
    topNamesOf(base.tree),
  );
  const [plan, setupOnlyInstalls] = await Promise.all([
    followTestCommand(fromRoot, subfolder, base),
    !!setup && onlyInstalls(setup, subfolder, patch),
    requireNoWorkingTreePaths(settings, patch),
  ]);
  const words = [...plan.words, ...wordsIn(setup ?? "")];

  return withCheckSite(settings, base, { words, setup: setup ?? "" }, async (site) => {
    const reading = { words: plan.words, languages: languagesIn(base.tree, patched.tree) };
    const isBaseTrusted = trusted === base.commit;
    const steps = [
      ...(setup ? [setupStep("setup-merge-base", setup)] : []),
      { name: "merge-base", command: test },
    ];
    const learning = trusted && !isBaseTrusted ? await learnHosts(site, trusted, steps) : [];
    const runner = new SuiteRunner(site, {
      setup,
      test,
      setupOnlyInstalls,
      reading,
      isBaseTrusted,
    });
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
    return {
      result,
      basis,
      cause: cause ? secrets.redact(cause) : null,
      ...listsOf(judgement, secrets),
      runs: [...learning, ...runner.commands],
      restored: [...split.edits.files].sort(),
      warnings: warningsOf(site, judgement),
    };
  });
}
