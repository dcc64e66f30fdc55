import { randomUUID } from "node:crypto";
import { host } from "../base/host.ts";
import { clip } from "../base/text.ts";
import { openFindings } from "../evidence/results.ts";
import type { Status } from "../evidence/status-schema.ts";
import type { ProgressOutput } from "../report/progress.ts";
import { escapeForLog } from "../report/terminal.ts";
import * as core from "@actions/core";

/**
 * The runner keeps ten annotations of each level for a step. One place stays free for the step's
 * own.
 */
const FINDINGS_PER_LEVEL = 9;
const MAX_ANNOTATION = 4000;

export function annotate(
  level: "error" | "warning" | "notice",
  message: string,
  properties: core.AnnotationProperties = {},
): void {
  ({ error: core.error, warning: core.warning, notice: core.notice })[level](
    clip(escapeForLog(message), MAX_ANNOTATION),
    properties,
  );
}

export function annotateFindings(status: Status): void {
  for (const [severity, level] of [
    ["error", "error"],
    ["warning", "warning"],
    ["note", "notice"],
  ] as const) {
    for (const { file, line, message } of openFindings(status)
      .filter((finding) => finding.located && finding.severity === severity)
      .slice(0, FINDINGS_PER_LEVEL)) {
      annotate(level, message, {
        title: "An agent's finding",
        file: escapeForLog(file),
        startLine: line,
      });
    }
  }
}

export const log: ProgressOutput = { line: (text) => core.info(escapeForLog(text)) };

/**
 * The runner obeys no workflow command in the log during `work`. Each line is escaped as well, as a
 * second guard.
 */
export async function withCommandsStopped<T>(work: () => Promise<T>): Promise<T> {
  const token = randomUUID();
  core.info(`::stop-commands::${token}`);
  try {
    return await work();
  } finally {
    core.info(`::${token}::`);
  }
}

export async function writeSummary(markdown: string): Promise<void> {
  if (!host.runner.summaryFile) {
    return;
  }
  await core.summary
    .addRaw(markdown)
    .write()
    .catch(() => annotate("warning", "The job summary could not be written."));
}

/** Ends the process once the log is flushed. An upload that was given up on would keep it alive. */
export function exitWith(code: number): void {
  process.exitCode = code;
  process.stdout.write("", () => process.exit(code));
}
