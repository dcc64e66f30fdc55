import type { JsonObject } from "../base/json.ts";
import type { Conclusion, Dialect, EventReader, OutputMode, Rejection } from "./dialect.ts";
import { Framer } from "./framer.ts";
import type { Transcript } from "./transcript.ts";

const MAX_STRAY_TEXT = 16 * 1024;

function checked(conclusion: Conclusion): Conclusion {
  if (!("answer" in conclusion)) {
    return conclusion;
  }
  // oxlint-disable-next-line no-control-regex
  if (!/[^\s\x1c-\x1f\x85]/.test(conclusion.answer)) {
    return { reason: "empty_answer", problem: "The answer is blank" };
  }
  if (conclusion.answer.isWellFormed()) {
    return conclusion;
  }
  return {
    reason: "malformed_output",
    problem: "The answer holds half a surrogate pair, which is not text",
  };
}

/**
 * Decides, while the bytes arrive, whether an output holds exactly one complete and successful
 * result.
 */
export class Judge {
  readonly framer: Framer;
  readonly reader: EventReader;
  /**
   * Lines that are not JSON. They come from the program and not the model, so they can explain a
   * failure.
   */
  strayText = "";
  /** What the output amounted to at its first terminal event, whatever followed. */
  firstConclusion: Conclusion | undefined;
  onRecord: ((event: JsonObject, start: number, end: number) => void) | undefined;
  private rejection: Rejection | undefined;
  private records = 0;

  constructor(
    dialect: Dialect,
    mode: OutputMode,
    private readonly transcript: Transcript,
  ) {
    this.reader = dialect(transcript, mode);
    this.framer = new Framer(mode.format, {
      record: (event, start, end) => {
        this.onRecord?.(event, start, end);
        this.read(event);
      },
      bad: (where, problem, text) => this.readBad(where, problem, text),
    });
  }

  /** Whether the output would pass if it ended here. */
  get complete(): boolean {
    // The last line feed is optional, so a result can be whole while the framer still waits.
    if (!this.firstConclusion && !this.rejection && this.framer.peek()) {
      this.framer.end();
    }
    return !this.rejection && !this.framer.midRecord && "answer" in (this.firstConclusion ?? {});
  }

  end(): Conclusion {
    this.framer.end();
    const problem = this.records === 0 ? "The output is empty" : "The output ends without a result";
    return this.rejection ?? this.firstConclusion ?? { reason: "no_result", problem };
  }

  private read(event: JsonObject): void {
    this.records++;
    const terminal = this.reader.read(event);
    if (this.firstConclusion) {
      const problem = terminal
        ? "The output holds more than one result"
        : "The output goes on after its result";
      this.rejection ??= { reason: "result_not_last", problem };
    } else if (terminal) {
      this.firstConclusion = this.rejection ?? checked(this.reader.conclude(event));
    }
  }

  private readBad(where: string, problem: string, text: string): void {
    if (this.strayText.length < MAX_STRAY_TEXT && !/^\s*[{[]/.test(text)) {
      this.strayText += text;
    }
    if (this.rejection) {
      return;
    }
    const opening = JSON.stringify(this.transcript.excerpt(text, 80));
    this.rejection = {
      reason: "malformed_output",
      problem: `${where} ${this.transcript.excerpt(problem, 120)}; it starts ${opening}`,
    };
  }
}
