import { join } from "node:path";
import { readUserText } from "../base/files.ts";
import { oneLine, withLineFeeds } from "../base/text.ts";
import { archiveTasks, branchOfLine, importRuns, listTasks, newTask } from "../commands/tasks.ts";
import type { Request } from "../options/request.ts";
import { escapeForLog, painter } from "../report/terminal.ts";
import { boardAsData, boardAsText } from "../team/board-view.ts";
import { FOLDERS } from "../team/folder.ts";
import { MAX_DOCUMENT_BYTES } from "../team/front-matter.ts";
import { chosen, isOn, required, type Arguments } from "./arguments.ts";
import { flagsFor, JSON_FLAG, requestFrom } from "./flags.ts";
import { print, printJson } from "./output.ts";
import type { Verb } from "./verb.ts";

/** What an action prints, for a program and for a person. */
type Action = (
  request: Request,
  words: string[],
  flags: Arguments["flags"],
  signal: AbortSignal,
) => Promise<{ data: () => object; text: () => string; code?: number }>;

const ACTIONS: Record<"list" | "new" | "archive" | "import" | "branch", Action> = {
  async list({ team: { dir } }) {
    const board = listTasks(dir);
    return {
      data: () => boardAsData(board),
      text: () => boardAsText(board, painter(process.stdout)),
    };
  },

  async new({ team: { dir } }, words, { from = "ADMIN", to = "PM", priority, ...flags }) {
    const file = flags["body-file"];
    const typed = words.join(" ");
    const written = file ? readUserText(file, "file", MAX_DOCUMENT_BYTES) : flags.body;
    const body = withLineFeeds(written ?? typed).trim();
    const firstLine = body.split("\n", 1)[0]!.replace(/^#+ /, "");
    // Words beside a body that was given by a flag are its title.
    const title = flags.title ?? oneLine(((file || flags.body) && typed) || firstLine, 100);
    const task = await newTask(dir, {
      from,
      to,
      title,
      body: body || title,
      priority,
      dependsOn: flags["depends-on"],
    });
    const path = join(dir, FOLDERS.tasks, task.file);
    return { data: () => ({ ...task, path }), text: () => `${path}\n` };
  },

  async archive(request, words) {
    const { moved, kept } = await archiveTasks(request, words);
    const lines = [
      ...moved.map((file) => `archived  ${file}`),
      ...kept.map(({ file, cause }) => `kept      ${file}: ${cause}`),
    ];
    return {
      data: () => ({ moved, kept }),
      text: () => `${escapeForLog(lines.join("\n")) || "Nothing to archive."}\n`,
      code: words.length > 0 && kept.length > 0 ? 1 : 0,
    };
  },

  async branch(request, [word], _, signal) {
    const name = required(word, "NAME");
    const { commits, clashing } = await branchOfLine(request, name, signal);
    const lines = [
      ...commits.map((file) => `committed  ${file}`),
      ...clashing.map((file) => `clashes    ${file}`),
      `The branch ${name} holds the accepted work. Your working files are as they were.`,
    ];
    return {
      data: () => ({ branch: name, commits, clashing }),
      text: () => `${escapeForLog(lines.join("\n"))}\n`,
    };
  },

  async import({ team }, words) {
    required(words[0], "RUN");
    const imported = await importRuns(words, team);
    return {
      data: () => ({ imported }),
      text: () => escapeForLog(imported.map(({ file, status }) => `${status}  ${file}\n`).join("")),
    };
  },
};

export const verb: Verb = {
  usage: "tasks list | new TEXT | archive [TASK…] | import RUN… | branch NAME [flags]",
  about:
    "Shows the board, writes a task, moves accepted pairs to log/, writes the reports of runs that were made elsewhere, or puts the accepted work on a new branch.",
  takes: Infinity,
  flags: {
    ...flagsFor(["dir", "repo", "ref", "max-depth"]),
    to: { value: "ROLE", about: "For new: who is to do it. Default: PM." },
    from: { value: "ROLE", about: "For new: who asks. Default: ADMIN." },
    title: { value: "TEXT", about: "For new. Default: the text's first line." },
    body: { value: "TEXT", about: "For new: the text." },
    "body-file": { value: "FILE", about: "For new: a file with the text." },
    priority: { value: "P0|P1|P2", about: "For new. Default: P2." },
    "depends-on": { value: "IDS", about: "For new: tasks that must succeed first." },
    ...JSON_FLAG,
  },
  async run(args, signal) {
    const [word = "list", ...words] = args.words;
    const action = chosen(word, "action", ["list", "new", "archive", "import", "branch"]);
    const {
      data,
      text,
      code = 0,
    } = await ACTIONS[action](requestFrom(args), words, args.flags, signal);
    if (isOn(args.flags.json)) {
      printJson(data());
    } else {
      print(text());
    }
    return code;
  },
};
