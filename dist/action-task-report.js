Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_step = require("./action-step.js");
const require_team_modes = require("./action-team-modes.js");
const require_github_text = require("./action-github-text.js");
const require_markup = require("./action-markup.js");
const MAX_ANSWER = 5e4;
function renderTaskReport({ task }, view, outcome, written, facts) {
	const { status, answer, commandRuns } = view;
	const fields = {
		type: "report",
		task_id: `TASK-${task.name.id}`,
		from: task.name.to,
		to: task.name.from,
		status: outcome.status,
		summary: require_step.clip(outcome.summary, 600),
		task_file: task.file,
		task_sha256: require_team_modes.digestOf(task),
		run_id: status.run_id,
		commit: status.source.commit,
		patch_sha256: outcome.status === "failed" ? void 0 : require_step.patchDigest(status),
		...facts
	};
	const list = (items) => require_github_text.inert(require_markup.markup`<ul>${items.slice(0, 50).map((item) => require_markup.markup`<li>${require_step.clip(item, 1e3)}</li>`)}</ul>`.source);
	const titled = (title, body) => body ? [`## ${title}`, body] : [];
	const outputs = commandRuns.map((run) => `${run.passed ? "Pass" : "Fail"}: ${run.title}\n\n${require_github_text.codeBlock(`$ ${run.command}\n${run.output.slice(-6e4 / commandRuns.length)}`)}`);
	const body = [
		`# ${task.name.to}: ${outcome.status}${status.agent.simulated ? " (simulated)" : ""}`,
		require_github_text.inertParagraph(outcome.summary),
		`Run ${status.run_id} on commit ${status.source.commit ?? "none"}; ${require_step.verdictLine(status)}.`,
		...titled("Decision", view.decisions.length > 0 && list(view.decisions)),
		...titled("Commands", outputs.join("\n\n")),
		...titled("Files in the patch", status.patch.files.length > 0 && list(status.patch.files.map(({ path, added, removed }) => `${path} +${added} -${removed}`))),
		...titled("What the agent said", answer && require_github_text.codeBlock(require_step.clip(answer.text, MAX_ANSWER))),
		...titled("Warnings", view.warnings.length > 0 && list(view.warnings)),
		...titled("What follows", written.length > 0 && list(written))
	];
	return require_team_modes.renderDocument(fields, body.join("\n\n"));
}
exports.renderTaskReport = renderTaskReport;
