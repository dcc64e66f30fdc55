#!/usr/bin/env node
import manifest from "../../package.json" with { type: "json" };
import { cancelOnSignals } from "../base/cancellation.ts";
import { explain, UserError } from "../base/errors.ts";
import { EXIT_CODES } from "../evidence/verdict.ts";
import { parseArguments } from "./arguments.ts";
import { print, tell } from "./output.ts";
import { helpFor, type Verb } from "./verb.ts";
import * as collect from "./collect.ts";

// Each command is loaded when it is called. `collect` is built in, since it has to start as fast as
// Node itself.
const COMMANDS: Record<
  string,
  [about: string, load: () => Promise<{ verb: Verb }> | { verb: Verb }]
> = {
  demo: ["Show the whole pipeline, with no key and no network", () => import("./demo.ts")],
  run: ["Run an agent on an isolated checkout and keep the evidence", () => import("./run.ts")],
  inspect: ["Check a run's evidence and show it", () => import("./inspect.ts")],
  verify: ["Test a run's patch in a new clone", () => import("./verify.ts")],
  decide: ["Record accept, reject or redo", () => import("./decide.ts")],
  patch: ["Print the checked patch in a model's reply", () => import("./patch.ts")],
  collect: ["Run any command and judge its output", () => collect],
  init: ["Write a workflow, or a team's folders", () => import("./init.ts")],
  doctor: ["Check that a real run can start", () => import("./doctor.ts")],
  hooks: ["Guidance levels in the Cursor editor", () => import("./hooks.ts")],
  tasks: ["The team's task board", () => import("./tasks.ts")],
  patrol: ["Work off the team's pending tasks", () => import("./patrol.ts")],
};

function overview(): string {
  const lines = Object.entries(COMMANDS).map(([name, [about]]) => `  ${name.padEnd(9)}${about}\n`);
  return `Proffer runs a coding agent, keeps the evidence, and leaves the decision to you.\n\nUsage: proffer COMMAND [--help]\n\n${lines.join("")}`;
}

async function dispatch(
  [name = "--help", ...argv]: string[],
  signal: AbortSignal,
): Promise<number> {
  if (name === "help" && argv[0]) {
    return dispatch([argv[0], "--help"], signal);
  }
  if (["--help", "-h", "help", "--version"].includes(name)) {
    print(name === "--version" ? `${manifest.version}\n` : overview());
    return 0;
  }
  if (!Object.hasOwn(COMMANDS, name)) {
    throw new UserError(
      `There is no command ${JSON.stringify(name)}.`,
      `The commands are ${Object.keys(COMMANDS).join(", ")}.`,
    );
  }
  const { verb } = await COMMANDS[name]![1]();
  const args = parseArguments(name, argv, verb);
  if (!args.flags.help) {
    return verb.run(args, signal);
  }
  print(helpFor(verb));
  return 0;
}

async function main(): Promise<void> {
  const signal = cancelOnSignals();
  // If a promise never settles, Node exits by itself. That must not look like success.
  process.exitCode = EXIT_CODES.cancelled;
  try {
    process.exitCode = await dispatch(process.argv.slice(2), signal);
  } catch (error) {
    tell(
      `proffer: ${signal.aborted ? `Cancelled by ${String(signal.reason)}.` : explain(error).detail}`,
    );
    process.exitCode = signal.aborted ? EXIT_CODES.cancelled : EXIT_CODES.launch_error;
  }
  // A request that was abandoned on a cancel must not keep the process alive.
  if (signal.aborted) {
    setTimeout(() => process.exit(), 200).unref();
  }
}

void main();
