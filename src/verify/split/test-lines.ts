// Which lines are tests, in the files that hold both tests and code.
import { posix } from "node:path";
import { rulesIn } from "../shell/makefile.ts";
import type { TestLines } from "./mix-lines.ts";

const RUST_TEXT =
  /\/\/[^\n]*|\/\*[^]*?\*\/|\bb?r(#*)"[^]*?"\1|"(?:\\[^]|[^"\\])*"|'(?:\\[^]|[^'\\\n])(?:\w{2}|\{\w+\})?'/g;
const RUST_TEST_ATTRIBUTE =
  /#\[(?:cfg\((?:all\((?:[^()]*,\s*)?)?test\b|(?:\w+::)*(?:test|rstest|test_case)\b)/g;
const TEST_SECTION =
  /^\s*\[+\s*(?:tool[.:](?:pytest|coverage|tox|hatch\.envs\.[\w-]*test)|pytest|coverage|test\]|profile\.test|testenv)/;
const TEST_WORD = /test|spec\b|\bcheck\b|surefire|failsafe|\bskip|ignore_?fail/i;
const DEPENDENCY_WORD = /dependenc|require|\bdeps\b|implementation|imports/i;

/** Marks the items under `#[cfg(test)]` or `#[test]`, each with all its attributes. */
function rustTestLines(text: string): boolean[] {
  const lines = text.replace(RUST_TEXT, (literal) => literal.replace(/[^\n]/g, " ")).split("\n");
  const isTest = lines.map(() => false);
  for (let at = 0; at < lines.length; at++) {
    if (lines[at]!.search(RUST_TEST_ATTRIBUTE) === -1) {
      continue;
    }
    for (let above = at - 1; /^\s*#\[.*\]\s*$/.test(lines[above] ?? ""); above--) {
      isTest[above] = true;
    }
    for (let depth = 0; at < lines.length; at++) {
      const line = lines[at]!;
      isTest[at] = true;
      depth += line.replace(/[^{[(]/g, "").length - line.replace(/[^}\])]/g, "").length;
      if (depth <= 0 && /[};,]\s*$/.test(line)) {
        break;
      }
    }
  }
  return isTest;
}

/** In TOML and INI files, a runner's whole section, less the dependencies that it lists. */
function sectionTestLines(text: string): boolean[] {
  let inTestSection = false;
  let inDependencies = false;
  return text.split("\n").map((line) => {
    if (/^\s*\[+[\w:. "-]+\]+\s*(?:#.*)?$/.test(line)) {
      inTestSection = TEST_SECTION.test(line);
    }
    if (/^[\w[]/.test(line)) {
      inDependencies = /^(?:deps|extras|(?:extra-)?dependenc\w+)\s*=/.test(line);
    }
    return inTestSection && !inDependencies;
  });
}

/** Marks each line that `opens` accepts, and the block that is indented below it. */
function blockTestLines(text: string, opens: RegExp, unless = /(?!)/): boolean[] {
  const open: { indent: number; isTest: boolean; isExempt: boolean }[] = [];
  return text.split("\n").map((line) => {
    const indent = line.search(/\S/);
    if (indent === -1) {
      return open.at(-1)?.isTest ?? false;
    }
    const closes = /^\s*(?:[}\])]|<\/|end\b)/.test(line);
    while (open.length > 0 && open.at(-1)!.indent >= indent + Number(closes)) {
      open.pop();
    }
    const parent = open.at(-1);
    const isExempt = !!parent?.isExempt || unless.test(line);
    const isTest = !isExempt && (!!parent?.isTest || opens.test(line));
    if (!closes) {
      open.push({ indent, isTest, isExempt });
    }
    return isTest;
  });
}

/**
 * The rules that lead to the tests, the variables that they use, and what changes how make runs any
 * recipe.
 */
function makeTestLines(text: string, testTargets: ReadonlySet<string>): boolean[] {
  const rules = rulesIn(text).filter(({ targets }) =>
    targets.some((name) => testTargets.has(name) || /test|^\.IGNORE$/.test(name)),
  );
  const ruleLines = new Set(rules.flatMap(({ lines }) => lines));
  const used = rules.flatMap(({ script }) =>
    [...script.matchAll(/\$[({](\w+)/g)].map((match) => match[1]!),
  );
  const buildVariable = /^(?:CC|CXX|\w*FLAGS|\w*LIBS|SRCS?|SOURCES|OBJ\w*)$/;
  let continues = false;
  return text.split("\n").map((line, at) => {
    const variable = /^(?:export |override )?([\w.]+)\s*[:?+]?=/.exec(line)?.[1] ?? "";
    const steersTests =
      /^(?:\.?SHELL\w*|MAKEFLAGS)$|TEST/.test(variable) ||
      (used.includes(variable) && !buildVariable.test(variable));
    const isTest = continues || ruleLines.has(at) || steersTests;
    continues = isTest && /\\\r?$/.test(line);
    return isTest;
  });
}

/**
 * Undefined for a kind of file that holds no tests beside its code. `tasks` are the targets that
 * run the tests, and `versions` are the texts that will be read.
 */
export function testLinesFor(
  path: string,
  tasks: ReadonlySet<string>,
  versions: readonly string[],
): TestLines | undefined {
  const name = posix.basename(path);
  if (name.endsWith(".rs")) {
    return rustTestLines;
  }
  if (/^(?:pyproject\.toml|setup\.cfg|tox\.ini|Cargo\.toml|bunfig\.toml)$/.test(name)) {
    return sectionTestLines;
  }
  if (/^(?:GNU)?makefile$|\.mk$/i.test(name) || tasks.size > 0) {
    return (text) => makeTestLines(text, tasks);
  }
  if (
    /^(?:justfile|Taskfile\.ya?ml|Rakefile|composer\.json|deno\.jsonc?|CMakeLists\.txt|pom\.xml|.*\.gradle(?:\.kts)?)$/i.test(
      name,
    )
  ) {
    return (text) => blockTestLines(text, TEST_WORD, DEPENDENCY_WORD);
  }
  if (name.startsWith("vite.config.")) {
    return (text) => blockTestLines(text, /^\s*test:/);
  }
  const hasTestsInSource =
    /\.[cm]?[jt]sx?$/.test(name) && versions.some((text) => text.includes("import.meta.vitest"));
  return hasTestsInSource
    ? (text) => blockTestLines(text, /^if \(import\.meta\.vitest\)/)
    : undefined;
}
