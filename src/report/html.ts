import { createHash } from "node:crypto";
import { join } from "node:path";
import { errorCode } from "../base/errors.ts";
import { writeAtomically } from "../base/files.ts";
import { placeOf } from "../brief/findings.ts";
import { FILES } from "../evidence/names.ts";
import type { Evidence } from "../evidence/reader.ts";
import { renderDiff } from "./html-diff.ts";
import { Markup, markup } from "./markup.ts";
import { GENERIC_HINT } from "./next-step.ts";
import { renderProse } from "./prose.ts";
import { STYLES } from "./styles.ts";
import type { TestResults } from "./test-results.ts";
import { verdictLine, viewOf, type RunView } from "./view.ts";

type Maybe = Markup | false | undefined;

const TEST_TONES = {
  broken: "bad",
  changed: "warning",
  mended: "good",
  "still failing": "neutral",
  flaky: "neutral",
};

function section(title: string, body: Maybe): Maybe {
  return body && markup`<section><h2>${title}</h2>${body}</section>\n`;
}

function list(items: readonly (string | Markup)[]): Maybe {
  return items.length > 0 && markup`<ul>${items.map((item) => markup`<li>${item}`)}</ul>`;
}

function tag(kind: string, label = kind): Markup {
  return markup`<span class="tag ${kind}">${label}</span>`;
}

function restIn(name: string): Markup {
  return markup`<p class="faint">This is the beginning. The rest is in ${name}.`;
}

function header({ status, tone, headline, tests, next, decisions }: RunView): Markup {
  const legend = markup`<p class="faint">RUN is the folder that holds this page.`;
  return markup`<header class="${tone}">
<div class="faint">Proffer · ${verdictLine(status)}</div>
<h1>${headline}</h1>
<p>${tests?.sentence ?? status.detail}${list(decisions)}
${next.text && markup`<p><strong>${next.text}</strong>`}
${next.commands.length > 0 && markup`<pre>${next.commands.join("\n")}</pre>${legend}`}
</header>\n`;
}

function findings({ status }: RunView): Maybe {
  return list(
    status.findings.map(
      (finding) =>
        markup`${tag(finding.severity)} <code>${placeOf(finding)}</code> ${finding.message}`,
    ),
  );
}

function proposal({ patch, status }: RunView): Maybe {
  const repairs = list(status.patch.repairs);
  return (
    patch &&
    markup`${renderDiff(patch.text)}${patch.cut && restIn(FILES.patch)}${repairs && markup`<h3>Repairs to the agent's diff</h3>${repairs}`}`
  );
}

function singleTests({ rows, more }: TestResults): Markup {
  const items = rows.map(({ kind, name, message }) => {
    const title = markup`${tag(TEST_TONES[kind], kind)} <code>${name}</code>`;
    const open = kind === "broken" || kind === "changed" ? " open" : "";
    return message
      ? markup`<details${open}><summary>${title}</summary><pre>${message}</pre></details>`
      : markup`<p>${title}</p>`;
  });
  return markup`${items}${more > 0 && markup`<p class="faint">${more} more are in verification.json.</p>`}`;
}

function testRuns({ commandRuns, tests }: RunView): Maybe {
  const runs = commandRuns.map(
    (run) => markup`<details>
<summary>${run.passed ? tag("good", "pass") : tag("bad", "fail")} <strong>${run.title}</strong>: ${run.summary}</summary>
<pre>$ ${run.command}\n${run.output}</pre><p class="faint">The whole log is ${run.log}.
</details>`,
  );
  return runs.length > 0 && markup`${tests && singleTests(tests)}${runs}`;
}

function timeline({ status: { timeline: calls, tool_calls: counts } }: RunView): Maybe {
  const more = counts.succeeded + counts.failed + counts.denied - calls.length;
  const rows = calls.map(
    (call) =>
      markup`<tr><td class="faint">${call.at_seconds.toFixed(1)} s<td>${call.tool}<td><code>${call.target}</code><td>${tag(call.outcome)}`,
  );
  return (
    calls.length > 0 &&
    markup`<table class="timeline">${rows}</table>${more > 0 && markup`<p class="faint">${more} more are in stdout.raw.`}`
  );
}

function renderHtml(view: RunView): string {
  const { status, answer } = view;
  const styleDigest = createHash("sha256").update(STYLES).digest("base64");
  const body = [
    header(view),
    section("Warnings", list(view.warnings)),
    section(
      "Answer",
      answer &&
        markup`<div class="prose">${new Markup(renderProse(answer.text))}</div>${answer.cut && restIn(FILES.answer)}`,
    ),
    section("Findings", findings(view)),
    section(`Patch · ${status.patch.detail}`, proposal(view)),
    section("Tests", testRuns(view)),
    section("Tool calls", timeline(view)),
    section(
      "Run",
      markup`<dl>${view.facts.map(([label, value]) => markup`<div><dt>${label}<dd>${value}</div>`)}</dl>`,
    ),
    section("End of stderr", view.stderr !== "" && markup`<pre>${view.stderr}</pre>`),
  ];
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-${styleDigest}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Proffer: ${view.headline}</title><style>${new Markup(STYLES)}</style></head>
<body><main>${body}</main></body></html>
`.source;
}

/**
 * Writes `report.html` anew from what the folder holds. It is only a view, so a failed write
 * changes no verdict.
 */
export function writeReport(evidence: Evidence): void {
  const page = renderHtml(viewOf(evidence, GENERIC_HINT));
  try {
    writeAtomically(join(evidence.folder, FILES.report), page);
  } catch (error) {
    if (!errorCode(error)) {
      throw error;
    }
  }
}
