// Adding a reporter to node:test fails if the command has one of its own. So this listens to the
// stream of events that feeds the reporters, in the process that runs the test file.
import { EventEmitter } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Readable } from "node:stream";
import { host } from "../../../base/host.ts";
import type { TestRecord } from "../records.ts";
import { testName, type TestCase } from "../test-case.ts";
import { describeError, openRecords } from "./report.ts";

interface TestEvent {
  name: string;
  nesting: number;
  file?: string;
  skip?: boolean | string;
  todo?: boolean | string;
  details?: { type?: string; error?: { failureType?: string; cause?: unknown } };
}

function outcomeOf(failed: boolean, { skip, todo }: TestEvent): TestCase["outcome"] {
  if (skip || (todo && failed)) {
    return "skipped";
  }
  return failed ? "failed" : "passed";
}

function recordOf(
  failed: boolean,
  event: TestEvent,
  parents: readonly string[],
  script: string,
): TestRecord | undefined {
  const { type, error } = event.details ?? {};
  const isSuite = type === "suite";
  if (isSuite && (!failed || error?.failureType === "subtestsFailed")) {
    return undefined;
  }
  const file = script || event.file;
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
 * `node --test` counts a file that declares no test as one test, by its exit code. So does this.
 */
function reportExit(
  write: (record: TestRecord) => void,
  script: string,
  seen: { tests: number; failures: number },
): void {
  let message: string | undefined;
  process.on("uncaughtExceptionMonitor", (error) => {
    message = describeError(error);
  });
  process.on("exit", (code) => {
    const failed = code !== 0;
    if (seen.tests === 0 || (failed && seen.failures === 0)) {
      write({
        name: script,
        outcome: failed ? "failed" : "passed",
        file: script,
        isGroup: true,
        message,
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
  const seen = { tests: 0, failures: 0 };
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
    } else if (type === "test:start") {
      parents[event.nesting] = event.name;
    } else if (type === "test:pass" || type === "test:fail") {
      const record = recordOf(type === "test:fail", event, parents.slice(0, event.nesting), script);
      seen.tests++;
      seen.failures += Number(record?.outcome === "failed");
      if (record) {
        write?.(record);
      }
    }
    return EventEmitter.prototype.emit.call(this, type, ...args);
  } as Readable["emit"];
}
