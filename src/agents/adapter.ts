import type { Environment } from "../base/host.ts";
import type { Protocol } from "../collector/outcome.ts";
import type { AgentSpec, Permissions } from "../options/request.ts";
import type { AgentFileLists } from "../policy/agent-files.ts";

/** The places and texts of one try. */
export interface InvokeContext {
  agent: AgentSpec;
  permissions: Permissions;
  /** The program's path. */
  program: string;
  brief: string;
  root: string;
  cwd: string;
  home: string;
  /** Folders that the agent has no business in. */
  offLimits: readonly string[];
  /** Whether the checkout has a path, given from `cwd`. */
  has(path: string): boolean;
  /** Whether that path is a link in the commit, and so a file that only names its target. */
  isLink(path: string): boolean;
}

export interface Invocation {
  argv: string[];
  /** The command as the status shows it, where `argv` holds the whole brief. */
  shown?: string[];
  env?: Environment;
  stdin?: string;
  /** Files to write into the private HOME, by relative path. */
  files?: Record<string, string>;
}

export type Distribution =
  | { kind: "npm"; name: string; version: string; installScript?: string }
  | {
      kind: "archive";
      url(version: string, platform: string): string;
      pins: readonly ArchivePin[];
      /** Where a person gets it. */
      installPage: string;
      /** Finds the version in the path of an installed program, as its first group. */
      versionInPath: RegExp;
    };

export interface ArchivePin {
  version: string;
  /** Such as `linux/x64`. */
  platform: string;
  sha256: string;
}

export interface Vendor {
  program: string;
  keyVariable: string;
  distribution: Distribution;
  /** Where the agent keeps a user's login, from their home folder. */
  loginFiles: readonly string[];
  /**
   * It reads files through a shell, so its own settings cannot keep it from the runner's secrets.
   */
  hasShell?: boolean;
  /** Arguments that succeed only if the agent's own sandbox can start. */
  sandboxProbe?: readonly string[];
}

/**
 * All that Proffer knows about one agent: data and pure functions. It starts no process and reads
 * no environment.
 */
export interface Adapter extends Protocol {
  title: string;
  /** Absent for an agent that is not a vendor's program. */
  vendor?: Vendor;
  files?: AgentFileLists;
  /** What is wrong with the inputs for this agent. */
  problems?(agent: AgentSpec): string[];
  needsBrief?(agent: AgentSpec): boolean;
  invoke(setting: InvokeContext): Invocation;
  /** Warnings about what the agent did to the files that `invoke` gave it. */
  audit?(files: Record<string, string>, now: (path: string) => string): string[];
}

export function modelFlag(agent: AgentSpec): string[] {
  return agent.model ? ["--model", agent.model] : [];
}

export function onlyCursorIsPartial(agent: AgentSpec): string[] {
  return agent.partial ? ["`partial` is a setting of Cursor's only."] : [];
}
