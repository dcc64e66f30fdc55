// What a command of the user's may see of their working tree: the tracked files, and no others.
import { constants, cpSync, existsSync, lstatSync, readdirSync, readlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { mayAccess, realPath, shortId } from "../base/files.ts";
import { host } from "../base/host.ts";
import { trackedParts } from "../git/tracked-files.ts";
import type { Mount } from "./mounts.ts";

/** Each mount takes bubblewrap longer than the one before. Past this, a copy is quicker. */
const MAX_MOUNTS = 200;

function subfoldersOf(folder: string): string[] {
  if (!mayAccess(folder, constants.R_OK)) {
    return [];
  }
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !["node_modules", ".git"].includes(entry.name))
    .map((entry) => join(folder, entry.name));
}

/** A workspace can hold several checkouts side by side. */
function checkoutsIn(workspace: string): string[] {
  const children = subfoldersOf(workspace);
  const folders = [workspace, ...children, ...children.flatMap(subfoldersOf)];
  return folders.filter((folder) => existsSync(join(folder, ".git")));
}

function mountOf(path: string): Mount {
  return lstatSync(path).isSymbolicLink()
    ? { path, access: "link", target: readlinkSync(path) }
    : { path, access: "read" };
}

async function mountsOfCheckout(
  root: string,
  scratch: string,
  signal: AbortSignal,
): Promise<Mount[]> {
  const parts = await trackedParts(root, signal);
  if (parts.length <= MAX_MOUNTS) {
    return [{ path: root, access: "hidden", isSealed: true }, ...parts.map(mountOf)];
  }
  const copy = join(scratch, `tracked-${shortId()}`);
  for (const part of parts) {
    cpSync(part, join(copy, relative(root, part)), {
      recursive: true,
      verbatimSymlinks: true,
      mode: constants.COPYFILE_FICLONE,
    });
  }
  return [{ path: root, access: "write", source: copy, isSealed: true }];
}

/** The tracked files of the source, and in a workflow those of the job's other checkouts. */
export async function trackedMounts(
  sourceRoot: string,
  scratch: string,
  signal: AbortSignal,
): Promise<Mount[]> {
  const { workspace } = host.runner;
  const roots = new Set([sourceRoot, ...(workspace ? checkoutsIn(realPath(workspace)) : [])]);
  const mounts = await Promise.all(
    [...roots].map((root) => mountsOfCheckout(root, scratch, signal)),
  );
  return mounts.flat();
}
