// The logs of a workflow run's failed steps, cut around their errors.
import { linesAroundErrors } from "../base/error-lines.ts";
import { clip, withLineFeeds, withoutColours } from "../base/text.ts";
import type { Material } from "../policy/material.ts";
import { GitHub, httpStatusOf } from "./client.ts";
import type { FailedRun } from "./event.ts";

const MAX_JOBS = 6;
const MAX_LINE = 400;
const MAX_STEPS = 3;

const TIME_STAMP = /^\ufeff?\d{4}-\d\d-\d\dT[\d:.]+Z ?/;
const STEP_START = /^##\[group\]Run |^Post job cleanup\./;

function stepsIn(lines: readonly string[]): string[][] {
  const steps: string[][] = [[]];
  for (const line of lines) {
    if (STEP_START.test(line)) {
      steps.push([]);
    }
    steps.at(-1)!.push(line);
  }
  return steps;
}

function shortened(step: readonly string[]): string {
  const end = step.findLastIndex((line) => line.startsWith("##[error]")) + 1 || step.length;
  return linesAroundErrors(step.slice(0, end));
}

/** A job's log has no list of its steps. The runner marks where each starts, and each failure. */
export function cutAroundErrors(log: string): string {
  const lines = withLineFeeds(log)
    .split("\n")
    .map((line) => clip(withoutColours(line.replace(TIME_STAMP, "")), MAX_LINE));
  const failed = stepsIn(lines).filter((step) => step.some((line) => line.startsWith("##[error]")));
  return (failed.length > 0 ? failed.slice(0, MAX_STEPS) : [lines]).map(shortened).join("\n\n");
}

async function logOf({ octokit, repo }: GitHub, job: number): Promise<string> {
  try {
    const { data } = await octokit.rest.actions.downloadJobLogsForWorkflowRun({
      ...repo,
      job_id: job,
    });
    return cutAroundErrors(
      typeof data === "string" ? data : new TextDecoder().decode(data as ArrayBuffer),
    );
  } catch (error) {
    if ([404, 410].includes(httpStatusOf(error) ?? 0)) {
      return "GitHub no longer has this job's log.";
    }
    throw error;
  }
}

export async function failedLogs(github: GitHub, run: FailedRun): Promise<Material[]> {
  const { octokit, repo } = github;
  const jobs = await octokit.paginate(octokit.rest.actions.listJobsForWorkflowRunAttempt, {
    ...repo,
    run_id: run.id,
    attempt_number: run.attempt,
    per_page: 100,
  });
  const failed = jobs.filter(
    ({ conclusion }) => conclusion === "failure" || conclusion === "timed_out",
  );
  const logs = await Promise.all(
    failed.slice(0, MAX_JOBS).map(async ({ id, name, steps = [] }) => {
      const names = steps
        .filter(({ conclusion }) => conclusion === "failure")
        .map((step) => step.name);
      return {
        label: "a failed job's log",
        text: `Job: ${name}\nFailed steps: ${names.join(", ")}\n\n${await logOf(github, id)}`,
      };
    }),
  );
  const summary = `Workflow: ${run.name}\nFailed jobs: ${failed.map(({ name }) => name).join(", ")}`;
  return [{ label: "the failed workflow", text: summary }, ...logs];
}
