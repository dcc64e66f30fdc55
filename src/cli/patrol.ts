import { defaultEvidenceFolder, patrol, patrolExitCode, patrolNotes } from "../commands/patrol.ts";
import { listTasks } from "../commands/tasks.ts";
import { painter } from "../report/terminal.ts";
import type { Board } from "../team/board.ts";
import { boardAsData, boardAsText, boardRows } from "../team/board-view.ts";
import { isOn } from "./arguments.ts";
import { flagsFor, JSON_FLAG, requestFrom } from "./flags.ts";
import { print, printJson, tell } from "./output.ts";
import type { Verb } from "./verb.ts";

export const verb: Verb = {
  usage: "patrol [--dir DIR] [--watch] [flags] [-- COMMAND…]",
  about:
    "Works off the pending tasks of the repository that it is started in, and prints what changed on the board. It commits nothing.",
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
    const paint = painter(process.stdout);
    const isWatching = isOn(args.flags.watch);
    const known = new Set(boardRows(listTasks(request.team.dir), paint));
    let announced = "";
    const announce = (board: Board): void => {
      const rows = boardRows(board, painter(process.stderr)).filter((row) =>
        /^\S*waiting|proffer decide/.test(row),
      );
      if (rows.length > 0 && rows.join() !== announced) {
        tell(`Waiting for you:\n${rows.join("\n")}`);
      }
      announced = rows.join();
    };
    const result = await patrol({
      request,
      out,
      signal,
      progress: { line: tell },
      watch: isWatching,
      onIdle: isWatching ? announce : undefined,
    });
    for (const note of patrolNotes(result)) {
      tell(note);
    }
    if (isOn(args.flags.json)) {
      printJson({ ...boardAsData(result.board), runs: result.runs });
    } else {
      print(boardAsText(result.board, paint, known));
    }
    return patrolExitCode(result);
  },
};
