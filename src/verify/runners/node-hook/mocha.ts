// mocha has one reporter, which stays the user's. So this listens to the events of its runner.
import { EventEmitter } from "node:events";
import type { TestRecord } from "../records.ts";
import { testName } from "../test-case.ts";
import { describeError, openRecords } from "./report.ts";

interface Runnable {
  type: "test" | "hook";
  file?: string;
  titlePath(): string[];
}

const OUTCOMES = new Map<string | symbol, TestRecord["outcome"]>([
  ["test", "started"],
  ["pass", "passed"],
  ["fail", "failed"],
  ["pending", "skipped"],
]);

function recordOf(outcome: TestRecord["outcome"], runnable: Runnable, error: unknown): TestRecord {
  const { file } = runnable;
  const name = testName(file, ...runnable.titlePath());
  const isHook = runnable.type === "hook";
  return {
    // A hook's title ends with the test that it ran for, which changes when a test is added.
    name: isHook ? name.replace(/(" hook.*?) for ".*"$/s, "$1") : name,
    outcome,
    file,
    isGroup: isHook,
    message: error ? describeError(error) : undefined,
  };
}

function listen(runner: EventEmitter, write: (record: TestRecord) => void): void {
  let running: TestRecord | undefined;
  for (const [event, outcome] of OUTCOMES) {
    runner.on(event, (runnable: Runnable, error: unknown) => {
      const record = recordOf(outcome, runnable, error);
      // A test whose `beforeEach` fails has started, and gets no result of its own.
      if (running && record.isGroup) {
        write({ ...running, outcome, message: record.message });
      }
      running = outcome === "started" ? record : undefined;
      write(record);
    });
  }
}

export function hookMocha(folder: string): void {
  // oxlint-disable-next-line typescript/unbound-method
  const { emit } = EventEmitter.prototype;
  EventEmitter.prototype.emit = function (
    this: EventEmitter,
    event: string | symbol,
    ...args: unknown[]
  ): boolean {
    // The runner's first event tells which emitter it is. From then on, plain listeners do.
    if (event === "start" && "suite" in this && "runTests" in this) {
      EventEmitter.prototype.emit = emit;
      listen(this, openRecords(folder));
    }
    return emit.call(this, event, ...args);
  };
}
