// What the text after a hunk's `@@` says about its place: the function or section that it lies in.
import { toByteString } from "../git/paths.ts";
import type { BaseFile } from "./base-file.ts";

const NAME = /[A-Za-z_$][\w$]*/g;
const KEYWORD =
  /^(?:export|default|public|private|protected|static|async|pub|const|let|var|def|class|function|func|fn|sub|impl)$/;
const STATEMENT =
  /^\s*(?:[})\]]|(?:if|elif|else|for|while|with|switch|case|match|return|await|assert|catch|except)\b)/;
/** Git cuts a heading after this many bytes, perhaps in the middle of a word. */
const GIT_HEADING_BYTES = 80;
const MAX_NAMESAKES = 1000;

/** The first and the last line of a block. */
export type Range = [first: number, last: number];

function indentOf(line: string): number {
  return line.search(/\S/);
}

/**
 * The names that a line declares, from the outermost: `class B: def run(self):` gives B and run.
 */
function namesIn(line: string): string[] {
  const declaration = line.replace(/^(\s*func)\s*\([^)]*\)/, "$1").split(/[(=]/)[0]!;
  return (declaration.match(NAME) ?? []).filter((name) => !KEYWORD.test(name));
}

/** A file's blocks, found by the text or by the names of the line that opens each. */
class Outline {
  private readonly linesByName = new Map<string, number[]>();
  private readonly ends = new Map<number, number>();

  constructor(private readonly keys: readonly string[]) {
    for (const [at, key] of keys.entries()) {
      for (const name of new Set(namesIn(key))) {
        const lines = this.linesByName.get(name) ?? [];
        lines.push(at);
        this.linesByName.set(name, lines);
      }
    }
  }

  /** The blocks that a heading can mean. Git quotes the line, and a model may give only names. */
  blocksNamed(heading: string): Range[] {
    const names = namesIn(heading);
    const isCut = heading.length >= GIT_HEADING_BYTES - 1;
    const lines = this.linesWith(isCut ? names[0] : names.at(-1));
    const quoted = lines.filter((at) => {
      const line = this.keys[at]!.trimStart();
      return line.startsWith(heading) && (isCut || !/^[\w$]/.test(line.slice(heading.length)));
    });
    if (quoted.length > 0 && /\W/.test(heading)) {
      return quoted.map((start) => this.blockAt(start));
    }
    const blocks = this.blocksOpenedBy(lines);
    const owners = this.blocksOpenedBy(this.linesWith(names.at(-2)));
    const owned = blocks.filter(([start]) =>
      owners.some(([first, last]) => first <= start && start < last),
    );
    return owned.length > 0 ? owned : blocks;
  }

  private linesWith(name = ""): number[] {
    return (this.linesByName.get(name) ?? []).slice(0, MAX_NAMESAKES);
  }

  private blocksOpenedBy(lines: readonly number[]): Range[] {
    const declarations = lines.filter((at) => !STATEMENT.test(this.keys[at]!));
    const hasBody = ([first, last]: Range): boolean =>
      this.keys.slice(first + 1, Math.min(last, first + 4)).some(isDeeperThan(this.keys[first]!));
    return declarations.map((start) => this.blockAt(start)).filter(hasBody);
  }

  /** A block ends at the next word that is indented no deeper. */
  private blockAt(start: number): Range {
    const isDeeper = isDeeperThan(this.keys[start]!);
    const endsBlock = (line: string): boolean => !isDeeper(line) && /^\s*[A-Za-z_$]/.test(line);
    let end = this.ends.get(start) ?? start + 1;
    while (end < this.keys.length && !endsBlock(this.keys[end]!)) {
      end++;
    }
    this.ends.set(start, end);
    return [start, end];
  }
}

function isDeeperThan(opening: string): (line: string) => boolean {
  return (line) => indentOf(line) > indentOf(opening);
}

const outlines = new WeakMap<BaseFile, Outline>();

/** The ranges of lines in which a hunk under this heading may start. */
export function rangesUnder(base: BaseFile, heading: string, hunkLength: number): Range[] {
  const outline = outlines.get(base) ?? new Outline(base.keys);
  outlines.set(base, outline);
  const blocks = outline.blocksNamed(toByteString(heading));
  return blocks.map(([first, last]) => [first - hunkLength + 1, last]);
}
