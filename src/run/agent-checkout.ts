// The agent's checkout: no executable agent configuration, no links, and instructions from the
// trusted commit.
import { join, posix } from "node:path";
import { AGENT_FILES } from "../agents/index.ts";
import { isFolder, shortId, writeWithFolders } from "../base/files.ts";
import { createCheckout, type Checkout } from "../git/lone-commit.ts";
import type { Tree } from "../git/object-store.ts";
import { parentsOf } from "../git/paths.ts";
import type { PreparedRun } from "./context.ts";

export interface AgentCheckout extends Checkout {
  withheld: string[];
  /** Files that Proffer put there. They are no part of any patch. */
  added: Map<string, Buffer>;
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

/** A new checkout for one try. */
export async function createAgentCheckout({
  subject,
  brief,
  adapter,
  scratch,
}: PreparedRun): Promise<AgentCheckout> {
  const { store, agentCommit, instructionsCommit, source } = subject;
  const [tree, trusted] = await Promise.all([
    store.tree(agentCommit),
    store.tree(instructionsCommit),
  ]);
  const withheld = [...tree.keys()].filter((path) => AGENT_FILES.isWithheld(path));
  const checkout = await createCheckout({
    store,
    commit: agentCommit,
    root: join(scratch, `try-${shortId()}`, "repo"),
    subfolder: source.subfolder,
    leaveOut: [...withheld, ...differingInstructions(tree, trusted)],
    standalone: adapter.vendor?.hasShell,
  });

  const instructions = await store.read(instructionsCommit, differingInstructions(trusted, tree));
  const added = new Map([...instructions].filter(([path]) => !isBlocked(path, checkout, tree)));
  for (const [name, content] of Object.entries(brief.attachments)) {
    added.set(posix.join(source.subfolder, name), Buffer.from(content));
  }
  for (const [path, content] of added) {
    writeWithFolders(join(checkout.root, path), content);
  }
  return { ...checkout, withheld, added };
}
