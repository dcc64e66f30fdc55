import { watch } from "node:fs";
import { join } from "node:path";
import { explain } from "../base/errors.ts";
import { writeWithFolders } from "../base/files.ts";
import { tryLock, type Release } from "../base/lock.ts";
import type { Request } from "../options/request.ts";
import { escapeForLog } from "../report/terminal.ts";
import { namedEntry, readBoard, readyEntries, type Board } from "./board.ts";
import { digestOf, type Entry } from "./entry.ts";
import { FOLDERS } from "./folder.ts";
import { noteObstacle } from "./obstacles.ts";
import { currentBoard, writeTaskReport } from "./reporting.ts";
import { roundFolder, workOn, type TeamStart } from "./task-run.ts";

/**
 * A new file wakes a watching patrol at once. A decision, or another machine's work, is found by
 * polling.
 */
const LOOK_AGAIN_MILLISECONDS = 900;
/** Lets an editor finish writing the file that woke the patrol. */
const DEBOUNCE_MILLISECONDS = 100;

export interface PatrolStart extends TeamStart {
  watch: boolean;
  onFailed?: (summary: string) => void;
  /** Called with the board whenever no task is running. */
  onIdle?: (board: Board) => void;
}

export interface PatrolResult {
  board: Board;
  runs: number;
  /** Why tasks could not be started. */
  obstacles: string[];
  interrupted: boolean;
  capped: boolean;
  hasFailedDeploy: boolean;
}

/**
 * Claims a task against every other patrol. A deploy also waits until no other deploy is running.
 */
function claim({ task, role }: Entry, dir: string): Release | undefined {
  const folder = join(dir, FOLDERS.tasks);
  const releaseDeploys = role?.kind === "deploy" ? tryLock(folder, "deploys") : (): void => {};
  const releaseTask = releaseDeploys && tryLock(folder, task.file);
  const release = (): void => {
    releaseTask?.();
    releaseDeploys?.();
  };
  if (!releaseTask) {
    release();
  }
  return releaseTask && release;
}

/** Starts the pending tasks. What is pending is derived from the files anew on every pass. */
export class Patrol {
  private readonly active = new Map<string, Promise<void>>();
  /** Tasks that could not start, by name and text. Trying again would only fail again. */
  private readonly stalled = new Map<string, string>();
  private readonly team: Request["team"];
  private readonly only: string | undefined;
  private runs = 0;
  private interrupted = false;
  private hasFailedDeploy = false;
  private dirty = false;
  private wake = (): void => {};

  constructor(private readonly start: PatrolStart) {
    this.team = start.request.team;
    const { dir, onlyTask } = this.team;
    this.only = onlyTask && namedEntry(readBoard(dir), onlyTask).task.file;
  }

  async run(): Promise<PatrolResult> {
    const { signal, watch: watching } = this.start;
    const folder = join(this.team.dir, FOLDERS.tasks);
    const watcher = watching ? watch(folder, (_, name) => this.noticeChange(name)) : undefined;
    signal.addEventListener("abort", () => this.poke());
    try {
      for (;;) {
        this.dirty = false;
        const board = await currentBoard(this.start.request);
        const wanted = readyEntries(board).filter((entry) => this.wants(entry));
        const capped = this.runs >= this.team.maxRuns && wanted.length > 0;
        if (!signal.aborted) {
          this.startSome(wanted);
        }
        if (this.active.size === 0) {
          this.start.onIdle?.(board);
        }
        const over = signal.aborted || capped || (!watching && wanted.length === 0);
        if (over && this.active.size === 0 && !this.dirty) {
          return {
            board,
            runs: this.runs,
            obstacles: [...this.stalled.values()],
            interrupted: this.interrupted,
            capped,
            hasFailedDeploy: this.hasFailedDeploy,
          };
        }
        await this.rest();
      }
    } finally {
      watcher?.close();
      await Promise.all(this.active.values());
    }
  }

  private wants({ task }: Entry): boolean {
    const { only } = this;
    return (
      (!only || only === task.file) &&
      !this.active.has(task.file) &&
      !(this.stalled.size > 0 && this.stalled.has(task.file + digestOf(task)))
    );
  }

  private startSome(wanted: readonly Entry[]): void {
    for (const entry of wanted) {
      if (this.active.size >= this.team.jobs || this.runs >= this.team.maxRuns) {
        return;
      }
      const release = claim(entry, this.team.dir);
      if (!release) {
        continue;
      }
      this.runs++;
      const done = (): void => {
        release();
        this.active.delete(entry.task.file);
        this.poke();
      };
      this.active.set(entry.task.file, this.work(entry).finally(done));
    }
  }

  private async work(claimed: Entry): Promise<void> {
    const { task } = claimed;
    const { start } = this;
    const say = (text: string): void =>
      start.progress.line(`${task.name.id} ${task.name.to}  ${text}`);
    try {
      // Another patrol may have finished the task between our look and our claim.
      const board = await currentBoard(start.request);
      const entry = board.entries.find(
        (other) =>
          other.task.path === task.path &&
          other.state === "running" &&
          other.task.text === task.text,
      );
      if (!entry?.role) {
        this.runs--;
        return;
      }
      noteObstacle(this.team.dir, entry, undefined);
      const round = roundFolder(start.out, entry);
      const evidence = await workOn(board, entry, entry.role, {
        ...start,
        progress: { line: say },
      });
      const outcome = await writeTaskReport(evidence, this.team);
      writeWithFolders(join(round, "reported"), "");
      const unreported = "the task changed while it ran, so this run is not reported";
      say(escapeForLog(outcome ? `${outcome.status}: ${outcome.summary}` : unreported));
      this.hasFailedDeploy ||= entry.role.kind === "deploy" && outcome?.status !== "passed";
      if (outcome?.status === "failed") {
        start.onFailed?.(`${task.file}: ${outcome.summary}`);
      }
    } catch (error) {
      if (start.signal.aborted) {
        this.interrupted = true;
      } else {
        const { detail, reason } = explain(error);
        this.stalled.set(task.file + digestOf(task), `${task.file}: ${detail}`);
        // A missing key is this call's fault, and not the task's.
        noteObstacle(this.team.dir, claimed, reason === "missing_credentials" ? undefined : detail);
      }
      say(
        start.signal.aborted
          ? "interrupted; the task stays pending"
          : escapeForLog(explain(error).detail),
      );
    }
  }

  private noticeChange(name: string | null): void {
    if (!name?.startsWith(".")) {
      setTimeout(() => this.poke(), DEBOUNCE_MILLISECONDS);
    }
  }

  private poke(): void {
    this.dirty = true;
    this.wake();
  }

  private rest(): Promise<void> {
    return new Promise((resolve) => {
      // The wait is random, so that two patrols that gave up the same claim do not collide again.
      const timer = setTimeout(
        resolve,
        this.dirty ? 0 : LOOK_AGAIN_MILLISECONDS * (0.5 + Math.random() / 2),
      );
      this.wake = (): void => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
