import { join } from "node:path";
import { shortId } from "../base/files.ts";
import { demo, teamDemo } from "../commands/demo.ts";
import { temporaryRoot } from "../process/scratch.ts";
import { painter } from "../report/terminal.ts";
import { boardAsText } from "../team/board-view.ts";
import { isOn, type Verb } from "./arguments.ts";
import { flagsFor, inputsFrom, JSON_FLAG } from "./option-flags.ts";
import { print, printJson, tell } from "./output.ts";
import { showRun } from "./show.ts";

export const command: Verb = {
  usage: "demo [--case CASE] [--out DIR] [--team]",
  about: "Runs a simulated agent on a synthetic repository and tests its patch. It needs no key and no network.",
  flags: {
    out: { value: "DIR", about: "A new folder for the evidence. Default: a temporary one." },
    team: { about: "Take one request through PM, DEV, a person's accept, OPS, QA and the archive." },
    ...flagsFor(["case", "format", "partial", "access", "level", "seconds", "max-output", "confine"]),
    ...JSON_FLAG,
  },
  async run(args, signal) {
    const out = args.flags.out ?? join(temporaryRoot(), `proffer-demo-${shortId()}`);
    const request = { inputs: inputsFrom(args), out, signal, progress: { line: (): void => {} } };
    if (isOn(args.flags.team)) {
      const paint = painter(process.stdout);
      print("Everything here is simulated: no model is called and nothing is deployed.\n\n");
      return (await teamDemo(request, (text, board) =>
        print(`${paint("strong", text)}\n${boardAsText(board, paint)}\n`),
      ))
        ? 0
        : 1;
    }
    const evidence = await demo(request);
    if (isOn(args.flags.json)) printJson(evidence.status);
    else showRun(evidence);
    tell(`\nThe evidence is in ${evidence.folder}; open report.html there.`);
    return evidence.status.wrapper_exit;
  },
};
