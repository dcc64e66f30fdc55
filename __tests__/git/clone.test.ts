import { createHash } from "node:crypto";
import { readFileSync, readlinkSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "@jest/globals";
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
import { answering, cli, run } from "../support/programs.ts";
import { change, CONFINE } from "../support/proposals.ts";

const VALUE = { value: "wrong\n" };

/** The clone that `verify --copy` keeps. The tests run in clones from the same template. */
async function copyOf(repo: string) {
  const diff = change("value", "wrong", "right");
  const { out } = await run({ repo }, answering(`\`\`\`diff\n${diff}\`\`\``));
  const copy = join(newFolder(), "copy");
  const flags = ["--repo", repo, "--test", "true", "--copy", copy, ...CONFINE];
  const ending = await cli(["verify", out, ...flags]);
  expect(ending).toMatchObject({ code: 0 });
  return { copy, warnings: readJson(out, "verification.json").warnings.join("\n") };
}

function filesOf(clone: string) {
  const entries = Object.entries(snapshot(clone, "base64"));
  return Object.fromEntries(entries.filter(([path]) => !/^(?:\.git\/|value$)/.test(path)));
}

function lfsFile(content: string) {
  const id = createHash("sha256").update(content).digest("hex");
  return {
    pointer: `version https://git-lfs.github.com/spec/v1\noid sha256:${id}\nsize ${content.length}\n`,
    object: { [`.git/lfs/objects/${id.slice(0, 2)}/${id.slice(2, 4)}/${id}`]: content },
  };
}

function addSubmodule(repo: string, source: string, path: string) {
  git(repo, "submodule", "add", "-q", source, path);
  commit(repo);
}

describe("a clone's files", () => {
  test.concurrent("have the line ends and encodings that `git clone` gives", async () => {
    const repo = newRepo({
      ...VALUE,
      ".gitattributes":
        "*.bat eol=crlf\n*.rc text working-tree-encoding=UTF-16LE eol=crlf\n*.c ident\n",
      "deep/.gitattributes": "*.bat eol=lf\n",
      "#first.bat": "a\nb\n",
      "deep/run.bat": "a\nb\n",
      "app.rc": Buffer.from("é\r\n", "utf16le"),
      "main.c": "$Id$\n",
      "mixed.txt": "a\r\nb\n",
    });
    const { copy } = await copyOf(repo);
    expect(filesOf(copy)).toEqual(filesOf(cloneOf(repo)));
    expect(read(copy, "#first.bat")).toBe("a\r\nb\r\n");
    expect(readFileSync(join(copy, "app.rc"), "utf16le")).toBe("é\r\n");
    expect(git(copy, "status", "--porcelain")).toBe("M  value");
  });

  test.concurrent("may have any name", async () => {
    const names = [
      "a b",
      "-rf",
      "q\"'",
      "line\nfeed",
      "back\\slash",
      "日本語/é",
      ":(top)*",
      "t\tb",
    ];
    const repo = newRepo({ ...VALUE, ...Object.fromEntries(names.map((name) => [name, name])) });
    const { copy } = await copyOf(repo);
    expect(names.map((name) => read(copy, name))).toEqual(names);
  });

  // macOS refuses such a name.
  (process.platform === "linux" ? test.concurrent : test.skip)(
    "may have a name that is not UTF-8",
    async () => {
      const inLatin1 = (folder: string) => Buffer.from(`${folder}/café`, "latin1");
      const repo = newRepo(VALUE);
      writeFileSync(inLatin1(repo), "content");
      commit(repo);
      const { copy } = await copyOf(repo);
      expect(readFileSync(inLatin1(copy), "utf8")).toBe("content");
    },
  );

  test.concurrent("keep executable bits and links, without a warning", async () => {
    const repo = newRepo({ ...VALUE, "run.sh": "#!/bin/sh\n" });
    symlinkSync("run.sh", join(repo, "link"));
    symlinkSync("nowhere", join(repo, "dangling"));
    commit(repo);
    const { copy, warnings } = await copyOf(repo);
    expect(["run.sh", "value"].map((name) => statSync(join(copy, name)).mode & 0o100)).toEqual([
      0o100, 0,
    ]);
    expect(["link", "dangling"].map((name) => readlinkSync(join(copy, name)))).toEqual([
      "run.sh",
      "nowhere",
    ]);
    expect(warnings).not.toMatch(/link/i);
  });

  test.concurrent("hold the LFS content that the source has, and count as unchanged", async () => {
    const [tool, absent] = [lfsFile("#!/bin/sh\necho large\n"), lfsFile("never downloaded")];
    const repo = newRepo({
      ...VALUE,
      ".gitattributes": "*.bin filter=lfs diff=lfs merge=lfs -text\n",
      "data/my tool.bin": tool.pointer,
      "absent.bin": absent.pointer,
      "pointer.txt": tool.pointer,
    });
    git(repo, "update-index", "--chmod=+x", "data/my tool.bin");
    git(repo, "commit", "-q", "-m", "executable");
    writeFiles(repo, tool.object);
    const { copy } = await copyOf(repo);
    expect(
      ["data/my tool.bin", "absent.bin", "pointer.txt"].map((name) => read(copy, name)),
    ).toEqual(["#!/bin/sh\necho large\n", absent.pointer, tool.pointer]);
    expect(statSync(join(copy, "data/my tool.bin")).mode & 0o100).toBe(0o100);
    expect(git(copy, "status", "--porcelain")).toBe("M  value");
  });
});

describe("a clone's history", () => {
  test.concurrent("has the commit's tags, no other work, and outlives the source", async () => {
    const repo = newRepo(VALUE);
    git(repo, "tag", "-a", "-m", "release", "v1.0.0");
    git(repo, "checkout", "-q", "-b", "private");
    const other = commit(repo, { plan: "secret\n" });
    git(repo, "tag", "v2.0.0");
    git(repo, "checkout", "-q", "main");
    commit(repo);
    git(repo, "remote", "add", "origin", "https://example.invalid/repo");
    const described = git(repo, "describe");

    const { copy } = await copyOf(repo);
    rmSync(repo, { recursive: true });
    expect(git(copy, "describe")).toBe(described);
    expect(git(copy, "for-each-ref", "--format=%(refname)")).toBe("refs/tags/v1.0.0");
    expect(git(copy, "remote")).toBe("");
    expect(() => git(copy, "cat-file", "-e", other)).toThrow("cat-file");
    expect(git(copy, "fsck", "--no-dangling")).toBe("");
  });

  test.concurrent.each([
    { source: "shallow", flag: "--depth=2", commits: "2" },
    { source: "partial", flag: "--filter=blob:none", commits: "3" },
  ])("is as long as that of a $source source", async ({ flag, commits }) => {
    const origin = newRepo({ value: "first\n" });
    git(origin, "config", "uploadpack.allowFilter", "true");
    commit(origin, { value: "second\n" });
    git(origin, "tag", "v1");
    commit(origin, VALUE);
    const { copy } = await copyOf(cloneOf(origin, flag));
    expect(git(copy, "rev-list", "--count", "HEAD")).toBe(commits);
    expect(git(copy, "describe", "--tags")).toMatch(/^v1-1-g/);
  });

  test.concurrent("comes from the main repository of a linked worktree", async () => {
    const repo = newRepo(VALUE);
    git(repo, "tag", "v1");
    const worktree = join(dirname(repo), "worktree");
    git(repo, "worktree", "add", "-q", worktree);
    const { copy } = await copyOf(worktree);
    expect(git(copy, "describe", "--tags")).toBe("v1");
  });
});

describe("a clone's submodules", () => {
  function nested() {
    const middle = newRepo({ "middle.txt": "recorded\n" });
    addSubmodule(middle, newRepo({ "inner.txt": "inner\n" }), "inner");
    const repo = newRepo(VALUE);
    addSubmodule(repo, middle, "vendor/my lib");
    return repo;
  }

  test.concurrent("are at their recorded commits, whatever the working tree has", async () => {
    const repo = nested();
    git(repo, "submodule", "update", "-q", "--init", "--recursive");
    commit(join(repo, "vendor/my lib"), { "middle.txt": "moved on\n" });
    const { copy } = await copyOf(repo);
    expect(read(copy, "vendor/my lib/middle.txt")).toBe("recorded\n");
    expect(read(copy, "vendor/my lib/inner/inner.txt")).toBe("inner\n");
    expect(git(copy, "status", "--porcelain")).toBe("M  value");
  });

  test.concurrent(
    "stay empty where the source lacks them, and the warning names them",
    async () => {
      const { copy, warnings } = await copyOf(nested());
      expect(has(copy, "vendor/my lib/inner/inner.txt")).toBe(false);
      expect(warnings).toMatch(/lacks these submodules.*vendor\/my lib\/inner/);
    },
  );
});
