// Divides a working tree into what git tracks and what it does not.
import { existsSync, lstatSync } from "node:fs";
import { dirname, join } from "node:path";
import { isFolder, realPath } from "../base/files.ts";
import { nulSeparated } from "./checkout.ts";
import { git, ignoreGitError } from "./git.ts";
import { findGitLayout } from "./layout.ts";
import { SUBMODULE_MODE } from "./object-store.ts";
import { parentsOf } from "./paths.ts";

/**
 * The fewest paths that hold all tracked files of the working tree at `root` and nothing else. Each
 * is a file, a link, or a folder with no untracked or ignored file in it.
 */
export async function trackedParts(root: string, signal: AbortSignal): Promise<string[]> {
  const layout = findGitLayout(root);
  if (layout?.root !== root) {
    return [];
  }
  // A repository's own configuration can name a program as its file monitor.
  const place = [
    "-c",
    "core.fsmonitor=false",
    `--git-dir=${layout.gitFolder}`,
    `--work-tree=${root}`,
  ];
  const command = ["ls-files", "-z", "-t", "--stage", "--others", "--directory"];
  const listed = await git([...place, ...command], { cwd: root, signal }).catch(ignoreGitError);

  const files: string[] = [];
  const submodules: string[] = [];
  const untracked: string[] = [];
  for (const entry of listed ? nulSeparated(listed) : []) {
    if (entry.startsWith("? ")) {
      untracked.push(entry.slice(2).replace(/\/$/, ""));
    } else {
      const list = entry.startsWith(SUBMODULE_MODE, 2) ? submodules : files;
      list.push(entry.slice(entry.indexOf("\t") + 1));
    }
  }

  // Git lists no `.git`, not even one in a tracked folder.
  const gitFolders = [...new Set(files.flatMap(parentsOf))]
    .map((folder) => `${folder}/.git`)
    .filter((path) => existsSync(join(root, path)));
  const mixed = new Set([...untracked, ...submodules, ...gitFolders].flatMap(parentsOf));
  const parts = new Set(
    files.map((file) => parentsOf(file).find((folder) => !mixed.has(folder)) ?? file),
  );
  const tracked = new Set(files);
  const isAsTracked = (part: string): boolean => {
    const path = join(root, part);
    const stats =
      realPath(dirname(path)) === dirname(path) &&
      isFolder(dirname(path)) &&
      lstatSync(path, { throwIfNoEntry: false });
    // The user may have put a folder in a tracked file's place, or the reverse.
    return !!stats && !mixed.has(part) && stats.isDirectory() !== tracked.has(part);
  };
  const inSubmodules = await Promise.all(
    submodules.map((path) => trackedParts(join(root, path), signal)),
  );
  return [
    ...[...parts].filter(isAsTracked).map((part) => join(root, part)),
    ...inSubmodules.flat(),
  ];
}
