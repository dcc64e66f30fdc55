import { cancelOnSignals } from "../base/cancellation.ts";
import { explain } from "../base/errors.ts";
import { EXIT_CODES, failureOf } from "../evidence/verdict.ts";
import { EvidenceWriter } from "../evidence/writer.ts";
import { refuseProblems, type Request } from "../options/request.ts";
import { writeReport } from "../report/page/write-report.ts";
import { secretsOfRequest } from "../secrets/known-secrets.ts";
import { readActionInputs } from "./inputs.ts";
import { annotate, exitWith } from "./log.ts";
import { interruptedOutputs, setOutputs } from "./outputs.ts";
import { saveLeftoversFromNowOn } from "./saved-state.ts";
import {
  announceFailure,
  finishStep,
  newEvidenceFolder,
  type ActionStep,
  type Mode,
} from "./step.ts";
import { uniqueName } from "./upload.ts";

const MODES: Record<Request["action"]["mode"], () => Promise<Mode>> = {
  run: async () => (await import("./run-mode.ts")).runMode,
  verify: async () => (await import("./artifact-modes.ts")).verifyMode,
  publish: async () => (await import("./artifact-modes.ts")).publishMode,
  plan: async () => (await import("./plan-mode.ts")).planMode,
  patrol: async () => (await import("./team-modes.ts")).patrolMode,
  gather: async () => (await import("./team-modes.ts")).gatherMode,
};

/** A mode that could not do its work leaves evidence of that, like a run that could not start. */
async function fail(error: unknown, step: ActionStep): Promise<number> {
  const { request, signal } = step;
  const writer = new EvidenceWriter(newEvidenceFolder(), undefined, secretsOfRequest(request));
  const evidence = {
    folder: writer.folder,
    status: writer.finish({ outcome: failureOf(error, signal) }),
  };
  writeReport(evidence);
  announceFailure(evidence);
  return finishStep(evidence, uniqueName("proffer-failed"), evidence.status.wrapper_exit, {
    ...step,
    request: { ...request, github: { ...request.github, comment: false } },
  });
}

async function main(): Promise<number> {
  const signal = cancelOnSignals();
  // If a promise never settles, Node exits by itself. That must not look like success.
  process.exitCode = EXIT_CODES.cancelled;
  process.stdout.on("error", () => {});
  setOutputs(interruptedOutputs());
  saveLeftoversFromNowOn();
  const step = { ...readActionInputs(), signal };
  const { mode } = step.request.action;
  try {
    // A run names its problems itself, together with those of its agent.
    if (mode !== "run") {
      refuseProblems(step.problems);
    }
    const work = await MODES[mode]();
    return await work(step);
  } catch (error) {
    return fail(error, step);
  }
}

void main()
  .then((code) => {
    setOutputs({ "exit-code": code });
    return code;
  })
  .catch((error: unknown) => {
    annotate("error", `24 launch_error: ${explain(error).detail}`, { title: "Proffer exit 24" });
    return 24;
  })
  .then(exitWith);
