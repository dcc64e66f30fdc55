import { clip } from "../base/text.ts";
import { pathOfHeader, pathsOfGitLine, unquotePath } from "../git/paths.ts";
import { BEGIN_PATCH, END_PATCH, GIT_HEADER, startsFile, type Block } from "./blocks.ts";
import { nameOf, Refusal, type FilePatch, type Hunk, type HunkLine, type Notes } from "./model.ts";

const HUNK_HEADER = /^@@+ *-(\d+)(?:,(\d+))? +\+\d+(?:,(\d+))?/;

/**
 * Adds a line of a hunk's body, and says whether it was one. Empty lines count only once something
 * follows them.
 */
export function addToHunk(hunk: Hunk, line: string, file: FilePatch, notes: Notes): boolean {
  const sign = line[0];
  if (line === "" || line === "\r") {
    hunk.trailingBlanks++;
  } else if (line.startsWith("\\ ") && hunk.lines.length > 0) {
    hunk.lines.at(-1)!.last = true;
  } else if (sign === " " || sign === "+" || sign === "-") {
    if (hunk.trailingBlanks > 0) {
      notes.repairs.add(
        `${nameOf(file)}, hunk ${file.hunks.length}: read an empty line as context`,
      );
    }
    for (; hunk.trailingBlanks > 0; hunk.trailingBlanks--) {
      hunk.lines.push({ sign: " ", text: "" });
    }
    hunk.lines.push({ sign, text: line.slice(1) } satisfies HunkLine);
  } else {
    return false;
  }
  return true;
}

export function strayLine(block: Block, at: number, file: FilePatch | undefined): Refusal {
  const where = file ? `${nameOf(file)}, hunk ${Math.max(1, file.hunks.length)}: line` : "Line";
  return new Refusal(
    `${where} ${block.firstLine + at} of the reply belongs to no hunk or header: ${JSON.stringify(clip(block.lines[at]!, 80))}.`,
  );
}

function newHunk(header: string): Hunk {
  const [, start, oldCount = "1", newCount = "1"] = HUNK_HEADER.exec(header) ?? [];
  const stated =
    start === undefined
      ? undefined
      : { start: Number(start), oldCount: Number(oldCount), newCount: Number(newCount) };
  const heading = header.replace(/^@@+(?:[-+\d,. ]*@@+)?/, "").trim();
  return {
    lines: [],
    stated,
    heading: /^[-+]\d|^$/.test(heading) ? undefined : heading,
    trailingBlanks: 0,
  };
}

function readGitHeader(line: string, file: FilePatch): void {
  const [, kind = "", value = ""] =
    /^(new file mode|deleted file mode|new mode|(?:rename|copy) (?:from|to)) (.*?)\s*$/s.exec(
      line,
    ) ?? [];
  if (kind.startsWith("new")) {
    file.mode = value;
  }
  if (kind === "new file mode") {
    file.from = null;
  }
  if (kind === "deleted file mode") {
    file.to = null;
  }
  if (kind.endsWith(" from") || kind.endsWith(" to")) {
    file.transfer = kind.startsWith("rename") ? "rename" : "copy";
    file[kind.endsWith(" from") ? "from" : "to"] = unquotePath(value);
    file.prefixed = false;
  }
  if (/^(?:Binary files |GIT binary patch)/.test(line)) {
    throw new Refusal(`${nameOf(file)}: a binary change cannot be checked by its content.`);
  }
}

function readNames(minus: string, plus: string, file: FilePatch): void {
  if (file.transfer) {
    return;
  }
  const [from, to] = [minus, plus]
    .map(pathOfHeader)
    .map((path) => (/^(?:[ab]\/)?\/?dev\/null$/.test(path) ? null : path));
  file.from = file.from === null ? null : from!;
  file.to = file.to === null ? null : to!;
}

/**
 * Inside a hunk, `--- x` and `+++ y` are a removed and an added line, unless a hunk header follows
 * them.
 */
function isFileHeader(lines: readonly string[], at: number, inHunk: boolean): boolean {
  return (
    startsFile(lines, at) &&
    (!inHunk ||
      lines[at]!.startsWith("diff") ||
      !!lines[at + 2]?.startsWith("@@") ||
      /^--- (?:"?a\/|\/dev\/null)/.test(lines[at]!))
  );
}

/**
 * Reads a unified diff by its line prefixes and not its counts. Every line must be a header's or a
 * hunk's.
 */
export function parseUnified(block: Block, notes: Notes): FilePatch[] {
  const { lines } = block;
  const files: FilePatch[] = [];
  let awaitingNames = false;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at]!;
    const file = files.at(-1);
    const hunk = file?.hunks.at(-1);
    if (line.startsWith("diff --git ")) {
      const [from, to] = pathsOfGitLine(line.trimEnd());
      files.push({ from, to, prefixed: true, hunks: [] });
      awaitingNames = true;
    } else if (isFileHeader(lines, at, hunk !== undefined)) {
      const named = [line, lines[at + 1]!].map(pathOfHeader);
      // A header with no hunks, such as a change of mode, can be followed by another file that
      // lacks its `diff` line.
      const continues =
        awaitingNames &&
        !hunk &&
        [file?.from, file?.to].some(
          (path) => path && named.some((name) => name.endsWith(path.replace(/^[ab]\//, ""))),
        );
      if (!continues) {
        files.push({ from: "", to: "", prefixed: true, hunks: [] });
      }
      readNames(line, lines[++at]!, files.at(-1)!);
      awaitingNames = false;
    } else if (line.startsWith("@@")) {
      if (!file) {
        throw strayLine(block, at, file);
      }
      file.hunks.push(newHunk(line));
    } else if (hunk && addToHunk(hunk, line, file!, notes)) {
      continue;
    } else if (
      GIT_HEADER.test(line) &&
      (!hunk ||
        (/^(?:diff |Index: |={20}|index )/.test(line) &&
          lines.slice(at + 1, at + 4).some((next) => next.startsWith("--- "))))
    ) {
      if (file && !hunk) {
        readGitHeader(line, file);
      }
    } else if (BEGIN_PATCH.test(line) || END_PATCH.test(line)) {
      notes.repairs.add(`left out a stray ${line.trim()}`);
    } else if (line.trim() !== "") {
      throw strayLine(block, at, file);
    }
  }
  return files;
}
