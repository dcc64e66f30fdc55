// Characters that a model cannot see, or cannot tell from their plain neighbours.
import { diffChars } from "diff";

const PLAIN_FORMS: [RegExp, string][] = [
  [/[\u2018-\u201b\u2032]/g, "'"],
  [/[\u201c-\u201f\u2033]/g, '"'],
  [/[\u2010-\u2015\u2212]/g, "-"],
  [/\u2026/g, "..."],
  [/[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g, " "],
  [/[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff\f]|\ufe0f/g, ""],
];
/**
 * How much of the text around a difference has to be repeated for it to count as the same place.
 */
const MARGIN = 2;

const MAX_DIFFERING_BYTES = 1000;

function decoded(bytes: string): string {
  return Buffer.from(bytes, "latin1").toString();
}

/** A line, given with one character for each byte, as a model would write it. */
export function plainForm(bytes: string): string {
  if (/^[\t -~]*$/.test(bytes)) {
    return bytes;
  }
  let text = decoded(bytes).normalize();
  for (const [pattern, plain] of PLAIN_FORMS) {
    text = text.replace(pattern, plain);
  }
  return text.trimEnd();
}

/**
 * The stretches in which two spellings of a line differ, each with a little of the text around it.
 */
function differences(written: string, actual: string): [written: string, actual: string][] {
  const pairs: [string, string][] = [];
  const changes = diffChars(written, actual, { maxEditLength: MAX_DIFFERING_BYTES }) ?? [];
  let open: [string, string] | undefined;
  let before = "";
  for (const { value, added, removed } of changes) {
    if (!added && !removed) {
      if (open) {
        pairs.push([open[0] + value.slice(0, MARGIN), open[1] + value.slice(0, MARGIN)]);
      }
      open = undefined;
      before = value.length > MARGIN ? value.slice(-MARGIN) : "";
      continue;
    }
    open ??= [before, before];
    open[added ? 1 : 0] += value;
  }
  return open ? [...pairs, open] : pairs;
}

/**
 * An added line that rewrites a removed one repeats the model's spelling of it. This puts the
 * file's own characters back. All three are given with one character for each byte.
 */
export function withFilesCharacters(added: string, written: string, actual: string): string {
  let line = added;
  for (const [theirs, ours] of differences(written, actual).filter(
    ([text]) => text.trim() !== "",
  )) {
    line = line.replace(theirs, () => ours);
  }
  return line;
}
