// The editor runs this before every message. Whatever is on stdin, it prints one object or nothing
// and exits with 0.
import { writeSync } from "node:fs";
import { respond } from "./respond.ts";
import { HookState } from "./state.ts";

const STDIN_MILLISECONDS = 1000;
const MAX_INPUT_BYTES = 16 * 1024 * 1024;

const chunks: Buffer[] = [];
let size = 0;

function finish(): never {
  try {
    const response = respond(process.argv[2], Buffer.concat(chunks).toString(), new HookState());
    if (response) {
      writeSync(1, `${JSON.stringify(response)}\n`);
    }
  } finally {
    process.exit(0);
  }
}

process.on("uncaughtException", () => process.exit(0));
setTimeout(finish, STDIN_MILLISECONDS);
process.stdin.on("error", finish).on("end", finish);
process.stdin.on("data", (chunk: Buffer) => {
  size += chunk.length;
  if (size <= MAX_INPUT_BYTES) {
    chunks.push(chunk);
  }
});
