import type { Block } from "./blocks.ts";
import {
  ADDITION,
  ALTERNATIVES,
  DOUBT,
  RECALL,
  REVISION,
  SECOND_THOUGHT,
  WITHDRAWAL,
} from "./cues.ts";
import { nameOf, Refusal, type FilePatch, type Hunk, type HunkLine, type Notes } from "./model.ts";

export interface Candidate {
  block: Block;
  /** Empty if the block could not be read. */
  files: FilePatch[];
  refusal?: Refusal;
  notes: Notes;
}

function linesOf(files: readonly FilePatch[]): HunkLine[] {
  return files.flatMap((file) => file.hunks.flatMap((hunk) => hunk.lines));
}

function changesOf(file: FilePatch): string[] {
  const lines = linesOf([file])
    .filter((line) => line.sign !== " ")
    .map((line) => line.sign + line.text.trimEnd());
  const kind = `${file.from === null} ${file.to === null} ${file.mode} ${file.transfer && file.to}`;
  return [kind, ...lines].map((change) => `${nameOf(file)}\0${change}`);
}

/** What identifies the place of a hunk. Two hunks that share one of these edit the same spot. */
function landmarks(file: FilePatch, hunk: Hunk): string[] {
  const firstChange = Math.max(
    0,
    hunk.lines.findIndex((line) => line.sign !== " "),
  );
  const above = hunk.lines
    .slice(Math.max(0, firstChange - 2), firstChange)
    .map((line) => line.text.trim())
    .join("\n");
  // The same line can be removed in two places, so it tells the spot only together with what lies
  // above it or the stated line.
  const removed = hunk.lines.filter((line) => line.sign === "-").map((line) => line.text.trim());
  const marks = [
    ...(/\w/.test(above) ? [above] : removed),
    ...(hunk.stated ? [`@${hunk.stated.start}`] : []),
  ];
  return [...marks, ...(file.from === null ? ["new"] : [])].map(
    (mark) => `${nameOf(file)}\0${mark}`,
  );
}

/**
 * Whether a block's new lines are the patch's old lines. Such a block only quotes an earlier
 * change.
 */
export function quotesTheBase(quoted: readonly HunkLine[], files: readonly FilePatch[]): boolean {
  const texts = (lines: readonly HunkLine[], signs: string): string[] =>
    lines
      .filter(({ sign }) => signs.includes(sign))
      .map(({ text }) => text.trim())
      .filter(Boolean);
  const [removed, old] = [
    new Set(texts(linesOf(files), "-")),
    new Set(texts(linesOf(files), " -")),
  ];
  return (
    texts(quoted, "+").some((text) => removed.has(text)) &&
    texts(quoted, " +").every((text) => old.has(text))
  );
}

function sameText(a: Candidate, b: Candidate): boolean {
  const text = ({ files }: Candidate): string =>
    JSON.stringify([files.flatMap(changesOf), linesOf(files)]);
  return !a.refusal && !b.refusal && text(a) === text(b);
}

function refuseBlocks(problem: string, candidates: readonly Candidate[]): Refusal {
  const places = candidates
    .slice(-5)
    .map(
      ({ block, files }) =>
        `${files[0] ? `${nameOf(files[0])}, hunk 1` : "a hunk"} at line ${block.firstLine}`,
    );
  return new Refusal(`${problem}: ${places.join("; ")}.`);
}

const CHOICE = "The reply offers alternatives, and only a person can choose";

/**
 * Whether the next block replaces the ones kept so far, or adds to them. Anything less than clear
 * is refused.
 */
function replaces(next: Candidate, kept: readonly Candidate[], prose: string): boolean {
  const earlier = kept.flatMap(({ files }) => files);
  const spots = new Set(
    next.files.flatMap((file) => file.hunks.flatMap((hunk) => landmarks(file, hunk))),
  );
  const shared = earlier.flatMap((file) =>
    file.hunks.map((hunk) => landmarks(file, hunk).some((spot) => spots.has(spot))),
  );
  const [names, changes] = [
    new Set(next.files.map(nameOf)),
    new Set(next.files.flatMap(changesOf)),
  ];
  const sameFiles = earlier.every((file) => names.has(nameOf(file)));
  const unreadable = kept.some((candidate) => candidate.refusal);
  const [withdrawn, adds] = [WITHDRAWAL.test(prose), ADDITION.test(prose)];

  if (ALTERNATIVES.test(prose) && !withdrawn) {
    throw refuseBlocks(CHOICE, [...kept, next]);
  }
  if (
    !unreadable &&
    shared.includes(true) &&
    earlier.flatMap(changesOf).every((change) => changes.has(change))
  ) {
    return true;
  }
  if (sameFiles && !shared.includes(false) && (withdrawn || REVISION.test(prose))) {
    return true;
  }
  if (withdrawn && !adds && (sameFiles || earlier.length === 1)) {
    return true;
  }
  const doubted = withdrawn || DOUBT.test(prose) || (SECOND_THOUGHT.test(prose) && !adds);
  if (!shared.includes(true) && !unreadable && !doubted) {
    return false;
  }
  throw refuseBlocks("The reply holds several patches and does not say which counts", [
    ...kept,
    next,
  ]);
}

function proseOf(lines: readonly string[]): string {
  return lines
    .join("\n")
    .replace(/`[^`\n]{0,200}`/g, "code")
    .replaceAll("’", "'");
}

/** Decides which of a reply's diff blocks make up its patch. */
export function chooseBlocks(candidates: readonly Candidate[], notes: Notes): Candidate[] {
  const last = candidates.at(-1)!;
  if (last.refusal) {
    throw last.refusal;
  }
  let kept = candidates.slice(0, 1);
  // A label such as "Option A" stands before the first block, and words of revision stand between
  // the blocks.
  let prose = ALTERNATIVES.exec(proseOf(kept[0]!.block.before.slice(-8)))?.[0] ?? "";
  for (const next of candidates.slice(1)) {
    prose += `\n${proseOf(next.block.before)}`;
    if (kept.some((earlier) => sameText(earlier, next)) && !WITHDRAWAL.test(prose)) {
      notes.repairs.add("used a repeated block once");
      continue;
    }
    if (kept.length === 1 && quotesTheBase(linesOf(kept[0]!.files), next.files)) {
      kept = [next];
      notes.repairs.add("left out a block that only quotes an earlier change");
    } else if (next.refusal || !replaces(next, kept, prose)) {
      kept.push(next);
    } else {
      kept = [next];
      notes.warnings.add("The reply revises its patch. Only the last complete one counts.");
    }
    prose = "";
  }
  const closing = proseOf(last.block.after);
  if (RECALL.test(closing)) {
    throw refuseBlocks("The reply takes its patch back", kept);
  }
  if (kept.length > 1 && ALTERNATIVES.test(closing)) {
    throw refuseBlocks(CHOICE, kept);
  }
  if (kept.length > 1) {
    notes.warnings.add(`The patch was split over ${kept.length} blocks, which Proffer joined.`);
  }
  return kept;
}
