// Loaded into every Node program whose output goes to a pipe. Node writes to a full pipe later, so
// `process.exit` would lose the end of a large write.
import { fstatSync } from "fs";

type PipeStream = { _handle?: { setBlocking?(blocking: boolean): void } };

for (const [fd, name] of [
  [1, "stdout"],
  [2, "stderr"],
] as const) {
  try {
    // Node's `realpathSync` stops following links if the last plain `stat` was of a pipe, and a
    // program in node_modules/.bin would then not find its own files.
    if (fstatSync(fd, { bigint: true }).isFIFO()) {
      (process[name] as PipeStream)._handle?.setBlocking?.(true);
    }
  } catch {
    // The stream is closed, which is the program's own affair.
  }
}
