import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import {
  cloneOf,
  commit,
  git,
  has,
  newFolder,
  newRepo,
  numbered,
  read,
  snapshot,
  writeFiles,
} from "../support/files.ts";
import { newPullRequest, startGitHub, TOKENS } from "../support/github.ts";
import { run } from "../support/programs.ts";
import { briefed } from "../support/pull-requests.ts";

function eventOf(name: string, payload: object) {
  const path = join(writeFiles(newFolder(), { event: JSON.stringify(payload) }), "event");
  return { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: path, GITHUB_REPOSITORY: "acme/widgets" };
}

describe("the right change", () => {
  test.each([
    ["the default checkout", []],
    ["a sparse checkout", ["--filter=blob:none", "--sparse"]],
  ])(
    "from %s, the head against the merge base, fetched with a token that is not stored",
    async (_, flags) => {
      const change = newPullRequest({ "deep/b.txt": "b\n" }, undefined, 40);
      const [github, repo] = [await startGitHub(change), change.checkOut(...flags)];
      git(repo, "remote", "set-url", "origin", `${github.url}/repo`);
      const before = snapshot(repo, "base64");
      const env = {
        ...eventOf("pull_request", { pull_request: change.pull }),
        GITHUB_SERVER_URL: github.url,
        GITHUB_TOKEN: TOKENS.read,
      };
      const { out, status } = await run(
        { repo, confine: "off" },
        briefed("head -1 a.txt; cat deep/b.txt; grep -rlis authorization ../.. | wc -l"),
        { env },
      );
      expect(status).toMatchObject({
        wrapper_exit: 0,
        source: { commit: change.head, merge_base: change.mergeBase, pull_request: 7 },
      });
      expect(read(out, "answer.txt").split(/\s+/)).toEqual(["line", "1", "b", "0", ""]);
      expect(read(out, "prompt.txt")).toMatch(/name="title">\nA title.*-line 30\n\+changed/s);
      expect(read(out, "prompt.txt")).not.toContain("on main");
      expect(snapshot(repo, "base64")).toEqual(before);

      const refused = await run({ repo }, briefed("true"), { env: { ...env, GITHUB_TOKEN: "" } });
      expect(refused.status).toMatchObject({
        wrapper_exit: 24,
        reason: "missing_history",
        detail: expect.stringContaining("fetch-depth: 0"),
      });
    },
  );

  test("a shortcut to an old ancestor is not taken for the merge base", async () => {
    const origin = newRepo();
    git(origin, "branch", "old");
    const mergeBase = commit(origin, { "shared.txt": "shared\n" });
    git(origin, "checkout", "-q", "-b", "feature");
    const head = commit(origin, { "mine.txt": "mine\n" });
    git(origin, "checkout", "-q", "main");
    for (let count = 0; count < 40; count++) {
      git(origin, "commit", "-q", "--allow-empty", "-m", "later");
    }
    git(origin, "checkout", "-q", "old");
    commit(origin, { "side.txt": "side\n" });
    git(origin, "checkout", "-q", "main");
    git(origin, "merge", "-q", "--no-edit", "old");
    const pull_request = {
      number: 7,
      head: { sha: head },
      base: { sha: git(origin, "rev-parse", "HEAD") },
    };
    const { status } = await run({ repo: cloneOf(origin, "--depth=1") }, briefed("true"), {
      env: eventOf("pull_request", { pull_request }),
    });
    expect(status.source.merge_base).toBe(mergeBase);
  });

  test("--base reviews a branch locally, and never an empty diff", async () => {
    const { origin, mergeBase } = newPullRequest();
    expect(
      (await run({ repo: origin, ref: "feature", base: "main" }, briefed("true"))).status.source
        .merge_base,
    ).toBe(mergeBase);
    expect((await run({ repo: origin, base: "main" }, briefed("true"))).status).toMatchObject({
      wrapper_exit: 24,
      reason: "no_change",
    });
  });

  test("3,000 files stay within the budget, written ones are quoted, and the rest can be read", async () => {
    const generated = Array.from({ length: 2990 }, (_, at) => [
      `build/chunk-${at}.js`,
      numbered(20, `ü${at}`),
    ]);
    const written = Array.from({ length: 10 }, (_, at) => [
      `src/z${at}.ts`,
      numbered(200, `source ${at}`),
    ]);
    const { origin } = newPullRequest({}, Object.fromEntries([...generated, ...written]));
    const { out, status } = await run(
      { repo: origin, ref: "feature", base: "main", confine: "off" },
      briefed("grep -c '^diff --git' .proffer-change.diff"),
    );
    const brief = read(out, "prompt.txt");
    expect(Buffer.byteLength(brief)).toBeLessThan(400_000);
    expect(brief.match(/^\+source \d 200$/gm)).toHaveLength(10);
    expect(brief).toMatch(
      /\d+ files of 3000 left out\.[^]*Read the whole diff in \.proffer-change\.diff/,
    );
    expect([read(out, "answer.txt"), has(out, "workspace.diff"), status.warnings.length]).toEqual([
      "3000\n",
      false,
      1,
    ]);
  });
});
