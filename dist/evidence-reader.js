let node_fs = require("node:fs");
let node_path = require("node:path");
const require_zod = require("./lib-zod.js");
const require_scratch = require("./process-scratch.js");
const require_layout = require("./git-layout.js");
const require_view = require("./report-view.js");
const MAX_RECORD_BYTES = 67108864;
function damaged(problem) {
	return new require_scratch.UserError(problem, "Download the artifact again, or start a new run.", "evidence_changed");
}
function parseRecord(text, name, schema) {
	let value;
	try {
		value = JSON.parse(text);
	} catch (error) {
		throw damaged(`${name} is not JSON (${require_scratch.messageOf(error)}).`);
	}
	const version = value?.schema_version;
	const newest = name === require_layout.FILES.verification ? 2 : 1;
	if (typeof version === "number" && version > newest) throw new require_scratch.UserError(`${name} has format ${version}, and this Proffer reads up to ${newest}.`, "Upgrade Proffer.");
	const parsed = schema.safeParse(value, { error: require_zod.en_default().localeError });
	if (parsed.success) return parsed.data;
	const [issue] = parsed.error.issues;
	throw damaged(`${name} is not what Proffer writes (${issue?.path.join(".")}: ${issue?.message}).`);
}
function readRecord(folder, name, schema) {
	const path = (0, node_path.join)(folder, name);
	return (0, node_fs.existsSync)(path) ? parseRecord(require_scratch.readUserText(path, "file", MAX_RECORD_BYTES), name, schema) : void 0;
}
function writeRecord(folder, name, record) {
	require_scratch.writeAtomically((0, node_path.join)(folder, name), require_layout.asJson(record));
}
function readEvidence(folder) {
	const status = readRecord(folder, require_layout.FILES.status, require_view.statusSchema);
	if (!status) throw new require_scratch.UserError(`${folder} holds no ${require_layout.FILES.status}.`, "Name an evidence folder or the artifact's zip.");
	const ifAboutThisRun = (record) => record?.run_id === status.run_id && record.patch_sha256 === require_view.patchDigest(status) ? record : void 0;
	return {
		folder,
		status,
		verification: ifAboutThisRun(readRecord(folder, require_layout.FILES.verification, require_view.verificationSchema)),
		decision: ifAboutThisRun(readRecord(folder, require_layout.FILES.decision, require_view.decisionSchema)),
		checks: readRecord(folder, require_layout.FILES.checks, require_view.checksSchema)
	};
}
function changeIn({ folder, status }, name) {
	const recorded = status.files[name];
	const found = (0, node_fs.lstatSync)((0, node_path.join)(folder, name), { throwIfNoEntry: false });
	if (!found) return recorded ? [`${name} is missing`] : [];
	if (!found.isFile()) return [`${name} is not a plain file`];
	if (recorded) return require_scratch.digestOfFile((0, node_path.join)(folder, name)) === recorded.sha256 ? [] : [`${name} differs from its digest`];
	return status.finished ? [`${name} was added after the run`] : [];
}
function readIntactEvidence(folder) {
	const evidence = readEvidence(folder);
	const { status } = evidence;
	const changes = require_layout.DIGESTED_FILES.flatMap((name) => changeIn(evidence, name));
	if (!(require_layout.EXIT_CODES[status.verdict] === status.wrapper_exit && status.wrapper_exit === 0 === require_layout.FILES.answer in status.files && status.patch.state === "proposed" === require_layout.FILES.patch in status.files && (status.patch.state !== "proposed" || status.source.commit !== null) && (status.finished ? require_layout.FILES.stdout in status.files && require_layout.FILES.stderr in status.files : status.verdict === "cancelled"))) changes.push(`${require_layout.FILES.status} contradicts itself`);
	if (changes.length > 0) throw damaged(`The evidence in ${folder} has changed: ${changes.join("; ")}.`);
	return evidence;
}
Object.defineProperty(exports, "damaged", {
	enumerable: true,
	get: function() {
		return damaged;
	}
});
Object.defineProperty(exports, "parseRecord", {
	enumerable: true,
	get: function() {
		return parseRecord;
	}
});
Object.defineProperty(exports, "readEvidence", {
	enumerable: true,
	get: function() {
		return readEvidence;
	}
});
Object.defineProperty(exports, "readIntactEvidence", {
	enumerable: true,
	get: function() {
		return readIntactEvidence;
	}
});
Object.defineProperty(exports, "readRecord", {
	enumerable: true,
	get: function() {
		return readRecord;
	}
});
Object.defineProperty(exports, "writeRecord", {
	enumerable: true,
	get: function() {
		return writeRecord;
	}
});
