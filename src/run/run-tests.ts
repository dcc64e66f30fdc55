// The tests of a run. The unpatched side is installed and tested while the agent works.
import { cpSync } from "node:fs";
import { basename, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { explain } from "../base/errors.ts";
import { FILES } from "../evidence/names.ts";
import { CommitFiles } from "../git/commit-files.ts";
import { describeRun } from "../report/test-results.ts";
import { applyPatch } from "../verify/apply-patch.ts";
import { withBaseline, type Baseline, type BaselineSpec } from "../verify/baseline.ts";
import type { CheckSettings } from "../verify/checks.ts";
import { describeCommands } from "../verify/project/index.ts";
import { NO_PATCH, resultsOf, type Results } from "../verify/record-verification.ts";
import { trustedCommit } from "../verify/run-commit.ts";
import { commandsFor, requireCommands } from "../verify/test-commands.ts";
import { testPatch, type TestedPatch } from "../verify/test-patch.ts";
import type { PreparedRun, RunContext } from "./context.ts";
import { keepInstalledClone, type InstalledClone } from "./shell/installed-clone.ts";
import type { Subject } from "./subject.ts";

/** `seconds` is the agent's. A short one must not stop an install. */
const MIN_SECONDS_FOR_A_COMMAND = 900;

export interface RunCommands {
  base: CommitFiles;
  setup: string | undefined;
  /** Undefined where only the agent's shell needs the setup. */
  test: string | undefined;
}

export interface TestedRound {
  results: Results;
  isDeliberate: boolean;
}

/** What the run will install and test. */
export async function chooseRunCommands(
  { request, team, progress }: RunContext,
  { source, store, agentCommit }: Subject,
): Promise<RunCommands | undefined> {
  const { checks, permissions } = request;
  const base = await CommitFiles.open(store, agentCommit);
  const found = checks.test
    ? await commandsFor(request, source, source.subfolder, base, [])
    : undefined;
  // A team's project need not have tests, and its report then says so.
  if (!checks.test || (team && !found)) {
    return permissions.access === "shell"
      ? { base, setup: checks.setup, test: undefined }
      : undefined;
  }
  const { setup, test, from } = requireCommands(found);
  if (from) {
    progress.note(describeCommands({ setup, test, from }));
  }
  return { base, setup, test };
}

export class RunTests {
  /** The clone that an agent with a shell starts from. */
  readonly installed: Promise<InstalledClone> | undefined;

  private constructor(
    private readonly run: PreparedRun,
    private readonly spec: BaselineSpec,
    private readonly baseline: Baseline,
    installed: Promise<InstalledClone>,
  ) {
    if (run.request.permissions.access === "shell") {
      // If the first run fails before it has a clone, that failure is the answer.
      this.installed = Promise.race([installed, baseline.tested.then(() => installed)]);
    }
  }

  static async during<T>(
    run: PreparedRun,
    { base, setup, test = "true" }: RunCommands,
    evidenceFolder: string,
    use: (tests: RunTests) => Promise<T>,
  ): Promise<T> {
    const { request, subject, isolation, secrets, signal, progress, scratch } = run;
    const { source, store } = subject;
    const settings: CheckSettings = {
      request,
      source,
      store,
      isolation,
      secrets,
      signal,
      subfolder: source.subfolder,
      folder: evidenceFolder,
      logs: join(scratch, "logs"),
      logsName: FILES.verificationLogs,
      onRun: (one) => {
        if (one.command !== "true") {
          progress.note(describeRun(one));
        }
      },
    };
    const spec: BaselineSpec = {
      settings,
      base,
      commands: { setup, test },
      trusted: await trustedCommit(store, undefined, subject.record),
      firstSeconds: Math.max(request.limits.seconds, MIN_SECONDS_FOR_A_COMMAND),
    };

    let provide!: (clone: InstalledClone) => void;
    const installed = new Promise<InstalledClone>((resolve) => {
      provide = resolve;
    });
    const onInstalled: BaselineSpec["onInstalled"] = async (site, files, setupRun) => {
      if (request.permissions.access === "shell") {
        provide(await keepInstalledClone(site, files, setupRun, join(scratch, "installed")));
      }
    };
    return withBaseline({ ...spec, onInstalled }, (baseline) =>
      use(new RunTests(run, spec, baseline, installed)),
    );
  }

  /**
   * Tests a patch, and copies the logs of its runs to `logs`. Short of a cancel, it does not throw.
   */
  async test(patch: Buffer, logs: string, asksWhy: boolean): Promise<TestedRound> {
    try {
      return await this.testOrThrow(patch, logs, asksWhy);
    } catch (error) {
      this.run.signal.throwIfAborted();
      const cause = this.run.secrets.redact(`The tests could not be run. ${explain(error).detail}`);
      return { results: { ...NO_PATCH, result: "inconclusive", cause }, isDeliberate: false };
    }
  }

  private async testOrThrow(text: Buffer, logs: string, asksWhy: boolean): Promise<TestedRound> {
    const { request, subject, isolation } = this.run;
    const { source } = subject;
    const { settings, base } = this.spec;
    const patch = await applyPatch(base, text, request.permissions.paths);
    const { setup, test } = requireCommands(
      await commandsFor(request, source, source.subfolder, base, patch.changed),
    );
    const testOn = (baseline: Baseline): Promise<TestedPatch> =>
      testPatch(baseline, patch, { asksWhy });

    // With `auto`, a patch's files can call for other commands, and those need a baseline of their
    // own.
    const fits = isDeepStrictEqual({ setup, test }, this.spec.commands);
    const own = { ...this.spec, commands: { setup, test }, settings: { ...settings, logs } };
    const { record, isDeliberate } = await (fits
      ? testOn(this.baseline)
      : withBaseline(own, testOn));
    for (const name of fits ? record.runs.map(({ log }) => basename(log)) : []) {
      cpSync(join(settings.logs, name), join(logs, name));
    }
    return { results: resultsOf(record, patch, isolation), isDeliberate };
  }
}
