import { watch } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { explain, UserError } from "../base/errors.ts";
import { isInside, realPath, sha256, writeWithFolders } from "../base/files.ts";
import { tryLock, type Release } from "../base/lock.ts";
import { namedEntry, requireTeamFolder } from "../commands/tasks.ts";
import { EXIT_CODES } from "../evidence/verdict.ts";
import { Source } from "../git/source.ts";
import { readEvent } from "../github/event.ts";
import { requirePosix } from "../process/supervisor.ts";
import { escapeForLog } from "../report/terminal.ts";
import { digestOf, readBoard, readyEntries, type Board, type Entry } from "./board.ts";
import { FOLDERS } from "./folder.ts";
import { currentBoard, settle } from "./reporting.ts";
import { roundFolder, workOn, type TeamRequest } from "./task-run.ts";

/** A new file wakes a watching patrol at once. A decision, or another machine's work, is found by looking. */
const LOOK_AGAIN_MILLISECONDS = 900;
/** Lets an editor finish writing the file that woke the patrol. */
const SETTLE_MILLISECONDS = 100;

export interface PatrolRequest extends TeamRequest {
  watch: boolean;
  onFailed?: (summary: string) => void;
}

export interface PatrolResult {
  board: Board;
  runs: number;
  /** Why tasks could not be started. They are still pending. */
  obstacles: string[];
  interrupted: boolean;
  capped: boolean;
}

/** Where a repository's task evidence goes unless the user names a folder. */
export function defaultEvidenceFolder(repo: string): string {
  const { root } = new Source(repo).layout;
  return join(
    process.env.XDG_STATE_HOME || join(homedir(), ".local/state"),
    "proffer",
    `${basename(root)}-${sha256(root).slice(0, 8)}`,
  );
}

function requireSafePlace({ options, out }: PatrolRequest): void {
  requirePosix();
  requireTeamFolder(options.dir);
  if (isInside(realPath(out), new Source(options.repo).layout.root)) {
    throw new UserError(`The evidence folder ${out} lies inside the repository.`, "Name one outside it.");
  }
  const event = readEvent();
  if (event.pullNumber || event.triggeredByFork || options.pr || options.base) {
    const problem = "A patrol does not work on a pull request, whose author could write its tasks and its commands.";
    throw new UserError(problem, "Start it on a push, on a schedule or by hand.", "untrusted_source");
  }
}

/** Claims a task against every other patrol. A deploy also waits until no other deploy is running. */
function claim({ task, role }: Entry, dir: string): Release | undefined {
  const folder = join(dir, FOLDERS.tasks);
  const releaseDeploys = role?.kind === "deploy" ? tryLock(folder, "deploys") : (): void => {};
  const releaseTask = releaseDeploys && tryLock(folder, task.file);
  const release = (): void => {
    releaseTask?.();
    releaseDeploys?.();
  };
  if (!releaseTask) release();
  return releaseTask && release;
}

class Patrol {
  private readonly active = new Map<string, Promise<void>>();
  /** Tasks that could not start, by name and text. Trying again would only fail again. */
  private readonly stalled = new Map<string, string>();
  private readonly settling: { dir: string; maxDepth: number };
  private readonly only: string | undefined;
  private runs = 0;
  private interrupted = false;
  private dirty = false;
  private wake = (): void => {};

  constructor(private readonly request: PatrolRequest) {
    this.settling = { dir: request.options.dir, maxDepth: request.options["max-depth"] };
    this.only = request.options.task && namedEntry(readBoard(request.options.dir), request.options.task).task.file;
  }

  async run(): Promise<PatrolResult> {
    const { options, signal, watch: watching } = this.request;
    const folder = join(options.dir, FOLDERS.tasks);
    const watcher = watching ? watch(folder, (_, name) => this.noticeChange(name)) : undefined;
    signal.addEventListener("abort", () => this.poke());
    try {
      for (;;) {
        this.dirty = false;
        const board = await currentBoard(this.settling);
        const wanted = readyEntries(board).filter((entry) => this.wants(entry));
        const capped = this.runs >= options["max-runs"] && wanted.length > 0;
        if (!signal.aborted) this.startSome(wanted);
        const over = signal.aborted || capped || (!watching && wanted.length === 0);
        if (over && this.active.size === 0 && !this.dirty) {
          return {
            board,
            runs: this.runs,
            obstacles: [...this.stalled.values()],
            interrupted: this.interrupted,
            capped,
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
    const { options } = this.request;
    for (const entry of wanted) {
      if (this.active.size >= options.jobs || this.runs >= options["max-runs"]) return;
      const release = claim(entry, options.dir);
      if (!release) continue;
      this.runs++;
      const done = (): void => {
        release();
        this.active.delete(entry.task.file);
        this.poke();
      };
      this.active.set(entry.task.file, this.work(entry).finally(done));
    }
  }

  private async work({ task }: Entry): Promise<void> {
    const { request } = this;
    const say = (text: string): void => request.progress.line(`${task.name.id} ${task.name.to}  ${text}`);
    try {
      // Another patrol may have finished the task between our look and our claim.
      const board = await currentBoard(this.settling);
      const entry = board.entries.find(
        (other) => other.task.path === task.path && other.state === "running" && other.task.text === task.text,
      );
      if (!entry?.role) {
        this.runs--;
        return;
      }
      const round = roundFolder(request.out, entry);
      const evidence = await workOn(board, entry, entry.role, { ...request, progress: { line: say } });
      const outcome = await settle(evidence, this.settling);
      writeWithFolders(join(round, "reported"), "");
      say(
        escapeForLog(
          outcome
            ? `${outcome.status}: ${outcome.summary}`
            : "the task changed while it ran, so this run is not reported",
        ),
      );
      if (outcome?.status === "failed") request.onFailed?.(`${task.file}: ${outcome.summary}`);
    } catch (error) {
      if (request.signal.aborted) this.interrupted = true;
      else this.stalled.set(task.file + digestOf(task), `${task.file}: ${explain(error).detail}`);
      say(request.signal.aborted ? "interrupted; the task stays pending" : escapeForLog(explain(error).detail));
    }
  }

  private noticeChange(name: string | null): void {
    if (!name?.startsWith(".")) setTimeout(() => this.poke(), SETTLE_MILLISECONDS);
  }

  private poke(): void {
    this.dirty = true;
    this.wake();
  }

  private rest(): Promise<void> {
    return new Promise((resolve) => {
      // Two patrols that stepped back from the same claim must not return in step.
      const timer = setTimeout(resolve, this.dirty ? 0 : LOOK_AGAIN_MILLISECONDS * (0.5 + Math.random() / 2));
      this.wake = (): void => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}

/** Works off the pending tasks. What is pending is derived from the files anew on every pass. */
export function patrol(request: PatrolRequest): Promise<PatrolResult> {
  requireSafePlace(request);
  return new Patrol(request).run();
}

/** A task that fails is the board's business. The code says only whether the patrol could do its own work. */
export function patrolExitCode({ interrupted, obstacles }: PatrolResult): number {
  return interrupted ? EXIT_CODES.cancelled : obstacles.length > 0 ? EXIT_CODES.launch_error : 0;
}

export function patrolNotes({ obstacles, capped, runs }: PatrolResult): string[] {
  return [
    ...obstacles,
    ...(capped
      ? [
          `The patrol stopped at its cap of ${runs} runs, and tasks are still pending. Start it again, or raise \`max-runs\`.`,
        ]
      : []),
  ];
}
