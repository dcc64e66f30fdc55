// How the reader of a view calls Proffer and names the run.
import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { host } from "../base/host.ts";
import { shellWord } from "../base/text.ts";
import type { Evidence } from "../evidence/reader.ts";
import { findGitLayout } from "../git/layout.ts";

export interface CommandHint {
  program: string;
  /** Undefined where the reader has no name for the run, so that no command can be given. */
  run: string | undefined;
  /** A new folder outside the repository, for a run that redoes this one. */
  redo: string;
  /** The command that installs `program`, for a reader who may not have it. */
  install?: string;
  /** Whether the reader's clone is known to be at the run's commit. */
  isAtCommit?: boolean;
}

const INNER_FOLDER = /\/(?:rounds|attempts)\/\d+$/;
const ACTION_SCRIPTS = ["action.js", "post.js"];

/** For a reader on this machine. Proffer is named as it was started. */
export function hintForFolder(folder: string): CommandHint {
  const run = resolve(folder);
  const script = process.argv[1] ?? "";
  const program = basename(script) === "cli.js" ? `node ${shellWord(script)}` : "proffer";
  // A downloaded zip often lies in the clone, where no new evidence may go.
  const beside = findGitLayout(run)?.root ?? run.replace(INNER_FOLDER, "");
  const first = join(dirname(beside), `${basename(run)}-redo`);
  let redo = first;
  for (let number = 2; existsSync(redo); number++) {
    redo = `${first}-${number}`;
  }
  return { program, run, redo };
}

/** For a reader who has yet to download the run. */
export function hintForArtifact(artifact?: { name: string; url?: string }): CommandHint {
  const run = artifact && (artifact.url ?? `${artifact.name}.zip`);
  const { server, actionRepository, actionRef } = host.workflow;
  const source = `git+${server}/${actionRepository}.git#${actionRef}`;
  const install = actionRepository && actionRef && `npm install --global ${shellWord(source)}`;
  return { program: "proffer", run, redo: "../redo", install };
}

/** The page is drawn before the upload, so in a workflow it names the artifact by its name. */
export function hintForPage({ folder, status }: Evidence): CommandHint {
  if (!ACTION_SCRIPTS.includes(basename(process.argv[1] ?? ""))) {
    return hintForFolder(folder);
  }
  const name = status.request?.artifact_name;
  if (typeof name !== "string" || status.task || INNER_FOLDER.test(folder)) {
    return hintForArtifact();
  }
  const page = host.workflow.runPage;
  return hintForArtifact({ name, url: page && `${page}#${encodeURIComponent(name)}` });
}
