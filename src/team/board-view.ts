import { oneLine } from "../base/text.ts";
import { escapeForGitHub } from "../report/github-text.ts";
import { markup } from "../report/markup.ts";
import { escapeForLog, type Colour, type Paint } from "../report/terminal.ts";
import type { Board } from "./board.ts";
import { decisionOn, priorityOf, titleOf, type Entry, type State } from "./entry.ts";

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
  return board.entries.filter((entry) => entry.state !== "archived");
}

/** The evidence of a patch that no person has decided on. */
function undecided({ report, state }: Entry): string | undefined {
  const open =
    (state === "reported" || state === "waiting") &&
    report?.fields.has("patch_sha256") &&
    !decisionOn(report);
  return open ? (report?.fields.get("evidence") ?? report?.fields.get("artifact")) : undefined;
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
  return { tasks, counts: counts(board), problems: board.problems };
}

export function boardAsText(board: Board, paint: Paint): string {
  const rows = openEntries(board).map((entry) => {
    const notes = [entry.why, undecided(entry) && `To decide on: ${undecided(entry)}`].filter(
      (note): note is string => !!note,
    );
    const row = `${paint(COLOURS[entry.state], entry.state.padEnd(8))}  ${escapeForLog(`${entry.task.file}  ${oneLine(titleOf(entry), 70)}`)}`;
    return [
      row,
      ...notes.map((note) => `          ${paint("faint", escapeForLog(oneLine(note, 400)))}`),
    ].join("\n");
  });
  const problems = board.problems.map(
    ({ file, cause }) => `${paint("warning", "problem ")}  ${escapeForLog(`${file}: ${cause}`)}`,
  );
  return `${[...rows, ...problems, `${totals(board)}.`].join("\n")}\n`;
}

export function boardAsMarkdown(board: Board): string {
  const rows = openEntries(board)
    .slice(0, MAX_SUMMARY_ROWS)
    .map((entry) => {
      const decide = undecided(entry) && markup`<br>To decide on: <code>${undecided(entry)}</code>`;
      return markup`<tr><td>${entry.state}</td><td><code>${entry.task.file}</code><br>${oneLine(titleOf(entry), 100)}</td><td>${oneLine(entry.why, 200)}${decide}</td></tr>`;
    });
  const problems = board.problems
    .slice(0, 100)
    .map(({ file, cause }) => markup`<li><code>${file}</code>: ${oneLine(cause, 300)}</li>`);
  const parts = [
    rows.length > 0 &&
      markup`<table><tr><th>State</th><th>Task</th><th>Note</th></tr>${rows}</table>`,
    problems.length > 0 && markup`<ul>${problems}</ul>`,
  ];
  return `### Proffer's task board\n\n${totals(board)}.\n\n${parts.flatMap((part) => (part ? [escapeForGitHub(part.source)] : [])).join("\n\n")}\n`;
}
