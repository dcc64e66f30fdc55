Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_step = require("./action-step.js");
const require_github_text = require("./action-github-text.js");
const require_markup = require("./action-markup.js");
const require_prose = require("./action-prose.js");
const MARKS = {
	good: "✅",
	neutral: "📝",
	bad: "❌"
};
function folded(title, content, open = false) {
	return [`<details${open ? " open" : ""}><summary>${require_github_text.inert(require_markup.markup`${title}`.source)}</summary>\n\n${content}\n\n</details>`];
}
function titled(title, parts) {
	return parts.length > 0 ? [`#### ${title}`, ...parts] : [];
}
function compose(view, frame, room) {
	const { status, answer, next } = view;
	const { artifact, patch = view.patch?.text } = frame;
	const link = artifact?.url ? `[the artifact](${artifact.url})` : "the artifact";
	const shortened = (name, cut) => cut ? [`_Shortened. The whole text is \`${name}\` in ${link}._`] : [];
	const list = (items) => {
		let left = room;
		const shown = items.map((item) => require_markup.markup`<li>${item}</li>`).filter((item) => (left -= item.source.length) >= 0);
		const more = shown.length < items.length && require_markup.markup`<li>… and ${items.length - shown.length} more</li>`;
		return items.length > 0 ? [require_github_text.inert(require_markup.markup`<ul>${shown}${more}</ul>`.source)] : [];
	};
	const verdict = require_markup.markup`<p><code>${require_step.verdictLine(status)}</code>${status.source.commit && ` on commit ${status.source.commit}`}<br>${require_step.clip(status.detail, Math.min(room, 2e3))}</p>`;
	const diff = patch && [
		require_github_text.codeBlock(require_step.clip(patch, room), "diff"),
		...shortened("proposed.patch", view.patch?.cut || patch.length > room),
		...titled("Repairs", list(status.patch.repairs))
	];
	const invitation = `${artifact ? `Download ${link}; its \`report.html\` shows the whole run. ` : ""}${next.text}`;
	return [
		`### ${MARKS[view.tone]} Proffer: ${view.headline}`,
		require_github_text.inert(verdict.source),
		...(frame.notes ?? []).map(require_github_text.inertParagraph),
		...titled("Tests", [...view.tests ? [view.tests] : [], ...list(view.commandRuns.map((run) => require_markup.markup`${run.passed ? "✅" : "❌"} ${run.title}: <code>${run.summary}</code>`))]),
		...titled("Warnings", list(view.warnings)),
		...titled("Answer", answer ? [`<div>${require_github_text.inert(require_prose.renderProse(require_step.clip(answer.text, room)))}</div>`, ...shortened("answer.txt", answer.cut || answer.text.length > room)] : []),
		...titled("Findings", list(status.findings.map(({ severity, file, line, message }) => require_markup.markup`<strong>${severity}</strong> <code>${file}:${line}</code> ${message}`))),
		...diff ? folded(`Patch (${require_step.clip(status.patch.detail, 100)})`, diff.join("\n\n"), diff[0].length < 4e3) : [],
		...status.wrapper_exit !== 0 && view.stderr ? folded("End of stderr", require_github_text.inert(require_markup.markup`<pre>${view.stderr.slice(-room)}</pre>`.source)) : [],
		...titled("Decision", list(view.decisions)),
		...titled("Next", [...invitation ? [invitation] : [], ...next.commands.length > 0 ? [require_github_text.codeBlock(require_step.clip(next.commands.join("\n"), 4e3), "sh")] : []]),
		...folded("About this run", list(view.facts.map(([label, value]) => `${label}: ${require_step.clip(value, 300)}`)).join(""))
	].join("\n\n");
}
function renderMarkdown(view, frame) {
	for (let room = frame.limit;; room = Math.floor(room * .7)) {
		const text = `${compose(view, frame, room)}\n`;
		if (Buffer.byteLength(text) <= frame.limit || room < 100) return text;
	}
}
exports.renderMarkdown = renderMarkdown;
