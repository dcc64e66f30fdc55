import { expect, test } from "@jest/globals";
import { testTableOf } from "../../src/report/test-table.ts";
import { numbered } from "../support/files.ts";

function shown(message: string) {
  const tests = { broken: ["t"], changed: [], mended: [], still_failing: [], flaky: [] };
  const failures = [{ test: "t", run: "after", message }];
  const verification: any = { schema_version: 2, basis: "tests", result: "broke", tests, failures };
  return testTableOf(verification).rows[0].failure?.message;
}

test("a message of pytest starts near its reason", () => {
  const reason = ">       assert x == 2\nE       assert 1 == 2";
  expect(shown(numbered(30) + reason)).toBe(`…\nline 28\nline 29\nline 30\n${reason}`);
});

test("a stack keeps the project's frames, and loses Node's own", () => {
  const own = "Error: no\n    at check (a.test.js:1:2)";
  expect(shown(`${own}\n    at Test.run (node:internal/test_runner/test:796:25)`)).toBe(own);
});
