import { existsSync, readFileSync } from "node:fs";
import { UserError } from "../base/errors.ts";
import { host } from "../base/host.ts";
import { countIn, objectIn, textIn, type JsonObject } from "../base/json.ts";

export const COMMIT_ID = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/i;

export interface PullRequest {
  number: number;
  title: string;
  body: string;
  head: string;
  headRef: string;
  base: string;
  fromFork: boolean;
}

/** The workflow run that this process is part of. Outside one, `name` is empty. */
export interface WorkflowEvent {
  name: string;
  repository: string;
  server: string;
  actor: string;
  /**
   * The pull request that the event itself is about, by number and, if the event carries it, in
   * full.
   */
  pullNumber: number | undefined;
  pull: JsonObject | undefined;
  /** For `workflow_run`: whether the run that triggered this one was on a fork's code. */
  triggeredByFork: boolean;
}

/** Reads a pull request as an event or the REST API gives it. */
export function pullRequestOf(data: JsonObject): PullRequest {
  const [head, base] = [objectIn(data.head), objectIn(data.base)];
  const number = countIn(data.number);
  if (!number || ![head.sha, base.sha].every((sha) => COMMIT_ID.test(textIn(sha)))) {
    throw new UserError(
      "The pull request's data lacks its number or its commits.",
      "Check the event's payload.",
    );
  }
  // A fork that was deleted has no repository.
  const fromFork =
    head.repo === null || objectIn(head.repo).full_name !== objectIn(base.repo).full_name;
  return {
    number,
    title: textIn(data.title),
    body: textIn(data.body),
    head: textIn(head.sha),
    headRef: textIn(head.ref),
    base: textIn(base.sha),
    fromFork,
  };
}

export function readEvent(): WorkflowEvent {
  const { eventName: name, eventFile: path, repository, server, actor } = host.workflow;
  const payload = objectIn(
    name && existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined,
  );
  const pull = payload.pull_request
    ? { number: payload.number, ...objectIn(payload.pull_request) }
    : undefined;
  const issue = objectIn(payload.issue);
  const triggerRepository = textIn(
    objectIn(objectIn(payload.workflow_run).head_repository).full_name,
  );
  return {
    name,
    repository,
    server,
    actor,
    pullNumber:
      countIn(pull?.number ?? (issue.pull_request ? issue.number : undefined)) ?? undefined,
    pull,
    triggeredByFork:
      name === "workflow_run" && triggerRepository.toLowerCase() !== repository.toLowerCase(),
  };
}

/** `owner/name` of a remote on the given server. */
export function repositoryOf(url: string, server: string): string | undefined {
  const [, host, path] =
    /^(?:\w+:\/\/)?(?:[^@/]+@)?([^/:]+)(?::\d+(?=\/))?[:/]([^/]+\/[^/]+?)(?:\.git)?\/?$/.exec(
      url,
    ) ?? [];
  return host?.toLowerCase() === new URL(server).hostname ? path : undefined;
}
