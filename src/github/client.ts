import { setTimeout as pause } from "node:timers/promises";
import type { getOctokit } from "@actions/github";
import { messageOf, UserError } from "../base/errors.ts";
import { host } from "../base/host.ts";
import { oneLine } from "../base/text.ts";
import { commentOf, pullRequestOf, type Comment, type PullRequest } from "./event.ts";

const REQUEST_MILLISECONDS = 30_000;
const TRIES = 3;
const LONGEST_WAIT_SECONDS = 10;

interface HttpFailure {
  status?: number;
  response?: { headers: Record<string, string | undefined> };
}

export function httpStatusOf(error: unknown): number | undefined {
  return (error as HttpFailure).status;
}

/** GitHub answers a rate limit with 429, or with 403 and one of these signs. */
function isRateLimit(error: unknown): boolean {
  const { status, response } = error as HttpFailure;
  const signs =
    response?.headers["retry-after"] !== undefined ||
    response?.headers["x-ratelimit-remaining"] === "0" ||
    /rate limit/i.test(messageOf(error));
  return status === 429 || (status === 403 && signs);
}

function secondsBeforeRetry(error: unknown, tried: number): number {
  // Without a Retry-After, GitHub asks for at least a minute.
  if (isRateLimit(error)) {
    return Number((error as HttpFailure).response?.headers["retry-after"] ?? 60);
  }
  // Octokit reports a lost connection as a 500.
  return (httpStatusOf(error) ?? 0) >= 500 ? tried : Infinity;
}

export function explainGitHubError(error: unknown, permission: string): UserError {
  if (error instanceof UserError) {
    return error;
  }
  const said = `GitHub answered ${httpStatusOf(error) ?? "nothing"}: ${oneLine(messageOf(error), 300)}.`;
  if (isRateLimit(error)) {
    return new UserError(
      said,
      "The token's rate limit is reached; run the job again later.",
      "github_rate_limit",
    );
  }
  if (![401, 403, 404].includes(httpStatusOf(error) ?? 0)) {
    return new UserError(said, "Run the job again later.", "github_failed");
  }
  return new UserError(
    said,
    `The token needs \`${permission}\`; on a fork's or Dependabot's pull request it is read-only.`,
    "github_permission",
  );
}

/** A token must go to the API of its own server, which only a runner names by itself. */
export function apiOf(server: string): string {
  const { origin, hostname } = new URL(server);
  const isCloud = hostname === "github.com" || hostname.endsWith(".ghe.com");
  return isCloud ? `https://api.${hostname}` : `${origin}/api/v3`;
}

/** One repository on GitHub. */
export class GitHub {
  readonly octokit: ReturnType<typeof getOctokit>;
  readonly repo: { owner: string; repo: string };

  constructor(
    repository: string,
    token: string | undefined,
    createOctokit: typeof getOctokit,
    private readonly signal: AbortSignal,
    server = host.workflow.server,
  ) {
    const [owner, repo] = repository.split("/");
    if (!owner || !repo) {
      throw new UserError(
        "The repository on GitHub is not known.",
        "Set GITHUB_REPOSITORY to owner/name.",
      );
    }
    if (!token) {
      throw new UserError(
        "There is no token for GitHub.",
        "Set `github-token`, or GITHUB_TOKEN on your own machine.",
        "github_permission",
      );
    }
    this.repo = { owner, repo };
    const isOwnServer = new URL(server).origin === new URL(host.workflow.server).origin;
    this.octokit = createOctokit(token, {
      baseUrl: (isOwnServer && host.workflow.apiUrl) || apiOf(server),
    });
    this.octokit.hook.before("request", (options) => {
      options.request = { ...options.request };
      options.request.signal ??= AbortSignal.any([
        signal,
        AbortSignal.timeout(REQUEST_MILLISECONDS),
      ]);
    });
  }

  /**
   * Repeats a whole step, not one request: a step that posts first looks at what is there, so it
   * never posts twice.
   */
  async retrying<T>(step: () => Promise<T>): Promise<T> {
    for (let tried = 1; ; tried++) {
      try {
        return await step();
      } catch (error) {
        const seconds = secondsBeforeRetry(error, tried);
        if (tried === TRIES || !(seconds <= LONGEST_WAIT_SECONDS) || this.signal.aborted) {
          throw error;
        }
        await pause(seconds * 1000);
      }
    }
  }

  /** A step that only reads. If GitHub refuses it, the error names `permission`. */
  async read<T>(permission: string, step: () => Promise<T>): Promise<T> {
    try {
      return await this.retrying(step);
    } catch (error) {
      throw explainGitHubError(error, permission);
    }
  }

  async pullRequest(number: number): Promise<PullRequest> {
    const { data } = await this.read("pull-requests: read", () =>
      this.octokit.rest.pulls.get({ ...this.repo, pull_number: number }),
    );
    return pullRequestOf(data);
  }

  /** The comments on an issue, or in a pull request's conversation, from the oldest. */
  comments(number: number): Promise<Comment[]> {
    const query = { ...this.repo, issue_number: number, per_page: 100 };
    return this.octokit
      .paginate(this.octokit.rest.issues.listComments, query)
      .then((all) => all.map(commentOf));
  }

  /** The comments on a pull request's lines, from the oldest. */
  reviewComments(number: number): Promise<Comment[]> {
    const query = { ...this.repo, pull_number: number, per_page: 100 };
    return this.octokit
      .paginate(this.octokit.rest.pulls.listReviewComments, query)
      .then((all) => all.map(commentOf));
  }

  /**
   * The login that our comments appear under. A workflow's or an app's token can learn it only from
   * GraphQL.
   */
  async login(): Promise<string> {
    const unlessRefused = (error: unknown): undefined => {
      if (isRateLimit(error) || (httpStatusOf(error) ?? 0) >= 500) {
        throw error;
      }
      return undefined;
    };
    const user = await this.octokit.rest.users.getAuthenticated().catch(unlessRefused);
    if (user) {
      return user.data.login;
    }
    const app = await this.octokit
      .graphql<{ viewer: { login: string } }>("{ viewer { login } }")
      .catch(unlessRefused);
    return `${(app?.viewer.login ?? "github-actions").replace(/\[bot\]$/, "")}[bot]`;
  }
}
