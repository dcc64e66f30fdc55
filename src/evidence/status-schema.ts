import * as z from "zod/mini";
import { SCHEMA_VERSION, SEVERITIES } from "./names.ts";
import { EXIT_CODES, type Verdict } from "./verdict.ts";

export const count = z.int().check(z.nonnegative());
export const commitId = z.string().check(z.regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/));
export const digest = z.string().check(z.regex(/^[0-9a-f]{64}$/));
export const word = z.string().check(z.regex(/^[\w.-]{1,100}$/));
const text = z.nullable(z.string());
const texts = z.array(z.string());

const finding = z.object({
  file: z.string(),
  line: count,
  severity: z.enum(SEVERITIES),
  message: z.string(),
  /** Whether the reviewed commit has that file and line. */
  located: z.boolean(),
  /** A person resolved it in an earlier review of the pull request. */
  resolved: z.optional(z.boolean()),
});

/** The lines of code around a finding. */
const excerpt = z.object({
  file: z.string(),
  line: count,
  /** Whether the lines are counted with the patch, and not in the commit. */
  patched: z.boolean(),
  /** The number of the first of `lines`. */
  first: count,
  lines: texts,
});

const toolCall = z.object({
  at_seconds: z.number(),
  tool: z.string(),
  target: z.string(),
  outcome: z.enum(["succeeded", "failed", "denied", "unfinished"]),
});

export const triedHost = z.object({ host: z.string(), allowed: z.boolean(), count });

const network = z.object({
  open: z.boolean(),
  /** What `network` named. */
  allowed: texts,
  /** The hosts that the agent asked Proffer's proxy for, in all tries. */
  hosts: z.array(triedHost),
});

/** The counts are for all tries together. */
const gate = z.object({
  requests: count,
  tokens: count,
  refused: z.array(z.object({ what: z.string(), count })),
  /** The verdict or the answer is not what the agent's output alone gives. */
  corrected: z.boolean(),
});

const round = z.object({
  /** The round with the status's own id is this folder. The others are in `rounds/N/`. */
  run_id: word,
  verdict: word,
  reason: z.nullable(word),
  patch: z.enum(["none", "proposed", "refused"]),
  test_result: z.nullable(word),
  /** What came of it, and for the last round why none followed. */
  detail: z.string(),
});

const patch = z.object({
  state: z.enum(["none", "proposed", "refused"]),
  detail: z.string(),
  files: z.array(z.object({ path: z.string(), added: count, removed: count })),
  repairs: texts,
});

/**
 * One field for each input, so that the run can be repeated. Those named here are in every status.
 */
export const savedRequest = z.looseObject({
  repo: z.string(),
  prompt: text,
  prompt_file: text,
  model: text,
  base_url: text,
  env: texts,
  access: z.enum(["read", "edit", "shell"]),
  sandbox: z.enum(["auto", "enabled", "disabled"]),
  trust: z.boolean(),
  login: z.boolean(),
  confine: z.enum(["auto", "required", "off"]),
  paths: texts,
  seconds: z.number(),
  previous_run: text,
  /** The job and step of a workflow run. */
  step: text,
  /** Outside a workflow, the folder that relative paths start from. */
  cwd: z.optional(z.string()),
});

export const statusSchema = z.object({
  schema_version: z.literal(SCHEMA_VERSION),
  run_id: word,
  verdict: z.enum(Object.keys(EXIT_CODES) as Verdict[]),
  wrapper_exit: z.literal([...new Set(Object.values(EXIT_CODES))]),
  reason: z.nullable(word),
  detail: z.string(),
  /** False in the status that is written before launch, which is all that a killed run leaves. */
  finished: z.boolean(),
  command: texts,
  format: z.enum(["json", "stream-json"]),
  partial: z.boolean(),
  process_exit: z.nullable(z.int()),
  started_at: z.string(),
  elapsed_seconds: z.number(),
  source: z.object({
    commit: z.nullable(commitId),
    merge_base: z.nullable(commitId),
    ref: text,
    subfolder: z.string().check(z.regex(/^(?!\/)(?!(?:[\s\S]*\/)?\.\.(?:\/|$))/)),
    pull_request: z.nullable(count),
    /** Whether the commit is a fork's. Absent in the first release's evidence. */
    from_fork: z.optional(z.boolean()),
    /** The issue that the run was about. */
    issue: z.optional(count),
  }),
  agent: z.object({ name: word, version: text, model: text, simulated: z.boolean() }),
  request: z.nullable(savedRequest),
  confinement: z.object({ active: z.boolean(), detail: z.string() }),
  /** Null if no agent started. Absent in the first release's evidence, like `gate`. */
  network: z.optional(z.nullable(network)),
  /** Null for an agent that has no gate. */
  gate: z.optional(z.nullable(gate)),
  guidance: z.nullable(
    z.object({ level: z.string(), rule_file: text, sha256: z.nullable(digest) }),
  ),
  usage: z.object({
    input_tokens: z.nullable(count),
    output_tokens: z.nullable(count),
    cached_tokens: z.nullable(count),
    cost_usd: z.nullable(z.number()),
  }),
  tool_calls: z.object({ succeeded: count, failed: count, denied: count }),
  timeline: z.array(toolCall),
  last_retry: text,
  patch,
  findings: z.array(finding),
  excerpts: z.optional(z.array(excerpt)),
  withheld: texts,
  warnings: texts,
  redactions: count,
  files: z.record(z.string(), z.object({ bytes: count, sha256: digest })),
  attempts: z.array(z.object({ run_id: word, verdict: word, reason: z.nullable(word) })),
  /** The task that an issue, a comment or a failed workflow run gave. */
  asked: z.optional(z.string()),
  /** The task in a reader's words. */
  assignment: z.optional(z.string()),
  /** In their order. Absent where one round is the whole run. */
  rounds: z.optional(z.array(round)),
  /** The task file that a patrol ran this for. */
  task: z.nullable(
    z.object({
      file: z.string(),
      sha256: digest,
      /** The tasks whose patches the agent found in its checkout. */
      built_on: z.optional(texts),
    }),
  ),
});

export type Status = z.infer<typeof statusSchema>;
export type SavedRequest = z.infer<typeof savedRequest>;
export type Round = z.infer<typeof round>;
export type Finding = z.infer<typeof finding>;
export type Excerpt = z.infer<typeof excerpt>;
export type ToolCall = z.infer<typeof toolCall>;
export type TriedHost = z.infer<typeof triedHost>;
export type PatchStatus = z.infer<typeof patch>;
export type Format = Status["format"];
