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
  return {
    name: testName(file, ...runnable.titlePath()),
    outcome,
    file,
    isGroup: runnable.type === "hook",
    message: error ? describeError(error) : undefined,
  };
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
      const write = openRecords(folder);
      for (const [name, outcome] of OUTCOMES) {
        this.on(name, (runnable: Runnable, error: unknown) =>
          write(recordOf(outcome, runnable, error)),
        );
      }
    }
    return emit.call(this, event, ...args);
  };
}
