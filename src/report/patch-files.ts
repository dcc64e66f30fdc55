// A patch as a list of files, each of which is described, folded and cut by itself.
import { plural } from "../base/text.ts";
import { isGenerated } from "../brief/change.ts";
import { countChanges, hunksOf, splitDiff, type FileDiff } from "../git/diff.ts";

const LARGE_FROM_LINES = 400;
const MAX_OF_A_GENERATED_FILE = 8 * 1024;
const MAX_LINES_OF_A_FILE = 2000;
/** A smaller piece of a diff tells nothing. */
const LEAST_SHARE = 1500;
const MAX_LINE = 2000;
const LONG_BLANK = /[ \t]{200,}/g;
const LONG_LINE = new RegExp(`(?<=^|\\n)([^\\n]{${MAX_LINE}})([^\\n]+)`, "g");

export interface PatchFile extends FileDiff {
  added: number;
  removed: number;
  /** What happens to the file, apart from its lines. */
  notes: string[];
  kind: "written" | "large" | "generated" | "binary";
  /** Some of its lines end with CRLF and others do not, so the ends are worth showing. */
  hasMixedLineEnds: boolean;
}

export interface ShownFile extends PatchFile {
  /** The hunks, as far as they fit. */
  shown: string;
  linesLeftOut: number;
}

/** A name may hold a line feed, which would pass for the end of an entry. */
export function nameOfFile(path: string): string {
  return path.replaceAll("\n", "\\n");
}

function modeNotes({ header, path, oldPath }: FileDiff): string[] {
  const [, event, mode = ""] = /^(new file|deleted file|new) mode (\d+)/m.exec(header) ?? [];
  const notes = path === oldPath ? [] : [`renamed from ${nameOfFile(oldPath)}`];
  if (event === "new file") {
    notes.push(mode === "100755" ? "new executable file" : "new file");
  } else if (event === "deleted file") {
    notes.push("deleted");
  } else if (event === "new") {
    notes.push(mode === "100755" ? "made executable" : "no longer executable");
  }
  return notes;
}

function binaryNote(text: string): string {
  const bytes = Number(/\nGIT binary patch\nliteral (\d+)/.exec(text)?.[1] ?? 0);
  if (bytes === 0) {
    return "binary";
  }
  return `binary, ${bytes < 1000 ? plural(bytes, "byte") : `${Math.round(bytes / 1000)} KB`}`;
}

/** Whether the lines with this sign end with CRLF, with LF, or some with each. */
function lineEndsOf(lines: readonly string[], sign: string): string[] {
  const ended = lines.filter((line, at) => line[0] === sign && lines[at + 1]?.[0] !== "\\");
  return [...new Set(ended.map((line) => (line.endsWith("\r") ? "CRLF" : "LF")))];
}

function describe(file: FileDiff): PatchFile {
  const { text, path } = file;
  const { added, removed } = countChanges(file);
  const notes = modeNotes(file);
  const lines = text.includes("\r\n") ? hunksOf(text).flatMap((hunk) => hunk.lines) : [];
  const [old, now, kept] = [lineEndsOf(lines, "-"), lineEndsOf(lines, "+"), lineEndsOf(lines, " ")];
  if (old.length === 1 && now.length === 1 && old[0] !== now[0]) {
    notes.push(`line ends change from ${old[0]} to ${now[0]}`);
  }

  if (text.includes("\ufffd")) {
    notes.push("has bytes that are not UTF-8");
  }

  let kind: PatchFile["kind"] = added + removed >= LARGE_FROM_LINES ? "large" : "written";
  if (text.startsWith("GIT binary patch\n", file.header.length)) {
    kind = "binary";
    notes.push(binaryNote(text));
  } else if (isGenerated(path)) {
    kind = "generated";
    notes.push("generated");
  } else if (kind === "large") {
    notes.push("large");
  }
  const hasMixedLineEnds = new Set([...old, ...now, ...kept]).size > 1;
  return { ...file, added, removed, notes, kind, hasMixedLineEnds };
}

export function filesOfPatch(patch: string): PatchFile[] {
  return splitDiff(patch).map(describe);
}

export function hunkTextOf({ kind, text, header }: PatchFile): string {
  return kind === "binary" ? "" : text.slice(header.length);
}

function withShortLines(hunks: string): string {
  // Blanks must not push code out of sight.
  const compact = hunks.replace(LONG_BLANK, (blank) => `${blank[0]}… (${blank.length} blanks) … `);
  return compact.replace(
    LONG_LINE,
    (_, start: string, rest: string) => `${start}… (${plural(rest.length, "more character")})`,
  );
}

function countLineFeeds(text: string): number {
  return text.split("\n").length - 1;
}

function firstLines(text: string, characters: number): string {
  const lines = text
    .slice(0, Math.max(0, characters))
    .split("\n")
    .slice(0, -1)
    .slice(0, MAX_LINES_OF_A_FILE);
  return lines.map((line) => `${line}\n`).join("");
}

/**
 * Shares `budget` characters among the files. The small ones are served first, and the large ones
 * split what is left, so that none hides another.
 */
export function cutToFit(files: readonly PatchFile[], budget: number): ShownFile[] {
  const shown = new Map<PatchFile, ShownFile>();
  const bySize = files.toSorted((a, b) => a.text.length - b.text.length);
  let left = budget;
  for (const [at, file] of bySize.entries()) {
    const share = Math.min(left, Math.max(LEAST_SHARE, Math.floor(left / (files.length - at))));
    const room = file.kind === "generated" ? Math.min(share, MAX_OF_A_GENERATED_FILE) : share;
    const hunks = withShortLines(hunkTextOf(file));
    const kept = firstLines(hunks, room - file.header.length);
    left -= kept ? file.header.length + kept.length : 0;
    shown.set(file, {
      ...file,
      shown: kept,
      linesLeftOut: countLineFeeds(hunks.slice(kept.length)),
    });
  }
  return files.map((file) => shown.get(file)!);
}

/** Such as "+3 -1, made executable". */
export function summaryOfFile({ added, removed, notes }: PatchFile): string {
  const counts = added + removed > 0 ? [`+${added} -${removed}`] : [];
  return [...counts, ...notes].join(", ");
}
