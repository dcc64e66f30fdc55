import * as z from "zod/mini";
import { SCHEMA_VERSION, VERIFICATION_VERSION } from "./names.ts";
import { commitId, digest, savedRequest, triedHost, word } from "./status-schema.ts";

/** One run of a user's command. */
const commandRun = z.object({
  name: z.string(),
  command: z.string(),
  passed: z.boolean(),
  exit: z.nullable(z.int()),
  /** The counts or the last line of the output, or why the command was stopped. */
  summary: z.string(),
  seconds: z.number(),
  /** Absent in the first release's records, like `hosts`. */
  network: z.optional(z.enum(["open", "limited"])),
  /** The hosts that it asked Proffer's proxy for. */
  hosts: z.optional(z.array(triedHost)),
  log: z.string().check(z.regex(/^(?:verification|checks)\/[\w-]+\.log$/)),
});

const result = z.enum([
  "fixed",
  "still_passing",
  "still_failing",
  "broke",
  "tests_changed",
  "no_patch",
  "setup_failed",
  "inconclusive",
]);

const names = z.array(z.string());

const testOutcome = z.enum(["passed", "failed", "skipped", "absent"]);

const verificationFields = {
  run_id: word,
  commit: z.nullable(commitId),
  patch_sha256: z.nullable(digest),
  result,
  verified_at: z.string(),
  confined: z.boolean(),
  runs: z.array(commandRun),
  /** The files whose tests, or settings for the runner, the patch changes. */
  restored: names,
  warnings: z.array(z.string()),
};

const currentVerification = z.object({
  schema_version: z.literal(VERIFICATION_VERSION),
  ...verificationFields,
  /** Why, where the lists of tests do not say. */
  cause: z.nullable(z.string()),
  basis: z.enum(["tests", "exit_code"]),
  tests: z.object({
    mended: names,
    broken: names,
    still_failing: names,
    changed: names,
    flaky: names,
  }),
  /** What the listed tests said in the run where they failed. */
  failures: z.array(z.object({ test: z.string(), run: z.string(), message: z.string() })),
  /** How the first tests of each list came out without the patch, and with all of it. */
  outcomes: z.optional(
    z.array(z.object({ test: z.string(), before: testOutcome, after: testOutcome })),
  ),
  /** The inputs of `verify`. Absent where the run tested its own patch. */
  request: z.optional(savedRequest),
});

export const verificationSchema = z.discriminatedUnion("schema_version", [
  currentVerification,
  // Format 1 knew only exit codes.
  z.object({ schema_version: z.literal(1), ...verificationFields }),
]);

const decision = z.object({
  decision: z.enum(["accept", "reject", "redo"]),
  reason: z.string(),
  by: z.string(),
  at: z.string(),
  run_id: word,
  commit: z.nullable(commitId),
  patch_sha256: z.nullable(digest),
  files: z.array(z.string()),
  test_result: z.nullable(result),
  /** Accepted without a passing verification. */
  unverified: z.boolean(),
  /** The branch that the patch was put on. */
  branch: z.optional(z.string()),
});

export const decisionSchema = z.object({
  schema_version: z.literal(SCHEMA_VERSION),
  ...decision.shape,
  earlier: z.array(decision),
});

/** The commands that a role of the team ran. */
export const checksSchema = z.object({
  schema_version: z.literal(SCHEMA_VERSION),
  runs: z.array(commandRun),
  /** Why the commands could not run, or not to their end. */
  problem: z.nullable(z.string()),
  /** For a deploy: when, from which commit, and with which accepts. */
  deploy: z.optional(z.object({ at: z.string(), commit: commitId, accepts: z.array(z.string()) })),
});

export type CommandRun = z.infer<typeof commandRun>;
export type Verification = z.infer<typeof verificationSchema>;
export type CurrentVerification = z.infer<typeof currentVerification>;
export type TestOutcome = z.infer<typeof testOutcome>;
export type TestedResult = Exclude<Verification["result"], "no_patch">;
export type DecisionRecord = z.infer<typeof decisionSchema>;
export type Decision = z.infer<typeof decision>;
export type Checks = z.infer<typeof checksSchema>;
