// What the agent may see, and which variables it gets.
import { join } from "node:path";
import type { Invocation } from "../agents/adapter.ts";
import { modelAccessOf } from "../agents/model-access.ts";
import { isInside, realPath } from "../base/files.ts";
import type { Environment } from "../base/host.ts";
import { allowedEnvironment, findProgram } from "../process/programs.ts";
import { hiddenPaths } from "../sandbox/hidden-paths.ts";
import { isInstalled } from "../sandbox/installations.ts";
import { mountedPaths, type Visibility } from "../sandbox/mounts.ts";
import { pathsNamedIn } from "../sandbox/named-paths.ts";
import { withoutProxyFor } from "../sandbox/network/user-proxy.ts";
import type { SandboxSpec } from "../sandbox/sandbox.ts";
import type { AgentCheckout } from "./agent-checkout.ts";
import type { OpenGate } from "./agent-network.ts";
import type { PreparedRun } from "./context.ts";

type CommandView = Pick<Visibility, "programs" | "readable">;

/** A program on PATH that is part of the user's work is shown like any file that is named. */
function visibleToCommand(command: readonly string[], work: readonly string[]): CommandView {
  const [program = ""] = command;
  const onPath = program.includes("/") ? undefined : findProgram(program);
  const isOwn =
    !!onPath &&
    work.some((folder) => isInside(realPath(onPath), folder)) &&
    !isInstalled(realPath(onPath));
  return {
    programs: onPath && !isOwn ? [onPath] : [],
    readable: pathsNamedIn(isOwn ? [onPath, ...command] : command, work, { singleFiles: true }),
  };
}

export function agentSandbox(
  run: PreparedRun,
  checkout: AgentCheckout,
  evidenceFolder: string,
): SandboxSpec {
  const { request, subject, isolation, network, program, login } = run;
  const { command } = request.agent;
  const hidden = hiddenPaths(subject.source.layout, evidenceFolder);
  const own = command
    ? visibleToCommand(command, hidden.work)
    : { programs: program ? [program] : [], readable: [] };
  const editing = request.permissions.access !== "read";
  const spec: SandboxSpec = {
    isolation,
    network: network.policy,
    cwd: checkout.cwd,
    programs: own.programs,
    readable: [
      checkout.root,
      join(checkout.root, ".git"),
      ...own.readable,
      ...mountedPaths(request),
    ],
    writable: [...(editing ? [checkout.root] : []), ...(login?.files ?? [])],
    tracked: checkout.workingTree,
    hidden,
  };
  return checkout.shell?.widen(spec) ?? spec;
}

/** The variables that give the agent its key, or behind a gate keep it from every key. */
function keyVariables({ request, adapter }: PreparedRun, gate: OpenGate | undefined): Environment {
  const { agent, permissions, checks } = request;
  const { vendor } = adapter;
  if (!vendor || !["gate", "key"].includes(modelAccessOf(request, adapter))) {
    return {};
  }
  const variable = vendor.variableFor?.(agent) ?? vendor.keyVariables[0];
  if (!gate) {
    return { [variable]: agent.key };
  }
  const passed = { ...checks.env, ...permissions.env };
  const withheld = [
    ...vendor.keyVariables,
    ...Object.keys(vendor.gate?.headerVariables ?? {}),
    ...Object.keys(passed).filter((name) => passed[name]?.split(/[\s"':=@]/).includes(agent.key!)),
  ];
  return {
    ...Object.fromEntries(withheld.map((name) => [name, undefined])),
    [variable]: gate.placeholder,
  };
}

/** The adapter's variables and the key come last, so that `env` cannot switch a safeguard off. */
export function agentEnvironment(
  run: PreparedRun,
  { shell }: AgentCheckout,
  invocation: Invocation,
  gate: OpenGate | undefined,
): Environment {
  const given = {
    ...(shell?.variables ?? allowedEnvironment()),
    NO_COLOR: "1",
    ...run.request.permissions.env,
  };
  const safeguards = Object.entries(invocation.env ?? {}).filter(
    ([, value]) => value !== undefined,
  );
  return {
    ...given,
    ...Object.fromEntries(safeguards),
    ...keyVariables(run, gate),
    ...(gate && withoutProxyFor(given, new URL(gate.url).hostname)),
  };
}
