Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
const require_scratch = require("./process-scratch.js");
const require_patrol = require("./commands-patrol.js");
const require_tasks = require("./commands-tasks.js");
const require_reader = require("./evidence-reader.js");
const require_board_view = require("./team-board-view.js");
const require_download = require("./action-download.js");
const require_install = require("./action-install.js");
const require_step = require("./action-step.js");
const MAX_MATRIX_JOBS = 256;
const TASK_ARTIFACT = "proffer-task";
const planMode = async ({ request }) => {
	const board = require_tasks.listTasks(request.team.dir);
	const entries = require_board_view.readyEntries(board);
	const firstDeploy = entries.find(({ role }) => role?.kind === "deploy");
	const ready = entries.filter((entry) => entry.role?.kind !== "deploy" || entry === firstDeploy).map(({ task }) => task.file);
	if (ready.length > MAX_MATRIX_JOBS) require_step.annotate("notice", `${ready.length - MAX_MATRIX_JOBS} tasks wait for the next run: a matrix has at most ${MAX_MATRIX_JOBS} jobs.`);
	require_step.setOutputs({
		tasks: JSON.stringify(ready.slice(0, MAX_MATRIX_JOBS)),
		verdict: "",
		reason: ""
	});
	await require_step.writeSummary(require_board_view.boardAsMarkdown(board));
	return 0;
};
const patrolMode = async ({ request, signal }) => {
	const uploads = [];
	const failures = [];
	const onEvidence = (folder) => {
		const pending = {
			folder,
			name: require_step.uniqueName(TASK_ARTIFACT)
		};
		uploads.push(pending);
		require_step.markUploadPending(pending);
	};
	require_step.setOutputs({
		verdict: "",
		reason: ""
	});
	const result = await require_step.withCommandsStopped(() => require_patrol.patrol({
		request,
		out: require_step.newEvidenceFolder(),
		signal,
		progress: require_step.log,
		install: require_install.installAgent,
		watch: false,
		onEvidence,
		onFailed: (summary) => failures.push(summary)
	}));
	for (const failure of failures) require_step.annotate("warning", failure, { title: "Proffer: a task failed" });
	let code = require_patrol.patrolExitCode(result);
	for (const note of require_patrol.patrolNotes(result)) require_step.annotate(code === 0 ? "notice" : "error", code === 0 ? note : `${code} ${note}`);
	for (const pending of uploads) if (!(0, node_fs.existsSync)(pending.folder)) require_step.clearPendingUpload(pending.folder);
	else {
		require_step.setOutputs(require_step.outputsOf(require_reader.readIntactEvidence(pending.folder)));
		code = (await require_step.uploadEvidence(pending, code, request.artifact)).code;
	}
	await require_step.writeSummary(require_board_view.boardAsMarkdown(result.board));
	return code;
};
const gatherMode = async ({ request, signal }) => {
	const { dir, maxDepth } = request.team;
	const legs = (await require_download.listArtifacts(signal)).filter(({ name }) => name.startsWith(`${TASK_ARTIFACT}-`));
	const reported = new Set();
	for (const leg of legs) {
		const folder = require_step.newEvidenceFolder();
		await require_download.download(leg, folder, signal);
		const evidence = require_reader.readIntactEvidence(folder);
		const file = evidence.status.task?.file;
		if (reported.has(file) || !require_patrol.isReportable(evidence)) continue;
		reported.add(file);
		const outcome = await require_board_view.writeTaskReport(evidence, {
			dir,
			maxDepth,
			artifact: leg.name
		});
		require_step.log.line(`${file}: ${outcome?.status ?? "not open here, so not reported"}`);
	}
	require_step.setOutputs({
		verdict: "",
		reason: ""
	});
	await require_step.writeSummary(require_board_view.boardAsMarkdown(require_tasks.listTasks(dir)));
	const name = request.artifact.name ?? require_step.uniqueName("proffer-team");
	const { code } = await require_step.uploadEvidence({
		folder: require_scratch.realPath(dir),
		name
	}, 0, request.artifact);
	return code;
};
exports.gatherMode = gatherMode;
exports.patrolMode = patrolMode;
exports.planMode = planMode;
