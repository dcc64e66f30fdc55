let node_path = require("node:path");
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
function isPassing(verification) {
	return [
		"fixed",
		"still_passing",
		"no_patch"
	].includes(verification?.result ?? "");
}
function patchDigest(status) {
	return status.files[require_cli.FILES.patch]?.sha256 ?? null;
}
const GENERIC_HINT = {
	program: "proffer",
	run: "RUN",
	redo: "../redo"
};
function hintForArtifact(artifact) {
	return artifact ? {
		...GENERIC_HINT,
		run: `${artifact.name}.zip`
	} : GENERIC_HINT;
}
function folderOf({ run }) {
	return run.replace(/\.zip$|\/$/i, "");
}
function redoCommand(status, reason, hint) {
	const { request, source, agent } = status;
	const flags = {
		agent: agent.name,
		repo: request?.repo === "synthetic" || request?.step === null ? request.repo : source.subfolder || ".",
		ref: source.commit,
		base: source.merge_base,
		model: request?.model,
		"base-url": request?.base_url,
		format: status.format,
		partial: status.partial,
		trust: request?.trust,
		login: request?.login,
		sandbox: request?.sandbox,
		confine: request?.confine,
		access: request?.access,
		level: status.guidance?.level,
		seconds: request?.seconds,
		paths: request?.paths.join("\n"),
		env: request?.env.join("\n"),
		"prompt-file": request?.prompt_file,
		prompt: request?.prompt,
		"previous-run": status.run_id,
		feedback: reason
	};
	const words = Object.entries(flags).flatMap(([name, value]) => {
		if (!value || String(value) === require_option_flags.OPTIONS[name].preset) return [];
		if (value === true) return [`--${name}`];
		return String(value).startsWith("-") ? [`--${name}=${value}`] : [`--${name}`, String(value)];
	});
	const command = agent.name === "command" ? ["--", ...status.command] : [];
	return `${hint.program} run ${require_cli.shellLine([
		"--out",
		hint.redo,
		...words,
		...command
	])}`;
}
function applyCommand(hint) {
	return `git apply ${require_cli.shellWord(`${folderOf(hint)}/${require_cli.FILES.patch}`)}`;
}
function afterDecision({ status, decision }, hint) {
	if (status.task) return {
		text: `Recorded. The next patrol ${decision?.decision === "accept" ? "deploys it, if OPS is set up" : "sends the task back to PM"}.`,
		commands: decision?.decision === "accept" && status.patch.state === "proposed" ? [applyCommand(hint)] : []
	};
	if (decision?.decision === "redo") return {
		text: "Sent back. This starts a new run that is told why:",
		commands: [redoCommand(status, decision.reason, hint)]
	};
	if (decision?.decision === "reject") return {
		text: "Rejected. Nothing was applied.",
		commands: []
	};
	if (status.patch.state !== "proposed") return {
		text: "Accepted. There is no patch to apply.",
		commands: []
	};
	return {
		text: "Accepted. Proffer has applied nothing. To apply the patch, run this at the root of your clone:",
		commands: [applyCommand(hint)]
	};
}
function nextStep(evidence, hint) {
	const { status, verification, decision } = evidence;
	const call = (verb, rest) => `${hint.program} ${verb} ${require_cli.shellWord(hint.run)} ${rest}`;
	const decide = (choice) => call("decide", `${choice} --reason 'WHY'`);
	const overtaken = decision?.decision === "accept" && verification && !isPassing(verification) && verification.verified_at > decision.at;
	if (decision && !overtaken) return afterDecision(evidence, hint);
	if (status.wrapper_exit !== 0) return {
		text: "",
		commands: []
	};
	if (status.patch.state === "refused") return {
		text: "The answer's patch cannot be used. Read the answer, or send it back:",
		commands: [decide("redo")]
	};
	if (status.patch.state === "none") return {
		text: "Read the answer. There is no patch to test.",
		commands: []
	};
	const verify = call("verify", status.request?.repo === "synthetic" ? "--repo synthetic" : "--repo . --test 'YOUR TEST COMMAND'");
	if (!verification) return {
		text: "Read the patch, test it in a new clone, and decide:",
		commands: [verify, decide("accept")]
	};
	if (isPassing(verification)) return {
		text: "Read the patch, and decide (accept, reject or redo):",
		commands: [decide("accept")]
	};
	if (verification.result === "setup_failed") return {
		text: "The tests could not run. Read why above, and verify again:",
		commands: [verify]
	};
	return {
		text: "The patch does not pass the tests. Send it back, or reject it:",
		commands: [decide("redo")]
	};
}
const MAX_BLOCK = 1048576;
function lastTaggedBlock(answer, tag) {
	const text = require_cli.withLineFeeds(answer);
	const opening = [...text.matchAll(new RegExp(`^[ \\t]{0,8}(\`{3,}|~{3,})[ \\t]*(?:json[ \\t]+)?${tag}[ \\t]*\\n`, "gim"))].at(-1);
	if (!opening) return void 0;
	const start = opening.index + opening[0].length;
	const closing = new RegExp(`^[ \\t]{0,8}${opening[1][0]}{3,}[ \\t]*$`, "m").exec(text.slice(start));
	if (!closing) return {
		content: void 0,
		rest: text
	};
	const end = start + closing.index;
	return {
		content: text.slice(start, end),
		rest: text.slice(0, opening.index) + text.slice(end + closing[0].length)
	};
}
function readTaggedBlock(answer, tag, schema) {
	const block = lastTaggedBlock(answer, tag);
	if (!block) return void 0;
	if (block.content === void 0) return { problem: "it is never closed" };
	if (block.content.length > MAX_BLOCK) return { problem: "it is larger than 1 MiB" };
	let json;
	try {
		json = JSON.parse(block.content);
	} catch {
		return { problem: "it is not valid JSON" };
	}
	const parsed = schema.safeParse(json, { error: en_default().localeError });
	const issue = parsed.error?.issues[0];
	return parsed.success ? { value: parsed.data } : { problem: `${issue?.path.join(".") || "its top"}: ${issue?.message}` };
}
const FINDINGS_TAG = "proffer-findings";
const MAX_FINDINGS = 200;
const FINDINGS_FORMAT = `End with your findings in exactly this form, with an empty list if there are none. \`file\` is the path from the repository's root, \`line\` is the line in the checkout, and \`severity\` is error, warning or note.

\`\`\`${FINDINGS_TAG}
[{"file": "path/to/file", "line": 1, "severity": "warning", "message": "What is wrong, in a sentence or two."}]
\`\`\``;
const findingsSchema = require_option_flags.array(require_option_flags.object({
	file: require_option_flags.string().check(require_option_flags._trim(), require_option_flags._minLength(1), require_option_flags._maxLength(4096)),
	line: require_option_flags.int().check(require_option_flags._nonnegative()),
	severity: require_option_flags.pipe(require_option_flags.string().check(require_option_flags._trim(), require_option_flags._toLowerCase()), require_option_flags._enum([
		"error",
		"warning",
		"note"
	])),
	message: require_option_flags.string().check(require_option_flags._trim(), require_option_flags._minLength(1))
})).check(require_option_flags._maxLength(MAX_FINDINGS));
function lineCount(content) {
	let lines = content.length > 0 && content.at(-1) !== 10 ? 1 : 0;
	for (let at = content.indexOf(10); at !== -1; at = content.indexOf(10, at + 1)) lines++;
	return lines;
}
async function readFindings(answer, subfolder, read) {
	const block = readTaggedBlock(answer, FINDINGS_TAG, findingsSchema);
	if (!block) return {
		findings: [],
		warnings: []
	};
	if ("problem" in block) return {
		findings: [],
		warnings: [`The findings block was not used (${block.problem}). The answer is unchanged.`]
	};
	const readings = (file) => {
		const path = file.replace(/^\.\//, "");
		return subfolder && !path.startsWith(`${subfolder}/`) ? [`${subfolder}/${path}`, path] : [path];
	};
	const contents = await read(block.value.flatMap(({ file }) => readings(file)));
	const lines = new Map([...contents].map(([path, content]) => [path, lineCount(content)]));
	return {
		findings: block.value.map(({ file, line, severity, message }) => {
			const path = readings(file).find((reading) => lines.has(reading)) ?? file;
			return {
				file: path,
				line,
				severity,
				message: require_cli.clip(message.toWellFormed(), 2e3),
				located: line >= 1 && line <= (lines.get(path) ?? 0)
			};
		}),
		warnings: []
	};
}
const MAX_SHOWN_ANSWER = 262144;
const MAX_SHOWN_PATCH = 524288;
const LOG_TAIL = 8192;
const HEADLINES = {
	review_ready: "Ready for review",
	process_failed: "The agent failed",
	invalid_output: "No complete answer",
	timeout: "Stopped at the deadline",
	output_limit: "Stopped for too much output",
	cancelled: "Cancelled",
	launch_error: "Could not start"
};
const TEST_RESULTS = {
	fixed: "Fixed: the tests fail before the patch and pass after it.",
	still_passing: "Still passing: the tests pass before and after, so they do not show that the patch mends anything.",
	still_failing: "Still failing: the tests fail before the patch and after it.",
	broke: "Broke: the tests pass before the patch and fail after it.",
	no_patch: "No patch was proposed, so there was nothing to test.",
	setup_failed: "Not tested: the setup failed, or the test command is missing."
};
const RUN_TITLES = new Map([
	["before", "Before the patch"],
	["after", "After the patch"],
	["own-tests", "With the patch's own tests"]
]);
function titleOfRun({ name }) {
	return name.startsWith("setup-") ? `Setup (${name.slice(6)})` : RUN_TITLES.get(name) ?? name;
}
function excerptOf({ folder, status }, name, limit) {
	const recorded = status.files[name];
	return recorded && {
		text: require_cli.headOf((0, node_path.join)(folder, name), Math.min(limit, recorded.bytes)),
		cut: recorded.bytes > limit
	};
}
function factsOf(status) {
	const { agent, source, usage, tool_calls: calls, guidance, confinement, attempts } = status;
	const figure = (count, label) => count === null ? [] : [`${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${label}`];
	return [
		["Agent", [
			agent.name,
			agent.version,
			agent.model && `(${agent.model})`
		].filter(Boolean).join(" ")],
		["Commit", source.commit && `${source.commit.slice(0, 12)}${source.merge_base ? `, against ${source.merge_base.slice(0, 12)}` : ""}`],
		["Folder", source.subfolder],
		["Patch", status.wrapper_exit === 0 && status.request && (status.patch.state === "proposed" ? status.patch.detail : status.patch.state)],
		["Tool calls", calls.succeeded + calls.failed + calls.denied > 0 && `${calls.succeeded} succeeded, ${calls.failed} failed, ${calls.denied} denied`],
		["Tokens", [
			...figure(usage.input_tokens, "in"),
			...figure(usage.output_tokens, "out"),
			...figure(usage.cached_tokens || null, "cached")
		].join(", ")],
		["Cost", usage.cost_usd !== null && `$${usage.cost_usd.toFixed(4)}, as the agent reports it`],
		["Time", `${status.elapsed_seconds.toFixed(1)} s`],
		["Earlier tries", attempts.map((attempt) => attempt.reason ?? attempt.verdict).join(", ")],
		["Last retry", status.last_retry],
		["Confined", status.request && status.command.length > 0 && (confinement.active ? "yes" : `no: ${confinement.detail}`)],
		["Guidance", guidance && (guidance.rule_file ?? guidance.level)],
		["Withheld", require_cli.listSome(status.withheld)],
		["Redacted", status.redactions > 0 && require_cli.plural(status.redactions, "place")],
		["Run", status.run_id]
	].filter((fact) => !!fact[1]);
}
function viewOf(evidence, hint) {
	const { folder, status, verification, decision, checks } = evidence;
	const answer = excerptOf(evidence, require_cli.FILES.answer, MAX_SHOWN_ANSWER);
	if (answer && status.findings.length > 0) answer.text = lastTaggedBlock(answer.text, "proffer-findings")?.rest ?? answer.text;
	const failed = status.wrapper_exit !== 0 || verification && !isPassing(verification);
	const restored = verification?.restored.length ? [`The patch touches tests or their configuration, so the deciding run left out new files and used the originals of: ${require_cli.listSome(verification.restored, 20)}.`] : [];
	return {
		status,
		tone: failed ? "bad" : verification?.result === "fixed" ? "good" : "neutral",
		headline: `${HEADLINES[status.verdict]}${status.agent.simulated ? " (simulated)" : ""}`,
		next: nextStep(evidence, hint),
		facts: factsOf(status),
		answer,
		patch: excerptOf(evidence, require_cli.FILES.patch, MAX_SHOWN_PATCH),
		tests: verification && TEST_RESULTS[verification.result],
		commandRuns: [...verification?.runs ?? [], ...checks?.runs ?? []].filter((run) => !(run.passed && run.name.startsWith("setup-"))).map((run) => ({
			...run,
			title: titleOfRun(run),
			output: require_cli.withoutColours(require_cli.tailOf((0, node_path.join)(folder, run.log), LOG_TAIL))
		})),
		decisions: (decision ? [decision, ...decision.earlier.toReversed()] : []).map((entry) => `${entry.decision}${entry.unverified ? " (without a passing verification)" : ""} by ${entry.by} at ${entry.at}: ${entry.reason}`),
		warnings: [
			...status.patch.state === "refused" ? [`The patch in the answer was refused. ${status.patch.detail}`] : [],
			...status.warnings,
			...restored,
			...verification?.warnings ?? [],
			...checks?.problem ? [checks.problem] : []
		],
		stderr: require_cli.withoutColours(require_cli.tailOf((0, node_path.join)(folder, require_cli.FILES.stderr), LOG_TAIL)).trim()
	};
}
function verdictLine(status) {
	return `exit ${status.wrapper_exit}: ${status.verdict}${status.reason ? ` (${status.reason})` : ""}`;
}
Object.defineProperty(exports, "FINDINGS_FORMAT", {
	enumerable: true,
	get: function() {
		return FINDINGS_FORMAT;
	}
});
Object.defineProperty(exports, "GENERIC_HINT", {
	enumerable: true,
	get: function() {
		return GENERIC_HINT;
	}
});
Object.defineProperty(exports, "en_default", {
	enumerable: true,
	get: function() {
		return en_default;
	}
});
Object.defineProperty(exports, "hintForArtifact", {
	enumerable: true,
	get: function() {
		return hintForArtifact;
	}
});
Object.defineProperty(exports, "isPassing", {
	enumerable: true,
	get: function() {
		return isPassing;
	}
});
Object.defineProperty(exports, "lastTaggedBlock", {
	enumerable: true,
	get: function() {
		return lastTaggedBlock;
	}
});
Object.defineProperty(exports, "nextStep", {
	enumerable: true,
	get: function() {
		return nextStep;
	}
});
Object.defineProperty(exports, "patchDigest", {
	enumerable: true,
	get: function() {
		return patchDigest;
	}
});
Object.defineProperty(exports, "readFindings", {
	enumerable: true,
	get: function() {
		return readFindings;
	}
});
Object.defineProperty(exports, "readTaggedBlock", {
	enumerable: true,
	get: function() {
		return readTaggedBlock;
	}
});
Object.defineProperty(exports, "titleOfRun", {
	enumerable: true,
	get: function() {
		return titleOfRun;
	}
});
Object.defineProperty(exports, "verdictLine", {
	enumerable: true,
	get: function() {
		return verdictLine;
	}
});
Object.defineProperty(exports, "viewOf", {
	enumerable: true,
	get: function() {
		return viewOf;
	}
});
