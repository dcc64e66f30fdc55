import { posix } from "node:path";
import type { Tree } from "../git/object-store.ts";
import { namesFromSubfolder, unsafePath } from "../git/paths.ts";
import { Refusal, type FilePatch, type Notes } from "./model.ts";

/** Finds the file that a written name means. */
function resolveName(written: string, prefixed: boolean, tree: Tree, subfolder: string): string {
  const plain = written.replace(/^(?:\.\/)+/, "");
  const stripped = prefixed && /^[ab]\//.test(plain) ? plain.slice(2) : plain;
  const problem = unsafePath(stripped);
  if (problem) {
    throw new Refusal(`${stripped}: ${problem}.`);
  }
  const inSubfolder = namesFromSubfolder(stripped, subfolder).slice(0, -1);
  const existing = [...inSubfolder, stripped, plain].find((path) => tree.has(path));
  if (existing || !inSubfolder[0]) {
    return existing ?? stripped;
  }
  // A new file is the subfolder's, unless its folder exists only at the root.
  const holds = (path: string): boolean =>
    [...tree.keys()].some((known) => known.startsWith(`${posix.dirname(path)}/`));
  return holds(stripped) && !holds(inSubfolder[0]) ? stripped : inSubfolder[0];
}

function resolveFile(file: FilePatch, tree: Tree, subfolder: string, notes: Notes): FilePatch {
  // The same name on both sides has no prefix, even if it starts with a folder called `a`.
  const literal = !file.prefixed || (file.from === file.to && tree.has(file.from ?? ""));
  const [from = null, to = null] = [file.from, file.to].map((name) =>
    name === null ? null : resolveName(name, !literal, tree, subfolder),
  );
  if (from === null && to === null) {
    throw new Refusal("A file header names no file.");
  }
  if (file.prefixed && ![file.from, file.to].some((name) => /^[ab]\//.test(name ?? ""))) {
    notes.repairs.add(`${from ?? to}: added the a/ and b/ prefixes`);
  }
  if (from === null || to === null || file.transfer) {
    return { ...file, from, to };
  }

  if (from !== to) {
    const existing = [from, to].filter((path) => tree.has(path));
    if (existing.length !== 1) {
      throw new Refusal(
        `${from}: the header also names ${to}, and it is not clear which is meant.`,
      );
    }
    notes.repairs.add(
      `${existing[0]}: the header's two names differ, so the file that exists is edited`,
    );
    return { ...file, from: existing[0]!, to: existing[0]! };
  }
  const onlyAdds =
    file.hunks.length > 0 &&
    file.hunks.every(
      (hunk) => hunk.stated?.oldCount === 0 && hunk.lines.every((line) => line.sign === "+"),
    );
  if (tree.has(from) || !onlyAdds) {
    return { ...file, from, to };
  }
  notes.repairs.add(`${to}: read as a new file`);
  return { ...file, from: null, to };
}

/** Gives each file patch its real paths, and joins those that are about the same file. */
export function resolveTargets(
  files: readonly FilePatch[],
  tree: Tree,
  subfolder: string,
  notes: Notes,
): FilePatch[] {
  const byPaths = new Map<string, FilePatch>();
  for (const written of files) {
    const file = resolveFile(written, tree, subfolder, notes);
    const key = JSON.stringify([file.from, file.to]);
    const earlier = byPaths.get(key);
    byPaths.set(
      key,
      earlier
        ? { ...earlier, mode: file.mode ?? earlier.mode, hunks: earlier.hunks.concat(file.hunks) }
        : file,
    );
  }
  return [...byPaths.values()];
}
