import { join } from "node:path";
import { headOf, writeAtomically } from "../base/files.ts";
import { host } from "../base/host.ts";
import { clip } from "../base/text.ts";
import { FILES } from "../evidence/names.ts";
import type { Evidence } from "../evidence/reader.ts";
import { commitMessage } from "../report/commit-message.ts";
import * as core from "@actions/core";

/** Small enough to pass to a later step in an environment variable, which holds 128 KiB. */
const MAX_ANSWER = 32_000;

export const OUTPUTS = {
  "exit-code":
    "The step's exit code: 0, 21, 22, 23 or 24; 1 if the tests fail in `verify`, if `fail-on` applies, or if only the upload fails.",
  verdict: "The run's verdict, such as `review_ready`.",
  reason: "The stable word that refines the verdict, such as `auth`.",
  "evidence-dir": "The evidence folder on the runner.",
  "artifact-name":
    "The name that the artifact got. It has a suffix if the upload had to be repeated.",
  "artifact-id": "The artifact's id; empty if the upload failed.",
  "artifact-url": "Where to download the artifact.",
  commit: "The commit that the agent read.",
  answer: `The answer, cut to ${MAX_ANSWER} characters. A model wrote it: pass it through \`env\`, never into a script.`,
  "answer-file": "The path of `answer.txt`; empty unless the verdict is `review_ready`.",
  "patch-file": "The path of `proposed.patch`; empty without one.",
  "commit-message-file":
    "The path of a commit message for the patch, with mentions and closing keywords reworded so that GitHub ignores them; empty without a patch.",
  "input-tokens": "As the agent reports them.",
  "output-tokens": "As the agent reports them.",
  "cost-usd": "Only where the agent reports a cost.",
  "agent-version": "The version of the agent that ran.",
  model: "The model, as the agent names it.",
  "tool-calls": 'JSON: `{"succeeded", "failed", "denied"}`.',
  "test-result":
    "From `verify`, or a run with `test`: `fixed`, `still_passing`, `still_failing`, `broke`, `tests_changed`, `no_patch`, `setup_failed` or `inconclusive`.",
  tasks: "From `plan`: a JSON array of the task files that can start, for a matrix.",
} as const;

export type Outputs = Partial<Record<keyof typeof OUTPUTS, string | number | null>>;

export function setOutputs(outputs: Outputs): void {
  // Without the file, the toolkit would print each value, the answer too, as a command in the log.
  if (!host.runner.outputFile) {
    return;
  }
  for (const [name, value] of Object.entries(outputs)) {
    core.setOutput(name, value ?? "");
  }
}

/** What later steps see if this one is killed. */
export function interruptedOutputs(): Outputs {
  return {
    ...Object.fromEntries(Object.keys(OUTPUTS).map((name) => [name, ""])),
    "exit-code": 23,
    verdict: "cancelled",
    reason: "interrupted",
  };
}

function writeCommitMessage(evidence: Evidence): string {
  const path = `${evidence.folder}.message.txt`;
  writeAtomically(path, commitMessage(evidence));
  return path;
}

export function outputsOf(evidence: Evidence): Outputs {
  const { folder, status, verification } = evidence;
  const pathOf = (name: string): string => (status.files[name] ? join(folder, name) : "");
  return {
    verdict: status.verdict,
    reason: status.reason,
    "evidence-dir": folder,
    commit: status.source.commit,
    answer: pathOf(FILES.answer) && clip(headOf(pathOf(FILES.answer), MAX_ANSWER * 4), MAX_ANSWER),
    "answer-file": pathOf(FILES.answer),
    "patch-file": pathOf(FILES.patch),
    "commit-message-file": pathOf(FILES.patch) && writeCommitMessage(evidence),
    "input-tokens": status.usage.input_tokens,
    "output-tokens": status.usage.output_tokens,
    "cost-usd": status.usage.cost_usd,
    "agent-version": status.agent.version,
    model: status.agent.model,
    "tool-calls": JSON.stringify(status.tool_calls),
    "test-result": verification?.result,
  };
}
