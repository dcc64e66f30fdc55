import { cpSync, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../base/errors.ts";
import { namesIn, sha256 } from "../base/files.ts";
import { FILES, NO_AGENT } from "../evidence/names.ts";
import { readEvidence, writeRecord, type Evidence } from "../evidence/reader.ts";
import type { Checks } from "../evidence/record-schemas.ts";
import { NO_RUN_FACTS } from "../evidence/status.ts";
import type { Status } from "../evidence/status-schema.ts";
import { EvidenceWriter } from "../evidence/writer.ts";
import type { Request } from "../options/request.ts";
import { writeReport } from "../report/page/write-report.ts";
import type { RunStart } from "../run/context.ts";
import { run } from "../run/run.ts";
import { secretsOfRequest } from "../secrets/known-secrets.ts";
import type { Board } from "./board.ts";
import {
  acceptOf,
  digestOf,
  hasPatch,
  isAccepted,
  patchesBefore,
  predecessorsOf,
  type Entry,
} from "./entry.ts";
import { acceptedPatches, builtOn, Line } from "./line.ts";
import { hasDeployed } from "./outcome.ts";
import { checksWithout, NO_TESTS, runRoleChecks, type RoleChecks } from "./role-checks.ts";
import { MAX_TRIES, requestForRole } from "./role-request.ts";
import type { Role } from "./roles.ts";
import { taskPrompt, taskText } from "./task-prompt.ts";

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

interface Checkout {
  commit: string;
  /** What the team's work changes in that commit. */
  earlier: Buffer | undefined;
  held: Entry[];
}

/**
 * A deploy gets the accepted work, and its test what was deployed. Any other task also gets the
 * undecided patches that it follows from.
 */
function checkoutFor(
  board: Board,
  entry: Entry,
  role: Role,
  { source }: Request,
): Promise<Checkout> {
  const { last } = board.deploys;
  const accepted = acceptedPatches(board);
  const followsDeploy = predecessorsOf(entry).some((other) => other.role?.kind === "deploy");
  let [patches, ref] = [accepted, source.ref];
  if (role.kind === "test" && followsDeploy && last) {
    patches = accepted.filter((patch) => board.deploys.isLive(patch));
    ref = last.fields.get("commit");
  } else if (role.kind !== "deploy") {
    const before = new Set(
      patchesBefore(entry).flatMap((patch) => [patch.task.file, ...builtOn(patch)]),
    );
    const undecided = board.entries.filter(
      (other) => before.has(other.task.file) && hasPatch(other) && !isAccepted(other),
    );
    patches = [...accepted, ...undecided];
  }
  return Line.with(board, { repo: source.repo, ref }, patches, async (line) => ({
    commit: line.head,
    earlier: await line.difference(),
    held: line.held,
  }));
}

/** A deploy that went well needs no model to say so. */
function evidenceWithoutAgent(
  out: string,
  task: Status["task"],
  commit: string,
  request: Request,
): Evidence {
  const writer = new EvidenceWriter(out, undefined, secretsOfRequest(request), {
    task,
    source: { ...NO_RUN_FACTS.source, commit },
    agent: { ...NO_RUN_FACTS.agent, name: NO_AGENT },
  });
  const answer = "No command failed, so no model was asked.";
  const status = writer.finish({
    outcome: { verdict: "review_ready", reason: null, detail: answer, answer },
  });
  return { folder: writer.folder, status };
}

async function checksOf(
  board: Board,
  entry: Entry,
  checks: Omit<RoleChecks, "accepts">,
  held: readonly Entry[],
): Promise<Checks | undefined> {
  const { role, folder } = checks;
  if (
    role.kind === "deploy" &&
    !board.deploys.mayRun(entry) &&
    !existsSync(join(folder, FILES.checks))
  ) {
    if (!board.deploys.isCovered(entry)) {
      throw new UserError("The accept that this deploy needs is gone.", "Read the board.");
    }
    mkdirSync(folder, { recursive: true });
    writeRecord(folder, FILES.checks, checksWithout(null));
  }
  const accepts = [...held.map(acceptOf), board.deploys.leaveFor(entry)].filter(
    (accept) => accept !== undefined,
  );
  return role.kind === "deploy" || role.kind === "test"
    ? runRoleChecks({ ...checks, accepts })
    : undefined;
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
  const { commit, earlier, held } = await checkoutFor(board, entry, role, request);
  const folder = join(round, "before-the-run");
  if (role.kind === "test") {
    await start.setUpConfinement?.();
  }
  const record = await checksOf(
    board,
    entry,
    { role, request, commit, earlier, folder, signal },
    held,
  );

  let evidence = earlierRun(round);
  if (!evidence) {
    const tries = namesIn(round).filter((name) => name.startsWith("try-"));
    const out = join(round, `try-${tries.length + 1}`);
    const built_on = held.map(({ task }) => task.file);
    const task = { file: entry.task.file, sha256: digestOf(entry.task), built_on };
    const prompt = taskPrompt(board, entry, role, record && { record, folder });
    start.onEvidence?.(out);
    evidence =
      role.kind === "deploy" && record?.runs.every(({ passed }) => passed)
        ? evidenceWithoutAgent(out, task, record.deploy?.commit ?? commit, request)
        : await run({
            ...start,
            ...requestForRole(role, request, prompt, commit),
            out,
            team: { task, text: taskText(entry), earlier },
          });
  }
  if (record) {
    cpSync(folder, evidence.folder, { recursive: true });
  }
  const { finished, detail, reason, patch } = evidence.status;
  if (finished && !isReportable({ ...evidence, checks: record })) {
    throw new UserError(detail, "", reason ?? undefined);
  }

  if (role.kind === "code" && patch.state === "proposed" && !evidence.verification) {
    writeRecord(evidence.folder, FILES.checks, checksWithout(NO_TESTS));
  }
  const complete = readEvidence(evidence.folder);
  writeReport(complete);
  return complete;
}
