// The task in a reader's words, for the report.
import { clip } from "../base/text.ts";
import { taskInComment } from "../github/occasion.ts";
import type { RunContext } from "./context.ts";
import type { Origin } from "./subject.ts";

const MAX_LENGTH = 4000;

function titled(subject: string, title: string | undefined): string {
  return title ? `${subject}: ${title}` : subject;
}

function usualTask({ request }: RunContext, { pull, issue, failedRun, occasion }: Origin): string {
  if (failedRun) {
    return titled("Mend the failed workflow", failedRun.name);
  }
  if (issue) {
    return titled(`Resolve issue ${issue}`, occasion?.title);
  }
  if (pull) {
    return titled(`Review pull request ${pull.number}`, pull.title);
  }
  if (request.source.base) {
    return `Review the change since ${request.source.base}.`;
  }
  // A command of the user's own may need no task.
  return request.agent.command ? "" : "Review the repository against its README.";
}

/** Undefined where there is no task. */
export function describeTask(
  context: RunContext,
  origin: Origin,
  prompt: string | undefined,
): string | undefined {
  const { comment } = origin.event;
  const asked = origin.occasion?.task && comment && taskInComment(comment);
  const text = context.team?.text ?? prompt ?? (asked || usualTask(context, origin));
  return clip(context.secrets.redact(text), MAX_LENGTH) || undefined;
}
