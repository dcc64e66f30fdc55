import { findLogin, type Login } from "../agents/login.ts";
import { versionOf } from "../agents/version.ts";
import { UserError } from "../base/errors.ts";
import { checkTrust, whyKeyIsEmpty } from "../github/trust.ts";
import { refuseProblems } from "../options/inputs.ts";
import { findProgram } from "../process/programs.ts";
import { chooseConfinement, type Confinement } from "../sandbox/isolation.ts";
import type { RunContext } from "./context.ts";
import type { Origin } from "./subject.ts";

export interface PreparedAgent {
  /** Empty for a command and the simulator, which name their own. */
  program: string;
  confinement: Confinement;
  login: Login | undefined;
}

function missingKey({ adapter, options, key }: RunContext): string | undefined {
  if (!adapter.vendor || key || options.login) return undefined;
  return `${adapter.title} has no key: \`api-key\` and ${adapter.vendor.keyVariable} are both empty.`;
}

/** Refuses, before anything is fetched or launched, a run whose inputs are wrong. All its problems are named at once. */
export function checkInputs(context: RunContext, problems: readonly string[]): void {
  const { adapter, options } = context;
  // The agent in hand is then only the default, and what it would need is beside the point.
  if (problems.some((problem) => /^`(?:agent|command)` must/.test(problem))) refuseProblems(problems);
  const inWorkflow =
    options.login && process.env.GITHUB_ACTIONS
      ? ["`login` is for your own machine; in a workflow set `api-key`."]
      : [];
  const all = [...problems, ...(adapter.problems?.(options) ?? []), ...inWorkflow];
  if (all.length > 0) refuseProblems([...all, missingKey(context) ?? []].flat());
}

/** Checks that this code may meet this key. Returns why the process must be confined, if it must. */
export function checkAccess(context: RunContext, { event, pull }: Origin): string | undefined {
  const { adapter, options, key } = context;
  const forkBesideTokens = checkTrust(event, pull, options, adapter.vendor !== undefined);
  const problem = missingKey(context);
  if (problem) {
    const usual = event.name
      ? "Check that the secret exists and is spelt as in the workflow."
      : `Export ${adapter.vendor?.keyVariable}, or pass --login to use your own login.`;
    throw new UserError(problem, whyKeyIsEmpty(event, pull) ?? usual, "missing_credentials");
  }
  if (key && /[\r\n]/.test(key))
    throw new UserError("The key has more than one line.", "Paste it into the secret again.");
  if (forkBesideTokens && options.confine === "off") {
    throw new UserError(
      `On ${event.name}, a fork's code could read the job's tokens.`,
      "Remove `confine: off`.",
      "untrusted_source",
    );
  }
  if (forkBesideTokens) return "A fork's code must be kept from the job's tokens";
  return adapter.vendor?.hasShell
    ? `${adapter.title} can read every file of this user and has to be confined`
    : undefined;
}

async function findAgent({
  adapter,
  options,
  request,
  progress,
  evidence,
  scratch,
  signal,
}: RunContext): Promise<string> {
  const { vendor } = adapter;
  if (!vendor) return "";
  let program = findProgram(vendor.program);
  if (!program && request.install) {
    progress.note(`${vendor.program} is not on PATH, so it comes from the tool cache`);
    program = await request.install(vendor, options["agent-version"], signal);
  }
  if (!program)
    throw new UserError(
      `${vendor.program} is not on PATH.`,
      `Install ${adapter.title}; \`proffer doctor\` says how.`,
      "agent_missing",
    );

  const version = await versionOf(program, vendor.distribution, scratch, signal);
  const wanted = options["agent-version"];
  if (wanted && version !== wanted)
    evidence.warn(
      `\`agent-version\` is ${wanted}, but the ${vendor.program} on PATH (${version ?? "version unknown"}) was used.`,
    );
  evidence.status.agent.version = version;
  return program;
}

export async function prepareAgent(context: RunContext, whyConfined: string | undefined): Promise<PreparedAgent> {
  const { adapter, options, secrets, evidence } = context;
  const confinement = await chooseConfinement(options.confine, whyConfined);
  evidence.status.confinement = { active: confinement.bubblewrap !== undefined, detail: confinement.detail };
  const login = options.login && adapter.vendor ? findLogin(adapter.vendor.loginFiles) : undefined;
  if (login?.files.length === 0)
    throw new UserError(
      `No login of ${adapter.title} was found.`,
      "Log in with the agent's own command, or use a key.",
      "missing_credentials",
    );
  secrets.add(login?.secrets ?? []);
  return { program: await findAgent(context), confinement, login };
}
