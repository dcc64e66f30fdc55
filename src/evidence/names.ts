/** The format of every record but verification.json. */
export const SCHEMA_VERSION = 1;
export const VERIFICATION_VERSION = 2;

/** Whoever adds a verification or a decision to a folder holds this lock. */
export const RECORDS_LOCK = "decision.json";

export const FILES = {
  stdout: "stdout.raw",
  stderr: "stderr.raw",
  status: "status.json",
  answer: "answer.txt",
  prompt: "prompt.txt",
  patch: "proposed.patch",
  /** For a team: what `patch` adds to the earlier work that it holds too. */
  ownPatch: "own.patch",
  workspaceDiff: "workspace.diff",
  report: "report.html",
  attempts: "attempts",
  rounds: "rounds",
  verification: "verification.json",
  verificationLogs: "verification",
  decision: "decision.json",
  checks: "checks.json",
  checkLogs: "checks",
} as const;

/** The files that the status vouches for with a digest. */
export const DIGESTED_FILES: readonly string[] = [
  FILES.stdout,
  FILES.stderr,
  FILES.answer,
  FILES.prompt,
  FILES.patch,
  FILES.ownPatch,
  FILES.workspaceDiff,
];

/** The agent's name in the evidence of a deploy that needed no model. */
export const NO_AGENT = "none";

/** How many tests of a verification keep their message. */
export const MAX_FAILURES = 200;

/** Of a finding, the worst first. */
export const SEVERITIES = ["error", "warning", "note"] as const;
