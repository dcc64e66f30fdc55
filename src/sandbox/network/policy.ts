// Which hosts a process may reach, and the record of those that it tried.
import type { Environment } from "../../base/host.ts";
import type { TriedHost } from "../../evidence/status-schema.ts";
import type { HostPattern } from "../../options/hosts.ts";

const MAX_LOGGED_HOSTS = 100;

export class HostLog {
  private readonly entries = new Map<string, TriedHost>();

  note(host: string, allowed: boolean): void {
    const key = `${host} ${allowed}`;
    const entry = this.entries.get(key);
    if (entry) {
      entry.count++;
    } else if (this.entries.size < MAX_LOGGED_HOSTS) {
      this.entries.set(key, { host, allowed, count: 1 });
    }
  }

  get hosts(): TriedHost[] {
    return [...this.entries.values()].map((entry) => ({ ...entry }));
  }
}

export interface ProxiedNetwork {
  /**
   * `limited` is a loopback of its own, and a proxy to the `named` and `learned` hosts. `recorded`
   * is the machine's network, and a proxy that adds each remote host to `learned`.
   */
  access: "limited" | "recorded";
  named: readonly HostPattern[];
  /** As `host:port`. */
  learned: Set<string>;
  log: HostLog;
  /** Where the user's own proxy and certificates are set. */
  variables: Environment;
  /** The input that names hosts, for the message of a refusal. */
  input: "network" | "test-network";
  /** Set no proxy variables, so that only the services on `localhost` are reached. */
  withoutProxy?: boolean;
}

export type NetworkPolicy = { access: "open" } | ProxiedNetwork;

export const OPEN_NETWORK: NetworkPolicy = { access: "open" };
