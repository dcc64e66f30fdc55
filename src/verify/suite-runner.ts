// Runs the setup and the tests on each tree. The commit without the patch goes first, and the
// others start from its downloads. Nothing that patched code wrote reaches another tree.
import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { isFolder, namesIn, shortId } from "../base/files.ts";
import type { Environment } from "../base/host.ts";
import type { CommandRun } from "../evidence/record-schemas.ts";
import type { CheckedOutFiles } from "../git/checkout.ts";
import { copyTree } from "../process/copy-tree.ts";
import { removeFolder } from "../process/scratch.ts";
import { createClone, runCheck, setupStep, type CheckSite, type CheckStep } from "./checks.ts";
import type { Side } from "./compare.ts";
import {
  inventoryOfNewClone,
  isBuildCache,
  removeLeftovers,
  takeInventory,
  type Inventory,
} from "./leftovers.ts";
import { failedSetup, startReading, type ReadingPlan } from "./read-suite.ts";
import type { SuiteRun } from "./suite.ts";
import { LAYER_FOLDER } from "./toolchain/python.ts";

/**
 * Where a setup may have installed the project itself. Only a setup that is known not to can hand
 * these on.
 */
const INSTALL_TARGETS = [LAYER_FOLDER, ".local/bin", ".local/lib", "go/bin", ".cargo/bin"];

export interface SuitePlan {
  setup: string | undefined;
  test: string;
  setupOnlyInstalls: boolean;
  reading: ReadingPlan;
}

/** A clone that has run. It waits in a folder of its own until it is needed again. */
interface Clone {
  files: CheckedOutFiles;
  afterSetup: Inventory;
}

export class SuiteRunner {
  /** Every command that ran, in order. */
  readonly commands: CommandRun[] = [];
  private readonly clones = new Map<Side, Clone>();
  private readonly runCounts = new Map<Side, number>();
  /**
   * What the first clone's setup made, and its build caches. Undefined until that clone has run.
   */
  private shared: string[] | undefined;

  constructor(
    private readonly site: CheckSite,
    private readonly plan: SuitePlan,
  ) {}

  /**
   * Runs the tests of one side. A second run uses the same clone, less what the first left behind.
   */
  async run(side: Side, commit: string): Promise<SuiteRun> {
    const { place } = this.site;
    const count = (this.runCounts.get(side) ?? 0) + 1;
    this.runCounts.set(side, count);
    const name = count === 1 ? side : `${side}-again`;

    let clone = this.clones.get(side);
    if (clone) {
      this.move(this.shelf(side), place.folder);
      if (side !== "before") {
        await removeLeftovers(clone.files, place, clone.afterSetup);
      }
    } else {
      // A setup that failed is tried again from nothing, in case the inherited files were the
      // cause.
      const inherits = count === 1 && this.shared !== undefined;
      const files = await createClone(
        this.site,
        commit,
        inherits ? (): Promise<void> => this.inherit() : undefined,
      );
      const { setup, setupOnlyInstalls } = this.plan;
      const setupRun =
        setup && !(inherits && setupOnlyInstalls)
          ? await this.runCommand(setupStep(`setup-${name}`, setup))
          : undefined;
      if (setupRun && !setupRun.passed) {
        const failed = failedSetup(this.site, setupRun);
        this.discard();
        return failed;
      }
      const afterSetup =
        setup || this.shared?.length
          ? await takeInventory(files, place)
          : inventoryOfNewClone(place);
      clone = { files, afterSetup };
      this.clones.set(side, clone);
    }

    const reader = await startReading(this.site, clone.files, this.plan.reading);
    const run = await reader.finish(
      await this.runCommand({ name, command: this.plan.test }, reader.variables),
    );
    if (side === "before") {
      this.shared = await removeLeftovers(clone.files, place, clone.afterSetup);
    }
    this.move(place.folder, this.shelf(side));
    return run;
  }

  private async runCommand(
    step: CheckStep,
    adjust?: (env: Environment) => Environment,
  ): Promise<CommandRun> {
    const run = await runCheck(this.site, step, adjust);
    this.commands.push(run);
    return run;
  }

  private shelf(name: string): string {
    return join(this.site.place.folder, `shelf-${name}`);
  }

  /** Moves a clone with its HOME and its temporary folder. */
  private move(from: string, to: string): void {
    const { root, home, temporary } = this.site.place;
    mkdirSync(to, { recursive: true });
    for (const name of [root, home, temporary].map((path) => basename(path))) {
      renameSync(join(from, name), join(to, name));
    }
  }

  private discard(): void {
    const shelf = this.shelf(shortId());
    this.move(this.site.place.folder, shelf);
    removeFolder(shelf);
  }

  /** Copies the first clone's downloads into the clone that is in place. */
  private async inherit(): Promise<void> {
    const { place, settings } = this.site;
    const { setupOnlyInstalls } = this.plan;
    const shelved = (path: string): string =>
      join(this.shelf("before"), relative(place.folder, path));
    const inClone = this.shared!.map((path) => join(place.root, path)).filter(
      (path) =>
        (setupOnlyInstalls || isBuildCache(shelved(path))) &&
        isFolder(dirname(path)) &&
        !existsSync(path),
    );
    const home = shelved(place.home);
    await Promise.all([
      namesIn(home).length > 0 && copyTree(`${home}/.`, place.home, settings.signal),
      ...inClone.map((path) => copyTree(shelved(path), path, settings.signal)),
    ]);
    for (const name of setupOnlyInstalls ? [] : INSTALL_TARGETS) {
      rmSync(join(place.home, name), { recursive: true, force: true });
    }
  }
}
