import { cpSync, existsSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { UserError } from "../base/errors.ts";
import { isInside, namesIn, realPath, sha256 } from "../base/files.ts";
import { FILES } from "../evidence/names.ts";
import { readEvidence, writeRecord, type Evidence } from "../evidence/reader.ts";
import { Source } from "../git/source.ts";
import type { Inputs, Options } from "../options/inputs.ts";
import { writeReport } from "../report/html.ts";
import type { RunRequest } from "../run/context.ts";
import { run } from "../run/pipeline.ts";
import { verify } from "../verify/verify-patch.ts";
import { digestOf, patchesBefore, type Board, type Entry } from "./board.ts";
import { patchPathOf } from "./folder.ts";
import { hasDeployed } from "./outcome.ts";
import { checksWithout, NO_TESTS, runChecks, testCommands } from "./role-checks.ts";
import type { Role } from "./roles.ts";
import { taskPrompt } from "./task-prompt.ts";

const MAX_TRIES = 3;

export interface TeamRequest extends Pick<RunRequest, "inputs" | "signal" | "progress" | "install"> {
  options: Options;
  /** The folder that gets the evidence of every task. */
  out: string;
  /** A run is about to write this folder. */
  onEvidence?: (folder: string) => void;
}

/** The tries at one text of one task, up to its report. A report that is deleted starts a new round. */
export function roundFolder(out: string, { task }: Entry): string {
  const folder = join(out, `${task.name.id}-${task.name.to}-${sha256(task.file + digestOf(task)).slice(0, 8)}`);
  let round = 1;
  while (existsSync(join(folder, `round-${round}`, "reported"))) round++;
  return join(folder, `round-${round}`);
}

function patchOf(board: Board, { report }: Entry): Buffer {
  const path = join(board.dir, patchPathOf(report!.path));
  const patch = existsSync(path) ? readFileSync(path) : undefined;
  if (patch && sha256(patch) === report!.fields.get("patch_sha256")) return patch;
  throw new UserError(
    `${path} is missing, or is not the patch that was verified.`,
    "Restore it, or run that task again.",
    "evidence_changed",
  );
}

/** A role's settings on top of the patrol's. No patch may touch the team's own files. */
function inputsFor(role: Role, board: Board, request: TeamRequest, prompt: string, commit: string | undefined): Inputs {
  const { inputs, options } = request;
  const { root } = new Source(options.repo).layout;
  const dir = realPath(board.dir);
  const ownFiles = isInside(dir, root) && dir !== root ? `!${relative(root, dir).replace(/[()[\]{}*?]/g, "\\$&")}` : "";
  // Another vendor's agent must not be handed this one's key, model or gateway.
  const otherAgent = role.agent && role.agent.toLowerCase() !== options.agent;
  const vendorInputs = otherAgent
    ? {
        agent: role.agent,
        command: "",
        model: "",
        "api-key": "",
        "base-url": "",
        "agent-version": "",
        format: "",
        partial: "",
      }
    : {};
  return {
    ...inputs,
    ...vendorInputs,
    ...(role.model ? { model: role.model } : {}),
    repo: options.repo,
    ref: commit ?? inputs.ref,
    prompt,
    "prompt-file": "",
    paths: [
      role.paths ?? inputs.paths ?? "",
      ...(options.paths ?? []).filter((glob) => glob.startsWith("!")),
      ownFiles,
    ].join("\n"),
    access: role.kind === "code" ? inputs.access : "read",
    retries: String(MAX_TRIES - 1),
  };
}

/** Whether a run says something about its task. One that was cancelled or wrongly set up leaves the task pending. */
export function isReportable(evidence: Evidence): boolean {
  const { verdict, reason } = evidence.status;
  return (
    hasDeployed(evidence) || (verdict !== "cancelled" && (verdict !== "launch_error" || reason === "patch_refused"))
  );
}

/** The run that an earlier patrol paid for and did not live to report, or the last of too many that were killed. */
function earlierRun(round: string): Evidence | undefined {
  const tries = namesIn(round)
    .filter((name) => name.startsWith("try-") && existsSync(join(round, name, FILES.status)))
    .map((name) => readEvidence(join(round, name)));
  const killed = tries.filter(({ status }) => !status.finished);
  return tries.find(isReportable) ?? (killed.length >= MAX_TRIES ? killed.at(-1) : undefined);
}

async function verifyPatch(evidence: Evidence, role: Role, { options, signal }: TeamRequest): Promise<void> {
  if (evidence.status.patch.state !== "proposed" || evidence.verification) return;
  const commands = testCommands(role, options);
  try {
    if (!commands.test) throw new UserError(NO_TESTS, "");
    await verify({
      folder: evidence.folder,
      repo: options.repo,
      ...commands,
      confine: options.confine,
      seconds: options.seconds,
      signal,
    });
  } catch (error) {
    if (!(error instanceof UserError) || signal.aborted) throw error;
    writeRecord(evidence.folder, FILES.checks, checksWithout(error.message));
  }
}

/** Does one task as one run, with the role's checks around it. It throws if the task could not be started. */
export async function workOn(board: Board, entry: Entry, role: Role, request: TeamRequest): Promise<Evidence> {
  const { options, signal } = request;
  const round = roundFolder(request.out, entry);
  const sources = patchesBefore(entry);
  // A later patch holds the earlier ones that it was built on, so the largest goes first and the rest may be there already.
  const patches = sources.map((source) => patchOf(board, source)).sort((a, b) => b.length - a.length);
  const checking = role.kind === "deploy" || role.kind === "test";
  // New code is written for the branch as it is now. The other roles look at what was verified.
  const commit = role.kind === "code" ? undefined : sources[0]?.report?.fields.get("commit");
  const folder = join(round, "before-the-run");
  const record = checking
    ? await runChecks({ role, options, dir: board.dir, commit, patches, folder, signal })
    : undefined;

  let evidence = earlierRun(round);
  if (!evidence) {
    const out = join(round, `try-${namesIn(round).filter((name) => name.startsWith("try-")).length + 1}`);
    const inputs = inputsFor(
      role,
      board,
      request,
      taskPrompt(board, entry, role, record && { record, folder }),
      commit,
    );
    request.onEvidence?.(out);
    evidence = await run({
      ...request,
      inputs,
      out,
      team: { task: { file: entry.task.file, sha256: digestOf(entry.task) }, patches },
    });
  }
  if (record) cpSync(folder, evidence.folder, { recursive: true });
  const { finished, detail, reason } = evidence.status;
  if (finished && !isReportable({ ...evidence, checks: record }))
    throw new UserError(detail, "The task stays pending.", reason ?? undefined);

  if (role.kind === "code") await verifyPatch(evidence, role, request);
  const complete = readEvidence(evidence.folder);
  writeReport(complete);
  return complete;
}
