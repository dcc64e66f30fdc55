// Merges a patch into a commit that is not the one it was made for.
import { join } from "node:path";
import { UserError } from "../base/errors.ts";
import { shortId } from "../base/files.ts";
import { splitDiff } from "./diff.ts";
import { ignoreGitError } from "./git.ts";
import { ObjectStore } from "./object-store.ts";

/** Whether the commit already has what the patch does. */
async function holdsPatch(store: ObjectStore, commit: string, patch: Buffer): Promise<boolean> {
  const env = { GIT_INDEX_FILE: join(store.folder, `index-${shortId()}`) };
  await store.git(["read-tree", commit], { env });
  const check = ["apply", "--cached", "--check", "--reverse", "--whitespace=nowarn"];
  return !!(await store.git(check, { env, input: patch }).catch(ignoreGitError));
}

async function mergeWhole(
  store: ObjectStore,
  commit: string,
  patch: Buffer,
): Promise<string | undefined> {
  if (await holdsPatch(store, commit, patch)) {
    return commit;
  }
  return store.apply(commit, patch, ["--3way"]).catch((error: unknown) => {
    if (error instanceof UserError && error.reason === "patch_refused") {
      return undefined;
    }
    throw error;
  });
}

/** The merged commit, which is `commit` itself if it holds the patch. Undefined for a clash. */
export async function mergePatch(
  store: ObjectStore,
  commit: string,
  patch: Buffer,
): Promise<string | undefined> {
  const whole = await mergeWhole(store, commit, patch);
  const files = splitDiff(patch.toString("latin1"));
  if (whole || files.length === 1) {
    return whole;
  }
  // `git apply` cannot merge a deletion or a rename that the commit has too.
  let merged: string | undefined = commit;
  for (const { text } of files) {
    merged &&= await mergeWhole(store, merged, Buffer.from(text, "latin1"));
  }
  return merged;
}
