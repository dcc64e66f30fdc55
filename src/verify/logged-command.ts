import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { tailOf } from "../base/files.ts";
import { causeLine } from "../base/error-lines.ts";
import { oneLine } from "../base/text.ts";
import { RawFile } from "../evidence/raw-file.ts";
import type { CommandRun } from "../evidence/record-schemas.ts";
import { findProgram } from "../process/programs.ts";
import { supervise, type Job } from "../process/supervisor.ts";
import type { Secrets } from "../secrets/secrets.ts";
import { StreamRedactor } from "../secrets/stream-redactor.ts";

const MAX_LOG_BYTES = 64 * 1024 * 1024;

const SUMMARISED_BYTES = 32 * 1024;

const TALLY = /\b\d+ (?:pass|fail)(?:ed|ing|ures?)\b|^\W{0,3}(?:pass|fail) \d+$/i;

/** A test runner's counts. Without them, the cause of a failure, or else the last line. */
function summaryOf(tail: string, passed: boolean): string {
  const tallies = tail
    .split("\n")
    .map((line) => oneLine(line, 140))
    .filter((line) => TALLY.test(line));
  return (
    tallies
      .slice(-2)
      .map((line) => line.replace(/^[#ℹ] /, ""))
      .join("; ") || (passed ? oneLine(tail.trimEnd().split("\n").at(-1)!, 300) : causeLine(tail))
  );
}

/**
 * The shell and the flag of a workflow's `run:` step. As there, sh stands in where bash is missing.
 */
export function shellArguments(command: string): string[] {
  return [findProgram("bash") ?? "/bin/sh", "-e", "-c", command];
}

/**
 * Runs one of the user's own commands under the supervisor, with both streams redacted into the log
 * at `path`.
 */
export async function runLogged(
  job: Omit<Job, "maxBytes" | "stdout">,
  path: string,
  secrets: Secrets,
): Promise<Pick<CommandRun, "passed" | "exit" | "summary" | "seconds">> {
  mkdirSync(dirname(path), { recursive: true });
  const file = new RawFile(path, MAX_LOG_BYTES);
  const stdout = new StreamRedactor(secrets, (chunk) => file.write(chunk));
  const startedAt = process.uptime();
  try {
    const { exit, stop, sinkError } = await supervise({
      ...job,
      maxBytes: MAX_LOG_BYTES,
      usesPipes: true,
      stdout,
    });
    job.signal?.throwIfAborted();
    if (sinkError) {
      throw sinkError;
    }
    stdout.end();
    let summary = summaryOf(tailOf(path, SUMMARISED_BYTES), "code" in exit && exit.code === 0);
    if ("launchError" in exit) {
      summary = `could not start: ${exit.launchError}`;
    } else if (stop) {
      summary =
        stop === "timeout"
          ? `stopped after ${job.seconds} s`
          : `stopped after ${MAX_LOG_BYTES >> 20} MiB of output`;
    }
    const code = "code" in exit ? exit.code : null;
    const seconds = Math.round((process.uptime() - startedAt) * 100) / 100;
    return {
      passed: code === 0 && !stop,
      // A runner that is told to stop may pick a code, which then says nothing about the tests.
      exit: stop && code !== null && code >= 0 ? null : code,
      summary: summary || (code ? `exit code ${code}, with no output` : ""),
      seconds,
    };
  } finally {
    file.close();
  }
}
