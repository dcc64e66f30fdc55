import { clip } from "../base/text.ts";
import type { Activity } from "../collector/transcript.ts";
import type { Secrets } from "../secrets/secrets.ts";
import { TextRedactor } from "../secrets/stream-redactor.ts";
import { escapeForLog } from "./terminal.ts";

const HEARTBEAT_SECONDS = 30;
const MAX_LINES = 2000;
const MAX_LINE = 400;

/**
 * Where progress goes. On a terminal, `ticker` keeps one line up to date in place of a heartbeat.
 */
export interface ProgressOutput {
  line(text: string): void;
  ticker?(text: string): void;
}

/** Prints what the agent is doing, as it happens. */
export class Progress {
  private readonly startedAt = process.uptime();
  private spokeAt = this.startedAt;
  private lines = 0;
  private preview = "";
  private readonly redactor: TextRedactor;
  private readonly timer = setInterval(() => this.tick(), 1000).unref();

  constructor(
    private readonly output: ProgressOutput,
    private readonly secrets: Secrets,
  ) {
    this.redactor = new TextRedactor(secrets);
  }

  note(text: string): void {
    this.spokeAt = process.uptime();
    this.output.line(`[${this.clock()}] ${escapeForLog(this.secrets.redact(text))}`);
  }

  activity({ kind, text }: Activity): void {
    if (this.lines > MAX_LINES) {
      return;
    }
    if (kind === "text") {
      this.preview += this.redactor.push(text);
      return this.showPreview(false);
    }
    this.endMessage();
    this.show(kind === "retry" ? `retrying: ${text}` : text);
  }

  end(): void {
    clearInterval(this.timer);
    this.endMessage();
    this.output.ticker?.("");
  }

  private endMessage(): void {
    this.preview += this.redactor.end();
    this.showPreview(true);
  }

  private showPreview(toTheEnd: boolean): void {
    const lines = this.preview.split("\n", MAX_LINES + 2);
    this.preview = toTheEnd || lines.at(-1)!.length > MAX_LINE ? "" : lines.pop()!;
    for (const line of lines) {
      if (line.trim()) {
        this.show(`│ ${clip(line, MAX_LINE)}`);
      }
    }
  }

  private show(text: string): void {
    if (++this.lines <= MAX_LINES) {
      this.note(text);
    } else if (this.lines === MAX_LINES + 1) {
      this.note("… the rest is only in stdout.raw");
    }
  }

  private tick(): void {
    if (process.uptime() - this.spokeAt >= 1) {
      this.showPreview(true);
    }
    if (this.output.ticker) {
      this.output.ticker(`[${this.clock()}] working`);
    } else if (process.uptime() - this.spokeAt >= HEARTBEAT_SECONDS) {
      this.note("still working");
    }
  }

  private clock(): string {
    const seconds = Math.floor(process.uptime() - this.startedAt);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }
}
