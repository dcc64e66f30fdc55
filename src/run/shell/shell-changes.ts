// What an agent with a shell changed, as opposed to what the setup and the tools made. The files'
// own times tell, so git never reads this checkout.
import { readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { applyPatch, createPatch } from "diff";
import { changedAt, sha256 } from "../../base/files.ts";
import { withLineEndRules } from "../../git/line-ends.ts";
import { SUBMODULE_MODE, type FileUpdate, type Tree } from "../../git/object-store.ts";
import { parentsOf } from "../../git/paths.ts";
import type { AgentCheckout } from "../agent-checkout.ts";
import type { Changes } from "../changes.ts";
import { isCacheFolder } from "../ignored-files.ts";
import type { ShellCheckout } from "./shell-checkout.ts";

type File = NonNullable<FileUpdate>;

const MARKED_CACHE = /\/CACHEDIR\.TAG$|(?:^|\/)__pycache__\//;
const LFS_POINTER = "version https://git-lfs.github.com/spec/";

export interface FileList {
  /** Each with its `changedAt`. */
  files: Map<string, bigint | undefined>;
  /** The tools' caches, which were not read. */
  caches: Set<string>;
}

/**
 * Every file outside git's own folders and the tools' caches. A folder that is new since `earlier`
 * may be the agent's work whatever its name, unless a tool has marked it as a cache.
 */
export function listFiles(root: string, tree: Tree, earlier?: FileList): FileList {
  const trackedFolders = new Set([...tree.keys()].flatMap(parentsOf));
  const list: FileList = { files: new Map(), caches: new Set() };
  const folders = [""];
  for (const folder of folders) {
    const entries = readdirSync(join(root, folder), { withFileTypes: true });
    const paths = entries.map(({ name }) => posix.join(folder, name));
    const isCache = earlier
      ? earlier.caches.has(folder) || paths.some((path) => MARKED_CACHE.test(path))
      : isCacheFolder(folder, paths);
    if (folder && isCache && !trackedFolders.has(folder)) {
      list.caches.add(folder);
      continue;
    }
    for (const [at, entry] of entries.entries()) {
      if (entry.name === ".git" || entry.isSocket()) {
        continue;
      }
      if (entry.isDirectory()) {
        folders.push(paths[at]!);
      } else {
        list.files.set(paths[at]!, changedAt(join(root, paths[at]!)));
      }
    }
  }
  return list;
}

/**
 * `outside` are those that belong to a submodule, and `madeBySetup` those that are not the agent's.
 */
export function touchedPaths(
  { root, added }: AgentCheckout,
  shell: ShellCheckout,
  tree: Tree,
): { paths: string[]; outside: Set<string>; madeBySetup: Set<string> } {
  const given = shell.given.files;
  const now = listFiles(root, tree, shell.given).files;
  const isInSubmodule = (path: string): boolean =>
    parentsOf(path).some((parent) => tree.get(parent)?.mode === SUBMODULE_MODE);
  const paths = [
    ...[...now.keys()].filter((path) => !given.has(path) || given.get(path) !== now.get(path)),
    ...[...given.keys()].filter((path) => !now.has(path) && tree.has(path)),
  ];
  const isFromSetup = (path: string): boolean =>
    given.has(path) && !tree.has(path) && !added.has(path) && !isInSubmodule(path);
  return {
    paths,
    outside: new Set(paths.filter(isInSubmodule)),
    madeBySetup: new Set(paths.filter(isFromSetup)),
  };
}

/** The agent's edit of a file that the setup had rewritten, made to the committed file instead. */
function rebased(committed: Buffer, rewritten: Buffer, edited: Buffer): Buffer | undefined {
  const [old, given, now] = [committed, rewritten, edited].map((bytes) => bytes.toString("latin1"));
  const edit = createPatch("", given!, now!, "", "", { context: 1, timeout: 5000 });
  const result = edit === undefined ? false : applyPatch(old!, edit);
  return result === false ? undefined : Buffer.from(result, "latin1");
}

/**
 * A file as the agent left it, less what the setup or Git LFS did to it. Or why that cannot be had.
 */
function ownEdit(left: File, committed: File, rewritten: File | undefined): File | string {
  const mode = left.mode === rewritten?.mode ? committed.mode : left.mode;
  const old = committed.content;
  if (left.content.equals(old)) {
    return { mode, content: old };
  }
  if (old.toString("latin1", 0, LFS_POINTER.length) === LFS_POINTER) {
    return old.includes(sha256(left.content)) ? { mode, content: old } : "it is in Git LFS";
  }
  const content = rewritten ? rebased(old, rewritten.content, left.content) : left.content;
  return content ? { mode, content } : "the setup rewrites those lines, or the next ones";
}

/** Takes out the files that were only touched, and what the setup did to the others. */
export async function withoutSetup(
  changes: Changes,
  { store, commit }: AgentCheckout,
  shell: ShellCheckout,
): Promise<Changes> {
  const tree = await store.tree(commit);
  const recorded = await withLineEndRules(store, commit, changes.updates);
  const rewritten = await withLineEndRules(store, commit, shell.rewritten);
  const committed = await store.read(commit, recorded.keys());
  const moved = [...rewritten].filter(([path]) => recorded.get(path) === null);
  const kept = { ...changes, updates: new Map<string, FileUpdate>() };
  for (const [path, update] of recorded) {
    const origin = moved.find(([, file]) => update?.content.equals(file!.content))?.[0] ?? path;
    const content = committed.get(origin);
    if (!update || !content) {
      kept.updates.set(path, update);
      continue;
    }
    const old = { mode: tree.get(origin)!.mode, content };
    const own = ownEdit(update, old, rewritten.get(origin) ?? undefined);
    if (typeof own === "string") {
      kept.missing.push(`${path} (${own})`);
      kept.leftOut.set(path, update);
    } else if (origin !== path || !isDeepStrictEqual(own, old)) {
      kept.updates.set(path, own);
    }
  }
  return kept;
}
