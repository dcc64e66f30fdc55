import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isFolder, realPath } from "../base/files.ts";

export interface GitLayout {
  root: string;
  gitFolder: string;
  /** Where the objects and the configuration are. A linked worktree shares it with the main one. */
  commonFolder: string;
}

/** The folder that a `.git` or `commondir` file names. */
function pointedTo(file: string): string {
  const written = readFileSync(file, "utf8").replace(/^gitdir:/, "");
  return realPath(resolve(dirname(file), written.trim()));
}

/**
 * Finds the repository around a folder without running git, which may distrust the folder's owner.
 */
export function findGitLayout(folder: string): GitLayout | undefined {
  const root = realPath(folder);
  const entry = join(root, ".git");
  if (!existsSync(entry)) {
    return dirname(root) === root ? undefined : findGitLayout(dirname(root));
  }
  const gitFolder = isFolder(entry) ? realPath(entry) : pointedTo(entry);
  const common = join(gitFolder, "commondir");
  return { root, gitFolder, commonFolder: existsSync(common) ? pointedTo(common) : gitFolder };
}
