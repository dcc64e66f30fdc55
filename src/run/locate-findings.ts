// Reads an answer's findings, and looks up the lines of code that they are about.
import { clip, withLineFeeds } from "../base/text.ts";
import { readFindings } from "../brief/findings.ts";
import type { Excerpt, Finding } from "../evidence/status-schema.ts";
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
  const wanted = paths.filter((path) => lineCounts.get(path)! <= MAX_LINES_OF_A_FILE);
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

/** `patched` is the commit with the run's patch, if it has one. */
export async function locateFindings(
  run: PreparedRun,
  answer: string,
  patched: string | undefined,
): Promise<Located> {
  const { store, agentCommit, source } = run.subject;
  const sides: Side[] = [{ commit: agentCommit, patched: false, lineCounts: new Map() }];
  if (patched) {
    sides.push({ commit: patched, patched: true, lineCounts: new Map() });
  }
  // An agent counts lines in its checkout, which holds its edits if it may make any.
  if (run.request.permissions.access !== "read") {
    sides.reverse();
  }

  const { findings, warnings } = await readFindings(answer, source.subfolder, async (paths) => {
    const longest = new Map<string, number>();
    for (const side of sides) {
      side.lineCounts = await countLines(store, side.commit, paths);
      for (const [path, count] of side.lineCounts) {
        longest.set(path, Math.max(count, longest.get(path) ?? 0));
      }
    }
    return longest;
  });

  const sideOf = ({ file, line }: Finding): Side | undefined =>
    sides.find(({ lineCounts }) => line <= (lineCounts.get(file) ?? 0));
  const excerpts: Excerpt[] = [];
  for (const side of sides) {
    const here = findings.filter((finding) => finding.located && sideOf(finding) === side);
    if (here.length > 0) {
      excerpts.push(...(await excerptsFrom(run, side, here)));
    }
  }
  return { findings: withResolvedMarked(findings, run.resolved), excerpts, warnings };
}
