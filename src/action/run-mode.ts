import { run } from "../commands/run.ts";
import type { Evidence } from "../evidence/reader.ts";
import { EXIT_CODES } from "../evidence/verdict.ts";
import { verdictLine } from "../report/view.ts";
import { artifactClient } from "./artifact-client.ts";
import { annotateFindings, log, stopCommands } from "./log.ts";
import { setOutputs } from "./outputs.ts";
import { owe } from "./saved-state.ts";
import { announceFailure, deliver, install, newEvidenceFolder, type Mode } from "./step.ts";
import { uniqueName } from "./upload.ts";

function loadWhileTheAgentWorks(): void {
  // The storage client looks at FormData during the upload, which makes Node load its whole fetch stack.
  void Promise.allSettled([import("../report/markdown.ts"), artifactClient().then(() => FormData)]);
}

export const runMode: Mode = async (step) => {
  const { inputs, options, signal } = step;
  const out = newEvidenceFolder();
  const name = options["artifact-name"] ?? uniqueName("proffer");
  owe({ folder: out, name });
  setOutputs({ "evidence-dir": out, "artifact-name": name });

  let code: number = EXIT_CODES.cancelled;
  const resumeCommands = stopCommands();
  const onFinish = async (evidence: Evidence): Promise<void> => {
    resumeCommands();
    const { status } = evidence;
    log.line(`${verdictLine(status)}. ${status.detail}`);
    for (const warning of status.warnings) log.line(`Warning: ${warning}`);
    announceFailure(evidence);
    annotateFindings(status);
    code = await deliver(evidence, name, status.wrapper_exit, step);
  };
  await run({ inputs, out, signal, progress: log, install, onLaunch: loadWhileTheAgentWorks, onFinish }).finally(
    resumeCommands,
  );
  return code;
};
