// jest and vitest take a reporter only from their arguments or their configuration, so arguments
// are added.
import { copyFileSync, existsSync } from "node:fs";
import { claimReport } from "./report.ts";

/** The values of a flag, given as `--flag value` or `--flag=value`. */
function valuesOf(flag: string): string[] {
  return process.argv.flatMap((word, at) => {
    if (word.startsWith(`${flag}=`)) {
      return word.slice(flag.length + 1);
    }
    return word === flag ? (process.argv[at + 1] ?? []) : [];
  });
}

function addArguments(words: readonly string[]): void {
  const end = process.argv.indexOf("--");
  process.argv.splice(end === -1 ? process.argv.length : end, 0, ...words);
}

export function hookJest(folder: string): void {
  const report = claimReport(folder, "jest.json");
  const original = [...process.argv];
  const [ownFile] = valuesOf("--outputFile");
  if (ownFile) {
    process.on("exit", () => existsSync(ownFile) && copyFileSync(ownFile, report));
  } else if (!original.includes("--json")) {
    addArguments(["--json", `--outputFile=${report}`]);
    // jest reads its arguments at once. Tests that run in this process must see the user's own.
    setImmediate(() => process.argv.splice(0, Infinity, ...original));
  }
}

export function hookVitest(folder: string): void {
  const report = claimReport(folder, "jest.json");
  const reporters = valuesOf("--reporter");
  const [ownFile] = [...valuesOf("--outputFile.json"), ...valuesOf("--outputFile")];
  if (reporters.includes("json")) {
    process.on("exit", () => ownFile && existsSync(ownFile) && copyFileSync(ownFile, report));
    return;
  }
  // One file for all reporters cannot be combined with a file for one, so it becomes the last
  // reporter's.
  const renamed = `--outputFile.${reporters.at(-1) ?? "default"}`;
  process.argv = process.argv.map((word) => word.replace(/^--outputFile(?==|$)/, renamed));
  const usual = reporters.length === 0 ? ["--reporter=default"] : [];
  addArguments([...usual, "--reporter=json", `--outputFile.json=${report}`]);
}
