let node_fs = require("node:fs");
let node_path = require("node:path");
const require_layout = require("./git-layout.js");
const require_scratch = require("./process-scratch.js");
const require_archive = require("./evidence-archive.js");
const require_step = require("./action-step.js");
const DOWNLOAD_SECONDS = 600;
async function fromService(work, signal) {
	try {
		return await require_layout.waitFor(work, {
			seconds: DOWNLOAD_SECONDS,
			signal
		});
	} catch (error) {
		throw new require_scratch.UserError(`The artifact service failed: ${require_scratch.messageOf(error)}.`, "Run the job again.", "download_failed");
	}
}
async function listArtifacts(signal) {
	const { artifacts } = await fromService((await require_step.artifactClient()).listArtifacts(), signal);
	return artifacts.toSorted((a, b) => b.id - a.id);
}
async function download({ id }, folder, signal) {
	const client = await require_step.artifactClient();
	await require_scratch.withScratch(async (path) => {
		await fromService(client.downloadArtifact(id, {
			path,
			skipDecompress: true
		}), signal);
		await require_archive.unpackArtifact((0, node_path.join)(path, (0, node_fs.readdirSync)(path)[0] ?? ""), folder);
	});
}
Object.defineProperty(exports, "download", {
	enumerable: true,
	get: function() {
		return download;
	}
});
Object.defineProperty(exports, "listArtifacts", {
	enumerable: true,
	get: function() {
		return listArtifacts;
	}
});
