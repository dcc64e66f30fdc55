// The one thing to do next with a run.
import { shellLine } from "../base/text.ts";
import type { Evidence } from "../evidence/reader.ts";
import type { DecisionRecord } from "../evidence/record-schemas.ts";
import { isPassing, isUntested, openFindings, standingDecision } from "../evidence/results.ts";
import { SYNTHETIC } from "../options/inputs.ts";
import type { CommandHint } from "./command-hint.ts";
import {
  acceptCommand,
  applyCommand,
  canMakeBranch,
  namesTheClone,
  redoCommand,
  sendBackCommand,
  verifyCommand,
  type NamedRun,
} from "./commands.ts";
import { leadOf } from "./state.ts";
import { testResultsOf } from "./test-results.ts";

export interface NextStep {
  text: string;
  command?: string;
}

export const AGREED = "I read the patch and agree with it.";

const UNNAMED_RUN: NextStep = {
  text: "To go on with this run, give its evidence folder to `proffer inspect`.",
};

function afterDecision(evidence: Evidence, decision: DecisionRecord, hint: NamedRun): NextStep {
  const { task, patch, request } = evidence.status;
  const isAccepted = decision.decision === "accept";
  if (decision.branch) {
    return {
      text: "The patch is one commit on a new branch, and your working files are as they were. To look at it, run this in your clone:",
      command: shellLine(["git", "switch", decision.branch]),
    };
  }
  if (task && request?.step) {
    return {
      text: "Bring the decision into the team's folder, and commit that:",
      command: `${hint.program} ${shellLine(["tasks", "import", hint.run])}`,
    };
  }
  if (task && !isAccepted) {
    return { text: "The next patrol sends the task back to PM." };
  }
  if (decision.decision === "redo") {
    return {
      text: "Start a new run, which is told why:",
      command: redoCommand(evidence, hint, decision.reason),
    };
  }
  const branch = decision.earlier.findLast((earlier) => earlier.branch)?.branch;
  if (!isAccepted && branch) {
    return {
      text: "An earlier accept put the patch on a branch. To delete that, run this in your clone:",
      command: shellLine(["git", "branch", "-D", branch]),
    };
  }
  if (!isAccepted || patch.state !== "proposed") {
    return { text: "Nothing was applied, and nothing is left to do." };
  }
  if (task) {
    return {
      text: "The next patrol deploys it, if OPS is set up. To put all accepted work on a new branch, run this:",
      command: `${hint.program} tasks branch accepted`,
    };
  }
  // In a subfolder, `git apply` skips the files outside it in silence.
  const text =
    request?.repo === SYNTHETIC
      ? "This run was on the demo's repository, so you are done. On your own, you would now apply the patch:"
      : "Proffer has applied nothing. To apply the patch, run this at the root of your clone:";
  return { text, command: applyCommand(hint) };
}

function withProposedPatch(evidence: Evidence, hint: NamedRun): NextStep {
  const { verification } = evidence;
  const where = namesTheClone(evidence) ? "" : " in your clone";
  if (!verification || isUntested(verification)) {
    const text = verification
      ? `Remove that cause, and test the patch again${where}:`
      : `Test the patch${where}:`;
    return { text, command: verifyCommand(evidence, hint) };
  }

  const accept = `accept it${where}${canMakeBranch(evidence) ? ", which puts it on a new branch" : ""}:`;
  if (isPassing(verification)) {
    return {
      text: `Read the patch. If you agree with it, ${accept}`,
      command: acceptCommand(evidence, hint, { reason: AGREED, unverified: false }),
    };
  }
  if (verification.result === "tests_changed") {
    return {
      text: `Read how the patch changes the tests. If the new expectations are right, ${accept}`,
      command: acceptCommand(evidence, hint, {
        reason: "The new expectations are right.",
        unverified: true,
      }),
    };
  }
  const reason = leadOf(testResultsOf(verification));
  return { text: "Send the patch back for another try:", command: sendBackCommand(hint, reason) };
}

/** Undefined for a failed run, whose `detail` ends with what to do. */
export function nextStep(evidence: Evidence, hint: CommandHint): NextStep | undefined {
  const { status } = evidence;
  const decision = standingDecision(evidence);
  if (!decision && status.wrapper_exit !== 0) {
    return undefined;
  }
  if (!decision && status.patch.state === "none") {
    return { text: openFindings(status).length > 0 ? "Read the findings." : "Read the answer." };
  }
  if (hint.run === undefined) {
    return UNNAMED_RUN;
  }
  const named = { ...hint, run: hint.run };
  if (decision) {
    return afterDecision(evidence, decision, named);
  }
  if (status.patch.state === "refused") {
    return {
      text: "Send the answer back for another try:",
      command: sendBackCommand(named, "The patch was refused."),
    };
  }
  return withProposedPatch(evidence, named);
}
