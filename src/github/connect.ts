import { Source } from "../git/source.ts";
import type { Request } from "../options/request.ts";
import { GitHub } from "./client.ts";
import { repositoryOf, type WorkflowEvent } from "./event.ts";

/** The workflow's repository, or on a person's machine that of the remote. */
async function repositoryFor(
  event: WorkflowEvent,
  folder: string,
  signal: AbortSignal,
): Promise<string> {
  if (event.repository) {
    return event.repository;
  }
  const remote = await new Source(folder, signal).setting("remote.origin.url");
  return repositoryOf(remote ?? "", event.server) ?? "";
}

/** Octokit is heavy, so only work that talks to GitHub loads it. */
async function connectToGitHub(
  event: WorkflowEvent,
  request: Request,
  signal: AbortSignal,
): Promise<GitHub> {
  const repository = await repositoryFor(event, request.source.repo, signal);
  const { getOctokit } = await import("@actions/github");
  return new GitHub(repository, request.github.token, getOctokit, signal);
}

/** Connects when it is first called, and only once. */
export function connectOnDemand(
  event: WorkflowEvent,
  request: Request,
  signal: AbortSignal,
): () => Promise<GitHub> {
  let connection: Promise<GitHub> | undefined;
  return () => (connection ??= connectToGitHub(event, request, signal));
}
