import { oneLine, shellWord } from "../base/text.ts";
import { escapeForGitHub } from "../report/github-text.ts";
import { AGREED } from "../report/next-step.ts";
import { markup } from "../report/markup.ts";
import { escapeForLog, type Colour, type Paint } from "../report/terminal.ts";
import type { Board } from "./board.ts";
import { decisionOn, priorityOf, titleOf, type Entry, type State } from "./entry.ts";
import { openIssues } from "./issues.ts";

const MAX_SUMMARY_ROWS = 500;
const COLOURS: Record<State, Colour> = {
  running: "neutral",
  pending: "neutral",
  waiting: "warning",
  failed: "bad",
  reported: "good",
  archived: "faint",
};

function counts(board: Board): Record<State, number> {
  const counted = { running: 0, pending: 0, waiting: 0, failed: 0, reported: 0, archived: 0 };
  for (const { state } of board.entries) {
    counted[state]++;
  }
  return counted;
}

function totals(board: Board): string {
  return (
    Object.entries(counts(board))
      .filter(([, count]) => count > 0)
      .map(([state, count]) => `${count} ${state}`)
      .join(", ") || "No tasks"
  );
}

function openEntries(board: Board): Entry[] {
  return board.entries.filter((entry) => entry.state !== "archived" && !entry.isRedone);
}

/** What to run for a patch that no person has decided on. */
function undecided({ task, report, state }: Entry): string | undefined {
  const open =
    (state === "reported" || state === "waiting") &&
    report?.fields.has("patch_sha256") &&
    !decisionOn(report);
  const artifact = report?.fields.get("artifact");
  const run = artifact ? `${artifact}.zip` : task.name.id;
  return open ? `proffer decide ${run} accept --reason ${shellWord(AGREED)}` : undefined;
}

export function boardAsData(board: Board): object {
  const tasks = board.entries.map((entry) => {
    const { task, report, state, ready, why } = entry;
    const { prefix, id, from, to, slot, slug } = task.name;
    const links = {
      path: task.path,
      report: report?.path ?? null,
      evidence: report?.fields.get("evidence") ?? null,
    };
    return {
      file: task.file,
      prefix,
      id,
      from,
      to,
      slot,
      slug,
      state,
      ready,
      why,
      title: titleOf(entry),
      priority: `P${priorityOf(entry)}`,
      ...links,
    };
  });
  const issues = openIssues(board.dir).map(({ file, title, priority }) => ({
    file,
    title,
    priority: `P${priority}`,
  }));
  return {
    tasks,
    counts: counts(board),
    problems: board.problems,
    ...(issues.length > 0 && { issues }),
  };
}

/** One item for each open task, issue and problem. */
export function boardRows(board: Board, paint: Paint): string[] {
  const rows = openEntries(board).map((entry) => {
    const notes = [
      entry.why,
      undecided(entry) && `Read ${entry.report!.path}, then: ${undecided(entry)}`,
    ].filter((note): note is string => !!note);
    const row = `${paint(COLOURS[entry.state], entry.state.padEnd(8))}  ${escapeForLog(`${entry.task.file}  ${oneLine(titleOf(entry), 70)}`)}`;
    return [
      row,
      ...notes.map((note) => `          ${paint("faint", escapeForLog(oneLine(note, 400)))}`),
    ].join("\n");
  });
  const problems = board.problems.map(
    ({ file, cause }) => `${paint("warning", "problem ")}  ${escapeForLog(`${file}: ${cause}`)}`,
  );
  const issues = openIssues(board.dir).map(
    ({ file, title, priority }) =>
      `${paint("warning", `issue P${priority}`)}  ${escapeForLog(`${file}  ${oneLine(title, 70)}`)}`,
  );
  return [...rows, ...issues, ...problems];
}

/** Rows in `known` are left out, unless they wait for a decision. */
export function boardAsText(
  board: Board,
  paint: Paint,
  known: ReadonlySet<string> = new Set(),
): string {
  const rows = boardRows(board, paint).filter(
    (row) => !known.has(row) || row.includes("proffer decide"),
  );
  return `${[...rows, `${totals(board)}.`].join("\n")}\n`;
}

export function boardAsMarkdown(board: Board): string {
  const rows = openEntries(board)
    .slice(0, MAX_SUMMARY_ROWS)
    .map((entry) => {
      const decide = undecided(entry) && markup`<br><code>${undecided(entry)}</code>`;
      return markup`<tr><td>${entry.state}</td><td><code>${entry.task.file}</code><br>${oneLine(titleOf(entry), 100)}</td><td>${oneLine(entry.why, 200)}${decide}</td></tr>`;
    });
  const issues = openIssues(board.dir).map(({ file, title, priority }) => ({
    file,
    cause: `P${priority}, ${title}`,
  }));
  const problems = [...issues, ...board.problems]
    .slice(0, 100)
    .map(({ file, cause }) => markup`<li><code>${file}</code>: ${oneLine(cause, 300)}</li>`);
  const parts = [
    rows.length > 0 &&
      markup`<table><tr><th>State</th><th>Task</th><th>Note</th></tr>${rows}</table>`,
    problems.length > 0 && markup`<ul>${problems}</ul>`,
  ];
  return `### Proffer's task board\n\n${totals(board)}.\n\n${parts.flatMap((part) => (part ? [escapeForGitHub(part.source)] : [])).join("\n\n")}\n`;
}
