import { parseOptions } from "../options/inputs.ts";
import { painter } from "../report/terminal.ts";
import { boardAsData, boardAsText } from "../team/board-view.ts";
import { defaultEvidenceFolder, patrol, patrolExitCode, patrolNotes } from "../team/patrol.ts";
import { isOn, type Verb } from "./arguments.ts";
import { AGENT_OPTIONS, flagsFor, inputsFrom, JSON_FLAG } from "./option-flags.ts";
import { print, printJson, tell } from "./output.ts";

export const command: Verb = {
  usage: "patrol [--dir DIR] [--watch] [flags] [-- COMMAND…]",
  about:
    "Works off the pending tasks of the repository that it is started in, and prints the board. It commits nothing.",
  takes: "command",
  flags: {
    watch: { about: "Keep going, and start on each new task at once." },
    out: { value: "DIR", about: "Where the evidence goes. Default: a folder under ~/.local/state/proffer." },
    ...flagsFor(["dir", "task", "jobs", "max-runs", "max-depth", "test", "setup", ...AGENT_OPTIONS]),
    ...JSON_FLAG,
  },
  async run(args, signal) {
    const inputs = { repo: ".", ...inputsFrom(args) };
    const options = parseOptions(inputs);
    const out = args.flags.out ?? defaultEvidenceFolder(options.repo);
    const result = await patrol({
      inputs,
      options,
      out,
      signal,
      progress: { line: tell },
      watch: isOn(args.flags.watch),
    });
    for (const note of patrolNotes(result)) tell(note);
    if (isOn(args.flags.json)) printJson({ ...boardAsData(result.board), runs: result.runs });
    else print(boardAsText(result.board, painter(process.stdout)));
    return patrolExitCode(result);
  },
};
