import { chownSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import {
  cloneOf,
  commit,
  git,
  has,
  newFolder,
  newRepo,
  read,
  snapshot,
  writeFiles,
} from "../support/files.ts";
import {
  CAN_CONFINE,
  CONFINE_MODES,
  expectEmptied,
  reporting,
  result,
  run,
  shell,
  SYSTEM_PATH,
} from "../support/programs.ts";

async function seen(repo: string, script: string, inputs = {}, launch = {}) {
  const ran = await run({ repo, ...inputs }, reporting(script), launch);
  expect(ran.status.detail).toContain("ready for review");
  return { ...ran, answer: read(ran.out, "answer.txt") };
}

const LIST = "find . -path ./.git -prune -o ! -type d -print | sort";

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

describe("sources", () => {
  test("shallow and detached; a linked worktree; borrowed objects; SHA-256", async () => {
    const origin = newRepo({ "a.txt": "1" });
    commit(origin, { "a.txt": "2" });
    const shallow = cloneOf(origin, "--depth=1");
    git(shallow, "checkout", "-q", "--detach");
    const [worktree, modern] = [join(newFolder(), "tree"), newFolder()];
    git(origin, "worktree", "add", "-q", worktree);
    git(modern, "init", "-q", "--object-format=sha256");
    commit(modern, { "a.txt": "2" });
    for (const repo of [shallow, worktree, cloneOf(origin, "--reference", origin), modern]) {
      expect((await seen(repo, "git show HEAD:a.txt")).answer).toBe("2");
    }
  });

  test("submodules and LFS are named, and no filter runs", async () => {
    const repo = newRepo({
      ".gitattributes": "*.bin filter=lfs\n*.txt eol=crlf\n",
      "a.bin": "pointer\n",
      "b.txt": "lf\n",
    });
    git(repo, "submodule", "add", "-q", newRepo(), "vendor/lib");
    commit(repo);
    git(repo, "config", "filter.lfs.smudge", "false");
    git(repo, "config", "filter.lfs.required", "true");
    const { answer, status } = await seen(repo, "cat a.bin b.txt", { confine: "off" });
    expect(answer).toBe("pointer\nlf\n");
    expect(status.warnings).toEqual([
      expect.stringMatching(/Submodules.*vendor\/lib/),
      expect.stringContaining("LFS"),
    ]);
  });

  test("a partial clone gives what it has, and says what it lacks", async () => {
    const origin = newRepo({ "top.txt": "top", "deep/far.txt": "far" });
    git(origin, "config", "uploadpack.allowFilter", "true");
    const { answer, status } = await seen(cloneOf(origin, "--filter=blob:none", "--sparse"), LIST, {
      confine: "off",
    });
    expect([answer, status.warnings]).toEqual([
      "./top.txt\n",
      [expect.stringMatching(/partial clone.*deep\/far\.txt/)],
    ]);
  });

  (process.getuid?.() === 0 ? test : test.skip)("a repository that another user owns", async () => {
    const repo = newRepo();
    for (const path of [
      repo,
      ...readdirSync(repo, { recursive: true, encoding: "utf8" }).map((name) => join(repo, name)),
    ]) {
      chownSync(path, 12345, 12345);
    }
    expect((await seen(repo, "cat README.md")).answer).toBe("# Test\n");
    expect(statSync(join(repo, ".git")).uid).toBe(12345);
  });

  test.each(["fix/#2", "a,b", "T-1@x", "_x+y"])("the branch %s", async (ref) => {
    const repo = newRepo({ "a.txt": "branch" });
    git(repo, "branch", ref);
    commit(repo, { "a.txt": "main" });
    expect((await seen(repo, "cat a.txt", { ref })).answer).toBe("branch");
  });

  test("no repository, no commit and no such ref are 24 with the next step", async () => {
    const empty = newFolder();
    git(empty, "init", "-q");
    for (const [inputs, hint] of [
      [{ repo: newFolder() }, "not in a git repository"],
      [{ repo: empty }, "Commit something"],
      [{ repo: newRepo(), ref: "nope" }, "fetch"],
    ] as const) {
      expect((await run(inputs, shell("ok"))).status).toMatchObject({
        wrapper_exit: 24,
        detail: expect.stringContaining(hint),
      });
    }
  });
});

describe("changes in the checkout", () => {
  test("a read-only agent's are kept as workspace.diff, whatever it does to git", async () => {
    const repo = newRepo({ "a.txt": "aaaa\n", "gone.txt": "x\n", ".gitignore": "*.log\n" });
    const marker = join(newFolder(), "ran");
    const sabotage = `git config core.fsmonitor 'touch ${marker}'; git config filter.f.clean 'touch ${marker}'; echo '* filter=f -diff' > .gitattributes; git update-index --assume-unchanged a.txt`;
    const script = `${sabotage}; echo bbbb > a.txt; rm gone.txt; echo new > '日本 語.log'; printf '\\0%s' "$A_TOKEN" > built; mkfifo pipe; rm -f ${marker}; ok`;
    const { out, status } = await run(
      { repo, confine: "off", env: "A_TOKEN=very-secret-value" },
      shell(script),
    );
    expect([has(marker), has(out, "proposed.patch"), status.wrapper_exit]).toEqual([
      false,
      false,
      0,
    ]);
    expect(status.warnings.join()).toContain("was to read only");
    git(repo, "apply", join(out, "workspace.diff"));
    expect([
      read(repo, "a.txt"),
      has(repo, "gone.txt"),
      read(repo, "日本 語.log"),
      read(repo, "built"),
    ]).toEqual(["bbbb\n", false, "new\n", "\0[REDACTED]"]);
  });

  test("a folder swapped for a link is not followed", async () => {
    const outside = writeFiles(newFolder(), { "a.txt": "outside text\n" });
    const { out } = await run(
      { repo: newRepo({ "dir/a.txt": "inside\n" }), confine: "off" },
      shell(`rm -r dir; ln -s ${outside} dir; ok`),
    );
    expect(read(out, "workspace.diff")).not.toContain("outside text");
  });

  test.each(CONFINE_MODES)(
    "with access edit they are the patch, less withheld and ignored files (confine %s)",
    async (confine) => {
      const repo = newRepo({ "a.txt": "a\n", ".gitignore": "build/\n", ".cursor/mcp.json": "{}" });
      const script =
        "echo b > a.txt; echo n > new.txt; chmod +x new.txt; mkdir build .claude; echo o > build/out; echo {} > .claude/settings.json; ok";
      const { out, status } = await run({ repo, confine, access: "edit" }, shell(script));
      git(repo, "apply", "--index", join(out, "proposed.patch"));
      expect(git(repo, "diff", "--cached", "--summary", "--name-status")).toBe(
        "M\ta.txt\nA\tnew.txt",
      );
      expect(status.warnings.join()).toMatch(/left out.*\.claude\/settings\.json.*build\/out/);
    },
  );

  test("build output does not crowd an edit out, and a patch that would lack one is refused", async () => {
    const inputs = {
      repo: newRepo({ ".gitignore": "build/\n", "z.txt": "old\n" }),
      access: "edit",
    };
    const edit = (big: string) =>
      run(inputs, shell(`mkdir build; head -c 70000000 /dev/zero > ${big}; echo new > z.txt; ok`));
    expect((await edit("build/big")).status.patch).toMatchObject({
      state: "proposed",
      files: [{ path: "z.txt" }],
    });
    expect((await edit("big")).status.patch).toMatchObject({
      state: "refused",
      detail: expect.stringContaining("lack the changes to big"),
    });
  });

  test("edits that the policy refuses are not lost", async () => {
    const { out, status } = await run(
      { repo: newRepo(), access: "edit", paths: "src" },
      shell("echo x > README.md; ok"),
    );
    expect([status.wrapper_exit, status.patch.state, has(out, "workspace.diff")]).toEqual([
      0,
      "refused",
      true,
    ]);
  });
});

(CAN_CONFINE ? describe : describe.skip)("confinement", () => {
  test("a program has its installation around it, but not the folders beside any bin on PATH", async () => {
    const home = writeFiles(newFolder(), {
      "venv/bin/agent":
        '#!/bin/sh\ncat "$(dirname "$(readlink -f "$0")")/../lib/out"; ls "$1" >&2; true\n',
      "venv/lib/out": JSON.stringify(result()),
      "work/bin/.keep": "",
      "work/conf/prod.env": "",
    });
    symlinkSync(join(home, "venv/bin/agent"), join(home, "work/bin/agent"));
    const { code, out } = await run(
      { repo: newRepo() },
      ["sh", "-c", `agent ${home}/work`, join(home, "work/bin/agent")],
      { env: { PATH: `${home}/work/bin:${SYSTEM_PATH}` } },
    );
    expect([code, read(out, "stderr.raw")]).toEqual([0, "bin\n"]);
  });

  test("a command sees its arguments and the workspace, but no git configuration, home, runner file, evidence or parent", async () => {
    const repo = writeFiles(newRepo(), { "helper.txt": "helper" });
    const HOME = writeFiles(newFolder(), { ".ssh/id": "x" });
    const RUNNER_TEMP = writeFiles(newFolder(), { "_runner_file_commands/env": "" });
    const named = writeFiles(newFolder(), { named: "", sibling: "" });
    const paths = [
      `${repo}/helper.txt`,
      `${named}/named`,
      `${named}/sibling`,
      `${repo}/.git/config`,
      `${HOME}/.ssh/id`,
      `${RUNNER_TEMP}/_runner_file_commands/env`,
    ];
    const script = `for p in ${paths.join(" ")}; do [ -e $p ] && echo $p; done; ls -d /tmp/test-*/out 2>/dev/null; cat /proc/*/environ 2>/dev/null | grep -ac PARENT_ONLY
      for p in README.md ${repo}/helper.txt; do (echo x >> $p) 2>/dev/null && echo wrote $p; done; touch ~/mine`;
    const { out, status } = await run({ repo }, [...reporting(script), `${named}/named`], {
      env: { HOME, RUNNER_TEMP, PARENT_ONLY: "1" },
    });
    expect(read(out, "answer.txt")).toBe(`${paths[0]}\n${paths[1]}\n0\n`);
    expect(status.confinement.active).toBe(true);
  });
});
