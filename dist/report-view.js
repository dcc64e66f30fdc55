let node_path = require("node:path");
const require_scratch = require("./process-scratch.js");
const require_text = require("./base-text.js");
const require_zod = require("./lib-zod.js");
const require_layout = require("./git-layout.js");
let node_util = require("node:util");
const require_host = require("./base-host.js");
function patchDigest(status) {
	return status.files[require_layout.FILES.patch]?.sha256 ?? null;
}
function isPassing(verification) {
	return [
		"fixed",
		"still_passing",
		"no_patch"
	].includes(verification?.result ?? "");
}
function isUntested(verification) {
	return verification.result === "setup_failed" || verification.result === "inconclusive";
}
const MAX_SAVED_TEXT = 1e6;
function savedNameOf({ name }) {
	return name.replaceAll("-", "_");
}
function publicValueOf({ secret }, value) {
	if (secret) return require_layout.isObject(value) ? Object.keys(value) : void 0;
	return typeof value === "string" ? value.slice(0, MAX_SAVED_TEXT) : value ?? null;
}
function saveRequest(request) {
	const saved = {};
	for (const input of require_layout.ALL_INPUTS) {
		const value = publicValueOf(input, require_layout.objectIn(request[input.group])[input.field]);
		if (value !== void 0) saved[savedNameOf(input)] = value;
	}
	const { job, step = "" } = require_host.host.workflow;
	return {
		...saved,
		step: job ? `${job}/${step}` : null
	};
}
function flagWords({ name, type, preset }, value) {
	const text = [value ?? []].flat().map((item) => typeof item === "string" ? item : JSON.stringify(item)).join("\n");
	const isDefault = preset !== void 0 && (0, node_util.isDeepStrictEqual)(type.read(preset), value);
	if (text === "" || isDefault) return [];
	if (type.form === "switch") return [`--${name}`];
	return text.startsWith("-") ? [`--${name}=${text}`] : [`--${name}`, text];
}
function argumentsFor(saved) {
	const words = require_layout.ALL_INPUTS.filter(({ group, name }) => require_layout.RUN_GROUPS.includes(group) && name !== "command").flatMap((input) => flagWords(input, saved[savedNameOf(input)]));
	return Array.isArray(saved.command) ? [
		...words,
		"--",
		...saved.command.map(require_layout.textIn)
	] : words;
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
	const fallbacks = {
		agent: agent.name,
		command: agent.name === "command" ? status.command : null,
		format: status.format,
		partial: status.partial,
		level: status.guidance?.level
	};
	const repoIsUsable = request?.repo === "synthetic" || request?.step === null;
	const words = argumentsFor({
		...fallbacks,
		...request,
		repo: repoIsUsable ? request.repo : source.subfolder || ".",
		ref: source.commit,
		base: request?.pr ? null : source.merge_base,
		previous_run: status.run_id,
		feedback: reason
	});
	return `${hint.program} run ${require_text.shellLine([
		"--out",
		hint.redo,
		...words
	])}`;
}
function applyCommand(hint) {
	return `git apply ${require_text.shellWord(`${folderOf(hint)}/${require_layout.FILES.patch}`)}`;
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
	const call = (verb, rest) => `${hint.program} ${verb} ${require_text.shellWord(hint.run)} ${rest}`;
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
	const verify = call("verify", status.request?.repo === "synthetic" ? "--repo synthetic" : "--repo .");
	if (!verification) return {
		text: "Read the patch, test it in a new clone, and decide:",
		commands: [verify, decide("accept")]
	};
	if (isPassing(verification)) return {
		text: "Read the patch, and decide (accept, reject or redo):",
		commands: [decide("accept")]
	};
	if (isUntested(verification)) return {
		text: "That is no verdict on the patch. Remove the cause, and verify again:",
		commands: [verify]
	};
	if (verification.result === "tests_changed") return {
		text: "Only you can say whether that is right. Read the changes to the tests, then accept or send it back:",
		commands: [`${decide("accept")} --unverified`, decide("redo")]
	};
	return {
		text: "The patch does not pass the tests. Send it back, or reject it:",
		commands: [decide("redo")]
	};
}
const MAX_BLOCK = 1048576;
function lastTaggedBlock(answer, tag) {
	const text = require_text.withLineFeeds(answer);
	const opening = [...text.matchAll(new RegExp(`^[ \\t]{0,8}(\`{3,}|~{3,})[ \\t]*(?:json[ \\t]+)?${tag}[ \\t]*\\n`, "gim"))].at(-1);
	if (!opening) return;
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
	if (!block) return;
	if (block.content === void 0) return { problem: "it is never closed" };
	if (block.content.length > MAX_BLOCK) return { problem: "it is larger than 1 MiB" };
	let json;
	try {
		json = JSON.parse(block.content);
	} catch {
		return { problem: "it is not valid JSON" };
	}
	const parsed = schema.safeParse(json, { error: require_zod.en_default().localeError });
	const issue = parsed.error?.issues[0];
	return parsed.success ? { value: parsed.data } : { problem: `${issue?.path.join(".") || "its top"}: ${issue?.message}` };
}
const FINDINGS_TAG = "proffer-findings";
const MAX_FINDINGS = 200;
const FINDINGS_FORMAT = `End with your findings in exactly this form, with an empty list if there are none. \`file\` is the path from the repository's root, \`line\` is the line in the checkout, and \`severity\` is error, warning or note.

\`\`\`${FINDINGS_TAG}
[{"file": "path/to/file", "line": 1, "severity": "warning", "message": "What is wrong, in a sentence or two."}]
\`\`\``;
const findingsSchema = require_zod.array(require_zod.object({
	file: require_zod.string().check(require_zod._trim(), require_zod._minLength(1), require_zod._maxLength(4096)),
	line: require_zod.int().check(require_zod._nonnegative()),
	severity: require_zod.pipe(require_zod.string().check(require_zod._trim(), require_zod._toLowerCase()), require_zod._enum([
		"error",
		"warning",
		"note"
	])),
	message: require_zod.string().check(require_zod._trim(), require_zod._minLength(1))
})).check(require_zod._maxLength(MAX_FINDINGS));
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
				message: require_text.clip(message.toWellFormed(), 2e3),
				located: line >= 1 && line <= (lines.get(path) ?? 0)
			};
		}),
		warnings: []
	};
}
const MAX_NAMED_TESTS = 20;
const RUN_TITLES = new Map([
	["before", "Before the patch"],
	["after", "After the patch"],
	["old-tests", "The original tests on the patched code"],
	["new-tests", "The patch's tests on the old code"],
	["own-tests", "With the patch's own tests"]
]);
function titleOfRun({ name }) {
	const [, setup, side = "", again] = /^(setup-)?(.*?)(-again)?$/s.exec(name);
	const title = setup ? `Setup (${side})` : RUN_TITLES.get(side) ?? side;
	return again ? `${title}, again` : title;
}
const BY_EXIT_CODE = {
	fixed: "Fixed: the tests fail before the patch and pass after it.",
	still_passing: "Still passing: the tests pass before and after, so they do not show that the patch mends anything.",
	still_failing: "Still failing: the tests fail before the patch and after it.",
	broke: "Broke: the tests pass before the patch and fail after it.",
	tests_changed: "Tests changed: they pass only with the patch's own changes to them, or to what runs them.",
	no_patch: "No patch was proposed, so there was nothing to test.",
	setup_failed: "Not tested: the setup failed, or the test runner is missing.",
	inconclusive: "Inconclusive: the runs say nothing about the patch."
};
function countOf(names, singular, several) {
	return `${require_text.plural(names.length, "test")} ${names.length === 1 ? singular : several}`;
}
function byTests({ result, tests, failures }) {
	const others = tests.still_failing.length > 0 ? ` ${countOf(tests.still_failing, "fails", "fail")} with and without it.` : "";
	switch (result) {
		case "fixed": return `Fixed: ${countOf(tests.mended, "fails without the patch and passes", "fail without the patch and pass")} with it.${others}`;
		case "broke": return `Broke: with the patch, ${countOf(tests.broken, "fails or no longer runs", "fail or no longer run")}.`;
		case "still_failing": return `Still failing: the patch mends no test.${others}`;
		case "tests_changed": return failures.some(({ run }) => run === "old-tests") ? "Tests changed: the patch edits, skips or removes tests that would fail with it." : "Tests changed.";
		default: return BY_EXIT_CODE[result];
	}
}
function sentenceOf(verification) {
	const { result, basis, cause } = verification;
	const wasTested = !["no_patch", "setup_failed"].includes(result);
	return [
		basis === "tests" ? byTests(verification) : BY_EXIT_CODE[result],
		cause,
		basis === "exit_code" && wasTested && "No single test could be read, so this goes by the command's exit code alone."
	].filter(Boolean).join(" ");
}
function testResultsOf(verification) {
	if (verification.schema_version === 1) {
		const basis = verification.runs.some(({ name }) => name === "after") ? " This goes by the command's exit code alone." : "";
		return {
			sentence: BY_EXIT_CODE[verification.result] + basis,
			rows: [],
			more: 0
		};
	}
	const { tests, failures, basis } = verification;
	const messages = new Map(failures.map(({ test, message }) => [test, message]));
	const shown = [
		["broken", tests.broken],
		["changed", tests.changed],
		["mended", tests.mended],
		["still failing", tests.still_failing],
		["flaky", tests.flaky]
	].filter(([kind]) => basis === "tests" || kind === "flaky");
	const rows = shown.flatMap(([kind, names]) => names.slice(0, MAX_NAMED_TESTS).map((name) => ({
		kind,
		name,
		message: messages.get(name)
	})));
	const total = shown.reduce((sum, [, names]) => sum + names.length, 0);
	return {
		sentence: sentenceOf(verification),
		rows,
		more: total - rows.length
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
function excerptOf({ folder, status }, name, limit) {
	const recorded = status.files[name];
	return recorded && {
		text: require_scratch.headOf((0, node_path.join)(folder, name), Math.min(limit, recorded.bytes)),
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
		["Commit", source.commit && `${require_text.shortCommit(source.commit)}${source.merge_base ? `, against ${require_text.shortCommit(source.merge_base)}` : ""}`],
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
		["Withheld", require_text.listSome(status.withheld)],
		["Redacted", status.redactions > 0 && require_text.plural(status.redactions, "place")],
		["Run", status.run_id]
	].filter((fact) => !!fact[1]);
}
function toneOf({ status, verification }) {
	if (status.wrapper_exit !== 0 || verification && !isPassing(verification)) return "bad";
	return verification?.result === "fixed" ? "good" : "neutral";
}
function viewOf(evidence, hint) {
	const { folder, status, verification, decision, checks } = evidence;
	const answer = excerptOf(evidence, require_layout.FILES.answer, MAX_SHOWN_ANSWER);
	if (answer && status.findings.length > 0) answer.text = lastTaggedBlock(answer.text, "proffer-findings")?.rest ?? answer.text;
	const restored = (verification?.schema_version === 1 || verification?.result === "tests_changed") && verification.restored.length > 0 ? [`The patch changes tests, or what runs them. They were also run with the originals of: ${require_text.listSome(verification.restored, 20)}.`] : [];
	return {
		status,
		tone: toneOf(evidence),
		headline: `${HEADLINES[status.verdict]}${status.agent.simulated ? " (simulated)" : ""}`,
		next: nextStep(evidence, hint),
		facts: factsOf(status),
		answer,
		patch: excerptOf(evidence, require_layout.FILES.patch, MAX_SHOWN_PATCH),
		tests: verification && testResultsOf(verification),
		commandRuns: [...verification?.runs ?? [], ...checks?.runs ?? []].filter(({ name, passed }) => !(passed && name.startsWith("setup-")) && !name.endsWith("-again")).map((run) => ({
			...run,
			title: titleOfRun(run),
			output: require_text.withoutColours(require_scratch.tailOf((0, node_path.join)(folder, run.log), LOG_TAIL))
		})),
		decisions: (decision ? [decision, ...decision.earlier.toReversed()] : []).map((entry) => `${entry.decision}${entry.unverified ? " (without a passing verification)" : ""} by ${entry.by} at ${entry.at}: ${entry.reason}`),
		warnings: [
			...status.patch.state === "refused" ? [`The patch in the answer was refused. ${status.patch.detail}`] : [],
			...status.warnings,
			...restored,
			...verification?.warnings ?? [],
			...checks?.problem ? [checks.problem] : []
		],
		stderr: require_text.withoutColours(require_scratch.tailOf((0, node_path.join)(folder, require_layout.FILES.stderr), LOG_TAIL)).trim()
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
Object.defineProperty(exports, "isUntested", {
	enumerable: true,
	get: function() {
		return isUntested;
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
Object.defineProperty(exports, "saveRequest", {
	enumerable: true,
	get: function() {
		return saveRequest;
	}
});
Object.defineProperty(exports, "testResultsOf", {
	enumerable: true,
	get: function() {
		return testResultsOf;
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
