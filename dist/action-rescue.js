Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_step = require("./action-step.js");
const require_reader = require("./action-reader.js");
async function reap(leftovers) {
	for (const job of leftovers) if ("jobTags" in job) await new require_step.ProcessTree(job.jobTags, job.leader).kill();
	for (const scratch of leftovers) if ("folder" in scratch) require_step.removeFolder(scratch.folder);
}
async function rescueOne(pending, options) {
	const { folder } = pending;
	const evidence = (0, node_fs.existsSync)((0, node_path.join)(folder, require_step.FILES.status)) ? require_reader.readEvidence(folder) : void 0;
	if (evidence && !evidence.status.finished) {
		for (const name of [require_step.FILES.answer, require_step.FILES.patch]) (0, node_fs.rmSync)((0, node_path.join)(folder, name), { force: true });
		require_step.writeReport(evidence);
		require_step.announceFailure(evidence);
	}
	const result = await require_step.upload(pending, options);
	if ("failure" in result) return require_step.annotate("warning", `The upload failed again (${result.failure}). The evidence is in ${folder}.`);
	require_step.log.line(`Uploaded what the main step could not, as ${result.name}.`);
	if (evidence) await require_step.summarise(evidence, result, []);
}
async function rescue() {
	try {
		const { uploads, leftovers } = require_step.savedWork();
		await reap(leftovers);
		const { options } = require_step.readOptions(require_step.readInputs());
		await Promise.all(uploads.filter(({ folder }) => (0, node_fs.existsSync)(folder)).map((pending) => rescueOne(pending, options)));
	} catch (error) {
		require_step.annotate("warning", require_step.explain(error).detail);
	}
	require_step.exitWith(0);
}
exports.rescue = rescue;
