// The lists of `network` and `test-network`.

export interface Address {
  /** In lower case. An IPv6 address has no brackets. */
  host: string;
  port: number;
}

/** Without a port, every port. A host that starts with `*.` stands for its subdomains. */
export type HostPattern = Pick<Address, "host"> & Partial<Address>;

/** A lower port cannot be opened inside the confinement, where nobody has that right. */
export const LOWEST_SERVICE_PORT = 1024;

const HOST_AND_PORT =
  /^(?:https?:\/\/)?(?:\[([0-9a-f:.]+)\]|((?:\*\.)?[\w-]+(?:\.[\w-]+)*)\.?)(?::(\d{1,5}))?\/?$/;
const MAX_HOST_LENGTH = 253;

export function parseHost(text: string): HostPattern | undefined {
  const [, ipv6, name, digits] = HOST_AND_PORT.exec(text.toLowerCase()) ?? [];
  const host = ipv6 ?? name;
  const port = digits === undefined ? undefined : Number(digits);
  if (!host || host.length > MAX_HOST_LENGTH || port === 0 || (port ?? 0) > 65_535) {
    return undefined;
  }
  return { host, port };
}

export function formatHost({ host, port }: HostPattern): string {
  const name = host.includes(":") ? `[${host}]` : host;
  return port === undefined ? name : `${name}:${port}`;
}

export function isLocalhost(host: string): boolean {
  return ["localhost", "127.0.0.1", "::1"].includes(host);
}

export function matchesHost(pattern: HostPattern, { host, port }: Address): boolean {
  if (pattern.port !== undefined && pattern.port !== port) {
    return false;
  }
  if (pattern.host.startsWith("*.")) {
    return host.endsWith(pattern.host.slice(1));
  }
  return pattern.host === host || (isLocalhost(pattern.host) && isLocalhost(host));
}

/** The items of a list in one spelling, or nothing if one of them cannot be used. */
export function normaliseHostList(items: readonly string[]): string[] | undefined {
  const list = new Set<string>();
  for (const item of items) {
    const pattern = parseHost(item);
    if (!pattern || (isLocalhost(pattern.host) && (pattern.port ?? 0) < LOWEST_SERVICE_PORT)) {
      return undefined;
    }
    list.add(formatHost(pattern));
  }
  const hasKeyword = list.has("open") || list.has("none");
  return hasKeyword && list.size > 1 ? undefined : [...list];
}

export function isOpen(list: readonly string[]): boolean {
  return list[0] === "open";
}

export function isNone(list: readonly string[]): boolean {
  return list[0] === "none";
}

export function hostsIn(list: readonly string[]): HostPattern[] {
  return isOpen(list) || isNone(list) ? [] : list.flatMap((item) => parseHost(item) ?? []);
}
