// What an agent with a shell changed, as opposed to what the setup and the tools made. The files'
// own times tell, so git never reads this checkout.
import { readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { applyPatch, createPatch } from "diff";
import { changedAt, sha256 } from "../../base/files.ts";
import { withLineEndRules } from "../../git/line-ends.ts";
import { SUBMODULE_MODE, type FileUpdate, type Tree } from "../../git/object-store.ts";
import { parentsOf } from "../../git/paths.ts";
import type { AgentCheckout } from "../agent-checkout.ts";
import type { Changes } from "../changes.ts";
import { isCacheFolder } from "../ignored-files.ts";
import type { ShellCheckout } from "./shell-checkout.ts";

const LFS_POINTER = "version https://git-lfs.github.com/spec/";

/** Every file outside git's own folders and the tools' caches, with its `changedAt`. */
export function listFiles(root: string, tree: Tree): Map<string, bigint | undefined> {
  const trackedFolders = new Set([...tree.keys()].flatMap(parentsOf));
  const files = new Map<string, bigint | undefined>();
  const folders = [""];
  for (const folder of folders) {
    const entries = readdirSync(join(root, folder), { withFileTypes: true });
    const paths = entries.map(({ name }) => posix.join(folder, name));
    if (folder && !trackedFolders.has(folder) && isCacheFolder(folder, paths)) {
      continue;
    }
    for (const [at, entry] of entries.entries()) {
      if (entry.name === ".git" || entry.isSocket()) {
        continue;
      }
      if (entry.isDirectory()) {
        folders.push(paths[at]!);
      } else {
        files.set(paths[at]!, changedAt(join(root, paths[at]!)));
      }
    }
  }
  return files;
}

/**
 * `outside` are those that belong to a submodule, and `madeBySetup` those that are not the agent's.
 */
export function touchedPaths(
  { root, added }: AgentCheckout,
  { given }: ShellCheckout,
  tree: Tree,
): { paths: string[]; outside: Set<string>; madeBySetup: Set<string> } {
  const now = listFiles(root, tree);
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

/** Takes out the files that were only touched, and what the setup did to the others. */
export async function withoutSetup(
  changes: Changes,
  { store, commit }: AgentCheckout,
  shell: ShellCheckout,
): Promise<Changes> {
  const tree = await store.tree(commit);
  const recorded = await withLineEndRules(store, commit, changes.updates);
  const committed = await store.read(commit, recorded.keys());
  const kept = { ...changes, updates: new Map<string, FileUpdate>() };
  for (const [path, update] of recorded) {
    const old = committed.get(path);
    if (!update || !old) {
      kept.updates.set(path, update);
      continue;
    }
    const rewritten = shell.rewritten.get(path);
    let content: Buffer | undefined = update.content;
    if (old.toString("latin1", 0, LFS_POINTER.length) === LFS_POINTER && !content.equals(old)) {
      content = old.includes(sha256(content)) ? old : undefined;
    } else if (rewritten && !content.equals(old)) {
      content = rebased(old, rewritten, changes.updates.get(path)!.content);
    }
    if (!content) {
      kept.missing.push(path);
      kept.leftOut.set(path, update);
    } else if (!content.equals(old) || update.mode !== tree.get(path)?.mode) {
      kept.updates.set(path, { ...update, content });
    }
  }
  return kept;
}
