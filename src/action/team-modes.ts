import { existsSync } from "node:fs";
import { realPath } from "../base/files.ts";
import { patrol, patrolExitCode, patrolNotes } from "../commands/patrol.ts";
import { readIntactEvidence } from "../evidence/reader.ts";
import { boardAsMarkdown } from "../team/board-view.ts";
import { currentBoard, writeTaskReport } from "../team/reporting.ts";
import { isReportable } from "../team/task-run.ts";
import { confinementSetUp } from "./confinement.ts";
import { download, listArtifacts } from "./download.ts";
import { installAgent } from "./install.ts";
import { annotate, log, withCommandsStopped, writeSummary } from "./log.ts";
import { outputsOf, setOutputs } from "./outputs.ts";
import { clearPendingUpload, markUploadPending, type PendingUpload } from "./saved-state.ts";
import { newEvidenceFolder, uploadEvidence, type Mode } from "./step.ts";
import { uniqueName } from "./upload.ts";

const TASK_ARTIFACT = "proffer-task";

/** Each task's evidence becomes an artifact of its own, so that `decide` takes its zip. */
export const patrolMode: Mode = async (step) => {
  const { request, signal } = step;
  const uploads: PendingUpload[] = [];
  const failures: string[] = [];
  const onEvidence = (folder: string): void => {
    const pending = { folder, name: uniqueName(TASK_ARTIFACT) };
    uploads.push(pending);
    markUploadPending(pending);
  };
  setOutputs({ verdict: "", reason: "" });
  const result = await withCommandsStopped(() =>
    patrol({
      request,
      out: newEvidenceFolder(),
      signal,
      progress: log,
      install: installAgent,
      setUpConfinement: confinementSetUp(step),
      watch: false,
      onEvidence,
      onFailed: (summary) => failures.push(summary),
    }),
  );
  for (const failure of failures) {
    annotate("warning", failure, { title: "Proffer: a task failed" });
  }
  let code = patrolExitCode(result);
  for (const note of patrolNotes(result)) {
    annotate(code === 0 ? "notice" : "error", code === 0 ? note : `${code} ${note}`);
  }
  for (const pending of uploads) {
    if (!existsSync(pending.folder)) {
      clearPendingUpload(pending.folder);
    } else {
      setOutputs(outputsOf(readIntactEvidence(pending.folder)));
      code = (await uploadEvidence(pending, code, request.artifact)).code;
    }
  }
  await writeSummary(boardAsMarkdown(result.board));
  return code;
};

/**
 * Writes the report of each matrix job here, one after another, so that the new tasks get distinct
 * numbers.
 */
export const gatherMode: Mode = async ({ request, signal }) => {
  const { dir, maxDepth } = request.team;
  const legs = (await listArtifacts(signal)).filter(({ name }) =>
    name.startsWith(`${TASK_ARTIFACT}-`),
  );
  const reported = new Set<string | undefined>();
  for (const leg of legs) {
    const folder = newEvidenceFolder();
    await download(leg, folder, signal);
    const evidence = readIntactEvidence(folder);
    const file = evidence.status.task?.file;
    // After a re-run, a task's newest artifact counts. A task whose run could not start stays
    // pending.
    if (reported.has(file) || !isReportable(evidence)) {
      continue;
    }
    reported.add(file);
    const outcome = await writeTaskReport(evidence, { dir, maxDepth, artifact: leg.name });
    log.line(`${file}: ${outcome?.status ?? "not open here, so not reported"}`);
  }
  setOutputs({ verdict: "", reason: "" });
  await writeSummary(boardAsMarkdown(await currentBoard(request)));
  const name = request.artifact.name ?? uniqueName("proffer-team");
  const { code } = await uploadEvidence({ folder: realPath(dir), name }, 0, request.artifact);
  return code;
};
