import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { action, artifactService } from "../support/action.ts";
import {
  cloneOf,
  commit,
  git,
  has,
  newFolder,
  newRepo,
  numbered,
  read,
  readJson,
  snapshot,
  writeFiles,
} from "../support/files.ts";
import { fromFork, newPullRequest, startGitHub, TOKENS } from "../support/github.ts";
import { CAN_CONFINE, cli, reporting, result, run, standIn } from "../support/programs.ts";

const briefed = (script: string) => [...reporting(script), "{prompt-file}"];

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

  test("3,000 files stay within the budget, generated ones go first, and the rest can be read", async () => {
    const generated = Array.from({ length: 2990 }, (_, at) => [
      `dist/chunk-${at}.js`,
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
      /\d+ files of 3000 left out\. Read the whole diff in \.proffer-change\.diff/,
    );
    expect([read(out, "answer.txt"), has(out, "workspace.diff"), status.warnings.length]).toEqual([
      "3000\n",
      false,
      1,
    ]);
  });
});

describe("trust", () => {
  test("instructions and the rule file come from the base, and edits to them are only diff text", async () => {
    const base = {
      "AGENTS.md": "trusted\n",
      "x/GEMINI.md": "kept\n",
      ".cursor/rules/proffer.mdc": "\ufeff---\r\nalwaysApply: true\r\n---\r\nOur own rule.\r\n",
    };
    const edits = {
      "AGENTS.md": "planted\n",
      "x/GEMINI.md": null,
      "x/y/CLAUDE.md": "planted\n",
      ".cursor/rules/proffer.mdc": "planted rule\n",
      ".gitattributes": "* -diff\n",
    };
    const { origin } = newPullRequest(base, edits);
    const script =
      "cat AGENTS.md x/GEMINI.md; grep -rl planted . --exclude-dir=.git; echo edit >> a.txt";
    const { out, status } = await run(
      { repo: origin, ref: "feature", base: "main", access: "edit" },
      briefed(script),
    );
    expect(read(out, "answer.txt")).toBe("trusted\nkept\n");
    expect(read(out, "prompt.txt")).toMatch(
      /# Guidance\n\nOur own rule\.\n\n# The change.*\+planted/s,
    );
    expect([status.patch.files.map((file: any) => file.path), status.guidance.rule_file]).toEqual([
      ["a.txt"],
      ".cursor/rules/proffer.mdc",
    ]);
  });

  const change = newPullRequest();
  const fork = fromFork(change.pull);
  async function review(name: string, payload: object, inputs = {}, env = {}) {
    const [service, github] = [
      await artifactService(),
      await startGitHub({ ...change, pull: fork }),
    ];
    const agent = standIn("cursor-agent", `echo '${JSON.stringify(result())}'`);
    const given = { model: "auto", "api-key": "dummy-key", "github-token": TOKENS.read, ...inputs };
    const { outputs } = await action(given, {
      service,
      cwd: change.checkOut(),
      event: { name, payload },
      env: { PATH: agent.env.PATH, ...github.env, ...env },
    });
    return readJson(outputs["evidence-dir"], "status.json");
  }

  test.each<[string, object, object]>([
    ["pull_request_target", { pull_request: fork }, {}],
    [
      "pull_request_target",
      { pull_request: { ...fork, head: { ...fork.head, repo: null } } },
      { ref: change.head },
    ],
    ["pull_request_target", { pull_request: fork }, { command: "true", "api-key": "", env: "A=1" }],
    [
      "pull_request_target",
      { pull_request: fork },
      { command: "true", "api-key": "", confine: "off" },
    ],
    [
      "workflow_run",
      { workflow_run: { head_repository: { full_name: "stranger/widgets" } } },
      { prompt: "Look." },
    ],
    ["issue_comment", { issue: { number: 7, pull_request: {} } }, {}],
    ["workflow_dispatch", {}, { pr: 7 }],
    ["workflow_dispatch", {}, { pr: 7, ref: change.head.slice(0, 12) }],
  ])("a fork on %s is refused (%#)", async (name, payload, inputs) => {
    expect(await review(name, payload, inputs)).toMatchObject({
      wrapper_exit: 24,
      reason: "untrusted_source",
      process_exit: null,
    });
  });

  test("a fork is reviewed by hand at a full commit id, and a branch of the repository on any event", async () => {
    expect(await review("workflow_dispatch", {}, { pr: "#7", ref: change.head })).toMatchObject({
      wrapper_exit: 0,
      source: { commit: change.head },
    });
    expect((await review("pull_request_target", { pull_request: change.pull })).wrapper_exit).toBe(
      0,
    );
    const keyless = await review(
      "pull_request_target",
      { pull_request: fork },
      { agent: "simulator", repo: ".", "api-key": "" },
    );
    expect(keyless.wrapper_exit).toBe(CAN_CONFINE ? 0 : 24);
  });

  test("an empty key on a fork's or Dependabot's run says why", async () => {
    expect(
      (await review("pull_request", { pull_request: fork }, { "api-key": "" })).detail,
    ).toContain("no secrets to a pull request from a fork");
    expect(
      (
        await review(
          "pull_request",
          { pull_request: change.pull },
          { "api-key": "" },
          { GITHUB_ACTOR: "dependabot[bot]" },
        )
      ).detail,
    ).toContain("Dependabot secrets");
  });

  test("a prompt file is the same however it was saved, and may not be a link out of the workspace", async () => {
    const repo = writeFiles(newRepo(), {
      clean: "Do this.\nThen that.",
      saved: "\ufeff\r\nDo this.\r\nThen that.\r\n\r\n",
    });
    symlinkSync("/etc/passwd", join(repo, "link"));
    const [clean, saved, link] = await Promise.all(
      ["clean", "saved", "link"].map((file) =>
        run({ "prompt-file": file }, briefed("true"), {
          cwd: repo,
          env: { GITHUB_WORKSPACE: repo },
        }),
      ),
    );
    expect(read(saved.out, "prompt.txt")).toBe(read(clean.out, "prompt.txt"));
    expect(link.status.detail).toContain("out of the workspace");
  });
});

test("init writes a workflow once, and names the secret", async () => {
  const cwd = newRepo();
  const args = [
    "init",
    "--agent",
    "gemini",
    "--test",
    "make test: #1",
    "--uses",
    "acme/proffer@v1",
  ];
  expect((await cli(args, { cwd })).stdout).toContain("GEMINI_API_KEY");
  const written = read(cwd, ".github/workflows/proffer.yml");
  expect(written).toMatch(
    /uses: acme\/proffer@v1.*mode: verify.*test: "make test: #1".*mode: publish/s,
  );
  expect([(await cli(["init"], { cwd })).code, read(cwd, ".github/workflows/proffer.yml")]).toEqual(
    [24, written],
  );
});
