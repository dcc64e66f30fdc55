import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { SIMULATOR_CASES } from "../../src/options/inputs.ts";
import { act, readmeWorkflow, releasedAction, startAct } from "../support/act.ts";
import {
  cloneOf,
  commit,
  git,
  newFolder,
  newRepo,
  numbered,
  PROJECT,
  read,
  snapshot,
  writeFiles,
} from "../support/files.ts";
import { commentBy, FAILED_JOBS, failedRun, ISSUE } from "../support/events.ts";
import { TOOLCHAIN_PROJECTS } from "../support/init-projects.ts";
import { fromFork, newPullRequest, startGitHub, TOKENS } from "../support/github.ts";
import {
  cli,
  ndjson,
  processesMatching,
  result,
  standIn,
  start,
  uniqueSleep,
  until,
} from "../support/programs.ts";
import { SIGN_PROJECT } from "../support/rounds.ts";
import { mockModel, toolPath } from "../support/tools.ts";

const THREE = expect.arrayContaining(["status.json", "stderr.raw", "stdout.raw"]);
const SUCCEEDED = { code: 0, log: expect.stringContaining("Job succeeded") };
const PATCH = "```diff\n--- a/a.txt\n+++ b/a.txt\n@@ -30 +30 @@\n-changed\n+better\n```";
const example = (name: string) => read(PROJECT, "docs/examples", name);
const cursorSaying = (answer: string) =>
  standIn("cursor-agent", 'cat "$here/stdout"', { stdout: ndjson(result(answer)) }).folder;

function ownRepository() {
  const repo = releasedAction(newRepo());
  commit(repo);
  return repo;
}

async function onPullRequest(change = newPullRequest(), pull = change.pull) {
  const github = await startGitHub({ ...change, pull });
  const common = {
    cwd: change.checkOut(),
    env: { ...github.env, GITHUB_REPOSITORY: "acme/widgets" },
    flags: ["-s", `GITHUB_TOKEN=${TOKENS.write}`],
  };
  return {
    github,
    change,
    common,
    pullRequest: {
      ...common,
      event: "pull_request",
      payload: { action: "opened", number: 7, pull_request: pull },
    },
  };
}

test("every workflow, example and output of init passes actionlint and zizmor", async () => {
  const workflows: Record<string, string> = {
    "readme.yml": readmeWorkflow(),
    ...snapshot(join(PROJECT, "docs/examples")),
    ...snapshot(join(PROJECT, ".github/workflows")),
  };
  for (const agent of ["cursor", "claude", "codex", "gemini", "simulator"]) {
    for (const flags of [[], ["--test", "make 'all: tests'", "--setup", "npm ci"]]) {
      const cwd = newRepo();
      await cli(["init", "--agent", agent, ...flags], { cwd });
      workflows[`init-${agent}-${flags.length}.yml`] = read(cwd, ".github/workflows/proffer.yml");
    }
  }
  for (const [name, files, flags] of TOOLCHAIN_PROJECTS) {
    const cwd = newRepo(files);
    await cli(["init", ...flags], { cwd });
    workflows[`init-${name}.yml`] = read(cwd, ".github/workflows/proffer.yml");
  }
  const lint = (argv: string[], edit: (text: string) => string) => {
    const cwd = releasedAction(newRepo());
    writeFiles(
      join(cwd, ".github/workflows"),
      Object.fromEntries(Object.entries(workflows).map(([name, text]) => [name, edit(text)])),
    );
    return start(argv, { cwd }).done;
  };
  // As a local action, its inputs and outputs are checked too. The linter is older than Ubuntu
  // 26.04.
  expect(
    await lint(
      [toolPath("tools/bin/actionlint"), "-ignore", 'label "ubuntu-26.04" is unknown'],
      (text) => text.replaceAll("OWNER/proffer@v1", "./"),
    ),
  ).toMatchObject({ code: 0, stdout: "" });
  expect(
    await lint([toolPath("tools/bin/zizmor"), "--offline", "--quiet", "."], (text) => text),
  ).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("No findings"),
  });
});

test("the self-test drives the Action through each exit code", async () => {
  const ran = await act({
    workflow: read(PROJECT, ".github/workflows/self-test.yml"),
    cwd: ownRepository(),
  });
  expect(ran).toMatchObject(SUCCEEDED);
  expect(ran.statuses.map((status) => status.wrapper_exit).sort((a, b) => a - b)).toEqual([
    0, 21, 22, 23, 24,
  ]);
});

test("the demo runs and verifies in two jobs, with no key", async () => {
  const ran = await act({
    workflow: read(PROJECT, ".github/workflows/demo.yml"),
    cwd: ownRepository(),
  });
  expect(ran).toMatchObject({
    code: 0,
    log: expect.stringContaining("Fixed: 1 new test fails without"),
  });
});

describe("the README's workflow, on this project's repository", () => {
  const CODES: Record<string, number> = {
    failure: 21,
    "rate-limit": 21,
    "bad-json": 22,
    truncated: 22,
    "false-success": 22,
    timeout: 23,
    flood: 23,
  };

  // A lingering agent would cost 15 s here. The supervisor's own tests cover it on a faster clock.
  test.each(SIMULATOR_CASES.filter((name) => name !== "linger"))(
    "with the simulator's case %s",
    async (name) => {
      const inputs = `          agent: simulator\n          repo: .\n          case: ${name}\n          seconds: ${name === "timeout" ? 2 : 60}\n`;
      const { code, log, statuses } = await act({
        workflow: readmeWorkflow() + inputs,
        cwd: cloneOf(PROJECT, "--depth=1"),
      });
      expect(statuses).toEqual([
        expect.objectContaining({ wrapper_exit: CODES[name] ?? 0, entries: THREE }),
      ]);
      expect([code, log.includes(`exit status ${CODES[name]}`)]).toEqual(
        CODES[name] ? [1, true] : [0, false],
      );
    },
  );

  test.each([
    ["a cancel", "SIGINT"],
    ["a kill", "SIGTERM"],
  ] as const)("after %s", async (_, signal) => {
    const sleep = uniqueSleep();
    const { folder } = standIn("cursor-agent", `echo '{"type":"system"}'; ${sleep}`);
    const { child, finished } = await startAct({
      workflow: readmeWorkflow(),
      cwd: cloneOf(PROJECT, "--depth=1"),
      path: [folder],
    });
    await until(() => processesMatching(sleep).length > 0);
    child.kill(signal);
    expect((await finished).statuses).toEqual([
      expect.objectContaining({ verdict: "cancelled", wrapper_exit: 23, entries: THREE }),
    ]);
    expect(processesMatching(sleep)).toEqual([]);
  });

  test("and on a pull request", async () => {
    const { change, pullRequest } = await onPullRequest();
    const { statuses } = await act({
      ...pullRequest,
      workflow: readmeWorkflow(),
      path: [cursorSaying("Fine.")],
    });
    expect(statuses).toMatchObject([
      { wrapper_exit: 0, source: { commit: change.head }, confinement: { active: true } },
    ]);
  });
});

describe("the examples", () => {
  test("are all run here", () => {
    const own = read(import.meta.filename);
    expect(
      readdirSync(join(PROJECT, "docs/examples")).filter(
        (name) => !own.includes(`example("${name}")`),
      ),
    ).toEqual([]);
  });

  test("review: comments on a pull request, skips a fork, and reviews that fork by hand", async () => {
    const [workflow, path] = [example("review.yml"), [cursorSaying(PATCH)]];
    const own = await onPullRequest();
    expect(await act({ ...own.pullRequest, workflow, path })).toMatchObject(SUCCEEDED);
    expect([own.github.comments.length, own.github.reviews.length]).toEqual([1, 1]);

    const change = newPullRequest();
    const fork = await onPullRequest(change, fromFork(change.pull));
    expect(await act({ ...fork.pullRequest, workflow, path })).toMatchObject({
      code: 0,
      statuses: [],
    });
    const byHand = (ref: string) =>
      act({ ...fork.common, workflow, path, payload: { inputs: { pr: "7", ref } } });
    expect((await byHand("")).statuses).toMatchObject([{ reason: "untrusted_source" }]);
    expect((await byHand(change.head)).statuses).toMatchObject([{ wrapper_exit: 0 }]);
  });

  test("run, verify and publish: real Claude Code, three jobs, and a zip that a fresh clone accepts", async () => {
    const project = {
      "package.json": '{"scripts":{"test":"grep -q better a.txt"}}',
      "package-lock.json": '{"lockfileVersion":3,"packages":{"":{}}}',
    };
    const { github, change, pullRequest } = await onPullRequest(newPullRequest(project));
    const model = await mockModel({ scenario: "read", path: "a.txt", text: PATCH });
    const workflow = example("run-verify-publish.yml").replace(
      "agent: claude\n",
      `$&          base-url: ${model.url}\n`,
    );
    const ran = await act({
      ...pullRequest,
      workflow,
      path: [toolPath("agents/node_modules/.bin")],
    });
    expect(ran).toMatchObject(SUCCEEDED);
    expect([
      github.comments.map(({ body }) => body.includes("Fixed: the tests")),
      github.reviews.length,
    ]).toEqual([[true], 1]);

    const verified = ran.statuses.find(({ name }) => name.endsWith("-verified"));
    const zip = join(
      writeFiles(newFolder(), { "run.zip": ran.service.artifacts.get(verified.name)! }),
      "run.zip",
    );
    const cwd = cloneOf(change.origin);
    expect((await cli(["verify", zip, "--repo", ".", "--test", "npm test"], { cwd })).code).toBe(0);
    expect((await cli(["decide", zip, "accept", "--reason", "Good."], { cwd })).stdout).toContain(
      "git apply",
    );
  });

  describe("with real Claude Code", () => {
    const project = { "package.json": '{"scripts":{"test":"grep -q better a.txt"}}' };
    const sender = { login: "kim" };
    const EDITS = {
      steps: [{ shell: "sed -i '30s/.*/better/' a.txt" }, { text: "Use a better word. Fixes #1" }],
    };

    async function onEvents(text: string, script: object) {
      const { github, change, common } = await onPullRequest(newPullRequest(project));
      const model = await mockModel(script);
      const gh = standIn("gh", 'echo "$@" >> "$here/calls"').folder;
      // The runner's Node is already there, and nothing can be downloaded here.
      const workflow = text
        .replace("agent: claude\n", `$&          base-url: ${model.url}\n`)
        .replace(/ +- uses: actions\/setup-node.*\n +with:\n(?: {10}.*\n)+/, "")
        .replace("setup: npm ci", "setup: npm --version");
      const path = [gh, toolPath("agents/node_modules/.bin")];
      const on = (event: string, payload: object) =>
        act({ ...common, workflow, path, event, payload: { sender, ...payload } });
      const asked = () => JSON.stringify(model.requests.at(-1)!.body);
      return { github, change, on, asked, gh };
    }

    test("proffer: reviews, answers comments, and runs a prompt", async () => {
      const { github, change, on, asked } = await onEvents(example("proffer.yml"), { text: PATCH });
      expect(
        await on("pull_request", { action: "opened", number: 7, pull_request: change.pull }),
      ).toMatchObject(SUCCEEDED);
      expect([github.comments[0].body, github.lineComments.length]).toEqual([
        expect.stringMatching(/<h3>✅ Fixed/),
        1,
      ]);

      const commenting = (body: string) =>
        on("issue_comment", {
          action: "created",
          issue: ISSUE,
          comment: commentBy("kim", body, 20),
        });
      expect((await commenting("Thanks.")).statuses).toEqual([]);
      await commenting("/proffer Look into it.");
      expect([asked(), github.issueComments.length]).toEqual([
        expect.stringMatching(/Look into it.*Text as asked/),
        1,
      ]);

      const comment = commentBy("kim", "/proffer Why?", 21, {
        path: "a.txt",
        line: 30,
        in_reply_to_id: github.lineComments[0].id,
      });
      const onLine = await on("pull_request_review_comment", {
        action: "created",
        pull_request: change.pull,
        comment,
      });
      expect([onLine.statuses[0].source.commit, github.lineComments.at(-1).in_reply_to_id]).toEqual(
        [change.head, comment.in_reply_to_id],
      );

      expect(await on("workflow_dispatch", { inputs: { prompt: "Explain it." } })).toMatchObject(
        SUCCEEDED,
      );
      expect([asked(), github.comments.length]).toEqual([
        expect.stringContaining("Explain it."),
        1,
      ]);
    });

    test("issue to pull request: a label ends as a pushed branch", async () => {
      const { github, change, on, gh } = await onEvents(
        example("issue-to-pull-request.yml"),
        EDITS,
      );
      expect(
        await on("issues", { action: "labeled", label: { name: "proffer" }, issue: ISSUE }),
      ).toMatchObject(SUCCEEDED);
      const branch = git(change.origin, "branch", "--list", "proffer/issue-3-*").trim();
      expect(git(change.origin, "show", branch)).toMatch(
        /Use a better word.*Fixes no\. 1.*Proof: Fixed.*\+better/s,
      );
      expect([read(gh, "calls"), github.issueComments.length]).toEqual([
        expect.stringMatching(/pr create --draft.*Closes #3/),
        1,
      ]);
    });

    test("failed build: mends the commit that failed, and replies on its pull request", async () => {
      const { github, change, on, asked } = await onEvents(example("failed-build.yml"), EDITS);
      github.jobs.push(...FAILED_JOBS);
      const { statuses } = await on("workflow_run", {
        action: "completed",
        ...failedRun(change.head),
      });
      expect([statuses[0].source.commit, asked()]).toEqual([
        change.head,
        expect.stringContaining("1 is not 2"),
      ]);
      expect(github.comments[0].body).toMatch(/<h3>✅ Fixed/);
    });
  });

  test("fix: real Claude Code with a shell, from a prompt to a tested patch", async () => {
    const steps = [
      { shell: "echo 'module.exports = Math.sign;' > sign.js; npm test" },
      { text: "Done." },
    ];
    const model = await mockModel({ steps });
    const ran = await act({
      workflow: example("fix.yml").replace(
        "agent: claude\n",
        `$&          base-url: ${model.url}\n`,
      ),
      cwd: newRepo({ ...SIGN_PROJECT, "package.json": '{"scripts":{"test":"node --test"}}' }),
      payload: { inputs: { prompt: "Mend sign." } },
      path: [toolPath("agents/node_modules/.bin")],
    });
    expect(ran).toMatchObject({ ...SUCCEEDED, statuses: [{ patch: { state: "proposed" } }] });
    expect(JSON.stringify(model.requests.at(-1)!.toolResults)).toContain("pass 2");
  });

  test.each([
    [{ repo: "synthetic", prompt: "" }, "synthetic"],
    [{ repo: "this repository", prompt: "Explain it." }, "."],
  ])("dispatch with %j", async (inputs, repo) => {
    const { statuses } = await act({
      workflow: example("dispatch.yml"),
      cwd: newRepo(),
      payload: { inputs },
      path: [cursorSaying("Fine.")],
    });
    expect(statuses).toMatchObject([{ wrapper_exit: 0, request: { repo } }]);
  });

  test("several agents: the three real ones, each with its own artifact and comment", async () => {
    const { github, pullRequest } = await onPullRequest();
    const model = await mockModel({ text: "Fine." });
    const settings = `          base-url: ${model.url}\n          model: \${{ matrix.agent == 'gemini' && 'gemini-2.5-pro' || '' }}\n`;
    const ran = await act({
      ...pullRequest,
      workflow: example("several-agents.yml") + settings,
      path: [toolPath("agents/node_modules/.bin")],
    });
    expect(ran).toMatchObject(SUCCEEDED);
    expect([
      ran.statuses.map((status): string => status.agent.name).sort(),
      github.comments.length,
    ]).toEqual([["claude", "codex", "gemini"], 3]);
  });

  test("monorepo: only the package's part of the change", async () => {
    const { pullRequest } = await onPullRequest(
      newPullRequest(
        {},
        { "packages/api/a.txt": numbered(3, "api"), "packages/web/a.txt": numbered(3, "web") },
      ),
    );
    const { service, statuses } = await act({
      ...pullRequest,
      workflow: example("monorepo.yml"),
      path: [cursorSaying("Fine.")],
    });
    expect(
      service
        .files(statuses[0].name)
        .get("prompt.txt")!
        .toString()
        .match(/^\+\w+ 1$/gm),
    ).toEqual(["+api 1"]);
  });

  test.each([
    [`echo '${JSON.stringify(result())}'`, 0, "answer.txt"],
    ["echo 'You have hit your usage limit' >&2; exit 1", 0, "No review this time: quota"],
    ["echo {", 1, "exit status 22"],
  ])("exit code: %s", async (script, code, line) => {
    const { pullRequest } = await onPullRequest();
    const ran = await act({
      ...pullRequest,
      workflow: example("exit-code.yml"),
      path: [standIn("cursor-agent", script).folder],
    });
    expect(ran).toMatchObject({ code, log: expect.stringContaining(line) });
  });

  test("team: a leg for each task, and the user's step brings the files back", async () => {
    const origin = newRepo({ "a.txt": "changed\n" });
    await cli(["init", "--team", "--test", "grep -q better a.txt"], { cwd: origin });
    for (const text of ["One", "Two"]) {
      await cli(["tasks", "new", text, "--to", "DEV"], { cwd: origin });
    }
    commit(origin);
    expect(
      await act({
        workflow: example("team.yml"),
        cwd: cloneOf(origin),
        path: [cursorSaying(PATCH)],
      }),
    ).toMatchObject(SUCCEEDED);
    git(origin, "merge", "-q", "team/1");
    const { tasks } = JSON.parse((await cli(["tasks", "list", "--json"], { cwd: origin })).stdout);
    expect(tasks.map((task: any) => `${task.to} ${task.state}`)).toEqual([
      "DEV01 reported",
      "DEV01 reported",
      "QA01 pending",
      "QA01 pending",
    ]);
  });
});
