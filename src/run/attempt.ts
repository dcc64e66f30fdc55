import { existsSync, lstatSync, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join, posix, relative, resolve } from "node:path";
import type { Invocation } from "../agents/adapter.ts";
import { headOf, isInside, writeWithFolders } from "../base/files.ts";
import { lastLine } from "../base/text.ts";
import { capture, type Captured } from "../collector/capture.ts";
import { NEXT_STEPS } from "../collector/failures.ts";
import type { Failure } from "../evidence/verdict.ts";
import { createCheckout, plant, type Checkout } from "../git/checkout.ts";
import type { Command, Environment } from "../process/launch.ts";
import { allowedEnvironment } from "../process/programs.ts";
import { runTool } from "../process/run-tool.ts";
import { confinementFor } from "../sandbox/mounts.ts";
import { agentView } from "./agent-paths.ts";
import type { RunContext } from "./context.ts";
import type { PreparedAgent } from "./prepare-agent.ts";
import type { Brief } from "./prepare-brief.ts";
import type { Subject } from "./subject.ts";

const MAX_LISTED_WITHHELD = 1000;
const PROBE_SECONDS = 30;
const MAX_CONFIG_BYTES = 1024 * 1024;

/** Everything that is the same for each try. */
export interface Plan {
  subject: Subject;
  agent: PreparedAgent;
  brief: Brief;
}

export interface Attempt extends Captured {
  checkout: Checkout;
}

/** A fresh checkout for the next try. */
export function checkOut(
  { scratch, evidence, adapter }: RunContext,
  { store, shown, trusted, source }: Subject,
): Promise<Checkout> {
  const root = join(scratch, `try-${evidence.status.attempts.length + 1}`, "repo");
  return createCheckout({
    store,
    commit: shown,
    root,
    subfolder: source.subfolder,
    forAgent: { instructionsFrom: trusted },
    standalone: adapter.vendor?.hasShell,
  });
}

function invocationFor(
  { adapter, options, evidence }: RunContext,
  { subject, agent, brief }: Plan,
  { root, cwd, links }: Checkout,
  home: string,
): Invocation {
  const commandFiles = process.env.RUNNER_TEMP ? [join(process.env.RUNNER_TEMP, "_runner_file_commands")] : [];
  const credentials = [".ssh", ".aws", ".config"].map((name) => join(homedir(), name));
  const offLimits = [subject.source.layout.root, evidence.folder, ...credentials, ...commandFiles];
  const has = (path: string): boolean => isInside(resolve(cwd, path), root) && existsSync(resolve(cwd, path));
  const isLink = (path: string): boolean => links.has(relative(root, resolve(cwd, path)));
  return adapter.invoke({
    options,
    program: agent.program,
    brief: brief.text,
    root,
    cwd,
    home,
    offLimits,
    has,
    isLink,
  });
}

/** The agent's own variables come last, so that `env` cannot switch a safeguard off. */
function environmentFor(
  { options, adapter, key }: RunContext,
  invocation: Invocation,
  HOME: string,
  TMPDIR: string,
): Environment {
  const own = Object.entries(invocation.env ?? {}).filter(([, value]) => value !== undefined);
  const credential = adapter.vendor && !options.login ? { [adapter.vendor.keyVariable]: key } : {};
  return {
    ...allowedEnvironment(),
    NO_COLOR: "1",
    TMPDIR,
    ...options.env,
    ...Object.fromEntries(own),
    ...credential,
    HOME,
  };
}

/** Codex shows no event for a command that its sandbox failed to start, so an answer with no tool call may be blind. */
async function deadSandbox(
  { adapter, options, evidence }: RunContext,
  program: string,
  job: Command & { signal: AbortSignal },
): Promise<Failure | undefined> {
  const probe = adapter.vendor?.hasShell && options.sandbox === "enabled" && adapter.vendor.sandboxProbe;
  if (!probe || evidence.status.tool_calls.succeeded > 0) return undefined;
  const { failure } = await runTool({ ...job, argv: [program, ...probe], stdin: undefined, seconds: PROBE_SECONDS });
  if (!failure) return undefined;
  const detail = `${adapter.title} could not read anything, because its sandbox cannot start (${lastLine(failure)}). ${NEXT_STEPS.sandbox_unavailable}`;
  return { verdict: "invalid_output", reason: "sandbox_unavailable", detail };
}

function textIfFile(path: string): string {
  return existsSync(path) && lstatSync(path).isFile() ? headOf(path, MAX_CONFIG_BYTES) : "";
}

/** Runs the agent once in `checkout`, with a private HOME, for at most `seconds`. */
export async function attempt(context: RunContext, plan: Plan, checkout: Checkout, seconds: number): Promise<Attempt> {
  const { options, adapter, evidence, secrets, progress, signal } = context;
  const { subject, agent, brief } = plan;
  const [home, temporary] = [join(checkout.root, "../home"), join(checkout.root, "../tmp")];
  for (const folder of [home, temporary]) mkdirSync(folder);
  for (const [name, content] of Object.entries(brief.attachments))
    plant(checkout, posix.join(checkout.subfolder, name), Buffer.from(content));
  const invocation = invocationFor(context, plan, checkout, home);
  const { argv, stdin, files = {} } = invocation;
  for (const [path, content] of Object.entries(files)) writeWithFolders(join(home, path), content);
  const returnLogin = agent.login?.linkInto(home);

  const { bubblewrap } = agent.confinement;
  const own = [home, temporary, ...(agent.login?.files ?? [])];
  const confinement = bubblewrap
    ? confinementFor(bubblewrap, agentView(context, subject, checkout, argv, own))
    : undefined;
  evidence.warn(...checkout.warnings);
  evidence.record({ command: invocation.shown ?? argv, withheld: checkout.withheld.slice(0, MAX_LISTED_WITHHELD) });
  progress.note(`${adapter.title} starts on commit ${subject.commit.slice(0, 12)}${confinement ? ", confined" : ""}`);

  const env = environmentFor(context, invocation, home, temporary);
  const job = {
    argv,
    cwd: checkout.cwd,
    env,
    stdin,
    confinement,
    seconds,
    maxBytes: options["max-output"],
    signal,
  };
  const captured = await capture({
    job,
    protocol: adapter,
    evidence,
    secrets,
    statedSeconds: options.seconds,
    onActivity: (activity) => progress.activity(activity),
  });
  returnLogin?.();
  evidence.warn(...(adapter.audit?.(files, (path) => textIfFile(join(home, path))) ?? []));
  const blind =
    captured.outcome.verdict === "review_ready" ? await deadSandbox(context, agent.program, job) : undefined;
  return { ...captured, outcome: blind ?? captured.outcome, checkout };
}
