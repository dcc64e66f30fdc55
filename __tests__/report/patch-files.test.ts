import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { reveal, revealAsText } from "../../src/report/invisible.ts";
import { changedWords } from "../../src/report/page/changed-words.ts";
import { cutToFit, filesOfPatch } from "../../src/report/patch-files.ts";
import { renderProse } from "../../src/report/prose.ts";

const word = fc.constantFrom(
  "a",
  "bb",
  "_c",
  " ",
  "  ",
  "\t",
  "(",
  "é",
  "😀",
  "\r",
  "\u200b",
  "-",
  "+",
);
const text = fc.array(word, { maxLength: 12 }).map((words) => words.join(""));
const line = fc.tuple(fc.constantFrom("-", "+", " "), text).map((parts) => parts.join(""));

test("marking words changes no line, and what is not marked is the same on both sides", () => {
  fc.assert(
    fc.property(fc.array(line, { maxLength: 12 }), (lines) => {
      const unmarked = { "-": "", "+": "" } as Record<string, string>;
      for (const [at, spans] of changedWords(lines)) {
        expect(spans.map((span) => span.text).join("")).toBe(lines[at].slice(1));
        unmarked[lines[at][0]] += spans.map((span) => (span.isChanged ? "" : span.text)).join("");
      }
      expect(unmarked["-"]).toBe(unmarked["+"]);
    }),
  );
});

test("a changed line is paired with its new form, past a line that was put in", () => {
  const spans = changedWords(["-if (a > 1) go(a);", "+const b = 2;", "+if (a >= b) go(a);"]);
  const marked = [...spans].map(([at, some]) => [
    at,
    some.filter(({ isChanged }) => isChanged).map((span) => span.text),
  ]);
  expect(marked).toEqual([
    [0, ["1"]],
    [2, ["=", "b"]],
  ]);
});

test("the budget holds, every file stays, and small files that all fit are whole", () => {
  const fileOf = (lines: string[], at: number) =>
    `diff --git a/f${at} b/f${at}\n--- a/f${at}\n+++ b/f${at}\n@@ -1 +1 @@\n${lines.join("\n")}\n`;
  const patches = fc.array(fc.array(line, { minLength: 1, maxLength: 60, size: "max" }), {
    minLength: 1,
  });
  fc.assert(
    fc.property(patches, fc.nat(8000), (contents, budget) => {
      const shown = cutToFit(filesOfPatch(contents.map(fileOf).join("")), budget);
      expect(shown.map(({ path }) => path)).toEqual(contents.map((_, at) => `f${at}`));
      expect(
        shown.map((file) => file.shown && file.header + file.shown).join("").length,
      ).toBeLessThanOrEqual(budget);
      for (const [at, file] of shown.entries()) {
        expect(file.added).toBe(contents[at].filter((one) => one.startsWith("+")).length);
        expect(file.shown.split("\n").length - 1 + file.linesLeftOut).toBe(contents[at].length + 1);
        if (shown.map((one) => one.text).join("").length * 2 <= budget && file.text.length < 1500) {
          expect(file.linesLeftOut).toBe(0);
        }
      }
    }),
  );
});

test.each([
  ["a\u00a0b\ufeff", "a<U+00A0>b<U+FEFF>"],
  ["cafe\u0301", "cafe<U+0301>"],
  ["\u202eevil\u{e0041}", "<U+202E>evil<U+E0041>"],
])("a misleading character is named: %j", (given, shown) => {
  expect(revealAsText(given)).toBe(shown);
});

test.each(["café\tnaïve", "привет, мир", "\\nПривет", "日本語", "α + β"])(
  "ordinary text stays: %s",
  (given) => expect(reveal(given)).toEqual([given]),
);

test.each([
  ["in __init__.py and _private_", "in __init__.py and _private_"],
  ["src/*.ts or lib/*.js, 2*3*4", "src/*.ts or lib/*.js, 2*3*4"],
  ["**strong __all__** and *soft*", "<strong>strong __all__</strong> and <em>soft</em>"],
])("unquoted code in an answer keeps its signs: %s", (markdown, html) => {
  expect(renderProse(markdown)).toBe(`<p>${html}</p>\n`);
});
