// Every input, in the group of the request that holds its value. action.yml, the flags, the
// reference page, the saved request and the redo command all come from this table.
import { listAsCode } from "../base/text.ts";
import { DEFAULT_LEVEL, LEVELS } from "../policy/guidance.ts";
import * as type from "./value-types.ts";

export const MODES = ["run", "verify", "publish", "plan", "patrol", "gather"] as const;
export const FORMATS = ["json", "stream-json"] as const;
export const SYNTHETIC = "synthetic";
// prettier-ignore
export const SIMULATOR_CASES = [
  "success", "failure", "bad-json", "truncated", "timeout", "false-success", "no-patch",
  "bad-patch", "wrong-fix", "second-try", "flood", "linger", "rate-limit", "writes-file", "hostile",
] as const;

export interface Input {
  /** As a workflow and a flag spell it. */
  name: string;
  type: type.ValueType<unknown>;
  /** `{agents}` stands for the names of the agents. */
  about: string;
  /** The default, as a user would write it. Without one, the value may be undefined. */
  preset?: string;
  /** Never quoted in a message and never saved. Of variables, the names are saved. */
  secret?: boolean;
}

export const INPUTS = {
  action: {
    mode: {
      name: "mode",
      type: type.choice(MODES),
      preset: "run",
      about:
        "What the step does: `run`, `verify`, `publish`, or for a team `plan`, `patrol` and `gather`.",
    },
  },

  agent: {
    name: {
      name: "agent",
      type: type.trimmed,
      about: "One of {agents}. Default: `cursor`, or `command` when `command` is set.",
    },
    model: {
      name: "model",
      type: type.name,
      about: "The model. Cursor needs one; `auto` works on every plan.",
    },
    key: {
      name: "api-key",
      type: type.trimmed,
      secret: true,
      about: "The agent's key. Default: the agent's usual variable.",
    },
    baseUrl: {
      name: "base-url",
      type: type.url,
      about: "A gateway to use in place of the vendor's API.",
    },
    version: {
      name: "agent-version",
      type: type.version,
      about: "The version to install if the agent is not on PATH. Default: the pinned one.",
    },
    command: {
      name: "command",
      type: type.words,
      about:
        "Your own agent: a JSON array, or words with shell-style quotes and no expansion. The arguments `{prompt}` and `{prompt-file}` are replaced.",
    },
    format: {
      name: "format",
      type: type.choice(FORMATS),
      about:
        "`json` or `stream-json`, as the agent prints it and Proffer reads it. Default: `json` for a command, else `stream-json`.",
    },
    partial: {
      name: "partial",
      type: type.boolean,
      preset: "false",
      about: "Have Cursor stream its text piece by piece.",
    },
    simulatorCase: {
      name: "case",
      type: type.choice(SIMULATOR_CASES),
      preset: "success",
      about: `The simulator's script: ${listAsCode(SIMULATOR_CASES)}.`,
    },
  },

  source: {
    repo: {
      name: "repo",
      type: type.trimmed,
      about:
        "A folder in a git repository (a subfolder narrows the work to it), or `synthetic`. Default: `.`, or `synthetic` for the simulator.",
    },
    ref: {
      name: "ref",
      type: type.name,
      about: "The commit to check out. Default: `HEAD`, or on a pull request its head commit.",
    },
    base: {
      name: "base",
      type: type.name,
      about: "Review the change from the merge base with this branch or commit.",
    },
    pullNumber: {
      name: "pr",
      type: type.wholeNumber(1, 2 ** 31 - 1),
      about: "The number of the pull request to review, for a run that its event did not start.",
    },
    issueNumber: {
      name: "issue",
      type: type.wholeNumber(1, 2 ** 31 - 1),
      about: "The number of the issue to resolve, for a run that its event did not start.",
    },
  },

  task: {
    prompt: {
      name: "prompt",
      type: type.verbatim,
      about:
        "The task. Default: what the issue, comment or failed workflow run calls for; a review on a pull request, with `base`, or on the synthetic repository.",
    },
    promptFile: {
      name: "prompt-file",
      type: type.trimmed,
      about: "A file that holds the task, read from the workflow's own checkout.",
    },
    level: {
      name: "level",
      type: type.choice(LEVELS),
      preset: DEFAULT_LEVEL,
      about: "Guidance toward a small change: `off`, `lite`, `full` or `ultra`.",
    },
    feedback: {
      name: "feedback",
      type: type.verbatim,
      about: "Why an earlier proposal was sent back. It goes into the brief.",
    },
    previousRun: {
      name: "previous-run",
      type: type.name,
      about: "The id of the run that this one redoes.",
    },
    previousEvidence: {
      name: "previous-evidence",
      type: type.trimmed,
      about:
        "The evidence folder, zip or address of that run. Its patch and its failing tests go into the brief.",
    },
  },

  permissions: {
    access: {
      name: "access",
      type: type.choice(["read", "edit", "shell"]),
      preset: "read",
      about:
        "`edit` lets the agent change files in its checkout; that change is then the patch. `shell` also lets it run commands there, after `setup`.",
    },
    paths: {
      name: "paths",
      type: type.globs,
      preset: "",
      about:
        "Globs that a patch may touch, one a line; `!` forbids. Default: all but `.github/workflows` and agent configuration.",
    },
    env: {
      name: "env",
      type: type.variables,
      preset: "",
      secret: true,
      about: "More variables for the agent, one `NAME` or `NAME=value` a line.",
    },
    network: {
      name: "network",
      type: type.hosts,
      preset: "",
      about:
        "The hosts that the agent may reach, one a line, or `localhost:PORT` for a service of the job. Or `open`, or `none`. Default: only the gate for an agent that has one, else `open`.",
    },
    mount: {
      name: "mount",
      type: type.lines,
      preset: "",
      about: "More paths that confined processes may read, one a line.",
    },
    trust: {
      name: "trust",
      type: type.boolean,
      preset: "false",
      about: "Pass Cursor's `--trust` for the cleaned checkout. Cursor needs it.",
    },
    sandbox: {
      name: "sandbox",
      type: type.choice(["auto", "enabled", "disabled"]),
      preset: "auto",
      about:
        "The agent's own isolation, which works inside Proffer's confinement: `enabled`, `disabled`, or `auto`, which is `enabled` unless the agent is confined with no network but the gate.",
    },
    confine: {
      name: "confine",
      type: type.choice(["auto", "required", "off"]),
      preset: "auto",
      about:
        "Whether Proffer hides the rest of the machine from the agent and the tests: `auto`, `required` or `off`.",
    },
    login: {
      name: "login",
      type: type.boolean,
      preset: "false",
      about: "On your own machine, let the agent use your login in place of a key.",
    },
  },

  limits: {
    seconds: {
      name: "seconds",
      type: type.seconds,
      preset: "900",
      about:
        "The deadline for the agent, all tries and rounds together; in `verify`, for each command.",
    },
    maxOutput: {
      name: "max-output",
      type: type.size,
      preset: "64MiB",
      about: "The cap for each of stdout and stderr.",
    },
    maxTokens: {
      name: "max-tokens",
      type: type.wholeNumber(1, Number.MAX_SAFE_INTEGER),
      about:
        "A budget for all tries and rounds, for an agent that has a gate. Input, cached and output tokens all count.",
    },
    retries: {
      name: "retries",
      type: type.wholeNumber(0, 10),
      preset: "0",
      about: "Further tries, for transient failures only.",
    },
    rounds: {
      name: "rounds",
      type: type.wholeNumber(1, 10),
      preset: "1",
      about:
        "How often the agent may propose. Each new round is told why the last patch failed. Above 1 it needs `test`.",
    },
    failOn: {
      name: "fail-on",
      type: type.choices(["tests", "error", "warning"]),
      preset: "",
      about:
        "Any of `tests`, `error` and `warning`: a patch that does not pass the tests, or a finding at least that severe, fails a step that would have passed, with exit code 1.",
    },
  },

  checks: {
    setup: {
      name: "setup",
      type: type.trimmed,
      about: "A bash command that installs what the tests need.",
    },
    test: {
      name: "test",
      type: type.trimmed,
      about:
        "The bash command that runs the tests. With it, a run tests its own patch. `auto` takes it, and `setup`, from the project's manifest and lock file, and is the default in `verify`.",
    },
    reports: {
      name: "test-report",
      type: type.globs,
      preset: "",
      about:
        "Globs of the JUnit XML that the test command writes, for a runner that Proffer cannot read by itself.",
    },
    env: {
      name: "test-env",
      type: type.variables,
      preset: "",
      secret: true,
      about: "More variables for `setup` and `test`, one `NAME` or `NAME=value` a line.",
    },
    network: {
      name: "test-network",
      type: type.hosts,
      preset: "",
      about:
        "More hosts that `setup` and `test` may reach with the patch, one a line, or `localhost:PORT` for a service of the job. Or `open`, or `none`. Default: those that they reach without the patch.",
    },
  },

  artifact: {
    name: {
      name: "artifact-name",
      type: type.artifactName,
      about:
        "The artifact to write, or in `verify` and `publish` to read. Default for writing: a name that is unique to the step.",
    },
    retentionDays: {
      name: "retention-days",
      type: type.wholeNumber(1, 400),
      preset: "7",
      about: "How long the artifact is kept.",
    },
    uploadSeconds: {
      name: "upload-seconds",
      type: type.seconds,
      preset: "180",
      about: "The deadline for the upload, all tries together.",
    },
    onFailure: {
      name: "on-upload-failure",
      type: type.choice(["fail", "warn"]),
      preset: "fail",
      about: "With `warn`, a failed upload does not fail a step that would have passed.",
    },
  },

  github: {
    comment: {
      name: "comment",
      type: type.boolean,
      preset: "false",
      about: "Publish the result on the pull request or the issue.",
    },
    commentKey: {
      name: "comment-key",
      type: type.trimmed,
      about:
        "Runs with the same key update the same comment. Default: the workflow, job, step, agent, model and folder.",
    },
    allowUsers: {
      name: "allow-users",
      type: type.logins,
      preset: "",
      about: "Logins that may start a run by an issue or a comment without having write access.",
    },
    token: {
      name: "github-token",
      type: type.trimmed,
      secret: true,
      about:
        "For reading a pull request, an issue or a log, and for publishing. It never reaches the agent.",
    },
  },

  team: {
    dir: {
      name: "dir",
      type: type.trimmed,
      preset: "docs/agents",
      about: "The team's folder.",
    },
    onlyTask: {
      name: "task",
      type: type.trimmed,
      about: "Work on this task file only.",
    },
    jobs: {
      name: "jobs",
      type: type.wholeNumber(1, 64),
      preset: "3",
      about: "How many tasks a patrol works on at once.",
    },
    maxRuns: {
      name: "max-runs",
      type: type.wholeNumber(1, 100_000),
      preset: "50",
      about: "How many tasks a patrol runs before it stops.",
    },
    maxDepth: {
      name: "max-depth",
      type: type.wholeNumber(1, 1000),
      preset: "12",
      about: "How long a chain of tasks that follow from one request may grow.",
    },
  },
} as const satisfies Record<string, Record<string, Input>>;

type Table = typeof INPUTS;
export type InputGroup = keyof Table;
export type InputName = {
  [G in InputGroup]: Extract<Table[G][keyof Table[G]], Input>["name"];
}[InputGroup];

/** An input, with the place of its value in the request. */
export interface ListedInput extends Input {
  name: InputName;
  group: InputGroup;
  field: string;
}

export const ALL_INPUTS = Object.entries(INPUTS).flatMap(([group, fields]) =>
  Object.entries(fields).map(([field, input]) => ({ ...input, group, field })),
) as readonly ListedInput[];

/** The groups that decide what a run does, as opposed to where its evidence goes. */
export const RUN_GROUPS: readonly InputGroup[] = [
  "agent",
  "source",
  "task",
  "permissions",
  "limits",
  "checks",
];

export function describeInput({ about }: Input, agentNames: readonly string[]): string {
  return about.replace("{agents}", listAsCode(agentNames));
}
