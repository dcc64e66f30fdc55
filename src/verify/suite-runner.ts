// Runs the setup and the tests on each tree. The commit without the patch goes first, and the
// others start from its downloads. Nothing that patched code wrote reaches another tree.
import { existsSync, mkdirSync, renameSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { isFolder, namesIn, shortId } from "../base/files.ts";
import type { Environment } from "../base/host.ts";
import type { CommandRun } from "../evidence/record-schemas.ts";
import type { CheckedOutFiles } from "../git/checkout.ts";
import { copyTree } from "../process/copy-tree.ts";
import { removeFolder } from "../process/scratch.ts";
import type { Trust } from "./check-network.ts";
import { createClone, runCheck, setupStep, type CheckSite, type CheckStep } from "./checks.ts";
import type { Side } from "./compare.ts";
import {
  inventoryOfNewClone,
  isBuildCache,
  removeInstalledPrograms,
  removeLeftovers,
  takeInventory,
  type Inventory,
} from "./leftovers.ts";
import { failedSetup, startReading, type ReadingPlan } from "./read-suite.ts";
import type { SuiteRun } from "./suite.ts";

const RUN_SUFFIXES = ["", "-again", "-third"];

export interface SuitePlan {
  setup: string | undefined;
  test: string;
  setupOnlyInstalls: boolean;
  reading: ReadingPlan;
  /** False for a fork's commit. */
  isBaseTrusted: boolean;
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
   * The old code's second run has the patched code's network, to show what fails for want of more.
   */
  async run(side: Side, commit: string): Promise<SuiteRun> {
    const { place, network } = this.site;
    const count = (this.runCounts.get(side) ?? 0) + 1;
    this.runCounts.set(side, count);
    const name = side + (RUN_SUFFIXES[count - 1] ?? "");
    let clone = this.clones.get(side);
    const isControl = side === "before" && count === 2 && !!clone;
    const trust =
      side === "before" && this.plan.isBaseTrusted && !isControl ? "trusted" : "untrusted";

    // The patched code's setup has failed, so the old code's has to be tried under the same limits.
    if (isControl && network.isLimited && !this.clones.has("after")) {
      const control = await this.setUp(name, commit, trust, { inherits: true, skipsSetup: false });
      if ("tests" in control) {
        return control;
      }
      this.discard();
    }

    if (clone) {
      this.move(this.shelf(side), place.folder);
      if (side !== "before") {
        await removeLeftovers(clone.files, place, clone.afterSetup);
      }
    } else {
      // A setup that failed is tried again from nothing, in case the inherited files were the
      // cause.
      const inherits = count === 1 && this.shared !== undefined;
      const skipsSetup = inherits && this.plan.setupOnlyInstalls;
      const made = await this.setUp(name, commit, trust, { inherits, skipsSetup });
      if ("tests" in made) {
        return made;
      }
      clone = made;
      this.clones.set(side, clone);
    }

    const reader = await startReading(this.site, clone.files, this.plan.reading);
    const run = await reader.finish(
      await this.runCommand({ name, command: this.plan.test }, trust, reader.variables),
    );
    if (side === "before") {
      this.shared = await removeLeftovers(clone.files, place, clone.afterSetup);
    }
    this.move(place.folder, this.shelf(side));
    return run;
  }

  /**
   * Puts a new clone in place and runs the setup. If that fails, it returns the failure instead.
   */
  private async setUp(
    name: string,
    commit: string,
    trust: Trust,
    { inherits, skipsSetup }: { inherits: boolean; skipsSetup: boolean },
  ): Promise<Clone | SuiteRun> {
    const { place } = this.site;
    const { setup } = this.plan;
    const inherit = inherits ? (): Promise<void> => this.inherit() : undefined;
    const files = await createClone(this.site, commit, { inherit });
    const setupRun =
      setup && !skipsSetup
        ? await this.runCommand(setupStep(`setup-${name}`, setup), trust)
        : undefined;
    if (setupRun && !setupRun.passed) {
      const failed = failedSetup(this.site, setupRun);
      this.discard();
      return failed;
    }
    const isUntouched = !setup && !this.shared?.length;
    return {
      files,
      afterSetup: isUntouched ? inventoryOfNewClone(place) : await takeInventory(files, place),
    };
  }

  private async runCommand(
    step: CheckStep,
    trust: Trust,
    adjust?: (env: Environment) => Environment,
  ): Promise<CommandRun> {
    const run = await runCheck(this.site, step, trust, adjust);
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
    if (!setupOnlyInstalls) {
      removeInstalledPrograms(place);
    }
  }
}
