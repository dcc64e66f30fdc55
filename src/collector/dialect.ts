import { textIn, type JsonObject } from "../base/json.ts";
import type { Format } from "../evidence/status-schema.ts";
import type { Transcript } from "./transcript.ts";

export const JOINED_PIECES =
  "A token limit split the answer, and Proffer joined its pieces. Read the place where they meet.";

export interface Answer {
  answer: string;
  /**
   * The last whole message, where the answer is several messages joined with nothing between them.
   */
  lastMessage?: string;
}
export interface Rejection {
  reason: string;
  problem: string;
}
export type Conclusion = Answer | Rejection;

export interface OutputMode {
  format: Format;
  partial: boolean;
  /** A gate sees how each reply ends, so the events need not show it. */
  hasGate?: boolean;
}

/** Follows the events of one run in one agent's vocabulary. */
export interface EventReader {
  /** Takes note of an event, and says whether it is the terminal one. */
  read(event: JsonObject): boolean;
  conclude(terminal: JsonObject): Conclusion;
  /** For text that is streamed in pieces, across which a secret can be split. */
  deltas?: {
    textOf(event: JsonObject): string | undefined;
    withText(event: JsonObject, text: string): JsonObject;
  };
}

export type Dialect = (transcript: Transcript, mode: OutputMode) => EventReader;

/** The argument that says best what a tool call is about. */
export function targetOf(args: JsonObject): string {
  return textIn(
    args.path ??
      args.file_path ??
      args.command ??
      args.pattern ??
      args.globPattern ??
      args.dir_path ??
      args.query,
  );
}
