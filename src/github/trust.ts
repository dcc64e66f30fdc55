import { UserError } from "../base/errors.ts";
import { COMMIT_ID, type PullRequest, type WorkflowEvent } from "./event.ts";

/** On these events GitHub keeps secrets from a fork, unless a private repository says otherwise. */
const WITHOUT_SECRETS = ["pull_request", "pull_request_review", "pull_request_review_comment"];
/**
 * On these events a person chose the pull request. The empty name is a run on their own machine.
 */
const BY_HAND = ["workflow_dispatch", ""];

/**
 * Refuses to bring a fork's code together with a secret, unless a maintainer named the very commit.
 * `only_confined` means that the run holds no secret, but the job's own tokens are at stake.
 */
export function checkTrust(
  event: WorkflowEvent,
  pull: PullRequest | undefined,
  run: {
    ref: string | undefined;
    /** The workflow asks for a key or a variable. */
    wantsSecrets: boolean;
    /** And it got one. */
    holdsSecrets: boolean;
  },
): "trusted" | "only_confined" {
  if (!pull?.fromFork && !event.triggeredByFork) {
    return "trusted";
  }
  const isOwnEvent = WITHOUT_SECRETS.includes(event.name) && pull?.number === event.pullNumber;
  if (isOwnEvent && !run.holdsSecrets) {
    return "trusted";
  }
  const howTo = `start the run by hand with \`pr\` and, as \`ref\`, the full id of the commit that you read${pull ? ` (the head is now ${pull.head})` : ""}.`;
  if (BY_HAND.includes(event.name)) {
    if (COMMIT_ID.test(run.ref ?? "")) {
      return "trusted";
    }
    throw new UserError(
      "This pull request comes from a fork, and its author can push again at any moment.",
      `Read it, then ${howTo}`,
      "untrusted_source",
    );
  }
  if (!run.wantsSecrets && !run.holdsSecrets) {
    return "only_confined";
  }
  throw new UserError(
    `On ${event.name}, a fork's code must not meet a key or a passed variable.`,
    `To review it, ${howTo}`,
    "untrusted_source",
  );
}

/** Why GitHub gave this run no secret, where that is the likely cause of an empty key. */
export function whyKeyIsEmpty(
  event: WorkflowEvent,
  pull: PullRequest | undefined,
): string | undefined {
  if (event.actor === "dependabot[bot]") {
    return "GitHub gives a run that Dependabot started only Dependabot secrets. Add the key there, or skip these runs with `if:`.";
  }
  if (!pull?.fromFork || !WITHOUT_SECRETS.includes(event.name)) {
    return undefined;
  }
  return "GitHub gives no secrets to a pull request from a fork. Skip these runs with `if:`, and review one by starting the workflow by hand with `pr` and `ref`.";
}
