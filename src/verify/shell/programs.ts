// Which files a simple command runs as programs.
import { posix } from "node:path";

const SHELL = /^(?:(?:ba|da|z)?sh|source|\.)$/;
const INTERPRETER = /^(?:node|tsx|ts-node|bun|deno|python[\d.]*|ruby|perl|php|Rscript|lua)$/;
const TEST_RUNNER = /^(?:pytest|jest|vitest|mocha|_mocha|ava|tape|tap|bats|prove)$/;
const WRAPPER =
  /^(?:env|npx|exec|time|timeout|nice|command|cross-env|xvfb-run|nyc|c8|\d+[smh]?|\w+=.*|-.*)$/s;
const WRAPPER_WITH_VERB =
  /^(?:(?:uv|poetry|pipenv|pdm|hatch|conda) run|(?:npm|pnpm|yarn|bundle) exec)$/;
/** With one of these an interpreter runs no file: it checks one, or runs the text that follows. */
const RUNS_NO_FILE = /^(?:--check|-c|-e|-p|--eval|--print|-l)$/;
const PRELOAD = /^(?:--require|-r|--import|--loader|--config)$/;

/** The command less the programs that only start it, such as `env A=1` or `uv run`. */
export function withoutWrappers(words: readonly string[]): string[] {
  if (WRAPPER_WITH_VERB.test(words.slice(0, 2).join(" "))) {
    return withoutWrappers(words.slice(2));
  }
  return WRAPPER.test(words[0] ?? "") ? withoutWrappers(words.slice(1)) : [...words];
}

export function isShell(program: string): boolean {
  return SHELL.test(posix.basename(program));
}

/** The text after `sh -c`. */
export function inlineScriptOf([program = "", ...args]: readonly string[]): string | undefined {
  const flag = args.findIndex((arg) => /^-\w*c$/.test(arg));
  return isShell(program) && flag !== -1 ? args[flag + 1] : undefined;
}

export interface Launch {
  /** Paths or globs, as written. */
  files: string[];
  /** Whether the file is given arguments of its own, as a program under test usually is. */
  hasArguments: boolean;
}

export function filesRunBy([program = "", ...args]: readonly string[]): Launch {
  const name = posix.basename(program);
  const isOperand = (arg: string): boolean => !arg.startsWith("-");
  // A test runner's operands are known as tests from its own report. What it preloads is not.
  if (TEST_RUNNER.test(name) || (name === "node" && args.includes("--test"))) {
    const preloaded = args.filter((_, at) => PRELOAD.test(args[at - 1] ?? ""));
    const assigned = args.flatMap(
      (arg) => /^--(?:require|import|config)=(.+)/.exec(arg)?.[1] ?? [],
    );
    return {
      files: [...preloaded, ...assigned].flatMap((file) => [file, `${file}.js`]),
      hasArguments: false,
    };
  }
  if (!isShell(program) && !INTERPRETER.test(name)) {
    return { files: program.includes("/") ? [program] : [], hasArguments: args.length > 0 };
  }

  const at = args.findIndex(
    (arg, index) => isOperand(arg) && arg !== "run" && !PRELOAD.test(args[index - 1] ?? ""),
  );
  const leading = args.slice(0, at + 1);
  if (!isShell(program) && leading.some((arg) => RUNS_NO_FILE.test(arg))) {
    return { files: [], hasArguments: false };
  }
  const spellings = (file: string): string[] => [
    file,
    `${file}.js`,
    `${file.replaceAll(".", "/")}.py`,
  ];
  return {
    files: leading.filter(isOperand).flatMap(spellings),
    hasArguments: at < args.length - 1,
  };
}
