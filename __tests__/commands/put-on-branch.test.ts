// From a run, or from its address, to a branch.
import { describe, expect, test } from "@jest/globals";
import { BETTER, onGitHub } from "../support/events.ts";
import {
  cloneOf,
  commit,
  git,
  has,
  newFolder,
  newRepo,
  numbered,
  readJson,
  snapshot,
  writeFiles,
} from "../support/files.ts";
import { TOKENS } from "../support/github.ts";
import { answering, CLI, cli, run, start, SYSTEM_PATH } from "../support/programs.ts";
import { change, CONFINE, proposal } from "../support/proposals.ts";
import { startServer } from "../support/servers.ts";

const PERSON = "[user]\nname = Kim Park\nemail = kim@example.test\n";
const home = () => ({ HOME: writeFiles(newFolder(), { ".gitconfig": PERSON }) });
const accept = (out: string, repo: string, branch: string, ...flags: string[]) =>
  cli(
    ["decide", out, "accept", "--reason", "Good.", "--repo", repo, "--branch", branch, ...flags],
    { env: home() },
  );

test.concurrent(
  "a branch gets one commit on the tested one, and nothing else changes",
  async () => {
    const repo = newRepo({ value: "wrong\n" });
    const tested = git(repo, "rev-parse", "HEAD");
    const prose =
      "Here is the fix:\n\nMake the value right. Fixes #12, closes acme/x#3 and resolves https://github.com/a/b/issues/4 for @lee [skip ci]\n\nCo-authored-by: Lee <lee@example.test>";
    const inputs = { repo, test: "grep right value", confine: "off" };
    const { out, status } = await run(
      inputs,
      answering(`${prose}\n\`\`\`diff\n${change("value", "wrong", "right")}\`\`\``),
    );
    const head = commit(repo, { later: "" });
    writeFiles(repo, { value: "staged\n", untracked: "" });
    git(repo, "add", "value");
    const before = [git(repo, "status", "--short"), head];

    expect((await accept(out, repo, "fix/value")).stdout).toContain("git switch fix/value");
    expect([git(repo, "status", "--short"), git(repo, "rev-parse", "HEAD")]).toEqual(before);
    expect([
      git(repo, "show", "fix/value:value"),
      git(repo, "fsck", "--strict", "--no-dangling"),
    ]).toEqual(["right", ""]);
    expect(git(repo, "log", "-1", "--format=%P|%an|%ce|%s", "fix/value")).toBe(
      `${tested}|Kim Park|kim@example.test|Make the value right`,
    );
    const message = git(repo, "log", "-1", "--format=%B", "fix/value");
    expect(message).toMatch(
      new RegExp(`Agent: command\\nProffer-Run: ${status.run_id}\\nProof: Fixed`),
    );
    expect(message).not.toMatch(/#\d|@\w|issues\/4|\[skip|authored-by:|```/);
    expect(readJson(out, "decision.json").branch).toBe("fix/value");
  },
);

test.concurrent.each([
  ["main", ["--unverified"], /exists/],
  ["a..b", ["--unverified"], /cannot be the name/],
  ["main/sub", ["--unverified"], /main exists.*another name/],
  ["free", [], /not been verified/],
])(
  "the branch %s with %j is refused, and no decision is recorded",
  async (name, flags, problem) => {
    const { repo, out } = await proposal();
    const refs = git(repo, "for-each-ref");
    expect(await accept(out, repo, name, ...flags)).toMatchObject({
      code: 24,
      stderr: expect.stringMatching(problem),
    });
    expect([git(repo, "for-each-ref"), has(out, "decision.json")]).toEqual([refs, false]);
  },
);

test.concurrent("the printed way to apply works after the branch has moved on", async () => {
  const diff = "--- a/a\n+++ b/a\n@@ -5 +5 @@\n-line 5\n+five\n";
  const { repo, out } = await proposal(diff, { a: numbered(9) });
  commit(repo, { a: numbered(9).replace("line 3", "three") });
  const { stdout } = await cli(
    ["decide", out, "accept", "--reason", "x", "--unverified", "--json"],
    { cwd: repo },
  );
  expect((await start(["sh", "-c", JSON.parse(stdout).next[0]], { cwd: repo }).done).code).toBe(0);
  expect(snapshot(repo).a).toMatch(/three\nline 4\nfive/);
});

describe("an address", () => {
  async function published(inputs = {}) {
    const { change: pull, github, service, start: step } = await onGitHub();
    const event = { pull_request: pull.pull };
    const { outputs } = await step("pull_request", event, BETTER, inputs);
    const name = outputs["artifact-name"];
    github.artifacts.push({
      id: Number(outputs["artifact-id"]),
      name,
      zip: service.artifacts.get(name),
    });
    // A maintainer's clone, which lacks the pull request's commit.
    const cwd = cloneOf(pull.origin, "--single-branch", "--branch=main");
    const bin = writeFiles(newFolder(), { proffer: `#!/bin/sh\nexec node ${CLI} "$@"\n` });
    const env = { ...home(), ...github.env, PATH: `${bin}:${SYSTEM_PATH}`, GH_TOKEN: TOKENS.read };
    return { pull, github, cwd, env, bin, address: outputs["artifact-url"] };
  }

  test.concurrent.each(["in the run", "in the clone"])(
    "in the comment leads to a local branch, tested %s",
    async (place) => {
      const check = "grep better a.txt";
      const { pull, github, cwd, env } = await published(
        place === "in the run" ? { test: check } : {},
      );
      const paste = (command: string) => start(["sh", "-c", command], { cwd, env }).done;
      let command = /```sh\n(.*)\n```/.exec(github.comments[0].body)![1];
      if (place === "in the clone") {
        const { stdout } = await paste(`${command} --test '${check}' ${CONFINE.join(" ")}`);
        command = stdout.trimEnd().split("\n").at(-1)!;
      }
      expect(await paste(command)).toMatchObject({ code: 0 });
      const branch = git(cwd, "branch", "--list", "proffer-*").trim();
      expect([git(cwd, "rev-parse", `${branch}^`), git(cwd, "status", "--short")]).toEqual([
        pull.head,
        "",
      ]);
      expect(github.storageTokens).toEqual([undefined]);
    },
  );

  test.concurrent(
    "of a workflow run is fetched with gh's token, and several artifacts are listed",
    async () => {
      const { github, env, bin } = await published();
      writeFiles(bin, { gh: `#!/bin/sh\necho ${TOKENS.read}\n` });
      const inspect = (name = "") =>
        cli(["inspect", `${github.url}/acme/widgets/actions/runs/100${name}`], {
          env: { ...env, GH_TOKEN: undefined },
        });
      github.artifacts.push({ id: 8, name: "coverage" });
      expect((await inspect()).code).toBe(0);
      github.artifacts.push({ id: 9, name: "proffer-other" });
      expect(await inspect()).toMatchObject({
        code: 24,
        stderr: expect.stringContaining("artifacts/9 (proffer-other)"),
      });
      const { stdout } = await inspect(`#${github.artifacts[0].name}`);
      expect(stdout).toContain("review_ready");
    },
  );

  test.concurrent("of another server does not get the token", async () => {
    const [own, other] = [await startServer(), await startServer()];
    const env = {
      GH_TOKEN: TOKENS.read,
      GITHUB_SERVER_URL: own.url,
      GITHUB_API_URL: own.url,
      PATH: newFolder(),
    };
    const { code, stderr } = await cli(["inspect", `${other.url}/a/b/actions/runs/1/artifacts/2`], {
      env,
    });
    expect([code, stderr, own.requests, other.requests]).toEqual([
      24,
      expect.stringContaining("no token"),
      [],
      [],
    ]);
  });
});
