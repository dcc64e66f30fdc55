import { run } from "../commands/run.ts";
import { verdictLine } from "../report/view.ts";
import { artifactClient } from "./artifact-client.ts";
import { annotateFindings, log, withCommandsStopped } from "./log.ts";
import { setOutputs } from "./outputs.ts";
import { owe } from "./saved-state.ts";
import { announceFailure, deliver, install, newEvidenceFolder, type Mode } from "./step.ts";
import { uniqueName } from "./upload.ts";

/** Loading now hides the time, and has the code in memory before an unconfined agent could touch the files. */
function loadWhileTheAgentWorks(): void {
  void Promise.allSettled([import("../report/markdown.ts"), artifactClient()]);
}

export const runMode: Mode = async (step) => {
  const { inputs, options, signal } = step;
  const out = newEvidenceFolder();
  const name = options["artifact-name"] ?? uniqueName("proffer");
  owe({ folder: out, name });
  setOutputs({ "evidence-dir": out, "artifact-name": name });

  const evidence = await withCommandsStopped(() =>
    run({ inputs, out, signal, progress: log, install, onLaunch: loadWhileTheAgentWorks }),
  );
  const { status } = evidence;
  log.line(`${verdictLine(status)}. ${status.detail}`);
  for (const warning of status.warnings) log.line(`Warning: ${warning}`);
  announceFailure(evidence);
  annotateFindings(status);
  return deliver(evidence, name, status.wrapper_exit, step);
};
