import { openSync, writeSync } from "node:fs";
import { join } from "node:path";
import { removeHostVariable } from "../../../base/host.ts";
import { REPORTS_VARIABLE, type TestRecord } from "../records.ts";

// Tests may mock these later.
const write = writeSync;
const { stringify } = JSON;

/**
 * Takes the reports for this process, so that no process which it starts from now on reports too.
 */
export function claimReport(folder: string, extension: "jest.json" | "records"): string {
  removeHostVariable(REPORTS_VARIABLE);
  // Process ids repeat across the steps of a confined command, so the clock is part of the name.
  return join(folder, `${process.hrtime.bigint()}-${process.pid}.${extension}`);
}

/** Returns a function that appends one record at once. */
export function openRecords(folder: string): (record: TestRecord) => void {
  const descriptor = openSync(claimReport(folder, "records"), "a");
  return (record) => void write(descriptor, `${stringify(record)}\n`);
}

export function describeError(error: unknown): string {
  const { stack, message } = (error ?? {}) as Partial<Error>;
  const text = String(stack ?? message ?? error);
  return message && !text.includes(message) ? `${message}\n${text}` : text;
}
