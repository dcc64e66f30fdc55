import { mkdirSync } from "node:fs";
import { join, relative } from "node:path";
import { isInside } from "../base/files.ts";
import type { Environment } from "../base/host.ts";
import type { Command } from "../process/launch.ts";
import { withScratch } from "../process/scratch.ts";
import { bubblewrapCommand, SYSTEM_FOLDERS } from "./bubblewrap.ts";
import type { Isolation } from "./isolation.ts";
import { mountsFor, type Mount, type Visibility } from "./mounts.ts";
import { SandboxNetwork } from "./network/connection.ts";
import type { NetworkPolicy } from "./network/policy.ts";
import type { Service } from "./network/service.ts";

export interface SandboxSpec extends Visibility {
  isolation: Isolation;
  /** Only a confined process can be held to a `limited` one. */
  network: NetworkPolicy;
  cwd: string;
  /** A folder of the caller's for HOME and TMPDIR, where they have to outlive this sandbox. */
  folder?: string;
  /**
   * Confined, show what lies in `folder` under this path instead. `cwd` is given as seen inside.
   */
  shownAt?: string;
}

/** A private HOME and temporary folder, and the confinement around them where there is one. */
export interface Sandbox {
  readonly home: string;
  /** The path under which a process in there finds a path of this machine. */
  inside(path: string): string;
  /** Offers a service until the sandbox ends. Returns its address as a process in there sees it. */
  serve(service: Service): Promise<string>;
  /**
   * The command that runs a program in this sandbox, for the supervisor. It is valid while the
   * sandbox lives.
   */
  commandFor(argv: readonly string[], env: Environment): Command;
}

export function sandboxFolders(folder: string): { home: string; temporary: string } {
  return { home: join(folder, "home"), temporary: join(folder, "t") };
}

/**
 * The one way to run an agent, a setup, a test or a role's check. What the sandbox owns ends with
 * `use`.
 */
export function withSandbox<T>(
  spec: SandboxSpec,
  use: (sandbox: Sandbox) => Promise<T>,
): Promise<T> {
  const { isolation, cwd } = spec;
  const hasOwnNetwork = spec.network.access === "limited";
  if (hasOwnNetwork && isolation.kind !== "confined") {
    throw new Error("A limited network needs confinement.");
  }
  const runIn = async (folder: string): Promise<T> => {
    const { home, temporary } = sandboxFolders(folder);
    for (const own of [home, temporary]) {
      mkdirSync(own, { recursive: true });
    }

    const inside = (path: string): string =>
      spec.shownAt && isInside(path, folder) ? join(spec.shownAt, relative(folder, path)) : path;
    const visibility = { ...spec, writable: [...spec.writable, home, temporary] };
    const mounts = (): Mount[] =>
      mountsFor(visibility).map((mount) => ({
        source: mount.path,
        ...mount,
        path: inside(mount.path),
      }));
    const confinement =
      isolation.kind === "confined"
        ? bubblewrapCommand(isolation.bubblewrap, {
            mounts: mounts(),
            cwd,
            hasOwnNetwork,
          })
        : undefined;
    const network = new SandboxNetwork(spec.network);
    try {
      await network.open();
      return await use({
        home,
        inside,
        serve: (service) => network.serve(service),
        commandFor: (argv, env) => ({
          argv,
          cwd,
          confinement,
          listeners: network.listeners,
          env: { HOME: inside(home), TMPDIR: inside(temporary), ...env, ...network.variables },
        }),
      });
    } finally {
      network.close();
    }
  };
  return spec.folder ? runIn(spec.folder) : withScratch(runIn);
}

/** Whether a process in such a sandbox would find the host's `path`. */
export function isVisibleIn(spec: SandboxSpec, path: string): boolean {
  if (spec.isolation.kind !== "confined") {
    return true;
  }
  const innermost = mountsFor(spec).findLast((mount) => isInside(path, mount.path));
  if (innermost) {
    return innermost.access !== "hidden";
  }
  return [...SYSTEM_FOLDERS, "/proc", "/dev"].some((folder) => isInside(path, folder));
}
