import { clip } from "../base/text.ts";
import { toByteString } from "../git/paths.ts";
import { keyOf, type BaseFile } from "./base-file.ts";
import { isExact, Refusal, type Hunk, type HunkLine, type Notes } from "./model.ts";

function whyNoMatch(base: BaseFile, old: readonly HunkLine[], keys: readonly string[]): string {
  const missing = old[keys.findIndex((key) => !base.has(key))];
  if (!missing) {
    return "its lines are not in the file in that order: some are skipped, added or moved";
  }
  const unindented = toByteString(missing.text).trim();
  const problem = base.keys.some((key) => key.trim() === unindented)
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

/**
 * The index of a hunk's first old line. The content decides; the stated line only chooses among
 * equal matches.
 */
export function placeHunk(base: BaseFile, hunk: Hunk, where: string, notes: Notes): number {
  const old = hunk.lines.filter((line) => line.sign !== "+");
  if (old.length === 0) {
    return insertionPoint(base, hunk, where);
  }
  const keys = old.map((line) => keyOf(toByteString(line.text)));
  const claimed = hunk.atEnd ? base.lines.length - keys.length : (hunk.stated?.start ?? 0) - 1;
  if (base.matchesAt(keys, claimed)) {
    return claimed;
  }

  let places = base.find(keys, 2);
  if (places.length === 0) {
    throw new Refusal(`${where}: ${whyNoMatch(base, old, keys)}.`);
  }
  if (places.length > 1 && hunk.anchors?.length) {
    places = base.find(keys, 1, anchorLine(base, hunk.anchors, where));
  }
  const [place, rival] = places;
  const anchors = (hunk.anchors ?? []).map((anchor) =>
    base.keys.findIndex((key) => key.trim().startsWith(toByteString(anchor))),
  );
  if (place === undefined || anchors.some((line) => line >= place + keys.length)) {
    throw new Refusal(`${where}: its lines are not below its @@ line.`);
  }
  if (rival !== undefined) {
    throw new Refusal(`${where}: it fits equally well at lines ${place + 1} and ${rival + 1}.`);
  }
  if (!hunk.anchors) {
    notes.repairs.add(
      `${where}: placed at line ${place + 1}${hunk.stated ? `, not ${hunk.stated.start}` : ""}`,
    );
  }
  return place;
}
