// Runs a list of the user's commands in one clone, as a team's roles do.
import { join } from "node:path";
import { tailOf } from "../base/files.ts";
import { listSome } from "../base/text.ts";
import type { CommandRun } from "../evidence/record-schemas.ts";
import { CommitFiles } from "../git/commit-files.ts";
import { listeningPorts } from "../process/listening-ports.ts";
import {
  createClone,
  runSteps,
  withCheckSite,
  type CheckSettings,
  type CheckSite,
  type CheckStep,
} from "./checks.ts";
import { learnHosts, runInNewClone } from "./learn-hosts.ts";
import { needIn, networkAdvice, refusedHosts, showsNoNetwork } from "./network-signs.ts";
import { LOG_TAIL_BYTES } from "./read-suite.ts";
import { wordsIn } from "./shell/parse.ts";

export interface StepsResult {
  runs: CommandRun[];
  /** Set if a step failed for want of the network, and so says nothing about the code. */
  problem: string | null;
}

/** The same steps on the code without the patch: with the network, and under the patch's limits. */
interface Unpatched {
  open: readonly CommandRun[];
  limited: readonly CommandRun[];
}

function sameIn(runs: readonly CommandRun[], run: CommandRun): CommandRun | undefined {
  return runs.find(({ command }) => command === run.command);
}

/** The hosts that a failed step lacks. Undefined if the network is not why it fails. */
function lackedHosts(
  { logs }: CheckSettings,
  run: CommandRun,
  unpatched: Unpatched,
): string[] | undefined {
  const logOf = ({ name }: CommandRun): string => tailOf(join(logs, `${name}.log`), LOG_TAIL_BYTES);
  const open = sameIn(unpatched.open, run);
  const limited = sameIn(unpatched.limited, run);
  if (open && !open.passed && showsNoNetwork(logOf(open))) {
    return undefined;
  }
  const ports = listeningPorts();
  const refused = refusedHosts(run, limited?.passed ? [limited] : []);
  const need = needIn(logOf(run), true, refused, (port) => ports.has(port));
  if (need && !(need.isGuess && limited?.passed)) {
    return need.hosts;
  }
  return open?.passed && !limited?.passed ? [] : undefined;
}

function named(prefix: string, steps: readonly CheckStep[]): CheckStep[] {
  return steps.map((step) => ({ ...step, name: `${prefix}-${step.name}` }));
}

async function runOnPatch(
  site: CheckSite,
  base: string,
  steps: readonly CheckStep[],
): Promise<StepsResult> {
  const open = await learnHosts(site, base, named("unpatched", steps));
  const runs = await runInNewClone(site, site.template.head, steps, "untrusted");
  const failed = runs.filter(({ passed }) => !passed);
  if (failed.length === 0) {
    return { runs, problem: null };
  }

  const limited = await runInNewClone(site, base, named("unpatched-limited", steps), "untrusted");
  const lacked = failed.map((run) => lackedHosts(site.settings, run, { open, limited }));
  if (!lacked.every((hosts) => hosts !== undefined)) {
    return { runs, problem: null };
  }
  const names = listSome(failed.map(({ name }) => name));
  return {
    runs,
    problem: `Patched code has no open network, and these fail for want of it: ${names}. ${networkAdvice(lacked.flat())} Then delete this task's report, so that it runs again.`,
  };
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
    if (patched.commit !== base && site.network.isLimited) {
      return runOnPatch(site, base, steps);
    }
    await createClone(site, patched.commit);
    return { runs: await runSteps(site, steps, "trusted"), problem: null };
  });
}
