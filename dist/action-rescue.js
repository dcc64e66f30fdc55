Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_step = require("./action-step.js");
const require_reader = require("./action-reader.js");
async function reap(leftovers) {
	for (const job of leftovers) if ("marks" in job) await new require_step.ProcessTree(job.marks, job.leader).kill();
	for (const scratch of leftovers) if ("folder" in scratch) await require_step.removeFolder(scratch.folder);
}
async function rescueOne(shipment, options) {
	const { folder } = shipment;
	const evidence = (0, node_fs.existsSync)((0, node_path.join)(folder, require_step.FILES.status)) ? require_reader.readEvidence(folder) : void 0;
	if (evidence && !evidence.status.finished) {
		for (const name of [require_step.FILES.answer, require_step.FILES.patch]) (0, node_fs.rmSync)((0, node_path.join)(folder, name), { force: true });
		await require_step.redraw(evidence);
		require_step.announceFailure(evidence);
	}
	const result = await require_step.upload(shipment, options);
	if ("failure" in result) return require_step.annotate("warning", `The upload failed again (${result.failure}). The evidence is in ${folder}.`);
	require_step.log.line(`Uploaded what the main step could not, as ${result.name}.`);
	if (evidence) await require_step.summarise(evidence, result, []);
}
async function rescue() {
	try {
		const { shipments, leftovers } = require_step.savedWork();
		await reap(leftovers);
		const { options } = require_step.readOptions(require_step.readInputs());
		await Promise.all(shipments.filter(({ folder }) => (0, node_fs.existsSync)(folder)).map((shipment) => rescueOne(shipment, options)));
	} catch (error) {
		require_step.annotate("warning", require_step.explain(error).detail);
	}
	require_step.exitWith(0);
}
exports.rescue = rescue;
