import { oneLine } from "../base/text.ts";
import type { Status, ToolCall } from "../evidence/status-schema.ts";

const MAX_TIMELINE = 500;
const MAX_NOTE = 16 * 1024;

/** What the agent is doing, for live progress. */
export type Activity = { kind: "text" | "tool" | "retry"; text: string };

/** The facts that an agent's events give about its run, in bounded memory. */
export class Transcript {
  model: string | null = null;
  version: string | null = null;
  usage: Status["usage"] = {
    input_tokens: null,
    output_tokens: null,
    cached_tokens: null,
    cost_usd: null,
  };
  readonly toolCalls: Status["tool_calls"] = { succeeded: 0, failed: 0, denied: 0 };
  readonly timeline: ToolCall[] = [];
  readonly warnings = new Set<string>();
  lastRetry: string | null = null;
  /** The last retry notice, until the agent shows that it has got further. */
  unresolvedRetry = "";
  /** The agent's own last error message. Never text that the model wrote. */
  error = "";
  private readonly open = new Map<string, ToolCall>();
  private readonly startedAt = process.uptime();

  constructor(
    /** Applied before text is shortened, since half a secret would no longer be recognised. */
    readonly redact: (text: string) => string = (text) => text,
    private readonly onActivity?: (activity: Activity) => void,
  ) {}

  /** One clean line for the status. */
  excerpt(text: string, length: number): string {
    return oneLine(this.redact(text.slice(0, MAX_NOTE)), length);
  }

  said(text: string): void {
    this.unresolvedRetry = "";
    if (text) {
      this.onActivity?.({ kind: "text", text });
    }
  }

  toolStarted(id: string, name: string, argument: string): void {
    this.unresolvedRetry = "";
    const recorded = this.timeline.length < MAX_TIMELINE;
    if (!recorded && !this.onActivity) {
      return;
    }
    const [tool, target] = [this.excerpt(name, 60), this.excerpt(argument, 200)];
    this.onActivity?.({ kind: "tool", text: `${tool} ${target}`.trim() });
    if (!recorded) {
      return;
    }
    const at_seconds = Math.round((process.uptime() - this.startedAt) * 10) / 10;
    const call: ToolCall = { at_seconds, tool, target, outcome: "unfinished" };
    this.timeline.push(call);
    this.open.set(id, call);
  }

  toolEnded(id: string, outcome: keyof Status["tool_calls"]): void {
    this.toolCalls[outcome]++;
    const call = this.open.get(id);
    if (call) {
      call.outcome = outcome;
    }
    this.open.delete(id);
  }

  retried(notice: string): void {
    this.lastRetry = this.excerpt(notice, 300);
    this.unresolvedRetry = this.lastRetry;
    this.onActivity?.({ kind: "retry", text: this.lastRetry });
  }
}
