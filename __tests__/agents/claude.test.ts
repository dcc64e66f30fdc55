import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { cursorInputs, RECORD } from "../support/agents.ts";
import { commit, newRepo, read } from "../support/files.ts";
import { run, standIn } from "../support/programs.ts";

test("Claude Code is given the instructions that CLAUDE.md links to, not the link", async () => {
  const [{ folder, env }, repo] = [standIn("claude", RECORD), newRepo({ "AGENTS.md": "Rules.\n" })];
  symlinkSync("AGENTS.md", join(repo, "CLAUDE.md"));
  commit(repo);
  await run(cursorInputs({ agent: "claude", repo }), [], { env });
  expect(read(folder, "args")).toContain("--append-system-prompt-file\nAGENTS.md");
});
