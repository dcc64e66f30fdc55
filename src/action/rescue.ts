import { existsSync } from "node:fs";
import { join } from "node:path";
import { explain } from "../base/errors.ts";
import { FILES } from "../evidence/names.ts";
import { readEvidence } from "../evidence/reader.ts";
import type { Request } from "../options/request.ts";
import { reap } from "../process/reap.ts";
import { writeReport } from "../report/page/write-report.ts";
import { readActionInputs } from "./inputs.ts";
import { annotate, exitWith, log } from "./log.ts";
import { savedWork, type PendingUpload } from "./saved-state.ts";
import { announceFailure, summarise } from "./step.ts";
import { upload } from "./upload.ts";

async function rescueOne(pending: PendingUpload, settings: Request["artifact"]): Promise<void> {
  const { folder } = pending;
  const evidence = existsSync(join(folder, FILES.status)) ? readEvidence(folder) : undefined;
  if (evidence && !evidence.status.finished) {
    writeReport(evidence);
    announceFailure(evidence);
  }
  const result = await upload(pending, settings);
  if ("failure" in result) {
    return annotate(
      "warning",
      `The upload failed again (${result.failure}). The evidence is in ${folder}.`,
    );
  }
  log.line(`Uploaded what the main step could not, as ${result.name}.`);
  if (evidence) {
    await summarise(evidence, result, []);
  }
}

/**
 * Stops what a killed main step left running, and uploads what it could not. It never changes the
 * job's result.
 */
export async function rescue(): Promise<void> {
  try {
    const { uploads, leftovers } = savedWork();
    await reap(leftovers);
    const settings = readActionInputs().request.artifact;
    await Promise.all(
      uploads
        .filter(({ folder }) => existsSync(folder))
        .map((pending) => rescueOne(pending, settings)),
    );
  } catch (error) {
    annotate("warning", explain(error).detail);
  }
  exitWith(0);
}
