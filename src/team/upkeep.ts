// The tasks that follow from the state of the team, and not from the end of a run.
import { mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { explain } from "../base/errors.ts";
import { sha256 } from "../base/files.ts";
import { Source } from "../git/source.ts";
import type { Request } from "../options/request.ts";
import { readBoard, type Board } from "./board.ts";
import {
  acceptOf,
  depthOf,
  hasPatch,
  isAccepted,
  isHandOver,
  isOurs,
  isUnfinished,
  patchesBefore,
  threadOf,
  titleOf,
  type Entry,
} from "./entry.ts";
import { FOLDERS, type Problem } from "./folder.ts";
import { acceptedPatches, builtOn, Line } from "./line.ts";
import { baseRole } from "./names.ts";
import { addressOf, successorOf } from "./roles.ts";
import { withTeamLock, writeTask, type NewTask } from "./writing.ts";

const REOPENED = /^(?:re-?open(?:ed)?|redo|重开|重新打开|重做)$/i;

/** Writes a task that follows from `entry`, unless it is there. Returns whether it wrote one. */
function follow(
  board: Board,
  entry: Entry,
  key: string,
  task: Omit<NewTask, "fields">,
  needs: readonly Entry[] = [],
): boolean {
  const origin = `${entry.report!.fields.get("run_id")}/${key}`;
  if (board.entries.some((other) => other.task.fields.get("origin") === origin)) {
    return false;
  }
  const fields = {
    priority: entry.task.fields.get("priority"),
    depends_on: needs.map((need) => `TASK-${need.task.name.id}`).join(", "),
    parent: entry.task.file,
    thread: threadOf(entry),
    depth: depthOf(entry) + 1,
    origin,
  };
  writeTask(board.dir, { ...task, fields });
  return true;
}

function again(entry: Entry, note = ""): Omit<NewTask, "fields"> {
  const { name, body } = entry.task;
  return { from: name.from, to: name.to, title: titleOf(entry), body: `${note}${body}` };
}

/** The patches that clash, each with the undecided ones of its request that it has to fit. */
async function findClashes(board: Board, source: Request["source"]): Promise<Map<Entry, Entry[]>> {
  const open = board.entries.filter(
    (entry) => hasPatch(entry) && (!entry.task.archived || board.deploys.isLive(entry)),
  );
  if (open.length === 0) {
    return new Map();
  }
  return Line.with(board, source, acceptedPatches(board), async (line) => {
    const clashes = new Map<Entry, Entry[]>();
    const requests = new Map<string, { commit: string; patches: Entry[] }>();
    const undecided = open.filter((entry) => !isAccepted(entry));
    for (const entry of undecided) {
      const { commit, patches } = requests.get(threadOf(entry)) ?? {
        commit: line.commit,
        patches: [],
      };
      const merged = await line.merged(commit, entry);
      if (merged) {
        requests.set(threadOf(entry), { commit: merged, patches: [...patches, entry] });
      } else {
        clashes.set(entry, patches);
      }
    }
    for (const entry of line.clashing.filter((one) => open.includes(one))) {
      clashes.set(entry, []);
    }
    // One that lacks only a patch that it was built on waits for the decision on that.
    const waits = (entry: Entry): boolean =>
      undecided.some(
        (other) =>
          builtOn(entry).includes(other.task.file) &&
          !clashes.has(other) &&
          !clashes.get(entry)!.includes(other),
      );
    return new Map([...clashes].filter(([entry]) => !waits(entry)));
  });
}

/**
 * An accept that no deploy is going to use gets one, as when the last patch of its request failed.
 */
function addDeploy(board: Board, entry: Entry): boolean {
  const next = successorOf(board.roles, entry.role!);
  const isOnItsWay = (other: Entry): boolean =>
    isUnfinished(other) &&
    (other.role?.kind === "deploy"
      ? patchesBefore(other).includes(entry)
      : other.state !== "waiting" && threadOf(other) === threadOf(entry));
  if (next?.kind !== "deploy" || board.entries.some(isOnItsWay)) {
    return false;
  }
  const task = {
    from: addressOf(entry.task.name.to),
    to: addressOf(next.name),
    title: `${baseRole(next.name)}: ${titleOf(entry)}`,
    body: `The patch of ${entry.task.file} is accepted, and not yet deployed.`,
  };
  return follow(board, entry, `${sha256(acceptOf(entry)!).slice(0, 8)}/next`, task, [entry]);
}

/** A hand-over whose work has all failed will never run, so it goes to the archive. */
function dropStranded({ dir, entries }: Board): boolean {
  const stranded = entries.filter((entry) => entry.stranded && isHandOver(entry) && !entry.report);
  for (const { task } of stranded) {
    mkdirSync(join(dir, FOLDERS.log), { recursive: true });
    renameSync(join(dir, task.path), join(dir, FOLDERS.log, task.file));
  }
  return stranded.length > 0;
}

function reopen(board: Board): boolean {
  const asked = board.entries.filter(
    ({ task, report, state }) =>
      ["reported", "failed"].includes(state) &&
      report &&
      isOurs(report) &&
      REOPENED.test(task.fields.get("status") ?? ""),
  );
  return asked.map((entry) => follow(board, entry, "reopened", again(entry))).includes(true);
}

/** What the clashes depend on, so that git is asked again only when it has changed. */
async function stateOf(board: Board, { repo, ref = "HEAD" }: Request["source"]): Promise<string> {
  const patches = board.entries
    .filter(hasPatch)
    .map((entry) => [entry.report!.fields.get("run_id"), acceptOf(entry)]);
  return JSON.stringify([
    board.dir,
    patches.length > 0 && (await new Source(repo).resolve(ref)),
    patches,
  ]);
}

let withoutClashes = "";

async function sendClashesBack(board: Board, { source }: Request): Promise<boolean> {
  const state = await stateOf(board, source);
  const clashes = state === withoutClashes ? [] : [...(await findClashes(board, source))];
  const [first] = clashes;
  if (!first) {
    withoutClashes = state;
    return false;
  }
  const [entry, others] = first;
  const note =
    "An earlier patch for this task clashes with other work, which your checkout now holds. Make the change again on top of it, and keep that work.\n\n";
  return follow(board, entry, "clash", again(entry, note), others);
}

/** Writes what is due, and returns the board as it then stands. */
export async function keepUp(given: Board, request: Request): Promise<Board> {
  const hasWork = (entry: Entry): boolean =>
    !entry.task.archived &&
    (hasPatch(entry) ||
      (entry.ready && entry.role?.kind === "deploy") ||
      entry.stranded ||
      REOPENED.test(entry.task.fields.get("status") ?? ""));
  if (!given.entries.some(hasWork)) {
    return given;
  }
  return withTeamLock(given.dir, async () => {
    const problems: Problem[] = [];
    for (;;) {
      const board = readBoard(given.dir);
      const sentBack = await sendClashesBack(board, request).catch((error: unknown) => {
        problems.push({ file: FOLDERS.reports, cause: explain(error).detail });
        return false;
      });
      const unused = board.entries.filter(
        (entry) => !entry.task.archived && hasPatch(entry) && board.deploys.hasUnusedAccept(entry),
      );
      if (!(
        sentBack ||
        dropStranded(board) ||
        reopen(board) ||
        unused.some((entry) => addDeploy(board, entry))
      )) {
        return { ...board, problems: [...board.problems, ...problems] };
      }
    }
  });
}
