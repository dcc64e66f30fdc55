// The log of `go test -v`, or of `go test -json`.
import { objectIn, parseJsonOrUndefined, textIn } from "../../base/json.ts";
import { ENDED_EARLY, testName, type Reading, type TestCase } from "./test-case.ts";

/**
 * `-test.v` names each test. A plain `-v` would also make `go build` and `go vet` print more.
 * `-count=1` keeps a second run from being answered by the cache.
 */
export const GO_TEST_FLAGS = "-test.v -count=1";

const TURN = /^=== (RUN|CONT|NAME) +(\S+)$/;
/** Output without a last line feed stands in front of the result. */
const RESULT = /--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/;
const PACKAGE_END = /^(ok|FAIL|\?) *\t(\S+)(?:\t| \[|$)/;
const OUTCOMES = { PASS: "passed", FAIL: "failed", SKIP: "skipped" } as const;

/** `-json` wraps each line of the usual output in an event, and interleaves the packages. */
function unwrapEvents(log: string): string {
  const outputOf = new Map<string, string>();
  for (const [line] of log.matchAll(/^\{.*"Action":"(?:build-)?output".*\}$/gm)) {
    const event = objectIn(parseJsonOrUndefined(line));
    const name = textIn(event.Package);
    outputOf.set(name, (outputOf.get(name) ?? "") + textIn(event.Output));
  }
  return outputOf.size > 0 ? [...outputOf.values()].join("") : log;
}

function casesOfPackage(
  name: string,
  failed: boolean,
  lines: readonly string[],
  buildErrors: string,
): TestCase[] {
  const tests = new Map<string, { outcome?: TestCase["outcome"]; output: string }>();
  let current: { output: string } | undefined;
  for (const line of lines) {
    const [, verb, turnOf = ""] = TURN.exec(line) ?? [];
    const [, word, resultOf = ""] = RESULT.exec(line) ?? [];
    if (verb === "RUN" && !tests.has(turnOf)) {
      tests.set(turnOf, { output: "" });
    }
    const test = tests.get(turnOf || resultOf);
    if (test && word && test.outcome !== "failed") {
      test.outcome = OUTCOMES[word as keyof typeof OUTCOMES];
    }
    if (test) {
      current = test;
    } else if (current && !/^(?:=== PAUSE |FAIL$|PASS$)/.test(line)) {
      current.output += `${line}\n`;
    }
  }

  const cases = [...tests].map(([test, { outcome, output }]): TestCase => ({
    name: testName(name, ...test.split("/")),
    outcome: outcome ?? "failed",
    message: outcome ? output : `${ENDED_EARLY}\n${output}`,
  }));
  if (failed && !cases.some(({ outcome }) => outcome === "failed")) {
    cases.push({
      name,
      outcome: "failed",
      isGroup: true,
      message: buildErrors + lines.slice(-40).join("\n"),
    });
  }
  return cases;
}

export function readGo(written: string): Reading {
  // With -cover, the line of a package that has no statements lacks its line feed.
  const log = unwrapEvents(written).replaceAll(/^\t\S+\t\t(?==== RUN )/gm, "");
  const buildErrors = (log.match(/^\S+\.go:\d+:\d+: .*\n/gm) ?? []).slice(0, 20).join("");
  const packages: TestCase[][] = [];
  let lines: string[] = [];
  for (const line of log.split("\n")) {
    const [, word, name = ""] = PACKAGE_END.exec(line) ?? [];
    if (word) {
      packages.push(casesOfPackage(name, word === "FAIL", lines, buildErrors));
      lines = [];
    } else {
      lines.push(line);
    }
  }
  // Without -v, as when the command names another go by its path, only the packages are named.
  const isVerbose = /^=== RUN /m.test(log) || !/^ok *\t(?!.*no tests to run)|^--- FAIL/m.test(log);
  return packages.length > 0 && isVerbose ? packages.flat() : undefined;
}
