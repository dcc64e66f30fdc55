import { parseArgs, type ParseArgsConfig } from "node:util";
import { UserError } from "../base/errors.ts";
import { parseChoice } from "../base/text.ts";
import type { Verb } from "./verb.ts";

/** Other processes can read a command line, so these inputs come only from the environment. */
export const NEVER_FLAGS = ["api-key", "github-token"];

export interface Arguments {
  /** A flag without a value is "true". */
  flags: Record<string, string | undefined>;
  words: string[];
  /** What follows `--`. */
  command: string[];
}

function unknownFlag(name: string, known: readonly string[], help: string): UserError {
  if (NEVER_FLAGS.includes(name)) {
    return new UserError(
      `--${name} is not a flag, because other processes can read a command line.`,
      "Set the usual environment variable instead.",
    );
  }
  const similar = known.find(
    (flag) => name.length > 2 && (flag.startsWith(name.slice(0, 4)) || flag.includes(name)),
  );
  return new UserError(
    `There is no flag --${name}.`,
    similar ? `Did you mean --${similar}?` : help,
  );
}

type Token = NonNullable<ReturnType<typeof parseArgs>["tokens"]>[number];

/**
 * Strict mode would refuse a value that starts with a hyphen, as a prompt may, so the tokens are
 * checked here.
 */
function tokensOf(argv: readonly string[], flags: Verb["flags"]): Token[] {
  const options: ParseArgsConfig["options"] = {};
  for (const [name, { value }] of Object.entries(flags)) {
    options[name] = { type: value ? "string" : "boolean" };
  }
  // The only short flag is -h. Any other word with one hyphen is hidden, or it would be split into
  // letters.
  const args = argv.map((word) => (word === "-h" ? "--help" : word.replace(/^-[^-].*/s, "word")));
  return parseArgs({ args, options, strict: false, tokens: true }).tokens;
}

/** `--out --force` lacks a value, while `--prompt --anything-else` has one. */
function isValue(word: string | undefined, flags: Verb["flags"]): word is string {
  if (word === undefined || word === "--") {
    return false;
  }
  return !Object.hasOwn(flags, /^--([^=]+)/.exec(word)?.[1] ?? "");
}

export function parseArguments(
  name: string,
  argv: readonly string[],
  { flags, takes = 0 }: Verb,
): Arguments {
  const help = `See \`proffer ${name} --help\`.`;
  const args: Arguments = { flags: {}, words: [], command: [] };
  const takesBareCommand = takes === "bare command";
  let consumed = -1;
  for (const token of tokensOf(argv, flags)) {
    if (token.index === consumed) {
      continue;
    }
    if (token.kind === "option-terminator") {
      const rest = typeof takes === "number" ? args.words : args.command;
      rest.push(...argv.slice(token.index + 1));
      break;
    }
    if (token.kind === "positional" && takesBareCommand) {
      args.command = argv.slice(token.index);
      break;
    }
    if (token.kind === "positional") {
      args.words.push(argv[token.index]!);
      continue;
    }

    if (token.name === "help") {
      return { ...args, flags: { help: "true" } };
    }
    if (!Object.hasOwn(flags, token.name)) {
      throw unknownFlag(token.name, Object.keys(flags), help);
    }
    const flag = flags[token.name]!;
    const next = argv[token.index + 1];
    let value = "true";
    if (token.inlineValue) {
      value = token.value;
    } else if (flag.value) {
      if (!isValue(next, flags)) {
        throw new UserError(`--${token.name} needs a value.`, help);
      }
      value = next;
    } else if (next && !takesBareCommand && parseChoice(next, ["true", "false"])) {
      value = next;
      consumed = token.index + 1;
    }
    const earlier = flag.repeatable && args.flags[token.name];
    args.flags[token.name] = earlier ? `${earlier}\n${value}` : value;
  }

  const stray = args.words[typeof takes === "number" ? takes : 0];
  const advice =
    takes === "command" ? "Quote a value that has spaces, and put a command after `--`." : help;
  if (stray !== undefined) {
    throw new UserError(`${JSON.stringify(stray)} is one word too many.`, advice);
  }
  return args;
}

export function isOn(value: string | undefined): boolean {
  return value?.toLowerCase() === "true";
}

export function required<T extends string>(value: T | undefined, what: string): T {
  if (value) {
    return value;
  }
  throw new UserError(`${what} is missing.`, "Add --help to see how the command is used.");
}

/** A word that must be one of `choices`. `what` is its noun, such as "action". */
export function chosen<const T extends string>(
  word: string | undefined,
  what: string,
  choices: readonly T[],
): T {
  const listed = `${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}`;
  const choice = parseChoice(required(word, `The ${what} (${listed})`), choices);
  if (choice) {
    return choice;
  }
  throw new UserError(`${JSON.stringify(word)} is no ${what}.`, `Use ${listed}.`);
}
