import { patchFromFile } from "../commands/patch.ts";
import { EXIT_CODES } from "../evidence/verdict.ts";
import { escapeForLog } from "../report/terminal.ts";
import { isOn, required } from "./arguments.ts";
import { flagsFor, JSON_FLAG, requestFrom } from "./flags.ts";
import { print, printJson, tell } from "./output.ts";
import type { Verb } from "./verb.ts";

export const verb: Verb = {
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
    const request = requestFrom(args);
    const { status, patch } = await patchFromFile(
      required(args.words[0], "ANSWER"),
      request,
      signal,
    );
    if (isOn(args.flags.json)) {
      printJson({ ...status, patch: patch?.toString() ?? null });
    } else if (!patch) {
      tell(status.state === "refused" ? `The patch is refused. ${status.detail}` : status.detail);
    } else {
      for (const repair of status.repairs) {
        tell(`repaired: ${repair}`);
      }
      print(process.stdout.isTTY ? escapeForLog(patch.toString()) : patch);
    }
    return patch ? 0 : EXIT_CODES.invalid_output;
  },
};
