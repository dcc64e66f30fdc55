const require_layout = require("./git-layout.js");
const require_scratch = require("./process-scratch.js");
const require_known_secrets = require("./secrets-known-secrets.js");
const require_agents = require("./agents-index.js");
const require_html = require("./report-html.js");
const require_step = require("./action-step.js");
const MODES = {
	run: async () => (await Promise.resolve().then(() => require("./action-run-mode.js"))).runMode,
	verify: async () => (await Promise.resolve().then(() => require("./action-artifact-modes.js"))).verifyMode,
	publish: async () => (await Promise.resolve().then(() => require("./action-artifact-modes.js"))).publishMode,
	plan: async () => (await Promise.resolve().then(() => require("./action-team-modes.js"))).planMode,
	patrol: async () => (await Promise.resolve().then(() => require("./action-team-modes.js"))).patrolMode,
	gather: async () => (await Promise.resolve().then(() => require("./action-team-modes.js"))).gatherMode
};
async function fail(error, step) {
	const { request, signal } = step;
	const writer = new require_known_secrets.EvidenceWriter(require_step.newEvidenceFolder(), void 0, require_known_secrets.secretsOfRequest(request));
	const evidence = {
		folder: writer.folder,
		status: writer.finish({ outcome: require_layout.failureOf(error, signal) })
	};
	require_html.writeReport(evidence);
	require_step.announceFailure(evidence);
	return require_step.finishStep(evidence, require_step.uniqueName("proffer-failed"), evidence.status.wrapper_exit, {
		...step,
		request: {
			...request,
			github: {
				...request.github,
				comment: false
			}
		}
	});
}
async function main() {
	const signal = require_layout.cancelOnSignals();
	process.exitCode = require_layout.EXIT_CODES.cancelled;
	process.stdout.on("error", () => {});
	require_step.setOutputs(require_step.interruptedOutputs());
	require_step.saveLeftoversFromNowOn();
	const step = {
		...require_step.readActionInputs(),
		signal
	};
	const { mode } = step.request.action;
	try {
		if (mode !== "run") require_agents.refuseProblems(step.problems);
		return await (await MODES[mode]())(step);
	} catch (error) {
		return fail(error, step);
	}
}
main().then((code) => {
	require_step.setOutputs({ "exit-code": code });
	return code;
}).catch((error) => {
	require_step.annotate("error", `24 launch_error: ${require_scratch.explain(error).detail}`, { title: "Proffer exit 24" });
	return 24;
}).then(require_step.exitWith);
