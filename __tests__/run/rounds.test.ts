// A run that tests its own patch, and tries again.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { action, artifactService } from "../support/action.ts";
import { has, newFolder, newRepo, read, readJson, writeFiles } from "../support/files.ts";
import {
  answering,
  cli,
  CONFINE_MODES,
  expectEvidence,
  ndjson,
  processesMatching,
  result,
  run,
  shell,
  standIn,
  start,
  startVerb,
  SYSTEM_PATH,
  uniqueSleep,
  until,
} from "../support/programs.ts";
import {
  agentWith,
  BREAKS,
  proposing,
  REFUSED,
  RIGHT,
  roundInputs,
  runWithCode,
  SIGN_PROJECT,
  testOf,
  USELESS,
} from "../support/rounds.ts";

const resultsOf = (status: any) =>
  status.rounds.map((round: any) => round.test_result ?? round.reason ?? round.patch);

describe("one round", () => {
  test.concurrent.each(CONFINE_MODES)("holds its verification (confine %s)", async (confine) => {
    const { out, status } = await run(roundInputs({ rounds: 1, confine }), answering(RIGHT));
    expect(readJson(out, "verification.json")).toMatchObject({
      run_id: status.run_id,
      result: "fixed",
      confined: confine === "required",
      tests: { mended: ["sign.test.js > negative"] },
    });
    expect([has(out, "rounds"), "rounds" in status]).toEqual([false, false]);
    expect((await cli(["decide", out, "accept", "--reason", "Good."])).code).toBe(0);
  });

  test.concurrent("tests the old code while the agent works", async () => {
    const mark = join(newFolder(), "tested");
    const agent = shell(`until [ -e ${mark} ]; do sleep 0.05; done; ok`);
    const { out } = await run(roundInputs({ test: `touch ${mark}`, seconds: 20 }), agent);
    expect(readJson(out, "verification.json").result).toBe("no_patch");
  });

  test.concurrent("does not wait for the tests if there is no patch", async () => {
    const sleep = uniqueSleep();
    const { status } = await run(roundInputs({ test: sleep }), shell("sleep 0.5; ok"));
    expect([status.wrapper_exit, processesMatching(sleep)]).toEqual([0, []]);
  });

  test.concurrent("keeps the tests' time out of seconds", async () => {
    const inputs = roundInputs({ setup: "sleep 3", seconds: 2.5 });
    const { status } = await run(inputs, agentWith([REFUSED, RIGHT]));
    expect(resultsOf(status)).toEqual(["refused", "fixed"]);
  });

  test.concurrent("takes `auto` from the manifest, and names it in the brief", async () => {
    const manifest = JSON.stringify({ scripts: { test: "node --test" } });
    const inputs = roundInputs({ test: "auto" }, { ...SIGN_PROJECT, "package.json": manifest });
    const { out, stderr } = await run(inputs, agentWith([RIGHT]));
    expect(stderr).toContain("From package.json: test `npm test`");
    expect(read(out, "prompt.txt")).toMatch(/npm test[^]*add a regression test/);
    expect(readJson(out, "verification.json").result).toBe("fixed");
  });
});

describe("before the agent starts, a run is refused", () => {
  test.concurrent.each([
    [{ test: "" }, "bad_input", /needs `test`/],
    [{ rounds: 11 }, "bad_input", /from 1 to 10/],
    [{ test: "auto" }, "no_test_command", /no test command/],
    [{ "fail-on": "always" }, "bad_input", /any of tests, error, warning/],
    [{ "previous-evidence": "/nowhere" }, "bad_input", /neither a folder nor a zip/],
  ])("with %j", async (inputs, reason, detail) => {
    const { status } = await run(roundInputs(inputs), agentWith([RIGHT]));
    expect(status).toMatchObject({ wrapper_exit: 24, reason, process_exit: null });
    expect(status.detail).toMatch(detail);
  });

  test.concurrent("if its tests cannot be confined", async () => {
    const { env, folder } = standIn("claude", 'touch "$here/started"');
    const broken = writeFiles(newFolder(), { bwrap: "#!/bin/sh\nexit 1\n" });
    const inputs = roundInputs({ agent: "claude", confine: "auto" });
    const PATH = `${broken}:${folder}:${SYSTEM_PATH}`;
    const { status } = await run(inputs, [], { env: { ...env, PATH } });
    expect([status.reason, has(folder, "started")]).toEqual(["confinement_unavailable", false]);
  });
});

describe("rounds", () => {
  test.concurrent("tell the agent what failed, and test the old code once", async () => {
    const log = join(newFolder(), "log");
    const inputs = roundInputs({ setup: `echo "$(cat sign.js)" >> ${log}` });
    const { out, status, stdout } = await run(inputs, agentWith([BREAKS, REFUSED, RIGHT]));
    expect(resultsOf(status)).toEqual(["broke", "refused", "fixed"]);
    expect(status.usage).toMatchObject({ input_tokens: 30, output_tokens: 3, cost_usd: null });
    expect(read(log).match(/=> 1;/g)).toHaveLength(1);
    expect(stdout).toMatch(
      /Round 1 +Breaks 1 test.*\n.*Round 2 +Patch refused.*\n.*Round 3 +Fixed/,
    );

    expect(readdirSync(join(out, "rounds"))).toEqual(["1", "2"]);
    expect(read(out, "rounds/1/prompt.txt")).not.toContain("earlier proposal");
    expect(read(out, "rounds/2/prompt.txt")).toMatch(
      /Mend sign[^]*<data-\w+ name="the earlier patch">[^]*=> -1[^]*name="failing tests">[^]*positive is wrong/,
    );
    expect(read(out, "prompt.txt")).toMatch(/name="refusal">\n.*is not in the file/);
    for (const folder of [out, join(out, "rounds/1"), join(out, "rounds/2")]) {
      expectEvidence(folder);
      expect((await cli(["inspect", folder])).code).toBe(0);
    }
  });

  test.concurrent("give the end of the log where there are no single tests", async () => {
    const inputs = roundInputs({ test: "grep Math sign.js || { echo No Math here; exit 1; }" });
    const { out } = await run(inputs, agentWith([USELESS, RIGHT]));
    expect(read(out, "prompt.txt")).toMatch(/name="the end of the log">\nNo Math here/);
  });

  test.concurrent("say that the last patch made the tests hang", async () => {
    const { out } = await run(
      roundInputs({ seconds: 3 }),
      agentWith([proposing("() => { for (;;); }"), RIGHT]),
    );
    expect(read(out, "prompt.txt")).toMatch(/how the command ended">\nstopped after \d+ s/);
  });

  const NEW_BEHAVIOUR = proposing(
    "(x) => x",
    testOf("positive", 2, 2) + testOf("negative", -2, -2),
  );
  const SKIPS = proposing("() => -1", testOf("positive", 2, 1, true) + testOf("negative", -2, -1));
  test.concurrent.each<[string, object, Parameters<typeof agentWith>[0], string[], number]>([
    ["a patch repeats", {}, [BREAKS, BREAKS, RIGHT], ["broke", "broke"], 2],
    ["they are used up", { rounds: 2 }, [USELESS, BREAKS, RIGHT], ["still_failing", "broke"], 1],
    ["the agent fails", {}, [BREAKS, ["exit 3"], RIGHT], ["broke", "none"], 1],
    ["time is up", { seconds: 2 }, [REFUSED, ["sleep 60"]], ["refused", "none"], 1],
    ["the agent gives up", {}, [BREAKS, "I cannot.", RIGHT], ["broke", "no_patch"], 1],
    ["tests prove a change", {}, [BREAKS, NEW_BEHAVIOUR, RIGHT], ["broke", "tests_changed"], 2],
    ["a skip is undone", {}, [SKIPS, RIGHT], ["tests_changed", "fixed"], 2],
    [
      "the fault is not the patch's",
      { setup: "false" },
      [REFUSED, RIGHT, RIGHT],
      ["refused", "setup_failed"],
      2,
    ],
  ])("stop when %s, and the best one is the answer", async (_, inputs, turns, results, best) => {
    const { out, status } = await run(roundInputs(inputs), agentWith(turns));
    expect(status.rounds.map((round: any) => round.test_result ?? round.patch)).toEqual(results);
    expect([status.wrapper_exit, status.run_id]).toEqual([0, status.rounds[best - 1].run_id]);
    expect(readdirSync(join(out, "rounds"))).toEqual([String(3 - best)]);
    expect(read(out, "answer.txt")).toContain(`Turn ${best - 1}.`);
  });

  test.concurrent.each([
    ["SIGTERM", true],
    ["SIGKILL", false],
  ] as const)("stay whole after %s in a later one", async (signal, finished) => {
    const agent = agentWith([BREAKS, ["echo second >&2; sleep 60"]]);
    const running = startVerb("run", roundInputs(), agent);
    await until(() => has(running.out, "stderr.raw") && read(running.out, "stderr.raw"));
    running.child.kill(signal);
    const { out, status } = await running.finished;
    expect(status).toMatchObject({
      verdict: "cancelled",
      finished,
      rounds: [{ test_result: "broke" }],
    });
    expect(expectEvidence(join(out, "rounds/1")).wrapper_exit).toBe(0);
  });

  test.concurrent("keep the answer of one that is cancelled in its tests", async () => {
    const running = startVerb("run", roundInputs({ test: "sleep 60" }), answering(RIGHT));
    await until(() => has(running.out, "rounds/1/report.html"));
    running.child.kill("SIGTERM");
    const { out, status } = await running.finished;
    expect([status.verdict, has(out, "rounds/1/proposed.patch")]).toEqual(["cancelled", true]);
  });
});

test("through the Action, Cursor gets there in two rounds, and both are uploaded", async () => {
  const script =
    'if grep -q "positive is wrong"; then cat "$here/right"; else cat "$here/wrong"; fi';
  const answers = { wrong: ndjson(result(BREAKS)), right: ndjson(result(RIGHT)) };
  const { env } = standIn("cursor-agent", script, answers);
  const service = await artifactService();
  const { repo: cwd, ...inputs } = roundInputs({ model: "auto", "fail-on": "tests" });
  const { code, outputs, summary } = await action(inputs, { service, cwd, env });
  expect([code, outputs["test-result"]]).toEqual([0, "fixed"]);
  expect(summary).toMatch(/Round 1: Breaks[^]*Round 2: Fixed/);
  expect([...service.files(outputs["artifact-name"]).keys()]).toEqual(
    expect.arrayContaining(["verification.json", "rounds/1/verification/after.log"]),
  );
});

const finding = (severity: string) =>
  `\`\`\`proffer-findings\n${JSON.stringify([{ severity, message: "Look." }])}\n\`\`\``;

test.concurrent.each([
  ["", BREAKS, 0],
  ["tests", BREAKS, 1],
  ["tests", REFUSED, 1],
  ["tests", RIGHT, 0],
  ["tests", finding("error"), 0],
  ["Tests, error", finding("error"), 1],
  ["error", finding("warning"), 0],
  ["warning", finding("error"), 1],
  ["warning", finding("note"), 0],
])("fail-on %j keeps the verdict and sets the exit code (%#)", async (failOn, answer, expected) => {
  const inputs = { repo: newRepo(SIGN_PROJECT), test: "node --test", "fail-on": failOn };
  const { code, status } = await runWithCode(inputs, answering(answer));
  expect([code, status.wrapper_exit]).toEqual([expected, 0]);
});

test("the command that redo prints brings the patch, its failures and the reason", async () => {
  const { out } = await run(roundInputs({ rounds: 1 }), agentWith([BREAKS, RIGHT]));
  const { stdout } = await cli(["decide", out, "redo", "--reason", "Keep the sign."]);
  const command = /^ +(\S+ .*run --out (\S+)[^]*)/m.exec(stdout)!;
  const cwd = newFolder();
  expect((await start(["sh", "-c", command[1]], { cwd }).done).code).toBe(0);
  const redone = command[2].startsWith("/") ? command[2] : join(cwd, command[2]);
  expect(read(redone, "prompt.txt")).toMatch(/Keep the sign\.[^]*=> -1[^]*positive is wrong/);
  expect(readJson(redone, "verification.json").result).toBe("fixed");
});
