// Runs inside the confinement: starts the program that descriptor 3 describes, and appends how it
// ended.
import { spawn } from "node:child_process";
import { fstatSync, readdirSync, readSync, writeSync } from "node:fs";
import { createServer } from "node:net";
import { messageOf } from "../base/errors.ts";
import type { ShimJob, ShimReport } from "./launch.ts";
import { targetOf, waitsForLeftovers } from "./leftovers.ts";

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

function outputsOf(pid: number): string[] {
  return [targetOf(pid, 1), targetOf(pid, 2)].filter(Boolean);
}

/** The confinement ends with the shim, and a `tee` in it may not have written all yet. */
function outliveWriters(endedAt: number): void {
  const own = outputsOf(process.pid);
  const others = readdirSync("/proc")
    .map(Number)
    .filter((pid) => pid > 1 && pid !== process.pid);
  const isWriting = others.some((pid) => outputsOf(pid).some((output) => own.includes(output)));
  if (isWriting && waitsForLeftovers(process.uptime() - endedAt, () => others)) {
    setTimeout(outliveWriters, 5, endedAt);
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
      outliveWriters(process.uptime());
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
