// Fills an agent's checkout with what a commit only points to: its submodules and its Git LFS
// files.
import { join, posix } from "node:path";
import { shortId, textOrEmpty } from "../base/files.ts";
import { checkOutFiles, type CheckedOutFiles } from "./checkout.ts";
import { fillInLfsFiles, lfsFolderOf } from "./lfs.ts";
import { ObjectStore, SUBMODULE_MODE, type Tree } from "./object-store.ts";
import { Source } from "./source.ts";

export interface OutsideContent {
  /** The files that were written. No patch can hold a change to them. */
  filled: string[];
  /** The source lacks these, so they stay empty folders and pointers. */
  missingSubmodules: string[];
  missingLfsFiles: string[];
}

async function fillLfs(
  files: CheckedOutFiles,
  source: Source,
  tree: Tree,
): Promise<Pick<OutsideContent, "filled" | "missingLfsFiles">> {
  const { store, root, absent } = files;
  const usesLfs = [...tree].some(
    ([path, { mode }]) =>
      posix.basename(path) === ".gitattributes" &&
      mode.startsWith("100") &&
      !absent.has(path) &&
      textOrEmpty(join(root, path)).includes("filter=lfs"),
  );
  if (!usesLfs) {
    return { filled: [], missingLfsFiles: [] };
  }
  const spec = { ...store.spec, borrowFrom: store.objectFolders, attributes: "all" } as const;
  const obeying = new ObjectStore(join(store.folder, `lfs-${shortId()}`), spec, store.signal);
  const { filled, missing } = await fillInLfsFiles(
    { ...files, store: obeying },
    lfsFolderOf(source),
  );
  return { filled, missingLfsFiles: missing };
}

/** `isLeftOut` is asked about each path in a submodule. */
export async function fillOutsideContent(
  files: CheckedOutFiles,
  source: Source,
  isLeftOut: (path: string) => boolean,
): Promise<OutsideContent> {
  const tree = await files.store.tree(files.commit);
  const content: OutsideContent = {
    ...(await fillLfs(files, source, tree)),
    missingSubmodules: [],
  };
  const submodules = [...tree].filter(
    ([path, { mode }]) => mode === SUBMODULE_MODE && !files.absent.has(path),
  );
  for (const [path, { id: commit }] of submodules) {
    const opened = await source.openSubmodule(
      path,
      commit,
      join(files.store.folder, `submodule-${shortId()}`),
    );
    if (!opened) {
      content.missingSubmodules.push(path);
      continue;
    }
    const inParent = (inner: string): string => `${path}/${inner}`;
    const entries = [...(await opened.store.tree(commit))];
    const leaveOut = entries.map(([inner]) => inner).filter((inner) => isLeftOut(inParent(inner)));
    const written = await checkOutFiles({
      store: opened.store,
      commit,
      root: join(files.root, path),
      leaveOut,
      linksAsFiles: true,
    });
    const nested = await fillOutsideContent(written, opened.source, (inner) =>
      isLeftOut(inParent(inner)),
    );
    const own = entries.flatMap(([inner, { mode }]) =>
      mode === SUBMODULE_MODE || written.absent.has(inner) ? [] : inner,
    );
    content.filled = content.filled.concat([...own, ...nested.filled].map(inParent));
    content.missingSubmodules.push(...nested.missingSubmodules.map(inParent));
    content.missingLfsFiles = content.missingLfsFiles.concat(nested.missingLfsFiles.map(inParent));
  }
  return content;
}
