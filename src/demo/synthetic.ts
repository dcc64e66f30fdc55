import { join } from "node:path";
import { bundledFile, writeWithFolders } from "../base/files.ts";
import { shellLine } from "../base/text.ts";
import { git } from "../git/git.ts";
import { ObjectStore, type FileUpdate, type Tree } from "../git/object-store.ts";
import { Source } from "../git/source.ts";
import { SYNTHETIC } from "../options/inputs.ts";
import { SYNTHETIC_COMMITS, TEST_FILE } from "./fixture.ts";

export const SYNTHETIC_TEST_COMMAND = shellLine([process.execPath, TEST_FILE]);

/** The first commit has no tests of its own. Those for a run on it ship with Proffer. */
export function syntheticTestCommand(tree: Tree): string {
  return tree.has(TEST_FILE)
    ? SYNTHETIC_TEST_COMMAND
    : shellLine([process.execPath, bundledFile("acceptance.js")]);
}

/**
 * Creates the synthetic repository. Its commit has the same id everywhere, so any machine can
 * verify a run on it.
 */
export async function createSyntheticRepository(root: string): Promise<void> {
  const store = new ObjectStore(join(root, ".git"), {
    objectFormat: "sha1",
    borrowFrom: [],
    links: true,
  });
  let commit = "";
  for (const files of SYNTHETIC_COMMITS) {
    const updates = new Map<string, FileUpdate>();
    for (const [path, content] of Object.entries(files)) {
      writeWithFolders(join(root, path), content);
      updates.set(path, { mode: "100644", content: Buffer.from(content) });
    }
    commit = await store.commit(commit || undefined, updates);
  }
  writeWithFolders(join(root, ".git/refs/heads/main"), `${commit}\n`);
  await git(["read-tree", commit], { cwd: root });
}

/** The repository that the input `repo` names. The synthetic one is created in `scratch`. */
export async function openSource(
  repo: string,
  scratch: string,
  signal: AbortSignal,
): Promise<Source> {
  if (repo !== SYNTHETIC) {
    return new Source(repo, signal);
  }
  const root = join(scratch, SYNTHETIC);
  await createSyntheticRepository(root);
  return new Source(root, signal);
}
