import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { LIST, seen } from "../support/checkouts.ts";
import {
  commit,
  git,
  has,
  newFolder,
  newRepo,
  read,
  snapshot,
  writeFiles,
} from "../support/files.ts";
import { CONFINE_MODES, expectEmptied, reporting, run, shell } from "../support/programs.ts";

describe.each(CONFINE_MODES)("confine %s", (confine) => {
  test("one commit, none of the source's state, and the source and the temporary folder as they were", async () => {
    const repo = newRepo({ "a.txt": "old\n" });
    const head = commit(repo, { "a.txt": "committed\n" });
    git(repo, "config", "http.extraheader", "AUTHORIZATION: bearer source-credential");
    writeFiles(repo, {
      "a.txt": "edited\n",
      untracked: "x",
      ".git/hooks/post-checkout": "#!/bin/sh\ntouch /hook-ran",
    });
    const [before, TMPDIR] = [snapshot(repo, "base64"), newFolder()];
    const { answer, status } = await seen(
      repo,
      `${LIST}; cat a.txt; git log --format=%H; git status --short; git remote; ls .git/hooks 2>/dev/null; git config -l | grep -c header; find . -type f -links +1`,
      { confine },
      { env: { TMPDIR } },
    );
    expect(answer).toBe(`./a.txt\ncommitted\n${head}\n0\n`);
    expect(status.source.commit).toBe(head);
    expect(snapshot(repo, "base64")).toEqual(before);
    await expectEmptied(TMPDIR);
  });

  test("the agent gets the allow-list, what was passed, and a home of its own", async () => {
    const env = {
      HOME: newFolder(),
      GITHUB_ENV: "/x",
      AWS_SECRET_ACCESS_KEY: "not-for-the-agent",
      OTHER: "1",
      NODE_OPTIONS: "--no-warnings",
      https_proxy: "http://proxy",
      SSL_CERT_FILE: "/ca",
      RUNNER_TRACKING_ID: "7",
      WANTED: "yes",
    };
    const { answer } = await seen(newRepo(), "env", { confine, env: "WANTED\nGIVEN=a=b" }, { env });
    const variables = Object.fromEntries(
      answer
        .trim()
        .split("\n")
        .map((line) => line.split(/=(.*)/, 2)),
    );
    expect(
      Object.keys(variables)
        .filter((name) => !/^(?:PROFFER_JOB_|PWD$|SHLVL$|_$)/.test(name))
        .sort(),
    ).toEqual([
      "GIVEN",
      "HOME",
      "NODE_OPTIONS",
      "NO_COLOR",
      "PATH",
      "RUNNER_TRACKING_ID",
      "SSL_CERT_FILE",
      "TMPDIR",
      "WANTED",
      "https_proxy",
    ]);
    expect(variables).toMatchObject({
      GIVEN: "a=b",
      WANTED: "yes",
      HOME: expect.not.stringContaining(env.HOME),
    });
  });

  test.each([
    ["a signal", shell("kill -TERM $$"), { wrapper_exit: 21, process_exit: -15 }],
    ["the exit code 143", shell("exit 143"), { wrapper_exit: 21, process_exit: 143 }],
    ["a missing program", ["no-such-program"], { wrapper_exit: 24, process_exit: null }],
    [
      "a graceful stop",
      shell("trap 'exit 3' TERM; sleep 60 & wait"),
      { wrapper_exit: 23, process_exit: 3 },
    ],
  ])("%s means the same", async (_, command, expected) => {
    expect((await run({ repo: newRepo(), confine, seconds: 2 }, command)).status).toMatchObject(
      expected,
    );
  });

  test("a subfolder is where the agent starts", async () => {
    const repo = newRepo({ "packages/x/a.txt": "", "b.txt": "" });
    const { answer, status } = await seen(
      join(repo, "packages/x"),
      "ls; git rev-parse --show-prefix",
      { confine },
    );
    expect([answer, status.source.subfolder]).toEqual(["a.txt\npackages/x/\n", "packages/x"]);
  });
});

test("agent configuration is withheld at any depth and in any case, and no link is followed", async () => {
  const withheld = [
    ".claude",
    ".cursor/hooks.json",
    ".envrc",
    "a/.Codex/config.toml",
    "a/b/.gemini/.env",
    "a/b/.mcp.json",
  ];
  const kept = [".cursor/rules/style.mdc", "AGENTS.md", "a/cursor.txt"];
  const repo = newRepo(
    Object.fromEntries([...withheld.slice(1), ...kept].map((path) => [path, "x"])),
  );
  const outside = writeFiles(newFolder(), { "settings.json": "outside" });
  symlinkSync(outside, join(repo, ".claude"));
  symlinkSync(join(outside, "settings.json"), join(repo, "CLAUDE.md"));
  commit(repo);
  const { answer, status, out } = await seen(repo, `${LIST}; git status --short; cat CLAUDE.md`, {
    confine: "off",
  });
  expect(answer).toBe(
    `${[...kept, "CLAUDE.md"]
      .sort()
      .map((path) => `./${path}\n`)
      .join("")}${outside}/settings.json`,
  );
  expect(status.withheld).toEqual(withheld);
  expect([has(out, "workspace.diff"), has(outside, "settings.json")]).toEqual([false, true]);
});

test.each(CONFINE_MODES)(
  "with confine %s the agent has the submodules and LFS files that the source has",
  async (confine) => {
    const pointer = (digit: string) =>
      `version https://git-lfs.github.com/spec/v1\noid sha256:${digit.repeat(64)}\nsize 5\n`;
    const repo = newRepo({
      ".gitattributes": "*.dat filter=lfs\n",
      "a.dat": pointer("a"),
      "b.dat": pointer("b"),
      value: "wrong\n",
    });
    writeFiles(repo, { [`.git/lfs/objects/aa/aa/${"a".repeat(64)}`]: "data\n" });
    git(
      repo,
      "submodule",
      "-q",
      "add",
      newRepo({ "lib.c": "code\n", "CLAUDE.md": "", ".mcp.json": "{}" }),
      "vendor",
    );
    commit(repo);
    const inputs = { repo, confine, access: "edit" };

    const { out, status } = await run(
      inputs,
      reporting("cat a.dat vendor/lib.c; ls -A vendor; git status --short; echo right > value"),
    );
    expect(read(out, "answer.txt")).toBe("data\ncode\nlib.c\n");
    expect([status.patch.detail, status.warnings]).toEqual([
      "1 file, +1 -1",
      [expect.stringMatching(/LFS files.*: b\.dat\.$/)],
    ]);

    const edited = await run(inputs, shell("echo more >> a.dat; ok"));
    expect(edited.status.patch.detail).toContain("lack the changes to a.dat");
    expect(read(edited.out, "workspace.diff")).toContain("+more");
  },
);
