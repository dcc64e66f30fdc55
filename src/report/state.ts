// Where a run stands, in a maintainer's words.
import { asSentence, plural } from "../base/text.ts";
import type { Evidence } from "../evidence/reader.ts";
import type { Decision } from "../evidence/record-schemas.ts";
import { standingDecision } from "../evidence/results.ts";
import type { Status } from "../evidence/status-schema.ts";
import type { Verdict } from "../evidence/verdict.ts";
import { testResultsOf } from "./test-results.ts";
import { SEVERITY_TONES, type Tone } from "./tone.ts";

export interface State {
  tone: Tone;
  headline: string;
  /** A short clause that goes on after the headline and a colon. */
  summary: string;
  /** Whole sentences that explain it. */
  detail: string;
}

const FAILURES: Record<Exclude<Verdict, "review_ready">, string> = {
  process_failed: "The agent failed",
  invalid_output: "No complete answer",
  timeout: "Stopped at the deadline",
  output_limit: "Stopped at a limit",
  cancelled: "Cancelled",
  launch_error: "Could not start",
};

const DECISIONS: Record<Decision["decision"], Pick<State, "tone" | "headline">> = {
  accept: { tone: "good", headline: "Accepted" },
  reject: { tone: "bad", headline: "Rejected" },
  redo: { tone: "warning", headline: "Sent back" },
};

/** Whether the task was the usual review of a change. */
export function isReview({ source, asked, request }: Status): boolean {
  return source.merge_base !== null && !asked && !request?.prompt && !request?.prompt_file;
}

/** The headline and its summary as one line. */
export function leadOf({ headline, summary }: Pick<State, "headline" | "summary">): string {
  return summary ? `${headline}: ${summary}` : headline;
}

function readableTime(timestamp: string): string {
  const time = new Date(timestamp);
  return Number.isNaN(time.getTime())
    ? timestamp
    : time.toUTCString().replace(/^\w+, 0?(.*) (\d\d:\d\d):\d\d GMT$/, "$1 at $2 UTC");
}

function stateOfDecision({ decision, unverified, by, at, reason }: Decision): State {
  const named: Pick<State, "tone" | "headline"> = unverified
    ? { tone: "warning", headline: "Accepted without passing tests" }
    : DECISIONS[decision];
  const summary = `${by} decided this on ${readableTime(at)}.`;
  return { ...named, summary, detail: `The reason was: “${asSentence(reason)}”` };
}

/** The decisions that no longer count, the latest first. */
export function overruledDecisions(evidence: Evidence): string[] {
  const { decision } = evidence;
  const overtaken = decision && !standingDecision(evidence) ? [decision] : [];
  return [...overtaken, ...(decision?.earlier.toReversed() ?? [])]
    .map(stateOfDecision)
    .map((state) => `${leadOf(state)} ${state.detail}`);
}

function stateOfPatch({ status, verification }: Evidence): State {
  if (status.patch.state === "refused") {
    return { tone: "bad", headline: "Patch refused", summary: "", detail: status.patch.detail };
  }
  if (verification) {
    const { tone, headline, summary, detail } = testResultsOf(verification);
    return { tone, headline, summary, detail };
  }
  return {
    tone: "warning",
    headline: "Not tested",
    summary: "no test has been run on this patch.",
    detail: "Anything that the answer says about tests is only the agent's word.",
  };
}

function stateOfRun(evidence: Evidence): State {
  const { status } = evidence;
  if (status.verdict !== "review_ready") {
    return { tone: "bad", headline: FAILURES[status.verdict], summary: "", detail: status.detail };
  }
  const findings = status.findings.filter(({ resolved }) => !resolved);
  const count = plural(findings.length, "finding");
  if (status.patch.state !== "none") {
    const state = stateOfPatch(evidence);
    const summary = findings.length > 0 ? `${state.summary} ${count}.`.trim() : state.summary;
    return { ...state, summary };
  }

  const worst = (["error", "warning", "note"] as const).find((severity) =>
    findings.some((finding) => finding.severity === severity),
  );
  const nothingMore = { summary: "", detail: "" };
  if (worst) {
    return { tone: SEVERITY_TONES[worst], headline: count, ...nothingMore };
  }
  const headline = isReview(status) ? "No findings" : "An answer, with no patch";
  return { tone: "neutral", headline, ...nothingMore };
}

export function stateOf(evidence: Evidence): State {
  const ofRun = stateOfRun(evidence);
  const decision = standingDecision(evidence);
  if (!decision) {
    return ofRun;
  }
  const decided = stateOfDecision(decision);
  if (decision.reason.includes(ofRun.headline)) {
    return decided;
  }
  return { ...decided, detail: `${decided.detail} ${asSentence(leadOf(ofRun))}` };
}
