import type { Verification } from "../evidence/record-schemas.ts";
import { isPassing, isUntested } from "../evidence/results.ts";
import { EXIT_CODES } from "../evidence/verdict.ts";

export { verifyRun as verify } from "../verify/verify-run.ts";

export function verifyExitCode(verification: Verification): number {
  if (isPassing(verification)) {
    return 0;
  }
  return isUntested(verification) ? EXIT_CODES.launch_error : 1;
}
