// The user's own proxy, by the variables that curl and the agents read.
import { BlockList, isIP } from "node:net";
import { unescape } from "node:querystring";
import type { Environment } from "../../base/host.ts";
import type { Address } from "../../options/hosts.ts";

export function proxySetting(variables: Environment, name: string): string | undefined {
  return variables[name.toLowerCase()] || variables[name] || undefined;
}

export function hasProxy(variables: Environment): boolean {
  return ["HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY"].some((name) => proxySetting(variables, name));
}

export function familyOf(address: string): "ipv4" | "ipv6" {
  return isIP(address) === 6 ? "ipv6" : "ipv4";
}

function isInSubnet(host: string, network: string, bits: number): boolean {
  if (!isIP(host) || isIP(host) !== isIP(network) || bits > (isIP(host) === 4 ? 32 : 128)) {
    return false;
  }
  const subnet = new BlockList();
  subnet.addSubnet(network, bits, familyOf(network));
  return subnet.check(host, familyOf(host));
}

/** An entry of NO_PROXY is `*`, a subnet, or a name with its subdomains and perhaps a port. */
function isExempt(entry: string, { host, port }: Address): boolean {
  if (entry === "*" || entry === host) {
    return true;
  }
  const [, network, bits] = /^(.+)\/(\d+)$/.exec(entry) ?? [];
  if (network) {
    return isInSubnet(host, network, Number(bits));
  }
  const [, name, onlyPort] = /^\*?\.?\[?(.+?)\]?(?::(\d+))?$/.exec(entry) ?? [];
  const hasName = !!name && (host === name || host.endsWith(`.${name}`));
  return hasName && (!onlyPort || Number(onlyPort) === port);
}

/** The proxy that leads to `address`, if there is one. It throws for one that cannot be used. */
export function proxyFor(
  variables: Environment,
  address: Address,
  secure: boolean,
): URL | undefined {
  const setting =
    proxySetting(variables, secure ? "HTTPS_PROXY" : "HTTP_PROXY") ??
    proxySetting(variables, "ALL_PROXY");
  const exemptions = (proxySetting(variables, "NO_PROXY") ?? "").toLowerCase().split(/[\s,]+/);
  if (!setting || exemptions.some((entry) => isExempt(entry, address))) {
    return undefined;
  }
  const url = setting.includes("://") ? setting : `http://${setting}`;
  if (!/^https?:/i.test(url) || !URL.canParse(url)) {
    throw new Error("the proxy variable is not an http or https URL");
  }
  return new URL(url);
}

/** The user and password of a URL, as the value of an authorization header. */
export function basicCredentials({ username, password }: URL): string | undefined {
  const pair = unescape(`${username}:${password}`);
  return pair === ":" ? undefined : `Basic ${Buffer.from(pair).toString("base64")}`;
}

/** The variables that keep `hosts` from the proxy, on top of those that `variables` exempts. */
export function withoutProxyFor(variables: Environment, hosts: string): Environment {
  const exempt = proxySetting(variables, "NO_PROXY");
  if (!hasProxy(variables) || exempt === "*") {
    return {};
  }
  const list = exempt ? `${exempt},${hosts}` : hosts;
  return { NO_PROXY: list, no_proxy: list };
}
