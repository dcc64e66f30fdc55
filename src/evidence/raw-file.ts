import { createHash } from "node:crypto";
import { closeSync, openSync, writeSync } from "node:fs";

/**
 * A file that is written as the bytes arrive, never past its cap, and that knows its own digest.
 */
export class RawFile {
  /** When the last bytes landed, by `process.uptime()`. */
  writtenAt = 0;
  private readonly fd: number;
  private readonly hash = createHash("sha256");
  private bytes = 0;

  constructor(
    path: string,
    private readonly maxBytes: number,
  ) {
    this.fd = openSync(path, "w");
  }

  write(chunk: Buffer): void {
    let rest = chunk.subarray(0, this.maxBytes - this.bytes);
    // A nearly full disk takes part of a write. The digest must describe what really landed.
    while (rest.length > 0) {
      const written = writeSync(this.fd, rest);
      this.hash.update(rest.subarray(0, written));
      this.bytes += written;
      this.writtenAt = process.uptime();
      rest = rest.subarray(written);
    }
  }

  close(): { bytes: number; sha256: string } {
    closeSync(this.fd);
    return { bytes: this.bytes, sha256: this.hash.digest("hex") };
  }
}
