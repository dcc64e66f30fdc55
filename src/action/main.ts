import { cancelOnSignals } from "../base/cancellation.ts";
import { explain } from "../base/errors.ts";
import { EXIT_CODES, failureOf } from "../evidence/verdict.ts";
import { EvidenceWriter } from "../evidence/writer.ts";
import { readOptions, refuseProblems, type Options } from "../options/inputs.ts";
import { writeReport } from "../report/html.ts";
import { knownSecrets } from "../run/context.ts";
import { readInputs } from "./inputs.ts";
import { annotate, exitWith } from "./log.ts";
import { interruptedOutputs, setOutputs } from "./outputs.ts";
import { runMode } from "./run-mode.ts";
import { saveLeftoversFromNowOn } from "./saved-state.ts";
import { announceFailure, finishStep, newEvidenceFolder, type ActionStep, type Mode } from "./step.ts";
import { uniqueName } from "./upload.ts";

const MODES: Record<Options["mode"], () => Promise<Mode> | Mode> = {
  run: () => runMode,
  verify: async () => (await import("./artifact-modes.ts")).verifyMode,
  publish: async () => (await import("./artifact-modes.ts")).publishMode,
  plan: async () => (await import("./team-modes.ts")).planMode,
  patrol: async () => (await import("./team-modes.ts")).patrolMode,
  gather: async () => (await import("./team-modes.ts")).gatherMode,
};

/** A mode that could not do its work leaves evidence of that, like a run that could not start. */
async function fail(error: unknown, step: ActionStep): Promise<number> {
  const { options, signal } = step;
  const writer = new EvidenceWriter(
    newEvidenceFolder(),
    undefined,
    knownSecrets(options.repo, [options["api-key"], options["github-token"]], options.env),
  );
  const evidence = { folder: writer.folder, status: writer.finish(failureOf(error, signal)) };
  writeReport(evidence);
  announceFailure(evidence);
  return finishStep(evidence, uniqueName("proffer-failed"), evidence.status.wrapper_exit, {
    ...step,
    options: { ...options, comment: false },
  });
}

async function main(): Promise<number> {
  const signal = cancelOnSignals();
  // This stands if the work is somehow dropped, where Node would exit with 0.
  process.exitCode = EXIT_CODES.cancelled;
  process.stdout.on("error", () => {});
  setOutputs(interruptedOutputs());
  saveLeftoversFromNowOn();
  const inputs = readInputs();
  const { options, problems } = readOptions(inputs);
  const step = { inputs, options, signal };
  try {
    // A run names its problems itself, together with those of its agent.
    if (options.mode !== "run") refuseProblems(problems);
    return await (
      await MODES[options.mode]()
    )(step);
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
