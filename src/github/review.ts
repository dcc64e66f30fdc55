import { plural } from "../base/text.ts";
import { httpStatusOf } from "./client.ts";
import type { Posting } from "./comment.ts";
import { planSuggestions } from "./suggestions.ts";

/**
 * Posts what fits of a patch as suggestions, in one review that only comments. Returns their count
 * and the rest.
 */
export async function suggestPatch(
  { github, pull, author, stamp }: Posting,
  patch: string,
  digest: string,
): Promise<{ count: number; rest: string }> {
  const { octokit } = github;
  const target = { ...github.repo, pull_number: pull };
  // GitHub lists at most 3,000 files, and gives no diff for a very large one. Their hunks stay in
  // the comment.
  const files = await octokit.paginate(octokit.rest.pulls.listFiles, { ...target, per_page: 100 });
  const { suggestions, rest } = planSuggestions(
    patch,
    new Map(files.map((file) => [file.filename, file.patch ?? ""])),
  );
  if (suggestions.length === 0) {
    return { count: 0, rest };
  }

  const marker = `<!-- proffer:review ${stamp.purpose} commit=${stamp.commit} patch=${digest.slice(0, 16)} -->`;
  const reviews = await octokit.paginate(octokit.rest.pulls.listReviews, {
    ...target,
    per_page: 100,
  });
  if (!reviews.some((review) => review.user?.login === author && review.body.startsWith(marker))) {
    const whole = rest
      ? "That is only part of its patch; the rest is in Proffer's comment."
      : "That is its whole patch.";
    const body = `${marker}\nAn agent wrote ${plural(suggestions.length, "suggestion")} for commit ${stamp.commit}. ${whole} Read before you commit.`;
    try {
      await octokit.rest.pulls.createReview({
        ...target,
        commit_id: stamp.commit,
        event: "COMMENT",
        body,
        comments: suggestions,
      });
    } catch (error) {
      if (httpStatusOf(error) === 422) {
        return { count: 0, rest: patch };
      }
      throw error;
    }
  }
  return { count: suggestions.length, rest };
}
