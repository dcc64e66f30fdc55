import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../base/errors.ts";
import { isFolder, shortId } from "../base/files.ts";
import { listSome, shortCommit } from "../base/text.ts";
import { git, GitError, type GitCall } from "./git.ts";
import {
  LINK_MODE,
  SUBMODULE_MODE,
  writeGitFolder,
  type ObjectStore,
  type Tree,
} from "./object-store.ts";

export interface CheckoutSpec {
  store: ObjectStore;
  commit: string;
  /** A folder that does not exist yet. */
  root: string;
  subfolder: string;
  leaveOut?: readonly string[];
  /** Write each symbolic link as a plain file that names its target. */
  linksAsFiles?: boolean;
  /**
   * Copy the objects in, so that whoever runs git there cannot reach the source's other branches
   * and stashes.
   */
  standalone?: boolean;
  /**
   * The commit that git shows as checked out, where `commit` is to look like changes on top of it.
   */
  head?: string;
}

export interface Checkout extends CheckoutSpec {
  cwd: string;
  /** Our own index of what was checked out. It lies outside the checkout. */
  index: string;
  /** The folders outside it that its git reads objects from. */
  objectFolders: string[];
  links: Set<string>;
  /** Paths of the commit that were not checked out. */
  absent: Set<string>;
  warnings: string[];
}

/**
 * Runs git on the checkout's files with our own configuration and index, so nothing in the checkout
 * is obeyed.
 */
export function gitOnFiles(
  checkout: Pick<Checkout, "store" | "root" | "index" | "linksAsFiles">,
  args: string[],
  call: GitCall = {},
): Promise<Buffer> {
  const settings = [
    "-c",
    `core.symlinks=${!checkout.linksAsFiles}`,
    "-c",
    "checkout.workers=0",
    `--work-tree=${checkout.root}`,
  ];
  return checkout.store.git([...settings, ...args], {
    cwd: checkout.root,
    ...call,
    env: { GIT_INDEX_FILE: checkout.index },
  });
}

export function nulTerminated(paths: Iterable<string>): string {
  return [...paths].map((path) => `${path}\0`).join("");
}

/** A path that is not UTF-8 was decoded with U+FFFD, so it cannot be passed back to git. */
function isUnnameable(path: string): boolean {
  return path.includes("\ufffd");
}

async function missingFrom(store: ObjectStore, commit: string, tree: Tree): Promise<string[]> {
  const listed = (
    await store.git(["rev-list", "--objects", "--no-walk", "--missing=print", commit])
  )
    .toString()
    .split("\n");
  const missing = new Set(
    listed.filter((line) => line.startsWith("?")).map((line) => line.slice(1)),
  );
  return [...tree].filter(([, { id }]) => missing.has(id)).map(([path]) => path);
}

async function writeFiles(checkout: Checkout, tree: Tree): Promise<void> {
  const write = (): Promise<Buffer> => {
    const input = nulTerminated([...tree.keys()].filter((path) => !checkout.absent.has(path)));
    return gitOnFiles(checkout, ["checkout-index", "--force", "--index", "-z", "--stdin"], {
      input,
    });
  };
  try {
    await write();
  } catch (error) {
    const missing =
      error instanceof GitError ? await missingFrom(checkout.store, checkout.commit, tree) : [];
    if (missing.length === 0) {
      throw error;
    }
    for (const path of missing) {
      checkout.absent.add(path);
    }
    checkout.warnings.push(
      `The source is a partial clone that lacks these files, so the checkout lacks them too: ${listSome(missing)}.`,
    );
    await write();
  }
}

function gaps({ root, absent, links, linksAsFiles }: Checkout, tree: Tree): string[] {
  const present = [...tree].filter(([path]) => !absent.has(path));
  const withMode = (mode: string): string[] =>
    present.filter(([, entry]) => entry.mode === mode).map(([path]) => path);
  const usingLfs = present
    .filter(([path, { mode }]) => mode.startsWith("100") && /(?:^|\/)\.gitattributes$/.test(path))
    .filter(([path]) => readFileSync(join(root, path), "utf8").includes("filter=lfs"))
    .map(([path]) => path);
  const notes: [string, string[]][] = [
    ["Submodules are empty folders in the checkout", withMode(SUBMODULE_MODE)],
    ["Git LFS files are pointers in the checkout, not content; they are listed in", usingLfs],
    [
      "Symbolic links are plain files that name their target",
      linksAsFiles ? [...links].filter((path) => !absent.has(path)) : [],
    ],
    ["Files whose names are not UTF-8 are left out", [...absent].filter(isUnnameable)],
  ];
  return notes
    .filter(([, paths]) => paths.length > 0)
    .map(([note, paths]) => `${note}: ${listSome(paths)}.`);
}

/**
 * Gives the checkout a `.git` of its own that knows this one commit, so that git works there and
 * finds no repository above it.
 */
async function addGitFolder(checkout: Checkout): Promise<void> {
  const {
    store,
    commit,
    head = commit,
    root,
    index,
    absent,
    linksAsFiles,
    objectFolders,
  } = checkout;
  const folder = join(root, ".git");
  writeGitFolder(folder, {
    ...store.spec,
    borrowFrom: objectFolders,
    head,
    shallow: `${head}\n`,
    links: !linksAsFiles,
  });
  copyFileSync(index, join(folder, "index"));
  if (checkout.standalone) {
    mkdirSync(join(folder, "objects/pack"));
    const pack = [
      "pack-objects",
      "--quiet",
      "--revs",
      "--window=0",
      "--missing=allow-any",
      join(folder, "objects/pack/pack"),
    ];
    await store.git(pack, { input: `--shallow ${head}\n${head}\n${commit}^{tree}\n` });
  }
  const input = nulTerminated([...absent].filter((path) => !isUnnameable(path)));
  if (input) {
    await git(["update-index", "--skip-worktree", "-z", "--stdin"], {
      cwd: root,
      input,
      signal: store.signal,
    });
  }
}

/**
 * One exact commit in a new repository. It works from git's tree entries and never follows a link.
 */
export async function createCheckout(spec: CheckoutSpec): Promise<Checkout> {
  const { store, commit, root, subfolder } = spec;
  mkdirSync(root, { recursive: true });
  const index = join(store.folder, `index-${shortId()}`);
  const [tree] = await Promise.all([
    store.tree(commit),
    gitOnFiles({ ...spec, index }, ["read-tree", commit]),
  ]);
  const paths = [...tree.keys()];
  const absent = new Set([...(spec.leaveOut ?? []), ...paths.filter(isUnnameable)]);
  const checkout: Checkout = {
    ...spec,
    cwd: join(root, subfolder),
    index,
    objectFolders: spec.standalone ? [] : store.objectFolders,
    links: new Set(paths.filter((path) => tree.get(path)?.mode === LINK_MODE)),
    absent,
    warnings: [],
  };

  await writeFiles(checkout, tree);
  checkout.warnings.push(...gaps(checkout, tree));
  await addGitFolder(checkout);
  if (!isFolder(checkout.cwd)) {
    throw new UserError(
      `Commit ${shortCommit(commit)} has no folder ${subfolder}.`,
      "Commit that folder, or set `repo` to another.",
    );
  }
  return checkout;
}
