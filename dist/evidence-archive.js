const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_stream_consumers = require("node:stream/consumers");
let node_stream_promises = require("node:stream/promises");
let node_util = require("node:util");
const require_scratch = require("./process-scratch.js");
const require_layout = require("./git-layout.js");
const require_reader = require("./evidence-reader.js");
const MAX_UNPACKED_BYTES = 4 * 1024 ** 3;
const MAX_ENTRIES = 1e4;
const MAX_STATUS_BYTES = 64 * 1024 ** 2;
function listFiles(zip) {
	return new Promise((resolve, reject) => {
		if (zip.entryCount > MAX_ENTRIES) throw new Error(`it has more than ${MAX_ENTRIES} entries`);
		const entries = [];
		zip.on("error", reject).on("end", () => resolve(entries));
		zip.on("entry", (entry) => {
			if (!entry.fileName.endsWith("/")) entries.push(entry);
			zip.readEntry();
		});
		zip.readEntry();
	});
}
async function unpack(zip, folder) {
	const entries = await listFiles(zip);
	const open = (0, node_util.promisify)(zip.openReadStream.bind(zip));
	if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MAX_UNPACKED_BYTES) throw new Error(`it unpacks to more than ${MAX_UNPACKED_BYTES / 1024 ** 3} GiB`);
	const status = entries.find((entry) => entry.fileName === require_layout.FILES.status && entry.uncompressedSize <= MAX_STATUS_BYTES);
	if (!status) throw new Error(`it has no ${require_layout.FILES.status} at its top`);
	const { run_id } = require_reader.parseRecord(await (0, node_stream_consumers.text)(await open(status)), require_layout.FILES.status, require_reader.statusSchema);
	if ((0, node_fs.existsSync)(folder)) {
		if (require_reader.readRecord(folder, require_layout.FILES.status, require_reader.statusSchema)?.run_id === run_id) return;
		throw new require_scratch.UserError(`${folder} exists and does not hold the run in the zip.`, "Move that folder away, or rename the zip.");
	}
	const staging = (0, node_path.join)((0, node_path.dirname)(folder), `.${(0, node_path.basename)(folder)}.${require_scratch.shortId()}`);
	try {
		for (const entry of entries) {
			const path = (0, node_path.join)(staging, entry.fileName);
			(0, node_fs.mkdirSync)((0, node_path.dirname)(path), { recursive: true });
			await (0, node_stream_promises.pipeline)(await open(entry), (0, node_fs.createWriteStream)(path, { flags: "wx" }));
		}
		(0, node_fs.renameSync)(staging, folder);
	} finally {
		(0, node_fs.rmSync)(staging, {
			recursive: true,
			force: true
		});
	}
}
async function unpackArtifact(path, folder) {
	const { default: yauzl } = await Promise.resolve().then(() => require_rolldown_runtime.__toESM(require("./lib-yauzl.js").default, 1));
	let zip;
	try {
		zip = await (0, node_util.promisify)(yauzl.open)(path, {
			lazyEntries: true,
			autoClose: false
		});
		await unpack(zip, folder);
	} catch (error) {
		if (error instanceof require_scratch.UserError || [
			"ENOSPC",
			"EACCES",
			"EROFS"
		].includes(require_scratch.errorCode(error) ?? "")) throw error;
		throw require_reader.damaged(`${path} is not a usable artifact: ${require_scratch.messageOf(error)}.`);
	} finally {
		zip?.close();
	}
}
Object.defineProperty(exports, "unpackArtifact", {
	enumerable: true,
	get: function() {
		return unpackArtifact;
	}
});
