import { shellLine, shellWord } from "../base/text.ts";
import { FILES } from "../evidence/names.ts";
import type { Evidence } from "../evidence/reader.ts";
import { isPassing } from "../evidence/records.ts";
import type { Status } from "../evidence/status-schema.ts";
import { OPTIONS, SYNTHETIC, type OptionName } from "../options/inputs.ts";

/** How the reader of a view calls Proffer and names the run. */
export interface CommandHint {
  program: string;
  run: string;
  /** A new folder outside the repository, for a run that redoes this one. */
  redo: string;
}

export const GENERIC_HINT: CommandHint = { program: "proffer", run: "RUN", redo: "../redo" };

/** For a reader who has yet to download the run. */
export function hintForArtifact(artifact: { name: string } | undefined): CommandHint {
  return artifact ? { ...GENERIC_HINT, run: `${artifact.name}.zip` } : GENERIC_HINT;
}

export interface NextStep {
  text: string;
  commands: string[];
}

function folderOf({ run }: CommandHint): string {
  return run.replace(/\.zip$|\/$/i, "");
}

/** The command for a new run that is told why the last one was sent back. */
function redoCommand(status: Status, reason: string, hint: CommandHint): string {
  const { request, source, agent } = status;
  const flags: Partial<Record<OptionName, string | number | boolean | null>> = {
    agent: agent.name,
    repo: request?.repo === SYNTHETIC || request?.step === null ? request.repo : source.subfolder || ".",
    ref: source.commit,
    base: source.merge_base,
    model: request?.model,
    "base-url": request?.base_url,
    format: status.format,
    partial: status.partial,
    trust: request?.trust,
    login: request?.login,
    sandbox: request?.sandbox,
    confine: request?.confine,
    access: request?.access,
    level: status.guidance?.level,
    seconds: request?.seconds,
    paths: request?.paths.join("\n"),
    env: request?.env.join("\n"),
    "prompt-file": request?.prompt_file,
    prompt: request?.prompt,
    "previous-run": status.run_id,
    feedback: reason,
  };
  const words = Object.entries(flags).flatMap(([name, value]) => {
    if (!value || String(value) === OPTIONS[name as OptionName].preset) return [];
    if (value === true) return [`--${name}`];
    return String(value).startsWith("-") ? [`--${name}=${value}`] : [`--${name}`, String(value)];
  });
  const command = agent.name === "command" ? ["--", ...status.command] : [];
  return `${hint.program} run ${shellLine(["--out", hint.redo, ...words, ...command])}`;
}

function applyCommand(hint: CommandHint): string {
  return `git apply ${shellWord(`${folderOf(hint)}/${FILES.patch}`)}`;
}

function afterDecision({ status, decision }: Evidence, hint: CommandHint): NextStep {
  if (status.task) {
    const effect = decision?.decision === "accept" ? "deploys it, if OPS is set up" : "sends the task back to PM";
    return {
      text: `Recorded. The next patrol ${effect}.`,
      commands: decision?.decision === "accept" && status.patch.state === "proposed" ? [applyCommand(hint)] : [],
    };
  }
  if (decision?.decision === "redo")
    return {
      text: "Sent back. This starts a new run that is told why:",
      commands: [redoCommand(status, decision.reason, hint)],
    };
  if (decision?.decision === "reject") return { text: "Rejected. Nothing was applied.", commands: [] };
  if (status.patch.state !== "proposed") return { text: "Accepted. There is no patch to apply.", commands: [] };
  // In a subfolder, `git apply` skips the files outside it in silence.
  const text = "Accepted. Proffer has applied nothing. To apply the patch, run this at the root of your clone:";
  return { text, commands: [applyCommand(hint)] };
}

export function nextStep(evidence: Evidence, hint: CommandHint): NextStep {
  const { status, verification, decision } = evidence;
  const call = (verb: string, rest: string): string => `${hint.program} ${verb} ${shellWord(hint.run)} ${rest}`;
  const decide = (choice: string): string => call("decide", `${choice} --reason 'WHY'`);
  const overtaken =
    decision?.decision === "accept" &&
    verification &&
    !isPassing(verification) &&
    verification.verified_at > decision.at;
  if (decision && !overtaken) return afterDecision(evidence, hint);
  if (status.wrapper_exit !== 0) return { text: "", commands: [] };
  if (status.patch.state === "refused")
    return { text: "The answer's patch cannot be used. Read the answer, or send it back:", commands: [decide("redo")] };
  if (status.patch.state === "none") return { text: "Read the answer. There is no patch to test.", commands: [] };

  const verify = call(
    "verify",
    status.request?.repo === SYNTHETIC ? "--repo synthetic" : "--repo . --test 'YOUR TEST COMMAND'",
  );
  if (!verification)
    return { text: "Read the patch, test it in a new clone, and decide:", commands: [verify, decide("accept")] };
  if (isPassing(verification))
    return { text: "Read the patch, and decide (accept, reject or redo):", commands: [decide("accept")] };
  if (verification.result === "setup_failed")
    return { text: "The tests could not run. Read why above, and verify again:", commands: [verify] };
  return { text: "The patch does not pass the tests. Send it back, or reject it:", commands: [decide("redo")] };
}
