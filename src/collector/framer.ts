import { isUtf8 } from "node:buffer";
import { messageOf } from "../base/errors.ts";
import type { JsonObject } from "../base/json.ts";
import type { Format } from "../evidence/status-schema.ts";
import { parseStrictObject } from "./strict-json.ts";

const LINE_FEED = 10;
export const MAX_RECORD_BYTES = 64 * 1024 * 1024;
/** After this many bad records the verdict is certain, so the rest is not parsed. */
const MAX_BAD_RECORDS = 1000;
const SAMPLE_BYTES = 16 * 1024;

export interface RecordListener {
  /** `start` and `end` are the record's byte offsets in the stream, its line feed included. */
  record(event: JsonObject, start: number, end: number): void;
  bad(where: string, problem: string, text: string): void;
}

function isBlank(text: string): boolean {
  return text.charCodeAt(0) !== 123 && !/[^ \t\r\n]/.test(text);
}

/**
 * Cuts a byte stream into strictly parsed records. It keeps only the record that is still arriving.
 */
export class Framer {
  /** The offset of the first byte that is not yet part of a complete record. */
  settled = 0;
  private pending: Buffer[] = [];
  private pendingBytes = 0;
  private line = 0;
  private badRecords = 0;

  constructor(
    private readonly format: Format,
    private readonly listener: RecordListener,
  ) {}

  /** Whether a record has begun and not ended. */
  get midRecord(): boolean {
    return this.pending.some((piece) => !isBlank(piece.toString("latin1")));
  }

  write(chunk: Buffer): void {
    if (this.badRecords >= MAX_BAD_RECORDS) {
      this.settled += chunk.length;
      return;
    }
    const firstEnd = this.format === "json" ? 0 : chunk.indexOf(LINE_FEED) + 1;
    if (firstEnd === 0) {
      return this.keep(chunk);
    }
    const lastEnd = chunk.lastIndexOf(LINE_FEED) + 1;
    this.keep(chunk.subarray(0, firstEnd));
    this.end();
    this.readLines(chunk.subarray(firstEnd, lastEnd));
    this.keep(chunk.subarray(lastEnd));
  }

  /** Reads what is pending as one record. */
  end(): void {
    const bytes = this.pending.length === 1 ? this.pending[0]! : Buffer.concat(this.pending);
    this.pending = [];
    this.pendingBytes = 0;
    if (bytes.length > 0) {
      this.read(bytes.toString(), bytes.length, isUtf8(bytes));
    }
  }

  /** The pending bytes as a record, if they already are a whole one. Nothing is consumed. */
  peek(): JsonObject | undefined {
    const bytes = Buffer.concat(this.pending);
    try {
      return isUtf8(bytes) ? parseStrictObject(bytes.toString()) : undefined;
    } catch {
      return undefined;
    }
  }

  private keep(piece: Buffer): void {
    if (piece.length === 0) {
      return;
    }
    this.pending.push(piece);
    this.pendingBytes += piece.length;
    if (this.pendingBytes <= MAX_RECORD_BYTES) {
      return;
    }
    this.line++;
    this.reject(
      `is longer than ${MAX_RECORD_BYTES >> 20} MiB`,
      Buffer.concat(this.pending, SAMPLE_BYTES).toString(),
    );
    this.badRecords = MAX_BAD_RECORDS;
    this.settled += this.pendingBytes;
    this.pending = [];
    this.pendingBytes = 0;
  }

  private readLines(block: Buffer): void {
    const allValid = isUtf8(block);
    for (let at = 0, end = 0; at < block.length; at = end) {
      end = block.indexOf(LINE_FEED, at) + 1;
      this.read(
        block.toString("utf8", at, end),
        end - at,
        allValid || isUtf8(block.subarray(at, end)),
      );
    }
  }

  private read(text: string, bytes: number, validUtf8: boolean): void {
    const start = this.settled;
    this.settled += bytes;
    this.line++;
    if (this.badRecords >= MAX_BAD_RECORDS || isBlank(text)) {
      return;
    }
    if (!validUtf8) {
      return this.reject("is not valid UTF-8", text);
    }
    let event: JsonObject;
    try {
      event = parseStrictObject(text);
    } catch (error) {
      return this.reject(messageOf(error), text);
    }
    this.listener.record(event, start, this.settled);
  }

  private reject(problem: string, text: string): void {
    this.badRecords++;
    this.listener.bad(
      this.format === "json" ? "The output" : `Line ${this.line} of the output`,
      problem,
      text.slice(0, SAMPLE_BYTES),
    );
  }
}
