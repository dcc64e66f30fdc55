// Finds the code that a run is about: the repository, the commit, and for a review the change.
import type { Change } from "../brief/change.ts";
import { openSource } from "../demo/synthetic.ts";
import type { Status } from "../evidence/status-schema.ts";
import { findMergeBase, openHistory } from "../git/history.ts";
import { ObjectStore } from "../git/object-store.ts";
import { Source } from "../git/source.ts";
import { connectToGitHub } from "../github/connect.ts";
import {
  COMMIT_ID,
  pullRequestOf,
  readEvent,
  type PullRequest,
  type WorkflowEvent,
} from "../github/event.ts";
import { SYNTHETIC } from "../options/inputs.ts";
import type { RunContext } from "./context.ts";

/** Where the code comes from, before any of it is fetched or read. */
export interface Origin {
  source: Source;
  event: WorkflowEvent;
  pull: PullRequest | undefined;
}

export interface Commits {
  head: string;
  /** What a review compares `head` with. */
  base: string | undefined;
  record: Status["source"];
}

export interface Subject {
  source: Source;
  store: ObjectStore;
  commit: string;
  /** What the agent sees: `commit`, with a team's earlier patches on top. */
  agentCommit: string;
  /**
   * Where instructions and the rule file come from. For a change that is its base, which its author
   * cannot edit.
   */
  instructionsCommit: string;
  change: Change | undefined;
  record: Status["source"];
}

async function findPullRequest(
  { request, signal }: RunContext,
  event: WorkflowEvent,
): Promise<PullRequest | undefined> {
  const { repo, pullNumber = event.pullNumber } = request.source;
  if (!pullNumber || repo === SYNTHETIC) {
    return undefined;
  }
  if (event.pull && pullNumber === event.pullNumber) {
    return pullRequestOf(event.pull);
  }
  const github = await connectToGitHub(event, request, signal);
  return github.pullRequest(pullNumber);
}

export async function findOrigin(context: RunContext): Promise<Origin> {
  const { request, scratch, signal } = context;
  const event = readEvent();
  const pull = await findPullRequest(context, event);
  const source = await openSource(request.source.repo, scratch, signal);
  return { source, event, pull };
}

function resolveHead(ref: string | undefined, { source, pull }: Origin): Promise<string> | string {
  if (!pull) {
    return source.resolve(ref ?? "HEAD");
  }
  if (!ref) {
    return pull.head;
  }
  // A full id may name a commit of the pull request that has yet to be fetched.
  return COMMIT_ID.test(ref) ? ref.toLowerCase() : source.resolve(ref);
}

/** Resolves each name once, so that a branch that moves during the run changes nothing. */
export async function resolveCommits({ request }: RunContext, origin: Origin): Promise<Commits> {
  const { source, event, pull } = origin;
  const { ref, base } = request.source;
  const head = await resolveHead(ref, origin);
  return {
    head,
    base: base ? await source.resolve(base) : pull?.base,
    record: {
      commit: head,
      merge_base: null,
      ref: ref ?? pull?.headRef ?? null,
      subfolder: source.subfolder,
      pull_request: pull?.number ?? null,
      from_fork: !!pull?.fromFork || event.triggeredByFork,
    },
  };
}

/** For a review, this fetches as much history as the merge base takes, and makes the diff. */
export async function resolveSubject(
  context: RunContext,
  origin: Origin,
  commits: Commits,
): Promise<Subject> {
  const { request, scratch, team } = context;
  const { source, event, pull } = origin;
  const { head, base } = commits;
  const access = pull && { token: request.github.token, server: event.server };
  const { store, remote } = await openHistory(source, scratch, access);
  const mergeBase = base && (await findMergeBase(store, head, base, remote));
  const diff = mergeBase && (await store.diffBetween(mergeBase, head, source.subfolder));
  return {
    source,
    store,
    commit: head,
    agentCommit: await store.applyAll(head, team?.patches ?? []),
    instructionsCommit: base ?? head,
    change: diff
      ? { commit: head, mergeBase, diff, title: pull?.title, body: pull?.body }
      : undefined,
    record: { ...commits.record, merge_base: mergeBase ?? null },
  };
}
