import { spawn, type ChildProcess, type StdioOptions } from "node:child_process";
import { closeSync, writeFileSync } from "node:fs";
import { Server, type Socket } from "node:net";
import { constants } from "node:os";
import { messageOf } from "../base/errors.ts";
import { anonymousFile, bundledFile, readRange } from "../base/files.ts";
import type { Environment } from "../base/host.ts";

/** A port on a confinement's own loopback, whose connections Proffer accepts. */
export interface Listener {
  port: number;
  accept: (socket: Socket) => void;
}

export interface Command {
  argv: readonly string[];
  cwd: string;
  env: Environment;
  /** Written and then closed. Without it, stdin is empty. */
  stdin?: string | Buffer;
  /** The bubblewrap command line to run inside of. */
  confinement?: readonly string[];
  listeners?: readonly Listener[];
}

/** The exit code, negative for a signal; or why the program never started. */
export type Exit = { code: number } | { launchError: string };

/** What the shim inside the confinement is told. */
export type ShimJob = Pick<Command, "argv" | "env"> & { ports: number[] };

/** What the shim writes back. */
export type ShimReport =
  { code: number | null; signal: NodeJS.Signals | null } | { launchError: string };

export interface Launched {
  pid: number | undefined;
  exited: Promise<Exit>;
}

function exitOf(code: number | null, signal: NodeJS.Signals | null): Exit {
  return { code: code ?? -constants.signals[signal ?? "SIGKILL"] };
}

/** Takes over each socket that the shim has opened, until the confinement ends. */
function adoptListeners(shim: ChildProcess, listeners: readonly Listener[]): void {
  shim.on("message", (port, server) => {
    const listener = listeners.find((one) => one.port === port);
    if (listener && server instanceof Server) {
      server
        .unref()
        .on("connection", listener.accept)
        .on("error", () => {});
      shim.on("exit", () => server.close());
    }
  });
}

function start({ argv, cwd, env, stdin, listeners = [] }: Command, outputs: number[]): Launched {
  let child: ChildProcess;
  try {
    const stdio: StdioOptions = [stdin === undefined ? "ignore" : "pipe", ...outputs];
    if (listeners.length > 0) {
      stdio.push("ipc");
    }
    child = spawn(argv[0] ?? "", argv.slice(1), { cwd, env, stdio, detached: true });
  } catch (error) {
    return { pid: undefined, exited: Promise.resolve({ launchError: messageOf(error) }) };
  }
  adoptListeners(child, listeners);
  // A program need not read its input.
  child.stdin?.on("error", () => {}).end(stdin);
  const exited = new Promise<Exit>((resolve) => {
    child.on("error", (error) => resolve({ launchError: error.message }));
    child.on("exit", (code, signal) => resolve(exitOf(code, signal)));
  });
  return { pid: child.pid, exited };
}

/**
 * Bubblewrap reports a signal as 128+n and a missing program as 1, so a shim inside tells the real
 * ending.
 */
function startConfined(
  command: Command,
  outputs: number[],
  jobTags: Environment,
  channelPath: string,
): Launched {
  const channel = anonymousFile(channelPath);
  const ports = (command.listeners ?? []).map(({ port }) => port);
  const job: ShimJob = { argv: command.argv, env: command.env, ports };
  const description = Buffer.from(JSON.stringify(job));
  writeFileSync(channel, description);
  const argv = [...(command.confinement ?? []), process.execPath, bundledFile("shim.js")];
  const outer = start({ ...command, argv, cwd: "/", env: jobTags }, [...outputs, channel]);
  const exited = outer.exited.then((exit): Exit => {
    const written = readRange(channel, description.length, 4096).toString();
    closeSync(channel);
    const [started, ended] = written.split("\n");
    if (ended) {
      return parseReport(ended);
    }
    if (started || "launchError" in exit || exit.code < 0) {
      return exitOf(null, "SIGKILL");
    }
    return {
      launchError: `bubblewrap could not set up the confinement (exit ${exit.code}); its message is in stderr`,
    };
  });
  return { pid: outer.pid, exited };
}

function parseReport(line: string): Exit {
  try {
    const report = JSON.parse(line) as ShimReport;
    return "launchError" in report
      ? { launchError: String(report.launchError) }
      : exitOf(report.code, report.signal);
  } catch {
    return exitOf(null, "SIGKILL");
  }
}

/** Starts a command as the leader of a new session, with `jobTags` added to its environment. */
export function launch(
  command: Command,
  outputs: number[],
  jobTags: Environment,
  channelPath: string,
): Launched {
  const marked = { ...command, env: { ...command.env, ...jobTags } };
  return command.confinement
    ? startConfined(marked, outputs, jobTags, channelPath)
    : start(marked, outputs);
}
