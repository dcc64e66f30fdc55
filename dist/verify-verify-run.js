const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_scratch = require("./process-scratch.js");
const require_lock = require("./base-lock.js");
const require_text = require("./base-text.js");
const require_permit = require("./patch-permit.js");
const require_layout = require("./git-layout.js");
const require_reader = require("./evidence-reader.js");
const require_view = require("./report-view.js");
const require_hidden_paths = require("./sandbox-hidden-paths.js");
const require_git = require("./git-git.js");
const require_object_store = require("./git-object-store.js");
const require_source = require("./git-source.js");
const require_project = require("./verify-project-index.js");
const require_html = require("./report-html.js");
const require_isolation = require("./sandbox-isolation.js");
const require_known_secrets = require("./secrets-known-secrets.js");
const require_agents = require("./agents-index.js");
const require_unbash = require("./lib-unbash.js");
const require_host = require("./base-host.js");
const require_programs = require("./process-programs.js");
let node_os = require("node:os");
const require_stream_redactor = require("./secrets-stream-redactor.js");
const require_tap_parser = require("./lib-tap-parser.js");
let node_buffer = require("node:buffer");
const require_fast_xml_parser = require("./lib-fast-xml-parser.js");
const require_picomatch$1 = require("./lib-picomatch.js");
const require_diff = require("./lib-diff.js");
let node_util = require("node:util");
const require_diff$1 = require("./git-diff.js");
const MAX_POINTER_BYTES = 1024;
const POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\n(?:.*\n)*?oid sha256:((\w\w)(\w\w)[0-9a-f]{60})\n/;
async function fillInLfsFiles(files, lfsFolder) {
	if (!require_scratch.isFolder(lfsFolder)) return;
	const listed = await require_hidden_paths.gitOnFiles(files, [
		"ls-files",
		"-z",
		"--",
		":(attr:filter=lfs)"
	]);
	const filled = [];
	for (const name of require_hidden_paths.nulSeparated(listed)) {
		const path = (0, node_path.join)(files.root, name);
		if (!(0, node_fs.lstatSync)(path, { throwIfNoEntry: false })?.isFile()) continue;
		const [, id, first = "", second = ""] = POINTER.exec(require_scratch.headOf(path, MAX_POINTER_BYTES)) ?? [];
		const content = id && (0, node_path.join)(lfsFolder, first, second, id);
		if (!content || !(0, node_fs.existsSync)(content)) continue;
		const { mode } = (0, node_fs.statSync)(path);
		(0, node_fs.copyFileSync)(content, path, node_fs.constants.COPYFILE_FICLONE);
		(0, node_fs.chmodSync)(path, mode);
		filled.push(name);
	}
	await require_hidden_paths.gitOnFiles(files, [
		"update-index",
		"--assume-unchanged",
		"-z",
		"--stdin"
	], { input: require_hidden_paths.nulTerminated(filled) });
}
async function tagsInHistory(source, store, head) {
	const all = await source.tags();
	if (!all) return "";
	const refsFile = (0, node_path.join)(store.folder, "packed-refs");
	(0, node_fs.writeFileSync)(refsFile, `${all}\n`);
	const args = [
		"for-each-ref",
		`--merged=${head}`,
		"--format=%(objectname) %(refname)",
		"refs/tags"
	];
	const merged = await store.git(args).catch(require_git.ignoreGitError);
	(0, node_fs.rmSync)(refsFile);
	return merged?.toString() ?? "";
}
function historyOf({ head, tags }) {
	return [head, ...tags.match(/^\w+/gm) ?? []];
}
async function submoduleTemplate(spec, path, commit) {
	const root = (0, node_path.join)(spec.source.layout.root, path);
	if (!(0, node_fs.existsSync)((0, node_path.join)(root, ".git"))) return;
	const folder = (0, node_path.join)(spec.folder, `submodule-${require_scratch.shortId()}`);
	const source = new require_source.Source(root, spec.store.signal);
	const store = source.openStore(folder);
	if (!await store.hasCommit(commit)) return;
	return prepareClones({
		...spec,
		source,
		store,
		head: commit,
		folder
	});
}
async function prepareClones(spec) {
	const { source, head, folder, copyHistory } = spec;
	const store = new require_object_store.ObjectStore((0, node_path.join)(folder, "checkouts.git"), {
		objectFormat: spec.store.spec.objectFormat,
		borrowFrom: spec.store.objectFolders,
		shallow: require_scratch.textOrEmpty((0, node_path.join)(spec.store.folder, "shallow")),
		obeysAttributes: true
	}, spec.store.signal);
	const [tags, tree] = await Promise.all([tagsInHistory(source, store, head), spec.store.tree(head)]);
	const packed = (0, node_path.join)(folder, "history");
	if (copyHistory) await store.packInto(packed, historyOf({
		head,
		tags
	}));
	const template = {
		store,
		head,
		tags,
		history: copyHistory ? [packed] : store.objectFolders,
		lfsFolder: (0, node_path.join)(source.layout.commonFolder, "lfs/objects"),
		submodules: new Map(),
		missingSubmodules: []
	};
	for (const [path, { id }] of [...tree].filter(([, { mode }]) => mode === require_object_store.SUBMODULE_MODE)) {
		const submodule = await submoduleTemplate(spec, path, id);
		if (submodule) {
			template.submodules.set(path, submodule);
			template.missingSubmodules.push(...submodule.missingSubmodules.map((one) => `${path}/${one}`));
		} else template.missingSubmodules.push(path);
	}
	return template;
}
function historyFolders({ history, submodules }) {
	return [...history, ...[...submodules.values()].flatMap(historyFolders)];
}
async function writeClone(template, commit, root, standalone = false) {
	const { store, head, tags } = template;
	const files = await require_hidden_paths.checkOutFiles({
		store,
		commit,
		root
	});
	const gitFolder = (0, node_path.join)(root, ".git");
	require_object_store.writeGitFolder(gitFolder, {
		...store.spec,
		borrowFrom: standalone ? [] : template.history,
		head,
		links: true
	});
	(0, node_fs.writeFileSync)((0, node_path.join)(gitFolder, "packed-refs"), tags);
	const history = standalone ? historyOf(template) : [`^${head}^{tree}`];
	const work = [fillInLfsFiles(files, template.lfsFolder)];
	if (standalone || commit !== head) work.push(store.packInto((0, node_path.join)(gitFolder, "objects"), [`${commit}^{tree}`, ...history]));
	await Promise.all(work);
	(0, node_fs.copyFileSync)(files.index, (0, node_path.join)(gitFolder, "index"));
	for (const [path, submodule] of template.submodules) await writeClone(submodule, submodule.head, (0, node_path.join)(root, path), standalone);
	return files;
}
function differences(before, after) {
	const changes = new Map();
	for (const path of new Set([...before.keys(), ...after.keys()])) {
		const [old, now] = [before.get(path), after.get(path)];
		if (old?.id !== now?.id || old?.mode !== now?.mode) changes.set(path, now ?? null);
	}
	return changes;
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
		if (!(error instanceof require_git.GitError)) throw error;
		return [`\`git diff --check\` complains: ${require_text.oneLine(error.stdout, 500)}`];
	}
}
async function applyPatch(base, patch, globs) {
	const { store, commit } = base;
	const patchedCommit = await store.apply(commit, patch);
	const [patched, warnings] = await Promise.all([require_project.CommitFiles.open(store, patchedCommit), whitespaceWarnings(store, commit, patchedCommit)]);
	const changes = differences(base.tree, patched.tree);
	try {
		const allowed = ["**", ...require_permit.splitGlobs(globs).allowed];
		require_permit.requirePermitted(changes, base.tree, {
			globs: allowed,
			subfolder: "",
			agentFiles: require_agents.AGENT_FILES
		});
	} catch (error) {
		if (!(error instanceof require_permit.Refusal)) throw error;
		throw new require_scratch.UserError(`The patch is refused. ${error.message}`, "Ask for a new run.", "patch_refused");
	}
	return {
		base,
		patched,
		changed: [...changes.keys()],
		warnings
	};
}
const PASSES_OUTPUT_ON = /^(?:tee|cat|tail|head|ts|tap-\w+|faucet)$/;
const MAX_LOOP_COMMANDS = 50;
var Walker = class {
	folder;
	commands = [];
	constructor(folder) {
		this.folder = folder;
	}
	visit(node, isObserved) {
		const { folder } = this;
		switch (node.type) {
			case "Command":
				this.visitCommand(node, isObserved);
				break;
			case "Pipeline":
				this.visitPipeline(node, isObserved);
				break;
			case "If":
				require_unbash.forEachChild(node, (child) => this.visit(child, isObserved || child === node.clause));
				break;
			case "For":
				this.visitLoop(node, isObserved);
				break;
			case "Subshell":
			case "CommandExpansion":
			case "ProcessSubstitution":
				require_unbash.forEachChild(node, (child) => this.visit(child, isObserved || node.type !== "Subshell"));
				this.folder = folder;
				break;
			default: require_unbash.forEachChild(node, (child) => this.visit(child, isObserved));
		}
	}
	visitCommand(node, isObserved) {
		require_unbash.forEachChild(node, (child) => this.visit(child, isObserved));
		const words = [
			...node.prefix,
			node.name,
			...node.suffix
		].flatMap((part) => {
			if (part?.type === "Assignment") return part.text.replace(/["']/g, "");
			return part?.type === "Word" ? part.value : [];
		});
		const savesOutput = node.suffix.some((part) => part.type === "Redirect" && part.operator === ">" && !part.descriptor && !/log|^\/dev\//.test(part.target?.value ?? ""));
		const [program, target = ""] = words;
		if (program === "cd" && !target.includes("$")) this.folder = node_path.posix.isAbsolute(target) ? target : node_path.posix.join(this.folder, target);
		else if (program) this.commands.push({
			words,
			folder: this.folder,
			isObserved: isObserved || savesOutput
		});
	}
	visitPipeline({ commands, prefixes }, isObserved) {
		const isNegated = prefixes.some(({ type }) => type === "Negation");
		for (const [at, command] of commands.entries()) {
			const isRead = commands.slice(at + 1).some((reader) => reader.type !== "Command" || !PASSES_OUTPUT_ON.test(reader.name?.value ?? ""));
			this.visit(command, isObserved || isNegated || isRead);
		}
	}
	visitLoop(node, isObserved) {
		const start = this.commands.length;
		require_unbash.forEachChild(node, (child) => this.visit(child, isObserved));
		const variable = new RegExp(`\\$(?:${require_text.escapeRegExp(node.name.value)}\\b|\\{${require_text.escapeRegExp(node.name.value)}\\})`, "g");
		const usingVariable = this.commands.slice(start).filter(({ words }) => words.join(" ").search(variable) !== -1);
		for (const command of usingVariable.slice(0, MAX_LOOP_COMMANDS)) for (const { value } of node.wordlist ?? []) this.commands.push({
			...command,
			words: command.words.map((word) => word.replace(variable, () => value))
		});
	}
};
function commandsIn(script, folder) {
	const walker = new Walker(folder);
	walker.visit(require_unbash.parse(require_text.withLineFeeds(script)), false);
	return walker.commands;
}
function wordsIn(script) {
	return commandsIn(script, ".").flatMap(({ words }) => words);
}
const SHELL = /^(?:(?:ba|da|z)?sh|source|\.)$/;
const INTERPRETER = /^(?:node|tsx|ts-node|bun|deno|python[\d.]*|ruby|perl|php|Rscript|lua)$/;
const TEST_RUNNER = /^(?:pytest|jest|vitest|mocha|_mocha|ava|tape|tap|bats|prove)$/;
const WRAPPER = /^(?:env|npx|exec|time|timeout|nice|command|cross-env|xvfb-run|nyc|c8|\d+[smh]?|\w+=.*|-.*)$/s;
const WRAPPER_WITH_VERB = /^(?:(?:uv|poetry|pipenv|pdm|hatch|conda) run|(?:npm|pnpm|yarn|bundle) exec)$/;
const RUNS_NO_FILE = /^(?:--check|-c|-e|-p|--eval|--print|-l)$/;
const PRELOAD = /^(?:--require|-r|--import|--loader|--config)$/;
function withoutWrappers(words) {
	if (WRAPPER_WITH_VERB.test(words.slice(0, 2).join(" "))) return withoutWrappers(words.slice(2));
	return WRAPPER.test(words[0] ?? "") ? withoutWrappers(words.slice(1)) : [...words];
}
function isShell(program) {
	return SHELL.test(node_path.posix.basename(program));
}
function inlineScriptOf([program = "", ...args]) {
	const flag = args.findIndex((arg) => /^-\w*c$/.test(arg));
	return isShell(program) && flag !== -1 ? args[flag + 1] : void 0;
}
function filesRunBy([program = "", ...args]) {
	const name = node_path.posix.basename(program);
	const isOperand = (arg) => !arg.startsWith("-");
	if (TEST_RUNNER.test(name) || name === "node" && args.includes("--test")) {
		const preloaded = args.filter((_, at) => PRELOAD.test(args[at - 1] ?? ""));
		const assigned = args.flatMap((arg) => /^--(?:require|import|config)=(.+)/.exec(arg)?.[1] ?? []);
		return {
			files: [...preloaded, ...assigned].flatMap((file) => [file, `${file}.js`]),
			hasArguments: false
		};
	}
	if (!isShell(program) && !INTERPRETER.test(name)) return {
		files: program.includes("/") ? [program] : [],
		hasArguments: args.length > 0
	};
	const at = args.findIndex((arg, index) => isOperand(arg) && arg !== "run" && !PRELOAD.test(args[index - 1] ?? ""));
	const leading = args.slice(0, at + 1);
	if (!isShell(program) && leading.some((arg) => RUNS_NO_FILE.test(arg))) return {
		files: [],
		hasArguments: false
	};
	const spellings = (file) => [
		file,
		`${file}.js`,
		`${file.replaceAll(".", "/")}.py`
	];
	return {
		files: leading.filter(isOperand).flatMap(spellings),
		hasArguments: at < args.length - 1
	};
}
const TEST_FOLDER = /(?:^|\/)(?:tests?|e2e|cypress|(?:unit|integration|functional)[-_]?tests?|__(?:tests|mocks)__)\//i;
const POSSIBLE_TEST_FOLDER = /^(?:.*?\/)?(?:specs?|testing|t)\//i;
const DATA_FOLDER = /(?:^|\/)(?:test[-_]?data|(?:__)?(?:fixtures|snapshots)(?:__)?|expected(?:[-_]\w+)?|goldens?|baselines?)\//i;
const EXPECTED_OUTPUT = /(?:^|[._-])(?:expect(?:ed)?|golden|approved|snapshots?|fixtures?|test[-_]?(?:cases|vectors|data))(?:[._-]|$)|\.(?:cases|vectors)\.\w+$|\.(?:snap|ambr|stdout|stderr|out|exp)$/i;
const CERTAIN_TEST = /_test\.go$|\.(?:bats|feature|t)$/;
const LIKELY_TEST = /\.(?:test|spec|test-d)\.[cm]?[jt]sx?$|^test[-_]?setup|^setupTests\.|^run[-_]?tests?\./i;
const TEST_HELPER = /^test[-_]?(?:util|helper|support|common)/i;
const POSSIBLE_HELPER = /^_?(?:helpers?|support|common|assert\w*|matchers?)\./i;
const POSSIBLE_TEST = /(?:^|[._-])(?:tests?|spec|unittest)(?:[._-]|$)|^Test[A-Z]|\w(?:Tests?|Spec|IT)\.\w+$/;
const SOURCE_FILE = /\.(?:[cm]?[jt]sx?|py|rs|go|rb|java|kt|cs|swift|php|scala|c|cc|cpp|h|hpp|sh|exs?)$/;
const RUNNER_CONFIGURATION = new RegExp(`^(?:${[
	String.raw`\.mocharc.*|\.nycrc.*|\.c8rc.*|\.taprc|\.npmrc|\.yarnrc(?:\.yml)?`,
	String.raw`(?:jest|vitest|ava|karma|playwright|cypress)\.(?:conf|config|setup|workspace)\b.*`,
	String.raw`conftest\.py|\.?pytest\.(?:ini|toml)|noxfile\.py|\.coveragerc|(?:site|user)customize\.py`,
	String.raw`\.rspec|phpunit\.xml.*|gradlew|mvnw`
].join("|")})$`);
const SHADOWS_RUNNER = /(?:^|\/)(?:node_modules|\.cargo)\/|^(?:_?pytest|unittest|doctest)(?:\/|\.py$)/;
const DEPENDENCY_LIST = /^(?:package(?:-lock)?\.json|npm-shrinkwrap\.json|pnpm-(?:lock|workspace)\.yaml|.*\.lock|go\.(?:mod|sum|work)|Cargo\.toml|pyproject\.toml|setup\.(?:py|cfg)|.*(?:requirements|constraints).*\.(?:txt|in)|Gemfile|Pipfile)$/;
function isDependencyList(path) {
	return DEPENDENCY_LIST.test(node_path.posix.basename(path)) || /(?:^|\/)requirements\/[^/]+\.(?:txt|in)$/.test(path);
}
function mayBeTest(path) {
	const name = node_path.posix.basename(path);
	return [
		TEST_FOLDER,
		POSSIBLE_TEST_FOLDER,
		DATA_FOLDER
	].some((folder) => folder.test(path)) || [
		LIKELY_TEST,
		TEST_HELPER,
		POSSIBLE_TEST,
		RUNNER_CONFIGURATION
	].some((pattern) => pattern.test(name));
}
const INSTALLS_FROM_NPM = /^(?:npm (?:ci|i|install)|pnpm (?:i|install)|yarn(?: install)?)(?: -\S+)*$/;
const INSTALLS_FROM_PYPI = /^(?:\S*python[\d.]* -m |uv |\S*\/)?pip3? install /;
const ONLY_DOWNLOADS = /^(?:cargo fetch|go mod download|corepack (?:enable|install)|\S*python[\d.]* -m venv|(?:source|\.) \S+\/activate)(?: |$)/;
const NPM_BUILD_SCRIPT = /^(?:(?:pre|post)?(?:install|prepare)|prepublish|dependencies)$/;
const ONLY_ADDS_HOOKS = /^(?:husky(?: install)?|simple-git-hooks|lefthook install|not-in-publish \|\| .*)$/;
const LOCAL_REQUIREMENT = /^\s*(?:-e\b|--editable|\.|\/|.*\bfile:)/m;
const STEERS_INSTALL = /(?:^|\/)(?:\.npmrc|\.yarnrc.*|\.pnpmfile\.\w+|binding\.gyp)$|(?:^|\/)(?:patches|\.yarn)\//;
async function npmMayBuild(files, words) {
	const paths = [...files.tree.keys()];
	const manifests = paths.filter((path) => node_path.posix.basename(path) === "package.json");
	await files.load(manifests);
	const runsScripts = !words.includes("--ignore-scripts");
	for (const path of manifests) {
		const builds = Object.entries(require_layout.objectIn((await files.json(path)).scripts)).some(([name, script]) => NPM_BUILD_SCRIPT.test(name) && !ONLY_ADDS_HOOKS.test(require_layout.textIn(script)));
		if (runsScripts && builds || /"file:|"injected"/.test(await files.text(path))) return true;
	}
	return runsScripts && paths.some((path) => node_path.posix.basename(path) === "binding.gyp");
}
async function pipMayBuild(files, words, folder) {
	const args = words.slice(words.indexOf("install") + 1);
	for (const [at, arg] of args.entries()) if (/^(?:-r|-c|--requirement)$/.test(args[at - 1] ?? "")) {
		const list = await files.text(node_path.posix.join(folder, arg));
		if (!isDependencyList(arg) || LOCAL_REQUIREMENT.test(list) || /^\s*-r/m.test(list)) return true;
	} else if (LOCAL_REQUIREMENT.test(arg) || /[/$]/.test(arg)) return true;
	return false;
}
function changesDependencies(changed) {
	return changed.some((path) => isDependencyList(path) || STEERS_INSTALL.test(path));
}
async function onlyInstalls(setup, subfolder, { base, changed }) {
	if (changesDependencies(changed)) return false;
	for (const { words, folder } of commandsIn(setup, subfolder || ".")) {
		const line = withoutWrappers(words).join(" ");
		let mayBuild = !ONLY_DOWNLOADS.test(line);
		if (INSTALLS_FROM_NPM.test(line)) mayBuild = await npmMayBuild(base, words);
		else if (INSTALLS_FROM_PYPI.test(line)) mayBuild = await pipMayBuild(base, words, folder);
		if (mayBuild) return false;
	}
	return true;
}
const ABSOLUTE_PATH$1 = /(?<![\w.~/-])\/[^\s"'`;:&|<>()$=,]+/g;
function spellingsOf(folder, text) {
	const paths = (text.match(ABSOLUTE_PATH$1) ?? []).flatMap((path) => [...require_git.parentsOf(path), path]);
	return [folder, ...new Set(paths.filter((path) => path !== "" && require_scratch.realPath(path) === require_scratch.realPath(folder)))];
}
function replaceFolder(text, from, to, applies = () => true) {
	const spellings = spellingsOf(from, text).map(require_text.escapeRegExp).join("|");
	const pattern = new RegExp(`(?<![\\w.~/-])(?:${spellings})(?![\\w.-])(?=(?:/([^/\\s"'\`;:&|<>()]+))?)`, "g");
	return text.replace(pattern, (written, next) => applies(next) ? to : written);
}
function topNamesOf(tree) {
	return new Set([...tree.keys()].map((path) => path.split("/", 1)[0]));
}
function relocate(text, sourceRoot, cloneRoot, topNames) {
	const isInClone = (name) => !name || topNames.has(name) || !(0, node_fs.existsSync)((0, node_path.join)(sourceRoot, name));
	return replaceFolder(text, sourceRoot, cloneRoot, isInClone);
}
const INSTALLATIONS = {
	RUSTUP_HOME: ".rustup",
	PYENV_ROOT: ".pyenv",
	RBENV_ROOT: ".rbenv",
	ASDF_DATA_DIR: ".asdf",
	VOLTA_HOME: ".volta",
	NVM_DIR: ".nvm"
};
const TOOLCHAIN_VARIABLE = new RegExp(`^(?:${[
	String.raw`NODE_(?:OPTIONS|PATH|ENV|NO_WARNINGS)|(?:npm_config|NPM_CONFIG|YARN|PNPM|COREPACK|NVM)_\w+`,
	String.raw`PYTHON[A-Z_]+|PYENV_VERSION|(?:PYTEST|PIP|UV|POETRY|CONDA|SETUPTOOLS)_\w+|VIRTUAL_ENV`,
	String.raw`GO(?:ROOT|FLAGS|OS|ARCH|PROXY|NOPROXY|PRIVATE|SUMDB|NOSUMDB|TOOLCHAIN|EXPERIMENT|DEBUG|WORK|MAXPROCS|111MODULE|AMD64)`,
	String.raw`(?:CGO|CARGO|RUSTUP|RUST)_\w+|RUSTFLAGS|RUSTDOCFLAGS`,
	String.raw`JAVA_HOME\w*|JAVA_TOOL_OPTIONS|MAVEN_OPTS|GRADLE_OPTS|DOTNET_ROOT|RBENV_VERSION|ASDF_\w+_VERSION`,
	String.raw`CC|CXX|AR|(?:C|CXX|CPP|LD|MAKE)FLAGS|PKG_CONFIG_PATH|(?:DY)?LD_LIBRARY_PATH|LIBRARY_PATH|CPATH|SDKROOT`,
	String.raw`(?:REQUESTS|CURL)_CA_BUNDLE`
].join("|")})$`);
const OWN_PLACE = new RegExp([
	String.raw`CACHE|STORE|TARGET_DIR|BUILD_DIR|USERBASE|(?:USER|GLOBAL)CONFIG|CONFIG_FILE`,
	String.raw`^(?:CARGO|PNPM|COREPACK|POETRY)_HOME$|^CARGO_INSTALL_ROOT$|^YARN_\w*FOLDER$`,
	String.raw`^(?:npm_config|PIP|YARN)_\w*(?:prefix|target|log|logs_dir)$`,
	String.raw`^PYTHONNOUSERSITE$`,
	String.raw`^UV_\w*(?:DIR|ENVIRONMENT)$|^(?:POETRY|CONDA)_\w*(?:DIRS?|ENVS_PATH)$`
].join("|"), "i");
const ABOUT_CALLER = /^(?:npm_config_(?:call|package|workspaces?)|PYTEST_CURRENT_TEST|PYTHONSTARTUP)$/i;
const PASSWORD_IN_URL = /:\/\/[^/\s]*@/;
const CREDENTIAL = /auth|token|passw|secret|credential|_key\b|_otp\b|^\s*(?:key|otp)\s*=/i;
const CACHE_SETTING = /^\s*[\w-]*(?:cache|store|prefix|target-dir|GOPATH|GOBIN|globalFolder|rustc-wrapper)[\w-]*\s*[=:]/i;
const CONFIGURATION_FILES = [
	".npmrc",
	".yarnrc",
	".config/pip/pip.conf",
	".pip/pip.conf",
	".config/uv/uv.toml",
	".cargo/config.toml",
	".config/go/env"
];
function holdsSecret(text, secrets) {
	return PASSWORD_IN_URL.test(text) || secrets.find(text).length > 0;
}
function toolchainVariables(secrets) {
	const found = {};
	for (const [name, folder] of Object.entries(INSTALLATIONS)) {
		const path = require_host.host.variables[name] ?? (0, node_path.join)((0, node_os.homedir)(), folder);
		if ((0, node_fs.existsSync)(path)) found[name] = path;
	}
	const candidates = require_host.hostVariables((name) => TOOLCHAIN_VARIABLE.test(name) && !OWN_PLACE.test(name) && !ABOUT_CALLER.test(name));
	for (const [name, value = ""] of Object.entries(candidates)) if (!CREDENTIAL.test(name) && !holdsSecret(value, secrets)) found[name] = value;
	return found;
}
function copyToolConfiguration(home, secrets) {
	const { CARGO_HOME, NPM_CONFIG_USERCONFIG } = require_host.host.variables;
	const moved = {
		".npmrc": NPM_CONFIG_USERCONFIG,
		".cargo/config.toml": CARGO_HOME && (0, node_path.join)(CARGO_HOME, "config.toml")
	};
	const isHarmless = (line) => !CREDENTIAL.test(line) && !CACHE_SETTING.test(line) && !holdsSecret(line, secrets);
	for (const name of CONFIGURATION_FILES) {
		const path = moved[name] ?? (0, node_path.join)((0, node_os.homedir)(), name);
		if (!require_scratch.mayAccess(path, node_fs.constants.R_OK)) continue;
		const lines = (0, node_fs.readFileSync)(path, "utf8").split("\n");
		require_scratch.writeWithFolders((0, node_path.join)(home, name), lines.filter(isHarmless).join("\n"));
	}
}
const HOME_PROGRAMS = [
	".local/bin",
	"go/bin",
	".cargo/bin"
];
const USES_GLOBAL_NPM = /^(?!.*\bnvm\b).*\bnpm\b[^&;|\n]* (?:-g|--global)\b/s;
function intoClone({ settings, place, python, topNames }, text) {
	const { environment } = python;
	const moved = relocate(text, settings.source.layout.root, place.root, topNames);
	return environment ? replaceFolder(moved, environment.original, environment.layer) : moved;
}
function searchPath(site) {
	const { root } = site.settings.source.layout;
	const folders = require_programs.pathFolders().map((folder) => require_scratch.isInside(folder, root) && folder.endsWith("/node_modules/.bin") ? (0, node_path.join)(site.place.root, (0, node_path.relative)(root, folder)) : intoClone(site, folder));
	const [local, ...others] = HOME_PROGRAMS.map((name) => (0, node_path.join)(site.place.home, name));
	return (site.python.environment ? [
		...folders,
		local,
		...others
	] : [
		local,
		...folders,
		...others
	]).join(node_path.delimiter);
}
function checkVariables(site, step) {
	const { secrets, request, env: whole, isolation, source } = site.settings;
	if (whole) return {
		...whole,
		...request.checks.env
	};
	const inherited = Object.entries(require_programs.allowedEnvironment()).filter(([, value = ""]) => step.needsProxyPassword || secrets.find(value).length === 0);
	const variables = {
		...Object.fromEntries(inherited),
		CI: "true"
	};
	for (const [name, value] of Object.entries({
		...toolchainVariables(secrets),
		...request.checks.env
	})) if (value !== void 0) variables[name] = intoClone(site, value);
	if (!("PATH" in request.checks.env)) variables.PATH = searchPath(site);
	const imports = [...site.python.importFolders, variables.PYTHONPATH ?? []].flat();
	if (imports.length > 0) variables.PYTHONPATH = imports.join(node_path.delimiter);
	const { workspace } = require_host.host.runner;
	if (workspace && require_scratch.realPath(workspace) === source.layout.root) variables.GITHUB_WORKSPACE = site.place.root;
	if (isolation.kind !== "confined" && site.python.sites.length > 0) variables.PYTHONDONTWRITEBYTECODE ??= "1";
	if (USES_GLOBAL_NPM.test(step.command)) variables.npm_config_prefix ??= (0, node_path.join)(site.place.home, ".local");
	return variables;
}
function pathsOutsideClone({ place }, words) {
	return require_hidden_paths.pathsNamedIn(words).filter((path) => !require_scratch.isInside(path, place.folder));
}
function pathsNamedBy(site, step) {
	const namedIn = (command) => pathsOutsideClone(site, wordsIn(intoClone(site, command)));
	return [...namedIn(step.command), ...namedIn(site.setup).filter(require_scratch.isFolder)];
}
function pathsOfEnvironment(environment) {
	const base = require_project.basePrefixOf(environment);
	return [
		environment,
		...require_hidden_paths.installationAround((0, node_path.join)(environment, "bin/python")),
		...base ? require_hidden_paths.installationOfFolder((0, node_path.join)(base, "bin")) : []
	];
}
function sandboxForCheck(site, step) {
	const { settings, place, python, template, topNames } = site;
	const { isolation, source, folder, request, secrets } = settings;
	const { root } = source.layout;
	const settingValues = Object.values({
		...toolchainVariables(secrets),
		...request.checks.env
	}).map((value = "") => intoClone(site, value));
	const untrackedTools = require_programs.pathFolders().filter((path) => require_scratch.isInside(path, root) && (0, node_path.basename)(path) === "bin" && intoClone(site, path) === path);
	return {
		isolation,
		folder: place.folder,
		cwd: place.cwd,
		programs: [],
		tools: [
			...require_hidden_paths.installationsLinkedFromPath(),
			...python.outsidePackages,
			...pathsOutsideClone(site, settingValues.flatMap((value) => value.split(/[\s:]+/)))
		],
		readable: [
			...historyFolders(template),
			...untrackedTools.flatMap(require_hidden_paths.installationOfFolder),
			...python.links.values(),
			...python.environment ? pathsOfEnvironment(python.environment.original) : [],
			...require_project.userSites().map(({ path }) => path),
			...pathsNamedBy(site, step),
			...require_hidden_paths.mountedPaths(request)
		],
		writable: [place.root, place.reports],
		links: [...topNames].map((name) => ({
			path: (0, node_path.join)(root, name),
			target: (0, node_path.join)(place.root, name)
		})),
		hidden: require_hidden_paths.hiddenPaths(source.layout, folder)
	};
}
const MAX_LOG_BYTES = 67108864;
const TALLY = /\b\d+ (?:pass|fail)(?:ed|ing|ures?)\b|^\W{0,3}(?:pass|fail) \d+$/i;
function summaryOf(tail) {
	return tail.split("\n").map((line) => require_text.oneLine(line, 140)).filter((line) => TALLY.test(line)).slice(-2).map((line) => line.replace(/^[#ℹ] /, "")).join("; ") || require_text.lastLine(tail);
}
function shellArguments(command) {
	return [
		require_programs.findProgram("bash") ?? "/bin/sh",
		"-e",
		"-c",
		command
	];
}
async function runLogged(job, path, secrets) {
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
			passed: code === 0 && !stop,
			exit: code,
			summary,
			seconds
		};
	} finally {
		file.close();
	}
}
const ENDED_EARLY = "The test process ended during this test.";
function testName(...parts) {
	return parts.filter(Boolean).join(" > ");
}
const BINARY_START = /^(?= +(?:Running|Doc-tests) )/m;
const BINARY_NAME = /^ +Running (?:unittests )?(\S+) \(.*?([\w-]+)-[0-9a-f]+(?:\.exe)?\)|^ +Doc-tests (\S+)/;
const TEST_LINE = /^test (.+?)(?: - (?:should panic|compile fail|compile))? \.\.\. (.*)$/gm;
function outcomeOf$2(rest, isListedAsFailed, finished) {
	if (rest.startsWith("ignored")) return "skipped";
	if (rest === "FAILED" || isListedAsFailed) return "failed";
	return rest === "ok" || finished ? "passed" : "failed";
}
function failuresIn(output) {
	const list = output.slice(output.lastIndexOf("\nfailures:\n") >>> 0);
	const failures = new Map([...list.matchAll(/^ {4}(.+)$/gm)].map(([, name = ""]) => [name, ""]));
	for (const section of output.split(/^---- /m).slice(1)) {
		const [, name = "", message = ""] = /^(.+?) stdout ----\n(.*?)(?:\nfailures:\n|$)/s.exec(section) ?? [];
		failures.set(name, message);
	}
	return failures;
}
function casesOfBinary(output) {
	const [, path, crate, documented] = BINARY_NAME.exec(output) ?? [];
	const binary = documented ?? (path?.startsWith("src/") ? crate : path);
	const finished = /^test result: /m.test(output);
	const failures = failuresIn(output);
	const [results = ""] = output.split(/^(?:failures|successes):$/m);
	const cases = [...results.matchAll(TEST_LINE)].map(([, name = "", rest = ""]) => ({
		name: testName(binary, name.replace(/ ?\(line \d+\)$/, "")),
		outcome: outcomeOf$2(rest, failures.has(name), finished),
		message: failures.get(name) ?? (rest === "FAILED" ? "" : "The test process ended during this test.")
	}));
	if (!finished) cases.push({
		name: binary ?? "the test program",
		outcome: "failed",
		isGroup: true,
		message: output.slice(-2e3)
	});
	return cases;
}
function readCargo(log) {
	const binaries = log.split(BINARY_START).filter((output) => /^running \d+ tests?$/m.test(output));
	const cases = binaries.flatMap(casesOfBinary);
	const isQuiet = cases.length === 0 && /^running [1-9]/m.test(log);
	return binaries.length === 0 || isQuiet ? void 0 : cases;
}
const GO_TEST_FLAGS = "-test.v -count=1";
const TURN = /^=== (RUN|CONT|NAME) +(\S+)$/;
const RESULT = /--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/;
const PACKAGE_END = /^(ok|FAIL|\?) *\t(\S+)(?:\t| \[|$)/;
const OUTCOMES = {
	PASS: "passed",
	FAIL: "failed",
	SKIP: "skipped"
};
function unwrapEvents(log) {
	const outputOf = new Map();
	for (const [line] of log.matchAll(/^\{.*"Action":"(?:build-)?output".*\}$/gm)) {
		const event = require_layout.objectIn(require_layout.parseJsonOrUndefined(line));
		const name = require_layout.textIn(event.Package);
		outputOf.set(name, (outputOf.get(name) ?? "") + require_layout.textIn(event.Output));
	}
	return outputOf.size > 0 ? [...outputOf.values()].join("") : log;
}
function casesOfPackage(name, failed, lines, buildErrors) {
	const tests = new Map();
	let current;
	for (const line of lines) {
		const [, verb, turnOf = ""] = TURN.exec(line) ?? [];
		const [, word, resultOf = ""] = RESULT.exec(line) ?? [];
		if (verb === "RUN" && !tests.has(turnOf)) tests.set(turnOf, { output: "" });
		const test = tests.get(turnOf || resultOf);
		if (test && word && test.outcome !== "failed") test.outcome = OUTCOMES[word];
		if (test) current = test;
		else if (current && !/^(?:=== PAUSE |FAIL$|PASS$)/.test(line)) current.output += `${line}\n`;
	}
	const cases = [...tests].map(([test, { outcome, output }]) => ({
		name: testName(name, ...test.split("/")),
		outcome: outcome ?? "failed",
		message: outcome ? output : `${ENDED_EARLY}\n${output}`
	}));
	if (failed && !cases.some(({ outcome }) => outcome === "failed")) cases.push({
		name,
		outcome: "failed",
		isGroup: true,
		message: buildErrors + lines.slice(-40).join("\n")
	});
	return cases;
}
function readGo(written) {
	const log = unwrapEvents(written).replaceAll(/^\t\S+\t\t(?==== RUN )/gm, "");
	const buildErrors = (log.match(/^\S+\.go:\d+:\d+: .*\n/gm) ?? []).slice(0, 20).join("");
	const packages = [];
	let lines = [];
	for (const line of log.split("\n")) {
		const [, word, name = ""] = PACKAGE_END.exec(line) ?? [];
		if (word) {
			packages.push(casesOfPackage(name, word === "FAIL", lines, buildErrors));
			lines = [];
		} else lines.push(line);
	}
	const isVerbose = /^=== RUN /m.test(log) || !/^ok *\t(?!.*no tests to run)|^--- FAIL/m.test(log);
	return packages.length > 0 && isVerbose ? packages.flat() : void 0;
}
function outcomeOf$1(status) {
	return status === "passed" || status === "failed" ? status : "skipped";
}
function casesOfFile(result) {
	const file = require_layout.textIn(result.name);
	const cases = require_layout.objectsIn(result.assertionResults).map((test) => ({
		name: testName(file, ...require_layout.textsIn(test.ancestorTitles), require_layout.textIn(test.title)),
		outcome: outcomeOf$1(test.status),
		file,
		message: require_layout.textsIn(test.failureMessages).join("\n")
	}));
	if (result.status === "failed" && !cases.some(({ outcome }) => outcome === "failed")) cases.push({
		name: file,
		outcome: "failed",
		file,
		isGroup: true,
		message: require_layout.textIn(result.message)
	});
	return cases;
}
function readJest(json) {
	const { testResults } = require_layout.objectIn(require_layout.parseJsonOrUndefined(json));
	return Array.isArray(testResults) ? require_layout.objectsIn(testResults).flatMap(casesOfFile) : void 0;
}
const REPORTS_VARIABLE = "PROFFER_TEST_REPORTS";
function readRecords(lines) {
	const cases = [];
	const running = new Map();
	for (const line of lines.split("\n")) {
		const record = require_layout.objectIn(require_layout.parseJsonOrUndefined(line));
		const { outcome } = record;
		const test = {
			name: require_layout.textIn(record.name),
			file: require_layout.textIn(record.file) || void 0,
			isGroup: record.isGroup === true
		};
		if (outcome === "started") running.set(test.name, {
			...test,
			outcome: "failed",
			message: ENDED_EARLY
		});
		else if (outcome === "passed" || outcome === "failed" || outcome === "skipped") {
			running.delete(test.name);
			cases.push({
				...test,
				outcome,
				message: require_layout.textIn(record.message),
				part: require_layout.textIn(record.part) || void 0
			});
		}
	}
	return [...cases, ...running.values()];
}
const DOCUMENT_START = /^(?=TAP version \d+$)|(?<!^TAP version \d+\n)^(?=1\.\.\d+\n(?:not )?ok 1\b)/m;
const IS_TAP = /^TAP version \d+$|^1\.\.\d+\n(?:not )?ok 1\b|^(?:not )?ok \d+\b.*\n(?:#.*\n|\n)*1\.\.\d+$/m;
const IS_GROUPED = /^TAP version \d+\n(?:(?!#|(?:not )?ok ).*\n)*# (?!Subtest\b)/;
const TAPE_TOTALS = /^(?:(?:tests|pass|fail|todo|skip) +\d+|ok)$/;
function outcomeOf({ ok, skip, todo }) {
	if (skip || todo && !ok) return "skipped";
	return ok ? "passed" : "failed";
}
function messageOfPoint({ name, diag }) {
	return [name, ...Object.entries(require_layout.objectIn(diag)).map(([key, value]) => `${key}: ${typeof value === "string" ? value : JSON.stringify(value)}`)].join("\n");
}
function caseOf$1(name, point) {
	const outcome = outcomeOf(point);
	return {
		name,
		outcome,
		message: outcome === "failed" ? messageOfPoint(point) : void 0
	};
}
function readPoints(events) {
	const cases = [];
	let subtests = [];
	for (const [kind, data] of events) if (kind === "child") subtests = readPoints(data);
	else if (kind === "assert") {
		const point = data;
		const own = caseOf$1(point.name || `test ${point.id}`, point);
		for (const subtest of subtests) cases.push({
			...subtest,
			name: testName(own.name, subtest.name)
		});
		const failsByItself = own.outcome === "failed" && !subtests.some(({ outcome }) => outcome === "failed");
		if (subtests.length === 0 || failsByItself) cases.push({
			...own,
			isGroup: subtests.length > 0
		});
		subtests = [];
	} else if (kind === "comment" && cases.at(-1)?.outcome === "failed") cases.at(-1).message += `\n${String(data).slice(1).trim()}`;
	return cases;
}
function firstMissingPoint(events, plan) {
	const points = events.filter(([kind]) => kind === "assert").map(([, data]) => data);
	if ((plan ? points.length >= Number(plan) : points.length === 0) || points.at(-1)?.ok === false) return [];
	return [{
		name: `test ${points.length + 1}`,
		outcome: "failed",
		message: ENDED_EARLY,
		isGroup: true
	}];
}
function readGroups(events, hasPlan) {
	const cases = [];
	let name = "";
	let otherText = "";
	for (const [kind, data] of events) if (kind === "comment") {
		const comment = String(data).slice(1).trim();
		if (comment.startsWith("SKIP ")) cases.push({
			name: comment.slice(5),
			outcome: "skipped"
		});
		else if (!TAPE_TOTALS.test(comment)) {
			name = comment;
			otherText = "";
		}
	} else if (kind === "assert") cases.push(caseOf$1(name, data));
	else if (kind === "extra") otherText += String(data);
	if (!hasPlan) cases.push({
		name,
		outcome: "failed",
		message: `${ENDED_EARLY}\n${otherText}`
	});
	return cases;
}
function readTap(log) {
	const documents = log.split(DOCUMENT_START).filter((text) => IS_TAP.test(text));
	if (documents.length === 0) return;
	return documents.flatMap((text) => {
		const lines = new Set(text.split("\n"));
		const events = require_tap_parser.Parser.parse(text).filter(([kind, data]) => kind !== "comment" || lines.has(String(data).replace(/\n$/, "")));
		const plan = /^1\.\.(\d+)/m.exec(text)?.[1];
		if (IS_GROUPED.test(text)) return readGroups(events, plan !== void 0);
		return [...readPoints(events), ...firstMissingPoint(events, plan)];
	});
}
const MAX_REPORT_BYTES = 268435456;
const PRINTS_TAP = /(?:^|\/)(?:tape|tap|bats|prove|ava)$/;
function pythonHooks() {
	return require_scratch.bundledFile("hooks/python");
}
function reportingVariables(env, reportFolder, languages) {
	const joined = (separator, ...parts) => parts.filter(Boolean).join(separator);
	const variables = {
		[REPORTS_VARIABLE]: reportFolder,
		NODE_OPTIONS: joined(" ", env.NODE_OPTIONS, `--require ${JSON.stringify(require_scratch.bundledFile("hooks/node.js"))}`)
	};
	if (languages.has("python")) variables.PYTHONPATH = joined(":", pythonHooks(), env.PYTHONPATH);
	const wrappers = [];
	if (languages.has("go") && require_programs.findProgram("go")) wrappers.push(require_scratch.bundledFile("hooks/go"));
	else if (languages.has("go")) variables.GOFLAGS = joined(" ", env.GOFLAGS, GO_TEST_FLAGS);
	if (languages.has("rust") && require_programs.findProgram("cargo")) wrappers.push(require_scratch.bundledFile("hooks/cargo"));
	if (wrappers.length > 0) variables.PATH = joined(":", ...wrappers, env.PATH);
	return variables;
}
function readReportFile(path) {
	const stats = (0, node_fs.lstatSync)(path, { throwIfNoEntry: false });
	return stats?.isFile() && stats.size <= MAX_REPORT_BYTES && require_scratch.realPath(path) === path ? (0, node_fs.readFileSync)(path, "utf8") : "";
}
function combineReadings(readings) {
	const found = readings.filter((reading) => reading !== void 0);
	return found.length > 0 ? found.flat() : void 0;
}
function readTests(reportFolder, log, words) {
	const reported = combineReadings(require_scratch.namesIn(reportFolder).map((name) => {
		const content = readReportFile((0, node_path.join)(reportFolder, name));
		return name.endsWith(".jest.json") ? readJest(content) : readRecords(content);
	}));
	const mayBeInLog = (program) => !reported || words.some((word) => program.test(word));
	const text = require_text.withLineFeeds(require_text.withoutColours(log));
	return combineReadings([
		reported,
		mayBeInLog(PRINTS_TAP) ? readTap(text) : void 0,
		mayBeInLog(/(?:^|\/)go$/) ? readGo(text) : void 0,
		mayBeInLog(/(?:^|\/)cargo$/) ? readCargo(text) : void 0
	]);
}
const FINDER = /^_+editable.*\.py$/;
const MANIFEST = /(?:^|\/)(?:pyproject\.toml|setup\.py|setup\.cfg)$/;
const NOT_THE_PRODUCT = /(?:^|\/)(?:tests?|testing|examples?|docs?|fixtures|_?vendor|third_party|setup\.py|conftest\.py)(?:\/|$)/;
const SOURCE_FOLDERS = [
	"src",
	"lib",
	"python",
	"."
];
const IMPORTABLE = /^(?:\w+\.py|(?:\w+\/){1,3}__init__\.py)$/;
function filesIn({ path }, pattern) {
	return require_scratch.namesIn(path).filter((name) => pattern.test(name) && require_scratch.mayAccess((0, node_path.join)(path, name), node_fs.constants.R_OK)).map((name) => ({
		name,
		text: (0, node_fs.readFileSync)((0, node_path.join)(path, name), "utf8")
	}));
}
function editableFinders(site) {
	return filesIn(site, FINDER);
}
function listedFolders(site) {
	return filesIn(site, /\.pth$/).flatMap(({ text }) => text.split("\n")).map((line) => line.trim()).filter(node_path.isAbsolute);
}
function mappedPackages(site) {
	return editableFinders(site).flatMap(({ text }) => text.match(/^(?:MAPPING|F\.map_module).*/gm) ?? []).flatMap((line) => [...line.matchAll(/'([\w.]+)'[:,] '(\/[^']+)'/g)]).map(([, name = "", path = ""]) => ({
		name,
		path: path.replace(/(?:\/__init__)?\.py$/, "")
	}));
}
function editableFolders(site) {
	const mapped = mappedPackages(site).filter(({ name, path }) => (0, node_path.basename)(path) === name);
	return [...listedFolders(site), ...mapped.map(({ path }) => (0, node_path.dirname)(path))];
}
function editablePackages(site) {
	return [...listedFolders(site).flatMap((folder) => require_scratch.namesIn(folder).map((name) => (0, node_path.join)(folder, name))).filter((path) => path.endsWith(".py") || (0, node_fs.existsSync)((0, node_path.join)(path, "__init__.py"))), ...mappedPackages(site).flatMap(({ path }) => [path, `${path}.py`])];
}
function foldersOfInstalledCopies(tree, subfolder, sites) {
	const places = sites.flatMap((site) => [site.path, ...editableFolders(site)]);
	const paths = [...tree.keys()];
	const projects = paths.filter((path) => MANIFEST.test(path) && !NOT_THE_PRODUCT.test(node_path.posix.dirname(path))).map((path) => node_path.posix.dirname(path));
	const candidates = new Set([subfolder, ...projects].flatMap((project) => SOURCE_FOLDERS.map((name) => node_path.posix.join(project, name))));
	const found = new Set();
	for (const path of paths.filter((one) => one.endsWith(".py"))) for (const folder of [".", ...require_git.parentsOf(path)].filter((one) => candidates.has(one))) {
		const module = folder === "." ? path : path.slice(folder.length + 1);
		if (IMPORTABLE.test(module) && !NOT_THE_PRODUCT.test(module) && places.some((place) => (0, node_fs.existsSync)((0, node_path.join)(place, module)))) found.add(folder);
	}
	return [...found];
}
const MAX_SCRIPT_BYTES = 65536;
function writeSiteLink(site, name, target) {
	require_scratch.writeWithFolders((0, node_path.join)(site, name), `import site; site.addsitedir(${JSON.stringify(target)})\n`);
}
function movedScript(content, original, layer) {
	return (0, node_buffer.isUtf8)(content) && !content.includes(0) ? replaceFolder(content.toString(), original, layer) : content;
}
function layerVirtualEnvironment(original, layer) {
	(0, node_fs.mkdirSync)((0, node_path.join)(layer, "bin"), { recursive: true });
	(0, node_fs.copyFileSync)((0, node_path.join)(original, "pyvenv.cfg"), (0, node_path.join)(layer, "pyvenv.cfg"));
	(0, node_fs.writeFileSync)((0, node_path.join)(layer, ".gitignore"), "*\n");
	for (const name of require_scratch.namesIn((0, node_path.join)(original, "bin"))) {
		const [from, to] = [(0, node_path.join)(original, "bin", name), (0, node_path.join)(layer, "bin", name)];
		const stats = (0, node_fs.lstatSync)(from);
		if (stats.isFile() && stats.size <= MAX_SCRIPT_BYTES && !name.startsWith("python")) (0, node_fs.writeFileSync)(to, movedScript((0, node_fs.readFileSync)(from), original, layer), { mode: stats.mode });
		else (0, node_fs.symlinkSync)(require_scratch.realPath(from), to);
	}
	for (const { path } of require_project.sitesIn(original)) writeSiteLink((0, node_path.join)(layer, (0, node_path.relative)(original, path)), "proffer-layer.pth", path);
}
const CREATES_ENVIRONMENT = /(?:-m venv|\bvirtualenv|\buv venv|(?:conda|mamba)(?: env)? create)\b/;
const INSTALLS_PROJECT = /\b(?:install|sync)\b(?:[^&;|\n]* ["']?\.(?:\[|["']?(?:\s|$)))|\b(?:poetry install|uv sync)\b/;
const PIP_INSTALLS_INTO_HOME = [
	"import os, sys; sys.prefix == sys.base_prefix",
	`os.path.basename(getattr(sys, "argv", [""])[0]).rstrip("0123456789.") in ("-m", "pip")`,
	`"install" in sys.argv`,
	`not any(word.startswith(("-t", "--target", "--prefix")) for word in sys.argv)`,
	`os.environ.setdefault("PIP_USER", "1")\n`
].join(" and ");
function namedPrefixes(words, setup, workingFolder) {
	return words.flatMap((word) => /^(.+)\/bin\/[^/]+$/.exec(word)?.[1] ?? []).filter((path) => (0, node_path.isAbsolute)(path) || !CREATES_ENVIRONMENT.test(setup)).map((path) => (0, node_path.resolve)(workingFolder, path));
}
function findEnvironment({ source, subfolder }, named) {
	const onPath = require_project.pythonPrefixes((0, node_path.join)(source.layout.root, subfolder));
	const found = [...named, ...onPath].find(require_project.isVirtualEnvironment);
	const activated = require_host.host.variables.VIRTUAL_ENV;
	return found ?? (activated && require_project.isVirtualEnvironment(activated) ? activated : void 0);
}
function layerFor(environment, root, place, setup) {
	const inRepository = [environment, require_scratch.realPath(environment)].find((path) => require_scratch.isInside(path, root));
	return inRepository && !CREATES_ENVIRONMENT.test(setup) ? (0, node_path.join)(place.root, (0, node_path.relative)(root, inRepository)) : (0, node_path.join)(place.home, LAYER_FOLDER);
}
function findPython(settings, tree, place, commands) {
	const { root } = settings.source.layout;
	const { words, setup } = commands;
	const named = namedPrefixes(words, setup, (0, node_path.join)(root, settings.subfolder));
	const environment = findEnvironment(settings, named);
	const conda = named.filter((path) => (0, node_fs.existsSync)((0, node_path.join)(path, "conda-meta")));
	const sites = [...[...new Set([
		...conda,
		environment,
		environment && require_project.basePrefixOf(environment),
		...require_project.pythonPrefixes((0, node_path.join)(root, settings.subfolder)),
		require_host.host.variables.VIRTUAL_ENV,
		...require_project.environmentsOfPrograms(words)
	])].flatMap((path) => path ? require_project.sitesIn(path) : []), ...require_project.userSites()];
	const editableInClone = sites.flatMap(editableFolders).map(require_scratch.realPath).filter((path) => require_scratch.isInside(path, root)).map((path) => (0, node_path.join)(place.root, (0, node_path.relative)(root, path)));
	const copied = foldersOfInstalledCopies(tree, settings.subfolder, sites);
	const ownFolders = new Set([...editableInClone, ...copied.map((path) => (0, node_path.join)(place.root, path))]);
	const finders = sites.flatMap(editableFinders).map(({ name, text }) => [name, relocate(text, root, place.root, topNamesOf(tree))]).filter(([, text]) => text.includes(place.root));
	return {
		environment: environment ? {
			original: require_scratch.realPath(environment),
			layer: layerFor(environment, root, place, setup)
		} : void 0,
		importFolders: INSTALLS_PROJECT.test(setup) ? editableInClone : [...ownFolders],
		ownFolders: [...ownFolders],
		links: new Map(conda.filter((path) => require_scratch.isInside(path, root)).map((path) => [(0, node_path.join)(place.root, (0, node_path.relative)(root, path)), path])),
		sites,
		finders: new Map(finders),
		outsidePackages: sites.flatMap(editablePackages).filter((path) => !require_scratch.isInside(require_scratch.realPath(path), root))
	};
}
const LAYER_FOLDER = ".proffer-venv";
function privateSites(environments, sites, home) {
	const folders = [...environments.flatMap((path) => path && require_project.isVirtualEnvironment(path) ? require_project.sitesIn(path) : []).map(({ path }) => path), ...sites.map(({ userSite }) => (0, node_path.join)(home, userSite))];
	return [...new Set(folders)].filter((path) => require_scratch.realPath(path) === path);
}
function providePython(python, { home }) {
	const { environment, sites, ownFolders, finders } = python;
	if (environment && !(0, node_fs.existsSync)(environment.layer)) layerVirtualEnvironment(environment.original, environment.layer);
	for (const [link, target] of python.links) if (!(0, node_fs.existsSync)(link) && require_scratch.isFolder((0, node_path.dirname)(link))) (0, node_fs.symlinkSync)(target, link);
	for (const { path, userSite } of require_project.userSites()) writeSiteLink((0, node_path.join)(home, userSite), "proffer-user.pth", path);
	for (const site of privateSites([environment?.layer], sites, home)) {
		require_scratch.writeWithFolders((0, node_path.join)(site, "proffer-clone.pth"), `${ownFolders.join("\n")}\n`);
		for (const [name, text] of finders) require_scratch.writeWithFolders((0, node_path.join)(site, name), text);
	}
	for (const site of privateSites([], sites, home)) require_scratch.writeWithFolders((0, node_path.join)(site, "proffer-pip.pth"), PIP_INSTALLS_INTO_HOME);
}
function addHooksToSites({ environment, sites }, { cwd, home }) {
	const environments = [environment?.layer, ...require_scratch.namesIn(cwd).map((name) => (0, node_path.join)(cwd, name))];
	for (const folder of privateSites(environments, sites, home)) require_scratch.writeWithFolders((0, node_path.join)(folder, "proffer-hooks.pth"), `${pythonHooks()}\nimport proffer_unittest\n`);
}
function setupStep(name, command) {
	return {
		name,
		command,
		stopOnFailure: true,
		needsProxyPassword: true
	};
}
function withCheckSite(settings, head, commands, use) {
	const { source, store, subfolder, isolation } = settings;
	return require_scratch.withScratch(async (folder) => {
		const root = (0, node_path.join)(folder, "repo");
		const place = {
			folder,
			root,
			cwd: (0, node_path.join)(root, subfolder),
			reports: (0, node_path.join)(folder, "reports"),
			...require_hidden_paths.sandboxFolders(folder)
		};
		const copyHistory = isolation.kind === "confined";
		const template = await prepareClones({
			source,
			store,
			head,
			folder: (0, node_path.join)(folder, "template"),
			copyHistory
		});
		const tree = await store.tree(head);
		return use({
			settings,
			place,
			template,
			python: findPython(settings, tree, place, commands),
			topNames: topNamesOf(tree),
			setup: commands.setup
		});
	});
}
function linkMountsInto(home, request) {
	for (const path of require_hidden_paths.mountedPaths(request).filter((mounted) => require_scratch.isInside(mounted, (0, node_os.homedir)()))) {
		const link = (0, node_path.join)(home, (0, node_path.relative)((0, node_os.homedir)(), path));
		if (link === home || require_scratch.realPath((0, node_path.dirname)(link)) !== (0, node_path.dirname)(link)) continue;
		(0, node_fs.mkdirSync)((0, node_path.dirname)(link), { recursive: true });
		(0, node_fs.rmSync)(link, {
			force: true,
			recursive: true
		});
		(0, node_fs.symlinkSync)(path, link);
	}
}
async function createClone(site, commit, inherit) {
	const { place, settings } = site;
	const files = await writeClone(site.template, commit, place.root);
	require_hidden_paths.requireSubfolder(place.root, settings.subfolder, commit);
	for (const folder of [place.home, place.temporary]) (0, node_fs.mkdirSync)(folder, { recursive: true });
	await inherit?.();
	copyToolConfiguration(place.home, settings.secrets);
	linkMountsInto(place.home, settings.request);
	providePython(site.python, place);
	return files;
}
function runCheck(site, step, adjust) {
	const { request, logs, logsName, secrets, signal, onRun } = site.settings;
	const { name, command } = step;
	const env = checkVariables(site, step);
	return require_hidden_paths.withSandbox(sandboxForCheck(site, step), async (sandbox) => {
		const argv = shellArguments(intoClone(site, command));
		const ending = await runLogged({
			...sandbox.commandFor(argv, {
				...env,
				...adjust?.(env)
			}),
			seconds: request.limits.seconds,
			signal
		}, (0, node_path.join)(logs, `${name}.log`), secrets);
		const run = {
			name,
			command: secrets.redact(command),
			...ending,
			log: `${logsName}/${name}.log`
		};
		onRun?.(run);
		return run;
	});
}
function runChecks(settings, commit, steps) {
	return withCheckSite(settings, commit, {
		words: steps.flatMap(({ command }) => wordsIn(command)),
		setup: steps.find((step) => step.needsProxyPassword)?.command ?? ""
	}, async (site) => {
		await createClone(site, commit);
		const runs = [];
		for (const step of steps) {
			const run = await runCheck(site, step);
			runs.push(run);
			if (step.stopOnFailure && !run.passed) break;
		}
		return runs;
	});
}
const WHOLE_COMMAND = "the test command";
const RANK = {
	skipped: 0,
	passed: 1,
	failed: 2
};
function endedEarly({ message }) {
	return !!message?.startsWith(ENDED_EARLY);
}
function failsNoWorse(now, before) {
	const earlier = new Set(before.failedParts);
	return now.failedParts.length <= before.failedParts.length && now.failedParts.every((part) => earlier.has(part));
}
function hasSingleTests({ tests }) {
	return [...tests.values()].some((test) => !test.isGroup);
}
function failsOnlyCoverage({ logTail }) {
	return /coverage.{0,120}(?:threshold|not met|not reached|fail.under)|threshold.{0,60}not met/i.test(logTail);
}
function testsOf(cases, command, logTail) {
	const tests = new Map();
	for (const result of cases) {
		const earlier = tests.get(result.name);
		const kept = earlier && RANK[earlier.outcome] >= RANK[result.outcome] ? earlier : result;
		const failedParts = earlier?.failedParts ?? [];
		if (result.outcome === "failed") failedParts.push(result.part ?? "");
		tests.set(result.name, {
			...kept,
			failedParts
		});
	}
	const isExplained = cases.some(({ outcome }) => outcome === "failed") && (command.exit ?? -1) >= 0;
	const whole = {
		name: WHOLE_COMMAND,
		isGroup: true
	};
	if (command.passed) tests.set(WHOLE_COMMAND, {
		...whole,
		outcome: "passed",
		failedParts: []
	});
	else if (!isExplained) {
		const message = command.exit !== null && command.exit > 0 ? logTail : `${logTail}\n${command.summary}`;
		tests.set(WHOLE_COMMAND, {
			...whole,
			outcome: "failed",
			failedParts: [""],
			message
		});
	}
	return tests;
}
const COMMAND_NOT_FOUND = 127;
const NOT_INSTALLED = new RegExp([
	String.raw`No module named\b`,
	String.raw`Cannot find (?:module|package) '[^./]`,
	String.raw`Cannot find module '[^']*node_modules/`,
	String.raw`: (?:command )?not found$`,
	String.raw`could not determine executable to run|npx canceled due to missing packages`,
	String.raw`npm (?:error|ERR!) (?:Missing script|code E(?:NOTFOUND|AI_AGAIN|CONNREFUSED|404|NOTCACHED))`,
	String.raw`Failed to spawn: |no such command: |rustup could not choose|toolchain '.*' is not installed`,
	String.raw`failed to (?:download|get) .*|\bdial tcp\b`
].map((pattern) => `^.*(?:${pattern}).*$`).join("|"), "m");
const HOW_TO_INSTALL = "A new clone has nothing installed: set `setup`, or `mount` for a tool outside PATH.";
const ORDINARY_VARIABLE = /^(?:PWD|OLDPWD|HOME|TMPDIR|USER|LOGNAME|SHELL|SHLVL|TERM|HOSTNAME|DEBUG|NAME)$/;
const ABSOLUTE_PATH = /(?<![\w.~/-])\/[\w.@+-]+(?:\/[\w.@+-]+)+/g;
const CANNOT_REACH = /no such file|not found|cannot (?:find|open|access)|can't open|ENOENT|does not exist/i;
function failureText({ tests, logTail }) {
	return [...[...tests.values()].flatMap(({ outcome, message }) => outcome === "failed" && message || []).slice(0, 20), logTail].join("\n");
}
function notInstalled(run) {
	if (run.command.passed || hasSingleTests(run)) return;
	return NOT_INSTALLED.exec(failureText(run))?.[0] ?? (run.command.exit === COMMAND_NOT_FOUND ? run.command.summary : void 0);
}
function ranNothing({ tests }) {
	return [...tests.values()].every(({ name, outcome }) => name === "the test command" || outcome === "skipped");
}
function environmentFault({ before, after }, all, flaky, facts) {
	if (all.some((run) => run.diskWasFull)) return {
		result: "inconclusive",
		cause: "The disk filled up. Free some space, or set TMPDIR to a larger disk."
	};
	const missing = () => facts.missingFromSandbox(failureText(before)) ?? "";
	if (before.setupFailed && after.setupFailed) {
		const cause = `The setup fails with and without the patch: ${before.command.summary}`;
		return {
			result: "setup_failed",
			cause: `${require_text.asSentence(cause)} ${missing() || "Check `setup`."}`
		};
	}
	const line = notInstalled(before);
	if (line && notInstalled(after)) {
		const cause = `The tests could not start: ${require_text.oneLine(line, 300)}`;
		return {
			result: "setup_failed",
			cause: `${require_text.asSentence(cause)} ${missing() || HOW_TO_INSTALL}`
		};
	}
	const allWavered = (run) => run.tests.size === 0 || ranNothing(run) && flaky.length > 0;
	if (allWavered(before) && allWavered(after)) return {
		result: "inconclusive",
		cause: "Every test gave different results in two runs of the same code."
	};
	if ([before, after].every((run) => run.hasRunner && ranNothing(run)) && before.command.passed === after.command.passed) return {
		result: "inconclusive",
		cause: "The runner ran no test, with or without the patch. Check `test`."
	};
}
function sandboxGaps(sandbox) {
	const withheld = Object.keys(require_host.hostVariables((name) => /^[A-Z]\w{3,}$/.test(name) && !(name in sandbox.variables) && !ORDINARY_VARIABLE.test(name)));
	const usedByCommand = withheld.find((name) => new RegExp(`\\$\\{?${name}\\b`).test(sandbox.command));
	const named = withheld.length > 0 ? new RegExp(`\\b(?:${withheld.join("|")})\\b`) : void 0;
	return (message) => {
		const variable = named?.exec(message)?.[0] ?? usedByCommand;
		if (variable) return `They mention ${variable}, which is set here and was not passed to them: add it to \`test-env\`.`;
		for (const line of message.split("\n")) {
			const paths = line.match(ABSOLUTE_PATH) ?? [];
			if (/Read-only file system|EROFS/i.test(line)) return `They write outside their clone, which confinement forbids (${require_text.oneLine(line, 200)}). Have them write to HOME or TMPDIR, or set \`confine: off\`.`;
			const hidden = CANNOT_REACH.test(line) && paths.find((path) => (0, node_fs.existsSync)(path) && !sandbox.isVisible(path));
			if (hidden) return `They look for ${hidden}, which confinement hides: add it to \`mount\`.`;
		}
	};
}
function noDifferences() {
	return {
		broken: [],
		expectationChanged: [],
		harmlesslyChanged: [],
		mended: [],
		stillFailing: [],
		unreached: []
	};
}
var Comparer = class {
	sides;
	edits;
	before;
	after;
	oldTests;
	filesThatRun;
	baseFailed;
	baseLostTests;
	newTestsCannotLoad;
	result = noDifferences();
	constructor(sides, edits) {
		this.sides = sides;
		this.edits = edits;
		this.before = sides.before.tests;
		this.after = sides.after.tests;
		this.oldTests = edits.files.size === 0 ? this.after : sides["old-tests"]?.tests;
		const running = [...this.after.values()].filter((test) => test.outcome !== "skipped");
		this.filesThatRun = new Set(running.map((test) => test.file));
		this.baseFailed = [...this.before.values()].some((test) => test.outcome === "failed");
		this.baseLostTests = this.failsToLoad(sides.before);
		const newTests = sides["new-tests"];
		this.newTestsCannotLoad = !!newTests && (edits.hasTestsWithoutPlace || this.failsToLoad(newTests));
	}
	compare(name) {
		const before = this.before.get(name);
		const after = this.after.get(name);
		const original = this.oldTests?.get(name);
		if (after?.outcome === "failed") {
			const list = this.listForFailure(after, before);
			if (list) this.result[list].push({
				name,
				side: "after",
				test: after
			});
		} else if (after?.outcome === "passed") this.comparePassing(after, before);
		else if (before && before.outcome !== "skipped") this.compareNotRun(before, after);
		else if (!before && original?.outcome === "failed" && !original.isGroup) this.result.expectationChanged.push({
			name,
			side: "old-tests",
			test: original
		});
	}
	failsToLoad({ tests }) {
		return [...tests.values()].some(({ name, isGroup, outcome }) => isGroup && outcome === "failed" && this.after.get(name)?.outcome !== "failed");
	}
	listForFailure(after, before) {
		if (before) return failsNoWorse(after, before) ? "stillFailing" : "broken";
		if (!this.baseFailed || endedEarly(after)) return "broken";
		if (after.isGroup) {
			if (this.before.get("the test command")?.outcome === "failed") return "stillFailing";
			return after.name === "the test command" && (this.sides.after.command.exit ?? 0) > 0 ? "unreached" : "broken";
		}
		if (!this.oldTests) return;
		if (!this.oldTests.has(after.name)) return "broken";
		return this.baseLostTests ? "stillFailing" : "unreached";
	}
	comparePassing(after, before) {
		const { name } = after;
		const original = this.oldTests?.get(name);
		const ranBefore = before ? before.outcome !== "skipped" : original?.outcome === "failed" || this.isHidden(after, original);
		if (this.oldTests && ranBefore && !this.originalPasses(after, original)) {
			this.result.expectationChanged.push({
				name,
				side: "old-tests",
				test: original
			});
			return;
		}
		if (before?.outcome === "failed" || !before && this.isHidden(after, original)) {
			this.result.mended.push({
				name,
				side: "before",
				test: before
			});
			return;
		}
		const onOldCode = this.sides["new-tests"]?.tests.get(name);
		if (!before && !original && !onOldCode && !after.isGroup && this.newTestsCannotLoad || onOldCode?.outcome === "failed" && this.provesSomething(onOldCode)) this.result.mended.push({
			name,
			side: "new-tests",
			test: onOldCode
		});
	}
	isHidden(after, original) {
		return this.baseLostTests && !after.isGroup && !!original && original.outcome !== "skipped";
	}
	originalPasses(after, test) {
		if (test?.outcome === "passed") return true;
		if (after.name !== "the test command") return false;
		return !test || this.isCoverageOnly(this.sides["old-tests"]);
	}
	isCoverageOnly(run) {
		return !!run && hasSingleTests(run) && failsOnlyCoverage(run);
	}
	provesSomething(onOldCode) {
		const run = this.sides["new-tests"];
		if (onOldCode.name !== "the test command") return true;
		return ![...this.before.keys()].some((name) => this.after.has(name) && !run.tests.has(name)) && !this.isCoverageOnly(run);
	}
	compareNotRun(before, after) {
		const { name } = before;
		if (name === "the test command" || !this.oldTests) return;
		const original = this.oldTests.get(name);
		if (original?.outcome === "failed") this.result.expectationChanged.push({
			name,
			side: "old-tests",
			test: original
		});
		else if (before.isGroup && before.outcome === "failed") {} else if (!this.isTouched(before, after)) this.result.broken.push({
			name,
			side: "after",
			test: after
		});
		else if (original?.outcome === "passed") this.result.harmlesslyChanged.push(name);
		else this.result.expectationChanged.push({
			name,
			side: "old-tests",
			test: original
		});
	}
	isTouched({ file }, after) {
		const { files, removesLines, cutsRunShort } = this.edits;
		if (files.size === 0) return false;
		if (!file) return !cutsRunShort && (removesLines || after?.outcome === "skipped");
		return files.has(file) || removesLines && this.filesThatRun.has(file);
	}
};
function compareSides(sides, edits) {
	const comparer = new Comparer(sides, edits);
	const runs = [
		sides.before,
		sides.after,
		sides["old-tests"]
	];
	for (const name of new Set(runs.flatMap((run) => [...run?.tests.keys() ?? []]))) comparer.compare(name);
	return comparer.result;
}
function usable(runs) {
	const tested = runs.filter((run) => !run.setupFailed);
	return tested.length > 0 ? tested : runs.slice(0, 1);
}
function waveringIn([first, ...others]) {
	return others.flatMap((other) => [...first.tests.keys(), ...other.tests.keys()].filter((name) => {
		const outcomes = [first.tests.get(name)?.outcome, other.tests.get(name)?.outcome];
		const isUnknown = name === "the test command" && outcomes.includes(void 0);
		return outcomes[0] !== outcomes[1] && !isUnknown;
	}));
}
function withoutFlaky(runs) {
	const flaky = new Set(Object.values(runs).flatMap((ofSide) => waveringIn(usable(ofSide))));
	const sides = {};
	for (const [side, ofSide] of Object.entries(runs)) {
		const [first, second] = usable(ofSide);
		if (!first) continue;
		const tests = [...second?.tests ?? [], ...first.tests].filter(([name]) => !flaky.has(name));
		sides[side] = {
			...first,
			tests: new Map(tests)
		};
	}
	return {
		sides,
		flaky: [...flaky]
	};
}
function unconfirmedSide({ broken, expectationChanged, mended, unreached }, runs) {
	const sides = [...broken.map(() => "before"), ...[
		...expectationChanged,
		...mended,
		...unreached
	].map(({ side }) => side)];
	return [...sides.length > 0 ? new Set(["after", ...sides]) : []].find((side) => runs[side].length < 2);
}
function missingSide(comparison, sides, { files }) {
	if (files.size === 0 || comparison.broken.length > 0) return;
	if (!sides["old-tests"]) return "old-tests";
	const isDecided = comparison.expectationChanged.length > 0 || comparison.mended.length > 0;
	const passesAny = [...sides.after.tests.values()].some(({ outcome }) => outcome === "passed");
	return isDecided || !passesAny || sides["new-tests"] ? void 0 : "new-tests";
}
function sandboxGapBehind({ broken, stillFailing, mended }, facts) {
	const causeOf = ({ test }) => facts.missingFromSandbox(test?.message ?? "");
	const causes = new Set(stillFailing.map(causeOf));
	causes.delete(void 0);
	return (broken.length > 0 ? broken.some((test) => !causes.has(causeOf(test))) : mended.length > 0) ? void 0 : [...causes][0];
}
function choose(comparison, sides, facts) {
	const { broken, expectationChanged, mended, stillFailing, unreached } = comparison;
	const missing = sandboxGapBehind(comparison, facts);
	if (missing) return {
		result: "inconclusive",
		cause: `The tests fail with and without the patch. ${missing}`
	};
	if (broken.length > 0) return {
		result: "broke",
		cause: sides.after.setupFailed ? "The setup works without the patch and fails with it." : void 0
	};
	if (sides["old-tests"]?.setupFailed && !facts.edits.removesLines) return {
		result: "inconclusive",
		cause: "The setup fails with the original tests put back, so they could not be run on the patched code."
	};
	if (expectationChanged.length > 0) return { result: "tests_changed" };
	if (facts.assertionOverride) return {
		result: "tests_changed",
		cause: `The patch replaces an assertion function: ${facts.assertionOverride}`
	};
	if (unreached.length > 0) return {
		result: "inconclusive",
		cause: `Without the patch the run stops at an earlier failure, so nothing shows whether the patch is why these fail: ${require_text.listSome(unreached.map(({ name }) => name))}. Read ${sides.after.command.log}, or set a \`test\` that goes on after a failure.`
	};
	const passing = [...sides.after.tests.values()].filter(({ outcome }) => outcome === "passed");
	const proof = mended.length > 0 ? mended.map(({ name }) => sides.after.tests.get(name)) : passing;
	if (facts.earlyExit && proof.length > 0 && proof.every((test) => test.isGroup)) return {
		result: "inconclusive",
		cause: `Only an exit code says that the tests pass, and the patch adds a line that can end them early: ${facts.earlyExit} Read it, or set \`test-report\` so that single tests can be read.`
	};
	if (mended.length > 0) return { result: "fixed" };
	return { result: stillFailing.length > 0 ? "still_failing" : "still_passing" };
}
function judge(runs, facts) {
	const unrun = ["before", "after"].find((side) => runs[side].length === 0);
	if (unrun) return { needs: unrun };
	const { sides, flaky } = withoutFlaky(runs);
	const all = Object.values(runs).flat();
	const basis = all.some(hasSingleTests) ? "tests" : "exit_code";
	const fault = environmentFault(sides, all, flaky, facts);
	if (fault) return {
		...fault,
		basis,
		comparison: noDifferences(),
		flaky,
		sides
	};
	const comparison = compareSides(sides, facts.edits);
	const needs = missingSide(comparison, sides, facts.edits) ?? unconfirmedSide(comparison, runs);
	if (needs) return { needs };
	return {
		...choose(comparison, sides, facts),
		basis,
		comparison,
		flaky,
		sides
	};
}
const parser = new require_fast_xml_parser.XMLParser({
	ignoreAttributes: false,
	attributeNamePrefix: "@",
	parseTagValue: false,
	alwaysCreateTextNode: true,
	htmlEntities: true,
	isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute
});
function caseOf(element, suites) {
	const [problem] = [...require_layout.objectsIn(element.failure), ...require_layout.objectsIn(element.error)];
	const name = testName(...new Set([...suites, require_layout.textIn(element["@classname"])]), require_layout.textIn(element["@name"]));
	if (!problem) return {
		name,
		outcome: element.skipped ? "skipped" : "passed"
	};
	return {
		name,
		outcome: "failed",
		message: `${require_layout.textIn(problem["@message"])}\n${require_layout.textIn(problem["#text"])}`,
		isGroup: problem["@message"] === "collection failure"
	};
}
function casesIn(element, suites) {
	return [
		...require_layout.objectsIn(element.testcase).map((testcase) => caseOf(testcase, suites)),
		...require_layout.objectsIn(element.testsuite).flatMap((suite) => casesIn(suite, [...suites, require_layout.textIn(suite["@name"])])),
		...require_layout.objectsIn(element.testsuites).flatMap((root) => casesIn(root, suites))
	];
}
function readJUnit(xml) {
	try {
		const document = require_layout.objectIn(parser.parse(xml.trimStart(), true));
		return document.testsuites || document.testsuite ? casesIn(document, []) : void 0;
	} catch {
		return;
	}
}
const LOG_TAIL_BYTES = 8192;
const DISK_FULL = /No space left on device|ENOSPC|Disk quota exceeded/i;
const NEARLY_FULL_BYTES = 1024 ** 3;
const FULL_BYTES = 65536;
function languagesIn(...trees) {
	const paths = trees.flatMap((tree) => [...tree.keys()]);
	const extensions = {
		python: ".py",
		go: ".go",
		rust: ".rs"
	};
	const languages = Object.keys(extensions);
	return new Set(languages.filter((language) => paths.some((path) => path.endsWith(extensions[language]))));
}
function logPathOf({ settings }, { name }) {
	return (0, node_path.join)(settings.logs, `${name}.log`);
}
function diskWasFull(folder, messages) {
	const { bavail, bsize } = (0, node_fs.statfsSync)(folder);
	const free = bavail * bsize;
	return free < FULL_BYTES || free < NEARLY_FULL_BYTES && messages.some((text) => DISK_FULL.test(text ?? ""));
}
function suiteRunOf(site, command, reading) {
	const { root, folder } = site.place;
	const fromRoot = (text) => text.replaceAll(`file://${root}/`, "").replaceAll(`${root}/`, "");
	const cases = (reading ?? []).map((test) => ({
		...test,
		name: fromRoot(test.name),
		file: test.file && (0, node_path.relative)(root, test.file),
		message: test.outcome === "failed" ? fromRoot(test.message ?? "") : void 0
	}));
	const logTail = fromRoot(require_text.withoutColours(require_scratch.tailOf(logPathOf(site, command), LOG_TAIL_BYTES)));
	return {
		tests: testsOf(cases, command, logTail),
		hasRunner: reading !== void 0,
		setupFailed: false,
		command,
		logTail,
		diskWasFull: !command.passed && diskWasFull(folder, [logTail, ...cases.map(({ message }) => message)])
	};
}
function failedSetup(site, command) {
	return {
		...suiteRunOf(site, command, void 0),
		setupFailed: true
	};
}
async function junitFiles({ settings }, files) {
	const pathspecs = settings.request.checks.reports.map((glob) => {
		return (glob.startsWith("!") ? ":(glob,exclude)" : ":(glob)") + node_path.posix.join(settings.subfolder, glob.replace(/^!/, ""));
	});
	const listed = await require_hidden_paths.gitOnFiles(files, [
		"ls-files",
		"-z",
		"--cached",
		"--others",
		"--",
		...pathspecs
	]);
	return require_hidden_paths.nulSeparated(listed).map((path) => (0, node_path.join)(files.root, path));
}
function writtenAt(path) {
	return (0, node_fs.lstatSync)(path, {
		bigint: true,
		throwIfNoEntry: false
	})?.ctimeNs;
}
async function startReadingJUnit(site, files) {
	const earlier = new Map((await junitFiles(site, files)).map((path) => [path, writtenAt(path)]));
	return {
		variables: () => ({}),
		async finish(command) {
			return suiteRunOf(site, command, combineReadings((await junitFiles(site, files)).filter((path) => writtenAt(path) !== earlier.get(path)).map((path) => readJUnit(readReportFile(path)))));
		}
	};
}
async function startReading(site, files, { words, languages }) {
	const { place, python, settings } = site;
	if (settings.request.checks.reports.length > 0) return startReadingJUnit(site, files);
	(0, node_fs.rmSync)(place.reports, {
		recursive: true,
		force: true
	});
	(0, node_fs.mkdirSync)(place.reports);
	if (languages.has("python")) addHooksToSites(python, place);
	return {
		variables: (env) => reportingVariables(env, place.reports, languages),
		finish(command) {
			const log = (0, node_fs.readFileSync)(logPathOf(site, command), "utf8");
			const run = suiteRunOf(site, command, readTests(place.reports, log, words));
			(0, node_fs.rmSync)(place.reports, {
				recursive: true,
				force: true
			});
			return Promise.resolve(run);
		}
	};
}
const RULE = /^([^\s#:=][^#:=]*)::?(?![:=])([^;#]*)(?:;(.*))?/;
function wordsOf(text) {
	return text.split(/\s+/).filter(Boolean);
}
function rulesIn(makefile) {
	const rules = [];
	let open;
	for (const [at, line] of makefile.split("\n").entries()) {
		const [, targets, prerequisites = "", recipe = ""] = RULE.exec(line) ?? [];
		if (open && (line.startsWith("	") || open.script.trimEnd().endsWith("\\"))) {
			open.script += `${line.replace(/^\t[@+-]*/, "")}\n`;
			open.lines.push(at);
		} else if (targets) {
			open = {
				targets: wordsOf(targets),
				prerequisites: wordsOf(prerequisites),
				script: `${recipe}\n`,
				lines: [at]
			};
			rules.push(open);
		} else if (!/^\s*(?:#|$)/.test(line)) open = void 0;
	}
	return rules;
}
function expandRecipe({ script }, makefile) {
	const assignments = makefile.matchAll(/^(\w+)\s*[:?]?=\s*(.*)$/gm);
	const values = new Map([["MAKE", "make"], ...[...assignments].map(([, name, value]) => [name, value])]);
	return script.replace(/\$\$|\$[({](\w+)[)}]/g, (written, name) => name ? values.get(name) ?? written : "$");
}
function defaultTarget(makefile) {
	return rulesIn(makefile).find(({ targets }) => !/^\.|%/.test(targets[0] ?? ""))?.targets.slice(0, 1) ?? [];
}
var import_picomatch = require_rolldown_runtime.__toESM(require_picomatch$1.require_picomatch(), 1);
const BUILD_NAME = /(?:^|[^a-z])(?:build|compile|bundle|gen(?:erate)?|codegen|setup|install|configure|prepare|clean|all)(?:[^a-z]|$)/i;
const TEST_NAME = /test|check|spec|verif|(?:^|[^a-z])(?:ci|unit|e2e|lint)(?:[^a-z]|$)/i;
const PACKAGE_MANAGER = /^(?:npm|pnpm|yarn|bun|run-s|run-p|npm-run-all)$/;
const MAKEFILES = [
	"GNUmakefile",
	"makefile",
	"Makefile"
];
var Follower = class {
	base;
	plan = {
		words: [],
		testFiles: new Set(),
		tasks: new Map()
	};
	seen = new Set();
	constructor(base) {
		this.base = base;
	}
	async follow(text, folder, script) {
		const key = `${folder}\0${text}`;
		if (this.seen.has(key)) return;
		this.seen.add(key);
		for (const command of commandsIn(text, folder)) {
			this.plan.words.push(...command.words);
			await this.followCommand({
				...command,
				words: withoutWrappers(command.words)
			}, script);
		}
	}
	async followCommand(command, script) {
		const { words, folder } = command;
		const [program = "", ...args] = words;
		const inline = inlineScriptOf(words);
		if (inline) await this.follow(inline, folder, script);
		else if (PACKAGE_MANAGER.test(program)) await this.followPackageScripts(args, folder);
		else if (/^g?make$/.test(program)) await this.followMake(args, folder);
		else if (program === "diff" || program === "cmp") this.noteExpectedOutput(args, folder, script);
		else await this.followFiles(command, script);
	}
	filesNamed(word, folder, script) {
		const path = word.replace(/^.*\$(?:\(.*\)|\{.*\}|\w+)\//s, "");
		const paths = (script ? [
			folder,
			node_path.posix.dirname(script),
			"."
		] : [folder]).map((from) => node_path.posix.join(from, path));
		if (!/[*?]/.test(path)) return paths.filter((candidate) => this.base.tree.has(candidate));
		const matches = (0, import_picomatch.default)(paths, { dot: true });
		return [...this.base.tree.keys()].filter((candidate) => matches(candidate));
	}
	noteExpectedOutput(args, folder, script) {
		const operands = args.map((arg) => this.filesNamed(arg, folder, script)).filter((files) => files.length > 0);
		const isElsewhere = args.filter((arg) => EXPECTED_OUTPUT.test(node_path.posix.basename(arg))).some((arg) => this.filesNamed(arg, folder, script).length === 0);
		if (operands.length === 1 && !isElsewhere) for (const path of operands[0]) this.plan.testFiles.add(path);
	}
	async followFiles({ words, folder, isObserved }, script) {
		const { files, hasArguments } = filesRunBy(words);
		const entryPoints = await this.entryPointsIn(folder);
		for (const path of files.flatMap((file) => this.filesNamed(file, folder, script))) {
			const name = node_path.posix.basename(path);
			if ((words[0] === "." || words[0] === "source" || isObserved || hasArguments && !!script || entryPoints.includes(path) || BUILD_NAME.test(name)) && !TEST_NAME.test(name)) continue;
			this.plan.testFiles.add(path);
			const text = await this.base.text(path);
			if (isShell(words[0]) || /\.(?:ba)?sh$/.test(path) || /^#!.*sh\b/.test(text)) await this.follow(text, folder, path);
		}
	}
	async entryPointsIn(folder) {
		const { bin, main } = await this.base.json(node_path.posix.join(folder, "package.json"));
		return require_layout.textsIn([
			main,
			bin,
			...Object.values(require_layout.objectIn(bin))
		]).map((path) => node_path.posix.join(folder, path));
	}
	noteTask(file, name) {
		const names = this.plan.tasks.get(file) ?? new Set();
		this.plan.tasks.set(file, names);
		return !names.has(name) && !!names.add(name);
	}
	async followPackageScripts(args, from) {
		const elsewhere = args.find((_, at) => /^(?:--prefix|--dir|--cwd|-C)$/.test(args[at - 1] ?? ""));
		const inWorkspaces = args.some((arg) => /^(?:-w|-ws|--workspaces?|-r|--recursive|--filter|-F|workspaces?)(?:=|$)/.test(arg));
		const own = node_path.posix.join(from, elsewhere ?? "", "package.json");
		const manifests = inWorkspaces ? this.filesNamed("**/package.json", from, void 0) : [own];
		const wanted = args.filter((arg) => /^\w/.test(arg)).map((arg) => arg === "t" ? "test" : arg);
		if (wanted.length === 0) return;
		const isWanted = (0, import_picomatch.default)(wanted.flatMap((name) => [
			name,
			`pre${name}`,
			`post${name}`
		]));
		for (const manifest of manifests) {
			const scripts = require_layout.objectIn((await this.base.json(manifest)).scripts);
			for (const name of Object.keys(scripts).filter((candidate) => isWanted(candidate))) if (!(BUILD_NAME.test(name.replace(/^all$/, "")) && !TEST_NAME.test(name)) && this.noteTask(manifest, name)) await this.follow(require_layout.textIn(scripts[name]), node_path.posix.dirname(manifest));
		}
	}
	async followMake(args, from) {
		const valueOf = (flag) => args.find((_, at) => args[at - 1] === flag);
		const folder = node_path.posix.join(from, valueOf("-C") ?? "");
		const path = [valueOf("-f") ?? [], MAKEFILES].flat().map((name) => node_path.posix.join(folder, name)).find((candidate) => this.base.tree.has(candidate));
		if (!path) return;
		const makefile = await this.base.text(path);
		const rules = rulesIn(makefile);
		const named = args.filter((arg) => rules.some(({ targets }) => targets.includes(arg)));
		const targets = named.length > 0 ? named : defaultTarget(makefile);
		for (const target of targets) {
			if (BUILD_NAME.test(target) && !TEST_NAME.test(target) || !this.noteTask(path, target)) continue;
			for (const rule of rules.filter((candidate) => candidate.targets.includes(target))) {
				targets.push(...rule.prerequisites.filter((name) => TEST_NAME.test(name)));
				await this.follow(expandRecipe(rule, makefile), folder);
			}
		}
	}
};
async function followTestCommand(command, subfolder, base) {
	const follower = new Follower(base);
	await follower.follow(command, subfolder || ".");
	return follower.plan;
}
const RUST_ITEM = /^\s*(?:pub(?:\(.*?\))? )?(?:(?:async|const|unsafe|extern \S+) )*(fn|struct|enum|trait|type|mod|const|static|macro_rules!) (\w+)|^\s*(impl)\b([^{]*)/;
function add(found, name, documentation) {
	let count = 1;
	while (found.has(`${name} ${count}`)) count++;
	found.set(`${name} ${count}`, documentation);
}
function findInRust(lines) {
	const found = new Map();
	const isInner = (line) => line.startsWith("//!");
	const first = Math.max(0, lines.findIndex(isInner));
	const last = lines.findLastIndex(isInner);
	if (lines.slice(first, last + 1).every((line) => /^(?:\/\/|\s*$)/.test(line))) add(found, "the file", {
		start: first,
		end: last + 1
	});
	let owner = "";
	for (const [at, line] of lines.entries()) {
		const item = RUST_ITEM.exec(line)?.slice(1).join("");
		if (!item) continue;
		if (!/^\s/.test(line)) owner = item;
		let end = at;
		while (/^\s*#\[/.test(lines[end - 1] ?? "")) end--;
		let start = end;
		while (/^\s*\/\/\//.test(lines[start - 1] ?? "")) start--;
		add(found, `${owner} ${item}`, {
			start,
			end
		});
	}
	return found;
}
function docstringAt(lines, from) {
	let start = from;
	while (start < lines.length && /^\s*(?:#|$)/.test(lines[start])) start++;
	const [opening, quotes] = /^\s*[ru]?("""|''')/i.exec(lines[start] ?? "") ?? [];
	if (!opening || !quotes) return {
		start: from,
		end: from
	};
	let last = start;
	let rest = lines[start].slice(opening.length);
	while (!rest.includes(quotes) && last + 1 < lines.length) rest = lines[++last];
	return {
		start,
		end: last + 1
	};
}
function findInPython(lines) {
	const module = docstringAt(lines, 0);
	const found = new Map([["the file", module]]);
	let owner = "";
	for (let at = module.end; at < lines.length; at++) {
		const [, indent, name = ""] = /^(\s*)(?:async )?(?:def|class) (\w+)/.exec(lines[at]) ?? [];
		if (indent === void 0) continue;
		if (indent === "") owner = name;
		let signature = lines[at];
		while (signature.split("(").length > signature.split(")").length && at + 1 < lines.length) signature += lines[++at];
		if (!/:\s*(?:#.*)?\r?$/.test(lines[at])) continue;
		const docstring = docstringAt(lines, at + 1);
		add(found, `${owner} ${name}`, docstring);
		at = docstring.end - 1;
	}
	return found;
}
const LANGUAGES = {
	".rs": {
		find: findInRust,
		isExample: /```/
	},
	".py": {
		find: findInPython,
		isExample: />>> /
	}
};
function mixDoctests(path, codeFrom, testsFrom) {
	const language = LANGUAGES[node_path.posix.extname(path)];
	if (!language?.isExample.test(codeFrom + testsFrom)) return {
		text: codeFrom,
		hasTestsWithoutPlace: false
	};
	const [code, tests] = [codeFrom.split("\n"), testsFrom.split("\n")];
	const [own, wanted] = [language.find(code), language.find(tests)];
	const hasExample = (lines) => language.isExample.test(lines.join("\n"));
	for (const [name, { start, end }] of [...own].sort(([, a], [, b]) => b.start - a.start)) {
		const other = wanted.get(name);
		const replacement = other ? tests.slice(other.start, other.end) : [];
		const current = code.slice(start, end);
		if (!hasExample(current) && !hasExample(replacement)) continue;
		const emptied = path.endsWith(".py") ? [`${/^\s*/.exec(current[0] ?? "")[0]}""`] : [];
		code.splice(start, end - start, ...replacement.length > 0 ? replacement : emptied);
	}
	const withoutPlace = [...wanted].filter(([name]) => !own.has(name));
	return {
		text: code.join("\n"),
		hasTestsWithoutPlace: withoutPlace.some(([, { start, end }]) => hasExample(tests.slice(start, end)))
	};
}
const SCRIPT_EXTENSION = /\.[cm]?[jt]sx?$/;
function importsScript(importer, line, module) {
	return [...line.matchAll(/["'](\.\.?\/[^"']*)["']/g)].map((match) => match[1]).some((specifier) => node_path.posix.join(node_path.posix.dirname(importer), specifier).replace(SCRIPT_EXTENSION, "") === module);
}
function importsPython(importer, line, module) {
	const [, dots = "", from = "", names = ""] = /^\s*(?:from\s+(\.*)([\w.]*)\s+)?import\s+(.*)/.exec(line) ?? [];
	const dotted = [from, ...(names.match(/[\w.]+/g) ?? []).map((name) => from ? `${from}.${name}` : name)];
	const folder = node_path.posix.join(node_path.posix.dirname(importer), "../".repeat(Math.max(0, dots.length - 1)));
	return dotted.some((name) => {
		const path = name.replaceAll(".", "/");
		return dots === "" && (module === path || path.includes("/") && module.endsWith(`/${path}`)) || path !== "" && node_path.posix.join(folder, path) === module;
	});
}
async function isImportedByProduct(path, base) {
	const isPython = path.endsWith(".py");
	if (!base.tree.has(path) || !isPython && !SCRIPT_EXTENSION.test(path)) return false;
	const module = path.replace(/\.\w+$/, "");
	const modules = [module, module.replace(/\/(?:index|__init__)$/, "")];
	const name = require_text.escapeRegExp(node_path.posix.basename(modules[1]));
	const lines = await base.grep(`(import|require|from).*${name}`, isPython ? ["*.py"] : [
		"*.*js",
		"*.*ts",
		"*.*sx"
	]);
	const imports = isPython ? importsPython : importsScript;
	return lines.some(({ path: importer, line }) => !mayBeTest(importer) && modules.some((one) => imports(importer, line, one)));
}
const DIFF_MILLISECONDS = 5e3;
function mixLines(codeFrom, testsFrom, testLines) {
	const tagged = (text) => {
		const isTest = testLines(text);
		return text.split("\n").map((line, at) => (isTest[at] ? "T" : "C") + line);
	};
	const [code, tests] = [tagged(codeFrom), tagged(testsFrom)];
	const isTest = (line) => line.startsWith("T");
	if (code.filter(isTest).join("\n") === tests.filter(isTest).join("\n")) return codeFrom;
	return (require_diff.diffArrays(code, tests, { timeout: DIFF_MILLISECONDS }) ?? [{
		value: code,
		removed: true,
		added: false
	}, {
		value: tests,
		removed: false,
		added: true
	}]).flatMap(({ value, added, removed }) => {
		if (added) return value.filter(isTest);
		return removed ? value.filter((line) => !isTest(line)) : value;
	}).map((line) => line.slice(1)).join("\n");
}
const RUNNER_KEYS = [
	"jest",
	"mocha",
	"ava",
	"tap",
	"vitest",
	"c8",
	"nyc",
	"config"
];
function mixPackageJson(codeFrom, testsFrom, testScripts) {
	const [code, tests] = [codeFrom, testsFrom].map((text) => require_layout.parseJsonOrUndefined(text.replace(/^\xef\xbb\xbf/, "")));
	if (!require_layout.isObject(code) || !require_layout.isObject(tests)) return codeFrom;
	const copy = (to, from, keys) => {
		for (const key of keys) if (key in from) to[key] = from[key];
		else delete to[key];
	};
	const mixed = structuredClone(code);
	copy(mixed, tests, RUNNER_KEYS);
	if (testScripts.size > 0) {
		const scripts = require_layout.objectIn(mixed.scripts);
		copy(scripts, require_layout.objectIn(tests.scripts), [...testScripts].flatMap((name) => [
			name,
			`pre${name}`,
			`post${name}`
		]));
		mixed.scripts = (0, node_util.isDeepStrictEqual)(scripts, code.scripts) ? scripts : {
			...require_layout.objectIn(tests.scripts),
			...scripts
		};
	}
	return (0, node_util.isDeepStrictEqual)(mixed, code) ? codeFrom : require_layout.asJson(mixed);
}
const DECLARES_TESTS = /\b(?:describe|it|test|expect)(?:\.\w+)* ?\(|\b(?:describe|it) ['"A-Z]|\bdef test|\bassert|#\[(?:\w+::)?test\b|@Test\b|\bTEST(?:_[A-Z]+)?\(/;
const USES_TEST_TOOLS = /assert|expect|mock|fixture|jest|pytest|unittest|vitest|testing/i;
const DEFINES_ASSERTION = /(?:\b(?:def|function|const) |exports\.)(?:assert|expect)\w/;
function isInTestFolder(path, tree) {
	const folder = POSSIBLE_TEST_FOLDER.exec(path)?.[0];
	const isTestSource = (other) => {
		const name = node_path.posix.basename(other);
		return other.startsWith(folder) && (CERTAIN_TEST.test(name) || SOURCE_FILE.test(name) && POSSIBLE_TEST.test(name));
	};
	return TEST_FOLDER.test(path) || !!folder && [...tree.keys()].some(isTestSource);
}
async function isTestFile(path, text, base, subfolder) {
	const name = node_path.posix.basename(path);
	const fromWorkingFolder = node_path.posix.relative(subfolder, path);
	if (DATA_FOLDER.test(path) && !SOURCE_FILE.test(name)) return true;
	if (SHADOWS_RUNNER.test(fromWorkingFolder) || RUNNER_CONFIGURATION.test(name) || CERTAIN_TEST.test(name)) return true;
	const inTestFolder = isInTestFolder(path, base.tree) || DATA_FOLDER.test(path);
	if (isDependencyList(path)) return inTestFolder && !/(?:^|\/)(?:tests?|e2e|requirements)$/.test(node_path.posix.dirname(path));
	if (!SOURCE_FILE.test(name)) return inTestFolder || EXPECTED_OUTPUT.test(name);
	const looksLikeTest = inTestFolder || LIKELY_TEST.test(name) || TEST_HELPER.test(name) && USES_TEST_TOOLS.test(text) || POSSIBLE_HELPER.test(name) && DEFINES_ASSERTION.test(text) || POSSIBLE_TEST.test(name) && DECLARES_TESTS.test(text);
	const isAtTop = /^(?:tests?|__tests__)\//.test(fromWorkingFolder);
	return looksLikeTest && (isAtTop || !await isImportedByProduct(path, base));
}
const RUST_TEXT = /\/\/[^\n]*|\/\*[^]*?\*\/|\bb?r(#*)"[^]*?"\1|"(?:\\[^]|[^"\\])*"|'(?:\\[^]|[^'\\\n])(?:\w{2}|\{\w+\})?'/g;
const RUST_TEST_ATTRIBUTE = /#\[(?:cfg\((?:all\((?:[^()]*,\s*)?)?test\b|(?:\w+::)*(?:test|rstest|test_case)\b)/g;
const TEST_SECTION = /^\s*\[+\s*(?:tool[.:](?:pytest|coverage|tox|hatch\.envs\.[\w-]*test)|pytest|coverage|test\]|profile\.test|testenv)/;
const TEST_WORD = /test|spec\b|\bcheck\b|surefire|failsafe|\bskip|ignore_?fail/i;
const DEPENDENCY_WORD = /dependenc|require|\bdeps\b|implementation|imports/i;
function rustTestLines(text) {
	const lines = text.replace(RUST_TEXT, (literal) => literal.replace(/[^\n]/g, " ")).split("\n");
	const isTest = lines.map(() => false);
	for (let at = 0; at < lines.length; at++) {
		if (lines[at].search(RUST_TEST_ATTRIBUTE) === -1) continue;
		for (let above = at - 1; /^\s*#\[.*\]\s*$/.test(lines[above] ?? ""); above--) isTest[above] = true;
		for (let depth = 0; at < lines.length; at++) {
			const line = lines[at];
			isTest[at] = true;
			depth += line.replace(/[^{[(]/g, "").length - line.replace(/[^}\])]/g, "").length;
			if (depth <= 0 && /[};,]\s*$/.test(line)) break;
		}
	}
	return isTest;
}
function sectionTestLines(text) {
	let inTestSection = false;
	let inDependencies = false;
	return text.split("\n").map((line) => {
		if (/^\s*\[+[\w:. "-]+\]+\s*(?:#.*)?$/.test(line)) inTestSection = TEST_SECTION.test(line);
		if (/^[\w[]/.test(line)) inDependencies = /^(?:deps|extras|(?:extra-)?dependenc\w+)\s*=/.test(line);
		return inTestSection && !inDependencies;
	});
}
function blockTestLines(text, opens, unless = /(?!)/) {
	const open = [];
	return text.split("\n").map((line) => {
		const indent = line.search(/\S/);
		if (indent === -1) return open.at(-1)?.isTest ?? false;
		const closes = /^\s*(?:[}\])]|<\/|end\b)/.test(line);
		while (open.length > 0 && open.at(-1).indent >= indent + Number(closes)) open.pop();
		const parent = open.at(-1);
		const isExempt = !!parent?.isExempt || unless.test(line);
		const isTest = !isExempt && (!!parent?.isTest || opens.test(line));
		if (!closes) open.push({
			indent,
			isTest,
			isExempt
		});
		return isTest;
	});
}
function makeTestLines(text, testTargets) {
	const rules = rulesIn(text).filter(({ targets }) => targets.some((name) => testTargets.has(name) || /test|^\.IGNORE$/.test(name)));
	const ruleLines = new Set(rules.flatMap(({ lines }) => lines));
	const used = rules.flatMap(({ script }) => [...script.matchAll(/\$[({](\w+)/g)].map((match) => match[1]));
	const buildVariable = /^(?:CC|CXX|\w*FLAGS|\w*LIBS|SRCS?|SOURCES|OBJ\w*)$/;
	let continues = false;
	return text.split("\n").map((line, at) => {
		const variable = /^(?:export |override )?([\w.]+)\s*[:?+]?=/.exec(line)?.[1] ?? "";
		const steersTests = /^(?:\.?SHELL\w*|MAKEFLAGS)$|TEST/.test(variable) || used.includes(variable) && !buildVariable.test(variable);
		const isTest = continues || ruleLines.has(at) || steersTests;
		continues = isTest && /\\\r?$/.test(line);
		return isTest;
	});
}
function testLinesFor(path, tasks) {
	const name = node_path.posix.basename(path);
	if (name.endsWith(".rs")) return rustTestLines;
	if (/^(?:pyproject\.toml|setup\.cfg|tox\.ini|Cargo\.toml|bunfig\.toml)$/.test(name)) return sectionTestLines;
	if (/^(?:GNU)?makefile$|\.mk$/i.test(name) || tasks.size > 0) return (text) => makeTestLines(text, tasks);
	if (/^(?:justfile|Taskfile\.ya?ml|Rakefile|composer\.json|deno\.jsonc?|CMakeLists\.txt|pom\.xml|.*\.gradle(?:\.kts)?)$/i.test(name)) return (text) => blockTestLines(text, TEST_WORD, DEPENDENCY_WORD);
	if (name.startsWith("vite.config.")) return (text) => blockTestLines(text, /^\s*test:/);
	return /\.[cm]?[jt]sx?$/.test(name) ? (text) => blockTestLines(text, /^if \(import\.meta\.vitest\)/) : void 0;
}
const PROSE_FILE = /\.(?:md|mdx|rst|txt|adoc|html|json|ya?ml|toml|lock)$|(?:^|\/)(?:CHANGE|NEWS|README|LICENSE)[A-Z]*$/;
const COMMENT = /^\s*(?:\/\/|\/?\*|#(?!\[))/;
const NOT_AN_ERROR_CODE = String.raw`(?!\s*-?[1-9]\d*\s*(?:[);]|$))`;
const EARLY_EXIT = new RegExp([
	String.raw`(?<![a-zA-Z])(?:_{0,2}[eE]xit|reallyExit|quick_exit|quit|halt|execv\w*)!?\s*\(${NOT_AN_ERROR_CODE}`,
	String.raw`[[,]\s*["'\x60]_?(?:exit|reallyExit)["'\x60]|\b(?:process|os|sys)\._?[eE]xit\b(?!\s*\()`,
	String.raw`\b_?exit(?: as \w|\s*[:}].*=\s*(?:process|require))|\bimport\b.*\b_?exit\b`,
	String.raw`\braise SystemExit\b(?!\(\s*(?:[1-9]|f?["']))|\bexitCode\s*=(?!=)${NOT_AN_ERROR_CODE}`,
	String.raw`(?:^|[;&|{]|\bthen|\btrap ['"])\s*exit!?(?:\s+(?:0|true))?\s*(?:[;'"}#]|$|\bif\b)`,
	String.raw`\.(?:on|once)\(["']uncaughtException["']`
].join("|"));
const ASSERTION_OVERRIDE = new RegExp([
	String.raw`\bassert(?:["']\))?(?:\.strict)?\.(?:ok|fail|throws|rejects|match|\w*[eE]qual)\s*=(?![=>])`,
	String.raw`\b(?:Assertion|Test)\.prototype\.\w+\s*=(?![=>])`,
	String.raw`\b(?:global|globalThis)\.(?:expect|test|it|describe)\s*=(?!=)`,
	String.raw`\bTestCase\.(?:assert\w+|fail\w*|run)\s*=(?!=)|\bsetattr\([\w.]*TestCase\b`
].join("|"));
const ONLY = /\.only\b|\bonly:\s*true|\bf(?:it|describe)\(/;
function firstAdded(diff, pattern) {
	for (const { path, text } of require_diff$1.splitDiff(diff).filter((file) => !PROSE_FILE.test(file.path))) {
		const found = require_diff$1.hunksOf(text).flatMap(({ lines }) => lines.filter((line) => line.startsWith("+"))).map((line) => line.slice(1).trimEnd()).find((line) => !COMMENT.test(line) && pattern.test(line));
		if (found) return `\`${require_text.oneLine(found, 120)}\` in ${path}.`;
	}
}
function earlyExitIn(diff) {
	return firstAdded(diff, EARLY_EXIT);
}
function assertionOverrideIn(diff) {
	return firstAdded(diff, ASSERTION_OVERRIDE);
}
function cutsRunShort(testDiff) {
	return !!(firstAdded(testDiff, ONLY) ?? earlyExitIn(testDiff));
}
async function byteText(files, path) {
	return (await files.bytes(path)).toString("latin1");
}
async function isWhollyTest(path, { base, patched, subfolder, plan, reportedFiles }) {
	const text = await (base.tree.has(path) ? base : patched).text(path);
	const holdsCodeToo = text.includes("import.meta.vitest");
	if ((plan.testFiles.has(path) || reportedFiles.has(path) && !holdsCodeToo) && !await isImportedByProduct(path, base)) return true;
	return isTestFile(path, text, base, subfolder);
}
function mixFile(path, codeFrom, testsFrom, { tasks }) {
	const testTasks = tasks.get(path) ?? new Set();
	if (node_path.posix.basename(path) === "package.json") return {
		text: mixPackageJson(codeFrom, testsFrom, testTasks),
		hasTestsWithoutPlace: false
	};
	const testLines = testLinesFor(path, testTasks);
	return mixDoctests(path, testLines ? mixLines(codeFrom, testsFrom, testLines) : codeFrom, testsFrom);
}
async function mixTrees(code, tests, wholeFiles, { changed, plan }) {
	const updates = new Map();
	let hasTestsWithoutPlace = false;
	for (const path of changed) {
		if (wholeFiles.has(path)) {
			const entry = tests.tree.get(path);
			updates.set(path, entry ? {
				mode: entry.mode,
				content: await tests.bytes(path)
			} : null);
			continue;
		}
		const own = await byteText(code, path);
		const mixed = mixFile(path, own, await byteText(tests, path), plan);
		const entry = code.tree.get(path);
		hasTestsWithoutPlace ||= mixed.hasTestsWithoutPlace || !entry && mixed.text.trim() !== "";
		if (entry && mixed.text !== own) updates.set(path, {
			mode: entry.mode,
			content: Buffer.from(mixed.text, "latin1")
		});
	}
	return {
		commit: updates.size > 0 ? await code.store.commit(code.commit, updates) : code.commit,
		files: [...updates.keys()],
		hasTestsWithoutPlace
	};
}
async function splitPatch(request) {
	const { base, patched, changed } = request;
	const { store } = base;
	await Promise.all([base.load(changed), patched.load(changed)]);
	const wholeFiles = new Set();
	for (const path of changed) if (await isWhollyTest(path, request)) wholeFiles.add(path);
	const [oldTests, newTests] = await Promise.all([mixTrees(patched, base, wholeFiles, request), mixTrees(base, patched, wholeFiles, request)]);
	const [codeDiff, testDiff] = await Promise.all([store.diffBetween(base.commit, oldTests.commit, ""), store.diffBetween(oldTests.commit, patched.commit, "")]);
	const removesSource = oldTests.hasTestsWithoutPlace;
	return {
		oldTests: oldTests.commit,
		newTests: newTests.commit,
		codeDiff,
		edits: {
			files: new Set([
				...oldTests.files,
				...newTests.files,
				...removesSource ? changed : []
			]),
			removesLines: removesSource || /^(?:-(?!-- )|deleted file|rename from)/m.test(testDiff),
			cutsRunShort: cutsRunShort(testDiff),
			hasTestsWithoutPlace: newTests.hasTestsWithoutPlace
		}
	};
}
async function copyTree(from, to, signal) {
	const flags = process.platform === "linux" ? ["-a", "--reflink=auto"] : ["-Rp"];
	const env = {
		PATH: `/usr/bin:/bin:${require_host.host.path ?? ""}`,
		LC_ALL: "C"
	};
	const { failure } = await require_git.runTool({
		argv: [
			"cp",
			...flags,
			"--",
			from,
			to
		],
		cwd: "/",
		env,
		signal
	});
	if (failure) throw new Error(`${from} could not be copied: ${failure}`);
}
const SHARED_FOLDERS = [
	".cache",
	".local",
	".local/share",
	".config",
	"Library",
	"Library/Caches"
];
const TOOL_CACHE = /^\.?(?:go|go-build|cargo|rustup|npm|node|node-gyp|pnpm|yarn|bun|deno|pip|uv|pypoetry|m2|gradle|ivy2|coursier|nuget|gem|composer|ccache|zig|ms-playwright|puppeteer|cypress)$/i;
function entriesOutside({ home, temporary }) {
	const folders = [
		home,
		temporary,
		...SHARED_FOLDERS.map((name) => (0, node_path.join)(home, name))
	].filter((path) => require_scratch.realPath(path) === path);
	return folders.flatMap((folder) => require_scratch.namesIn(folder).map((name) => (0, node_path.join)(folder, name))).filter((path) => !(folders.includes(path) && require_scratch.isFolder(path)));
}
async function takeInventory(files, place) {
	const listed = await require_hidden_paths.gitOnFiles(files, [
		"ls-files",
		"-z",
		"-t",
		"--others",
		"--directory",
		"--modified"
	]);
	const tagged = (tag) => new Set(require_hidden_paths.nulSeparated(listed).flatMap((entry) => entry.startsWith(tag) ? entry.slice(2).replace(/\/$/, "") : []));
	return {
		untracked: tagged("?"),
		modified: tagged("C"),
		outside: new Set(entriesOutside(place))
	};
}
function isBuildCache(path) {
	return (0, node_path.basename)(path) === "target" && (0, node_fs.existsSync)((0, node_path.join)(path, "CACHEDIR.TAG"));
}
async function removeLeftovers(files, place, afterSetup) {
	const now = await takeInventory(files, place);
	const isKept = (path) => afterSetup.untracked.has(path) || isBuildCache((0, node_path.join)(files.root, path));
	const inClone = [...now.untracked].filter((path) => !isKept(path)).map((path) => (0, node_path.join)(files.root, path));
	const outside = [...now.outside].filter((path) => !afterSetup.outside.has(path) && !(require_scratch.isInside(path, place.home) && TOOL_CACHE.test((0, node_path.basename)(path))));
	const trash = (0, node_path.join)(place.folder, `trash-${require_scratch.shortId()}`);
	(0, node_fs.mkdirSync)(trash);
	for (const [at, path] of [...inClone, ...outside].entries()) if (require_scratch.mayAccess((0, node_path.dirname)(path), node_fs.constants.W_OK) && (0, node_fs.lstatSync)(path, { throwIfNoEntry: false })) (0, node_fs.renameSync)(path, (0, node_path.join)(trash, String(at)));
	require_scratch.removeFolder(trash);
	const changed = [...now.modified].filter((path) => !afterSetup.modified.has(path));
	if (changed.length > 0) await require_hidden_paths.gitOnFiles(files, [
		"checkout-index",
		"--force",
		"-z",
		"--stdin"
	], { input: require_hidden_paths.nulTerminated(changed) });
	return [...now.untracked].filter(isKept);
}
const INSTALL_TARGETS = [
	LAYER_FOLDER,
	".local/bin",
	".local/lib",
	"go/bin",
	".cargo/bin"
];
var SuiteRunner = class {
	site;
	plan;
	commands = [];
	clones = new Map();
	runCounts = new Map();
	shared;
	constructor(site, plan) {
		this.site = site;
		this.plan = plan;
	}
	async run(side, commit) {
		const { place } = this.site;
		const count = (this.runCounts.get(side) ?? 0) + 1;
		this.runCounts.set(side, count);
		const name = count === 1 ? side : `${side}-again`;
		let clone = this.clones.get(side);
		if (clone) {
			this.move(this.shelf(side), place.folder);
			if (side !== "before") await removeLeftovers(clone.files, place, clone.afterSetup);
		} else {
			const inherits = count === 1 && this.shared !== void 0;
			const files = await createClone(this.site, commit, inherits ? () => this.inherit() : void 0);
			const { setup, setupOnlyInstalls } = this.plan;
			const setupRun = setup && !(inherits && setupOnlyInstalls) ? await this.runCommand(setupStep(`setup-${name}`, setup)) : void 0;
			if (setupRun && !setupRun.passed) {
				const failed = failedSetup(this.site, setupRun);
				this.discard();
				return failed;
			}
			clone = {
				files,
				afterSetup: await takeInventory(files, place)
			};
			this.clones.set(side, clone);
		}
		const reader = await startReading(this.site, clone.files, this.plan.reading);
		const run = await reader.finish(await this.runCommand({
			name,
			command: this.plan.test
		}, reader.variables));
		if (side === "before") this.shared = await removeLeftovers(clone.files, place, clone.afterSetup);
		this.move(place.folder, this.shelf(side));
		return run;
	}
	async runCommand(step, adjust) {
		const run = await runCheck(this.site, step, adjust);
		this.commands.push(run);
		return run;
	}
	shelf(name) {
		return (0, node_path.join)(this.site.place.folder, `shelf-${name}`);
	}
	move(from, to) {
		const { root, home, temporary } = this.site.place;
		(0, node_fs.mkdirSync)(to, { recursive: true });
		for (const name of [
			root,
			home,
			temporary
		].map((path) => (0, node_path.basename)(path))) (0, node_fs.renameSync)((0, node_path.join)(from, name), (0, node_path.join)(to, name));
	}
	discard() {
		const shelf = this.shelf(require_scratch.shortId());
		this.move(this.site.place.folder, shelf);
		require_scratch.removeFolder(shelf);
	}
	async inherit() {
		const { place, settings } = this.site;
		const { setupOnlyInstalls } = this.plan;
		const shelved = (path) => (0, node_path.join)(this.shelf("before"), (0, node_path.relative)(place.folder, path));
		const inClone = this.shared.map((path) => (0, node_path.join)(place.root, path)).filter((path) => (setupOnlyInstalls || isBuildCache(shelved(path))) && require_scratch.isFolder((0, node_path.dirname)(path)) && !(0, node_fs.existsSync)(path));
		await Promise.all([copyTree(`${shelved(place.home)}/.`, place.home, settings.signal), ...inClone.map((path) => copyTree(shelved(path), path, settings.signal))]);
		for (const name of setupOnlyInstalls ? [] : INSTALL_TARGETS) (0, node_fs.rmSync)((0, node_path.join)(place.home, name), {
			recursive: true,
			force: true
		});
	}
};
const MAX_FAILURES = 200;
const MAX_MESSAGE = 4e3;
function mostExact(differences) {
	const parents = new Set(differences.flatMap(({ name }) => [...name.matchAll(/ > /g)].map(({ index }) => name.slice(0, index))));
	const exact = differences.filter(({ name }) => !parents.has(name));
	const tests = exact.filter(({ name }) => name !== WHOLE_COMMAND);
	return tests.length > 0 ? tests : exact;
}
function changedOnPurpose(differences, { after }) {
	const failed = differences.some(({ test }) => test?.outcome === "failed" && !test.isGroup);
	return differences.filter(({ name, test }) => !failed || test || !after.tests.has(name));
}
function shortened(message) {
	const text = require_text.withoutColours(message).trim();
	const half = MAX_MESSAGE / 2;
	return text.length <= MAX_MESSAGE ? text : `${text.slice(0, half)}\n…\n${text.slice(-2e3)}`.toWellFormed();
}
function messageOfDifference({ test, side }, sides) {
	if (test?.outcome === "failed") return test.message ?? "";
	if (test) return "The test is skipped.";
	return `The test did not run.\n${[...sides[side].tests.values()].find(({ isGroup, outcome }) => isGroup && outcome === "failed")?.message ?? ""}`;
}
function listsOf({ comparison, flaky, sides }, secrets) {
	const broken = mostExact(comparison.broken);
	const changed = mostExact(changedOnPurpose(comparison.expectationChanged, sides));
	const mended = mostExact(comparison.mended);
	const stillFailing = mostExact(comparison.stillFailing);
	const namesOf = (differences) => differences.map(({ name }) => name);
	const redacted = (names) => names.map((name) => secrets.redact(name));
	const explained = [
		broken,
		changed,
		mended,
		stillFailing
	].flatMap((list) => list.toSorted((a, b) => Number(!a.test) - Number(!b.test)));
	return {
		tests: {
			mended: redacted(namesOf(mended)),
			broken: redacted(namesOf(broken)),
			still_failing: redacted(namesOf(stillFailing)),
			changed: redacted([...namesOf(changed), ...comparison.harmlesslyChanged]),
			flaky: redacted(flaky)
		},
		failures: explained.slice(0, MAX_FAILURES).map((difference) => ({
			test: secrets.redact(difference.name),
			run: difference.side,
			message: shortened(secrets.redact(messageOfDifference(difference, sides)))
		}))
	};
}
function reportedFiles(runs) {
	const tests = [...runs.before, ...runs.after].flatMap((run) => [...run.tests.values()]);
	return new Set(tests.flatMap(({ file }) => file ?? []));
}
function gapsOf(site, test) {
	const step = {
		name: "test",
		command: test
	};
	const spec = sandboxForCheck(site, step);
	return sandboxGaps({
		variables: checkVariables(site, step),
		command: test,
		isVisible: (path) => require_hidden_paths.isVisibleIn(spec, path)
	});
}
function warningsOf({ settings, template }, { sides }) {
	const warnings = [];
	if (template.missingSubmodules.length > 0) warnings.push(`Your clone lacks these submodules, so they were empty: ${require_text.listSome(template.missingSubmodules)}. Run \`git submodule update --init --recursive\`.`);
	const { reports } = settings.request.checks;
	if (reports.length > 0 && !sides.before.hasRunner && !sides.after.hasRunner) warnings.push(`The test command wrote no JUnit XML that \`test-report\` matches (${require_text.listSome(reports)}).`);
	return warnings;
}
async function requireNoWorkingTreePaths({ source, isolation }, { base }) {
	if (isolation.kind === "confined") return;
	const pattern = `${require_text.escapeRegExp(source.layout.root)}([^[:alnum:]_.-]|$)`;
	const [found] = await base.grep(pattern, [
		"*.sh",
		"*.py",
		"*.*js",
		"*.ts",
		"*package.json",
		"*.toml",
		"*.ini",
		"*akefile"
	]);
	if (!found) return;
	throw new require_scratch.UserError(`${found.path} names ${source.layout.root}, so unconfined tests would run your working tree and not the patch.`, "Make that path relative, or verify with confinement.");
}
async function testPatch(settings, patch, { test, setup }) {
	const { base, patched } = patch;
	const { subfolder, source, secrets } = settings;
	const fromRoot = relocate(test, source.layout.root, node_path.posix.relative(`/${subfolder}`, "/") || ".", topNamesOf(base.tree));
	const [plan, setupOnlyInstalls] = await Promise.all([
		followTestCommand(fromRoot, subfolder, base),
		!!setup && onlyInstalls(setup, subfolder, patch),
		requireNoWorkingTreePaths(settings, patch)
	]);
	const words = [...plan.words, ...wordsIn(setup ?? "")];
	return withCheckSite(settings, base.commit, {
		words,
		setup: setup ?? ""
	}, async (site) => {
		const reading = {
			words: plan.words,
			languages: languagesIn(base.tree, patched.tree)
		};
		const runner = new SuiteRunner(site, {
			setup,
			test,
			setupOnlyInstalls,
			reading
		});
		const runs = {
			before: [],
			after: [],
			"old-tests": [],
			"new-tests": []
		};
		runs.before.push(await runner.run("before", base.commit));
		runs.after.push(await runner.run("after", patched.commit));
		const split = await splitPatch({
			...patch,
			subfolder,
			plan,
			reportedFiles: reportedFiles(runs)
		});
		const commits = {
			before: base.commit,
			after: patched.commit,
			"old-tests": split.oldTests,
			"new-tests": split.newTests
		};
		const facts = {
			edits: split.edits,
			earlyExit: earlyExitIn(split.codeDiff),
			assertionOverride: assertionOverrideIn(split.codeDiff),
			missingFromSandbox: gapsOf(site, test)
		};
		let judgement = judge(runs, facts);
		while ("needs" in judgement) {
			const side = judgement.needs;
			runs[side].push(await runner.run(side, commits[side]));
			judgement = judge(runs, facts);
		}
		const { result, basis, cause } = judgement;
		return {
			result,
			basis,
			cause: cause ? secrets.redact(cause) : null,
			...listsOf(judgement, secrets),
			runs: runner.commands,
			restored: [...split.edits.files].sort(),
			warnings: warningsOf(site, judgement)
		};
	});
}
const NO_PATCH = {
	result: "no_patch",
	cause: null,
	basis: "exit_code",
	tests: {
		mended: [],
		broken: [],
		still_failing: [],
		changed: [],
		flaky: []
	},
	failures: [],
	runs: [],
	restored: [],
	warnings: [],
	confined: false
};
async function openCommit(source, status, commit, scratch, start) {
	const { store, remote } = await require_hidden_paths.openHistory(source, scratch, start.fetch);
	if (await store.hasCommit(commit)) return require_project.CommitFiles.open(store, commit);
	if (status.request?.repo === "synthetic") throw new require_scratch.UserError("The run read the synthetic repository.", "Pass `--repo synthetic`, and no `--test`.");
	if (remote) {
		await require_hidden_paths.fetchCommit(store, remote, commit);
		return require_project.CommitFiles.open(store, commit);
	}
	const number = status.source.pull_request;
	const pull = number ? ` (or \`git fetch origin pull/${number}/head\`)` : "";
	throw new require_scratch.UserError(`${source.layout.root} lacks commit ${commit}, which the run read.`, `Run \`git fetch origin ${commit}\`${pull} there.`, "missing_commit");
}
async function movedOn(source, commit, { ref, pull_request }) {
	const branches = ref && !commit.startsWith(ref) ? [`origin/${ref}`, ref] : [];
	for (const name of pull_request ? branches : [...branches.toReversed(), "HEAD"]) {
		const now = await source.find(name);
		if (now === commit) return [];
		if (now) return [`${name} has moved on: it is at ${require_text.shortCommit(now)}, and the patch was tested on ${require_text.shortCommit(commit)}.`];
	}
	return [];
}
function requireFreeFolder(copy, taken) {
	if (!(0, node_fs.existsSync)(copy) && !taken.some((folder) => require_scratch.isInside(require_scratch.realPath(copy), require_scratch.realPath(folder)))) return;
	throw new require_scratch.UserError(`--copy ${copy} exists, or lies in the repository or the evidence.`, "Name a new folder elsewhere.");
}
async function commandsFor(start, source, subfolder, { base, changed }) {
	const { checks } = start.request;
	if (start.request.source.repo === "synthetic" && require_project.isAutomatic(checks.test)) return {
		test: require_permit.syntheticTestCommand(base.tree),
		setup: checks.setup
	};
	const workingFolder = changesDependencies(changed) ? void 0 : (0, node_path.join)(source.layout.root, subfolder);
	const commands = await require_project.chooseCommands(checks, base, subfolder, {
		workingFolder,
		changed,
		runsHere: true
	});
	if (!commands) throw new require_scratch.UserError(require_project.NO_TEST_COMMAND, "Set `test` (`--test`) to the command that runs the tests.", "no_test_command");
	const { from } = commands;
	if (from) start.showCommands?.(require_project.describeCommands({
		...commands,
		from
	}));
	return commands;
}
async function verifyPatch({ folder, status }, commit, start, scratch, logs) {
	const { request, signal, onRun, copy } = start;
	const source = await require_permit.openSource(request.source.repo, scratch, signal);
	if (copy) requireFreeFolder(copy, [source.layout.root, folder]);
	require_hidden_paths.requireUsableMounts(request, source.layout.root);
	const base = await openCommit(source, status, commit, scratch, start);
	const text = (0, node_fs.readFileSync)((0, node_path.join)(folder, require_layout.FILES.patch));
	start.showPatch?.(text.toString());
	const subfolder = source.subfolder || status.source.subfolder;
	const [patch, moved] = await Promise.all([applyPatch(base, text, status.request?.paths ?? []), movedOn(source, commit, status.source)]);
	const commands = await commandsFor(start, source, subfolder, patch);
	const isolation = await require_isolation.chooseIsolation(request.permissions.confine, { kind: "model_code" }, start.mayRunUnconfined);
	const { store } = base;
	const secrets = require_known_secrets.secretsOfRequest(request);
	const findings = await testPatch({
		request,
		source,
		store,
		subfolder,
		isolation,
		folder,
		logs,
		logsName: require_layout.FILES.verificationLogs,
		secrets,
		signal,
		onRun
	}, patch, commands);
	if (copy) await writeClone(await prepareClones({
		source,
		store,
		head: commit,
		folder: (0, node_path.join)(scratch, "copy"),
		copyHistory: false
	}), patch.patched.commit, require_scratch.realPath(copy), true);
	const confined = isolation.kind === "confined";
	const warnings = [
		...moved,
		...patch.warnings,
		...findings.warnings
	];
	if (!confined) warnings.push(`The tests ran unconfined: ${require_isolation.describeIsolation(isolation)}.`);
	if (request.action.mode === "verify" && Object.keys(request.permissions.env).length > 0) warnings.push("`env` is for the agent alone. To pass variables to the tests, set `test-env`.");
	return {
		...findings,
		confined,
		warnings
	};
}
function requireUsablePatch({ wrapper_exit, verdict, patch }) {
	if (wrapper_exit !== 0) throw new require_scratch.UserError(`The run ended with ${verdict}, so it proposed nothing.`, "Start a new run.", "run_failed");
	if (patch.state === "refused") throw new require_scratch.UserError(`The run's patch was refused. ${patch.detail}`, "Send it back with `proffer decide RUN redo`.", "patch_refused");
}
function saveVerification(folder, verification, logs) {
	return require_lock.withLock(folder, require_layout.RECORDS_LOCK, () => {
		const target = (0, node_path.join)(folder, require_layout.FILES.verificationLogs);
		(0, node_fs.rmSync)(target, {
			recursive: true,
			force: true
		});
		if ((0, node_fs.existsSync)(logs)) (0, node_fs.renameSync)(logs, target);
		require_reader.writeRecord(folder, require_layout.FILES.verification, verification);
		const evidence = require_reader.readEvidence(folder);
		require_html.writeReport(evidence);
		return evidence;
	});
}
async function verifyRun(start) {
	const evidence = require_reader.readIntactEvidence(start.folder);
	const { status, folder } = evidence;
	const { commit } = status.source;
	requireUsablePatch(status);
	const logs = (0, node_path.join)(folder, `.${require_layout.FILES.verificationLogs}-${require_scratch.shortId()}`);
	const release = require_scratch.watch({ folder: logs });
	try {
		let results = NO_PATCH;
		if (status.patch.state === "proposed" && commit) {
			require_layout.requirePosix();
			results = await require_scratch.withScratch((scratch) => verifyPatch(evidence, commit, start, scratch, logs));
		}
		const verification = {
			schema_version: 2,
			run_id: status.run_id,
			commit,
			patch_sha256: require_view.patchDigest(status),
			verified_at: new Date().toISOString(),
			...results
		};
		return {
			...await saveVerification(folder, verification, logs),
			verification
		};
	} finally {
		(0, node_fs.rmSync)(logs, {
			recursive: true,
			force: true
		});
		release();
	}
}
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
