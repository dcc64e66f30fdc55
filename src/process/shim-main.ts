// Runs inside the confinement: starts the program that descriptor 3 describes, and appends how it
// ended.
import { spawn } from "node:child_process";
import { fstatSync, readdirSync, readlinkSync, readSync, writeSync } from "node:fs";
import { createServer } from "node:net";
import { messageOf } from "../base/errors.ts";
import { FLUSH_SECONDS } from "./flush-time.ts";
import type { ShimJob, ShimReport } from "./launch.ts";

const CHANNEL = 3;

function report(ending: ShimReport): void {
  writeSync(CHANNEL, `${JSON.stringify(ending)}\n`);
}

/**
 * Opens a port on the confinement's own loopback and gives the socket to Proffer, which then
 * accepts its connections from outside.
 */
function handOver(port: number): Promise<void> {
  return new Promise((resolve, reject) => {
    const server = createServer().on("error", reject);
    server.listen(port, () => {
      process.send!(port, server, {}, (error) =>
        server.close(() => (error ? reject(error) : resolve())),
      );
    });
  });
}

function outputsOf(pid: string): string[] {
  try {
    return [1, 2].map((fd) => readlinkSync(`/proc/${pid}/fd/${fd}`));
  } catch {
    // It has just ended.
    return [];
  }
}

/** The confinement ends with the shim, and a `tee` in it may not have written all yet. */
function outliveWriters(until: number): void {
  const own = outputsOf("self");
  const others = readdirSync("/proc").filter(
    (name) => Number(name) > 1 && Number(name) !== process.pid,
  );
  const isWriting = others.some((pid) => outputsOf(pid).some((output) => own.includes(output)));
  if (isWriting && process.uptime() < until) {
    setTimeout(outliveWriters, 5, until);
  }
}

async function main({ argv, env, ports }: ShimJob): Promise<void> {
  for (const port of ports) {
    await handOver(port);
  }
  if (process.connected) {
    process.disconnect();
  }
  spawn(argv[0] ?? "", argv.slice(1), { env, stdio: "inherit", detached: true })
    .on("error", (error) => report({ launchError: error.message }))
    .on("exit", (code, signal) => {
      report({ code, signal });
      outliveWriters(process.uptime() + FLUSH_SECONDS);
    });
}

const description = Buffer.alloc(fstatSync(CHANNEL).size);
readSync(CHANNEL, description, 0, description.length, 0);

// The supervisor signals the program itself. The shim must outlive it.
process.on("SIGTERM", () => {});
writeSync(CHANNEL, "started\n");
main(JSON.parse(description.toString()) as ShimJob).catch((error: unknown) =>
  report({ launchError: messageOf(error) }),
);
