import type { Protocol } from "../collector/outcome.ts";
import type { Options } from "../options/inputs.ts";
import type { Environment } from "../process/launch.ts";

/** The places and texts of one try. */
export interface InvokeContext {
  options: Options;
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
  | { kind: "archive"; url(version: string, platform: string): string; pins: readonly ArchivePin[] };

export interface ArchivePin {
  version: string;
  /** Such as `linux/x64`. */
  platform: string;
  sha256: string;
}

/** All that Proffer knows about one agent: data and pure functions. It starts no process and reads no environment. */
export interface Adapter extends Protocol {
  title: string;
  /** Absent for an agent that is not a vendor's program. */
  vendor?: {
    program: string;
    keyVariable: string;
    distribution: Distribution;
    /** Where the agent keeps a user's login, from their home folder. */
    loginFiles: readonly string[];
    /** It reads files through a shell, so its own settings cannot keep it from the runner's secrets. */
    hasShell?: boolean;
    /** Arguments that succeed only if the agent's own sandbox can start. */
    sandboxProbe?: readonly string[];
  };
  /** What is wrong with the options for this agent. */
  problems?(options: Options): string[];
  needsBrief?(options: Options): boolean;
  invoke(setting: InvokeContext): Invocation;
  /** Warnings about what the agent did to the files that `invoke` gave it. */
  audit?(files: Record<string, string>, now: (path: string) => string): string[];
}

export function modelFlag(options: Options): string[] {
  return options.model ? ["--model", options.model] : [];
}

export function onlyCursorIsPartial(options: Options): string[] {
  return options.partial ? ["`partial` is a setting of Cursor's only."] : [];
}
