// Tells what a test run left behind from what was there after the setup, so that a second run
// starts clean.
import { constants, existsSync, lstatSync, mkdirSync, renameSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { mayAccess, namesIn, shortId } from "../base/files.ts";
import { gitOnFiles, nulSeparated, nulTerminated, type CheckedOutFiles } from "../git/checkout.ts";
import { removeFolder } from "../process/scratch.ts";
import type { CheckPlace } from "./checks.ts";

/** Folders in HOME where tools keep downloads and compiled dependencies. */
const HOME_CACHE =
  /cache|^(?:go|Library|\.(?:cargo|npm|m2|gradle|local|yarn|bun|deno|nuget|ivy2|gem))$/i;

/** The paths that differ from the commit, and the names in HOME and the temporary folder. */
export interface Inventory {
  untracked: Set<string>;
  modified: Set<string>;
  outside: Set<string>;
}

export async function takeInventory(
  files: CheckedOutFiles,
  { home, temporary }: CheckPlace,
): Promise<Inventory> {
  const listed = await gitOnFiles(files, [
    "ls-files",
    "-z",
    "-t",
    "--others",
    "--directory",
    "--modified",
  ]);
  const tagged = (tag: string): Set<string> =>
    new Set(
      nulSeparated(listed).flatMap((entry) =>
        entry.startsWith(tag) ? entry.slice(2).replace(/\/$/, "") : [],
      ),
    );
  return {
    untracked: tagged("?"),
    modified: tagged("C"),
    outside: new Set(
      [home, temporary].flatMap((folder) => namesIn(folder).map((name) => join(folder, name))),
    ),
  };
}

/**
 * cargo's `target`, which holds the compiled dependencies. cargo itself sees what a patch makes
 * stale there.
 */
export function isBuildCache(path: string): boolean {
  return basename(path) === "target" && existsSync(join(path, "CACHEDIR.TAG"));
}

/**
 * Undoes a test run, but for the caches that it filled. Returns the untracked paths that are kept.
 */
export async function removeLeftovers(
  files: CheckedOutFiles,
  place: CheckPlace,
  afterSetup: Inventory,
): Promise<string[]> {
  const now = await takeInventory(files, place);
  const isKept = (path: string): boolean =>
    afterSetup.untracked.has(path) || isBuildCache(join(files.root, path));
  const inClone = [...now.untracked]
    .filter((path) => !isKept(path))
    .map((path) => join(files.root, path));
  const outside = [...now.outside].filter(
    (path) =>
      !afterSetup.outside.has(path) &&
      !(dirname(path) === place.home && HOME_CACHE.test(basename(path))),
  );
  // A rename is instant, and the whole folder is removed later by a detached process.
  const trash = join(place.folder, `trash-${shortId()}`);
  mkdirSync(trash);
  for (const [at, path] of [...inClone, ...outside].entries()) {
    if (mayAccess(dirname(path), constants.W_OK) && lstatSync(path, { throwIfNoEntry: false })) {
      renameSync(path, join(trash, String(at)));
    }
  }
  removeFolder(trash);

  const changed = [...now.modified].filter((path) => !afterSetup.modified.has(path));
  if (changed.length > 0) {
    await gitOnFiles(files, ["checkout-index", "--force", "-z", "--stdin"], {
      input: nulTerminated(changed),
    });
  }
  return [...now.untracked].filter(isKept);
}
