import { ProcessTree } from "./process-tree.ts";
import { removeFolder } from "./scratch.ts";
import type { Leftover } from "./watchdog.ts";

/** Clears away what a killed Proffer left: processes first, since they may still write to the folders. */
export async function reap(leftovers: readonly Leftover[]): Promise<void> {
  for (const job of leftovers) if ("marks" in job) await new ProcessTree(job.marks, job.leader).kill();
  for (const scratch of leftovers) if ("folder" in scratch) await removeFolder(scratch.folder);
}
