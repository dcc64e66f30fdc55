import { join } from "node:path";
import { UserError } from "../base/errors.ts";
import { textOrEmpty } from "../base/files.ts";
import { host, type Environment } from "../base/host.ts";
import { shortCommit } from "../base/text.ts";
import { asText, GitError, ignoreGitError } from "./git.ts";
import type { ObjectStore } from "./object-store.ts";
import { Source } from "./source.ts";

/** The fetch depths to try in turn. The last is git's value for the whole history. */
const DEPTHS = [32, 512, 8192, 2 ** 31 - 1];

export interface Remote {
  url: string;
  /**
   * Sent to `server` only, through the environment, so that it is in no file and no command line.
   */
  token?: string;
  server: string;
}

export type RemoteAccess = Omit<Remote, "url">;

/** A store on the source's objects. With `access`, also the remote to fetch what it lacks from. */
export async function openHistory(
  source: Source,
  scratch: string,
  access: RemoteAccess | undefined,
): Promise<{ store: ObjectStore; remote: Remote | undefined }> {
  const url = access && (await source.setting("remote.origin.url"));
  if (!url) {
    return { store: source.openStore(scratch), remote: undefined };
  }
  // A partial clone would claim commits whose files it lacks, and the server would then not send
  // them.
  return { store: source.openStore(scratch, !source.isPartial), remote: { ...access, url } };
}

function shallowCommits(store: ObjectStore): Set<string> {
  return new Set(textOrEmpty(join(store.folder, "shallow")).split("\n").filter(Boolean));
}

/** The variables that let git fetch. */
export function fetchEnvironment(access: RemoteAccess | undefined): Environment {
  const header = `Authorization: basic ${Buffer.from(`x-access-token:${access?.token}`).toString("base64")}`;
  const credential = {
    GIT_CONFIG_COUNT: "1",
    GIT_CONFIG_KEY_0: `http.${access?.server}/.extraheader`,
    GIT_CONFIG_VALUE_0: header,
  };
  return {
    GIT_ALLOW_PROTOCOL: "https:http:ssh:file",
    GIT_SSH_COMMAND: "ssh -o BatchMode=yes",
    SSH_AUTH_SOCK: host.sshAgent,
    ...(access?.token ? credential : {}),
  };
}

async function fetchCommits(
  store: ObjectStore,
  remote: Remote,
  commits: string[],
  depth: number | undefined,
): Promise<void> {
  const env = fetchEnvironment(remote);
  const flags = [
    "--quiet",
    "--no-tags",
    "--no-recurse-submodules",
    "--no-auto-gc",
    ...(depth ? [`--depth=${depth}`] : []),
  ];
  const wanted = commits.map((commit) => `+${commit}:refs/fetched/${commit}`);
  try {
    await store.git(["fetch", ...flags, "--end-of-options", remote.url, ...wanted], { env });
  } catch (error) {
    if (!(error instanceof GitError)) {
      throw error;
    }
    const next = "Give the job `contents: read`, or check out with `fetch-depth: 0`.";
    throw new UserError(
      `The history of the change could not be fetched: ${error.said}.`,
      next,
      "missing_history",
    );
  }
}

/**
 * In a shallow history `git merge-base` can name too old an ancestor. It is right if no shallow
 * boundary is newer.
 */
async function provenMergeBase(
  store: ObjectStore,
  head: string,
  base: string,
): Promise<string | undefined> {
  const candidate = await store.git(["merge-base", head, base]).then(asText).catch(ignoreGitError);
  const cuts = shallowCommits(store);
  if (!candidate || cuts.size === 0) {
    return candidate;
  }
  const above = (await store.git(["rev-list", head, base, `^${candidate}`]).then(asText)).split(
    "\n",
  );
  return above.some((commit) => cuts.has(commit)) ? undefined : candidate;
}

/** Finds where `head` left `base`, fetching into our own store only as much as that takes. */
export async function findMergeBase(
  store: ObjectStore,
  head: string,
  base: string,
  remote: Remote | undefined,
): Promise<string> {
  let found = await provenMergeBase(store, head, base);
  const whole = store.spec.borrowFrom.length > 0 && shallowCommits(store).size === 0;
  for (const depth of whole ? [undefined] : DEPTHS) {
    if (found || !remote) {
      break;
    }
    await fetchCommits(store, remote, [head, base], depth);
    found = await provenMergeBase(store, head, base);
    if (shallowCommits(store).size === 0) {
      break;
    }
  }
  if (found) {
    return found;
  }
  const problem = `The history at hand holds no merge base of ${shortCommit(head)} and ${shortCommit(base)}.`;
  throw new UserError(
    problem,
    "Check out with `fetch-depth: 0`, or run `git fetch --unshallow`.",
    "missing_history",
  );
}

export function fetchCommit(store: ObjectStore, remote: Remote, commit: string): Promise<void> {
  return fetchCommits(store, remote, [commit], 1);
}
