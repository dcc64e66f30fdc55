import { existsSync, lstatSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import type { Invocation } from "../agents/adapter.ts";
import { headOf, isInside, writeWithFolders } from "../base/files.ts";
import { lastLine, shortCommit } from "../base/text.ts";
import { capture, type Captured } from "../collector/capture.ts";
import { NEXT_STEPS } from "../collector/failures.ts";
import { failureOf, type Outcome } from "../evidence/verdict.ts";
import { EvidenceWriter } from "../evidence/writer.ts";
import type { Checkout } from "../git/lone-commit.ts";
import type { Command } from "../process/launch.ts";
import { runTool } from "../process/run-tool.ts";
import { withSandbox, type SandboxSpec } from "../sandbox/sandbox.ts";
import { agentEnvironment, agentSandbox } from "./agent-sandbox.ts";
import type { PreparedRun } from "./context.ts";

const PROBE_SECONDS = 30;
const MAX_CONFIG_BYTES = 1024 * 1024;

function invocationFor(
  run: PreparedRun,
  checkout: Checkout,
  { hidden }: SandboxSpec,
  home: string,
): Invocation {
  const { root, cwd, links } = checkout;
  return run.adapter.invoke({
    agent: run.request.agent,
    permissions: run.request.permissions,
    program: run.program ?? "",
    brief: run.brief.text,
    root,
    cwd,
    home,
    offLimits: [...hidden.work, ...hidden.private],
    has: (path) => isInside(resolve(cwd, path), root) && existsSync(resolve(cwd, path)),
    isLink: (path) => links.has(relative(root, resolve(cwd, path))),
  });
}

/**
 * Codex shows no event for a command that its sandbox failed to start. So after an answer with no
 * tool call, check that the agent could have read files.
 */
async function checkOwnSandbox(
  run: PreparedRun,
  command: Command,
  { outcome, facts }: Captured,
): Promise<Outcome> {
  const { adapter, request, program = "", signal } = run;
  const probe =
    adapter.vendor?.hasShell &&
    request.permissions.sandbox === "enabled" &&
    adapter.vendor.sandboxProbe;
  if (!probe || outcome.verdict !== "review_ready" || facts.tool_calls.succeeded > 0) {
    return outcome;
  }
  const { failure } = await runTool({
    ...command,
    argv: [program, ...probe],
    seconds: PROBE_SECONDS,
    signal,
  });
  if (!failure) {
    return outcome;
  }
  const problem = `${adapter.title} could not read anything, because its sandbox cannot start (${lastLine(failure)}).`;
  return {
    verdict: "invalid_output",
    reason: "sandbox_unavailable",
    detail: `${problem} ${NEXT_STEPS.sandbox_unavailable}`,
  };
}

function textIfFile(path: string): string {
  return existsSync(path) && lstatSync(path).isFile() ? headOf(path, MAX_CONFIG_BYTES) : "";
}

/** Runs the agent once in `checkout`, in a new sandbox, for at most `seconds`. */
export function runAgent(
  run: PreparedRun,
  checkout: Checkout,
  evidence: EvidenceWriter,
  seconds: number,
): Promise<Captured> {
  const { request, adapter, subject, login, secrets, progress, signal } = run;
  const spec = agentSandbox(run, checkout, evidence.folder);
  return withSandbox(spec, async (sandbox) => {
    const { home } = sandbox;
    const invocation = invocationFor(run, checkout, spec, home);
    const { argv, stdin, files = {} } = invocation;
    for (const [path, content] of Object.entries(files)) {
      writeWithFolders(join(home, path), content);
    }
    const keepRenewedLogin = login?.linkInto(home);
    const command = sandbox.commandFor(argv, agentEnvironment(run, invocation));

    evidence.record({ command: invocation.shown ?? argv });
    progress.note(
      `${adapter.title} starts on commit ${shortCommit(subject.commit)}${command.confinement ? ", confined" : ""}`,
    );
    const captured = await capture({
      job: { ...command, stdin, seconds, maxBytes: request.limits.maxOutput, signal },
      protocol: adapter,
      mode: request.agent,
      folder: evidence.folder,
      secrets,
      statedSeconds: request.limits.seconds,
      onActivity: (activity) => progress.activity(activity),
    });

    try {
      keepRenewedLogin?.();
      const audited = adapter.audit?.(files, (path) => textIfFile(join(home, path))) ?? [];
      return {
        ...captured,
        outcome: await checkOwnSandbox(run, command, captured),
        facts: { ...captured.facts, warnings: [...captured.facts.warnings, ...audited] },
      };
    } catch (error) {
      // The agent has run and was paid for, so its facts stay in the status.
      return { ...captured, outcome: failureOf(error, signal) };
    }
  });
}
