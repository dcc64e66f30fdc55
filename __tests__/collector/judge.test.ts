import { describe, expect, test } from "@jest/globals";
import { parseStrictObject } from "../../src/collector/strict-json.ts";
import { assistant, judge } from "../support/judging.ts";
import { agentOutput } from "../support/outputs.ts";
import { ndjson, result } from "../support/programs.ts";
import fc from "fast-check";

const GOOD = JSON.stringify(result("yes"));
const withMember = (member: string) => `${GOOD.slice(0, -1)},${member}}`;

describe.each(["json", "stream-json"])("%s", (format) => {
  test.each([
    ["a plain result", GOOD],
    ["unknown fields", withMember('"later":{"a":[1,{"a":2}]}')],
    ["one key in two objects", withMember('"x":[{"k":1},{"k":2}]')],
    ["colons, quotes and brackets in strings", withMember(String.raw`"x":"\\","y":"\":[{"`)],
    ["nesting at the limit", withMember(`"x":${"[".repeat(511)}${"]".repeat(511)}`)],
    ["space around it", ` ${GOOD}\r\n\n`],
  ])("accepts %s", (_, output) => expect(judge(output, { format }).answer).toBe("yes"));

  test.each([
    ["nothing", "", "empty"],
    ["broken JSON", "{", "not valid JSON"],
    ["an array", `[${GOOD}]`, "not a JSON object"],
    ["NaN", withMember('"x":NaN'), "not valid JSON"],
    ["a number that overflows", withMember('"x":[1e999]'), "Infinity"],
    ["a repeated key", withMember('"is_error":false'), 'repeats the key "is_error"'],
    [
      "a key repeated deep down in another spelling",
      withMember(String.raw`"x":[{"a":1,"\u0061":2}]`),
      "repeats the key",
    ],
    ["a repeated __proto__", withMember('"__proto__":1,"__proto__":2'), "__proto__"],
    [
      "nesting past the limit",
      withMember(`"x":${"[".repeat(20_000)}${"]".repeat(20_000)}`),
      "deeper than 512",
    ],
    ["bytes that are not UTF-8", Buffer.from(GOOD.replace("yes", "\xff"), "latin1"), "UTF-8"],
    ["a byte order mark", `\ufeff${GOOD}`, "not valid JSON"],
    ["an event that is no result", '{"type":"assistant"}', "without a result"],
    ["is_error true", JSON.stringify(result("yes", { is_error: true })), "is_error"],
    ["is_error 0", JSON.stringify(result("yes", { is_error: 0 })), "is_error"],
    ["no is_error", JSON.stringify(result("yes", { is_error: undefined })), "is_error"],
    ["another subtype", JSON.stringify(result("yes", { subtype: "failure" })), "subtype"],
    ["a blank answer", JSON.stringify(result(" \n\u00a0\x85")), "blank"],
    ["an answer that is no text", JSON.stringify(result({})), "no text"],
    ["half a surrogate pair", JSON.stringify(result("a\ud83d")), "surrogate"],
  ])("rejects %s", (_, output, problem) =>
    expect(judge(output, { format }).problem).toContain(problem),
  );
});

describe("framing", () => {
  const event = '{"type":"new-kind"}';

  test.each(["\n", "\r\n", "\n \t\r\n\n"])(
    "splits on %j, with or without a last one",
    (separator) => {
      for (const last of ["", separator]) {
        expect(judge(` \t${separator}${event}${separator}${GOOD}${last}`).answer).toBe("yes");
      }
    },
  );

  test.each(["\r", "\v", "\f", "\x1c", "\x1d", "\x1e", "\x85", "\u2028", "\u2029"])(
    "does not split on %j",
    (separator) => {
      expect(judge(event + separator + GOOD).reason).toBe("malformed_output");
    },
  );

  test.each(["\u00a0", "\v", "\f", "\x85", "\u2028", "\u2029"])(
    "does not take a line of %j for blank",
    (space) => {
      expect(judge(`${event}\n${space}\n${GOOD}`).problem).toContain("Line 2");
    },
  );

  test.each(["\x85", "\u2028", "\u2029"])("keeps %j in a string, raw or escaped", (character) => {
    const raw = ndjson(assistant(`a${character}b`), result(`a${character}b`));
    const escaped = raw.replaceAll(
      character,
      `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
    for (const output of [raw, escaped]) {
      expect(judge(output).answer).toBe(`a${character}b`);
    }
  });

  test("wants exactly one result, and that last", () => {
    expect(judge(`${GOOD}\n${GOOD}\n`).problem).toContain("more than one");
    expect(judge(`${GOOD}\n${event}`).problem).toContain("after its result");
  });

  test("names a banner by its line and its first characters", () => {
    expect(judge(`Loaded cached credentials.\n${GOOD}`).problem).toMatch(
      /Line 1 .*"Loaded cached credentials\."/,
    );
  });

  test("does not depend on how the bytes were cut", () => {
    fc.assert(
      fc.property(agentOutput, fc.array(fc.nat(), { maxLength: 12 }), ({ format, bytes }, cuts) => {
        expect(judge(bytes, { format, cuts })).toEqual(judge(bytes, { format }));
      }),
    );
  });

  test("finds a repeated key exactly when there is one", () => {
    const names = fc.array(fc.constantFrom("a", "b", 'q"', "\\", ":", "__proto__"), {
      maxLength: 4,
    });
    fc.assert(
      fc.property(names, names, (outer, inner) => {
        const members = (keys: string[]) =>
          keys.map((name) => `${JSON.stringify(name)}:${JSON.stringify(name)}`);
        const parse = () =>
          parseStrictObject(
            `{${[...members(outer), `"list":[{${members(inner).join()}}]`].join()}}`,
          );
        if ([outer, inner].some((keys) => new Set(keys).size < keys.length)) {
          expect(parse).toThrow("repeats the key");
        } else {
          expect(parse).not.toThrow();
        }
      }),
    );
  });
});

describe("preview", () => {
  const events = [
    assistant("ab", { timestamp_ms: 0 }),
    assistant("ab", { timestamp_ms: 1 }),
    assistant("abab", { timestamp_ms: 2, model_call_id: "" }),
    assistant("c", { timestamp_ms: null }),
    assistant("c"),
  ];

  test("in partial mode goes by the presence of keys, and keeps repeated text", () => {
    expect(judge(ndjson(...events, result("other")), { partial: true })).toMatchObject({
      preview: "ababc",
      answer: "other",
    });
  });

  test("otherwise shows every message", () => {
    expect(judge(ndjson(assistant("x"), assistant("x"), result())).preview).toBe("xx");
  });

  test("never becomes the answer", () => {
    const judged = judge(ndjson(...events), { partial: true });
    expect([judged.preview, judged.answer]).toEqual(["ababc", undefined]);
  });

  test("takes only text blocks", () => {
    const content = [
      { type: "text", text: "a" },
      { type: "image", text: "no" },
      { type: "text", text: 7 },
      null,
    ];
    expect(
      judge(
        ndjson(
          { type: "tool_call" },
          { type: "assistant" },
          { type: "assistant", message: { content } },
        ),
      ).preview,
    ).toBe("a");
  });
});
