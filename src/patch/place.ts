import { clip } from "../base/text.ts";
import { toByteString } from "../git/paths.ts";
import { keyOf, LineIndex, type BaseFile } from "./base-file.ts";
import { rangesUnder } from "./headings.ts";
import { plainForm } from "./lookalikes.ts";
import { isExact, Refusal, type Hunk, type HunkLine, type Notes } from "./model.ts";

/** A hunk's old lines, and the form of the file to look for them in. */
interface Search {
  index: LineIndex;
  keys: string[];
}

function whyNoMatch(base: BaseFile, old: readonly HunkLine[], keys: readonly string[]): string {
  const missing = old[keys.findIndex((key) => !base.inPlainForm.has(plainForm(key)))];
  if (!missing) {
    return "its lines are not in the file in that order: some are skipped, added or moved";
  }
  const problem = base.hasText(toByteString(missing.text))
    ? "is indented differently in the file"
    : "is not in the file";
  return `the ${missing.sign === "-" ? "removed" : "context"} line ${JSON.stringify(clip(missing.text, 100))} ${problem}`;
}

/** The line of the innermost anchor. The outermost must name one place. */
function anchorLine(base: BaseFile, anchors: readonly string[], where: string): number {
  let from = -1;
  for (const anchor of anchors.map(toByteString)) {
    const named = base.keys.flatMap((key, at) => (at > from && key.trim() === anchor ? [at] : []));
    if (named.length === 0 || (named.length > 1 && from === -1)) {
      throw new Refusal(
        `${where}: it fits more than one place, and its @@ line does not say which.`,
      );
    }
    from = named[0]!;
  }
  return from;
}

/** A hunk with no old lines has only its header to go by. */
function insertionPoint(base: BaseFile, hunk: Hunk, where: string): number {
  if (base.lines.length === 0) {
    return 0;
  }
  if (hunk.anchors?.length === 0 || hunk.atEnd) {
    return base.lines.length;
  }
  // `-0,0` is how a model writes a whole new file, which says nothing about an existing one.
  if (
    hunk.stated?.oldCount === 0 &&
    hunk.stated.start > 0 &&
    hunk.stated.start <= base.lines.length &&
    isExact(hunk)
  ) {
    return hunk.stated.start;
  }
  throw new Refusal(`${where}: it has no context, so nothing says where it belongs.`);
}

/** The first two matches under the hunk's heading. Undefined if that names no line of the file. */
function placesUnderHeading(
  base: BaseFile,
  { index, keys }: Search,
  { heading }: Hunk,
  claimed: number,
): number[] | undefined {
  const ranges = heading ? rangesUnder(base, heading, keys.length) : [];
  const isUnder = (place: number): boolean =>
    ranges.some(([first, last]) => first <= place && place <= last);
  if (ranges.length === 0) {
    return undefined;
  }
  if (index.matchesAt(keys, claimed) && isUnder(claimed)) {
    return [claimed];
  }
  const places = ranges.flatMap(([first, last]) => index.find(keys, 2, first, last));
  return [...new Set(places)].slice(0, 2);
}

/** Where a hunk that fits in several places belongs, or the first two that are left. */
function narrowed(
  base: BaseFile,
  search: Search,
  hunk: Hunk,
  claimed: number,
  where: string,
): number[] {
  const { index, keys } = search;
  const underHeading = placesUnderHeading(base, search, hunk, claimed);
  if (underHeading) {
    return underHeading;
  }
  if (index.matchesAt(keys, claimed)) {
    return [claimed];
  }
  return hunk.anchors?.length
    ? index.find(keys, 1, anchorLine(base, hunk.anchors, where))
    : index.find(keys, 2);
}

/**
 * The index of a hunk's first old line. The content decides. Among equal matches the function that
 * the hunk names chooses, and only then the stated line.
 */
export function placeHunk(base: BaseFile, hunk: Hunk, where: string, notes: Notes): number {
  const old = hunk.lines.filter((line) => line.sign !== "+");
  if (old.length === 0) {
    return insertionPoint(base, hunk, where);
  }
  const keys = old.map((line) => keyOf(toByteString(line.text)));
  const claimed = hunk.atEnd ? base.lines.length - keys.length : (hunk.stated?.start ?? 0) - 1;
  if (!hunk.heading && base.matchesAt(keys, claimed)) {
    return claimed;
  }

  const isExactMatch = base.find(keys, 1).length > 0;
  const search = isExactMatch
    ? { index: base, keys }
    : { index: base.inPlainForm, keys: keys.map(plainForm) };
  const matches = search.index.find(search.keys, 2);
  if (matches.length === 0) {
    throw new Refusal(`${where}: ${whyNoMatch(base, old, keys)}.`);
  }
  const [place, rival] =
    matches.length > 1 ? narrowed(base, search, hunk, claimed, where) : matches;
  const anchors = (hunk.anchors ?? []).map((anchor) =>
    base.keys.findIndex((key) => key.trim().startsWith(toByteString(anchor))),
  );
  const ranges = hunk.heading ? rangesUnder(base, hunk.heading, keys.length) : [];
  const liesAbove = (line: number): boolean =>
    anchors.some((anchor) => anchor >= line + keys.length) ||
    (ranges.length > 0 && ranges.every(([first]) => line < first));
  if (place === undefined || liesAbove(place)) {
    throw new Refusal(`${where}: its lines are not below its @@ line.`);
  }
  if (rival !== undefined) {
    throw new Refusal(`${where}: it fits equally well at lines ${place + 1} and ${rival + 1}.`);
  }
  if (!hunk.anchors && place !== claimed) {
    notes.repairs.add(
      `${where}: placed at line ${place + 1}${hunk.stated ? `, not ${hunk.stated.start}` : ""}`,
    );
  }
  return place;
}
