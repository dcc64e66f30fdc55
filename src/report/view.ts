import { join } from "node:path";
import { headOf, tailOf } from "../base/files.ts";
import { listSome, plural, shortCommit, withoutColours } from "../base/text.ts";
import { FINDINGS_TAG } from "../brief/findings.ts";
import { lastTaggedBlock } from "../brief/tagged-blocks.ts";
import { FILES } from "../evidence/names.ts";
import type { Evidence } from "../evidence/reader.ts";
import type { CommandRun } from "../evidence/record-schemas.ts";
import { isPassing } from "../evidence/results.ts";
import type { Status } from "../evidence/status-schema.ts";
import type { Verdict } from "../evidence/verdict.ts";
import { nextStep, type CommandHint, type NextStep } from "./next-step.ts";
import { testResultsOf, titleOfRun, type TestResults } from "./test-results.ts";

const MAX_SHOWN_ANSWER = 256 * 1024;
const MAX_SHOWN_PATCH = 512 * 1024;
const MAX_LISTED = 10;
const LOG_TAIL = 8 * 1024;

export interface Excerpt {
  text: string;
  /** The file holds more. */
  cut: boolean;
}

/**
 * One run as a reader needs it. The terminal, the summary, the comment and the page all show this.
 */
export interface RunView {
  status: Status;
  tone: "good" | "neutral" | "bad";
  headline: string;
  next: NextStep;
  facts: [label: string, value: string][];
  answer: Excerpt | undefined;
  patch: Excerpt | undefined;
  tests: TestResults | undefined;
  commandRuns: (CommandRun & { title: string; output: string })[];
  decisions: string[];
  warnings: string[];
  stderr: string;
}

const HEADLINES: Record<Verdict, string> = {
  review_ready: "Ready for review",
  process_failed: "The agent failed",
  invalid_output: "No complete answer",
  timeout: "Stopped at the deadline",
  output_limit: "Stopped for too much output",
  cancelled: "Cancelled",
  launch_error: "Could not start",
};

function excerptOf({ folder, status }: Evidence, name: string, limit: number): Excerpt | undefined {
  const recorded = status.files[name];
  return (
    recorded && {
      text: headOf(join(folder, name), Math.min(limit, recorded.bytes)),
      cut: recorded.bytes > limit,
    }
  );
}

function describeNetwork(
  { open, allowed }: NonNullable<Status["network"]>,
  hasGate: boolean,
): string {
  if (open) {
    return "open";
  }
  const reachable = hasGate ? ["the gate", ...allowed] : allowed;
  return reachable.length > 0 ? `only ${listSome(reachable, MAX_LISTED)}` : "none";
}

function counted(
  items: readonly (({ host: string } | { what: string }) & { count: number })[],
): string {
  const named = items.map((item) => {
    const name = "host" in item ? item.host : item.what;
    return item.count > 1 ? `${name} (${item.count} times)` : name;
  });
  return listSome(named, MAX_LISTED);
}

function factsOf(status: Status): RunView["facts"] {
  const { agent, source, usage, tool_calls: calls, guidance, confinement, attempts } = status;
  const { network, gate } = status;
  const figure = (count: number | null, label: string): string[] =>
    count === null ? [] : [`${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${label}`];
  const facts: [string, string | false | null | undefined][] = [
    [
      "Agent",
      [agent.name, agent.version, agent.model && `(${agent.model})`].filter(Boolean).join(" "),
    ],
    [
      "Commit",
      source.commit &&
        `${shortCommit(source.commit)}${source.merge_base ? `, against ${shortCommit(source.merge_base)}` : ""}`,
    ],
    ["Folder", source.subfolder],
    [
      "Patch",
      status.wrapper_exit === 0 &&
        status.request &&
        (status.patch.state === "proposed" ? status.patch.detail : status.patch.state),
    ],
    [
      "Tool calls",
      calls.succeeded + calls.failed + calls.denied > 0 &&
        `${calls.succeeded} succeeded, ${calls.failed} failed, ${calls.denied} denied`,
    ],
    [
      "Tokens",
      [
        ...figure(usage.input_tokens, "in"),
        ...figure(usage.output_tokens, "out"),
        ...figure(usage.cached_tokens || null, "cached"),
      ].join(", "),
    ],
    ["Cost", usage.cost_usd !== null && `$${usage.cost_usd.toFixed(4)}, as the agent reports it`],
    ["Time", `${status.elapsed_seconds.toFixed(1)} s`],
    ...(status.rounds ?? []).map((round, at): [string, string] => [
      `Round ${at + 1}`,
      `${round.detail} ${round.run_id === status.run_id ? "This is the round shown here, as it was tested in the run." : `See ${FILES.rounds}/${at + 1}/.`}`,
    ]),
    ["Earlier tries", attempts.map((attempt) => attempt.reason ?? attempt.verdict).join(", ")],
    ["Last retry", status.last_retry],
    [
      "Confined",
      status.request &&
        status.command.length > 0 &&
        (confinement.active ? "yes" : `no: ${confinement.detail}`),
    ],
    ["Network", network && describeNetwork(network, !!gate)],
    ["Hosts reached", network && counted(network.hosts.filter(({ allowed }) => allowed))],
    ["Hosts refused", network && counted(network.hosts.filter(({ allowed }) => !allowed))],
    [
      "Gate",
      gate &&
        `held the key; ${plural(gate.requests, "request")}, ${figure(gate.tokens, "tokens").join("")}`,
    ],
    ["Gate refused", gate && counted(gate.refused)],
    ["Guidance", guidance && (guidance.rule_file ?? guidance.level)],
    ["Withheld", listSome(status.withheld)],
    ["Redacted", status.redactions > 0 && plural(status.redactions, "place")],
    ["Run", status.run_id],
  ];
  return facts.filter((fact): fact is [string, string] => !!fact[1]);
}

function toneOf({ status, verification }: Evidence): RunView["tone"] {
  if (status.wrapper_exit !== 0 || (verification && !isPassing(verification))) {
    return "bad";
  }
  return verification?.result === "fixed" ? "good" : "neutral";
}

export function viewOf(evidence: Evidence, hint: CommandHint): RunView {
  const { folder, status, verification, decision, checks } = evidence;
  const answer = excerptOf(evidence, FILES.answer, MAX_SHOWN_ANSWER);
  // The findings are listed by themselves. A block that could not be read stays.
  const block = answer && lastTaggedBlock(answer.text, FINDINGS_TAG);
  if (
    block &&
    (status.findings.length > 0 || !/\p{L}/u.test(block.content.replace('"findings"', "")))
  ) {
    answer.text = block.rest;
  }

  const putBack = verification?.schema_version === 1 || verification?.result === "tests_changed";
  const restored =
    putBack && verification.restored.length > 0
      ? [
          `The patch changes tests, or what runs them. They were also run with the originals of: ${listSome(verification.restored, 20)}.`,
        ]
      : [];
  return {
    status,
    tone: toneOf(evidence),
    headline: `${HEADLINES[status.verdict]}${status.agent.simulated ? " (simulated)" : ""}`,
    next: nextStep(evidence, hint),
    facts: factsOf(status),
    answer,
    patch: excerptOf(evidence, FILES.patch, MAX_SHOWN_PATCH),
    tests: verification && testResultsOf(verification),
    commandRuns: [...(verification?.runs ?? []), ...(checks?.runs ?? [])]
      .filter(
        ({ name, passed }) =>
          !(passed && name.startsWith("setup-")) && !/-again$|-third$|^merge-base$/.test(name),
      )
      .map((run) => ({
        ...run,
        title: titleOfRun(run),
        output: withoutColours(tailOf(join(folder, run.log), LOG_TAIL)),
      })),
    decisions: (decision ? [decision, ...decision.earlier.toReversed()] : []).map(
      (entry) =>
        `${entry.decision}${entry.unverified ? " (without a passing verification)" : ""} by ${entry.by} at ${entry.at}: ${entry.reason}`,
    ),
    warnings: [
      ...(status.patch.state === "refused"
        ? [`The patch in the answer was refused. ${status.patch.detail}`]
        : []),
      ...status.warnings,
      ...restored,
      ...(verification?.warnings ?? []),
      ...(checks?.problem ? [checks.problem] : []),
    ],
    stderr: withoutColours(tailOf(join(folder, FILES.stderr), LOG_TAIL)).trim(),
  };
}

/** The code and its words, as they head a report or an annotation. */
export function verdictLine(status: Status): string {
  return `exit ${status.wrapper_exit}: ${status.verdict}${status.reason ? ` (${status.reason})` : ""}`;
}
