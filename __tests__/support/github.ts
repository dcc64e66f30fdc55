// A loopback stand-in for the parts of GitHub that Proffer uses: git over HTTP, and the REST calls
// on pull request 7, issue 3, the failed workflow run 55 and artifacts.
import { spawnSync } from "node:child_process";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { dirname } from "node:path";
import { atEnd, cloneOf, commit, git, newFolder, newRepo, numbered, type Files } from "./files.ts";
import { startServer } from "./servers.ts";

export const TOKENS = { write: "stand-in-write-token", read: "stand-in-read-token" };
const BOT = "github-actions[bot]";

/** A repository whose `main` has moved on since the branch `feature` left it. */
export function newPullRequest(
  base: Files = {},
  change: Files = { "a.txt": numbered(60).replace("line 30\n", "changed\n") },
  laterCommits = 1,
) {
  const origin = newRepo({ "a.txt": numbered(60), ...base });
  const mergeBase = git(origin, "rev-parse", "HEAD");
  git(origin, "checkout", "-q", "-b", "feature");
  const head = commit(origin, change);
  git(origin, "checkout", "-q", "main");
  for (let count = 1; count < laterCommits; count++) {
    git(origin, "commit", "-q", "--allow-empty", "-m", "later");
  }
  const tip = commit(origin, { "a.txt": numbered(10, "on main") + numbered(60) });
  git(origin, "checkout", "-q", "-b", "merged");
  git(origin, "merge", "-q", "--no-edit", "feature");
  git(origin, "checkout", "-q", "main");
  git(origin, "config", "uploadpack.allowFilter", "true");
  const repo = { full_name: "acme/widgets" };
  const pull = {
    number: 7,
    title: "A title",
    body: "A body",
    user: { login: "kim" },
    head: { sha: head, ref: "feature", repo },
    base: { sha: tip, ref: "main", repo },
  };
  /** As actions/checkout leaves it: the merge commit, detached and one deep. */
  const checkOut = (...flags: string[]) => {
    const clone = cloneOf(origin, "--depth=1", "--branch=merged", ...flags);
    git(clone, "checkout", "-q", "--detach");
    return clone;
  };
  return { origin, mergeBase, head, pull, checkOut };
}

export function fromFork(pull: any) {
  return { ...pull, head: { ...pull.head, repo: { full_name: "stranger/widgets" } } };
}

export interface Fault {
  request: RegExp;
  status: number;
  headers?: Record<string, string>;
  /** The request takes effect all the same, as when an answer is lost. */
  applied?: boolean;
}

export async function startGitHub({ origin, pull }: { origin: string; pull: any }) {
  const state = {
    pull,
    comments: [] as any[],
    reviews: [] as any[],
    issue: { number: 3, title: "Issue title", body: "Issue text" },
    issueComments: [] as any[],
    lineComments: [] as any[],
    /** The ids of resolved threads. Null if GraphQL refuses to say. */
    resolved: [] as number[] | null,
    permissions: { kim: "write" } as Record<string, string>,
    jobs: [] as any[],
    artifacts: [] as any[],
    /** The Authorization header of each request to the storage service. */
    storageTokens: [] as (string | undefined)[],
    faults: [] as Fault[],
    requests: [] as { method: string; path: string; query: URLSearchParams; body: any }[],
  };

  let lastId = 1000;
  const { url: storageUrl } = await startServer((response, { url, headers }) => {
    state.storageTokens.push(headers.authorization);
    const [, kind, id] = url.split("/");
    const found = (kind === "jobs" ? state.jobs : state.artifacts).find(
      (one) => one.id === Number(id),
    );
    response.setHeader("content-type", kind === "jobs" ? "text/plain" : "application/zip");
    response.end(found.log ?? found.zip);
  });

  function files() {
    const range = `${state.pull.base.sha}...${state.pull.head.sha}`;
    return git(origin, "diff", range)
      .split(/^diff --git .* b\//m)
      .slice(1)
      .map((part) => ({ filename: part.split("\n")[0], patch: part.slice(part.indexOf("@@")) }));
  }

  function isReviewable({ path, line, start_line = line }: any) {
    const hunks = [
      ...(files().find((file) => file.filename === path)?.patch ?? "").matchAll(
        /^@@ .* \+(\d+)(?:,(\d+))? @@/gm,
      ),
    ];
    return hunks.some(([, start, count = 1]) => start_line >= +start && line < +start + +count);
  }

  function rest(route: string, body: any, mayWrite: boolean): [number, any] {
    const refused: [number, any] = [403, { message: "Resource not accessible by integration" }];
    const save = (
      list: any[],
      entry = {
        id: ++lastId,
        user: { login: BOT },
        html_url: "https://github.com/comment",
      },
    ): [number, any] => {
      if (body.body.length > 65_536) {
        return [422, { message: "Body is too long (maximum is 65536 characters)" }];
      }
      if (!list.includes(entry)) {
        list.push(entry);
      }
      return [200, Object.assign(entry, body)];
    };
    if (route === "POST /graphql" && body.query.includes("reviewThreads")) {
      const nodes = state.resolved?.map((databaseId) => ({
        isResolved: true,
        comments: { nodes: [{ databaseId }] },
      }));
      const reviewThreads = { nodes, pageInfo: { hasNextPage: false } };
      return nodes ? [200, { data: { repository: { pullRequest: { reviewThreads } } } }] : refused;
    }
    if (route === "POST /graphql") {
      return [200, { data: { viewer: { login: BOT } } }];
    }
    if (route === "GET /user" || (!route.startsWith("GET") && !mayWrite)) {
      return refused;
    }
    const lists: Record<string, () => unknown> = {
      "GET /pulls/7": () => state.pull,
      "GET /pulls/7/files": files,
      "GET /pulls/7/comments": () => state.lineComments,
      "GET /issues/7/comments": () => state.comments,
      "GET /issues/3": () => state.issue,
      "GET /issues/3/comments": () => state.issueComments,
      "GET /actions/runs/55/attempts/1/jobs": () => ({
        total_count: state.jobs.length,
        jobs: state.jobs,
      }),
      "GET /actions/runs/100/artifacts": () => ({
        total_count: state.artifacts.length,
        artifacts: state.artifacts.map(({ id, name }) => ({ id, name })),
      }),
    };
    if (lists[route]) {
      return [200, lists[route]()];
    }
    const login = /^GET \/collaborators\/(.+)\/permission$/.exec(route)?.[1];
    if (login) {
      return [200, { permission: state.permissions[login] ?? "read" }];
    }
    const stored = /^GET \/actions\/(jobs\/\d+)\/logs$|^GET \/actions\/(artifacts\/\d+)\/zip$/.exec(
      route,
    );
    if (stored) {
      return [302, `${storageUrl}/${stored[1] ?? stored[2]}`];
    }
    if (route === "POST /issues/7/comments" || route === "POST /issues/3/comments") {
      return save(route.includes("7") ? state.comments : state.issueComments);
    }
    if (route === "POST /pulls/7/reviews") {
      if (!body.comments.every(isReviewable)) {
        return [422, { message: "Line could not be resolved" }];
      }
      for (const comment of body.comments) {
        state.lineComments.push({ id: ++lastId, user: { login: BOT }, ...comment });
      }
      return save(state.reviews);
    }
    const thread = state.lineComments.find(
      ({ id }) => route === `POST /pulls/7/comments/${id}/replies`,
    );
    if (thread) {
      const [status, reply] = save(state.lineComments);
      return [status, Object.assign(reply, { path: thread.path, in_reply_to_id: thread.id })];
    }
    for (const [kind, list] of [
      ["issues", state.comments],
      ["issues", state.issueComments],
      ["pulls", state.lineComments],
    ] as const) {
      const existing = list.find(({ id }) => route === `PATCH /${kind}/comments/${id}`);
      if (existing) {
        return save(list, existing);
      }
    }
    return [404, { message: "Not Found" }];
  }

  async function serve(request: IncomingMessage, response: ServerResponse) {
    const input = Buffer.concat(await request.toArray());
    const { method = "", headers } = request;
    const url = new URL(request.url!, `http://${headers.host}`);
    const [scheme, credential = ""] = (headers.authorization ?? "").split(" ");
    const token =
      scheme === "basic" ? Buffer.from(credential, "base64").toString().split(":")[1] : credential;
    if (!Object.values(TOKENS).includes(token)) {
      return void response.writeHead(401).end();
    }

    if (url.pathname.startsWith("/repo/")) {
      const cgi = {
        GIT_PROJECT_ROOT: dirname(origin),
        GIT_HTTP_EXPORT_ALL: "1",
        PATH_INFO: url.pathname,
        QUERY_STRING: url.search.slice(1),
        REQUEST_METHOD: method,
      };
      const forwarded = {
        CONTENT_TYPE: headers["content-type"],
        HTTP_CONTENT_ENCODING: headers["content-encoding"],
        GIT_PROTOCOL: headers["git-protocol"] as string,
      };
      const { stdout } = spawnSync("git", ["http-backend"], {
        input,
        env: { PATH: process.env.PATH, HOME: newFolder(), ...cgi, ...forwarded },
        maxBuffer: 1 << 28,
      });
      const split = stdout.indexOf("\r\n\r\n");
      return void response
        .writeHead(
          200,
          stdout
            .toString("latin1", 0, split)
            .split("\r\n")
            .flatMap((line) => line.split(": ")),
        )
        .end(stdout.subarray(split + 4));
    }

    const body = input.length > 0 ? JSON.parse(input.toString()) : undefined;
    state.requests.push({
      method,
      path: url.pathname,
      query: new URLSearchParams(url.search),
      body,
    });
    const route = `${method} ${url.pathname.replace(/^(?:\/api\/v3)?(?:\/repos\/acme\/widgets)?/, "")}`;
    const fault = state.faults.find((one) => one.request.test(route));
    if (fault) {
      state.faults.splice(state.faults.indexOf(fault), 1);
    }
    let [status, data] =
      !fault || fault.applied ? rest(route, body, token === TOKENS.write) : [0, {}];
    if (fault) {
      [status, data] = [fault.status, { message: "Injected" }];
    }
    if (status === 302) {
      return void response.writeHead(302, { location: data }).end();
    }
    if (Array.isArray(data)) {
      const [size, page] = [
        Math.min(100, Number(url.searchParams.get("per_page") ?? 30)),
        Number(url.searchParams.get("page") ?? 1),
      ];
      url.searchParams.set("page", String(page + 1));
      if (data.length > page * size) {
        response.setHeader("link", `<${url.href}>; rel="next"`);
      }
      data = data.slice((page - 1) * size, page * size);
    }
    response
      .writeHead(status, { "content-type": "application/json", ...fault?.headers })
      .end(JSON.stringify(data));
  }

  const server = createServer((request, response) => void serve(request, response));
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  atEnd(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as any).port}`;
  return Object.assign(state, { url, env: { GITHUB_API_URL: url } });
}
