// Reads from a failure's message whether it is about the network. Pure.
import { listSome } from "../base/text.ts";
import type { CommandRun } from "../evidence/record-schemas.ts";

const NO_ROUTE = new RegExp(
  [
    String.raw`\b(?:EAI_AGAIN|ENOTFOUND|ENETUNREACH|EHOSTUNREACH|UnknownHostException)\b`,
    String.raw`(?:could not|couldn't) resolve (?:host|proxy)|could not translate host name`,
    String.raw`failure in name resolution|name or service not known|failed to lookup address`,
    String.raw`network is unreachable|\bno such host\b|dial tcp: lookup`,
  ].join("|"),
  "i",
);
const REFUSED =
  /ECONNREFUSED|connection refused|(?:failed|unable|could ?n[o']t|can't) (?:to )?connect\b/i;
const THROUGH_PROXY = /\b403\b|forbidden|proxy|tunnel|fetch failed/i;
const PORT = /(?::|\bport[ =:]+'?)(\d{2,5})\b/gi;

/** Whether something listens on this port of the machine itself. */
export type IsServicePort = (port: number) => boolean;

export interface NetworkNeed {
  /** What to add to `test-network`, as far as that shows. */
  hosts: string[];
  /** The message could as well be about a server that the test starts itself. */
  isGuess: boolean;
}

/** The hosts that a run was denied, less those that one of the `passing` runs did without. */
export function refusedHosts(run: CommandRun, passing: readonly CommandRun[] = []): string[] {
  const spared = new Set(passing.flatMap((other) => refusedHosts(other)));
  const refused = (run.hosts ?? []).filter(({ allowed, host }) => !allowed && !spared.has(host));
  return refused.map(({ host }) => host);
}

/**
 * `refused` are the hosts that the run was denied. `isWhole` says that the message is the end of a
 * log, and not one test's own.
 */
export function needIn(
  message: string,
  isWhole: boolean,
  refused: string[],
  isServicePort: IsServicePort,
): NetworkNeed | undefined {
  const named = refused.filter((host) => message.includes(host.replace(/:\d+$/, "")));
  if (named.length > 0) {
    return { hosts: named, isGuess: false };
  }
  if (NO_ROUTE.test(message) || (refused.length > 0 && (isWhole || THROUGH_PROXY.test(message)))) {
    return { hosts: refused, isGuess: false };
  }

  const lines = message.split("\n").filter((line) => REFUSED.test(line));
  const ports = lines.flatMap((line) => [...line.matchAll(PORT)].map(([, port]) => Number(port)));
  const services = ports.filter(isServicePort).map((port) => `localhost:${port}`);
  if (services.length > 0) {
    return { hosts: services, isGuess: false };
  }
  return lines.length > 0 && ports.length === 0 ? { hosts: [], isGuess: true } : undefined;
}

export function showsNoNetwork(message: string): boolean {
  return NO_ROUTE.test(message) || REFUSED.test(message);
}

export function networkAdvice(hosts: readonly string[]): string {
  const which =
    hosts.length > 0
      ? listSome([...new Set(hosts)])
      : "the hosts, or `localhost:PORT` for a service of the job,";
  return `To allow it, add ${which} to \`test-network\`, or set that to \`open\`.`;
}
