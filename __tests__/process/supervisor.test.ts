import { statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { cursorInputs, OK } from "../support/agents.ts";
import { has, newFolder, newRepo, read } from "../support/files.ts";
import { assistant } from "../support/judging.ts";
import {
  collect,
  fastClock,
  ndjson,
  processesMatching,
  result,
  run,
  shell,
  standIn,
  startVerb,
  uniqueSleep,
  until,
} from "../support/programs.ts";

describe("waiting", () => {
  test.concurrent.each([
    [
      "a named agent that lingers after its result is stopped and gives 0",
      `${OK}; exec sleep 600`,
      { wrapper_exit: 0, reason: "stopped_after_result", process_exit: -15 },
    ],
    [
      "the same without a last line feed",
      `printf %s '${JSON.stringify(result())}'; exec sleep 600`,
      { wrapper_exit: 0, reason: "stopped_after_result" },
    ],
    [
      "silence before the result is no fault",
      `sleep 1.8; ${OK}`,
      { wrapper_exit: 0, reason: null },
    ],
    [
      "an agent that is not silent is not done",
      `${OK}; while sleep 0.1; do echo . >&2; done`,
      { wrapper_exit: 23 },
    ],
  ])("%s", async (_, script, expected) => {
    const env = { ...standIn("cursor-agent", script).env, ...fastClock() };
    expect((await run(cursorInputs({ seconds: 45 }), [], { env })).status).toMatchObject(expected);
  });

  test.concurrent("a command that lingers meets the deadline", async () => {
    expect(
      (await run({ repo: newRepo(), seconds: 25 }, shell("ok; sleep 600"), { env: fastClock() }))
        .code,
    ).toBe(23);
  });
});

describe("limits", () => {
  test.each([
    ["stdout.raw", "yes"],
    ["stderr.raw", "yes >&2"],
    ["stdout.raw", "head -c 5000000 /dev/zero"],
  ])("%s is cut exactly at the cap by: %s", async (file, script) => {
    const { out, status } = await collect({}, shell(script));
    expect([status.verdict, statSync(join(out, file)).size]).toEqual([
      "output_limit",
      4 * 1024 * 1024,
    ]);
  });

  test("output of exactly the cap passes, and one byte more does not", async () => {
    const size = ndjson(result()).length;
    expect([
      (await collect({ "max-output": size }, shell("ok"))).code,
      (await collect({ "max-output": size - 1 }, shell("ok"))).code,
    ]).toEqual([0, 23]);
  });

  test("the deadline sends TERM first, and keeps what the process says to it", async () => {
    const { out, status } = await collect(
      { seconds: 0.5 },
      shell("trap 'sleep 0.3; echo bye >&2; exit 0' TERM; sleep 60 & wait"),
    );
    expect(status).toMatchObject({ verdict: "timeout", process_exit: 0 });
    expect(read(out, "stderr.raw")).toBe("bye\n");
  });

  test("a process that ignores TERM is killed", async () => {
    expect(
      (await collect({ seconds: 0.5 }, shell("trap '' TERM; sleep 600"))).status,
    ).toMatchObject({
      verdict: "timeout",
      process_exit: -9,
    });
  });

  test("a result before a hang is 23, and the detail says where it is", async () => {
    const { status } = await collect({ seconds: 0.5 }, shell("ok; sleep 60"));
    expect(status).toMatchObject({
      wrapper_exit: 23,
      detail: expect.stringContaining("complete result is in stdout.raw"),
    });
  });

  test("an error that the agent got past is not blamed for the deadline", async () => {
    const script = `echo 'HTTP 429' >&2; echo '{"type":"retry"}'; sleep 0.6; echo '${JSON.stringify(assistant("On."))}'; sleep 60`;
    expect(
      (await collect({ seconds: 2, format: "stream-json" }, shell(script))).status.reason,
    ).toBe("deadline");
  });

  test("a deadline names the limit that the agent kept running into", async () => {
    expect(
      (await collect({ seconds: 0.5 }, shell("echo 'HTTP 429, retrying' >&2; sleep 60"))).status,
    ).toMatchObject({
      verdict: "timeout",
      reason: "rate_limit",
    });
  });
});

describe("no process is left", () => {
  const setsid = "perl -MPOSIX -e 'setsid; exec @ARGV'";
  test.each([
    ["a child that holds stdout", (sleep: string) => `${sleep} & ok`, 0],
    [
      "a daemon that lost its parent and its streams",
      (sleep: string) => `(${setsid} ${sleep} >/dev/null 2>&1 &); sleep 0.2; ok`,
      0,
    ],
    [
      "a daemon with an empty environment",
      (sleep: string) => `(${setsid} env -i ${sleep} &); sleep 0.2; ok`,
      0,
    ],
    [
      "a child in its own session at the deadline",
      (sleep: string) => `${setsid} env -i ${sleep} >/dev/null 2>&1 & wait`,
      23,
    ],
  ])("%s", async (_, script, code) => {
    const sleep = uniqueSleep();
    expect((await collect({ seconds: 2 }, shell(script(sleep)))).code).toBe(code);
    expect(processesMatching(sleep)).toEqual([]);
  });

  test.each(["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"] as const)(
    "after %s, with the output so far and a true status",
    async (signal) => {
      const sleep = uniqueSleep();
      const { child, out, finished } = startVerb(
        "collect",
        { repo: newFolder() },
        shell(`${setsid} ${sleep} & echo so far; wait`),
      );
      await until(() => has(out, "stdout.raw") && read(out, "stdout.raw"));
      child.kill(signal);
      expect((await finished).status).toMatchObject({
        verdict: "cancelled",
        wrapper_exit: 23,
        finished: signal !== "SIGKILL",
      });
      expect(read(out, "stdout.raw")).toBe("so far\n");
      await until(() => processesMatching(sleep).length === 0, 5);
    },
  );
});
