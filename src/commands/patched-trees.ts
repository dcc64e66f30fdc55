import { posix } from "node:path";
import { objectIn, textIn } from "../collector/json.ts";
import { Refusal } from "../patch/model.ts";
import { requirePermitted } from "../patch/permit.ts";
import { isTestFile, scriptsRunBy } from "../policy/test-files.ts";
import { UserError } from "../system/errors.ts";
import { GitError } from "../system/git.ts";
import type { FileUpdate, ObjectStore, Tree, TreeEntry } from "../system/object-store.ts";
import { oneLine } from "../system/text.ts";

export interface PatchedTrees {
  /** The commit with the whole patch. */
  whole: string;
  /** The same with the original tests, which is what decides. */
  deciding: string;
  restored: string[];
  warnings: string[];
}

interface Patching {
  store: ObjectStore;
  commit: string;
  patch: Buffer;
  subfolder: string;
  /** The `paths` of the run, which may name protected files outright. */
  globs: readonly string[];
  commands: readonly string[];
}

function differences(before: Tree, after: Tree): Map<string, TreeEntry | null> {
  const paths = new Set([...before.keys(), ...after.keys()]);
  const differs = (path: string): boolean =>
    before.get(path)?.id !== after.get(path)?.id || before.get(path)?.mode !== after.get(path)?.mode;
  return new Map([...paths].filter(differs).map((path) => [path, after.get(path) ?? null]));
}

export function scriptsOf(manifest: Buffer | undefined): Record<string, unknown> {
  try {
    return objectIn(objectIn(JSON.parse(new TextDecoder().decode(manifest))).scripts);
  } catch {
    return {};
  }
}

/** The repository's files that the commands run as programs, directly or through package.json or a Makefile. */
async function programsOf({ store, commit, subfolder, commands }: Patching): Promise<Set<string>> {
  const [manifest, makefile] = [posix.join(subfolder, "package.json"), posix.join(subfolder, "Makefile")];
  const files = await store.read(commit, [manifest, makefile]);
  const scripts = scriptsOf(files.get(manifest));
  const lines = new Set(commands);
  for (const line of lines) {
    for (const [, name = ""] of line.matchAll(
      /\b(?:npm|pnpm|yarn|bun) +(?:-\S+ +)*(?:run(?:-script)? +)?([\w:.-]+)/g,
    )) {
      for (const stage of ["pre", "", "post"]) lines.add(textIn(scripts[stage + (name === "t" ? "test" : name)]));
    }
    if (/\bmake\b/.test(line))
      for (const [, recipe = ""] of (files.get(makefile)?.toString() ?? "").matchAll(/^\t[@-]*(.*)/gm))
        lines.add(recipe);
  }
  return new Set([...lines].flatMap(scriptsRunBy).map((path) => posix.join(subfolder, path)));
}

async function whitespaceWarnings(store: ObjectStore, from: string, to: string): Promise<string[]> {
  try {
    await store.git(["-c", "core.whitespace=cr-at-eol", "diff", "--check", from, to]);
    return [];
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    return [`\`git diff --check\` complains: ${oneLine(error.stdout, 500)}`];
  }
}

/** Applies a patch in the store. An artifact is not trusted, so what the patch touches is checked again. */
export async function patchedTrees(patching: Patching): Promise<PatchedTrees> {
  const { store, commit } = patching;
  const whole = await store.apply(commit, patching.patch);
  const [before, after, programs, warnings] = await Promise.all([
    store.tree(commit),
    store.tree(whole),
    programsOf(patching),
    whitespaceWarnings(store, commit, whole),
  ]);
  const changes = differences(before, after);
  try {
    requirePermitted(changes, before, {
      globs: ["**", ...patching.globs.filter((glob) => !glob.startsWith("!"))],
      subfolder: "",
    });
  } catch (error) {
    throw error instanceof Refusal
      ? new UserError(`The patch is refused. ${error.message}`, "Ask for a new run.", "patch_refused")
      : error;
  }

  const restored = [...changes.keys()].filter((path) => isTestFile(path) || programs.has(path));
  if (restored.length === 0) return { whole, deciding: whole, restored, warnings };
  const originals = await store.read(commit, restored);
  const undo = restored.map((path): [string, FileUpdate] => [
    path,
    originals.has(path) ? { mode: before.get(path)!.mode, content: originals.get(path)! } : null,
  ]);
  return { whole, deciding: await store.commit(whole, new Map(undo)), restored, warnings };
}
