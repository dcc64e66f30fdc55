import type { Check } from "../base/diagnosis.ts";
import { host } from "../base/host.ts";
import type { ProgressOutput } from "../report/progress.ts";
import { escapeForLog, painter } from "../report/terminal.ts";

/** A reader that has gone, as after `| head`, must cost neither the evidence nor the exit code. */
function write(stream: NodeJS.WriteStream, content: string | Buffer): void {
  if (stream.listenerCount("error") === 0) {
    stream.on("error", () => {});
  }
  stream.write(content);
}

export function print(content: string | Buffer): void {
  write(process.stdout, content);
}

export function printJson(value: unknown): void {
  print(`${JSON.stringify(value)}\n`);
}

export function tell(line: string): void {
  write(process.stderr, `${escapeForLog(line)}\n`);
}

export function progressOutput(): ProgressOutput {
  if (!process.stderr.isTTY || host.isCi) {
    return { line: tell };
  }
  const clear = "\r\x1b[K";
  return {
    line: (text) => write(process.stderr, `${clear}${text}\n`),
    ticker: (text) => write(process.stderr, clear + text),
  };
}

/** Prints a diagnosis, and returns its exit code. */
export function printChecks(checks: readonly Check[], json: boolean, failure: number): number {
  const paint = painter(process.stdout);
  const width = Math.max(...checks.map(({ name }) => name.length));
  const marks = {
    ok: paint("good", "ok  "),
    warn: paint("warning", "warn"),
    fail: paint("bad", "FAIL"),
  };
  const line = ({ name, state, found, fix }: Check): string =>
    `${marks[state]}  ${name.padEnd(width)}  ${escapeForLog(found)}\n${fix ? `${" ".repeat(width + 8)}Fix: ${fix}\n` : ""}`;
  if (json) {
    printJson({ checks });
  } else {
    print(checks.map(line).join(""));
  }
  return checks.some(({ state }) => state === "fail") ? failure : 0;
}
