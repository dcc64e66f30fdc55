// The review threads that Proffer has opened on a pull request.
import { GitHub } from "./client.ts";
import type { Comment } from "./event.ts";
import { findingsInMarker, type PostedFinding } from "./markers.ts";

const MAX_PAGES = 20;
const THREADS_QUERY = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $after) {
        nodes { isResolved comments(first: 1) { nodes { databaseId } } }
        pageInfo { hasNextPage endCursor }
      }
    }
  }
}`;

interface ThreadPage {
  nodes: { isResolved: boolean; comments: { nodes: { databaseId: number }[] } }[];
  pageInfo?: { hasNextPage: boolean; endCursor: string };
}

export interface Thread {
  opening: Comment;
  findings: PostedFinding[];
  replies: Comment[];
  isResolved: boolean;
}

/** The first comments of the resolved threads. Only GraphQL knows them, and it may refuse. */
async function resolvedThreads({ octokit, repo }: GitHub, number: number): Promise<Set<number>> {
  const resolved = new Set<number>();
  try {
    let after: string | undefined;
    for (let pages = 0; pages < MAX_PAGES && (pages === 0 || after); pages++) {
      const { repository } = await octokit.graphql<{
        repository: { pullRequest: { reviewThreads: ThreadPage } };
      }>(THREADS_QUERY, { ...repo, number, after });
      const { nodes, pageInfo } = repository.pullRequest.reviewThreads;
      for (const { comments } of nodes.filter(({ isResolved }) => isResolved)) {
        resolved.add(comments.nodes[0]?.databaseId ?? 0);
      }
      after = pageInfo?.hasNextPage ? pageInfo.endCursor : undefined;
    }
  } catch {
    // Then no thread counts as resolved. None is posted twice either way.
  }
  return resolved;
}

/** `comments` are all those on the pull request's lines. */
export async function ownThreads(
  github: GitHub,
  number: number,
  author: string,
  comments: readonly Comment[],
): Promise<Thread[]> {
  const openings = comments.filter(
    (one) => one.author === author && one.onLine?.threadId === one.id,
  );
  const resolved = openings.length > 0 ? await resolvedThreads(github, number) : new Set();
  return openings.map((opening) => ({
    opening,
    findings: findingsInMarker(opening.body),
    replies: comments.filter((one) => one.onLine?.threadId === opening.id && one.author !== author),
    isResolved: resolved.has(opening.id),
  }));
}
