// TAP in the log: tape, bats, node-tap, `ava --tap` and others.
import { Parser, type EventLog, type Result } from "tap-parser";
import { objectIn } from "../../base/json.ts";
import { ENDED_EARLY, testName, type Reading, type TestCase } from "./test-case.ts";

/** A version line starts a document, and so does a plan that stands before test 1. */
const DOCUMENT_START =
  /^(?=TAP version \d+$)|(?<!^TAP version \d+\n)^(?=1\.\.\d+\n(?:not )?ok 1\b)/m;
const IS_TAP =
  /^TAP version \d+$|^1\.\.\d+\n(?:not )?ok 1\b|^(?:not )?ok \d+\b.*\n(?:#.*\n|\n)*1\.\.\d+$/m;
/** tape prints each test's name as a comment, and then one line for each assertion. */
const IS_GROUPED = /^TAP version \d+\n(?:(?!#|(?:not )?ok ).*\n)*# (?!Subtest\b)/;
const TAPE_TOTALS = /^(?:(?:tests|pass|fail|todo|skip) +\d+|ok)$/;

function outcomeOf({ ok, skip, todo }: Result): TestCase["outcome"] {
  if (skip || (todo && !ok)) {
    return "skipped";
  }
  return ok ? "passed" : "failed";
}

function messageOfPoint({ name, diag }: Result): string {
  const details = Object.entries(objectIn(diag)).map(
    ([key, value]) => `${key}: ${typeof value === "string" ? value : JSON.stringify(value)}`,
  );
  return [name, ...details].join("\n");
}

function caseOf(name: string, point: Result): TestCase {
  const outcome = outcomeOf(point);
  return { name, outcome, message: outcome === "failed" ? messageOfPoint(point) : undefined };
}

/** Each test point is a test. Subtests come before the point that names their parent. */
function readPoints(events: EventLog): TestCase[] {
  const cases: TestCase[] = [];
  let subtests: TestCase[] = [];
  for (const [kind, data] of events) {
    if (kind === "child") {
      subtests = readPoints(data as EventLog);
    } else if (kind === "assert") {
      const point = data as Result;
      const own = caseOf(point.name || `test ${point.id}`, point);
      for (const subtest of subtests) {
        cases.push({ ...subtest, name: testName(own.name, subtest.name) });
      }
      const failsByItself =
        own.outcome === "failed" && !subtests.some(({ outcome }) => outcome === "failed");
      if (subtests.length === 0 || failsByItself) {
        cases.push({ ...own, isGroup: subtests.length > 0 });
      }
      subtests = [];
    } else if (kind === "comment" && cases.at(-1)?.outcome === "failed") {
      // bats and Perl explain a failure in the comments after it.
      cases.at(-1)!.message += `\n${String(data).slice(1).trim()}`;
    }
  }
  return cases;
}

/** A run that ends before its plan is fulfilled, or before it prints one, was cut short. */
function firstMissingPoint(events: EventLog, plan: string | undefined): TestCase[] {
  const points = events.filter(([kind]) => kind === "assert").map(([, data]) => data as Result);
  const isComplete = plan ? points.length >= Number(plan) : points.length === 0;
  // Some runners stop at the first failure, which then explains the rest.
  if (isComplete || points.at(-1)?.ok === false) {
    return [];
  }
  return [
    { name: `test ${points.length + 1}`, outcome: "failed", message: ENDED_EARLY, isGroup: true },
  ];
}

/** The assertions under one comment are one test. Those that share a name are merged later. */
function readGroups(events: EventLog, hasPlan: boolean): TestCase[] {
  const cases: TestCase[] = [];
  let name = "";
  let otherText = "";
  for (const [kind, data] of events) {
    if (kind === "comment") {
      const comment = String(data).slice(1).trim();
      if (comment.startsWith("SKIP ")) {
        cases.push({ name: comment.slice("SKIP ".length), outcome: "skipped" });
      } else if (!TAPE_TOTALS.test(comment)) {
        name = comment;
        otherText = "";
      }
    } else if (kind === "assert") {
      cases.push(caseOf(name, data as Result));
    } else if (kind === "extra") {
      otherText += String(data);
    }
  }
  // A throw ends a tape run at once, with no `not ok` and no plan.
  if (!hasPlan) {
    cases.push({ name, outcome: "failed", message: `${ENDED_EARLY}\n${otherText}` });
  }
  return cases;
}

export function readTap(log: string): Reading {
  const documents = log.split(DOCUMENT_START).filter((text) => IS_TAP.test(text));
  if (documents.length === 0) {
    return undefined;
  }
  return documents.flatMap((text) => {
    // The parser makes up comments and a plan of its own, where the text has no valid end.
    const lines = new Set(text.split("\n"));
    const events = Parser.parse(text).filter(
      ([kind, data]) => kind !== "comment" || lines.has(String(data).replace(/\n$/, "")),
    );
    const plan = /^1\.\.(\d+)/m.exec(text)?.[1];
    if (IS_GROUPED.test(text)) {
      return readGroups(events, plan !== undefined);
    }
    return [...readPoints(events), ...firstMissingPoint(events, plan)];
  });
}
