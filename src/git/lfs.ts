import { chmodSync, constants, copyFileSync, existsSync, lstatSync, statSync } from "node:fs";
import { join } from "node:path";
import { headOf } from "../base/files.ts";
import { gitOnFiles, nulSeparated, nulTerminated, type CheckedOutFiles } from "./checkout.ts";
import { Source } from "./source.ts";

const MAX_POINTER_BYTES = 1024;
const POINTER =
  /^version https:\/\/git-lfs\.github\.com\/spec\/v1\n(?:.*\n)*?oid sha256:((\w\w)(\w\w)[0-9a-f]{60})\n/;

export function lfsFolderOf({ layout }: Source): string {
  return join(layout.commonFolder, "lfs/objects");
}

/**
 * Replaces each Git LFS pointer with its content, where the source has downloaded that. No filter
 * program runs.
 */
export async function fillInLfsFiles(
  files: CheckedOutFiles,
  lfsFolder: string,
): Promise<{ filled: string[]; missing: string[] }> {
  const listed = await gitOnFiles(files, ["ls-files", "-z", "--", ":(attr:filter=lfs)"]);
  const filled: string[] = [];
  const missing: string[] = [];
  for (const name of nulSeparated(listed)) {
    const path = join(files.root, name);
    if (!lstatSync(path, { throwIfNoEntry: false })?.isFile()) {
      continue;
    }
    const [, id, first = "", second = ""] = POINTER.exec(headOf(path, MAX_POINTER_BYTES)) ?? [];
    const content = id && join(lfsFolder, first, second, id);
    if (!content) {
      continue;
    }
    if (!existsSync(content)) {
      missing.push(name);
      continue;
    }
    const { mode } = statSync(path);
    copyFileSync(content, path, constants.COPYFILE_FICLONE);
    chmodSync(path, mode);
    filled.push(name);
  }
  // Without the LFS filter, `git status` and `git describe --dirty` would count these as changed.
  await gitOnFiles(files, ["update-index", "--assume-unchanged", "-z", "--stdin"], {
    input: nulTerminated(filled),
  });
  return { filled, missing };
}
