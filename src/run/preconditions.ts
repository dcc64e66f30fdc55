// Reasons to refuse a run before anything is fetched or paid for.
import type { Adapter } from "../agents/adapter.ts";
import { ADAPTERS } from "../agents/index.ts";
import { loginAdvice } from "../agents/login.ts";
import { cloudVariableOf, modelAccessOf } from "../agents/model-access.ts";
import { UserError } from "../base/errors.ts";
import { host } from "../base/host.ts";
import { shortCommit } from "../base/text.ts";
import { checkTrust, whyKeyIsEmpty } from "../github/trust.ts";
import { isNone, isOpen } from "../options/hosts.ts";
import { SYNTHETIC } from "../options/inputs.ts";
import {
  hasProblemWith,
  refuseProblems,
  type InputProblem,
  type Request,
} from "../options/request.ts";
import { chooseIsolation, type Isolation, type Risk } from "../sandbox/isolation.ts";
import type { Assignment, RunContext } from "./context.ts";
import type { Origin, Subject } from "./subject.ts";

function missingKey(request: Request, adapter: Adapter): string | undefined {
  const needsKey = ["gate", "key"].includes(modelAccessOf(request, adapter));
  if (!needsKey || request.agent.key) {
    return undefined;
  }
  return `${adapter.title} has no key: \`api-key\` and ${adapter.vendor?.keyVariables[0]} are both empty.`;
}

/** Settings that cannot be kept, by how the agent gets to its model. */
function accessProblems(request: Request, adapter: Adapter): string[] {
  const { network, login } = request.permissions;
  const access = modelAccessOf(request, adapter);
  const problems: string[] = [];
  if (login && host.runner.isPresent) {
    problems.push("`login` is for your own machine; in a workflow set `api-key`.");
  }
  if (access === "cloud" && (network.length === 0 || isNone(network))) {
    problems.push(
      `With ${cloudVariableOf(request, adapter)} the agent has no gate, so it needs \`network: open\`, or the cloud's hosts in \`network\`.`,
    );
  }
  if (request.limits.maxTokens !== undefined && access !== "gate") {
    problems.push(
      "`max-tokens` is counted by the gate, which only Claude Code, Codex and Gemini CLI with a key have.",
    );
  }
  return problems;
}

/** A shell runs a model's commands, so it gets neither a key nor an open network. */
function shellProblems(request: Request, adapter: Adapter): string[] {
  const { permissions, checks } = request;
  const access = modelAccessOf(request, adapter);
  const hasGate = access === "gate";
  const rules: [broken: boolean, reason: string][] = [
    [access === "key", `${adapter.title} has no gate, so its commands could read the key`],
    [access === "login", "with `login` its commands could read your login"],
    [
      access === "cloud",
      "with a cloud's credentials there is no gate, so its commands could read them",
    ],
    [
      hasGate && isOpen(permissions.network),
      "with `network: open` its commands could send the code anywhere",
    ],
    [
      hasGate && isOpen(checks.network),
      "a shell gets the tests' network, and `test-network` is open",
    ],
    [
      permissions.confine === "off",
      "with `confine: off` its commands could read every file of this user",
    ],
  ];
  const reasons = permissions.access === "shell" ? rules.filter(([broken]) => broken) : [];
  return reasons.map(
    ([, reason]) =>
      `\`access: shell\` is refused: ${reason}. Use \`access: edit\` with \`rounds\`.`,
  );
}

/** Refuses a run whose inputs are wrong, and names all its problems at once. */
export function checkRequest(
  request: Request,
  adapter: Adapter,
  problems: readonly InputProblem[],
): void {
  // An invalid `agent` or `command` fell back to the default agent, so skip that agent's own
  // checks.
  if (hasProblemWith(problems, "agent", "command")) {
    refuseProblems(problems);
  }

  const messages = [
    ...(adapter.problems?.(request.agent, request.permissions) ?? []),
    ...accessProblems(request, adapter),
    ...shellProblems(request, adapter),
    ...(request.limits.rounds > 1 && !request.checks.test
      ? ["`rounds` above 1 needs `test`, which tells each round what failed."]
      : []),
  ];
  if (problems.length + messages.length === 0) {
    return;
  }
  // By itself a missing key is left to `checkAccess`, which can say why the event withheld it.
  const noKey = missingKey(request, adapter);
  if (noKey) {
    messages.push(noKey);
  }
  refuseProblems([...problems, ...messages.map((message) => ({ message }))]);
}

function requireCredentials(
  { request, adapter, login }: RunContext,
  { event, pull }: Origin,
): void {
  const noKey = missingKey(request, adapter);
  if (noKey) {
    const usualAdvice = event.name
      ? "Check that the secret exists and is spelt as in the workflow."
      : `Export ${adapter.vendor?.keyVariables[0]}, or pass --login to use your own login.`;
    throw new UserError(noKey, whyKeyIsEmpty(event, pull) ?? usualAdvice, "missing_credentials");
  }
  if (adapter.vendor && /[^ -~]/.test(request.agent.key ?? "")) {
    throw new UserError(
      "The key has more than one line, or a character that no key has.",
      "Paste it into the secret again.",
    );
  }
  if (login?.files.length === 0) {
    throw new UserError(
      `No login of ${adapter.title} was found.`,
      `${loginAdvice(adapter.vendor!)}, or use a key.`,
      "missing_credentials",
    );
  }
}

export function riskOfAgent(adapter: Adapter): Risk {
  const { title, vendor } = adapter;
  if (adapter === ADAPTERS.command) {
    return { kind: "command" };
  }
  return vendor?.hasShell ? { kind: "agent_shell", agentTitle: title } : { kind: "none" };
}

/**
 * Checks that this code may meet this key. Returns what is at stake if the agent runs unconfined.
 */
export function checkAccess(context: RunContext, origin: Origin): Risk {
  const { request, adapter } = context;
  const { agent, permissions, source } = request;
  const trust = checkTrust(origin.event, origin.pull, {
    ref: source.ref,
    wantsSecrets: adapter.vendor !== undefined || Object.keys(permissions.env).length > 0,
    holdsSecrets: !!agent.key || Object.values(permissions.env).some(Boolean),
  });
  requireCredentials(context, origin);
  return trust === "only_confined"
    ? { kind: "fork_beside_tokens", eventName: origin.event.name }
    : riskOfAgent(adapter);
}

/** The agent, its shell and the tests share one isolation, which has to suit them all. */
export async function isolationFor(
  { request, commands }: Assignment,
  risk: Risk,
): Promise<Isolation> {
  const { agent, source, permissions } = request;
  // The demo has to run everywhere, and its patches are Proffer's own text.
  const isScripted = agent.name === "simulator" && source.repo === SYNTHETIC;
  if (permissions.access === "shell") {
    await chooseIsolation(permissions.confine, { kind: "model_commands" });
  } else if (commands && !isScripted) {
    await chooseIsolation(permissions.confine, { kind: "model_code" });
  }
  return chooseIsolation(permissions.confine, risk);
}

export function needsBrief({ adapter, request }: RunContext): boolean {
  return adapter.needsBrief?.(request.agent) ?? true;
}

export function requireTask(context: RunContext, { pull }: Origin, task: string | undefined): void {
  const { base, repo } = context.request.source;
  const hasUsualTask = !!pull || !!base || repo === SYNTHETIC;
  if (task !== undefined || hasUsualTask || !needsBrief(context)) {
    return;
  }
  throw new UserError(
    "There is no prompt, and no change to review.",
    "Set `prompt`, `prompt-file` or `issue`, or `base` or `pr` for a review.",
  );
}

/** Refuses to review a change that is empty. Beside a task of its own, that is only a warning. */
export function checkChange(
  context: RunContext,
  subject: Subject,
  task: string | undefined,
): string[] {
  const { commit, change, record } = subject;
  if (!record.merge_base || change) {
    return [];
  }
  const where = record.subfolder && ` in ${record.subfolder}/`;
  const problem = `Commit ${shortCommit(commit)} changes nothing${where} since its merge base ${shortCommit(record.merge_base)}.`;
  if (task !== undefined || !needsBrief(context)) {
    return [problem];
  }
  throw new UserError(
    problem,
    "Check `ref` and `base`. For a subfolder, a workflow needs a `paths:` filter.",
    "no_change",
  );
}
