import type { Secrets, Span } from "./secrets.ts";
import { TOKEN_CONTEXT } from "./token-shapes.ts";

/**
 * A stream that ends in this many characters of a known secret was cut inside it, so they are
 * replaced too.
 */
const TELLING_PREFIX = 12;
const MAX_HELD = 256 * 1024;

/** Redacts text that arrives in pieces. It holds back only what may be the start of a secret. */
export class TextRedactor {
  private held = "";
  /** The end of what was passed on. It shows whether what follows starts a word. */
  private passed = "";

  constructor(private readonly secrets: Secrets) {}

  push(piece: string): string {
    const text = this.held + piece;
    const spans = this.spansIn(text);
    let cut = this.secrets.openAt(text);
    const crossing = spans.find(([start, end]) => start < cut && cut < end);
    if (crossing) {
      cut = text.length - crossing[0] > MAX_HELD ? crossing[1] : crossing[0];
    }
    this.held = text.slice(cut);
    this.passed = (this.passed + text.slice(Math.max(0, cut - TOKEN_CONTEXT), cut)).slice(
      -TOKEN_CONTEXT,
    );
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
    const spans = this.spansIn(text);
    const cutOff: Span[] =
      text.length - open >= TELLING_PREFIX && open >= (spans.at(-1)?.[1] ?? 0)
        ? [[open, text.length]]
        : [];
    return this.secrets.replace(text, [...spans, ...cutOff]);
  }

  private spansIn(text: string): Span[] {
    return this.secrets.find(text, this.passed);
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
