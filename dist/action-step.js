const require_layout = require("./git-layout.js");
const require_scratch = require("./process-scratch.js");
const require_text = require("./base-text.js");
const require_host = require("./base-host.js");
const require_agents = require("./agents-index.js");
const require_view = require("./report-view.js");
const require__actions_core = require("./lib-actions-core.js");
const require_publish = require("./commands-publish.js");
let node_crypto = require("node:crypto");
let node_path = require("node:path");
let node_fs = require("node:fs");
let node_timers_promises = require("node:timers/promises");
function readActionInputs() {
	const raw = require_layout.ALL_INPUTS.map(({ name }) => [name, require__actions_core.getInput(name, { trimWhitespace: false })]);
	return require_agents.parseInputs(Object.fromEntries(raw), require_agents.ADAPTERS);
}
const FINDINGS_PER_LEVEL = 9;
const MAX_ANNOTATION = 4e3;
function annotate(level, message, properties = {}) {
	({
		error: require__actions_core.error,
		warning: require__actions_core.warning,
		notice: require__actions_core.notice
	})[level](require_text.clip(require_layout.escapeForLog(message), MAX_ANNOTATION), properties);
}
function annotateFindings({ findings }) {
	for (const [severity, level] of [
		["error", "error"],
		["warning", "warning"],
		["note", "notice"]
	]) for (const { file, line, message } of findings.filter((finding) => finding.located && finding.severity === severity).slice(0, FINDINGS_PER_LEVEL)) annotate(level, message, {
		title: "An agent's finding",
		file: require_layout.escapeForLog(file),
		startLine: line
	});
}
const log = { line: (text) => require__actions_core.info(require_layout.escapeForLog(text)) };
async function withCommandsStopped(work) {
	const token = (0, node_crypto.randomUUID)();
	require__actions_core.info(`::stop-commands::${token}`);
	try {
		return await work();
	} finally {
		require__actions_core.info(`::${token}::`);
	}
}
async function writeSummary(markdown) {
	if (!require_host.host.runner.summaryFile) return;
	await require__actions_core.summary.addRaw(markdown).write().catch(() => annotate("warning", "The job summary could not be written."));
}
function exitWith(code) {
	process.exitCode = code;
	process.stdout.write("", () => process.exit(code));
}
const MAX_ANSWER = 32e3;
const OUTPUTS = {
	"exit-code": "The step's exit code: 0, 21, 22, 23 or 24; 1 if the tests fail in `verify`, or if the upload of a 0 fails.",
	verdict: "The run's verdict, such as `review_ready`.",
	reason: "The stable word that refines the verdict, such as `auth`.",
	"evidence-dir": "The evidence folder on the runner.",
	"artifact-name": "The name that the artifact got. It has a suffix if the upload had to be repeated.",
	"artifact-id": "The artifact's id; empty if the upload failed.",
	"artifact-url": "Where to download the artifact.",
	commit: "The commit that the agent read.",
	answer: `The answer, cut to ${MAX_ANSWER} characters. A model wrote it: pass it through \`env\`, never into a script.`,
	"answer-file": "The path of `answer.txt`; empty unless the verdict is `review_ready`.",
	"patch-file": "The path of `proposed.patch`; empty without one.",
	"input-tokens": "As the agent reports them.",
	"output-tokens": "As the agent reports them.",
	"cost-usd": "Only where the agent reports a cost.",
	"agent-version": "The version of the agent that ran.",
	model: "The model, as the agent names it.",
	"tool-calls": "JSON: `{\"succeeded\", \"failed\", \"denied\"}`.",
	"test-result": "From `verify`: `fixed`, `still_passing`, `still_failing`, `broke`, `tests_changed`, `no_patch`, `setup_failed` or `inconclusive`.",
	tasks: "From `plan`: a JSON array of the task files that can start, for a matrix."
};
function setOutputs(outputs) {
	if (!require_host.host.runner.outputFile) return;
	for (const [name, value] of Object.entries(outputs)) require__actions_core.setOutput(name, value ?? "");
}
function interruptedOutputs() {
	return {
		...Object.fromEntries(Object.keys(OUTPUTS).map((name) => [name, ""])),
		"exit-code": 23,
		verdict: "cancelled",
		reason: "interrupted"
	};
}
function outputsOf({ folder, status, verification }) {
	const pathOf = (name) => status.files[name] ? (0, node_path.join)(folder, name) : "";
	return {
		verdict: status.verdict,
		reason: status.reason,
		"evidence-dir": folder,
		commit: status.source.commit,
		answer: pathOf(require_layout.FILES.answer) && require_text.clip(require_scratch.headOf(pathOf(require_layout.FILES.answer), MAX_ANSWER * 4), MAX_ANSWER),
		"answer-file": pathOf(require_layout.FILES.answer),
		"patch-file": pathOf(require_layout.FILES.patch),
		"input-tokens": status.usage.input_tokens,
		"output-tokens": status.usage.output_tokens,
		"cost-usd": status.usage.cost_usd,
		"agent-version": status.agent.version,
		model: status.agent.model,
		"tool-calls": JSON.stringify(status.tool_calls),
		"test-result": verification?.result
	};
}
const pendingUploads = new Map();
function save(name, json) {
	if (require_host.host.runner.stateFile) require__actions_core.saveState(name, json);
}
function markUploadPending(pending) {
	save("uploads", JSON.stringify([...pendingUploads.set(pending.folder, pending).values()]));
}
function clearPendingUpload(folder) {
	pendingUploads.delete(folder);
	save("uploads", JSON.stringify([...pendingUploads.values()]));
}
function saveLeftoversFromNowOn() {
	require_scratch.observeWatch((listed) => save("leftovers", listed));
}
function savedWork() {
	const read = (name) => JSON.parse(require__actions_core.getState(name) || "[]");
	const leftovers = read("leftovers").map((leftover) => "jobTags" in leftover ? { jobTags: leftover.jobTags } : leftover);
	return {
		uploads: read("uploads"),
		leftovers
	};
}
async function artifactClient() {
	return (await Promise.resolve().then(() => require("./lib-actions-artifact.js"))).default;
}
const TRIES = 3;
const COMPRESSION_LEVEL = 1;
const FINAL_FAILURE = /storage quota|not currently supported on GHES|Unable to get the ACTIONS_/i;
const NEVER = new Promise(() => {});
function uniqueName(prefix) {
	const { job = "job", attempt = "1" } = require_host.host.workflow;
	return `${prefix}-${job.replace(/[^\w-]/g, "_")}-${attempt}-${require_scratch.shortId()}`;
}
function urlOf(id) {
	const { server, repository, runId } = require_host.host.workflow;
	return repository && runId ? `${server}/${repository}/actions/runs/${runId}/artifacts/${id}` : void 0;
}
function filesIn(folder) {
	return (0, node_fs.readdirSync)(folder, { withFileTypes: true }).filter(({ name }) => !name.startsWith(".")).flatMap((entry) => {
		const path = (0, node_path.join)(folder, entry.name);
		if (entry.isDirectory()) return filesIn(path);
		return entry.isFile() ? [path] : [];
	});
}
function uploadable(folder) {
	return filesIn(folder).filter((path) => {
		const refused = /[":<>|*?\r\n]/.test((0, node_path.relative)(folder, path));
		if (refused) log.line(`Left out of the artifact, because of a character in its name: ${path}`);
		return !refused;
	});
}
async function upload({ folder, name: wanted }, { uploadSeconds, retentionDays }) {
	const deadline = process.uptime() + uploadSeconds;
	const settings = {
		retentionDays,
		compressionLevel: COMPRESSION_LEVEL
	};
	const abandoned = [];
	markUploadPending({
		folder,
		name: wanted
	});
	for (let tried = 1;; tried++) {
		const name = tried === 1 ? wanted : `${wanted}-${require_scratch.shortId()}`;
		const attempt = artifactClient().then((client) => client.uploadArtifact(name, uploadable(folder), folder, settings)).then(({ id = 0 }) => ({
			name,
			id,
			url: urlOf(id)
		}));
		const earlierSuccess = Promise.any(abandoned).catch(() => NEVER);
		abandoned.push(attempt);
		const triesLeft = TRIES - tried + 1;
		const seconds = (deadline - process.uptime()) / triesLeft;
		try {
			const uploaded = await require_layout.waitFor(Promise.race([attempt, earlierSuccess]), { seconds });
			clearPendingUpload(folder);
			return uploaded;
		} catch (error) {
			const failure = require_text.oneLine(require_scratch.messageOf(error), 400);
			if (FINAL_FAILURE.test(failure)) clearPendingUpload(folder);
			if (tried === TRIES || FINAL_FAILURE.test(failure)) return { failure };
			log.line(`The upload failed (${failure}); trying again under a new name.`);
			if (!failure.includes("(409)")) await (0, node_timers_promises.setTimeout)(200 * tried);
		}
	}
}
const MAX_SUMMARY_BYTES = 1e6;
function newEvidenceFolder() {
	return (0, node_path.join)(require_scratch.temporaryRoot(), `proffer-evidence-${require_scratch.shortId()}`);
}
function announceFailure({ status }) {
	if (status.wrapper_exit !== 0) annotate("error", `${status.wrapper_exit} ${status.verdict}: ${status.detail}`, { title: `Proffer ${require_view.verdictLine(status)}` });
}
async function uploadEvidence(pending, code, settings) {
	const result = await upload(pending, settings);
	if (!("failure" in result)) {
		setOutputs({
			"artifact-name": result.name,
			"artifact-id": result.id,
			"artifact-url": result.url
		});
		return {
			code,
			artifact: result,
			notes: []
		};
	}
	const failing = settings.onFailure === "fail";
	const note = `The upload failed (${result.failure}). The verdict stands, and the evidence is in ${pending.folder} until the job ends.`;
	annotate(failing ? "error" : "warning", `${note}${failing ? " If the account's storage is full, `on-upload-failure: warn` lets the step pass all the same." : ""}`, { title: "Proffer: upload failed" });
	return {
		code: code === 0 && failing ? 1 : code,
		notes: [note]
	};
}
async function comment(evidence, artifact, { request, signal }) {
	try {
		log.line(await require_publish.publish({
			evidence,
			request,
			artifact,
			signal
		}));
		return [];
	} catch (error) {
		const note = `Nothing was published. ${require_scratch.explain(error).detail}`;
		annotate("warning", note, { title: "Proffer: no comment" });
		return [note];
	}
}
async function summarise(evidence, artifact, notes) {
	const view = require_view.viewOf(evidence, require_view.hintForArtifact(artifact));
	await writeSummary(require_publish.renderMarkdown(view, {
		limit: MAX_SUMMARY_BYTES,
		artifact,
		notes
	}));
}
async function finishStep(evidence, name, wantedCode, step) {
	setOutputs({
		...outputsOf(evidence),
		"exit-code": wantedCode,
		"artifact-name": name
	});
	const { code, artifact, notes } = await uploadEvidence({
		folder: evidence.folder,
		name
	}, wantedCode, step.request.artifact);
	const commented = step.request.github.comment && !step.signal.aborted ? await comment(evidence, artifact, step) : [];
	await summarise(evidence, artifact, [...notes, ...commented]);
	return code;
}
Object.defineProperty(exports, "annotate", {
	enumerable: true,
	get: function() {
		return annotate;
	}
});
Object.defineProperty(exports, "annotateFindings", {
	enumerable: true,
	get: function() {
		return annotateFindings;
	}
});
Object.defineProperty(exports, "announceFailure", {
	enumerable: true,
	get: function() {
		return announceFailure;
	}
});
Object.defineProperty(exports, "artifactClient", {
	enumerable: true,
	get: function() {
		return artifactClient;
	}
});
Object.defineProperty(exports, "clearPendingUpload", {
	enumerable: true,
	get: function() {
		return clearPendingUpload;
	}
});
Object.defineProperty(exports, "comment", {
	enumerable: true,
	get: function() {
		return comment;
	}
});
Object.defineProperty(exports, "exitWith", {
	enumerable: true,
	get: function() {
		return exitWith;
	}
});
Object.defineProperty(exports, "finishStep", {
	enumerable: true,
	get: function() {
		return finishStep;
	}
});
Object.defineProperty(exports, "interruptedOutputs", {
	enumerable: true,
	get: function() {
		return interruptedOutputs;
	}
});
Object.defineProperty(exports, "log", {
	enumerable: true,
	get: function() {
		return log;
	}
});
Object.defineProperty(exports, "markUploadPending", {
	enumerable: true,
	get: function() {
		return markUploadPending;
	}
});
Object.defineProperty(exports, "newEvidenceFolder", {
	enumerable: true,
	get: function() {
		return newEvidenceFolder;
	}
});
Object.defineProperty(exports, "outputsOf", {
	enumerable: true,
	get: function() {
		return outputsOf;
	}
});
Object.defineProperty(exports, "readActionInputs", {
	enumerable: true,
	get: function() {
		return readActionInputs;
	}
});
Object.defineProperty(exports, "saveLeftoversFromNowOn", {
	enumerable: true,
	get: function() {
		return saveLeftoversFromNowOn;
	}
});
Object.defineProperty(exports, "savedWork", {
	enumerable: true,
	get: function() {
		return savedWork;
	}
});
Object.defineProperty(exports, "setOutputs", {
	enumerable: true,
	get: function() {
		return setOutputs;
	}
});
Object.defineProperty(exports, "summarise", {
	enumerable: true,
	get: function() {
		return summarise;
	}
});
Object.defineProperty(exports, "uniqueName", {
	enumerable: true,
	get: function() {
		return uniqueName;
	}
});
Object.defineProperty(exports, "upload", {
	enumerable: true,
	get: function() {
		return upload;
	}
});
Object.defineProperty(exports, "uploadEvidence", {
	enumerable: true,
	get: function() {
		return uploadEvidence;
	}
});
Object.defineProperty(exports, "urlOf", {
	enumerable: true,
	get: function() {
		return urlOf;
	}
});
Object.defineProperty(exports, "withCommandsStopped", {
	enumerable: true,
	get: function() {
		return withCommandsStopped;
	}
});
Object.defineProperty(exports, "writeSummary", {
	enumerable: true,
	get: function() {
		return writeSummary;
	}
});
