import { explain, UserError } from "../base/errors.ts";
import { run } from "../commands/run.ts";
import type { Evidence } from "../evidence/reader.ts";
import { exitCodeOfRun } from "../evidence/results.ts";
import { INPUTS, RUN_GROUPS } from "../options/inputs.ts";
import { refuseProblems, type ParsedInputs } from "../options/request.ts";
import { isOn, required } from "./arguments.ts";
import { flagsFor, JSON_FLAG, parseFlags } from "./flags.ts";
import { printJson, progressOutput, tell } from "./output.ts";
import { showRun } from "./show.ts";
import type { Flag, Verb } from "./verb.ts";

/**
 * A workflow's inputs can be tried as flags as they are, so those about the upload are accepted
 * too.
 */
function ignoredUploadFlags(): Record<string, Flag> {
  const flag = { value: "VALUE", about: "Has no effect here, where nothing is uploaded." };
  return Object.fromEntries(Object.values(INPUTS.artifact).map(({ name }) => [name, flag]));
}

async function comment(
  evidence: Evidence,
  { request, problems }: ParsedInputs,
  signal: AbortSignal,
): Promise<void> {
  try {
    refuseProblems(problems);
    const { publish } = await import("../commands/publish.ts");
    tell(await publish({ evidence, request, signal }));
  } catch (error) {
    tell(`Nothing was published. ${explain(error).detail}`);
  }
}

export const verb: Verb = {
  usage: "run --out DIR [flags] [-- COMMAND…]",
  about:
    "Does what the Action does, without the upload, and exits with the verdict's code. The key comes from the agent's usual variable.",
  takes: "command",
  flags: {
    out: { value: "DIR", about: "A new folder for the evidence, outside the repository." },
    ...flagsFor([], [...RUN_GROUPS, "github"]),
    mode: { value: "run", about: "The Action's other modes are commands of their own." },
    ...ignoredUploadFlags(),
    ...JSON_FLAG,
  },
  async run(args, signal) {
    const inputs = parseFlags(args);
    const { action, github } = inputs.request;
    if (action.mode !== "run") {
      throw new UserError(
        `--mode ${action.mode} is the Action's.`,
        "Use `proffer verify`, `proffer patrol` or `--comment`.",
      );
    }
    const out = required(args.flags.out, "--out");
    const evidence = await run({ ...inputs, out, signal, progress: progressOutput() });
    if (github.comment && !signal.aborted) {
      await comment(evidence, inputs, signal);
    }
    if (isOn(args.flags.json)) {
      printJson(evidence.status);
    } else {
      showRun(evidence);
    }
    tell(`The evidence is in ${evidence.folder}; open report.html there.`);
    return exitCodeOfRun(evidence, inputs.request.limits.failOn);
  },
};
