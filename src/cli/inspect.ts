import { inspect } from "../commands/inspect.ts";
import { locateRun } from "../evidence/locate.ts";
import { escapeForLog } from "../report/terminal.ts";
import { isOn, required } from "./arguments.ts";
import { JSON_FLAG } from "./flags.ts";
import { print, printJson, tell } from "./output.ts";
import { showRun } from "./show.ts";
import type { Verb } from "./verb.ts";

export const verb: Verb = {
  usage: "inspect RUN [--json] [--preview]",
  about:
    "Checks the digests of a folder or a downloaded zip, judges its raw output again and shows the run. Exits with the run's code, or 24 if the evidence has changed.",
  takes: 1,
  flags: {
    preview: { about: "Print the assistant's text as it was streamed, in place of the run." },
    ...JSON_FLAG,
  },
  async run({ flags, words }) {
    const inspection = inspect(await locateRun(required(words[0], "RUN")), isOn(flags.preview));
    const { status, folder, verification = null, decision = null, preview, notes } = inspection;
    for (const note of notes) {
      tell(note);
    }
    if (isOn(flags.json)) {
      printJson({ ...status, folder, verification, decision, preview, notes });
    } else if (preview !== undefined) {
      print(`${escapeForLog(preview)}\n`);
    } else {
      showRun(inspection);
    }
    return status.wrapper_exit;
  },
};
