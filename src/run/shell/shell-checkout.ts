// The checkout of an agent with a shell. The project's own code has run there, so nothing in it is
// followed or obeyed.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { shortId, writeWithFolders } from "../../base/files.ts";
import type { Environment } from "../../base/host.ts";
import { gitOnFiles, nulTerminated } from "../../git/checkout.ts";
import type { SandboxSpec } from "../../sandbox/sandbox.ts";
import { checkVariables } from "../../verify/check-sandbox.ts";
import type { CheckedOut, Substitutions } from "../agent-checkout.ts";
import type { PreparedRun } from "../context.ts";
import { clearPlace } from "../hostile-files.ts";
import { placeInstalledClone, type InstalledClone } from "./installed-clone.ts";
import { listFiles, type FileList } from "./shell-changes.ts";
import { withToolchain } from "./shell-sandbox.ts";

export interface ShellCheckout {
  rewritten: InstalledClone["rewritten"];
  /** As they are when the agent starts. */
  given: FileList;
  /** Those of the tests. */
  variables: Environment;
  /** Adds what the tests see to the sandbox that the agent would have without a shell. */
  widen: (own: SandboxSpec) => SandboxSpec;
}

/** Keeps Proffer's own substitutions out of the agent's `git status`. */
async function hideFromGit(checkout: CheckedOut, head: string): Promise<void> {
  const { store, root, index, absent, added } = checkout;
  const tree = await store.tree(head);
  const tracked = [...absent, ...added.keys()].filter((path) => tree.has(path));
  if (tracked.length === 0 || !clearPlace(root, ".git/index")) {
    return;
  }
  await gitOnFiles(checkout, ["read-tree", head]);
  await gitOnFiles(checkout, ["update-index", "--skip-worktree", "-z", "--stdin"], {
    input: nulTerminated(new Set(tracked)),
  });
  writeWithFolders(join(root, ".git/index"), readFileSync(index));
}

export async function createShellCheckout(
  run: PreparedRun,
  installed: InstalledClone,
  { withheld, leaveOut, additions }: Substitutions,
): Promise<CheckedOut> {
  const { subject, scratch, request } = run;
  const { store, agentCommit, source } = subject;
  const folder = join(scratch, `try-${shortId()}`);
  const root = join(folder, basename(installed.site.place.root));
  const { rounds, retries } = request.limits;
  await placeInstalledClone(installed, folder, rounds === 1 && retries === 0);

  for (const path of leaveOut) {
    clearPlace(root, path);
  }
  const added = new Map([...additions].filter(([path]) => clearPlace(root, path)));
  for (const [path, content] of added) {
    writeWithFolders(join(root, path), content);
  }
  const checkout: CheckedOut = {
    store,
    commit: agentCommit,
    root,
    cwd: join(root, source.subfolder),
    subfolder: source.subfolder,
    index: join(folder, "index"),
    absent: new Set(leaveOut),
    links: new Set(),
    filled: new Map(),
    warnings: installed.warnings,
    withheld,
    added,
  };
  await hideFromGit(checkout, agentCommit);
  const given = listFiles(root, await store.tree(agentCommit));
  const { site } = installed;
  const step = { name: "agent", command: run.commands?.test ?? "" };
  const shell: ShellCheckout = {
    rewritten: installed.rewritten,
    given,
    variables: checkVariables(site, step),
    widen: (own) => withToolchain(own, { request, site, step, folder }),
  };
  return { ...checkout, shell };
}
