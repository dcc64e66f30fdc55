// Turns what a confined process may see into an ordered list of mounts.
import { existsSync, realpathSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { resolve } from "node:path";
import { UserError } from "../base/errors.ts";
import { bundledFile, isInside, realPath } from "../base/files.ts";
import { host } from "../base/host.ts";
import type { Request } from "../options/request.ts";
import { CERTIFICATE_VARIABLES, pathFolders } from "../process/programs.ts";
import type { HiddenPaths } from "./hidden-paths.ts";
import {
  installationAround,
  installationOfFolder,
  installationOfProgram,
  isInstalled,
} from "./installations.ts";

/** What a confined process may see, beyond the system and the tools on PATH. */
export interface Visibility {
  /** Programs that are shown with their whole installation. */
  programs: readonly string[];
  /**
   * More of the toolchain. As with the folders on PATH, one that holds a hidden path is left out.
   */
  tools?: readonly string[];
  readable: readonly string[];
  writable: readonly string[];
  /** The tracked files of the user's checkouts, which are otherwise hidden. */
  tracked?: readonly Mount[];
  /** Symbolic links to add where nothing else is shown. */
  links?: readonly { path: string; target: string }[];
  /**
   * Hidden even inside a folder that is shown. A readable or writable path inside them stays
   * visible.
   */
  hidden: HiddenPaths;
}

export interface Mount {
  path: string;
  access: "read" | "write" | "hidden" | "link";
  /** For a link. */
  target?: string;
  /** What to show at `path`, if not the path itself. */
  source?: string;
  /** Made read-only at the end, when the mounts inside it have their places. */
  isSealed?: boolean;
}

/** bubblewrap takes 9,000 arguments, and a link needs three. */
const MAX_LINKS = 1000;

function existing(paths: readonly (string | undefined)[]): string[] {
  return [...new Set(paths)].filter((path): path is string => !!path && existsSync(path));
}

function toolPaths(
  { programs, readable, tools = [] }: Visibility,
  work: readonly string[],
): string[] {
  const onPath = pathFolders()
    .flatMap((folder) => [folder, realPath(folder)])
    .flatMap(installationOfFolder);
  const isOutsideWork = (path: string): boolean => !work.some((folder) => isInside(path, folder));
  return existing([
    ...[...onPath, ...tools, ...tools.flatMap(installationAround)].filter(isOutsideWork),
    ...[process.execPath, ...programs].flatMap(installationOfProgram),
    ...existing(readable)
      .flatMap(installationAround)
      .filter((path) => isOutsideWork(path) || isInstalled(path)),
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
  const shownInWork = [...accessTo]
    .filter(
      ([path, access]) => access !== "hidden" && work.some((folder) => isInside(path, folder)),
    )
    .map(([path]) => path);
  const tracked = new Map(
    (visibility.tracked ?? [])
      .filter(({ path }) => !shownInWork.some((shown) => isInside(path, shown)))
      .map((mount) => [mount.path, mount]),
  );
  const others = [...accessTo].filter(([path]) => !tracked.has(path));
  const mounts = [...others.map(([path, access]) => ({ path, access })), ...tracked.values()];
  const links = (visibility.links ?? [])
    .slice(0, MAX_LINKS)
    .filter(({ path }) => !mounts.some((mount) => isInside(mount.path, path)))
    .map((link): Mount => ({ ...link, access: "link" }));
  return [...mounts, ...links].sort((a, b) => a.path.length - b.path.length);
}

/** The paths of the input `mount`. */
export function mountedPaths({ permissions }: Request): string[] {
  return permissions.mount.map((path) => resolve(path.replace(/^~(?=\/|$)/, homedir())));
}

/**
 * `sourceRoot` is the user's working tree, which would let a test run the code without the patch.
 */
export function requireUsableMounts(request: Request, sourceRoot: string): void {
  for (const path of mountedPaths(request)) {
    if (!existsSync(path)) {
      throw new UserError(
        `\`mount\` names ${path}, which does not exist.`,
        "Correct or remove it.",
      );
    }
    if (realPath(path) === sourceRoot || realPath(path) === "/") {
      throw new UserError(
        `\`mount\` names ${path}, which would undo the isolation.`,
        "Name only the files or folders in it that are needed.",
      );
    }
  }
}
