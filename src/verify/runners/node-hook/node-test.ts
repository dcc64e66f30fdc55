// Adding a reporter to node:test fails if the command has one of its own. So this listens to the
// stream of events that feeds the reporters, in the process that runs the test file.
import { EventEmitter } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { host } from "../../../base/host.ts";
import type { TestRecord } from "../records.ts";
import { ENDED_EARLY, testName, type TestCase } from "../test-case.ts";
import { describeError, openRecords } from "./report.ts";

interface TestEvent {
  name: string;
  nesting: number;
  file?: string;
  skip?: boolean | string;
  todo?: boolean | string;
  details?: { type?: string; error?: { failureType?: string; cause?: unknown } };
}

interface Progress {
  started: number;
  tests: number;
  failures: number;
  /** The closing plan has come. */
  isComplete: boolean;
}

function outcomeOf(failed: boolean, { skip, todo }: TestEvent): TestCase["outcome"] {
  // The reason for either may be an empty string.
  const isSet = (flag: TestEvent["skip"]): boolean => flag !== undefined && flag !== false;
  if (isSet(skip) || (isSet(todo) && failed)) {
    return "skipped";
  }
  return failed ? "failed" : "passed";
}

/** Node 20 gives the file of an ES module as a URL. */
function declaringFile({ file }: TestEvent): string | undefined {
  return file?.startsWith("file:") ? fileURLToPath(file) : file;
}

function recordOf(
  failed: boolean,
  event: TestEvent,
  parents: readonly string[],
  file: string,
): TestRecord | undefined {
  const { type, error } = event.details ?? {};
  const isSuite = type === "suite";
  if (isSuite && (!failed || error?.failureType === "subtestsFailed")) {
    return undefined;
  }
  return {
    name: testName(file, ...parents, event.name),
    outcome: outcomeOf(failed, event),
    file,
    // A test with the name of a file stands for that file's exit code.
    isGroup: isSuite || (existsSync(resolve(event.name)) && /\.[cm]?[jt]s$/.test(event.name)),
    message: error && describeError(error.cause ?? error),
  };
}

/**
 * `node --test` counts a file that declares no test as one test, by its exit code. So does this,
 * but a file that exits during a test fails with any code.
 */
function reportExit(write: (record: TestRecord) => void, script: string, seen: Progress): void {
  let message: string | undefined;
  process.on("uncaughtExceptionMonitor", (error) => {
    message = describeError(error);
  });
  process.on("exit", (code) => {
    // Node 24 also starts the tests that a filter leaves out, so the counts alone do not tell.
    const endedEarly = !seen.isComplete && seen.started > seen.tests;
    const failed = code !== 0 || endedEarly;
    if (seen.tests === 0 || endedEarly || (failed && seen.failures === 0)) {
      write({
        name: script,
        outcome: failed ? "failed" : "passed",
        file: script,
        isGroup: true,
        message: message ?? (endedEarly ? ENDED_EARLY : undefined),
      });
    }
  });
}

export function hookNodeTest(folder: string, script: string): void {
  const flags = process.execArgv.join(" ");
  const isTestFile = !!host.variables.NODE_TEST_CONTEXT;
  const onlyStartsFiles =
    !isTestFile && process.execArgv.includes("--test") && !/isolation[= ]none/.test(flags);
  if (onlyStartsFiles) {
    // An empty report says that the runner ran, even if it finds no file.
    writeFileSync(join(folder, "node-test.records"), "");
    return;
  }

  let write = isTestFile ? openRecords(folder) : undefined;
  const seen: Progress = { started: 0, tests: 0, failures: 0, isComplete: false };
  const parents: string[] = [];
  if (write) {
    reportExit(write, script, seen);
  }

  Readable.prototype.emit = function (
    this: Readable,
    type: string | symbol,
    ...args: unknown[]
  ): boolean {
    const event = args[0] as TestEvent;
    if (type === "test:enqueue" && !write) {
      write = openRecords(folder);
    } else if (type === "test:dequeue") {
      seen.started++;
    } else if (type === "test:plan" && event.nesting === 0) {
      seen.isComplete = true;
    } else if (type === "test:start") {
      parents[event.nesting] = event.name;
    } else if (type === "test:pass" || type === "test:fail") {
      // Only `node --test` gives each file its own process. Any other may run several.
      const file = isTestFile ? script : (declaringFile(event) ?? script);
      const record = recordOf(type === "test:fail", event, parents.slice(0, event.nesting), file);
      seen.tests++;
      seen.failures += Number(record?.outcome === "failed");
      if (record) {
        write?.(record);
      }
    }
    return EventEmitter.prototype.emit.call(this, type, ...args);
  } as Readable["emit"];
}
