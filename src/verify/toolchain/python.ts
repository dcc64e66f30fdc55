// Makes the user's Python work in a clone, and import the clone's code and no other copy of it.
import { existsSync } from "node:fs";
import { isAbsolute, join, posix, relative, resolve } from "node:path";
import { isInside, namesIn, realPath, writeWithFolders } from "../../base/files.ts";
import { host } from "../../base/host.ts";
import { escapeRegExp } from "../../base/text.ts";
import type { Tree } from "../../git/object-store.ts";
import type { CheckPlace, CheckSettings } from "../checks.ts";
import { pythonHooks } from "../runners/index.ts";
import {
  editableFolders,
  isVirtualEnvironment,
  pythonPrefixes,
  sitesIn,
  userSites,
  type Site,
} from "./python-installations.ts";
import { layerVirtualEnvironment, writeSiteLink } from "./virtual-environment.ts";

const CREATES_ENVIRONMENT = /\b(?:-m venv|virtualenv|uv venv)\b|-m venv/;
const INSTALLS_PROJECT =
  /\b(?:install|sync)\b(?:.* ["']?\.(?:\[|["']?(?:\s|$)))|\b(?:poetry install|uv sync)\b/;

export interface PythonToolchain {
  /** The user's virtual environment, and where the layer on top of it goes. */
  environment: { original: string; layer: string } | undefined;
  /** The folders of the clone that have to come first in the search for modules. */
  importFolders: string[];
  sites: Site[];
}

/**
 * The virtual environment that a command names, or else the one on PATH, or else the activated one.
 */
function findEnvironment(
  { source, subfolder }: Pick<CheckSettings, "source" | "subfolder">,
  words: readonly string[],
  setup: string,
): string | undefined {
  const named = words
    .flatMap((word) => /^(.+)\/bin\/[^/]+$/.exec(word)?.[1] ?? [])
    .filter((path) => isAbsolute(path) || !CREATES_ENVIRONMENT.test(setup))
    .map((path) => resolve(source.layout.root, subfolder, path));
  const found = [...named, ...pythonPrefixes().slice(0, 1)].find(isVirtualEnvironment);
  const activated = host.variables.VIRTUAL_ENV;
  return found ?? (activated && isVirtualEnvironment(activated) ? activated : undefined);
}

/** Folders such as `src`, if a package in them is also installed from somewhere else. */
function foldersOfInstalledCopies(tree: Tree, subfolder: string, sites: readonly Site[]): string[] {
  const places = sites.flatMap((site) => [site.path, ...editableFolders(site)]);
  const isInstalled = (module: string): boolean =>
    places.some((place) => existsSync(join(place, module)));
  return ["src", "lib", "."]
    .map((name) => posix.join(subfolder, name))
    .filter((folder) => {
      const prefix = folder === "." ? "" : `${folder}/`;
      const module = new RegExp(
        `^${escapeRegExp(prefix)}(?!tests?/|setup\\.py|conftest\\.py)(\\w+/__init__\\.py|\\w+\\.py)$`,
      );
      return [...tree.keys()].some((path) => isInstalled(module.exec(path)?.[1] ?? "\0"));
    });
}

export function findPython(
  settings: CheckSettings,
  tree: Tree,
  place: CheckPlace,
  commands: { words: readonly string[]; setup: string },
): PythonToolchain {
  const { root } = settings.source.layout;
  const { words, setup } = commands;
  const original = findEnvironment(settings, words, setup);
  const prefixes = [
    ...new Set(
      [original, ...pythonPrefixes(), host.variables.VIRTUAL_ENV].flatMap((path) => path || []),
    ),
  ];
  const sites = [...prefixes.flatMap(sitesIn), ...userSites()];

  const editable = sites
    .flatMap(editableFolders)
    .map(realPath)
    .filter((path) => isInside(path, root));
  const folders = editable.map((path) => relative(root, path));
  // A setup that installs the project may build parts of it, and then its copy has to win.
  if (!INSTALLS_PROJECT.test(setup)) {
    folders.push(...foldersOfInstalledCopies(tree, settings.subfolder, sites));
  }

  // Commands name an environment inside the repository by its relative path, so its layer takes the
  // same place.
  const staysInPlace =
    original && isInside(realPath(original), root) && !CREATES_ENVIRONMENT.test(setup);
  const layer = staysInPlace
    ? join(place.root, relative(root, realPath(original)))
    : join(place.home, LAYER_FOLDER);
  return {
    environment: original ? { original, layer } : undefined,
    importFolders: [...new Set(folders.map((folder) => join(place.root, folder)))],
    sites,
  };
}

/** In HOME, the layer on a virtual environment that lies outside the repository. */
export const LAYER_FOLDER = ".proffer-venv";

/** Gives a new clone and its HOME the user's packages. */
export function providePython({ environment }: PythonToolchain, { home }: CheckPlace): void {
  if (environment && !existsSync(environment.layer)) {
    layerVirtualEnvironment(environment.original, environment.layer);
  }
  for (const { path, userSite } of userSites()) {
    writeSiteLink(join(home, userSite), "proffer-user.pth", path);
  }
}

/**
 * PYTHONPATH loads Proffer's hooks, but a command may set that itself. So each private site loads
 * them too.
 */
export function addHooksToSites(
  { environment, sites }: PythonToolchain,
  { cwd, home }: CheckPlace,
): void {
  const environments = [environment?.layer, ...namesIn(cwd).map((name) => join(cwd, name))];
  const own = environments.flatMap((path) =>
    path && isVirtualEnvironment(path) ? sitesIn(path) : [],
  );
  const folders = [
    ...own.map(({ path }) => path),
    ...sites.map(({ userSite }) => join(home, userSite)),
  ];
  // A setup may have left a link, which must not lead this write outside.
  for (const folder of new Set(folders.filter((path) => realPath(path) === path))) {
    writeWithFolders(
      join(folder, "proffer-hooks.pth"),
      `${pythonHooks()}\nimport proffer_unittest\n`,
    );
  }
}
