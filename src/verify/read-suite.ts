// Turns one run of the test command into tests: by the runners' own reports, by the log, or by
// `test-report`.
import { mkdirSync, readFileSync, rmSync, statfsSync } from "node:fs";
import { join, posix, relative } from "node:path";
import { changedAt, tailOf } from "../base/files.ts";
import type { Environment } from "../base/host.ts";
import { withoutColours } from "../base/text.ts";
import type { CommandRun } from "../evidence/record-schemas.ts";
import { gitOnFiles, nulSeparated, type CheckedOutFiles } from "../git/checkout.ts";
import type { Tree } from "../git/object-store.ts";
import type { CheckSite } from "./checks.ts";
import { combineReadings, readReportFile, readTests, reportingVariables } from "./runners/index.ts";
import { readJUnit } from "./runners/junit.ts";
import type { Reading } from "./runners/test-case.ts";
import { testsOf, type SuiteRun } from "./suite.ts";
import { addHooksToSites } from "./toolchain/python.ts";

export const LOG_TAIL_BYTES = 8 * 1024;
const DISK_FULL = /No space left on device|ENOSPC|Disk quota exceeded/i;
/** A test may only simulate a full disk, so the message counts only when less than this is free. */
const NEARLY_FULL_BYTES = 1024 ** 3;
const FULL_BYTES = 64 * 1024;

export type Language = "python" | "go" | "rust";

export interface ReadingPlan {
  /** The words of every command that the test command leads to. */
  words: readonly string[];
  languages: ReadonlySet<Language>;
}

export interface SuiteReader {
  /** The variables that make the runners report, on top of the step's own. */
  variables: (env: Environment) => Environment;
  finish(command: CommandRun): Promise<SuiteRun>;
}

export function languagesIn(...trees: Tree[]): Set<Language> {
  const paths = trees.flatMap((tree) => [...tree.keys()]);
  const extensions = { python: ".py", go: ".go", rust: ".rs" } as const;
  const languages = Object.keys(extensions) as Language[];
  return new Set(
    languages.filter((language) => paths.some((path) => path.endsWith(extensions[language]))),
  );
}

function logPathOf({ settings }: CheckSite, { name }: CommandRun): string {
  return join(settings.logs, `${name}.log`);
}

function diskWasFull(folder: string, messages: readonly (string | undefined)[]): boolean {
  const { bavail, bsize } = statfsSync(folder);
  const free = bavail * bsize;
  return (
    free < FULL_BYTES ||
    (free < NEARLY_FULL_BYTES && messages.some((text) => DISK_FULL.test(text ?? "")))
  );
}

function suiteRunOf(site: CheckSite, command: CommandRun, reading: Reading): SuiteRun {
  const { root, folder } = site.place;
  const fromRoot = (text: string): string =>
    text.replaceAll(`file://${root}/`, "").replaceAll(`${root}/`, "");
  const cases = (reading ?? []).map((test) => ({
    ...test,
    name: fromRoot(test.name),
    file: test.file && relative(root, test.file),
    message: test.outcome === "failed" ? fromRoot(test.message ?? "") : undefined,
  }));
  const logTail = fromRoot(withoutColours(tailOf(logPathOf(site, command), LOG_TAIL_BYTES)));
  return {
    tests: testsOf(cases, command, logTail),
    hasRunner: reading !== undefined,
    setupFailed: false,
    command,
    logTail,
    diskWasFull:
      !command.passed && diskWasFull(folder, [logTail, ...cases.map(({ message }) => message)]),
  };
}

export function failedSetup(site: CheckSite, command: CommandRun): SuiteRun {
  return { ...suiteRunOf(site, command, undefined), setupFailed: true };
}

/** The files that `test-report` names, tracked or not. */
async function junitFiles({ settings }: CheckSite, files: CheckedOutFiles): Promise<string[]> {
  const pathspecs = settings.request.checks.reports.map((glob) => {
    const magic = glob.startsWith("!") ? ":(glob,exclude)" : ":(glob)";
    return magic + posix.join(settings.subfolder, glob.replace(/^!/, ""));
  });
  const listed = await gitOnFiles(files, [
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--",
    ...pathspecs,
  ]);
  return nulSeparated(listed).map((path) => join(files.root, path));
}

/**
 * Only files that the run itself wrote count, so a report in the commit, or in the patch, is never
 * believed.
 */
async function startReadingJUnit(site: CheckSite, files: CheckedOutFiles): Promise<SuiteReader> {
  const earlier = new Map((await junitFiles(site, files)).map((path) => [path, changedAt(path)]));
  return {
    variables: () => ({}),
    async finish(command) {
      const written = (await junitFiles(site, files)).filter(
        (path) => changedAt(path) !== earlier.get(path),
      );
      return suiteRunOf(
        site,
        command,
        combineReadings(written.map((path) => readJUnit(readReportFile(path)))),
      );
    },
  };
}

/** Call it just before the test command runs in the clone that is in place. */
export async function startReading(
  site: CheckSite,
  files: CheckedOutFiles,
  { words, languages }: ReadingPlan,
): Promise<SuiteReader> {
  const { place, python, settings } = site;
  if (settings.request.checks.reports.length > 0) {
    return startReadingJUnit(site, files);
  }
  rmSync(place.reports, { recursive: true, force: true });
  mkdirSync(place.reports);
  if (languages.has("python")) {
    addHooksToSites(python, place);
  }
  return {
    variables: (env) => reportingVariables(env, place.reports, languages),
    finish(command) {
      const log = readFileSync(logPathOf(site, command), "utf8");
      const run = suiteRunOf(site, command, readTests(place.reports, log, words));
      // The next clone's setup must not see these.
      rmSync(place.reports, { recursive: true, force: true });
      return Promise.resolve(run);
    },
  };
}
