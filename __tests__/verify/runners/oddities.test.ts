// Output that real runners write, and that a reader could mistake.
import { expect, test } from "@jest/globals";
import { readCargo } from "../../../src/verify/runners/cargo.ts";
import { readGo } from "../../../src/verify/runners/go.ts";
import { readJest } from "../../../src/verify/runners/jest.ts";
import { readJUnit } from "../../../src/verify/runners/junit.ts";
import { readTap } from "../../../src/verify/runners/tap.ts";

const RUNNING = "     Running unittests src/lib.rs (target/debug/deps/p-0123abcd)";
const failed = (name: string, text: string) => ({
  name,
  outcome: "failed",
  message: expect.stringContaining(text),
});

test.each([
  {
    when: "a failing Rust test quotes another run",
    read: readCargo,
    lines: [
      RUNNING,
      "running 1 test",
      "test outer ... FAILED",
      "failures:",
      "---- outer stdout ----",
      "test inner ... ok",
      "failures:",
      "    outer",
      "test result: FAILED.",
    ],
    cases: [failed("p > outer", "test inner")],
  },
  {
    when: "a doctest's name holds its line",
    read: readCargo,
    lines: [
      "   Doc-tests p",
      "running 1 test",
      "test src/lib.rs - f (line 7) ... ok",
      "test result: ok.",
    ],
    cases: [{ name: "p > src/lib.rs - f", outcome: "passed" }],
  },
  {
    when: "go test -cover leaves out a line feed",
    read: readGo,
    lines: ["\tp/empty\t\t=== RUN   TestA", "--- PASS: TestA (0.00s)", "PASS", "ok  \tp\t0.1s"],
    cases: [{ name: "p > TestA", outcome: "passed" }],
  },
  {
    when: "a package does not compile under go test -json",
    read: readGo,
    lines: [
      { ImportPath: "p", Action: "build-output", Output: "a.go:3:2: undefined: nope\n" },
      { Action: "output", Package: "p", Output: "FAIL\tp [build failed]\n" },
    ].map((event) => JSON.stringify(event)),
    cases: [{ ...failed("p", "undefined: nope"), isGroup: true }],
  },
  {
    when: "a throw ends a tape run",
    read: readTap,
    lines: ["TAP version 13", "# first", "ok 1 equal", "# second", "Error: thrown"],
    cases: [{ name: "first", outcome: "passed" }, failed("second", "Error: thrown")],
  },
  {
    when: "a throw ends a tape run before any assertion",
    read: readTap,
    lines: ["TAP version 13", "# first", "Error: thrown"],
    cases: [failed("first", "Error: thrown")],
  },
  {
    when: "a jest file does not load",
    read: readJest,
    lines: [JSON.stringify({ testResults: [{ name: "a.js", status: "failed", message: "nope" }] })],
    cases: [{ ...failed("a.js", "nope"), isGroup: true }],
  },
  {
    when: "a JUnit report has a byte order mark and CRLF",
    read: readJUnit,
    lines: [
      '\uFEFF<?xml version="1.0"?>\r',
      '<testsuite><testcase name="a"><failure>one\r',
      "two</failure></testcase></testsuite>\r",
    ],
    cases: [failed("a", "one\ntwo")],
  },
  {
    when: "a JUnit report has many entities",
    read: readJUnit,
    lines: [
      '<testsuite><testcase name="a"><failure>',
      "&lt;&#10;".repeat(100_000),
      "end</failure></testcase></testsuite>",
    ],
    cases: [failed("a", "<\n\nend")],
  },
])("reads the tests when $when", ({ read, lines, cases }) => {
  expect(read(`${lines.join("\n")}\n`)).toMatchObject(cases);
});

test.each([
  ["1..3\nok 1 - a\n", ["a", "test 2"]],
  ["TAP version 13\nok 1 - a\n", ["a", "test 2"]],
  ["1..3\nnot ok 1 - a\n", ["a"]],
  ["1..1\nok 1 - a\n", ["a"]],
])("TAP that ends before its plan does so in a failure: %j", (log, names) => {
  expect(readTap(log)?.map(({ name }) => name)).toEqual(names);
});
