import { createWriteStream, existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { promisify } from "node:util";
import type { Entry, Options, ZipFile } from "yauzl";
import { errorCode, messageOf, UserError } from "../base/errors.ts";
import { shortId } from "../base/files.ts";
import { FILES } from "./names.ts";
import { damaged, parseRecord, readRecord } from "./reader.ts";
import { statusSchema } from "./status-schema.ts";

const MAX_UNPACKED_BYTES = 4 * 1024 ** 3;
const MAX_ENTRIES = 10_000;
const MAX_STATUS_BYTES = 64 * 1024 ** 2;

/**
 * The library refuses a name that is absolute or climbs, and an entry that is larger than it
 * declares.
 */
function listFiles(zip: ZipFile): Promise<Entry[]> {
  return new Promise((resolve, reject) => {
    if (zip.entryCount > MAX_ENTRIES) {
      throw new Error(`it has more than ${MAX_ENTRIES} entries`);
    }
    const entries: Entry[] = [];
    zip.on("error", reject).on("end", () => resolve(entries));
    zip.on("entry", (entry: Entry) => {
      if (!entry.fileName.endsWith("/")) {
        entries.push(entry);
      }
      zip.readEntry();
    });
    zip.readEntry();
  });
}

function isUnpacked(folder: string, runId: string): boolean {
  if (!existsSync(folder)) {
    return false;
  }
  if (readRecord(folder, FILES.status, statusSchema)?.run_id === runId) {
    return true;
  }
  throw new UserError(
    `${folder} exists and does not hold the run in the zip.`,
    "Move that folder away, or rename the zip.",
  );
}

async function unpack(zip: ZipFile, folder: string): Promise<void> {
  const entries = await listFiles(zip);
  const open = promisify<Entry, Readable>(zip.openReadStream.bind(zip));
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MAX_UNPACKED_BYTES) {
    throw new Error(`it unpacks to more than ${MAX_UNPACKED_BYTES / 1024 ** 3} GiB`);
  }
  const status = entries.find(
    (entry) => entry.fileName === FILES.status && entry.uncompressedSize <= MAX_STATUS_BYTES,
  );
  if (!status) {
    throw new Error(`it has no ${FILES.status} at its top`);
  }
  const { run_id } = parseRecord(await text(await open(status)), FILES.status, statusSchema);
  if (isUnpacked(folder, run_id)) {
    return;
  }

  const staging = join(dirname(folder), `.${basename(folder)}.${shortId()}`);
  try {
    // Every entry becomes a plain file, a link too, so no later entry can be led outside.
    for (const entry of entries) {
      const path = join(staging, entry.fileName);
      mkdirSync(dirname(path), { recursive: true });
      await pipeline(await open(entry), createWriteStream(path, { flags: "wx" }));
    }
    renameSync(staging, folder);
  } catch (error) {
    // Another command may have unpacked the same zip meanwhile.
    if (!isUnpacked(folder, run_id)) {
      throw error;
    }
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

/** Unpacks an artifact into `folder`, unless that folder already holds the same run. */
export async function unpackArtifact(path: string, folder: string): Promise<void> {
  const { default: yauzl } = await import("yauzl");
  let zip: ZipFile | undefined;
  try {
    zip = await promisify<string, Options, ZipFile>(yauzl.open)(path, {
      lazyEntries: true,
      autoClose: false,
    });
    await unpack(zip, folder);
  } catch (error) {
    if (
      error instanceof UserError ||
      ["ENOSPC", "EACCES", "EROFS"].includes(errorCode(error) ?? "")
    ) {
      throw error;
    }
    throw damaged(`${path} is not a usable artifact: ${messageOf(error)}.`);
  } finally {
    zip?.close();
  }
}
