// A checkout as `git clone` would give it: line ends and encodings by .gitattributes, the commit's
// history and tags, and the submodules and LFS files that the source has. It holds no other branch,
// stash, remote, hook or filter.
import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isFolder, shortId, textOrEmpty } from "../base/files.ts";
import { checkOutFiles, type CheckedOutFiles } from "./checkout.ts";
import { ignoreGitError } from "./git.ts";
import { fillInLfsFiles, lfsFolderOf } from "./lfs.ts";
import { ObjectStore, SUBMODULE_MODE, writeGitFolder } from "./object-store.ts";
import { Source } from "./source.ts";

/** What all clones of one commit share. It is prepared once. */
export interface CloneTemplate {
  /** Reads the source's objects and Proffer's own, and obeys .gitattributes. */
  store: ObjectStore;
  head: string;
  /** The tags in `head`'s history, in the format of `packed-refs`. */
  tags: string;
  /** Where a clone's git finds that history. */
  history: string[];
  /** Settles when it is there. The first clone's files are written meanwhile. */
  historyWritten: Promise<unknown>;
  lfsFolder: string;
  submodules: Map<string, CloneTemplate>;
  /** Submodules whose commit the source lacks. They stay empty. */
  missingSubmodules: string[];
}

export interface TemplateSpec {
  source: Source;
  store: ObjectStore;
  head: string;
  /** A folder that does not exist yet. */
  folder: string;
  /** Pack the history, so that a confined process needs no access to the source's objects. */
  copyHistory: boolean;
}

async function tagsInHistory(source: Source, store: ObjectStore, head: string): Promise<string> {
  const all = await source.tags();
  if (!all) {
    return "";
  }
  const refsFile = join(store.folder, "packed-refs");
  writeFileSync(refsFile, `${all}\n`);
  const args = [
    "for-each-ref",
    `--merged=${head}`,
    "--format=%(objectname) %(refname)",
    "refs/tags",
  ];
  const merged = await store.git(args).catch(ignoreGitError);
  rmSync(refsFile);
  return merged?.toString() ?? "";
}

function historyOf({ head, tags }: Pick<CloneTemplate, "head" | "tags">): string[] {
  return [head, ...(tags.match(/^\w+/gm) ?? [])];
}

async function submoduleTemplate(
  spec: TemplateSpec,
  path: string,
  commit: string,
): Promise<CloneTemplate | undefined> {
  const folder = join(spec.folder, `submodule-${shortId()}`);
  const opened = await spec.source.openSubmodule(path, commit, folder);
  return opened && prepareClones({ ...spec, ...opened, head: commit, folder });
}

export async function prepareClones(spec: TemplateSpec): Promise<CloneTemplate> {
  const { source, head, folder, copyHistory } = spec;
  const store = new ObjectStore(
    join(folder, "checkouts.git"),
    {
      objectFormat: spec.store.spec.objectFormat,
      borrowFrom: spec.store.objectFolders,
      shallow: textOrEmpty(join(spec.store.folder, "shallow")),
      attributes: "all",
    },
    spec.store.signal,
  );
  const [tags, tree] = await Promise.all([
    tagsInHistory(source, store, head),
    spec.store.tree(head),
  ]);
  const packed = join(folder, "history");
  const historyWritten = copyHistory
    ? store.packInto(packed, historyOf({ head, tags }))
    : Promise.resolve();
  // A failure is thrown by the first clone.
  historyWritten.catch(() => {});

  const template: CloneTemplate = {
    store,
    head,
    tags,
    history: copyHistory ? [packed] : store.objectFolders,
    historyWritten,
    lfsFolder: lfsFolderOf(source),
    submodules: new Map(),
    missingSubmodules: [],
  };
  for (const [path, { id }] of [...tree].filter(([, { mode }]) => mode === SUBMODULE_MODE)) {
    const submodule = await submoduleTemplate(spec, path, id);
    if (submodule) {
      template.submodules.set(path, submodule);
      template.missingSubmodules.push(
        ...submodule.missingSubmodules.map((one) => `${path}/${one}`),
      );
    } else {
      template.missingSubmodules.push(path);
    }
  }
  return template;
}

/** Every folder that the git of a clone, or of its submodules, reads objects from. */
export function historyFolders({ history, submodules }: CloneTemplate): string[] {
  return [...history, ...[...submodules.values()].flatMap(historyFolders)];
}

/**
 * Writes a clone at `root`. HEAD is the template's commit, and what `commit` changes is staged on
 * top of it. A `standalone` clone has its own copy of the history, and so outlives the template.
 */
export async function writeClone(
  template: CloneTemplate,
  commit: string,
  root: string,
  standalone = false,
): Promise<CheckedOutFiles> {
  const { store, head, tags } = template;
  const gitFolder = join(root, ".git");
  writeGitFolder(gitFolder, {
    ...store.spec,
    borrowFrom: standalone ? [] : template.history,
    head,
    links: true,
  });
  writeFileSync(join(gitFolder, "packed-refs"), tags);

  const history = standalone ? historyOf(template) : [`^${head}^{tree}`];
  const hasOwnObjects = standalone || commit !== head;
  const [files] = await Promise.all([
    checkOutFiles({ store, commit, root }),
    hasOwnObjects && store.packInto(join(gitFolder, "objects"), [`${commit}^{tree}`, ...history]),
    template.historyWritten,
  ]);
  if (isFolder(template.lfsFolder)) {
    await fillInLfsFiles(files, template.lfsFolder);
  }
  copyFileSync(files.index, join(gitFolder, "index"));
  for (const [path, submodule] of template.submodules) {
    await writeClone(submodule, submodule.head, join(root, path), standalone);
  }
  return files;
}
