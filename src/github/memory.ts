// What Proffer's earlier comments on a pull request say that it found.
import { GitHub } from "./client.ts";
import { stampInComment } from "./comment.ts";
import { COMMIT_ID, type Comment } from "./event.ts";
import { findingsInMarker, MARKER_START, type PostedFinding } from "./markers.ts";
import { ownThreads } from "./threads.ts";

export interface RememberedFinding {
  finding: PostedFinding;
  replies: Comment[];
  isResolved: boolean;
}

export interface Memory {
  /** The commit that was reviewed last. */
  commit: string | undefined;
  findings: RememberedFinding[];
}

export async function readMemory(github: GitHub, number: number): Promise<Memory | undefined> {
  const [comments, onLines] = await Promise.all([
    github.comments(number),
    github.reviewComments(number),
  ]);
  if (![...comments, ...onLines].some(({ body }) => body.startsWith(MARKER_START))) {
    return undefined;
  }

  // Anyone can copy a marker, so only its author makes a comment ours.
  const author = await github.login();
  const threads = await ownThreads(github, number, author, onLines);
  const last = comments
    .filter((comment) => comment.author === author)
    .flatMap(({ body }) => ({ body, stamp: stampInComment(body) }))
    .filter(({ stamp }) => COMMIT_ID.test(stamp?.commit ?? ""))
    .toSorted((a, b) => a.stamp!.runId - b.stamp!.runId)
    .at(-1);
  const inThreads = threads.flatMap(({ findings, replies, isResolved }) =>
    findings.map((finding) => ({ finding, replies, isResolved })),
  );
  const elsewhere = findingsInMarker(last?.body ?? "")
    .filter(
      ({ file, message }) =>
        !inThreads.some(({ finding }) => finding.file === file && finding.message === message),
    )
    .map((finding) => ({ finding, replies: [], isResolved: false }));
  return { commit: last?.stamp?.commit, findings: [...elsewhere, ...inThreads] };
}
