// When the rounds stop, which one is the answer, and what they add up to. Pure.
import { asSentence, oneLine } from "../base/text.ts";
import { FILES } from "../evidence/names.ts";
import type { Evidence } from "../evidence/reader.ts";
import type { Round, Status } from "../evidence/status-schema.ts";
import { leadOf, stateOf } from "../report/state.ts";
import { MIN_SECONDS_FOR_A_TRY } from "./retries.ts";

export type PlayedRound = Pick<Evidence, "folder" | "status" | "verification">;

/** From the best to the worst. A patch that could not be tested is not known to be bad. */
// prettier-ignore
const RANKING = [
  "fixed", "still_passing", "tests_changed", "inconclusive", "setup_failed", "untested",
  "still_failing", "broke", "refused", "no_patch", "failed",
] as const;

function standingOf({ status, verification }: PlayedRound): (typeof RANKING)[number] {
  if (status.wrapper_exit !== 0) {
    return "failed";
  }
  return status.patch.state === "refused" ? "refused" : (verification?.result ?? "untested");
}

/** The latest among equals. */
export function bestOf<T extends PlayedRound>(rounds: readonly T[]): T {
  const rank = (round: T): number => RANKING.indexOf(standingOf(round));
  return rounds.reduce((best, round) => (rank(round) <= rank(best) ? round : best));
}

/** A refused patch has no file, so the answer that holds it stands for it. */
export function isSameProposal(one: PlayedRound, other: PlayedRound): boolean {
  const digestOf = ({ status: { files } }: PlayedRound): string | undefined =>
    (files[FILES.patch] ?? files[FILES.workspaceDiff] ?? files[FILES.answer])?.sha256;
  return digestOf(one) === digestOf(other);
}

export interface Prospects {
  /** The last patch changes what tests expect, and its own tests prove the change. */
  isDeliberate: boolean;
  roundsLeft: number;
  secondsLeft: number;
  hasTokens: boolean;
}

/** A sentence, which is empty where the round's own result says why. Undefined to go on. */
export function reasonToStop(
  rounds: readonly PlayedRound[],
  prospects: Prospects,
): string | undefined {
  const last = rounds.at(-1)!;
  const isPatchsFault = ["tests_changed", "still_failing", "broke", "refused"].includes(
    standingOf(last),
  );
  const reasons: [applies: boolean, sentence: string][] = [
    [!isPatchsFault, ""],
    [
      prospects.isDeliberate,
      "Its own tests prove a change of behaviour, which only a person can judge.",
    ],
    [
      rounds.slice(0, -1).some((other) => isSameProposal(other, last)),
      "It repeats an earlier round.",
    ],
    [prospects.roundsLeft <= 0, "`rounds` is used up."],
    [prospects.secondsLeft < MIN_SECONDS_FOR_A_TRY, "`seconds` is used up."],
    [!prospects.hasTokens, "`max-tokens` is used up."],
  ];
  return reasons.find(([applies]) => applies)?.[1];
}

export function describeRound(round: PlayedRound): string {
  const state = stateOf(round);
  return oneLine(`${asSentence(leadOf(state))} ${state.detail}`, 200);
}

export function describeRounds(rounds: readonly PlayedRound[], stop = ""): Round[] {
  return rounds.map((round, at) => ({
    run_id: round.status.run_id,
    verdict: round.status.verdict,
    reason: round.status.reason,
    patch: round.status.patch.state,
    test_result: round.verification?.result ?? null,
    detail: `${describeRound(round)} ${at === rounds.length - 1 ? stop : ""}`.trim(),
  }));
}

/** A figure that no round reports stays unknown. */
export function totalUsage(usages: readonly Status["usage"][]): Status["usage"] {
  const sumOf = (field: keyof Status["usage"]): number | null => {
    const known = usages.flatMap((usage) => usage[field] ?? []);
    return known.length > 0 ? known.reduce((sum, value) => sum + value) : null;
  };
  return {
    input_tokens: sumOf("input_tokens"),
    output_tokens: sumOf("output_tokens"),
    cached_tokens: sumOf("cached_tokens"),
    cost_usd: sumOf("cost_usd"),
  };
}
