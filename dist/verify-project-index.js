let node_fs = require("node:fs");
let node_path = require("node:path");
const require_layout = require("./git-layout.js");
const require_git = require("./git-git.js");
require("./git-object-store.js");
const require_smol_toml = require("./lib-smol-toml.js");
const require_scratch = require("./process-scratch.js");
const require_text = require("./base-text.js");
const require_programs = require("./process-programs.js");
let node_os = require("node:os");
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
function isVirtualEnvironment(folder) {
	return (0, node_fs.existsSync)((0, node_path.join)(folder, "pyvenv.cfg"));
}
function sitesIn(prefix) {
	return require_scratch.namesIn((0, node_path.join)(prefix, "lib")).filter((name) => /^python3(?:\.\d+t?)?$/.test(name)).flatMap((version) => ["site-packages", "dist-packages"].map((name) => ({
		path: (0, node_path.join)(prefix, "lib", version, name),
		userSite: `.local/lib/${version}/site-packages`
	})).filter(({ path }) => require_scratch.isFolder(path)));
}
function pythonPrefixes() {
	const folder = require_programs.pathFolders().find((one) => ["python", "python3"].some((name) => (0, node_fs.existsSync)((0, node_path.join)(one, name))));
	if (!folder) return [];
	const prefix = (0, node_path.dirname)(require_scratch.realPath(folder));
	if ((0, node_path.basename)(folder) === "shims") return require_scratch.namesIn((0, node_path.join)(prefix, "versions")).map((name) => (0, node_path.join)(prefix, "versions", name));
	return prefix === "/usr" ? ["/usr/local", "/usr"] : [prefix];
}
function userSites() {
	return sitesIn((0, node_path.join)((0, node_os.homedir)(), ".local"));
}
function installedPackages(sites) {
	const names = sites.flatMap(({ path }) => require_scratch.namesIn(path)).filter((name) => /\.(?:dist|egg)-info$/.test(name));
	return new Set(names.map((name) => normalisePackageName(name.split(/-|\.egg-info/)[0])));
}
function normalisePackageName(name) {
	return name.toLowerCase().replace(/[-_.]+/g, "-");
}
function editableFolders({ path: site }) {
	return require_scratch.namesIn(site).filter((name) => /\.pth$|^__editable__.*\.py$/.test(name)).flatMap((name) => {
		const text = (0, node_fs.readFileSync)((0, node_path.join)(site, name), "utf8");
		if (name.endsWith(".pth")) return text.split("\n").map((line) => line.trim()).filter(node_path.isAbsolute);
		return [...(/^MAPPING.*/m.exec(text)?.[0] ?? "").matchAll(/'(\/[^']+)'/g)].map(([, path]) => (0, node_path.dirname)(path));
	});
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
function testDependenciesIn(pyproject) {
	const listed = (kind, table) => Object.entries(require_layout.objectIn(table)).map(([name, list]) => ({
		kind,
		name,
		requirements: require_layout.textsIn(list)
	}));
	const withPytest = [...listed("group", pyproject["dependency-groups"]), ...listed("extra", require_layout.objectIn(pyproject.project)["optional-dependencies"])].filter(({ requirements }) => requirements.some((one) => nameOfRequirement(one) === "pytest"));
	return withPytest.find(({ name }) => /^test(?:s|ing)?$/.test(name)) ?? withPytest[0];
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
function readyPython(files, pyproject, workingFolder) {
	const needed = ["pytest", ...[...require_layout.textsIn(require_layout.objectIn(pyproject.project).dependencies), ...files.text("requirements.txt").split("\n")].filter((one) => !one.includes(";")).map(nameOfRequirement)].filter(Boolean);
	const hasAll = (sites) => {
		const installed = installedPackages(sites);
		return needed.every((name) => installed.has(name));
	};
	const own = [".venv", "venv"].find((name) => hasAll(sitesIn((0, node_path.join)(workingFolder, name))));
	if (own) return `${own}/bin/python`;
	return hasAll([...pythonPrefixes().flatMap(sitesIn), ...userSites()]) ? "python3" : void 0;
}
function pythonProject(files, { workingFolder, runsHere }) {
	if (!PYTHON_FILES.some(files.has)) return;
	const pyproject = readPyproject(files);
	const forTests = testDependenciesIn(pyproject);
	const from = PYTHON_FILES.filter(files.has).slice(0, 1);
	const sources = /\.py$/;
	if (files.hasAbove("uv.lock") && (!runsHere || require_programs.findProgram("uv"))) {
		const flags = forTests ? require_text.shellLine([`--${forTests.kind}`, forTests.name]) : "";
		return {
			from: [...from, "uv.lock"],
			setup: `uv sync --frozen ${flags}`.trim(),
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
function nodeProject({ hasAbove, text }) {
	const manifest = require_layout.objectIn(require_layout.parseJsonOrUndefined(text("package.json")));
	const script = require_layout.textIn(require_layout.objectIn(manifest.scripts).test);
	if (script === "" || script.includes("no test specified")) return;
	const locked = (lock, setup, test, installTool) => hasAbove(lock) && {
		from: ["package.json", lock],
		setup,
		test,
		installTool,
		sources: /\.[cm]?[jt]sx?$/
	};
	const isYarnBerry = hasAbove(".yarnrc.yml") || /^yarn@(?!1\.)/.test(require_layout.textIn(manifest.packageManager));
	const yarnFlag = isYarnBerry ? "--immutable" : "--frozen-lockfile";
	const pnpmTool = manifest.packageManager ? "corepack enable" : "npm install --global pnpm";
	const hasDependencies = [
		"dependencies",
		"devDependencies",
		"workspaces"
	].some((key) => key in manifest);
	return locked("pnpm-lock.yaml", "pnpm install --frozen-lockfile", "pnpm test", pnpmTool) || locked("yarn.lock", `yarn install ${yarnFlag}`, "yarn test", isYarnBerry ? "corepack enable" : void 0) || locked("package-lock.json", "npm ci", "npm test") || locked("npm-shrinkwrap.json", "npm ci", "npm test") || {
		from: ["package.json"],
		setup: hasDependencies ? "npm install" : void 0,
		test: "npm test",
		sources: /\.[cm]?[jt]sx?$/
	};
}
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
function projectFiles(subfolder, has, text) {
	const folders = ["", ...require_git.parentsOf(`${subfolder}/`)];
	return {
		has: (name) => name !== "" && has(node_path.posix.join(subfolder, name)),
		hasAbove: (name) => folders.some((folder) => has(node_path.posix.join(folder, name))),
		text: (name) => text(node_path.posix.join(subfolder, name))
	};
}
async function projectInCommit(commit, subfolder, options) {
	const paths = MANIFESTS.map((name) => node_path.posix.join(subfolder, name));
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
Object.defineProperty(exports, "editableFolders", {
	enumerable: true,
	get: function() {
		return editableFolders;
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
