import { findPatch } from "../commands/patch.ts";
import { EXIT_CODES } from "../evidence/verdict.ts";
import { parseOptions } from "../options/inputs.ts";
import { escapeForLog } from "../report/terminal.ts";
import { isOn, required, type Verb } from "./arguments.ts";
import { flagsFor, inputsFrom, JSON_FLAG } from "./option-flags.ts";
import { print, printJson, tell } from "./output.ts";

export const command: Verb = {
  usage: "patch ANSWER --repo DIR [--ref REF]",
  about:
    "Prints the checked patch in the file ANSWER, a model's reply, or says why there is none and exits with 22. It changes nothing.",
  takes: 1,
  flags: {
    repo: { value: "DIR", about: "The repository that the reply is about. Default: this one." },
    ref: { value: "REF", about: "The commit that the reply is about. Default: HEAD." },
    ...flagsFor(["paths"]),
    ...JSON_FLAG,
  },
  async run(args, signal) {
    const { repo, ref = "HEAD", paths = [] } = parseOptions(inputsFrom(args));
    const { status, patch, warnings } = await findPatch({
      answerFile: required(args.words[0], "ANSWER"),
      repo,
      ref,
      globs: paths,
      signal,
    });
    if (isOn(args.flags.json)) printJson({ ...status, warnings, patch: patch?.toString() ?? null });
    else if (!patch) tell(status.state === "refused" ? `The patch is refused. ${status.detail}` : status.detail);
    else {
      for (const note of [
        ...status.repairs.map((repair) => `repaired: ${repair}`),
        ...warnings.map((warning) => `warning: ${warning}`),
      ])
        tell(note);
      print(process.stdout.isTTY ? escapeForLog(patch.toString()) : patch);
    }
    return patch ? 0 : EXIT_CODES.invalid_output;
  },
};
