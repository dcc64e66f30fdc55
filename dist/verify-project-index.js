let node_fs = require("node:fs");
let node_path = require("node:path");
const require_layout = require("./git-layout.js");
const require_git = require("./git-git.js");
require("./git-object-store.js");
const require_scratch = require("./process-scratch.js");
const require_smol_toml = require("./lib-smol-toml.js");
const require_text = require("./base-text.js");
const require_programs = require("./process-programs.js");
let node_os = require("node:os");
const require_host = require("./base-host.js");
var CommitFiles = class CommitFiles {
	store;
	commit;
	tree;
	contents = new Map();
	constructor(store, commit, tree) {
		this.store = store;
		this.commit = commit;
		this.tree = tree;
	}
	static async open(store, commit) {
		return new CommitFiles(store, commit, await store.tree(commit));
	}
	async load(paths) {
		const wanted = paths.filter((path) => !this.contents.has(path));
		const found = await this.store.read(this.commit, wanted);
		for (const path of wanted) this.contents.set(path, found.get(path));
	}
	async bytes(path) {
		await this.load([path]);
		return this.contents.get(path) ?? Buffer.alloc(0);
	}
	async text(path) {
		return new TextDecoder().decode(await this.bytes(path));
	}
	async json(path) {
		return require_layout.objectIn(require_layout.parseJsonOrUndefined(await this.text(path)));
	}
	async grep(pattern, globs = []) {
		const args = [
			"grep",
			"-z",
			"-I",
			"-E",
			"-e",
			pattern,
			this.commit,
			"--",
			...globs
		];
		return [...(await this.store.git(args).then(require_git.asText, require_git.ignoreGitError) ?? "").matchAll(/^[0-9a-f]+:([^\0]*)\0(.*)$/gm)].map(([, path = "", line = ""]) => ({
			path,
			line
		}));
	}
};
const LOCK_FILES = [
	{
		manager: "pnpm",
		lock: "pnpm-lock.yaml"
	},
	{
		manager: "yarn",
		lock: "yarn.lock"
	},
	{
		manager: "npm",
		lock: "npm-shrinkwrap.json"
	},
	{
		manager: "npm",
		lock: "package-lock.json"
	}
];
const NEEDS_INSTALL = /^(?:workspaces|dependencies|(?:dev|optional|peer)Dependencies)$/;
function manifestOf({ text }) {
	return require_layout.objectIn(require_layout.parseJsonOrUndefined(text("package.json")));
}
function hasLockFile({ has }) {
	return LOCK_FILES.some(({ lock }) => has(lock));
}
function installRoot(files) {
	const isWorkspace = (folder) => folder.has("pnpm-workspace.yaml") || "workspaces" in manifestOf(folder);
	return hasLockFile(files) ? files : files.above.find(isWorkspace) ?? files;
}
function nodeProject(files) {
	if (files.has("package.json") && require_layout.parseJsonOrUndefined(files.text("package.json")) === void 0) throw new require_scratch.UserError("package.json is not valid JSON.", "Mend it, or set `test` and `setup`.");
	const script = require_layout.textIn(require_layout.objectIn(manifestOf(files).scripts).test);
	if (script === "" || script.includes("no test specified")) return;
	const root = installRoot(files);
	const manifest = manifestOf(root);
	const [, named, major] = /^(npm|pnpm|yarn)@(\d+)/.exec(require_layout.textIn(manifest.packageManager)) ?? [];
	const locked = LOCK_FILES.find((one) => root.has(one.lock) && (named ?? one.manager) === one.manager);
	const manager = named ?? locked?.manager ?? "npm";
	const isYarnBerry = manager === "yarn" && (major ? major !== "1" : root.has(".yarnrc.yml"));
	const project = {
		from: locked ? ["package.json", locked.lock] : ["package.json"],
		setup: void 0,
		test: `${manager} test`,
		sources: /\.[cm]?[jt]sx?$/
	};
	if (locked) project.setup = manager === "npm" ? "npm ci" : `${manager} install ${isYarnBerry ? "--immutable" : "--frozen-lockfile"}`;
	else if (isYarnBerry) project.setup = "yarn install --no-immutable";
	else if (root !== files || Object.keys(manifest).some((key) => NEEDS_INSTALL.test(key))) project.setup = `${manager} install`;
	if (manager === "pnpm" || isYarnBerry) project.installTool = named || isYarnBerry ? "corepack enable" : "npm install --global pnpm";
	return project;
}
const SYSTEM_PREFIXES = ["/usr/local", "/usr"];
function isVirtualEnvironment(folder) {
	return (0, node_fs.existsSync)((0, node_path.join)(folder, "pyvenv.cfg"));
}
function sitesIn(prefix) {
	return require_scratch.namesIn((0, node_path.join)(prefix, "lib")).filter((name) => /^python(?:3(?:\.\d+t?)?)?$/.test(name)).flatMap((version) => ["site-packages", "dist-packages"].map((name) => ({
		path: (0, node_path.join)(prefix, "lib", version, name),
		userSite: `.local/lib/${version}/site-packages`
	})).filter(({ path }) => require_scratch.isFolder(path)));
}
function pyenvPrefix(pyenvRoot, projectFolder) {
	const [wanted] = (require_host.host.variables.PYENV_VERSION || require_scratch.textOrEmpty((0, node_path.join)(projectFolder, ".python-version")) || require_scratch.textOrEmpty((0, node_path.join)(pyenvRoot, "version"))).trim().split(/[\s:]/);
	const newest = require_scratch.namesIn((0, node_path.join)(pyenvRoot, "versions")).filter((name) => name === wanted || name.startsWith(`${wanted}.`)).sort((a, b) => a.localeCompare(b, "en", { numeric: true })).at(-1);
	return newest && (0, node_path.join)(pyenvRoot, "versions", newest);
}
function pythonPrefixes(projectFolder) {
	const folder = require_programs.pathFolders().find((one) => ["python", "python3"].some((name) => (0, node_fs.existsSync)((0, node_path.join)(one, name))));
	if (!folder) return [];
	const prefix = (0, node_path.dirname)(require_scratch.realPath(folder));
	if ((0, node_path.basename)(folder) === "shims") {
		const chosen = pyenvPrefix(prefix, projectFolder);
		return chosen ? [chosen] : SYSTEM_PREFIXES;
	}
	return SYSTEM_PREFIXES.includes(prefix) ? SYSTEM_PREFIXES : [prefix];
}
function userSites() {
	return require_host.host.variables.PYTHONNOUSERSITE ? [] : sitesIn((0, node_path.join)((0, node_os.homedir)(), ".local"));
}
function environmentsOfPrograms(words) {
	return [...new Set(words.filter((word) => /^\w[\w.-]*$/.test(word)))].flatMap((name) => require_programs.findProgram(name) ?? []).map((path) => (0, node_path.dirname)((0, node_path.dirname)(require_scratch.realPath(path)))).filter(isVirtualEnvironment);
}
function basePrefixOf(environment) {
	const home = /^home\s*=\s*(\/.*?)\s*$/m.exec(require_scratch.textOrEmpty((0, node_path.join)(environment, "pyvenv.cfg")))?.[1];
	return home && (0, node_path.dirname)(home);
}
function installedPackages(sites) {
	const names = sites.flatMap(({ path }) => require_scratch.namesIn(path)).filter((name) => /\.(?:dist|egg)-info$/.test(name));
	return new Set(names.map((name) => normalisePackageName(name.split(/-|\.egg-info/)[0])));
}
function normalisePackageName(name) {
	return name.toLowerCase().replace(/[-_.]+/g, "-");
}
const TEST_REQUIREMENTS = [
	"requirements-test.txt",
	"requirements-tests.txt",
	"test-requirements.txt",
	"requirements/test.txt",
	"requirements/tests.txt",
	"requirements-dev.txt",
	"requirements_dev.txt",
	"dev-requirements.txt",
	"requirements/dev.txt",
	"tests/requirements.txt"
];
const PYTHON_FILES = [
	"pyproject.toml",
	"setup.py",
	"setup.cfg",
	"pytest.ini",
	"tox.ini",
	"requirements.txt",
	...TEST_REQUIREMENTS
];
function readPyproject({ text }) {
	try {
		return require_smol_toml.parse(text("pyproject.toml"));
	} catch (error) {
		throw new require_scratch.UserError(`pyproject.toml is not valid TOML (${require_text.oneLine(require_scratch.messageOf(error), 200)}).`, "Mend it, or set `test` and `setup`.");
	}
}
function nameOfRequirement(requirement) {
	return normalisePackageName(/^\s*(\w[\w.-]*)/.exec(requirement)?.[1] ?? "");
}
function membersOfGroup(groups, name, seen = []) {
	const members = groups[name];
	if (!Array.isArray(members) || seen.includes(name)) return [];
	return members.flatMap((member) => typeof member === "string" ? member : membersOfGroup(groups, require_layout.textIn(require_layout.objectIn(member)["include-group"]), [...seen, name]));
}
function testDependenciesIn(pyproject) {
	const groups = require_layout.objectIn(pyproject["dependency-groups"]);
	const extras = require_layout.objectIn(require_layout.objectIn(pyproject.project)["optional-dependencies"]);
	const withPytest = [...Object.keys(groups).map((name) => ({
		kind: "group",
		name,
		requirements: membersOfGroup(groups, name)
	})), ...Object.entries(extras).map(([name, list]) => ({
		kind: "extra",
		name,
		requirements: require_layout.textsIn(list)
	}))].filter(({ requirements }) => requirements.some((one) => /^pytest(?:-|$)/.test(nameOfRequirement(one))));
	return withPytest.find(isForTestsAlone) ?? withPytest[0];
}
function isForTestsAlone({ name }) {
	return /^test(?:s|ing)?$/.test(name);
}
function pipSetup(files, pyproject, forTests) {
	const isPackage = "project" in pyproject || "build-system" in pyproject || files.has("setup.py");
	const lists = ["requirements.txt", TEST_REQUIREMENTS.find(files.has) ?? ""].filter(files.has);
	const extra = forTests?.kind === "extra" ? `[${forTests.name}]` : "";
	const words = [
		...isPackage ? ["-e", `.${extra}`] : [],
		...lists.flatMap((name) => ["-r", name]),
		...forTests?.kind === "group" ? forTests.requirements : ["pytest"]
	];
	return `python3 -m venv .venv && .venv/bin/python -m pip install ${require_text.shellLine(words)}`;
}
function neededPackages(files, pyproject, forTests) {
	const project = require_layout.objectIn(pyproject.project);
	const name = require_layout.textIn(project.name);
	const module = nameOfRequirement(name).replaceAll("-", "_");
	const isAtTop = files.has(`${module}/__init__.py`) || files.has(`${module}.py`);
	return [
		"pytest",
		..."build-system" in pyproject && !isAtTop ? [name] : [],
		...require_layout.textsIn(project.dependencies),
		...forTests && isForTestsAlone(forTests) ? forTests.requirements : [],
		...files.text("requirements.txt").split("\n")
	].filter((one) => !one.includes(";")).map(nameOfRequirement).filter(Boolean);
}
function hasUnreadDependencies(files, pyproject) {
	return /\binstall_requires\b/.test(files.text("setup.py") + files.text("setup.cfg")) || "dependencies" in require_layout.objectIn(require_layout.objectIn(pyproject.tool).poetry) || require_layout.textsIn(require_layout.objectIn(pyproject.project).dynamic).includes("dependencies") || /^\s*(?:-r|--requirement)/m.test(files.text("requirements.txt"));
}
function readyPython(files, pyproject, workingFolder) {
	const needed = neededPackages(files, pyproject, testDependenciesIn(pyproject));
	const hasAll = (sites, names) => {
		const installed = installedPackages(sites);
		return names.every((name) => installed.has(name));
	};
	const own = [".venv", "venv"].find((name) => hasAll(sitesIn((0, node_path.join)(workingFolder, name)), needed));
	if (own) return `${own}/bin/python`;
	const prefixes = pythonPrefixes(workingFolder);
	if (prefixes.some(isVirtualEnvironment)) return hasAll(prefixes.flatMap(sitesIn), needed) ? "python3" : void 0;
	if (hasUnreadDependencies(files, pyproject)) return;
	const sites = prefixes.flatMap(sitesIn);
	const forSameVersion = userSites().filter((user) => sites.some((site) => site.userSite === user.userSite));
	return hasAll([...sites, ...forSameVersion], needed) ? "python3" : void 0;
}
function pythonProject(files, { workingFolder, runsHere, changed }) {
	if (!PYTHON_FILES.some(files.has)) return;
	const pyproject = readPyproject(files);
	const forTests = testDependenciesIn(pyproject);
	const from = PYTHON_FILES.filter(files.has).slice(0, 1);
	const sources = /\.py$/;
	if ([files, ...files.above.filter(({ text }) => text("pyproject.toml").includes("uv.workspace"))].some(({ has }) => has("uv.lock")) && (!runsHere || require_programs.findProgram("uv"))) {
		const flags = [...changed?.some((path) => (0, node_path.basename)(path) === "pyproject.toml") ? [] : ["--frozen"], ...forTests ? [`--${forTests.kind}`, forTests.name] : []];
		return {
			from: [...from, "uv.lock"],
			setup: require_text.shellLine([
				"uv",
				"sync",
				...flags
			]),
			test: forTests ? "uv run --no-sync pytest" : "uv run --no-sync --with pytest pytest",
			installTool: "pipx install uv",
			sources
		};
	}
	const python = workingFolder && readyPython(files, pyproject, workingFolder);
	if (python) return {
		from,
		setup: void 0,
		test: `${python} -m pytest`,
		sources
	};
	return {
		from,
		setup: pipSetup(files, pyproject, forTests),
		test: ".venv/bin/python -m pytest",
		sources
	};
}
const MANIFESTS = [
	"package.json",
	"Cargo.toml",
	...PYTHON_FILES
];
function rustProject({ has, text }) {
	if (!has("Cargo.toml")) return;
	return {
		from: ["Cargo.toml"],
		setup: void 0,
		test: /^\s*\[workspace\]/m.test(text("Cargo.toml")) ? "cargo test --workspace" : "cargo test",
		sources: /\.rs$/
	};
}
function goProject({ has }) {
	return has("go.mod") ? {
		from: ["go.mod"],
		setup: void 0,
		test: "go test ./...",
		sources: /\.go$/
	} : void 0;
}
function detectProject(files, options) {
	const projects = [
		nodeProject,
		rustProject,
		goProject,
		pythonProject
	].flatMap((detect) => detect(files, options) ?? []);
	return projects.find(({ sources }) => options.changed?.some((path) => sources.test(path))) ?? projects[0];
}
function foldersAbove(subfolder) {
	return subfolder ? [...require_git.parentsOf(subfolder).toReversed(), ""] : [];
}
function projectFiles(subfolder, has, text) {
	return {
		has: (name) => name !== "" && has(node_path.posix.join(subfolder, name)),
		above: foldersAbove(subfolder).map((folder) => projectFiles(folder, has, text)),
		text: (name) => text(node_path.posix.join(subfolder, name))
	};
}
async function projectInCommit(commit, subfolder, options) {
	const paths = [subfolder, ...foldersAbove(subfolder)].flatMap((folder) => MANIFESTS.map((name) => node_path.posix.join(folder, name)));
	await commit.load(paths);
	const texts = new Map();
	for (const path of paths) texts.set(path, await commit.text(path));
	return detectProject(projectFiles(subfolder, (path) => commit.tree.has(path), (path) => texts.get(path) ?? ""), options);
}
function projectInWorkingTree(root) {
	const has = (path) => (0, node_fs.existsSync)((0, node_path.join)(root, path));
	const text = (path) => has(path) ? new TextDecoder().decode((0, node_fs.readFileSync)((0, node_path.join)(root, path))) : "";
	return detectProject(projectFiles("", has, text), {});
}
const NO_TEST_COMMAND = "There is no test command, and none follows from a package.json, Cargo.toml, go.mod or Python manifest.";
function isAutomatic(test) {
	return test === void 0 || test.toLowerCase() === "auto";
}
async function chooseCommands(given, commit, subfolder, options) {
	if (!isAutomatic(given.test)) return {
		test: given.test,
		setup: given.setup
	};
	const project = await projectInCommit(commit, subfolder, options);
	return project && {
		test: project.test,
		setup: given.setup ?? project.setup,
		from: project.from
	};
}
function describeCommands({ from, setup, test }) {
	return `From ${from.join(" and ")}: ${setup ? `setup \`${setup}\`, ` : ""}test \`${test}\``;
}
Object.defineProperty(exports, "CommitFiles", {
	enumerable: true,
	get: function() {
		return CommitFiles;
	}
});
Object.defineProperty(exports, "NO_TEST_COMMAND", {
	enumerable: true,
	get: function() {
		return NO_TEST_COMMAND;
	}
});
Object.defineProperty(exports, "basePrefixOf", {
	enumerable: true,
	get: function() {
		return basePrefixOf;
	}
});
Object.defineProperty(exports, "chooseCommands", {
	enumerable: true,
	get: function() {
		return chooseCommands;
	}
});
Object.defineProperty(exports, "describeCommands", {
	enumerable: true,
	get: function() {
		return describeCommands;
	}
});
Object.defineProperty(exports, "environmentsOfPrograms", {
	enumerable: true,
	get: function() {
		return environmentsOfPrograms;
	}
});
Object.defineProperty(exports, "isAutomatic", {
	enumerable: true,
	get: function() {
		return isAutomatic;
	}
});
Object.defineProperty(exports, "isVirtualEnvironment", {
	enumerable: true,
	get: function() {
		return isVirtualEnvironment;
	}
});
Object.defineProperty(exports, "projectInWorkingTree", {
	enumerable: true,
	get: function() {
		return projectInWorkingTree;
	}
});
Object.defineProperty(exports, "pythonPrefixes", {
	enumerable: true,
	get: function() {
		return pythonPrefixes;
	}
});
Object.defineProperty(exports, "sitesIn", {
	enumerable: true,
	get: function() {
		return sitesIn;
	}
});
Object.defineProperty(exports, "userSites", {
	enumerable: true,
	get: function() {
		return userSites;
	}
});
