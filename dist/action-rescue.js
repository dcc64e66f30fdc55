Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_scratch = require("./process-scratch.js");
const require_layout = require("./git-layout.js");
const require_reader = require("./evidence-reader.js");
const require_reap = require("./process-reap.js");
const require_html = require("./report-html.js");
const require_step = require("./action-step.js");
async function rescueOne(pending, settings) {
	const { folder } = pending;
	const evidence = (0, node_fs.existsSync)((0, node_path.join)(folder, require_layout.FILES.status)) ? require_reader.readEvidence(folder) : void 0;
	if (evidence && !evidence.status.finished) {
		for (const name of [require_layout.FILES.answer, require_layout.FILES.patch]) (0, node_fs.rmSync)((0, node_path.join)(folder, name), { force: true });
		require_html.writeReport(evidence);
		require_step.announceFailure(evidence);
	}
	const result = await require_step.upload(pending, settings);
	if ("failure" in result) return require_step.annotate("warning", `The upload failed again (${result.failure}). The evidence is in ${folder}.`);
	require_step.log.line(`Uploaded what the main step could not, as ${result.name}.`);
	if (evidence) await require_step.summarise(evidence, result, []);
}
async function rescue() {
	try {
		const { uploads, leftovers } = require_step.savedWork();
		await require_reap.reap(leftovers);
		const settings = require_step.readActionInputs().request.artifact;
		await Promise.all(uploads.filter(({ folder }) => (0, node_fs.existsSync)(folder)).map((pending) => rescueOne(pending, settings)));
	} catch (error) {
		require_step.annotate("warning", require_scratch.explain(error).detail);
	}
	require_step.exitWith(0);
}
exports.rescue = rescue;
