// Reads what the agent changed in its checkout. Nothing in there is obeyed or followed.
import { lstatSync, readdirSync, readFileSync, readlinkSync, type Stats } from "node:fs";
import { join } from "node:path";
import { AGENT_FILES } from "../agents/index.ts";
import { changedAt } from "../base/files.ts";
import { gitOnFiles, nulSeparated } from "../git/checkout.ts";
import { LINK_MODE, SUBMODULE_MODE, type FileUpdate, type Tree } from "../git/object-store.ts";
import { unsafePath } from "../git/paths.ts";
import type { AgentCheckout } from "./agent-checkout.ts";
import { statWithin } from "./hostile-files.ts";
import { ignoredAmong } from "./ignored-files.ts";
import { touchedPaths, withoutSetup } from "./shell/shell-changes.ts";

const MAX_CHANGED_BYTES = 64 * 1024 * 1024;

export interface Changes {
  /** What `git add -A` would record. */
  updates: Map<string, FileUpdate>;
  /** Changes that no patch holds, such as to ignored or withheld files. */
  leftOut: Map<string, FileUpdate>;
  /** Changes without which a patch would be incomplete, and which it cannot hold. */
  missing: string[];
  /** Too large or unreadable, so that not even their content is kept. */
  lost: string[];
}

export function noChanges(): Changes {
  return { updates: new Map(), leftOut: new Map(), missing: [], lost: [] };
}

function updateOf(file: string, stats: Stats, isLinkAsFile: boolean): NonNullable<FileUpdate> {
  if (stats.isSymbolicLink()) {
    return { mode: LINK_MODE, content: readlinkSync(file, "buffer") };
  }
  const fileMode = stats.mode & 0o100 ? "100755" : "100644";
  return { mode: isLinkAsFile ? LINK_MODE : fileMode, content: readFileSync(file) };
}

/** Git does not look into a submodule's folder, or into a repository that the agent made. */
function filesInRepository(root: string, folder: string): string[] {
  if (!statWithin(root, folder)?.isDirectory()) {
    return [];
  }
  const entries = readdirSync(join(root, folder), { withFileTypes: true }).filter(
    ({ name }) => name !== ".git",
  );
  return entries.flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    return entry.isDirectory() ? filesInRepository(root, path) : path;
  });
}

/** `outside` are those that belong to another repository, or to Git LFS. */
async function changedPaths(
  checkout: AgentCheckout,
  tree: Tree,
): Promise<{ paths: string[]; outside: Set<string> }> {
  const listed = new Set(
    nulSeparated(await gitOnFiles(checkout, ["ls-files", "-z", "--modified", "--others"])),
  );
  const submodules = [...tree]
    .filter(([, { mode }]) => mode === SUBMODULE_MODE)
    .map(([path]) => path);
  const made = [...listed].filter((path) => path.endsWith("/"));
  for (const folder of [...submodules, ...made]) {
    listed.delete(folder);
  }
  const inRepositories = [...submodules, ...made.map((path) => path.slice(0, -1))].flatMap(
    (folder) => filesInRepository(checkout.root, folder),
  );
  const { root, filled } = checkout;
  const isAsGiven = (path: string): boolean =>
    filled.has(path) &&
    !!statWithin(root, path) &&
    changedAt(join(root, path)) === filled.get(path);
  const outside = new Set([...inRepositories, ...filled.keys()].filter((path) => !isAsGiven(path)));
  return { paths: [...new Set([...listed, ...outside])], outside };
}

/** Reads changed files until the limit on their size is used up. */
class ChangeReader {
  private room = MAX_CHANGED_BYTES;

  constructor(
    private readonly checkout: AgentCheckout,
    private readonly tree: Tree,
  ) {}

  read(path: string): FileUpdate | "unchanged" | "unreadable" {
    const { root, absent, added } = this.checkout;
    try {
      if (unsafePath(path)) {
        return "unreadable";
      }
      const stats = statWithin(root, path);
      if (!stats || stats.isDirectory()) {
        if (!this.tree.has(path) && !this.checkout.filled.has(path)) {
          return "unreadable";
        }
        return absent.has(path) ? "unchanged" : null;
      }
      if (!(stats.isFile() || stats.isSymbolicLink()) || stats.size > this.room) {
        return "unreadable";
      }
      const update = updateOf(join(root, path), stats, this.checkout.links.has(path));
      if (added.get(path)?.equals(update.content)) {
        return "unchanged";
      }
      this.room -= stats.size;
      return update;
    } catch {
      return "unreadable";
    }
  }
}

/** Everything that differs from what the agent was given, caches aside. */
export async function changesIn(checkout: AgentCheckout): Promise<Changes> {
  const { root, store, commit, absent, added, shell } = checkout;
  if (!lstatSync(root, { throwIfNoEntry: false })?.isDirectory()) {
    return { ...noChanges(), missing: ["the whole checkout"] };
  }
  const tree = await store.tree(commit);
  const { paths, outside, madeBySetup } = shell
    ? touchedPaths(checkout, shell, tree)
    : { ...(await changedPaths(checkout, tree)), madeBySetup: new Set() };
  const { ignored, caches } = await ignoredAmong(paths, checkout, tree);
  // Proffer's own substitutions are not the agent's to propose.
  const isLeftOut = (path: string): boolean =>
    ignored.has(path) ||
    madeBySetup.has(path) ||
    AGENT_FILES.isWithheld(path) ||
    added.has(path) ||
    absent.has(path);
  // What the patch needs is read first, so that build output cannot crowd it out.
  const rank = (path: string): number => (isLeftOut(path) ? 2 : Number(!tree.has(path)));
  const isToolOutput = (path: string): boolean =>
    caches.has(path) || (ignored.has(path) && madeBySetup.has(path));
  const wanted = paths.filter((path) => !isToolOutput(path)).sort((a, b) => rank(a) - rank(b));

  const changes = noChanges();
  const reader = new ChangeReader(checkout, tree);
  for (const path of wanted) {
    const update = reader.read(path);
    if (update === "unchanged") {
      continue;
    }
    const isRecorded = !isLeftOut(path) && !outside.has(path);
    if (update === "unreadable") {
      changes.lost.push(path);
    } else {
      changes[isRecorded ? "updates" : "leftOut"].set(path, update);
    }
    if (!isLeftOut(path) && (update === "unreadable" || !isRecorded)) {
      changes.missing.push(path);
    }
  }
  return shell ? withoutSetup(changes, checkout, shell) : changes;
}
