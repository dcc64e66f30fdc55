// A run for the terminal. The proof and the next step come last, where the reader's eye is.
import { asSentence, oneLine } from "../base/text.ts";
import { placeOf } from "../brief/findings.ts";
import { lastTaggedBlock } from "../brief/tagged-blocks.ts";
import { FILES } from "../evidence/names.ts";
import { revealAsText } from "./invisible.ts";
import { shortLog, type CommandLog } from "./logs.ts";
import { filesOfPatch, nameOfFile, summaryOfFile, type PatchFile } from "./patch-files.ts";
import { shortDiff, wholeDiff } from "./plain-diff.ts";
import { leadOf } from "./state.ts";
import { escapeForLog, type Colour, type Paint } from "./terminal.ts";
import type { Cell, TestRow, TestTable } from "./test-table.ts";
import { simulatedMark, type RunView } from "./view.ts";

const SIGN_COLOURS: Record<string, Colour> = { "+": "good", "-": "bad", "@": "neutral" };
const MAX_SHOWN_PATCH = 128 * 1024;
const MESSAGES_SHOWN = 3;
const MESSAGE_LINES = 20;
const MAX_LOG = 6000;

/** What may stand above the state and the next step. `run` is the task and the agent's work. */
export type Part = "run" | "tests";

function indented(text: string, depth = 1): string {
  return escapeForLog(text)
    .trimEnd()
    .replace(/^(?=.)/gm, "  ".repeat(depth));
}

function bullets(items: readonly string[]): string {
  return items.map((item) => indented(`- ${item}`)).join("\n");
}

function patchText(files: readonly PatchFile[], diff: string, paint: Paint): string {
  const names = files.map((file) =>
    revealAsText(`${nameOfFile(file.path)}  ${summaryOfFile(file)}`),
  );
  const painted = (line: string): string => {
    const colour = /^(?:diff |--- |\+\+\+ )/.test(line) ? "faint" : SIGN_COLOURS[line[0] ?? ""];
    return `  ${colour ? paint(colour, line) : line}`;
  };
  const lines = diff ? escapeForLog(diff).replace(/\n$/, "").split("\n").map(painted) : [];
  return [indented(names.join("\n")), "", ...lines].join("\n").trimEnd();
}

/** Every line of a patch, for a person who is about to run it. */
export function renderWholePatch(patch: string, paint: Paint): string {
  const files = filesOfPatch(patch);
  return patchText(files, wholeDiff(files), paint);
}

function testLines({ rows, more }: TestTable, paint: Paint): string[] {
  const widthOf = (texts: string[]): number => Math.max(...texts.map(({ length }) => length));
  const kindWidth = widthOf(rows.map(({ kind }) => kind));
  const cellWidth = widthOf([
    "Before",
    ...rows.flatMap((row) => [row.before.text, row.after.text]),
  ]);
  const cell = ({ tone, text }: Cell): string => paint(tone, text.padEnd(cellWidth));
  const linesOf = (row: TestRow, at: number): string[] => {
    const { kind, tone, name, before, after, failure, needsReading } = row;
    const line = `  ${cell(before)}  ${cell(after)}  ${paint(tone, kind.padEnd(kindWidth))}  ${escapeForLog(oneLine(name, 200))}`;
    if (!failure || !needsReading || at >= MESSAGES_SHOWN) {
      return [line];
    }
    const start = failure.message.split("\n").slice(0, MESSAGE_LINES).join("\n");
    return [line, indented(`${failure.caption}:\n${start}`, 3)];
  };
  const head = paint("faint", `  ${"Before".padEnd(cellWidth)}  After`);
  const rest = more > 0 ? [`  … and ${more} more in ${FILES.verification}`] : [];
  return rows.length > 0 ? ["", head, ...rows.flatMap(linesOf), ...rest] : [];
}

function logLines({ mark, title, summary, output, isCause }: CommandLog, paint: Paint): string[] {
  const line = `  ${paint(mark.tone, mark.text)}  ${escapeForLog(summary ? `${title}: ${summary}` : title)}`;
  return isCause && output ? [line, indented(shortLog(output, MAX_LOG), 3)] : [line];
}

function answerText({ answer, files }: RunView): string {
  if (!answer) {
    return "";
  }
  // The checked patch follows, so the model's own copy of it is left out.
  const block = files.length > 0 ? lastTaggedBlock(answer.text, "diff") : undefined;
  const prose = block?.rest.replace(/\n{3,}/g, "\n\n") || answer.text;
  return indented(prose) + (answer.cut ? `\n  … the rest is in ${FILES.answer}` : "");
}

type Titled = [title: string, body: string];

function runSections(view: RunView, paint: Paint): Titled[] {
  const { status, files, facts } = view;
  const width = Math.max(...facts.map(([label]) => label.length));
  const factLines = facts.map(
    ([label, value]) => `  ${paint("faint", label.padEnd(width))}  ${escapeForLog(value)}`,
  );
  const findings = status.findings.map((finding) =>
    [finding.resolved ? "resolved" : finding.severity, placeOf(finding), finding.message]
      .filter(Boolean)
      .join(" "),
  );
  const patch = files.length > 0 ? patchText(files, shortDiff(files, MAX_SHOWN_PATCH), paint) : "";
  const streams = status.wrapper_exit === 0 ? [] : view.streams;
  return [
    ["Task", indented(view.task)],
    ["About the run", factLines.join("\n")],
    ...streams.map(({ name, text }): Titled => [name, indented(shortLog(text, MAX_LOG))]),
    ["Answer", answerText(view)],
    ["Findings", bullets(findings)],
    [`Patch (${escapeForLog(status.patch.detail)})`, patch],
    ["Repairs", bullets(status.patch.repairs)],
    ["Overruled decisions", bullets(view.overruled)],
  ];
}

function testSections({ commandLogs, tests, warnings }: RunView, paint: Paint): Titled[] {
  const lines = [...commandLogs.flatMap((log) => logLines(log, paint)), ...testLines(tests, paint)];
  return [
    ["Tests", lines.join("\n")],
    [paint("warning", "Warnings"), bullets(warnings)],
  ];
}

function stateText(view: RunView, paint: Paint): string {
  const { state, next } = view;
  const lead = escapeForLog(asSentence(leadOf(state)) + simulatedMark(view));
  const lines = [
    paint(state.tone, paint("strong", lead)),
    escapeForLog(state.detail),
    next?.text,
    next?.command && `  ${paint("strong", escapeForLog(next.command))}`,
  ];
  return lines.filter(Boolean).join("\n");
}

export function renderText(
  view: RunView,
  paint: Paint,
  parts: readonly Part[] = ["run", "tests"],
): string {
  const sections = [
    ...(parts.includes("run") ? runSections(view, paint) : []),
    ...(parts.includes("tests") ? testSections(view, paint) : []),
  ];
  const blocks = sections
    .filter(([, body]) => body !== "")
    .map(([title, body]) => `${paint("strong", title)}\n${body}`);
  return `${[...blocks, stateText(view, paint)].join("\n\n")}\n`;
}
