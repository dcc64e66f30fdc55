// The one list of what no agent, setup or test may see.
import { homedir } from "node:os";
import { join } from "node:path";
import { realPath } from "../base/files.ts";
import { host } from "../base/host.ts";
import type { GitLayout } from "../git/layout.ts";

/** Root keeps the right to read these when it has lost every capability. */
const SYSTEM_SECRETS = ["/etc/shadow", "/etc/gshadow", "/etc/ssh", "/etc/ssl/private"];
/**
 * Cursor's deny rules cannot cover the whole home folder when the checkout lies in it, so they need
 * these.
 */
const HOME_SECRETS = [".ssh", ".aws", ".config"];

export interface HiddenPaths {
  /** The user's own checkouts, and the evidence. Not even a tool on PATH is shown from these. */
  work: readonly string[];
  /**
   * The home folder, the runner's files and the system's secrets. A toolchain inside them is shown.
   */
  private: readonly string[];
}

function runnerPaths(): string[] {
  const { temp } = host.runner;
  // A runner keeps its own credentials beside the Node that it starts actions with.
  const installation = /^(.*)\/externals[^/]*\/node[^/]*\/bin\/node$/.exec(process.execPath)?.[1];
  return [temp, temp && join(temp, "_runner_file_commands"), installation].flatMap(
    (path) => path || [],
  );
}

export function hiddenPaths(
  { root, gitFolder, commonFolder }: GitLayout,
  evidenceFolder: string,
): HiddenPaths {
  const workspace = realPath(host.runner.workspace || root);
  const home = homedir();
  return {
    work: [...new Set([root, gitFolder, commonFolder, workspace, evidenceFolder])],
    private: [
      home,
      ...HOME_SECRETS.map((name) => join(home, name)),
      ...runnerPaths(),
      ...SYSTEM_SECRETS,
    ],
  };
}
