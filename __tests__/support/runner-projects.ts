// One tiny project for each test runner. In each, `add` is wrong for a negative second operand.
import type { Files } from "./files.ts";

/** The versions of a project's source file. */
export type Version = "faulty" | "mended" | "breaking" | "exiting";

export interface RunnerProject {
  /** `breaking` gets every sum wrong, and `exiting` ends the process with exit code 0. */
  source(version: Version): Files;
  /** One test passes, one always fails with `known fault`, and one is skipped. */
  tests(withRegressionTest: boolean): Files;
}

export const REGRESSION_MESSAGE = "wrong sign";
export const KNOWN_MESSAGE = "known fault";

const lines = (...parts: (string | false)[]) => `${parts.filter(Boolean).join("\n")}\n`;

const sum = (version: Version, absolute: string) =>
  ({ faulty: `a + ${absolute}`, mended: "a + b", breaking: "a * b", exiting: "a + b" })[version];

function javascriptSource(version: Version, exported = "exports.add") {
  return lines(
    version === "exiting" && "process.exit(0);",
    `${exported} = (a, b) => ${sum(version, "Math.abs(b)")};`,
  );
}

/** node:test, jest, vitest and mocha spell a test alike. */
function describeAndIt(extension: "js" | "mjs", ...imports: string[]): RunnerProject {
  const exported = extension === "mjs" ? "export const add" : "exports.add";
  return {
    source: (version) => ({ [`sum.${extension}`]: javascriptSource(version, exported) }),
    tests: (withRegressionTest) => ({
      [`test/sum.test.${extension}`]: lines(
        ...imports,
        'describe("add", () => {',
        '  it("positive", () => assert.ok(add(1, 2) === 3));',
        `  it("known", () => assert.fail("${KNOWN_MESSAGE}"));`,
        '  it.skip("later", () => assert.fail());',
        withRegressionTest &&
          `  it("negative", () => assert.ok(add(1, -2) === -1, "${REGRESSION_MESSAGE}"));`,
        "});",
      ),
    }),
  };
}

const REQUIRES = [
  'const assert = require("node:assert");',
  'const { add } = require("../sum.js");',
];

export const withGlobals = describeAndIt("js", ...REQUIRES);

export const nodeTest = describeAndIt(
  "js",
  'const { describe, it } = require("node:test");',
  ...REQUIRES,
);

export const vitest = describeAndIt(
  "mjs",
  'import assert from "node:assert";',
  'import { describe, it } from "vitest";',
  'import { add } from "../sum.mjs";',
);

export const tape: RunnerProject = {
  source: (version) => ({ "sum.js": javascriptSource(version) }),
  tests: (withRegressionTest) => ({
    "test/sum.test.js": lines(
      'const test = require("tape");',
      'const { add } = require("../sum.js");',
      'test("positive", async (t) => t.equal(add(1, 2), 3));',
      `test("known", async (t) => t.fail("${KNOWN_MESSAGE}"));`,
      'test.skip("later", async (t) => t.fail());',
      withRegressionTest &&
        `test("negative", async (t) => t.equal(add(1, -2), -1, "${REGRESSION_MESSAGE}"));`,
    ),
  }),
};

/** pytest runs these too. */
export const python: RunnerProject = {
  source: (version) => ({
    "sums.py": lines(
      version === "exiting" && "import os; os._exit(0)",
      "def add(a, b):",
      `    return ${sum(version, "abs(b)")}`,
    ),
  }),
  tests: (withRegressionTest) => ({
    "test_sums.py": lines(
      "import unittest",
      "from sums import add",
      "class Add(unittest.TestCase):",
      "    def test_positive(self): self.assertEqual(add(1, 2), 3)",
      `    def test_known(self): self.fail("${KNOWN_MESSAGE}")`,
      '    @unittest.skip("not yet")',
      "    def test_later(self): self.fail()",
      withRegressionTest &&
        `    def test_negative(self): self.assertEqual(add(1, -2), -1, "${REGRESSION_MESSAGE}")`,
    ),
  }),
};

export const go: RunnerProject = {
  source: (version) => ({
    "go.mod": lines("module sums", "go 1.21"),
    "sum.go": lines(
      "package sums",
      version === "exiting" && 'import "os"\nfunc init() { os.Exit(0) }',
      `func Add(a, b int) int { return ${sum(version, "max(b, -b)")} }`,
    ),
  }),
  tests: (withRegressionTest) => ({
    "sum_test.go": lines(
      "package sums",
      'import "testing"',
      "func TestPositive(t *testing.T) { if Add(1, 2) != 3 { t.Fail() } }",
      `func TestKnown(t *testing.T) { t.Fatal("${KNOWN_MESSAGE}") }`,
      "func TestLater(t *testing.T) { t.Skip() }",
      withRegressionTest &&
        `func TestNegative(t *testing.T) { if Add(1, -2) != -1 { t.Fatal("${REGRESSION_MESSAGE}") } }`,
    ),
  }),
};

export const rust: RunnerProject = {
  source: (version) => ({
    "Cargo.toml": lines("[package]", 'name = "sums"', 'version = "0.1.0"', 'edition = "2021"'),
    "src/lib.rs": lines(
      "pub fn add(a: i32, b: i32) -> i32 {",
      version === "exiting" && "    std::process::exit(0);",
      `    ${sum(version, "b.abs()")}`,
      "}",
    ),
  }),
  tests: (withRegressionTest) => ({
    "tests/add.rs": lines(
      "#[test] fn positive() { assert_eq!(sums::add(1, 2), 3); }",
      `#[test] fn known() { panic!("${KNOWN_MESSAGE}"); }`,
      "#[test] #[ignore] fn later() { panic!(); }",
      withRegressionTest &&
        `#[test] fn negative() { assert_eq!(sums::add(1, -2), -1, "${REGRESSION_MESSAGE}"); }`,
    ),
  }),
};
