import { isPassing, type Verification } from "../evidence/record-schemas.ts";
import { EXIT_CODES } from "../evidence/verdict.ts";

export { verifyRun as verify } from "../verify/verify-run.ts";

export function verifyExitCode(verification: Verification): number {
  if (isPassing(verification)) {
    return 0;
  }
  return verification.result === "setup_failed" ? EXIT_CODES.launch_error : 1;
}
