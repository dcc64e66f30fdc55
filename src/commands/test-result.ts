import type { CommandRun, Verification } from "../evidence/record-schemas.ts";

const COMMAND_NOT_FOUND = 127;

/**
 * What the test runs amount to. A run is absent if its setup failed. `after` has the original tests, and
 * `wholePasses` is about the patch with its own changes to them.
 */
export function resultOf(
  before: CommandRun | undefined,
  after: CommandRun | undefined,
  wholePasses: boolean,
): Pick<Verification, "result" | "warnings"> {
  if (!before || !after) {
    return {
      result: "setup_failed",
      warnings: before
        ? ["The setup works before the patch and fails after it, so the patch is the likely cause."]
        : [],
    };
  }
  if (before.exit === COMMAND_NOT_FOUND && after.exit === COMMAND_NOT_FOUND) {
    return {
      result: "setup_failed",
      warnings: [
        `The test command was not found (${after.summary}). A new clone has nothing installed, so it may need \`--setup\`.`,
      ],
    };
  }
  if (!after.passed) {
    const doubt =
      "The tests pass only with the patch's own changes to them or to what runs them. Read those changes before you judge it.";
    return { result: before.passed ? "broke" : "still_failing", warnings: wholePasses ? [doubt] : [] };
  }
  const warnings = wholePasses ? [] : ["With the patch's own changes to the tests, the tests fail."];
  // A patch that mends nothing and fails as a whole broke something, even if in a file that looks like a test.
  return { result: before.passed ? (wholePasses ? "still_passing" : "broke") : "fixed", warnings };
}
