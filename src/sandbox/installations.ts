// What a program needs around it in order to run, by where it is installed.
import { constants, existsSync, lstatSync, readdirSync, readlinkSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { isFolder, isInside, mayAccess, realPath } from "../base/files.ts";
import { pathFolders } from "../process/programs.ts";

/** Not `share`, and not the prefix itself: ~/.local/share and ~/.cargo hold credentials. */
const BESIDE_BIN = ["lib", "lib64", "libexec", "include", "pyvenv.cfg"];
/** A prefix with one of these holds one toolchain and nothing else: conda, Go, a JDK, Homebrew. */
const TOOLCHAIN_MARKERS = ["conda-meta", "go.env", "jmods", "Cellar"];
const SYSTEM_FOLDER = /^\/(?:usr|s?bin)(?:\/|$)/;

/** A folder of programs, and the folders that those programs load their libraries from. */
export function installationOfFolder(folder: string): string[] {
  if (SYSTEM_FOLDER.test(folder) && !isInside(folder, homedir())) {
    return [folder];
  }
  const prefix = dirname(folder);
  if (basename(folder) === "shims") {
    return [prefix];
  }
  // The programs there are links into the packages beside it, as with pnpm/action-setup.
  if (folder.endsWith("/node_modules/.bin")) {
    return [prefix];
  }
  const underOpt = /^\/opt\/[^/]+/.exec(folder) ?? [];
  if (basename(folder) !== "bin") {
    return [folder, ...underOpt];
  }

  const rustup = basename(prefix) === ".cargo" ? [join(dirname(prefix), ".rustup")] : [];
  const isToolchain = TOOLCHAIN_MARKERS.some((marker) => existsSync(join(prefix, marker)));
  const beside = isToolchain ? [prefix] : BESIDE_BIN.map((name) => join(prefix, name));
  return [folder, ...underOpt, ...rustup, ...beside];
}

/** Each path that a link leads through. All of them have to be shown, or it dangles. */
function stepsOfLink(path: string): string[] {
  const steps: string[] = [];
  let step = path;
  while (!steps.includes(step)) {
    steps.push(step);
    if (existsSync(step) && lstatSync(step).isSymbolicLink()) {
      step = resolve(realPath(dirname(step)), readlinkSync(step));
    }
  }
  return [...new Set([...steps, realPath(path)])];
}

/**
 * For a file in a `bin` folder: that folder's installation, both where the file is named and where
 * its links lead.
 */
export function installationAround(file: string): string[] {
  return stepsOfLink(file)
    .map(dirname)
    .filter((folder) => basename(folder) === "bin")
    .flatMap(installationOfFolder);
}

/**
 * Everything that one program may load: its npm tree or else its folder, and the installation
 * around it.
 */
export function installationOfProgram(program: string): string[] {
  const real = realPath(program);
  return [program, real, npmTreeOf(real) ?? dirname(real), ...installationAround(program)];
}

/** Whether a path lies among installed packages, or in a virtual or conda environment. */
export function isInstalled(path: string): boolean {
  const isEnvironment = (folder: string): boolean =>
    ["pyvenv.cfg", ...TOOLCHAIN_MARKERS].some((marker) => existsSync(join(folder, marker)));
  // The search ends at a checkout, which may itself lie in such a folder.
  for (let at = path; at !== dirname(at) && !existsSync(join(at, ".git")); at = dirname(at)) {
    if (basename(at) === "node_modules" || isEnvironment(at)) {
      return true;
    }
  }
  return false;
}

export function npmTreeOf(path: string): string | undefined {
  return /^.*?\/node_modules(?=\/)/.exec(path)?.[0];
}

function linksIn(folder: string): string[] {
  if (!isFolder(folder) || !mayAccess(folder, constants.R_OK)) {
    return [];
  }
  const entries = readdirSync(folder, { withFileTypes: true }).filter((entry) =>
    entry.isSymbolicLink(),
  );
  // Most lead to a neighbour, which needs nothing more.
  return entries
    .map(({ name }) => join(folder, name))
    .filter((link) => readlinkSync(link).includes("/"));
}

let linkedFromPath: string[] | undefined;

/**
 * The programs that links on PATH lead to, as pipx and uv make them, each with its installation.
 */
export function installationsLinkedFromPath(): string[] {
  if (linkedFromPath) {
    return linkedFromPath;
  }
  const links = [...new Set(pathFolders().map(realPath))].flatMap(linksIn);
  const targets = links
    .filter((link) => existsSync(link) && !SYSTEM_FOLDER.test(realPath(link)))
    .flatMap((link) => stepsOfLink(link).slice(1));
  // The Python of a virtual environment is itself a link.
  const pythons = new Set(targets.map((target) => join(dirname(target), "python")));
  linkedFromPath = [
    ...targets.flatMap((target) =>
      [target, npmTreeOf(target) ?? /^\/opt\/[^/]+/.exec(target)?.[0] ?? []].flat(),
    ),
    ...[...pythons].filter((path) => existsSync(path)),
  ];
  return linkedFromPath;
}
