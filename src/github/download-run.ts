// Downloads a run's artifact once, to a folder that later commands find again.
import { createWriteStream, mkdirSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { getOctokit } from "@actions/github";
import { UserError } from "../base/errors.ts";
import { isFolder, shortId } from "../base/files.ts";
import { host } from "../base/host.ts";
import { listSome, oneLine } from "../base/text.ts";
import { unpackArtifact } from "../evidence/archive.ts";
import { holdsRun, isVerification, runNameOf } from "./artifact-names.ts";
import { explainGitHubError, GitHub, httpStatusOf } from "./client.ts";
import { tokenFor, type RunAddress } from "./run-address.ts";

const DOWNLOAD_MILLISECONDS = 600_000;

/** It holds the verification and the decision too, so it is state and not a cache. */
function folderOf({ server, repository }: RunAddress, artifactId: number): string {
  const state = host.stateHome || join(homedir(), ".local/state");
  const name = `${new URL(server).host}-${repository}-${artifactId}`.replace(/[^\w.-]/g, "-");
  return join(state, "proffer/runs", name.toLowerCase());
}

/** The one run among a workflow run's artifacts, with its verification if it has one. */
async function chooseArtifact({ octokit, repo }: GitHub, address: RunAddress): Promise<number> {
  const listed = await octokit.paginate(octokit.rest.actions.listWorkflowRunArtifacts, {
    ...repo,
    run_id: address.runId,
    per_page: 100,
  });
  const live = listed.filter(({ expired }) => !expired);
  const named = live.filter(({ name }) => holdsRun(name, address.artifactName ?? ""));
  const own =
    named.length > 0 ? named : live.filter(({ name }) => /^proffer-(?!failed-)/.test(name));
  const byAge = (own.length > 0 ? own : live).toSorted((a, b) =>
    (a.created_at ?? "").localeCompare(b.created_at ?? ""),
  );
  const verifiedLast = byAge.toSorted(
    (a, b) => Number(isVerification(a.name)) - Number(isVerification(b.name)),
  );
  const runs = [...new Map(verifiedLast.map((one) => [runNameOf(one.name), one])).values()];
  if (runs.length === 1) {
    return runs[0]!.id;
  }
  const page = `${address.server}/${address.repository}/actions/runs/${address.runId}`;
  if (runs.length === 0) {
    throw new UserError(
      `${page} has no artifact, or it has expired.`,
      "Start a new run.",
      "download_failed",
    );
  }
  const choices = runs.map(({ id, name }) => `${page}/artifacts/${id} (${oneLine(name, 80)})`);
  throw new UserError(
    `That workflow run has ${runs.length} artifacts.`,
    `Name one: ${listSome(choices, 10)}.`,
  );
}

async function download(
  { octokit, repo }: GitHub,
  id: number,
  folder: string,
  signal: AbortSignal,
): Promise<void> {
  const zip = `${folder}.${shortId()}.zip`;
  mkdirSync(dirname(folder), { recursive: true });
  try {
    // The answer redirects to a storage service, and `fetch` sends the token no further.
    const { data } = await octokit.rest.actions.downloadArtifact({
      ...repo,
      artifact_id: id,
      archive_format: "zip",
      request: {
        parseSuccessResponseBody: false,
        signal: AbortSignal.any([signal, AbortSignal.timeout(DOWNLOAD_MILLISECONDS)]),
      },
    });
    await pipeline(data as AsyncIterable<Uint8Array>, createWriteStream(zip));
    await unpackArtifact(zip, folder);
  } finally {
    rmSync(zip, { force: true });
  }
}

export async function downloadRun(address: RunAddress, signal: AbortSignal): Promise<string> {
  const { server, repository, artifactId } = address;
  if (artifactId && isFolder(folderOf(address, artifactId))) {
    return folderOf(address, artifactId);
  }
  const token = await tokenFor(server, signal);
  if (!token) {
    throw new UserError(
      `There is no token for ${server}, and GitHub gives no artifact without one.`,
      "Run `gh auth login`, or set GH_TOKEN, and for another server than github.com GITHUB_SERVER_URL too.",
      "github_permission",
    );
  }

  const github = new GitHub(repository, token, getOctokit, signal, server);
  try {
    const id = artifactId ?? (await github.retrying(() => chooseArtifact(github, address)));
    const folder = folderOf(address, id);
    if (!isFolder(folder)) {
      await github.retrying(() => download(github, id, folder, signal));
    }
    return folder;
  } catch (error) {
    if (httpStatusOf(error) === 410) {
      throw new UserError("That artifact has expired.", "Start a new run.", "download_failed");
    }
    throw explainGitHubError(error, "actions: read");
  }
}
