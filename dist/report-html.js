let node_crypto = require("node:crypto");
let node_path = require("node:path");
const require_scratch = require("./process-scratch.js");
const require_layout = require("./git-layout.js");
const require_diff = require("./git-diff.js");
const require_markup = require("./report-markup.js");
const require_view = require("./report-view.js");
const require_markdown_it = require("./lib-markdown-it.js");
const require_text = require("./base-text.js");
const KINDS = {
	"+": "added",
	"-": "removed",
	" ": "context"
};
function hunkRows(hunk) {
	let [oldLine, newLine] = [hunk.oldStart, hunk.newStart];
	const rows = hunk.lines.map((line) => {
		const kind = KINDS[line[0] ?? ""] ?? "faint";
		const before = kind === "removed" || kind === "context" ? oldLine++ : "";
		const after = kind === "added" || kind === "context" ? newLine++ : "";
		return require_markup.markup`<tr class="${kind}"><td class="number">${before}<td class="number">${after}<td>${line.replace(/\r$/, "")}`;
	});
	return require_markup.markup`<tr class="hunk"><td colspan="3">${hunk.header}${rows}`;
}
function renderDiff(patch) {
	return require_diff.splitDiff(patch).map(({ path, oldPath, header, text }) => {
		const notes = [...header.match(/^(?:new|deleted) (?:file )?mode \d+/gm) ?? [], ...text.includes("\nGIT binary patch\n") ? ["binary"] : []];
		const name = path === oldPath ? path : `${oldPath} → ${path}`;
		return require_markup.markup`<div class="file"><h3>${name} <span class="faint">${notes.join(", ")}</span></h3><table class="diff">${require_diff.hunksOf(text).map(hunkRows)}</table></div>`;
	});
}
const parser = new require_markdown_it.MarkdownItCallable({
	html: false,
	linkify: false
}).disable([
	"link",
	"image",
	"autolink",
	"reference",
	"entity"
]);
const { rules } = parser.renderer;
const codeBlock = (content) => `<pre><code>${require_markup.escapeHtml(content)}</code></pre>\n`;
rules.fence = (tokens, at) => {
	const { content, info } = tokens[at];
	return /^\s*(?:diff|patch)\b/.test(info) ? `<details><summary>The diff as the agent wrote it</summary>${codeBlock(content)}</details>\n` : codeBlock(content);
};
rules.heading_open = () => "<h4>";
rules.heading_close = () => "</h4>\n";
rules.th_open = () => "<th>";
rules.td_open = () => "<td>";
function renderProse(markdown) {
	return parser.render(require_text.printable(markdown));
}
const STYLES = `
:root { color-scheme: light dark; --page: #f6f7f9; --card: #fff; --ink: #1c2128; --faint: #59636e; --line: #d8dde3;
  --code: #f3f5f7; --good: #17753a; --bad: #c0262d; --neutral: #0b5fc0; --warn: #8a5a00; --added: #e2f8e8; --removed: #ffe9e8; }
@media (prefers-color-scheme: dark) { :root { --page: #0e1116; --card: #171c23; --ink: #e6ebf1; --faint: #9aa5b1; --line: #303842;
  --code: #10151b; --good: #56d07a; --bad: #ff8580; --neutral: #6cb1ff; --warn: #e3b341; --added: #12301d; --removed: #3a191b; } }
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.55 system-ui, sans-serif; overflow-wrap: anywhere; }
main { max-width: 60rem; margin: 0 auto; padding: 1.5rem 1rem 3rem; }
header, section { background: var(--card); border: 1px solid var(--line); border-radius: 10px; padding: 1rem 1.25rem; margin-bottom: 1rem; }
header { border-top: 4px solid var(--tone); }
.good, .succeeded { --tone: var(--good); } .bad, .failed, .error { --tone: var(--bad); } .neutral, .note { --tone: var(--neutral); }
.warning, .denied, .unfinished { --tone: var(--warn); }
h1 { margin: .1rem 0; font-size: 1.7rem; line-height: 1.2; color: var(--tone); }
h2 { margin: 0 0 .6rem; font-size: .8rem; letter-spacing: .06em; text-transform: uppercase; color: var(--faint); }
h3, h4 { margin: .9rem 0 .3rem; font-size: 1rem; }
p, ul, ol { margin: .5rem 0; } ul, ol { padding-left: 1.3rem; }
.faint, dt { color: var(--faint); }
code, pre, .diff { font: 13px/1.5 ui-monospace, SFMono-Regular, Menlo, Consolas, monospace; }
:not(pre) > code { background: var(--code); border-radius: 4px; padding: .1em .3em; }
pre { background: var(--code); border: 1px solid var(--line); border-radius: 6px; padding: .6rem .8rem; margin: .5rem 0; white-space: pre-wrap; }
.tag { display: inline-block; border: 1px solid var(--tone); color: var(--tone); border-radius: 1em; padding: 0 .6em; font-size: .8rem; font-weight: 600; white-space: nowrap; }
dl { display: grid; grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr)); gap: .6rem 1.2rem; margin: 0; }
dt { font-size: .8rem; } dd { margin: 0; }
summary { cursor: pointer; padding: .25rem 0; }
blockquote { margin: .5rem 0; padding-left: .8rem; border-left: 3px solid var(--line); color: var(--faint); }
table { border-collapse: collapse; width: 100%; }
.prose td, .prose th, .timeline td { border-bottom: 1px solid var(--line); padding: .25rem .6rem .25rem 0; text-align: left; vertical-align: top; }
.timeline td:not(:nth-child(3)) { white-space: nowrap; width: 1%; }
.file { border: 1px solid var(--line); border-radius: 6px; margin: .6rem 0; overflow: hidden; }
.file h3 { margin: 0; padding: .4rem .7rem; background: var(--code); font-size: .9rem; }
.diff td { padding: 0 .5rem; white-space: pre-wrap; vertical-align: top; tab-size: 4; }
.diff .number { width: 1%; text-align: right; white-space: nowrap; color: var(--faint); user-select: none; }
.diff .added { background: var(--added); } .diff .removed { background: var(--removed); } .diff .hunk { color: var(--neutral); background: var(--code); }
@media (max-width: 36rem) { main { padding: .6rem .5rem; } header, section { padding: .8rem; } dl { grid-template-columns: 1fr 1fr; }
  .diff { font-size: 12px; } .diff td { padding: 0 .25rem; } }
`;
const TEST_TONES = {
	broken: "bad",
	changed: "warning",
	mended: "good",
	"still failing": "neutral",
	flaky: "neutral"
};
function section(title, body) {
	return body && require_markup.markup`<section><h2>${title}</h2>${body}</section>\n`;
}
function list(items) {
	return items.length > 0 && require_markup.markup`<ul>${items.map((item) => require_markup.markup`<li>${item}`)}</ul>`;
}
function tag(kind, label = kind) {
	return require_markup.markup`<span class="tag ${kind}">${label}</span>`;
}
function restIn(name) {
	return require_markup.markup`<p class="faint">This is the beginning. The rest is in ${name}.`;
}
function header({ status, tone, headline, tests, next, decisions }) {
	const legend = require_markup.markup`<p class="faint">RUN is the folder that holds this page.`;
	return require_markup.markup`<header class="${tone}">
<div class="faint">Proffer · ${require_view.verdictLine(status)}</div>
<h1>${headline}</h1>
<p>${tests?.sentence ?? status.detail}${list(decisions)}
${next.text && require_markup.markup`<p><strong>${next.text}</strong>`}
${next.commands.length > 0 && require_markup.markup`<pre>${next.commands.join("\n")}</pre>${legend}`}
</header>\n`;
}
function findings({ status }) {
	return list(status.findings.map(({ severity, file, line, message, located }) => require_markup.markup`${tag(severity)} <code>${file}:${line}</code>${!located && " (no such line)"} ${message}`));
}
function proposal({ patch, status }) {
	const repairs = list(status.patch.repairs);
	return patch && require_markup.markup`${renderDiff(patch.text)}${patch.cut && restIn(require_layout.FILES.patch)}${repairs && require_markup.markup`<h3>Repairs to the agent's diff</h3>${repairs}`}`;
}
function singleTests({ rows, more }) {
	const items = rows.map(({ kind, name, message }) => {
		const title = require_markup.markup`${tag(TEST_TONES[kind], kind)} <code>${name}</code>`;
		return message ? require_markup.markup`<details${kind === "broken" || kind === "changed" ? " open" : ""}><summary>${title}</summary><pre>${message}</pre></details>` : require_markup.markup`<p>${title}</p>`;
	});
	return require_markup.markup`${items}${more > 0 && require_markup.markup`<p class="faint">${more} more are in verification.json.</p>`}`;
}
function testRuns({ commandRuns, tests }) {
	const runs = commandRuns.map((run) => require_markup.markup`<details>
<summary>${run.passed ? tag("good", "pass") : tag("bad", "fail")} <strong>${run.title}</strong>: ${run.summary}</summary>
<pre>$ ${run.command}\n${run.output}</pre><p class="faint">The whole log is ${run.log}.
</details>`);
	return runs.length > 0 && require_markup.markup`${tests && singleTests(tests)}${runs}`;
}
function timeline({ status: { timeline: calls, tool_calls: counts } }) {
	const more = counts.succeeded + counts.failed + counts.denied - calls.length;
	const rows = calls.map((call) => require_markup.markup`<tr><td class="faint">${call.at_seconds.toFixed(1)} s<td>${call.tool}<td><code>${call.target}</code><td>${tag(call.outcome)}`);
	return calls.length > 0 && require_markup.markup`<table class="timeline">${rows}</table>${more > 0 && require_markup.markup`<p class="faint">${more} more are in stdout.raw.`}`;
}
function renderHtml(view) {
	const { status, answer } = view;
	const styleDigest = (0, node_crypto.createHash)("sha256").update(STYLES).digest("base64");
	const body = [
		header(view),
		section("Warnings", list(view.warnings)),
		section("Answer", answer && require_markup.markup`<div class="prose">${new require_markup.Markup(renderProse(answer.text))}</div>${answer.cut && restIn(require_layout.FILES.answer)}`),
		section("Findings", findings(view)),
		section(`Patch · ${status.patch.detail}`, proposal(view)),
		section("Tests", testRuns(view)),
		section("Tool calls", timeline(view)),
		section("Run", require_markup.markup`<dl>${view.facts.map(([label, value]) => require_markup.markup`<div><dt>${label}<dd>${value}</div>`)}</dl>`),
		section("End of stderr", view.stderr !== "" && require_markup.markup`<pre>${view.stderr}</pre>`)
	];
	return require_markup.markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-${styleDigest}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Proffer: ${view.headline}</title><style>${new require_markup.Markup(STYLES)}</style></head>
<body><main>${body}</main></body></html>
`.source;
}
function writeReport(evidence) {
	const page = renderHtml(require_view.viewOf(evidence, require_view.GENERIC_HINT));
	try {
		require_scratch.writeAtomically((0, node_path.join)(evidence.folder, require_layout.FILES.report), page);
	} catch (error) {
		if (!require_scratch.errorCode(error)) throw error;
	}
}
Object.defineProperty(exports, "renderProse", {
	enumerable: true,
	get: function() {
		return renderProse;
	}
});
Object.defineProperty(exports, "writeReport", {
	enumerable: true,
	get: function() {
		return writeReport;
	}
});
