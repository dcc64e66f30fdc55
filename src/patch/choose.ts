import type { Block } from "./blocks.ts";
import { nameOf, Refusal, type FilePatch, type Hunk, type Notes } from "./model.ts";

export interface Candidate {
  block: Block;
  /** Empty if the block could not be read. */
  files: FilePatch[];
  refusal?: Refusal;
  notes: Notes;
}

const ALTERNATIVE =
  /\b(?:option|approach|alternative|variant|solution|choice) (?:[a-c]|[1-3]|one|two)\b|\balternative(?:ly)?\b|\b(?:another|second|other) (?:way|option|approach)\b|\bor,? (?:if you|you (?:could|can|might))|^\W*or\b|\bif you(?:'d| would)? (?:prefer|rather)|\b(?:pick|choose) (?:one|either|whichever)|\beither (?:of|one|patch|fix)/im;
const RETRACTION =
  /\bwait\b|\boops\b|\bscratch that|\bon second thought|\breconsider|\bnot (?:quite )?(?:right|correct)\b|\bmy mistake|\bI (?:made a|was) (?:mistake|wrong)|\b(?:ignore|disregard|discard) (?:the|that|my)\b|\b(?:final|corrected|revised) (?:patch|diff|version|fix|answer)|\bfinalize/i;
const REVISION =
  /\bactually\b|\binstead\b|\bhowever\b|\b(?:better|cleaner|simpler|proper|correct(?:ed|ion)?|complete|full|updated|final|revised?)\b|\blet me\b/i;
const ADDITION = /\balso\b|\bin addition\b|\badditionally\b|\bas well\b|\btoo\b|\bforgot\b/i;

function changesOf(file: FilePatch): string[] {
  const lines = file.hunks.flatMap((hunk) => hunk.lines).filter((line) => line.sign !== " ");
  return [
    `${file.from === null} ${file.to === null} ${file.mode} ${file.transfer && file.to}`,
    ...lines.map((line) => line.sign + line.text.trimEnd()),
  ].map((change) => `${nameOf(file)}\0${change}`);
}

/** What identifies the place of a hunk. Two hunks that share one of these edit the same spot. */
function landmarks(file: FilePatch, hunk: Hunk): string[] {
  const firstChange = hunk.lines.findIndex((line) => line.sign !== " ");
  const above = hunk.lines
    .slice(Math.max(0, firstChange - 2), Math.max(0, firstChange))
    .map((line) => line.text.trim())
    .join("\n");
  const removed = hunk.lines.filter((line) => line.sign === "-").map((line) => line.text.trim());
  const marks = [
    ...[above, ...removed].filter((text) => /\w/.test(text)),
    ...(hunk.stated ? [`@${hunk.stated.start}`] : []),
  ];
  return [...marks, ...(file.from === null ? ["new"] : [])].map((mark) => `${nameOf(file)}\0${mark}`);
}

function spotsOf({ files }: Candidate): string[] {
  return files.flatMap((file) => file.hunks.flatMap((hunk) => landmarks(file, hunk)));
}

function sameText(a: Candidate, b: Candidate): boolean {
  const text = ({ files }: Candidate): string =>
    JSON.stringify(files.map((file) => [changesOf(file), file.hunks.map((hunk) => hunk.lines)]));
  return !a.refusal && !b.refusal && text(a) === text(b);
}

function describe(candidates: readonly Candidate[]): string {
  return candidates
    .slice(-5)
    .map(({ block, files }) => `${files[0] ? `${nameOf(files[0])}, hunk 1` : "a hunk"} at line ${block.firstLine}`)
    .join("; ");
}

/** Whether the next block replaces the ones kept so far, or adds to them. Anything less than clear is refused. */
function replaces(next: Candidate, kept: readonly Candidate[], prose: string): boolean {
  const keptFiles = kept.flatMap(({ files }) => files);
  const names = new Set(next.files.map(nameOf));
  const spots = new Set(spotsOf(next));
  const changes = new Set(next.files.flatMap(changesOf));
  const unreadable = kept.some(({ refusal }) => refusal);
  const overlaps = kept.flatMap(spotsOf).some((spot) => spots.has(spot));
  const coversFiles = keptFiles.every((file) => names.has(nameOf(file)));
  const coversSpots = keptFiles.every((file) =>
    file.hunks.every((hunk) => landmarks(file, hunk).some((spot) => spots.has(spot))),
  );
  const retracts = RETRACTION.test(prose);
  const adds = ADDITION.test(prose);

  if (ALTERNATIVE.test(prose) && !retracts)
    throw new Refusal(`The reply offers alternatives, and only a person can choose: ${describe([...kept, next])}.`);
  if (!unreadable && overlaps && keptFiles.flatMap(changesOf).every((change) => changes.has(change))) return true;
  if (coversFiles && coversSpots && (retracts || REVISION.test(prose))) return true;
  if (retracts && !adds && (coversFiles || (kept.length === 1 && keptFiles.length === 1))) return true;
  if (!overlaps && !unreadable && !retracts && !/\bactually\b|\binstead\b|\b(?:better|cleaner|simpler)\b/i.test(prose))
    return false;
  throw new Refusal(`The reply holds several patches and does not say which counts: ${describe([...kept, next])}.`);
}

/** Decides which of a reply's diff blocks make up its patch. */
export function chooseBlocks(candidates: readonly Candidate[], notes: Notes): Candidate[] {
  let kept: Candidate[] = [];
  let prose = "";
  for (const next of candidates) {
    // A label such as "Option A" stands before the first block, and words of revision stand between the blocks.
    prose += `\n${kept.length > 0 ? next.block.before.join("\n") : (ALTERNATIVE.exec(next.block.before.slice(-4).join("\n"))?.[0] ?? "")}`;
    if (kept.length === 1 && sameText(kept[0]!, next)) {
      notes.repairs.add("used a repeated block once");
      continue;
    }
    if (next.refusal && kept.length > 0 && next === candidates.at(-1)) throw next.refusal;
    if (kept.length === 0) {
      kept = [next];
      continue;
    }
    if (next.refusal || !replaces(next, kept, prose)) kept.push(next);
    else {
      kept = [next];
      notes.warnings.add("The reply revises its patch. Only the last complete one counts.");
    }
    prose = "";
  }
  const closing = candidates.at(-1)?.block.after.join("\n") ?? "";
  if (kept.length > 1 && ALTERNATIVE.test(closing))
    throw new Refusal(`The reply offers alternatives, and only a person can choose: ${describe(kept)}.`);
  if (kept.length > 1) notes.repairs.add(`joined a patch that was split over ${kept.length} blocks`);
  return kept;
}
