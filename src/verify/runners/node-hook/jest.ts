// jest takes a reporter only from its arguments or its configuration, so arguments are added.
import { copyFileSync, statSync } from "node:fs";
import { addArguments, valuesOf } from "./arguments.ts";
import { claimReport } from "./report.ts";

/** A file that was there before the run, as one that the patch adds is, does not count. */
function copyAtExit(ownFile: string, report: string): void {
  const writtenAt = (): number | undefined => statSync(ownFile, { throwIfNoEntry: false })?.ctimeMs;
  const earlier = writtenAt();
  process.on("exit", () => {
    const now = writtenAt();
    if (now !== undefined && now !== earlier) {
      copyFileSync(ownFile, report);
    }
  });
}

export function hookJest(folder: string): void {
  // `--json` would change the list, which a script reads.
  if (process.argv.includes("--listTests")) {
    return;
  }
  const report = claimReport(folder, "jest.json");
  const original = [...process.argv];
  const [ownFile] = valuesOf("--outputFile");
  if (ownFile) {
    copyAtExit(ownFile, report);
  } else if (!original.includes("--json")) {
    addArguments(["--json", `--outputFile=${report}`]);
    // jest reads its arguments at once. Tests that run in this process must see the user's own.
    setImmediate(() => process.argv.splice(0, Infinity, ...original));
  }
}
