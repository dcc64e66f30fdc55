// The agent's network, and the gate in it.
import { randomBytes } from "node:crypto";
import { hasLimitedNetwork, modelAccessOf } from "../agents/model-access.ts";
import { UserError } from "../base/errors.ts";
import { host, type Environment } from "../base/host.ts";
import type { Status } from "../evidence/status-schema.ts";
import { formatHost, hostsIn, isOpen } from "../options/hosts.ts";
import type { Request } from "../options/request.ts";
import { Ledger } from "../sandbox/gate/ledger.ts";
import type { GateObservations } from "../sandbox/gate/observations.ts";
import { describeIsolation, type Isolation } from "../sandbox/isolation.ts";
import { HostLog, OPEN_NETWORK, type NetworkPolicy } from "../sandbox/network/policy.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { PreparedRun, RunContext } from "./context.ts";

/** What all tries of a run share. */
export interface AgentNetwork {
  policy: NetworkPolicy;
  /** Undefined for an agent that has no gate. */
  ledger: Ledger | undefined;
}

/** A proxy or an authority that `env` sets was meant for the way to the model too. */
function outboundVariables({ permissions }: Request): Environment {
  const given = Object.entries(permissions.env).filter(([, value]) => value !== undefined);
  return { ...host.variables, ...Object.fromEntries(given) };
}

export function planNetwork(
  { request, adapter }: Pick<RunContext, "request" | "adapter">,
  isolation: Isolation,
): AgentNetwork {
  const { network, access } = request.permissions;
  const isConfined = isolation.kind === "confined";
  if (network.length > 0 && !isOpen(network) && !isConfined) {
    throw new UserError(
      `Only confinement can hold the agent to \`network\`, but ${describeIsolation(isolation)}.`,
      isolation.kind === "unavailable" ? isolation.fix : "Remove one of the two.",
      "confinement_unavailable",
    );
  }

  const ledger =
    modelAccessOf(request, adapter) === "gate" ? new Ledger(request.limits.maxTokens) : undefined;
  if (!isConfined || !hasLimitedNetwork(request, adapter)) {
    return { policy: OPEN_NETWORK, ledger };
  }
  const policy: NetworkPolicy = {
    access: "limited",
    named: [...hostsIn(network), ...(access === "shell" ? hostsIn(request.checks.network) : [])],
    learned: new Set(),
    log: new HostLog(),
    variables: outboundVariables(request),
    input: "network",
  };
  return { policy, ledger };
}

export function networkFacts(
  { policy, ledger }: AgentNetwork,
  corrected = false,
): Pick<Status, "network" | "gate"> {
  const gate = ledger ? { ...ledger.totals, corrected } : null;
  if (policy.access === "open") {
    return { gate, network: { open: true, allowed: [], hosts: [] } };
  }
  return {
    gate,
    network: { open: false, allowed: policy.named.map(formatHost), hosts: policy.log.hosts },
  };
}

export interface OpenGate {
  url: string;
  placeholder: string;
  seen: GateObservations;
}

/** Starts a gate in the sandbox, if the agent has one. */
export async function openGate(
  { request, adapter, network, secrets }: PreparedRun,
  sandbox: Sandbox,
): Promise<OpenGate | undefined> {
  const settings = adapter.vendor?.gate;
  if (!settings || !network.ledger) {
    return undefined;
  }
  const { agent, permissions } = request;
  // Only a run with a gate needs the HTTP stack.
  const { Gate } = await import("../sandbox/gate/gate.ts");
  const placeholder = `proffer-placeholder-${randomBytes(16).toString("hex")}`;
  const headers = Object.entries(settings.headerVariables).flatMap(([name, read]) => {
    const value = permissions.env[name];
    return value ? read(value) : [];
  });
  const gate = new Gate({
    api: settings.api,
    service: new URL(
      settings.serviceAt(agent.baseUrl ?? (permissions.env[settings.urlVariable] || undefined)),
    ),
    key: agent.key!,
    placeholder,
    headers: Object.fromEntries(headers),
    variables: outboundVariables(request),
    model: agent.model,
    ledger: network.ledger,
    redact: (text) => secrets.redact(text),
  });
  return { url: await sandbox.serve(gate), placeholder, seen: gate.seen };
}
