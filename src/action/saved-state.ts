import * as core from "@actions/core";
import { host } from "../base/host.ts";
import { observeWatch, type Leftover } from "../process/watchdog.ts";

/** A folder that has yet to reach the artifact service. */
export interface PendingUpload {
  folder: string;
  name: string;
}

const pendingUploads = new Map<string, PendingUpload>();

function save(name: string, json: string): void {
  if (host.runner.stateFile) {
    core.saveState(name, json);
  }
}

/** Tells the post step to upload this folder if the main step is killed first. */
export function markUploadPending(pending: PendingUpload): void {
  save("uploads", JSON.stringify([...pendingUploads.set(pending.folder, pending).values()]));
}

export function clearPendingUpload(folder: string): void {
  pendingUploads.delete(folder);
  save("uploads", JSON.stringify([...pendingUploads.values()]));
}

export function saveLeftoversFromNowOn(): void {
  observeWatch((listed) => save("leftovers", listed));
}

export function savedWork(): { uploads: PendingUpload[]; leftovers: Leftover[] } {
  const read = <T>(name: string): T[] => JSON.parse(core.getState(name) || "[]") as T[];
  // By the post step a process id may have been reused, so only the job tags are kept.
  const leftovers = read<Leftover>("leftovers").map((leftover) =>
    "jobTags" in leftover ? { jobTags: leftover.jobTags } : leftover,
  );
  return { uploads: read<PendingUpload>("uploads"), leftovers };
}
