// Runs the user's own commands on a commit, in a new checkout. Verification and the team's roles
// both use this.
import { join } from "node:path";
import type { Environment } from "../base/host.ts";
import type { CommandRun } from "../evidence/record-schemas.ts";
import { createCheckout } from "../git/checkout.ts";
import { ObjectStore } from "../git/object-store.ts";
import { Source } from "../git/source.ts";
import { withScratch } from "../process/scratch.ts";
import type { Isolation } from "../sandbox/isolation.ts";
import { withSandbox } from "../sandbox/sandbox.ts";
import { Secrets } from "../secrets/secrets.ts";
import { checkVariables, sandboxForChecks } from "./check-sandbox.ts";
import { runLogged, shellArguments } from "./logged-command.ts";

/** Where and how the commands run. */
export interface CheckEnvironment {
  source: Source;
  store: ObjectStore;
  subfolder: string;
  isolation: Isolation;
  /** The evidence folder. Logs go to `logFolder` inside it. */
  folder: string;
  logFolder: string;
  secrets: Secrets;
  /** The deadline for each command. */
  seconds: number;
  signal: AbortSignal;
  /** For a deploy that a person accepted: their whole environment. */
  env?: Environment;
  onRun?: (run: CommandRun) => void;
}

export interface CheckStep {
  name: string;
  command: string;
  /** The later steps make no sense if this one fails. */
  stopOnFailure?: boolean;
  /** An install may need a proxy that has a password. A test gets no secret at all. */
  needsProxyPassword?: boolean;
}

export function setupStep(name: string, command: string): CheckStep {
  return { name, command, stopOnFailure: true, needsProxyPassword: true };
}

/** Runs the steps in order, in a new clean checkout of `commit`. */
export function runChecks(
  environment: CheckEnvironment,
  commit: string,
  steps: readonly CheckStep[],
): Promise<CommandRun[]> {
  const { store, subfolder, isolation, folder, logFolder, secrets, seconds, signal } = environment;
  return withScratch(async (scratch) => {
    const root = join(scratch, "repo");
    const standalone = isolation.kind === "confined";
    const checkout = await createCheckout({ store, commit, root, subfolder, standalone });

    return withSandbox(sandboxForChecks(environment, checkout, steps), async (sandbox) => {
      const runs: CommandRun[] = [];
      for (const step of steps) {
        const { name, command } = step;
        const env = checkVariables(environment, checkout, step);
        const job = { ...sandbox.commandFor(shellArguments(command), env), seconds, signal };
        const run = await runLogged({
          name,
          command,
          job,
          folder,
          log: `${logFolder}/${name}.log`,
          secrets,
        });
        runs.push(run);
        environment.onRun?.(run);
        if (step.stopOnFailure && !run.passed) {
          break;
        }
      }
      return runs;
    });
  });
}
