// Recognises failures that come from the limited network, and so say nothing about the patch. Pure.
import { listSome } from "../base/text.ts";
import type { Runs } from "./flaky.ts";
import {
  needIn,
  networkAdvice,
  refusedHosts,
  showsNoNetwork,
  type IsServicePort,
} from "./network-signs.ts";
import { WHOLE_COMMAND, type SuiteRun, type Test } from "./suite.ts";

export interface NetworkFaults {
  /** Tests that fail with the patch for want of the network. */
  failed: Set<string>;
  /** Tests that skip themselves without it. */
  skipped: Set<string>;
  hosts: string[];
}

function isLimited({ command }: SuiteRun): boolean {
  return command.network === "limited";
}

function outcomeIn(run: SuiteRun, name: string): Test["outcome"] | undefined {
  return run.tests.get(name)?.outcome;
}

/** The tests that pass on the old code with the network, and on no code without it. */
function passingOnlyWithNetwork({ before, after }: Runs): string[] {
  const open = before.filter((run) => !isLimited(run) && !run.setupFailed);
  const limited = before.filter(isLimited);
  if (open.length === 0 || limited.length === 0) {
    return [];
  }
  return [...open[0]!.tests.keys()].filter(
    (name) =>
      open.every((run) => outcomeIn(run, name) === "passed") &&
      [...limited, ...after].every((run) => outcomeIn(run, name) !== "passed"),
  );
}

function failuresByMessage(
  runs: Runs,
  after: SuiteRun,
  isServicePort: IsServicePort,
): Omit<NetworkFaults, "skipped"> {
  const failed = new Set<string>();
  const hosts: string[] = [];
  const open = runs.before.filter((run) => !isLimited(run));
  for (const { name, outcome, message = "" } of after.tests.values()) {
    if (outcome !== "failed" || runs.after.some((run) => outcomeIn(run, name) === "passed")) {
      continue;
    }
    const passing = runs.before.filter((run) => outcomeIn(run, name) === "passed");
    const refused = refusedHosts(
      after.command,
      passing.map(({ command }) => command),
    );
    const need = needIn(message, name === WHOLE_COMMAND, refused, isServicePort);
    const failsWithNetworkToo =
      open.length > 0 && open.every((run) => showsNoNetwork(run.tests.get(name)?.message ?? ""));
    if (need && !failsWithNetworkToo && !(need.isGuess && passing.length > 0)) {
      failed.add(name);
      hosts.push(...need.hosts);
    }
  }
  return { failed, hosts };
}

/**
 * A failure is the network's if its message shows that, or if the old code fails the same test
 * under the same limits. Only a second run with the network tells the latter from a flaky test.
 */
export function networkFaults(
  runs: Runs,
  isServicePort: IsServicePort,
): NetworkFaults | { needs: "before" } {
  const after = runs.after.findLast((run) => !run.setupFailed) ?? runs.after.at(-1)!;
  if (!isLimited(after)) {
    return { failed: new Set(), skipped: new Set(), hosts: [] };
  }

  const { failed, hosts } = failuresByMessage(runs, after, isServicePort);
  const faults: NetworkFaults = { failed, hosts, skipped: new Set() };
  const open = runs.before.filter((run) => !isLimited(run));
  // The old code may be denied the same hosts, and pass without them.
  if (
    failed.size > 0 &&
    refusedHosts(after.command).length > 0 &&
    open.length === 1 &&
    runs.before.length === 1
  ) {
    return { needs: "before" };
  }
  if (after.setupFailed && open.some((run) => !run.setupFailed)) {
    if (faults.failed.size === 0 && runs.before.length < 2) {
      return { needs: "before" };
    }
    if (runs.before.some((run) => isLimited(run) && run.setupFailed)) {
      faults.failed.add(WHOLE_COMMAND);
    }
    return faults;
  }

  // The command has no result of its own where a single test failed.
  const suspects = passingOnlyWithNetwork(runs).filter(
    (name) => name !== WHOLE_COMMAND || after.tests.has(name),
  );
  if (suspects.length > 0 && faults.failed.size === 0 && runs.before.length < 3) {
    return { needs: "before" };
  }
  for (const name of suspects) {
    faults[outcomeIn(after, name) === "skipped" ? "skipped" : "failed"].add(name);
  }
  return faults;
}

export function describeFailures({ failed, hosts }: NetworkFaults): string | undefined {
  if (failed.size === 0) {
    return undefined;
  }
  const what = failed.has(WHOLE_COMMAND)
    ? "the command fails for want of it"
    : `these fail for want of it: ${listSome([...failed])}`;
  return `Patched code has no open network, and ${what}. ${networkAdvice(hosts)}`;
}

export function describeSkips({ skipped }: NetworkFaults): string | undefined {
  if (skipped.size === 0) {
    return undefined;
  }
  return `These skip themselves without the network, so they did not test the patch: ${listSome([...skipped])}. ${networkAdvice([])}`;
}
