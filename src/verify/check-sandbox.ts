// What a setup, a test or a role's check may see, and which variables it gets.
import { basename, delimiter, join, relative } from "node:path";
import { isFolder, isInside, realPath } from "../base/files.ts";
import { host, type Environment } from "../base/host.ts";
import { historyFolders } from "../git/clone.ts";
import { allowedEnvironment, pathFolders } from "../process/programs.ts";
import { hiddenPaths } from "../sandbox/hidden-paths.ts";
import {
  installationAround,
  installationOfFolder,
  installationsLinkedFromPath,
} from "../sandbox/installations.ts";
import { mountedPaths } from "../sandbox/mounts.ts";
import { pathsNamedIn } from "../sandbox/named-paths.ts";
import type { NetworkPolicy } from "../sandbox/network/policy.ts";
import type { SandboxSpec } from "../sandbox/sandbox.ts";
import type { CheckSite, CheckStep } from "./checks.ts";
import { wordsIn } from "./shell/parse.ts";
import { basePrefixOf, userSites } from "./toolchain/python-installations.ts";
import { relocate, replaceFolder } from "./toolchain/relocate.ts";
import { toolchainVariables } from "./toolchain/variables.ts";

/** Where tools that a setup installs into the private HOME put their programs. */
const HOME_PROGRAMS = [".local/bin", "go/bin", ".cargo/bin"];
const USES_GLOBAL_NPM = /^(?!.*\bnvm\b).*\bnpm\b[^&;|\n]* (?:-g|--global)\b/s;

/**
 * Leads a command, or a variable's value, away from the user's working tree and virtual
 * environment.
 */
export function intoClone({ settings, place, python, topNames }: CheckSite, text: string): string {
  const { environment } = python;
  const moved = relocate(text, settings.source.layout.root, place.root, topNames);
  return environment ? replaceFolder(moved, environment.original, environment.layer) : moved;
}

function searchPath(site: CheckSite): string {
  const { root } = site.settings.source.layout;
  const folders = pathFolders().map((folder) =>
    // `npm exec` adds this folder. It has to be the one that the setup installed.
    isInside(folder, root) && folder.endsWith("/node_modules/.bin")
      ? join(site.place.root, relative(root, folder))
      : intoClone(site, folder),
  );
  const [local, ...others] = HOME_PROGRAMS.map((name) => join(site.place.home, name));
  // What pip installs comes before an older copy on PATH, except where a virtual environment is in
  // charge.
  const ordered = site.python.environment
    ? [...folders, local, ...others]
    : [local, ...folders, ...others];
  return ordered.join(delimiter);
}

/** The toolchain's settings and `test-env`, led to the clone. */
function passedVariables(site: CheckSite): Record<string, string> {
  const { secrets, request } = site.settings;
  const given = { ...toolchainVariables(secrets), ...request.checks.env };
  const variables: Record<string, string> = {};
  for (const [name, value] of Object.entries(given)) {
    if (value !== undefined) {
      variables[name] = intoClone(site, value);
    }
  }
  return variables;
}

export function checkVariables(site: CheckSite, step: CheckStep): Environment {
  const { secrets, request, env: whole, isolation, source } = site.settings;
  if (whole) {
    return { ...whole, ...request.checks.env };
  }
  const inherited = Object.entries(allowedEnvironment()).filter(
    ([, value = ""]) => step.isSetup || secrets.find(value).length === 0,
  );
  const variables: Environment = { ...Object.fromEntries(inherited), CI: "true" };
  Object.assign(variables, passedVariables(site));

  if (!("PATH" in request.checks.env)) {
    variables.PATH = searchPath(site);
  }
  const imports = [...site.python.importFolders, variables.PYTHONPATH ?? []].flat();
  if (imports.length > 0) {
    variables.PYTHONPATH = imports.join(delimiter);
  }
  const { workspace } = host.runner;
  if (workspace && realPath(workspace) === source.layout.root) {
    variables.GITHUB_WORKSPACE = site.place.root;
  }
  // Confined, the user's Python is read-only. Unconfined it would fill with compiled files.
  if (isolation.kind !== "confined" && site.python.sites.length > 0) {
    variables.PYTHONDONTWRITEBYTECODE ??= "1";
  }
  // Only where it is needed, since nvm refuses to start with this variable.
  if (USES_GLOBAL_NPM.test(step.command)) {
    variables.npm_config_prefix ??= join(site.place.home, ".local");
  }
  return variables;
}

/**
 * Code under test can turn a path in its clone or its HOME into a link, so no such path is ever
 * mounted.
 */
function pathsOutsideClone({ place, settings }: CheckSite, words: readonly string[]): string[] {
  const { work } = hiddenPaths(settings.source.layout, settings.folder);
  return pathsNamedIn(words, work).filter((path) => !isInside(path, place.folder));
}

/**
 * A file that only the setup names, such as one with a registry's token, stays out of the tests'
 * sight.
 */
function pathsNamedBy(site: CheckSite, step: CheckStep): string[] {
  const namedIn = (command: string): string[] =>
    pathsOutsideClone(site, wordsIn(intoClone(site, command)));
  return [...namedIn(step.command), ...namedIn(site.setup).filter(isFolder)];
}

/** A virtual environment, and the Python that it was made from. */
function pathsOfEnvironment(environment: string): string[] {
  const base = basePrefixOf(environment);
  return [
    environment,
    ...installationAround(join(environment, "bin/python")),
    ...(base ? installationOfFolder(join(base, "bin")) : []),
  ];
}

export function sandboxForCheck(
  site: CheckSite,
  step: CheckStep,
  network: NetworkPolicy,
): SandboxSpec {
  const { settings, place, python, template, topNames } = site;
  const { isolation, source, folder, request } = settings;
  const { root } = source.layout;
  const settingValues = Object.values(passedVariables(site));
  // A toolchain may lie untracked in the repository, as a conda environment in `./env` does.
  const untrackedTools = pathFolders().filter(
    (path) => isInside(path, root) && basename(path) === "bin" && intoClone(site, path) === path,
  );
  return {
    isolation,
    network,
    folder: place.folder,
    cwd: place.cwd,
    programs: [],
    tools: [
      ...installationsLinkedFromPath(),
      ...python.outsidePackages,
      ...pathsOutsideClone(
        site,
        settingValues.flatMap((value) => value.split(/[\s:]+/)),
      ),
    ],
    readable: [
      ...historyFolders(template),
      ...untrackedTools.flatMap(installationOfFolder),
      ...python.links.values(),
      ...(python.environment ? pathsOfEnvironment(python.environment.original) : []),
      ...userSites().map(({ path }) => path),
      ...pathsNamedBy(site, step),
      ...mountedPaths(request),
    ],
    writable: [place.root, place.reports],
    // A script that names the working tree by its absolute path finds the clone there.
    links: [...topNames].map((name) => ({
      path: join(root, name),
      target: join(place.root, name),
    })),
    hidden: hiddenPaths(source.layout, folder),
  };
}
