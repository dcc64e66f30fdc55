// Tells what a test run left behind from what was there after the setup, so that a second run
// starts clean.
import { constants, existsSync, lstatSync, mkdirSync, renameSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isFolder, isInside, mayAccess, namesIn, realPath, shortId } from "../base/files.ts";
import { gitOnFiles, nulSeparated, nulTerminated, type CheckedOutFiles } from "../git/checkout.ts";
import { removeFolder } from "../process/scratch.ts";
import type { CheckPlace } from "./checks.ts";
import { LAYER_FOLDER } from "./toolchain/python.ts";

/** Folders in HOME that many programs share, the code under test among them. */
const SHARED_FOLDERS = [".cache", ".local", ".local/share", ".config", "Library", "Library/Caches"];
/**
 * Where toolchains keep downloads and compiled dependencies. Any other cache may hold what the old
 * code computed, which would hide what the patch does.
 */
const TOOL_CACHE =
  /^\.?(?:go|go-build|cargo|rustup|npm|node|node-gyp|pnpm|yarn|bun|deno|pip|uv|pypoetry|m2|gradle|ivy2|coursier|nuget|gem|composer|ccache|zig|ms-playwright|puppeteer|cypress)$/i;

/**
 * Where a setup may have installed the project itself. Only a setup that is known not to can hand
 * these on.
 */
const INSTALL_TARGETS = [LAYER_FOLDER, ".local/bin", ".local/lib", "go/bin", ".cargo/bin"];

/** The paths that differ from the commit, and the names in HOME and the temporary folder. */
export interface Inventory {
  untracked: Set<string>;
  modified: Set<string>;
  outside: Set<string>;
}

function entriesOutside({ home, temporary }: CheckPlace): string[] {
  const shared = SHARED_FOLDERS.map((name) => join(home, name));
  // Code under test may have put a link in a folder's place.
  const folders = [home, temporary, ...shared].filter((path) => realPath(path) === path);
  const entries = folders.flatMap((folder) => namesIn(folder).map((name) => join(folder, name)));
  return entries.filter((path) => !(folders.includes(path) && isFolder(path)));
}

/** The inventory of a clone in which nothing has run, and to which nothing was added. */
export function inventoryOfNewClone(place: CheckPlace): Inventory {
  return { untracked: new Set(), modified: new Set(), outside: new Set(entriesOutside(place)) };
}

export async function takeInventory(files: CheckedOutFiles, place: CheckPlace): Promise<Inventory> {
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
    outside: new Set(entriesOutside(place)),
  };
}

/**
 * cargo's `target`, which holds the compiled dependencies. cargo itself sees what a patch makes
 * stale there.
 */
export function isBuildCache(path: string): boolean {
  return basename(path) === "target" && existsSync(join(path, "CACHEDIR.TAG"));
}

/** A rename is instant, and a detached process then removes the files. */
export function discard(paths: readonly string[], { folder }: CheckPlace): void {
  const movable = paths.filter(
    (path) =>
      mayAccess(dirname(path), constants.W_OK) && lstatSync(path, { throwIfNoEntry: false }),
  );
  if (movable.length === 0) {
    return;
  }
  const trash = join(folder, `trash-${shortId()}`);
  mkdirSync(trash);
  for (const [at, path] of movable.entries()) {
    renameSync(path, join(trash, String(at)));
  }
  removeFolder(trash);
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
      !(isInside(path, place.home) && TOOL_CACHE.test(basename(path))),
  );
  discard([...inClone, ...outside], place);

  const changed = [...now.modified].filter((path) => !afterSetup.modified.has(path));
  if (changed.length > 0) {
    await gitOnFiles(files, ["checkout-index", "--force", "-z", "--stdin"], {
      input: nulTerminated(changed),
    });
  }
  return [...now.untracked].filter(isKept);
}

export function removeInstalledPrograms(place: CheckPlace): void {
  const paths = INSTALL_TARGETS.map((name) => join(place.home, name));
  discard(
    paths.filter((path) => realPath(dirname(path)) === dirname(path)),
    place,
  );
}
