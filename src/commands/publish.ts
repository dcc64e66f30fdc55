import { UserError } from "../base/errors.ts";
import { sha256, shortId } from "../base/files.ts";
import { host } from "../base/host.ts";
import { clip, plural, shortCommit } from "../base/text.ts";
import type { Evidence } from "../evidence/reader.ts";
import { isPassing, openFindings } from "../evidence/results.ts";
import type { Status } from "../evidence/status-schema.ts";
import { explainGitHubError } from "../github/client.ts";
import { findComment, isOlder, writeComment, type Posting, type Stamp } from "../github/comment.ts";
import { connectOnDemand } from "../github/connect.ts";
import { readEvent, type WorkflowEvent } from "../github/event.ts";
import { reviewerOf, reviewFields, reviewFieldsIn } from "../github/markers.ts";
import { targetOfRun, type Target } from "../github/occasion.ts";
import { postReview, withdrawSuggestions, type Reviewed } from "../github/review.ts";
import { refusalOfSender } from "../github/sender.ts";
import type { Request } from "../options/request.ts";
import { paragraphsOf } from "../report/commit-message.ts";
import { paragraphForGitHub } from "../report/github-text.ts";
import { renderMarkdown, type MarkdownFrame } from "../report/markdown.ts";
import { hintForArtifact } from "../report/command-hint.ts";
import { filesOfPatch } from "../report/patch-files.ts";
import { stateOf } from "../report/state.ts";
import { viewOf, type RunView } from "../report/view.ts";

const MAX_GIST = 600;
const MAX_OFFERED_PATCH = 512 * 1024;

export interface PublishStart {
  evidence: Evidence;
  request: Request;
  artifact?: MarkdownFrame["artifact"];
  signal: AbortSignal;
}

/**
 * A review is updated on each push. A request, by an issue or a comment, gets a reply of its own.
 */
function requestIn(event: WorkflowEvent, { issue, failedRun }: Target): string[] {
  if (event.comment) {
    return [`comment ${event.comment.id}`];
  }
  if (failedRun) {
    return [`failure of ${failedRun.name}`];
  }
  return issue ? [`run ${host.workflow.runId ?? shortId()}`] : [];
}

/**
 * The workflow and the run id come from the runner, so a forged artifact cannot pose as another
 * run.
 */
function stampFor(
  { evidence: { status }, request }: PublishStart,
  asked: readonly string[],
): Stamp {
  const { workflow } = host;
  const { step, model, repo } = status.request ?? {};
  const key =
    request.github.commentKey ?? [workflow.name, step, status.agent.name, model, repo].join("\n");
  return {
    purpose: sha256([key, ...asked].join("\n")).slice(0, 16),
    commit: status.source.commit ?? "none",
    runId: Number(workflow.runId) || 0,
    attempt: Number(workflow.attempt) || 0,
  };
}

async function review(
  posting: Posting,
  { verification }: Evidence,
  { status, files, answer }: RunView,
): Promise<Reviewed | undefined> {
  if (status.wrapper_exit !== 0) {
    return undefined;
  }
  if (status.findings.length === 0 && status.patch.state === "none") {
    await withdrawSuggestions(posting);
    return undefined;
  }
  // A patch that failed its tests is shown, but not offered for one click.
  const patch = files.map(({ text }) => text).join("");
  const isOfferable =
    (!verification || isPassing(verification)) && patch.length <= MAX_OFFERED_PATCH;
  return postReview(posting, {
    findings: status.findings,
    patch: isOfferable ? patch : "",
    gist: clip(paragraphsOf(answer?.text ?? "").join(" "), MAX_GIST),
    paragraph: paragraphForGitHub,
  });
}

async function post(
  posting: Posting,
  { isPull, isRequest }: { isPull: boolean; isRequest: boolean },
  start: PublishStart,
): Promise<string> {
  const { evidence, artifact } = start;
  const { github, number, stamp } = posting;
  // The head is read now, because a push may have landed while the agent worked.
  const [pull, existing] = await Promise.all([
    isPull ? github.pullRequest(number) : undefined,
    findComment(posting),
  ]);
  if (existing && isOlder(stamp, existing.stamp, pull?.head ?? "")) {
    return "A newer run has already commented, so this one did not.";
  }

  const view = viewOf(evidence, hintForArtifact(artifact));
  const { commit } = evidence.status.source;
  const reviewed = pull?.head === commit ? await review(posting, evidence, view) : undefined;
  const notes: string[] = [];
  if (pull && commit && commit !== pull.head) {
    notes.push(
      `This is about commit ${shortCommit(commit)}. The pull request's head is now ${shortCommit(pull.head)}.`,
    );
  }
  if (reviewed?.suggested) {
    const rest = reviewed.rest ? "; what does not fit there is below" : "";
    notes.push(
      `The patch is offered as ${plural(reviewed.suggested, "suggestion")} in a review${rest}.`,
    );
  }
  const found = reviewed?.findings ?? view.status.findings;
  const findings = openFindings({ findings: found });
  if (findings.length < found.length) {
    notes.push(
      `Left out, because a person resolved them before: ${plural(found.length - findings.length, "finding")}.`,
    );
  }
  const isRemembered = !isRequest && evidence.status.wrapper_exit === 0 && commit;
  const fields = isRemembered
    ? reviewFields(posting.reviewer, commit, findings)
    : reviewFieldsIn(existing?.body ?? "");
  const status = { ...view.status, findings: found };
  const files = reviewed?.suggested ? filesOfPatch(reviewed.rest) : view.files;
  const shown = { ...view, status, files, state: stateOf({ ...evidence, status }) };
  const render = (limit: number): string => renderMarkdown(shown, { limit, artifact, notes });
  return `Commented: ${await writeComment(posting, existing?.id, fields, render)}`;
}

function requireSameTarget({ source }: Status, { pull, issue }: Target): void {
  const about = source.pull_request ?? source.issue;
  if (!about || about === (pull ?? issue)) {
    return;
  }
  const what = source.pull_request ? "reviewed pull request" : "was about issue";
  throw new UserError(
    `The run ${what} ${about}, not ${pull ?? issue}.`,
    "Check `artifact-name`, `pr` and `issue`.",
  );
}

/**
 * Puts a run on its pull request or its issue, and says what was done. It changes neither the
 * verdict nor the evidence.
 */
export async function publish(start: PublishStart): Promise<string> {
  const { request, evidence, signal } = start;
  const event = readEvent();
  const target = targetOfRun(request, event);
  const number = target.pull ?? target.issue;
  if (!number && target.failedRun) {
    return "The failed run has no pull request, so there is nowhere to reply.";
  }
  if (!number) {
    throw new UserError("There is no pull request or issue to comment on.", "Set `pr` or `issue`.");
  }
  requireSameTarget(evidence.status, target);

  const connect = connectOnDemand(event, request, signal);
  // A run that got as far as its commit has passed this check, perhaps with another step's
  // `allow-users`.
  const refusal = evidence.status.source.commit
    ? undefined
    : await refusalOfSender(event, request.github.allowUsers, connect);
  if (refusal) {
    return "The event was not a request that Proffer takes, so it gets no reply.";
  }
  const github = await connect();
  const asked = requestIn(event, target);
  const stamp = stampFor(start, asked);
  const reviewer = reviewerOf(evidence.status.agent.name, evidence.status.request);
  const kind = { isPull: !!target.pull, isRequest: asked.length > 0 };
  const threadId = event.pullNumber === number ? event.comment?.onLine?.threadId : undefined;
  try {
    return await github.retrying(async () =>
      post(
        { github, number, threadId, stamp, reviewer, author: await github.login() },
        kind,
        start,
      ),
    );
  } catch (error) {
    throw explainGitHubError(error, target.pull ? "pull-requests: write" : "issues: write");
  }
}
