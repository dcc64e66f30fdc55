// Tells tests from code by a file's path, and where that is not enough, by its content.
import { posix } from "node:path";
import { CommitFiles } from "../../git/commit-files.ts";
import type { Tree } from "../../git/object-store.ts";
import {
  CERTAIN_TEST,
  DATA_FOLDER,
  EXPECTED_OUTPUT,
  isDependencyList,
  LIKELY_TEST,
  POSSIBLE_HELPER,
  POSSIBLE_TEST,
  POSSIBLE_TEST_FOLDER,
  RUNNER_CONFIGURATION,
  SHADOWS_RUNNER,
  SOURCE_FILE,
  TEST_FOLDER,
  TEST_HELPER,
} from "./file-names.ts";
import { isImportedByProduct } from "./imports.ts";

const DECLARES_TESTS =
  /\b(?:describe|it|test|expect)(?:\.\w+)* ?\(|\b(?:describe|it) ['"A-Z]|\bdef test|\bassert|#\[(?:\w+::)?test\b|@Test\b|\bTEST(?:_[A-Z]+)?\(/;

const USES_TEST_TOOLS = /assert|expect|mock|fixture|jest|pytest|unittest|vitest|testing/i;
const DEFINES_ASSERTION = /(?:\b(?:def|function|const) |exports\.)(?:assert|expect)\w/;

function isInTestFolder(path: string, tree: Tree): boolean {
  const folder = POSSIBLE_TEST_FOLDER.exec(path)?.[0];
  const isTestSource = (other: string): boolean => {
    const name = posix.basename(other);
    return (
      other.startsWith(folder!) &&
      (CERTAIN_TEST.test(name) || (SOURCE_FILE.test(name) && POSSIBLE_TEST.test(name)))
    );
  };
  return TEST_FOLDER.test(path) || (!!folder && [...tree.keys()].some(isTestSource));
}

/** Whether a whole file is a test, test data or a runner's configuration. `text` is its content. */
export async function isTestFile(
  path: string,
  text: string,
  base: CommitFiles,
  subfolder: string,
): Promise<boolean> {
  const name = posix.basename(path);
  const fromWorkingFolder = posix.relative(subfolder, path);
  if (DATA_FOLDER.test(path) && !SOURCE_FILE.test(name)) {
    return true;
  }
  if (
    SHADOWS_RUNNER.test(fromWorkingFolder) ||
    RUNNER_CONFIGURATION.test(name) ||
    CERTAIN_TEST.test(name)
  ) {
    return true;
  }
  const inTestFolder = isInTestFolder(path, base.tree) || DATA_FOLDER.test(path);
  // `tests/requirements.txt` lists dependencies. A manifest deeper in the tests is a fixture.
  if (isDependencyList(path)) {
    return inTestFolder && !/(?:^|\/)(?:tests?|e2e|requirements)$/.test(posix.dirname(path));
  }
  if (!SOURCE_FILE.test(name)) {
    return inTestFolder || EXPECTED_OUTPUT.test(name);
  }

  const looksLikeTest =
    inTestFolder ||
    LIKELY_TEST.test(name) ||
    (TEST_HELPER.test(name) && USES_TEST_TOOLS.test(text)) ||
    (POSSIBLE_HELPER.test(name) && DEFINES_ASSERTION.test(text)) ||
    (POSSIBLE_TEST.test(name) && DECLARES_TESTS.test(text));
  const isAtTop = /^(?:tests?|__tests__)\//.test(fromWorkingFolder);
  return looksLikeTest && (isAtTop || !(await isImportedByProduct(path, base)));
}
