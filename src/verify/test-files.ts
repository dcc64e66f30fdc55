import { posix } from "node:path";

const TEST_FOLDER =
  /(?:^|\/)(?:tests?|specs?|e2e|testdata|test[-_]data|fixtures|cypress|__(?:tests|mocks|snapshots|fixtures)__)\//i;
const TEST_NAME = /(?:^|[._-])(?:tests?|spec|unittest)(?:[._-][^/]*)?$|\.(?:snap|bats|feature|t)$/i;
const TEST_CLASS = /(?:^Test[A-Z]\w*|\w(?:Tests?|Spec|IT))\.(?:java|kt|cs|swift|php|scala|groovy)$/;
const RUNNER_CONFIGURATION = new RegExp(
  "^(?:" +
    [
      String.raw`package\.json|deno\.jsonc?|bunfig\.toml|\.npmrc|\.yarnrc(?:\.yml)?|\.mocharc.*|\.nycrc.*|\.c8rc.*|\.babelrc.*|\.swcrc`,
      String.raw`(?:jest|vitest|vite|ava|karma|playwright|cypress|babel)\.(?:conf|config|setup|workspace)\b.*|setupTests\..*`,
      String.raw`conftest\.py|\.?pytest\.(?:ini|toml)|tox\.ini|noxfile\.py|setup\.cfg|pyproject\.toml|(?:site|user)customize\.py|(?:pytest|unittest)\.py`,
      String.raw`(?:GNU)?makefile|.*\.mk|justfile|Taskfile\.ya?ml|Rakefile|\.rspec|phpunit\.xml.*|composer\.json|CMakeLists\.txt`,
      String.raw`Cargo\.toml|pom\.xml|(?:build|settings)\.gradle(?:\.kts)?|gradlew|mvnw`,
    ].join("|") +
    ")$",
  "i",
);

/** A test, or something that decides which tests run and how. */
export function isTestFile(path: string): boolean {
  const name = posix.basename(path);
  const shadowsRunner = /(?:^|\/)(?:node_modules|\.cargo)\/|^(?:pytest|unittest)\//.test(path);
  return (
    shadowsRunner ||
    TEST_FOLDER.test(path) ||
    TEST_NAME.test(name) ||
    TEST_CLASS.test(name) ||
    RUNNER_CONFIGURATION.test(name)
  );
}

const SHELL = /^(?:(?:ba|da|z)?sh|source|\.)$/;
const INTERPRETER =
  /^(?:node|tsx|ts-node|bun|deno|python[\d.]*|pytest|ruby|perl|php|jest|vitest|mocha|ava|bats)$/;
const WRAPPER = /^(?:env|npx|exec|time|timeout|\d+[smh]?|command|if|then|else|do|!|\w+=.*)$/;
/** With one of these an interpreter runs no file: it checks one, or runs the text that follows. */
const RUNS_NO_FILE = /^(?:--check|-c|-e|-p|--eval|--print|-l)$/;
const PRELOAD = /^(?:--require|-r|--import|--loader)$/;

function scriptsOf([program = "", ...args]: readonly string[]): string[] {
  const name = posix.basename(program);
  if (!SHELL.test(name) && !INTERPRETER.test(name)) {
    return program.includes("/") ? [program] : [];
  }
  const script = args.findIndex(
    (arg, at) => !arg.startsWith("-") && arg !== "run" && !PRELOAD.test(args[at - 1] ?? ""),
  );
  const leading = script === -1 ? args : args.slice(0, script + 1);
  if (SHELL.test(name)) {
    return leading.some((arg) => /^-\w*c/.test(arg)) ? scriptsRunBy(args[script] ?? "") : leading;
  }
  if (leading.some((arg) => RUNS_NO_FILE.test(arg))) {
    return [];
  }
  // A test runner runs every file that it is given. An interpreter runs the first, and passes it
  // the rest.
  const runsAll = args.includes("--test") || /^(?:pytest|jest|vitest|mocha|ava|bats)$/.test(name);
  const named = (runsAll ? args : leading).map((arg) => arg.replace(/^--[\w-]+=/, ""));
  return named.flatMap((arg) => [arg, `${arg}.js`, `${arg.replaceAll(".", "/")}.py`]);
}

/**
 * The words of each simple command in a shell line. Nothing is expanded, so it is a reading and not
 * a parse.
 */
export function simpleCommandsOf(line: string): string[][] {
  const commands: string[][] = [[]];
  for (const [word] of line.matchAll(/(?:"[^"]*"|'[^']*'|[^\s;&|()<>'"])+|[;&|()\n]/g)) {
    if (/^[;&|()\n]$/.test(word)) {
      commands.push([]);
    } else {
      commands.at(-1)!.push(word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
    }
  }
  return commands;
}

/** The files that a shell line runs as programs, as opposed to those that it only reads. */
export function scriptsRunBy(line: string): string[] {
  const folders = new Set(["."]);
  let folder = ".";
  return simpleCommandsOf(line).flatMap((written) => {
    const words = written.slice(
      Math.max(
        0,
        written.findIndex((word) => !WRAPPER.test(word)),
      ),
    );
    if (words[0] === "cd") {
      folders.add((folder = posix.join(folder, words[1] ?? "")));
    }
    // A `cd` may have been in a subshell, so every folder so far is a candidate.
    return scriptsOf(words).flatMap((script) =>
      [...folders].map((from) => posix.join(from, script)),
    );
  });
}

/** The parts of package.json that decide which tests run, and with what. */
export const RUNNER_KEYS = [
  "scripts",
  "config",
  "bin",
  "workspaces",
  "devDependencies",
  "overrides",
  "resolutions",
  "pnpm",
  "jest",
  "mocha",
  "ava",
  "tap",
  "c8",
  "nyc",
  "babel",
];

/** Ways to pass that no list of files can rule out, because they lie in the code under test. */
export function suspiciousLines(patch: string): string[] {
  const signs: [RegExp, string][] = [
    [
      /^-\s*(?:assert\w*!?[( ]|#\[(?:\w+::)?test\]|>>> )|^\+\s*#\[ignore/m,
      "The patch changes an assertion or a test that lies inside a source file, which Proffer cannot keep at its original.",
    ],
    [
      /^\+.*\b(?:process\.exit|os\._?[eE]xit|sys\.exit|System\.exit|process::exit)\(0?\)/m,
      "The patch adds an exit with code 0, which could end the tests before they fail.",
    ],
  ];
  return signs.filter(([sign]) => sign.test(patch)).map(([, warning]) => warning);
}
