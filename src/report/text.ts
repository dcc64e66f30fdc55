import { oneLine } from "../base/text.ts";
import { placeOf } from "../brief/findings.ts";
import { lastTaggedBlock } from "../brief/tagged-blocks.ts";
import { escapeForLog, type Colour, type Paint } from "./terminal.ts";
import type { TestResults, TestRow } from "./test-results.ts";
import { verdictLine, type RunView } from "./view.ts";

const SIGN_COLOURS: Record<string, Colour> = { "+": "good", "-": "bad", "@": "neutral" };
const TEST_COLOURS: Record<TestRow["kind"], Colour> = {
  broken: "bad",
  changed: "warning",
  mended: "good",
  "still failing": "faint",
  flaky: "faint",
};
const MESSAGES_SHOWN = 3;
const MESSAGE_LINES = 20;

function indented(text: string): string {
  return escapeForLog(text)
    .trimEnd()
    .replace(/^(?=.)/gm, "  ");
}

export function renderPatch(patch: string, paint: Paint): string {
  const painted = (line: string): string => {
    const colour = /^(?:diff |index |--- |\+\+\+ )/.test(line)
      ? "faint"
      : SIGN_COLOURS[line[0] ?? ""];
    return `  ${colour ? paint(colour, line) : line}`;
  };
  return escapeForLog(patch).replace(/\n$/, "").split("\n").map(painted).join("\n");
}

function testLines({ sentence, rows, more }: TestResults, paint: Paint): string[] {
  const lines = rows.flatMap(({ kind, name, message }, at) => {
    const line = `    ${paint(TEST_COLOURS[kind], kind.padEnd(13))}  ${escapeForLog(oneLine(name, 200))}`;
    const needsReading = (kind === "broken" || kind === "changed") && at < MESSAGES_SHOWN;
    const quoted = message?.split("\n").slice(0, MESSAGE_LINES).join("\n");
    return needsReading && quoted ? [line, indented(indented(indented(quoted)))] : [line];
  });
  return [
    "",
    indented(sentence),
    ...lines,
    ...(more > 0 ? [`    … and ${more} more in verification.json`] : []),
  ];
}

export type Section = "verdict" | "answer" | "patch" | "tests" | "warnings" | "next";
const EVERYTHING: readonly Section[] = ["verdict", "answer", "patch", "tests", "warnings", "next"];

export function renderText(view: RunView, paint: Paint, sections = EVERYTHING): string {
  const { status, answer, patch, next } = view;
  const titled = (title: string, body: string | false | undefined): string[] =>
    body ? [`${paint("strong", title)}\n${body}`] : [];
  const bullets = (items: readonly string[]): string =>
    items.map((item) => indented(`- ${item}`)).join("\n");
  // The checked patch follows, so the model's own copy of it is left out.
  const prose =
    (answer && patch && lastTaggedBlock(answer.text, "diff")?.rest.replace(/\n{3,}/g, "\n\n")) ||
    (answer?.text ?? "");
  const width = Math.max(...view.facts.map(([label]) => label.length));
  const rows = view.tests?.rows ?? [];
  const runs = view.commandRuns.map((run) => {
    const mark = run.passed ? paint("good", "pass") : paint("bad", "FAIL");
    const line = `  ${mark}  ${escapeForLog(`${run.title}: ${run.summary}`)}`;
    // Where single tests were read, their own messages say more than the end of a log.
    const isExplained = run.passed || rows.length > 0 || ["before", "new-tests"].includes(run.name);
    return isExplained
      ? line
      : `${line}\n${indented(indented(run.output.split("\n").slice(-20).join("\n")))}`;
  });

  const parts: Record<Section, string[]> = {
    verdict: [
      `${paint(view.tone, paint("strong", view.headline))}  ${paint("faint", verdictLine(status))}\n${escapeForLog(status.detail)}`,
      view.facts
        .map(([label, value]) => `  ${paint("faint", label.padEnd(width))}  ${escapeForLog(value)}`)
        .join("\n"),
      ...titled(
        "End of stderr",
        status.wrapper_exit !== 0 && indented(view.stderr.split("\n").slice(-10).join("\n")),
      ),
    ],
    answer: [
      ...titled(
        "Answer",
        answer && indented(prose) + (answer.cut ? "\n  … the rest is in answer.txt" : ""),
      ),
      ...titled(
        "Findings",
        bullets(
          status.findings.map((finding) =>
            [finding.severity, placeOf(finding), finding.message].filter(Boolean).join(" "),
          ),
        ),
      ),
    ],
    patch: [
      ...titled(
        `Patch (${escapeForLog(status.patch.detail)})`,
        patch &&
          renderPatch(patch.text, paint) + (patch.cut ? "\n  … the rest is in proposed.patch" : ""),
      ),
      ...titled("Repairs", bullets(status.patch.repairs)),
    ],
    tests: titled(
      "Tests",
      [...runs, ...(view.tests ? testLines(view.tests, paint) : [])].join("\n"),
    ),
    warnings: titled(paint("warning", "Warnings"), bullets(view.warnings)),
    next: [
      ...titled("Decision", bullets(view.decisions)),
      ...(next.text
        ? [
            [
              next.text,
              ...next.commands.map((command) => `  ${paint("strong", escapeForLog(command))}`),
            ].join("\n"),
          ]
        : []),
    ],
  };
  return `${sections.flatMap((section) => parts[section]).join("\n\n")}\n`;
}
