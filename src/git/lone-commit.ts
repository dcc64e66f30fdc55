// One commit in a repository of its own, with no history, no links and the committed bytes. This is
// what an agent gets.
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { listSome } from "../base/text.ts";
import {
  checkOutFiles,
  nulTerminated,
  requireSubfolder,
  type CheckedOutFiles,
  type FilesSpec,
} from "./checkout.ts";
import { git } from "./git.ts";
import { LINK_MODE, SUBMODULE_MODE, writeGitFolder, type Tree } from "./object-store.ts";

export interface CheckoutSpec extends Omit<FilesSpec, "linksAsFiles"> {
  subfolder: string;
  /**
   * Copy the objects in, so that whoever runs git there cannot reach the source's other branches
   * and stashes.
   */
  standalone?: boolean;
}

export interface Checkout extends CheckoutSpec, CheckedOutFiles {
  cwd: string;
  links: Set<string>;
}

/** A path that is not UTF-8 was decoded with U+FFFD, so it cannot be passed back to git. */
function isUnnameable(path: string): boolean {
  return path.includes("\ufffd");
}

function gaps({ root, absent, links }: Checkout, tree: Tree): string[] {
  const present = [...tree].filter(([path]) => !absent.has(path));
  const withMode = (mode: string): string[] =>
    present.filter(([, entry]) => entry.mode === mode).map(([path]) => path);
  const usingLfs = present
    .filter(([path, { mode }]) => mode.startsWith("100") && /(?:^|\/)\.gitattributes$/.test(path))
    .filter(([path]) => readFileSync(join(root, path), "utf8").includes("filter=lfs"))
    .map(([path]) => path);
  const notes: [string, string[]][] = [
    ["Submodules are empty folders in the agent's checkout", withMode(SUBMODULE_MODE)],
    [
      "Git LFS files are pointers in the agent's checkout, not content; they are listed in",
      usingLfs,
    ],
    [
      "Symbolic links are plain files in the agent's checkout, and name their target",
      [...links].filter((path) => !absent.has(path)),
    ],
    [
      "Files whose names are not UTF-8 are left out of the agent's checkout",
      [...absent].filter(isUnnameable),
    ],
  ];
  return notes
    .filter(([, paths]) => paths.length > 0)
    .map(([note, paths]) => `${note}: ${listSome(paths)}.`);
}

/**
 * Gives the checkout a `.git` of its own, so that git works there and finds no repository above it.
 */
async function addGitFolder({
  store,
  commit,
  root,
  index,
  absent,
  standalone,
}: Checkout): Promise<void> {
  const folder = join(root, ".git");
  writeGitFolder(folder, {
    ...store.spec,
    borrowFrom: standalone ? [] : store.objectFolders,
    head: commit,
    shallow: `${commit}\n`,
  });
  copyFileSync(index, join(folder, "index"));
  const input = nulTerminated([...absent].filter((path) => !isUnnameable(path)));
  if (input) {
    await git(["update-index", "--skip-worktree", "-z", "--stdin"], {
      cwd: root,
      input,
      signal: store.signal,
    });
  }
}

export async function createCheckout(spec: CheckoutSpec): Promise<Checkout> {
  const { store, commit, root, subfolder, leaveOut = [] } = spec;
  const tree = await store.tree(commit);
  const paths = [...tree.keys()];
  const [files] = await Promise.all([
    checkOutFiles({
      ...spec,
      leaveOut: [...leaveOut, ...paths.filter(isUnnameable)],
      linksAsFiles: true,
    }),
    spec.standalone && store.packInto(join(root, ".git/objects"), [`--shallow ${commit}`, commit]),
  ]);
  const checkout: Checkout = {
    ...spec,
    ...files,
    cwd: join(root, subfolder),
    links: new Set(paths.filter((path) => tree.get(path)?.mode === LINK_MODE)),
  };
  checkout.warnings.push(...gaps(checkout, tree));
  await addGitFolder(checkout);
  requireSubfolder(root, subfolder, commit);
  return checkout;
}
