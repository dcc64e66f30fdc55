import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../base/errors.ts";
import { isInside, realPath } from "../base/files.ts";
import { shortCommit } from "../base/text.ts";
import { acceptanceCommand, openSource } from "../demo/synthetic.ts";
import { FILES, SCHEMA_VERSION } from "../evidence/names.ts";
import { readIntactEvidence, writeRecord, type Evidence } from "../evidence/reader.ts";
import type { CommandRun, Verification } from "../evidence/record-schemas.ts";
import { patchDigest, type Status } from "../evidence/status-schema.ts";
import { createCheckout } from "../git/checkout.ts";
import { fetchCommit, openHistory, type RemoteAccess } from "../git/history.ts";
import type { ObjectStore } from "../git/object-store.ts";
import type { Source } from "../git/source.ts";
import { SYNTHETIC } from "../options/inputs.ts";
import type { Request } from "../options/request.ts";
import { withScratch } from "../process/scratch.ts";
import { requirePosix } from "../process/supervisor.ts";
import { writeReport } from "../report/html.ts";
import { chooseIsolation, describeIsolation, type Consent } from "../sandbox/isolation.ts";
import { secretsOfRequest } from "../secrets/known-secrets.ts";
import { runChecks, setupStep, type CheckEnvironment } from "./checks.ts";
import { patchedTrees, type PatchedTrees } from "./patched-trees.ts";
import { resultOf } from "./test-result.ts";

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
  /** Asked when the tests cannot be confined. Without it they do not run. */
  mayRunUnconfined?: Consent;
  onRun?: (run: CommandRun) => void;
}

type Results = Pick<Verification, "result" | "confined" | "runs" | "restored" | "warnings">;

async function storeWithCommit(
  source: Source,
  status: Status,
  commit: string,
  scratch: string,
  start: VerifyStart,
): Promise<ObjectStore> {
  const { store, remote } = await openHistory(source, scratch, start.fetch);
  if (await store.hasCommit(commit)) {
    return store;
  }
  if (status.request?.repo === SYNTHETIC) {
    throw new UserError(
      "The run read the synthetic repository.",
      "Pass `--repo synthetic`, and no `--test`.",
    );
  }
  if (remote) {
    return fetchCommit(store, remote, commit).then(() => store);
  }
  const pull = status.source.pull_request
    ? ` (or \`git fetch origin pull/${status.source.pull_request}/head\`)`
    : "";
  throw new UserError(
    `${source.layout.root} lacks commit ${commit}, which the run read.`,
    `Run \`git fetch origin ${commit}\`${pull} there.`,
    "missing_commit",
  );
}

async function movedOn(
  source: Source,
  { source: { ref, commit, pull_request } }: Status,
): Promise<string[]> {
  const branches = ref && !commit?.startsWith(ref) ? [`origin/${ref}`, ref] : [];
  // On a pull request HEAD is a merge commit or another branch, which says nothing.
  for (const name of pull_request ? branches : [...branches.toReversed(), "HEAD"]) {
    const now = await source.find(name);
    if (now) {
      return now === commit
        ? []
        : [
            `${name} has moved on: it is at ${shortCommit(now)}, and the patch was tested on ${commit?.slice(0, 12)}.`,
          ];
    }
  }
  return [];
}

async function runTests(
  environment: CheckEnvironment,
  commit: string,
  trees: PatchedTrees,
  test: string,
  setup: string | undefined,
): Promise<Pick<Results, "result" | "runs" | "warnings">> {
  const runs: CommandRun[] = [];
  const tried = async (name: string, tree: string): Promise<CommandRun | undefined> => {
    const steps = [...(setup ? [setupStep(`setup-${name}`, setup)] : []), { name, command: test }];
    runs.push(...(await runChecks(environment, tree, steps)));
    return runs.find((run) => run.name === name);
  };
  const before = await tried("before", commit);
  const after = before && (await tried("after", trees.patchedWithOriginalTests));
  const whole =
    after && trees.patchedWithOriginalTests !== trees.patchedCommit
      ? await tried("own-tests", trees.patchedCommit)
      : after;
  return { runs, ...resultOf(before, after, whole?.passed ?? false) };
}

async function testPatch(
  { folder, status }: Evidence,
  commit: string,
  scratch: string,
  start: VerifyStart,
): Promise<Results> {
  const { request, signal, onRun } = start;
  const { repo } = request.source;
  const { setup } = request.checks;
  const test = request.checks.test ?? (repo === SYNTHETIC ? acceptanceCommand() : undefined);
  if (!test) {
    throw new UserError(
      "There is no test command.",
      "Set `test` (`--test`) to the command that runs the tests.",
    );
  }
  const source = await openSource(repo, scratch, signal);
  const copy = start.copy && realPath(start.copy);
  if (
    copy &&
    (existsSync(copy) || isInside(copy, source.layout.root) || isInside(copy, realPath(folder)))
  ) {
    throw new UserError(
      `--copy ${start.copy} exists, or lies in the repository or the evidence.`,
      "Name a new folder elsewhere.",
    );
  }
  const store = await storeWithCommit(source, status, commit, scratch, start);
  const patch = readFileSync(join(folder, FILES.patch));
  start.showPatch?.(patch.toString());

  const subfolder = source.subfolder || status.source.subfolder;
  const patching = {
    store,
    commit,
    patch,
    subfolder,
    globs: status.request?.paths ?? [],
    commands: [test, setup ?? ""],
  };
  const [trees, moved] = await Promise.all([patchedTrees(patching), movedOn(source, status)]);
  const isolation = await chooseIsolation(
    request.permissions.confine,
    { kind: "model_code" },
    start.mayRunUnconfined,
  );
  for (const stale of [FILES.verification, FILES.verificationLogs]) {
    rmSync(join(folder, stale), { recursive: true, force: true });
  }

  const environment = {
    source,
    store,
    subfolder,
    isolation,
    folder,
    logFolder: FILES.verificationLogs,
    secrets: secretsOfRequest(request),
    seconds: request.limits.seconds,
    signal,
    onRun,
  };
  const tested = await runTests(environment, commit, trees, test, setup);
  if (copy) {
    await createCheckout({
      store,
      commit: trees.patchedCommit,
      head: commit,
      root: copy,
      subfolder: "",
      standalone: true,
    });
  }
  const confined = isolation.kind === "confined";
  const unconfined = confined ? [] : [`The tests ran unconfined: ${describeIsolation(isolation)}.`];
  return {
    ...tested,
    confined,
    restored: trees.restored,
    warnings: [...moved, ...trees.warnings, ...tested.warnings, ...unconfined],
  };
}

/** Tests a run's patch in new clones, before and after, and adds the result to the evidence. */
export async function verifyRun(
  start: VerifyStart,
): Promise<Evidence & { verification: Verification }> {
  const evidence = readIntactEvidence(start.folder);
  const { status, folder } = evidence;
  const { commit } = status.source;
  if (status.wrapper_exit !== 0) {
    throw new UserError(
      `The run ended with ${status.verdict}, so it proposed nothing.`,
      "Start a new run.",
      "run_failed",
    );
  }
  if (status.patch.state === "refused") {
    throw new UserError(
      `The run's patch was refused. ${status.patch.detail}`,
      "Send it back with `proffer decide RUN redo`.",
      "patch_refused",
    );
  }

  let results: Results = {
    result: "no_patch",
    confined: false,
    runs: [],
    restored: [],
    warnings: [],
  };
  if (status.patch.state === "proposed" && commit) {
    requirePosix();
    results = await withScratch((scratch) => testPatch(evidence, commit, scratch, start));
  }
  const about = {
    schema_version: SCHEMA_VERSION,
    run_id: status.run_id,
    commit,
    patch_sha256: patchDigest(status),
  } as const;
  const verification = { ...about, ...results, verified_at: new Date().toISOString() };
  writeRecord(folder, FILES.verification, verification);
  writeReport({ ...evidence, verification });
  return { ...evidence, verification };
}
