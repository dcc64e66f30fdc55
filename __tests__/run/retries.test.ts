import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { cursorInputs, OK } from "../support/agents.ts";
import { read, readJson } from "../support/files.ts";
import { cli, fastClock, run, standIn } from "../support/programs.ts";

describe("retries", () => {
  const failOnce = (error: string) =>
    standIn(
      "cursor-agent",
      `ls >> "$here/seen"; touch litter; [ -e "$here/failed" ] && exec ${OK}; touch "$here/failed"; echo '${error}' >&2; exit 1`,
    );

  test("a transient failure is tried again in a fresh checkout, and the first try is kept", async () => {
    const { folder, env } = failOnce("HTTP 429");
    const { out, status } = await run(cursorInputs({ retries: 2 }), [], { env });
    const first = readJson(out, "attempts/1/status.json");
    expect(status).toMatchObject({
      wrapper_exit: 0,
      attempts: [{ run_id: first.run_id, reason: "rate_limit" }],
    });
    expect(status.run_id).not.toBe(first.run_id);
    expect([
      read(folder, "seen"),
      read(out, "attempts/1/stderr.raw"),
      read(out, "stderr.raw"),
    ]).toEqual(["README.md\nREADME.md\n", "HTTP 429\n", ""]);
    expect((await cli(["inspect", join(out, "attempts/1")])).code).toBe(21);
  });

  test("a retry keeps the run's warnings, and drops those of the failed try", async () => {
    const inputs = cursorInputs({ retries: 1, "agent-version": "9.9.9" });
    const script = `[ -e "$here/failed" ] && exec ${OK}; touch litter "$here/failed"; echo 'HTTP 429' >&2; exit 1`;
    const { out, status } = await run(inputs, [], standIn("cursor-agent", script));
    const version = expect.stringContaining("9.9.9");
    expect(readJson(out, "attempts/1/status.json").warnings).toEqual([
      version,
      expect.stringContaining("litter"),
    ]);
    expect(status.warnings).toEqual([version]);
  });

  test("all tries share one deadline", async () => {
    // Each try takes 40 s of the 70, so only a second try with a deadline of its own would succeed.
    const { env } = standIn(
      "cursor-agent",
      `sleep 4; [ -e "$here/failed" ] && exec ${OK}; touch "$here/failed"; echo 'HTTP 429' >&2; exit 1`,
    );
    const { status } = await run(cursorInputs({ retries: 1, seconds: 70 }), [], {
      env: { ...env, ...fastClock() },
    });
    expect(status).toMatchObject({ verdict: "timeout", attempts: [{ reason: "rate_limit" }] });
  });

  test.each([
    ["unasked", "HTTP 429", {}],
    ["for a spent quota", "429 You have hit your usage limit", { retries: 2 }],
    ["past the deadline", "HTTP 429", { retries: 2, seconds: 2 }],
  ])("not %s", async (_, error, inputs) => {
    expect((await run(cursorInputs(inputs), [], failOnce(error))).status).toMatchObject({
      wrapper_exit: 21,
      attempts: [],
    });
  });
});
