import { randomUUID } from "node:crypto";
import * as core from "@actions/core";
import type { Status } from "../evidence/status-schema.ts";
import type { ProgressOutput } from "../report/progress.ts";
import { harmless } from "../report/terminal.ts";
import { clip } from "../system/text.ts";

/** The runner keeps ten annotations of each level for a step. One place stays free for the step's own. */
const FINDINGS_PER_LEVEL = 9;
const MAX_ANNOTATION = 4000;

export function annotate(
  level: "error" | "warning" | "notice",
  message: string,
  properties: core.AnnotationProperties = {},
): void {
  ({ error: core.error, warning: core.warning, notice: core.notice })[level](
    clip(harmless(message), MAX_ANNOTATION),
    properties,
  );
}

export function annotateFindings({ findings }: Status): void {
  for (const [severity, level] of [
    ["error", "error"],
    ["warning", "warning"],
    ["note", "notice"],
  ] as const) {
    for (const { file, line, message } of findings
      .filter((finding) => finding.located && finding.severity === severity)
      .slice(0, FINDINGS_PER_LEVEL)) {
      annotate(level, message, { title: "An agent's finding", file: harmless(file), startLine: line });
    }
  }
}

export const log: ProgressOutput = { line: (text) => core.info(harmless(text)) };

/**
 * Until the returned function is called, the runner obeys nothing in the log. Each line is made harmless too,
 * so either guard may fail.
 */
export function stopCommands(): () => void {
  let token: string | undefined = randomUUID();
  core.info(`::stop-commands::${token}`);
  return () => {
    if (token) core.info(`::${token}::`);
    token = undefined;
  };
}

export function withCommandsStopped<T>(work: () => Promise<T>): Promise<T> {
  const resume = stopCommands();
  return work().finally(resume);
}

export async function writeSummary(markdown: string): Promise<void> {
  if (!process.env.GITHUB_STEP_SUMMARY) return;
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
