import { spawn } from "node:child_process";
import type { Socket } from "node:net";
import { bundledFile } from "../base/files.ts";

export interface WatchedJob {
  jobTags: string[];
  leader?: number;
  /** Its output files have these names for a moment, between their creation and their unlinking. */
  spoolPaths?: string[];
}

/** Files that are void until `record`, which now has this inode, is replaced. */
export interface Unconfirmed {
  files: string[];
  record: string;
  inode: number;
}

/** What must not outlive this process: a job's processes, a temporary folder, or void files. */
export type Leftover = WatchedJob | { folder: string } | Unconfirmed;

// A shell costs about a millisecond. It waits for its stdin to close, which even SIGKILL brings
// about, and starts the reaper only if the last line that it got still lists something.
const SCRIPT =
  'while read -r line; do last=$line; done; [ "${last:-[]}" = "[]" ] || exec "$0" "$1" "$last"';

const leftovers = new Set<Leftover>();
let pipe: Socket | undefined;
let observer: ((listed: string) => void) | undefined;

function start(): Socket {
  const args = ["-c", SCRIPT, process.execPath, bundledFile("reaper.js")];
  const shell = spawn("/bin/sh", args, {
    cwd: "/",
    env: {},
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  shell.on("error", () => {}).unref();
  return (shell.stdin as Socket).on("error", () => {}).unref();
}

/** Sends the current list again; call it after changing a watched entry. */
export function refreshWatch(): void {
  if (process.platform === "win32") {
    return;
  }
  const listed = JSON.stringify([...leftovers]);
  pipe ??= start();
  pipe.write(`${listed}\n`);
  observer?.(listed);
}

/** Has `leftover` cleared away if this process dies before it calls the returned function. */
export function watch(leftover: Leftover): () => void {
  leftovers.add(leftover);
  refreshWatch();
  return () => {
    leftovers.delete(leftover);
    refreshWatch();
  };
}

export function observeWatch(listener: (listed: string) => void): void {
  observer = listener;
}
