let node_fs = require("node:fs");
let node_path = require("node:path");
const require_cli = require("./cli.js");
const require_subject = require("./cli-subject.js");
const require_locate = require("./cli-locate.js");
const require_view = require("./cli-view.js");
const require_isolation = require("./cli-isolation.js");
require("./cli-option-flags.js");
const require_html = require("./cli-html.js");
let node_os = require("node:os");
const require_programs = require("./cli-programs.js");
const require_mounts = require("./cli-mounts.js");
const require_diff = require("./cli-diff.js");
const require_paths = require("./cli-paths.js");
function editableFolders(environment, root) {
	const folders = require_cli.namesIn((0, node_path.join)(environment, "lib")).map((python) => (0, node_path.join)(environment, "lib", python, "site-packages")).flatMap((site) => require_cli.namesIn(site).filter((name) => /\.pth$|^__editable__.*\.py$/.test(name)).flatMap((name) => {
		const text = (0, node_fs.readFileSync)((0, node_path.join)(site, name), "utf8");
		if (name.endsWith(".pth")) return text.split("\n").map((line) => line.trim());
		return [...(/^MAPPING.*/m.exec(text)?.[0] ?? "").matchAll(/'(\/[^']+)'/g)].map(([, path]) => (0, node_path.dirname)(path));
	}));
	return [...new Set(folders.filter((path) => require_cli.isInside(path, root) && require_cli.isFolder(path)).map((path) => (0, node_path.relative)(root, path)))];
}
const MAX_LOG_BYTES = 67108864;
const TALLY = /\b\d+ (?:pass|fail)(?:ed|ing|ures?)\b|^\W{0,3}(?:pass|fail) \d+$/i;
function summaryOf(tail) {
	return tail.split("\n").map((line) => require_cli.oneLine(line, 140)).filter((line) => TALLY.test(line)).slice(-2).map((line) => line.replace(/^[#ℹ] /, "")).join("; ") || require_cli.lastLine(tail);
}
async function runLogged({ name, command, log, folder, secrets, ...job }) {
	const path = (0, node_path.join)(folder, log);
	(0, node_fs.mkdirSync)((0, node_path.dirname)(path), { recursive: true });
	const file = new require_cli.RawFile(path, MAX_LOG_BYTES);
	const stdout = new require_cli.StreamRedactor(secrets, (chunk) => file.write(chunk));
	const argv = [
		"/bin/sh",
		command.includes("\n") ? "-ec" : "-c",
		command
	];
	const startedAt = process.uptime();
	try {
		const { exit, stop, sinkError } = await require_cli.supervise({
			...job,
			argv,
			maxBytes: MAX_LOG_BYTES,
			stdout
		});
		job.signal?.throwIfAborted();
		if (sinkError) throw sinkError;
		stdout.end();
		let summary = summaryOf(require_cli.tailOf(path, 4096));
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
	const found = Object.entries(TOOLCHAINS).map(([name, usual]) => [name, process.env[name] ?? (usual ? (0, node_path.join)((0, node_os.homedir)(), usual) : "")]);
	return Object.fromEntries(found.filter(([, path]) => path && (0, node_fs.existsSync)(path)));
}
async function trial(ground, label, commit, steps) {
	const { store, source, subfolder, bubblewrap, folder, secrets, seconds, signal } = ground;
	const place = (0, node_path.join)(ground.scratch, label);
	const { root, cwd } = await require_isolation.createCheckout({
		store,
		commit,
		root: (0, node_path.join)(place, "repo"),
		subfolder,
		standalone: !!bubblewrap
	});
	const [HOME, TMPDIR] = [(0, node_path.join)(place, "home"), (0, node_path.join)(place, "tmp")];
	for (const own of [HOME, TMPDIR]) (0, node_fs.mkdirSync)(own);
	const tools = toolchains();
	const editable = tools.VIRTUAL_ENV ? editableFolders(tools.VIRTUAL_ENV, source.layout.root) : [];
	const imports = editable.length > 0 ? { PYTHONPATH: editable.map((path) => (0, node_path.join)(root, path)).join(":") } : {};
	const runs = [];
	for (const { name, command, gate } of steps) {
		const inherited = Object.entries(require_programs.allowedEnvironment()).filter(([, value = ""]) => gate || secrets.find(value).length === 0);
		const env = {
			...ground.env ?? {
				...Object.fromEntries(inherited),
				...tools,
				HOME,
				TMPDIR,
				CI: "true"
			},
			...imports
		};
		const readable = [...Object.values(tools), ...require_mounts.pathsNamedIn(simpleCommandsOf(command).flat())];
		const hidden = [
			source.layout.root,
			source.layout.commonFolder,
			folder
		];
		const confinement = bubblewrap ? require_mounts.confinementFor(bubblewrap, {
			cwd,
			readable,
			writable: [
				root,
				HOME,
				TMPDIR
			],
			hidden
		}) : void 0;
		const run = await runLogged({
			name,
			command,
			log: `${ground.logFolder}/${name}.log`,
			folder,
			secrets,
			cwd,
			env,
			confinement,
			seconds,
			signal
		});
		runs.push(run);
		ground.onRun?.(run);
		if (gate && !run.passed) break;
	}
	return runs;
}
function differences(before, after) {
	const paths = new Set([...before.keys(), ...after.keys()]);
	const differs = (path) => before.get(path)?.id !== after.get(path)?.id || before.get(path)?.mode !== after.get(path)?.mode;
	return new Map([...paths].filter(differs).map((path) => [path, after.get(path) ?? null]));
}
function manifestOf(content) {
	try {
		return require_cli.objectIn(JSON.parse(new TextDecoder().decode(content)));
	} catch {
		return {};
	}
}
async function programsOf({ store, commit, subfolder, commands }) {
	const [manifest, makefile] = [node_path.posix.join(subfolder, "package.json"), node_path.posix.join(subfolder, "Makefile")];
	const files = await store.read(commit, [manifest, makefile]);
	const scripts = require_cli.objectIn(manifestOf(files.get(manifest)).scripts);
	const programs = new Set();
	const lines = new Set(commands);
	for (const line of lines) {
		for (const [, name = ""] of line.matchAll(/\b(?:npm|pnpm|yarn|bun) +(?:-\S+ +)*(?:run(?:-script)? +)?([\w:.-]+)/g)) for (const stage of [
			"pre",
			"",
			"post"
		]) lines.add(require_cli.textIn(scripts[stage + (name === "t" ? "test" : name)]));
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
		]);
		return [];
	} catch (error) {
		if (!(error instanceof require_paths.GitError)) throw error;
		return [`\`git diff --check\` complains: ${require_cli.oneLine(error.stdout, 500)}`];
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
		require_subject.requirePermitted(changes, before, {
			globs: ["**", ...require_subject.splitGlobs(patching.globs).allowed],
			subfolder: ""
		});
	} catch (error) {
		throw error instanceof require_subject.Refusal ? new require_cli.UserError(`The patch is refused. ${error.message}`, "Ask for a new run.", "patch_refused") : error;
	}
	const harmless = await harmlessManifests(store, commit, whole, [...changes.keys()]);
	const restored = [...changes.keys()].filter((path) => (isTestFile(path) || programs.has(path)) && !harmless.includes(path));
	const kept = require_diff.splitDiff(patching.patch.toString()).filter(({ path }) => !restored.includes(path));
	warnings.push(...suspiciousLines(kept.map(({ text }) => text).join("")));
	if (restored.length === 0) return {
		whole,
		deciding: whole,
		restored,
		warnings
	};
	const originals = await store.read(commit, restored);
	const undo = restored.map((path) => [path, originals.has(path) ? {
		mode: before.get(path).mode,
		content: originals.get(path)
	} : null]);
	return {
		whole,
		deciding: await store.commit(whole, new Map(undo)),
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
	const warnings = after.passed ? ["The original tests pass with the patch, but its own changes to the tests make them fail."] : wholePasses ? [ONLY_OWN_TESTS] : [];
	return {
		result: before.passed ? "broke" : "still_failing",
		warnings
	};
}
function verifyExitCode(verification) {
	return require_view.isPassing(verification) ? 0 : verification.result === "setup_failed" ? require_cli.EXIT_CODES.launch_error : 1;
}
async function storeWithCommit(source, status, commit, scratch, request) {
	const { store, remote } = await require_subject.openHistory(source, scratch, request.signal, request.fetch);
	if (await store.hasCommit(commit)) return store;
	if (status.request?.repo === "synthetic") throw new require_cli.UserError("The run read the synthetic repository.", "Pass `--repo synthetic`, and no `--test`.");
	if (remote) return require_subject.fetchCommit(store, remote, commit).then(() => store);
	const pull = status.source.pull_request ? ` (or \`git fetch origin pull/${status.source.pull_request}/head\`)` : "";
	throw new require_cli.UserError(`${source.layout.root} lacks commit ${commit}, which the run read.`, `Run \`git fetch origin ${commit}\`${pull} there.`, "missing_commit");
}
async function movedOn(source, { source: { ref, commit, pull_request } }) {
	const branches = ref && !commit?.startsWith(ref) ? [`origin/${ref}`, ref] : [];
	for (const name of pull_request ? branches : [...branches.toReversed(), "HEAD"]) {
		const now = await source.find(name);
		if (now) return now === commit ? [] : [`${name} has moved on: it is at ${now.slice(0, 12)}, and the patch was tested on ${commit?.slice(0, 12)}.`];
	}
	return [];
}
async function requireSafeToRun(request) {
	const confinement = await require_isolation.chooseConfinement(request.confine);
	if (confinement.fix === void 0 || await request.mayRunUnconfined?.(confinement)) return confinement;
	const problem = `The patch is code that a model wrote, and it cannot be confined here: ${confinement.detail}.`;
	throw new require_cli.UserError(problem, `${confinement.fix} Or read the patch and pass \`--confine off\`.`, "confinement_unavailable");
}
async function runTests(ground, commit, trees, test, setup) {
	const runs = [];
	const tried = async (name, tree) => {
		const steps = [...setup ? [{
			name: `setup-${name}`,
			command: setup,
			gate: true
		}] : [], {
			name,
			command: test
		}];
		runs.push(...await trial(ground, name, tree, steps));
		return runs.find((run) => run.name === name);
	};
	const before = await tried("before", commit);
	const after = before && await tried("after", trees.deciding);
	return {
		runs,
		...resultOf(before, after, (after && trees.deciding !== trees.whole ? await tried("own-tests", trees.whole) : after)?.passed ?? false)
	};
}
async function testPatch({ folder, status }, commit, scratch, request) {
	const test = request.test ?? (request.repo === "synthetic" ? require_subject.acceptanceCommand() : void 0);
	if (!test) throw new require_cli.UserError("There is no test command.", "Set `test` (`--test`) to the command that runs the tests.");
	const source = await require_subject.openSource(request.repo, scratch);
	const copy = request.copy && require_cli.realPath(request.copy);
	if (copy && ((0, node_fs.existsSync)(copy) || require_cli.isInside(copy, source.layout.root) || require_cli.isInside(copy, require_cli.realPath(folder)))) throw new require_cli.UserError(`--copy ${request.copy} exists, or lies in the repository or the evidence.`, "Name a new folder elsewhere.");
	const store = await storeWithCommit(source, status, commit, scratch, request);
	const patch = (0, node_fs.readFileSync)((0, node_path.join)(folder, require_cli.FILES.patch));
	request.showPatch?.(patch.toString());
	const subfolder = source.subfolder || status.source.subfolder;
	const patching = {
		store,
		commit,
		patch,
		subfolder,
		globs: status.request?.paths ?? [],
		commands: [test, request.setup ?? ""]
	};
	const [trees, moved] = await Promise.all([patchedTrees(patching), movedOn(source, status)]);
	const { bubblewrap, detail } = await requireSafeToRun(request);
	for (const stale of [require_cli.FILES.verification, require_cli.FILES.verificationLogs]) (0, node_fs.rmSync)((0, node_path.join)(folder, stale), {
		recursive: true,
		force: true
	});
	const { seconds, signal, onRun } = request;
	const tested = await runTests({
		source,
		store,
		subfolder,
		scratch,
		bubblewrap,
		folder,
		logFolder: require_cli.FILES.verificationLogs,
		secrets: require_subject.knownSecrets(request.repo),
		seconds,
		signal,
		onRun
	}, commit, trees, test, request.setup);
	if (copy) await require_isolation.createCheckout({
		store,
		commit: trees.whole,
		head: commit,
		root: copy,
		subfolder: "",
		standalone: true
	});
	const unconfined = bubblewrap ? [] : [`The tests ran unconfined: ${detail}.`];
	return {
		...tested,
		confined: !!bubblewrap,
		restored: trees.restored,
		warnings: [
			...moved,
			...trees.warnings,
			...tested.warnings,
			...unconfined
		]
	};
}
async function verify(request) {
	const evidence = require_locate.readIntactEvidence(request.folder);
	const { status, folder } = evidence;
	const { commit } = status.source;
	if (status.wrapper_exit !== 0) throw new require_cli.UserError(`The run ended with ${status.verdict}, so it proposed nothing.`, "Start a new run.", "run_failed");
	if (status.patch.state === "refused") throw new require_cli.UserError(`The run's patch was refused. ${status.patch.detail}`, "Send it back with `proffer decide RUN redo`.", "patch_refused");
	let results = {
		result: "no_patch",
		confined: false,
		runs: [],
		restored: [],
		warnings: []
	};
	if (status.patch.state === "proposed" && commit) {
		require_cli.requirePosix();
		results = await require_cli.withScratch((scratch) => testPatch(evidence, commit, scratch, request));
	}
	const verification = {
		schema_version: 1,
		run_id: status.run_id,
		commit,
		patch_sha256: require_view.patchDigest(status),
		...results,
		verified_at: new Date().toISOString()
	};
	require_locate.writeRecord(folder, require_cli.FILES.verification, verification);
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
Object.defineProperty(exports, "requireSafeToRun", {
	enumerable: true,
	get: function() {
		return requireSafeToRun;
	}
});
Object.defineProperty(exports, "trial", {
	enumerable: true,
	get: function() {
		return trial;
	}
});
Object.defineProperty(exports, "verify", {
	enumerable: true,
	get: function() {
		return verify;
	}
});
Object.defineProperty(exports, "verifyExitCode", {
	enumerable: true,
	get: function() {
		return verifyExitCode;
	}
});
