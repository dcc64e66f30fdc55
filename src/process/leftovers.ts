// What still writes to a program's output after the program has ended. With `exec > >(tee log)`,
// the shell ends before `tee` has passed its last lines on.
import { readlinkSync } from "node:fs";

/** Any process may write for this long. */
const FLUSH_SECONDS = 1;
/** A filter ends by itself once its input is used up, so it gets longer. */
const FILTER_SECONDS = 30;

/** What a descriptor is open on. Empty if the process has ended, or where there is no /proc. */
export function targetOf(pid: number, descriptor: number): string {
  try {
    return readlinkSync(`/proc/${pid}/fd/${descriptor}`);
  } catch {
    return "";
  }
}

/**
 * Whether to wait for the processes that are left, `seconds` after the program's end. It ends those
 * that are no filters, such as a server, since a filter may be waiting for their output.
 */
export function waitsForLeftovers(seconds: number, leftovers: () => number[]): boolean {
  if (seconds < FLUSH_SECONDS) {
    return true;
  }
  const all = leftovers();
  const filters = all.filter((pid) => targetOf(pid, 0).startsWith("pipe:"));
  if (filters.length === 0 || seconds >= FILTER_SECONDS) {
    return false;
  }
  for (const pid of all.filter((one) => targetOf(one, 0) === "/dev/null")) {
    try {
      process.kill(pid, "SIGKILL");
    } catch {
      // It has just ended.
    }
  }
  return true;
}
