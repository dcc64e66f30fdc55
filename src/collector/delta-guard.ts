import type { JsonObject } from "../base/json.ts";
import { merged, type Secrets, type Span } from "../secrets/secrets.ts";
import type { EventReader } from "./dialect.ts";

/**
 * Events are held back once their text ends in this many characters of a secret. Fewer match by
 * chance.
 */
const HOLD_FROM = 4;
/**
 * With this many characters of a secret, events are held back even after the message seems to have
 * ended.
 */
const HOLD_ACROSS_EVENTS_FROM = 12;
const MAX_HELD_BYTES = 4 * 1024 * 1024;

interface Piece {
  text: string;
  start: number;
  end: number;
  /** The parts of `text` that belong to a secret. */
  secret?: Span[];
}

/**
 * A model streams a few characters for each event, so a secret can lie in the output with JSON
 * between its parts. This holds back the events whose text may be the start of one, and rewrites
 * those that turn out to be.
 */
export class DeltaGuard {
  private pieces: Piece[] = [];
  private unsent: Buffer[] = [];
  private sent = 0;
  private received = 0;
  private midMessage = false;
  private open = 0;

  constructor(
    private readonly secrets: Secrets,
    private readonly deltas: NonNullable<EventReader["deltas"]>,
    private readonly emit: (chunk: Buffer) => void,
  ) {}

  /** Call it with each chunk before that chunk's records are noted. */
  receive(chunk: Buffer): void {
    this.unsent.push(chunk);
    this.received += chunk.length;
  }

  note(event: JsonObject, start: number, end: number): void {
    const text = this.deltas.textOf(event);
    this.midMessage = text !== undefined;
    if (text) {
      this.pieces.push({ text, start, end });
    }
  }

  /** Sends on what is safe among the bytes before the offset `settled`. */
  release(settled: number, final = false): void {
    const firstOpen = this.markSecrets();
    const holding =
      !final &&
      this.open >= (this.midMessage ? HOLD_FROM : HOLD_ACROSS_EVENTS_FROM) &&
      settled - this.sent < MAX_HELD_BYTES;
    const firstHeld = holding
      ? this.pieces.slice(firstOpen).find((piece) => piece.start >= this.sent)
      : undefined;
    const limit = firstHeld?.start ?? settled;
    for (const { text, start, end, secret } of this.pieces) {
      if (!secret || start < this.sent || end > limit) {
        continue;
      }
      this.sendUpTo(start);
      const event = JSON.parse(Buffer.concat(this.takeUpTo(end)).toString()) as JsonObject;
      this.emit(
        Buffer.from(
          `${JSON.stringify(this.deltas.withText(event, this.secrets.replace(text, merged(secret))))}\n`,
        ),
      );
    }
    this.sendUpTo(limit);
    this.pieces = this.pieces.slice(firstOpen);
  }

  /**
   * The process has paused, perhaps in mid-line. That half line is sent too, unless it may continue
   * a secret.
   */
  idle(): void {
    if (this.open < HOLD_FROM) {
      this.sendUpTo(this.received);
    }
  }

  /**
   * Marks the secrets that span pieces, and returns the index of the first piece that a later one
   * may continue.
   */
  private markSecrets(): number {
    if (this.pieces.length === 0) {
      return 0;
    }
    const joined = this.pieces.map((piece) => piece.text).join("");
    const spans = this.secrets.find(joined);
    const openAt = this.secrets.openAt(joined);
    this.open = joined.length - openAt;

    let firstOpen = 0;
    let next = 0;
    let from = 0;
    for (const piece of this.pieces) {
      const to = from + piece.text.length;
      if (to <= openAt) {
        firstOpen++;
      }
      while (next < spans.length && spans[next]![1] <= from) {
        next++;
      }
      for (let index = next; index < spans.length && spans[index]![0] < to; index++) {
        const [start, end] = spans[index]!;
        // `StreamRedactor` replaces a secret inside one event, and keeps the event's other bytes as
        // they are.
        if (start < from || end > to) {
          (piece.secret ??= []).push([Math.max(start, from) - from, Math.min(end, to) - from]);
        }
      }
      from = to;
    }
    return firstOpen;
  }

  private sendUpTo(offset: number): void {
    for (const part of this.takeUpTo(offset)) {
      this.emit(part);
    }
  }

  private takeUpTo(offset: number): Buffer[] {
    const parts: Buffer[] = [];
    while (this.sent < offset) {
      const chunk = this.unsent.shift()!;
      const part = chunk.subarray(0, offset - this.sent);
      if (part.length < chunk.length) {
        this.unsent.unshift(chunk.subarray(part.length));
      }
      this.sent += part.length;
      parts.push(part);
    }
    return parts;
  }
}
