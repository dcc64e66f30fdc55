// Verifies the patch in an evidence folder, and adds the result to that folder.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../base/errors.ts";
import { isInside, realPath } from "../base/files.ts";
import { isSimulatorsPatch } from "../demo/answers.ts";
import { openSource } from "../demo/synthetic.ts";
import { FILES } from "../evidence/names.ts";
import { readIntactEvidence, type Evidence } from "../evidence/reader.ts";
import type { CommandRun, Verification } from "../evidence/record-schemas.ts";
import { withoutSecrets } from "../evidence/redaction.ts";
import type { Status } from "../evidence/status-schema.ts";
import { prepareClones, writeClone } from "../git/clone.ts";
import { openHistory, type RemoteAccess } from "../git/history.ts";
import { searchIn } from "../git/search.ts";
import { SYNTHETIC } from "../options/inputs.ts";
import type { Request } from "../options/request.ts";
import { saveRequest } from "../options/saved-request.ts";
import { withScratch } from "../process/scratch.ts";
import { requirePosix } from "../process/supervisor.ts";
import { chooseIsolation, type Consent, type Isolation } from "../sandbox/isolation.ts";
import { requireUsableMounts } from "../sandbox/mounts.ts";
import { secretsOfRequest } from "../secrets/known-secrets.ts";
import { applyPatch } from "./apply-patch.ts";
import { withBaseline } from "./baseline.ts";
import { describeCommands } from "./project/index.ts";
import { NO_PATCH, recordVerification, resultsOf, type Results } from "./record-verification.ts";
import { movedOn, openCommit, trustedCommit } from "./run-commit.ts";
import { commandsFor, requireCommands } from "./test-commands.ts";
import { testPatch } from "./test-patch.ts";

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

function requireFreeFolder(copy: string, taken: readonly string[]): void {
  if (!existsSync(copy) && !taken.some((folder) => isInside(realPath(copy), realPath(folder)))) {
    return;
  }
  throw new UserError(
    `--copy ${copy} exists, or lies in the repository or the evidence.`,
    "Name a new folder elsewhere.",
  );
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

/** No clone has the synthetic repository's commit, so a run on it is tested there. */
function withRepoOfRun(request: Request, status: Status): Request {
  const isSynthetic = status.request?.repo === SYNTHETIC;
  return isSynthetic ? { ...request, source: { ...request.source, repo: SYNTHETIC } } : request;
}

async function verifyPatch(
  { folder, status }: Evidence,
  commit: string,
  start: VerifyStart,
  scratch: string,
  logs: string,
): Promise<Results> {
  const { signal, onRun, copy } = start;
  const request = withRepoOfRun(start.request, status);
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
  const commands = requireCommands(
    await commandsFor(request, source, subfolder, base, patch.changed),
  );
  if (commands.from) {
    start.showCommands?.(describeCommands({ ...commands, from: commands.from }));
  }
  const isolation = await isolationFor({ ...start, request }, text);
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
  const spec = { settings, base, commands, trusted, firstSeconds: request.limits.seconds };
  const { record } = await withBaseline(spec, (baseline) => testPatch(baseline, patch));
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

  const results = resultsOf(record, patch, isolation);
  const warnings = [...moved, ...results.warnings];
  if (request.action.mode === "verify" && Object.keys(request.permissions.env).length > 0) {
    warnings.push("`env` is for the agent alone. To pass variables to the tests, set `test-env`.");
  }
  return { ...results, warnings, request: withoutSecrets(saveRequest(request), secrets) };
}

function requireUsablePatch({ wrapper_exit, verdict, patch, rounds }: Status): void {
  if (wrapper_exit !== 0) {
    throw new UserError(
      `The run ended with ${verdict}, so it proposed nothing.`,
      rounds
        ? `Its finished rounds are in ${FILES.rounds}/, and each can be verified.`
        : "Start a new run.",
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

export async function verifyRun(
  start: VerifyStart,
): Promise<Evidence & { verification: Verification }> {
  const evidence = readIntactEvidence(start.folder);
  const { status } = evidence;
  const { commit } = status.source;
  requireUsablePatch(status);

  return recordVerification(evidence, async (logs) => {
    if (status.patch.state !== "proposed" || !commit) {
      return NO_PATCH;
    }
    requirePosix();
    return withScratch((scratch) => verifyPatch(evidence, commit, start, scratch, logs));
  });
}
