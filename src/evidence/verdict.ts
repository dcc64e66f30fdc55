import { explain } from "../base/errors.ts";

export const EXIT_CODES = {
  review_ready: 0,
  process_failed: 21,
  invalid_output: 22,
  timeout: 23,
  output_limit: 23,
  cancelled: 23,
  launch_error: 24,
} as const;

export type Verdict = keyof typeof EXIT_CODES;

export type Failure = { verdict: Exclude<Verdict, "review_ready">; reason: string; detail: string };

/** Only a run that is ready for review has an answer. */
export type Outcome =
  | Failure
  | {
      verdict: "review_ready";
      reason: string | null;
      detail: string;
      answer: string;
      patch?: Buffer;
      ownPatch?: Buffer;
    };

export function cancelled(signal: AbortSignal): Failure {
  const detail = `The run was cancelled by ${String(signal.reason)}. The output up to then is in stdout.raw; start a new run to go on.`;
  return { verdict: "cancelled", reason: "signal", detail };
}

/**
 * The outcome of a run that ended with a thrown error. A cancel also makes steps throw, so it is
 * checked first.
 */
export function failureOf(error: unknown, signal?: AbortSignal): Failure {
  return signal?.aborted ? cancelled(signal) : { verdict: "launch_error", ...explain(error) };
}
