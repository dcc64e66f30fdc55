let node_fs = require("node:fs");
let node_path = require("node:path");
const require_cli = require("./cli.js");
async function locateRun(run) {
	const path = (0, node_path.resolve)(run);
	if (require_cli.isFolder(path)) return path;
	if (!(0, node_fs.existsSync)(path) || !/.\.zip$/i.test(path)) throw new require_cli.UserError(`${run} is neither a folder nor a zip file.`, "Name an evidence folder or the artifact's zip.");
	const folder = path.slice(0, -4);
	const { unpackArtifact } = await Promise.resolve().then(() => require("./cli-archive.js"));
	await unpackArtifact(path, folder);
	return folder;
}
Object.defineProperty(exports, "locateRun", {
	enumerable: true,
	get: function() {
		return locateRun;
	}
});
