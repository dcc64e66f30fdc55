// One run as a reader needs it. The terminal, the summary, the comment and the page all show this.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { headOf } from "../base/files.ts";
import { clip, listSome } from "../base/text.ts";
import { withoutFindings } from "../brief/findings.ts";
import { FILES } from "../evidence/names.ts";
import type { Evidence } from "../evidence/reader.ts";
import type { Status } from "../evidence/status-schema.ts";
import type { CommandHint } from "./command-hint.ts";
import { factsOf, type Fact } from "./facts.ts";
import { commandLogsOf, streamsOf, type CommandLog, type Stream } from "./logs.ts";
import { nextStep, type NextStep } from "./next-step.ts";
import { filesOfPatch, type PatchFile } from "./patch-files.ts";
import { overruledDecisions, stateOf, type State } from "./state.ts";
import { testTableOf, type TestTable } from "./test-table.ts";

const MAX_SHOWN_ANSWER = 256 * 1024;
const MAX_SHOWN_TASK = 4000;

export interface RunView {
  status: Status;
  state: State;
  next: NextStep | undefined;
  task: string;
  tests: TestTable;
  commandLogs: CommandLog[];
  warnings: string[];
  /** Without its block of findings. `cut` says that the file holds more. */
  answer: { text: string; cut: boolean } | undefined;
  files: PatchFile[];
  overruled: string[];
  facts: Fact[];
  streams: Stream[];
}

/** The first release recorded only the prompt. */
function taskOf(status: Status): string {
  const { request, task, assignment } = status;
  const fromFile = request?.prompt_file && `The task is in ${request.prompt_file}.`;
  const review = status.source.merge_base ? "Review the change." : "";
  return clip(assignment ?? task?.file ?? request?.prompt ?? fromFile ?? review, MAX_SHOWN_TASK);
}

function answerOf({ folder, status }: Evidence): RunView["answer"] {
  const recorded = status.files[FILES.answer];
  if (!recorded) {
    return undefined;
  }
  const text = headOf(join(folder, FILES.answer), Math.min(MAX_SHOWN_ANSWER, recorded.bytes));
  return {
    text: withoutFindings(text, status.findings.length),
    cut: recorded.bytes > MAX_SHOWN_ANSWER,
  };
}

function warningsOf({ status, verification, checks }: Evidence): string[] {
  const putBack = verification?.schema_version === 1 || verification?.result === "tests_changed";
  const restored = putBack ? verification.restored : [];
  return [
    ...status.warnings,
    ...(restored.length > 0
      ? [`The patch changes tests, or what runs them, in: ${listSome(restored, 20)}.`]
      : []),
    ...(verification?.warnings ?? []),
    ...(checks?.problem ? [checks.problem] : []),
  ];
}

function installFact({ install }: CommandHint): Fact[] {
  return install ? [["To install proffer", `\`${install}\``]] : [];
}

export function viewOf(evidence: Evidence, hint: CommandHint): RunView {
  const { folder, status, verification } = evidence;
  const tests = testTableOf(verification);
  const patch = FILES.patch in status.files ? readFileSync(join(folder, FILES.patch), "utf8") : "";
  return {
    status,
    state: stateOf(evidence),
    next: nextStep(evidence, hint),
    task: taskOf(status),
    tests,
    commandLogs: commandLogsOf(evidence, tests),
    warnings: warningsOf(evidence),
    answer: answerOf(evidence),
    files: filesOfPatch(patch),
    overruled: overruledDecisions(evidence),
    facts: [...factsOf(status), ...installFact(hint)],
    streams: streamsOf(evidence),
  };
}

/** Follows the headline of a run that called no model. */
export function simulatedMark({ status }: RunView): string {
  return status.agent.simulated ? " (simulated)" : "";
}
