// The paths that a command names, as far as they may be shown to it.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, resolve } from "node:path";
import { isFolder, isInside, realPath } from "../base/files.ts";
import { isInstalled, npmTreeOf } from "./installations.ts";

function isSpecial(path: string): boolean {
  return /^\/(?:proc|dev|sys)(?:\/|$)/.test(path);
}

/** Those of `words` that are paths and exist, less any that would show the whole home or /tmp. */
function existingPathsIn(words: readonly string[]): string[] {
  return words
    .map((word) => word.replace(/^[\w-]+=/, ""))
    .filter((word) => isAbsolute(word) && !isSpecial(word) && existsSync(word))
    .map((word) => resolve(word))
    .filter((path) => !isInside(homedir(), realPath(path)) && realPath(path) !== "/tmp");
}

/**
 * Of the user's `work`, naming a path shows only an installed tool, and with `singleFiles` a file
 * outside git's own folders. A link is shown with what it leads to.
 */
export function pathsNamedIn(
  words: readonly string[],
  work: readonly string[],
  { singleFiles = false } = {},
): string[] {
  const folders = work.map(realPath);
  const isInWork = (path: string): boolean => folders.some((folder) => isInside(path, folder));
  return existingPathsIn(words).flatMap((path) => {
    const real = realPath(path);
    if (folders.some((folder) => isInside(folder, real))) {
      // The work is hidden only under its real name.
      return path === real && !isInWork(real) ? [path] : [];
    }
    if (!isInWork(real)) {
      return isInWork(path) ? [path, real] : [path];
    }
    const isOwnFile = singleFiles && !isFolder(real) && !/\/\.git(?:\/|$)/.test(real);
    if (isInstalled(real)) {
      return [npmTreeOf(real) ?? real, path];
    }
    return isOwnFile ? [path, real] : [];
  });
}
