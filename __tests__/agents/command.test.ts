import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { OK } from "../support/agents.ts";
import { newFolder, newRepo, read, writeFiles } from "../support/files.ts";
import { run } from "../support/programs.ts";

describe("a command", () => {
  test("gets the brief as one argument or as a file, and nothing is expanded", async () => {
    const command = `sh -c 'printf %s "$1" | cmp - "$2" && echo "$3" >&2; ${OK.replaceAll("'", `'"'"'`)}' sh {prompt} {prompt-file} $HOME`;
    const { out, status } = await run({
      repo: newRepo(),
      command,
      prompt: "$(touch x) $& {prompt-file}\nsecond line",
    });
    expect([status.wrapper_exit, read(out, "stderr.raw")]).toEqual([0, "$HOME\n"]);
  });

  test("refuses a brief that no argument can hold, with its size and the limit", async () => {
    const file = join(writeFiles(newFolder(), { prompt: "x".repeat(200_000) }), "prompt");
    expect(
      (await run({ repo: newRepo(), "prompt-file": file }, ["echo", "{prompt}"])).status.detail,
    ).toMatch(/20\d{4} bytes.*131071.*prompt-file/);
  });
});
