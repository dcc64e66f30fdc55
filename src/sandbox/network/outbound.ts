// The way out of Proffer's own process: straight, or through the user's proxy.
import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { connect, isIP, type Socket } from "node:net";
import type { Duplex } from "node:stream";
import type { SecureContext } from "node:tls";
import { messageOf } from "../../base/errors.ts";
import type { Environment } from "../../base/host.ts";
import { formatHost, type Address } from "../../options/hosts.ts";
import { basicCredentials, proxyFor } from "./user-proxy.ts";
import http, {
  type ClientRequest,
  type IncomingMessage,
  type OutgoingHttpHeaders,
} from "node:http";

export function addressOf({ hostname, port, protocol }: URL): Address {
  const usualPort = protocol === "https:" ? 443 : 80;
  return { host: hostname.replace(/^\[|\]$|\.$/g, ""), port: Number(port) || usualPort };
}

/** How to reach an address. A name is looked up once, so what was checked is what is reached. */
export type Route = { address: Address } & ({ proxy: URL } | { ips: string[] });

export class Outbound {
  private readonly sockets = new Set<Socket>();
  private authorities: SecureContext | undefined;
  private isClosed = false;

  constructor(private readonly variables: Environment) {}

  async route(address: Address, secure: boolean): Promise<Route> {
    const proxy = proxyFor(this.variables, address, secure);
    return proxy ? { address, proxy } : this.directRoute(address);
  }

  private async directRoute(address: Address): Promise<Route> {
    const found = isIP(address.host)
      ? [{ address: address.host }]
      : await lookup(address.host, { all: true });
    return { address, ips: found.map((entry) => entry.address) };
  }

  /** A plain connection to the route's address. */
  async tunnel(route: Route): Promise<Socket> {
    if ("ips" in route) {
      const answers = route.ips.map((address) => ({ address, family: isIP(address) }));
      const socket = connect({
        ...route.address,
        noDelay: true,
        keepAlive: true,
        autoSelectFamily: true,
        lookup: (_name, _options, done) => process.nextTick(done, null, answers),
      });
      await once(this.track(socket), "connect");
      return socket;
    }

    const target = formatHost(route.address);
    const toProxy = await this.connectToProxy(route.proxy);
    const request = http.request({
      method: "CONNECT",
      path: target,
      headers: { host: target, ...proxyHeaders(route.proxy) },
      createConnection: () => toProxy,
    });
    const [reply, socket, head] = (await once(request.end(), "connect")) as [
      IncomingMessage,
      Socket,
      Buffer,
    ];
    if (reply.statusCode !== 200) {
      socket.destroy();
      throw new Error(`your proxy answered ${reply.statusCode}`);
    }
    socket.unshift(head);
    return socket;
  }

  /** A connection on which HTTP requests for the route's address can be sent. */
  async connection(route: Route, secure: boolean): Promise<Socket> {
    if (secure) {
      return this.encrypt(await this.tunnel(route), route.address);
    }
    return "proxy" in route ? this.connectToProxy(route.proxy) : this.tunnel(route);
  }

  /** Starts a request. `via` is a `connection` to the address, or an agent that makes them. */
  request(
    url: URL,
    { method, headers }: { method: string | undefined; headers: OutgoingHttpHeaders },
    via: Pick<http.RequestOptions, "agent" | "createConnection" | "signal">,
  ): ClientRequest {
    const path = url.pathname + url.search;
    // A proxy takes a plain request with its whole address, and needs no tunnel.
    const proxy =
      url.protocol === "http:" ? proxyFor(this.variables, addressOf(url), false) : undefined;
    return http.request({
      ...via,
      method,
      path: proxy ? url.origin + path : path,
      headers: { ...headers, ...(proxy && proxyHeaders(proxy)), host: url.host },
    });
  }

  close(): void {
    this.isClosed = true;
    for (const socket of this.sockets) {
      socket.destroy();
    }
  }

  private async connectToProxy(proxy: URL): Promise<Socket> {
    return this.connection(await this.directRoute(addressOf(proxy)), proxy.protocol === "https:");
  }

  private async encrypt(plain: Socket, { host }: Address): Promise<Socket> {
    const { connectSecurely, trustedAuthorities } = await import("./authorities.ts");
    this.authorities ??= trustedAuthorities(this.variables);
    const socket = connectSecurely({
      socket: plain,
      host,
      servername: isIP(host) ? undefined : host,
      secureContext: this.authorities,
    });
    await once(this.track(socket), "secureConnect");
    return socket;
  }

  private track(socket: Socket): Socket {
    this.sockets.add(socket);
    // Whoever uses the socket learns of an error by its closing.
    socket.on("error", () => {}).on("close", () => this.sockets.delete(socket));
    if (this.isClosed) {
      socket.destroy(new Error("the run has ended"));
    }
    return socket;
  }
}

function proxyHeaders(proxy: URL): OutgoingHttpHeaders {
  const credentials = basicCredentials(proxy);
  return credentials ? { "proxy-authorization": credentials } : {};
}

/** Why a connection failed. With several addresses, Node's own message is empty. */
export function connectionProblem(error: unknown): string {
  return error instanceof AggregateError ? messageOf(error.errors[0]) : messageOf(error);
}

/** A server for connections that are handed to it. It sets no time limit on a request. */
export function createHttpServer(
  handle: (request: IncomingMessage, response: http.ServerResponse) => Promise<void>,
): http.Server {
  const limits = { requestTimeout: 0, headersTimeout: 0, keepAliveTimeout: 0 };
  return http.createServer(limits, (request, response) => {
    handle(request, response).catch(() => response.destroy());
  });
}

/** Answers on a connection that has left HTTP's hands, as after CONNECT, and ends it. */
export function endWithStatus(socket: Duplex, status: number, text: string): void {
  const head = `HTTP/1.1 ${status} ${http.STATUS_CODES[status]}\r\nconnection: close`;
  socket.end(`${head}\r\ncontent-length: ${Buffer.byteLength(text)}\r\n\r\n${text}`);
}
