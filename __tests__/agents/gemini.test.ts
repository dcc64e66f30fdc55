import { expect, test } from "@jest/globals";
import { cursorInputs, RECORD } from "../support/agents.ts";
import { read } from "../support/files.ts";
import { run, standIn } from "../support/programs.ts";

test("Gemini is kept from pasting in a file that the brief happens to name", async () => {
  const { folder, env } = standIn("gemini", RECORD);
  await run(cursorInputs({ agent: "gemini", prompt: "See @README.md and @decorator." }), [], {
    env,
  });
  expect(read(folder, "stdin")).toContain("See \\@README.md and @decorator.");
});
