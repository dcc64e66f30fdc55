// Posts findings and suggestions as threads, in one review that only comments.
import type { Finding } from "../evidence/status-schema.ts";
import { httpStatusOf } from "./client.ts";
import type { Posting } from "./comment.ts";
import { findingsField, MARKER_START } from "./markers.ts";
import { planReview, type NewThread } from "./review-plan.ts";
import { planSuggestions } from "./suggestions.ts";
import { ownThreads } from "./threads.ts";

const MAX_FINDINGS_IN_A_THREAD = 5;
const WITHDRAWN = "A later review found nothing here, so this suggestion is withdrawn.";

export interface ReviewContent {
  findings: readonly Finding[];
  /** Empty unless it may be offered for one click. */
  patch: string;
  gist: string;
  /** Makes a model's text inert. */
  paragraph: (text: string) => string;
}

export interface Reviewed {
  /** How many of the patch's hunks are on offer, and what is left of it. */
  suggested: number;
  rest: string;
  /** With those marked that a person has resolved. */
  findings: Finding[];
}

function markerOf({ stamp, reviewer }: Posting, { posted, suggestion }: NewThread): string {
  const replaces = suggestion ? ` replaces=${suggestion.replaces}` : "";
  return `${MARKER_START}thread ${stamp.purpose} reviewer=${reviewer}${replaces}${findingsField(posted)} -->`;
}

function bodyOf(posting: Posting, thread: NewThread, { paragraph }: ReviewContent): string {
  const { findings, suggestion } = thread;
  const parts = [
    ...findings
      .slice(0, MAX_FINDINGS_IN_A_THREAD)
      .map(({ severity, message }) => paragraph(`${severity}: ${message}`)),
    ...(suggestion?.reason ? [paragraph(suggestion.reason)] : []),
    ...(suggestion ? [suggestion.block] : []),
  ];
  return `${markerOf(posting, thread)}\n${parts.join("\n\n")}`;
}

/** False if GitHub finds a line outside the diff, which refuses the whole review. */
async function createReview(
  posting: Posting,
  threads: readonly NewThread[],
  content: ReviewContent,
  rest: string,
): Promise<boolean> {
  const { github, number, stamp } = posting;
  const hasSuggestions = threads.some(({ suggestion }) => suggestion);
  const whole = rest
    ? "The suggestions are only part of its patch; the rest is in Proffer's comment."
    : "The suggestions are its whole patch.";
  const comments = threads.map((thread) => {
    const [first, last] = thread.range;
    const range = first < last ? { start_line: first, start_side: "RIGHT" } : {};
    return {
      path: thread.path,
      body: bodyOf(posting, thread, content),
      side: "RIGHT",
      line: last,
      ...range,
    };
  });
  try {
    await github.octokit.rest.pulls.createReview({
      ...github.repo,
      pull_number: number,
      commit_id: stamp.commit,
      event: "COMMENT",
      body: `${MARKER_START}review ${stamp.purpose} -->\nAn agent wrote this for commit ${stamp.commit}.${hasSuggestions ? ` ${whole} Read before you commit.` : ""}`,
      comments,
    });
    return true;
  } catch (error) {
    if (httpStatusOf(error) === 422) {
      return false;
    }
    throw error;
  }
}

export async function postReview(posting: Posting, content: ReviewContent): Promise<Reviewed> {
  const { github, number, author } = posting;
  const { octokit, repo } = github;
  // GitHub lists at most 3,000 files, and gives no diff for a very large one. Their hunks stay in
  // the comment.
  const [files, comments] = await Promise.all([
    octokit.paginate(octokit.rest.pulls.listFiles, { ...repo, pull_number: number, per_page: 100 }),
    github.reviewComments(number),
  ]);
  const pullDiffs = new Map(files.map((file) => [file.filename, file.patch ?? ""]));
  const { suggestions, rest } = planSuggestions(content.patch, pullDiffs);
  const earlier = await ownThreads(github, number, author, comments);
  const { threads, findings, offersAll } = planReview({
    ...content,
    suggestions,
    pullDiffs,
    earlier,
  });
  const isPosted =
    threads.length === 0 ||
    (await createReview(posting, threads, content, offersAll ? rest : content.patch));
  return isPosted && offersAll
    ? { suggested: suggestions.length, rest, findings }
    : { suggested: 0, rest: content.patch, findings };
}

/** After a review that found nothing, its earlier suggestions are no longer on offer. */
export async function withdrawSuggestions(posting: Posting): Promise<void> {
  const { github, number, author, stamp } = posting;
  const suggestion = /\n(`{3,})suggestion\n[^]*\1\s*$/;
  const offers = (await github.reviewComments(number)).filter(
    (comment) =>
      comment.author === author &&
      comment.body.startsWith(`${MARKER_START}thread ${stamp.purpose} `) &&
      suggestion.test(comment.body),
  );
  for (const { id, body } of offers) {
    await github.octokit.rest.pulls.updateReviewComment({
      ...github.repo,
      comment_id: id,
      body: body.replace(suggestion, `\n${WITHDRAWN}`),
    });
  }
}
