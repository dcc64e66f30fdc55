import { ProcessTree } from "./process-tree.ts";
import { removeFolder } from "./scratch.ts";
import type { Leftover } from "./watchdog.ts";

/**
 * Clears away what a killed Proffer left: processes first, since they may still write to the
 * folders.
 */
export async function reap(leftovers: readonly Leftover[]): Promise<void> {
  for (const job of leftovers) {
    if ("jobTags" in job) {
      await new ProcessTree(job.jobTags, job.leader).kill();
    }
  }
  for (const scratch of leftovers) {
    if ("folder" in scratch) {
      removeFolder(scratch.folder);
    }
  }
}
