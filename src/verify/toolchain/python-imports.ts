// Finds the other copies of a project that Python could import in place of the clone's code.
import { constants, existsSync, readFileSync } from "node:fs";
import { basename, dirname, isAbsolute, join, posix } from "node:path";
import { mayAccess, namesIn } from "../../base/files.ts";
import type { Tree } from "../../git/object-store.ts";
import { parentsOf } from "../../git/paths.ts";
import type { Site } from "./python-installations.ts";

/** The import hooks that setuptools, hatch and PDM write for an editable install. */
const FINDER = /^_+editable.*\.py$/;
const MANIFEST = /(?:^|\/)(?:pyproject\.toml|setup\.py|setup\.cfg)$/;
const NOT_THE_PRODUCT =
  /(?:^|\/)(?:tests?|testing|examples?|docs?|fixtures|_?vendor|third_party|setup\.py|conftest\.py)(?:\/|$)/;
const SOURCE_FOLDERS = ["src", "lib", "python", "."];
/** A module or a package, which may lie in a namespace package. */
const IMPORTABLE = /^(?:\w+\.py|(?:\w+\/){1,3}__init__\.py)$/;

function filesIn({ path }: Site, pattern: RegExp): { name: string; text: string }[] {
  return namesIn(path)
    .filter((name) => pattern.test(name) && mayAccess(join(path, name), constants.R_OK))
    .map((name) => ({ name, text: readFileSync(join(path, name), "utf8") }));
}

export function editableFinders(site: Site): { name: string; text: string }[] {
  return filesIn(site, FINDER);
}

function listedFolders(site: Site): string[] {
  const lines = filesIn(site, /\.pth$/).flatMap(({ text }) => text.split("\n"));
  return lines.map((line) => line.trim()).filter(isAbsolute);
}

/** A finder maps each package to the package's own path. */
function mappedPackages(site: Site): { name: string; path: string }[] {
  const lines = editableFinders(site).flatMap(
    ({ text }) => text.match(/^(?:MAPPING|F\.map_module).*/gm) ?? [],
  );
  const pairs = lines.flatMap((line) => [...line.matchAll(/'([\w.]+)'[:,] '(\/[^']+)'/g)]);
  return pairs.map(([, name = "", path = ""]) => ({
    name,
    path: path.replace(/(?:\/__init__)?\.py$/, ""),
  }));
}

/**
 * The folders that editable installs (`pip install -e`) import from. Only its finder can import a
 * package whose folder has another name.
 */
export function editableFolders(site: Site): string[] {
  const mapped = mappedPackages(site).filter(({ name, path }) => basename(path) === name);
  return [...listedFolders(site), ...mapped.map(({ path }) => dirname(path))];
}

/** The code of editable installs, without the rest of the checkouts that it lies in. */
export function editablePackages(site: Site): string[] {
  const listed = listedFolders(site)
    .flatMap((folder) => namesIn(folder).map((name) => join(folder, name)))
    .filter((path) => path.endsWith(".py") || existsSync(join(path, "__init__.py")));
  // A finder names a single module without its extension.
  return [...listed, ...mappedPackages(site).flatMap(({ path }) => [path, `${path}.py`])];
}

/** Folders such as `src`, if a package in them is also installed from somewhere else. */
export function foldersOfInstalledCopies(
  tree: Tree,
  subfolder: string,
  sites: readonly Site[],
): string[] {
  const places = sites.flatMap((site) => [site.path, ...editableFolders(site)]);
  const paths = [...tree.keys()];
  const projects = paths
    .filter((path) => MANIFEST.test(path) && !NOT_THE_PRODUCT.test(posix.dirname(path)))
    .map((path) => posix.dirname(path));
  const candidates = new Set(
    [subfolder, ...projects].flatMap((project) =>
      SOURCE_FOLDERS.map((name) => posix.join(project, name)),
    ),
  );

  const found = new Set<string>();
  for (const path of paths.filter((one) => one.endsWith(".py"))) {
    for (const folder of [".", ...parentsOf(path)].filter((one) => candidates.has(one))) {
      const module = folder === "." ? path : path.slice(folder.length + 1);
      const isOwnModule = IMPORTABLE.test(module) && !NOT_THE_PRODUCT.test(module);
      if (isOwnModule && places.some((place) => existsSync(join(place, module)))) {
        found.add(folder);
      }
    }
  }
  return [...found];
}
