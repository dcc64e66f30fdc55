// Recognises runs that say nothing about the patch, because of where they ran.
import { existsSync } from "node:fs";
import { hostVariables, type Environment } from "../base/host.ts";
import { asSentence, oneLine } from "../base/text.ts";
import type { Sides } from "./compare.ts";
import type { JudgeFacts } from "./judge.ts";
import { hasSingleTests, WHOLE_COMMAND, type SuiteRun } from "./suite.ts";

const COMMAND_NOT_FOUND = 127;
const NOT_INSTALLED = new RegExp(
  [
    String.raw`No module named\b`,
    String.raw`Cannot find (?:module|package) '[^./]`,
    String.raw`Cannot find module '[^']*node_modules/`,
    String.raw`: (?:command )?not found$`,
    String.raw`could not determine executable to run|npx canceled due to missing packages`,
    String.raw`npm (?:error|ERR!) (?:Missing script|code E(?:NOTFOUND|AI_AGAIN|CONNREFUSED|404|NOTCACHED))`,
    String.raw`Failed to spawn: |no such command: |rustup could not choose|toolchain '.*' is not installed`,
    String.raw`failed to (?:download|get) .*|\bdial tcp\b`,
  ]
    .map((pattern) => `^.*(?:${pattern}).*$`)
    .join("|"),
  "m",
);
const HOW_TO_INSTALL =
  "A new clone has nothing installed: set `setup`, or `mount` for a tool outside PATH.";

/** Variables that every shell has, and that a log names for other reasons. */
const ORDINARY_VARIABLE =
  /^(?:PWD|OLDPWD|HOME|TMPDIR|USER|LOGNAME|SHELL|SHLVL|TERM|HOSTNAME|DEBUG|NAME)$/;
const ABSOLUTE_PATH = /(?<![\w.~/-])\/[\w.@+-]+(?:\/[\w.@+-]+)+/g;
const CANNOT_REACH =
  /no such file|not found|cannot (?:find|open|access)|can't open|ENOENT|does not exist/i;

type Fault = { result: "setup_failed" | "inconclusive"; cause: string };

function failureText({ tests, logTail }: SuiteRun): string {
  const messages = [...tests.values()].flatMap(
    ({ outcome, message }) => (outcome === "failed" && message) || [],
  );
  return [...messages.slice(0, 20), logTail].join("\n");
}

function notInstalled(run: SuiteRun): string | undefined {
  if (run.command.passed || hasSingleTests(run)) {
    return undefined;
  }
  const line = NOT_INSTALLED.exec(failureText(run))?.[0];
  return line ?? (run.command.exit === COMMAND_NOT_FOUND ? run.command.summary : undefined);
}

function ranNothing({ tests }: SuiteRun): boolean {
  return [...tests.values()].every(
    ({ name, outcome }) => name === WHOLE_COMMAND || outcome === "skipped",
  );
}

export function environmentFault(
  { before, after }: Sides,
  all: readonly SuiteRun[],
  flaky: readonly string[],
  facts: JudgeFacts,
): Fault | undefined {
  if (all.some((run) => run.diskWasFull)) {
    return {
      result: "inconclusive",
      cause: "The disk filled up. Free some space, or set TMPDIR to a larger disk.",
    };
  }
  const missing = (): string => facts.missingFromSandbox(failureText(before)) ?? "";
  if (before.setupFailed && after.setupFailed) {
    const cause = `The setup fails with and without the patch: ${before.command.summary}`;
    return {
      result: "setup_failed",
      cause: `${asSentence(cause)} ${missing() || "Check `setup`."}`,
    };
  }
  const line = notInstalled(before);
  if (line && notInstalled(after)) {
    const cause = `The tests could not start: ${oneLine(line, 300)}`;
    return { result: "setup_failed", cause: `${asSentence(cause)} ${missing() || HOW_TO_INSTALL}` };
  }
  const allWavered = (run: SuiteRun): boolean =>
    run.tests.size === 0 || (ranNothing(run) && flaky.length > 0);
  if (allWavered(before) && allWavered(after)) {
    return {
      result: "inconclusive",
      cause: "Every test gave different results in two runs of the same code.",
    };
  }
  const foundNoTest = [before, after].every((run) => run.hasRunner && ranNothing(run));
  if (foundNoTest && before.command.passed === after.command.passed) {
    return {
      result: "inconclusive",
      cause: "The runner ran no test, with or without the patch. Check `test`.",
    };
  }
  return undefined;
}

/**
 * Returns a check of a failure's message for a variable or a path that the user has, and the tests
 * were not given.
 */
export function sandboxGaps(sandbox: {
  variables: Environment;
  command: string;
  isVisible(path: string): boolean;
}): JudgeFacts["missingFromSandbox"] {
  const withheld = Object.keys(
    hostVariables(
      (name) =>
        /^[A-Z]\w{3,}$/.test(name) && !(name in sandbox.variables) && !ORDINARY_VARIABLE.test(name),
    ),
  );
  const usedByCommand = withheld.find((name) =>
    new RegExp(`\\$\\{?${name}\\b`).test(sandbox.command),
  );
  const named = withheld.length > 0 ? new RegExp(`\\b(?:${withheld.join("|")})\\b`) : undefined;

  return (message) => {
    const variable = named?.exec(message)?.[0] ?? usedByCommand;
    if (variable) {
      return `They mention ${variable}, which is set here and was not passed to them: add it to \`test-env\`.`;
    }
    for (const line of message.split("\n")) {
      const paths = line.match(ABSOLUTE_PATH) ?? [];
      if (/Read-only file system|EROFS/i.test(line)) {
        return `They write outside their clone, which confinement forbids (${oneLine(line, 200)}). Have them write to HOME or TMPDIR, or set \`confine: off\`.`;
      }
      const hidden =
        CANNOT_REACH.test(line) &&
        paths.find((path) => existsSync(path) && !sandbox.isVisible(path));
      if (hidden) {
        return `They look for ${hidden}, which confinement hides: add it to \`mount\`.`;
      }
    }
    return undefined;
  };
}
