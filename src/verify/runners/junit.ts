// JUnit XML, which nearly every runner can write.
import { XMLParser } from "fast-xml-parser";
import { objectIn, objectsIn, textIn, type JsonObject } from "../../base/json.ts";
import { testName, type Reading, type TestCase } from "./test-case.ts";

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: "@",
  parseTagValue: false,
  alwaysCreateTextNode: true,
  htmlEntities: true,
  isArray: (_name, _path, _isLeaf, isAttribute): boolean => !isAttribute,
});

function caseOf(element: JsonObject, suites: readonly string[]): TestCase {
  const [problem] = [...objectsIn(element.failure), ...objectsIn(element.error)];
  const parts = new Set([...suites, textIn(element["@classname"])]);
  const name = testName(...parts, textIn(element["@name"]));
  if (!problem) {
    return { name, outcome: element.skipped ? "skipped" : "passed" };
  }
  return {
    name,
    outcome: "failed",
    message: `${textIn(problem["@message"])}\n${textIn(problem["#text"])}`,
    // This is how pytest reports a module that it could not import.
    isGroup: problem["@message"] === "collection failure",
  };
}

function casesIn(element: JsonObject, suites: readonly string[]): TestCase[] {
  return [
    ...objectsIn(element.testcase).map((testcase) => caseOf(testcase, suites)),
    ...objectsIn(element.testsuite).flatMap((suite) =>
      casesIn(suite, [...suites, textIn(suite["@name"])]),
    ),
    ...objectsIn(element.testsuites).flatMap((root) => casesIn(root, suites)),
  ];
}

/** A runner that was killed leaves half a file, which holds no results. */
export function readJUnit(xml: string): Reading {
  try {
    const document = objectIn(parser.parse(xml.trimStart(), true));
    return document.testsuites || document.testsuite ? casesIn(document, []) : undefined;
  } catch {
    return undefined;
  }
}
