// Questions about the records that need no schema, so that a run can ask them without loading any.
import { FILES } from "./names.ts";
import type { Verification } from "./record-schemas.ts";
import type { Status } from "./status-schema.ts";

export function isPassing(verification: Verification | undefined): boolean {
  return ["fixed", "still_passing", "no_patch"].includes(verification?.result ?? "");
}

export function patchDigest(status: Status): string | null {
  return status.files[FILES.patch]?.sha256 ?? null;
}
