import { join } from "node:path";
import { bundledFile, writeWithFolders } from "../base/files.ts";
import { shellLine } from "../base/text.ts";
import { git } from "../git/git.ts";
import { ObjectStore } from "../git/object-store.ts";
import { Source } from "../git/source.ts";
import { SYNTHETIC } from "../options/inputs.ts";
import { SYNTHETIC_FILES } from "./fixture.ts";

export function acceptanceCommand(): string {
  return shellLine([process.execPath, bundledFile("acceptance.js")]);
}

/**
 * Creates the synthetic repository. Its commit has the same id everywhere, so any machine can
 * verify a run on it.
 */
export async function createSyntheticRepository(root: string): Promise<void> {
  const files = Object.entries(SYNTHETIC_FILES);
  for (const [path, content] of files) {
    writeWithFolders(join(root, path), content);
  }
  const store = new ObjectStore(join(root, ".git"), {
    objectFormat: "sha1",
    borrowFrom: [],
    links: true,
  });
  const commit = await store.commit(
    undefined,
    new Map(
      files.map(([path, content]) => [path, { mode: "100644", content: Buffer.from(content) }]),
    ),
  );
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
