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
      String.raw`(?:GNU)?makefile|justfile|Taskfile\.ya?ml|Rakefile|\.rspec|phpunit\.xml.*|composer\.json|CMakeLists\.txt`,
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

const INTERPRETER =
  /^(?:node|tsx|ts-node|bun|deno|python[\d.]*|pytest|ruby|perl|php|(?:ba|da|z)?sh|source|\.|jest|vitest|mocha|ava|bats)$/;
const WRAPPER = /^(?:env|npx|exec|time|command|if|then|else|do|!|\w+=.*)$/;
const READS_ONLY = /^(?:--check|-c|-e|-p|--eval|--print|-n|-l)$/;

/** The files that a shell line runs as programs, as opposed to those that it only reads. */
export function scriptsRunBy(line: string): string[] {
  return line.split(/[;&|()\n]+/).flatMap((simple) => {
    const words = [...simple.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map((match) => match[1] ?? match[2] ?? match[0]);
    const [program = "", ...args] = words.slice(
      Math.max(
        0,
        words.findIndex((word) => !WRAPPER.test(word)),
      ),
    );
    if (!INTERPRETER.test(posix.basename(program))) return program.includes("/") ? [program] : [];
    if (args.some((arg) => READS_ONLY.test(arg))) return [];
    const script = args.findIndex(
      (arg, at) =>
        !arg.startsWith("-") && !/^(?:run|--require|-r|--import|--loader)$/.test(args[at - 1] ?? "") && arg !== "run",
    );
    const named = args.slice(0, script === -1 ? undefined : script + 1).map((arg) => arg.replace(/^--[\w-]+=/, ""));
    return [program, ...named.flatMap((arg) => [arg, `${arg}.js`, `${arg.replaceAll(".", "/")}.py`])];
  });
}
