// The agent's checkout: no executable agent configuration, no links, and instructions from the
// trusted commit.
import { join, posix } from "node:path";
import { AGENT_FILES } from "../agents/index.ts";
import { isFolder, shortId, writeWithFolders } from "../base/files.ts";
import { createCheckout, type Checkout } from "../git/lone-commit.ts";
import type { Tree } from "../git/object-store.ts";
import { parentsOf } from "../git/paths.ts";
import type { Mount } from "../sandbox/mounts.ts";
import { trackedMounts } from "../sandbox/working-tree.ts";
import type { PreparedRun } from "./context.ts";
import type { ShellCheckout } from "./shell/shell-checkout.ts";

export interface AgentCheckout extends Checkout {
  withheld: string[];
  /** Files that Proffer put there. They are no part of any patch. */
  added: Map<string, Buffer>;
  /** What the agent sees of the user's own working tree. */
  workingTree: Mount[];
  /** With `access: shell`. */
  shell?: ShellCheckout;
}

export type CheckedOut = Omit<AgentCheckout, "workingTree">;

/** How the agent's checkout differs from the commit. */
export interface Substitutions extends Pick<AgentCheckout, "withheld"> {
  leaveOut: string[];
  additions: Map<string, Buffer>;
}

/** The instruction files of `tree` that `other` lacks or has with another content. */
function differingInstructions(tree: Tree, other: Tree): string[] {
  const isLoaded = (path: string): boolean =>
    AGENT_FILES.isInstructionFile(path) && !AGENT_FILES.isWithheld(path);
  if (tree === other) {
    return [];
  }
  return [...tree.keys()].filter(
    (path) => isLoaded(path) && other.get(path)?.id !== tree.get(path)?.id,
  );
}

/** Whether a change has put a file where `path` needs a folder, or the reverse. */
function isBlocked(path: string, { root, absent }: Checkout, tree: Tree): boolean {
  const isFile = (parent: string): boolean => tree.has(parent) && !absent.has(parent);
  return isFolder(join(root, path)) || parentsOf(path).some(isFile);
}

/** The user's own command is usually a script of the workflow's checkout, with files beside it. */
async function trackedFilesFor({
  request,
  isolation,
  subject,
  scratch,
  signal,
}: PreparedRun): Promise<Mount[]> {
  const isNeeded = request.agent.command && isolation.kind === "confined";
  return isNeeded ? trackedMounts(subject.source.layout.root, scratch, signal) : [];
}

async function substitutionsFor(run: PreparedRun): Promise<Substitutions> {
  const { store, agentCommit, instructionsCommit, source } = run.subject;
  const [tree, trusted] = await Promise.all([
    store.tree(agentCommit),
    store.tree(instructionsCommit),
  ]);
  const withheld = [...tree.keys()].filter((path) => AGENT_FILES.isWithheld(path));
  const additions = await store.read(instructionsCommit, differingInstructions(trusted, tree));
  for (const [name, content] of Object.entries(run.brief.attachments)) {
    additions.set(posix.join(source.subfolder, name), Buffer.from(content));
  }
  const leaveOut = [...withheld, ...differingInstructions(tree, trusted)];
  return { withheld, leaveOut, additions };
}

async function checkOut(run: PreparedRun): Promise<CheckedOut> {
  const { subject, scratch, installed } = run;
  const { store, agentCommit, source } = subject;
  const substitutions = await substitutionsFor(run);
  if (installed) {
    const { createShellCheckout } = await import("./shell/shell-checkout.ts");
    return createShellCheckout(run, installed, substitutions);
  }

  const { withheld, leaveOut, additions } = substitutions;
  const checkout = await createCheckout({
    store,
    commit: agentCommit,
    root: join(scratch, `try-${shortId()}`, "repo"),
    source,
    subfolder: source.subfolder,
    // A submodule has no trusted version of its instructions.
    isLeftOutOfSubmodule: (path) =>
      AGENT_FILES.isWithheld(path) || AGENT_FILES.isInstructionFile(path),
    leaveOut,
    baseCommit: subject.commit,
  });
  const tree = await store.tree(agentCommit);
  const added = new Map([...additions].filter(([path]) => !isBlocked(path, checkout, tree)));
  for (const [path, content] of added) {
    writeWithFolders(join(checkout.root, path), content);
  }
  return { ...checkout, withheld, added };
}

/** A new checkout for one try. */
export async function createAgentCheckout(run: PreparedRun): Promise<AgentCheckout> {
  const [files, workingTree] = await Promise.all([checkOut(run), trackedFilesFor(run)]);
  return { ...files, workingTree };
}
