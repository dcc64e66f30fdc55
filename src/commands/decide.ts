import { userInfo } from "node:os";
import { UserError } from "../base/errors.ts";
import { host } from "../base/host.ts";
import { withLock } from "../base/lock.ts";
import { FILES, RECORDS_LOCK, SCHEMA_VERSION } from "../evidence/names.ts";
import {
  readEvidence,
  readIntactEvidence,
  readRecord,
  writeRecord,
  type Evidence,
} from "../evidence/reader.ts";
import { decisionSchema, type Decision, type DecisionRecord } from "../evidence/record-schemas.ts";
import { isPassing, isUntested, patchDigest } from "../evidence/results.ts";
import { asText, git } from "../git/git.ts";
import { writeReport } from "../report/page/write-report.ts";
import { testResultsOf } from "../report/test-results.ts";
import type { BranchRequest } from "./put-on-branch.ts";

export interface DecideRequest {
  folder: string;
  decision: Decision["decision"];
  reason: string;
  by?: string;
  /** Accept although no verification has passed. */
  unverified: boolean;
  /** With `accept`, also put the patch on a new branch. */
  branch?: BranchRequest;
}

function accountName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container may run as a user id that has no name.
    return `uid ${process.getuid?.()}`;
  }
}

async function whoDecides(): Promise<string> {
  if (host.workflow.actor) {
    return host.workflow.actor;
  }
  const env = { HOME: host.home, XDG_CONFIG_HOME: host.configHome };
  const name = await git(["config", "user.name"], { cwd: process.cwd(), env }).then(
    asText,
    () => "",
  );
  return name || host.user || accountName();
}

function requireAcceptable({ status, verification }: Evidence, unverified: boolean): void {
  if (status.wrapper_exit !== 0) {
    throw new UserError(
      `The run ended with ${status.verdict}, so there is nothing to accept.`,
      "Use reject or redo.",
    );
  }
  if (unverified || isPassing(verification)) {
    return;
  }
  const state = verification
    ? testResultsOf(verification).sentence
    : "This run has not been verified.";
  const usual =
    verification && !isUntested(verification) ? "Send it back with `redo`" : "Run `proffer verify`";
  throw new UserError(
    state,
    `${usual}, or accept with \`--unverified\`, which is recorded.`,
    "not_verified",
  );
}

function decisionsIn(record: DecisionRecord | undefined): Decision[] {
  if (!record) {
    return [];
  }
  const { schema_version: _version, earlier, ...last } = record;
  return [...earlier, last];
}

/**
 * Records a person's decision beside the evidence, and keeps the earlier ones. It changes no
 * working file.
 */
export async function decide({
  folder,
  decision,
  reason,
  unverified,
  by,
  branch,
}: DecideRequest): Promise<Evidence> {
  if (reason.trim() === "") {
    throw new UserError("A decision needs a reason.", "Give one with --reason.");
  }
  if (branch && decision !== "accept") {
    throw new UserError("Only an accepted patch goes on a branch.", "Leave --branch out.");
  }
  // Before the lock, which would create the folder.
  readIntactEvidence(folder);
  const decider = by ?? (await whoDecides());

  // Read again under the lock, so that the decision rests on the verification that stays beside it.
  return withLock(folder, RECORDS_LOCK, async () => {
    const evidence = readEvidence(folder);
    const { status, verification } = evidence;
    if (decision === "accept") {
      requireAcceptable(evidence, unverified);
    }
    if (branch) {
      const { putOnBranch } = await import("./put-on-branch.ts");
      await putOnBranch(evidence, branch);
    }
    const record: DecisionRecord = {
      schema_version: SCHEMA_VERSION,
      decision,
      reason: reason.trim(),
      by: decider,
      at: new Date().toISOString(),
      run_id: status.run_id,
      commit: status.source.commit,
      patch_sha256: patchDigest(status),
      files: status.patch.files.map((file) => file.path),
      test_result: verification?.result ?? null,
      unverified: decision === "accept" && !isPassing(verification),
      branch: branch?.name,
      earlier: decisionsIn(readRecord(folder, FILES.decision, decisionSchema)),
    };
    writeRecord(folder, FILES.decision, record);
    writeReport({ ...evidence, decision: record });
    return { ...evidence, decision: record };
  });
}
