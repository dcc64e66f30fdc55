import { posix } from "node:path";
import { AGENT_FILES } from "../agents/index.ts";
import { UserError } from "../base/errors.ts";
import { objectIn, textIn, type JsonObject } from "../base/json.ts";
import { oneLine } from "../base/text.ts";
import { splitDiff } from "../git/diff.ts";
import { asText, GitError } from "../git/git.ts";
import type { FileUpdate, ObjectStore, Tree, TreeEntry } from "../git/object-store.ts";
import { Refusal } from "../patch/model.ts";
import { requirePermitted } from "../patch/permit.ts";
import { splitGlobs } from "../policy/patch-paths.ts";
import { isTestFile, RUNNER_KEYS, scriptsRunBy, suspiciousLines } from "./test-files.ts";

export interface PatchedTrees {
  /** The commit with the whole patch. */
  patchedCommit: string;
  /** The patch with the original tests put back, which is what decides. */
  patchedWithOriginalTests: string;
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
    before.get(path)?.id !== after.get(path)?.id ||
    before.get(path)?.mode !== after.get(path)?.mode;
  return new Map([...paths].filter(differs).map((path) => [path, after.get(path) ?? null]));
}

export function manifestOf(content: Buffer | undefined): JsonObject {
  try {
    return objectIn(JSON.parse(new TextDecoder().decode(content)));
  } catch {
    return {};
  }
}

/**
 * The repository's files that the commands run as programs, directly or through package.json, a
 * Makefile or a script.
 */
async function programsOf({ store, commit, subfolder, commands }: Patching): Promise<Set<string>> {
  const [manifest, makefile] = [
    posix.join(subfolder, "package.json"),
    posix.join(subfolder, "Makefile"),
  ];
  const files = await store.read(commit, [manifest, makefile]);
  const scripts = objectIn(manifestOf(files.get(manifest)).scripts);
  const programs = new Set<string>();
  // A Set's iterator also visits what is added on the way.
  const lines = new Set(commands);
  for (const line of lines) {
    for (const [, name = ""] of line.matchAll(
      /\b(?:npm|pnpm|yarn|bun) +(?:-\S+ +)*(?:run(?:-script)? +)?([\w:.-]+)/g,
    )) {
      for (const stage of ["pre", "", "post"]) {
        lines.add(textIn(scripts[stage + (name === "t" ? "test" : name)]));
      }
    }
    if (/\bmake\b/.test(line)) {
      lines.add((files.get(makefile)?.toString() ?? "").replace(/^(?:\t[@-]*|.*)/gm, ""));
    }
    const named = scriptsRunBy(line).map((path) => posix.join(subfolder, path));
    for (const path of named) {
      programs.add(path);
    }
    for (const [path, content] of await store.read(commit, named)) {
      if (/\.(?:ba)?sh$/.test(path) || /^#!.*sh\b/.test(content.toString("latin1", 0, 80))) {
        lines.add(content.toString().replace(/^\s*#.*/gm, ""));
      }
    }
  }
  return programs;
}

/**
 * A package.json whose change leaves the test runner alone, such as a new dependency, is part of
 * the code.
 */
async function harmlessManifests(
  store: ObjectStore,
  from: string,
  to: string,
  changed: readonly string[],
): Promise<string[]> {
  const paths = changed.filter((path) => posix.basename(path) === "package.json");
  const [before, after] = await Promise.all([store.read(from, paths), store.read(to, paths)]);
  const runnerPart = (content: Buffer | undefined): string =>
    JSON.stringify(RUNNER_KEYS.map((key) => manifestOf(content)[key]));
  return paths.filter(
    (path) =>
      before.has(path) &&
      after.has(path) &&
      !isTestFile(posix.join(path, "../file")) &&
      runnerPart(before.get(path)) === runnerPart(after.get(path)),
  );
}

async function whitespaceWarnings(store: ObjectStore, from: string, to: string): Promise<string[]> {
  try {
    await store.git(["-c", "core.whitespace=cr-at-eol", "diff", "--check", from, to]).then(asText);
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
 * again.
 */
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
      globs: ["**", ...splitGlobs(patching.globs).allowed],
      subfolder: "",
      agentFiles: AGENT_FILES,
    });
  } catch (error) {
    throw error instanceof Refusal
      ? new UserError(
          `The patch is refused. ${error.message}`,
          "Ask for a new run.",
          "patch_refused",
        )
      : error;
  }

  const harmless = await harmlessManifests(store, commit, whole, [...changes.keys()]);
  const restored = [...changes.keys()].filter(
    (path) => (isTestFile(path) || programs.has(path)) && !harmless.includes(path),
  );
  const kept = splitDiff(patching.patch.toString()).filter(({ path }) => !restored.includes(path));
  warnings.push(...suspiciousLines(kept.map(({ text }) => text).join("")));
  if (restored.length === 0) {
    return { patchedCommit: whole, patchedWithOriginalTests: whole, restored, warnings };
  }
  const originals = await store.read(commit, restored);
  const undo = restored.map((path): [string, FileUpdate] => [
    path,
    originals.has(path) ? { mode: before.get(path)!.mode, content: originals.get(path)! } : null,
  ]);
  return {
    patchedCommit: whole,
    patchedWithOriginalTests: await store.commit(whole, new Map(undo)),
    restored,
    warnings,
  };
}
