import { inspect } from "../commands/inspect.ts";
import { findRun } from "../github/find-run.ts";
import { escapeForLog } from "../report/terminal.ts";
import { isOn, required } from "./arguments.ts";
import { JSON_FLAG } from "./flags.ts";
import { print, printJson, tell } from "./output.ts";
import { showRun } from "./show.ts";
import type { Verb } from "./verb.ts";

export const verb: Verb = {
  usage: "inspect RUN [--json] [--preview]",
  about:
    "Checks the digests of a run, judges its raw output again and shows the run. Exits with the run's code, or 24 if the evidence has changed.",
  takes: 1,
  flags: {
    preview: { about: "Print the assistant's text as it was streamed, in place of the run." },
    ...JSON_FLAG,
  },
  async run({ flags, words }, signal) {
    const inspection = inspect(
      await findRun(required(words[0], "RUN"), signal),
      isOn(flags.preview),
    );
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
