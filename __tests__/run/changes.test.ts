import { execFileSync } from "node:child_process";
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
  writeFiles,
} from "../support/files.ts";
import { answering, CONFINE_MODES, run, shell } from "../support/programs.ts";
import { change } from "../support/proposals.ts";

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

describe("with access edit, the patch is what `git add -A` records in a real clone", () => {
  const files = {
    ".gitignore": "*.log\nlib/\n",
    ".gitattributes": "*.txt text=auto\n*.bat text eol=crlf\n*.bin -text\n",
    "sub/.gitignore": "local\n!keep.log\n",
    "lib/old.js": "old\n",
    "a.txt": "a\n",
    "run.bat": "a\n",
    plain: "a\n",
  };

  test.concurrent.each([
    "mkdir .pytest_cache env; echo '*' | tee .pytest_cache/.gitignore > env/.gitignore; touch .pytest_cache/x env/pyvenv.cfg; ln -s /usr/bin/env env/python; echo b > a.txt",
    "touch sub/local sub/keep.log sub/other.log local; echo b > lib/old.js",
    "echo made > .gitignore; touch made now.log",
    "for f in a.txt new.txt run.bat new.bin plain; do printf 'a\\r\\nb\\r\\n' > $f; done",
    "echo '* text' > sub/.gitattributes; printf 'a\\r\\n' > sub/new",
    "rm plain; mkdir plain; printf 'a\\r\\n' > plain/a.txt",
  ])("%s", async (script) => {
    const repo = newRepo(files);
    const { out } = await run({ repo, access: "edit" }, shell(`${script}; ok`));
    const clone = cloneOf(repo);
    execFileSync("sh", ["-c", script], { cwd: clone });
    git(clone, "add", "-A");
    git(repo, "apply", "--cached", join(out, "proposed.patch"));
    expect(git(repo, "ls-files", "--stage")).toBe(git(clone, "ls-files", "--stage"));
  });

  test.concurrent("what it leaves out is named and kept, caches aside", async () => {
    const script =
      "echo b > lib/old.js; echo work > lib/new.js; mkdir lib/node_modules; touch lib/node_modules/x; ok";
    const { out, status } = await run({ repo: newRepo(files), access: "edit" }, shell(script));
    expect([status.patch.state, status.warnings]).toEqual([
      "proposed",
      [expect.stringMatching(/: lib\/new\.js\. /)],
    ]);
    expect(read(out, "workspace.diff").match(/^\+.*/gm)).toEqual(["+++ b/lib/new.js", "+work"]);
  });

  test.concurrent.each([
    "echo work > vendor/new",
    "echo work > vendor/README.md",
    "git init -q made; echo work > made/new",
  ])("after `%s` it is refused, and the work is kept", async (script) => {
    const repo = newRepo(files);
    git(repo, "submodule", "-q", "add", newRepo(), "vendor");
    commit(repo);
    const { out, status } = await run(
      { repo, access: "edit" },
      shell(`${script}; echo b > a.txt; ok`),
    );
    expect(status.patch).toMatchObject({
      state: "refused",
      detail: expect.stringMatching(/changes to (?:vendor|made)\//),
    });
    expect(read(out, "workspace.diff")).toMatch(/\+b\n.*\+work\n/s);
  });
});

test.concurrent.each(["edit", "read"])(
  "with access %s the patch survives the loss of the source repository",
  async (access) => {
    const repo = newRepo({ value: "wrong\n" });
    const [, reply] = answering(`\`\`\`diff\n${change("value", "wrong", "right")}\`\`\``);
    const edit = access === "edit" ? "echo right > value;" : "";
    const { out } = await run(
      { repo, access, confine: "off" },
      shell(`${edit} rm -rf ${repo}; cat ${reply}`),
    );
    expect(read(out, "proposed.patch")).toContain("-wrong\n+right\n");
  },
);
