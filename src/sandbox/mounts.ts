import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { bundledFile, isFolder, isInside, realPath } from "../base/files.ts";
import { CERTIFICATE_VARIABLES, findProgram, pathFolders } from "../process/programs.ts";
import { runTool } from "../process/run-tool.ts";

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/nix/store"];
// Root keeps the right to read these when it has lost every capability.
const SYSTEM_SECRETS = ["/etc/shadow", "/etc/gshadow", "/etc/ssh", "/etc/ssl/private"];
// Not `share`, and not the prefix itself: ~/.local/share and ~/.cargo hold credentials.
const BESIDE_BIN = ["lib", "lib64", "libexec", "include", "pyvenv.cfg"];
/** These mark a prefix that holds one toolchain and nothing else: conda, Go, a JDK. */
const TOOLCHAIN_MARKS = ["conda-meta", "go.env", "jmods"];
const NAMESPACES = ["--unshare-user-try", "--unshare-pid", "--unshare-ipc", "--unshare-uts", "--die-with-parent"];

/** What a confined process may see, beyond the system and the tools on PATH. */
export interface View {
  cwd: string;
  /** The program to run. Its whole installation is shown. */
  program?: string;
  readable: readonly string[];
  writable: readonly string[];
  /** Never shown, even where it lies inside something that is. A path that is listed above stays visible in it. */
  hidden: readonly string[];
}

interface Mount {
  path: string;
  kind: "--ro-bind" | "--bind" | "hide";
}

/** What a program in a `bin` folder needs around it, both where it is named and where it really lies. */
function installationAround(program: string): string[] {
  return [program, realPath(program)]
    .map(dirname)
    .filter((folder) => basename(folder) === "bin")
    .flatMap(toolsAround);
}

/** The same, and its whole npm tree or else the folder that it lies in. */
function installationOf(program: string): string[] {
  const real = realPath(program);
  return [program, real, /^.*?\/node_modules(?=\/)/.exec(real)?.[0] ?? dirname(real), ...installationAround(program)];
}

function toolsAround(folder: string): string[] {
  if (/^\/(?:usr|s?bin)(?:\/|$)/.test(folder) && !isInside(folder, homedir())) return [folder];
  const prefix = dirname(folder);
  const optional = /^\/opt\/[^/]+/.exec(folder) ?? [];
  if (basename(folder) === "shims") return [prefix];
  if (basename(folder) !== "bin") return [folder, ...optional];
  const toolchains = basename(prefix) === ".cargo" ? [join(dirname(prefix), ".rustup")] : [];
  const whole = TOOLCHAIN_MARKS.some((mark) => existsSync(join(prefix, mark)));
  const beside = whole ? [prefix] : BESIDE_BIN.map((name) => join(prefix, name));
  return [folder, ...optional, ...toolchains, ...beside];
}

function mountsFor(view: View): Mount[] {
  const { RUNNER_TEMP, GITHUB_WORKSPACE, RUNNER_TOOL_CACHE } = process.env;
  const present = (paths: readonly (string | undefined)[]): string[] =>
    [...new Set(paths)].filter((path): path is string => !!path && existsSync(path));
  const workspaces = present([...view.hidden, GITHUB_WORKSPACE]).map(realPath);
  // A runner keeps its own credentials beside the Node that it starts actions with.
  const runner = /^(.*)\/externals[^/]*\/node[^/]*\/bin\/node$/.exec(process.execPath)?.[1];
  const hidden = present([...workspaces, homedir(), RUNNER_TEMP, runner, ...SYSTEM_SECRETS])
    .map(realPath)
    .filter((path) => path !== "/");
  const guarded = [...hidden, tmpdir()];
  const exposes = (real: string): boolean => guarded.some((secret) => isInside(secret, real));

  const onPath = pathFolders()
    .flatMap(toolsAround)
    .filter((path) => !workspaces.some((folder) => isInside(path, folder)));
  const programs = [
    ...[process.execPath, ...(view.program ? [view.program] : [])].flatMap(installationOf),
    ...present(view.readable).flatMap(installationAround),
  ];
  const network = [realPath("/etc/resolv.conf"), ...CERTIFICATE_VARIABLES.map((name) => process.env[name])];
  const tools = present([...onPath, ...programs, RUNNER_TOOL_CACHE, bundledFile(""), ...network]).filter(
    (path) => !exposes(realpathSync.native(path)),
  );

  const mounts: Mount[] = [
    ...hidden.map((path): Mount => ({ path, kind: "hide" })),
    ...[...tools, ...present(view.readable)].map((path): Mount => ({ path, kind: "--ro-bind" })),
    ...present(view.writable).map((path): Mount => ({ path, kind: "--bind" })),
  ];
  // For one path the last entry counts. Parents are mounted before what lies in them.
  return [...new Map(mounts.map((mount) => [mount.path, mount])).values()].sort(
    (a, b) => a.path.length - b.path.length,
  );
}

/** The command line that runs a program with only `view` in sight and its own process ids. The network stays. */
export function confinementFor(bubblewrap: string, view: View): string[] {
  const args = [bubblewrap, ...NAMESPACES, "--cap-drop", "ALL", "--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"];
  // Root needs this one to create a user namespace, which an agent's own sandbox does.
  if (process.getuid?.() === 0) args.push("--cap-add", "CAP_SETFCAP");
  const made: Mount[] = [];
  for (const path of SYSTEM.filter((folder) => existsSync(folder))) {
    args.push(
      ...(lstatSync(path).isSymbolicLink() ? ["--symlink", readlinkSync(path), path] : ["--ro-bind", path, path]),
    );
    made.push({ path, kind: "--ro-bind" });
  }
  for (const { path, kind } of mountsFor(view)) {
    const around = made.findLast((mount) => isInside(path, mount.path))?.kind ?? "hide";
    if (around === kind) continue;
    if (kind !== "hide") args.push(kind, path, path);
    else args.push(...(isFolder(path) ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path]));
    made.push({ path, kind });
  }
  return [...args, "--chdir", view.cwd, "--"];
}

export type Availability = { bubblewrap: string } | { problem: string; fix: string };

async function probe(): Promise<Availability> {
  if (process.platform !== "linux") {
    return { problem: "confinement needs Linux", fix: "Use a Linux runner or WSL." };
  }
  const bubblewrap = findProgram("bwrap");
  const allow = "On Ubuntu 24.04 or later, run `sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0`.";
  if (!bubblewrap) {
    return { problem: "bubblewrap is not installed", fix: `Run \`sudo apt-get install bubblewrap\`. ${allow}` };
  }
  const argv = [
    bubblewrap,
    ...NAMESPACES,
    "--ro-bind",
    "/",
    "/",
    "--proc",
    "/proc",
    "--dev",
    "/dev",
    "/bin/sh",
    "-c",
    ":",
  ];
  const { failure } = await runTool({ argv, cwd: "/", env: {}, seconds: 10 });
  if (failure === undefined) return { bubblewrap };
  return { problem: `bubblewrap cannot start (${failure})`, fix: `Allow user namespaces. ${allow}` };
}

let probed: Promise<Availability> | undefined;

export function confinementAvailability(): Promise<Availability> {
  return (probed ??= probe());
}

/** The paths among a command's words that exist, less any that would lay open the whole home folder. */
export function pathsNamedIn(words: readonly string[]): string[] {
  return words
    .map((word) => word.replace(/^[\w-]+=/, ""))
    .filter((word) => isAbsolute(word) && !/^\/(?:proc|dev|sys)(?:\/|$)/.test(word) && existsSync(word))
    .map((word) => resolve(word))
    .filter((path) => !isInside(homedir(), realPath(path)) && realPath(path) !== "/tmp");
}
