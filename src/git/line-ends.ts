// The line-end rules of .gitattributes, as `git add` applies them.
import { join, posix } from "node:path";
import { shortId, writeWithFolders } from "../base/files.ts";
import { gitOnFiles, nulTerminated } from "./checkout.ts";
import { asText } from "./git.ts";
import { LINK_MODE, ObjectStore, type FileUpdate } from "./object-store.ts";

/** `updates` as a real clone of `commit` would record them. */
export async function withLineEndRules(
  store: ObjectStore,
  commit: string,
  updates: ReadonlyMap<string, FileUpdate>,
): Promise<Map<string, FileUpdate>> {
  const files = [...updates].filter(([, update]) => update && update.mode !== LINK_MODE);
  const withCrlf = files.filter(([, update]) => update!.content.includes("\r\n"));
  if (withCrlf.length === 0) {
    return new Map(updates);
  }

  const folder = join(store.folder, `line-ends-${shortId()}`);
  const spec = { ...store.spec, borrowFrom: store.objectFolders, attributes: "line-ends" } as const;
  const staging = {
    store: new ObjectStore(join(folder, "git"), spec, store.signal),
    root: join(folder, "files"),
    index: join(folder, "index"),
  };
  // Git takes the rules from these files where they exist, and else from the index.
  const rules = [...updates].filter(([path]) => posix.basename(path) === ".gitattributes");
  for (const [path, update] of [...rules, ...withCrlf]) {
    writeWithFolders(join(staging.root, path), update?.content ?? "");
  }
  const paths = withCrlf.map(([path]) => path);
  await gitOnFiles(staging, ["read-tree", commit]);
  await gitOnFiles(staging, ["update-index", "--add", "--replace", "-z", "--stdin"], {
    input: nulTerminated(paths),
  });
  const tree = asText(await gitOnFiles(staging, ["write-tree", "--missing-ok"]));

  const recorded = new Map(updates);
  for (const [path, content] of await staging.store.read(tree, paths)) {
    recorded.set(path, { ...updates.get(path)!, content });
  }
  return recorded;
}
