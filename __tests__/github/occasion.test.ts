// Runs that an issue, a comment or a failed workflow run starts.
import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { cutAroundErrors } from "../../src/github/failed-logs.ts";
import { at, commentBy, FAILED_JOBS, failedRun, ISSUE, onGitHub } from "../support/events.ts";
import { commit, git, numbered } from "../support/files.ts";
import { fromFork } from "../support/github.ts";

const onPull = { number: 7, title: "Title as asked", body: "", pull_request: {} };
const taskIn = (brief: string) => /# Task\n\n(.*)/.exec(brief)?.[1];

describe("an issue", () => {
  test.concurrent(
    "is resolved as it stood when the run was asked for, and gets the reply",
    async () => {
      const { github, start } = await onGitHub();
      github.issueComments.push(
        commentBy("lee", "Said before", 10),
        commentBy("lee", "Edited after", 11, { updated_at: at(30) }),
        commentBy("lee", "Said after", 31),
      );
      const { brief, status } = await start("issues", { issue: ISSUE });
      expect(brief).toMatch(
        /Resolve the issue[^]*<data-\w+ [^]*Title as asked[^]*Text as asked[^]*lee wrote:\nSaid before/,
      );
      expect(brief).not.toMatch(/(?:Edited|Said) after|Issue text/);
      expect([status.source.issue, github.issueComments.at(-1).body]).toEqual([
        3,
        expect.stringContaining("The answer."),
      ]);
    },
  );

  test.concurrent("can be named by hand, and a long thread keeps its latest comments", async () => {
    const { github, start } = await onGitHub();
    const long = Array.from({ length: 130 }, (_, id) =>
      commentBy("lee", `Remark ${id}. ${"x ".repeat(2000)}`, id),
    );
    github.issueComments.push(...long);
    const { brief } = await start("workflow_dispatch", {}, undefined, { issue: 3 });
    expect(brief).toMatch(/Issue text[^]*Left out for their length[^]*Remark 129\./);
    expect(brief.length).toBeLessThan(140_000);
  });
});

describe("a comment", () => {
  test.concurrent.each([
    ["/proffer add a test", {}, "add a test"],
    ["@proffer-bot, add a test", {}, "add a test"],
    ["/usr/bin is wrong", {}, "/usr/bin is wrong"],
    ["/proffer\r\n", {}, expect.stringMatching(/^Review the change/)],
    ["/proffer review", {}, expect.stringMatching(/^Review the change/)],
    ["/proffer add a test", { prompt: "Mine." }, "Mine."],
  ])("%j on a pull request, with %j, gives the task", async (body, inputs, task) => {
    const { change, start } = await onGitHub();
    const { brief, status } = await start(
      "issue_comment",
      { issue: onPull, comment: commentBy("kim", body, 20) },
      undefined,
      inputs,
    );
    expect([taskIn(brief), status.source.commit]).toEqual([task, change.head]);
    expect(brief).toContain("Title as asked");
  });

  test.concurrent("gets a reply of its own, once", async () => {
    const { github, start } = await onGitHub();
    for (const id of [20, 21, 21]) {
      await start("issue_comment", { issue: ISSUE, comment: commentBy("kim", "/proffer", id) });
    }
    expect(github.issueComments).toHaveLength(2);
  });

  test.concurrent("on a line brings the line and its thread, and is answered there", async () => {
    const { change, github, start } = await onGitHub();
    const line = { path: "a.txt", line: 30, diff_hunk: "@@ -30 +30 @@\n+changed" };
    const comment = commentBy("kim", "/proffer why?", 20, { ...line, in_reply_to_id: 10 });
    github.lineComments.push(
      commentBy("lee", "This looks odd", 10, line),
      commentBy("lee", "Elsewhere", 11, line),
      comment,
    );
    const { brief } = await start("pull_request_review_comment", {
      pull_request: change.pull,
      comment,
    });
    expect(brief).toMatch(/why\?[^]*a\.txt, line 30\n@@[^]*This looks odd/);
    expect(brief).not.toContain("Elsewhere");
    expect([github.comments, github.lineComments.at(-1).in_reply_to_id]).toEqual([[], 10]);
  });
});

describe("the sender", () => {
  const asking = (login: string, body = "/proffer") => ({
    issue: ISSUE,
    sender: { login },
    comment: commentBy("kim", body, 20),
  });
  test.concurrent.each([
    ["issue_comment", asking("stranger"), {}],
    ["issues", { issue: ISSUE, sender: { login: "stranger" } }, {}],
    ["issue_comment", asking("kim", "<!-- proffer:comment x -->\n/proffer"), {}],
    ["issue_comment", asking("stranger"), { rounds: "none" }],
  ])(
    "of %s who may not ask costs nothing and gets no reply (%#)",
    async (name, payload, inputs) => {
      const { github, start } = await onGitHub();
      const { code, status } = await start(name, payload, undefined, inputs);
      expect([code, status.process_exit, github.issueComments]).toEqual([24, null, []]);
      expect(status.reason).toBe("rounds" in inputs ? "bad_input" : "untrusted_source");
    },
  );

  test.concurrent("may be allowed by name", async () => {
    const { start } = await onGitHub();
    const inputs = { "allow-users": "lee, @Stranger" };
    expect((await start("issue_comment", asking("stranger"), undefined, inputs)).code).toBe(0);
  });

  test.concurrent("is not trusted when GitHub will not say", async () => {
    const { github, start } = await onGitHub();
    github.faults.push({ request: /permission/, status: 403 });
    expect((await start("issue_comment", asking("kim"))).status.process_exit).toBeNull();
  });

  test.concurrent(
    "with write access still cannot bring a fork's code to a secret, and is told",
    async () => {
      const { github, start } = await onGitHub();
      github.pull = fromFork(github.pull);
      const { status } = await start(
        "issue_comment",
        { ...asking("kim"), issue: onPull },
        undefined,
        { env: "A_KEY=abc123xyz" },
      );
      expect([status.reason, github.comments.length]).toEqual(["untrusted_source", 1]);
    },
  );
});

describe("a failed workflow run", () => {
  test.concurrent("is mended on the commit that failed, from its failed step's log", async () => {
    const { change, github, start } = await onGitHub();
    git(change.origin, "checkout", "-q", "feature");
    github.pull = {
      ...change.pull,
      head: { ...change.pull.head, sha: commit(change.origin, { later: "" }) },
    };
    github.jobs.push(...FAILED_JOBS);
    const { brief, status } = await start("workflow_run", failedRun(change.head));
    expect(brief).toMatch(
      /A workflow failed[^]*Failed steps: Run the tests\n\n.*Run npm test\nAssertionError: 1 is not 2\n/,
    );
    expect(brief).not.toMatch(/installed|All is well|cleanup/);
    expect([status.source.commit, github.comments.length, github.storageTokens]).toEqual([
      change.head,
      1,
      [undefined],
    ]);
  });

  test.concurrent("with no pull request has its commit fetched, and gets no reply", async () => {
    const { change, github, start } = await onGitHub();
    const { status, stdout } = await start(
      "workflow_run",
      failedRun(change.head, { pull_requests: [] }),
    );
    expect([status.wrapper_exit, status.source.commit, github.comments]).toEqual([
      0,
      change.head,
      [],
    ]);
    expect(stdout).toContain("nowhere to reply");
  });

  test("keeps an error from anywhere in a long step, and stays short", () => {
    const lengths = fc.integer({ min: 0, max: 3000 });
    fc.assert(
      fc.property(lengths, lengths, (before, after) => {
        const cut = cutAroundErrors(
          `##[group]Run x\n${numbered(before)}TypeError: here\n${numbered(after)}##[error]End\n`,
        );
        expect(cut).toMatch(/Run x[^]*TypeError: here[^]*End$/);
        expect(cut.split("\n").length).toBeLessThan(70);
      }),
      { numRuns: 30 },
    );
  });
});
