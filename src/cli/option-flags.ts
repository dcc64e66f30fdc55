import { UserError } from "../base/errors.ts";
import { OPTIONS, type Inputs, type OptionName } from "../options/inputs.ts";
import type { Arguments, Flag } from "./arguments.ts";

export const JSON_FLAG: Record<string, Flag> = { json: { about: "Print the result as JSON." } };

// prettier-ignore
export const AGENT_OPTIONS: readonly OptionName[] = [
  "agent", "repo", "ref", "model", "base-url", "agent-version", "command", "format", "partial", "seconds", "max-output",
  "case", "env", "access", "trust", "sandbox", "confine", "login", "paths", "level", "retries",
];

/** The flags for some of the Action's inputs. One that takes lines may be given several times. */
export function flagsFor(names: readonly OptionName[]): Record<string, Flag> {
  return Object.fromEntries(
    names.map((name) => {
      const { about, preset, isFlag } = OPTIONS[name];
      const value = isFlag ? undefined : name === "env" || name === "paths" ? "LINE" : "VALUE";
      return [name, { value, about: `${about.replaceAll("`", "")}${preset && !isFlag ? ` Default: ${preset}.` : ""}` }];
    }),
  );
}

export function inputsFrom({ flags, command }: Arguments): Inputs {
  if (command.length > 0 && flags.command)
    throw new UserError("A command is given both with --command and after --.", "Give it once.");
  const given = Object.entries(flags).filter(([name]) => name in OPTIONS);
  const token = process.env.GITHUB_TOKEN || process.env.GH_TOKEN;
  return {
    ...Object.fromEntries(given),
    ...(command.length > 0 && { command: JSON.stringify(command) }),
    "github-token": token,
  };
}
