import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Artifact } from "@actions/artifact";
import { waitFor } from "../base/cancellation.ts";
import { messageOf, UserError } from "../base/errors.ts";
import { unpackArtifact } from "../evidence/archive.ts";
import { withScratch } from "../process/scratch.ts";
import { artifactClient } from "./artifact-client.ts";

const DOWNLOAD_SECONDS = 600;

async function fromService<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  try {
    return await waitFor(work, { seconds: DOWNLOAD_SECONDS, signal });
  } catch (error) {
    throw new UserError(
      `The artifact service failed: ${messageOf(error)}.`,
      "Run the job again.",
      "download_failed",
    );
  }
}

/** This workflow run's artifacts, the newest first. */
export async function listArtifacts(signal: AbortSignal): Promise<Artifact[]> {
  const { artifacts } = await fromService((await artifactClient()).listArtifacts(), signal);
  // Ids are not given out in the order of time.
  const timeOf = ({ createdAt }: Artifact): number => createdAt?.getTime() ?? 0;
  return artifacts.toSorted((a, b) => timeOf(b) - timeOf(a) || b.id - a.id);
}

/**
 * Downloads the zip as it is and unpacks it with our own limits, since an artifact is not trusted.
 */
export async function download(
  { id }: Artifact,
  folder: string,
  signal: AbortSignal,
): Promise<void> {
  const client = await artifactClient();
  await withScratch(async (path) => {
    await fromService(client.downloadArtifact(id, { path, skipDecompress: true }), signal);
    await unpackArtifact(join(path, readdirSync(path)[0] ?? ""), folder);
  });
}
