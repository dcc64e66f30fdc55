import { UserError } from "../base/errors.ts";
import { sha256 } from "../base/files.ts";
import { host } from "../base/host.ts";
import { plural, shortCommit } from "../base/text.ts";
import type { Evidence } from "../evidence/reader.ts";
import { patchDigest } from "../evidence/results.ts";
import { explainGitHubError, GitHub } from "../github/client.ts";
import {
  findComment,
  isOlder,
  MAX_COMMENT_BYTES,
  writeComment,
  type Posting,
  type Stamp,
} from "../github/comment.ts";
import { connectToGitHub } from "../github/connect.ts";
import { readEvent } from "../github/event.ts";
import { suggestPatch } from "../github/review.ts";
import type { Request } from "../options/request.ts";
import { renderMarkdown, type MarkdownFrame } from "../report/markdown.ts";
import { hintForArtifact } from "../report/next-step.ts";
import { viewOf } from "../report/view.ts";

export interface PublishStart {
  evidence: Evidence;
  request: Request;
  artifact?: MarkdownFrame["artifact"];
  signal: AbortSignal;
}

/**
 * The workflow and the run id come from the runner, so a forged artifact cannot pose as another
 * run.
 */
function stampFor({ evidence: { status }, request }: PublishStart): Stamp {
  const { workflow } = host;
  const key =
    request.github.commentKey ??
    [
      workflow.name,
      status.request?.step,
      status.agent.name,
      status.request?.model,
      status.request?.repo,
    ].join("\n");
  return {
    purpose: sha256(key).slice(0, 16),
    commit: status.source.commit ?? "none",
    runId: Number(workflow.runId) || 0,
    attempt: Number(workflow.attempt) || 0,
  };
}

async function post(github: GitHub, pull: number, start: PublishStart): Promise<string> {
  const { evidence, artifact } = start;
  const posting: Posting = { github, pull, author: await github.login(), stamp: stampFor(start) };
  // The head is read now, because a push may have landed while the agent worked.
  const [{ head }, existing] = await Promise.all([github.pullRequest(pull), findComment(posting)]);
  if (existing && isOlder(posting.stamp, existing.stamp, head)) {
    return "A newer run has already commented, so this one did not.";
  }

  const view = viewOf(evidence, hintForArtifact(artifact));
  const { commit } = evidence.status.source;
  // A patch that failed its tests is shown, but not offered for one click.
  const offerable =
    commit === head && view.tone !== "bad" && !view.patch?.cut ? view.patch?.text : undefined;
  const offered = offerable
    ? await suggestPatch(posting, offerable, patchDigest(evidence.status) ?? "")
    : undefined;
  const notes: string[] = [];
  if (commit && commit !== head) {
    notes.push(
      `This is about commit ${shortCommit(commit)}. The pull request's head is now ${shortCommit(head)}.`,
    );
  }
  if (offered?.count) {
    const rest = offered.rest ? "; what does not fit there is below" : "";
    notes.push(
      `The patch is offered as ${plural(offered.count, "suggestion")} in a review${rest}.`,
    );
  }
  const text = renderMarkdown(view, {
    limit: MAX_COMMENT_BYTES,
    artifact,
    notes,
    patch: offered?.rest,
  });
  return `Commented: ${await writeComment(posting, existing?.id, text)}`;
}

/**
 * Puts a run on its pull request, and says what was done. It changes neither the verdict nor the
 * evidence.
 */
export async function publish(start: PublishStart): Promise<string> {
  const { request, evidence, signal } = start;
  const event = readEvent();
  const pull = request.source.pullNumber ?? event.pullNumber;
  if (!pull) {
    throw new UserError("There is no pull request to comment on.", "Set `pr`.");
  }
  const reviewed = evidence.status.source.pull_request;
  if (reviewed && reviewed !== pull) {
    throw new UserError(
      `The run reviewed pull request ${reviewed}, not ${pull}.`,
      "Check `artifact-name` and `pr`.",
    );
  }

  const github = await connectToGitHub(event, request, signal);
  try {
    return await github.retrying(() => post(github, pull, start));
  } catch (error) {
    throw explainGitHubError(error, "pull-requests: write");
  }
}
