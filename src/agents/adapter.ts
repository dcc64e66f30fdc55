import type { Environment } from "../base/host.ts";
import type { Protocol } from "../collector/outcome.ts";
import type { AgentSpec, Permissions } from "../options/request.ts";
import type { AgentFileLists } from "../policy/agent-files.ts";
import type { ModelApi } from "../sandbox/gate/model-api.ts";

/**
 * `gate`: Proffer holds the key. `key`: the agent does. `login`: it has the user's own. `cloud`: it
 * uses a cloud's service by the variables in `env`. `own`: a command or the simulator.
 */
export type ModelAccess = "gate" | "key" | "login" | "cloud" | "own";

/** The places and texts of one try. */
export interface InvokeContext {
  /** Where there is a gate, `baseUrl` is its address. */
  agent: AgentSpec;
  permissions: Permissions;
  modelAccess: ModelAccess;
  /** Whether a login is lent as a file, and not only in a keychain. */
  hasLoginFile: boolean;
  /** Whether the agent is to start its own sandbox. */
  ownSandbox: boolean;
  /** Whether it reaches the network through a proxy. */
  proxied: boolean;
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

export interface GateSettings {
  api: ModelApi;
  /** The service's address, from the user's `base-url` if there is one. */
  serviceAt(baseUrl: string | undefined): string;
  /** The agent's own variable for that address. */
  urlVariable: string;
  /** Variables of the agent's that add headers. The gate adds those, and the agent gets none. */
  headerVariables: Record<string, (value: string) => [name: string, value: string][]>;
}

export interface Vendor {
  program: string;
  /** Where a key is looked for, in order. */
  keyVariables: readonly [usual: string, ...others: string[]];
  /** The variable in which the agent takes this key, if not the usual one. */
  variableFor?(agent: AgentSpec): string | undefined;
  /** Absent where Proffer cannot stand between the agent and its service. */
  gate?: GateSettings;
  /** The variables that send it to a cloud's service, which has credentials of its own. */
  cloudVariables?: RegExp;
  distribution: Distribution;
  /** Where the agent keeps a user's login, from their home folder. */
  loginFiles: readonly string[];
  /** How to get a login into those files, where the agent's usual way does not. */
  howToLogIn?: string;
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
  problems?(agent: AgentSpec, permissions: Permissions): string[];
  needsBrief?(agent: AgentSpec): boolean;
  invoke(setting: InvokeContext): Invocation;
  /** Warnings about what the agent did to the files that `invoke` gave it. */
  audit?(files: Record<string, string>, now: (path: string) => string): string[];
}

export function modelFlag(agent: AgentSpec): string[] {
  return agent.model ? ["--model", agent.model] : [];
}

/** Reads `Name: value` pairs. */
export function headersIn(pairs: readonly string[]): [name: string, value: string][] {
  return pairs.flatMap((pair) => {
    const [, name, value = ""] = /^\s*([\w-]+)\s*:\s*(.*?)\s*$/.exec(pair) ?? [];
    return name ? [[name.toLowerCase(), value]] : [];
  });
}

export function onlyCursorIsPartial(agent: AgentSpec): string[] {
  return agent.partial ? ["`partial` is a setting of Cursor's only."] : [];
}
