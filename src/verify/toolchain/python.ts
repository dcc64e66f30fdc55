// Makes the user's Python work in a clone, and import the clone's code and no other copy of it.
import { existsSync, symlinkSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve } from "node:path";
import { isFolder, isInside, namesIn, realPath, writeWithFolders } from "../../base/files.ts";
import { host } from "../../base/host.ts";
import type { Tree } from "../../git/object-store.ts";
import type { CheckPlace, CheckSettings } from "../checks.ts";
import { pythonHooks } from "../runners/index.ts";
import {
  editableFinders,
  editableFolders,
  editablePackages,
  foldersOfInstalledCopies,
} from "./python-imports.ts";
import {
  basePrefixOf,
  environmentsOfPrograms,
  isVirtualEnvironment,
  pythonPrefixes,
  sitesIn,
  userSites,
  type Site,
} from "./python-installations.ts";
import { relocate, topNamesOf } from "./relocate.ts";
import { layerVirtualEnvironment, writeSiteLink } from "./virtual-environment.ts";

const CREATES_ENVIRONMENT = /(?:-m venv|\bvirtualenv|\buv venv|(?:conda|mamba)(?: env)? create)\b/;
const INSTALLS_PROJECT =
  /\b(?:install|sync)\b(?:[^&;|\n]* ["']?\.(?:\[|["']?(?:\s|$)))|\b(?:poetry install|uv sync)\b/;
/**
 * Confined, pip finds the user's Python read-only and turns to HOME by itself. Unconfined it would
 * install there. A .pth file with this line reaches every pip, also one that a script starts.
 */
const PIP_INSTALLS_INTO_HOME = [
  "import os, sys; sys.prefix == sys.base_prefix",
  `os.path.basename(getattr(sys, "argv", [""])[0]).rstrip("0123456789.") in ("-m", "pip")`,
  `"install" in sys.argv`,
  `not any(word.startswith(("-t", "--target", "--prefix")) for word in sys.argv)`,
  `os.environ.setdefault("PIP_USER", "1")\n`,
].join(" and ");

export interface PythonToolchain {
  /** The user's virtual environment, and where the layer on top of it goes. */
  environment: { original: string; layer: string } | undefined;
  /** The folders of the clone that have to come first in the search for modules. */
  importFolders: string[];
  /** The folders of the clone that come after what a setup installs, and before the user's. */
  ownFolders: string[];
  /** The conda environments inside the repository, by the path of the link to each in the clone. */
  links: Map<string, string>;
  sites: Site[];
  /** Copies of the import hooks of editable installs, by file name, that lead to the clone. */
  finders: Map<string, string>;
  /** Packages that are installed in editable mode from outside the repository. */
  outsidePackages: string[];
}

/** The installations that the commands name by a path, less any that the setup makes itself. */
function namedPrefixes(words: readonly string[], setup: string, workingFolder: string): string[] {
  return words
    .flatMap((word) => /^(.+)\/bin\/[^/]+$/.exec(word)?.[1] ?? [])
    .filter((path) => isAbsolute(path) || !CREATES_ENVIRONMENT.test(setup))
    .map((path) => resolve(workingFolder, path));
}

/**
 * The virtual environment that a command names, or else the one on PATH, or else the activated one.
 */
function findEnvironment(
  { source, subfolder }: Pick<CheckSettings, "source" | "subfolder">,
  named: readonly string[],
): string | undefined {
  const onPath = pythonPrefixes(join(source.layout.root, subfolder));
  const found = [...named, ...onPath].find(isVirtualEnvironment);
  const activated = host.variables.VIRTUAL_ENV;
  return found ?? (activated && isVirtualEnvironment(activated) ? activated : undefined);
}

function layerFor(environment: string, root: string, place: CheckPlace, setup: string): string {
  // Commands name an environment inside the repository by its relative path, so its layer takes the
  // same place.
  const inRepository = [environment, realPath(environment)].find((path) => isInside(path, root));
  return inRepository && !CREATES_ENVIRONMENT.test(setup)
    ? join(place.root, relative(root, inRepository))
    : join(place.home, LAYER_FOLDER);
}

export function findPython(
  settings: CheckSettings,
  tree: Tree,
  place: CheckPlace,
  commands: { words: readonly string[]; setup: string },
): PythonToolchain {
  const { root } = settings.source.layout;
  const { words, setup } = commands;
  const named = namedPrefixes(words, setup, join(root, settings.subfolder));
  const environment = findEnvironment(settings, named);
  const conda = named.filter((path) => existsSync(join(path, "conda-meta")));
  const prefixes = new Set([
    ...conda,
    environment,
    environment && basePrefixOf(environment),
    ...pythonPrefixes(join(root, settings.subfolder)),
    host.variables.VIRTUAL_ENV,
    ...environmentsOfPrograms(words),
  ]);
  const sites = [...[...prefixes].flatMap((path) => (path ? sitesIn(path) : [])), ...userSites()];

  const editable = sites
    .flatMap(editableFolders)
    .map(realPath)
    .filter((path) => isInside(path, root));
  const editableInClone = editable.map((path) => join(place.root, relative(root, path)));
  const copied = foldersOfInstalledCopies(tree, settings.subfolder, sites);
  const ownFolders = new Set([...editableInClone, ...copied.map((path) => join(place.root, path))]);

  const finders = sites
    .flatMap(editableFinders)
    .map(({ name, text }) => [name, relocate(text, root, place.root, topNamesOf(tree))] as const)
    .filter(([, text]) => text.includes(place.root));
  return {
    environment: environment
      ? { original: realPath(environment), layer: layerFor(environment, root, place, setup) }
      : undefined,
    // A setup that installs the project may build parts of it, and then its copy has to win.
    importFolders: INSTALLS_PROJECT.test(setup) ? editableInClone : [...ownFolders],
    ownFolders: [...ownFolders],
    links: new Map(
      conda
        .filter((path) => isInside(path, root))
        .map((path) => [join(place.root, relative(root, path)), path]),
    ),
    sites,
    finders: new Map(finders),
    outsidePackages: sites
      .flatMap(editablePackages)
      .filter((path) => !isInside(realPath(path), root)),
  };
}

/** In HOME, the layer on a virtual environment that lies outside the repository. */
export const LAYER_FOLDER = ".proffer-venv";

/** The sites in these environments and in the private HOME. Python reads them before the user's. */
function privateSites(
  environments: readonly (string | undefined)[],
  sites: readonly Site[],
  home: string,
): string[] {
  const own = environments.flatMap((path) =>
    path && isVirtualEnvironment(path) ? sitesIn(path) : [],
  );
  const folders = [
    ...own.map(({ path }) => path),
    ...sites.map(({ userSite }) => join(home, userSite)),
  ];
  // A setup may have left a link, which must not lead a write outside.
  return [...new Set(folders)].filter((path) => realPath(path) === path);
}

/** Gives a new clone and its HOME the user's packages, behind the clone's own. */
export function providePython(python: PythonToolchain, { home }: CheckPlace): void {
  const { environment, sites, ownFolders, finders } = python;
  if (environment && !existsSync(environment.layer)) {
    layerVirtualEnvironment(environment.original, environment.layer);
  }
  for (const [link, target] of python.links) {
    if (!existsSync(link) && isFolder(dirname(link))) {
      symlinkSync(target, link);
    }
  }
  for (const { path, userSite } of userSites()) {
    writeSiteLink(join(home, userSite), "proffer-user.pth", path);
  }
  for (const site of privateSites([environment?.layer], sites, home)) {
    // PYTHONPATH is not enough, since a command may set that itself. Python reads .pth files in the
    // order of their names, so this one comes before the links to the user's packages.
    writeWithFolders(join(site, "proffer-clone.pth"), `${ownFolders.join("\n")}\n`);
    for (const [name, text] of finders) {
      writeWithFolders(join(site, name), text);
    }
  }
  for (const site of privateSites([], sites, home)) {
    writeWithFolders(join(site, "proffer-pip.pth"), PIP_INSTALLS_INTO_HOME);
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
  for (const folder of privateSites(environments, sites, home)) {
    writeWithFolders(
      join(folder, "proffer-hooks.pth"),
      `${pythonHooks()}\nimport proffer_unittest\n`,
    );
  }
}
