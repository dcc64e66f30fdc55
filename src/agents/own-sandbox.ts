// Tries an agent's own sandbox where it will have to start: inside Proffer's.
import { causeLine } from "../base/error-lines.ts";
import type { Command } from "../process/launch.ts";
import { runTool } from "../process/run-tool.ts";

const PROBE_SECONDS = 60;

/** Why it cannot start, or nothing if it can. `command` runs the vendor's `sandboxProbe`. */
export async function probeOwnSandbox(
  command: Command,
  signal: AbortSignal,
): Promise<string | undefined> {
  const { failure } = await runTool({ ...command, seconds: PROBE_SECONDS, signal });
  return failure && causeLine(failure);
}
