// One commit in a repository of its own, with no history, no links and the committed bytes. This is
// what an agent gets.
import { constants, copyFileSync, mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import { changedAt } from "../base/files.ts";
import { listSome } from "../base/text.ts";
import {
  checkOutFiles,
  nulTerminated,
  requireSubfolder,
  type CheckedOutFiles,
  type FilesSpec,
} from "./checkout.ts";
import { git } from "./git.ts";
import { LINK_MODE, writeGitFolder } from "./object-store.ts";
import { fillOutsideContent, type OutsideContent } from "./outside-content.ts";
import { Source } from "./source.ts";

export interface CheckoutSpec extends Omit<FilesSpec, "linksAsFiles"> {
  source: Source;
  subfolder: string;
  /** Whether a file of a submodule is kept from the agent. */
  isLeftOutOfSubmodule: (path: string) => boolean;
  /** The commit that a patch will be for, where `commit` has earlier patches on top of it. */
  baseCommit: string;
}

export interface Checkout extends CheckedOutFiles {
  subfolder: string;
  cwd: string;
  links: Set<string>;
  /** The files of submodules and of Git LFS, each with its `changedAt`. */
  filled: Map<string, bigint | undefined>;
}

/** A path that is not UTF-8 was decoded with U+FFFD, so it cannot be passed back to git. */
function isUnnameable(path: string): boolean {
  return path.includes("\ufffd");
}

function gaps({ absent, links }: Checkout, outside: OutsideContent): string[] {
  const notes: [string, string[]][] = [
    [
      "Your clone lacks these submodules, so they are empty folders for the agent",
      outside.missingSubmodules,
    ],
    [
      "Your clone lacks these Git LFS files, so they are pointers for the agent",
      outside.missingLfsFiles,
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
 * Gives the checkout a `.git` of its own, so that git works there and finds no repository above it,
 * and none of the source's other branches and stashes.
 */
async function addGitFolder(
  { store, commit, root, index, absent }: Checkout,
  pack: readonly string[],
): Promise<void> {
  const folder = join(root, ".git");
  writeGitFolder(folder, { ...store.spec, borrowFrom: [], head: commit, shallow: `${commit}\n` });
  copyFileSync(index, join(folder, "index"));
  mkdirSync(join(folder, "objects/pack"));
  for (const file of pack) {
    const copy = join(folder, "objects/pack", basename(file));
    copyFileSync(file, copy, constants.COPYFILE_FICLONE);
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

export async function createCheckout(spec: CheckoutSpec): Promise<Checkout> {
  const { store, commit, root, subfolder, leaveOut = [] } = spec;
  const tree = await store.tree(commit);
  const paths = [...tree.keys()];
  const [files, pack] = await Promise.all([
    checkOutFiles({
      ...spec,
      leaveOut: [...leaveOut, ...paths.filter(isUnnameable)],
      linksAsFiles: true,
    }),
    store.keep([...new Set([commit, spec.baseCommit])]),
  ]);
  const outside = await fillOutsideContent(files, spec.source, spec.isLeftOutOfSubmodule);
  const checkout: Checkout = {
    ...spec,
    ...files,
    cwd: join(root, subfolder),
    filled: new Map(outside.filled.map((path) => [path, changedAt(join(root, path))])),
    links: new Set(paths.filter((path) => tree.get(path)?.mode === LINK_MODE)),
  };
  checkout.warnings.push(...gaps(checkout, outside));
  await addGitFolder(checkout, pack);
  requireSubfolder(root, subfolder, commit);
  return checkout;
}
