// A path into the user's working tree has to lead to the clone, or the code without the patch would
// be tested.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { realPath } from "../../base/files.ts";
import { escapeRegExp } from "../../base/text.ts";
import type { Tree } from "../../git/object-store.ts";
import { parentsOf } from "../../git/paths.ts";

const ABSOLUTE_PATH = /(?<![\w.~/-])\/[^\s"'`;:&|<>()$=,]+/g;

/** The other ways in which a text spells a folder, through links. */
function spellingsOf(folder: string, text: string): string[] {
  const paths = (text.match(ABSOLUTE_PATH) ?? []).flatMap((path) => [...parentsOf(path), path]);
  return [
    folder,
    ...new Set(paths.filter((path) => path !== "" && realPath(path) === realPath(folder))),
  ];
}

/**
 * Replaces a folder wherever a text names it. `applies` gets the name that follows the folder, if
 * any.
 */
export function replaceFolder(
  text: string,
  from: string,
  to: string,
  applies: (next: string | undefined) => boolean = () => true,
): string {
  const spellings = spellingsOf(from, text).map(escapeRegExp).join("|");
  const pattern = new RegExp(
    `(?<![\\w.~/-])(?:${spellings})(?![\\w.-])(?=(?:/([^/\\s"'\`;:&|<>()]+))?)`,
    "g",
  );
  return text.replace(pattern, (written, next: string | undefined) =>
    applies(next) ? to : written,
  );
}

/** The names at the top of a commit. */
export function topNamesOf(tree: Tree): Set<string> {
  return new Set([...tree.keys()].map((path) => path.split("/", 1)[0]!));
}

/**
 * Leads the paths in a command or a variable to the clone. Those of untracked files, such as
 * `node_modules`, stay.
 */
export function relocate(
  text: string,
  sourceRoot: string,
  cloneRoot: string,
  topNames: ReadonlySet<string>,
): string {
  const isInClone = (name: string | undefined): boolean =>
    !name || topNames.has(name) || !existsSync(join(sourceRoot, name));
  return replaceFolder(text, sourceRoot, cloneRoot, isInClone);
}
