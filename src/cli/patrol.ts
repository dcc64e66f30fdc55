import { defaultEvidenceFolder, patrol, patrolExitCode, patrolNotes } from "../commands/patrol.ts";
import { painter } from "../report/terminal.ts";
import { boardAsData, boardAsText } from "../team/board-view.ts";
import { isOn } from "./arguments.ts";
import { flagsFor, JSON_FLAG, requestFrom } from "./flags.ts";
import { print, printJson, tell } from "./output.ts";
import type { Verb } from "./verb.ts";

export const verb: Verb = {
  usage: "patrol [--dir DIR] [--watch] [flags] [-- COMMAND…]",
  about:
    "Works off the pending tasks of the repository that it is started in, and prints the board. It commits nothing.",
  takes: "command",
  flags: {
    watch: { about: "Keep going, and start on each new task at once." },
    out: {
      value: "DIR",
      about: "Where the evidence goes. Default: a folder under ~/.local/state/proffer.",
    },
    ...flagsFor(["repo", "ref", "level"], ["agent", "permissions", "limits", "checks", "team"]),
    ...JSON_FLAG,
  },
  async run(args, signal) {
    const request = requestFrom(args, { mode: "patrol" });
    const out = args.flags.out ?? defaultEvidenceFolder(request.source.repo);
    const result = await patrol({
      request,
      out,
      signal,
      progress: { line: tell },
      watch: isOn(args.flags.watch),
    });
    for (const note of patrolNotes(result)) {
      tell(note);
    }
    if (isOn(args.flags.json)) {
      printJson({ ...boardAsData(result.board), runs: result.runs });
    } else {
      print(boardAsText(result.board, painter(process.stdout)));
    }
    return patrolExitCode(result);
  },
};
