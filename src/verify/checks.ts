// Runs the user's own commands in a clone. Verification and the team's roles both use this.
import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, relative } from "node:path";
import { isInside, realPath } from "../base/files.ts";
import type { Environment } from "../base/host.ts";
import type { CommandRun } from "../evidence/record-schemas.ts";
import { requireSubfolder, type CheckedOutFiles } from "../git/checkout.ts";
import { prepareClones, writeClone, type CloneTemplate } from "../git/clone.ts";
import { CommitFiles } from "../git/commit-files.ts";
import { ObjectStore } from "../git/object-store.ts";
import { Source } from "../git/source.ts";
import type { Request } from "../options/request.ts";
import { withScratch } from "../process/scratch.ts";
import type { Isolation } from "../sandbox/isolation.ts";
import { mountedPaths } from "../sandbox/mounts.ts";
import { sandboxFolders, withSandbox } from "../sandbox/sandbox.ts";
import { Secrets } from "../secrets/secrets.ts";
import {
  networkOfRun,
  planCheckNetwork,
  policyFor,
  type CheckNetwork,
  type Trust,
} from "./check-network.ts";
import { checkVariables, intoClone, sandboxForCheck } from "./check-sandbox.ts";
import { runLogged, shellArguments } from "./logged-command.ts";
import { findPython, providePython, type PythonToolchain } from "./toolchain/python.ts";
import { topNamesOf } from "./toolchain/relocate.ts";
import { copyToolConfiguration } from "./toolchain/variables.ts";

export interface CheckSettings {
  request: Request;
  source: Source;
  store: ObjectStore;
  subfolder: string;
  isolation: Isolation;
  /** The evidence folder. */
  folder: string;
  /** Where the logs are written. */
  logs: string;
  /** The name that the logs' folder has in the finished evidence. */
  logsName: string;
  secrets: Secrets;
  signal: AbortSignal;
  /** For a deploy that a person accepted: their whole environment. */
  env?: Environment;
  onRun?: (run: CommandRun) => void;
}

export interface CheckStep {
  name: string;
  command: string;
  /** The later steps make no sense if this one fails. */
  stopOnFailure?: boolean;
  /** An install may need a proxy, even one that has a password. A test gets no secret at all. */
  isSetup?: boolean;
  /** Default: the input `seconds`. */
  seconds?: number;
}

/**
 * Every clone runs at these same paths, one after another, since caches and virtual environments
 * record theirs.
 */
export interface CheckPlace {
  folder: string;
  root: string;
  cwd: string;
  home: string;
  temporary: string;
  reports: string;
}

/** What is prepared once for all the clones of one commit. */
export interface CheckSite {
  settings: CheckSettings;
  place: CheckPlace;
  template: CloneTemplate;
  python: PythonToolchain;
  network: CheckNetwork;
  topNames: ReadonlySet<string>;
  setup: string;
}

export function setupStep(name: string, command: string): CheckStep {
  return { name, command, stopOnFailure: true, isSetup: true };
}

/** `words` are those of the commands that will run. */
export function withCheckSite<T>(
  settings: CheckSettings,
  files: CommitFiles,
  commands: { words: readonly string[]; setup: string },
  use: (site: CheckSite) => Promise<T>,
): Promise<T> {
  const { source, store, subfolder, isolation } = settings;
  return withScratch(async (folder) => {
    const root = join(folder, "repo");
    const place = {
      folder,
      root,
      cwd: join(root, subfolder),
      reports: join(folder, "reports"),
      ...sandboxFolders(folder),
    };
    const copyHistory = isolation.kind === "confined";
    const { commit: head, tree } = files;
    const [template, network] = await Promise.all([
      prepareClones({ source, store, head, folder: join(folder, "template"), copyHistory }),
      planCheckNetwork(settings, files),
    ]);
    const python = findPython(settings, tree, place, commands);
    return use({
      settings,
      place,
      template,
      python,
      network,
      topNames: topNamesOf(tree),
      setup: commands.setup,
    });
  });
}

/**
 * Tools look for their configuration in HOME, so a mounted path in the user's home folder appears
 * there too.
 */
function linkMountsInto(home: string, request: Request): void {
  for (const path of mountedPaths(request).filter((mounted) => isInside(mounted, homedir()))) {
    const link = join(home, relative(homedir(), path));
    if (link === home || realPath(dirname(link)) !== dirname(link)) {
      continue;
    }
    mkdirSync(dirname(link), { recursive: true });
    rmSync(link, { force: true, recursive: true });
    symlinkSync(path, link);
  }
}

/**
 * Puts a new clone of `commit` in place. `inherit` may first copy in what an earlier clone
 * downloaded.
 */
export async function createClone(
  site: CheckSite,
  commit: string,
  { inherit, standalone }: { inherit?: () => Promise<void>; standalone?: boolean } = {},
): Promise<CheckedOutFiles> {
  const { place, settings } = site;
  const files = await writeClone(site.template, commit, place.root, standalone);
  requireSubfolder(place.root, settings.subfolder, commit);
  for (const folder of [place.home, place.temporary]) {
    mkdirSync(folder, { recursive: true });
  }
  await inherit?.();
  copyToolConfiguration(place.home, settings.secrets);
  linkMountsInto(place.home, settings.request);
  providePython(site.python, place);
  return files;
}

/** Runs one step in the clone that is in place. `adjust` may add to its variables. */
export function runCheck(
  site: CheckSite,
  step: CheckStep,
  trust: Trust,
  adjust?: (env: Environment) => Environment,
): Promise<CommandRun> {
  const { request, logs, logsName, secrets, signal, onRun } = site.settings;
  const { name, command } = step;
  const env = checkVariables(site, step);
  const network = policyFor(site.network, step, trust);
  return withSandbox(sandboxForCheck(site, step, network), async (sandbox) => {
    const argv = shellArguments(intoClone(site, command));
    const job = {
      ...sandbox.commandFor(argv, { ...env, ...adjust?.(env) }),
      seconds: step.seconds ?? request.limits.seconds,
      signal,
    };
    const ending = await runLogged(job, join(logs, `${name}.log`), secrets);
    const { hosts = [], ...access } = networkOfRun(network);
    const run = {
      name,
      command: secrets.redact(command),
      ...ending,
      ...access,
      hosts: hosts.map((tried) => ({ ...tried, host: secrets.redact(tried.host) })),
      log: `${logsName}/${name}.log`,
    };
    onRun?.(run);
    return run;
  });
}

/** Runs the steps in order, in the clone that is in place. */
export async function runSteps(
  site: CheckSite,
  steps: readonly CheckStep[],
  trust: Trust,
): Promise<CommandRun[]> {
  const runs: CommandRun[] = [];
  for (const step of steps) {
    const run = await runCheck(site, step, trust);
    runs.push(run);
    if (step.stopOnFailure && !run.passed) {
      break;
    }
  }
  return runs;
}
