import { readdirSync } from "node:fs";
import { join } from "node:path";
import { realPath } from "../base/files.ts";
import type { Checkout } from "../git/checkout.ts";
import { findProgram } from "../process/programs.ts";
import { pathsNamedIn, type View } from "../sandbox/mounts.ts";
import type { RunContext } from "./context.ts";
import type { Subject } from "./subject.ts";

function foldersIn(folder: string): string[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true });
    return entries
      .filter((entry) => entry.isDirectory() && !["node_modules", ".git"].includes(entry.name))
      .map((entry) => join(folder, entry.name));
  } catch {
    // What we cannot list, the agent cannot read.
    return [];
  }
}

/** The git folders in a workspace, which can hold several checkouts side by side. */
function gitFoldersIn(workspace: string): string[] {
  return [workspace, ...foldersIn(workspace).flatMap((child) => [child, ...foldersIn(child)])].map((folder) =>
    join(folder, ".git"),
  );
}

/** What a confined agent may see. `own` is what it may write to besides an editable checkout. */
export function agentView(
  context: RunContext,
  { source }: Subject,
  checkout: Checkout,
  argv: readonly string[],
  own: readonly string[],
): View {
  const { options, evidence } = context;
  const [program = ""] = argv;
  const editing = options.access === "edit";
  const { root, gitFolder, commonFolder } = source.layout;
  // The user's own command is usually a script of the workflow's checkout, with files beside it.
  const workspaces = options.command ? [...new Set([root, realPath(process.env.GITHUB_WORKSPACE || root)])] : [];
  return {
    cwd: checkout.cwd,
    program: !options.command ? program : program.includes("/") ? undefined : findProgram(program),
    readable: [
      editing ? join(checkout.root, ".git") : checkout.root,
      ...checkout.borrowed,
      ...workspaces,
      ...pathsNamedIn(options.command ?? []),
    ],
    writable: [...own, ...(editing ? [checkout.root] : [])],
    hidden: [root, gitFolder, commonFolder, evidence.folder, ...workspaces.flatMap(gitFoldersIn)],
  };
}
