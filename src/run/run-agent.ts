import { existsSync, lstatSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Invocation } from "../agents/adapter.ts";
import { modelAccessOf, usesOwnSandbox } from "../agents/model-access.ts";
import { probeOwnSandbox } from "../agents/own-sandbox.ts";
import { UserError } from "../base/errors.ts";
import { headOf, isInside, writeWithFolders } from "../base/files.ts";
import { shortCommit } from "../base/text.ts";
import { capture, type Captured } from "../collector/capture.ts";
import { NEXT_STEPS } from "../collector/failures.ts";
import { failureOf } from "../evidence/verdict.ts";
import { EvidenceWriter } from "../evidence/writer.ts";
import type { Checkout } from "../git/lone-commit.ts";
import type { Command } from "../process/launch.ts";
import { allowedEnvironment } from "../process/programs.ts";
import { hasProxy } from "../sandbox/network/user-proxy.ts";
import { withSandbox, type Sandbox, type SandboxSpec } from "../sandbox/sandbox.ts";
import type { AgentCheckout } from "./agent-checkout.ts";
import { networkFacts, openGate, type OpenGate } from "./agent-network.ts";
import { agentEnvironment, agentSandbox } from "./agent-sandbox.ts";
import type { PreparedRun } from "./context.ts";
import { withGateObservations } from "./gate-outcome.ts";
import { clearPlace } from "./hostile-files.ts";

const MAX_CONFIG_BYTES = 1024 * 1024;

function invocationFor(
  run: PreparedRun,
  checkout: Checkout,
  { hidden }: SandboxSpec,
  sandbox: Sandbox,
  gate: OpenGate | undefined,
): Invocation {
  const { request, adapter, isolation, network, login } = run;
  const { root, cwd, links } = checkout;
  const { agent, permissions } = request;
  return adapter.invoke({
    agent: gate ? { ...agent, key: gate.placeholder, baseUrl: gate.url } : agent,
    permissions,
    modelAccess: modelAccessOf(request, adapter),
    hasLoginFile: login?.hasFile ?? false,
    ownSandbox: usesOwnSandbox(request, adapter, isolation),
    proxied:
      network.policy.access !== "open" || hasProxy({ ...allowedEnvironment(), ...permissions.env }),
    program: run.program ?? "",
    brief: run.brief.text,
    root: sandbox.inside(root),
    cwd: sandbox.inside(cwd),
    home: sandbox.inside(sandbox.home),
    offLimits: [...hidden.work, ...hidden.private],
    has: (path) => isInside(resolve(cwd, path), root) && existsSync(resolve(cwd, path)),
    isLink: (path) => links.has(relative(root, resolve(cwd, path))),
  });
}

/** An agent that reads through a shell finds out only after the model was paid that it cannot. */
async function requireOwnSandbox(run: PreparedRun, command: Command): Promise<void> {
  const { adapter, request, isolation, program = "", signal } = run;
  const { hasShell, sandboxProbe } = adapter.vendor ?? {};
  if (!hasShell || !sandboxProbe || !usesOwnSandbox(request, adapter, isolation)) {
    return;
  }
  const failure = await probeOwnSandbox({ ...command, argv: [program, ...sandboxProbe] }, signal);
  if (failure) {
    throw new UserError(
      `${adapter.title} could not read anything, because its sandbox cannot start (${failure}).`,
      NEXT_STEPS.sandbox_unavailable,
      "sandbox_unavailable",
    );
  }
}

function textIfFile(path: string): string {
  return existsSync(path) && lstatSync(path).isFile() ? headOf(path, MAX_CONFIG_BYTES) : "";
}

/** Runs the agent once in `checkout`, in a new sandbox, for at most `seconds`. */
export function runAgent(
  run: PreparedRun,
  checkout: AgentCheckout,
  evidence: EvidenceWriter,
  seconds: number,
): Promise<Captured> {
  const { request, adapter, subject, network, login, secrets, progress, signal } = run;
  const spec = agentSandbox(run, checkout, evidence.folder);
  return withSandbox(spec, async (sandbox) => {
    const { home } = sandbox;
    const gate = await openGate(run, sandbox);
    const invocation = invocationFor(run, checkout, spec, sandbox, gate);
    const { argv, stdin, files = {} } = invocation;
    // With a shell, the project's setup has run in this HOME.
    for (const path of Object.keys(files)) {
      clearPlace(home, path.split("/")[0]!);
    }
    for (const [path, content] of Object.entries(files)) {
      writeWithFolders(join(home, path), content);
    }
    const keepRenewedLogin = login?.linkInto(home);
    const command = sandbox.commandFor(argv, agentEnvironment(run, checkout, invocation, gate));
    await requireOwnSandbox(run, command);

    evidence.record({ command: invocation.shown ?? argv, ...networkFacts(network) });
    progress.note(
      `${adapter.title} starts on commit ${shortCommit(subject.commit)}${command.confinement ? ", confined" : ""}`,
    );
    const captured = await capture({
      job: {
        ...command,
        stdin,
        seconds,
        maxBytes: request.limits.maxOutput,
        signal,
        usesPipes: !!request.agent.command,
      },
      protocol: adapter,
      mode: { ...request.agent, hasGate: !!gate },
      folder: evidence.folder,
      secrets,
      statedSeconds: request.limits.seconds,
      onActivity: (activity) => progress.activity(activity),
    });

    try {
      keepRenewedLogin?.();
      const audited = adapter.audit?.(files, (path) => textIfFile(join(home, path))) ?? [];
      const { outcome, warnings } = withGateObservations(
        captured.outcome,
        gate?.seen,
        request.limits.maxTokens,
      );
      evidence.record(networkFacts(network, !isDeepStrictEqual(outcome, captured.outcome)));
      const facts = {
        ...captured.facts,
        warnings: [...captured.facts.warnings, ...warnings, ...audited],
      };
      return { ...captured, outcome, facts };
    } catch (error) {
      // The agent has run and was paid for, so its facts stay in the status.
      return { ...captured, outcome: failureOf(error, signal) };
    }
  });
}
