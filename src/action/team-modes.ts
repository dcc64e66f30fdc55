import { existsSync } from "node:fs";
import { patrol, patrolExitCode, patrolNotes } from "../commands/patrol.ts";
import { settle } from "../commands/task-settle.ts";
import { isReportable } from "../commands/task-work.ts";
import { listTasks } from "../commands/tasks.ts";
import { readIntactEvidence } from "../evidence/reader.ts";
import { boardAsMarkdown } from "../report/board.ts";
import { realPath } from "../system/files.ts";
import { readyEntries } from "../team/board.ts";
import { download, listArtifacts } from "./download.ts";
import { annotate, log, withCommandsStopped, writeSummary } from "./log.ts";
import { outputsOf, setOutputs } from "./outputs.ts";
import { discharge, owe, type Shipment } from "./saved-state.ts";
import { install, newEvidenceFolder, ship, type Mode } from "./step.ts";
import { uniqueName } from "./upload.ts";

/** GitHub refuses a larger matrix. */
const MAX_MATRIX_JOBS = 256;
const TASK_ARTIFACT = "proffer-task";

export const planMode: Mode = async ({ options }) => {
  const board = listTasks(options.dir);
  // The legs cannot see each other's locks, so a matrix holds one deploy at most.
  const entries = readyEntries(board);
  const firstDeploy = entries.find(({ role }) => role?.kind === "deploy");
  const ready = entries
    .filter((entry) => entry.role?.kind !== "deploy" || entry === firstDeploy)
    .map(({ task }) => task.file);
  if (ready.length > MAX_MATRIX_JOBS)
    annotate(
      "notice",
      `${ready.length - MAX_MATRIX_JOBS} tasks wait for the next run: a matrix has at most ${MAX_MATRIX_JOBS} jobs.`,
    );
  setOutputs({ tasks: JSON.stringify(ready.slice(0, MAX_MATRIX_JOBS)), verdict: "", reason: "" });
  await writeSummary(boardAsMarkdown(board));
  return 0;
};

/** Each task's evidence becomes an artifact of its own, so that `decide` takes its zip. */
export const patrolMode: Mode = async ({ inputs, options, signal }) => {
  const shipments: Shipment[] = [];
  const failures: string[] = [];
  const onEvidence = (folder: string): void => {
    const shipment = { folder, name: uniqueName(TASK_ARTIFACT) };
    shipments.push(shipment);
    owe(shipment);
  };
  // Even the simulator works on the workflow's own repository here.
  const team = { inputs, options: { ...options, repo: inputs.repo?.trim() || "." } };
  setOutputs({ verdict: "", reason: "" });
  const result = await withCommandsStopped(() =>
    patrol({
      ...team,
      out: newEvidenceFolder(),
      signal,
      progress: log,
      install,
      watch: false,
      onEvidence,
      onFailed: (summary) => failures.push(summary),
    }),
  );
  for (const failure of failures) annotate("warning", failure, { title: "Proffer: a task failed" });
  let code = patrolExitCode(result);
  for (const note of patrolNotes(result))
    annotate(code === 0 ? "notice" : "error", code === 0 ? note : `${code} ${note}`);
  for (const shipment of shipments) {
    if (!existsSync(shipment.folder)) discharge(shipment.folder);
    else {
      setOutputs(outputsOf(readIntactEvidence(shipment.folder)));
      code = (await ship(shipment, code, options)).code;
    }
  }
  await writeSummary(boardAsMarkdown(result.board));
  return code;
};

/** Writes every leg's report here, one after another, so that the new tasks get distinct numbers. */
export const gatherMode: Mode = async ({ options, signal }) => {
  const { dir, "max-depth": maxDepth } = options;
  const legs = (await listArtifacts(signal)).filter(({ name }) => name.startsWith(`${TASK_ARTIFACT}-`));
  const reported = new Set<string | undefined>();
  for (const leg of legs) {
    const folder = newEvidenceFolder();
    await download(leg, folder, signal);
    const evidence = readIntactEvidence(folder);
    const file = evidence.status.task?.file;
    // After a re-run the newest leg counts. A task whose run never got going stays pending.
    if (reported.has(file) || !isReportable(evidence)) continue;
    reported.add(file);
    const outcome = await settle(evidence, { dir, maxDepth, artifact: leg.name });
    log.line(`${file}: ${outcome?.status ?? "not open here, so not reported"}`);
  }
  setOutputs({ verdict: "", reason: "" });
  await writeSummary(boardAsMarkdown(listTasks(dir)));
  return (
    await ship({ folder: realPath(dir), name: options["artifact-name"] ?? uniqueName("proffer-team") }, 0, options)
  ).code;
};
