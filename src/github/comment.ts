import type { GitHub } from "./client.ts";

/** GitHub refuses a body of more than 65,536 characters. The marker needs some of them. */
export const MAX_COMMENT_BYTES = 65_000;

/** What a comment is for, and which run wrote it. */
export interface Stamp {
  purpose: string;
  commit: string;
  runId: number;
  attempt: number;
}

export interface Posting {
  github: GitHub;
  pull: number;
  author: string;
  stamp: Stamp;
}

function markerOf({ purpose, commit, runId, attempt }: Stamp): string {
  return `<!-- proffer:comment ${purpose} commit=${commit} run=${runId}.${attempt} -->`;
}

/** Only the very start of a body counts, so a quoted marker is not mistaken for one. */
function stampInComment(body: string | undefined): Stamp | undefined {
  const [, purpose, commit = "", runId, attempt] =
    /^<!-- proffer:comment (\w+) commit=(\w+) run=(\d+)\.(\d+) -->/.exec(body ?? "") ?? [];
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

export async function findComment({
  github,
  pull,
  author,
  stamp,
}: Posting): Promise<{ id: number; stamp: Stamp } | undefined> {
  const { octokit, repo } = github;
  const comments = await octokit.paginate(octokit.rest.issues.listComments, {
    ...repo,
    issue_number: pull,
    per_page: 100,
  });
  const ours = comments.find(
    (comment) =>
      comment.user?.login === author && stampInComment(comment.body)?.purpose === stamp.purpose,
  );
  return ours && { id: ours.id, stamp: stampInComment(ours.body)! };
}

/** Updates the comment `id`, or creates one. Returns its address. */
export async function writeComment(
  { github, pull, stamp }: Posting,
  id: number | undefined,
  text: string,
): Promise<string> {
  const { octokit, repo } = github;
  const body = `${markerOf(stamp)}\n${text}`;
  const { data } = id
    ? await octokit.rest.issues.updateComment({ ...repo, comment_id: id, body })
    : await octokit.rest.issues.createComment({ ...repo, issue_number: pull, body });
  return data.html_url;
}
