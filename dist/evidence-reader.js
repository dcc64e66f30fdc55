let node_fs = require("node:fs");
let node_path = require("node:path");
const require_zod = require("./lib-zod.js");
const require_scratch = require("./process-scratch.js");
const require_layout = require("./git-layout.js");
const require_view = require("./report-view.js");
const count = require_zod.int().check(require_zod._nonnegative());
const commitId = require_zod.string().check(require_zod._regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/));
const digest = require_zod.string().check(require_zod._regex(/^[0-9a-f]{64}$/));
const word = require_zod.string().check(require_zod._regex(/^[\w.-]{1,100}$/));
const text = require_zod.nullable(require_zod.string());
const texts = require_zod.array(require_zod.string());
const finding = require_zod.object({
	file: require_zod.string(),
	line: count,
	severity: require_zod._enum([
		"error",
		"warning",
		"note"
	]),
	message: require_zod.string(),
	located: require_zod.boolean()
});
const toolCall = require_zod.object({
	at_seconds: require_zod.number(),
	tool: require_zod.string(),
	target: require_zod.string(),
	outcome: require_zod._enum([
		"succeeded",
		"failed",
		"denied",
		"unfinished"
	])
});
const patch = require_zod.object({
	state: require_zod._enum([
		"none",
		"proposed",
		"refused"
	]),
	detail: require_zod.string(),
	files: require_zod.array(require_zod.object({
		path: require_zod.string(),
		added: count,
		removed: count
	})),
	repairs: texts
});
const request = require_zod.looseObject({
	repo: require_zod.string(),
	prompt: text,
	prompt_file: text,
	model: text,
	base_url: text,
	env: texts,
	access: require_zod._enum(["read", "edit"]),
	sandbox: require_zod._enum(["enabled", "disabled"]),
	trust: require_zod.boolean(),
	login: require_zod.boolean(),
	confine: require_zod._enum([
		"auto",
		"required",
		"off"
	]),
	paths: texts,
	seconds: require_zod.number(),
	previous_run: text,
	step: text
});
const statusSchema = require_zod.object({
	schema_version: require_zod.literal(1),
	run_id: word,
	verdict: require_zod._enum(Object.keys(require_layout.EXIT_CODES)),
	wrapper_exit: require_zod.literal([...new Set(Object.values(require_layout.EXIT_CODES))]),
	reason: require_zod.nullable(word),
	detail: require_zod.string(),
	finished: require_zod.boolean(),
	command: texts,
	format: require_zod._enum(["json", "stream-json"]),
	partial: require_zod.boolean(),
	process_exit: require_zod.nullable(require_zod.int()),
	started_at: require_zod.string(),
	elapsed_seconds: require_zod.number(),
	source: require_zod.object({
		commit: require_zod.nullable(commitId),
		merge_base: require_zod.nullable(commitId),
		ref: text,
		subfolder: require_zod.string().check(require_zod._regex(/^(?!\/)(?!(?:[\s\S]*\/)?\.\.(?:\/|$))/)),
		pull_request: require_zod.nullable(count)
	}),
	agent: require_zod.object({
		name: word,
		version: text,
		model: text,
		simulated: require_zod.boolean()
	}),
	request: require_zod.nullable(request),
	confinement: require_zod.object({
		active: require_zod.boolean(),
		detail: require_zod.string()
	}),
	guidance: require_zod.nullable(require_zod.object({
		level: require_zod.string(),
		rule_file: text,
		sha256: require_zod.nullable(digest)
	})),
	usage: require_zod.object({
		input_tokens: require_zod.nullable(count),
		output_tokens: require_zod.nullable(count),
		cached_tokens: require_zod.nullable(count),
		cost_usd: require_zod.nullable(require_zod.number())
	}),
	tool_calls: require_zod.object({
		succeeded: count,
		failed: count,
		denied: count
	}),
	timeline: require_zod.array(toolCall),
	last_retry: text,
	patch,
	findings: require_zod.array(finding),
	withheld: texts,
	warnings: texts,
	redactions: count,
	files: require_zod.record(require_zod.string(), require_zod.object({
		bytes: count,
		sha256: digest
	})),
	attempts: require_zod.array(require_zod.object({
		run_id: word,
		verdict: word,
		reason: require_zod.nullable(word)
	})),
	task: require_zod.nullable(require_zod.object({
		file: require_zod.string(),
		sha256: digest
	}))
});
const commandRun = require_zod.object({
	name: require_zod.string(),
	command: require_zod.string(),
	passed: require_zod.boolean(),
	exit: require_zod.nullable(require_zod.int()),
	summary: require_zod.string(),
	seconds: require_zod.number(),
	log: require_zod.string().check(require_zod._regex(/^(?:verification|checks)\/[\w-]+\.log$/))
});
const result = require_zod._enum([
	"fixed",
	"still_passing",
	"still_failing",
	"broke",
	"tests_changed",
	"no_patch",
	"setup_failed",
	"inconclusive"
]);
const names = require_zod.array(require_zod.string());
const verificationFields = {
	run_id: word,
	commit: require_zod.nullable(commitId),
	patch_sha256: require_zod.nullable(digest),
	result,
	verified_at: require_zod.string(),
	confined: require_zod.boolean(),
	runs: require_zod.array(commandRun),
	restored: names,
	warnings: require_zod.array(require_zod.string())
};
const currentVerification = require_zod.object({
	schema_version: require_zod.literal(2),
	...verificationFields,
	cause: require_zod.nullable(require_zod.string()),
	basis: require_zod._enum(["tests", "exit_code"]),
	tests: require_zod.object({
		mended: names,
		broken: names,
		still_failing: names,
		changed: names,
		flaky: names
	}),
	failures: require_zod.array(require_zod.object({
		test: require_zod.string(),
		run: require_zod.string(),
		message: require_zod.string()
	}))
});
const verificationSchema = require_zod.discriminatedUnion("schema_version", [currentVerification, require_zod.object({
	schema_version: require_zod.literal(1),
	...verificationFields
})]);
const decision = require_zod.object({
	decision: require_zod._enum([
		"accept",
		"reject",
		"redo"
	]),
	reason: require_zod.string(),
	by: require_zod.string(),
	at: require_zod.string(),
	run_id: word,
	commit: require_zod.nullable(commitId),
	patch_sha256: require_zod.nullable(digest),
	files: require_zod.array(require_zod.string()),
	test_result: require_zod.nullable(result),
	unverified: require_zod.boolean()
});
const decisionSchema = require_zod.object({
	schema_version: require_zod.literal(1),
	...decision.shape,
	earlier: require_zod.array(decision)
});
const checksSchema = require_zod.object({
	schema_version: require_zod.literal(1),
	runs: require_zod.array(commandRun),
	problem: require_zod.nullable(require_zod.string())
});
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
	const status = readRecord(folder, require_layout.FILES.status, statusSchema);
	if (!status) throw new require_scratch.UserError(`${folder} holds no ${require_layout.FILES.status}.`, "Name an evidence folder or the artifact's zip.");
	const ifAboutThisRun = (record) => record?.run_id === status.run_id && record.patch_sha256 === require_view.patchDigest(status) ? record : void 0;
	return {
		folder,
		status,
		verification: ifAboutThisRun(readRecord(folder, require_layout.FILES.verification, verificationSchema)),
		decision: ifAboutThisRun(readRecord(folder, require_layout.FILES.decision, decisionSchema)),
		checks: readRecord(folder, require_layout.FILES.checks, checksSchema)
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
