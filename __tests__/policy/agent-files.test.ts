import { expect, test } from "@jest/globals";
import { AGENT_FILES } from "../../src/agents/index.ts";

test.each([
  ["src/app.js", ""],
  ["my.cursor/x", ""],
  ["AGENTS.md", "instructions"],
  ["web/claude.local.md", "instructions"],
  [".cursor/rules/style.mdc", "instructions protected"],
  [".cursor/rules/run.sh", "withheld protected"],
  [".cursor/hooks.json", "withheld protected"],
  [".claude/CLAUDE.md", "instructions withheld protected"],
  [".codex/.cursor/rules/a.md", "instructions withheld protected"],
  ["a/b/.NPMRC", "withheld protected"],
  [".windsurf/x", "withheld protected"],
  [".github/workflows/ci.yml", "protected"],
])("%s: %s", (path, expected) => {
  const kinds = [
    AGENT_FILES.isInstructionFile(path) && "instructions",
    AGENT_FILES.isWithheld(path) && "withheld",
    AGENT_FILES.isProtected(path) && "protected",
  ];
  expect(kinds.filter(Boolean).join(" ")).toBe(expected);
});
