// What a run and its verification came to. It is apart from the schemas, which a run never loads.
import { FILES } from "./names.ts";
import type { Verification } from "./record-schemas.ts";
import type { Status } from "./status-schema.ts";

export function patchDigest(status: Status): string | null {
  return status.files[FILES.patch]?.sha256 ?? null;
}

export function isPassing(verification: Verification | undefined): boolean {
  return ["fixed", "still_passing", "no_patch"].includes(verification?.result ?? "");
}

/** The runs say nothing about the patch, and the fault is not the patch's. */
export function isUntested(verification: Verification): boolean {
  return verification.result === "setup_failed" || verification.result === "inconclusive";
}
