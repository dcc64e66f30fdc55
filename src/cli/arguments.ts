import { UserError } from "../base/errors.ts";
import { parseChoice } from "../base/text.ts";

export interface Flag {
  about: string;
  /** What the value is called in the help. Without it, the flag takes none. */
  value?: string;
}

export interface Arguments {
  /** A flag without a value is "true". */
  flags: Record<string, string | undefined>;
  words: string[];
  /** What follows `--`. */
  command: string[];
}

/** One command of the command line. */
export interface Verb {
  usage: string;
  about: string;
  flags: Record<string, Flag>;
  /** How many words it takes at most; or a command, after `--` or, if bare, also from the first word on. */
  takes?: number | "command" | "bare command";
  /** Returns the exit code. */
  run(args: Arguments, signal: AbortSignal): Promise<number> | number;
}

function unknownFlag(name: string, known: readonly string[], help: string): UserError {
  if (name === "api-key" || name === "github-token") {
    return new UserError(
      `--${name} is not a flag, because other processes can read a command line.`,
      "Set the usual environment variable instead.",
    );
  }
  const similar = known.find((flag) => name.length > 2 && (flag.startsWith(name.slice(0, 4)) || flag.includes(name)));
  return new UserError(`There is no flag --${name}.`, similar ? `Did you mean --${similar}?` : help);
}

// Not `parseArgs`: it refuses a value that starts with a hyphen, as a prompt or a negative number does,
// and it cannot stop at the first word of a command.
export function parseArguments(name: string, argv: readonly string[], { flags: known, takes = 0 }: Verb): Arguments {
  const help = `See \`proffer ${name} --help\`.`;
  const args: Arguments = { flags: {}, words: [], command: [] };
  const flagIn = (word: string | undefined): string | undefined => /^--([^=]+)/.exec(word ?? "")?.[1];
  for (let at = 0; at < argv.length; at++) {
    const word = argv[at]!;
    const flag = word === "-h" ? "help" : flagIn(word);
    if (word === "--" || (!flag && takes === "bare command")) {
      args[typeof takes === "number" ? "words" : "command"].push(...argv.slice(word === "--" ? at + 1 : at));
      break;
    }
    if (!flag) args.words.push(word);
    else if (flag === "help") return { ...args, flags: { help: "true" } };
    else if (!Object.hasOwn(known, flag)) throw unknownFlag(flag, Object.keys(known), help);
    else {
      const next = argv[at + 1];
      let value = word.includes("=") ? word.slice(word.indexOf("=") + 1) : undefined;
      if (value === undefined && !known[flag]!.value)
        value = /^(?:true|false)$/i.test(next ?? "") && takes !== "bare command" ? argv[++at]! : "true";
      else if (value === undefined) {
        if (next === undefined || next === "--" || Object.hasOwn(known, flagIn(next) ?? ""))
          throw new UserError(`--${flag} needs a value.`, help);
        value = argv[++at]!;
      }
      const earlier = known[flag]!.value === "LINE" ? args.flags[flag] : undefined;
      args.flags[flag] = earlier ? `${earlier}\n${value}` : value;
    }
  }
  const stray = args.words[typeof takes === "number" ? takes : 0];
  const advice = takes === "command" ? "Quote a value that has spaces, and put a command after `--`." : help;
  if (stray !== undefined) throw new UserError(`${JSON.stringify(stray)} is one word too many.`, advice);
  return args;
}

export function isOn(value: string | undefined): boolean {
  return value?.toLowerCase() === "true";
}

export function required<T extends string>(value: T | undefined, what: string): T {
  if (value) return value;
  throw new UserError(`${what} is missing.`, "Add --help to see how the command is used.");
}

/** A word that must be one of `choices`. `what` is its noun, such as "action". */
export function chosen<const T extends string>(word: string | undefined, what: string, choices: readonly T[]): T {
  const listed = `${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}`;
  const choice = parseChoice(required(word, `The ${what} (${listed})`), choices);
  if (choice) return choice;
  throw new UserError(`${JSON.stringify(word)} is no ${what}.`, `Use ${listed}.`);
}

export function helpFor({ usage, about, flags }: Verb): string {
  const names = Object.entries(flags).map(([name, { value }]) => `--${name}${value ? ` ${value}` : ""}`);
  const width = Math.max(...names.map((name) => name.length));
  const lines = Object.values(flags).map((flag, at) => `  ${names[at]!.padEnd(width)}  ${flag.about}`);
  return `Usage: proffer ${usage}\n\n${about}\n\n${lines.join("\n")}\n`;
}
