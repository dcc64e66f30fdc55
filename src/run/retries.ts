import { setTimeout as pause } from "node:timers/promises";
import { isTransient } from "../collector/failures.ts";
import type { AttemptResult } from "../evidence/status.ts";
import { EvidenceWriter } from "../evidence/writer.ts";
import type { RunContext } from "./context.ts";

/** A try is not started with less time than this. */
export const MIN_SECONDS_FOR_A_TRY = 1;

export interface TimedResult extends AttemptResult {
  /** How long the agent ran. */
  seconds: number;
}

/**
 * Doubles from about 2 s up to a minute. The random part keeps parallel jobs from returning all at
 * once.
 */
function backOffSeconds(triesSoFar: number): number {
  return Math.min(60, 2 ** triesSoFar) * (0.75 + Math.random() / 2);
}

/**
 * Tries again after a transient failure. All tries, and the pauses between them, share one
 * deadline.
 */
export async function withRetries(
  { request, progress, signal }: RunContext,
  evidence: EvidenceWriter,
  seconds: number,
  attempt: (seconds: number) => Promise<TimedResult>,
): Promise<TimedResult> {
  let secondsLeft = seconds;
  for (let tries = 1; ; tries++) {
    const result = await attempt(secondsLeft);
    const { reason } = result.outcome;
    const backOff = backOffSeconds(tries);
    const spent = seconds - secondsLeft + result.seconds;
    secondsLeft -= result.seconds + backOff;
    const mayRetry = tries <= request.limits.retries && secondsLeft > MIN_SECONDS_FOR_A_TRY;
    if (!mayRetry || !isTransient(reason)) {
      return { ...result, seconds: spent };
    }

    progress.note(`try ${tries} failed (${reason}); the next starts in ${backOff.toFixed(0)} s`);
    evidence.archiveAttempt(result);
    await pause(backOff * 1000, undefined, { signal });
  }
}
