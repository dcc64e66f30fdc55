// Verifies the patch in an evidence folder, and adds the result to that folder.
import { existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../base/errors.ts";
import { isInside, realPath, shortId } from "../base/files.ts";
import { withLock } from "../base/lock.ts";
import { isSimulatorsPatch } from "../demo/answers.ts";
import { openSource, syntheticTestCommand } from "../demo/synthetic.ts";
import { FILES, RECORDS_LOCK, VERIFICATION_VERSION } from "../evidence/names.ts";
import {
  readEvidence,
  readIntactEvidence,
  writeRecord,
  type Evidence,
} from "../evidence/reader.ts";
import type { CommandRun, CurrentVerification, Verification } from "../evidence/record-schemas.ts";
import { patchDigest } from "../evidence/results.ts";
import type { Status } from "../evidence/status-schema.ts";
import { prepareClones, writeClone } from "../git/clone.ts";
import { openHistory, type RemoteAccess } from "../git/history.ts";
import { searchIn } from "../git/search.ts";
import { Source } from "../git/source.ts";
import { SYNTHETIC } from "../options/inputs.ts";
import type { Request } from "../options/request.ts";
import { withScratch } from "../process/scratch.ts";
import { requirePosix } from "../process/supervisor.ts";
import { watch } from "../process/watchdog.ts";
import { writeReport } from "../report/html.ts";
import {
  chooseIsolation,
  describeIsolation,
  type Consent,
  type Isolation,
} from "../sandbox/isolation.ts";
import { requireUsableMounts } from "../sandbox/mounts.ts";
import { secretsOfRequest } from "../secrets/known-secrets.ts";
import { applyPatch, type AppliedPatch } from "./apply-patch.ts";
import { changesDependencies } from "./install-only.ts";
import { chooseCommands, describeCommands, isAutomatic, NO_TEST_COMMAND } from "./project/index.ts";
import { movedOn, openCommit, trustedCommit } from "./run-commit.ts";
import { testPatch, type Findings, type TestCommands } from "./test-patch.ts";

export interface VerifyStart {
  /** The evidence folder of the run. */
  folder: string;
  request: Request;
  /** Keep a clone with the patch here. */
  copy?: string;
  /** In a workflow, a missing commit is fetched from the source's remote. */
  fetch?: RemoteAccess;
  signal: AbortSignal;
  /** Shows the whole patch, before any of it runs. */
  showPatch?: (patch: string) => void;
  /** Says which commands were taken from the project, before they run. */
  showCommands?: (sentence: string) => void;
  /** Makes confinement possible, where the machine is the job's own. */
  setUpConfinement?: () => Promise<void>;
  /** Asked when the tests cannot be confined. Without it they do not run. */
  mayRunUnconfined?: Consent;
  onRun?: (run: CommandRun) => void;
}

type Results = Findings & Pick<CurrentVerification, "confined">;

const NO_PATCH: Results = {
  result: "no_patch",
  cause: null,
  basis: "exit_code",
  tests: { mended: [], broken: [], still_failing: [], changed: [], flaky: [] },
  failures: [],
  runs: [],
  restored: [],
  warnings: [],
  confined: false,
};

function requireFreeFolder(copy: string, taken: readonly string[]): void {
  if (!existsSync(copy) && !taken.some((folder) => isInside(realPath(copy), realPath(folder)))) {
    return;
  }
  throw new UserError(
    `--copy ${copy} exists, or lies in the repository or the evidence.`,
    "Name a new folder elsewhere.",
  );
}

async function commandsFor(
  start: VerifyStart,
  source: Source,
  subfolder: string,
  { base, changed }: AppliedPatch,
): Promise<TestCommands> {
  const { checks } = start.request;
  if (start.request.source.repo === SYNTHETIC && isAutomatic(checks.test)) {
    return { test: syntheticTestCommand(base.tree), setup: checks.setup };
  }
  // What the user has installed cannot stand in for a setup if the patch changes the dependencies.
  const workingFolder = changesDependencies(changed)
    ? undefined
    : join(source.layout.root, subfolder);
  const commands = await chooseCommands(checks, base, subfolder, {
    workingFolder,
    changed,
    runsHere: true,
  });
  if (!commands) {
    throw new UserError(
      NO_TEST_COMMAND,
      "Set `test` (`--test`) to the command that runs the tests.",
      "no_test_command",
    );
  }
  const { from } = commands;
  if (from) {
    start.showCommands?.(describeCommands({ ...commands, from }));
  }
  return commands;
}

async function isolationFor(start: VerifyStart, patch: Buffer): Promise<Isolation> {
  const { source, permissions } = start.request;
  // The demo has to run everywhere, and changes nothing on the machine.
  if (source.repo === SYNTHETIC && isSimulatorsPatch(patch.toString())) {
    return chooseIsolation(permissions.confine, { kind: "none" });
  }
  await start.setUpConfinement?.();
  return chooseIsolation(permissions.confine, { kind: "model_code" }, start.mayRunUnconfined);
}

async function verifyPatch(
  { folder, status }: Evidence,
  commit: string,
  start: VerifyStart,
  scratch: string,
  logs: string,
): Promise<Results> {
  const { request, signal, onRun, copy } = start;
  const source = await openSource(request.source.repo, scratch, signal);
  if (copy) {
    requireFreeFolder(copy, [source.layout.root, folder]);
  }
  requireUsableMounts(request, source.layout.root);
  const { store, remote } = await openHistory(source, scratch, start.fetch);
  const base = await openCommit(source, store, remote, status, commit);
  const text = readFileSync(join(folder, FILES.patch));
  start.showPatch?.(text.toString());

  const subfolder = source.subfolder || status.source.subfolder;
  const [patch, moved] = await Promise.all([
    applyPatch(base, text, status.request?.paths ?? []),
    movedOn(source, commit, status.source),
  ]);
  const commands = await commandsFor(start, source, subfolder, patch);
  const isolation = await isolationFor(start, text);
  const trusted = await trustedCommit(store, remote, status.source);

  const secrets = secretsOfRequest(request);
  secrets.exemptCommitted(searchIn(store.folder, [commit]));
  const logsName = FILES.verificationLogs;
  const settings = {
    request,
    source,
    store,
    subfolder,
    isolation,
    folder,
    logs,
    logsName,
    secrets,
    signal,
    onRun,
  };
  const findings = await testPatch(settings, patch, commands, trusted);
  if (copy) {
    const template = await prepareClones({
      source,
      store,
      head: commit,
      folder: join(scratch, "copy"),
      copyHistory: false,
    });
    await writeClone(template, patch.patched.commit, realPath(copy), true);
  }

  const confined = isolation.kind === "confined";
  const warnings = [...moved, ...patch.warnings, ...findings.warnings];
  if (!confined) {
    warnings.push(`The tests ran unconfined: ${describeIsolation(isolation)}.`);
  }
  if (request.action.mode === "verify" && Object.keys(request.permissions.env).length > 0) {
    warnings.push("`env` is for the agent alone. To pass variables to the tests, set `test-env`.");
  }
  return { ...findings, confined, warnings };
}

function requireUsablePatch({ wrapper_exit, verdict, patch }: Status): void {
  if (wrapper_exit !== 0) {
    throw new UserError(
      `The run ended with ${verdict}, so it proposed nothing.`,
      "Start a new run.",
      "run_failed",
    );
  }
  if (patch.state === "refused") {
    throw new UserError(
      `The run's patch was refused. ${patch.detail}`,
      "Send it back with `proffer decide RUN redo`.",
      "patch_refused",
    );
  }
}

/** An earlier verification is replaced only now, together with its logs. */
function saveVerification(
  folder: string,
  verification: CurrentVerification,
  logs: string,
): Promise<Evidence> {
  return withLock(folder, RECORDS_LOCK, () => {
    const target = join(folder, FILES.verificationLogs);
    rmSync(target, { recursive: true, force: true });
    if (existsSync(logs)) {
      renameSync(logs, target);
    }
    writeRecord(folder, FILES.verification, verification);
    const evidence = readEvidence(folder);
    writeReport(evidence);
    return evidence;
  });
}

export async function verifyRun(
  start: VerifyStart,
): Promise<Evidence & { verification: Verification }> {
  const evidence = readIntactEvidence(start.folder);
  const { status, folder } = evidence;
  const { commit } = status.source;
  requireUsablePatch(status);

  const logs = join(folder, `.${FILES.verificationLogs}-${shortId()}`);
  const release = watch({ folder: logs });
  try {
    let results = NO_PATCH;
    if (status.patch.state === "proposed" && commit) {
      requirePosix();
      results = await withScratch((scratch) => verifyPatch(evidence, commit, start, scratch, logs));
    }
    const verification: CurrentVerification = {
      schema_version: VERIFICATION_VERSION,
      run_id: status.run_id,
      commit,
      patch_sha256: patchDigest(status),
      verified_at: new Date().toISOString(),
      ...results,
    };
    return { ...(await saveVerification(folder, verification, logs)), verification };
  } finally {
    rmSync(logs, { recursive: true, force: true });
    release();
  }
}
