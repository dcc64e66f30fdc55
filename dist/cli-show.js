const require_layout = require("./git-layout.js");
const require_text = require("./base-text.js");
const require_view = require("./report-view.js");
let node_path = require("node:path");
const require_cli = require("./cli.js");
function hintForTerminal(run) {
	const script = process.argv[1] ?? "";
	const near = (0, node_path.relative)(".", script);
	const program = (0, node_path.basename)(script) === "cli.js" ? `node ${require_text.shellWord(near.startsWith("..") ? script : near)}` : "proffer";
	const beside = require_layout.findGitLayout(run)?.root ?? run;
	return {
		program,
		run,
		redo: (0, node_path.join)((0, node_path.dirname)(beside), `${(0, node_path.basename)(run)}-redo`)
	};
}
const SIGN_COLOURS = {
	"+": "good",
	"-": "bad",
	"@": "neutral"
};
const TEST_COLOURS = {
	broken: "bad",
	changed: "warning",
	mended: "good",
	"still failing": "faint",
	flaky: "faint"
};
const MESSAGES_SHOWN = 3;
const MESSAGE_LINES = 20;
function indented(text) {
	return require_layout.escapeForLog(text).trimEnd().replace(/^(?=.)/gm, "  ");
}
function renderPatch(patch, paint) {
	const painted = (line) => {
		const colour = /^(?:diff |index |--- |\+\+\+ )/.test(line) ? "faint" : SIGN_COLOURS[line[0] ?? ""];
		return `  ${colour ? paint(colour, line) : line}`;
	};
	return require_layout.escapeForLog(patch).replace(/\n$/, "").split("\n").map(painted).join("\n");
}
function testLines({ sentence, rows, more }, paint) {
	const lines = rows.flatMap(({ kind, name, message }, at) => {
		const line = `    ${paint(TEST_COLOURS[kind], kind.padEnd(13))}  ${require_layout.escapeForLog(require_text.oneLine(name, 200))}`;
		const needsReading = (kind === "broken" || kind === "changed") && at < MESSAGES_SHOWN;
		const quoted = message?.split("\n").slice(0, MESSAGE_LINES).join("\n");
		return needsReading && quoted ? [line, indented(indented(indented(quoted)))] : [line];
	});
	return [
		"",
		indented(sentence),
		...lines,
		...more > 0 ? [`    … and ${more} more in verification.json`] : []
	];
}
const EVERYTHING = [
	"verdict",
	"answer",
	"patch",
	"tests",
	"warnings",
	"next"
];
function renderText(view, paint, sections = EVERYTHING) {
	const { status, answer, patch, next } = view;
	const titled = (title, body) => body ? [`${paint("strong", title)}\n${body}`] : [];
	const bullets = (items) => items.map((item) => indented(`- ${item}`)).join("\n");
	const prose = answer && patch && require_view.lastTaggedBlock(answer.text, "diff")?.rest.replace(/\n{3,}/g, "\n\n") || (answer?.text ?? "");
	const width = Math.max(...view.facts.map(([label]) => label.length));
	const rows = view.tests?.rows ?? [];
	const runs = view.commandRuns.map((run) => {
		const line = `  ${run.passed ? paint("good", "pass") : paint("bad", "FAIL")}  ${require_layout.escapeForLog(`${run.title}: ${run.summary}`)}`;
		return run.passed || rows.length > 0 || ["before", "new-tests"].includes(run.name) ? line : `${line}\n${indented(indented(run.output.split("\n").slice(-20).join("\n")))}`;
	});
	const parts = {
		verdict: [
			`${paint(view.tone, paint("strong", view.headline))}  ${paint("faint", require_view.verdictLine(status))}\n${require_layout.escapeForLog(status.detail)}`,
			view.facts.map(([label, value]) => `  ${paint("faint", label.padEnd(width))}  ${require_layout.escapeForLog(value)}`).join("\n"),
			...titled("End of stderr", status.wrapper_exit !== 0 && indented(view.stderr.split("\n").slice(-10).join("\n")))
		],
		answer: [...titled("Answer", answer && indented(prose) + (answer.cut ? "\n  … the rest is in answer.txt" : "")), ...titled("Findings", bullets(status.findings.map(({ severity, file, line, message }) => `${severity} ${file}:${line} ${message}`)))],
		patch: [...titled(`Patch (${require_layout.escapeForLog(status.patch.detail)})`, patch && renderPatch(patch.text, paint) + (patch.cut ? "\n  … the rest is in proposed.patch" : "")), ...titled("Repairs", bullets(status.patch.repairs))],
		tests: titled("Tests", [...runs, ...view.tests ? testLines(view.tests, paint) : []].join("\n")),
		warnings: titled(paint("warning", "Warnings"), bullets(view.warnings)),
		next: [...titled("Decision", bullets(view.decisions)), ...next.text ? [[next.text, ...next.commands.map((command) => `  ${paint("strong", require_layout.escapeForLog(command))}`)].join("\n")] : []]
	};
	return `${sections.flatMap((section) => parts[section]).join("\n\n")}\n`;
}
function showRun(evidence, sections) {
	require_cli.print(renderText(require_view.viewOf(evidence, hintForTerminal(evidence.folder)), require_layout.painter(process.stdout), sections));
}
Object.defineProperty(exports, "hintForTerminal", {
	enumerable: true,
	get: function() {
		return hintForTerminal;
	}
});
Object.defineProperty(exports, "renderPatch", {
	enumerable: true,
	get: function() {
		return renderPatch;
	}
});
Object.defineProperty(exports, "showRun", {
	enumerable: true,
	get: function() {
		return showRun;
	}
});
