// Paths in a folder where an agent or a project's code has run, and may have planted links.
import { lstatSync, rmSync, type Stats } from "node:fs";
import { join } from "node:path";
import { parentsOf } from "../git/paths.ts";

/** Looks at each part of the path, so that a folder that was swapped for a link is not followed. */
export function statWithin(root: string, path: string): Stats | undefined {
  let at = root;
  let stats = lstatSync(at, { throwIfNoEntry: false });
  for (const part of path.split("/")) {
    if (!stats?.isDirectory()) {
      return undefined;
    }
    at = join(at, part);
    stats = lstatSync(at, { throwIfNoEntry: false });
  }
  return stats;
}

/** Makes way for a new file. False if a link or a file stands where it needs a folder. */
export function clearPlace(root: string, path: string): boolean {
  if (parentsOf(path).some((parent) => statWithin(root, parent)?.isDirectory() === false)) {
    return false;
  }
  rmSync(join(root, path), { recursive: true, force: true });
  return true;
}
