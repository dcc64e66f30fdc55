// A doctest belongs to its function, so it is moved between two versions of a file by that
// function's name.
import { posix } from "node:path";

/**
 * The documentation of one item: the lines from `start` up to `end`. An item that has none has an
 * empty range.
 */
interface Documentation {
  start: number;
  end: number;
}

interface Language {
  /** Keyed by the item's name, and by how many items of that name come before it. */
  find(lines: readonly string[]): Map<string, Documentation>;
  isExample: RegExp;
}

const RUST_ITEM =
  /^\s*(?:pub(?:\(.*?\))? )?(?:(?:async|const|unsafe|extern \S+) )*(fn|struct|enum|trait|type|mod|const|static|macro_rules!) (\w+)|^\s*(impl)\b([^{]*)/;

function add(found: Map<string, Documentation>, name: string, documentation: Documentation): void {
  let count = 1;
  while (found.has(`${name} ${count}`)) {
    count++;
  }
  found.set(`${name} ${count}`, documentation);
}

function findInRust(lines: readonly string[]): Map<string, Documentation> {
  const found = new Map<string, Documentation>();
  const isInner = (line: string): boolean => line.startsWith("//!");
  const first = Math.max(0, lines.findIndex(isInner));
  const last = lines.findLastIndex(isInner);
  const isOneBlock = lines.slice(first, last + 1).every((line) => /^(?:\/\/|\s*$)/.test(line));
  if (isOneBlock) {
    add(found, "the file", { start: first, end: last + 1 });
  }

  let owner = "";
  for (const [at, line] of lines.entries()) {
    const item = RUST_ITEM.exec(line)?.slice(1).join("");
    if (!item) {
      continue;
    }
    if (!/^\s/.test(line)) {
      owner = item;
    }
    let end = at;
    while (/^\s*#\[/.test(lines[end - 1] ?? "")) {
      end--;
    }
    let start = end;
    while (/^\s*\/\/\//.test(lines[start - 1] ?? "")) {
      start--;
    }
    add(found, `${owner} ${item}`, { start, end });
  }
  return found;
}

/** The docstring that starts at or after the line `from`. */
function docstringAt(lines: readonly string[], from: number): Documentation {
  let start = from;
  while (start < lines.length && /^\s*(?:#|$)/.test(lines[start]!)) {
    start++;
  }
  const [opening, quotes] = /^\s*[ru]?("""|''')/i.exec(lines[start] ?? "") ?? [];
  if (!opening || !quotes) {
    return { start: from, end: from };
  }
  let last = start;
  let rest = lines[start]!.slice(opening.length);
  while (!rest.includes(quotes) && last + 1 < lines.length) {
    rest = lines[++last]!;
  }
  return { start, end: last + 1 };
}

function findInPython(lines: readonly string[]): Map<string, Documentation> {
  const module = docstringAt(lines, 0);
  const found = new Map([["the file", module]]);
  let owner = "";
  for (let at = module.end; at < lines.length; at++) {
    const [, indent, name = ""] = /^(\s*)(?:async )?(?:def|class) (\w+)/.exec(lines[at]!) ?? [];
    if (indent === undefined) {
      continue;
    }
    if (indent === "") {
      owner = name;
    }
    // A signature goes on until its brackets are closed.
    let signature = lines[at]!;
    while (signature.split("(").length > signature.split(")").length && at + 1 < lines.length) {
      signature += lines[++at];
    }
    if (!/:\s*(?:#.*)?\r?$/.test(lines[at]!)) {
      continue;
    }
    const docstring = docstringAt(lines, at + 1);
    add(found, `${owner} ${name}`, docstring);
    at = docstring.end - 1;
  }
  return found;
}

const LANGUAGES: Record<string, Language> = {
  ".rs": { find: findInRust, isExample: /```/ },
  ".py": { find: findInPython, isExample: />>> / },
};

export interface MixedDoctests {
  text: string;
  /** Some examples document an item that the code lacks. */
  hasTestsWithoutPlace: boolean;
}

/**
 * `codeFrom`, with each item's documentation from `testsFrom` wherever either version of it has an
 * example.
 */
export function mixDoctests(path: string, codeFrom: string, testsFrom: string): MixedDoctests {
  const language = LANGUAGES[posix.extname(path)];
  if (!language?.isExample.test(codeFrom + testsFrom)) {
    return { text: codeFrom, hasTestsWithoutPlace: false };
  }
  const [code, tests] = [codeFrom.split("\n"), testsFrom.split("\n")];
  const [own, wanted] = [language.find(code), language.find(tests)];
  const hasExample = (lines: readonly string[]): boolean =>
    language.isExample.test(lines.join("\n"));

  // From the bottom up, so that the ranges above stay valid.
  for (const [name, { start, end }] of [...own].sort(([, a], [, b]) => b.start - a.start)) {
    const other = wanted.get(name);
    const replacement = other ? tests.slice(other.start, other.end) : [];
    const current = code.slice(start, end);
    if (!hasExample(current) && !hasExample(replacement)) {
      continue;
    }
    // A Python function may have no other statement than its docstring.
    const emptied = path.endsWith(".py") ? [`${/^\s*/.exec(current[0] ?? "")![0]}""`] : [];
    code.splice(start, end - start, ...(replacement.length > 0 ? replacement : emptied));
  }
  const withoutPlace = [...wanted].filter(([name]) => !own.has(name));
  return {
    text: code.join("\n"),
    hasTestsWithoutPlace: withoutPlace.some(([, { start, end }]) =>
      hasExample(tests.slice(start, end)),
    ),
  };
}
