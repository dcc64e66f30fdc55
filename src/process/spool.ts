// One output stream of a process, in either of two forms.
import { closeSync, fstatSync, ftruncateSync, readlinkSync } from "node:fs";
import { anonymousFile, readRange } from "../base/files.ts";

export const CHUNK_BYTES = 64 * 1024;

export interface Sink {
  write(chunk: Buffer): void;
  /** Everything that the process has written so far has been passed on. */
  idle?(): void;
}

export interface Spool {
  /** What the process writes to. */
  readonly fd: number;
  readonly overflowed: boolean;
  /** Whether a process is known to hold the stream open. */
  readonly hasWriter: boolean;
  /** The process has its copy of `fd`. `onOutput` may be called when there is something to pump. */
  start(onOutput: () => void): void;
  /** Passes some output on, and says whether there was any. */
  pump(): boolean;
  close(): void;
}

/** How a stream shows in the descriptor list of a process that inherited it. */
export function jobTagsOf({ fd }: Spool): string[] {
  return process.platform === "linux" ? [readlinkSync(`/proc/self/fd/${fd}`)] : [];
}

/**
 * A nameless file, which takes any amount at once and so loses nothing when a program exits right
 * after a large write. `> /dev/stdout` would empty it, so it is only for known programs.
 */
export class FileSpool implements Spool {
  readonly fd: number;
  readonly hasWriter = false;
  overflowed = false;
  private position = 0;

  constructor(
    path: string,
    private readonly maxBytes: number,
    private readonly sink: Sink,
  ) {
    this.fd = anonymousFile(path);
  }

  start(): void {}

  pump(): boolean {
    const { size } = fstatSync(this.fd);
    if (size > this.maxBytes) {
      this.overflowed = true;
      // A flood that ignores SIGTERM must not fill the disk during its grace period.
      ftruncateSync(this.fd, this.maxBytes);
    }
    const waiting = Math.min(size, this.maxBytes) - this.position;
    if (waiting <= 0) {
      this.sink.idle?.();
      return false;
    }
    const chunk = readRange(this.fd, this.position, Math.min(waiting, CHUNK_BYTES));
    this.position += chunk.length;
    this.sink.write(chunk);
    return true;
  }

  close(): void {
    closeSync(this.fd);
  }
}
