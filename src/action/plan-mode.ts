import { listTasks } from "../commands/tasks.ts";
import { readyEntries } from "../team/board.ts";
import { boardAsMarkdown } from "../team/board-view.ts";
import { annotate, writeSummary } from "./log.ts";
import { setOutputs } from "./outputs.ts";
import type { Mode } from "./step.ts";

/** GitHub refuses a larger matrix. */
const MAX_MATRIX_JOBS = 256;

export const planMode: Mode = async ({ request }) => {
  const board = listTasks(request.team.dir);
  // The jobs of a matrix cannot see each other's locks, so it holds one deploy at most.
  const entries = readyEntries(board);
  const firstDeploy = entries.find(({ role }) => role?.kind === "deploy");
  const ready = entries
    .filter((entry) => entry.role?.kind !== "deploy" || entry === firstDeploy)
    .map(({ task }) => task.file);
  if (ready.length > MAX_MATRIX_JOBS) {
    annotate(
      "notice",
      `${ready.length - MAX_MATRIX_JOBS} tasks wait for the next run: a matrix has at most ${MAX_MATRIX_JOBS} jobs.`,
    );
  }
  setOutputs({ tasks: JSON.stringify(ready.slice(0, MAX_MATRIX_JOBS)), verdict: "", reason: "" });
  await writeSummary(boardAsMarkdown(board));
  return 0;
};
