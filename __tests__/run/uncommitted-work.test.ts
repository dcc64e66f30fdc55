import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { commit, git, has, newFolder, newRepo, snapshot, writeFiles } from "../support/files.ts";
import { run, shell } from "../support/programs.ts";

test("uncommitted work is named before the agent starts, and nothing of the user's runs or changes", async () => {
  const repo = newRepo({
    edited: "old\n",
    same: "same\n",
    ".gitattributes": "* filter=f\n",
    ".gitignore": "ignored\n",
  });
  writeFiles(repo, { staged: "" });
  git(repo, "add", "staged");
  const marker = join(newFolder(), "ran");
  for (const name of ["filter.f.clean", "core.fsmonitor"]) {
    git(repo, "config", name, `touch ${marker}; cat`);
  }
  git(repo, "config", "filter.f.required", "true");
  writeFiles(repo, {
    edited: "new\n",
    same: "same\n",
    untracked: "",
    ignored: "",
    ".DS_Store": "",
  });
  const before = snapshot(repo, "latin1");
  const HOME = writeFiles(newFolder(), { ".config/git/ignore": ".DS_Store\n" });

  const { status, stderr } = await run({ repo }, shell("ok"), { env: { HOME } });
  expect(status.warnings).toEqual([
    expect.stringMatching(/uncommitted.*: edited, staged, untracked\.$/),
  ]);
  expect(stderr).toMatch(/uncommitted.*starts on commit/s);
  expect([has(marker), snapshot(repo, "latin1")]).toEqual([false, before]);
});

test("nothing is said of a clean tree, of the prompt file, or where another commit was asked for", async () => {
  const repo = newRepo();
  const first = git(repo, "rev-parse", "HEAD");
  commit(repo);
  writeFiles(repo, { "task.md": "Look." });
  const inputs = [{ ref: first, prompt: "Look." }, { "prompt-file": join(repo, "task.md") }];
  for (const more of inputs) {
    expect((await run({ repo, ...more }, shell("ok", "{prompt-file}"))).status.warnings).toEqual(
      [],
    );
  }
});
