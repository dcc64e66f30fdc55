// What started a run: its task, the text that goes with it, and where the reply belongs.
import { UserError } from "../base/errors.ts";
import { withLineFeeds } from "../base/text.ts";
import type { Request } from "../options/request.ts";
import type { Material } from "../policy/material.ts";
import { GitHub } from "./client.ts";
import { issueOf, type Comment, type FailedRun, type WorkflowEvent } from "./event.ts";
import { failedLogs } from "./failed-logs.ts";

const RESOLVE_ISSUE =
  "Resolve the issue below. If it calls for a change of the code, propose a patch. If it is a question, or too unclear to act on, say so and what you would need.";
const MEND_RUN =
  "A workflow failed on this commit, and its logs are below. Find the cause and propose a patch that mends it. If the cause is not in the repository, as with a service that was down, say so and propose nothing.";
const LEADING_COMMAND = /^\s*[/@][\w-]+(?:\[bot\])?[:,]?(?=\s|$)/;

export interface Occasion {
  /** Undefined where the task is the usual review. */
  task: string | undefined;
  material: Material[];
  /** The title of the issue. */
  title?: string;
}

/** What a run is about. The issue or the pull request gets its reply. */
export interface Target {
  pull?: number;
  issue?: number;
  failedRun?: FailedRun;
}

export function targetOfRun({ source }: Request, event: WorkflowEvent): Target {
  if (source.pullNumber ?? source.issueNumber) {
    return { pull: source.pullNumber, issue: source.issueNumber };
  }
  const { failedRun, pullNumber, issue } = event;
  const pull = pullNumber ?? failedRun?.pullNumber;
  return { pull, issue: pull ? undefined : issue?.number, failedRun };
}

/** A comment's text, less the word that summons the agent. */
export function taskInComment({ body }: Comment): string | undefined {
  const text = withLineFeeds(body).replace(LEADING_COMMAND, "").replaceAll("\0", "").trim();
  return text || undefined;
}

/** What was written or edited after the request is left out: whoever asked has not read it. */
function threadBefore(
  comments: readonly Comment[],
  askedAt: string,
  request?: Comment,
): Material[] {
  return comments
    .filter(
      ({ id, writtenAt }) => id !== request?.id && !(Date.parse(writtenAt) > Date.parse(askedAt)),
    )
    .map(({ author, body }) => ({
      label: "comment",
      text: `${author} wrote:\n${body.replace(/^<!-- proffer:.*\n/, "")}`,
    }));
}

async function issueMaterial(
  github: GitHub,
  number: number,
  event: WorkflowEvent,
): Promise<Material[]> {
  const { octokit, repo } = github;
  const isOfEvent = event.issue?.number === number;
  let issue = isOfEvent ? event.issue : undefined;
  if (!issue) {
    const { data } = await octokit.rest.issues.get({ ...repo, issue_number: number });
    if (data.pull_request) {
      throw new UserError(`Number ${number} is a pull request.`, "Set `pr` in place of `issue`.");
    }
    issue = issueOf(data);
  }
  const askedAt = isOfEvent ? (event.comment ?? issue).writtenAt : "";
  return [
    { label: "the issue's title", text: issue.title },
    { label: "the issue's text", text: issue.body },
    ...threadBefore(await github.comments(number), askedAt, event.comment),
  ];
}

async function pullMaterial(github: GitHub, number: number, comment: Comment): Promise<Material[]> {
  const { onLine, writtenAt } = comment;
  if (!onLine) {
    return threadBefore(await github.comments(number), writtenAt, comment);
  }
  const all = await github.reviewComments(number);
  const thread = all.filter((one) => one.onLine?.threadId === onLine.threadId);
  // The hunk ends at the line that the comment is on.
  const hunk = onLine.hunk.split("\n").slice(-30).join("\n");
  return [
    {
      label: "the line that the request is on",
      text: `${onLine.path}, line ${onLine.line}\n${hunk}`,
    },
    ...threadBefore(thread, writtenAt, comment),
  ];
}

/** Undefined for a run that no issue, comment or failure started. */
export async function readOccasion(
  request: Request,
  event: WorkflowEvent,
  connect: () => Promise<GitHub>,
): Promise<Occasion | undefined> {
  const { pull, issue, failedRun } = targetOfRun(request, event);
  const { comment } = event;
  const asked = comment && taskInComment(comment);
  if (failedRun) {
    const github = await connect();
    return {
      task: MEND_RUN,
      material: await github.read("actions: read", () => failedLogs(github, failedRun)),
    };
  }
  if (issue) {
    const github = await connect();
    const material = await github.read("issues: read", () => issueMaterial(github, issue, event));
    return { task: asked ?? RESOLVE_ISSUE, material, title: material[0]?.text };
  }
  if (pull && comment) {
    const github = await connect();
    const material = await github.read("pull-requests: read", () =>
      pullMaterial(github, pull, comment),
    );
    return { task: /^review\W*$/i.test(asked ?? "") ? undefined : asked, material };
  }
  return undefined;
}
