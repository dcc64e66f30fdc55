// The model's service, as the gate reaches it.
import { once } from "node:events";
import { Agent, type IncomingMessage, type OutgoingHttpHeaders } from "node:http";
import type { Socket } from "node:net";
import { errorCode } from "../../base/errors.ts";
import type { Environment } from "../../base/host.ts";
import { addressOf, Outbound } from "../network/outbound.ts";
import { basicCredentials, proxySetting } from "../network/user-proxy.ts";

export class Upstream {
  private readonly outbound: Outbound;
  private readonly agent = new Agent({ keepAlive: true });

  constructor(
    private readonly base: URL,
    variables: Environment,
  ) {
    // Unlike curl, the agents use HTTP_PROXY for https too.
    const proxy = proxySetting(variables, "HTTPS_PROXY") ?? proxySetting(variables, "HTTP_PROXY");
    this.outbound = new Outbound({ ...variables, https_proxy: proxy });
    const createConnection = (
      _options: unknown,
      done: (error: unknown, socket?: Socket) => void,
    ): void => {
      this.connect().then((socket) => done(null, socket), done);
    };
    Object.assign(this.agent, { createConnection });
  }

  /** `path` is added to that of the base address. It follows no redirect, and has no time limit. */
  async post(
    path: string,
    headers: OutgoingHttpHeaders,
    payload: Buffer,
    signal: AbortSignal,
  ): Promise<IncomingMessage> {
    const url = this.urlOf(path);
    const credentials = basicCredentials(this.base);
    const message = {
      method: "POST",
      headers: {
        ...(credentials && { authorization: credentials }),
        ...headers,
        "content-length": payload.length,
      },
    };
    const request = this.outbound.request(url, message, { agent: this.agent, signal });
    request.on("error", () => {});
    try {
      const [reply] = (await once(request.end(payload), "response")) as [IncomingMessage];
      return reply;
    } catch (error) {
      // The service closed an idle connection just as it was used again.
      if (request.reusedSocket && errorCode(error) === "ECONNRESET") {
        return this.post(path, headers, payload, signal);
      }
      throw error;
    }
  }

  close(): void {
    this.outbound.close();
  }

  private async connect(): Promise<Socket> {
    const secure = this.base.protocol === "https:";
    return this.outbound.connection(
      await this.outbound.route(addressOf(this.base), secure),
      secure,
    );
  }

  private urlOf(path: string): URL {
    const [pathname = "", query] = path.split("?");
    const url = new URL(this.base);
    url.pathname = url.pathname.replace(/\/+$/, "") + pathname;
    url.search = [url.search.slice(1), query].filter(Boolean).join("&");
    return url;
  }
}
