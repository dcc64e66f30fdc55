// Which findings and suggestions become new review threads, and which have one already. Pure.
import { withLineFeeds } from "../base/text.ts";
import type { Finding } from "../evidence/status-schema.ts";
import { hunksOf } from "../git/diff.ts";
import { asPosted, type PostedFinding } from "./markers.ts";
import type { Suggestion } from "./suggestions.ts";
import type { Thread } from "./threads.ts";

/** Nobody answers more than this one by one. The rest stay in the comment. */
const MAX_THREADS = 50;
/** The share of their words that two messages about one line need in common to be one finding. */
const MIN_LIKENESS = 0.3;

export interface NewThread {
  path: string;
  /** The first and the last line. */
  range: [number, number];
  findings: Finding[];
  /** As the marker keeps them. */
  posted: PostedFinding[];
  suggestion?: { block: string; reason: string };
}

export interface ReviewPlan {
  threads: NewThread[];
  /** The findings that a person has resolved. */
  resolved: Set<Finding>;
}

export interface ReviewFacts {
  findings: readonly Finding[];
  suggestions: readonly Suggestion[];
  /** Each file's diff in the pull request. */
  pullDiffs: ReadonlyMap<string, string>;
  earlier: readonly Thread[];
  /** The reason for a suggestion that no finding explains. */
  gist: string;
}

/** The text of a line, if the pull request's diff shows it. Only such a line can take a thread. */
function lineInDiff(diff: string, line: number): string | undefined {
  const hunk = hunksOf(diff).find(
    ({ newStart, newCount }) => line >= newStart && line < newStart + newCount,
  );
  return hunk?.lines.filter((text) => /^[ +]/.test(text))[line - hunk.newStart]?.slice(1);
}

function wordsOf({ message }: PostedFinding): Set<string> {
  // A script without spaces is compared by its characters. Numbers are mostly line numbers.
  return new Set(message.toLowerCase().match(/[a-z_]{3,}|(?![a-z])\p{L}/gu));
}

function likeness(one: PostedFinding, other: PostedFinding): number {
  const [ours, theirs] = [wordsOf(one), wordsOf(other)];
  const shared = [...ours].filter((word) => theirs.has(word)).length;
  return one.message === other.message ? 1 : shared / Math.max(1, ours.size + theirs.size - shared);
}

/**
 * Each earlier finding stands for one new one: first by its line's text, then by its words alone.
 */
function earlierThreadsOf(
  posted: ReadonlyMap<Finding, PostedFinding>,
  earlier: readonly Thread[],
): Map<Finding, Thread> {
  const unmatched = new Set(
    earlier.flatMap((thread) => thread.findings.map((old) => ({ old, thread }))),
  );
  const tests = [
    (now: PostedFinding, old: PostedFinding): boolean =>
      now.anchor === old.anchor && likeness(now, old) >= MIN_LIKENESS,
    (now: PostedFinding, old: PostedFinding): boolean => likeness(now, old) === 1,
  ];
  const matched = new Map<Finding, Thread>();
  for (const isSame of tests) {
    for (const [finding, now] of [...posted].filter(([one]) => !matched.has(one))) {
      const match = [...unmatched].find(({ old }) => old.file === now.file && isSame(now, old));
      if (match) {
        unmatched.delete(match);
        matched.set(finding, match.thread);
      }
    }
  }
  return matched;
}

function notYetSuggested(
  suggestions: readonly Suggestion[],
  earlier: readonly Thread[],
): Suggestion[] {
  const unmatched = new Set(earlier.map(({ opening }) => opening));
  return suggestions.filter(({ path, block }) => {
    const match = [...unmatched].find(
      ({ onLine, body }) => onLine?.path === path && withLineFeeds(body).includes(block),
    );
    return !(match && unmatched.delete(match));
  });
}

export function planReview({
  findings,
  suggestions,
  pullDiffs,
  earlier,
  gist,
}: ReviewFacts): ReviewPlan {
  const textOf = ({ file, line, located }: Finding): string | undefined =>
    located ? lineInDiff(pullDiffs.get(file) ?? "", line) : undefined;
  const posted = new Map(findings.map((finding) => [finding, asPosted(finding, textOf(finding))]));
  const known = earlierThreadsOf(posted, earlier);
  const resolved = new Set(findings.filter((finding) => known.get(finding)?.isResolved));
  const fresh = new Set(
    findings.filter((finding) => !known.has(finding) && textOf(finding) !== undefined),
  );
  const threadOf = (path: string, range: NewThread["range"], some: Finding[]): NewThread => ({
    path,
    range,
    findings: some,
    posted: some.map((finding) => posted.get(finding)!),
  });

  const threads: NewThread[] = [];
  for (const { path, first, last, block } of notYetSuggested(suggestions, earlier)) {
    const distance = ({ line }: Finding): number => Math.max(0, first - line, line - last);
    const inFile = findings
      .filter(({ file }) => file === path)
      .sort((a, b) => distance(a) - distance(b));
    const here = inFile.filter((finding) => distance(finding) === 0);
    if (here.length > 0 && here.every((finding) => resolved.has(finding))) {
      continue;
    }
    // A finding on the suggestion's own lines shares its thread.
    const shared = here.filter((finding) => fresh.delete(finding));
    const reason =
      shared.length > 0 ? "" : (inFile.find((one) => !resolved.has(one))?.message ?? gist);
    threads.push({ ...threadOf(path, [first, last], shared), suggestion: { block, reason } });
  }
  const alone = [...fresh].slice(0, MAX_THREADS);
  threads.push(
    ...alone.map((finding) => threadOf(finding.file, [finding.line, finding.line], [finding])),
  );
  return { threads, resolved };
}
