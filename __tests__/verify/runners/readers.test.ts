// Each reader gets a generated suite, written as its runner writes it.
import { describe, expect, test } from "@jest/globals";
import { readCargo } from "../../../src/verify/runners/cargo.ts";
import { readGo } from "../../../src/verify/runners/go.ts";
import { readJest } from "../../../src/verify/runners/jest.ts";
import { readJUnit } from "../../../src/verify/runners/junit.ts";
import { readTap } from "../../../src/verify/runners/tap.ts";
import type { TestCase } from "../../../src/verify/runners/test-case.ts";
import fc from "fast-check";

type Suite = Pick<TestCase, "name" | "outcome">[];

const MESSAGE = "wrong sign";
const suites: fc.Arbitrary<Suite> = fc.uniqueArray(
  fc.record({
    name: fc.stringMatching(/^Test[\wé]{1,8}$/),
    outcome: fc.constantFrom("passed", "failed", "skipped"),
  }),
  { minLength: 1, selector: ({ name }) => name },
);

const failuresOf = (suite: Suite) => suite.filter(({ outcome }) => outcome === "failed");

function tapPoint({ name, outcome }: Suite[number], at: number) {
  return {
    passed: `ok ${at + 1} ${name}`,
    failed: `not ok ${at + 1} ${name}\n  ---\n  error: ${MESSAGE}\n  ...`,
    skipped: `ok ${at + 1} ${name} # SKIP`,
  }[outcome];
}

function goLines(suite: Suite) {
  const results = { passed: "PASS", failed: "FAIL", skipped: "SKIP" };
  return [
    ...suite.flatMap(({ name, outcome }) => [
      `=== RUN   ${name}`,
      `    a_test.go:3: ${MESSAGE}`,
      `--- ${results[outcome]}: ${name} (0.00s)`,
    ]),
    ...(failuresOf(suite).length > 0 ? ["FAIL", "FAIL\tp\t0.1s"] : ["PASS", "ok  \tp\t0.1s"]),
  ];
}

function cargoLines(suite: Suite) {
  const results = { passed: "ok", failed: "FAILED", skipped: "ignored" };
  return [
    "     Running unittests src/lib.rs (target/debug/deps/p-0123456789abcdef)",
    `running ${suite.length} tests`,
    ...suite.map(({ name, outcome }) => `test ${name} ... ${results[outcome]}`),
    "\nfailures:\n",
    ...failuresOf(suite).map(({ name }) => `---- ${name} stdout ----\n${MESSAGE}\n`),
    "\nfailures:",
    ...failuresOf(suite).map(({ name }) => `    ${name}`),
    "\ntest result: done",
  ];
}

function jestReport(suite: Suite) {
  const assertionResults = suite.map(({ name, outcome }) => ({
    title: name,
    status: outcome === "skipped" ? "pending" : outcome,
    failureMessages: [MESSAGE],
  }));
  return JSON.stringify({ testResults: [{ name: "p", assertionResults }] });
}

function junitCase({ name, outcome }: Suite[number]) {
  const body = { passed: "", failed: `<failure message="${MESSAGE}"/>`, skipped: "<skipped/>" };
  return `<testcase name="${name}">${body[outcome]}</testcase>`;
}

interface Format {
  format: string;
  read: typeof readTap;
  prefix: string;
  write: (suite: Suite) => string[];
}

const FORMATS: Format[] = [
  {
    format: "TAP",
    read: readTap,
    prefix: "",
    write: (suite) => [`1..${suite.length}`, ...suite.map(tapPoint)],
  },
  {
    format: "tape's TAP",
    read: readTap,
    prefix: "",
    write: (suite) => [
      "TAP version 13",
      ...suite.map((result, at) => `# ${result.name}\n${tapPoint({ ...result, name: "is" }, at)}`),
      `\n1..${suite.length}\n# tests ${suite.length}`,
    ],
  },
  { format: "go test -v", read: readGo, prefix: "p > ", write: goLines },
  {
    format: "go test -json",
    read: readGo,
    prefix: "p > ",
    write: (suite) =>
      goLines(suite).map((line) =>
        JSON.stringify({ Action: "output", Package: "p", Output: `${line}\n` }),
      ),
  },
  { format: "cargo test", read: readCargo, prefix: "p > ", write: cargoLines },
  { format: "jest's JSON", read: readJest, prefix: "p > ", write: (suite) => [jestReport(suite)] },
  {
    format: "JUnit XML",
    read: readJUnit,
    prefix: "p > ",
    write: (suite) => ['<testsuite name="p">', ...suite.map(junitCase), "</testsuite>"],
  },
];

describe.each(FORMATS)("$format", ({ read, prefix, write }) => {
  const textOf = (suite: Suite) => `${write(suite).join("\n")}\n`;

  test("gives each test's name and outcome, and each failure's message", () => {
    fc.assert(
      fc.property(suites, (suite) => {
        const expected = suite.map(({ name, outcome }) => ({
          name: prefix + name,
          outcome,
          ...(outcome === "failed" && { message: expect.stringContaining(MESSAGE) }),
        }));
        expect(read(textOf(suite))).toMatchObject(expected);
      }),
    );
  });

  test("never reads a failing test as passed when the text is cut short", () => {
    fc.assert(
      fc.property(suites, fc.nat(), (suite, cut) => {
        const text = textOf(suite);
        const failing = failuresOf(suite).map(({ name }) => prefix + name);
        const wholeLines = text.slice(0, text.lastIndexOf("\n", cut % text.length) + 1);
        const passed = (read(wholeLines) ?? []).filter(({ outcome }) => outcome === "passed");
        expect(passed.filter(({ name }) => failing.includes(name))).toEqual([]);
      }),
    );
  });

  test("finds no runner in other text", () => {
    fc.assert(
      fc.property(fc.array(fc.string({ unit: "grapheme" })), (lines) => {
        expect(read(lines.join("\n"))).toBeUndefined();
      }),
    );
  });
});
