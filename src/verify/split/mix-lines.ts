import { diffArrays } from "diff";

/** For each line of a file, whether it belongs to the tests. */
export type TestLines = (text: string) => boolean[];

/**
 * Past this, the two versions have too little in common to align, and each kind of line is kept
 * together.
 */
const DIFF_MILLISECONDS = 5000;

/**
 * The code of `codeFrom` with the tests of `testsFrom`, in the order that a diff of the two gives.
 * Lines are tagged before the diff, so that a brace in the code never pairs with one in a test.
 */
export function mixLines(codeFrom: string, testsFrom: string, testLines: TestLines): string {
  const tagged = (text: string): string[] => {
    const isTest = testLines(text);
    return text.split("\n").map((line, at) => (isTest[at] ? "T" : "C") + line);
  };
  const [code, tests] = [tagged(codeFrom), tagged(testsFrom)];
  const isTest = (line: string): boolean => line.startsWith("T");
  if (code.filter(isTest).join("\n") === tests.filter(isTest).join("\n")) {
    return codeFrom;
  }

  const changes = diffArrays(code, tests, { timeout: DIFF_MILLISECONDS }) ?? [
    { value: code, removed: true, added: false },
    { value: tests, removed: false, added: true },
  ];
  const kept = changes.flatMap(({ value, added, removed }) => {
    if (added) {
      return value.filter(isTest);
    }
    return removed ? value.filter((line) => !isTest(line)) : value;
  });
  return kept.map((line) => line.slice(1)).join("\n");
}
