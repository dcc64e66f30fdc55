import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { checkTrust } from "../../src/github/trust.ts";
import { action, artifactService } from "../support/action.ts";
import { newRepo, read, readJson, writeFiles } from "../support/files.ts";
import { fromFork, newPullRequest, startGitHub, TOKENS } from "../support/github.ts";
import { CAN_CONFINE, result, run, standIn } from "../support/programs.ts";
import { briefed } from "../support/pull-requests.ts";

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
    ["pull_request", { pull_request: fork }, {}],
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
      source: { commit: change.head, from_fork: true },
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

const FULL_ID = "a".repeat(40);

test.each([
  ["pull_request_target", { fromFork: false }, "trusted"],
  ["pull_request", { holdsSecrets: false }, "trusted"],
  ["pull_request", {}, "refused"],
  ["pull_request", { number: 8 }, "refused"],
  ["pull_request_target", {}, "refused"],
  ["pull_request_target", { ref: FULL_ID }, "refused"],
  ["pull_request_target", { holdsSecrets: false }, "only_confined"],
  ["issue_comment", {}, "refused"],
  ["workflow_dispatch", { ref: "main" }, "refused"],
  ["workflow_dispatch", { ref: FULL_ID }, "trusted"],
  ["", { holdsSecrets: false }, "refused"],
  ["", { ref: FULL_ID }, "trusted"],
])("a fork's pull request on %j, changed by %j, is %s", (name, changes, expected) => {
  const { fromFork = true, number = 7, holdsSecrets = true, ref } = changes as any;
  const check = () =>
    checkTrust({ name, pullNumber: 7 } as any, { fromFork, number } as any, {
      ref,
      holdsSecrets,
      wantsSecrets: holdsSecrets,
    });
  if (expected === "refused") {
    expect(check).toThrow(expect.objectContaining({ reason: "untrusted_source" }));
  } else {
    expect(check()).toBe(expected);
  }
});
