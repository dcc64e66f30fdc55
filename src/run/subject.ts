import { join } from "node:path";
import { UserError } from "../base/errors.ts";
import type { Change } from "../brief/change.ts";
import { createSyntheticRepository } from "../demo/synthetic.ts";
import { findMergeBase, type Remote } from "../git/history.ts";
import type { ObjectStore } from "../git/object-store.ts";
import { Source } from "../git/source.ts";
import {
  COMMIT_ID,
  pullRequestOf,
  readEvent,
  repositoryOf,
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

/** The code that the agent is to work on. */
export interface Subject {
  source: Source;
  store: ObjectStore;
  commit: string;
  /** What the agent sees: `commit`, with a team's earlier patches on top. */
  shown: string;
  /** Where instructions and the rule file come from: for a change, its base. */
  trusted: string;
  change: Change | undefined;
}

export async function openSource(repo: string, scratch: string): Promise<Source> {
  if (repo !== SYNTHETIC) return new Source(repo);
  await createSyntheticRepository(join(scratch, SYNTHETIC));
  return new Source(join(scratch, SYNTHETIC));
}

/** A store on the source's objects, and where to fetch what it lacks, if fetching is wanted. */
export async function openHistory(
  source: Source,
  scratch: string,
  signal: AbortSignal,
  access: Omit<Remote, "url"> | undefined,
): Promise<{ store: ObjectStore; remote: Remote | undefined }> {
  const url = access && (await source.setting("remote.origin.url"));
  // A partial clone would claim commits whose files it lacks, and the server would not send them.
  return {
    store: source.openStore(scratch, signal, !(url && source.isPartial)),
    remote: url ? { ...access, url } : undefined,
  };
}

/** The repository on GitHub: the workflow's, or on a person's machine that of the remote. */
export async function repositoryFor(event: WorkflowEvent, folder: string): Promise<string> {
  return (
    event.repository ||
    (repositoryOf((await new Source(folder).setting("remote.origin.url")) ?? "", event.server) ?? "")
  );
}

async function findPullRequest(
  { options, signal }: RunContext,
  event: WorkflowEvent,
): Promise<PullRequest | undefined> {
  const number = options.pr ?? event.pullNumber;
  if (!number || options.repo === SYNTHETIC) return undefined;
  if (event.pull && number === event.pullNumber) return pullRequestOf(event.pull);
  const { GitHub } = await import("../github/client.ts");
  return new GitHub(await repositoryFor(event, options.repo), options["github-token"], signal).pullRequest(number);
}

export async function findOrigin(context: RunContext): Promise<Origin> {
  const event = readEvent();
  const pull = await findPullRequest(context, event);
  return { source: await openSource(context.options.repo, context.scratch), event, pull };
}

async function endsOfChange(
  { options }: RunContext,
  { source, pull }: Origin,
): Promise<{ head: string; base: string | undefined }> {
  // A full id may name a commit of the pull request that has yet to be fetched.
  const named = pull && COMMIT_ID.test(options.ref ?? "") ? options.ref?.toLowerCase() : undefined;
  const head = named ?? (options.ref || !pull ? await source.resolve(options.ref ?? "HEAD") : pull.head);
  return { head, base: options.base ? await source.resolve(options.base) : pull?.base };
}

/** Resolves the commit once, and for a change finds its merge base and makes its diff. */
export async function resolveSubject(context: RunContext, origin: Origin, hasTask: boolean): Promise<Subject> {
  const { options, scratch, signal, evidence, request } = context;
  const { source, event, pull } = origin;
  const { head, base } = await endsOfChange(context, origin);
  evidence.status.source = {
    commit: head,
    merge_base: null,
    ref: options.ref ?? pull?.headRef ?? null,
    subfolder: source.subfolder,
    pull_request: pull?.number ?? null,
  };
  const { store, remote } = await openHistory(
    source,
    scratch,
    signal,
    pull && { token: options["github-token"], server: event.server },
  );
  const mergeBase = base && (await findMergeBase(store, head, base, remote));
  evidence.status.source.merge_base = mergeBase ?? null;

  const diff = mergeBase ? await store.diffBetween(mergeBase, head, source.subfolder) : "";
  if (mergeBase && diff === "") {
    const problem = `Commit ${head.slice(0, 12)} changes nothing${source.subfolder && ` in ${source.subfolder}/`} since its merge base ${mergeBase.slice(0, 12)}.`;
    if (!hasTask)
      throw new UserError(
        problem,
        "Check `ref` and `base`. For a subfolder, a workflow needs a `paths:` filter.",
        "no_change",
      );
    evidence.warn(problem);
  }
  const change =
    mergeBase && diff ? { commit: head, mergeBase, diff, title: pull?.title, body: pull?.body } : undefined;
  const shown = await store.applyAll(head, request.team?.patches ?? []);
  return { source, store, commit: head, shown, trusted: base ?? head, change };
}
