// Turns what a confined process may see into an ordered list of mounts.
import { existsSync, realpathSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { isAbsolute, resolve } from "node:path";
import { bundledFile, isInside, realPath } from "../base/files.ts";
import { host } from "../base/host.ts";
import { CERTIFICATE_VARIABLES, pathFolders } from "../process/programs.ts";
import type { HiddenPaths } from "./hidden-paths.ts";
import {
  installationAround,
  installationOfFolder,
  installationOfProgram,
} from "./installations.ts";

/** What a confined process may see, beyond the system and the tools on PATH. */
export interface Visibility {
  /** Programs that are shown with their whole installation. */
  programs: readonly string[];
  readable: readonly string[];
  writable: readonly string[];
  /**
   * Hidden even inside a folder that is shown. A readable or writable path inside them stays
   * visible.
   */
  hidden: HiddenPaths;
}

export interface Mount {
  path: string;
  access: "read" | "write" | "hidden";
}

function existing(paths: readonly (string | undefined)[]): string[] {
  return [...new Set(paths)].filter((path): path is string => !!path && existsSync(path));
}

function toolPaths({ programs, readable }: Visibility, work: readonly string[]): string[] {
  const onPath = pathFolders()
    .flatMap(installationOfFolder)
    .filter((path) => !work.some((folder) => isInside(path, folder)));
  return existing([
    ...onPath,
    ...[process.execPath, ...programs].flatMap(installationOfProgram),
    ...existing(readable).flatMap(installationAround),
    host.runner.toolCache,
    bundledFile(""),
    realPath("/etc/resolv.conf"),
    ...CERTIFICATE_VARIABLES.map((name) => host.variables[name]),
  ]);
}

/** Parents come before what lies in them, so that the more exact mount wins. */
export function mountsFor(visibility: Visibility): Mount[] {
  const work = existing(visibility.hidden.work).map(realPath);
  const hidden = [...work, ...existing(visibility.hidden.private).map(realPath)].filter(
    (path) => path !== "/",
  );
  const guarded = [...hidden, tmpdir()];
  const holdsNoHiddenPath = (tool: string): boolean => {
    const real = realpathSync.native(tool);
    return !guarded.some((path) => isInside(path, real));
  };
  const tools = toolPaths(visibility, work).filter(holdsNoHiddenPath);

  // For one path, the last access that is set counts.
  const accessTo = new Map<string, Mount["access"]>();
  for (const path of hidden) {
    accessTo.set(path, "hidden");
  }
  for (const path of [...tools, ...existing(visibility.readable)]) {
    accessTo.set(path, "read");
  }
  for (const path of existing(visibility.writable)) {
    accessTo.set(path, "write");
  }
  const mounts = [...accessTo].map(([path, access]) => ({ path, access }));
  return mounts.sort((a, b) => a.path.length - b.path.length);
}

/**
 * The paths among a command's words that exist, less any that would show the whole home or
 * temporary folder.
 */
export function pathsNamedIn(words: readonly string[]): string[] {
  return words
    .map((word) => word.replace(/^[\w-]+=/, ""))
    .filter(
      (word) => isAbsolute(word) && !/^\/(?:proc|dev|sys)(?:\/|$)/.test(word) && existsSync(word),
    )
    .map((word) => resolve(word))
    .filter((path) => !isInside(homedir(), realPath(path)) && realPath(path) !== "/tmp");
}
