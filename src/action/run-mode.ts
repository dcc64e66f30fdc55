import { run } from "../commands/run.ts";
import { exitCodeOfRun } from "../evidence/results.ts";
import { testResultsOf } from "../report/test-results.ts";
import { verdictLine } from "../report/facts.ts";
import { artifactClient } from "./artifact-client.ts";
import { confinementSetUp } from "./confinement.ts";
import { installAgent } from "./install.ts";
import { annotate, annotateFindings, log, withCommandsStopped } from "./log.ts";
import { setOutputs } from "./outputs.ts";
import { markUploadPending } from "./saved-state.ts";
import { announceFailure, finishStep, newEvidenceFolder, type Mode } from "./step.ts";
import { uniqueName } from "./upload.ts";

/**
 * By now a run is waiting for git or for its agent, so the 0.1 s that the artifact client takes to
 * load is free.
 */
const LOAD_CLIENT_AFTER_MILLISECONDS = 200;

export const runMode: Mode = async (step) => {
  const { request, problems, signal } = step;
  const out = newEvidenceFolder();
  const name = request.artifact.name ?? uniqueName("proffer");
  markUploadPending({ folder: out, name });
  setOutputs({ "evidence-dir": out, "artifact-name": name });
  setTimeout(() => void artifactClient(), LOAD_CLIENT_AFTER_MILLISECONDS);

  const evidence = await withCommandsStopped(() =>
    run({
      // With the name in its request, the run's page can name the artifact that will hold it.
      request: { ...request, artifact: { ...request.artifact, name } },
      problems,
      out,
      signal,
      progress: log,
      install: installAgent,
      setUpConfinement: confinementSetUp(step),
    }),
  );
  const { status } = evidence;
  log.line(`${verdictLine(status)}. ${status.detail}`);
  for (const warning of status.warnings) {
    log.line(`Warning: ${warning}`);
  }
  announceFailure(evidence);
  annotateFindings(status);
  if (evidence.verification) {
    log.line(testResultsOf(evidence.verification).sentence);
  }
  const { failOn } = request.limits;
  const code = exitCodeOfRun(evidence, failOn);
  if (code !== status.wrapper_exit) {
    annotate("error", `The run fails the step, because \`fail-on\` is ${failOn.join(", ")}.`, {
      title: "Proffer exit 1",
    });
  }
  return finishStep(evidence, name, code, step);
};
