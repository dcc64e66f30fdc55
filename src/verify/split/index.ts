// Splits a patch into its tests and its code, and builds the two mixed trees.
import { posix } from "node:path";
import { CommitFiles } from "../../git/commit-files.ts";
import type { FileUpdate } from "../../git/object-store.ts";
import type { TestEdits } from "../compare.ts";
import type { CommandPlan } from "../shell/follow.ts";
import { mixDoctests, type MixedDoctests } from "./doctests.ts";
import { isImportedByProduct } from "./imports.ts";
import { mixLines } from "./mix-lines.ts";
import { mixPackageJson } from "./package-json.ts";
import { isTestFile } from "./test-files.ts";
import { testLinesFor } from "./test-lines.ts";
import { cutsRunShort } from "./warning-signs.ts";

export interface SplitPatch {
  /** The patched code with the original tests. */
  oldTests: string;
  /** The old code with the patch's tests. */
  newTests: string;
  edits: TestEdits;
  /** The part of the patch that is not tests. */
  codeDiff: string;
}

export interface SplitRequest {
  base: CommitFiles;
  patched: CommitFiles;
  changed: readonly string[];
  subfolder: string;
  plan: CommandPlan;
  /** The files that the runners themselves named as holding tests. */
  reportedFiles: ReadonlySet<string>;
}

/** As text with one character for each byte, so that any encoding survives. */
async function byteText(files: CommitFiles, path: string): Promise<string> {
  return (await files.bytes(path)).toString("latin1");
}

async function isWhollyTest(
  path: string,
  { base, patched, subfolder, plan, reportedFiles }: SplitRequest,
): Promise<boolean> {
  const text = await (base.tree.has(path) ? base : patched).text(path);
  const holdsCodeToo = text.includes("import.meta.vitest");
  const runsAsTest = plan.testFiles.has(path) || (reportedFiles.has(path) && !holdsCodeToo);
  if (runsAsTest && !(await isImportedByProduct(path, base))) {
    return true;
  }
  return isTestFile(path, text, base, subfolder);
}

/** One file's code from the first text, and its tests from the second. */
function mixFile(
  path: string,
  codeFrom: string,
  testsFrom: string,
  { tasks }: CommandPlan,
): MixedDoctests {
  const testTasks = tasks.get(path) ?? new Set();
  if (posix.basename(path) === "package.json") {
    return { text: mixPackageJson(codeFrom, testsFrom, testTasks), hasTestsWithoutPlace: false };
  }
  const testLines = testLinesFor(path, testTasks, [codeFrom, testsFrom]);
  return mixDoctests(
    path,
    testLines ? mixLines(codeFrom, testsFrom, testLines) : codeFrom,
    testsFrom,
  );
}

/**
 * The commit with the code of one version and the tests of the other, and the files that this takes
 * from that other.
 */
async function mixTrees(
  code: CommitFiles,
  tests: CommitFiles,
  wholeFiles: ReadonlySet<string>,
  { changed, plan }: SplitRequest,
): Promise<{ commit: string; files: string[]; hasTestsWithoutPlace: boolean }> {
  const updates = new Map<string, FileUpdate>();
  let hasTestsWithoutPlace = false;
  for (const path of changed) {
    if (wholeFiles.has(path)) {
      const entry = tests.tree.get(path);
      updates.set(path, entry ? { mode: entry.mode, content: await tests.bytes(path) } : null);
      continue;
    }
    const own = await byteText(code, path);
    const mixed = mixFile(path, own, await byteText(tests, path), plan);
    const entry = code.tree.get(path);
    // The tests inside a source file that only the other version has cannot load here.
    hasTestsWithoutPlace ||= mixed.hasTestsWithoutPlace || (!entry && mixed.text.trim() !== "");
    if (entry && mixed.text !== own) {
      updates.set(path, { mode: entry.mode, content: Buffer.from(mixed.text, "latin1") });
    }
  }
  const commit = updates.size > 0 ? await code.store.commit(code.commit, updates) : code.commit;
  return { commit, files: [...updates.keys()], hasTestsWithoutPlace };
}

export async function splitPatch(request: SplitRequest): Promise<SplitPatch> {
  const { base, patched, changed } = request;
  const { store } = base;
  await Promise.all([base.load(changed), patched.load(changed)]);
  const wholeFiles = new Set<string>();
  for (const path of changed) {
    if (await isWhollyTest(path, request)) {
      wholeFiles.add(path);
    }
  }

  const [oldTests, newTests] = await Promise.all([
    mixTrees(patched, base, wholeFiles, request),
    mixTrees(base, patched, wholeFiles, request),
  ]);
  const [codeDiff, testDiff] = await Promise.all([
    store.diffBetween(base.commit, oldTests.commit, ""),
    store.diffBetween(oldTests.commit, patched.commit, ""),
  ]);
  const removesSource = oldTests.hasTestsWithoutPlace;
  return {
    oldTests: oldTests.commit,
    newTests: newTests.commit,
    codeDiff,
    edits: {
      files: new Set([...oldTests.files, ...newTests.files, ...(removesSource ? changed : [])]),
      removesLines: removesSource || /^(?:-(?!-- )|deleted file|rename from)/m.test(testDiff),
      cutsRunShort: cutsRunShort(testDiff),
      hasTestsWithoutPlace: newTests.hasTestsWithoutPlace,
    },
  };
}
