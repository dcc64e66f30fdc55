let node_fs = require("node:fs");
let node_worker_threads = require("node:worker_threads");
let node_path = require("node:path");
let node_events = require("node:events");
let node_stream = require("node:stream");
const variables = process.env;
const host = {
	variables,
	path: variables.PATH,
	home: variables.HOME ?? variables.USERPROFILE ?? "",
	user: variables.USER,
	configHome: variables.XDG_CONFIG_HOME,
	stateHome: variables.XDG_STATE_HOME,
	sshAgent: variables.SSH_AUTH_SOCK,
	isCi: !!variables.CI,
	wantsColour: !variables.NO_COLOR,
	githubToken: variables.GITHUB_TOKEN || variables.GH_TOKEN,
	downloadMirror: variables.PROFFER_DOWNLOAD_MIRROR,
	editorProject: variables.CURSOR_PROJECT_DIR,
	runner: {
		isPresent: !!variables.GITHUB_ACTIONS,
		isSelfHosted: variables.RUNNER_ENVIRONMENT === "self-hosted",
		temp: variables.RUNNER_TEMP,
		toolCache: variables.RUNNER_TOOL_CACHE,
		workspace: variables.GITHUB_WORKSPACE,
		outputFile: variables.GITHUB_OUTPUT,
		stateFile: variables.GITHUB_STATE,
		summaryFile: variables.GITHUB_STEP_SUMMARY
	},
	workflow: {
		name: variables.GITHUB_WORKFLOW,
		job: variables.GITHUB_JOB,
		step: variables.GITHUB_ACTION,
		runId: variables.GITHUB_RUN_ID,
		attempt: variables.GITHUB_RUN_ATTEMPT,
		actor: variables.GITHUB_ACTOR ?? "",
		eventName: variables.GITHUB_EVENT_NAME ?? "",
		eventFile: variables.GITHUB_EVENT_PATH ?? "",
		repository: variables.GITHUB_REPOSITORY ?? "",
		server: variables.GITHUB_SERVER_URL || "https://github.com"
	}
};
function removeHostVariable(name) {
	delete process.env[name];
}
function testName(...parts) {
	return parts.filter(Boolean).join(" > ");
}
const REPORTS_VARIABLE = "PROFFER_TEST_REPORTS";
const write = node_fs.writeSync;
const { stringify } = JSON;
function claimReport(folder, extension) {
	removeHostVariable(REPORTS_VARIABLE);
	return (0, node_path.join)(folder, `${process.hrtime.bigint()}-${process.pid}.${extension}`);
}
function openRecords(folder) {
	const descriptor = (0, node_fs.openSync)(claimReport(folder, "records"), "a");
	return (record) => void write(descriptor, `${stringify(record)}\n`);
}
function describeError(error) {
	const { stack, message } = error ?? {};
	const text = String(stack ?? message ?? error);
	return message && !text.includes(message) ? `${message}\n${text}` : text;
}
function valuesOf(flag) {
	return process.argv.flatMap((word, at) => {
		if (word.startsWith(`${flag}=`)) return word.slice(flag.length + 1);
		return word === flag ? process.argv[at + 1] ?? [] : [];
	});
}
function addArguments(words) {
	const end = process.argv.indexOf("--");
	process.argv.splice(end === -1 ? process.argv.length : end, 0, ...words);
}
function hookJest(folder) {
	const report = claimReport(folder, "jest.json");
	const original = [...process.argv];
	const [ownFile] = valuesOf("--outputFile");
	if (ownFile) process.on("exit", () => (0, node_fs.existsSync)(ownFile) && (0, node_fs.copyFileSync)(ownFile, report));
	else if (!original.includes("--json")) {
		addArguments(["--json", `--outputFile=${report}`]);
		setImmediate(() => process.argv.splice(0, 1e400, ...original));
	}
}
function hookVitest(folder) {
	const report = claimReport(folder, "jest.json");
	const reporters = valuesOf("--reporter");
	const [ownFile] = [...valuesOf("--outputFile.json"), ...valuesOf("--outputFile")];
	if (reporters.includes("json")) {
		process.on("exit", () => ownFile && (0, node_fs.existsSync)(ownFile) && (0, node_fs.copyFileSync)(ownFile, report));
		return;
	}
	const renamed = `--outputFile.${reporters.at(-1) ?? "default"}`;
	process.argv = process.argv.map((word) => word.replace(/^--outputFile(?==|$)/, renamed));
	addArguments([
		...reporters.length === 0 ? ["--reporter=default"] : [],
		"--reporter=json",
		`--outputFile.json=${report}`
	]);
}
const OUTCOMES = new Map([
	["test", "started"],
	["pass", "passed"],
	["fail", "failed"],
	["pending", "skipped"]
]);
function recordOf$1(outcome, runnable, error) {
	const { file } = runnable;
	return {
		name: testName(file, ...runnable.titlePath()),
		outcome,
		file,
		isGroup: runnable.type === "hook",
		message: error ? describeError(error) : void 0
	};
}
function hookMocha(folder) {
	const { emit } = node_events.EventEmitter.prototype;
	node_events.EventEmitter.prototype.emit = function(event, ...args) {
		if (event === "start" && "suite" in this && "runTests" in this) {
			node_events.EventEmitter.prototype.emit = emit;
			const write = openRecords(folder);
			for (const [name, outcome] of OUTCOMES) this.on(name, (runnable, error) => write(recordOf$1(outcome, runnable, error)));
		}
		return emit.call(this, event, ...args);
	};
}
function outcomeOf(failed, { skip, todo }) {
	if (skip || todo && failed) return "skipped";
	return failed ? "failed" : "passed";
}
function recordOf(failed, event, parents, script) {
	const { type, error } = event.details ?? {};
	const isSuite = type === "suite";
	if (isSuite && (!failed || error?.failureType === "subtestsFailed")) return;
	const file = script || event.file;
	return {
		name: testName(file, ...parents, event.name),
		outcome: outcomeOf(failed, event),
		file,
		isGroup: isSuite || (0, node_fs.existsSync)((0, node_path.resolve)(event.name)) && /\.[cm]?[jt]s$/.test(event.name),
		message: error && describeError(error.cause ?? error)
	};
}
function reportExit(write, script, seen) {
	let message;
	process.on("uncaughtExceptionMonitor", (error) => {
		message = describeError(error);
	});
	process.on("exit", (code) => {
		const failed = code !== 0;
		if (seen.tests === 0 || failed && seen.failures === 0) write({
			name: script,
			outcome: failed ? "failed" : "passed",
			file: script,
			isGroup: true,
			message
		});
	});
}
function hookNodeTest(folder, script) {
	const flags = process.execArgv.join(" ");
	const isTestFile = !!host.variables.NODE_TEST_CONTEXT;
	if (!isTestFile && process.execArgv.includes("--test") && !/isolation[= ]none/.test(flags)) {
		(0, node_fs.writeFileSync)((0, node_path.join)(folder, "node-test.records"), "");
		return;
	}
	let write = isTestFile ? openRecords(folder) : void 0;
	const seen = {
		tests: 0,
		failures: 0
	};
	const parents = [];
	if (write) reportExit(write, script, seen);
	node_stream.Readable.prototype.emit = function(type, ...args) {
		const event = args[0];
		if (type === "test:enqueue" && !write) write = openRecords(folder);
		else if (type === "test:start") parents[event.nesting] = event.name;
		else if (type === "test:pass" || type === "test:fail") {
			const record = recordOf(type === "test:fail", event, parents.slice(0, event.nesting), script);
			seen.tests++;
			seen.failures += Number(record?.outcome === "failed");
			if (record) write?.(record);
		}
		return node_events.EventEmitter.prototype.emit.call(this, type, ...args);
	};
}
const folder = host.variables[REPORTS_VARIABLE];
const script = process.argv[1] && (0, node_fs.existsSync)(process.argv[1]) ? (0, node_fs.realpathSync)(process.argv[1]) : "";
function hook(reports) {
	if (/\/node_modules\/(?:jest(?:-cli)?\/bin\/jest|react-scripts\/scripts\/test)\.js$/.test(script)) hookJest(reports);
	else if (script.endsWith("/node_modules/vitest/vitest.mjs")) hookVitest(reports);
	else if (/\/node_modules\/mocha\/(?:bin|lib\/cli)\//.test(script)) hookMocha(reports);
	else if (host.variables.NODE_TEST_CONTEXT || !script.includes("/node_modules/")) hookNodeTest(reports, script);
}
if (folder && node_worker_threads.isMainThread) hook(folder);
