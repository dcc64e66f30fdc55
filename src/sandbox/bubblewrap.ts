import { existsSync, lstatSync, readlinkSync } from "node:fs";
import { isFolder, isInside } from "../base/files.ts";
import { findProgram } from "../process/programs.ts";
import { runTool } from "../process/run-tool.ts";
import type { Mount } from "./mounts.ts";

export const SYSTEM_FOLDERS = [
  "/usr",
  "/bin",
  "/sbin",
  "/lib",
  "/lib32",
  "/lib64",
  "/etc",
  "/nix/store",
];
const NAMESPACES = [
  "--unshare-user-try",
  "--unshare-pid",
  "--unshare-ipc",
  "--unshare-uts",
  "--die-with-parent",
];
const KERNEL_FOLDERS = ["--proc", "/proc", "--dev", "/dev"];
const PROBE_SECONDS = 10;
export const NAMESPACE_RESTRICTION = "kernel.apparmor_restrict_unprivileged_userns";
const ALLOW_NAMESPACES = `On Ubuntu 24.04, run \`sudo sysctl -w ${NAMESPACE_RESTRICTION}=0\`.`;

export type Availability =
  | { bubblewrap: string }
  | { cause: "platform" | "missing" | "restricted"; problem: string; fix: string };

async function probe(): Promise<Availability> {
  if (process.platform !== "linux") {
    return {
      cause: "platform",
      problem: "confinement needs Linux",
      fix: "Use a Linux runner or WSL.",
    };
  }
  const bubblewrap = findProgram("bwrap");
  if (!bubblewrap) {
    return {
      cause: "missing",
      problem: "bubblewrap is not installed",
      fix: `Run \`sudo apt-get install bubblewrap\`. ${ALLOW_NAMESPACES}`,
    };
  }
  const argv = [
    bubblewrap,
    ...NAMESPACES,
    "--unshare-net",
    "--ro-bind",
    "/",
    "/",
    ...KERNEL_FOLDERS,
    "/bin/sh",
    "-c",
    ":",
  ];
  const { failure } = await runTool({ argv, cwd: "/", env: {}, seconds: PROBE_SECONDS });
  if (failure === undefined) {
    return { bubblewrap };
  }
  return {
    cause: "restricted",
    problem: `bubblewrap cannot start (${failure})`,
    fix: `Allow user namespaces. ${ALLOW_NAMESPACES}`,
  };
}

let probed: Promise<Availability> | undefined;

/** Tries bubblewrap, once for this process. */
export function findBubblewrap(): Promise<Availability> {
  probed ??= probe();
  return probed;
}

/** Tries it anew, after the machine was changed. */
export function findBubblewrapAgain(): Promise<Availability> {
  probed = probe();
  return probed;
}

function argumentsOfMount({ path, access, target = "", source = path }: Mount): string[] {
  if (access === "link") {
    return ["--symlink", target, path];
  }
  if (access === "read") {
    return ["--ro-bind", source, path];
  }
  if (access === "write") {
    return ["--bind", source, path];
  }
  return isFolder(path) ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path];
}

/**
 * The command line that runs a program with its own process ids, and only the system and `mounts`
 * in sight.
 */
export function bubblewrapCommand(
  bubblewrap: string,
  { mounts, cwd, hasOwnNetwork }: { mounts: readonly Mount[]; cwd: string; hasOwnNetwork: boolean },
): string[] {
  const argv = [
    bubblewrap,
    ...NAMESPACES,
    "--cap-drop",
    "ALL",
    ...KERNEL_FOLDERS,
    "--tmpfs",
    "/tmp",
  ];
  if (hasOwnNetwork) {
    argv.push("--unshare-net");
  }
  // Root needs this capability to create a user namespace, which an agent's own sandbox does.
  if (process.getuid?.() === 0) {
    argv.push("--cap-add", "CAP_SETFCAP");
  }

  const made: Mount[] = [];
  for (const path of SYSTEM_FOLDERS.filter((folder) => existsSync(folder))) {
    const mount: Mount = { path, access: "read" };
    const isLink = lstatSync(path).isSymbolicLink();
    argv.push(
      ...argumentsOfMount(isLink ? { path, access: "link", target: readlinkSync(path) } : mount),
    );
    made.push(mount);
  }
  for (const mount of mounts) {
    const inherited = made.findLast(({ path }) => isInside(mount.path, path))?.access ?? "hidden";
    if (mount.access === inherited && !mount.isSealed) {
      continue;
    }
    argv.push(...argumentsOfMount(mount));
    made.push(mount);
  }
  for (const { path } of mounts.filter(({ isSealed }) => isSealed)) {
    argv.push("--remount-ro", path);
  }
  return [...argv, "--chdir", cwd, "--"];
}
