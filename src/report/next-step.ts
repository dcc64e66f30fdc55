import { shellLine, shellWord } from "../base/text.ts";
import { FILES } from "../evidence/names.ts";
import type { Evidence } from "../evidence/reader.ts";
import { isPassing, isUntested } from "../evidence/results.ts";
import type { Status } from "../evidence/status-schema.ts";
import { SYNTHETIC } from "../options/inputs.ts";
import { argumentsFor } from "../options/saved-request.ts";

/** How the reader of a view calls Proffer and names the run. */
export interface CommandHint {
  program: string;
  run: string;
  /** A new folder outside the repository, for a run that redoes this one. */
  redo: string;
  /** A name to suggest for a branch with the patch. */
  branch?: string;
  /** Whether the reader's clone is known to be at the run's commit. */
  isAtCommit?: boolean;
}

export const GENERIC_HINT: CommandHint = { program: "proffer", run: "RUN", redo: "../redo" };

/** For a reader who has yet to download the run. */
export function hintForArtifact(
  artifact: { name: string; url?: string } | undefined,
  { run_id }: Status,
): CommandHint {
  const run = artifact ? (artifact.url ?? `${artifact.name}.zip`) : GENERIC_HINT.run;
  return { ...GENERIC_HINT, run, branch: `proffer-${run_id.slice(-8)}` };
}

export interface NextStep {
  text: string;
  commands: string[];
}

function folderOf({ run }: CommandHint): string {
  return run.replace(/\.zip$|\/$/i, "");
}

/**
 * The command for a new run of the same request on the same commit, which is told why the last was
 * sent back.
 */
function redoCommand(status: Status, reason: string, hint: CommandHint): string {
  const { request, source, agent } = status;
  // A status from `collect`, or from an early release, has these outside its request.
  const fallbacks = {
    agent: agent.name,
    command: agent.name === "command" ? status.command : null,
    format: status.format,
    partial: status.partial,
    level: status.guidance?.level,
  };
  // A workflow's `repo` is a path on the runner.
  const repoIsUsable = request?.repo === SYNTHETIC || request?.step === null;
  const words = argumentsFor({
    ...fallbacks,
    ...request,
    repo: repoIsUsable ? request.repo : source.subfolder || ".",
    ref: source.commit,
    base: request?.pr ? null : source.merge_base,
    issue: source.issue,
    prompt: request?.prompt ?? status.asked,
    previous_run: status.run_id,
    previous_evidence: status.patch.state === "none" && !status.rounds ? null : hint.run,
    feedback: reason,
  });
  return `${hint.program} run ${shellLine(["--out", hint.redo, ...words])}`;
}

function applyCommand(hint: CommandHint): string {
  // Where the branch has moved on, the patch's own context may no longer be there.
  return `git apply ${hint.isAtCommit ? "" : "--3way "}${shellWord(`${folderOf(hint)}/${FILES.patch}`)}`;
}

function afterDecision({ status, decision }: Evidence, hint: CommandHint): NextStep {
  if (decision?.branch) {
    return {
      text: "Accepted. The patch is one commit on a new branch, and your working files are as they were:",
      commands: [`git switch ${shellWord(decision.branch)}`],
    };
  }
  if (status.task) {
    const effect =
      decision?.decision === "accept"
        ? "deploys it, if OPS is set up. This puts all accepted work on a new branch"
        : "sends the task back to PM";
    return {
      text: `Recorded. The next patrol ${effect}.`,
      commands:
        decision?.decision === "accept" && status.patch.state === "proposed"
          ? [`${hint.program} tasks branch accepted`]
          : [],
    };
  }
  if (decision?.decision === "redo") {
    return {
      text: "Sent back. This starts a new run that is told why:",
      commands: [redoCommand(status, decision.reason, hint)],
    };
  }
  if (decision?.decision === "reject") {
    return { text: "Rejected. Nothing was applied.", commands: [] };
  }
  if (status.patch.state !== "proposed") {
    return { text: "Accepted. There is no patch to apply.", commands: [] };
  }
  // In a subfolder, `git apply` skips the files outside it in silence.
  const text =
    "Accepted. Proffer has applied nothing. To apply the patch, run this at the root of your clone:";
  return { text, commands: [applyCommand(hint)] };
}

export function nextStep(evidence: Evidence, hint: CommandHint): NextStep {
  const { status, verification, decision } = evidence;
  const call = (verb: string, rest: string): string =>
    `${hint.program} ${verb} ${shellWord(hint.run)} ${rest}`;
  const onBranch = hint.branch && !status.task ? ` --branch ${shellWord(hint.branch)}` : "";
  const decide = (choice: string): string =>
    call("decide", `${choice} --reason 'WHY'${choice === "accept" ? onBranch : ""}`);
  const overtaken =
    decision?.decision === "accept" &&
    verification &&
    !isPassing(verification) &&
    verification.verified_at > decision.at;
  if (decision && !overtaken) {
    return afterDecision(evidence, hint);
  }
  if (status.wrapper_exit !== 0) {
    return { text: "", commands: [] };
  }
  if (status.patch.state === "refused") {
    return {
      text: "The answer's patch cannot be used. Read the answer, or send it back:",
      commands: [decide("redo")],
    };
  }
  if (status.patch.state === "none") {
    return { text: "Read the answer. There is no patch to test.", commands: [] };
  }

  const verify = call(
    "verify",
    status.request?.repo === SYNTHETIC ? "--repo synthetic" : "--repo .",
  );
  if (!verification) {
    return {
      text: "Read the patch, test it in a new clone, and decide:",
      commands: [verify, decide("accept")],
    };
  }
  if (isPassing(verification)) {
    return {
      text: onBranch
        ? "Read the patch. To accept it onto a new branch, run this in your clone:"
        : "Read the patch, and decide (accept, reject or redo):",
      commands: [decide("accept")],
    };
  }
  if (isUntested(verification)) {
    return {
      text: "That is no verdict on the patch. Remove the cause, and verify again:",
      commands: [verify],
    };
  }
  if (verification.result === "tests_changed") {
    return {
      text: "Only you can say whether that is right. Read the changes to the tests, then accept or send it back:",
      commands: [`${decide("accept")} --unverified`, decide("redo")],
    };
  }
  return {
    text: "The patch does not pass the tests. Send it back, or reject it:",
    commands: [decide("redo")],
  };
}
