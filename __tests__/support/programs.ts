import { spawn, spawnSync } from "node:child_process";
import { createHash, randomInt } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "@jest/globals";
import { has, newFolder, PROJECT, readJson, writeFiles } from "./files.ts";

export const CLI = join(PROJECT, "dist/cli.js");
export const SYSTEM_PATH = `${dirname(process.execPath)}:/usr/local/bin:/usr/bin:/bin`;
export const CAN_CONFINE =
  spawnSync("bwrap", ["--unshare-pid", "--ro-bind", "/", "/", "--proc", "/proc", "true"]).status ===
  0;
if (!CAN_CONFINE && process.env.PROFFER_TEST_CONFINEMENT === "required") {
  throw new Error("bubblewrap cannot start here, so the tests of confinement would be skipped.");
}
export const CONFINE_MODES = CAN_CONFINE ? ["off", "required"] : ["off"];

export interface Launch {
  env?: Record<string, string | undefined>;
  cwd?: string;
  input?: string | Buffer;
}

/** Starts a program with an empty environment and a home of its own. */
export function start(argv: string[], { env = {}, cwd, input }: Launch = {}) {
  const home = newFolder();
  const child = spawn(argv[0], argv.slice(1), {
    cwd: cwd ?? home,
    env: { PATH: SYSTEM_PATH, HOME: home, ...env },
  });
  const streams = [child.stdout, child.stderr].map((stream) => {
    const chunks: Buffer[] = [];
    stream.on("data", (chunk) => chunks.push(chunk));
    return chunks;
  });
  child.stdin.on("error", () => {}).end(input);
  const done = new Promise<{ code: number | null; stdout: string; stderr: string; bytes: Buffer }>(
    (resolve, reject) => {
      child.on("error", reject).on("close", (code) => {
        const [bytes, errors] = streams.map((chunks) => Buffer.concat(chunks));
        resolve({ code, bytes, stdout: bytes.toString(), stderr: errors.toString() });
      });
    },
  );
  return { child, done };
}

export function cli(args: string[], launch?: Launch) {
  return start([process.execPath, CLI, ...args], launch).done;
}

export function flagsOf(inputs: Record<string, string | number | boolean>) {
  return Object.entries(inputs).flatMap(([name, value]) =>
    value === true ? [`--${name}`] : [`--${name}`, String(value)],
  );
}

/** Promises 1 and 2, which hold for every ending. */
export function expectEvidence(out: string) {
  const status = readJson(out, "status.json");
  expect([has(out, "stdout.raw"), has(out, "stderr.raw")]).toEqual([true, true]);
  expect(has(out, "answer.txt")).toBe(status.wrapper_exit === 0);
  for (const [name, { sha256 }] of Object.entries<any>(status.files)) {
    expect(
      createHash("sha256")
        .update(readFileSync(join(out, name)))
        .digest("hex"),
    ).toBe(sha256);
  }
  return status;
}

export function startVerb(
  verb: "run" | "collect",
  inputs: Record<string, string | number | boolean>,
  command: string[] = [],
  launch?: Launch,
) {
  const out = join(newFolder(), "out");
  const { child, done } = start(
    [
      process.execPath,
      CLI,
      verb,
      "--out",
      out,
      ...flagsOf(inputs),
      ...(command.length > 0 ? ["--", ...command] : []),
    ],
    launch,
  );
  const finished = done.then((result) => {
    const status = expectEvidence(out);
    if (result.code !== null) {
      expect(result).toMatchObject({
        code: status.wrapper_exit,
        stderr: expect.not.stringContaining("    at "),
      });
    }
    return { ...result, out, status };
  });
  return { child, out, finished };
}

export function run(
  inputs: Record<string, string | number | boolean>,
  command?: string[],
  launch?: Launch,
) {
  return startVerb("run", inputs, command, launch).finished;
}

export function collect(
  inputs: Record<string, string | number | boolean>,
  command: string[],
  launch?: Launch,
) {
  return startVerb("collect", { repo: newFolder(), ...inputs }, command, launch).finished;
}

export function result(answer: unknown = "An answer.", more = {}) {
  return { type: "result", subtype: "success", is_error: false, result: answer, ...more };
}

export function ndjson(...events: object[]) {
  return events.map((event) => `${JSON.stringify(event)}\n`).join("");
}

/** A shell command that runs `script`, in which `ok` prints a valid result. */
export function shell(script: string, ...args: string[]) {
  return [
    "sh",
    "-c",
    `ok() { printf '%s\\n' '${JSON.stringify(result())}'; }; ${script}`,
    "sh",
    ...args,
  ];
}

/** A command that prints exactly these bytes. */
export function printing(content: string | Buffer) {
  return ["cat", join(writeFiles(newFolder(), { output: content }), "output")];
}

export function answering(answer: string) {
  return printing(ndjson(result(answer)));
}

/** A command whose answer is what `script` prints. */
export function reporting(script: string) {
  const code = `const r = require("child_process").spawnSync("sh", ["-c", process.argv[1] + " 2>&1"], { encoding: "utf8", maxBuffer: 1e9 });
    console.log(JSON.stringify({ type: "result", subtype: "success", is_error: false, result: r.stdout || "(nothing)" }));`;
  return [process.execPath, "-e", code, `{ ${script}\n}`];
}

/** Puts a shell script on PATH under an agent's name. Its folder, `$here`, also holds `files`. */
export function standIn(name: string, script: string, files = {}) {
  const header = `#!/bin/sh\nhere="\${0%/*}"\n[ "$1" = --version ] && { echo 1.2.3; exit; }\n`;
  const folder = writeFiles(newFolder(), { ...files, [name]: `${header}${script}\n` });
  const key = "dummy-key-for-tests";
  return {
    folder,
    env: {
      PATH: `${folder}:${SYSTEM_PATH}`,
      CURSOR_API_KEY: key,
      ANTHROPIC_API_KEY: key,
      CODEX_API_KEY: key,
      GEMINI_API_KEY: key,
    },
  };
}

/** A long `sleep` whose argument finds it again in the process list. */
export function uniqueSleep() {
  return `sleep 600.${randomInt(1e11, 1e12)}`;
}

export function processesMatching(text: string) {
  const table = spawnSync("ps", ["-Aww", "-o", "stat=,args="], {
    encoding: "utf8",
    maxBuffer: 1 << 26,
  }).stdout;
  return table
    .split("\n")
    .filter((line) => line.includes(text) && !line.trimStart().startsWith("Z"));
}

export function pause(milliseconds: number) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export async function until(condition: () => unknown, seconds = 30) {
  for (const deadline = Date.now() + seconds * 1000; !condition(); await pause(20)) {
    if (Date.now() > deadline) {
      throw new Error(`Gave up waiting for: ${condition.toString()}`);
    }
  }
}

export async function eachAtOnce<T>(
  items: readonly T[],
  width: number,
  work: (item: T, at: number) => Promise<unknown>,
) {
  const queue = items.entries();
  const worker = async () => {
    for (const [at, item] of queue) {
      await work(item, at);
    }
  };
  await Promise.all(Array.from({ length: width }, worker));
}

/** The variable that makes Node run `code` before Proffer starts. */
export function preloading(code: string) {
  const folder = writeFiles(newFolder(), { "preload.cjs": code });
  return { NODE_OPTIONS: `--require ${join(folder, "preload.cjs")}` };
}

/**
 * Makes the clock of Proffer's deadlines run ten times as fast. The processes that it starts keep
 * real time.
 */
export function fastClock() {
  return preloading("const uptime = process.uptime; process.uptime = () => uptime() * 10;");
}

/** Temporary folders are removed by a detached process, shortly after Proffer has ended. */
export async function expectEmptied(folder: string, kept = /^$/) {
  const left = () => readdirSync(folder).filter((name) => !kept.test(name));
  await until(() => left().length === 0, 10).catch(() => {});
  expect(left()).toEqual([]);
}
