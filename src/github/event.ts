import { existsSync, readFileSync } from "node:fs";
import { UserError } from "../base/errors.ts";
import { host } from "../base/host.ts";
import { countIn, objectIn, objectsIn, textIn, type JsonObject } from "../base/json.ts";

export const COMMIT_ID = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/i;

export const COMMENT_EVENTS = [
  "issue_comment",
  "pull_request_review_comment",
  "pull_request_review",
];

export interface PullRequest {
  number: number;
  title: string;
  body: string;
  head: string;
  headRef: string;
  base: string;
  fromFork: boolean;
}

/** A comment on an issue, on a pull request or on one of its lines, or the text of a review. */
export interface Comment {
  id: number;
  author: string;
  body: string;
  /** When it was last written, as an ISO time. */
  writtenAt: string;
  /** For a comment on a line: its place, and the first comment of its thread. */
  onLine?: { path: string; line: number | null; hunk: string; threadId: number };
}

export interface Issue {
  number: number;
  title: string;
  body: string;
  writtenAt: string;
}

export interface FailedRun {
  id: number;
  attempt: number;
  name: string;
  head: string;
  branch: string;
  pullNumber: number | undefined;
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
  /** Who caused the event. After an edit or a label, that is not the author. */
  sender: string;
  /** The issue or pull request that a comment or an `issues` event is on, as it stood then. */
  issue: Issue | undefined;
  comment: Comment | undefined;
  failedRun: FailedRun | undefined;
}

/** Reads a comment as an event or the REST API gives it. */
export function commentOf(data: JsonObject): Comment {
  const id = countIn(data.id) ?? 0;
  const onLine = {
    path: textIn(data.path),
    line: countIn(data.line ?? data.original_line),
    hunk: textIn(data.diff_hunk),
    threadId: countIn(data.in_reply_to_id) ?? id,
  };
  return {
    id,
    author: textIn(objectIn(data.user).login),
    body: textIn(data.body),
    writtenAt: textIn(data.updated_at ?? data.submitted_at ?? data.created_at),
    onLine: onLine.path ? onLine : undefined,
  };
}

export function issueOf(data: JsonObject): Issue {
  return {
    number: countIn(data.number) ?? 0,
    title: textIn(data.title),
    body: textIn(data.body),
    writtenAt: textIn(data.updated_at),
  };
}

function failedRunOf(run: JsonObject, repository: string): FailedRun | undefined {
  const hasFailed = ["failure", "timed_out", "startup_failure"].includes(textIn(run.conclusion));
  if (!hasFailed || !COMMIT_ID.test(textIn(run.head_sha))) {
    return undefined;
  }
  // The list also holds pull requests from this branch into a fork.
  const isHere = ({ base }: JsonObject): boolean => {
    const url = textIn(objectIn(objectIn(base).repo).url).toLowerCase();
    return url === "" || url.endsWith(`/${repository.toLowerCase()}`);
  };
  return {
    id: countIn(run.id) ?? 0,
    attempt: countIn(run.run_attempt) ?? 1,
    name: textIn(run.name),
    head: textIn(run.head_sha),
    branch: textIn(run.head_branch),
    pullNumber: countIn(objectsIn(run.pull_requests).find(isHere)?.number) ?? undefined,
  };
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
  const comment = payload.comment ?? payload.review;
  return {
    name,
    sender: textIn(objectIn(payload.sender).login) || actor,
    issue: payload.issue ? issueOf(issue) : undefined,
    comment: comment && COMMENT_EVENTS.includes(name) ? commentOf(objectIn(comment)) : undefined,
    failedRun:
      name === "workflow_run" ? failedRunOf(objectIn(payload.workflow_run), repository) : undefined,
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
