import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../base/errors.ts";
import { isFolder, shortId } from "../base/files.ts";
import { listSome, shortCommit } from "../base/text.ts";
import { GitError, type GitCall } from "./git.ts";
import type { ObjectStore } from "./object-store.ts";

export interface FilesSpec {
  store: ObjectStore;
  commit: string;
  /** A folder that is empty, or does not exist yet. */
  root: string;
  leaveOut?: readonly string[];
  /** Write each symbolic link as a plain file that names its target. */
  linksAsFiles?: boolean;
}

export interface CheckedOutFiles extends FilesSpec {
  /** Our own index of what was checked out. It lies outside the checkout. */
  index: string;
  /** Paths of the commit that were not checked out. */
  absent: Set<string>;
  warnings: string[];
}

/**
 * Runs git on the checkout's files with our own configuration and index, so nothing in the checkout
 * is obeyed.
 */
export function gitOnFiles(
  checkout: Pick<CheckedOutFiles, "store" | "root" | "index" | "linksAsFiles">,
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

export function nulSeparated(output: Buffer): string[] {
  return output.toString().split("\0").filter(Boolean);
}

async function missingFrom(store: ObjectStore, commit: string): Promise<string[]> {
  const tree = await store.tree(commit);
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

async function writeFiles(checkout: CheckedOutFiles): Promise<void> {
  const { store, commit, absent } = checkout;
  const write = async (): Promise<Buffer> => {
    const command = ["checkout-index", "--force", "--index"];
    // `--all` also writes the files whose names are not UTF-8, which a list could not name.
    if (absent.size === 0) {
      return gitOnFiles(checkout, [...command, "--all"]);
    }
    const paths = [...(await store.tree(commit)).keys()].filter((path) => !absent.has(path));
    return gitOnFiles(checkout, [...command, "-z", "--stdin"], { input: nulTerminated(paths) });
  };
  try {
    await write();
  } catch (error) {
    const missing = error instanceof GitError ? await missingFrom(store, commit) : [];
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

/** Writes one commit's files. It works from git's tree entries and never follows a link. */
export async function checkOutFiles(spec: FilesSpec): Promise<CheckedOutFiles> {
  const { store, commit, root } = spec;
  mkdirSync(root, { recursive: true });
  const index = join(store.folder, `index-${shortId()}`);
  const files = { ...spec, index, absent: new Set(spec.leaveOut), warnings: [] };
  await gitOnFiles(files, ["read-tree", commit]);
  await writeFiles(files);
  return files;
}

export function requireSubfolder(root: string, subfolder: string, commit: string): void {
  if (isFolder(join(root, subfolder))) {
    return;
  }
  throw new UserError(
    `Commit ${shortCommit(commit)} has no folder ${subfolder}.`,
    "Commit that folder, or set `repo` to another.",
  );
}
