// report.html: one file that loads nothing and runs no script.
import { createHash } from "node:crypto";
import { capitalised } from "../../base/text.ts";
import { FILES } from "../../evidence/names.ts";
import type { ToolCall } from "../../evidence/status-schema.ts";
import { Markup, markup, withCode } from "../markup.ts";
import { renderProse } from "../prose.ts";
import type { Tone } from "../tone.ts";
import { simulatedMark, type RunView } from "../view.ts";
import { aside, fold, list, section, tag, type Maybe } from "./elements.ts";
import { renderFindings } from "./findings.ts";
import { renderPatch } from "./patch.ts";
import { renderProof } from "./proof.ts";
import { STYLES } from "./styles.ts";

const CALL_TONES: Record<ToolCall["outcome"], Tone> = {
  succeeded: "good",
  failed: "bad",
  denied: "warning",
  unfinished: "warning",
};

function header(view: RunView): Markup {
  const { state, next } = view;
  const explanation = `${capitalised(state.summary)} ${state.detail}`.trim();
  return markup`<header class="${state.tone}">
<div class="faint">Proffer</div>
<h1>${state.headline}${simulatedMark(view)}</h1>
${explanation && markup`<p>${withCode(explanation)}</p>`}
${next && markup`<p class="next">${withCode(next.text)}</p>`}
${next?.command && markup`<pre class="command">${next.command}</pre>`}
</header>\n`;
}

function streams(view: RunView): Maybe {
  const isFailed = view.status.wrapper_exit !== 0;
  const folds = view.streams.map(({ name, text }) =>
    fold(name, markup`<pre class="log">${text}</pre>`, isFailed),
  );
  return section("output", "What the agent printed", folds.length > 0 && markup`${folds}`);
}

function task({ task: text, files, status }: RunView): Maybe {
  const size =
    files.length > 0 && markup`<p>The patch: <a href="#patch">${status.patch.detail}</a>`;
  return (text || size) && markup`${text && markup`<p class="task">${withCode(text)}</p>`}${size}`;
}

function answer({ answer: shown }: RunView): Maybe {
  if (!shown?.text.trim()) {
    return false;
  }
  const rest = shown.cut && aside(`This is the beginning. The rest is in ${FILES.answer}.`);
  return markup`<div class="prose">${new Markup(renderProse(shown.text))}</div>${rest}`;
}

function toolCalls({ status: { timeline, tool_calls: counts } }: RunView): Maybe {
  const more = counts.succeeded + counts.failed + counts.denied - timeline.length;
  const items = timeline.map(
    ({ at_seconds, tool, target, outcome }) =>
      markup`<li><span class="faint">${at_seconds.toFixed(1)} s</span> <strong>${tool}</strong> ${target && markup`<code>${target}</code>`} ${tag(CALL_TONES[outcome], outcome)}`,
  );
  const rest = more > 0 && aside(`${more} more are in ${FILES.stdout}.`);
  const body = markup`<ol class="calls">${items}</ol>${rest}`;
  return timeline.length > 0 && fold("The agent's tool calls", body, false);
}

function details(view: RunView): Markup {
  const facts = view.facts.map(
    ([label, value]) => markup`<div><dt>${label}<dd>${withCode(value)}</div>`,
  );
  return markup`<dl>${facts}</dl>${toolCalls(view)}`;
}

function overruled(view: RunView): Maybe {
  const items = view.overruled.map(
    (text) => markup`${tag("neutral", "overruled")} <span class="faint">${text}</span>`,
  );
  return list(items);
}

export function renderPage(view: RunView): string {
  const isFailed = view.status.wrapper_exit !== 0;
  const patch = renderPatch(view);
  const body = [
    header(view),
    isFailed && streams(view),
    section("task", "Task", task(view)),
    section("tests", "Tests", renderProof(view)),
    section("warnings", "Warnings", list(view.warnings.map(withCode))),
    section("findings", "Findings", renderFindings(view, patch.findingsShown)),
    section("answer", "The agent's answer", answer(view)),
    section("patch", "Patch", patch.markup),
    section("decisions", "Earlier decisions", overruled(view)),
    section("run", "About the run", details(view)),
    !isFailed && streams(view),
  ];
  const styleDigest = createHash("sha256").update(STYLES).digest("base64");
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-${styleDigest}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${view.state.headline}${simulatedMark(view)} · Proffer</title><style>${new Markup(STYLES)}</style></head>
<body><main>${body}</main></body></html>
`.source;
}
