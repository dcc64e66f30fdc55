// Google's Gemini API.
import { objectIn, objectsIn, textIn } from "../../base/json.ts";
import {
  byReference,
  countTokens,
  plainName,
  serverTool,
  type ModelApi,
  type Reply,
} from "./model-api.ts";

const FREE_FORM = /^(?:args|response|(?:parameters|response)(?:json)?schema|parameters)$/;
const TOKEN_KINDS = [
  "promptTokenCount",
  "candidatesTokenCount",
  "thoughtsTokenCount",
  "toolUsePromptTokenCount",
];
const BLOCKED = /SAFETY|RECITATION|LANGUAGE|BLOCKLIST|PROHIBITED|SPII/;

/** Any other reason, such as a malformed call, leaves a reply that the client throws away. */
function endingOf(reason: string): Reply["ending"] {
  if (reason === "STOP") {
    return "complete";
  }
  if (reason === "MAX_TOKENS") {
    return "token_limit";
  }
  return BLOCKED.test(reason) ? "refused" : "broken";
}

export const geminiApi: ModelApi = {
  paths:
    /^\/v1(?:beta|alpha)?\/models\/(?<model>[\w.-]+):(?:streamGenerateContent\?alt=sse|generateContent|countTokens)$/,
  prefix: "",
  headers: /^(?:x-goog-api-client|x-server-timeout)$/,

  isFreeForm: (name) => FREE_FORM.test(name),

  problemAtTop: () => undefined,

  problemIn(object) {
    const kinds = object.all("tools").flatMap((tool) => Object.keys(objectIn(tool)));
    const kind = kinds.find((name) => plainName(name) !== "functiondeclarations");
    if (kind !== undefined) {
      return serverTool(kind);
    }
    const field = object.firstSet(["fileData", "fileUri", "cachedContent"]);
    return field && byReference(field);
  },

  read(event, reply) {
    const [candidate = {}] = objectsIn(event.candidates);
    for (const part of objectsIn(objectIn(candidate.content).parts)) {
      reply.text += part.thought ? "" : textIn(part.text);
      reply.callsTool ||= !!part.functionCall;
    }
    countTokens(reply, event.usageMetadata, TOKEN_KINDS);
    if (objectIn(event.promptFeedback).blockReason) {
      reply.ending = "refused";
    } else if (candidate.finishReason) {
      reply.ending = endingOf(textIn(candidate.finishReason));
    }
  },
};
