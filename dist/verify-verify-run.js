let node_fs = require("node:fs");
let node_path = require("node:path");
const require_scratch = require("./process-scratch.js");
const require_text = require("./base-text.js");
const require_permit = require("./patch-permit.js");
const require_layout = require("./git-layout.js");
const require_reader = require("./evidence-reader.js");
const require_view = require("./report-view.js");
const require_hidden_paths = require("./sandbox-hidden-paths.js");
const require_html = require("./report-html.js");
const require_isolation = require("./sandbox-isolation.js");
const require_known_secrets = require("./secrets-known-secrets.js");
require("./git-source.js");
let node_os = require("node:os");
const require_host = require("./base-host.js");
const require_programs = require("./process-programs.js");
const require_stream_redactor = require("./secrets-stream-redactor.js");
const require_agents = require("./agents-index.js");
const require_diff = require("./git-diff.js");
const require_git = require("./git-git.js");
function editableFolders(environment, root) {
	const folders = require_scratch.namesIn((0, node_path.join)(environment, "lib")).map((python) => (0, node_path.join)(environment, "lib", python, "site-packages")).flatMap((site) => require_scratch.namesIn(site).filter((name) => /\.pth$|^__editable__.*\.py$/.test(name)).flatMap((name) => {
		const text = (0, node_fs.readFileSync)((0, node_path.join)(site, name), "utf8");
		if (name.endsWith(".pth")) return text.split("\n").map((line) => line.trim());
		return [...(/^MAPPING.*/m.exec(text)?.[0] ?? "").matchAll(/'(\/[^']+)'/g)].map(([, path]) => (0, node_path.dirname)(path));
	}));
	return [...new Set(folders.filter((path) => require_scratch.isInside(path, root) && require_scratch.isFolder(path)).map((path) => (0, node_path.relative)(root, path)))];
}
const TEST_FOLDER = /(?:^|\/)(?:tests?|specs?|e2e|testdata|test[-_]data|fixtures|cypress|__(?:tests|mocks|snapshots|fixtures)__)\//i;
const TEST_NAME = /(?:^|[._-])(?:tests?|spec|unittest)(?:[._-][^/]*)?$|\.(?:snap|bats|feature|t)$/i;
const TEST_CLASS = /(?:^Test[A-Z]\w*|\w(?:Tests?|Spec|IT))\.(?:java|kt|cs|swift|php|scala|groovy)$/;
const RUNNER_CONFIGURATION = new RegExp("^(?:" + [
	String.raw`package\.json|deno\.jsonc?|bunfig\.toml|\.npmrc|\.yarnrc(?:\.yml)?|\.mocharc.*|\.nycrc.*|\.c8rc.*|\.babelrc.*|\.swcrc`,
	String.raw`(?:jest|vitest|vite|ava|karma|playwright|cypress|babel)\.(?:conf|config|setup|workspace)\b.*|setupTests\..*`,
	String.raw`conftest\.py|\.?pytest\.(?:ini|toml)|tox\.ini|noxfile\.py|setup\.cfg|pyproject\.toml|(?:site|user)customize\.py|(?:pytest|unittest)\.py`,
	String.raw`(?:GNU)?makefile|.*\.mk|justfile|Taskfile\.ya?ml|Rakefile|\.rspec|phpunit\.xml.*|composer\.json|CMakeLists\.txt`,
	String.raw`Cargo\.toml|pom\.xml|(?:build|settings)\.gradle(?:\.kts)?|gradlew|mvnw`
].join("|") + ")$", "i");
function isTestFile(path) {
	const name = node_path.posix.basename(path);
	return /(?:^|\/)(?:node_modules|\.cargo)\/|^(?:pytest|unittest)\//.test(path) || TEST_FOLDER.test(path) || TEST_NAME.test(name) || TEST_CLASS.test(name) || RUNNER_CONFIGURATION.test(name);
}
const SHELL = /^(?:(?:ba|da|z)?sh|source|\.)$/;
const INTERPRETER = /^(?:node|tsx|ts-node|bun|deno|python[\d.]*|pytest|ruby|perl|php|jest|vitest|mocha|ava|bats)$/;
const WRAPPER = /^(?:env|npx|exec|time|timeout|\d+[smh]?|command|if|then|else|do|!|\w+=.*)$/;
const RUNS_NO_FILE = /^(?:--check|-c|-e|-p|--eval|--print|-l)$/;
const PRELOAD = /^(?:--require|-r|--import|--loader)$/;
function scriptsOf([program = "", ...args]) {
	const name = node_path.posix.basename(program);
	if (!SHELL.test(name) && !INTERPRETER.test(name)) return program.includes("/") ? [program] : [];
	const script = args.findIndex((arg, at) => !arg.startsWith("-") && arg !== "run" && !PRELOAD.test(args[at - 1] ?? ""));
	const leading = script === -1 ? args : args.slice(0, script + 1);
	if (SHELL.test(name)) return leading.some((arg) => /^-\w*c/.test(arg)) ? scriptsRunBy(args[script] ?? "") : leading;
	if (leading.some((arg) => RUNS_NO_FILE.test(arg))) return [];
	return (args.includes("--test") || /^(?:pytest|jest|vitest|mocha|ava|bats)$/.test(name) ? args : leading).map((arg) => arg.replace(/^--[\w-]+=/, "")).flatMap((arg) => [
		arg,
		`${arg}.js`,
		`${arg.replaceAll(".", "/")}.py`
	]);
}
function simpleCommandsOf(line) {
	const commands = [[]];
	for (const [word] of line.matchAll(/(?:"[^"]*"|'[^']*'|[^\s;&|()<>'"])+|[;&|()\n]/g)) if (/^[;&|()\n]$/.test(word)) commands.push([]);
	else commands.at(-1).push(word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
	return commands;
}
function scriptsRunBy(line) {
	const folders = new Set(["."]);
	let folder = ".";
	return simpleCommandsOf(line).flatMap((written) => {
		const words = written.slice(Math.max(0, written.findIndex((word) => !WRAPPER.test(word))));
		if (words[0] === "cd") folders.add(folder = node_path.posix.join(folder, words[1] ?? ""));
		return scriptsOf(words).flatMap((script) => [...folders].map((from) => node_path.posix.join(from, script)));
	});
}
const RUNNER_KEYS = [
	"scripts",
	"config",
	"bin",
	"workspaces",
	"devDependencies",
	"overrides",
	"resolutions",
	"pnpm",
	"jest",
	"mocha",
	"ava",
	"tap",
	"c8",
	"nyc",
	"babel"
];
function suspiciousLines(patch) {
	return [[/^-\s*(?:assert\w*!?[( ]|#\[(?:\w+::)?test\]|>>> )|^\+\s*#\[ignore/m, "The patch changes an assertion or a test that lies inside a source file, which Proffer cannot keep at its original."], [/^\+.*\b(?:process\.exit|os\._?[eE]xit|sys\.exit|System\.exit|process::exit)\(0?\)/m, "The patch adds an exit with code 0, which could end the tests before they fail."]].filter(([sign]) => sign.test(patch)).map(([, warning]) => warning);
}
const TOOLCHAINS = {
	RUSTUP_HOME: ".rustup",
	PYENV_ROOT: ".pyenv",
	RBENV_ROOT: ".rbenv",
	ASDF_DATA_DIR: ".asdf",
	VOLTA_HOME: ".volta",
	JAVA_HOME: void 0,
	GOROOT: void 0,
	DOTNET_ROOT: void 0,
	VIRTUAL_ENV: void 0
};
function toolchains() {
	const found = {};
	for (const [name, usual] of Object.entries(TOOLCHAINS)) {
		const path = require_host.host.variables[name] ?? (usual && (0, node_path.join)((0, node_os.homedir)(), usual));
		if (path && (0, node_fs.existsSync)(path)) found[name] = path;
	}
	return found;
}
function sandboxForChecks({ isolation, source, folder }, checkout, steps) {
	const words = steps.flatMap(({ command }) => simpleCommandsOf(command).flat());
	return {
		isolation,
		cwd: checkout.cwd,
		programs: [],
		readable: [...Object.values(toolchains()), ...require_hidden_paths.pathsNamedIn(words)],
		writable: [checkout.root],
		hidden: require_hidden_paths.hiddenPaths(source.layout, folder)
	};
}
function checkVariables({ env, secrets, source }, checkout, step) {
	const tools = toolchains();
	const PYTHONPATH = (tools.VIRTUAL_ENV ? editableFolders(tools.VIRTUAL_ENV, source.layout.root) : []).map((path) => (0, node_path.join)(checkout.root, path)).join(":");
	const inherited = Object.entries(require_programs.allowedEnvironment()).filter(([, value = ""]) => step.needsProxyPassword || secrets.find(value).length === 0);
	return {
		...env ?? {
			...Object.fromEntries(inherited),
			...tools,
			CI: "true"
		},
		...PYTHONPATH && { PYTHONPATH }
	};
}
const MAX_LOG_BYTES = 67108864;
const TALLY = /\b\d+ (?:pass|fail)(?:ed|ing|ures?)\b|^\W{0,3}(?:pass|fail) \d+$/i;
function summaryOf(tail) {
	return tail.split("\n").map((line) => require_text.oneLine(line, 140)).filter((line) => TALLY.test(line)).slice(-2).map((line) => line.replace(/^[#ℹ] /, "")).join("; ") || require_text.lastLine(tail);
}
function shellArguments(command) {
	return [
		"/bin/sh",
		command.includes("\n") ? "-ec" : "-c",
		command
	];
}
async function runLogged({ name, command, log, folder, secrets, job }) {
	const path = (0, node_path.join)(folder, log);
	(0, node_fs.mkdirSync)((0, node_path.dirname)(path), { recursive: true });
	const file = new require_stream_redactor.RawFile(path, MAX_LOG_BYTES);
	const stdout = new require_stream_redactor.StreamRedactor(secrets, (chunk) => file.write(chunk));
	const startedAt = process.uptime();
	try {
		const { exit, stop, sinkError } = await require_layout.supervise({
			...job,
			maxBytes: MAX_LOG_BYTES,
			stdout
		});
		job.signal?.throwIfAborted();
		if (sinkError) throw sinkError;
		stdout.end();
		let summary = summaryOf(require_scratch.tailOf(path, 4096));
		if ("launchError" in exit) summary = `could not start: ${exit.launchError}`;
		else if (stop) summary = stop === "timeout" ? `stopped after ${job.seconds} s` : `stopped after 64 MiB of output`;
		const code = "code" in exit ? exit.code : null;
		const seconds = Math.round((process.uptime() - startedAt) * 100) / 100;
		return {
			name,
			command: secrets.redact(command),
			passed: code === 0 && !stop,
			exit: code,
			summary,
			seconds,
			log
		};
	} finally {
		file.close();
	}
}
function setupStep(name, command) {
	return {
		name,
		command,
		stopOnFailure: true,
		needsProxyPassword: true
	};
}
function runChecks(environment, commit, steps) {
	const { store, subfolder, isolation, folder, logFolder, secrets, seconds, signal } = environment;
	return require_scratch.withScratch(async (scratch) => {
		const root = (0, node_path.join)(scratch, "repo");
		const standalone = isolation.kind === "confined";
		const checkout = await require_hidden_paths.createCheckout({
			store,
			commit,
			root,
			subfolder,
			standalone
		});
		return require_hidden_paths.withSandbox(sandboxForChecks(environment, checkout, steps), async (sandbox) => {
			const runs = [];
			for (const step of steps) {
				const { name, command } = step;
				const env = checkVariables(environment, checkout, step);
				const run = await runLogged({
					name,
					command,
					job: {
						...sandbox.commandFor(shellArguments(command), env),
						seconds,
						signal
					},
					folder,
					log: `${logFolder}/${name}.log`,
					secrets
				});
				runs.push(run);
				environment.onRun?.(run);
				if (step.stopOnFailure && !run.passed) break;
			}
			return runs;
		});
	});
}
function differences(before, after) {
	const paths = new Set([...before.keys(), ...after.keys()]);
	const differs = (path) => before.get(path)?.id !== after.get(path)?.id || before.get(path)?.mode !== after.get(path)?.mode;
	return new Map([...paths].filter(differs).map((path) => [path, after.get(path) ?? null]));
}
function manifestOf(content) {
	try {
		return require_layout.objectIn(JSON.parse(new TextDecoder().decode(content)));
	} catch {
		return {};
	}
}
async function programsOf({ store, commit, subfolder, commands }) {
	const [manifest, makefile] = [node_path.posix.join(subfolder, "package.json"), node_path.posix.join(subfolder, "Makefile")];
	const files = await store.read(commit, [manifest, makefile]);
	const scripts = require_layout.objectIn(manifestOf(files.get(manifest)).scripts);
	const programs = new Set();
	const lines = new Set(commands);
	for (const line of lines) {
		for (const [, name = ""] of line.matchAll(/\b(?:npm|pnpm|yarn|bun) +(?:-\S+ +)*(?:run(?:-script)? +)?([\w:.-]+)/g)) for (const stage of [
			"pre",
			"",
			"post"
		]) lines.add(require_layout.textIn(scripts[stage + (name === "t" ? "test" : name)]));
		if (/\bmake\b/.test(line)) lines.add((files.get(makefile)?.toString() ?? "").replace(/^(?:\t[@-]*|.*)/gm, ""));
		const named = scriptsRunBy(line).map((path) => node_path.posix.join(subfolder, path));
		for (const path of named) programs.add(path);
		for (const [path, content] of await store.read(commit, named)) if (/\.(?:ba)?sh$/.test(path) || /^#!.*sh\b/.test(content.toString("latin1", 0, 80))) lines.add(content.toString().replace(/^\s*#.*/gm, ""));
	}
	return programs;
}
async function harmlessManifests(store, from, to, changed) {
	const paths = changed.filter((path) => node_path.posix.basename(path) === "package.json");
	const [before, after] = await Promise.all([store.read(from, paths), store.read(to, paths)]);
	const runnerPart = (content) => JSON.stringify(RUNNER_KEYS.map((key) => manifestOf(content)[key]));
	return paths.filter((path) => before.has(path) && after.has(path) && !isTestFile(node_path.posix.join(path, "../file")) && runnerPart(before.get(path)) === runnerPart(after.get(path)));
}
async function whitespaceWarnings(store, from, to) {
	try {
		await store.git([
			"-c",
			"core.whitespace=cr-at-eol",
			"diff",
			"--check",
			from,
			to
		]).then(require_git.asText);
		return [];
	} catch (error) {
		if (!(error instanceof require_git.GitError)) throw error;
		return [`\`git diff --check\` complains: ${require_text.oneLine(error.stdout, 500)}`];
	}
}
async function patchedTrees(patching) {
	const { store, commit } = patching;
	const whole = await store.apply(commit, patching.patch);
	const [before, after, programs, warnings] = await Promise.all([
		store.tree(commit),
		store.tree(whole),
		programsOf(patching),
		whitespaceWarnings(store, commit, whole)
	]);
	const changes = differences(before, after);
	try {
		require_permit.requirePermitted(changes, before, {
			globs: ["**", ...require_permit.splitGlobs(patching.globs).allowed],
			subfolder: "",
			agentFiles: require_agents.AGENT_FILES
		});
	} catch (error) {
		throw error instanceof require_permit.Refusal ? new require_scratch.UserError(`The patch is refused. ${error.message}`, "Ask for a new run.", "patch_refused") : error;
	}
	const harmless = await harmlessManifests(store, commit, whole, [...changes.keys()]);
	const restored = [...changes.keys()].filter((path) => (isTestFile(path) || programs.has(path)) && !harmless.includes(path));
	const kept = require_diff.splitDiff(patching.patch.toString()).filter(({ path }) => !restored.includes(path));
	warnings.push(...suspiciousLines(kept.map(({ text }) => text).join("")));
	if (restored.length === 0) return {
		patchedCommit: whole,
		patchedWithOriginalTests: whole,
		restored,
		warnings
	};
	const originals = await store.read(commit, restored);
	const undo = restored.map((path) => [path, originals.has(path) ? {
		mode: before.get(path).mode,
		content: originals.get(path)
	} : null]);
	return {
		patchedCommit: whole,
		patchedWithOriginalTests: await store.commit(whole, new Map(undo)),
		restored,
		warnings
	};
}
const COMMAND_NOT_FOUND = 127;
const ONLY_OWN_TESTS = "The tests pass only with the patch's own changes to them or to what runs them. Read those changes; if they are right, accept with `--unverified`.";
function resultOf(before, after, wholePasses) {
	if (!before || !after) return {
		result: "setup_failed",
		warnings: before ? ["The setup works before the patch and fails after it, so the patch is the likely cause."] : []
	};
	if (before.exit === COMMAND_NOT_FOUND && after.exit === COMMAND_NOT_FOUND) return {
		result: "setup_failed",
		warnings: [`The test command was not found (${after.summary}). A new clone has nothing installed, so it may need \`--setup\`.`]
	};
	if (after.passed && wholePasses) return {
		result: before.passed ? "still_passing" : "fixed",
		warnings: []
	};
	const warnings = wholePasses ? [ONLY_OWN_TESTS] : [];
	if (after.passed) warnings.push("The original tests pass with the patch, but its own changes to the tests make them fail.");
	return {
		result: before.passed ? "broke" : "still_failing",
		warnings
	};
}
async function storeWithCommit(source, status, commit, scratch, start) {
	const { store, remote } = await require_hidden_paths.openHistory(source, scratch, start.fetch);
	if (await store.hasCommit(commit)) return store;
	if (status.request?.repo === "synthetic") throw new require_scratch.UserError("The run read the synthetic repository.", "Pass `--repo synthetic`, and no `--test`.");
	if (remote) return require_hidden_paths.fetchCommit(store, remote, commit).then(() => store);
	const pull = status.source.pull_request ? ` (or \`git fetch origin pull/${status.source.pull_request}/head\`)` : "";
	throw new require_scratch.UserError(`${source.layout.root} lacks commit ${commit}, which the run read.`, `Run \`git fetch origin ${commit}\`${pull} there.`, "missing_commit");
}
async function movedOn(source, { source: { ref, commit, pull_request } }) {
	const branches = ref && !commit?.startsWith(ref) ? [`origin/${ref}`, ref] : [];
	for (const name of pull_request ? branches : [...branches.toReversed(), "HEAD"]) {
		const now = await source.find(name);
		if (now) return now === commit ? [] : [`${name} has moved on: it is at ${require_text.shortCommit(now)}, and the patch was tested on ${commit?.slice(0, 12)}.`];
	}
	return [];
}
async function runTests(environment, commit, trees, test, setup) {
	const runs = [];
	const tried = async (name, tree) => {
		const steps = [...setup ? [setupStep(`setup-${name}`, setup)] : [], {
			name,
			command: test
		}];
		runs.push(...await runChecks(environment, tree, steps));
		return runs.find((run) => run.name === name);
	};
	const before = await tried("before", commit);
	const after = before && await tried("after", trees.patchedWithOriginalTests);
	return {
		runs,
		...resultOf(before, after, (after && trees.patchedWithOriginalTests !== trees.patchedCommit ? await tried("own-tests", trees.patchedCommit) : after)?.passed ?? false)
	};
}
async function testPatch({ folder, status }, commit, scratch, start) {
	const { request, signal, onRun } = start;
	const { repo } = request.source;
	const { setup } = request.checks;
	const test = request.checks.test ?? (repo === "synthetic" ? require_permit.acceptanceCommand() : void 0);
	if (!test) throw new require_scratch.UserError("There is no test command.", "Set `test` (`--test`) to the command that runs the tests.");
	const source = await require_permit.openSource(repo, scratch, signal);
	const copy = start.copy && require_scratch.realPath(start.copy);
	if (copy && ((0, node_fs.existsSync)(copy) || require_scratch.isInside(copy, source.layout.root) || require_scratch.isInside(copy, require_scratch.realPath(folder)))) throw new require_scratch.UserError(`--copy ${start.copy} exists, or lies in the repository or the evidence.`, "Name a new folder elsewhere.");
	const store = await storeWithCommit(source, status, commit, scratch, start);
	const patch = (0, node_fs.readFileSync)((0, node_path.join)(folder, require_layout.FILES.patch));
	start.showPatch?.(patch.toString());
	const subfolder = source.subfolder || status.source.subfolder;
	const patching = {
		store,
		commit,
		patch,
		subfolder,
		globs: status.request?.paths ?? [],
		commands: [test, setup ?? ""]
	};
	const [trees, moved] = await Promise.all([patchedTrees(patching), movedOn(source, status)]);
	const isolation = await require_isolation.chooseIsolation(request.permissions.confine, { kind: "model_code" }, start.mayRunUnconfined);
	for (const stale of [require_layout.FILES.verification, require_layout.FILES.verificationLogs]) (0, node_fs.rmSync)((0, node_path.join)(folder, stale), {
		recursive: true,
		force: true
	});
	const tested = await runTests({
		source,
		store,
		subfolder,
		isolation,
		folder,
		logFolder: require_layout.FILES.verificationLogs,
		secrets: require_known_secrets.secretsOfRequest(request),
		seconds: request.limits.seconds,
		signal,
		onRun
	}, commit, trees, test, setup);
	if (copy) await require_hidden_paths.createCheckout({
		store,
		commit: trees.patchedCommit,
		head: commit,
		root: copy,
		subfolder: "",
		standalone: true
	});
	const confined = isolation.kind === "confined";
	const unconfined = confined ? [] : [`The tests ran unconfined: ${require_isolation.describeIsolation(isolation)}.`];
	return {
		...tested,
		confined,
		restored: trees.restored,
		warnings: [
			...moved,
			...trees.warnings,
			...tested.warnings,
			...unconfined
		]
	};
}
async function verifyRun(start) {
	const evidence = require_reader.readIntactEvidence(start.folder);
	const { status, folder } = evidence;
	const { commit } = status.source;
	if (status.wrapper_exit !== 0) throw new require_scratch.UserError(`The run ended with ${status.verdict}, so it proposed nothing.`, "Start a new run.", "run_failed");
	if (status.patch.state === "refused") throw new require_scratch.UserError(`The run's patch was refused. ${status.patch.detail}`, "Send it back with `proffer decide RUN redo`.", "patch_refused");
	let results = {
		result: "no_patch",
		confined: false,
		runs: [],
		restored: [],
		warnings: []
	};
	if (status.patch.state === "proposed" && commit) {
		require_layout.requirePosix();
		results = await require_scratch.withScratch((scratch) => testPatch(evidence, commit, scratch, start));
	}
	const verification = {
		schema_version: 1,
		run_id: status.run_id,
		commit,
		patch_sha256: require_view.patchDigest(status),
		...results,
		verified_at: new Date().toISOString()
	};
	require_reader.writeRecord(folder, require_layout.FILES.verification, verification);
	require_html.writeReport({
		...evidence,
		verification
	});
	return {
		...evidence,
		verification
	};
}
Object.defineProperty(exports, "manifestOf", {
	enumerable: true,
	get: function() {
		return manifestOf;
	}
});
Object.defineProperty(exports, "runChecks", {
	enumerable: true,
	get: function() {
		return runChecks;
	}
});
Object.defineProperty(exports, "setupStep", {
	enumerable: true,
	get: function() {
		return setupStep;
	}
});
Object.defineProperty(exports, "verifyRun", {
	enumerable: true,
	get: function() {
		return verifyRun;
	}
});
