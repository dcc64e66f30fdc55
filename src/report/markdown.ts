import { clip, oneLine, plural } from "../base/text.ts";
import { placeOf } from "../brief/findings.ts";
import { codeBlock, escapeForGitHub, paragraphForGitHub } from "./github-text.ts";
import { markup, type Markup } from "./markup.ts";
import { renderProse } from "./prose.ts";
import type { TestRow } from "./test-results.ts";
import { verdictLine, type RunView } from "./view.ts";

export interface MarkdownFrame {
  /** In bytes of UTF-8, which is never less than the count of characters. */
  limit: number;
  artifact?: { name: string; url?: string };
  /** Sentences to show under the verdict. */
  notes?: readonly string[];
  /** What to show in place of the whole patch. */
  patch?: string;
}

const MARKS = { good: "✅", neutral: "📝", bad: "❌" };

function folded(title: string, content: string, open = false): string[] {
  return [
    `<details${open ? " open" : ""}><summary>${escapeForGitHub(markup`${title}`.source)}</summary>\n\n${content}\n\n</details>`,
  ];
}

function titled(title: string, parts: readonly string[]): string[] {
  return parts.length > 0 ? [`#### ${title}`, ...parts] : [];
}

function testItem({ kind, name, message }: TestRow): Markup {
  const needsReading = (kind === "broken" || kind === "changed") && message;
  return markup`<strong>${kind}</strong> <code>${clip(name, 300)}</code>${needsReading && markup`<pre>${clip(message, 800)}</pre>`}`;
}

/** What a maintainer wants to know first. */
function leadOf({ status, tests, headline }: RunView): string {
  if (status.wrapper_exit !== 0) {
    return headline;
  }
  const { state } = status.patch;
  const patch = {
    none: undefined,
    refused: "The patch was refused.",
    proposed: tests?.sentence ?? "A patch, not tested.",
  }[state];
  const findings =
    status.findings.length > 0 ? `${plural(status.findings.length, "finding")}.` : undefined;
  const isReview =
    status.source.merge_base !== null &&
    !status.asked &&
    !status.request?.prompt &&
    !status.request?.prompt_file;
  const lead =
    [patch, findings].filter(Boolean).join(" ") ||
    (isReview ? "No findings." : "An answer, with no patch.");
  return oneLine(`${lead}${status.agent.simulated ? " (simulated)" : ""}`, 2000);
}

/** `room` is the most characters that any one part may take. */
function compose(view: RunView, frame: MarkdownFrame, room: number): string {
  const { status, answer, next } = view;
  const { artifact, patch = view.patch?.text } = frame;
  const link = artifact?.url ? `[the artifact](${artifact.url})` : "the artifact";
  const shortened = (name: string, cut: boolean | undefined): string[] =>
    cut ? [`_Shortened. The whole text is \`${name}\` in ${link}._`] : [];
  const list = (items: readonly (Markup | string)[]): string[] => {
    let left = room;
    const shown = items
      .map((item) => markup`<li>${item}</li>`)
      .filter((item) => (left -= item.source.length) >= 0);
    const more =
      shown.length < items.length && markup`<li>… and ${items.length - shown.length} more</li>`;
    return items.length > 0 ? [escapeForGitHub(markup`<ul>${shown}${more}</ul>`.source)] : [];
  };
  const verdict = markup`<p><code>${verdictLine(status)}</code>${status.source.commit && ` on commit ${status.source.commit}`}</p>`;
  const diff = patch && [
    codeBlock(clip(patch, room), "diff"),
    ...shortened("proposed.patch", view.patch?.cut || patch.length > room),
    ...titled("Repairs", list(status.patch.repairs)),
  ];
  const runs = view.commandRuns.map(
    (run) => markup`${run.passed ? "✅" : "❌"} ${run.title}: <code>${run.summary}</code>`,
  );
  const facts = view.facts.map(([label, value]) => `${label}: ${clip(value, 300)}`);

  return [
    escapeForGitHub(markup`<h3>${MARKS[view.tone]} ${leadOf(view)}</h3>`.source),
    ...(status.wrapper_exit === 0
      ? []
      : [paragraphForGitHub(clip(status.detail, Math.min(room, 2000)))]),
    ...(frame.notes ?? []).map(paragraphForGitHub),
    ...list((view.tests?.rows ?? []).map(testItem)),
    ...titled(
      "Findings",
      list(
        status.findings.map(
          (finding) =>
            markup`<strong>${finding.severity}</strong> <code>${placeOf(finding)}</code> ${finding.message}`,
        ),
      ),
    ),
    ...titled(
      "Answer",
      answer?.text.trim()
        ? [
            `<div>${escapeForGitHub(renderProse(clip(answer.text, room)))}</div>`,
            ...shortened("answer.txt", answer.cut || answer.text.length > room),
          ]
        : [],
    ),
    ...(diff
      ? folded(
          `Patch (${clip(status.patch.detail, 100)})`,
          diff.join("\n\n"),
          diff[0]!.length < 4000,
        )
      : []),
    ...titled("Warnings", list(view.warnings)),
    ...titled("Decision", list(view.decisions)),
    ...(next.commands.length > 0
      ? [paragraphForGitHub(next.text), codeBlock(clip(next.commands.join("\n"), 4000), "sh")]
      : []),
    ...(status.wrapper_exit !== 0 && view.stderr
      ? folded(
          "End of stderr",
          escapeForGitHub(markup`<pre>${view.stderr.slice(-room)}</pre>`.source),
        )
      : []),
    ...folded(
      "About this run of Proffer",
      [
        escapeForGitHub(verdict.source),
        ...list(runs),
        ...list(facts),
        ...(artifact ? [`Download ${link}; its \`report.html\` shows the whole run.`] : []),
      ].join("\n\n"),
    ),
  ].join("\n\n");
}

/** A run for a job summary or a comment, shortened until it fits. */
export function renderMarkdown(view: RunView, frame: MarkdownFrame): string {
  for (let room = frame.limit; ; room = Math.floor(room * 0.7)) {
    const text = `${compose(view, frame, room)}\n`;
    if (Buffer.byteLength(text) <= frame.limit || room < 100) {
      return text;
    }
  }
}
