// Decides which of a reply's diff blocks make up its patch. The brief asks for one, so several need
// a reason to be joined, or for one to replace another. Anything less is refused.
import { posix } from "node:path";
import type { Block } from "./blocks.ts";
import {
  ADDITION,
  ALTERNATIVES,
  CONTINUATION,
  isEnglish,
  isLabel,
  RECALL,
  RESERVATION,
  REVISION,
  WITHDRAWAL,
} from "./cues.ts";
import { nameOf, Notes, Refusal, type FilePatch, type Hunk, type HunkLine } from "./model.ts";

export interface Candidate {
  block: Block;
  /** Empty if the block could not be read. */
  files: FilePatch[];
  refusal?: Refusal;
  notes: Notes;
}

const CHOICE = "The reply offers alternatives, and only a person can choose";
const UNCLEAR = "The reply holds several patches and does not say which counts";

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
 * Returns a test of whether a block's new lines are the patch's old lines. Such a block only quotes
 * an earlier change.
 */
export function baseQuoteTest(
  files: readonly FilePatch[],
): (quoted: readonly HunkLine[]) => boolean {
  const texts = (lines: readonly HunkLine[], signs: string): string[] =>
    lines
      .filter(({ sign }) => signs.includes(sign))
      .map(({ text }) => text.trim())
      .filter(Boolean);
  const [removed, old] = [
    new Set(texts(linesOf(files), "-")),
    new Set(texts(linesOf(files), " -")),
  ];
  return (quoted) =>
    texts(quoted, "+").some((text) => removed.has(text)) &&
    texts(quoted, " +").every((text) => old.has(text));
}

function textOf({ files }: Candidate): string {
  return JSON.stringify([files.flatMap(changesOf), linesOf(files)]);
}

function spotsOf({ files }: Candidate): string[] {
  return files.flatMap((file) => file.hunks.flatMap((hunk) => landmarks(file, hunk)));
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

function proseOf(lines: readonly string[]): string {
  return lines
    .join("\n")
    .replace(/`[^`\n]{0,200}`/g, "code")
    .replaceAll("’", "'");
}

/** The last line before a block, which is what introduces it. */
function introductionOf({ block }: Candidate): string {
  return block.before.findLast((line) => line.trim() !== "") ?? "";
}

function hasOnlyLabel(candidate: Candidate, text = candidate.block.before.join("\n")): boolean {
  return isLabel(text.replaceAll("’", "'"), candidate.files.map(nameOf));
}

function isNamedByLabel(candidate: Candidate): boolean {
  const label = introductionOf(candidate);
  const names = candidate.files.map((file) => posix.basename(nameOf(file)));
  return hasOnlyLabel(candidate, label) && names.some((name) => label.includes(name));
}

/** Whether a label says that its block belongs to the one before: "Fix 2" does not. */
function hasLabelOfPart(candidate: Candidate): boolean {
  const label = candidate.block.before.join("\n");
  const paths = candidate.files.map(nameOf);
  const namesFile = isNamedByLabel(candidate);
  const namesTests = /test/i.test(label) && paths.every((path) => /test|spec/i.test(path));
  const isEmpty = !/\p{L}/u.test(label);
  return (
    hasOnlyLabel(candidate) && (isEmpty || namesFile || namesTests || CONTINUATION.test(label))
  );
}

/** The blocks chosen so far. Each new one is compared with them in time of its own size. */
class Choice {
  readonly blocks: Candidate[] = [];
  private readonly texts = new Set<string>();
  private readonly spots = new Set<string>();

  constructor(first: Candidate) {
    this.add(first);
  }

  add(candidate: Candidate): void {
    this.blocks.push(candidate);
    this.texts.add(textOf(candidate));
    for (const spot of spotsOf(candidate)) {
      this.spots.add(spot);
    }
  }

  isRepeatedBy(next: Candidate): boolean {
    return !next.refusal && this.texts.has(textOf(next));
  }

  isQuoteBefore(next: Candidate): boolean {
    return this.blocks.length === 1 && baseQuoteTest(next.files)(linesOf(this.blocks[0]!.files));
  }

  /** Parts of one patch edit different places, and nothing stands between them but their labels. */
  isContinuedBy(next: Candidate): boolean {
    const first = this.blocks[0]!;
    const followsAtOnce = introductionOf(next) === "";
    const isFirstPlain =
      followsAtOnce || this.blocks.length > 1 || hasOnlyLabel(first, introductionOf(first));
    return (
      isFirstPlain && hasLabelOfPart(next) && !spotsOf(next).some((spot) => this.spots.has(spot))
    );
  }

  isReplacedBy(next: Candidate, prose: string): boolean {
    const earlier = this.blocks.flatMap(({ files }) => files);
    const names = new Set(next.files.map(nameOf));
    const sameFiles = earlier.every((file) => names.has(nameOf(file)));
    if (WITHDRAWAL.test(prose) && !ADDITION.test(prose) && (sameFiles || earlier.length === 1)) {
      return true;
    }
    if (!WITHDRAWAL.test(prose) && !REVISION.test(prose)) {
      return false;
    }
    const spots = new Set(spotsOf(next));
    const changes = new Set(next.files.flatMap(changesOf));
    const isRedone = (file: FilePatch): boolean =>
      file.hunks.every((hunk) => landmarks(file, hunk).some((spot) => spots.has(spot))) ||
      changesOf(file).every((change) => changes.has(change));
    return sameFiles && earlier.every(isRedone);
  }
}

function requireMeant(blocks: readonly Candidate[], closing: string): void {
  const introductions = blocks.map((candidate) => proseOf([introductionOf(candidate)]));
  if ([...introductions, closing].some((text) => RECALL.test(text))) {
    throw refuseBlocks("The reply takes its patch back", blocks);
  }
  if (blocks.length === 1) {
    return;
  }
  const opening = proseOf(blocks[0]!.block.before.slice(-8));
  if (ALTERNATIVES.test(opening) || ALTERNATIVES.test(closing)) {
    throw refuseBlocks(CHOICE, blocks);
  }
  const paths = blocks.flatMap(({ files }) => files.map(nameOf));
  // Prose that we cannot read may say that a block is not meant, unless labels make a list of them.
  const isUnread = (text: string): boolean =>
    !isLabel(text, [...paths, "code"]) && !isEnglish(text);
  const isDoubtful =
    [opening, closing].some((text) => RESERVATION.test(text)) ||
    (isUnread(opening) && !isNamedByLabel(blocks[0]!)) ||
    (isUnread(closing) && !blocks.every(isNamedByLabel));
  if (isDoubtful) {
    throw refuseBlocks(UNCLEAR, blocks);
  }
}

export function chooseBlocks(candidates: readonly Candidate[], notes: Notes): Candidate[] {
  const [first, ...others] = candidates as [Candidate, ...Candidate[]];
  const last = candidates.at(-1)!;
  if (last.refusal) {
    throw last.refusal;
  }
  // A label such as "Option A" stands before the first block.
  const opensWithOption = ALTERNATIVES.test(proseOf(first.block.before.slice(-8)));
  let choice = new Choice(first);
  for (const next of others) {
    const prose = proseOf(next.block.before);
    const isWithdrawal = WITHDRAWAL.test(prose);
    const isDoubted = RESERVATION.test(proseOf([introductionOf(next)]));
    if (
      choice.isRepeatedBy(next) &&
      !isWithdrawal &&
      (choice.blocks.length === 1 || hasOnlyLabel(next))
    ) {
      notes.repairs.add("used a repeated block once");
    } else if (choice.isQuoteBefore(next)) {
      choice = new Choice(next);
      notes.repairs.add("left out a block that only quotes an earlier change");
    } else if ((opensWithOption || ALTERNATIVES.test(prose)) && !isWithdrawal) {
      throw refuseBlocks(CHOICE, [...choice.blocks, next]);
    } else if (choice.isContinuedBy(next)) {
      choice.add(next);
    } else if (
      !isDoubted &&
      (next.refusal ? REVISION.test(prose) : choice.isReplacedBy(next, prose))
    ) {
      choice = new Choice(next);
      notes.repairs.add("the reply revises its patch, so only the last one counts");
    } else {
      throw refuseBlocks(UNCLEAR, [...choice.blocks, next]);
    }
  }

  requireMeant(choice.blocks, proseOf(last.block.after));
  if (choice.blocks.length > 1) {
    notes.repairs.add(`joined the ${choice.blocks.length} blocks that the patch was split over`);
  }
  return choice.blocks;
}
