// Which findings and suggestions become new review threads, and which have one already. Pure.
import { withLineFeeds } from "../base/text.ts";
import type { Finding } from "../evidence/status-schema.ts";
import { hunksOf } from "../git/diff.ts";
import { likeness, NEARLY_EQUAL, SIMILAR, withResolvedMarked } from "./likeness.ts";
import { asPosted, MARKER_START, type PostedFinding } from "./markers.ts";
import type { Suggestion } from "./suggestions.ts";
import type { Thread } from "./threads.ts";

/** Nobody answers more than this one by one. The rest stay in the comment. */
const MAX_THREADS = 50;

export interface NewThread {
  path: string;
  /** The first and the last line. */
  range: [number, number];
  findings: Finding[];
  /** As the marker keeps them. */
  posted: PostedFinding[];
  suggestion?: Suggestion & { reason: string };
}

export interface ReviewPlan {
  threads: NewThread[];
  /** The findings, with those marked that a person has resolved. */
  findings: Finding[];
  /** Whether every suggestion has a thread, new or old. */
  offersAll: boolean;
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
      now.anchor === old.anchor && likeness(now, old) >= SIMILAR,
    (now: PostedFinding, old: PostedFinding): boolean => likeness(now, old) >= NEARLY_EQUAL,
  ];
  const matched = new Map<Finding, Thread>();
  for (const isSame of tests) {
    for (const [finding, now] of [...posted].filter(([one]) => !matched.has(one))) {
      const match = [...unmatched].find(({ old }) => isSame(now, old));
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
  return suggestions.filter(({ path, block, replaces }) => {
    const match = [...unmatched].find(
      ({ onLine, body }) =>
        onLine?.path === path &&
        withLineFeeds(body).includes(block) &&
        (body.includes(` replaces=${replaces} `) || !body.startsWith(MARKER_START)),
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
  const marked = withResolvedMarked(
    findings,
    earlier.flatMap((thread) => (thread.isResolved ? thread.findings : [])),
  );
  const resolved = new Set(findings.filter((_, at) => marked[at]!.resolved));
  // A resolved thread is folded away, so one that only resembles a finding must not stand for it.
  const hasThread = (finding: Finding): boolean =>
    resolved.has(finding) || known.get(finding)?.isResolved === false;
  const fresh = new Set(
    findings.filter((finding) => !hasThread(finding) && textOf(finding) !== undefined),
  );
  const threadOf = (path: string, range: NewThread["range"], some: Finding[]): NewThread => ({
    path,
    range,
    findings: some,
    posted: some.map((finding) => posted.get(finding)!),
  });

  const threads: NewThread[] = [];
  let offersAll = true;
  for (const suggestion of notYetSuggested(suggestions, earlier)) {
    const { path, first, last } = suggestion;
    const distance = ({ line }: Finding): number => Math.max(0, first - line, line - last);
    const inFile = findings
      .filter(({ file }) => file === path)
      .sort((a, b) => distance(a) - distance(b));
    const here = inFile.filter((finding) => distance(finding) === 0);
    // Another fix for a finding that has its thread stays in the comment.
    if (here.length > 0 && here.every(hasThread)) {
      offersAll = false;
      continue;
    }
    // A finding on the suggestion's own lines shares its thread.
    const shared = here.filter((finding) => fresh.delete(finding));
    const reason =
      shared.length > 0 ? "" : (inFile.find((one) => !resolved.has(one))?.message ?? gist);
    threads.push({
      ...threadOf(path, [first, last], shared),
      suggestion: { ...suggestion, reason },
    });
  }
  const alone = [...fresh].slice(0, MAX_THREADS);
  threads.push(
    ...alone.map((finding) => threadOf(finding.file, [finding.line, finding.line], [finding])),
  );
  return { threads, findings: marked, offersAll };
}
