let node_fs = require("node:fs");
let node_path = require("node:path");
const require_scratch = require("./process-scratch.js");
const require_archive = require("./evidence-archive.js");
async function locateRun(run) {
	const path = (0, node_path.resolve)(run);
	if (require_scratch.isFolder(path)) return path;
	if (!(0, node_fs.existsSync)(path) || !/.\.zip$/i.test(path)) throw new require_scratch.UserError(`${run} is neither a folder nor a zip file.`, "Name an evidence folder or the artifact's zip.");
	const folder = path.slice(0, -4);
	await require_archive.unpackArtifact(path, folder);
	return folder;
}
Object.defineProperty(exports, "locateRun", {
	enumerable: true,
	get: function() {
		return locateRun;
	}
});
