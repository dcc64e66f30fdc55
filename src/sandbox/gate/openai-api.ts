// OpenAI's Responses API.
import { isObject, objectIn, objectsIn, textIn, type JsonObject } from "../../base/json.ts";
import {
  byReference,
  countTokens,
  Fields,
  serverTool,
  type ModelApi,
  type Reply,
} from "./model-api.ts";

const CLIENT_TOOLS = ["function", "custom", "namespace", "local_shell", "apply_patch"];
/** With these the service would keep something, or use what it has kept. */
const STATEFUL_FIELDS = [
  "store",
  "background",
  "previous_response_id",
  "conversation",
  "prompt",
  "web_search_options",
];

function isClientTool(tool: Fields): boolean {
  const type = tool.text("type") ?? "";
  return (
    CLIENT_TOOLS.includes(type) || (type === "tool_search" && tool.text("execution") === "client")
  );
}

function isInlineImage(image: unknown): boolean {
  const urls = isObject(image) ? new Fields(image).all("url") : [image];
  return urls.every((url) => textIn(url).startsWith("data:"));
}

function readItem(item: JsonObject, reply: Reply): void {
  reply.callsTool ||= textIn(item.type).endsWith("_call");
  if (item.type === "message") {
    reply.text += objectsIn(item.content)
      .map((part) => textIn(part.text))
      .join("");
  }
}

export const openaiApi: ModelApi = {
  paths: /^\/v1\/responses$/,
  prefix: "/v1",
  headers:
    /^(?:openai-beta|originator|version|session.id|thread.id|x-codex-.*|x-openai-.*|x-client-request-id)$/,

  isFreeForm: (name, parent) =>
    ["parameters", "schema", "outputschema"].includes(name) ||
    (name === "arguments" && parent.text("type") === "tool_search_call"),

  problemAtTop(body) {
    const field = body.firstSet(STATEFUL_FIELDS);
    if (field) {
      return `the field ${field}`;
    }
    // The type of a reference to a stored item may be left out.
    const isReference = (item: Fields): boolean =>
      item.names.includes("id") && !item.text("type") && !item.text("role");
    return body.objects("input").some(isReference) ? byReference("item_reference") : undefined;
  },

  // Codex also sends tools inside `input`, and inside other tools.
  problemIn(object) {
    const tool = object.objects("tools").find((one) => !isClientTool(one));
    if (tool) {
      return serverTool(tool.text("type"));
    }
    if (object.text("type") === "item_reference") {
      return byReference("item_reference");
    }
    if (!object.all("imageurl").every(isInlineImage)) {
      return byReference("image_url");
    }
    const field = object.firstSet(["file_id", "file_url"]);
    return field && byReference(field);
  },

  read(event, reply) {
    const isWhole = event.object === "response";
    const response = isWhole ? event : objectIn(event.response);
    if (event.type === "response.output_item.done") {
      readItem(objectIn(event.item), reply);
    }
    for (const item of isWhole ? objectsIn(event.output) : []) {
      readItem(item, reply);
    }
    countTokens(reply, response.usage, ["input_tokens", "output_tokens"]);
    if (event.type === "response.completed" || response.status === "completed") {
      reply.ending = "complete";
    } else if (response.status === "incomplete") {
      const { reason } = objectIn(response.incomplete_details);
      reply.ending = reason === "content_filter" ? "refused" : "token_limit";
    }
  },
};
