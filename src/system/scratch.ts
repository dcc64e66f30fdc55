import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { realPath } from "./files.ts";
import { watch } from "./watchdog.ts";

export function temporaryRoot(): string {
  return realPath(process.env.RUNNER_TEMP || tmpdir());
}

/** `rm` is several times faster than Node's own on a checkout. An agent or a test may have locked a folder. */
export function removeFolder(folder: string): Promise<void> {
  if (process.platform === "win32") return Promise.resolve(rmSync(folder, { recursive: true, force: true }));
  const script = 'rm -rf -- "$0" || { chmod -R u+rwX -- "$0"; rm -rf -- "$0"; }';
  const env = { PATH: `/usr/bin:/bin:${process.env.PATH ?? ""}` };
  return new Promise((resolve) => {
    const done = (): void => resolve();
    spawn("/bin/sh", ["-c", script, folder], { env, stdio: "ignore", detached: true })
      .on("error", done)
      .on("exit", done);
  });
}

export interface Scratch {
  path: string;
  remove(): Promise<void>;
}

/** A new private folder that is removed even if this process is killed. */
export function createScratch(): Scratch {
  const path = join(temporaryRoot(), `proffer-${randomUUID().slice(0, 13)}`);
  const release = watch({ folder: path });
  mkdirSync(path, { recursive: true, mode: 0o700 });
  return { path, remove: () => removeFolder(path).then(release) };
}

export async function withScratch<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const scratch = createScratch();
  try {
    return await use(scratch.path);
  } finally {
    await scratch.remove();
  }
}
