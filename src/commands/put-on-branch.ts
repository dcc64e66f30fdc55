import { readFileSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../base/errors.ts";
import { FILES } from "../evidence/names.ts";
import type { Evidence } from "../evidence/reader.ts";
import { CommitFiles } from "../git/commit-files.ts";
import type { RemoteAccess } from "../git/history.ts";
import { NewBranch } from "../git/new-branch.ts";
import { Source } from "../git/source.ts";
import { SYNTHETIC } from "../options/inputs.ts";
import { withScratch } from "../process/scratch.ts";
import { commitMessage } from "../report/commit-message.ts";
import { applyPatch } from "../verify/apply-patch.ts";

export interface BranchRequest {
  name: string;
  repo: string;
  /** How to fetch the run's commit, if the clone lacks it. */
  access: RemoteAccess | undefined;
  signal: AbortSignal;
}

/**
 * Makes a run's patch one commit on a new branch. The working tree, the index and HEAD stay as they
 * are.
 */
export async function putOnBranch(
  evidence: Evidence,
  { name, repo, access, signal }: BranchRequest,
): Promise<void> {
  const { folder, status } = evidence;
  const { commit } = status.source;
  if (status.patch.state !== "proposed" || !commit) {
    throw new UserError("The run has no patch to put on a branch.", "Leave --branch out.");
  }
  if (status.request?.repo === SYNTHETIC) {
    throw new UserError(
      "The run was on the demo's repository, so its patch is for no clone of yours.",
      "Leave --branch out.",
    );
  }
  const source = new Source(repo, signal);
  const branch = new NewBranch(source, name, signal);
  await branch.requireFree();
  await branch.fetchIfMissing(commit, access);
  await withScratch(async (scratch) => {
    const store = source.openStore(scratch);
    const text = readFileSync(join(folder, FILES.patch));
    const { patched } = await applyPatch(
      await CommitFiles.open(store, commit),
      text,
      status.request?.paths ?? [],
    );
    await branch.create(store, commit, [
      { patched: patched.commit, message: commitMessage(evidence) },
    ]);
  });
}
