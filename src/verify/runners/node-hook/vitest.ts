// vitest's own JSON reporter writes to the `outputFile` of the user's configuration, whatever the
// arguments say. So this adds a reporter of its own.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { TestRecord } from "../records.ts";
import { testName } from "../test-case.ts";
import { addArguments, valuesOf } from "./arguments.ts";
import { claimReport, describeError } from "./report.ts";

/** A file, a suite or a test. Only the first two have `tasks`. */
interface Task {
  name: string;
  tasks?: Task[];
  result?: { state: string; errors?: unknown[] };
}

interface FileTask extends Task {
  filepath: string;
}

const OUTCOMES = new Map<string | undefined, TestRecord["outcome"]>([
  ["pass", "passed"],
  ["fail", "failed"],
  ["run", "started"],
]);

function recordsOf({ tasks, result }: Task, name: string, file: string): TestRecord[] {
  const message = (result?.errors ?? []).map(describeError).join("\n");
  if (!tasks) {
    return [{ name, outcome: OUTCOMES.get(result?.state) ?? "skipped", file, message }];
  }
  const records = tasks.flatMap((task) => recordsOf(task, testName(name, task.name), file));
  // A file or a suite has errors of its own when it fails to load, or one of its hooks fails.
  if (message) {
    records.push({ name, outcome: "failed", file, message, isGroup: true });
  }
  return records;
}

export function hookVitest(folder: string): void {
  // These run no tests, and `bench` has reporters of its own.
  if (["bench", "init", "list"].includes(process.argv[2] ?? "")) {
    return;
  }
  const path = claimReport(folder, "records");
  const report = (files: readonly FileTask[] = []): void => {
    const records = files.flatMap((file) => recordsOf(file, file.filepath, file.filepath));
    writeFileSync(path, records.map((record) => `${JSON.stringify(record)}\n`).join(""));
  };
  // vitest 2 calls the first, vitest 4 the second, and vitest 3 both.
  Reflect.set(globalThis, Symbol.for("proffer.vitest-reporter"), {
    onFinished: report,
    onTestRunEnd: (modules: { task: FileTask }[]) => report(modules.map(({ task }) => task)),
  });
  const usual = valuesOf("--reporter").length === 0 ? ["--reporter=default"] : [];
  addArguments([...usual, `--reporter=${join(import.meta.dirname, "vitest-reporter.mjs")}`]);
}
