import { join } from "node:path";
import { adapterFor } from "../agents/index.ts";
import { chunksOf, sha256 } from "../base/files.ts";
import { START_UP_REFUSALS } from "../collector/failures.ts";
import { Judge } from "../collector/judge.ts";
import { Transcript, type Activity } from "../collector/transcript.ts";
import { FILES, NO_AGENT } from "../evidence/names.ts";
import { damaged, readIntactEvidence, type Evidence } from "../evidence/reader.ts";

export interface Inspection extends Evidence {
  /** The assistant's text by the recorded mode. It is never the answer. */
  preview: string | undefined;
  notes: string[];
}

/** Checks a run's digests and judges its raw output again. No model is called. */
export function inspect(folder: string, withPreview: boolean): Inspection {
  const evidence = readIntactEvidence(folder);
  const { status } = evidence;
  if (status.agent.name === NO_AGENT && status.task) {
    return { ...evidence, preview: withPreview ? "" : undefined, notes: [] };
  }
  const adapter = adapterFor(status.agent.name);
  let preview = "";
  const gather = ({ kind, text }: Activity): void => {
    if (kind === "text") {
      preview += text;
    }
  };
  const judge = new Judge(
    adapter.dialect,
    status,
    new Transcript(undefined, withPreview ? gather : undefined),
  );
  for (const chunk of chunksOf(join(folder, FILES.stdout))) {
    judge.framer.write(chunk);
  }
  const last = judge.end();
  const conclusion = (status.reason === "stopped_after_result" && judge.firstConclusion) || last;

  // Only `review_ready` and `invalid_output` follow from the output, so only those can be checked
  // again.
  const complete = "answer" in conclusion;
  const voided = START_UP_REFUSALS.some(([reason]) => reason === status.reason);
  const agrees =
    status.verdict === "review_ready"
      ? complete && sha256(conclusion.answer) === status.files[FILES.answer]?.sha256
      : status.verdict !== "invalid_output" || !complete || voided;
  const corrected = status.gate?.corrected;
  if (!agrees && !corrected && status.redactions === 0) {
    throw damaged(`Judged again, ${FILES.stdout} does not give the recorded verdict and answer.`);
  }
  const notes: string[] = [];
  if (!agrees && corrected) {
    notes.push(
      `The gate saw how the model's replies ended, which ${FILES.stdout} does not show. The verdict and the answer go by that.`,
    );
  } else if (!agrees) {
    notes.push(
      `Secrets were replaced in ${FILES.stdout}, and it no longer gives exactly the recorded answer. The verdict was made on the original bytes.`,
    );
  }
  if (!status.finished) {
    notes.push("The run was killed, so its streams have no digests to check.");
  }
  return { ...evidence, preview: withPreview ? preview : undefined, notes };
}
