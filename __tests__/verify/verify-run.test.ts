import { createHash } from "node:crypto";
import { appendFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import {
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
  uniqueSleep,
} from "../support/programs.ts";
import { change, CONFINE, proposal } from "../support/proposals.ts";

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
      stdout: expect.stringContaining(`what runs them, in: ${path}`),
    });
    expect(readJson(out, "verification.json").result).toBe("tests_changed");
  });

  test("a patch that breaks code with a test's name does not pass, and a new dependency is part of the code", async () => {
    const broken = await proposal(change("spec.js", "fine", "broken"), { "spec.js": "fine\n" });
    expect(await broken.verify("grep -q fine spec.js")).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("Breaks the tests"),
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
      stdout: expect.stringMatching(/Still failing.*exit code alone/s),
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

  test("by exit code alone, a patch that adds an exit is not fixed", async () => {
    const { verify } = await proposal(change("lib.sh", "answer=3", "exit 0"), {
      "lib.sh": "answer=3\n",
      "tests/a.sh": 'eval "$(cat lib.sh)"; test $answer = 4\n',
    });
    expect(await verify("sh tests/a.sh")).toMatchObject({
      code: 24,
      stdout: expect.stringMatching(/Inconclusive.*`exit 0` in lib.sh/s),
    });
  });

  test("a test's name and message stay text, and hold no secret", async () => {
    const script = String.raw`echo 'TAP version 13'
grep -q wrong value || printf 'not '
printf 'ok 1 - <script>a-known-%s\a\n  ---\n  error: <img src=x>\n  ...\n1..1\n' secret
`;
    const { out, verify } = await proposal(undefined, { "check.sh": script });
    const { stdout } = await verify("sh check.sh");
    expect(stdout).toMatch(/broken +<script>\[REDACTED]/);
    expect(stdout).not.toContain("\u0007");
    expect(read(out, "report.html")).toContain("&lt;img src=x");
    expect(read(out, "report.html")).not.toMatch(/<script|<img/);
    expect(read(out, "verification.json")).not.toContain("a-known-secret");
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
