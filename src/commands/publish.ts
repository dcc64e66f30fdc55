import { UserError } from "../base/errors.ts";
import { sha256 } from "../base/files.ts";
import { plural } from "../base/text.ts";
import type { Evidence } from "../evidence/reader.ts";
import { patchDigest } from "../evidence/records.ts";
import { explainGitHubError, GitHub } from "../github/client.ts";
import { findComment, isOlder, MAX_COMMENT_BYTES, writeComment, type Posting, type Stamp } from "../github/comment.ts";
import { readEvent } from "../github/event.ts";
import { suggestPatch } from "../github/review.ts";
import type { Options } from "../options/inputs.ts";
import { renderMarkdown, type MarkdownFrame } from "../report/markdown.ts";
import { hintForArtifact } from "../report/next-step.ts";
import { viewOf } from "../report/view.ts";
import { repositoryFor } from "../run/subject.ts";

export interface PublishRequest {
  evidence: Evidence;
  options: Pick<Options, "pr" | "comment-key" | "github-token" | "repo">;
  artifact?: MarkdownFrame["artifact"];
  signal: AbortSignal;
}

/** The artifact can only choose among this workflow's comments, and never which run it counts as. */
function stampFor({ evidence: { status }, options }: PublishRequest): Stamp {
  const { GITHUB_WORKFLOW, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT } = process.env;
  const key =
    options["comment-key"] ??
    [GITHUB_WORKFLOW, status.request?.step, status.agent.name, status.request?.model, status.request?.repo].join("\n");
  return {
    purpose: sha256(key).slice(0, 16),
    commit: status.source.commit ?? "none",
    runId: Number(GITHUB_RUN_ID) || 0,
    attempt: Number(GITHUB_RUN_ATTEMPT) || 0,
  };
}

async function post(github: GitHub, pull: number, request: PublishRequest): Promise<string> {
  const { evidence, artifact } = request;
  const posting: Posting = { github, pull, author: await github.login(), stamp: stampFor(request) };
  // The head is read now, because a push may have landed while the agent worked.
  const [{ head }, existing] = await Promise.all([github.pullRequest(pull), findComment(posting)]);
  if (existing && isOlder(posting.stamp, existing.stamp, head))
    return "A newer run has already commented, so this one did not.";

  const view = viewOf(evidence, hintForArtifact(artifact));
  const { commit } = evidence.status.source;
  // A patch that failed its tests is shown, but not offered for one click.
  const offerable = commit === head && view.tone !== "bad" && !view.patch?.cut ? view.patch?.text : undefined;
  const offered = offerable ? await suggestPatch(posting, offerable, patchDigest(evidence.status) ?? "") : undefined;
  const notes = [
    ...(commit && commit !== head
      ? [`This is about commit ${commit.slice(0, 12)}. The pull request's head is now ${head.slice(0, 12)}.`]
      : []),
    ...(offered?.count
      ? [
          `The patch is offered as ${plural(offered.count, "suggestion")} in a review${offered.rest ? "; what does not fit there is below" : ""}.`,
        ]
      : []),
  ];
  return `Commented: ${await writeComment(posting, existing?.id, renderMarkdown(view, { limit: MAX_COMMENT_BYTES, artifact, notes, patch: offered?.rest }))}`;
}

/** Puts a run on its pull request, and says what was done. It changes neither the verdict nor the evidence. */
export async function publish(request: PublishRequest): Promise<string> {
  const { options, evidence, signal } = request;
  const event = readEvent();
  const pull = options.pr ?? event.pullNumber;
  if (!pull) throw new UserError("There is no pull request to comment on.", "Set `pr`.");
  const reviewed = evidence.status.source.pull_request;
  if (reviewed && reviewed !== pull)
    throw new UserError(`The run reviewed pull request ${reviewed}, not ${pull}.`, "Check `artifact-name` and `pr`.");

  const github = new GitHub(await repositoryFor(event, options.repo), options["github-token"], signal);
  try {
    return await github.retrying(() => post(github, pull, request));
  } catch (error) {
    throw explainGitHubError(error, "pull-requests: write");
  }
}
