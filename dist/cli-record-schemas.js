const require_cli = require("./cli.js");
const require_option_flags = require("./cli-option-flags.js");
const error = () => {
	const Sizable = {
		string: {
			unit: "characters",
			verb: "to have"
		},
		file: {
			unit: "bytes",
			verb: "to have"
		},
		array: {
			unit: "items",
			verb: "to have"
		},
		set: {
			unit: "items",
			verb: "to have"
		},
		map: {
			unit: "entries",
			verb: "to have"
		}
	};
	function getSizing(origin) {
		return Sizable[origin] ?? null;
	}
	const FormatDictionary = {
		regex: "input",
		email: "email address",
		url: "URL",
		emoji: "emoji",
		uuid: "UUID",
		uuidv4: "UUIDv4",
		uuidv6: "UUIDv6",
		nanoid: "nanoid",
		guid: "GUID",
		cuid: "cuid",
		cuid2: "cuid2",
		ulid: "ULID",
		xid: "XID",
		ksuid: "KSUID",
		datetime: "ISO datetime",
		date: "ISO date",
		time: "ISO time",
		duration: "ISO duration",
		ipv4: "IPv4 address",
		ipv6: "IPv6 address",
		mac: "MAC address",
		cidrv4: "IPv4 range",
		cidrv6: "IPv6 range",
		base64: "base64-encoded string",
		base64url: "base64url-encoded string",
		json_string: "JSON string",
		e164: "E.164 number",
		currency_code: "currency code",
		credit_card: "credit card number",
		iban: "IBAN",
		jwt: "JWT",
		template_literal: "input"
	};
	const TypeDictionary = { nan: "NaN" };
	function getTypeName(type, input) {
		if (type === "number" && typeof input === "number" && !Number.isFinite(input)) return String(input);
		return TypeDictionary[type] ?? type;
	}
	return (issue) => {
		switch (issue.code) {
			case "invalid_type": return `Invalid input: expected ${getTypeName(issue.expected)}, received ${getTypeName(require_option_flags.parsedType(issue.input), issue.input)}`;
			case "invalid_value":
				if (issue.values.length === 1) return `Invalid input: expected ${require_option_flags.stringifyPrimitive(issue.values[0])}`;
				return `Invalid option: expected one of ${require_option_flags.joinValues(issue.values, "|")}`;
			case "too_big": {
				const adj = issue.exact ? "exactly " : issue.inclusive ? "<=" : "<";
				const sizing = getSizing(issue.origin);
				if (sizing) return `Too big: expected ${issue.origin ?? "value"} to have ${adj}${issue.maximum.toString()} ${sizing.unit ?? "elements"}`;
				return `Too big: expected ${issue.origin ?? "value"} to be ${adj}${issue.maximum.toString()}`;
			}
			case "too_small": {
				const adj = issue.exact ? "exactly " : issue.inclusive ? ">=" : ">";
				const sizing = getSizing(issue.origin);
				if (sizing) return `Too small: expected ${issue.origin} to have ${adj}${issue.minimum.toString()} ${sizing.unit}`;
				return `Too small: expected ${issue.origin} to be ${adj}${issue.minimum.toString()}`;
			}
			case "invalid_format": {
				const _issue = issue;
				if (_issue.format === "starts_with") return `Invalid string: must start with "${_issue.prefix}"`;
				if (_issue.format === "ends_with") return `Invalid string: must end with "${_issue.suffix}"`;
				if (_issue.format === "includes") return `Invalid string: must include "${_issue.includes}"`;
				if (_issue.format === "regex") return `Invalid string: must match pattern ${_issue.pattern}`;
				return `Invalid ${FormatDictionary[_issue.format] ?? issue.format}`;
			}
			case "not_multiple_of": return `Invalid number: must be a multiple of ${issue.divisor}`;
			case "unrecognized_keys": return `Unrecognized key${issue.keys.length > 1 ? "s" : ""}: ${require_option_flags.joinValues(issue.keys, ", ")}`;
			case "invalid_key": return `Invalid key in ${issue.origin}`;
			case "invalid_union":
				if (issue.options && Array.isArray(issue.options) && issue.options.length > 0) return `Invalid discriminator value. Expected ${issue.options.map((o) => `'${o}'`).join(" | ")}`;
				if (issue.inclusive === false) return "Invalid input: more than one option matched";
				return "Invalid input";
			case "invalid_element": return `Invalid value in ${issue.origin}`;
			default: return `Invalid input`;
		}
	};
};
function en_default() {
	return { localeError: error() };
}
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
function isPassing(verification) {
	return [
		"fixed",
		"still_passing",
		"no_patch"
	].includes(verification?.result ?? "");
}
Object.defineProperty(exports, "checksSchema", {
	enumerable: true,
	get: function() {
		return checksSchema;
	}
});
Object.defineProperty(exports, "decisionSchema", {
	enumerable: true,
	get: function() {
		return decisionSchema;
	}
});
Object.defineProperty(exports, "en_default", {
	enumerable: true,
	get: function() {
		return en_default;
	}
});
Object.defineProperty(exports, "isPassing", {
	enumerable: true,
	get: function() {
		return isPassing;
	}
});
Object.defineProperty(exports, "statusSchema", {
	enumerable: true,
	get: function() {
		return statusSchema;
	}
});
Object.defineProperty(exports, "verificationSchema", {
	enumerable: true,
	get: function() {
		return verificationSchema;
	}
});
