// Runs the commands once on a trusted commit, where the commit under test has no trusted side of
// its own. That shows which hosts they need, and fills the tools' caches.
import { isInside } from "../base/files.ts";
import type { CommandRun } from "../evidence/record-schemas.ts";
import type { CloneTemplate } from "../git/clone.ts";
import type { Trust } from "./check-network.ts";
import { createClone, runSteps, type CheckSite, type CheckStep } from "./checks.ts";
import {
  discard,
  inventoryOfNewClone,
  removeInstalledPrograms,
  removeLeftovers,
} from "./leftovers.ts";

/** A submodule at another commit than the trusted one's is someone else's code too. */
async function templateOf(
  { template, settings }: CheckSite,
  commit: string,
): Promise<CloneTemplate> {
  if (commit === template.head) {
    return template;
  }
  const tree = await settings.store.tree(commit);
  const submodules = [...template.submodules].filter(
    ([path, { head }]) => tree.get(path)?.id === head,
  );
  return { ...template, head: commit, tags: "", submodules: new Map(submodules) };
}

/** Runs the steps in a new clone of `commit`, and leaves only the caches in HOME behind. */
export async function runInNewClone(
  site: CheckSite,
  commit: string,
  steps: readonly CheckStep[],
  trust: Trust,
): Promise<CommandRun[]> {
  const { place, settings } = site;
  const template = await templateOf(site, commit);
  const paths = [...(await settings.store.tree(commit)).keys()];
  const hasFolder = !settings.subfolder || paths.some((path) => isInside(path, settings.subfolder));
  if (!hasFolder) {
    return [];
  }

  // In a shallow clone, the commit need not lie in the history that was packed.
  const standalone = template !== site.template && !!template.store.spec.shallow;
  const files = await createClone({ ...site, template }, commit, { standalone });
  const inventory = inventoryOfNewClone(place);
  const runs = await runSteps(site, steps, trust);
  await removeLeftovers(files, place, inventory);
  removeInstalledPrograms(place);
  discard([place.root], place);
  return runs;
}

/** Returns the commands that ran. */
export function learnHosts(
  site: CheckSite,
  commit: string,
  steps: readonly CheckStep[],
): Promise<CommandRun[]> {
  return site.network.learns ? runInNewClone(site, commit, steps, "trusted") : Promise.resolve([]);
}
