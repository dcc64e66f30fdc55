import { explain } from "../base/errors.ts";
import { causeLine } from "../base/error-lines.ts";
import { cancelled, type Failure, type Outcome } from "../evidence/verdict.ts";
import { LINGER_SECONDS, type Ending, type Job } from "../process/supervisor.ts";
import type { Conclusion, Dialect } from "./dialect.ts";
import {
  classify,
  matchRules,
  NEXT_STEPS,
  START_UP_REFUSALS,
  type Classified,
  type FailureClass,
  type FailureRule,
} from "./failures.ts";
import type { Transcript } from "./transcript.ts";

/** How to read one kind of agent. */
export interface Protocol {
  dialect: Dialect;
  /**
   * Whether a process that stays alive and silent after a valid result is stopped and counts as
   * done.
   */
  mayLinger?: boolean;
  failureRules?: readonly FailureRule[];
  /** Errors that void a run whatever its exit code and output. */
  fatalRules?: readonly FailureRule[];
  /** Exit codes that name a class by themselves. */
  exitClasses?: Readonly<Record<number, FailureClass>>;
}

export interface Observed {
  ending: Ending;
  conclusion: Conclusion;
  transcript: Transcript;
  /** The end of stderr. */
  stderr: string;
  /** Whether stdout went on after the last write to stderr. */
  movedOn: boolean;
  /** Whether stdout holds any bytes. */
  hasOutput: boolean;
  /** The lines of stdout that are not JSON. */
  strayText: string;
  /** The output is cut where a full pipe could have cut it. */
  mayHaveLostEnd?: boolean;
  job: Pick<Job, "seconds" | "maxBytes" | "signal" | "confinement">;
}

const READY = "The agent gave a complete answer.";

const OUT_OF_SIGHT =
  "Confined, it sees only the system, the tools on PATH and its own installation: name what else it needs in `mount`, or set `confine: off`.";

const LOST_END =
  "Its end is missing. A Node program that calls `process.exit` right after a large write loses the end in a pipe, if a wrapper replaced NODE_OPTIONS: add to that variable instead, or set `process.exitCode`.";

/** Looks for a cause outside the agent's error events. */
function classifyStreams(
  verdict: Failure["verdict"],
  seen: Observed,
  protocol: Protocol,
): Classified | undefined {
  const { stderr, strayText, transcript } = seen;
  // At a deadline, an error that the agent has since got past is not the cause.
  const current = verdict === "timeout" && seen.movedOn ? "" : stderr;
  // Text on stdout counts as an error message only if the process failed. Otherwise a model may
  // have written it.
  const channels = [
    current,
    verdict === "process_failed" ? strayText : "",
    transcript.unresolvedRetry,
  ];
  return (
    matchRules(`${stderr}\n${strayText}`, START_UP_REFUSALS) ??
    classify(channels, protocol.failureRules)
  );
}

function quoted(words: string, transcript: Observed["transcript"]): string {
  return ` It said: "${transcript.excerpt(words, 300).replace(/\.$/, "")}".`;
}

/** Builds a failure's detail: what `happened`, the agent's own error message, and the next step. */
function diagnose(
  verdict: Failure["verdict"],
  fallback: { reason: string; next: string },
  happened: string,
  seen: Observed,
  protocol: Protocol,
): Failure {
  const { transcript, stderr, ending } = seen;
  // Before anything is cut, since half a secret would no longer be recognised.
  const error = transcript.redact(transcript.error);
  const strayText = transcript.redact(seen.strayText);
  const byExit =
    "code" in ending.exit && !ending.stop ? protocol.exitClasses?.[ending.exit.code] : undefined;
  const own = classify([error], protocol.failureRules);
  const found =
    own ?? (byExit ? undefined : classifyStreams(verdict, { ...seen, strayText }, protocol));
  const reason = found?.reason ?? byExit;
  const words =
    found?.line ??
    (causeLine(error) ||
      (verdict === "process_failed" ? causeLine(stderr) || causeLine(strayText) : ""));
  const quote = words ? quoted(words, transcript) : "";
  return {
    verdict,
    reason: reason ?? fallback.reason,
    detail: `${happened}.${quote} ${reason ? NEXT_STEPS[reason] : fallback.next}`,
  };
}

/** Names a stream that holds something. */
function streamToRead({ stderr, hasOutput }: Observed): string {
  if (stderr.trim() !== "") {
    return "Read stderr.raw.";
  }
  return hasOutput ? "Read stdout.raw." : "It printed nothing: run its command by hand to see why.";
}

function adviceOnOutput(reason: string, seen: Observed): string {
  if (seen.mayHaveLostEnd) {
    return LOST_END;
  }
  if (!seen.hasOutput) {
    return streamToRead(seen);
  }
  return reason === "malformed_output"
    ? "Read stdout.raw, and check that `format` is what the program prints."
    : "Read stdout.raw.";
}

function stopped(seen: Observed, protocol: Protocol): Failure | undefined {
  const { ending, conclusion, job } = seen;
  if (ending.stop === "cancelled") {
    return cancelled(job.signal!);
  }
  if (ending.stop === "sink_failed") {
    return { verdict: "output_limit", ...explain(ending.sinkError) };
  }
  if (ending.stop === "output_limit") {
    const detail = `The process wrote more than ${job.maxBytes} bytes to one stream, and the evidence is cut there. Raise \`max-output\` if that much is expected.`;
    return { verdict: "output_limit", reason: "output_limit", detail };
  }
  if (ending.stop !== "timeout") {
    return undefined;
  }
  const happened = `The process was stopped at the deadline of ${job.seconds} s`;
  if (!("answer" in conclusion)) {
    return diagnose(
      "timeout",
      { reason: "deadline", next: "Raise `seconds`, or ask for less." },
      happened,
      seen,
      protocol,
    );
  }
  const detail = `${happened}. It had not exited, but a complete result is in stdout.raw: it is the last record there.`;
  return { verdict: "timeout", reason: "deadline", detail };
}

/** The verdict. A stop by Proffer comes first, then the exit code, and only then the output. */
export function outcomeOf(seen: Observed, protocol: Protocol): Outcome {
  const { ending, conclusion, stderr, job } = seen;
  const stop = stopped(seen, protocol);
  if (stop) {
    return stop;
  }
  if ("launchError" in ending.exit) {
    const detail = `The process could not start (${ending.exit.launchError}). Check that the program exists and is executable.${job.confinement ? ` ${OUT_OF_SIGHT}` : ""}`;
    return { verdict: "launch_error", reason: "launch_failed", detail };
  }
  if (ending.stop === "lingering" && "answer" in conclusion) {
    const detail = `${READY} The agent stayed alive for ${LINGER_SECONDS} s after its result and was stopped.`;
    return {
      verdict: "review_ready",
      reason: "stopped_after_result",
      detail,
      answer: conclusion.answer,
    };
  }
  const { code } = ending.exit;
  if (code !== 0) {
    const notFound =
      code === 126 ||
      code === 127 ||
      /no such file|cannot find module|no module named/i.test(stderr);
    const next = job.confinement && notFound ? OUT_OF_SIGHT : streamToRead(seen);
    const happened =
      code < 0
        ? `The process was ended by signal ${-code}, which Proffer did not send`
        : `The process ended with exit code ${code}`;
    return diagnose(
      "process_failed",
      { reason: code < 0 ? "killed" : "exit_code", next },
      happened,
      seen,
      protocol,
    );
  }
  if ("problem" in conclusion) {
    const next =
      (NEXT_STEPS as Record<string, string>)[conclusion.reason] ??
      adviceOnOutput(conclusion.reason, seen);
    return diagnose(
      "invalid_output",
      { reason: conclusion.reason, next },
      conclusion.problem,
      seen,
      protocol,
    );
  }
  const fatal = protocol.fatalRules && matchRules(stderr, protocol.fatalRules);
  if (!fatal) {
    return { verdict: "review_ready", reason: null, detail: READY, answer: conclusion.answer };
  }
  const detail = `The agent could not work in the checkout.${quoted(fatal.line, seen.transcript)} ${NEXT_STEPS[fatal.reason]}`;
  return { verdict: "invalid_output", reason: fatal.reason, detail };
}
