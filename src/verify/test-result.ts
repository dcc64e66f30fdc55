import type { CommandRun, Verification } from "../evidence/record-schemas.ts";

const COMMAND_NOT_FOUND = 127;
const ONLY_OWN_TESTS =
  "The tests pass only with the patch's own changes to them or to what runs them. Read those changes; if they are right, accept with `--unverified`.";

/**
 * What the test runs amount to. A run is absent if its setup failed. `after` has the original
 * tests, and `wholePasses` is about the patch with its own changes to them.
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
  if (after.passed && wholePasses) {
    return { result: before.passed ? "still_passing" : "fixed", warnings: [] };
  }
  // Its own tests cannot make a patch pass. They can make it fail, as the suite would once the
  // patch is applied.
  const warnings = wholePasses ? [ONLY_OWN_TESTS] : [];
  if (after.passed) {
    warnings.push(
      "The original tests pass with the patch, but its own changes to the tests make them fail.",
    );
  }
  return { result: before.passed ? "broke" : "still_failing", warnings };
}
