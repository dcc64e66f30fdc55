import { expect, test } from "@jest/globals";
import { withGateObservations } from "../../src/run/gate-outcome.ts";

/** Each reply is `ending:text`. A `tool` reply calls a tool, and a `side` one is a side request. */
function outcomeAfter(replies: string[], answer: string) {
  const seen = replies.map((written) => {
    const [kind, text] = written.split(":");
    const ending: any = ["tool", "side"].includes(kind) ? "complete" : kind;
    return {
      reply: { text, ending, callsTool: kind === "tool", tokens: {} },
      offersTools: kind !== "side",
    };
  });
  const ready = { verdict: "review_ready", reason: null, detail: "", answer } as const;
  const { outcome } = withGateObservations(
    ready,
    { replies: seen, lastProblem: undefined, isBudgetSpent: false },
    undefined,
  );
  return "answer" in outcome ? outcome.answer : `22 ${outcome.reason}`;
}

test.each([
  [["tool:I look.", "complete:Fine. "], "Fine.", "Fine."],
  [["complete:Fine.", "side:A title"], "Fine.", "Fine."],
  [["token_limit:First, the"], "First, the", "22 token_limit"],
  [["refused:Here is"], "Here is", "22 refused"],
  [["broken:Merge"], "Merge", "22 network"],
  [["broken:Merge", "refused:"], "Merge", "22 network"],
  [["token_limit:First, the", "complete:"], "First, the", "22 token_limit"],
  [["token_limit:One\u0007"], "The agent's own words", "22 token_limit"],
  [["broken:Merge", "complete:Do not."], "MergeDo not.", "Do not."],
  [["broken:Same", "complete:Same again"], "SameSame again", "Same again"],
  [["token_limit:One, ", "side:{}", "complete:two."], "two.", "One, two."],
  [["token_limit:One, ", "broken:tw", "complete:two."], "two.", "One, two."],
  [["token_limit:Hm", "tool:", "complete:Done."], "Done.", "Done."],
  [
    ["broken:"],
    "From a reply that the gate could not read",
    "From a reply that the gate could not read",
  ],
])("after %j the answer %j is %j", (replies, answer, expected) => {
  expect(outcomeAfter(replies, answer)).toBe(expected);
});
