import type { Adapter, Vendor } from "../agents/adapter.ts";
import type { Login } from "../agents/login.ts";
import type { Evidence } from "../evidence/reader.ts";
import type { AttemptResult } from "../evidence/status.ts";
import type { Status } from "../evidence/status-schema.ts";
import type { PostedFinding } from "../github/markers.ts";
import type { InputProblem, Request } from "../options/request.ts";
import type { Material } from "../policy/material.ts";
import { Progress, type ProgressOutput } from "../report/progress.ts";
import type { Isolation } from "../sandbox/isolation.ts";
import { Secrets } from "../secrets/secrets.ts";
import type { AgentNetwork } from "./agent-network.ts";
import type { Brief } from "./prepare-brief.ts";
import type { RunCommands } from "./run-tests.ts";
import type { InstalledClone } from "./shell/installed-clone.ts";
import type { Subject } from "./subject.ts";

/** Provides an agent's program when it is not on PATH. Returns the program's path. */
export type Installer = (
  vendor: Vendor,
  version: string | undefined,
  signal: AbortSignal,
) => Promise<string>;

/** What the Action, the command line, the demo or the patrol passes to start a run. */
export interface RunStart {
  request: Request;
  /**
   * Inputs that could not be read. The run refuses them itself, so that this too leaves evidence.
   */
  problems?: readonly InputProblem[];
  /** The evidence folder. It must not exist yet. */
  out: string;
  signal: AbortSignal;
  progress: ProgressOutput;
  install?: Installer;
  /** Makes confinement possible, where the machine is the job's own. */
  setUpConfinement?: () => Promise<void>;
  /** For a patrol: the task, and what the team's earlier work changes in the commit. */
  team?: { task: NonNullable<Status["task"]>; text: string; earlier: Buffer | undefined };
}

/**
 * What every step may read. It is complete before the first step starts, and no step changes it.
 */
export interface RunContext extends Readonly<
  Pick<RunStart, "request" | "signal" | "install" | "setUpConfinement" | "team">
> {
  readonly adapter: Adapter;
  readonly login: Login | undefined;
  readonly secrets: Secrets;
  readonly progress: Progress;
  readonly scratch: string;
}

/** What a brief is made from. */
export interface Assignment extends RunContext {
  /** Without one, the task is a review. */
  readonly task: string | undefined;
  readonly material: readonly Material[];
  /** What an earlier review of the pull request found. */
  readonly memory: readonly Material[];
  /** Those of its findings that a person has resolved. */
  readonly resolved: readonly PostedFinding[];
  readonly subject: Subject;
  /** Undefined if nothing is installed or tested. */
  readonly commands: RunCommands | undefined;
}

/** A run that is ready for its agent. It can be attempted any number of times. */
export interface PreparedRun extends Assignment {
  /** With `access: shell`, once the setup has run. */
  readonly installed?: InstalledClone;
  readonly brief: Brief;
  readonly isolation: Isolation;
  readonly network: AgentNetwork;
  /** Undefined for a command and the simulator, which name their own. */
  readonly program: string | undefined;
}

/** How the only round ended, or the best of the finished rounds with what all of them used. */
export type RunEnding = AttemptResult | { best: Evidence; usage: Status["usage"] };
