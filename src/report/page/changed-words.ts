// Finds what changed within the lines of a hunk.
import { diffArrays } from "diff";

/** How many added lines are tried as the new form of a removed one. */
const CANDIDATES = 4;
/** Beyond this many changed words, marks no longer help, and finding them gets slow. */
const MAX_EDITS = 40;
const WORD = /\w+|[ \t]+|[^]/gu;

export interface Span {
  text: string;
  isChanged: boolean;
}

interface Line {
  at: number;
  words: string[];
}

/** The share of the two lines' words that both have. Blanks do not count. */
function likeness(one: Line, other: Line): number {
  const [first, second] = [one, other].map(({ words }) => words.filter((word) => word.trim()));
  const known = new Set(first);
  const shared = second!.filter((word) => known.has(word)).length;
  const longer = Math.max(first!.length, second!.length);
  return longer === 0 ? 1 : shared / longer;
}

/** Each removed line with the added line that is its new form, in their order. */
function pairsOf(removed: readonly Line[], added: readonly Line[]): [Line, Line][] {
  // A line that is alone in taking another's place is its new form, even with few words in common.
  const enough = removed.length === 1 && added.length === 1 ? 0.2 : 0.4;
  const pairs: [Line, Line][] = [];
  let next = 0;
  for (const [index, old] of removed.entries()) {
    const from = Math.max(next, index - CANDIDATES);
    const scores = added.slice(from, from + 2 * CANDIDATES).map((line) => likeness(old, line));
    const best = Math.max(...scores);
    if (best >= enough) {
      next = from + scores.indexOf(best) + 1;
      pairs.push([old, added[next - 1]!]);
    }
  }
  return pairs;
}

/** The runs of removed lines, each with the added lines that follow it. */
function replacementsIn(lines: readonly string[]): { removed: Line[]; added: Line[] }[] {
  const signs = lines.map((line) => line.charAt(0) || " ").join("");
  return [...signs.matchAll(/-+\\?\+*/g)].map(({ 0: run, index }) => {
    const withSign = (sign: string): Line[] =>
      lines
        .slice(index, index + run.length)
        .flatMap((line, offset) =>
          line[0] === sign ? { at: index + offset, words: line.slice(1).match(WORD) ?? [] } : [],
        );
    return { removed: withSign("-"), added: withSign("+") };
  });
}

/** By the line's index in the hunk. A line that has no earlier or later form is left out. */
export function changedWords(lines: readonly string[]): Map<number, Span[]> {
  const spans = new Map<number, Span[]>();
  const pairs = replacementsIn(lines).flatMap(({ removed, added }) => pairsOf(removed, added));
  for (const [old, now] of pairs) {
    const changes = diffArrays(old.words, now.words, { maxEditLength: MAX_EDITS });
    const without = (side: "added" | "removed"): Span[] =>
      changes!
        .filter((change) => !change[side])
        .map(({ value, added, removed }) => ({
          text: value.join(""),
          isChanged: added || removed,
        }));
    if (changes) {
      spans.set(old.at, without("added"));
      spans.set(now.at, without("removed"));
    }
  }
  return spans;
}
