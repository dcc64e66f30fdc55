// Why a task could not start. The next patrol tries again, and until then the board says why.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { namesIn, sha256, textOrEmpty, writeAtomically } from "../base/files.ts";
import type { Entry } from "./entry.ts";
import { FOLDERS } from "./folder.ts";

const PREFIX = ".obstacle.";

export function noteObstacle(dir: string, { task }: Entry, detail: string | undefined): void {
  const path = join(dir, FOLDERS.tasks, PREFIX + sha256(task.file).slice(0, 16));
  if (detail) {
    writeAtomically(path, `${task.file}\n${detail}`);
  } else {
    rmSync(path, { force: true });
  }
}

export function showObstacles(dir: string, entries: readonly Entry[]): void {
  const folder = join(dir, FOLDERS.tasks);
  for (const name of namesIn(folder).filter((one) => one.startsWith(PREFIX))) {
    const [file, ...detail] = textOrEmpty(join(folder, name)).split("\n");
    const entry = entries.find(({ task, ready }) => ready && task.file === file);
    if (entry) {
      Object.assign(entry, {
        state: "waiting",
        why: `it could not start: ${detail.join(" ")} Then patrol again.`,
      });
    }
  }
}
