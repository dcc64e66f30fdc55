import type { Command } from "./launch.ts";
import type { Sink } from "./spool.ts";
import { supervise } from "./supervisor.ts";

const TOOL_SECONDS = 600;
const MAX_TOOL_BYTES = 256 * 1024 * 1024;

export interface ToolResult {
  stdout: Buffer;
  /** Why the tool did not succeed, in its own words where it has any. */
  failure: string | undefined;
}

function into(chunks: Buffer[]): Sink {
  return { write: (chunk) => void chunks.push(chunk) };
}

/**
 * Runs a trusted tool that may take long or print much, such as a fetch or an install, and keeps
 * its output.
 */
export async function runTool(
  command: Command & { seconds?: number; signal?: AbortSignal },
): Promise<ToolResult> {
  const out: Buffer[] = [];
  const err: Buffer[] = [];
  const seconds = command.seconds ?? TOOL_SECONDS;
  const { exit, stop } = await supervise({
    ...command,
    seconds,
    maxBytes: MAX_TOOL_BYTES,
    stdout: into(out),
    stderr: into(err),
  });
  command.signal?.throwIfAborted();
  const stderr = Buffer.concat(err).toString().trim();
  let failure: string | undefined;
  if ("launchError" in exit) {
    failure = exit.launchError;
  } else if (stop === "timeout") {
    failure = `it did not finish in ${seconds} s`;
  } else if (stop) {
    failure = `it printed more than the limit of ${MAX_TOOL_BYTES >> 20} MiB`;
  } else if (exit.code !== 0) {
    failure = stderr.slice(-1000) || `it ended with ${exit.code}`;
  }
  return { stdout: Buffer.concat(out), failure };
}
