import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { UserError } from "../base/errors.ts";
import { isFolder } from "../base/files.ts";
import { unpackArtifact } from "./archive.ts";

/** The evidence folder for RUN. `x.zip` is unpacked once, to `x/` beside it. */
export async function locateRun(run: string): Promise<string> {
  const path = resolve(run);
  if (isFolder(path)) {
    return path;
  }
  if (!existsSync(path) || !/.\.zip$/i.test(path)) {
    throw new UserError(
      `${run} is neither a folder nor a zip file.`,
      "Name an evidence folder or the artifact's zip.",
    );
  }
  const folder = path.slice(0, -".zip".length);
  await unpackArtifact(path, folder);
  return folder;
}
