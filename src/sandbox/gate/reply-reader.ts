// Reads a model's reply while it passes, whether it is a stream of events or one JSON document.
import { createParser } from "eventsource-parser";
import { objectIn, parseJsonOrUndefined } from "../../base/json.ts";
import type { ModelApi, Reply } from "./model-api.ts";

/** Far above any model's longest reply. The rest still passes, unread. */
const MAX_READ_BYTES = 64 * 1024 * 1024;
const BYTES_PER_TOKEN = 4;

export function estimateTokens(bytes: number): number {
  return Math.ceil(bytes / BYTES_PER_TOKEN);
}

export class ReplyReader {
  readonly reply: Reply = { text: "", callsTool: false, ending: "broken", tokens: {} };
  private readonly decoder = new TextDecoder();
  private readonly events = createParser({ onEvent: ({ data }) => this.read(data) });
  private form: "document" | "events" | undefined;
  private document = "";
  private bytes = 0;

  constructor(private readonly api: ModelApi) {}

  write(chunk: Buffer): void {
    this.bytes += chunk.length;
    if (this.bytes > MAX_READ_BYTES) {
      return;
    }
    const text = this.decoder.decode(chunk, { stream: true });
    if (!this.form && text.trim() !== "") {
      this.form = text.trimStart().startsWith("{") ? "document" : "events";
    }
    if (this.form === "document") {
      this.document += text;
    } else {
      this.events.feed(text);
    }
  }

  end(): void {
    if (this.form === "document") {
      this.read(this.document);
    } else {
      // Clients take a last event that lacks its blank line.
      this.events.feed("\n\n");
    }
  }

  /**
   * The API's own count. A reply that broke off, or has none, is not free: it costs its estimate.
   */
  cost(requestEstimate: number): number {
    const { tokens, text, ending } = this.reply;
    const counts = Object.values(tokens);
    const counted =
      counts.length > 0 ? counts.reduce((sum, count) => sum + count) : requestEstimate;
    const isExact = counts.length > 0 && ending !== "broken";
    return isExact ? counted : counted + estimateTokens(text.length);
  }

  private read(json: string): void {
    this.api.read(objectIn(parseJsonOrUndefined(json)), this.reply);
  }
}
