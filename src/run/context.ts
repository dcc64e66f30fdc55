import type { Adapter } from "../agents/adapter.ts";
import { MAX_PROMPT_BYTES } from "../brief/task.ts";
import type { Status } from "../evidence/status-schema.ts";
import type { EvidenceWriter } from "../evidence/writer.ts";
import type { Inputs, Options } from "../options/inputs.ts";
import type { Progress, ProgressOutput } from "../report/progress.ts";
import { secretsInEnvironment, secretsInRepository } from "../secrets/known-secrets.ts";
import { Secrets } from "../secrets/secrets.ts";

/** No vendor issues a shorter key, and replacing one would shred ordinary words. */
const MIN_KEY_LENGTH = 6;

export interface RunRequest {
  inputs: Inputs;
  out: string;
  signal: AbortSignal;
  progress: ProgressOutput;
  /** Provides the agent's program when it is not on PATH. */
  install?: (
    vendor: NonNullable<Adapter["vendor"]>,
    version: string | undefined,
    signal: AbortSignal,
  ) => Promise<string>;
  /** For a patrol: the task, and the patches of earlier tasks that the agent is to see. */
  team?: { task: NonNullable<Status["task"]>; patches: readonly Buffer[] };
}

/** What every step of one run shares. */
export interface RunContext {
  request: RunRequest;
  options: Options;
  adapter: Adapter;
  key: string | undefined;
  secrets: Secrets;
  evidence: EvidenceWriter;
  progress: Progress;
  scratch: string;
  signal: AbortSignal;
}

/** Everything secret that this process can know of before it reads any output. */
export function knownSecrets(
  repo: string,
  keys: readonly (string | undefined)[] = [],
  passed: Options["env"] = {},
): Secrets {
  return new Secrets([
    ...keys.filter((key): key is string => (key?.length ?? 0) >= MIN_KEY_LENGTH),
    ...secretsInEnvironment(process.env),
    ...secretsInEnvironment(passed),
    ...[...new Set([repo, process.env.GITHUB_WORKSPACE || repo])].flatMap(secretsInRepository),
  ]);
}

/** What the status says of a run before anything has happened. */
export function openingFacts(options: Options, request: RunRequest): Partial<Status> {
  const { GITHUB_JOB, GITHUB_ACTION } = process.env;
  return {
    format: options.format,
    partial: options.partial,
    agent: {
      name: options.agent,
      version: null,
      model: options.model ?? null,
      simulated: options.agent === "simulator",
    },
    task: request.team?.task ?? null,
    request: {
      repo: options.repo,
      prompt: options.prompt?.slice(0, MAX_PROMPT_BYTES) ?? null,
      prompt_file: options["prompt-file"] ?? null,
      model: options.model ?? null,
      base_url: options["base-url"] ?? null,
      env: Object.keys(options.env ?? {}),
      access: options.access,
      sandbox: options.sandbox,
      trust: options.trust,
      login: options.login,
      confine: options.confine,
      paths: options.paths ?? [],
      seconds: options.seconds,
      previous_run: options["previous-run"] ?? null,
      step: GITHUB_JOB ? `${GITHUB_JOB}/${GITHUB_ACTION ?? ""}` : null,
    },
  };
}
