// Which new files in the agent's checkout git would ignore.
import { constants, mkdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { mayAccess, shortId, writeWithFolders } from "../base/files.ts";
import { gitOnFiles, nulSeparated, nulTerminated, type CheckedOutFiles } from "../git/checkout.ts";
import { ignoreGitError } from "../git/git.ts";
import type { Tree } from "../git/object-store.ts";
import { parentsOf, unsafePath } from "../git/paths.ts";
import { statWithin } from "./hostile-files.ts";

const MAX_RULE_BYTES = 1024 * 1024;
const CACHE_FOLDER =
  /(?:^|\/)(?:node_modules|__pycache__|\.?venv|\.(?:\w+[_-])?cache|\.(?:tox|nox|gradle|turbo|next|nuxt|hypothesis|nyc_output))\//;
/** A tool marks a folder as its cache or its environment with one of these. */
const CACHE_MARKER = /\/(?:CACHEDIR\.TAG|pyvenv\.cfg)$/;

/** `paths` are those of the folder's own entries. */
export function isCacheFolder(folder: string, paths: readonly string[]): boolean {
  return CACHE_FOLDER.test(`${folder}/`) || paths.some((path) => CACHE_MARKER.test(path));
}

/**
 * The rules as the agent left them. Git gets copies, since a pipe in a rule's place would block it.
 */
function copyRules({ root, store }: CheckedOutFiles, paths: readonly string[]): string {
  const copy = join(store.folder, `ignore-${shortId()}`);
  mkdirSync(copy);
  for (const path of new Set(
    paths.filter((one) => posix.basename(one) === ".gitignore" && !unsafePath(one)),
  )) {
    const stats = statWithin(root, path);
    if (
      stats?.isFile() &&
      stats.size <= MAX_RULE_BYTES &&
      mayAccess(join(root, path), constants.R_OK)
    ) {
      writeWithFolders(join(copy, path), readFileSync(join(root, path)));
    }
  }
  return copy;
}

/** `caches` are those of the ignored files that a tool makes again by itself. */
export async function ignoredAmong(
  paths: readonly string[],
  checkout: CheckedOutFiles,
  tree: Tree,
): Promise<{ ignored: Set<string>; caches: Set<string> }> {
  const added = paths.filter((path) => !tree.has(path));
  if (added.length === 0) {
    return { ignored: new Set(), caches: new Set() };
  }
  const root = copyRules(checkout, [...tree.keys(), ...added]);
  const input = nulTerminated(added.map((path) => `./${path}`));
  const listed = await gitOnFiles(
    { ...checkout, root },
    ["check-ignore", "--no-index", "-z", "--stdin"],
    { input },
  ).catch(ignoreGitError);
  const ignored = (listed ? nulSeparated(listed) : []).map((path) => path.slice("./".length));

  const marked = new Set(
    ignored.filter((path) => CACHE_MARKER.test(path)).map((path) => posix.dirname(path)),
  );
  const isCache = (path: string): boolean =>
    CACHE_FOLDER.test(path) || parentsOf(path).some((folder) => marked.has(folder));
  return { ignored: new Set(ignored), caches: new Set(ignored.filter(isCache)) };
}
