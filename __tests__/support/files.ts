import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

export const PROJECT = resolve(import.meta.dirname, "../..");
const undo: (() => unknown)[] = [];

export function atEnd(action: () => unknown) {
  undo.push(action);
}

export async function cleanUp() {
  for (const action of undo.splice(0).toReversed()) {
    await action();
  }
}

export function newFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "test-")));
  atEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export type Files = Record<string, string | Buffer | null>;

/** Null deletes. A file that starts with `#!` is executable. */
export function writeFiles(folder: string, files: Files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    if (content === null) {
      rmSync(path);
    } else {
      writeFileSync(path, content, { mode: content.toString().startsWith("#!") ? 0o755 : 0o644 });
    }
  }
  return folder;
}

export function read(...parts: string[]) {
  return readFileSync(join(...parts), "utf8");
}

export function readJson(...parts: string[]) {
  return JSON.parse(read(...parts));
}

export function has(...parts: string[]) {
  return existsSync(join(...parts));
}

/** Every file under a folder, by relative path. */
export function snapshot(
  folder: string,
  encoding: BufferEncoding = "utf8",
): Record<string, string> {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const paths = entries.map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    paths.map((path) => [path.slice(folder.length + 1), readFileSync(path, encoding)]),
  );
}

export function git(cwd: string, ...args: string[]) {
  const identity = [
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.invalid",
    "-c",
    "protocol.file.allow=always",
  ];
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };
  return execFileSync("git", [...identity, ...args], {
    cwd,
    env,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 1 << 28,
  }).trim();
}

export function commit(repo: string, files: Files = {}) {
  writeFiles(repo, files);
  git(repo, "add", "-A", "-f");
  git(repo, "commit", "-q", "--allow-empty", "-m", "change");
  return git(repo, "rev-parse", "HEAD");
}

export function newRepo(files: Files = { "README.md": "# Test\n" }) {
  const repo = join(newFolder(), "repo");
  mkdirSync(repo);
  git(repo, "init", "-q", "-b", "main");
  commit(repo, files);
  return repo;
}

export function cloneOf(source: string, ...flags: string[]) {
  const clone = join(newFolder(), "clone");
  git(dirname(clone), "clone", "-q", ...flags, `file://${source}`, clone);
  return clone;
}

export function numbered(count: number, label = "line") {
  return Array.from({ length: count }, (_, at) => `${label} ${at + 1}\n`).join("");
}
