import { asText, ignoreGitError } from "./git.ts";
import { filesAmong, ObjectStore } from "./object-store.ts";

/**
 * The number of lines of those of `paths` that are files in the commit. Git counts, so size is no
 * matter.
 */
export async function countLines(
  store: ObjectStore,
  commit: string,
  paths: readonly string[],
): Promise<Map<string, number>> {
  const files = filesAmong(paths, await store.tree(commit));
  const counts = new Map(files.map((path) => [path, 0]));
  if (files.length === 0) {
    return counts;
  }
  const args = [
    "--literal-pathspecs",
    "grep",
    "-z",
    "--text",
    "--count",
    "-e",
    "",
    commit,
    "--",
    ...files,
  ];
  const listed = await store.git(args).then(asText, ignoreGitError);
  for (const [, path = "", count] of (listed ?? "").matchAll(/^[0-9a-f]+:([^\0]*)\0(\d+)$/gm)) {
    counts.set(path, Number(count));
  }
  return counts;
}
