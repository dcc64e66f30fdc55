// The flags that stand for the Action's inputs.
import { ADAPTERS, AGENT_NAMES } from "../agents/index.ts";
import { UserError } from "../base/errors.ts";
import { host } from "../base/host.ts";
import {
  ALL_INPUTS,
  describeInput,
  type InputGroup,
  type InputName,
  type ListedInput,
} from "../options/inputs.ts";
import {
  parseInputs,
  refuseProblems,
  type ParsedInputs,
  type RawInputs,
  type Request,
} from "../options/request.ts";
import { NEVER_FLAGS, type Arguments } from "./arguments.ts";
import type { Flag } from "./verb.ts";

export const JSON_FLAG: Record<string, Flag> = { json: { about: "Print the result as JSON." } };

function flagOf(input: ListedInput): Flag {
  const about = describeInput(input, AGENT_NAMES).replaceAll("`", "");
  if (input.type.form === "switch") {
    return { about };
  }
  const isList = input.type.form === "list";
  return {
    about: input.preset ? `${about} Default: ${input.preset}.` : about,
    value: isList ? "LINE" : "VALUE",
    repeatable: isList,
  };
}

/** The flags for some inputs, named one by one or by their group. */
export function flagsFor(
  names: readonly InputName[],
  groups: readonly InputGroup[] = [],
): Record<string, Flag> {
  const inputs = ALL_INPUTS.filter(
    ({ name, group }) => names.includes(name) || groups.includes(group),
  );
  const allowed = inputs.filter(({ name }) => !NEVER_FLAGS.includes(name));
  return Object.fromEntries(allowed.map((input) => [input.name, flagOf(input)]));
}

/** Reads the flags as inputs. `defaults` are those that the verb sets unless a flag does. */
export function parseFlags({ flags, command }: Arguments, defaults: RawInputs = {}): ParsedInputs {
  if (command.length > 0 && flags.command) {
    throw new UserError("A command is given both with --command and after --.", "Give it once.");
  }
  const raw: RawInputs = { ...defaults, ...flags, "github-token": host.githubToken };
  if (command.length > 0) {
    raw.command = JSON.stringify(command);
  }
  return parseInputs(raw, ADAPTERS);
}

/** The request that the flags give, or an error that names every problem. */
export function requestFrom(args: Arguments, defaults?: RawInputs): Request {
  const { request, problems } = parseFlags(args, defaults);
  refuseProblems(problems);
  return request;
}
