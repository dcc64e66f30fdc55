// Finds the code that a run is about: the repository, the commit, and for a review the change.
import type { Change } from "../brief/change.ts";
import { openSource } from "../demo/synthetic.ts";
import type { Status } from "../evidence/status-schema.ts";
import { fetchCommit, findMergeBase, openHistory, type Remote } from "../git/history.ts";
import { ObjectStore } from "../git/object-store.ts";
import { Source } from "../git/source.ts";
import { GitHub } from "../github/client.ts";
import { connectOnDemand } from "../github/connect.ts";
import {
  COMMIT_ID,
  pullRequestOf,
  readEvent,
  type FailedRun,
  type PullRequest,
  type WorkflowEvent,
} from "../github/event.ts";
import { readOccasion, targetOfRun, type Occasion, type Target } from "../github/occasion.ts";
import { refusalOfSender } from "../github/sender.ts";
import { SYNTHETIC } from "../options/inputs.ts";
import type { RunContext } from "./context.ts";

/** Where the code comes from, before any of it is fetched or read. */
export interface Origin {
  source: Source;
  event: WorkflowEvent;
  pull: PullRequest | undefined;
  issue: number | undefined;
  failedRun: FailedRun | undefined;
  occasion: Occasion | undefined;
  connect: () => Promise<GitHub>;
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
  /** Where to fetch a commit that the store lacks. */
  remote: Remote | undefined;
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
  number: number,
  event: WorkflowEvent,
  connect: () => Promise<GitHub>,
): Promise<PullRequest> {
  if (event.pull && number === event.pullNumber) {
    return pullRequestOf(event.pull);
  }
  const pull = await (await connect()).pullRequest(number);
  // Its author may have edited the text since the comment that asked for this run.
  return event.issue?.number === number
    ? { ...pull, title: event.issue.title, body: event.issue.body }
    : pull;
}

export async function findOrigin(context: RunContext): Promise<Origin> {
  const { request, scratch, signal, team } = context;
  const event = readEvent();
  const connect = connectOnDemand(event, request, signal);
  const refusal = await refusalOfSender(event, request.github.allowUsers, connect);
  if (refusal) {
    throw refusal;
  }

  // A team's task, and a run on the synthetic repository, are about nothing in the event.
  const isApart = !!team || request.source.repo === SYNTHETIC;
  const target: Target = isApart ? {} : targetOfRun(request, event);
  const [pull, occasion, source] = await Promise.all([
    target.pull ? findPullRequest(target.pull, event, connect) : undefined,
    isApart ? undefined : readOccasion(request, event, connect),
    openSource(request.source.repo, scratch, signal),
  ]);
  return {
    source,
    event,
    connect,
    pull,
    occasion,
    issue: target.issue,
    failedRun: target.failedRun,
  };
}

function resolveHead(
  ref: string | undefined,
  { source, pull, failedRun }: Origin,
): Promise<string> | string {
  if (failedRun && !ref) {
    return failedRun.head;
  }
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
  const { source, event, pull, issue, failedRun } = origin;
  const { ref, base } = request.source;
  const head = await resolveHead(ref, origin);
  return {
    head,
    base: base ? await source.resolve(base) : pull?.base,
    record: {
      commit: head,
      merge_base: null,
      ref: ref ?? pull?.headRef ?? failedRun?.branch ?? null,
      subfolder: source.subfolder,
      pull_request: pull?.number ?? null,
      from_fork: !!pull?.fromFork || event.triggeredByFork,
      issue,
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
  const { source, event, pull, failedRun } = origin;
  const { head, base } = commits;
  const access = (pull ?? failedRun) && { token: request.github.token, server: event.server };
  const { store, remote } = await openHistory(source, scratch, access);
  if (!base && remote && !(await store.hasCommit(head))) {
    await fetchCommit(store, remote, head);
  }
  const mergeBase = base && (await findMergeBase(store, head, base, remote));
  const diff = mergeBase && (await store.diffBetween(mergeBase, head, source.subfolder));
  return {
    source,
    store,
    remote,
    commit: head,
    agentCommit: team?.earlier ? await store.apply(head, team.earlier) : head,
    instructionsCommit: base ?? head,
    change: diff
      ? { commit: head, mergeBase, diff, title: pull?.title, body: pull?.body }
      : undefined,
    record: { ...commits.record, merge_base: mergeBase ?? null },
  };
}
