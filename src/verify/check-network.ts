// The network of a setup, a test or a role's check. Code that a model or a stranger wrote reaches
// only the hosts that the same command reached without it.
import { host } from "../base/host.ts";
import type { CommandRun } from "../evidence/record-schemas.ts";
import { CommitFiles } from "../git/commit-files.ts";
import { hostsIn, isLocalhost, isNone, isOpen, type HostPattern } from "../options/hosts.ts";
import { HostLog, OPEN_NETWORK, type NetworkPolicy } from "../sandbox/network/policy.ts";
import { hasProxy } from "../sandbox/network/user-proxy.ts";
import type { CheckSettings, CheckStep } from "./checks.ts";

/** These mock HTTP inside the process, by its address, and miss a request that goes to a proxy. */
const MOCKING_LIBRARY = String.raw`"(nock|msw)"|httpretty|vcrpy|mocket`;
const MANIFESTS = [
  "*package.json",
  "*requirements*.txt",
  "*pyproject.toml",
  "*setup.cfg",
  "*tox.ini",
];

/** `trusted` code has the machine's network, and its hosts are learned. */
export type Trust = "trusted" | "untrusted";

export interface CheckNetwork {
  /** False where the commands are unconfined, or `test-network` is open. */
  isLimited: boolean;
  /** Whether there is any use in running trusted code with the network. */
  learns: boolean;
  named: HostPattern[];
  /** The hosts that each command reached on trusted code. */
  learned: Map<string, Set<string>>;
  testsGetProxy: boolean;
}

export async function planCheckNetwork(
  { request, isolation }: CheckSettings,
  files: CommitFiles,
): Promise<CheckNetwork> {
  const { network } = request.checks;
  const isLimited = isolation.kind === "confined" && !isOpen(network);
  const named = hostsIn(network);
  const needsProxy =
    hasProxy(host.variables) || named.some((pattern) => !isLocalhost(pattern.host));
  const mayMock =
    isLimited &&
    !needsProxy &&
    [...files.tree.keys()].some((path) => /(?:package\.json|\.py)$/.test(path));
  const mocks = mayMock && (await files.grep(MOCKING_LIBRARY, MANIFESTS)).length > 0;
  return {
    isLimited,
    learns: isLimited && !isNone(network),
    named,
    learned: new Map(),
    testsGetProxy: !mocks,
  };
}

export function policyFor(network: CheckNetwork, step: CheckStep, trust: Trust): NetworkPolicy {
  if (!network.isLimited) {
    return OPEN_NETWORK;
  }
  const learned = network.learned.get(step.command) ?? new Set();
  network.learned.set(step.command, learned);
  return {
    access: trust === "trusted" && network.learns ? "recorded" : "limited",
    named: network.named,
    learned,
    log: new HostLog(),
    variables: { ...host.variables },
    input: "test-network",
    withoutProxy: !step.isSetup && !network.testsGetProxy,
  };
}

/** What a command's run says about its network. */
export function networkOfRun(policy: NetworkPolicy): Pick<CommandRun, "network" | "hosts"> {
  if (policy.access === "open") {
    return { network: "open", hosts: [] };
  }
  return { network: policy.access === "limited" ? "limited" : "open", hosts: policy.log.hosts };
}
