// Where a run stands, in a maintainer's words.
import { join } from "node:path";
import { tailOf } from "../base/files.ts";
import { asSentence, plural } from "../base/text.ts";
import { listsNoFindings } from "../brief/findings.ts";
import { FILES, SEVERITIES } from "../evidence/names.ts";
import type { Evidence } from "../evidence/reader.ts";
import type { Decision } from "../evidence/record-schemas.ts";
import { openFindings, standingDecision } from "../evidence/results.ts";
import type { Finding } from "../evidence/status-schema.ts";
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

const END_OF_AN_ANSWER = 64 * 1024;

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

function stateOfDecision({ decision, unverified, files, by, at, reason }: Decision): State {
  const named: Pick<State, "tone" | "headline"> =
    unverified && files.length > 0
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

function stateOfAnswer({ folder, status }: Evidence, findings: readonly Finding[]): State {
  const worst = SEVERITIES.find((severity) =>
    findings.some((finding) => finding.severity === severity),
  );
  let headline = "An answer, with no patch";
  if (worst) {
    headline = plural(findings.length, "finding");
  } else if (status.findings.length > 0) {
    headline = "No new findings";
  } else if (listsNoFindings(tailOf(join(folder, FILES.answer), END_OF_AN_ANSWER))) {
    headline = "No findings";
  }
  return { tone: SEVERITY_TONES[worst ?? "note"], headline, summary: "", detail: "" };
}

function stateOfRun(evidence: Evidence): State {
  const { status } = evidence;
  if (status.verdict !== "review_ready") {
    return { tone: "bad", headline: FAILURES[status.verdict], summary: "", detail: status.detail };
  }
  const findings = openFindings(status);
  if (status.patch.state === "none") {
    return stateOfAnswer(evidence, findings);
  }
  const state = stateOfPatch(evidence);
  const isCounted = findings.length > 0 && state.summary !== "";
  return isCounted
    ? { ...state, summary: `${state.summary} ${plural(findings.length, "finding")}.` }
    : state;
}

export function stateOf(evidence: Evidence): State {
  const ofRun = stateOfRun(evidence);
  const decision = standingDecision(evidence);
  if (!decision) {
    return ofRun;
  }
  const decided = stateOfDecision(decision);
  return { ...decided, detail: `${decided.detail} The run itself stands at “${ofRun.headline}”.` };
}
