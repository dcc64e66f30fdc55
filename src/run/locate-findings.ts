// Reads an answer's findings, and looks up the lines of code that they are about.
import { AGENT_FILES } from "../agents/index.ts";
import { clip, withLineFeeds } from "../base/text.ts";
import { readFindings, type WrittenFinding } from "../brief/findings.ts";
import type { Excerpt, Finding } from "../evidence/status-schema.ts";
import { namesFromSubfolder } from "../git/paths.ts";
import { countLines } from "../git/line-counts.ts";
import { withResolvedMarked } from "../github/likeness.ts";
import type { PreparedRun } from "./context.ts";

const LINES_AROUND = 2;
const MAX_LINE = 200;
/** A longer file is not read for the sake of five lines. */
const MAX_LINES_OF_A_FILE = 100_000;

export interface Located {
  findings: Finding[];
  excerpts: Excerpt[];
  warnings: string[];
}

/** The code in which a finding may count its line. */
interface Side {
  commit: string;
  patched: boolean;
  lineCounts: Map<string, number>;
}

async function excerptsFrom(
  { subject, secrets }: PreparedRun,
  { commit, patched, lineCounts }: Side,
  findings: readonly Finding[],
): Promise<Excerpt[]> {
  const paths = findings.map(({ file }) => file);
  const wanted = paths.filter(
    (path) => lineCounts.get(path)! <= MAX_LINES_OF_A_FILE && !AGENT_FILES.isWithheld(path),
  );
  const texts = new Map<string, string[]>();
  for (const [path, content] of await subject.store.read(commit, wanted)) {
    if (!content.includes(0)) {
      texts.set(path, content.toString().replace(/\n$/, "").split("\n"));
    }
  }
  return findings.flatMap(({ file, line }) => {
    const first = Math.max(1, line - LINES_AROUND);
    const lines = texts
      .get(file)
      ?.slice(first - 1, line + LINES_AROUND)
      .map((text) => clip(secrets.redact(withLineFeeds(text).trimEnd()), MAX_LINE));
    return lines ? { file, line, patched, first, lines } : [];
  });
}

/** In the order in which a finding's line is looked for. */
async function sidesFor(
  { subject, request }: PreparedRun,
  patched: string | undefined,
  paths: readonly string[],
): Promise<Side[]> {
  const sides: Side[] = [];
  for (const commit of [subject.agentCommit, patched ?? []].flat()) {
    const lineCounts = await countLines(subject.store, commit, paths);
    sides.push({ commit, patched: commit === patched, lineCounts });
  }
  // An agent counts lines in its checkout, which holds its edits if it may make any.
  return request.permissions.access === "read" ? sides : sides.toReversed();
}

/** `patched` is the commit with the run's patch, if it has one. */
export async function locateFindings(
  run: PreparedRun,
  answer: string,
  patched: string | undefined,
): Promise<Located> {
  const { findings: written, warnings } = readFindings(answer);
  if (written.length === 0) {
    return { findings: [], excerpts: [], warnings };
  }
  const readings = ({ file }: WrittenFinding): string[] =>
    namesFromSubfolder(file.replace(/^\.\//, ""), run.subject.source.subfolder);
  const sides = await sidesFor(run, patched, written.flatMap(readings));
  const exists = (path: string): boolean => sides.some(({ lineCounts }) => lineCounts.has(path));
  const sideOf = ({ file, line }: WrittenFinding): Side | undefined =>
    sides.find(({ lineCounts }) => line >= 1 && line <= (lineCounts.get(file) ?? 0));
  const findings = written
    .map((finding) => ({ ...finding, file: readings(finding).find(exists) ?? finding.file }))
    .map((finding) => ({ ...finding, located: !!sideOf(finding) }));

  const excerpts: Excerpt[] = [];
  for (const side of sides) {
    const here = findings.filter((finding) => sideOf(finding) === side);
    excerpts.push(...(await excerptsFrom(run, side, here)));
  }
  return { findings: withResolvedMarked(findings, run.resolved), excerpts, warnings };
}
