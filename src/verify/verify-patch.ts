import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../base/errors.ts";
import { isInside, realPath } from "../base/files.ts";
import { acceptanceCommand } from "../demo/synthetic.ts";
import { FILES, SCHEMA_VERSION } from "../evidence/names.ts";
import { readIntactEvidence, writeRecord, type Evidence } from "../evidence/reader.ts";
import type { CommandRun, Verification } from "../evidence/record-schemas.ts";
import { isPassing, patchDigest } from "../evidence/records.ts";
import type { Status } from "../evidence/status-schema.ts";
import { EXIT_CODES } from "../evidence/verdict.ts";
import { createCheckout } from "../git/checkout.ts";
import { fetchCommit } from "../git/history.ts";
import type { ObjectStore } from "../git/object-store.ts";
import type { Source } from "../git/source.ts";
import { SYNTHETIC, type Options } from "../options/inputs.ts";
import { withScratch } from "../process/scratch.ts";
import { requirePosix } from "../process/supervisor.ts";
import { writeReport } from "../report/html.ts";
import { knownSecrets } from "../run/context.ts";
import { openHistory, openSource } from "../run/subject.ts";
import { chooseConfinement, type Confinement } from "../sandbox/isolation.ts";
import { trial, type TrialGround } from "./checks.ts";
import { patchedTrees, type PatchedTrees } from "./patched-trees.ts";
import { resultOf } from "./test-result.ts";

export interface VerifyRequest extends Pick<Options, "repo" | "test" | "setup" | "confine" | "seconds"> {
  folder: string;
  /** Keep a clone with the patch here. */
  copy?: string;
  /** In a workflow, a missing commit is fetched from the source's remote. */
  fetch?: { token: string | undefined; server: string };
  signal: AbortSignal;
  /** Shows the whole patch, before any of it runs. */
  showPatch?: (patch: string) => void;
  /** Asked when the tests cannot be confined. Without it they do not run. */
  mayRunUnconfined?: (confinement: Confinement) => Promise<boolean>;
  onRun?: (run: CommandRun) => void;
}

type Results = Pick<Verification, "result" | "confined" | "runs" | "restored" | "warnings">;

export function verifyExitCode(verification: Verification): number {
  return isPassing(verification) ? 0 : verification.result === "setup_failed" ? EXIT_CODES.launch_error : 1;
}

async function storeWithCommit(
  source: Source,
  status: Status,
  commit: string,
  scratch: string,
  request: VerifyRequest,
): Promise<ObjectStore> {
  const { store, remote } = await openHistory(source, scratch, request.signal, request.fetch);
  if (await store.hasCommit(commit)) return store;
  if (status.request?.repo === SYNTHETIC)
    throw new UserError("The run read the synthetic repository.", "Pass `--repo synthetic`, and no `--test`.");
  if (remote) return fetchCommit(store, remote, commit).then(() => store);
  const pull = status.source.pull_request ? ` (or \`git fetch origin pull/${status.source.pull_request}/head\`)` : "";
  throw new UserError(
    `${source.layout.root} lacks commit ${commit}, which the run read.`,
    `Run \`git fetch origin ${commit}\`${pull} there.`,
    "missing_commit",
  );
}

async function movedOn(source: Source, { source: { ref, commit, pull_request } }: Status): Promise<string[]> {
  const branches = ref && !commit?.startsWith(ref) ? [`origin/${ref}`, ref] : [];
  // On a pull request HEAD is a merge commit or another branch, which says nothing.
  for (const name of pull_request ? branches : [...branches.toReversed(), "HEAD"]) {
    const now = await source.find(name);
    if (now)
      return now === commit
        ? []
        : [`${name} has moved on: it is at ${now.slice(0, 12)}, and the patch was tested on ${commit?.slice(0, 12)}.`];
  }
  return [];
}

export async function requireSafeToRun(
  request: Pick<VerifyRequest, "confine" | "mayRunUnconfined">,
): Promise<Confinement> {
  const confinement = await chooseConfinement(request.confine);
  if (confinement.fix === undefined || (await request.mayRunUnconfined?.(confinement))) return confinement;
  const problem = `The patch is code that a model wrote, and it cannot be confined here: ${confinement.detail}.`;
  throw new UserError(
    problem,
    `${confinement.fix} Or read the patch and pass \`--confine off\`.`,
    "confinement_unavailable",
  );
}

async function runTests(
  ground: TrialGround,
  commit: string,
  trees: PatchedTrees,
  test: string,
  setup: string | undefined,
): Promise<Pick<Results, "result" | "runs" | "warnings">> {
  const runs: CommandRun[] = [];
  const tried = async (name: string, tree: string): Promise<CommandRun | undefined> => {
    const steps = [...(setup ? [{ name: `setup-${name}`, command: setup, gate: true }] : []), { name, command: test }];
    runs.push(...(await trial(ground, name, tree, steps)));
    return runs.find((run) => run.name === name);
  };
  const before = await tried("before", commit);
  const after = before && (await tried("after", trees.deciding));
  const whole = after && trees.deciding !== trees.whole ? await tried("own-tests", trees.whole) : after;
  return { runs, ...resultOf(before, after, whole?.passed ?? false) };
}

async function testPatch(
  { folder, status }: Evidence,
  commit: string,
  scratch: string,
  request: VerifyRequest,
): Promise<Results> {
  const test = request.test ?? (request.repo === SYNTHETIC ? acceptanceCommand() : undefined);
  if (!test)
    throw new UserError("There is no test command.", "Set `test` (`--test`) to the command that runs the tests.");
  const source = await openSource(request.repo, scratch);
  const copy = request.copy && realPath(request.copy);
  if (copy && (existsSync(copy) || isInside(copy, source.layout.root) || isInside(copy, realPath(folder)))) {
    throw new UserError(
      `--copy ${request.copy} exists, or lies in the repository or the evidence.`,
      "Name a new folder elsewhere.",
    );
  }
  const store = await storeWithCommit(source, status, commit, scratch, request);
  const patch = readFileSync(join(folder, FILES.patch));
  request.showPatch?.(patch.toString());

  const subfolder = source.subfolder || status.source.subfolder;
  const patching = {
    store,
    commit,
    patch,
    subfolder,
    globs: status.request?.paths ?? [],
    commands: [test, request.setup ?? ""],
  };
  const [trees, moved] = await Promise.all([patchedTrees(patching), movedOn(source, status)]);
  const { bubblewrap, detail } = await requireSafeToRun(request);
  for (const stale of [FILES.verification, FILES.verificationLogs])
    rmSync(join(folder, stale), { recursive: true, force: true });

  const { seconds, signal, onRun } = request;
  const ground = {
    source,
    store,
    subfolder,
    scratch,
    bubblewrap,
    folder,
    logFolder: FILES.verificationLogs,
    secrets: knownSecrets(request.repo),
    seconds,
    signal,
    onRun,
  };
  const tested = await runTests(ground, commit, trees, test, request.setup);
  if (copy)
    await createCheckout({ store, commit: trees.whole, head: commit, root: copy, subfolder: "", standalone: true });
  const unconfined = bubblewrap ? [] : [`The tests ran unconfined: ${detail}.`];
  return {
    ...tested,
    confined: !!bubblewrap,
    restored: trees.restored,
    warnings: [...moved, ...trees.warnings, ...tested.warnings, ...unconfined],
  };
}

/** Tests a run's patch in new clones, before and after, and adds the result to the evidence. */
export async function verify(request: VerifyRequest): Promise<Evidence & { verification: Verification }> {
  const evidence = readIntactEvidence(request.folder);
  const { status, folder } = evidence;
  const { commit } = status.source;
  if (status.wrapper_exit !== 0)
    throw new UserError(
      `The run ended with ${status.verdict}, so it proposed nothing.`,
      "Start a new run.",
      "run_failed",
    );
  if (status.patch.state === "refused")
    throw new UserError(
      `The run's patch was refused. ${status.patch.detail}`,
      "Send it back with `proffer decide RUN redo`.",
      "patch_refused",
    );

  let results: Results = { result: "no_patch", confined: false, runs: [], restored: [], warnings: [] };
  if (status.patch.state === "proposed" && commit) {
    requirePosix();
    results = await withScratch((scratch) => testPatch(evidence, commit, scratch, request));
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
