// Finds the user's Python and its packages by looking at folders, without starting it.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join } from "node:path";
import { isFolder, namesIn, realPath } from "../../base/files.ts";
import { pathFolders } from "../../process/programs.ts";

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
    /^python3(?:\.\d+t?)?$/.test(name),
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

/**
 * The prefixes behind the first `python` on PATH. Behind pyenv's shim, that may be any of its
 * versions.
 */
export function pythonPrefixes(): string[] {
  const folder = pathFolders().find((one) =>
    ["python", "python3"].some((name) => existsSync(join(one, name))),
  );
  if (!folder) {
    return [];
  }
  const prefix = dirname(realPath(folder));
  if (basename(folder) === "shims") {
    return namesIn(join(prefix, "versions")).map((name) => join(prefix, "versions", name));
  }
  return prefix === "/usr" ? ["/usr/local", "/usr"] : [prefix];
}

/** The user's own `pip install --user` folders. */
export function userSites(): Site[] {
  return sitesIn(join(homedir(), ".local"));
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

/** The folders that editable installs (`pip install -e`) import from. */
export function editableFolders({ path: site }: Site): string[] {
  const files = namesIn(site).filter((name) => /\.pth$|^__editable__.*\.py$/.test(name));
  return files.flatMap((name) => {
    const text = readFileSync(join(site, name), "utf8");
    // A .pth file lists folders to search. A finder maps each package to the package's own path.
    if (name.endsWith(".pth")) {
      return text
        .split("\n")
        .map((line) => line.trim())
        .filter(isAbsolute);
    }
    const mapping = /^MAPPING.*/m.exec(text)?.[0] ?? "";
    return [...mapping.matchAll(/'(\/[^']+)'/g)].map(([, path]) => dirname(path!));
  });
}
