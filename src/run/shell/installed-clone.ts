// The tests' clone and HOME as the setup left them. An agent with a shell works in a copy.
import { mkdirSync, readFileSync, renameSync } from "node:fs";
import { basename, join } from "node:path";
import type { CommandRun } from "../../evidence/record-schemas.ts";
import type { CheckedOutFiles } from "../../git/checkout.ts";
import type { FileUpdate } from "../../git/object-store.ts";
import { copyTree } from "../../process/copy-tree.ts";
import type { CheckSite } from "../../verify/checks.ts";
import { takeInventory } from "../../verify/leftovers.ts";
import { statWithin } from "../hostile-files.ts";

const MAX_REWRITTEN_BYTES = 16 * 1024 * 1024;

export interface InstalledClone {
  site: CheckSite;
  /** Holds the clone and HOME, under the names that they have in the site's place. */
  folder: string;
  /** The tracked files that the setup changed, such as a lock file, as it left them. */
  rewritten: Map<string, FileUpdate>;
  warnings: string[];
}

function partsOf({ place }: CheckSite): string[] {
  return [place.root, place.home].map((path) => basename(path));
}

async function copyParts(site: CheckSite, from: string, to: string): Promise<void> {
  mkdirSync(to, { recursive: true });
  await Promise.all(
    partsOf(site).map((name) => copyTree(join(from, name), join(to, name), site.settings.signal)),
  );
}

export async function keepInstalledClone(
  site: CheckSite,
  files: CheckedOutFiles,
  setup: CommandRun | undefined,
  folder: string,
): Promise<InstalledClone> {
  const [{ modified }] = await Promise.all([
    takeInventory(files, site.place),
    copyParts(site, site.place.folder, folder),
  ]);
  const rewritten = new Map<string, FileUpdate>();
  for (const path of modified) {
    const stats = statWithin(files.root, path);
    if (stats?.isFile() && stats.size <= MAX_REWRITTEN_BYTES) {
      const mode = stats.mode & 0o100 ? "100755" : "100644";
      rewritten.set(path, { mode, content: readFileSync(join(files.root, path)) });
    }
  }
  const warnings =
    setup && !setup.passed
      ? [
          `The setup failed before the agent started, so its shell may lack dependencies: ${setup.summary}`,
        ]
      : [];
  return { site, folder, rewritten, warnings };
}

/** Puts the clone and HOME into `to`. With `isLastUse` they are moved, which takes no time. */
export async function placeInstalledClone(
  { site, folder }: InstalledClone,
  to: string,
  isLastUse: boolean,
): Promise<void> {
  if (isLastUse) {
    renameSync(folder, to);
  } else {
    await copyParts(site, folder, to);
  }
}
