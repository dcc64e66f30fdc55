import type { Reply } from "./model-api.ts";

export interface SeenReply {
  reply: Reply;
  /** An agent offers tools in its conversation, and none in a side request such as for a title. */
  offersTools: boolean;
}

/** What the gate saw in one try, which the agent's own output does not show. */
export interface GateObservations {
  /** The latest replies, in order. */
  replies: SeenReply[];
  /** Why the latest model request got no answer. */
  lastProblem: { kind: "refused" | "redirect" | "unreachable"; what: string } | undefined;
  isBudgetSpent: boolean;
}
