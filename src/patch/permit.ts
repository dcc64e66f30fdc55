import type { Tree } from "../git/object-store.ts";
import { parentsOf } from "../git/paths.ts";
import { pathCheck, type PathPolicy } from "../policy/patch-paths.ts";
import { Refusal } from "./model.ts";

const FILE_MODES = ["100644", "100755"];

/**
 * Refuses a change that the policy or the shape of the tree does not allow. Null stands for a
 * deletion.
 */
export function requirePermitted(
  changes: ReadonlyMap<string, { mode: string } | null>,
  tree: Tree,
  policy: PathPolicy,
): void {
  const check = pathCheck(policy);
  const added = [...changes].some(([path, change]) => change && !tree.has(path));
  const remaining = added
    ? [...new Set([...tree.keys(), ...changes.keys()])].filter((path) => changes.get(path) !== null)
    : [];
  const files = new Set(remaining);
  const folders = new Set(remaining.flatMap(parentsOf));
  for (const [path, change] of changes) {
    const special = [tree.get(path)?.mode, change?.mode].some(
      (mode) => mode && !FILE_MODES.includes(mode),
    );
    const through = parentsOf(path).find(
      (parent) =>
        (change && files.has(parent)) || !FILE_MODES.includes(tree.get(parent)?.mode ?? "100644"),
    );
    const problem =
      check(path) ??
      (special
        ? "it is or would become a link, a submodule or a file of another mode than 644 or 755"
        : undefined) ??
      (through
        ? `it leads through ${through}, which is a link, a submodule or a file`
        : undefined) ??
      (change && folders.has(path) ? "it is a folder" : undefined);
    if (problem) {
      throw new Refusal(`${path}: ${problem}.`);
    }
  }
}
