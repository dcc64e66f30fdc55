import { rmSync, statSync } from "node:fs";
import { ProcessTree } from "./process-tree.ts";
import { removeFolder } from "./scratch.ts";
import type { Leftover, Unconfirmed } from "./watchdog.ts";

function removeFiles(files: readonly string[]): void {
  for (const file of files) {
    rmSync(file, { force: true });
  }
}

function removeIfUnconfirmed({ files, record, inode }: Unconfirmed): void {
  if (statSync(record, { throwIfNoEntry: false })?.ino === inode) {
    removeFiles(files);
  }
}

/**
 * Clears away what a killed Proffer left: processes first, since they may still write to the
 * folders.
 */
export async function reap(leftovers: readonly Leftover[]): Promise<void> {
  for (const job of leftovers) {
    if ("jobTags" in job) {
      await new ProcessTree(job.jobTags, job.leader).kill();
      removeFiles(job.spoolPaths ?? []);
    }
  }
  for (const unconfirmed of leftovers) {
    if ("files" in unconfirmed) {
      removeIfUnconfirmed(unconfirmed);
    }
  }
  for (const scratch of leftovers) {
    if ("folder" in scratch) {
      removeFolder(scratch.folder);
    }
  }
}
