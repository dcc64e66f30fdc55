// What Proffer's earlier comments on a pull request say that it found.
import { GitHub } from "./client.ts";
import { COMMIT_ID, type Comment } from "./event.ts";
import { fieldInMarker, findingsInMarker, MARKER_START, type PostedFinding } from "./markers.ts";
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

export async function readMemory(
  github: GitHub,
  number: number,
  reviewer: string,
): Promise<Memory | undefined> {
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
  const isOwn = ({ body }: Comment): boolean => fieldInMarker(body, "reviewer") === reviewer;
  const last = comments.findLast((comment) => comment.author === author && isOwn(comment));
  const commit = fieldInMarker(last?.body ?? "", "reviewed") ?? "";
  const inThreads = threads
    .filter(({ opening }) => isOwn(opening))
    .flatMap(({ findings, replies, isResolved }) =>
      findings.map((finding) => ({ finding, replies, isResolved })),
    );
  const elsewhere = findingsInMarker(last?.body ?? "")
    .filter(
      ({ file, message }) =>
        !inThreads.some(({ finding }) => finding.file === file && finding.message === message),
    )
    .map((finding) => ({ finding, replies: [], isResolved: false }));
  return {
    commit: COMMIT_ID.test(commit) ? commit : undefined,
    findings: [...elsewhere, ...inThreads],
  };
}
