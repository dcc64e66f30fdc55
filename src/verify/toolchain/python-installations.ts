// Finds the user's Python and its packages by looking at folders, without starting it.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { isFolder, namesIn, realPath, textOrEmpty } from "../../base/files.ts";
import { host } from "../../base/host.ts";
import { findProgram, pathFolders } from "../../process/programs.ts";

const SYSTEM_PREFIXES = ["/usr/local", "/usr"];

/** A folder where packages are installed. */
export interface Site {
  path: string;
  /** Where `pip install --user` puts packages for the same Python, from the home folder. */
  userSite: string;
}

export function isVirtualEnvironment(folder: string): boolean {
  return existsSync(join(folder, "pyvenv.cfg"));
}

export function sitesIn(prefix: string): Site[] {
  const versions = namesIn(join(prefix, "lib")).filter((name) =>
    /^python(?:3(?:\.\d+t?)?)?$/.test(name),
  );
  return versions.flatMap((version) =>
    ["site-packages", "dist-packages"]
      .map((name) => ({
        path: join(prefix, "lib", version, name),
        userSite: `.local/lib/${version}/site-packages`,
      }))
      .filter(({ path }) => isFolder(path)),
  );
}

/** The Python that pyenv's shims start in a project's folder. */
function pyenvPrefix(pyenvRoot: string, projectFolder: string): string | undefined {
  const setting =
    host.variables.PYENV_VERSION ||
    textOrEmpty(join(projectFolder, ".python-version")) ||
    textOrEmpty(join(pyenvRoot, "version"));
  const [wanted] = setting.trim().split(/[\s:]/);
  // A short version, such as 3.12, means the newest of its kind.
  const newest = namesIn(join(pyenvRoot, "versions"))
    .filter((name) => name === wanted || name.startsWith(`${wanted}.`))
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
    .at(-1);
  return newest && join(pyenvRoot, "versions", newest);
}

/** The prefixes behind the first `python` on PATH. */
export function pythonPrefixes(projectFolder: string): string[] {
  const folder = pathFolders().find((one) =>
    ["python", "python3"].some((name) => existsSync(join(one, name))),
  );
  if (!folder) {
    return [];
  }
  const prefix = dirname(realPath(folder));
  if (basename(folder) === "shims") {
    const chosen = pyenvPrefix(prefix, projectFolder);
    return chosen ? [chosen] : SYSTEM_PREFIXES;
  }
  return SYSTEM_PREFIXES.includes(prefix) ? SYSTEM_PREFIXES : [prefix];
}

/** The user's own `pip install --user` folders. */
export function userSites(): Site[] {
  return host.variables.PYTHONNOUSERSITE ? [] : sitesIn(join(homedir(), ".local"));
}

/** The virtual environments, such as those of pipx, that hold the programs among `words`. */
export function environmentsOfPrograms(words: readonly string[]): string[] {
  const names = new Set(words.filter((word) => /^\w[\w.-]*$/.test(word)));
  const programs = [...names].flatMap((name) => findProgram(name) ?? []);
  return programs.map((path) => dirname(dirname(realPath(path)))).filter(isVirtualEnvironment);
}

/** The prefix of the Python that a virtual environment was made from. */
export function basePrefixOf(environment: string): string | undefined {
  const home = /^home\s*=\s*(\/.*?)\s*$/m.exec(textOrEmpty(join(environment, "pyvenv.cfg")))?.[1];
  return home && dirname(home);
}

/** The names of the installed distributions, as `normalisePackageName` spells them. */
export function installedPackages(sites: readonly Site[]): Set<string> {
  const names = sites
    .flatMap(({ path }) => namesIn(path))
    .filter((name) => /\.(?:dist|egg)-info$/.test(name));
  return new Set(names.map((name) => normalisePackageName(name.split(/-|\.egg-info/)[0]!)));
}

export function normalisePackageName(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, "-");
}
