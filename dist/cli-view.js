let node_path = require("node:path");
const require_findings = require("./cli-findings.js");
const require_cli = require("./cli.js");
const require_records = require("./cli-records.js");
const require_option_flags = require("./cli-option-flags.js");
const ANYWHERE = {
	program: "proffer",
	run: "RUN",
	redo: "../redo"
};
function placeOfArtifact(artifact) {
	return artifact ? {
		...ANYWHERE,
		run: `${artifact.name}.zip`
	} : ANYWHERE;
}
function folderOf({ run }) {
	return run.replace(/\.zip$|\/$/i, "");
}
function redoCommand(status, reason, place) {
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
	return `${place.program} run ${require_cli.shellLine([
		"--out",
		place.redo,
		...words,
		...command
	])}`;
}
function applyCommand(place) {
	return `git apply ${require_cli.shellWord(`${folderOf(place)}/${require_cli.FILES.patch}`)}`;
}
function afterDecision({ status, decision }, place) {
	if (status.task) return {
		text: `Recorded. The next patrol ${decision?.decision === "accept" ? "deploys it, if OPS is set up" : "sends the task back to PM"}.`,
		commands: decision?.decision === "accept" && status.patch.state === "proposed" ? [applyCommand(place)] : []
	};
	if (decision?.decision === "redo") return {
		text: "Sent back. This starts a new run that is told why:",
		commands: [redoCommand(status, decision.reason, place)]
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
		commands: [applyCommand(place)]
	};
}
function nextStep(evidence, place) {
	const { status, verification, decision } = evidence;
	const call = (verb, rest) => `${place.program} ${verb} ${require_cli.shellWord(place.run)} ${rest}`;
	const decide = (choice) => call("decide", `${choice} --reason 'WHY'`);
	const overtaken = decision?.decision === "accept" && verification && !require_records.isPassing(verification) && verification.verified_at > decision.at;
	if (decision && !overtaken) return afterDecision(evidence, place);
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
	if (require_records.isPassing(verification)) return {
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
function titleOf({ name }) {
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
function viewOf(evidence, place) {
	const { folder, status, verification, decision, checks } = evidence;
	const answer = excerptOf(evidence, require_cli.FILES.answer, MAX_SHOWN_ANSWER);
	if (answer && status.findings.length > 0) answer.text = require_findings.lastBlock(answer.text, "proffer-findings")?.rest ?? answer.text;
	const failed = status.wrapper_exit !== 0 || verification && !require_records.isPassing(verification);
	const restored = verification?.restored.length ? [`The patch touches tests or their configuration, so the deciding run left out new files and used the originals of: ${require_cli.listSome(verification.restored, 20)}.`] : [];
	return {
		status,
		tone: failed ? "bad" : verification?.result === "fixed" ? "good" : "neutral",
		headline: `${HEADLINES[status.verdict]}${status.agent.simulated ? " (simulated)" : ""}`,
		next: nextStep(evidence, place),
		facts: factsOf(status),
		answer,
		patch: excerptOf(evidence, require_cli.FILES.patch, MAX_SHOWN_PATCH),
		tests: verification && TEST_RESULTS[verification.result],
		commandRuns: [...verification?.runs ?? [], ...checks?.runs ?? []].filter((run) => !(run.passed && run.name.startsWith("setup-"))).map((run) => ({
			...run,
			title: titleOf(run),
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
Object.defineProperty(exports, "ANYWHERE", {
	enumerable: true,
	get: function() {
		return ANYWHERE;
	}
});
Object.defineProperty(exports, "nextStep", {
	enumerable: true,
	get: function() {
		return nextStep;
	}
});
Object.defineProperty(exports, "placeOfArtifact", {
	enumerable: true,
	get: function() {
		return placeOfArtifact;
	}
});
Object.defineProperty(exports, "titleOf", {
	enumerable: true,
	get: function() {
		return titleOf;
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
