// Finds the commit that a run read, in the clone that is to test its patch.
import { UserError } from "../base/errors.ts";
import { shortCommit } from "../base/text.ts";
import type { Status } from "../evidence/status-schema.ts";
import { CommitFiles } from "../git/commit-files.ts";
import { fetchCommit, type Remote } from "../git/history.ts";
import { ObjectStore } from "../git/object-store.ts";
import { Source } from "../git/source.ts";

export async function openCommit(
  source: Source,
  store: ObjectStore,
  remote: Remote | undefined,
  status: Status,
  commit: string,
): Promise<CommitFiles> {
  if (await store.hasCommit(commit)) {
    return CommitFiles.open(store, commit);
  }
  if (remote) {
    await fetchCommit(store, remote, commit);
    return CommitFiles.open(store, commit);
  }
  const number = status.source.pull_request;
  const pull = number ? ` (or \`git fetch origin pull/${number}/head\`)` : "";
  throw new UserError(
    `${source.layout.root} lacks commit ${commit}, which the run read.`,
    `Run \`git fetch origin ${commit}\`${pull} there.`,
    "missing_commit",
  );
}

export async function movedOn(
  source: Source,
  commit: string,
  { ref, pull_request }: Status["source"],
): Promise<string[]> {
  const branches = ref && !commit.startsWith(ref) ? [`origin/${ref}`, ref] : [];
  // On a pull request HEAD is a merge commit or another branch, which says nothing.
  for (const name of pull_request ? branches : [...branches.toReversed(), "HEAD"]) {
    const now = await source.find(name);
    if (now === commit) {
      return [];
    }
    if (now) {
      return [
        `${name} has moved on: it is at ${shortCommit(now)}, and the patch was tested on ${shortCommit(commit)}.`,
      ];
    }
  }
  return [];
}

/**
 * The commit whose code may have the network: the run's own, or for a fork's its merge base. The
 * first release did not record whose a pull request is, so such a one counts as a fork's.
 */
export async function trustedCommit(
  store: ObjectStore,
  remote: Remote | undefined,
  source: Status["source"],
): Promise<string | undefined> {
  const {
    commit,
    merge_base: mergeBase,
    from_fork: fromFork = source.pull_request !== null,
  } = source;
  if (!fromFork) {
    return commit ?? undefined;
  }
  if (!mergeBase || (await store.hasCommit(mergeBase))) {
    return mergeBase ?? undefined;
  }
  if (!remote) {
    return undefined;
  }
  await fetchCommit(store, remote, mergeBase);
  return mergeBase;
}
