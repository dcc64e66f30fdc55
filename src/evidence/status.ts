// The status as a pure function of what a run's steps returned.
import { SCHEMA_VERSION } from "./names.ts";
import type { Status } from "./status-schema.ts";
import { EXIT_CODES, type Failure, type Outcome } from "./verdict.ts";

/** What holds for the whole run, across its tries. */
export type RunFacts = Pick<
  Status,
  | "command"
  | "format"
  | "partial"
  | "source"
  | "agent"
  | "request"
  | "confinement"
  | "network"
  | "gate"
  | "guidance"
  | "withheld"
  | "task"
  | "asked"
  | "assignment"
  | "rounds"
  | "warnings"
>;

/** What one try found out. */
export interface AttemptFacts extends Pick<
  Status,
  | "process_exit"
  | "usage"
  | "tool_calls"
  | "timeline"
  | "last_retry"
  | "patch"
  | "findings"
  | "excerpts"
  | "warnings"
> {
  /** As the agent names them in its output. */
  model: string | null;
  version: string | null;
}

/** How a try ended. One that failed before its process started has only an outcome. */
export interface AttemptResult {
  outcome: Outcome;
  facts?: Partial<AttemptFacts>;
  /** The digests of the two streams, taken as they were written. */
  streams?: Status["files"];
  /** Changes in the checkout that gave no patch, free of secrets. */
  workspaceDiff?: Buffer;
}

/** What the evidence folder itself knows. */
export type FolderFacts = Pick<
  Status,
  "run_id" | "started_at" | "elapsed_seconds" | "files" | "attempts"
>;

export const NO_RUN_FACTS: RunFacts = {
  command: [],
  format: "json",
  partial: false,
  source: { commit: null, merge_base: null, ref: null, subfolder: "", pull_request: null },
  agent: { name: "command", version: null, model: null, simulated: false },
  request: null,
  confinement: { active: false, detail: "not requested" },
  network: null,
  gate: null,
  guidance: null,
  withheld: [],
  task: null,
  warnings: [],
};

const NO_ATTEMPT_FACTS: AttemptFacts = {
  process_exit: null,
  usage: { input_tokens: null, output_tokens: null, cached_tokens: null, cost_usd: null },
  tool_calls: { succeeded: 0, failed: 0, denied: 0 },
  timeline: [],
  last_retry: null,
  patch: { state: "none", detail: "", files: [], repairs: [] },
  findings: [],
  warnings: [],
  model: null,
  version: null,
};

/**
 * Nothing can be written after SIGKILL, so a run that has not ended is described as one that was
 * killed.
 */
export const INTERRUPTED: Failure = {
  verdict: "cancelled",
  reason: "interrupted",
  detail:
    "Proffer was killed before it could finish this run, or is still running. The output so far is in stdout.raw.",
};

/** Without `result`, the status of a run that is still going. */
export function statusOf(run: RunFacts, folder: FolderFacts, result?: AttemptResult): Status {
  const { verdict, reason, detail } = result?.outcome ?? INTERRUPTED;
  const { model, version, ...attempt } = { ...NO_ATTEMPT_FACTS, ...result?.facts };
  return {
    schema_version: SCHEMA_VERSION,
    verdict,
    wrapper_exit: EXIT_CODES[verdict],
    reason,
    detail,
    finished: result !== undefined,
    ...run,
    ...attempt,
    agent: { ...run.agent, model: model ?? run.agent.model, version: version ?? run.agent.version },
    patch: verdict === "review_ready" ? attempt.patch : NO_ATTEMPT_FACTS.patch,
    warnings: [...new Set([...run.warnings, ...attempt.warnings])],
    redactions: 0,
    ...folder,
  };
}
