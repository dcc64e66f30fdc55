import { countIn, isObject, objectIn, textIn, type JsonObject } from "../base/json.ts";
import { targetOf, type Conclusion, type Dialect, type EventReader } from "./dialect.ts";
import type { Transcript } from "./transcript.ts";

const DENIALS = ["rejected", "permissionDenied", "readPermissionDenied", "writePermissionDenied"];

/** The text blocks of an `assistant` event, joined. */
export function messageText(event: JsonObject): string {
  const content = (event.message as JsonObject | null | undefined)?.content;
  let text = "";
  if (Array.isArray(content)) {
    for (const block of content) {
      if (isObject(block) && block.type === "text") {
        text += textIn(block.text);
      }
    }
  }
  return text;
}

/**
 * In partial mode, whether an `assistant` event holds new text. The other events repeat earlier
 * text.
 */
export function isDelta(event: JsonObject): boolean {
  return "timestamp_ms" in event && !("model_call_id" in event);
}

/** The rule for a `result` event, which Cursor, Claude Code and any `command` share. */
export function concludeResult(result: JsonObject): Conclusion {
  if (result.subtype !== "success") {
    return { reason: "error_result", problem: `The result's subtype is not "success"` };
  }
  if (result.is_error !== false) {
    return { reason: "error_result", problem: "The result's is_error is not false" };
  }
  if (typeof result.result !== "string") {
    return { reason: "empty_answer", problem: "The result holds no text" };
  }
  return { answer: result.result };
}

function readToolCall(event: JsonObject, transcript: Transcript): void {
  const calls = objectIn(event.tool_call);
  const kind = Object.keys(calls).find((key) => key.endsWith("ToolCall")) ?? "function";
  const call = objectIn(calls[kind]);
  const id = textIn(event.call_id);
  if (event.subtype === "started") {
    transcript.toolStarted(
      id,
      textIn(call.name) || kind.replace(/ToolCall$/, ""),
      targetOf(objectIn(call.args)),
    );
  } else if (event.subtype === "completed") {
    const result = objectIn(call.result);
    const denied = DENIALS.some((key) => key in result);
    const outcome = "success" in result || kind === "function" ? "succeeded" : "failed";
    transcript.toolEnded(id, denied ? "denied" : outcome);
  }
}

export function readUsage(event: JsonObject, transcript: Transcript): void {
  const usage = objectIn(event.usage);
  transcript.usage = {
    input_tokens: countIn(usage.inputTokens ?? usage.input_tokens),
    output_tokens: countIn(usage.outputTokens ?? usage.output_tokens),
    cached_tokens: countIn(usage.cacheReadTokens ?? usage.cache_read_input_tokens),
    cost_usd: typeof event.total_cost_usd === "number" ? event.total_cost_usd : null,
  };
}

/** A failed result gives its cause as text, as a list of errors, or only in its subtype. */
export function readError(result: JsonObject, transcript: Transcript): void {
  const subtype = textIn(result.subtype);
  const listed = [result.errors].flat().map(textIn).join(" ").trim();
  if (result.is_error === true) {
    transcript.error = textIn(result.result) || listed;
  }
  if (subtype.startsWith("error_")) {
    transcript.error ||= subtype;
  }
}

const deltas: EventReader["deltas"] = {
  textOf(event) {
    if (event.type === "assistant") {
      return isDelta(event) ? messageText(event) : undefined;
    }
    return event.type === "thinking" && event.subtype === "delta" ? textIn(event.text) : undefined;
  },
  withText: (event, text) =>
    event.type === "thinking"
      ? { ...event, text }
      : { ...event, message: { ...objectIn(event.message), content: [{ type: "text", text }] } },
};

/** Cursor's events, which are also the protocol of `collect` and of a `command`. */
export const resultDialect: Dialect = (transcript, { partial }) => {
  let lastMessage = "";
  return {
    deltas,
    read(event) {
      const { type } = event;
      if (type === "assistant") {
        const text = messageText(event);
        const piece = partial && isDelta(event);
        if (piece || !partial) {
          transcript.said(text);
        }
        if (!piece) {
          lastMessage = text;
        }
      } else if (type === "tool_call") {
        readToolCall(event, transcript);
      } else if (type === "result") {
        readUsage(event, transcript);
        readError(event, transcript);
      } else if (type === "system" && event.subtype === "init") {
        transcript.model = textIn(event.model) || null;
      } else if (type === "retry" || (type === "connection" && event.subtype === "reconnecting")) {
        transcript.retried(`connection lost, attempt ${countIn(event.attempt) ?? "?"}`);
      }
      return type === "result";
    },
    conclude(result) {
      const conclusion = concludeResult(result);
      const joined =
        "answer" in conclusion && lastMessage !== "" && conclusion.answer.endsWith(lastMessage);
      return joined ? { ...conclusion, lastMessage } : conclusion;
    },
  };
};
