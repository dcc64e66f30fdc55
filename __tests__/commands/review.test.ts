import { createHash } from "node:crypto";
import { appendFileSync, renameSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { zipSync } from "fflate";
import {
  cloneOf,
  commit,
  git,
  has,
  newFolder,
  newRepo,
  read,
  readJson,
  snapshot,
  writeFiles,
} from "../support/files.ts";
import {
  answering,
  CAN_CONFINE,
  cli,
  processesMatching,
  run,
  standIn,
  start,
  uniqueSleep,
} from "../support/programs.ts";

const CONFINE = CAN_CONFINE ? [] : ["--confine", "off"];
const change = (path: string, from: string, to: string) =>
  `--- a/${path}\n+++ b/${path}\n@@ -1 +1 @@\n-${from}\n+${to}\n`;

async function proposal(diff = change("value", "wrong", "right"), files = {}, inputs = {}) {
  const repo = newRepo({ value: "wrong\n", ...files });
  const { out } = await run({ repo, ...inputs }, answering(`\`\`\`diff\n${diff}\`\`\``));
  const verify = (command: string, ...flags: string[]) =>
    cli(["verify", out, "--repo", repo, "--test", command, ...CONFINE, ...flags], {
      env: { A_TOKEN: "a-known-secret" },
    });
  return { repo, out, verify };
}

function zipOf(files: Record<string, string>) {
  const entries = Object.entries(files).map(([name, content]) => [
    name,
    new Uint8Array(Buffer.from(content, "latin1")),
  ]);
  return join(
    writeFiles(newFolder(), { "run.zip": Buffer.from(zipSync(Object.fromEntries(entries))) }),
    "run.zip",
  );
}

describe("demo", () => {
  test("tells the whole story, and its last command works as printed", async () => {
    const cwd = newFolder();
    const { code, stdout } = await cli(["demo", "--out", "out"], { cwd });
    expect(code).toBe(0);
    expect(stdout).toMatch(/simulated.*\+ +const key.*3 of 5 tests fail.*5 of 5 tests pass/s);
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

describe("verify", () => {
  test.concurrent.each([
    ["grep -q right value", "fixed", 0],
    ["true", "still_passing", 0],
    ["false", "still_failing", 1],
    ["grep -q right value\necho done", "fixed", 0],
    ["no-such-runner", "setup_failed", 24],
    ["grep -q wrong value", "broke", 1],
  ])("with `%s` is %s", async (command, result, code) => {
    const { repo, out, verify } = await proposal();
    const [source, evidence] = [snapshot(repo, "base64"), read(out, "status.json")];
    expect(await verify(command)).toMatchObject({
      code,
      stdout: expect.stringContaining("+right"),
    });
    expect(readJson(out, "verification.json")).toMatchObject({ result, confined: CAN_CONFINE });
    expect([snapshot(repo, "base64"), read(out, "status.json")]).toEqual([source, evidence]);
    expect(read(out, "report.html")).toContain("After the patch");
  });

  test("each run has a clean tree of the recorded commit, its setup, and no secret", async () => {
    const { repo, out, verify } = await proposal();
    commit(repo, { value: "moved on\n" });
    const { stdout } = await verify(
      'ls; cat value; echo "[$A_TOKEN]"; touch litter',
      "--setup",
      "touch installed",
    );
    expect([read(out, "verification/before.log"), read(out, "verification/after.log")]).toEqual([
      "installed\nvalue\nwrong\n[]\n",
      "installed\nvalue\nright\n[]\n",
    ]);
    expect(stdout).toContain("has moved on");
  });

  test.concurrent.each([
    ["a script in another folder", "web/check.sh", "cd web && sh check.sh", {}],
    ["a script that a script runs", "bin/unit", "sh ci.sh", { "ci.sh": "sh bin/unit\n" }],
    ["a test file", "tests/a.sh", "sh tests/a.sh", {}],
    ["the script that the command runs", "check.sh", "bash -e ./check.sh", {}],
    [
      "a script behind npm test",
      "ci/go.sh",
      "npm test --silent",
      { "package.json": '{"scripts":{"test":"npm run all","all":"sh ci/go.sh"}}' },
    ],
  ])("a patch cannot pass by editing %s", async (_, path, command, more) => {
    const { out, verify } = await proposal(change(path, "exit 1", "exit 0"), {
      [path]: "exit 1\n",
      ...more,
    });
    expect(await verify(command)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining(`originals of: ${path}`),
    });
    expect(
      readJson(out, "verification.json").runs.map((one: any) => [one.name, one.passed]),
    ).toEqual([
      ["before", false],
      ["after", false],
      ["own-tests", true],
    ]);
  });

  test("a patch that breaks code with a test's name does not pass, and a new dependency is part of the code", async () => {
    const broken = await proposal(change("spec.js", "fine", "broken"), { "spec.js": "fine\n" });
    expect(await broken.verify("grep -q fine spec.js")).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("Broke"),
    });
    const added = await proposal(change("package.json", "{}", '{"dependencies":{"a":"1"}}'), {
      "package.json": "{}\n",
    });
    expect((await added.verify("grep -q dependencies package.json")).code).toBe(0);
  });

  test("a fix that brings a failing test of its own does not pass", async () => {
    const added = "--- /dev/null\n+++ b/tests/new.sh\n@@ -0,0 +1 @@\n+exit 1\n";
    const { verify } = await proposal(change("value", "wrong", "right") + added, {
      "tests/old.sh": "grep -q right value\n",
    });
    expect(await verify("for one in tests/*; do sh $one || exit; done")).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/Still failing.*its own changes to the tests make them fail/s),
    });
  });

  test.each([
    ["# tests 3\n# pass 2\n# fail 1\n# skipped 0\n# duration_ms 68.3", "pass 2; fail 1"],
    [
      "Tests:       1 failed, 2 passed, 3 total\nTime: 1 s\nRan all test suites.",
      "Tests: 1 failed, 2 passed, 3 total",
    ],
    ["  2 passing (4ms)\n  1 failing\n\n    at listOnTimeout", "2 passing (4ms); 1 failing"],
    ["one\nok  example.com/a", "ok example.com/a"],
  ])("sums up a runner's output by its counts (%#)", async (output, summary) => {
    const { out, verify } = await proposal(undefined, { output });
    await verify("cat output");
    expect(readJson(out, "verification.json").runs[0].summary).toBe(summary);
  });

  test("a run on the synthetic repository is not looked for in a clone", async () => {
    const { out } = await run({ agent: "simulator" });
    expect(await cli(["verify", out, "--repo", newRepo(), "--test", "true"])).toMatchObject({
      code: 24,
      stderr: expect.stringContaining("--repo synthetic"),
    });
  });

  test("an added exit and a changed inline test are pointed out", async () => {
    const { verify } = await proposal(change("lib.rs", "assert!(x);", "process::exit(0);"), {
      "lib.rs": "assert!(x);\n",
    });
    expect((await verify("true")).stdout).toMatch(/inside a source file.*adds an exit/s);
  });

  test("an editable Python install is led to the clone, not the working tree", async () => {
    const { repo, out } = await proposal(change("src/value", "wrong", "right"), {
      "src/value": "wrong\n",
    });
    const VIRTUAL_ENV = writeFiles(newFolder(), {
      "lib/python3.11/site-packages/own.pth": `${repo}/src\n`,
    });
    const { stdout } = await cli(
      ["verify", out, "--repo", repo, "--test", 'grep -q right "$PYTHONPATH/value"', ...CONFINE],
      { env: { VIRTUAL_ENV } },
    );
    expect(stdout).toContain("Fixed");
  });

  test("--copy keeps a clone that stands alone, with the patch not committed", async () => {
    const { repo, verify } = await proposal(change("value", "wrong", "right "));
    const [copy, head] = [join(newFolder(), "copy"), git(repo, "rev-parse", "HEAD")];
    expect((await verify("true", "--copy", copy)).stdout).toContain("git diff --check");
    renameSync(repo, `${repo}-gone`);
    expect([
      git(copy, "rev-parse", "HEAD"),
      git(copy, "status", "--short"),
      git(copy, "fsck"),
      git(copy, "show", "HEAD:value"),
    ]).toEqual([head, "M  value", "", "wrong"]);
  });

  test("tests that hang fail at the deadline and leave no process", async () => {
    const sleep = uniqueSleep();
    expect(await (await proposal()).verify(`${sleep} & wait`, "--seconds", "0.5")).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("stopped after"),
    });
    expect(processesMatching(sleep)).toEqual([]);
  });

  test("is 0 without a patch, and 24 when it cannot try", async () => {
    const { repo, out, verify } = await proposal();
    const other = (folder: string, where = repo) =>
      cli(["verify", folder, "--repo", where, "--test", "true", "--json", ...CONFINE]);
    expect(await other((await run({ repo }, answering("Fine."))).out)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('"no_patch"'),
    });
    expect(await other((await proposal(change("value", "invented", "x"))).out)).toMatchObject({
      code: 24,
      stderr: expect.stringContaining("refused"),
    });
    expect(await other(out, newRepo())).toMatchObject({
      code: 24,
      stderr: expect.stringContaining("git fetch origin"),
    });
    expect((await verify("true", "--setup", "exit 3")).code).toBe(24);
    appendFileSync(join(out, "proposed.patch"), "\n");
    expect(await verify("true")).toMatchObject({
      code: 24,
      stderr: expect.stringContaining("proposed.patch differs"),
    });
  });

  test("checks the paths of an artifact's patch again, since its digests can be forged", async () => {
    const workflow = ".github/workflows/ci.yml";
    const { out, verify } = await proposal(undefined, { [workflow]: "old\n" });
    const patch = change(workflow, "old", "new");
    const status = readJson(out, "status.json");
    status.files["proposed.patch"].sha256 = createHash("sha256").update(patch).digest("hex");
    writeFiles(out, { "proposed.patch": patch, "status.json": JSON.stringify(status) });
    expect(await verify("true")).toMatchObject({
      code: 24,
      stderr: expect.stringContaining(`The patch is refused. ${workflow}`),
    });
  });

  test("without confinement or a terminal it needs --confine off", async () => {
    const { repo, out } = await proposal();
    const { env } = standIn("bwrap", "exit 1");
    const args = ["verify", out, "--repo", repo, "--test", "true"];
    expect(await cli(args, { env })).toMatchObject({
      code: 24,
      stderr: expect.stringContaining("--confine off"),
    });
    expect(has(out, "verification")).toBe(false);
    expect((await cli([...args, "--confine", "off"], { env })).code).toBe(0);
  });
});

describe("decide", () => {
  test("accept needs a passing verification or the flag, keeps earlier decisions and applies nothing", async () => {
    const { repo, out, verify } = await proposal();
    const decide = (...args: string[]) =>
      cli(["decide", out, ...args, "--reason", "Because."], {
        cwd: repo,
        env: { HOME: writeFiles(newFolder(), { ".gitconfig": "[user]\nname = Kim\n" }) },
      });
    expect(await decide("accept")).toMatchObject({
      code: 24,
      stderr: expect.stringContaining("--unverified"),
    });
    await decide("accept", "--unverified");
    await Promise.all([decide("REJECT"), decide("reject")]);
    await verify("grep -q right value");
    const { stdout } = await decide("accept");
    const status = readJson(out, "status.json");
    expect(readJson(out, "decision.json")).toMatchObject({
      decision: "accept",
      by: "Kim",
      run_id: status.run_id,
      commit: status.source.commit,
      patch_sha256: status.files["proposed.patch"].sha256,
      files: ["value"],
      test_result: "fixed",
      unverified: false,
      earlier: [
        { decision: "accept", unverified: true },
        { decision: "reject" },
        { decision: "reject" },
      ],
    });
    expect(read(repo, "value")).toBe("wrong\n");
    await start(["sh", "-c", stdout.trim().split("\n").at(-1)!], { cwd: repo }).done;
    expect(read(repo, "value")).toBe("right\n");
  });

  test("redo prints a command that starts a run with the reason and the old id", async () => {
    const { out, status } = await run({
      agent: "simulator",
      prompt: "- it's $(odd)\nvery",
      level: "lite",
    });
    const { stdout } = await cli(["decide", out, "redo", "--reason", "Don't `touch` x.", "--json"]);
    expect((await start(["sh", "-c", JSON.parse(stdout).next[0]]).done).code).toBe(0);
    expect(read(`${out}-redo`, "prompt.txt")).toMatch(
      /- it's \$\(odd\)\nvery.*Don't `touch` x\..*level: lite/s,
    );
    expect(readJson(`${out}-redo`, "status.json").request.previous_run).toBe(status.run_id);
  });

  test("redo works for a zip that was downloaded into the clone", async () => {
    const { repo, out } = await proposal();
    const name = `${basename(repo)}-run.zip`;
    renameSync(zipOf(snapshot(out, "latin1")), join(repo, name));
    const { stdout } = await cli(["decide", name, "redo", "--reason", "x", "--json"], {
      cwd: repo,
    });
    expect((await start(["sh", "-c", JSON.parse(stdout).next[0]], { cwd: repo }).done).code).toBe(
      0,
    );
  });

  test("a verification of another run does not count", async () => {
    const [first, second] = [await proposal(), await proposal()];
    await first.verify("true");
    writeFiles(second.out, { "verification.json": read(first.out, "verification.json") });
    expect((await cli(["decide", second.out, "accept", "--reason", "x"])).code).toBe(24);
  });
});

describe("inspect", () => {
  test("a zip is unpacked once beside itself, and verify and decide go on in that folder", async () => {
    const { repo, out } = await proposal();
    const zip = zipOf(snapshot(out, "latin1"));
    expect(
      (await cli(["verify", zip, "--repo", cloneOf(repo), "--test", "true", ...CONFINE])).code,
    ).toBe(0);
    expect((await cli(["decide", zip, "accept", "--reason", "Good."])).code).toBe(0);
    expect(JSON.parse((await cli(["inspect", zip, "--json"])).stdout)).toMatchObject({
      folder: zip.slice(0, -4),
      verdict: "review_ready",
      decision: { reason: "Good." },
    });

    renameSync(zipOf(snapshot((await proposal()).out, "latin1")), zip);
    expect(await cli(["inspect", zip])).toMatchObject({
      code: 24,
      stderr: expect.stringContaining("does not hold the run"),
    });
  });

  test.each(["../escaped", "/tmp/escaped", "a\\..\\..\\escaped"])(
    "a zip with the entry %s is refused whole",
    async (name) => {
      const zip = zipOf({ ...snapshot((await proposal()).out, "latin1"), [name]: "x" });
      expect((await cli(["inspect", zip])).code).toBe(24);
      expect(Object.keys(snapshot(join(zip, "..")))).toEqual(["run.zip"]);
    },
  );

  test.each<[string, (status: any) => object]>([
    ["answer.txt differs", () => ({ "answer.txt": "Forged." })],
    ["stdout.raw is missing", () => ({ "stdout.raw": null })],
    ["workspace.diff was added", () => ({ "workspace.diff": "x" })],
    [
      "contradicts itself",
      (status) => ({ "status.json": JSON.stringify({ ...status, wrapper_exit: 21 }) }),
    ],
    [
      "Judged again",
      (status) => ({
        "status.json": JSON.stringify({ ...status, agent: { ...status.agent, name: "codex" } }),
      }),
    ],
    [
      "Upgrade Proffer",
      (status) => ({ "status.json": JSON.stringify({ ...status, schema_version: 99 }) }),
    ],
  ])("notices: %s", async (message, tamper) => {
    const { out } = await proposal();
    writeFiles(out, tamper(readJson(out, "status.json")) as any);
    expect(await cli(["inspect", out])).toMatchObject({
      code: 24,
      stderr: expect.stringContaining(message),
    });
  });
});

describe("run's arguments", () => {
  const simulate = (out: string, ...words: string[]) =>
    cli(["run", "--out", out, "--agent", "simulator", ...words]);

  test("a stray word is never started as the agent", async () => {
    const out = join(newFolder(), "out");
    expect(await cli(["run", "--out", out, "--prompt", "fix", "the", "bug"])).toMatchObject({
      code: 24,
      stderr: expect.stringContaining('"the" is one word too many'),
    });
    expect((await simulate(out, "--trust", "true")).code).toBe(0);
    expect(readJson(out, "status.json").request.trust).toBe(true);
  });

  test("the brief says which paths are allowed and which are forbidden", async () => {
    const out = join(newFolder(), "out");
    await simulate(out, "--paths", "*.js", "--paths", "!docs");
    expect(read(out, "prompt.txt")).toMatch(
      /only these paths: \*\.js\n.*must not touch these paths: docs\n/,
    );
  });
});

test.each([
  [["decide", "RUN", "approve"], '"approve" is no decision. Use accept, reject or redo.'],
  [["hooks", "add"], '"add" is no action. Use install, uninstall, status or rule.'],
  [["tasks", "show"], '"show" is no action. Use list, new, archive or import.'],
  [["hooks"], "The action (install, uninstall, status or rule) is missing."],
])("a wrong word is named, and a missing one is asked for: %j", async (words, message) => {
  expect(await cli(words)).toMatchObject({ code: 24, stderr: expect.stringContaining(message) });
});
