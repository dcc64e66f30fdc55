// What a run and its verification came to. It is apart from the schemas, which a run never loads.
import { FILES } from "./names.ts";
import type { DecisionRecord, Verification } from "./record-schemas.ts";
import type { Finding, Status } from "./status-schema.ts";

export function patchDigest(status: Status): string | null {
  return status.files[FILES.patch]?.sha256 ?? null;
}

/** The findings that no person has resolved. */
export function openFindings({ findings }: { findings: readonly Finding[] }): Finding[] {
  return findings.filter(({ resolved }) => !resolved);
}

export function isPassing(verification: Verification | undefined): boolean {
  return ["fixed", "still_passing", "no_patch"].includes(verification?.result ?? "");
}

/** The runs say nothing about the patch, and the fault is not the patch's. */
export function isUntested(verification: Verification): boolean {
  return verification.result === "setup_failed" || verification.result === "inconclusive";
}

/** The last decision, unless it is an accept and a later verification did not pass. */
export function standingDecision({
  decision,
  verification,
}: {
  decision?: DecisionRecord;
  verification?: Verification;
}): DecisionRecord | undefined {
  const isOvertaken =
    decision?.decision === "accept" &&
    verification &&
    !isPassing(verification) &&
    verification.verified_at > decision.at;
  return isOvertaken ? undefined : decision;
}

/** Whether `fail-on` turns this run's 0 into 1. */
function failsOn(
  conditions: readonly string[],
  { status, verification }: { status: Status; verification?: Verification },
): boolean {
  const found = new Set<string>(openFindings(status).map(({ severity }) => severity));
  const isUnproved = status.patch.state !== "none" && !isPassing(verification);
  return (
    (conditions.includes("tests") && isUnproved) ||
    (conditions.includes("error") && found.has("error")) ||
    (conditions.includes("warning") && (found.has("error") || found.has("warning")))
  );
}

/** The verdict's code, unless `fail-on` applies. */
export function exitCodeOfRun(
  evidence: { status: Status; verification?: Verification },
  failOn: readonly string[],
): number {
  return evidence.status.wrapper_exit || Number(failsOn(failOn, evidence));
}

/** The file that holds only what this run's agent changed. */
export function ownPatchName({ files }: Status): string {
  return FILES.ownPatch in files ? FILES.ownPatch : FILES.patch;
}
