import { sha256 } from "../base/files.ts";
import { fenced, printable } from "../base/text.ts";
import { hunksOf, splitDiff, type DiffHunk, type FileDiff } from "../git/diff.ts";

/** Hunks past this count stay in the comment, since nobody accepts that many one by one. */
const MAX_SUGGESTIONS = 50;
const MAX_SUGGESTION_LENGTH = 30_000;

export interface Suggestion {
  path: string;
  first: number;
  last: number;
  /** The code block that GitHub offers for one click. */
  block: string;
  /** A digest of the lines that it replaces. */
  replaces: string;
}

/**
 * A hunk without its outer context. A pure insertion takes in one neighbour, since a suggestion
 * replaces lines.
 */
function readings({
  lines,
  oldStart,
}: DiffHunk): { first: number; last: number; text: string; old: string }[] {
  const from = lines.findIndex((line) => !line.startsWith(" "));
  const to = lines.findLastIndex((line) => !line.startsWith(" ")) + 1;
  const replaces = lines.slice(from, to).some((line) => !line.startsWith("+"));
  const ranges = replaces
    ? [[from, to]]
    : [
        [from - 1, to],
        [from, to + 1],
      ];
  return ranges.flatMap(([start = 0, end = 0]) => {
    if (start < 0 || end > lines.length) {
      return [];
    }
    const part = lines.slice(start, end);
    const text = part
      .filter((line) => !line.startsWith("-"))
      .map((line) => `${line.slice(1)}\n`)
      .join("");
    return [
      {
        first: oldStart + start,
        last: oldStart + start + part.filter((line) => !line.startsWith("+")).length - 1,
        text,
        old: part.filter((line) => !line.startsWith("+")).join("\n"),
      },
    ];
  });
}

function suggestionFor(
  file: FileDiff,
  hunk: DiffHunk,
  reviewable: readonly DiffHunk[],
): Suggestion | undefined {
  // A suggestion cannot carry line endings, other encodings or characters that would hide from the
  // reader.
  const plain = hunk.lines.every(
    (line) => !line.startsWith("\\") && !line.includes("\ufffd") && printable(line) === line,
  );
  if (!plain || file.path !== file.oldPath || /^(?:new|deleted|old) /m.test(file.header)) {
    return undefined;
  }
  // Both ends must lie in one hunk of the pull request, or GitHub refuses the whole review.
  const fit = readings(hunk).find(({ first, last }) =>
    reviewable.some(({ newStart, newCount }) => first >= newStart && last < newStart + newCount),
  );
  if (!fit || fit.text.length > MAX_SUGGESTION_LENGTH) {
    return undefined;
  }
  return {
    path: file.path,
    first: fit.first,
    last: fit.last,
    block: fenced(fit.text, "suggestion"),
    replaces: sha256(fit.old).slice(0, 16),
  };
}

/**
 * Splits a patch into one-click suggestions and what is left. `pullDiffs` holds each file's diff in
 * the pull request.
 */
export function planSuggestions(
  patch: string,
  pullDiffs: ReadonlyMap<string, string>,
): { suggestions: Suggestion[]; rest: string } {
  const suggestions: Suggestion[] = [];
  const rest = splitDiff(patch).map((file) => {
    const reviewable = hunksOf(pullDiffs.get(file.path) ?? "");
    const hunks = hunksOf(file.text);
    const misfits = hunks.filter((hunk) => {
      const suggestion =
        suggestions.length < MAX_SUGGESTIONS ? suggestionFor(file, hunk, reviewable) : undefined;
      if (suggestion) {
        suggestions.push(suggestion);
      }
      return !suggestion;
    });
    if (misfits.length === hunks.length) {
      return file.text;
    }
    return misfits.length === 0
      ? ""
      : file.header +
          misfits.map((hunk) => `${[hunk.header, ...hunk.lines].join("\n")}\n`).join("");
  });
  return { suggestions, rest: rest.join("") };
}
