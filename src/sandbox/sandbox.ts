import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "../base/host.ts";
import type { Command } from "../process/launch.ts";
import { withScratch } from "../process/scratch.ts";
import { bubblewrapCommand } from "./bubblewrap.ts";
import type { Isolation } from "./isolation.ts";
import { mountsFor, type Visibility } from "./mounts.ts";

export interface SandboxSpec extends Visibility {
  isolation: Isolation;
  cwd: string;
}

/** A private HOME and temporary folder, and the confinement around them where there is one. */
export interface Sandbox {
  readonly home: string;
  /**
   * The command that runs a program in this sandbox, for the supervisor. It is valid while the
   * sandbox lives.
   */
  commandFor(argv: readonly string[], env: Environment): Command;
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
  return withScratch((folder) => {
    const home = join(folder, "home");
    const temporary = join(folder, "tmp");
    mkdirSync(home);
    mkdirSync(temporary);

    const visibility = { ...spec, writable: [...spec.writable, home, temporary] };
    const confinement =
      isolation.kind === "confined"
        ? bubblewrapCommand(isolation.bubblewrap, mountsFor(visibility), cwd)
        : undefined;
    return use({
      home,
      commandFor: (argv, env) => ({
        argv,
        cwd,
        confinement,
        env: { HOME: home, TMPDIR: temporary, ...env },
      }),
    });
  });
}
