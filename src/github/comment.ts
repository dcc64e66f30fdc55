import type { GitHub } from "./client.ts";
import { MARKER_START } from "./markers.ts";

/** GitHub refuses a body of more than 65,536 characters. */
const MAX_COMMENT_BYTES = 65_000;

/** What a comment is for, and which run wrote it. */
export interface Stamp {
  purpose: string;
  commit: string;
  runId: number;
  attempt: number;
}

export interface Posting {
  github: GitHub;
  /** Of the issue or the pull request. */
  number: number;
  /** The review thread to reply in, for a request that was made on a line. */
  threadId: number | undefined;
  author: string;
  reviewer: string;
  stamp: Stamp;
}

function markerOf({ purpose, commit, runId, attempt }: Stamp, field: string): string {
  return `${MARKER_START}comment ${purpose} commit=${commit} run=${runId}.${attempt}${field} -->`;
}

/** Only the very start of a body counts, so a quoted marker is not mistaken for one. */
function stampInComment(body: string | undefined): Stamp | undefined {
  const [, purpose, commit = "", runId, attempt] =
    /^<!-- proffer:comment (\w+) commit=(\w+) run=(\d+)\.(\d+) /.exec(body ?? "") ?? [];
  return purpose ? { purpose, commit, runId: Number(runId), attempt: Number(attempt) } : undefined;
}

/**
 * A review of the current head beats a review of any other commit. Among equals the later workflow
 * run wins.
 */
export function isOlder(ours: Stamp, theirs: Stamp, head: string): boolean {
  const known = ours.commit !== "none" && theirs.commit !== "none";
  if (known && (ours.commit === head) !== (theirs.commit === head)) {
    return theirs.commit === head;
  }
  return (ours.runId - theirs.runId || ours.attempt - theirs.attempt) < 0;
}

export async function findComment(
  posting: Posting,
): Promise<{ id: number; body: string; stamp: Stamp } | undefined> {
  const { github, number, threadId, author, stamp } = posting;
  const comments = await (threadId ? github.reviewComments(number) : github.comments(number));
  const ours = comments.find(
    (comment) =>
      comment.author === author && stampInComment(comment.body)?.purpose === stamp.purpose,
  );
  return ours && { id: ours.id, body: ours.body, stamp: stampInComment(ours.body)! };
}

function send(
  { github: { octokit, repo }, number, threadId }: Posting,
  id: number | undefined,
  body: string,
): Promise<{ data: { html_url: string } }> {
  const { issues, pulls } = octokit.rest;
  if (threadId) {
    return id
      ? pulls.updateReviewComment({ ...repo, comment_id: id, body })
      : pulls.createReplyForReviewComment({
          ...repo,
          pull_number: number,
          comment_id: threadId,
          body,
        });
  }
  return id
    ? issues.updateComment({ ...repo, comment_id: id, body })
    : issues.createComment({ ...repo, issue_number: number, body });
}

/**
 * Updates the comment `id`, or creates one, with more `fields` in its marker. `render` gets the
 * bytes that it may use. Returns the address.
 */
export async function writeComment(
  posting: Posting,
  id: number | undefined,
  fields: string,
  render: (limit: number) => string,
): Promise<string> {
  const marker = markerOf(posting.stamp, fields);
  const { data } = await send(
    posting,
    id,
    `${marker}\n${render(MAX_COMMENT_BYTES - marker.length)}`,
  );
  return data.html_url;
}
