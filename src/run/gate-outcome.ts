// Corrects the agent's own account of a try by what the gate saw. Pure.
import { withoutColours } from "../base/text.ts";
import { JOINED_PIECES } from "../collector/dialect.ts";
import { NEXT_STEPS, type FailureClass } from "../collector/failures.ts";
import type { Outcome } from "../evidence/verdict.ts";
import type { Reply } from "../sandbox/gate/model-api.ts";
import type { GateObservations, SeenReply } from "../sandbox/gate/observations.ts";

const CUT_SHORT: Record<
  Exclude<Reply["ending"], "complete">,
  { reason: FailureClass; problem: string }
> = {
  token_limit: { reason: "token_limit", problem: "A token limit cut the answer off" },
  refused: { reason: "refused", problem: "The model's service stopped the answer" },
  broken: { reason: "network", problem: "The model's last reply broke off" },
};

const PROBLEMS = {
  refused: {
    reason: "gate_refused",
    happened: "The gate refused",
    next: "It lets an agent only ask its model. Install the version of the agent that docs/agents.md names.",
  },
  redirect: {
    reason: "redirect",
    happened: "The gate follows no redirect from",
    next: "Set `base-url` to the service's final address.",
  },
  unreachable: {
    reason: "network",
    happened: "The gate could not reach",
    next: "Check the connection, the proxy variables and `base-url`. For an authority of your own, set NODE_EXTRA_CA_CERTS.",
  },
} as const;

export interface CheckedOutcome {
  outcome: Outcome;
  warnings: string[];
}

/** Agents trim a reply, join its blocks in their own way, and may drop its colours. */
function bare(text: string): string {
  return withoutColours(text).replace(/\s+/g, "");
}

/** The replies from the agent's last tool call to the one that its answer ends with. */
function repliesBehind(answer: string, seen: readonly SeenReply[]): Reply[] {
  const said = bare(answer);
  const end = seen.findLastIndex(({ reply }) => {
    const text = bare(reply.text);
    return text !== "" && !reply.callsTool && (said.endsWith(text) || text.endsWith(said));
  });
  const last = seen[end];
  if (!last) {
    return [];
  }
  const earlier = seen
    .slice(0, end)
    .filter(({ offersTools }) => offersTools === last.offersTools)
    .map(({ reply }) => reply);
  const start = earlier.findLastIndex(
    ({ ending, callsTool }) => ending === "complete" || (callsTool && ending !== "broken"),
  );
  return [...earlier.slice(start + 1), last.reply];
}

function checkAnswer(
  ready: Extract<Outcome, { answer: string }>,
  { replies }: GateObservations,
): CheckedOutcome {
  const behind = repliesBehind(ready.answer, replies);
  const latest = replies.findLast(({ offersTools }) => offersTools)?.reply;
  // A reply that the gate could not read looks broken, so only the service's own word counts there.
  const ending =
    behind.at(-1)?.ending ?? (latest && latest.ending !== "broken" ? latest.ending : "complete");
  if (ending !== "complete") {
    const { reason, problem } = CUT_SHORT[ending];
    return {
      outcome: { verdict: "invalid_output", reason, detail: `${problem}. ${NEXT_STEPS[reason]}` },
      warnings: [],
    };
  }
  if (behind.length < 2) {
    return { outcome: ready, warnings: [] };
  }

  // After a token limit the model goes on. After any other early end it starts again.
  const pieces = behind.filter((reply) => ["token_limit", "complete"].includes(reply.ending));
  const answer = pieces
    .map(({ text }) => text)
    .join("")
    .toWellFormed();
  return { outcome: { ...ready, answer }, warnings: pieces.length > 1 ? [JOINED_PIECES] : [] };
}

export function withGateObservations(
  outcome: Outcome,
  seen: GateObservations | undefined,
  budget: number | undefined,
): CheckedOutcome {
  if (!seen) {
    return { outcome, warnings: [] };
  }
  const checked =
    outcome.verdict === "review_ready" ? checkAnswer(outcome, seen) : { outcome, warnings: [] };
  const { verdict } = checked.outcome;
  if (verdict === "cancelled" || verdict === "launch_error") {
    return checked;
  }
  // An agent may pass the gate's refusal off as its answer.
  const hasAnswer =
    checked.outcome.verdict === "review_ready" &&
    repliesBehind(checked.outcome.answer, seen.replies).length > 0;
  if (seen.isBudgetSpent && !hasAnswer) {
    const detail = `The budget of ${budget} tokens was spent before the answer was complete. Raise \`max-tokens\`, or ask for less.`;
    return { outcome: { verdict: "output_limit", reason: "token_budget", detail }, warnings: [] };
  }
  if (!seen.lastProblem || verdict === "review_ready" || verdict === "output_limit") {
    return checked;
  }
  const { reason, happened, next } = PROBLEMS[seen.lastProblem.kind];
  return {
    outcome: { verdict, reason, detail: `${happened} ${seen.lastProblem.what}. ${next}` },
    warnings: [],
  };
}
