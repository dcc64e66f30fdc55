// An HTTP proxy that lets a process reach the hosts of its policy. It opens no TLS.
import { once } from "node:events";
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import { BlockList, isIP, type Socket } from "node:net";
import { pipeline, type Duplex } from "node:stream";
import { formatHost, matchesHost, parseHost, type Address } from "../../options/hosts.ts";
import {
  addressOf,
  connectionProblem,
  createHttpServer,
  endWithStatus,
  Outbound,
  type Route,
} from "./outbound.ts";
import type { ProxiedNetwork } from "./policy.ts";
import { splice, type Service } from "./service.ts";
import { familyOf, withoutProxyFor } from "./user-proxy.ts";

const HOP_BY_HOP = /^(?:connection|keep-alive|proxy-.*|te|trailer|upgrade)$/;

/** The loopback, and the link-local range, where a cloud machine gets its credentials. */
const LOCAL_ADDRESSES = new BlockList();
LOCAL_ADDRESSES.addSubnet("127.0.0.0", 8);
LOCAL_ADDRESSES.addSubnet("0.0.0.0", 8);
LOCAL_ADDRESSES.addSubnet("169.254.0.0", 16);
LOCAL_ADDRESSES.addSubnet("::", 127, "ipv6");
LOCAL_ADDRESSES.addSubnet("fe80::", 10, "ipv6");

function isLocal(name: string): boolean {
  return isIP(name) ? LOCAL_ADDRESSES.check(name, familyOf(name)) : /(?:^|\.)localhost$/.test(name);
}

export function isLocalRoute(route: Route): boolean {
  return ("ips" in route ? route.ips : [route.address.host]).some(isLocal);
}

class Refusal extends Error {}

function endToEnd(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_BY_HOP.test(name)));
}

function answerTo(error: unknown): [status: number, text: string] {
  return error instanceof Refusal
    ? [403, error.message]
    : [502, `Proffer's proxy could not connect: ${connectionProblem(error)}\n`];
}

function urlOf(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || !parseHost(url.host)) {
    throw new Refusal("Proffer's proxy takes only requests for an http or https address.\n");
  }
  return url;
}

export class FilteringProxy implements Service {
  private readonly outbound: Outbound;
  private readonly server = createHttpServer((request, response) =>
    this.forward(request, response),
  );

  constructor(private readonly policy: ProxiedNetwork) {
    // `localhost` means this machine, and not that of the user's proxy.
    const direct = withoutProxyFor(policy.variables, "localhost,127.0.0.1,::1");
    this.outbound = new Outbound({ ...policy.variables, ...direct });
    this.server.on("connect", (request, client, head) => void this.tunnel(request, client, head));
  }

  accept(socket: Socket): void {
    this.server.emit("connection", socket);
  }

  close(): void {
    this.outbound.close();
  }

  /** A refused name is not even looked up, since a name can carry data. */
  private async permittedRoute(address: Address, secure: boolean): Promise<Route> {
    const { access, named, learned, log, input } = this.policy;
    const host = formatHost(address);
    const patterns = named.filter((pattern) => matchesHost(pattern, address));
    const refuse = (): never => {
      log.note(host, false);
      throw new Refusal(`Proffer's proxy refused ${host}, which \`${input}\` does not name.\n`);
    };
    const isListed = patterns.length > 0 || learned.has(host);
    const isNamedOutright = patterns.some((pattern) => !pattern.host.startsWith("*."));
    const isGuarded = access === "limited" && !isNamedOutright;
    if (isGuarded && (!isListed || isLocal(address.host))) {
      refuse();
    }
    const route = await this.outbound.route(address, secure);
    if (isGuarded && isLocalRoute(route)) {
      refuse();
    }
    if (access === "recorded" && !isLocalRoute(route)) {
      learned.add(host);
    }
    log.note(host, true);
    return route;
  }

  private async tunnel(request: IncomingMessage, client: Duplex, head: Buffer): Promise<void> {
    client.on("error", () => {});
    try {
      const address = addressOf(urlOf(`https://${request.url}`));
      const remote = await this.outbound.tunnel(await this.permittedRoute(address, true));
      client.write("HTTP/1.1 200 Connection established\r\n\r\n");
      remote.write(head);
      splice(client, remote);
    } catch (error) {
      endWithStatus(client, ...answerTo(error));
    }
  }

  private async forward(request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      // Some clients send an https address this way too, and leave TLS to the proxy.
      const url = urlOf(request.url ?? "");
      const secure = url.protocol === "https:";
      const route = await this.permittedRoute(addressOf(url), secure);
      const socket = await this.outbound.connection(route, secure);
      response.on("close", () => socket.destroy());
      const message = { method: request.method, headers: endToEnd(request.headers) };
      const sent = this.outbound.request(url, message, { createConnection: () => socket });
      sent.on("error", () => {});
      const [reply] = (await once(request.pipe(sent), "response")) as [IncomingMessage];
      response.writeHead(reply.statusCode!, endToEnd(reply.headers));
      pipeline(reply, response, () => {});
    } catch (error) {
      const [status, text] = answerTo(error);
      response.writeHead(status, { "content-type": "text/plain" }).end(text);
    }
  }
}
