// Runs a list of the user's commands in one clone, as a team's roles do.
import { join } from "node:path";
import { tailOf } from "../base/files.ts";
import type { CommandRun } from "../evidence/record-schemas.ts";
import { CommitFiles } from "../git/commit-files.ts";
import { listeningPorts } from "../process/listening-ports.ts";
import {
  createClone,
  runSteps,
  withCheckSite,
  type CheckSettings,
  type CheckStep,
} from "./checks.ts";
import { learnHosts } from "./learn-hosts.ts";
import { needIn, networkAdvice, showsNoNetwork } from "./network-signs.ts";
import { LOG_TAIL_BYTES } from "./read-suite.ts";
import { wordsIn } from "./shell/parse.ts";

export interface StepsResult {
  runs: CommandRun[];
  /** Set if a step failed for want of the network, and so says nothing about the code. */
  problem: string | null;
}

function networkProblem(
  settings: CheckSettings,
  runs: readonly CommandRun[],
  trusted: readonly CommandRun[],
): string | null {
  const ports = listeningPorts();
  const logOf = ({ name }: CommandRun): string =>
    tailOf(join(settings.logs, `${name}.log`), LOG_TAIL_BYTES);
  for (const run of runs.filter(({ passed, network }) => !passed && network === "limited")) {
    const need = needIn(logOf(run), true, run, (port) => ports.has(port));
    const failsWithNetworkToo = trusted.some(
      (other) => other.command === run.command && !other.passed && showsNoNetwork(logOf(other)),
    );
    if (need && !failsWithNetworkToo) {
      return `The patched code has no open network, and ${run.name} fails for want of it. ${networkAdvice(need.hosts)}`;
    }
  }
  return null;
}

/**
 * Runs the steps in order on `patched`, which is `base` with a model's patches, if there are any.
 */
export function runChecks(
  settings: CheckSettings,
  { base, patched }: { base: string; patched: CommitFiles },
  steps: readonly CheckStep[],
): Promise<StepsResult> {
  const words = steps.flatMap(({ command }) => wordsIn(command));
  const setup = steps.find((step) => step.isSetup)?.command ?? "";
  return withCheckSite(settings, patched, { words, setup }, async (site) => {
    const isPatched = patched.commit !== base;
    const unpatchedSteps = steps.map((step) => ({ ...step, name: `unpatched-${step.name}` }));
    const trusted = isPatched ? await learnHosts(site, base, unpatchedSteps) : [];
    await createClone(site, patched.commit);
    const runs = await runSteps(site, steps, isPatched ? "untrusted" : "trusted");
    return { runs, problem: networkProblem(settings, runs, trusted) };
  });
}
