import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { waitFor } from "../base/cancellation.ts";
import { messageOf } from "../base/errors.ts";
import { shortId } from "../base/files.ts";
import { host } from "../base/host.ts";
import { oneLine } from "../base/text.ts";
import type { Request } from "../options/request.ts";
import { artifactClient } from "./artifact-client.ts";
import { log } from "./log.ts";
import { clearPendingUpload, markUploadPending, type PendingUpload } from "./saved-state.ts";

const TRIES = 3;
/** Agent output is repetitive enough that the fastest level loses little. */
const COMPRESSION_LEVEL = 1;
const FINAL_FAILURE = /storage quota|not currently supported on GHES|Unable to get the ACTIONS_/i;
const NEVER = new Promise<never>(() => {});

export interface Uploaded {
  name: string;
  id: number;
  url: string | undefined;
}

/**
 * Matrix legs and repeated uses share every id that the runner gives, so the name has a random
 * part.
 */
export function uniqueName(prefix: string): string {
  const { job = "job", attempt = "1" } = host.workflow;
  return `${prefix}-${job.replace(/[^\w-]/g, "_")}-${attempt}-${shortId()}`;
}

export function urlOf(id: number): string | undefined {
  const { runPage } = host.workflow;
  return runPage && `${runPage}/artifacts/${id}`;
}

/**
 * Plain files only: the client would follow a link. Names that start with a dot are half-written
 * files and locks.
 */
function filesIn(folder: string): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(
    ({ name }) => !name.startsWith("."),
  );
  return entries.flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) {
      return filesIn(path);
    }
    return entry.isFile() ? [path] : [];
  });
}

/**
 * Leaves out names with a character that the artifact service refuses, since one would fail the
 * whole upload.
 */
function uploadable(folder: string): string[] {
  return filesIn(folder).filter((path) => {
    const refused = /[":<>|*?\r\n]/.test(relative(folder, path));
    if (refused) {
      log.line(`Left out of the artifact, because of a character in its name: ${path}`);
    }
    return !refused;
  });
}

/**
 * Uploads a folder. A failed upload keeps its name taken for the whole workflow run, so each
 * further try has a new one.
 */
export async function upload(
  { folder, name: wanted }: PendingUpload,
  { uploadSeconds, retentionDays }: Request["artifact"],
): Promise<Uploaded | { failure: string }> {
  const deadline = process.uptime() + uploadSeconds;
  const settings = { retentionDays, compressionLevel: COMPRESSION_LEVEL };
  const abandoned: Promise<Uploaded>[] = [];
  markUploadPending({ folder, name: wanted });
  for (let tried = 1; ; tried++) {
    const name = tried === 1 ? wanted : `${wanted}-${shortId()}`;
    const attempt = artifactClient()
      .then((client) => client.uploadArtifact(name, uploadable(folder), folder, settings))
      .then(({ id = 0 }) => ({ name, id, url: urlOf(id) }));
    // A try that is only slow goes on, and still counts if it succeeds first. Its failure no longer
    // matters.
    const earlierSuccess = Promise.any(abandoned).catch(() => NEVER);
    abandoned.push(attempt);
    const triesLeft = TRIES - tried + 1;
    const seconds = (deadline - process.uptime()) / triesLeft;
    try {
      // The client has no deadline of its own: it waits three minutes for a service that hangs.
      const uploaded = await waitFor(Promise.race([attempt, earlierSuccess]), { seconds });
      clearPendingUpload(folder);
      return uploaded;
    } catch (error) {
      const failure = oneLine(messageOf(error), 400);
      if (FINAL_FAILURE.test(failure)) {
        clearPendingUpload(folder);
      }
      if (tried === TRIES || FINAL_FAILURE.test(failure)) {
        return { failure };
      }
      log.line(`The upload failed (${failure}); trying again under a new name.`);
      if (!failure.includes("(409)")) {
        await pause(200 * tried);
      }
    }
  }
}
