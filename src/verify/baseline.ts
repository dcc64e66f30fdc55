// The unpatched side of a verification. It is installed and tested once, for any number of patches.
import { posix } from "node:path";
import { UserError } from "../base/errors.ts";
import { escapeRegExp } from "../base/text.ts";
import type { CommandRun } from "../evidence/record-schemas.ts";
import type { CheckedOutFiles } from "../git/checkout.ts";
import { CommitFiles } from "../git/commit-files.ts";
import { setupStep, withCheckSite, type CheckSettings, type CheckSite } from "./checks.ts";
import { learnHosts } from "./learn-hosts.ts";
import type { TestCommands } from "./project/index.ts";
import { languagesIn } from "./read-suite.ts";
import { followTestCommand, type CommandPlan } from "./shell/follow.ts";
import { wordsIn } from "./shell/parse.ts";
import { SuiteRunner, type SuitePlan } from "./suite-runner.ts";
import { relocate, topNamesOf } from "./toolchain/relocate.ts";

export interface BaselineSpec extends Pick<SuitePlan, "firstSeconds"> {
  settings: CheckSettings;
  base: CommitFiles;
  commands: TestCommands;
  /** The commit whose code may have the network, if there is one. */
  trusted: string | undefined;
  /** Called while the clone is in place, as soon as it has its dependencies. */
  onInstalled?: (
    site: CheckSite,
    files: CheckedOutFiles,
    setup: CommandRun | undefined,
  ) => Promise<void>;
}

export interface Baseline {
  site: CheckSite;
  commands: TestCommands;
  plan: CommandPlan;
  runner: SuiteRunner;
  /** Settles when the first run has ended. It holds the commands that ran only to learn hosts. */
  tested: Promise<CommandRun[]>;
}

/**
 * Unconfined, nothing can lead a path inside a file to the clone, so such a file would test the
 * working tree.
 */
async function requireNoWorkingTreePaths(
  { source, isolation }: CheckSettings,
  base: CommitFiles,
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

/**
 * Starts the first run, and calls `use` at once. A run that is still going afterwards is stopped.
 */
export async function withBaseline<T>(
  spec: BaselineSpec,
  use: (baseline: Baseline) => Promise<T>,
): Promise<T> {
  const { base, commands, trusted, firstSeconds } = spec;
  const { test, setup } = commands;
  const { subfolder, source, signal } = spec.settings;
  const toRoot = posix.relative(`/${subfolder}`, "/") || ".";
  const fromRoot = relocate(test, source.layout.root, toRoot, topNamesOf(base.tree));
  const [plan] = await Promise.all([
    followTestCommand(fromRoot, subfolder, base),
    requireNoWorkingTreePaths(spec.settings, base),
  ]);
  const words = [...plan.words, ...wordsIn(setup ?? "")];
  const unneeded = new AbortController();
  const settings = { ...spec.settings, signal: AbortSignal.any([signal, unneeded.signal]) };

  return withCheckSite(settings, base, { words, setup: setup ?? "" }, async (site) => {
    const isBaseTrusted = trusted === base.commit;
    const reading = { words: plan.words, languages: languagesIn(base.tree) };
    // cargo and go fetch the dependencies themselves, when the tests first run.
    const installedByTests =
      !setup && (reading.languages.has("rust") || reading.languages.has("go"));
    const onInstalled: SuitePlan["onInstalled"] = async (files, run) =>
      spec.onInstalled?.(site, files, run);
    const runner = new SuiteRunner(
      site,
      { ...commands, isBaseTrusted, firstSeconds, installedByTests, onInstalled },
      { setupOnlyInstalls: false, reading },
    );
    const runFirst = async (): Promise<CommandRun[]> => {
      const steps = [
        ...(setup ? [setupStep("setup-merge-base", setup)] : []),
        { name: "merge-base", command: test },
      ].map((step) => ({ ...step, seconds: firstSeconds }));
      const learning = trusted && !isBaseTrusted ? await learnHosts(site, trusted, steps) : [];
      await runner.run("before", base.commit);
      return learning;
    };

    const tested = runFirst();
    // A failure is thrown to whoever waits for the run.
    const ended = tested.catch(() => {});
    try {
      return await use({ site, commands, plan, runner, tested });
    } finally {
      unneeded.abort();
      await ended;
    }
  });
}
