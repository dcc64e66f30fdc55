import { UserError } from "../base/errors.ts";
import { host } from "../base/host.ts";
import { clip } from "../base/text.ts";
import type { Format } from "../evidence/status-schema.ts";
import {
  ALL_INPUTS,
  INPUTS,
  SYNTHETIC,
  type InputGroup,
  type InputName,
  type ListedInput,
} from "./inputs.ts";
import { choice, type ValueType } from "./value-types.ts";

/** The inputs as text, from a workflow or from flags. */
export type RawInputs = Partial<Record<InputName, string>>;

type ValueOf<I> = I extends { type: ValueType<infer T> }
  ? T | (I extends { preset: string } ? never : undefined)
  : never;

type Values = {
  [G in InputGroup]: { [F in keyof (typeof INPUTS)[G]]: ValueOf<(typeof INPUTS)[G][F]> };
};

/**
 * An agent with everything that belongs to its vendor, so that a key cannot be handed to another
 * agent.
 */
export type AgentSpec = Values["agent"] & {
  name: string;
  format: Format;
  /** The variable that held the key, unless `api-key` did. */
  keyVariable?: string;
};

export interface Request extends Values {
  agent: AgentSpec;
  source: Values["source"] & { repo: string };
}

export type Permissions = Request["permissions"];

export interface InputProblem {
  /** Absent where several inputs conflict. */
  input?: InputName;
  message: string;
}

export interface ParsedInputs {
  /** An input that could not be read has its default here. */
  request: Request;
  problems: InputProblem[];
}

/** What reading a request needs to know about the agents, by name. */
export type AgentCatalogue = Readonly<
  Record<string, { vendor?: { keyVariables: readonly string[] } }>
>;

/**
 * A runner passes an unset input as "". A prompt of only spaces counts as given, so that it can be
 * refused.
 */
function isGiven(name: InputName, text: string | undefined): text is string {
  return name === "prompt" ? !!text : !!text?.trim();
}

function invalid({ name, secret }: ListedInput, expected: string, text: string): InputProblem {
  const quoted = secret ? "" : `, not ${JSON.stringify(clip(text, 1000))}`;
  return { input: name, message: `\`${name}\` must be ${expected}${quoted}.` };
}

/** Fills in the defaults that depend on other inputs. */
function withDerivedDefaults(values: Values, agents: AgentCatalogue): Request {
  const { agent, source, action, permissions } = values;
  const name = agent.name ?? (agent.command ? "command" : "cursor");
  const format = agent.format ?? (name === "command" ? "json" : "stream-json");
  const keyIn = (variable: string): string | undefined =>
    host.variables[variable]?.trim() || permissions.env[variable]?.trim();
  const keyVariable = agent.key ? undefined : agents[name]?.vendor?.keyVariables.find(keyIn);
  const key = keyVariable ? keyIn(keyVariable) : agent.key;
  // A team's tasks are about the repository that holds them, so a patrol never defaults to the
  // synthetic one.
  const synthetic = name === "simulator" && action.mode !== "patrol";
  return {
    ...values,
    agent: { ...agent, name, format, key, keyVariable },
    source: { ...source, repo: source.repo ?? (synthetic ? SYNTHETIC : ".") },
  };
}

function conflictsIn({ agent, source, task }: Request): InputProblem[] {
  const rules: [broken: boolean, message: string][] = [
    [agent.name === "command" && !agent.command, "`agent: command` needs `command`."],
    [
      agent.name !== "command" && !!agent.command,
      `\`command\` cannot be used with \`agent: ${agent.name}\`.`,
    ],
    [
      task.prompt !== undefined && !!task.promptFile,
      "`prompt` and `prompt-file` cannot both be set.",
    ],
    [agent.partial && agent.format !== "stream-json", "`partial` needs `format: stream-json`."],
    [!!source.base && !!source.pullNumber, "`base` and `pr` cannot both be set."],
    [!!source.issueNumber && !!source.pullNumber, "`issue` and `pr` cannot both be set."],
  ];
  return rules.filter(([broken]) => broken).map(([, message]) => ({ message }));
}

export function hasProblemWith(problems: readonly InputProblem[], ...names: InputName[]): boolean {
  return problems.some(({ input }) => input && names.includes(input));
}

/** Reads what can be read, and lists every problem. */
export function parseInputs(raw: RawInputs, agents: AgentCatalogue): ParsedInputs {
  const values: Record<string, Record<string, unknown>> = {};
  const problems: InputProblem[] = [];
  for (const input of ALL_INPUTS) {
    const { name, group, field, preset } = input;
    const type = name === "agent" ? choice(Object.keys(agents)) : input.type;
    const text = raw[name];
    let value: unknown;
    if (isGiven(name, text)) {
      value = type.read(text);
      if (value === undefined) {
        problems.push(invalid(input, type.expected, text));
      }
    }
    if (preset !== undefined) {
      value ??= type.read(preset);
    }
    values[group] = { ...values[group], [field]: value };
  }

  const request = withDerivedDefaults(values as Values, agents);
  // A default that stands in for an invalid value must not be reported as a conflict.
  if (!hasProblemWith(problems, "agent", "command", "format")) {
    problems.push(...conflictsIn(request));
  }
  return { request, problems };
}

export function refuseProblems(problems: readonly InputProblem[]): void {
  if (problems.length === 0) {
    return;
  }
  const messages = problems.map(({ message }) => message);
  throw new UserError(messages.join(" "), "Correct that; docs/action.md lists every input.");
}
