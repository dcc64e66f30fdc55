import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { Ajv2020 } from "ajv/dist/2020.js";
import { has, newFolder, PROJECT, read, readJson, snapshot, writeFiles } from "../support/files.ts";
import { assistant } from "../support/judging.ts";
import {
  cli,
  CLI,
  collect,
  ndjson,
  preloading,
  printing,
  result,
  shell,
} from "../support/programs.ts";

describe("verdicts", () => {
  test("a result gives 0, the answer unchanged, the raw bytes and one line of status", async () => {
    const answer = " a\r\n\u2028\x85 😀\n";
    const command = printing(ndjson({ type: "system" }, result(answer)));
    const { out, status, stdout } = await collect({ format: "stream-json" }, command);
    expect(read(out, "answer.txt")).toBe(answer);
    expect(read(out, "stdout.raw")).toBe(read(command[1]));
    expect(stdout).toBe(`${JSON.stringify(status)}\n`);
    expect(status).toMatchObject({
      command,
      format: "stream-json",
      process_exit: 0,
      verdict: "review_ready",
      wrapper_exit: 0,
    });
    expect(
      new Ajv2020().validate(readJson(PROJECT, "docs/schemas/status.schema.json"), status),
    ).toBe(true);
  });

  test.each([
    ["an exit code beats valid output", "ok; exit 9", { wrapper_exit: 21, process_exit: 9 }],
    ["a signal from elsewhere", "ok; kill -SEGV $$", { wrapper_exit: 21, process_exit: -11 }],
    [
      "prose in place of JSON, whatever it is about",
      "echo The rate limit is wrong",
      { reason: "malformed_output" },
    ],
    ["broken output", "echo {", { wrapper_exit: 22, process_exit: 0 }],
    [
      "a failure that the agent names",
      "echo 'Authentication required' >&2; exit 1",
      { wrapper_exit: 21, reason: "auth" },
    ],
  ])("%s", async (_, script, expected) =>
    expect((await collect({}, shell(script))).status).toMatchObject(expected),
  );

  test("an error that calls itself a success fails, and its text is shown", async () => {
    const { status } = await collect(
      {},
      printing(ndjson(result("Credit balance is too low", { is_error: true }))),
    );
    expect(status).toMatchObject({
      wrapper_exit: 22,
      reason: "quota",
      detail: expect.stringContaining("Credit balance"),
    });
  });

  test("what the model says is never taken for an error", async () => {
    const { status } = await collect(
      { format: "stream-json" },
      shell('cat "$1"; exit 1', printing(ndjson(assistant("rate limit 429")))[1]),
    );
    expect(status.reason).toBe("exit_code");
  });

  test.each([["/no/such/program"], ["/etc/passwd"]])("%s cannot start", async (program) => {
    expect((await collect({}, [program])).status).toMatchObject({
      verdict: "launch_error",
      wrapper_exit: 24,
      process_exit: null,
    });
  });

  test("the command has the caller's folder and variables, and stdin is closed", async () => {
    const repo = newFolder();
    const { out } = await collect({ repo }, shell('cat; echo "$PWD $GREETING" >&2; ok'), {
      env: { GREETING: "hello" },
    });
    expect(read(out, "stderr.raw")).toBe(`${repo} hello\n`);
  });

  test("a Node agent that exits right after writing 1 MB arrives whole", async () => {
    const code = `process.stdout.write(JSON.stringify({ ...${JSON.stringify(result())}, result: "x".repeat(1e6) })); process.exit(0)`;
    expect(
      read((await collect({}, [process.execPath, "-e", code])).out, "answer.txt"),
    ).toHaveLength(1e6);
  });
});

describe("bad arguments are 24, start nothing and overwrite nothing", () => {
  test.each(["0", "-1", "nan", "inf", "1e999", "soon", ""])("--seconds %j", async (seconds) => {
    const repo = newFolder();
    expect((await collect({ repo, seconds }, ["touch", "ran"])).status).toMatchObject({
      wrapper_exit: 24,
      reason: "bad_input",
    });
    expect(has(repo, "ran")).toBe(false);
  });

  test("an output folder that exists, or lies in the repository directly or through a link", async () => {
    const root = writeFiles(newFolder(), { "repo/file": "x", "old/answer.txt": "precious" });
    symlinkSync(join(root, "repo"), join(root, "link"));
    const before = snapshot(root);
    for (const out of ["old", "repo", "repo/new/out", "link/out", "old/answer.txt/out"]) {
      expect(
        await cli(["collect", "--repo", "repo", "--out", out, "--", "touch", "ran"], { cwd: root }),
      ).toMatchObject({ code: 24, stdout: "" });
    }
    expect(snapshot(root)).toEqual(before);
  });

  test("an unknown flag", async () => {
    expect(await cli(["collect", "--secnds", "3"])).toMatchObject({
      code: 24,
      stderr: expect.stringContaining("--secnds"),
    });
  });
});

test("the command may follow the flags without --", async () => {
  const out = join(newFolder(), "a/b/out");
  expect((await cli(["collect", `--repo=${newFolder()}`, "--out", out, ...shell("ok")])).code).toBe(
    0,
  );
});

test("collect and the hook load no schema, Markdown or network library", async () => {
  const listLoaded = preloading(
    'process.on("exit", () => console.error(Object.keys(require.cache).join("\\n")));',
  );
  const { stderr } = await collect({}, shell("ok"), { env: listLoaded });
  const loaded = stderr.split("\n").filter((path) => path.startsWith(PROJECT));
  expect(loaded).toContain(CLI);
  for (const file of [...loaded, join(PROJECT, "dist/hook.js")]) {
    expect(read(file)).not.toMatch(/\$ZodType|MarkdownIt|node:https/);
  }
  expect(read(PROJECT, "dist/hook.js")).not.toContain('require("./');
});
