import { describe, expect, test } from "@jest/globals";
import { anthropicApi } from "../../../src/sandbox/gate/anthropic-api.ts";
import { geminiApi } from "../../../src/sandbox/gate/gemini-api.ts";
import { KeyFilter } from "../../../src/sandbox/gate/key-filter.ts";
import { Ledger } from "../../../src/sandbox/gate/ledger.ts";
import { openaiApi } from "../../../src/sandbox/gate/openai-api.ts";
import { ReplyReader } from "../../../src/sandbox/gate/reply-reader.ts";
import { atEnd } from "../../support/files.ts";
import { startMockModel, USAGE } from "../../support/mock-model.mjs";
import fc from "fast-check";

const cuts = fc.array(fc.nat(), { maxLength: 8 });

function piecesOf(bytes: Buffer, places: number[]) {
  const ends = [...places.map((at) => at % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
  return ends.map((end, at) => bytes.subarray(ends[at - 1] ?? 0, end));
}

describe.each([
  ["Anthropic", anthropicApi, () => "/v1/messages"],
  ["OpenAI", openaiApi, () => "/v1/responses"],
  [
    "Gemini",
    geminiApi,
    (stream: boolean) => `/v1beta/models/m:${stream ? "streamG" : "g"}enerateContent`,
  ],
])("a reply of %s", (_, api, pathOf) => {
  const text = "Größe 🙂\n\ndata: x";

  async function bytesOf(step: object, stream: boolean) {
    const mock = await startMockModel({ steps: [step] });
    atEnd(mock.close);
    const reply = await fetch(mock.url + pathOf(stream), {
      method: "POST",
      body: JSON.stringify({ stream }),
    });
    return Buffer.from(await reply.arrayBuffer());
  }

  function readAll(pieces: Buffer[]) {
    const reader = new ReplyReader(api);
    for (const piece of pieces) {
      reader.write(piece);
    }
    reader.end();
    return reader;
  }

  test.each([
    [{ text }, { text, ending: "complete", callsTool: false }],
    [
      { text, stop: "max_tokens" },
      { text, ending: "token_limit" },
    ],
    [
      { text, stop: "refusal" },
      { text, ending: "refused" },
    ],
    [
      { say: text, read: "a" },
      { text, callsTool: true },
    ],
  ])("%j reads the same however it is cut, streamed or whole", async (step, expected) => {
    const forms = [await bytesOf(step, true), await bytesOf(step, false)];
    fc.assert(
      fc.property(fc.constantFrom(...forms), cuts, (bytes, places) => {
        const reader = readAll(piecesOf(bytes, places));
        expect([reader.reply, reader.cost(9999)]).toMatchObject([
          expected,
          USAGE.input + USAGE.output,
        ]);
      }),
    );
  });

  test("that breaks off is neither complete nor free", async () => {
    const reader = readAll([await bytesOf({ text, cut: "clean" }, true)]);
    expect(reader.reply.ending).toBe("broken");
    expect(reader.cost(USAGE.input)).toBeGreaterThanOrEqual(USAGE.input);
  });
});

test("the key is replaced however the bytes are cut, and nothing else changes", () => {
  const texts = fc
    .array(fc.constantFrom("abab-key", "ab", "aba", "-", "é", "key"))
    .map((parts) => parts.join(""));
  fc.assert(
    fc.property(texts, cuts, (text, places) => {
      const filter = new KeyFilter("abab-key", "X");
      const passed = piecesOf(Buffer.from(text), places).map((piece) => filter.push(piece));
      expect(Buffer.concat([...passed, filter.end()]).toString()).toBe(
        text.replaceAll("abab-key", "X"),
      );
    }),
  );
});

test.each([
  [50, true],
  [100, false],
])(
  "with a budget of 100, a request waits for one in flight that then costs %i",
  async (cost, admitted) => {
    const ledger = new Ledger(100);
    const book = await ledger.admit(5000);
    const second = ledger.admit(1);
    expect(ledger.totals.requests).toBe(1);
    book!(cost);
    expect((await second) !== undefined).toBe(admitted);
  },
);
