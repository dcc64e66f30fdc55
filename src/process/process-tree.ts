import { setTimeout as pause } from "node:timers/promises";
import { listProcesses } from "./process-table.ts";

/**
 * Process ids cannot wrap around in this time, so a younger job's ids are all above its leader's.
 */
const YOUNG_SECONDS = 1;
const KILL_ROUNDS = 200;

function send(target: number, signal: NodeJS.Signals): void {
  try {
    process.kill(target, signal);
  } catch {
    // ESRCH: already gone. EPERM: macOS says so of a group that has only exited members.
  }
}

/**
 * Everything that one job started. A child can leave the process group and lose its parent, so it
 * is also recognised by a job tag that it inherited, or from an earlier scan.
 */
export class ProcessTree {
  private readonly known = new Set<string>();

  constructor(
    private readonly jobTags: readonly string[],
    private readonly leader?: number,
    private readonly startedAt = -Infinity,
  ) {}

  members(): number[] {
    const young = process.uptime() - this.startedAt < YOUNG_SECONDS;
    const table = listProcesses(young ? this.leader : 0).filter(({ pid }) => pid !== process.pid);
    const found = new Set(
      table.filter(
        (entry) =>
          entry.group === this.leader ||
          this.known.has(entry.identity) ||
          entry.hasJobTag(this.jobTags),
      ),
    );
    // A Set's iterator also visits what is added on the way, so this reaches every generation.
    for (const member of found) {
      this.known.add(member.identity);
      for (const entry of table) {
        if (entry.parent === member.pid) {
          found.add(entry);
        }
      }
    }
    return [...found].map(({ pid }) => pid);
  }

  /** Asks every member but `spared` to end. */
  terminate(spared?: number): void {
    for (const pid of this.members()) {
      if (pid !== spared) {
        send(pid, "SIGTERM");
      }
    }
  }

  /** Kills until nothing is left, and returns the ids of any that would not die. */
  async kill(): Promise<number[]> {
    let members = this.members();
    for (let round = 0; members.length > 0 && round < KILL_ROUNDS; round++) {
      if (this.leader) {
        send(-this.leader, "SIGKILL");
      }
      for (const pid of members) {
        send(pid, "SIGKILL");
      }
      await pause(Math.min(round + 1, 5));
      members = this.members();
    }
    return members;
  }
}
