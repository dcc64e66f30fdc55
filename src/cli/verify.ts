import { createInterface } from "node:readline/promises";
import { verify, verifyExitCode } from "../commands/verify.ts";
import { findRun } from "../github/find-run.ts";
import { accessFor } from "../github/run-address.ts";
import { painter } from "../report/terminal.ts";
import { describeRun } from "../report/test-results.ts";
import { renderWholePatch } from "../report/text.ts";
import { isOn, required } from "./arguments.ts";
import { flagsFor, JSON_FLAG, requestFrom } from "./flags.ts";
import { print, printJson, tell } from "./output.ts";
import { showRun } from "./show.ts";
import type { Verb } from "./verb.ts";

async function askPerson(problem: string, signal: AbortSignal): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) {
    return false;
  }
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  try {
    const question = `The tests cannot be confined here (${problem}), so the patch above would run with all your rights. Run it? [y/N] `;
    return /^y(?:es)?$/i.test(
      (await terminal.question(question, { signal }).catch(() => "")).trim(),
    );
  } finally {
    terminal.close();
  }
}

export const verb: Verb = {
  usage: "verify RUN [--setup COMMAND] [--test COMMAND] [flags]",
  about:
    "Shows a run's patch, and finds out test by test what it mends and breaks, in new clones of the recorded commit. Exits with 0 if it passes or there is no patch, 1 if it does not, and 24 if the tests could not tell.",
  takes: 1,
  flags: {
    repo: {
      value: "DIR",
      about: "A clone that has the run's commit, or synthetic. Default: this one.",
    },
    ...flagsFor(["mount", "confine", "seconds"], ["checks"]),
    copy: { value: "DIR", about: "Keep a clone with the patch in this new folder." },
    ...JSON_FLAG,
  },
  async run(args, signal) {
    const json = isOn(args.flags.json);
    const run = required(args.words[0], "RUN");
    const evidence = await verify({
      request: requestFrom(args),
      folder: await findRun(run, signal),
      fetch: await accessFor(run, signal),
      copy: args.flags.copy,
      signal,
      showPatch: (patch) =>
        json ? tell(patch) : print(`${renderWholePatch(patch, painter(process.stdout))}\n\n`),
      showCommands: tell,
      mayRunUnconfined: (problem) => askPerson(problem, signal),
      onRun: (run) => tell(describeRun(run)),
    });
    if (json) {
      printJson(evidence.verification);
    } else {
      showRun(evidence, ["tests"]);
    }
    return verifyExitCode(evidence.verification);
  },
};
