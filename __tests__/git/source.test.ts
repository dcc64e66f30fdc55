import { chownSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { LIST, seen } from "../support/checkouts.ts";
import { cloneOf, commit, git, newFolder, newRepo } from "../support/files.ts";
import { run, shell } from "../support/programs.ts";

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

  test("a submodule that the source lacks is named, and no filter runs", async () => {
    const repo = newRepo({
      ".gitattributes": "*.bin filter=lfs\n*.txt eol=crlf\n",
      "a.bin": "pointer\n",
      "b.txt": "lf\n",
    });
    git(repo, "submodule", "add", "-q", newRepo(), "vendor/lib");
    commit(repo);
    git(repo, "submodule", "deinit", "-q", "vendor/lib");
    git(repo, "config", "filter.lfs.smudge", "false");
    git(repo, "config", "filter.lfs.required", "true");
    const { answer, status } = await seen(repo, "cat a.bin b.txt", { confine: "off" });
    expect(answer).toBe("pointer\nlf\n");
    expect(status.warnings).toEqual([expect.stringMatching(/submodules.*vendor\/lib/)]);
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
