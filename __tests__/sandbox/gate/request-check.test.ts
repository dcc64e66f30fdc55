import { describe, expect, test } from "@jest/globals";
import { anthropicApi } from "../../../src/sandbox/gate/anthropic-api.ts";
import { geminiApi } from "../../../src/sandbox/gate/gemini-api.ts";
import { openaiApi } from "../../../src/sandbox/gate/openai-api.ts";
import { checkRequest } from "../../../src/sandbox/gate/request-check.ts";
import fc from "fast-check";

const inMessage = (block: object) => ({ messages: [{ role: "user", content: [block] }] });
const inInput = (part: object) => ({ input: [{ type: "message", role: "user", content: [part] }] });
const inContents = (part: object) => ({ contents: [{ parts: [part] }] });
const SCHEMA = {
  properties: { tools: { type: "array" }, source: { type: "string" }, file_id: {}, fileData: {} },
};

const APIS = [
  {
    name: "Anthropic",
    api: anthropicApi,
    path: "/v1/messages?beta=true",
    allowed: [
      {
        tools: [
          { name: "Read", input_schema: SCHEMA },
          { type: "custom" },
          { type: "bash_20250124" },
        ],
      },
      inMessage({ type: "image", source: { type: "base64", data: "AA==" } }),
      inMessage({ type: "tool_use", input: { source: { type: "url" }, tools: ["web_search"] } }),
      inMessage({ type: "search_result", source: "notes.md" }),
      { container: null, mcp_servers: [] },
    ],
    atTop: [{ mcp_servers: [{ url: "https://a.test" }] }, { container: "c1" }, { container: {} }],
    anywhere: [
      { tools: [{ type: "web_search_20250305" }] },
      { tools: [{ name: "a" }, { type: "code_execution_20250825" }] },
      { tools: { type: "web_fetch_20250910" } },
      { tools: [{ type: ["web_search_20250305"] }] },
      { tools: [{ type: "custom", Type: "web_search_20250305" }] },
      { type: "image", source: { type: "url", url: "https://a.test" } },
      { type: "document", source: { type: "file", file_id: "f" } },
      { type: "container_upload", file_id: "f" },
    ],
  },
  {
    name: "OpenAI",
    api: openaiApi,
    path: "/v1/responses",
    allowed: [
      {
        store: false,
        tools: [
          { type: "function", parameters: SCHEMA },
          { type: "tool_search", execution: "client" },
        ],
      },
      {
        input: [
          { type: "additional_tools", tools: [{ type: "namespace", tools: [{ type: "custom" }] }] },
        ],
      },
      inInput({ type: "input_image", image_url: "data:image/png;base64,AA==" }),
      { input: [{ type: "reasoning", id: "r1" }] },
    ],
    atTop: [
      { store: true },
      { background: true },
      { previous_response_id: "r" },
      { conversation: "c" },
      { prompt: { id: "p" } },
      { input: [{ id: "stored" }] },
    ],
    anywhere: [
      { tools: [{ type: "web_search" }] },
      { tools: [{ type: "mcp", server_url: "https://a.test" }] },
      { tools: [{ type: "tool_search" }] },
      { tools: [{}] },
      { tools: [{ type: "namespace", tools: [{ type: "code_interpreter" }] }] },
      { image_url: "https://a.test/data:" },
      { image_url: { url: "https://a.test" } },
      { file_url: "https://a.test" },
      { file_id: "f" },
      { type: "item_reference" },
    ],
  },
  {
    name: "Gemini",
    api: geminiApi,
    path: "/v1beta/models/gemini-2.5-pro:streamGenerateContent?alt=sse",
    allowed: [
      { tools: [{ functionDeclarations: [{ parametersJsonSchema: SCHEMA }] }] },
      inContents({ functionCall: { args: { fileData: 1 } } }),
      inContents({ functionResponse: { response: { tools: [{ a: 1 }] } } }),
      inContents({ inlineData: { data: "AA==" } }),
    ],
    atTop: [],
    anywhere: [
      { tools: [{ googleSearch: {} }] },
      { tools: { url_context: {} } },
      { tools: [{ functionDeclarations: [], codeExecution: {} }] },
      { fileData: { fileUri: "https://a.test" } },
      { functionResponse: { parts: [{ file_data: {} }] } },
      { cached_content: "cachedContents/1" },
    ],
  },
];

/** Names that no API gives a meaning to. */
const newField = fc.stringMatching(/^new[a-z]{0,6}$/);
const { harmless } = fc.letrec((tie) => ({
  harmless: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(fc.string({ unit: "grapheme" }), fc.integer(), fc.boolean(), fc.constant(null)),
    fc.array(tie("harmless"), { maxLength: 3 }),
    fc.dictionary(newField, tie("harmless"), { maxKeys: 3, noNullPrototype: true }),
  ),
}));
const newFields = fc.dictionary(newField, harmless, { maxKeys: 4, noNullPrototype: true });

const SPELLINGS: ((name: string) => string)[] = [
  (name) => JSON.stringify(name),
  (name) => JSON.stringify(name.toUpperCase()),
  (name) => JSON.stringify(name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)),
  (name) => `"\\u00${name.charCodeAt(0).toString(16)}${name.slice(1)}"`,
];

describe.each(APIS)("$name", ({ api, path, allowed, atTop, anywhere }) => {
  const check = (text: string) => checkRequest(api, path, text);

  test.each<object>(allowed)("passes %j", (body) => {
    expect(check(JSON.stringify(body))).toMatchObject({ payload: JSON.stringify(body) });
  });

  test.each<object>([...atTop, ...anywhere])("refuses %j", (body) => {
    expect(check(JSON.stringify(body))).toHaveProperty("problem");
  });

  test("passes fields that it does not know, unchanged", () => {
    fc.assert(
      fc.property(fc.constantFrom<object>(...allowed), newFields, (body, more) => {
        const text = JSON.stringify({ ...more, ...body });
        expect(check(text)).toMatchObject({ payload: text });
      }),
    );
  });

  test("refuses at any depth, among any neighbours, in any spelling", () => {
    const levels = fc.array(
      fc.tuple(
        fc.constantFrom("messages", "content", "input", "contents", "parts", "output"),
        newFields,
      ),
      { maxLength: 6 },
    );
    fc.assert(
      fc.property(
        fc.constantFrom<object>(...anywhere),
        levels,
        fc.constantFrom(...SPELLINGS),
        (bad, around, spell) => {
          const body = around.reduce(
            (inner, [name, more]) => ({ ...more, [name]: [more, inner] }),
            bad,
          );
          const text = JSON.stringify(body).replace(
            /(?<=[{,])"(\w+)":/g,
            (_, name) => `${spell(name)}:`,
          );
          expect(check(text)).toHaveProperty("problem");
        },
      ),
    );
  });

  test("a repeated field reaches the service only as it was checked", () => {
    const hidden = JSON.stringify(anywhere[0]).slice(0, -1);
    expect(check(`${hidden},"tools":[]}`)).toMatchObject({ payload: '{"tools":[]}' });
  });

  test("never throws, and what it passes passes again", () => {
    const names = fc.constantFrom(
      "tools",
      "type",
      "source",
      "input",
      "image_url",
      "model",
      "__proto__",
      "id",
    );
    const bodies = fc.object({ key: names, maxDepth: 4 }).map((body) => JSON.stringify(body));
    fc.assert(
      fc.property(fc.oneof(bodies, fc.json(), fc.string()), (text) => {
        const checked = check(text);
        expect("payload" in checked ? check(checked.payload) : checked).toEqual(checked);
      }),
    );
  });

  test("takes no path that only starts or ends like a model request", () => {
    const extras = fc.constantFrom(
      "/",
      "/../files",
      "?key=other",
      "&key=other",
      "#",
      "%2f",
      "/batches",
      "\n",
      "http://a.test",
    );
    fc.assert(
      fc.property(extras, (extra) => {
        expect([path, path + extra, extra + path].map((one) => api.paths.test(one))).toEqual([
          true,
          false,
          false,
        ]);
      }),
    );
  });

  test("refuses a body that is nested too deeply", () => {
    expect(check(`{"args":${"[".repeat(1e5)}${"]".repeat(1e5)}}`)).toEqual({
      problem: expect.stringContaining("nests"),
    });
  });
});

test("a model that searches by itself passes only if the user chose it", () => {
  const check = (chosen?: string) =>
    checkRequest(openaiApi, "/v1/responses", '{"model":"o3-deep-research"}', chosen);
  expect(["problem" in check("gpt-5"), "problem" in check("o3-deep-research")]).toEqual([
    true,
    false,
  ]);
});
