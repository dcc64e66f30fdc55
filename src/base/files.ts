import { isUtf8 } from "node:buffer";
import { createHash, randomUUID } from "node:crypto";
import { basename, dirname, join, resolve, sep } from "node:path";
import { errorCode, messageOf, UserError } from "./errors.ts";
import * as fs from "node:fs";

export function sha256(content: string | Buffer): string {
  return createHash("sha256").update(content).digest("hex");
}

export function shortId(): string {
  return randomUUID().slice(0, 8);
}

/** A program that ships in `dist/`, beside the running bundle. */
export function bundledFile(name: string): string {
  return join(import.meta.dirname, name);
}

export function isInside(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** Resolves the links in a path whose last parts need not exist yet. */
export function realPath(path: string): string {
  const absolute = resolve(path);
  if (fs.existsSync(absolute)) {
    try {
      return fs.realpathSync.native(absolute);
    } catch {
      // Such as /dev/stderr, where that leads to a pipe, which has no path.
      return absolute;
    }
  }
  const parent = dirname(absolute);
  return parent === absolute ? absolute : join(realPath(parent), basename(absolute));
}

/** When a file was last changed in any way. Nobody can set that time back. */
export function changedAt(path: string): bigint | undefined {
  return fs.lstatSync(path, { bigint: true, throwIfNoEntry: false })?.ctimeNs;
}

export function isFolder(path: string): boolean {
  return fs.existsSync(path) && fs.statSync(path).isDirectory();
}

/** `mode` is one of `fs.constants`, such as `R_OK`. */
export function mayAccess(path: string, mode: number): boolean {
  try {
    // A thrown error is slow, and most paths that are tried do not exist.
    if (!fs.existsSync(path)) {
      return false;
    }
    fs.accessSync(path, mode);
    return true;
  } catch {
    return false;
  }
}

/** The names in a folder; a missing folder has none. */
export function namesIn(folder: string): string[] {
  return isFolder(folder) ? fs.readdirSync(folder) : [];
}

export function textOrEmpty(path: string): string {
  return fs.existsSync(path) ? fs.readFileSync(path, "utf8") : "";
}

/** Writes every file beside its target first, and only then puts them in place, in order. */
export function writeTogether(
  files: readonly (readonly [path: string, content: string | Buffer])[],
  mode?: number,
): void {
  const staged = files.map(([path]) => join(dirname(path), `.${randomUUID().slice(0, 13)}.tmp`));
  try {
    for (const [at, [, content]] of files.entries()) {
      fs.writeFileSync(staged[at]!, content, { mode, flag: "wx" });
    }
    for (const [at, [path]] of files.entries()) {
      fs.renameSync(staged[at]!, path);
    }
  } catch (error) {
    for (const path of staged) {
      if (fs.existsSync(path)) {
        fs.unlinkSync(path);
      }
    }
    throw error;
  }
}

export function writeAtomically(path: string, content: string | Buffer, mode?: number): void {
  writeTogether([[path, content]], mode);
}

export function writeWithFolders(path: string, content: string | Buffer, mode?: number): void {
  fs.mkdirSync(dirname(path), { recursive: true });
  writeAtomically(path, content, mode);
}

/** Returns false, and writes nothing, if the path is taken. */
export function writeIfAbsent(path: string, content: string): boolean {
  fs.mkdirSync(dirname(path), { recursive: true });
  try {
    fs.writeFileSync(path, content, { flag: "wx" });
    return true;
  } catch (error) {
    if (errorCode(error) === "EEXIST") {
      return false;
    }
    throw error;
  }
}

/**
 * An open file with no name, so that nobody can find what it holds and nothing is left after a
 * crash.
 */
export function anonymousFile(path: string): number {
  const fd = fs.openSync(path, "ax+", 0o600);
  fs.unlinkSync(path);
  return fd;
}

/** At most `length` bytes of an open file, from `position`. */
export function readRange(fd: number, position: number, length: number): Buffer {
  const buffer = Buffer.allocUnsafe(length);
  return buffer.subarray(0, fs.readSync(fd, buffer, 0, length, position));
}

/** A file in pieces, so that memory stays flat. It may be a pipe. */
export function* chunksOf(path: string): Generator<Buffer> {
  const fd = fs.openSync(path, "r");
  try {
    for (;;) {
      const buffer = Buffer.allocUnsafe(256 * 1024);
      const length = fs.readSync(fd, buffer);
      if (length === 0) {
        return;
      }
      yield buffer.subarray(0, length);
    }
  } finally {
    fs.closeSync(fd);
  }
}

export function digestOfFile(path: string): string {
  const hash = createHash("sha256");
  for (const chunk of chunksOf(path)) {
    hash.update(chunk);
  }
  return hash.digest("hex");
}

/** The first `length` bytes of a file as text. */
export function headOf(path: string, length: number): string {
  const fd = fs.openSync(path, "r");
  try {
    return readRange(fd, 0, length).toString();
  } finally {
    fs.closeSync(fd);
  }
}

/** The last `length` bytes of a file as text, or "" if there is no such file. */
export function tailOf(path: string, length: number): string {
  if (!fs.existsSync(path)) {
    return "";
  }
  const fd = fs.openSync(path, "r");
  try {
    return readRange(fd, Math.max(0, fs.fstatSync(fd).size - length), length).toString();
  } finally {
    fs.closeSync(fd);
  }
}

/** Reads a text file that a user named. A leading BOM is dropped. */
export function readUserText(path: string, what: string, maxBytes: number): string {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for (const chunk of chunksOf(path)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > maxBytes) {
        break;
      }
    }
  } catch (error) {
    throw new UserError(
      `The ${what} ${path} cannot be read (${messageOf(error)}).`,
      "Check the path.",
    );
  }
  if (size > maxBytes) {
    throw new UserError(
      `The ${what} ${path} is over the limit of ${maxBytes} bytes.`,
      "Shorten it.",
    );
  }
  return decodeUserText(Buffer.concat(chunks), `${what} ${path}`);
}

/** A leading BOM is dropped. UTF-16 without one is valid UTF-8, but has zero bytes. */
export function decodeUserText(bytes: Buffer, what: string): string {
  if (!isUtf8(bytes) || bytes.includes(0)) {
    throw new UserError(`The ${what} is not UTF-8 text.`, "Save it as UTF-8.");
  }
  return new TextDecoder().decode(bytes);
}
