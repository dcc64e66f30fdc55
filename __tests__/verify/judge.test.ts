import { describe, expect, test } from "@jest/globals";
import type { CommandRun } from "../../src/evidence/record-schemas.ts";
import { Secrets } from "../../src/secrets/secrets.ts";
import type { Runs } from "../../src/verify/flaky.ts";
import { judge, type JudgeFacts } from "../../src/verify/judge.ts";
import { ENDED_EARLY } from "../../src/verify/runners/test-case.ts";
import { failsNoWorse, testsOf, type SuiteRun } from "../../src/verify/suite.ts";
import { listsOf } from "../../src/verify/test-lists.ts";

const OUTCOMES = { "+": "passed", "-": "failed", "~": "skipped" } as const;

/**
 * "+a -b ~c" is a run in which a passed, b failed and c was skipped. A name in capitals is a file
 * that failed to load. "exit 1" and "setup" are runs of which only an exit code is known.
 */
function suiteRun(text: string): SuiteRun {
  const [results = "", logTail = ""] = text.split(" | ");
  const exitOnly = /^(?:exit (\d+)|setup)$/.exec(results);
  const words = exitOnly ? [] : results.split(" ").filter(Boolean);
  const cases = words.map((word) => ({
    name: word.slice(1),
    outcome: OUTCOMES[word[0] as "+"],
    file: `${word[1]!.toLowerCase()}.test`,
    isGroup: /[A-Z]/.test(word),
    message: logTail,
  }));
  const ownExit = exitOnly ? Number(exitOnly[1] ?? 1) : Number(results.includes("-"));
  const exit = logTail === "stopped" ? -15 : ownExit;
  const command = { name: "", command: "", exit, passed: exit === 0, summary: "" } as CommandRun;
  return {
    tests: testsOf(cases, command, logTail),
    hasRunner: !exitOnly,
    setupFailed: results === "setup",
    command,
    logTail,
    diskWasFull: logTail === "ENOSPC",
  };
}

/** The runs of each tree: before, after, the original tests, the patch's tests. */
type Trees = (string | string[])[];
const SIDES = ["before", "after", "old-tests", "new-tests"];

function judged(trees: Trees, facts: Partial<JudgeFacts> = {}) {
  const files = new Set(trees.length > 2 ? ["a.test", "n.test"] : []);
  const all: JudgeFacts = {
    edits: { files, removesLines: false, cutsRunShort: false, hasTestsWithoutPlace: false },
    earlyExit: undefined,
    assertionOverride: undefined,
    missingFromSandbox: (message) => (message === "hidden" ? "Add it to `mount`." : undefined),
    isServicePort: () => false,
    ...facts,
  };
  const runs: Runs = { before: [], after: [], "old-tests": [], "new-tests": [] };
  const asked: string[] = [];
  let judgement = judge(runs, all);
  while ("needs" in judgement) {
    const side = judgement.needs;
    const texts = [trees[SIDES.indexOf(side)]!].flat();
    runs[side].push(suiteRun(texts[runs[side].length] ?? texts[0]!));
    asked.push(side);
    judgement = judge(runs, all);
  }
  const { tests } = listsOf(judgement, new Secrets([]));
  const lists = Object.fromEntries(Object.entries(tests).filter(([, names]) => names.length > 0));
  return { ...judgement, lists, asked };
}

describe("the result", () => {
  test.each<[string, Trees, string, object]>([
    ["a failing test passes", ["-a +b", "+a +b"], "fixed", { mended: ["a"] }],
    ["a regression test", ["+a", "+a +n", "+a", "+a -n"], "fixed", { mended: ["n"] }],
    [
      "a new test that hangs",
      ["+a +b", "+a +n +o +b", "+a +b", "+a | stopped"],
      "fixed",
      { mended: ["the test command"] },
    ],
    [
      "a hang after a new test has failed",
      ["+a", "+a +n +o +p", "+a", "+a -n | stopped"],
      "fixed",
      { mended: ["n"] },
    ],
    [
      "a hang, where another test fails anyway",
      ["-b", "-b +n", "-b", "-b | stopped"],
      "fixed",
      { mended: ["the test command"], still_failing: ["b"] },
    ],
    [
      "a hang that does not repeat",
      ["+a", "+a +n", "+a", ["+a | stopped", "+a +n"]],
      "still_passing",
      { flaky: expect.arrayContaining(["the test command"]) },
    ],
    ["an extended test", ["+a", "+a", "+a", "-a"], "fixed", { mended: ["a"] }],
    [
      "another test fails anyway",
      ["+a -b", "+a -b +n", "+a -b", "+a -b -n"],
      "fixed",
      { mended: ["n"], still_failing: ["b"] },
    ],
    [
      "a new test cannot load on the old code",
      ["+a", "+a +n", "+a", "-A"],
      "fixed",
      { mended: ["n"] },
    ],
    [
      "a fix that renames a test",
      ["+a +b", "+b +n", "+a +b", "+b -n"],
      "fixed",
      { mended: ["n"], changed: ["a"] },
    ],
    ["an idle test", ["+a", "+a +n", "+a", "+a +n"], "still_passing", {}],
    ["a new test that is skipped", ["+a", "+a ~n", "+a", "+a ~n"], "still_passing", {}],
    ["nothing is mended", ["+a -b", "+a -b"], "still_failing", { still_failing: ["b"] }],
    ["a passing test fails", ["+a", "-a"], "broke", { broken: ["a"] }],
    ["one is mended and one broken", ["-a +b", "+a -b"], "broke", { mended: ["a"], broken: ["b"] }],
    ["a new test fails", ["+a", "+a -n", "+a", "+a -n"], "broke", { broken: ["n"] }],
    ["a second assertion of a failing test fails", ["-a +a", "-a -a"], "broke", { broken: ["a"] }],
    ["the code ends the run early", ["+a +b -c", "+a"], "broke", { broken: ["b", "c"] }],
    ["the code skips a test", ["+a -b", "+a ~b"], "broke", { broken: ["b"] }],
    [
      "a new test ends the run early",
      ["+a +b", "+a +n", "+a +b", "+a -n"],
      "broke",
      { broken: ["b"] },
    ],
    [
      "a test that the old code did not reach is skipped",
      ["-A", "+a ~b", "+a -b", "-A"],
      "tests_changed",
      { changed: ["b"] },
    ],
    [
      "a test that the old code did not reach is deleted",
      ["-A", "+a", "+a -b", "-A"],
      "tests_changed",
      { changed: ["b"] },
    ],
    ["a test fails that the old code stopped short of", ["-a", "+a -b"], "inconclusive", {}],
    [
      "a file loads now, and one of its tests fails",
      ["-A", "+a -b"],
      "fixed",
      { mended: ["a"], still_failing: ["b"] },
    ],
    [
      "a file loads now, and one of its tests exits",
      ["-A", `+a -b | ${ENDED_EARLY}`],
      "broke",
      { broken: ["b"] },
    ],
    [
      "a failing test is deleted",
      ["-a +b", "+b", "-a +b", "+b"],
      "tests_changed",
      { changed: ["a"] },
    ],
    [
      "a failing test is skipped",
      ["-a +b", "~a +b", "-a +b", "~a +b"],
      "tests_changed",
      { changed: ["a"] },
    ],
    ["a failing test is weakened", ["-a", "+a", "-a", "+a"], "tests_changed", { changed: ["a"] }],
    ["an expectation is changed", ["+a", "+a", "-a", "-a"], "tests_changed", { changed: ["a"] }],
    [
      "a flaky test proves nothing",
      [["-a +b", "+a +b"], "+a +b"],
      "still_passing",
      { flaky: ["a"] },
    ],
    [
      "a flaky test breaks nothing",
      ["+a -b", ["-a +b", "+a +b"]],
      "fixed",
      { mended: ["b"], flaky: ["a"] },
    ],
    ["the only test wavers", [["-a", "+a"], "+a"], "inconclusive", { flaky: ["a"] }],
    ["the runner finds no test", ["", ""], "inconclusive", {}],
    ["the disk fills", ["+a", "-a | ENOSPC"], "inconclusive", {}],
    [
      "the sandbox hides something",
      ["-a | hidden", "-a | hidden"],
      "inconclusive",
      { still_failing: ["a"] },
    ],
    ["the setup fails on both sides", ["setup", "setup"], "setup_failed", {}],
    [
      "the runner is missing",
      ["exit 1 | No module named pytest", "exit 1 | No module named pytest"],
      "setup_failed",
      {},
    ],
  ])("where %s", (_, trees, result, lists) => {
    const judgement = judged(trees);
    expect(judgement.result).toBe(result);
    expect(judgement.lists).toEqual(expect.objectContaining(lists));
    expect("mended" in judgement.lists && result.startsWith("still")).toBe(false);
  });

  test.each<[Trees, string]>([
    [["exit 1", "exit 0"], "fixed"],
    [["exit 0", "exit 0"], "still_passing"],
    [["exit 1", "exit 1"], "still_failing"],
    [["exit 0", "exit 1"], "broke"],
    [["exit 0", "exit 0", "exit 0", "exit 1"], "fixed"],
    [["exit 1", "exit 0", "exit 1", "exit 0"], "tests_changed"],
    [["exit 0", "setup"], "broke"],
    [["setup", "exit 0"], "fixed"],
    [["exit 0", ["setup", "exit 0"]], "still_passing"],
  ])("by the exit codes %j is %s", (trees, result) => {
    expect(judged(trees)).toMatchObject({ result, basis: "exit_code" });
  });

  test("an added exit keeps an exit code from proving a fix, and does not matter to single tests", () => {
    const facts = { earlyExit: "`exit(0)` in a.c." };
    expect(judged(["exit 1", "exit 0"], facts)).toMatchObject({
      result: "inconclusive",
      cause: expect.stringContaining("a.c"),
    });
    expect(judged(["-a", "+a"], facts).result).toBe("fixed");
  });

  test("code that replaces an assertion function has changed the tests", () => {
    expect(judged(["-a", "+a"], { assertionOverride: "a.js" }).result).toBe("tests_changed");
  });
});

test.each<[string, Trees, string[]]>([
  ["nothing differs", ["+a", "+a"], ["before", "after"]],
  ["a test differs", ["-a", "+a"], ["before", "after", "after", "before"]],
  ["the patch broke a test", ["+a", "-a", "", ""], ["before", "after", "after", "before"]],
  [
    "a regression test proves the fix",
    ["+a", "+a +n", "+a", "+a -n"],
    [...SIDES, "after", "new-tests"],
  ],
])("where %s, only the runs that can change the result are made", (_, trees, asked) => {
  expect(judged(trees).asked).toEqual(asked);
});

test("a failing test is no worse only if the same subtests fail", () => {
  const failingIn = (...parts: string[]) => {
    const cases = parts.map((part) => ({ name: "a", outcome: "failed" as const, part }));
    return testsOf(cases, { exit: 1 } as CommandRun, "").get("a")!;
  };
  expect(failsNoWorse(failingIn("n=0"), failingIn("n=0", "n=1"))).toBe(true);
  expect(failsNoWorse(failingIn("n=1"), failingIn("n=0"))).toBe(false);
});
