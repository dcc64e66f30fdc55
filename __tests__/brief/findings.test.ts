import { expect, test } from "@jest/globals";
import { readFindings } from "../../src/brief/findings.ts";
import { newRepo } from "../support/files.ts";
import { answering, run } from "../support/programs.ts";
import fc from "fast-check";

const GOOD = { file: "a", line: 1, severity: "error", message: "Real." };
const good = JSON.stringify(GOOD);
const block = (content: string) => `\`\`\`proffer-findings\n${content}\n\`\`\``;

test.each([
  ["no line", block(`[${good}, {"file": "a", "line": null, "message": "General."}]`), 2, 0],
  [
    "no file, and a range",
    block(`[${good}, {"line": "3-5", "severity": "HIGH", "message": "M"}]`),
    2,
    0,
  ],
  ["no message", block(`[{"file": "a"}, 7, ${good}]`), 1, 1],
  ["a quote that is not escaped", block(`[{"file": "a", "message": "say "hi""},\n ${good}]`), 1, 1],
  ["keys without quotes", block(`[${good},\n{file: "a", message: "two"},\n${good}]`), 2, 1],
  ["a nested object", block(`[{"refs": [{"url": "x"}], ${good.slice(1)}, {'file': 'a'}]`), 1, 1],
  [
    "a fence in a message",
    block(`[{"file": "a", "message": "See\n\`\`\`\nx\n\`\`\`"},\n${good}]`),
    1,
    1,
  ],
  ["an earlier list", `${block("[]")}\n${block(`[${good}]`)}`, 1, 1],
  ["a trailing comma", block(`[${good},]`), 1, 0],
  ["a wrapper", block(`{"findings": [${good}]}`), 1, 0],
  ["an end that is cut off", `\`\`\`proffer-findings\n[${good}, {"file": "a", "mess`, 1, 1],
  [
    "too many",
    block(
      JSON.stringify([...Array.from({ length: 300 }, () => ({ ...GOOD, severity: "note" })), GOOD]),
    ),
    200,
    1,
  ],
])("a good finding survives %s", (_, answer, count, warnings) => {
  const found = readFindings(answer);
  expect([found.findings.length, found.warnings.length]).toEqual([count, warnings]);
  expect(found.findings).toContainEqual(GOOD);
});

test("a good finding survives any neighbours", () => {
  fc.assert(
    fc.property(fc.oneof(fc.json(), fc.stringMatching(/^[\w "{}:,[\]]*$/)), (other) => {
      const { findings } = readFindings(block(`[${other},\n${good}]`));
      expect(findings).toContainEqual(GOOD);
    }),
  );
});

test("a finding may lie on a line that the patch adds, and an odd file costs nothing", async () => {
  const diff =
    "```diff\n--- a/a\n+++ b/a\n@@ -1 +1,2 @@\n one\n+two\n--- /dev/null\n+++ b/new\n@@ -0,0 +1 @@\n+new\n```\n";
  const places = [
    ["a", 2],
    ["new", 1],
    ["a", 3],
    ...["dir", "../x", "/etc", "a\0b", "\ud800", ":(glob)*", "x".repeat(9000)].map((file) => [
      file,
      1,
    ]),
  ];
  const findings = places.map(([file, line]) => ({ ...GOOD, file, line }));
  const { status } = await run(
    { repo: newRepo({ a: "one\n", "dir/b": "" }) },
    answering(diff + block(JSON.stringify(findings))),
  );
  expect(status.patch.state).toBe("proposed");
  expect(status.findings.map(({ located }: any) => located)).toEqual(places.map((_, at) => at < 2));
});
