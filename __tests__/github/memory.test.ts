// A review over several pushes.
import { expect, test } from "@jest/globals";
import { BETTER, commentBy, findingsBlock, onGitHub } from "../support/events.ts";
import { commit, git, numbered, read } from "../support/files.ts";
import { newPullRequest } from "../support/github.ts";

async function reviewing(change = newPullRequest()) {
  const { github, start } = await onGitHub(change);
  const review = (answer: string, inputs = {}) =>
    start("pull_request", { pull_request: github.pull }, answer, inputs);
  /** Moves every line of a.txt down by one. */
  const push = () => {
    git(change.origin, "checkout", "-q", "feature");
    const text = read(change.origin, "a.txt").replace("line 20\n", "line 20\npushed\n");
    github.pull = {
      ...github.pull,
      head: { ...github.pull.head, sha: commit(change.origin, { "a.txt": text }) },
    };
  };
  return { github, review, push, start };
}

test.concurrent(
  "three pushes with the same answer leave one thread, which gives its reason",
  async () => {
    const { github, review, push } = await reviewing();
    for (const line of [30, 31, 32]) {
      await review(`${BETTER}${findingsBlock([line, "It is not good enough for @lee."])}`);
      push();
    }
    expect([github.reviews.length, github.comments.length]).toEqual([1, 1]);
    expect(github.lineComments.map(({ body }) => body)).toEqual([
      expect.stringMatching(/not good enough for @&#8203;lee[^]*```suggestion\nbetter/),
    ]);
  },
);

test.concurrent(
  "a finding in other words is the same, and another on its line is new",
  async () => {
    const { github, review, push } = await reviewing();
    await review(findingsBlock([30, "The value is never checked for null."]));
    push();
    await review(findingsBlock([31, "This value is not checked for null."], [31, "A typo."]));
    expect(github.lineComments.map(({ line }) => line)).toEqual([30, 31]);
    expect(github.lineComments[1].body).toContain("A typo");
  },
);

test.concurrent.each([true, false])(
  "the next brief holds findings, replies and what changed (GraphQL: %s)",
  async (tells) => {
    const { github, review, push } = await reviewing();
    const answer = (line: number) => findingsBlock([line, "On the change."], [2, "Far from it."]);
    expect((await review(answer(30))).brief).not.toContain("earlier review");
    const [thread] = github.lineComments;
    const forged = commentBy("stranger", thread.body, 40, { path: "a.txt" });
    github.lineComments.push(
      commentBy("kim", "That is on purpose.", 41, { path: "a.txt", in_reply_to_id: thread.id }),
      forged,
    );
    github.resolved = tells ? [thread.id] : null;
    push();

    const { brief } = await review(answer(31));
    expect(brief).toMatch(
      /earlier review[^]*since the last review[^]*\+pushed[^]*Far from it[^]*On the change\.\nkim replied:\nThat is on purpose/,
    );
    expect([brief.match(/On the change/g)!.length, brief.includes("has resolved this")]).toEqual([
      1,
      tells,
    ]);
    expect([github.reviews.length, github.comments[0].body.includes("On the change")]).toEqual([
      1,
      !tells,
    ]);
  },
);

test.concurrent("a clean review says so first, and withdraws its suggestion", async () => {
  const { github, review, push } = await reviewing();
  await review(`Use a better word.\n${BETTER}`);
  push();
  await review(`All good.\n${findingsBlock()}`);
  expect(github.comments[0].body).toMatch(/^<!--.*\n<h3>\S+ No findings<\/h3>/);
  expect(github.comments[0].body).not.toMatch(/\[\]|&#91;\]/);
  expect(github.lineComments[0].body).toMatch(/Use a better word[^`]*withdrawn\.$/);
});

test.concurrent("a lock file is named and not quoted, and can still be read", async () => {
  const files = { "package-lock.json": numbered(9000, "locked"), "b.txt": "written\n" };
  const { review } = await reviewing(newPullRequest({}, files));
  const { brief, status } = await review("Fine.");
  expect(brief).toMatch(/\+written[^]*package-lock\.json \(\+9000 -0\)[^]*\.proffer-change\.diff/);
  expect([brief.includes("locked 1"), status.warnings]).toEqual([false, []]);
});

test.concurrent("a resolved finding fails no step, and hides no other on its line", async () => {
  const { github, review, push } = await reviewing();
  const inputs = { "fail-on": "error" };
  expect(
    (await review(findingsBlock([30, "The value is not checked for null."]), inputs)).code,
  ).toBe(1);
  github.resolved = [github.lineComments[0].id];
  push();
  const quiet = await review(findingsBlock([31, "The value is not checked for null."]), inputs);
  expect([quiet.code, quiet.stdout.includes("::error"), github.comments[0].body]).toEqual([
    0,
    false,
    expect.stringContaining("resolved them before"),
  ]);
  const other = await review(findingsBlock([31, "The value is not escaped for SQL."]), inputs);
  expect([other.code, github.lineComments.length]).toEqual([1, 2]);
});

test.concurrent(
  "another fix for the same finding opens no thread, and stays in the comment",
  async () => {
    const { github, review } = await reviewing();
    for (const patch of [BETTER, BETTER.replace("+better", "+best")]) {
      await review(`${patch}${findingsBlock([30, "Too weak."])}`);
    }
    expect(github.lineComments).toHaveLength(1);
    expect(github.comments[0].body).toMatch(/^(?![^]*offered)[^]*```diff[^]*\+best/);
  },
);

test.concurrent("the same new text for other lines is another suggestion", async () => {
  const { github, review } = await reviewing();
  await review(BETTER);
  await review(BETTER.replace("-changed", "-line 32"));
  expect(github.lineComments.map(({ line }) => line)).toEqual([30, 32]);
});

test.concurrent("the memory outlasts a question, a failed run and another reviewer", async () => {
  const { github, review, push, start } = await reviewing();
  await review(findingsBlock([2, "Far from it."]));
  push();
  await start("issue_comment", {
    issue: { number: 7, pull_request: {} },
    comment: commentBy("kim", "/proffer why?", 20),
  });
  await review(" ");
  await review(findingsBlock([3, "A matter of style."]), { "comment-key": "style" });
  const { brief } = await review("Fine.");
  expect([github.comments.length, brief.includes("matter of style")]).toEqual([3, false]);
  expect(brief).toMatch(/since the last review[^]*\+pushed[^]*Far from it/);
});
