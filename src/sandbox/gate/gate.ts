// Stands between an agent and its model. It holds the key, and lets only model requests through.
import { once } from "node:events";
import type {
  IncomingHttpHeaders,
  IncomingMessage,
  OutgoingHttpHeaders,
  ServerResponse,
} from "node:http";
import type { Socket } from "node:net";
import type { Environment } from "../../base/host.ts";
import { oneLine } from "../../base/text.ts";
import { MIN_SECRET_LENGTH } from "../../secrets/secret-values.ts";
import { connectionProblem, createHttpServer, endWithStatus } from "../network/outbound.ts";
import type { Service } from "../network/service.ts";
import { KeyFilter } from "./key-filter.ts";
import type { Ledger } from "./ledger.ts";
import type { ModelApi } from "./model-api.ts";
import type { GateObservations } from "./observations.ts";
import { estimateTokens, ReplyReader } from "./reply-reader.ts";
import { checkRequest } from "./request-check.ts";
import { Upstream } from "./upstream.ts";

const MAX_BODY_BYTES = 64 * 1024 * 1024;
const MAX_KEPT_REPLIES = 200;
/** A shorter key is a local gateway's dummy, and may be a word in the model's own text. */
const SHORTEST_REAL_KEY = 16;
const KEY_HEADERS = ["authorization", "x-api-key", "x-goog-api-key", "api-key"];
const COMMON_HEADERS = ["accept", "user-agent"];
const RETURNED_HEADERS =
  /^(?:content-(?:type|encoding)|retry-after(?:-ms)?|x-should-retry|(?:x-)?request-id|anthropic-ratelimit-.*|x-ratelimit-.*|x-codex-.*|(?:x-)?openai-model|x-reasoning-included)$/;
/** The agents try again after a 400 or a 429, and Gemini CLI takes a 403 for a wrong key. */
const BUDGET_SPENT = 402;

export interface GateSpec {
  api: ModelApi;
  service: URL;
  key: string;
  placeholder: string;
  /** The user's own headers for a gateway. They may hold secrets, so the gate adds them. */
  headers: Record<string, string>;
  /** Where the user's own proxy and certificates are set. */
  variables: Environment;
  model: string | undefined;
  ledger: Ledger;
  /** Makes the agent's text fit for the status, before it is shortened. */
  redact(text: string): string;
}

export class Gate implements Service {
  readonly seen: GateObservations = { replies: [], lastProblem: undefined, isBudgetSpent: false };
  private readonly upstream: Upstream;
  private readonly server = createHttpServer((request, response) => this.handle(request, response));

  constructor(private readonly spec: GateSpec) {
    this.upstream = new Upstream(spec.service, spec.variables);
    // A 426 sends a client from WebSocket to plain HTTP.
    for (const [event, status] of [
      ["connect", 403],
      ["upgrade", 426],
    ] as const) {
      this.server.on(event, ({ method, url }: IncomingMessage, socket: Socket) => {
        const what = event === "upgrade" ? `an upgrade of ${url}` : `${method} ${url}`;
        endWithStatus(
          socket.on("error", () => {}),
          status,
          this.noteRefusal(what),
        );
      });
    }
  }

  accept(socket: Socket): void {
    this.server.emit("connection", socket);
  }

  close(): void {
    this.upstream.close();
  }

  private async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { api, ledger, model } = this.spec;
    const { method, url: path = "" } = request;
    const refuse = (status: number, what: string): void =>
      sendError(response, status, this.noteRefusal(what));
    if (method !== "POST" || !api.paths.test(path)) {
      return refuse(404, `${method} ${path}`);
    }
    const headers = this.headersFor(request.headers);
    if (!headers) {
      return refuse(401, "another key");
    }
    const body = await readBody(request);
    if (body === undefined) {
      return refuse(413, `a body of more than ${MAX_BODY_BYTES >> 20} MiB`);
    }
    const checked = checkRequest(api, path, body, model);
    if ("problem" in checked) {
      this.seen.lastProblem = { kind: "refused", what: this.describe(checked.problem) };
      return refuse(400, checked.problem);
    }

    const payload = Buffer.from(checked.payload);
    const estimate = /count_?tokens/i.test(path) ? 0 : estimateTokens(payload.length);
    const left = new AbortController();
    response.on("close", () => response.writableEnded || left.abort());
    const book = await ledger.admit(estimate);
    if (!book) {
      this.seen.isBudgetSpent = true;
      return refuse(BUDGET_SPENT, "a request past `max-tokens`");
    }

    let cost = 0;
    try {
      const reply = await this.upstream.post(
        path.slice(api.prefix.length),
        headers,
        payload,
        left.signal,
      );
      this.seen.lastProblem = undefined;
      const status = reply.statusCode!;
      if (status >= 300 && status < 400) {
        reply.destroy();
        return this.fail(
          response,
          "redirect",
          `it answered ${status} and leads to ${reply.headers.location}`,
        );
      }
      const reader = status < 300 && estimate > 0 ? this.readerFor(checked.offersTools) : undefined;
      await this.relay(reply, response, reader, left.signal);
      cost = reader?.cost(estimate) ?? 0;
    } catch (error) {
      if (left.signal.aborted) {
        // The service has the request, and may charge for it.
        cost = estimate;
      } else {
        this.fail(response, "unreachable", connectionProblem(error));
      }
    } finally {
      book(cost);
    }
  }

  /**
   * The headers to send on, with the real key. Nothing for a request with any other key, which
   * could take the code to someone else's account.
   */
  private headersFor(given: IncomingHttpHeaders): OutgoingHttpHeaders | undefined {
    const { api, key, placeholder } = this.spec;
    const keyHeaders = KEY_HEADERS.filter((name) => given[name]);
    const valueOf = (name: string, secret: string): string =>
      name === "authorization" ? `Bearer ${secret}` : secret;
    if (
      keyHeaders.length === 0 ||
      keyHeaders.some((name) => given[name] !== valueOf(name, placeholder))
    ) {
      return undefined;
    }
    const passed = Object.entries(given).filter(
      ([name]) => COMMON_HEADERS.includes(name) || api.headers.test(name),
    );
    return {
      ...Object.fromEntries(passed),
      ...Object.fromEntries(keyHeaders.map((name) => [name, valueOf(name, key)])),
      ...this.spec.headers,
      "content-type": "application/json",
      // The reply has to be readable, for its tokens and its ending.
      "accept-encoding": "identity",
    };
  }

  private readerFor(offersTools: boolean): ReplyReader {
    const reader = new ReplyReader(this.spec.api);
    const { replies } = this.seen;
    replies.push({ reply: reader.reply, offersTools });
    replies.splice(0, replies.length - MAX_KEPT_REPLIES);
    return reader;
  }

  /** Passes a reply on piece by piece. One that breaks off breaks off for the agent too. */
  private async relay(
    reply: IncomingMessage,
    response: ServerResponse,
    reader: ReplyReader | undefined,
    signal: AbortSignal,
  ): Promise<void> {
    const { key, placeholder } = this.spec;
    const mayQuoteKey =
      key.length >= (reply.statusCode! >= 400 ? MIN_SECRET_LENGTH : SHORTEST_REAL_KEY);
    const filter = mayQuoteKey ? new KeyFilter(key, placeholder) : undefined;
    const headers = Object.entries(reply.headers).filter(
      ([name, value]) => RETURNED_HEADERS.test(name) && !(filter && String(value).includes(key)),
    );
    response.writeHead(reply.statusCode!, Object.fromEntries(headers)).flushHeaders();
    try {
      for await (const chunk of reply as AsyncIterable<Buffer>) {
        reader?.write(chunk);
        if (!response.write(filter?.push(chunk) ?? chunk)) {
          await once(response, "drain", { signal });
        }
      }
      response.end(filter?.end());
    } catch {
      response.destroy();
    }
    reader?.end();
  }

  private fail(response: ServerResponse, kind: "redirect" | "unreachable", cause: string): void {
    const what = `${this.spec.service.host}: ${this.describe(cause)}`;
    this.seen.lastProblem = { kind, what };
    sendError(response, 502, `Proffer's gate got no answer from ${what}.`);
  }

  /** Returns the message for the agent. */
  private noteRefusal(request: string): string {
    const what = this.describe(request);
    this.spec.ledger.noteRefusal(what);
    return `Proffer's gate refused ${what}.`;
  }

  private describe(text: string): string {
    return oneLine(this.spec.redact(text), 200);
  }
}

/** Undefined if it is too large. */
async function readBody(request: IncomingMessage): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= MAX_BODY_BYTES) {
      chunks.push(chunk);
    }
  }
  return size <= MAX_BODY_BYTES ? Buffer.concat(chunks).toString() : undefined;
}

/** An error in a form that all three vendors' clients can read. */
function sendError(response: ServerResponse, status: number, message: string): void {
  const isFinal = status < 500;
  response.writeHead(status, {
    "content-type": "application/json",
    "x-should-retry": String(!isFinal),
  });
  const type = isFinal ? "invalid_request_error" : "api_error";
  response.end(JSON.stringify({ type: "error", error: { type, code: status, message } }));
}
