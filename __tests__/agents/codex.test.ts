import { describe, expect, test } from "@jest/globals";
import { cursorInputs } from "../support/agents.ts";
import { git, newRepo, read, writeFiles } from "../support/files.ts";
import { CAN_CONFINE, cli, flagsOf, ndjson, run, standIn } from "../support/programs.ts";

describe("Codex", () => {
  const stdout = ndjson(
    { type: "item.completed", item: { type: "agent_message", text: "Looks fine." } },
    { type: "turn.completed" },
  );

  // As on a system where no sandbox starts inside another.
  const unnested = () =>
    standIn(
      "codex",
      `[ "$1" = sandbox ] || exec cat "$here/stdout"
      ! grep -qa bwrap /proc/1/cmdline || { echo 'bwrap: Permission denied' >&2; exit 1; }`,
      { stdout },
    );

  (CAN_CONFINE ? test : test.skip).each([
    [{}, 0],
    [{ network: "none" }, 0],
    [{ sandbox: "enabled" }, 24],
    [{ network: "example.test" }, 24],
    [{ network: "open", sandbox: "disabled" }, 0],
    [{ confine: "off" }, 0],
  ])(
    "where its sandbox cannot start inside the confinement, %j gives %i in a run and in doctor",
    async (inputs, expected) => {
      const { env } = unnested();
      const { status } = await run(
        cursorInputs({ agent: "codex", confine: "auto", ...inputs }),
        [],
        { env },
      );
      const doctor = await cli(["doctor", "--agent", "codex", ...flagsOf(inputs)], {
        cwd: newRepo(),
        env,
      });
      expect([status.wrapper_exit, doctor.code]).toEqual([expected, expected]);
      expect([status.reason, status.process_exit]).toEqual(
        expected ? ["sandbox_unavailable", null] : [null, 0],
      );
    },
  );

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
