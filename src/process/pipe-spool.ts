// Output through a real pipe, which a script may open again as /dev/stdout or /dev/stderr. What
// Node calls a pipe is a socket, and cannot be opened again.
import { execFileSync } from "node:child_process";
import { closeSync, constants, openSync, readSync, unlinkSync } from "node:fs";
import { Socket } from "node:net";
import { errorCode } from "../base/errors.ts";
import { bundledFile } from "../base/files.ts";
import { host, type Environment } from "../base/host.ts";
import { CHUNK_BYTES, type Sink, type Spool } from "./spool.ts";

class PipeSpool implements Spool {
  readonly fd: number;
  overflowed = false;
  hasWriter = true;
  private readonly readEnd: number;
  /** Only the event loop can wait for a pipe, so a socket reads it between two pumps. */
  private readonly reader: Socket;
  private received: Buffer[] = [];
  private passed = 0;
  private isStarted = false;

  constructor(
    path: string,
    private readonly maxBytes: number,
    private readonly sink: Sink,
  ) {
    this.readEnd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    this.fd = openSync(path, constants.O_WRONLY);
    unlinkSync(path);
    this.reader = new Socket({ fd: this.readEnd, readable: true, writable: false });
  }

  start(onOutput: () => void): void {
    this.isStarted = true;
    closeSync(this.fd);
    this.reader.on("data", (chunk: Buffer) => {
      this.receive(chunk);
      onOutput();
    });
    for (const event of ["end", "error"]) {
      this.reader.on(event, () => {
        this.hasWriter = false;
        onOutput();
      });
    }
  }

  pump(): boolean {
    if (this.received.length === 0) {
      this.readNow();
    }
    const chunks = this.received;
    this.received = [];
    for (const chunk of chunks) {
      this.sink.write(chunk);
    }
    if (chunks.length === 0) {
      this.sink.idle?.();
    }
    return chunks.length > 0;
  }

  close(): void {
    if (!this.isStarted) {
      closeSync(this.fd);
    }
    this.reader.destroy();
  }

  /** The last output may still be in the pipe when the process's exit is seen. */
  private readNow(): void {
    if (!this.hasWriter || this.reader.destroyed || this.reader.readableLength > 0) {
      return;
    }
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    try {
      const length = readSync(this.readEnd, buffer);
      this.hasWriter = length > 0;
      this.receive(buffer.subarray(0, length));
    } catch (error) {
      if (errorCode(error) !== "EAGAIN") {
        throw error;
      }
    }
  }

  /** Past the cap, output is read and dropped, so that the process does not block. */
  private receive(chunk: Buffer): void {
    const kept = chunk.subarray(0, this.maxBytes - this.passed);
    this.overflowed ||= kept.length < chunk.length;
    this.passed += kept.length;
    if (kept.length > 0) {
      this.received.push(kept);
    }
  }
}

export function createPipeSpools(
  paths: readonly string[],
  maxBytes: number,
  sinks: readonly Sink[],
): Spool[] {
  // Node has no call that makes one.
  execFileSync("mkfifo", ["-m", "600", ...paths], {
    env: { PATH: `/usr/bin:/bin:${host.path ?? ""}`, LC_ALL: "C" },
    stdio: ["ignore", "ignore", "pipe"],
  });
  return sinks.map((sink, at) => new PipeSpool(paths[at]!, maxBytes, sink));
}

/** Has every Node program wait until a pipe has taken its output. */
export function withBlockingOutput(env: Environment): Environment {
  const preload = `--require ${JSON.stringify(bundledFile("hooks/blocking-output.js"))}`;
  return { ...env, NODE_OPTIONS: env.NODE_OPTIONS ? `${env.NODE_OPTIONS} ${preload}` : preload };
}
