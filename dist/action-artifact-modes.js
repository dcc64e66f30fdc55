Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_step = require("./action-step.js");
const require_reader = require("./action-reader.js");
const require_subject = require("./action-subject.js");
const require_download = require("./action-download.js");
const VERIFIED = "-verified";
async function fetchRun({ options, signal }, preferVerified) {
	const wanted = options["artifact-name"];
	if (!wanted) throw new require_step.UserError(`\`mode: ${options.mode}\` needs \`artifact-name\`.`, "Pass the output of that name from the job that ran the agent.");
	const artifacts = await require_download.listArtifacts(signal);
	const isVerification = (name) => name.replace(/-[0-9a-f]{8}$/, "") === wanted + VERIFIED;
	const found = (preferVerified ? artifacts.find(({ name }) => isVerification(name)) : void 0) ?? artifacts.find(({ name }) => name === wanted);
	if (!found) throw new require_step.UserError(`This workflow run has no artifact ${wanted}.`, "Check `artifact-name`, and that this job `needs` the one that ran the agent.", "download_failed");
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
	const { options, inputs, signal } = step;
	const { folder, artifact } = await fetchRun(step, false);
	const synthetic = !inputs.repo?.trim() && require_reader.readEvidence(folder).status.request?.repo === "synthetic";
	const evidence = await require_step.withCommandsStopped(() => require_download.verify({
		...options,
		folder,
		repo: synthetic ? require_step.SYNTHETIC : options.repo,
		fetch: {
			token: options["github-token"],
			server: require_subject.readEvent().server
		},
		signal,
		showPatch: (patch) => require_step.log.line(patch),
		mayRunUnconfined: () => Promise.resolve(process.env.RUNNER_ENVIRONMENT !== "self-hosted"),
		onRun: (run) => require_step.log.line(`${require_step.titleOfRun(run)}: ${run.passed ? "passed" : "failed"}: ${run.summary}`)
	}));
	const code = require_download.verifyExitCode(evidence.verification);
	const result = require_step.TEST_RESULTS[evidence.verification.result];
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
