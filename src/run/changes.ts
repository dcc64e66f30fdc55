import { lstatSync, mkdirSync, readFileSync, readlinkSync, type Stats } from "node:fs";
import { join } from "node:path";
import { shortId, writeWithFolders } from "../base/files.ts";
import { gitOnFiles, nulTerminated } from "../git/checkout.ts";
import { ignoreGitError } from "../git/git.ts";
import type { Checkout } from "../git/lone-commit.ts";
import { LINK_MODE, SUBMODULE_MODE, type FileUpdate, type Tree } from "../git/object-store.ts";
import { unsafePath } from "../git/paths.ts";
import type { AgentCheckout } from "./agent-checkout.ts";

const MAX_CHANGED_BYTES = 64 * 1024 * 1024;

export interface Changes {
  updates: Map<string, FileUpdate>;
  /** Changed, but too large, unreadable or not a file. */
  skipped: string[];
  /** Changed, and passed over because the caller said so. */
  leftOut: string[];
}

/** Looks at each part of the path, so that a folder that was swapped for a link is not followed. */
function statWithin(root: string, path: string): Stats | undefined {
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

function updateOf(file: string, stats: Stats, path: string, tree: Tree): FileUpdate {
  if (stats.isSymbolicLink()) {
    return { mode: LINK_MODE, content: readlinkSync(file, "buffer") };
  }
  const fileMode = stats.mode & 0o100 ? "100755" : "100644";
  // The checkout holds each of the commit's links as a plain file.
  const mode = tree.get(path)?.mode === LINK_MODE ? LINK_MODE : fileMode;
  return { mode, content: readFileSync(file) };
}

/**
 * Everything that differs from what the agent was given. No ignore file, attribute or setting of
 * its own counts.
 */
export async function changesIn(
  checkout: AgentCheckout,
  leaveOut?: (paths: string[]) => Promise<string[]>,
): Promise<Changes> {
  const { root, absent, added: addedByProffer } = checkout;
  const tree = await checkout.store.tree(checkout.commit);
  if (!lstatSync(root, { throwIfNoEntry: false })?.isDirectory()) {
    return { updates: new Map(), skipped: ["the whole checkout"], leftOut: [] };
  }
  const listed = (await gitOnFiles(checkout, ["ls-files", "-z", "--modified", "--others"]))
    .toString()
    .split("\0");
  const changes: Changes = { updates: new Map(), skipped: [], leftOut: [] };
  const paths = [...new Set(listed.filter(Boolean))].sort(
    (a, b) => Number(tree.has(b)) - Number(tree.has(a)),
  );
  const unwanted = new Set(await leaveOut?.(paths));
  let room = MAX_CHANGED_BYTES;

  for (const path of paths) {
    if (tree.get(path)?.mode === SUBMODULE_MODE) {
      continue;
    }
    if (unwanted.has(path) && !absent.has(path) && !addedByProffer.has(path)) {
      changes.leftOut.push(path);
      continue;
    }
    try {
      const stats = path.endsWith("/") || unsafePath(path) ? null : statWithin(root, path);
      if (stats === undefined || stats?.isDirectory()) {
        if (!tree.has(path)) {
          changes.skipped.push(path);
        } else if (!absent.has(path)) {
          changes.updates.set(path, null);
        }
      } else if (stats && (stats.isFile() || stats.isSymbolicLink()) && stats.size <= room) {
        const update = updateOf(join(root, path), stats, path, tree);
        if (addedByProffer.get(path)?.equals(update!.content)) {
          continue;
        }
        room -= stats.size;
        if (unwanted.has(path)) {
          changes.leftOut.push(path);
        } else {
          changes.updates.set(path, update);
        }
      } else {
        changes.skipped.push(path);
      }
    } catch {
      changes.skipped.push(path);
    }
  }
  return changes;
}

/** Those of the new files that the starting commit's own ignore rules call build output. */
export async function ignoredAmong(
  paths: readonly string[],
  checkout: Checkout,
): Promise<string[]> {
  const { store, commit } = checkout;
  const tree = await store.tree(commit);
  const added = paths.filter((path) => !tree.has(path));
  if (added.length === 0) {
    return [];
  }
  const rules = await store.read(
    commit,
    [...tree.keys()].filter((path) => /(?:^|\/)\.gitignore$/.test(path)),
  );
  if (rules.size === 0) {
    return [];
  }
  const root = join(store.folder, `ignore-${shortId()}`);
  mkdirSync(root);
  for (const [path, content] of rules) {
    writeWithFolders(join(root, path), content);
  }
  const input = nulTerminated(added.map((path) => `./${path}`));
  const ignored = await gitOnFiles(
    { ...checkout, root },
    ["check-ignore", "--no-index", "-z", "--stdin"],
    {
      input,
    },
  ).catch(ignoreGitError);
  return (ignored?.toString() ?? "")
    .split("\0")
    .filter(Boolean)
    .map((path) => path.slice(2));
}
