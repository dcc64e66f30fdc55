// A run for a job summary or a comment on GitHub.
import { clip, oneLine } from "../base/text.ts";
import { placeOf } from "../brief/findings.ts";
import { FILES } from "../evidence/names.ts";
import { openFindings } from "../evidence/results.ts";
import { codeBlock, escapeForGitHub, paragraphForGitHub } from "./github-text.ts";
import { revealAsText } from "./invisible.ts";
import { shortLog } from "./logs.ts";
import { markup, withCode, type Markup } from "./markup.ts";
import { nameOfFile, summaryOfFile } from "./patch-files.ts";
import { shortDiff } from "./plain-diff.ts";
import { renderProse } from "./prose.ts";
import { leadOf } from "./state.ts";
import type { TestRow } from "./test-table.ts";
import type { Tone } from "./tone.ts";
import { simulatedMark, type RunView } from "./view.ts";

export interface MarkdownFrame {
  /** In bytes of UTF-8, which is never less than the count of characters. */
  limit: number;
  artifact?: { name: string; url?: string };
  /** Sentences to show under the headline. */
  notes?: readonly string[];
}

const MARKS: Record<Tone, string> = { good: "✅", neutral: "📝", warning: "⚠️", bad: "❌" };
const MAX_MESSAGE = 800;
const MAX_LOG = 12_000;
const MAX_COMMAND = 4000;
const MAX_OPEN_PATCH = 4000;

function html(content: Markup): string {
  return escapeForGitHub(content.source);
}

function folded(title: string, parts: readonly string[], open = false): string[] {
  const opening = `<details${open ? " open" : ""}><summary>${html(markup`${title}`)}</summary>`;
  return parts.length > 0 ? [opening, ...parts, "</details>"] : [];
}

function titled(title: string, parts: readonly string[]): string[] {
  return parts.length > 0 ? [`#### ${title}`, ...parts] : [];
}

function testRow({ kind, name, before, after }: TestRow): Markup {
  return markup`<tr><td><strong>${kind}</strong> <code>${clip(name, 300)}</code></td><td>${before.text}</td><td>${after.text}</td></tr>`;
}

/** The parts of the text. None of them takes much more than `room` characters. */
class Composer {
  private readonly link: string;

  constructor(
    private readonly view: RunView,
    private readonly frame: MarkdownFrame,
    private readonly room: number,
  ) {
    const { artifact } = frame;
    this.link = artifact?.url ? `[the artifact](${artifact.url})` : "the artifact";
  }

  compose(): string {
    const parts = [
      ...this.opening(),
      ...this.proof(),
      ...titled("Findings", this.findings()),
      ...titled("Answer", this.answer()),
      ...this.patch(),
      ...titled("Warnings", this.list(this.view.warnings.map(withCode))),
      ...this.nextStep(),
      ...folded("About this run of Proffer", this.details()),
    ];
    return `${parts.join("\n\n")}\n`;
  }

  private fitting(items: readonly Markup[]): Markup[] {
    let left = this.room;
    return items.filter((item) => (left -= item.source.length) >= 0);
  }

  private list(items: readonly Markup[]): string[] {
    const shown = this.fitting(items.map((item) => markup`<li>${item}</li>`));
    const more = items.length - shown.length;
    const rest = more > 0 && markup`<li>… and ${more} more</li>`;
    return items.length > 0 ? [html(markup`<ul>${shown}${rest}</ul>`)] : [];
  }

  private log(title: string, text: string): string[] {
    const shown = shortLog(text, Math.min(this.room, MAX_LOG));
    return folded(title, [html(markup`<pre>${shown}</pre>`)]);
  }

  private opening(): string[] {
    const { view, frame, room } = this;
    const { state, status, streams } = view;
    const lead = oneLine(leadOf(state), 2000) + simulatedMark(view);
    const sentences = [clip(state.detail, Math.min(room, 2000)), ...(frame.notes ?? [])];
    const shownStreams = status.wrapper_exit === 0 ? [] : streams;
    return [
      html(markup`<h3>${MARKS[state.tone]} ${lead}</h3>`),
      ...sentences.filter(Boolean).map(paragraphForGitHub),
      ...shownStreams.flatMap(({ name, text }) => this.log(name, text)),
    ];
  }

  private proof(): string[] {
    const { tests, commandLogs } = this.view;
    const rows = this.fitting(
      tests.rows.map((row) => {
        const { failure, needsReading } = row;
        const message =
          failure &&
          needsReading &&
          markup`<tr><td colspan="3">${failure.caption}:<pre>${clip(failure.message, MAX_MESSAGE)}</pre></td></tr>`;
        return markup`${testRow(row)}${message}`;
      }),
    );
    const more = tests.more + tests.rows.length - rows.length;
    const head = markup`<tr><th>Test</th><th>Before</th><th>After</th></tr>`;
    const causes = commandLogs.filter(({ isCause }) => isCause);
    return [
      ...(rows.length > 0 ? [html(markup`<table>${head}${rows}</table>`)] : []),
      ...(more > 0 ? [`${more} more are in \`${FILES.verification}\`.`] : []),
      ...causes.flatMap(({ title, output }) => this.log(title, output)),
    ];
  }

  private findings(): string[] {
    const items = openFindings(this.view.status).map(
      (finding) =>
        markup`<strong>${finding.severity}</strong> <code>${placeOf(finding)}</code> ${withCode(finding.message)}`,
    );
    return this.list(items);
  }

  private answer(): string[] {
    const { answer } = this.view;
    if (!answer?.text.trim()) {
      return [];
    }
    const prose = `<div>${escapeForGitHub(renderProse(clip(answer.text, this.room)))}</div>`;
    const isCut = answer.cut || answer.text.length > this.room;
    const rest = `_Shortened. The whole text is \`${FILES.answer}\` in ${this.link}._`;
    return isCut ? [prose, rest] : [prose];
  }

  private patch(): string[] {
    const { files, status } = this.view;
    if (files.length === 0) {
      return [];
    }
    const names = files.map(
      (file) => markup`<code>${revealAsText(nameOfFile(file.path))}</code> ${summaryOfFile(file)}`,
    );
    const diff = shortDiff(files, this.room);
    const parts = [
      ...this.list(names),
      ...(diff ? [codeBlock(diff, "diff")] : []),
      ...titled("Repairs", this.list(status.patch.repairs.map(withCode))),
    ];
    const title = `Patch (${clip(status.patch.detail, 100)})`;
    return folded(title, parts, parts.join("").length < MAX_OPEN_PATCH);
  }

  private nextStep(): string[] {
    const { next, status } = this.view;
    // Without a patch the step is to read what stands above.
    if (!next || status.patch.state === "none") {
      return [];
    }
    const { text, command = "" } = next;
    const fits = command !== "" && command.length <= Math.max(this.room, MAX_COMMAND);
    return [paragraphForGitHub(text), ...(fits ? [codeBlock(command, "sh")] : [])];
  }

  private details(): string[] {
    const { task, commandLogs, facts, overruled } = this.view;
    const runs = commandLogs.map(
      ({ mark, title, summary }) =>
        markup`<strong>${mark.text}</strong> ${title}: <code>${summary}</code>`,
    );
    const lines = [
      ...(task ? [`Task: ${oneLine(task, 300)}`] : []),
      ...facts.map(([label, value]) => `${label}: ${clip(value, 300)}`),
      ...overruled.map((decision) => `Overruled: ${clip(decision, 300)}`),
    ];
    const download = `Download ${this.link}; its \`${FILES.report}\` shows the whole run.`;
    return [
      ...this.list(runs),
      ...this.list(lines.map(withCode)),
      ...(this.frame.artifact ? [download] : []),
    ];
  }
}

/** The text is shortened until it fits. */
export function renderMarkdown(view: RunView, frame: MarkdownFrame): string {
  for (let room = frame.limit; ; room = Math.floor(room * 0.7)) {
    const text = new Composer(view, frame, room).compose();
    if (Buffer.byteLength(text) <= frame.limit || room < 100) {
      return text;
    }
  }
}
