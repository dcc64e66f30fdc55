import { explain, UserError } from "../base/errors.ts";
import type { Evidence } from "../evidence/reader.ts";
import { parseOptions, readOptions, type Inputs } from "../options/inputs.ts";
import { run } from "../run/pipeline.ts";
import { isOn, required, type Verb } from "./arguments.ts";
import { AGENT_OPTIONS, flagsFor, inputsFrom, JSON_FLAG } from "./option-flags.ts";
import { printJson, progressOutput, tell } from "./output.ts";
import { showRun } from "./show.ts";

const UPLOAD_OPTIONS = ["artifact-name", "retention-days", "upload-seconds", "on-upload-failure"] as const;

async function comment(evidence: Evidence, inputs: Inputs, signal: AbortSignal): Promise<void> {
  const { publish } = await import("../commands/publish.ts");
  try {
    tell(await publish({ evidence, options: parseOptions(inputs), signal }));
  } catch (error) {
    tell(`Nothing was published. ${explain(error).detail}`);
  }
}

export const command: Verb = {
  usage: "run --out DIR [flags] [-- COMMAND…]",
  about:
    "Does what the Action does, less the upload, and exits with the verdict's code. The key comes from the agent's usual variable.",
  takes: "command",
  flags: {
    out: { value: "DIR", about: "A new folder for the evidence, outside the repository." },
    ...flagsFor([
      "prompt",
      "prompt-file",
      "base",
      "pr",
      ...AGENT_OPTIONS,
      "feedback",
      "previous-run",
      "comment",
      "comment-key",
    ]),
    mode: { value: "run", about: "The Action's other modes are commands of their own." },
    ...Object.fromEntries(
      UPLOAD_OPTIONS.map((name) => [name, { value: "VALUE", about: "Has no effect here, where nothing is uploaded." }]),
    ),
    ...JSON_FLAG,
  },
  async run(args, signal) {
    const inputs = inputsFrom(args);
    const { options } = readOptions(inputs);
    if (options.mode !== "run")
      throw new UserError(
        `--mode ${options.mode} is the Action's.`,
        "Use `proffer verify`, `proffer patrol` or `--comment`.",
      );
    const out = required(args.flags.out, "--out");
    const evidence = await run({ inputs, out, signal, progress: progressOutput() });
    if (options.comment && !signal.aborted) await comment(evidence, inputs, signal);
    if (isOn(args.flags.json)) printJson(evidence.status);
    else showRun(evidence);
    tell(`The evidence is in ${evidence.folder}; open report.html there.`);
    return evidence.status.wrapper_exit;
  },
};
