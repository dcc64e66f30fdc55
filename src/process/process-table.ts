import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, readlinkSync } from "node:fs";

export interface ProcessEntry {
  pid: number;
  parent: number;
  group: number;
  /** Tells a process from a later one that got the same id. */
  identity: string;
  /** Whether its environment, or the name of its stdout or stderr, holds one of a job's tags. */
  hasJobTag(jobTags: readonly string[]): boolean;
}

/** A process can end, or belong to someone else, at any read. */
function orEmpty(read: () => string): string {
  try {
    return read();
  } catch {
    return "";
  }
}

function fromProc(pid: number): ProcessEntry[] {
  const stat = orEmpty(() => readFileSync(`/proc/${pid}/stat`, "utf8"));
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  if (stat === "" || fields[0] === "Z") {
    return [];
  }
  const hasJobTag = (jobTags: readonly string[]): boolean => {
    const outputs = [1, 2].map((fd) => orEmpty(() => readlinkSync(`/proc/${pid}/fd/${fd}`)));
    // A tag counts only at the start of a variable. The post step has all tags inside its
    // STATE_leftovers.
    const traces = [
      "",
      orEmpty(() => readFileSync(`/proc/${pid}/environ`, "utf8")),
      ...outputs,
    ].join("\0");
    return jobTags.some((tag) => traces.includes(`\0${tag}`));
  };
  return [
    {
      pid,
      parent: Number(fields[1]),
      group: Number(fields[2]),
      identity: `${pid}@${fields[19]}`,
      hasJobTag,
    },
  ];
}

function fromPs(): ProcessEntry[] {
  const columns = "pid=,ppid=,pgid=,stat=,lstart=,command=";
  const table = orEmpty(() =>
    execFileSync("/bin/ps", ["-AEww", "-o", columns], {
      encoding: "utf8",
      maxBuffer: 1 << 28,
      env: {},
    }),
  );
  return table.split("\n").flatMap((line) => {
    const [pid, parent, group, state, ...rest] = line.trim().split(/\s+/);
    if (!state || state.startsWith("Z")) {
      return [];
    }
    const identity = `${pid}@${rest.slice(0, 5).join(" ")}`;
    const hasJobTag = (jobTags: readonly string[]): boolean =>
      jobTags.some((tag) => line.includes(` ${tag}`));
    return [
      { pid: Number(pid), parent: Number(parent), group: Number(group), identity, hasJobTag },
    ];
  });
}

/**
 * The living processes. Those older than `since`, a process that began moments ago, may be left
 * out.
 */
export function listProcesses(since = 0): ProcessEntry[] {
  if (process.platform !== "linux") {
    return fromPs();
  }
  const pids = readdirSync("/proc").map(Number);
  const newest = Number(orEmpty(() => readFileSync("/proc/loadavg", "utf8")).split(" ")[4]);
  // Ids wrap around, so an old process can have a higher one than the newest.
  const [lowest, highest] = since > 0 && newest >= since ? [since, newest] : [0, Infinity];
  return pids.filter((pid) => pid >= lowest && pid <= highest).flatMap(fromProc);
}
