let node_fs = require("node:fs");
let node_worker_threads = require("node:worker_threads");
let node_path = require("node:path");
let node_events = require("node:events");
let node_stream = require("node:stream");
let node_url = require("node:url");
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
function copyAtExit(ownFile, report) {
	const writtenAt = () => (0, node_fs.statSync)(ownFile, { throwIfNoEntry: false })?.ctimeMs;
	const earlier = writtenAt();
	process.on("exit", () => {
		const now = writtenAt();
		if (now !== void 0 && now !== earlier) (0, node_fs.copyFileSync)(ownFile, report);
	});
}
function hookJest(folder) {
	if (process.argv.includes("--listTests")) return;
	const report = claimReport(folder, "jest.json");
	const original = [...process.argv];
	const [ownFile] = valuesOf("--outputFile");
	if (ownFile) copyAtExit(ownFile, report);
	else if (!original.includes("--json")) {
		addArguments(["--json", `--outputFile=${report}`]);
		setImmediate(() => process.argv.splice(0, 1e400, ...original));
	}
}
const OUTCOMES$1 = new Map([
	["test", "started"],
	["pass", "passed"],
	["fail", "failed"],
	["pending", "skipped"]
]);
function recordOf$1(outcome, runnable, error) {
	const { file } = runnable;
	const name = testName(file, ...runnable.titlePath());
	const isHook = runnable.type === "hook";
	return {
		name: isHook ? name.replace(/(" hook.*?) for ".*"$/s, "$1") : name,
		outcome,
		file,
		isGroup: isHook,
		message: error ? describeError(error) : void 0
	};
}
function listen(runner, write) {
	let running;
	for (const [event, outcome] of OUTCOMES$1) runner.on(event, (runnable, error) => {
		const record = recordOf$1(outcome, runnable, error);
		if (running && record.isGroup) write({
			...running,
			outcome,
			message: record.message
		});
		running = outcome === "started" ? record : void 0;
		write(record);
	});
}
function hookMocha(folder) {
	const { emit } = node_events.EventEmitter.prototype;
	node_events.EventEmitter.prototype.emit = function(event, ...args) {
		if (event === "start" && "suite" in this && "runTests" in this) {
			node_events.EventEmitter.prototype.emit = emit;
			listen(this, openRecords(folder));
		}
		return emit.call(this, event, ...args);
	};
}
function outcomeOf(failed, { skip, todo }) {
	const isSet = (flag) => flag !== void 0 && flag !== false;
	if (isSet(skip) || isSet(todo) && failed) return "skipped";
	return failed ? "failed" : "passed";
}
function declaringFile({ file }) {
	return file?.startsWith("file:") ? (0, node_url.fileURLToPath)(file) : file;
}
function recordOf(failed, event, parents, file) {
	const { type, error } = event.details ?? {};
	const isSuite = type === "suite";
	if (isSuite && (!failed || error?.failureType === "subtestsFailed")) return;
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
		const endedEarly = !seen.isComplete && seen.started > seen.tests;
		const failed = code !== 0 || endedEarly;
		if (seen.tests === 0 || endedEarly || failed && seen.failures === 0) write({
			name: script,
			outcome: failed ? "failed" : "passed",
			file: script,
			isGroup: true,
			message: message ?? (endedEarly ? "The test process ended during this test." : void 0)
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
		started: 0,
		tests: 0,
		failures: 0,
		isComplete: false
	};
	const parents = [];
	if (write) reportExit(write, script, seen);
	node_stream.Readable.prototype.emit = function(type, ...args) {
		const event = args[0];
		if (type === "test:enqueue" && !write) write = openRecords(folder);
		else if (type === "test:dequeue") seen.started++;
		else if (type === "test:plan" && event.nesting === 0) seen.isComplete = true;
		else if (type === "test:start") parents[event.nesting] = event.name;
		else if (type === "test:pass" || type === "test:fail") {
			const file = isTestFile ? script : declaringFile(event) ?? script;
			const record = recordOf(type === "test:fail", event, parents.slice(0, event.nesting), file);
			seen.tests++;
			seen.failures += Number(record?.outcome === "failed");
			if (record) write?.(record);
		}
		return node_events.EventEmitter.prototype.emit.call(this, type, ...args);
	};
}
const OUTCOMES = new Map([
	["pass", "passed"],
	["fail", "failed"],
	["run", "started"]
]);
function recordsOf({ tasks, result }, name, file) {
	const message = (result?.errors ?? []).map(describeError).join("\n");
	if (!tasks) return [{
		name,
		outcome: OUTCOMES.get(result?.state) ?? "skipped",
		file,
		message
	}];
	const records = tasks.flatMap((task) => recordsOf(task, testName(name, task.name), file));
	if (message) records.push({
		name,
		outcome: "failed",
		file,
		message,
		isGroup: true
	});
	return records;
}
function hookVitest(folder) {
	if ([
		"bench",
		"init",
		"list"
	].includes(process.argv[2] ?? "")) return;
	const path = claimReport(folder, "records");
	const report = (files = []) => {
		const records = files.flatMap((file) => recordsOf(file, file.filepath, file.filepath));
		(0, node_fs.writeFileSync)(path, records.map((record) => `${JSON.stringify(record)}\n`).join(""));
	};
	Reflect.set(globalThis, Symbol.for("proffer.vitest-reporter"), {
		onFinished: report,
		onTestRunEnd: (modules) => report(modules.map(({ task }) => task))
	});
	addArguments([...valuesOf("--reporter").length === 0 ? ["--reporter=default"] : [], `--reporter=${(0, node_path.join)(__dirname, "vitest-reporter.mjs")}`]);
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
