import { join } from "node:path";
import { explain } from "../base/errors.ts";
import { shortId } from "../base/files.ts";
import type { Evidence } from "../evidence/reader.ts";
import type { ParsedInputs, Request } from "../options/request.ts";
import { temporaryRoot } from "../process/scratch.ts";
import { renderMarkdown, type MarkdownFrame } from "../report/markdown.ts";
import { hintForArtifact } from "../report/command-hint.ts";
import { verdictLine } from "../report/facts.ts";
import { viewOf } from "../report/view.ts";
import { annotate, log, writeSummary } from "./log.ts";
import { outputsOf, setOutputs } from "./outputs.ts";
import type { PendingUpload } from "./saved-state.ts";
import { upload, type Uploaded } from "./upload.ts";

/** The runner drops a summary of more than 1 MiB whole. */
const MAX_SUMMARY_BYTES = 1_000_000;

export interface ActionStep extends ParsedInputs {
  signal: AbortSignal;
}

/** Does a mode's work and returns the step's exit code. */
export type Mode = (step: ActionStep) => Promise<number>;

/** A new path outside the repository. The runner empties its temporary folder after the job. */
export function newEvidenceFolder(): string {
  return join(temporaryRoot(), `proffer-evidence-${shortId()}`);
}

export function announceFailure({ status }: Evidence): void {
  if (status.wrapper_exit !== 0) {
    annotate("error", `${status.wrapper_exit} ${status.verdict}: ${status.detail}`, {
      title: `Proffer ${verdictLine(status)}`,
    });
  }
}

/** Uploads a folder. If that fails, exit code 0 becomes 1, and any other code stays. */
export async function uploadEvidence(
  pending: PendingUpload,
  code: number,
  settings: Request["artifact"],
): Promise<{ code: number; artifact?: Uploaded; notes: string[] }> {
  const result = await upload(pending, settings);
  if (!("failure" in result)) {
    setOutputs({
      "artifact-name": result.name,
      "artifact-id": result.id,
      "artifact-url": result.url,
    });
    return { code, artifact: result, notes: [] };
  }
  const failing = settings.onFailure === "fail";
  const note = `The upload failed (${result.failure}). The verdict stands, and the evidence is in ${pending.folder} until the job ends.`;
  annotate(
    failing ? "error" : "warning",
    `${note}${failing ? " If the account's storage is full, `on-upload-failure: warn` lets the step pass all the same." : ""}`,
    { title: "Proffer: upload failed" },
  );
  return { code: code === 0 && failing ? 1 : code, notes: [note] };
}

/** Comments on the pull request. Returns a note for the summary if that was refused. */
export async function comment(
  evidence: Evidence,
  artifact: MarkdownFrame["artifact"],
  { request, signal }: ActionStep,
): Promise<string[]> {
  try {
    const { publish } = await import("../commands/publish.ts");
    log.line(await publish({ evidence, request, artifact, signal }));
    return [];
  } catch (error) {
    const note = `Nothing was published. ${explain(error).detail}`;
    annotate("warning", note, { title: "Proffer: no comment" });
    return [note];
  }
}

export async function summarise(
  evidence: Evidence,
  artifact: MarkdownFrame["artifact"],
  notes: readonly string[],
): Promise<void> {
  const view = viewOf(evidence, hintForArtifact(artifact));
  await writeSummary(renderMarkdown(view, { limit: MAX_SUMMARY_BYTES, artifact, notes }));
}

/** The end of every run: outputs, upload, comment and summary. */
export async function finishStep(
  evidence: Evidence,
  name: string,
  wantedCode: number,
  step: ActionStep,
): Promise<number> {
  setOutputs({ ...outputsOf(evidence), "exit-code": wantedCode, "artifact-name": name });
  const { code, artifact, notes } = await uploadEvidence(
    { folder: evidence.folder, name },
    wantedCode,
    step.request.artifact,
  );
  const commented =
    step.request.github.comment && !step.signal.aborted
      ? await comment(evidence, artifact, step)
      : [];
  await summarise(evidence, artifact, [...notes, ...commented]);
  return code;
}
