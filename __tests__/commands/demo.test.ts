import { describe, expect, test } from "@jest/globals";
import { has, newFolder, read } from "../support/files.ts";
import { cli, run, start } from "../support/programs.ts";

describe("demo", () => {
  test("tells the whole story, and its last command works as printed", async () => {
    const cwd = newFolder();
    const { code, stdout } = await cli(["demo", "--out", "out"], { cwd });
    expect(code).toBe(0);
    expect(stdout).toMatch(
      /simulated.*\+ +const key.*mended +tags.test.js > merges tags.*Fixed: 1 new test/s,
    );
    expect(has(cwd, "out/decision.json")).toBe(false);
    expect(
      (await start(["sh", "-c", stdout.trim().split("\n").at(-1)!], { cwd }).done).stdout,
    ).toContain("git apply");
  });

  const CASES = {
    success: 0,
    failure: 21,
    "bad-json": 22,
    truncated: 22,
    timeout: 23,
    "false-success": 22,
    flood: 23,
    "rate-limit": 21,
    "no-patch": 0,
    "bad-patch": 0,
  };
  test.concurrent.each(Object.entries(CASES))(
    "the case %s is %i in every format",
    async (name, code) => {
      for (const mode of [{ format: "json" }, { format: "stream-json" }, { partial: true }]) {
        const { out, status } = await run({
          agent: "simulator",
          case: name,
          seconds: name === "timeout" ? 1.5 : 60,
          "max-output": "1MiB",
          ...mode,
        });
        expect([
          status.wrapper_exit,
          status.agent.simulated,
          (await cli(["inspect", out])).code,
        ]).toEqual([code, true, code]);
        expect(read(out, "report.html")).toContain("(simulated)");
      }
    },
  );
});
