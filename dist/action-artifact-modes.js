Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_scratch = require("./process-scratch.js");
const require_host = require("./base-host.js");
const require_verify = require("./commands-verify.js");
const require_reader = require("./evidence-reader.js");
const require_layout = require("./git-layout.js");
const require_view = require("./report-view.js");
const require_verify_run = require("./verify-verify-run.js");
const require_download = require("./action-download.js");
const require_step = require("./action-step.js");
const VERIFIED = "-verified";
async function fetchRun({ request, signal }, preferVerified) {
	const wanted = request.artifact.name;
	if (!wanted) throw new require_scratch.UserError(`\`mode: ${request.action.mode}\` needs \`artifact-name\`.`, "Pass the output of that name from the job that ran the agent.");
	const artifacts = await require_download.listArtifacts(signal);
	const isVerification = (name) => name.replace(/-[0-9a-f]{8}$/, "") === wanted + VERIFIED;
	const found = (preferVerified ? artifacts.find(({ name }) => isVerification(name)) : void 0) ?? artifacts.find(({ name }) => name === wanted);
	if (!found) throw new require_scratch.UserError(`This workflow run has no artifact ${wanted}.`, "Check `artifact-name`, and that this job `needs` the one that ran the agent.", "download_failed");
	const folder = require_step.newEvidenceFolder();
	await require_download.download(found, folder, signal);
	return {
		folder,
		artifact: {
			name: found.name,
			id: found.id,
			url: require_step.urlOf(found.id)
		}
	};
}
const verifyMode = async (step) => {
	const { request, given, signal } = step;
	const { folder, artifact } = await fetchRun(step, false);
	const synthetic = !given.has("repo") && require_reader.readEvidence(folder).status.request?.repo === "synthetic";
	const evidence = await require_step.withCommandsStopped(() => require_verify_run.verifyRun({
		folder,
		request: synthetic ? {
			...request,
			source: {
				...request.source,
				repo: require_layout.SYNTHETIC
			}
		} : request,
		fetch: {
			token: request.github.token,
			server: require_host.host.workflow.server
		},
		signal,
		showPatch: (patch) => require_step.log.line(patch),
		showCommands: (sentence) => require_step.log.line(sentence),
		mayRunUnconfined: () => Promise.resolve(!require_host.host.runner.isSelfHosted),
		onRun: (run) => require_step.log.line(`${require_view.titleOfRun(run)}: ${run.passed ? "passed" : "failed"}: ${run.summary}`)
	}));
	const code = require_verify.verifyExitCode(evidence.verification);
	const result = require_view.testResultsOf(evidence.verification).sentence;
	if (code === 0) require_step.log.line(result);
	else require_step.annotate("error", `${code} ${evidence.verification.result}: ${result}`, { title: `Proffer exit ${code}` });
	return require_step.finishStep(evidence, artifact.name + VERIFIED, code, step);
};
const publishMode = async (step) => {
	const { folder, artifact } = await fetchRun(step, true);
	const evidence = require_reader.readIntactEvidence(folder);
	require_step.setOutputs({
		...require_step.outputsOf(evidence),
		"artifact-name": artifact.name,
		"artifact-id": artifact.id,
		"artifact-url": artifact.url
	});
	await require_step.summarise(evidence, artifact, await require_step.comment(evidence, artifact, step));
	return 0;
};
exports.publishMode = publishMode;
exports.verifyMode = verifyMode;
