import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../base/errors.ts";
import { namesIn, sha256 } from "../base/files.ts";
import { FILES } from "../evidence/names.ts";
import { readEvidence, writeRecord, type Evidence } from "../evidence/reader.ts";
import { writeReport } from "../report/html.ts";
import type { RunStart } from "../run/context.ts";
import { run } from "../run/run.ts";
import type { Board } from "./board.ts";
import { digestOf, patchesBefore, type Entry } from "./entry.ts";
import { patchPathOf } from "./folder.ts";
import { hasDeployed } from "./outcome.ts";
import { checksWithout, NO_TESTS, runRoleChecks } from "./role-checks.ts";
import { MAX_TRIES, requestForRole } from "./role-request.ts";
import type { Role } from "./roles.ts";
import { taskPrompt } from "./task-prompt.ts";

export interface TeamStart extends Pick<
  RunStart,
  "request" | "signal" | "progress" | "install" | "setUpConfinement"
> {
  /** The folder that gets the evidence of every task. */
  out: string;
  /** A run is about to write this folder. */
  onEvidence?: (folder: string) => void;
}

/**
 * The tries at one text of one task, up to its report. A report that is deleted starts a new round.
 */
export function roundFolder(out: string, { task }: Entry): string {
  const folder = join(
    out,
    `${task.name.id}-${task.name.to}-${sha256(task.file + digestOf(task)).slice(0, 8)}`,
  );
  let round = 1;
  while (existsSync(join(folder, `round-${round}`, "reported"))) {
    round++;
  }
  return join(folder, `round-${round}`);
}

function patchOf(board: Board, { report }: Entry): Buffer {
  const path = join(board.dir, patchPathOf(report!.path));
  const patch = existsSync(path) ? readFileSync(path) : undefined;
  if (patch && sha256(patch) === report!.fields.get("patch_sha256")) {
    return patch;
  }
  throw new UserError(
    `${path} is missing, or is not the patch that was verified.`,
    "Restore it, or run that task again.",
    "evidence_changed",
  );
}

/**
 * Whether a run says something about its task. One that was cancelled or wrongly set up leaves the
 * task pending.
 */
export function isReportable(evidence: Evidence): boolean {
  const { verdict, reason } = evidence.status;
  if (hasDeployed(evidence) || reason === "patch_refused") {
    return true;
  }
  return verdict !== "cancelled" && verdict !== "launch_error";
}

/**
 * A run to report in place of starting another. A patrol may have died after its run finished and
 * before it wrote the report. If instead `MAX_TRIES` runs were killed, the last of them is reported
 * as the task's failure.
 */
function earlierRun(round: string): Evidence | undefined {
  const tries = namesIn(round)
    .filter((name) => name.startsWith("try-") && existsSync(join(round, name, FILES.status)))
    .map((name) => readEvidence(join(round, name)));
  const killed = tries.filter(({ status }) => !status.finished);
  return tries.find(isReportable) ?? (killed.length >= MAX_TRIES ? killed.at(-1) : undefined);
}

/**
 * Does one task as one run, with the role's checks around it. It throws if the task could not be
 * started.
 */
export async function workOn(
  board: Board,
  entry: Entry,
  role: Role,
  start: TeamStart,
): Promise<Evidence> {
  const { request, signal } = start;
  const round = roundFolder(start.out, entry);
  const sources = patchesBefore(entry);
  // A later patch holds the earlier ones that it was built on, so the largest goes first and the
  // rest may be there already.
  const patches = sources
    .map((source) => patchOf(board, source))
    .sort((a, b) => b.length - a.length);
  const checking = role.kind === "deploy" || role.kind === "test";
  // New code is written for the branch as it is now. The other roles look at what was verified.
  const commit = role.kind === "code" ? undefined : sources[0]?.report?.fields.get("commit");
  const folder = join(round, "before-the-run");
  if (role.kind === "test") {
    await start.setUpConfinement?.();
  }
  const record = checking
    ? await runRoleChecks({ role, request, commit, patches, folder, signal })
    : undefined;

  let evidence = earlierRun(round);
  if (!evidence) {
    const tries = namesIn(round).filter((name) => name.startsWith("try-"));
    const out = join(round, `try-${tries.length + 1}`);
    const prompt = taskPrompt(board, entry, role, record && { record, folder });
    start.onEvidence?.(out);
    evidence = await run({
      ...start,
      ...requestForRole(role, request, prompt, commit),
      out,
      team: { task: { file: entry.task.file, sha256: digestOf(entry.task) }, patches },
    });
  }
  if (record) {
    cpSync(folder, evidence.folder, { recursive: true });
  }
  const { finished, detail, reason } = evidence.status;
  if (finished && !isReportable({ ...evidence, checks: record })) {
    throw new UserError(detail, "The task stays pending.", reason ?? undefined);
  }

  if (
    role.kind === "code" &&
    evidence.status.patch.state === "proposed" &&
    !evidence.verification
  ) {
    writeRecord(evidence.folder, FILES.checks, checksWithout(NO_TESTS));
  }
  const complete = readEvidence(evidence.folder);
  writeReport(complete);
  return complete;
}
