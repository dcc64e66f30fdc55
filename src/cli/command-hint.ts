import { basename, dirname, join, relative } from "node:path";
import { shellWord } from "../base/text.ts";
import { findGitLayout } from "../git/layout.ts";
import type { CommandHint } from "../report/next-step.ts";

/** Names Proffer as it was started, so that a printed command can be typed as it stands. */
export function hintForTerminal(run: string): CommandHint {
  const script = process.argv[1] ?? "";
  const near = relative(".", script);
  const program =
    basename(script) === "cli.js"
      ? `node ${shellWord(near.startsWith("..") ? script : near)}`
      : "proffer";
  // A downloaded zip often lies in the clone, where no new evidence may go.
  const beside = findGitLayout(run)?.root ?? run.replace(/\/(?:rounds|attempts)\/\d+$/, "");
  return { program, run, redo: join(dirname(beside), `${basename(run)}-redo`) };
}
