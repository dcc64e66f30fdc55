import { mkdirSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { errorCode, UserError } from "./errors.ts";
import { namesIn, sha256, shortId } from "./files.ts";

const HEARTBEAT_MILLISECONDS = 20_000;
/**
 * A claim this old has expired. That frees one from another machine, or one whose process id was
 * reused.
 */
const STALE_MILLISECONDS = 10 * 60_000;
const WAIT_MILLISECONDS = 60_000;

export type Release = () => void;

function hostKey(): string {
  return sha256(hostname()).slice(0, 8);
}

/**
 * A claim is the empty file `.lock.KEY.HOST.PID.ID`. All its data is in the name, so it is never
 * half written.
 */
function claimsIn(folder: string): { file: string; key: string; live: boolean }[] {
  return namesIn(folder)
    .filter((file) => file.startsWith(".lock."))
    .map((file) => {
      const [, , key = "", host, pid] = file.split(".");
      const touched = statSync(join(folder, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
      const live =
        Date.now() - touched < STALE_MILLISECONDS && (host !== hostKey() || isRunning(Number(pid)));
      return { file, key, live };
    });
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

function keyOf(name: string): string {
  return sha256(name).slice(0, 16);
}

/** Returns a test of whether a name was locked when this was called. */
export function lockedNames(folder: string): (name: string) => boolean {
  const keys = new Set(
    claimsIn(folder)
      .filter((claim) => claim.live)
      .map((claim) => claim.key),
  );
  return (name) => keys.size > 0 && keys.has(keyOf(name));
}

/**
 * Claims first and looks for rivals second. Of two that claim at once at least one sees the other
 * and steps back, and a dead holder's claim needs no takeover.
 */
export function tryLock(folder: string, name: string): Release | undefined {
  mkdirSync(folder, { recursive: true });
  const key = keyOf(name);
  const own = `.lock.${key}.${hostKey()}.${process.pid}.${shortId()}`;
  const path = join(folder, own);
  writeFileSync(path, "");
  const rivals = claimsIn(folder).filter((claim) => claim.key === key && claim.file !== own);
  for (const { file, live } of rivals) {
    if (!live) {
      rmSync(join(folder, file), { force: true });
    }
  }
  if (rivals.some((claim) => claim.live)) {
    rmSync(path);
    return undefined;
  }

  const heartbeat = setInterval(() => {
    if (statSync(path, { throwIfNoEntry: false })) {
      utimesSync(path, new Date(), new Date());
    }
  }, HEARTBEAT_MILLISECONDS).unref();
  return () => {
    clearInterval(heartbeat);
    rmSync(path, { force: true });
  };
}

export async function withLock<T>(
  folder: string,
  name: string,
  work: () => T | Promise<T>,
): Promise<T> {
  const giveUpAt = Date.now() + WAIT_MILLISECONDS;
  let release: Release | undefined;
  while (!(release = tryLock(folder, name))) {
    if (Date.now() > giveUpAt) {
      throw new UserError(
        `Another process keeps ${folder} locked.`,
        "Try again when it has ended.",
        "locked",
      );
    }
    await pause(5 + Math.random() * 40);
  }
  try {
    return await work();
  } finally {
    release();
  }
}
