let node_fs = require("node:fs");
let node_path = require("node:path");
const require_step = require("./action-step.js");
const count = require_step.int().check(require_step._nonnegative());
const commitId = require_step.string().check(require_step._regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/));
const digest = require_step.string().check(require_step._regex(/^[0-9a-f]{64}$/));
const word = require_step.string().check(require_step._regex(/^[\w.-]{1,100}$/));
const text = require_step.nullable(require_step.string());
const texts = require_step.array(require_step.string());
const finding = require_step.object({
	file: require_step.string(),
	line: count,
	severity: require_step._enum([
		"error",
		"warning",
		"note"
	]),
	message: require_step.string(),
	located: require_step.boolean()
});
const toolCall = require_step.object({
	at_seconds: require_step.number(),
	tool: require_step.string(),
	target: require_step.string(),
	outcome: require_step._enum([
		"succeeded",
		"failed",
		"denied",
		"unfinished"
	])
});
const patch = require_step.object({
	state: require_step._enum([
		"none",
		"proposed",
		"refused"
	]),
	detail: require_step.string(),
	files: require_step.array(require_step.object({
		path: require_step.string(),
		added: count,
		removed: count
	})),
	repairs: texts
});
const request = require_step.object({
	repo: require_step.string(),
	prompt: text,
	prompt_file: text,
	model: text,
	base_url: text,
	env: texts,
	access: require_step._enum(["read", "edit"]),
	sandbox: require_step._enum(["enabled", "disabled"]),
	trust: require_step.boolean(),
	login: require_step.boolean(),
	confine: require_step._enum([
		"auto",
		"required",
		"off"
	]),
	paths: texts,
	seconds: require_step.number(),
	previous_run: text,
	step: text
});
const statusSchema = require_step.object({
	schema_version: require_step.literal(1),
	run_id: word,
	verdict: require_step._enum(Object.keys(require_step.EXIT_CODES)),
	wrapper_exit: require_step.literal([...new Set(Object.values(require_step.EXIT_CODES))]),
	reason: require_step.nullable(word),
	detail: require_step.string(),
	finished: require_step.boolean(),
	command: texts,
	format: require_step._enum(["json", "stream-json"]),
	partial: require_step.boolean(),
	process_exit: require_step.nullable(require_step.int()),
	started_at: require_step.string(),
	elapsed_seconds: require_step.number(),
	source: require_step.object({
		commit: require_step.nullable(commitId),
		merge_base: require_step.nullable(commitId),
		ref: text,
		subfolder: require_step.string().check(require_step._regex(/^(?!\/)(?!(?:[\s\S]*\/)?\.\.(?:\/|$))/)),
		pull_request: require_step.nullable(count)
	}),
	agent: require_step.object({
		name: word,
		version: text,
		model: text,
		simulated: require_step.boolean()
	}),
	request: require_step.nullable(request),
	confinement: require_step.object({
		active: require_step.boolean(),
		detail: require_step.string()
	}),
	guidance: require_step.nullable(require_step.object({
		level: require_step.string(),
		rule_file: text,
		sha256: require_step.nullable(digest)
	})),
	usage: require_step.object({
		input_tokens: require_step.nullable(count),
		output_tokens: require_step.nullable(count),
		cached_tokens: require_step.nullable(count),
		cost_usd: require_step.nullable(require_step.number())
	}),
	tool_calls: require_step.object({
		succeeded: count,
		failed: count,
		denied: count
	}),
	timeline: require_step.array(toolCall),
	last_retry: text,
	patch,
	findings: require_step.array(finding),
	withheld: texts,
	warnings: texts,
	redactions: count,
	files: require_step.record(require_step.string(), require_step.object({
		bytes: count,
		sha256: digest
	})),
	attempts: require_step.array(require_step.object({
		run_id: word,
		verdict: word,
		reason: require_step.nullable(word)
	})),
	task: require_step.nullable(require_step.object({
		file: require_step.string(),
		sha256: digest
	}))
});
const commandRun = require_step.object({
	name: require_step.string(),
	command: require_step.string(),
	passed: require_step.boolean(),
	exit: require_step.nullable(require_step.int()),
	summary: require_step.string(),
	seconds: require_step.number(),
	log: require_step.string().check(require_step._regex(/^(?:verification|checks)\/[\w-]+\.log$/))
});
const result = require_step._enum([
	"fixed",
	"still_passing",
	"still_failing",
	"broke",
	"no_patch",
	"setup_failed"
]);
const verificationSchema = require_step.object({
	schema_version: require_step.literal(1),
	run_id: word,
	commit: require_step.nullable(commitId),
	patch_sha256: require_step.nullable(digest),
	result,
	verified_at: require_step.string(),
	confined: require_step.boolean(),
	runs: require_step.array(commandRun),
	restored: require_step.array(require_step.string()),
	warnings: require_step.array(require_step.string())
});
const decision = require_step.object({
	decision: require_step._enum([
		"accept",
		"reject",
		"redo"
	]),
	reason: require_step.string(),
	by: require_step.string(),
	at: require_step.string(),
	run_id: word,
	commit: require_step.nullable(commitId),
	patch_sha256: require_step.nullable(digest),
	files: require_step.array(require_step.string()),
	test_result: require_step.nullable(result),
	unverified: require_step.boolean()
});
const decisionSchema = require_step.object({
	schema_version: require_step.literal(1),
	...decision.shape,
	earlier: require_step.array(decision)
});
const checksSchema = require_step.object({
	schema_version: require_step.literal(1),
	runs: require_step.array(commandRun),
	problem: require_step.nullable(require_step.string())
});
const MAX_RECORD_BYTES = 67108864;
function damaged(problem) {
	return new require_step.UserError(problem, "Download the artifact again, or start a new run.", "evidence_changed");
}
function parseRecord(text, name, schema) {
	let value;
	try {
		value = JSON.parse(text);
	} catch (error) {
		throw damaged(`${name} is not JSON (${require_step.messageOf(error)}).`);
	}
	const version = value?.schema_version;
	if (typeof version === "number" && version > 1) throw new require_step.UserError(`${name} has format ${version}, and this Proffer reads up to 1.`, "Upgrade Proffer.");
	const parsed = schema.safeParse(value, { error: require_step.en_default().localeError });
	if (parsed.success) return parsed.data;
	const [issue] = parsed.error.issues;
	throw damaged(`${name} is not what Proffer writes (${issue?.path.join(".")}: ${issue?.message}).`);
}
function readRecord(folder, name, schema) {
	const path = (0, node_path.join)(folder, name);
	return (0, node_fs.existsSync)(path) ? parseRecord(require_step.readUserText(path, "file", MAX_RECORD_BYTES), name, schema) : void 0;
}
function writeRecord(folder, name, record) {
	require_step.writeAtomically((0, node_path.join)(folder, name), `${JSON.stringify(record, null, 2)}\n`);
}
function readEvidence(folder) {
	const status = readRecord(folder, require_step.FILES.status, statusSchema);
	if (!status) throw new require_step.UserError(`${folder} holds no ${require_step.FILES.status}.`, "Name an evidence folder or the artifact's zip.");
	const ifAboutThisRun = (record) => record?.run_id === status.run_id && record.patch_sha256 === require_step.patchDigest(status) ? record : void 0;
	return {
		folder,
		status,
		verification: ifAboutThisRun(readRecord(folder, require_step.FILES.verification, verificationSchema)),
		decision: ifAboutThisRun(readRecord(folder, require_step.FILES.decision, decisionSchema)),
		checks: readRecord(folder, require_step.FILES.checks, checksSchema)
	};
}
function changeIn({ folder, status }, name) {
	const recorded = status.files[name];
	const found = (0, node_fs.lstatSync)((0, node_path.join)(folder, name), { throwIfNoEntry: false });
	if (!found) return recorded ? [`${name} is missing`] : [];
	if (!found.isFile()) return [`${name} is not a plain file`];
	if (recorded) return require_step.digestOfFile((0, node_path.join)(folder, name)) === recorded.sha256 ? [] : [`${name} differs from its digest`];
	return status.finished ? [`${name} was added after the run`] : [];
}
function readIntactEvidence(folder) {
	const evidence = readEvidence(folder);
	const { status } = evidence;
	const changes = require_step.DIGESTED_FILES.flatMap((name) => changeIn(evidence, name));
	if (!(require_step.EXIT_CODES[status.verdict] === status.wrapper_exit && status.wrapper_exit === 0 === require_step.FILES.answer in status.files && status.patch.state === "proposed" === require_step.FILES.patch in status.files && (status.patch.state !== "proposed" || status.source.commit !== null) && (status.finished ? require_step.FILES.stdout in status.files && require_step.FILES.stderr in status.files : status.verdict === "cancelled"))) changes.push(`${require_step.FILES.status} contradicts itself`);
	if (changes.length > 0) throw damaged(`The evidence in ${folder} has changed: ${changes.join("; ")}.`);
	return evidence;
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
