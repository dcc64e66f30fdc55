import { describe, expect, test } from "@jest/globals";
import { asJson } from "../../src/base/json.ts";
import { CommitFiles } from "../../src/git/commit-files.ts";
import { openHistory } from "../../src/git/history.ts";
import { Source } from "../../src/git/source.ts";
import { followTestCommand } from "../../src/verify/shell/follow.ts";
import { splitPatch } from "../../src/verify/split/index.ts";
import { earlyExitIn } from "../../src/verify/split/warning-signs.ts";
import { commit, git, newFolder, newRepo } from "../support/files.ts";

type Files = Record<string, string>;

/** Splits the change from `before` to `after`, and reads the two mixed trees. */
async function split(before: Files, after: Files, command = "true") {
  const repo = newRepo(before);
  const first = git(repo, "rev-parse", "HEAD");
  commit(repo, after);
  const source = new Source(repo);
  const { store } = await openHistory(source, newFolder(), undefined);
  const base = await CommitFiles.open(store, first);
  const patched = await CommitFiles.open(store, git(repo, "rev-parse", "HEAD"));
  const plan = await followTestCommand(command, "", base);
  const changed = Object.keys(after);
  const parts = await splitPatch({
    base,
    patched,
    changed,
    subfolder: "",
    plan,
    reportedFiles: new Set(),
  });
  return {
    testFiles: [...parts.edits.files],
    oldTests: await CommitFiles.open(store, parts.oldTests),
    newTests: await CommitFiles.open(store, parts.newTests),
  };
}

async function isTest(path: string, others: Files = {}, command?: string, text = "old\n") {
  const { testFiles } = await split(
    { [path]: text, ...others },
    { [path]: `${text}new\n` },
    command,
  );
  return testFiles.includes(path);
}

describe("a whole file", () => {
  test("is a test by its name or folder", async () => {
    const tests = [
      "tests/a.py",
      "src/a.test.ts",
      "pkg/a_test.go",
      "pkg/testdata/in.json",
      "src/__snapshots__/a.snap",
      "expected.txt",
      "src/a.cases.json",
      "jest.config.js",
      "conftest.py",
      "pytest.py",
    ];
    const code = [
      "src/a.py",
      "spec.js",
      "src/test_mode.py",
      "spec/openapi.yaml",
      "tests/requirements.txt",
      "package-lock.json",
      "contest/a.js",
    ];
    const all = (text: string) =>
      Object.fromEntries([...tests, ...code].map((path) => [path, text]));
    const { testFiles } = await split(all("old\n"), all("new\n"));
    expect(testFiles).toEqual(tests);
  });

  test("is code if the product imports it, whatever its folder", async () => {
    expect(await isTest("web/test/client.py")).toBe(true);
    expect(
      await isTest("web/test/client.py", { "web/app.py": "from web.test import client\n" }),
    ).toBe(false);
  });

  test.each([
    ["helpers.py", "def assert_close(a, b): pass\n", true],
    ["helpers.py", "def slug(text): pass\n", false],
    ["lib/test_utils.py", "from unittest import mock\n", true],
    ["lib/test_utils.py", "def add(a, b): pass\n", false],
  ])("%s is a helper of the tests by its content (%#)", async (path, text, expected) => {
    expect(await isTest(path, {}, "true", text)).toBe(expected);
  });

  test.each<[string, string, Files, boolean]>([
    ["tests/test_a.py", "python all.py", { "all.py": "from tests.test_a import *\n" }, true],
    ["lib/calc.sh", "sh check.sh", { "check.sh": ". lib/calc.sh\n" }, false],
    ["run.sh", "FOO=1 timeout 5 bash -e 'run.sh'", {}, true],
    ["web/run.sh", "(cd web && ./run.sh)", {}, true],
    ["run.sh", "make check", { Makefile: "RUN = run.sh\ncheck:\n\t@sh $(RUN)\n" }, true],
    ["run.js", "npm t", { "package.json": '{"scripts":{"test":"node run.js"}}' }, true],
    ["want", "./tool | diff - want", {}, true],
    ["value", "cmp value ../expected", {}, false],
    ["run.sh", "echo 'sh run.sh' # sh run.sh", {}, false],
    ["tool.py", 'test "$(python tool.py)" = 4', {}, false],
    ["tool.py", "python tool.py | grep -q 4", {}, false],
    ["build.sh", "sh build.sh && true", {}, false],
  ])("%s with `%s`", async (path, command, others, expected) => {
    expect(await isTest(path, others, command)).toBe(expected);
  });
});

describe("a file with both code and tests is mixed", () => {
  test.each<[string, (code: string, tests: string) => string, string?]>([
    [
      "src/lib.rs",
      (code, tests) =>
        `fn f() { "}${code}" }\n\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn t() { ${tests} }\n}\n`,
    ],
    [
      "src/lib.rs",
      (code, tests) =>
        `/// \`\`\`\n/// assert_eq!(f(), ${tests});\n/// \`\`\`\npub fn f() {\n    ${code}\n}\n`,
    ],
    [
      "a.py",
      (code, tests) =>
        `def f():\n    """\n    >>> f()\n    ${tests}\n    """\n    return ${code}\n`,
    ],
    [
      "pyproject.toml",
      (code, tests) =>
        `[project]\ndependencies = ["${code}"]\n\n[tool.pytest.ini_options]\naddopts = "${tests}"\n`,
    ],
    ["Makefile", (code, tests) => `all:\n\tcc ${code}\n\ncheck:\n\t./run ${tests}\n`, "make check"],
    [
      "package.json",
      (code, tests) => asJson({ dependencies: { a: code }, scripts: { build: code, test: tests } }),
      "npm test",
    ],
  ])("%s (%#)", async (path, text, command = "true") => {
    const { oldTests, newTests } = await split(
      { [path]: text("old", "old") },
      { [path]: text("new", "new") },
      command,
    );
    expect(await oldTests.text(path)).toBe(text("new", "old"));
    expect(await newTests.text(path)).toBe(text("old", "new"));
  });
});

test.each([
  ["process.exit(0);", true],
  ["process['exit']()", true],
  ["os._exit(0)", true],
  ["from os import _exit as stop", true],
  ["raise SystemExit", true],
  ["os.Exit(code)", true],
  ["std::process::exit(0);", true],
  ['[ -n "$CI" ] && exit 0', true],
  ["process.exit(1);", false],
  ["// process.exit(0)", false],
  ["onExit(cleanUp)", false],
  ["exit 2", false],
])("`%s` can end a run with 0: %s", (line, expected) => {
  const diff = `diff --git a/a.c b/a.c\n--- a/a.c\n+++ b/a.c\n@@ -0,0 +1 @@\n+${line}\n`;
  expect(earlyExitIn(diff) !== undefined).toBe(expected);
});
