// The five acceptance tests of the synthetic repository's first commit. Run it with that repository
// as the working folder.
import { createRequire } from "node:module";
import { resolve } from "node:path";

const target = resolve("tags.js");
const { normaliseTags } = createRequire(target)(target) as {
  normaliseTags: (values: readonly string[]) => string[];
};

const TESTS: [name: string, given: string[], expected: string[]][] = [
  ["trims tags and drops empty ones", ["  git ", "", " \t"], ["git"]],
  ["keeps the order and leaves the given list alone", ["web", "db", "web"], ["web", "db"]],
  ["treats API and api as one tag", ["API", "api"], ["API"]],
  ["keeps the first spelling", ["Rust", "go", " RUST", "Go"], ["Rust", "go"]],
  ["treats Straße and STRASSE as one tag", ["Straße", "STRASSE"], ["Straße"]],
];

const failures = TESTS.filter(([name, given, expected]) => {
  const input = [...given];
  const got = JSON.stringify(normaliseTags(input));
  const passed =
    got === JSON.stringify(expected) && JSON.stringify(input) === JSON.stringify(given);
  console.log(passed ? `ok    ${name}` : `FAIL  ${name}: got ${got}`);
  return !passed;
}).length;

console.log(
  failures > 0
    ? `${failures} of ${TESTS.length} tests fail`
    : `${TESTS.length} of ${TESTS.length} tests pass`,
);
process.exitCode = failures > 0 ? 1 : 0;
