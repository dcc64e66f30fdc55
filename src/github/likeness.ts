// Whether two findings say the same. A model seldom repeats itself word for word.
import type { Finding } from "../evidence/status-schema.ts";
import { asPosted, type PostedFinding } from "./markers.ts";

/** These turn up in any finding. */
const FILLERS = new Set(
  "the this that these not never for and are was with from but its when which can will may should does has have here line".split(
    " ",
  ),
);

/** Enough for two findings on one line to be the same. */
export const SIMILAR = 0.4;
/** Enough to keep a finding quiet, or to know it on another line. */
export const NEARLY_EQUAL = 0.75;

function wordsOf(message: string): Set<string> {
  // A script without spaces is compared by its characters. Numbers are mostly line numbers.
  const words = message.toLowerCase().match(/[a-z_]{3,}|(?![a-z])\p{L}/gu) ?? [];
  return new Set(words.filter((word) => !FILLERS.has(word)));
}

/** The share of their words that they have in common. */
export function likeness(one: PostedFinding, other: PostedFinding): number {
  if (one.file !== other.file) {
    return 0;
  }
  const [ours, theirs] = [wordsOf(one.message), wordsOf(other.message)];
  const shared = [...ours].filter((word) => theirs.has(word)).length;
  return one.message === other.message ? 1 : shared / Math.max(1, ours.size + theirs.size - shared);
}

/** Marks the findings that a person has resolved. Each resolved one stands for one new one. */
export function withResolvedMarked(
  findings: readonly Finding[],
  resolved: readonly PostedFinding[],
): Finding[] {
  const unmatched = new Set(resolved);
  return findings.map((finding) => {
    const match = [...unmatched].find((old) => likeness(asPosted(finding), old) >= NEARLY_EQUAL);
    return match && unmatched.delete(match) ? { ...finding, resolved: true } : finding;
  });
}
