import { closeSync, fstatSync, ftruncateSync, readlinkSync, writeSync } from "node:fs";
import { anonymousFile, readRange } from "../base/files.ts";

const CHUNK_BYTES = 64 * 1024;
const SENTINEL_BYTES = 64;
/** Written first and never passed on. If it goes missing, the process has truncated the file. */
const FIRST_SENTINEL = Buffer.from("\0proffer\0");

export interface Sink {
  write(chunk: Buffer): void;
  /** Everything that the process has written so far has been passed on. */
  idle?(): void;
}

/**
 * One output stream of a process. It is a nameless file rather than a pipe, because a Node program
 * that exits right after a large write loses the end of it in a pipe, and because a stray child
 * cannot hold a file open on us.
 */
export class Spool {
  readonly fd: number;
  overflowed = false;
  /** The process reopened the stream and emptied it, as `> /dev/stdout` does. */
  rewound = false;
  private position = FIRST_SENTINEL.length;
  private passed = 0;
  private sentinel: Buffer = FIRST_SENTINEL;

  constructor(
    folder: string,
    private readonly maxBytes: number,
    private readonly sink: Sink,
  ) {
    this.fd = anonymousFile(folder);
    writeSync(this.fd, FIRST_SENTINEL);
  }

  /** How this file shows in the descriptor list of a process that inherited it. */
  jobTags(): string[] {
    return process.platform === "linux" ? [readlinkSync(`/proc/self/fd/${this.fd}`)] : [];
  }

  /** Passes on one chunk, and says whether there was one. */
  pump(): boolean {
    if (
      !readRange(this.fd, this.position - this.sentinel.length, this.sentinel.length).equals(
        this.sentinel,
      )
    ) {
      this.rewound = true;
      this.position = 0;
      this.sentinel = Buffer.alloc(0);
    }
    const room = this.maxBytes - this.passed;
    const waiting = fstatSync(this.fd).size - this.position;
    if (waiting > room) {
      this.overflowed = true;
      // A flood that ignores SIGTERM must not fill the disk during its grace period.
      ftruncateSync(this.fd, this.position + room);
    }
    const chunk = readRange(
      this.fd,
      this.position,
      Math.max(0, Math.min(waiting, room, CHUNK_BYTES)),
    );
    if (chunk.length === 0) {
      this.sink.idle?.();
      return false;
    }
    this.position += chunk.length;
    this.passed += chunk.length;
    this.sentinel = chunk.subarray(-SENTINEL_BYTES);
    this.sink.write(chunk);
    return true;
  }

  close(): void {
    closeSync(this.fd);
  }
}
