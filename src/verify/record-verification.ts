// Adds a verification, with its logs, to an evidence folder.
import { existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { shortId } from "../base/files.ts";
import { withLock } from "../base/lock.ts";
import { FILES, RECORDS_LOCK, VERIFICATION_VERSION } from "../evidence/names.ts";
import { readEvidence, writeRecord, type Evidence } from "../evidence/reader.ts";
import type { CurrentVerification } from "../evidence/record-schemas.ts";
import { patchDigest } from "../evidence/results.ts";
import { watch } from "../process/watchdog.ts";
import { writeReport } from "../report/page/write-report.ts";
import { describeIsolation, type Isolation } from "../sandbox/isolation.ts";
import type { AppliedPatch } from "./apply-patch.ts";
import type { TestRecord } from "./test-patch.ts";

export type Results = TestRecord & Pick<CurrentVerification, "confined" | "request">;

export const NO_PATCH: Results = {
  result: "no_patch",
  cause: null,
  basis: "exit_code",
  tests: { mended: [], broken: [], still_failing: [], changed: [], flaky: [] },
  failures: [],
  runs: [],
  restored: [],
  warnings: [],
  confined: false,
};

export function resultsOf(record: TestRecord, patch: AppliedPatch, isolation: Isolation): Results {
  const confined = isolation.kind === "confined";
  const warnings = [...patch.warnings, ...record.warnings];
  if (!confined) {
    warnings.push(`The tests ran unconfined: ${describeIsolation(isolation)}.`);
  }
  return { ...record, confined, warnings };
}

/** An earlier verification is replaced only now, together with its logs. */
function save(folder: string, verification: CurrentVerification, logs: string): Promise<Evidence> {
  return withLock(folder, RECORDS_LOCK, () => {
    const target = join(folder, FILES.verificationLogs);
    rmSync(target, { recursive: true, force: true });
    if (existsSync(logs)) {
      renameSync(logs, target);
    }
    writeRecord(folder, FILES.verification, verification);
    const evidence = readEvidence(folder);
    writeReport(evidence);
    return evidence;
  });
}

/** `verify` gets the folder for its logs, which does not exist yet. */
export async function recordVerification(
  { folder, status }: Evidence,
  verify: (logs: string) => Promise<Results>,
): Promise<Evidence & { verification: CurrentVerification }> {
  const logs = join(folder, `.${FILES.verificationLogs}-${shortId()}`);
  const release = watch({ folder: logs });
  try {
    const results = await verify(logs);
    const verification: CurrentVerification = {
      schema_version: VERIFICATION_VERSION,
      run_id: status.run_id,
      commit: status.source.commit,
      patch_sha256: patchDigest(status),
      verified_at: new Date().toISOString(),
      ...results,
    };
    return { ...(await save(folder, verification, logs)), verification };
  } finally {
    rmSync(logs, { recursive: true, force: true });
    release();
  }
}
