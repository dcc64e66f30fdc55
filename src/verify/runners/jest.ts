// The JSON report of jest.
import {
  objectIn,
  objectsIn,
  parseJsonOrUndefined,
  textIn,
  textsIn,
  type JsonObject,
} from "../../base/json.ts";
import { testName, type Reading, type TestCase } from "./test-case.ts";

function outcomeOf(status: unknown): TestCase["outcome"] {
  return status === "passed" || status === "failed" ? status : "skipped";
}

function casesOfFile(result: JsonObject): TestCase[] {
  const file = textIn(result.name);
  const cases = objectsIn(result.assertionResults).map((test): TestCase => ({
    name: testName(file, ...textsIn(test.ancestorTitles), textIn(test.title)),
    outcome: outcomeOf(test.status),
    file,
    message: textsIn(test.failureMessages).join("\n"),
  }));
  if (result.status === "failed" && !cases.some(({ outcome }) => outcome === "failed")) {
    cases.push({
      name: file,
      outcome: "failed",
      file,
      isGroup: true,
      message: textIn(result.message),
    });
  }
  return cases;
}

export function readJest(json: string): Reading {
  const { testResults } = objectIn(parseJsonOrUndefined(json));
  return Array.isArray(testResults) ? objectsIn(testResults).flatMap(casesOfFile) : undefined;
}
