import { expect, test } from "@jest/globals";
import { action, artifactService } from "../support/action.ts";
import { commit, git, numbered } from "../support/files.ts";
import { newPullRequest, startGitHub, TOKENS } from "../support/github.ts";
import { answering } from "../support/programs.ts";

const PATCH =
  "```diff\n--- a/a.txt\n+++ b/a.txt\n@@ -4,2 +4,2 @@\n line 4\n-line 5\n+five\n@@ -30,2 +30,2 @@\n-changed\n-line 31\n+```\n+better\n```";

async function setUp(change = newPullRequest()) {
  const [service, github, cwd] = [
    await artifactService(),
    await startGitHub(change),
    change.checkOut(),
  ];
  const step = (inputs: object, env = {}, pull = change.pull) =>
    action(
      { "github-token": TOKENS.write, ...inputs },
      {
        service,
        cwd,
        env: { ...github.env, ...env },
        event: { name: "pull_request", payload: { pull_request: pull } },
      },
    );
  const review = (answer: string, inputs = {}, env = {}, pull = change.pull) =>
    step({ command: JSON.stringify(answering(answer)), comment: true, ...inputs }, env, pull);
  return { change, github, step, review };
}

test.concurrent(
  "hunks inside the pull request become suggestions in one review, and the rest stays in the comment",
  async () => {
    const padding = Object.fromEntries(Array.from({ length: 120 }, (_, at) => [`0/${at}`, "x\n"]));
    const { change, github, review } = await setUp(
      newPullRequest({}, { ...padding, "a.txt": numbered(60).replace("line 30\n", "changed\n") }),
    );
    const { outputs } = await review(`Two things.\n${PATCH}`);
    await review(`Two things.\n${PATCH}`, {}, { GITHUB_RUN_ATTEMPT: "2" });
    expect(github.reviews).toEqual([
      expect.objectContaining({
        event: "COMMENT",
        commit_id: change.head,
        comments: [
          expect.objectContaining({
            path: "a.txt",
            start_line: 30,
            line: 31,
            body: expect.stringContaining(
              "<p>Two things.</p>\n\n````suggestion\n```\nbetter\n````",
            ),
          }),
        ],
      }),
    ]);
    expect(github.comments).toHaveLength(1);
    expect(github.comments[0].body).toMatch(
      /Not tested.*Two things.*```diff\ndiff --git.*\+five\n( line \d\n)+```.*proffer verify https:\S+artifacts\/\d+\n.*<details>.*review_ready/s,
    );
    expect(github.comments[0].body).toContain(outputs.commit);
  },
);

test.concurrent(
  "one comment for each purpose, found by marker and author on any page",
  async () => {
    const { github, review } = await setUp();
    await review("First.");
    const [ours] = github.comments.splice(0);
    github.comments.push(
      ...Array.from({ length: 130 }, (_, id) => ({
        id: id + 1,
        user: { login: "stranger" },
        body: ours.body,
      })),
      ours,
    );
    await review("Second.", {}, { GITHUB_RUN_ID: "101" });
    await review("Another workflow's.", {}, { GITHUB_WORKFLOW: "Security" });
    expect(github.comments.slice(129).map(({ body }) => /<div><p>(.*?)</.exec(body)?.[1])).toEqual([
      "First.",
      "Second.",
      "Another workflow's.",
    ]);
  },
);

test.concurrent(
  "an older run never replaces a newer one, and a stale one says so and suggests nothing",
  async () => {
    const { change, github, review } = await setUp();
    git(change.origin, "checkout", "-q", "feature");
    const pushed = {
      ...change.pull,
      head: { ...change.pull.head, sha: commit(change.origin, { more: "x" }) },
    };
    github.pull = pushed;
    await review(`Stale.\n${PATCH}`);
    expect([github.comments[0].body.includes("head is now"), github.reviews]).toEqual([true, []]);
    await review("Current.", {}, { GITHUB_RUN_ID: "200" }, pushed);
    await review("An old run, started again.", {}, { GITHUB_RUN_ATTEMPT: "2" });
    await review("An earlier run on the same commit.", {}, { GITHUB_RUN_ID: "150" }, pushed);
    expect(github.comments.map(({ body }) => body.includes("Current."))).toEqual([true]);
  },
);

test.concurrent(
  "a long answer is shortened with a link, and its mentions, keywords and images are inert",
  async () => {
    const { github, review } = await setUp();
    await review(
      `@someone fixes #12 ![x](https://example.invalid/x.png) <img src=x> <!-- proffer:comment -->\n\n${"Words & more. ".repeat(6000)}`,
    );
    const [{ body }] = github.comments;
    expect(body).toMatch(/Shortened.*actions\/runs\/100\/artifacts\/\d+/);
    expect(body.slice(4)).not.toMatch(/@someone|#12|!\[|<img|<!--/);
  },
);

test.concurrent(
  "a lost answer, a brief rate limit and a refused review post nothing twice",
  async () => {
    const { github, review } = await setUp();
    github.faults.push(
      { request: /POST .*reviews/, status: 502, applied: true },
      { request: /POST .*comments/, status: 502, applied: true },
    );
    await review(PATCH);
    expect([github.reviews.length, github.comments.length]).toEqual([1, 1]);
    github.faults.push(
      { request: /GET .*files/, status: 403, headers: { "retry-after": "1" } },
      { request: /POST .*reviews/, status: 422 },
    );
    await review(PATCH.replace("better", "best"));
    expect([
      github.reviews.length,
      github.comments.length,
      /^\+best$/m.test(github.comments[0].body),
    ]).toEqual([1, 1, true]);
  },
);

test.concurrent(
  "a read-only token or a spent rate limit leaves the verdict, and the summary says why",
  async () => {
    const { github, review } = await setUp();
    const refused = await review("The answer.", { "github-token": TOKENS.read });
    expect([refused.code, github.comments]).toEqual([0, []]);
    expect(refused.summary).toMatch(/pull-requests: write.*The answer\./s);
    github.faults.push({
      request: /GET .*comments/,
      status: 403,
      headers: { "x-ratelimit-remaining": "0" },
    });
    expect(await review("The answer.")).toMatchObject({
      code: 0,
      summary: expect.stringContaining("rate limit"),
    });
  },
);

test.concurrent(
  "three jobs: publish shows the tests, and posts only on its own pull request",
  async () => {
    const { github, step, review } = await setUp();
    const named = { "artifact-name": "run" };
    await review(PATCH, { ...named, comment: false });
    expect((await step({ ...named, mode: "verify", test: "grep -q better a.txt" })).code).toBe(0);
    expect((await step({ ...named, mode: "publish", pr: 8 })).summary).toContain(
      "reviewed pull request 7, not 8",
    );
    expect(await step({ ...named, mode: "publish" })).toMatchObject({
      code: 0,
      outputs: { "artifact-name": "run-verified" },
    });
    expect(
      github.comments.map(({ body }) => body.includes("Fixed: the tests fail before")),
    ).toEqual([true]);
  },
);

test.concurrent.each([
  ["grep -q better a.txt", 1],
  ["! grep -q better a.txt", 0],
])("a patch is offered for one click only if it passes its tests: %s", async (command, reviews) => {
  const { github, step, review } = await setUp(
    newPullRequest({}, { "a.txt": numbered(60).replace("line 30\n", "changed\n") }),
  );
  const named = { "artifact-name": "run" };
  await review(PATCH, { ...named, comment: false });
  await step({ ...named, mode: "verify", test: command });
  await step({ ...named, mode: "publish" });
  expect(github.reviews).toHaveLength(reviews);
  expect(github.comments[0].body).toContain("+five");
});
