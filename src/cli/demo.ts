import { join, resolve } from "node:path";
import { shortId } from "../base/files.ts";
import { demo, demoDefaults, teamDemo } from "../commands/demo.ts";
import { temporaryRoot } from "../process/scratch.ts";
import { painter } from "../report/terminal.ts";
import type { Board } from "../team/board.ts";
import { boardAsText } from "../team/board-view.ts";
import { isOn } from "./arguments.ts";
import { flagsFor, JSON_FLAG, parseFlags, requestFrom } from "./flags.ts";
import { print, printJson, tell } from "./output.ts";
import { showRun } from "./show.ts";
import type { Verb } from "./verb.ts";

export const verb: Verb = {
  usage: "demo [--case CASE] [--out DIR] [--team]",
  about:
    "Runs a simulated agent on a synthetic repository and tests its patch. It needs no key and no network.",
  flags: {
    out: { value: "DIR", about: "A new folder for the evidence. Default: a temporary one." },
    team: {
      about: "Take one request through PM, DEV, a person's accept, OPS, QA and the archive.",
    },
    ...flagsFor([
      "case",
      "format",
      "partial",
      "access",
      "level",
      "seconds",
      "max-output",
      "confine",
    ]),
    ...JSON_FLAG,
  },
  async run(args, signal) {
    const out = resolve(args.flags.out ?? join(temporaryRoot(), `proffer-demo-${shortId()}`));
    const defaults = await demoDefaults(args.flags.case);
    if (isOn(args.flags.team)) {
      const paint = painter(process.stdout);
      print("Everything here is simulated: no model is called and nothing is deployed.\n\n");
      const narrate = (text: string, board: Board): void => {
        print(`${paint("strong", text)}\n${boardAsText(board, paint)}\n`);
      };
      const finished = await teamDemo(
        { request: requestFrom(args, defaults), out, signal },
        narrate,
      );
      return finished ? 0 : 1;
    }
    const evidence = await demo({ ...parseFlags(args, defaults), out, signal });
    if (isOn(args.flags.json)) {
      printJson(evidence.status);
    } else {
      showRun(evidence);
    }
    tell(`\nThe evidence is in ${evidence.folder}; open report.html there.`);
    return evidence.status.wrapper_exit;
  },
};
