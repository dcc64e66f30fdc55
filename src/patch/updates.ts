import type { FileUpdate, Tree } from "../git/object-store.ts";
import { Refusal, type FilePatch, type Notes } from "./model.ts";
import { rewrite } from "./rewrite.ts";

function contentBefore(
  { from }: FilePatch,
  tree: Tree,
  contents: ReadonlyMap<string, Buffer>,
): Buffer {
  if (from === null) {
    return Buffer.alloc(0);
  }
  const content = contents.get(from);
  if (content) {
    return content;
  }
  if (!tree.has(from)) {
    throw new Refusal(`${from}, hunk 1: the commit has no such file.`);
  }
  throw new Refusal(`${from}: it is a link or a submodule, or this partial clone lacks it.`);
}

/** The new state of every file that a patch touches. */
export function buildUpdates(
  files: readonly FilePatch[],
  tree: Tree,
  contents: ReadonlyMap<string, Buffer>,
  notes: Notes,
): Map<string, FileUpdate> {
  const updates = new Map<string, FileUpdate>();
  const vacated = new Set(
    files.filter((file) => file.to === null || file.transfer === "rename").map((file) => file.from),
  );
  for (const file of files) {
    const { from, to, hunks } = file;
    const path = (from ?? to)!;
    if (to !== null && to !== from && tree.has(to) && !vacated.has(to)) {
      throw new Refusal(`${to}, hunk 1: the patch creates this file, but it exists.`);
    }
    if (
      hunks.length === 0 &&
      to !== null &&
      !file.mode &&
      !file.transfer &&
      !(file.wholeFile && from === null)
    ) {
      throw new Refusal(`${path}: its header has no hunk.`);
    }
    const content = rewrite(contentBefore(file, tree, contents), hunks, path, notes);
    if (to === null && hunks.length > 0 && content.length > 0) {
      throw new Refusal(
        `${path}, hunk 1: the patch deletes the file but shows only some of its lines.`,
      );
    }
    if (to !== null && (updates.get(to) || (to === from && vacated.has(to)))) {
      throw new Refusal(`${to}: the patch changes this file in two ways.`);
    }
    if (vacated.has(from) && !updates.has(path)) {
      updates.set(path, null);
    }
    if (to !== null) {
      updates.set(to, { mode: file.mode ?? tree.get(from ?? "")?.mode ?? "100644", content });
    }
  }
  return updates;
}
