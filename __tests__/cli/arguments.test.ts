import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { parseArguments } from "../../src/cli/arguments.ts";
import { newFolder, read, readJson } from "../support/files.ts";
import { cli } from "../support/programs.ts";

describe("run's arguments", () => {
  const simulate = (out: string, ...words: string[]) =>
    cli(["run", "--out", out, "--agent", "simulator", ...words]);

  test("a stray word is never started as the agent", async () => {
    const out = join(newFolder(), "out");
    expect(await cli(["run", "--out", out, "--prompt", "fix", "the", "bug"])).toMatchObject({
      code: 24,
      stderr: expect.stringContaining('"the" is one word too many'),
    });
    expect((await simulate(out, "--trust", "true")).code).toBe(0);
    expect(readJson(out, "status.json").request.trust).toBe(true);
  });

  test("the brief says which paths are allowed and which are forbidden", async () => {
    const out = join(newFolder(), "out");
    await simulate(out, "--paths", "*.js", "--paths", "!docs");
    expect(read(out, "prompt.txt")).toMatch(
      /only these paths: \*\.js\n.*must not touch these paths: docs\n/,
    );
  });
});

test.each([
  [["decide", "RUN", "approve"], '"approve" is no decision. Use accept, reject or redo.'],
  [["hooks", "add"], '"add" is no action. Use install, uninstall, status or rule.'],
  [["tasks", "show"], '"show" is no action. Use list, new, archive, import or branch.'],
  [["hooks"], "The action (install, uninstall, status or rule) is missing."],
])("a wrong word is named, and a missing one is asked for: %j", async (words, message) => {
  expect(await cli(words)).toMatchObject({ code: 24, stderr: expect.stringContaining(message) });
});

test.each([
  [["--text", "-x", "--on"], { flags: { text: "-x", on: "true" } }],
  [["--text=--on", "--on", "False", "a"], { flags: { text: "--on", on: "False" }, words: ["a"] }],
  [
    ["--line", "a", "--line=b", "--text", "1", "--text", "2"],
    { flags: { line: "a\nb", text: "2" } },
  ],
  [["- a-b", "-1", "--", "--on"], { flags: {}, words: ["- a-b", "-1", "--on"] }],
  [["--text", "-h"], { flags: { text: "-h" } }],
  [["a", "-h"], { flags: { help: "true" } }],
])("reads %j", (argv, expected) => {
  const flags = { text: { value: "TEXT" }, line: { value: "LINE", repeatable: true }, on: {} };
  expect(parseArguments("verb", argv, { flags, takes: 3 } as any)).toMatchObject(expected);
});
