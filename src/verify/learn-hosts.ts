// Runs the commands once on a trusted commit, where the commit under test has no trusted side of
// its own. That shows which hosts they need, and fills the tools' caches.
import { isInside } from "../base/files.ts";
import type { CommandRun } from "../evidence/record-schemas.ts";
import type { CloneTemplate } from "../git/clone.ts";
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
  const tree = await settings.store.tree(commit);
  const submodules = [...template.submodules].filter(
    ([path, { head }]) => tree.get(path)?.id === head,
  );
  return { ...template, head: commit, tags: "", submodules: new Map(submodules) };
}

/** Returns the commands that ran. It leaves only the caches in HOME behind. */
export async function learnHosts(
  site: CheckSite,
  commit: string,
  steps: readonly CheckStep[],
): Promise<CommandRun[]> {
  const { place, settings, network } = site;
  const template = await templateOf(site, commit);
  const paths = [...(await settings.store.tree(commit)).keys()];
  const hasFolder = !settings.subfolder || paths.some((path) => isInside(path, settings.subfolder));
  if (!network.learns || !hasFolder) {
    return [];
  }

  // In a shallow clone, the commit need not lie in the history that was packed.
  const standalone = !!template.store.spec.shallow;
  const files = await createClone({ ...site, template }, commit, { standalone });
  const inventory = inventoryOfNewClone(place);
  const runs = await runSteps(site, steps, "trusted");
  await removeLeftovers(files, place, inventory);
  removeInstalledPrograms(place);
  discard([place.root], place);
  return runs;
}
