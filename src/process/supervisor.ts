import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { UserError } from "../base/errors.ts";
import { launch, type Command, type Exit } from "./launch.ts";
import { waitsForLeftovers } from "./leftovers.ts";
import { createPipeSpools, withBlockingOutput } from "./pipe-spool.ts";
import { ProcessTree } from "./process-tree.ts";
import { temporaryRoot } from "./scratch.ts";
import { FileSpool, jobTagsOf, type Sink, type Spool } from "./spool.ts";
import { refreshWatch, watch, type WatchedJob } from "./watchdog.ts";

const TICK_MILLISECONDS = 10;
const SCAN_SECONDS = 1;
export const LINGER_SECONDS = 15;

export type StopCause = "timeout" | "output_limit" | "cancelled" | "lingering" | "sink_failed";

/** A runner kills a cancelled step after 10 s, and the upload has to fit in as well. */
function graceSeconds(cause: StopCause): number {
  return cause === "cancelled" ? 2 : 5;
}

export interface Job extends Command {
  seconds: number;
  /** The cap for each stream. */
  maxBytes: number;
  stdout: Sink;
  /** Without it, both streams go to `stdout` in the order of writing. */
  stderr?: Sink;
  signal?: AbortSignal;
  /** For a user's own command, which may open /dev/stdout or /dev/stderr again. */
  usesPipes?: boolean;
  spoolFolder?: string;
  /** Whether the work is complete, so that a process that stays alive and silent may be stopped. */
  isDone?: () => boolean;
}

export interface Ending {
  exit: Exit;
  stop: StopCause | undefined;
  /** What a sink threw, such as a full disk. */
  sinkError?: unknown;
  survivors: number[];
}

export function requirePosix(): void {
  if (process.platform !== "win32") {
    return;
  }
  const problem = "Runs need POSIX process groups, which Windows lacks.";
  throw new UserError(problem, "Use Linux, macOS or WSL.", "unsupported_platform");
}

class Supervision {
  private stop: StopCause | undefined;
  private sinkError: unknown;
  private exit: Exit | undefined;
  private killAt = Infinity;
  private readonly startedAt = process.uptime();
  private heardAt = this.startedAt;
  private scannedAt = this.startedAt;
  private wake = (): void => {};

  constructor(
    private readonly job: Job,
    private readonly spools: Spool[],
    private readonly tree: ProcessTree,
    private readonly leader: number | undefined,
  ) {}

  async follow(exited: Promise<Exit>): Promise<Ending> {
    void exited.then((exit) => {
      this.exit = exit;
      this.wake();
    });
    for (const spool of this.spools) {
      spool.start(() => this.wake());
    }
    while (!this.exit && process.uptime() < this.killAt) {
      await this.tick();
    }
    const endedAt = process.uptime();
    while (!this.stop && this.mayStillWrite(process.uptime() - endedAt)) {
      await this.tick();
    }
    // After a stop, the children get what is left of the grace period.
    while (this.stop && process.uptime() < this.killAt && this.tree.members().length > 0) {
      if (!this.pump()) {
        await pause(TICK_MILLISECONDS);
      }
    }
    const survivors = await this.tree.kill();
    const exit = await exited;
    while (this.pump()) {
      await new Promise(setImmediate);
    }

    if (this.sinkError) {
      this.stop = "sink_failed";
    } else if (this.spools.some((spool) => spool.overflowed)) {
      this.stop ??= "output_limit";
    }
    return { exit, stop: this.stop, sinkError: this.sinkError, survivors };
  }

  private mayStillWrite(secondsSinceEnd: number): boolean {
    this.pump();
    return (
      !this.job.signal?.aborted &&
      this.spools.some((spool) => spool.hasWriter) &&
      waitsForLeftovers(secondsSinceEnd, () => this.tree.members())
    );
  }

  private async tick(): Promise<void> {
    const busy = this.pump();
    const now = process.uptime();
    if (busy) {
      this.heardAt = now;
    }
    const newCause = this.stop || this.exit ? undefined : this.causeToStop(now);
    if (newCause) {
      this.stop = newCause;
      this.killAt = now + graceSeconds(newCause);
      // Ending bubblewrap would kill everything in it at once, with no grace.
      this.tree.terminate(this.job.confinement ? this.leader : undefined);
    } else if (!this.job.confinement && now - this.scannedAt > SCAN_SECONDS) {
      this.scannedAt = now;
      this.tree.members();
    }
    await new Promise<void>((resolve) => {
      const timer = busy ? void setImmediate(resolve) : setTimeout(resolve, TICK_MILLISECONDS);
      this.wake = (): void => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  private pump(): boolean {
    if (this.sinkError) {
      return false;
    }
    try {
      return this.spools.map((spool) => spool.pump()).includes(true);
    } catch (error) {
      this.sinkError = error;
      return false;
    }
  }

  private causeToStop(now: number): StopCause | undefined {
    if (this.job.signal?.aborted) {
      return "cancelled";
    }
    if (this.sinkError) {
      return "sink_failed";
    }
    if (this.spools.some((spool) => spool.overflowed)) {
      return "output_limit";
    }
    if (now - this.heardAt >= LINGER_SECONDS && this.job.isDone?.()) {
      return "lingering";
    }
    return now - this.startedAt >= this.job.seconds ? "timeout" : undefined;
  }
}

/** Runs one process to its end, within its limits, and leaves none of its descendants behind. */
export async function supervise(job: Job): Promise<Ending> {
  job.signal?.throwIfAborted();
  const folder = job.spoolFolder ?? temporaryRoot();
  const sinks = job.stderr ? [job.stdout, job.stderr] : [job.stdout];
  const id = randomUUID().replaceAll("-", "");
  const tag = `PROFFER_JOB_${id}`;
  // An evidence folder may lie on a file system that has no pipes.
  const spoolFolder = job.usesPipes ? temporaryRoot() : folder;
  const spoolPaths = sinks.map((_, at) => join(spoolFolder, `.${id}-${at}.tmp`));
  const channelPath = join(folder, `.${id}.tmp`);
  const watched: WatchedJob = { jobTags: [`${tag}=`], spoolPaths: [...spoolPaths, channelPath] };
  const release = watch(watched);
  let spools: Spool[] = [];
  try {
    spools = job.usesPipes
      ? createPipeSpools(spoolPaths, job.maxBytes, sinks)
      : sinks.map((sink, at) => new FileSpool(spoolPaths[at]!, job.maxBytes, sink));
    watched.jobTags.push(...spools.flatMap(jobTagsOf));
    const outputs = [spools[0]!.fd, spools.at(-1)!.fd];
    const command = job.usesPipes ? { ...job, env: withBlockingOutput(job.env) } : job;
    const { pid, exited } = launch(command, outputs, { [tag]: "1" }, channelPath);
    if (pid === undefined) {
      return { exit: await exited, stop: undefined, survivors: [] };
    }
    watched.leader = pid;
    refreshWatch();
    const tree = new ProcessTree(watched.jobTags, pid, process.uptime());
    return await new Supervision(job, spools, tree, pid).follow(exited);
  } finally {
    release();
    for (const spool of spools) {
      spool.close();
    }
  }
}
