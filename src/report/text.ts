import { lastTaggedBlock } from "../brief/tagged-blocks.ts";
import { escapeForLog, type Colour, type Paint } from "./terminal.ts";
import { verdictLine, type RunView } from "./view.ts";

const SIGN_COLOURS: Record<string, Colour> = { "+": "good", "-": "bad", "@": "neutral" };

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
  const runs = view.commandRuns.map((run) => {
    const line = `  ${paint(run.passed ? "good" : "bad", run.passed ? "pass" : "FAIL")}  ${escapeForLog(`${run.title}: ${run.summary}`)}`;
    return run.passed || run.name === "before"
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
          status.findings.map(
            ({ severity, file, line, message }) => `${severity} ${file}:${line} ${message}`,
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
    tests: titled("Tests", [...runs, ...(view.tests ? [`  ${view.tests}`] : [])].join("\n")),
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
