// Runs inside the confinement: starts the program that descriptor 3 describes, and appends how it
// ended.
import { spawn } from "node:child_process";
import { fstatSync, readSync, writeSync } from "node:fs";
import { messageOf } from "../base/errors.ts";
import type { Command, ShimReport } from "./launch.ts";

const CHANNEL = 3;

function report(ending: ShimReport): void {
  writeSync(CHANNEL, `${JSON.stringify(ending)}\n`);
}

const description = Buffer.alloc(fstatSync(CHANNEL).size);
readSync(CHANNEL, description, 0, description.length, 0);
const { argv, env } = JSON.parse(description.toString()) as Command;

// The supervisor signals the program itself. The shim must outlive it.
process.on("SIGTERM", () => {});
writeSync(CHANNEL, "started\n");
try {
  spawn(argv[0] ?? "", argv.slice(1), { env, stdio: "inherit", detached: true })
    .on("error", (error) => report({ launchError: error.message }))
    .on("exit", (code, signal) => report({ code, signal }));
} catch (error) {
  report({ launchError: messageOf(error) });
}
