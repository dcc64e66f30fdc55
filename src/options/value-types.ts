import { split } from "shlex";
import { parseChoice } from "../base/text.ts";
import { parseSeconds, parseSize, SECONDS_EXPECTED, SIZE_EXPECTED } from "./quantities.ts";
import * as z from "zod/mini";

/** Every option arrives as text, from a workflow or a flag. `read` returns nothing for text that it cannot use. */
function fromText<T>(expected: string, read: (text: string) => T | undefined): z.ZodMiniType<T, string> {
  return z.pipe(
    z.string(),
    z.transform((text: string, context): T => {
      const value = read(text);
      if (value === undefined) context.issues.push({ code: "custom", input: text, message: expected });
      return value as T;
    }),
  );
}

function matching(expected: string, pattern: RegExp): z.ZodMiniType<string, string> {
  return fromText(expected, (text) => (pattern.test(text.trim()) ? text.trim() : undefined));
}

export function choice<const T extends string>(choices: readonly T[]): z.ZodMiniType<T, string> {
  return fromText(`one of ${choices.join(", ")}`, (text) => parseChoice(text, choices));
}

export function whole(least: number, most: number): z.ZodMiniType<number, string> {
  return fromText(`a whole number from ${least} to ${most}`, (text) => {
    const value = /^#?\d+$/.test(text.trim()) ? Number(text.trim().replace("#", "")) : NaN;
    return value >= least && value <= most ? value : undefined;
  });
}

export function linesOf(text: string): string[] {
  return text
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .filter((line) => line !== "" && !line.startsWith("#"));
}

function wordsOf(text: string): string[] | undefined {
  try {
    const words: unknown = /^\[\s*["\]\d]/.test(text.trim()) ? JSON.parse(text) : split(text.trim());
    return Array.isArray(words) && words[0] && words.every((word) => typeof word === "string") ? words : undefined;
  } catch {
    return undefined;
  }
}

const RUNNER_CONTROL = /^(?:ACTIONS_|INPUT_|STATE_|GITHUB_(?:ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)$|HOME$)/;

/** `NAME` takes the caller's value, and `NAME=value` gives one. */
function variablesOf(text: string): Record<string, string | undefined> | undefined {
  const entries = linesOf(text).map((line) => /^([A-Za-z_]\w*)\s*(?:=\s*(.*))?$/.exec(line));
  if (entries.some((entry) => !entry || RUNNER_CONTROL.test(entry[1]!))) return undefined;
  return Object.fromEntries(entries.map((entry) => [entry![1]!, entry![2] ?? process.env[entry![1]!]]));
}

export const verbatim = z.string();
export const trimmed = fromText("text", (text) => text.trim());
export const flag = fromText(
  "true or false",
  (text) => ({ true: true, false: false })[parseChoice(text, ["true", "false"]) as "true"],
);
export const seconds = fromText(SECONDS_EXPECTED, parseSeconds);
export const size = fromText(SIZE_EXPECTED, parseSize);
export const name = matching("a name that does not start with a hyphen", /^[^-\p{Cc}]\P{Cc}*$/u);
export const version = matching("an exact version, such as 1.2.3", /^\d+\.\d+\.\d+[\w.-]*$/);
export const url = matching("an http or https URL", /^https?:\/\/[^\s"'\\]+$/);
export const artifactName = matching(
  'a name of at most 200 characters without any of " : < > | * ? \\ /',
  /^[^":<>|*?\\/\p{Cc}]{1,200}$/u,
);
export const words = fromText("a JSON array of strings, or words whose quotes are closed", wordsOf);
export const globs = fromText("globs", (text) =>
  linesOf(text)
    .flatMap((line) => line.split(/\s*,\s*(?![^{]*\})/))
    .filter((glob) => !/^!?$/.test(glob)),
);
export const variables = fromText(
  "one NAME or NAME=value a line, and neither HOME nor a variable that controls the runner",
  variablesOf,
);
