import * as z from "zod/mini";
import { UserError } from "../base/errors.ts";
import { clip } from "../base/text.ts";
import { DEFAULT_LEVEL, LEVELS } from "../policy/guidance.ts";
import { FORMATS } from "./quantities.ts";
import * as type from "./value-types.ts";

const AGENT_NAMES = ["cursor", "claude", "codex", "gemini", "command", "simulator"] as const;
export const MODES = ["run", "verify", "publish", "plan", "patrol", "gather"] as const;
export const SYNTHETIC = "synthetic";
// prettier-ignore
export const SIMULATOR_CASES = [
  "success", "failure", "bad-json", "truncated", "timeout", "false-success",
  "no-patch", "bad-patch", "wrong-fix", "flood", "linger", "rate-limit", "writes-file", "hostile",
] as const;

export interface OptionFacts {
  about: string;
  /** The default as a user would write it. */
  preset?: string;
  isFlag: boolean;
  /** Never quoted in a message, and never taken from a flag. */
  secret?: boolean;
}

const facts = new Map<z.ZodMiniType, OptionFacts>();

function preset<T>(
  schema: z.ZodMiniType<T, string>,
  value: string,
  about: string,
): z.ZodMiniType<T, string | undefined> {
  const option = z.prefault(schema, value);
  facts.set(option, { about, preset: value, isFlag: (schema as unknown) === type.flag });
  return option as z.ZodMiniType<T, string | undefined>;
}

function optional<T>(
  schema: z.ZodMiniType<T, string>,
  about: string,
  secret?: "secret",
): z.ZodMiniOptional<z.ZodMiniType<T, string>> {
  const option = z.optional(schema);
  facts.set(option, { about, isFlag: false, secret: secret !== undefined });
  return option;
}

/** The one definition of the Action's inputs. `action.yml`, the flags and the reference page are made from it. */
const optionsSchema = z.object({
  mode: preset(
    type.choice(MODES),
    "run",
    "What the step does: `run`, `verify`, `publish`, or for a team `plan`, `patrol` and `gather`.",
  ),
  agent: optional(
    type.choice(AGENT_NAMES),
    "`cursor`, `claude`, `codex`, `gemini`, `command` or `simulator`. Default: `cursor`, or `command` when `command` is set.",
  ),
  repo: optional(
    type.trimmed,
    "A folder in a git repository (a subfolder narrows the work to it), or `synthetic`. Default: `.`, or `synthetic` for the simulator.",
  ),
  ref: optional(type.name, "The commit to check out. Default: `HEAD`, or on a pull request its head commit."),
  base: optional(type.name, "Review the change from the merge base with this branch or commit."),
  pr: optional(
    type.whole(1, 2 ** 31 - 1),
    "The number of the pull request to review, for a run that its event did not start.",
  ),
  prompt: optional(
    type.verbatim,
    "The task. Default: a review, on a pull request, with `base`, or on the synthetic repository.",
  ),
  "prompt-file": optional(type.trimmed, "A file that holds the task, read from the workflow's own checkout."),
  model: optional(type.name, "The model. Cursor needs one; `auto` works on every plan."),
  "api-key": optional(type.trimmed, "The agent's key. Default: the agent's usual variable.", "secret"),
  "base-url": optional(type.url, "A gateway to use in place of the vendor's API."),
  "agent-version": optional(
    type.version,
    "The version to install if the agent is not on PATH. Default: the pinned one.",
  ),
  command: optional(
    type.words,
    "Your own agent: a JSON array, or words with shell-style quotes and no expansion. The arguments `{prompt}` and `{prompt-file}` are replaced.",
  ),
  format: optional(
    type.choice(FORMATS),
    "`json` or `stream-json`, for the agent and the validator alike. Default: `json` for a command, else `stream-json`.",
  ),
  partial: preset(type.flag, "false", "Have Cursor stream its text piece by piece."),
  seconds: preset(
    type.seconds,
    "900",
    "The deadline for the agent, all tries together; in `verify`, for each command.",
  ),
  "max-output": preset(type.size, "64MiB", "The cap for each of stdout and stderr."),
  case: preset(
    type.choice(SIMULATOR_CASES),
    "success",
    `The simulator's script: ${SIMULATOR_CASES.map((name) => `\`${name}\``).join(", ")}.`,
  ),
  env: optional(type.variables, "More variables for the agent, one `NAME` or `NAME=value` a line.", "secret"),
  access: preset(
    type.choice(["read", "edit"]),
    "read",
    "`edit` lets the agent change files in its checkout; that change is then the patch.",
  ),
  trust: preset(type.flag, "false", "Pass Cursor's `--trust` for the cleaned checkout. Cursor needs it."),
  sandbox: preset(type.choice(["enabled", "disabled"]), "enabled", "The agent's own sandbox: `enabled` or `disabled`."),
  confine: preset(
    type.choice(["auto", "required", "off"]),
    "auto",
    "Proffer's confinement of the process: `auto`, `required` or `off`.",
  ),
  login: preset(type.flag, "false", "On your own machine, let the agent use your login in place of a key."),
  paths: optional(
    type.globs,
    "Globs that a patch may touch, one a line; `!` forbids. Default: all but `.github/workflows` and agent configuration.",
  ),
  level: preset(
    type.choice(LEVELS),
    DEFAULT_LEVEL,
    "Guidance toward a small change: `off`, `lite`, `full` or `ultra`.",
  ),
  retries: preset(type.whole(0, 10), "0", "Further tries, for transient failures only."),
  feedback: optional(type.verbatim, "Why an earlier proposal was sent back. It goes into the brief."),
  "previous-run": optional(type.name, "The id of the run that this one redoes."),
  "artifact-name": optional(
    type.artifactName,
    "The artifact to write, or in `verify` and `publish` to read. Default: a name that is unique to the step.",
  ),
  "retention-days": preset(type.whole(1, 400), "7", "How long the artifact is kept."),
  "upload-seconds": preset(type.seconds, "180", "The deadline for the upload, all tries together."),
  "on-upload-failure": preset(type.choice(["fail", "warn"]), "fail", "`warn` keeps a 0 when the upload fails."),
  comment: preset(type.flag, "false", "Publish the result on the pull request."),
  "comment-key": optional(
    type.trimmed,
    "Tells this comment from others. Default: the workflow, job, step, agent, model and folder.",
  ),
  "github-token": optional(
    type.trimmed,
    "For reading a pull request and for publishing. It never reaches the agent.",
    "secret",
  ),
  setup: optional(type.trimmed, "A shell command that installs what the tests need."),
  test: optional(type.trimmed, "The shell command that runs the tests."),
  dir: preset(type.trimmed, "docs/agents", "The team's folder."),
  task: optional(type.trimmed, "Work on this task file only."),
  jobs: preset(type.whole(1, 64), "3", "How many tasks a patrol works on at once."),
  "max-runs": preset(type.whole(1, 100_000), "50", "How many tasks a patrol runs before it stops."),
  "max-depth": preset(type.whole(1, 1000), "12", "How long a chain of tasks that follow from one request may grow."),
});

type Parsed = z.infer<typeof optionsSchema>;
export type OptionName = keyof Parsed;
export type Inputs = Partial<Record<OptionName, string>>;
export type Options = Parsed & Required<Pick<Parsed, "agent" | "repo" | "format">>;

export const OPTIONS = Object.fromEntries(
  Object.entries(optionsSchema.shape).map(([name, schema]) => [name, facts.get(schema)!]),
) as Record<OptionName, OptionFacts>;

function conflicts(options: Options): string[] {
  const { agent, command, format } = options;
  const rules: [boolean, string][] = [
    [agent === "command" && !command, "`agent: command` needs `command`."],
    [agent !== "command" && !!command, `\`command\` cannot be used with \`agent: ${agent}\`.`],
    [options.prompt !== undefined && !!options["prompt-file"], "`prompt` and `prompt-file` cannot both be set."],
    [options.partial && format !== "stream-json", "`partial` needs `format: stream-json`."],
    [!!options.base && !!options.pr, "`base` and `pr` cannot both be set."],
  ];
  return rules.filter(([broken]) => broken).map(([, message]) => message);
}

/** Reads what can be read, with defaults in place of the rest, and lists every problem. */
export function readOptions(inputs: Inputs): { options: Options; problems: string[] } {
  // A runner passes an unset input as "".
  const given = Object.entries(inputs).filter(([name, value]) => (name === "prompt" ? value : value?.trim()));
  const first = optionsSchema.safeParse(Object.fromEntries(given));
  const bad = new Map(first.error?.issues.map((issue) => [issue.path[0] as OptionName, issue.message]));
  const parsed =
    first.data ?? optionsSchema.parse(Object.fromEntries(given.filter(([name]) => !bad.has(name as OptionName))));

  const agent = parsed.agent ?? (parsed.command ? "command" : "cursor");
  const repo = parsed.repo ?? (agent === "simulator" ? SYNTHETIC : ".");
  const options = { ...parsed, agent, repo, format: parsed.format ?? (agent === "command" ? "json" : "stream-json") };
  const problems = [...bad].map(([name, expected]) => {
    const quoted = OPTIONS[name].secret ? "" : `, not ${JSON.stringify(clip(inputs[name] ?? "", 1000))}`;
    return `\`${name}\` must be ${expected}${quoted}.`;
  });
  const comparable = !(["agent", "command", "format"] as const).some((name) => bad.has(name));
  return { options, problems: [...problems, ...(comparable ? conflicts(options) : [])] };
}

export function refuseProblems(problems: readonly string[]): void {
  if (problems.length > 0) throw new UserError(problems.join(" "), "Correct that; docs/action.md lists every input.");
}

export function parseOptions(inputs: Inputs): Options {
  const { options, problems } = readOptions(inputs);
  refuseProblems(problems);
  return options;
}
