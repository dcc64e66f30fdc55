// What a file's path suggests: a test, test data, a runner's configuration or a list of
// dependencies.
import { posix } from "node:path";

export const TEST_FOLDER =
  /(?:^|\/)(?:tests?|e2e|cypress|(?:unit|integration|functional)[-_]?tests?|__(?:tests|mocks)__)\//i;
/**
 * `spec/` and `testing/` also hold specifications and helpers that are published, so they count
 * only beside tests.
 */
export const POSSIBLE_TEST_FOLDER = /^(?:.*?\/)?(?:specs?|testing|t)\//i;
export const DATA_FOLDER =
  /(?:^|\/)(?:test[-_]?data|(?:__)?(?:fixtures|snapshots)(?:__)?|expected(?:[-_]\w+)?|goldens?|baselines?)\//i;
export const EXPECTED_OUTPUT =
  /(?:^|[._-])(?:expect(?:ed)?|golden|approved|snapshots?|fixtures?|test[-_]?(?:cases|vectors|data))(?:[._-]|$)|\.(?:cases|vectors)\.\w+$|\.(?:snap|ambr|stdout|stderr|out|exp)$/i;
export const CERTAIN_TEST = /_test\.go$|\.(?:bats|feature|t)$/;
export const LIKELY_TEST =
  /\.(?:test|spec|test-d)\.[cm]?[jt]sx?$|^test[-_]?setup|^setupTests\.|^run[-_]?tests?\./i;
export const TEST_HELPER = /^test[-_]?(?:util|helper|support|common)/i;
export const POSSIBLE_HELPER = /^_?(?:helpers?|support|common|assert\w*|matchers?)\./i;
export const POSSIBLE_TEST =
  /(?:^|[._-])(?:tests?|spec|unittest)(?:[._-]|$)|^Test[A-Z]|\w(?:Tests?|Spec|IT)\.\w+$/;
export const SOURCE_FILE =
  /\.(?:[cm]?[jt]sx?|py|rs|go|rb|java|kt|cs|swift|php|scala|c|cc|cpp|h|hpp|sh|exs?)$/;

export const RUNNER_CONFIGURATION = new RegExp(
  `^(?:${[
    String.raw`\.mocharc.*|\.nycrc.*|\.c8rc.*|\.taprc|\.npmrc|\.yarnrc(?:\.yml)?`,
    String.raw`(?:jest|vitest|ava|karma|playwright|cypress)\.(?:conf|config|setup|workspace)\b.*`,
    String.raw`conftest\.py|\.?pytest\.(?:ini|toml)|noxfile\.py|\.coveragerc|(?:site|user)customize\.py`,
    String.raw`\.rspec|phpunit\.xml.*|gradlew|mvnw`,
  ].join("|")})$`,
);
/** With these a patch could put its own program in the runner's place. */
export const SHADOWS_RUNNER =
  /(?:^|\/)(?:node_modules|\.cargo)\/|^(?:_?pytest|unittest|doctest)(?:\/|\.py$)/;
const DEPENDENCY_LIST =
  /^(?:package(?:-lock)?\.json|npm-shrinkwrap\.json|pnpm-(?:lock|workspace)\.yaml|.*\.lock|go\.(?:mod|sum|work)|Cargo\.toml|pyproject\.toml|setup\.(?:py|cfg)|.*(?:requirements|constraints).*\.(?:txt|in)|Gemfile|Pipfile)$/;

export function isDependencyList(path: string): boolean {
  return (
    DEPENDENCY_LIST.test(posix.basename(path)) ||
    /(?:^|\/)requirements\/[^/]+\.(?:txt|in)$/.test(path)
  );
}

/** By the path alone: whether a file may be a test. What such a file imports is not the product. */
export function mayBeTest(path: string): boolean {
  const name = posix.basename(path);
  return (
    [TEST_FOLDER, POSSIBLE_TEST_FOLDER, DATA_FOLDER].some((folder) => folder.test(path)) ||
    [LIKELY_TEST, TEST_HELPER, POSSIBLE_TEST, RUNNER_CONFIGURATION].some((pattern) =>
      pattern.test(name),
    )
  );
}
