import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { realPath } from "../base/files.ts";
import { host } from "../base/host.ts";
import { watch } from "./watchdog.ts";

export function temporaryRoot(): string {
  return realPath(host.runner.temp || tmpdir());
}

/**
 * Hands a folder to a detached `rm`, since removing a large checkout can take a minute.
 * An agent or a test may have taken the write permission off a folder, hence the second try.
 */
export function removeFolder(folder: string): void {
  if (process.platform === "win32") {
    rmSync(folder, { recursive: true, force: true });
    return;
  }
  const script = 'rm -rf -- "$0" || { chmod -R u+rwX -- "$0"; rm -rf -- "$0"; }';
  const env = { PATH: `/usr/bin:/bin:${host.path ?? ""}` };
  const remover = spawn("/bin/sh", ["-c", script, folder], {
    cwd: "/",
    env,
    stdio: "ignore",
    detached: true,
  });
  remover.on("error", () => {}).unref();
}

export interface Scratch {
  path: string;
  remove(): void;
}

/** A new private folder that is removed even if this process is killed. */
export function createScratch(): Scratch {
  // The name is short because a sandbox's TMPDIR lies in it, and a socket's path has at most 104
  // bytes on macOS.
  const path = join(temporaryRoot(), `pf-${randomBytes(6).toString("base64url")}`);
  const release = watch({ folder: path });
  mkdirSync(path, { recursive: true, mode: 0o700 });
  return {
    path,
    remove() {
      removeFolder(path);
      release();
    },
  };
}

export async function withScratch<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const scratch = createScratch();
  try {
    return await use(scratch.path);
  } finally {
    scratch.remove();
  }
}
