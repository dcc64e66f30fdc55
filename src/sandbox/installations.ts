// What a program needs around it in order to run, by where it is installed.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { isInside, realPath } from "../base/files.ts";

/** Not `share`, and not the prefix itself: ~/.local/share and ~/.cargo hold credentials. */
const BESIDE_BIN = ["lib", "lib64", "libexec", "include", "pyvenv.cfg"];
/** A prefix with one of these holds one toolchain and nothing else: conda, Go, a JDK. */
const TOOLCHAIN_MARKERS = ["conda-meta", "go.env", "jmods"];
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
  const underOpt = /^\/opt\/[^/]+/.exec(folder) ?? [];
  if (basename(folder) !== "bin") {
    return [folder, ...underOpt];
  }

  const rustup = basename(prefix) === ".cargo" ? [join(dirname(prefix), ".rustup")] : [];
  const isToolchain = TOOLCHAIN_MARKERS.some((marker) => existsSync(join(prefix, marker)));
  const beside = isToolchain ? [prefix] : BESIDE_BIN.map((name) => join(prefix, name));
  return [folder, ...underOpt, ...rustup, ...beside];
}

/**
 * For a file in a `bin` folder: that folder's installation, both where the file is named and where
 * it really lies.
 */
export function installationAround(file: string): string[] {
  return [file, realPath(file)]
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
  const npmTree = /^.*?\/node_modules(?=\/)/.exec(real)?.[0];
  return [program, real, npmTree ?? dirname(real), ...installationAround(program)];
}
