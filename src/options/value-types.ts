import { split } from "shlex";
import { host, type Environment } from "../base/host.ts";
import { parseChoice, withLineFeeds } from "../base/text.ts";
import { LOWEST_SERVICE_PORT, normaliseHostList } from "./hosts.ts";

/** How the text of an input becomes a value. */
export interface ValueType<T> {
  /** Completes the sentence "`name` must be …". */
  expected: string;
  /** Returns nothing for text that it cannot use. */
  read(text: string): T | undefined;
  /** On the command line a switch takes no value, and a list may be given several times. */
  form?: "switch" | "list";
}

const BYTES_PER_UNIT: Record<string, number> = {
  b: 1,
  kb: 1e3,
  mb: 1e6,
  gb: 1e9,
  kib: 2 ** 10,
  mib: 2 ** 20,
  gib: 2 ** 30,
};
const DECIMAL_NUMBER = /^\+?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;
const RESERVED_VARIABLE =
  /^(?:ACTIONS_|INPUT_|STATE_|GITHUB_(?:ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)$|HOME$)/;
/** A comma inside braces belongs to its glob. */
const COMMA_BETWEEN_GLOBS = /\s*,\s*(?![^{]*\})/;

function matching(expected: string, pattern: RegExp): ValueType<string> {
  return {
    expected,
    read: (text) => (pattern.test(text.trim()) ? text.trim() : undefined),
  };
}

function linesOf(text: string): string[] {
  return withLineFeeds(text)
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== "" && !line.startsWith("#"));
}

export function choice<const T extends string>(choices: readonly T[]): ValueType<T> {
  return {
    expected: `one of ${choices.join(", ")}`,
    read: (text) => parseChoice(text, choices),
  };
}

export function wholeNumber(least: number, most: number): ValueType<number> {
  return {
    expected: `a whole number from ${least} to ${most}`,
    read(text) {
      const value = Number(/^#?(\d+)$/.exec(text.trim())?.[1]);
      return value >= least && value <= most ? value : undefined;
    },
  };
}

export const verbatim: ValueType<string> = { expected: "text", read: (text) => text };
export const trimmed: ValueType<string> = { expected: "text", read: (text) => text.trim() };
export const name = matching("a name that does not start with a hyphen", /^[^-\p{Cc}]\P{Cc}*$/u);
export const version = matching("an exact version, such as 1.2.3", /^\d+\.\d+\.\d+[\w.-]*$/);
export const url = matching("an http or https URL", /^https?:\/\/[^\s"'\\]+$/);
export const artifactName = matching(
  'a name of at most 200 characters without any of " : < > | * ? \\ /',
  /^[^":<>|*?\\/\p{Cc}]{1,200}$/u,
);

export const boolean: ValueType<boolean> = {
  expected: "true or false",
  form: "switch",
  read(text) {
    const word = parseChoice(text, ["true", "false"]);
    return word && word === "true";
  },
};

export const seconds: ValueType<number> = {
  expected: "a finite number of seconds above 0, such as 900",
  read(text) {
    const value = DECIMAL_NUMBER.test(text.trim()) ? Number(text) : 0;
    return value > 0 && Number.isFinite(value) ? value : undefined;
  },
};

export const size: ValueType<number> = {
  expected: "a size of at least one byte, such as 64MiB",
  read(text) {
    const parts = /^(\d+(?:\.\d+)?) *([kmg]i?b|b)?$/.exec(text.trim().toLowerCase());
    const [, amount, unit = "b"] = parts ?? [];
    const bytes = Math.floor(Number(amount) * BYTES_PER_UNIT[unit]!);
    return bytes >= 1 && Number.isSafeInteger(bytes) ? bytes : undefined;
  },
};

export const words: ValueType<string[]> = {
  expected: "a JSON array of strings, or words whose quotes are closed",
  read(text) {
    const isJson = /^\[\s*["\]\d]/.test(text.trim());
    let list: unknown[];
    try {
      list = isJson ? (JSON.parse(text) as unknown[]) : split(text.trim());
    } catch {
      return undefined;
    }
    return list[0] && list.every((word) => typeof word === "string") ? list : undefined;
  },
};

export const lines: ValueType<string[]> = {
  expected: "one item a line",
  form: "list",
  read: linesOf,
};

function wordsOf(text: string): string[] {
  return linesOf(text).flatMap((line) => line.match(/[^\s,]+/g) ?? []);
}

export const logins: ValueType<string[]> = {
  expected: "logins on GitHub, with no pattern",
  form: "list",
  read(text) {
    const names = wordsOf(text).map((word) => word.replace(/^@/, ""));
    return names.every((name) => /^[\w-]+(?:\[bot\])?$/.test(name)) ? names : undefined;
  },
};

/** Any number of `options`, one a line or with commas between them. */
export function choices<const T extends string>(options: readonly T[]): ValueType<T[]> {
  return {
    expected: `any of ${options.join(", ")}`,
    form: "list",
    read(text) {
      const chosen = wordsOf(text).map((word) => parseChoice(word, options));
      return chosen.every((one) => one !== undefined) ? chosen : undefined;
    },
  };
}

export const globs: ValueType<string[]> = {
  expected: "globs",
  form: "list",
  read: (text) =>
    linesOf(text)
      .flatMap((line) => line.split(COMMA_BETWEEN_GLOBS))
      .filter((glob) => glob !== "" && glob !== "!"),
};

export const hosts: ValueType<string[]> = {
  expected: `open, none, or one host a line, such as example.com, *.example.com:8443 or localhost:5432 (localhost needs a port of ${LOWEST_SERVICE_PORT} or more)`,
  form: "list",
  read: (text) =>
    normaliseHostList(
      linesOf(text).flatMap((line) => line.replace(/\s#.*/, "").match(/[^\s,]+/g) ?? []),
    ),
};

/** `NAME` takes the caller's value, and `NAME=value` gives one. */
export const variables: ValueType<Environment> = {
  expected:
    "one NAME or NAME=value a line, and neither HOME nor a variable that controls the runner",
  form: "list",
  read(text) {
    const found: Environment = {};
    for (const line of linesOf(text)) {
      const [, variable, value] = /^([A-Za-z_]\w*)\s*(?:=\s*(.*))?$/.exec(line) ?? [];
      if (!variable || RESERVED_VARIABLE.test(variable)) {
        return undefined;
      }
      found[variable] = value ?? host.variables[variable];
    }
    return found;
  },
};
