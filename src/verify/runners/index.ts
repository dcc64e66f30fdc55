// Reads single tests from a run of the user's command, whichever runners it starts.
import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { bundledFile, namesIn, realPath } from "../../base/files.ts";
import type { Environment } from "../../base/host.ts";
import { withLineFeeds, withoutColours } from "../../base/text.ts";
import { findProgram } from "../../process/programs.ts";
import type { Language } from "../read-suite.ts";
import { readCargo } from "./cargo.ts";
import { GO_TEST_FLAGS, readGo } from "./go.ts";
import { readJest } from "./jest.ts";
import { readRecords, REPORTS_VARIABLE } from "./records.ts";
import { readTap } from "./tap.ts";
import type { Reading } from "./test-case.ts";

const MAX_REPORT_BYTES = 256 * 1024 * 1024;
const PRINTS_TAP = /(?:^|\/)(?:tape|tap|bats|prove|ava)$/;

export function pythonHooks(): string {
  return bundledFile("hooks/python");
}

/** The variables that make each runner report its tests, on top of `env`. */
export function reportingVariables(
  env: Environment,
  reportFolder: string,
  languages: ReadonlySet<Language>,
): Environment {
  const joined = (separator: string, ...parts: (string | undefined)[]): string =>
    parts.filter(Boolean).join(separator);
  const variables: Environment = {
    [REPORTS_VARIABLE]: reportFolder,
    NODE_OPTIONS: joined(
      " ",
      env.NODE_OPTIONS,
      `--require ${JSON.stringify(bundledFile("hooks/node.js"))}`,
    ),
  };
  if (languages.has("python")) {
    variables.PYTHONPATH = joined(":", pythonHooks(), env.PYTHONPATH);
  }
  // Only a program on PATH gets a wrapper. Where there is none, the shell has to say so itself.
  const wrappers: string[] = [];
  if (languages.has("go") && findProgram("go")) {
    wrappers.push(bundledFile("hooks/go"));
  } else if (languages.has("go")) {
    variables.GOFLAGS = joined(" ", env.GOFLAGS, GO_TEST_FLAGS);
  }
  if (languages.has("rust") && findProgram("cargo")) {
    wrappers.push(bundledFile("hooks/cargo"));
  }
  if (wrappers.length > 0) {
    variables.PATH = joined(":", ...wrappers, env.PATH);
  }
  return variables;
}

/** Code under test wrote the file, so a link or a pipe in its place is not followed. */
export function readReportFile(path: string): string {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  const isPlain = stats?.isFile() && stats.size <= MAX_REPORT_BYTES && realPath(path) === path;
  return isPlain ? readFileSync(path, "utf8") : "";
}

export function combineReadings(readings: readonly Reading[]): Reading {
  const found = readings.filter((reading) => reading !== undefined);
  return found.length > 0 ? found.flat() : undefined;
}

/** `words` are those of every command that the test command leads to. */
export function readTests(reportFolder: string, log: string, words: readonly string[]): Reading {
  const reported = combineReadings(
    namesIn(reportFolder).map((name) => {
      const content = readReportFile(join(reportFolder, name));
      return name.endsWith(".jest.json") ? readJest(content) : readRecords(content);
    }),
  );
  // node:test prints TAP too, and any failing test may quote another runner's output.
  // So beside a report, the log is read only for a runner that the command names.
  const mayBeInLog = (program: RegExp): boolean =>
    !reported || words.some((word) => program.test(word));
  const text = withLineFeeds(withoutColours(log));
  return combineReadings([
    reported,
    mayBeInLog(PRINTS_TAP) ? readTap(text) : undefined,
    mayBeInLog(/(?:^|\/)go$/) ? readGo(text) : undefined,
    mayBeInLog(/(?:^|\/)cargo$/) ? readCargo(text) : undefined,
  ]);
}
