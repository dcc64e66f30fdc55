Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
require("./commands-run.js");
const require_view = require("./report-view.js");
const require_run$1 = require("./run-run.js");
const require_step = require("./action-step.js");
const require_install = require("./action-install.js");
const LOAD_CLIENT_AFTER_MILLISECONDS = 200;
const runMode = async (step) => {
	const { request, problems, signal } = step;
	const out = require_step.newEvidenceFolder();
	const name = request.artifact.name ?? require_step.uniqueName("proffer");
	require_step.markUploadPending({
		folder: out,
		name
	});
	require_step.setOutputs({
		"evidence-dir": out,
		"artifact-name": name
	});
	setTimeout(() => void require_step.artifactClient(), LOAD_CLIENT_AFTER_MILLISECONDS);
	const evidence = await require_step.withCommandsStopped(() => require_run$1.run({
		request,
		problems,
		out,
		signal,
		progress: require_step.log,
		install: require_install.installAgent
	}));
	const { status } = evidence;
	require_step.log.line(`${require_view.verdictLine(status)}. ${status.detail}`);
	for (const warning of status.warnings) require_step.log.line(`Warning: ${warning}`);
	require_step.announceFailure(evidence);
	require_step.annotateFindings(status);
	return require_step.finishStep(evidence, name, status.wrapper_exit, step);
};
exports.runMode = runMode;
