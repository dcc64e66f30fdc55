import type { Secrets, Span } from "./secrets.ts";

/**
 * A stream that ends in this many characters of a known secret was cut inside it, so they are
 * replaced too.
 */
const TELLING_PREFIX = 12;
const MAX_HELD = 256 * 1024;

/** Redacts text that arrives in pieces. It holds back only what may be the start of a secret. */
export class TextRedactor {
  private held = "";

  constructor(private readonly secrets: Secrets) {}

  push(piece: string): string {
    const text = this.held + piece;
    const spans = this.secrets.find(text);
    let cut = this.secrets.openAt(text);
    const crossing = spans.find(([start, end]) => start < cut && cut < end);
    if (crossing) {
      cut = text.length - crossing[0] > MAX_HELD ? crossing[1] : crossing[0];
    }
    this.held = text.slice(cut);
    if (spans.length === 0) {
      return cut === text.length ? text : text.slice(0, cut);
    }
    return this.secrets.replace(
      text.slice(0, cut),
      spans.filter(([, end]) => end <= cut),
    );
  }

  end(): string {
    const text = this.held;
    this.held = "";
    const open = this.secrets.openKnownAt(text);
    const spans = this.secrets.find(text);
    const cutOff: Span[] =
      text.length - open >= TELLING_PREFIX && open >= (spans.at(-1)?.[1] ?? 0)
        ? [[open, text.length]]
        : [];
    return this.secrets.replace(text, [...spans, ...cutOff]);
  }
}

/** Redacts bytes that arrive in chunks. Output that holds no secret passes byte for byte. */
export class StreamRedactor {
  private readonly text: TextRedactor;

  constructor(
    secrets: Secrets,
    private readonly emit: (chunk: Buffer) => void,
  ) {
    this.text = new TextRedactor(secrets);
  }

  write(chunk: Buffer): void {
    const piece = chunk.toString("latin1");
    const clean = this.text.push(piece);
    this.emit(clean === piece ? chunk : Buffer.from(clean, "latin1"));
  }

  end(): void {
    this.emit(Buffer.from(this.text.end(), "latin1"));
  }
}
