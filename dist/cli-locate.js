const require_cli = require("./cli.js");
const require_option_flags = require("./cli-option-flags.js");
const require_view = require("./cli-view.js");
let node_path = require("node:path");
let node_fs = require("node:fs");
const count = require_option_flags.int().check(require_option_flags._nonnegative());
const commitId = require_option_flags.string().check(require_option_flags._regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/));
const digest = require_option_flags.string().check(require_option_flags._regex(/^[0-9a-f]{64}$/));
const word = require_option_flags.string().check(require_option_flags._regex(/^[\w.-]{1,100}$/));
const text = require_option_flags.nullable(require_option_flags.string());
const texts = require_option_flags.array(require_option_flags.string());
const finding = require_option_flags.object({
	file: require_option_flags.string(),
	line: count,
	severity: require_option_flags._enum([
		"error",
		"warning",
		"note"
	]),
	message: require_option_flags.string(),
	located: require_option_flags.boolean()
});
const toolCall = require_option_flags.object({
	at_seconds: require_option_flags.number(),
	tool: require_option_flags.string(),
	target: require_option_flags.string(),
	outcome: require_option_flags._enum([
		"succeeded",
		"failed",
		"denied",
		"unfinished"
	])
});
const patch = require_option_flags.object({
	state: require_option_flags._enum([
		"none",
		"proposed",
		"refused"
	]),
	detail: require_option_flags.string(),
	files: require_option_flags.array(require_option_flags.object({
		path: require_option_flags.string(),
		added: count,
		removed: count
	})),
	repairs: texts
});
const request = require_option_flags.object({
	repo: require_option_flags.string(),
	prompt: text,
	prompt_file: text,
	model: text,
	base_url: text,
	env: texts,
	access: require_option_flags._enum(["read", "edit"]),
	sandbox: require_option_flags._enum(["enabled", "disabled"]),
	trust: require_option_flags.boolean(),
	login: require_option_flags.boolean(),
	confine: require_option_flags._enum([
		"auto",
		"required",
		"off"
	]),
	paths: texts,
	seconds: require_option_flags.number(),
	previous_run: text,
	step: text
});
const statusSchema = require_option_flags.object({
	schema_version: require_option_flags.literal(1),
	run_id: word,
	verdict: require_option_flags._enum(Object.keys(require_cli.EXIT_CODES)),
	wrapper_exit: require_option_flags.literal([...new Set(Object.values(require_cli.EXIT_CODES))]),
	reason: require_option_flags.nullable(word),
	detail: require_option_flags.string(),
	finished: require_option_flags.boolean(),
	command: texts,
	format: require_option_flags._enum(["json", "stream-json"]),
	partial: require_option_flags.boolean(),
	process_exit: require_option_flags.nullable(require_option_flags.int()),
	started_at: require_option_flags.string(),
	elapsed_seconds: require_option_flags.number(),
	source: require_option_flags.object({
		commit: require_option_flags.nullable(commitId),
		merge_base: require_option_flags.nullable(commitId),
		ref: text,
		subfolder: require_option_flags.string().check(require_option_flags._regex(/^(?!\/)(?!(?:[\s\S]*\/)?\.\.(?:\/|$))/)),
		pull_request: require_option_flags.nullable(count)
	}),
	agent: require_option_flags.object({
		name: word,
		version: text,
		model: text,
		simulated: require_option_flags.boolean()
	}),
	request: require_option_flags.nullable(request),
	confinement: require_option_flags.object({
		active: require_option_flags.boolean(),
		detail: require_option_flags.string()
	}),
	guidance: require_option_flags.nullable(require_option_flags.object({
		level: require_option_flags.string(),
		rule_file: text,
		sha256: require_option_flags.nullable(digest)
	})),
	usage: require_option_flags.object({
		input_tokens: require_option_flags.nullable(count),
		output_tokens: require_option_flags.nullable(count),
		cached_tokens: require_option_flags.nullable(count),
		cost_usd: require_option_flags.nullable(require_option_flags.number())
	}),
	tool_calls: require_option_flags.object({
		succeeded: count,
		failed: count,
		denied: count
	}),
	timeline: require_option_flags.array(toolCall),
	last_retry: text,
	patch,
	findings: require_option_flags.array(finding),
	withheld: texts,
	warnings: texts,
	redactions: count,
	files: require_option_flags.record(require_option_flags.string(), require_option_flags.object({
		bytes: count,
		sha256: digest
	})),
	attempts: require_option_flags.array(require_option_flags.object({
		run_id: word,
		verdict: word,
		reason: require_option_flags.nullable(word)
	})),
	task: require_option_flags.nullable(require_option_flags.object({
		file: require_option_flags.string(),
		sha256: digest
	}))
});
const commandRun = require_option_flags.object({
	name: require_option_flags.string(),
	command: require_option_flags.string(),
	passed: require_option_flags.boolean(),
	exit: require_option_flags.nullable(require_option_flags.int()),
	summary: require_option_flags.string(),
	seconds: require_option_flags.number(),
	log: require_option_flags.string().check(require_option_flags._regex(/^(?:verification|checks)\/[\w-]+\.log$/))
});
const result = require_option_flags._enum([
	"fixed",
	"still_passing",
	"still_failing",
	"broke",
	"no_patch",
	"setup_failed"
]);
const verificationSchema = require_option_flags.object({
	schema_version: require_option_flags.literal(1),
	run_id: word,
	commit: require_option_flags.nullable(commitId),
	patch_sha256: require_option_flags.nullable(digest),
	result,
	verified_at: require_option_flags.string(),
	confined: require_option_flags.boolean(),
	runs: require_option_flags.array(commandRun),
	restored: require_option_flags.array(require_option_flags.string()),
	warnings: require_option_flags.array(require_option_flags.string())
});
const decision = require_option_flags.object({
	decision: require_option_flags._enum([
		"accept",
		"reject",
		"redo"
	]),
	reason: require_option_flags.string(),
	by: require_option_flags.string(),
	at: require_option_flags.string(),
	run_id: word,
	commit: require_option_flags.nullable(commitId),
	patch_sha256: require_option_flags.nullable(digest),
	files: require_option_flags.array(require_option_flags.string()),
	test_result: require_option_flags.nullable(result),
	unverified: require_option_flags.boolean()
});
const decisionSchema = require_option_flags.object({
	schema_version: require_option_flags.literal(1),
	...decision.shape,
	earlier: require_option_flags.array(decision)
});
const checksSchema = require_option_flags.object({
	schema_version: require_option_flags.literal(1),
	runs: require_option_flags.array(commandRun),
	problem: require_option_flags.nullable(require_option_flags.string())
});
const MAX_RECORD_BYTES = 67108864;
function damaged(problem) {
	return new require_cli.UserError(problem, "Download the artifact again, or start a new run.", "evidence_changed");
}
function parseRecord(text, name, schema) {
	let value;
	try {
		value = JSON.parse(text);
	} catch (error) {
		throw damaged(`${name} is not JSON (${require_cli.messageOf(error)}).`);
	}
	const version = value?.schema_version;
	if (typeof version === "number" && version > 1) throw new require_cli.UserError(`${name} has format ${version}, and this Proffer reads up to 1.`, "Upgrade Proffer.");
	const parsed = schema.safeParse(value, { error: require_view.en_default().localeError });
	if (parsed.success) return parsed.data;
	const [issue] = parsed.error.issues;
	throw damaged(`${name} is not what Proffer writes (${issue?.path.join(".")}: ${issue?.message}).`);
}
function readRecord(folder, name, schema) {
	const path = (0, node_path.join)(folder, name);
	return (0, node_fs.existsSync)(path) ? parseRecord(require_cli.readUserText(path, "file", MAX_RECORD_BYTES), name, schema) : void 0;
}
function writeRecord(folder, name, record) {
	require_cli.writeAtomically((0, node_path.join)(folder, name), `${JSON.stringify(record, null, 2)}\n`);
}
function readEvidence(folder) {
	const status = readRecord(folder, require_cli.FILES.status, statusSchema);
	if (!status) throw new require_cli.UserError(`${folder} holds no ${require_cli.FILES.status}.`, "Name an evidence folder or the artifact's zip.");
	const ifAboutThisRun = (record) => record?.run_id === status.run_id && record.patch_sha256 === require_view.patchDigest(status) ? record : void 0;
	return {
		folder,
		status,
		verification: ifAboutThisRun(readRecord(folder, require_cli.FILES.verification, verificationSchema)),
		decision: ifAboutThisRun(readRecord(folder, require_cli.FILES.decision, decisionSchema)),
		checks: readRecord(folder, require_cli.FILES.checks, checksSchema)
	};
}
function changeIn({ folder, status }, name) {
	const recorded = status.files[name];
	const found = (0, node_fs.lstatSync)((0, node_path.join)(folder, name), { throwIfNoEntry: false });
	if (!found) return recorded ? [`${name} is missing`] : [];
	if (!found.isFile()) return [`${name} is not a plain file`];
	if (recorded) return require_cli.digestOfFile((0, node_path.join)(folder, name)) === recorded.sha256 ? [] : [`${name} differs from its digest`];
	return status.finished ? [`${name} was added after the run`] : [];
}
function readIntactEvidence(folder) {
	const evidence = readEvidence(folder);
	const { status } = evidence;
	const changes = require_cli.DIGESTED_FILES.flatMap((name) => changeIn(evidence, name));
	if (!(require_cli.EXIT_CODES[status.verdict] === status.wrapper_exit && status.wrapper_exit === 0 === require_cli.FILES.answer in status.files && status.patch.state === "proposed" === require_cli.FILES.patch in status.files && (status.patch.state !== "proposed" || status.source.commit !== null) && (status.finished ? require_cli.FILES.stdout in status.files && require_cli.FILES.stderr in status.files : status.verdict === "cancelled"))) changes.push(`${require_cli.FILES.status} contradicts itself`);
	if (changes.length > 0) throw damaged(`The evidence in ${folder} has changed: ${changes.join("; ")}.`);
	return evidence;
}
async function locateRun(run) {
	const path = (0, node_path.resolve)(run);
	if (require_cli.isFolder(path)) return path;
	if (!(0, node_fs.existsSync)(path) || !/.\.zip$/i.test(path)) throw new require_cli.UserError(`${run} is neither a folder nor a zip file.`, "Name an evidence folder or the artifact's zip.");
	const folder = path.slice(0, -4);
	const { unpackArtifact } = await Promise.resolve().then(() => require("./cli-archive.js"));
	await unpackArtifact(path, folder);
	return folder;
}
Object.defineProperty(exports, "checksSchema", {
	enumerable: true,
	get: function() {
		return checksSchema;
	}
});
Object.defineProperty(exports, "damaged", {
	enumerable: true,
	get: function() {
		return damaged;
	}
});
Object.defineProperty(exports, "decisionSchema", {
	enumerable: true,
	get: function() {
		return decisionSchema;
	}
});
Object.defineProperty(exports, "locateRun", {
	enumerable: true,
	get: function() {
		return locateRun;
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
Object.defineProperty(exports, "statusSchema", {
	enumerable: true,
	get: function() {
		return statusSchema;
	}
});
Object.defineProperty(exports, "writeRecord", {
	enumerable: true,
	get: function() {
		return writeRecord;
	}
});
