// Anthropic's Messages API.
import { objectIn, objectsIn, textIn } from "../../base/json.ts";
import { byReference, countTokens, serverTool, type ModelApi, type Reply } from "./model-api.ts";

const CLIENT_TOOL = /^(?:custom|(?:bash|text_editor|computer|memory)_\d{8})$/;
const INLINE_SOURCES = ["base64", "text", "content"];
const TOKEN_KINDS = [
  "input_tokens",
  "output_tokens",
  "cache_read_input_tokens",
  "cache_creation_input_tokens",
];
const ENDINGS = new Map<unknown, Reply["ending"]>([
  ["max_tokens", "token_limit"],
  ["model_context_window_exceeded", "token_limit"],
  ["refusal", "refused"],
]);

export const anthropicApi: ModelApi = {
  paths: /^\/v1\/messages(?:\/count_tokens)?(?:\?beta=true)?$/,
  prefix: "",
  headers: /^(?:anthropic-.*|x-app|x-stainless-.*|x-claude-code-.*|x-client-request-id)$/,

  isFreeForm: (name, parent) =>
    ["inputschema", "inputexamples", "schema"].includes(name) ||
    (name === "input" && parent.text("type") === "tool_use"),

  problemAtTop(body) {
    const field = body.firstSet(["mcp_servers", "container"]);
    return field && `the field ${field}`;
  },

  problemIn(object) {
    const toolType = object
      .objects("tools")
      .map((tool) => tool.text("type") ?? "custom")
      .find((type) => !CLIENT_TOOL.test(type));
    if (toolType !== undefined) {
      return serverTool(toolType);
    }
    // A search result's `source` is only a label.
    const sources = object.text("type") === "search_result" ? [] : object.objects("source");
    if (sources.some((source) => !INLINE_SOURCES.includes(source.text("type") ?? ""))) {
      return byReference("source");
    }
    return object.firstSet(["file_id"]) && byReference("file_id");
  },

  read(event, reply) {
    const message = event.type === "message_start" ? objectIn(event.message) : event;
    const delta = objectIn(event.delta);
    for (const block of [...objectsIn(message.content), objectIn(event.content_block), delta]) {
      reply.text += textIn(block.text);
      reply.callsTool ||= block.type === "tool_use";
    }
    countTokens(reply, message.usage, TOKEN_KINDS);
    const reason = delta.stop_reason ?? message.stop_reason;
    if (reason) {
      reply.ending = ENDINGS.get(reason) ?? "complete";
    }
  },
};
