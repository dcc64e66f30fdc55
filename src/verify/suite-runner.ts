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

/** The old code has shown how long a command takes. Later runs may take this many times as long. */
const TIME_MARGIN = 4;
/** Tests hang if they take this many times as long as usual, and at least this long. */
const HANG = { factor: 20, seconds: 60 };

export interface SuitePlan {
  setup: string | undefined;
  test: string;
  /** False for a fork's commit. */
  isBaseTrusted: boolean;
  /** The deadline for each command of the first run. */
  firstSeconds: number;
  /** There is no setup, and the first run of the tests fetches the dependencies. */
  installedByTests: boolean;
  /** Called while the first clone is in place, once it has its dependencies or its setup failed. */
  onInstalled: (files: CheckedOutFiles, setup: CommandRun | undefined) => Promise<void>;
}

/** What depends on the patch under test. */
export interface PatchPlan {
  setupOnlyInstalls: boolean;
  reading: ReadingPlan;
}

/** A run of the old code, which holds for every patch. */
interface BaseRun {
  suite: SuiteRun;
  commands: CommandRun[];
  triedSetupAgain: boolean;
}

/** A clone that has run. It waits in a folder of its own until it is needed again. */
interface Clone {
  files: CheckedOutFiles;
  afterSetup: Inventory;
}

export class SuiteRunner {
  /** Every command that counts for the patch under test, in order. */
  commands: CommandRun[] = [];
  private readonly baseRuns: BaseRun[] = [];
  private readonly clones = new Map<Side, Clone>();
  private readonly runCounts = new Map<Side, number>();
  /**
   * What the first clone's setup made, and its build caches. Undefined until that clone has run.
   */
  private shared: string[] | undefined;

  constructor(
    private readonly site: CheckSite,
    private readonly plan: SuitePlan,
    private patchPlan: PatchPlan,
  ) {}

  /** Forgets the last patch's clones and runs. */
  startPatch(plan: PatchPlan): void {
    for (const side of [...this.clones.keys()].filter((one) => one !== "before")) {
      const shelf = this.shelf(shortId());
      renameSync(this.shelf(side), shelf);
      removeFolder(shelf);
      this.clones.delete(side);
    }
    this.runCounts.clear();
    this.commands = [];
    this.patchPlan = plan;
  }

  /** Runs the tests of one side. A run of the old code that an earlier patch needed is reused. */
  async run(side: Side, commit: string): Promise<SuiteRun> {
    const count = (this.runCounts.get(side) ?? 0) + 1;
    this.runCounts.set(side, count);
    if (side !== "before") {
      return this.runSuite(side, commit, count);
    }
    const triedSetupAgain = count === 2 && !this.clones.has("after");
    const known = this.baseRuns[count - 1];
    if (known?.triedSetupAgain === triedSetupAgain) {
      this.commands.push(...known.commands);
      return known.suite;
    }
    const earlier = this.commands.length;
    const suite = await this.runSuite(side, commit, count);
    this.baseRuns[count - 1] = { suite, commands: this.commands.slice(earlier), triedSetupAgain };
    return suite;
  }

  /**
   * A second run uses the same clone, less what the first left behind.
   * The old code's second run has the patched code's network, to show what fails for want of more.
   */
  private async runSuite(side: Side, commit: string, count: number): Promise<SuiteRun> {
    const { place, network } = this.site;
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
      const skipsSetup = inherits && this.patchPlan.setupOnlyInstalls;
      const made = await this.setUp(name, commit, trust, { inherits, skipsSetup });
      if ("tests" in made) {
        return made;
      }
      clone = made;
      this.clones.set(side, clone);
    }

    const reader = await startReading(this.site, clone.files, this.patchPlan.reading);
    const seconds = side === "new-tests" ? this.deadlineForHang() : undefined;
    const run = await reader.finish(
      await this.runCommand({ name, command: this.plan.test, seconds }, trust, reader.variables),
    );
    if (side === "before") {
      this.shared = await removeLeftovers(clone.files, place, clone.afterSetup);
    }
    if (this.baseRuns.length === 0 && this.plan.installedByTests) {
      await this.plan.onInstalled(clone.files, undefined);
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
    if (this.baseRuns.length === 0 && !this.plan.installedByTests) {
      await this.plan.onInstalled(files, setupRun);
    }
    if (setupRun && !setupRun.passed) {
      const failed = failedSetup(this.site, setupRun);
      this.discard();
      return failed;
    }
    const { environment, links } = this.site.python;
    const isUntouched = !setup && !this.shared?.length && !environment && links.size === 0;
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
    const run = await runCheck(
      this.site,
      { ...step, seconds: step.seconds ?? this.deadline() },
      trust,
      adjust,
    );
    this.commands.push(run);
    return run;
  }

  /** A regression test for an endless loop never ends on the old code, and that run is repeated. */
  private deadlineForHang(): number {
    const real = this.commands.filter(({ name }) => name === "before" || name === "after");
    const slower = Math.max(...real.map(({ seconds }) => seconds));
    return Math.min(this.deadline(), Math.max(HANG.seconds, Math.ceil(slower * HANG.factor)));
  }

  private deadline(): number {
    const { firstSeconds } = this.plan;
    const [first] = this.baseRuns;
    if (!first) {
      return firstSeconds;
    }
    const longest = Math.max(...first.commands.map(({ seconds }) => seconds));
    const needed = Math.min(firstSeconds, Math.ceil(longest * TIME_MARGIN));
    return Math.max(this.site.settings.request.limits.seconds, needed);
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
    const { setupOnlyInstalls } = this.patchPlan;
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
