// The details of a run, for a reader who wants to know how it went.
import { listSome, plural, shortCommit } from "../base/text.ts";
import { FILES } from "../evidence/names.ts";
import type { Status } from "../evidence/status-schema.ts";

const MAX_LISTED = 10;

export type Fact = [label: string, value: string];
type PossibleFact = [label: string, value: string | false | null | undefined];

/** The exit code and its words, as they head a report or an annotation. */
export function verdictLine({ wrapper_exit, verdict, reason }: Status): string {
  return `exit ${wrapper_exit}: ${verdict}${reason ? ` (${reason})` : ""}`;
}

export function describeAgent({ name, version, model }: Status["agent"]): string {
  return [name, version, model && `(${model})`].filter(Boolean).join(" ");
}

function figure(count: number | null, label: string): string[] {
  return count === null ? [] : [`${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${label}`];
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

function sourceFacts({ source, agent }: Status): PossibleFact[] {
  const against = source.merge_base ? `, against ${shortCommit(source.merge_base)}` : "";
  return [
    ["Agent", describeAgent(agent)],
    ["Commit", source.commit && shortCommit(source.commit) + against],
    ["Folder", source.subfolder],
  ];
}

function effortFacts(status: Status): PossibleFact[] {
  const { usage, attempts, rounds = [] } = status;
  const { succeeded, failed, denied } = status.tool_calls;
  const tokens = [
    ...figure(usage.input_tokens, "in"),
    ...figure(usage.output_tokens, "out"),
    ...figure(usage.cached_tokens || null, "cached"),
  ];
  const ofRounds = rounds.map(({ detail, run_id }, at): Fact => {
    const place =
      run_id === status.run_id
        ? "This is the round shown here, as it was tested in the run."
        : `See ${FILES.rounds}/${at + 1}/.`;
    return [`Round ${at + 1}`, `${detail} ${place}`];
  });
  return [
    [
      "Tool calls",
      succeeded + failed + denied > 0 &&
        `${succeeded} succeeded, ${failed} failed, ${denied} denied`,
    ],
    ["Tokens", tokens.join(", ")],
    ["Cost", usage.cost_usd !== null && `$${usage.cost_usd.toFixed(4)}, as the agent reports it`],
    ["Time", `${status.elapsed_seconds.toFixed(1)} s`],
    ...ofRounds,
    ["Earlier tries", attempts.map(({ reason, verdict }) => reason ?? verdict).join(", ")],
    ["Last retry", status.last_retry],
  ];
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

function isolationFacts(status: Status): PossibleFact[] {
  const { confinement, network, gate } = status;
  const hasStarted = status.request && status.command.length > 0;
  const hosts = network?.hosts ?? [];
  const gated = gate ? [plural(gate.requests, "request"), ...figure(gate.tokens, "tokens")] : [];
  return [
    ["Confined", hasStarted && (confinement.active ? "yes" : `no: ${confinement.detail}`)],
    ["Network", network && describeNetwork(network, !!gate)],
    ["Hosts reached", counted(hosts.filter(({ allowed }) => allowed))],
    ["Hosts refused", counted(hosts.filter(({ allowed }) => !allowed))],
    ["Gate", gate && `held the key; ${gated.join(", ")}`],
    ["Gate refused", gate && counted(gate.refused)],
    ["Withheld", listSome(status.withheld)],
    ["Redacted", status.redactions > 0 && plural(status.redactions, "place")],
  ];
}

export function factsOf(status: Status): Fact[] {
  const { guidance } = status;
  const facts: PossibleFact[] = [
    ...sourceFacts(status),
    ...effortFacts(status),
    ...isolationFacts(status),
    ["Guidance", guidance && (guidance.rule_file ?? guidance.level)],
    ["Verdict", verdictLine(status)],
    ["Run", status.run_id],
  ];
  return facts.filter((fact): fact is Fact => !!fact[1]);
}
