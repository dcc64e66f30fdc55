import { AGENT_FILES } from "../agents/index.ts";
import { UserError } from "../base/errors.ts";
import { oneLine } from "../base/text.ts";
import { CommitFiles } from "../git/commit-files.ts";
import { GitError } from "../git/git.ts";
import { ObjectStore, type Tree, type TreeEntry } from "../git/object-store.ts";
import { Refusal } from "../patch/model.ts";
import { requirePermitted } from "../patch/permit.ts";
import { splitGlobs } from "../policy/patch-paths.ts";

export interface AppliedPatch {
  base: CommitFiles;
  patched: CommitFiles;
  changed: string[];
  warnings: string[];
}

function differences(before: Tree, after: Tree): Map<string, TreeEntry | null> {
  const changes = new Map<string, TreeEntry | null>();
  for (const path of new Set([...before.keys(), ...after.keys()])) {
    const [old, now] = [before.get(path), after.get(path)];
    if (old?.id !== now?.id || old?.mode !== now?.mode) {
      changes.set(path, now ?? null);
    }
  }
  return changes;
}

async function whitespaceWarnings(store: ObjectStore, from: string, to: string): Promise<string[]> {
  try {
    await store.git(["-c", "core.whitespace=cr-at-eol", "diff", "--check", from, to]);
    return [];
  } catch (error) {
    if (!(error instanceof GitError)) {
      throw error;
    }
    return [`\`git diff --check\` complains: ${oneLine(error.stdout, 500)}`];
  }
}

/**
 * Applies a patch in the store. An artifact is not trusted, so what the patch touches is checked
 * again. `globs` are the `paths` of the run, which may name protected files outright.
 */
export async function applyPatch(
  base: CommitFiles,
  patch: Buffer,
  globs: readonly string[],
): Promise<AppliedPatch> {
  const { store, commit } = base;
  const patchedCommit = await store.apply(commit, patch);
  const [patched, warnings] = await Promise.all([
    CommitFiles.open(store, patchedCommit),
    whitespaceWarnings(store, commit, patchedCommit),
  ]);
  const changes = differences(base.tree, patched.tree);
  try {
    const allowed = ["**", ...splitGlobs(globs).allowed];
    requirePermitted(changes, base.tree, {
      globs: allowed,
      subfolder: "",
      agentFiles: AGENT_FILES,
    });
  } catch (error) {
    if (!(error instanceof Refusal)) {
      throw error;
    }
    throw new UserError(
      `The patch is refused. ${error.message}`,
      "Ask for a new run.",
      "patch_refused",
    );
  }
  return { base, patched, changed: [...changes.keys()], warnings };
}
