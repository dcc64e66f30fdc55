import { describe, expect, test } from "@jest/globals";
import { cursorInputs } from "../support/agents.ts";
import { git, newRepo, read, writeFiles } from "../support/files.ts";
import { cli, ndjson, run, standIn } from "../support/programs.ts";

describe("Codex", () => {
  const stdout = ndjson(
    { type: "item.completed", item: { type: "agent_message", text: "Looks fine." } },
    { type: "turn.completed" },
  );

  test("gives no answer when its sandbox is dead, although no event shows that", async () => {
    const agent = standIn(
      "codex",
      `[ "$1" = sandbox ] && { echo 'bwrap: Permission denied' >&2; exit 1; }; cat "$here/stdout"`,
      { stdout },
    );
    const { status, out } = await run(cursorInputs({ agent: "codex" }), [], agent);
    expect([status.reason, (await cli(["inspect", out])).code]).toEqual([
      "sandbox_unavailable",
      22,
    ]);
  });

  test("has only the one commit's objects, since it has a shell", async () => {
    const repo = writeFiles(newRepo(), { ".env": "once stashed\n" });
    git(repo, "stash", "-u");
    const agent = standIn(
      "codex",
      'git cat-file --batch-all-objects --batch >&2; cat "$here/stdout"',
      { stdout },
    );
    const objects = read(
      (await run(cursorInputs({ agent: "codex", repo }), [], agent)).out,
      "stderr.raw",
    );
    expect([objects.includes("# Test"), objects.includes("once stashed")]).toEqual([true, false]);
  });
});
