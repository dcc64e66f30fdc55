const require_scratch = require("./process-scratch.js");
const require_text = require("./base-text.js");
const require_host = require("./base-host.js");
const require_git = require("./git-git.js");
const require_programs = require("./process-programs.js");
require("./git-source.js");
const require_isolation = require("./sandbox-isolation.js");
let node_path = require("node:path");
let node_fs = require("node:fs");
let node_os = require("node:os");
function gitOnFiles(checkout, args, call = {}) {
	const settings = [
		"-c",
		`core.symlinks=${!checkout.linksAsFiles}`,
		"-c",
		"checkout.workers=0",
		`--work-tree=${checkout.root}`
	];
	return checkout.store.git([...settings, ...args], {
		cwd: checkout.root,
		...call,
		env: { GIT_INDEX_FILE: checkout.index }
	});
}
function nulTerminated(paths) {
	return [...paths].map((path) => `${path}\0`).join("");
}
function nulSeparated(output) {
	return output.toString().split("\0").filter(Boolean);
}
async function missingFrom(store, commit) {
	const tree = await store.tree(commit);
	const listed = (await store.git([
		"rev-list",
		"--objects",
		"--no-walk",
		"--missing=print",
		commit
	])).toString().split("\n");
	const missing = new Set(listed.filter((line) => line.startsWith("?")).map((line) => line.slice(1)));
	return [...tree].filter(([, { id }]) => missing.has(id)).map(([path]) => path);
}
async function writeFiles(checkout) {
	const { store, commit, absent } = checkout;
	const write = async () => {
		const command = [
			"checkout-index",
			"--force",
			"--index"
		];
		if (absent.size === 0) return gitOnFiles(checkout, [...command, "--all"]);
		const paths = [...(await store.tree(commit)).keys()].filter((path) => !absent.has(path));
		return gitOnFiles(checkout, [
			...command,
			"-z",
			"--stdin"
		], { input: nulTerminated(paths) });
	};
	try {
		await write();
	} catch (error) {
		const missing = error instanceof require_git.GitError ? await missingFrom(store, commit) : [];
		if (missing.length === 0) throw error;
		for (const path of missing) checkout.absent.add(path);
		checkout.warnings.push(`The source is a partial clone that lacks these files, so the checkout lacks them too: ${require_text.listSome(missing)}.`);
		await write();
	}
}
async function checkOutFiles(spec) {
	const { store, commit, root } = spec;
	(0, node_fs.mkdirSync)(root, { recursive: true });
	const index = (0, node_path.join)(store.folder, `index-${require_scratch.shortId()}`);
	const files = {
		...spec,
		index,
		absent: new Set(spec.leaveOut),
		warnings: []
	};
	await gitOnFiles(files, ["read-tree", commit]);
	await writeFiles(files);
	return files;
}
function requireSubfolder(root, subfolder, commit) {
	if (require_scratch.isFolder((0, node_path.join)(root, subfolder))) return;
	throw new require_scratch.UserError(`Commit ${require_text.shortCommit(commit)} has no folder ${subfolder}.`, "Commit that folder, or set `repo` to another.");
}
const DEPTHS = [
	32,
	512,
	8192,
	2 ** 31 - 1
];
async function openHistory(source, scratch, access) {
	const url = access && await source.setting("remote.origin.url");
	if (!url) return {
		store: source.openStore(scratch),
		remote: void 0
	};
	return {
		store: source.openStore(scratch, !source.isPartial),
		remote: {
			...access,
			url
		}
	};
}
function shallowCommits(store) {
	return new Set(require_scratch.textOrEmpty((0, node_path.join)(store.folder, "shallow")).split("\n").filter(Boolean));
}
async function fetchCommits(store, remote, commits, depth) {
	const header = `Authorization: basic ${Buffer.from(`x-access-token:${remote.token}`).toString("base64")}`;
	const credential = {
		GIT_CONFIG_COUNT: "1",
		GIT_CONFIG_KEY_0: `http.${remote.server}/.extraheader`,
		GIT_CONFIG_VALUE_0: header
	};
	const env = {
		GIT_ALLOW_PROTOCOL: "https:http:ssh:file",
		GIT_SSH_COMMAND: "ssh -o BatchMode=yes",
		SSH_AUTH_SOCK: require_host.host.sshAgent,
		...remote.token ? credential : {}
	};
	const flags = [
		"--quiet",
		"--no-tags",
		"--no-recurse-submodules",
		"--no-auto-gc",
		...depth ? [`--depth=${depth}`] : []
	];
	const wanted = commits.map((commit) => `+${commit}:refs/fetched/${commit}`);
	try {
		await store.git([
			"fetch",
			...flags,
			"--end-of-options",
			remote.url,
			...wanted
		], { env });
	} catch (error) {
		if (!(error instanceof require_git.GitError)) throw error;
		throw new require_scratch.UserError(`The history of the change could not be fetched: ${error.said}.`, "Give the job `contents: read`, or check out with `fetch-depth: 0`.", "missing_history");
	}
}
async function provenMergeBase(store, head, base) {
	const candidate = await store.git([
		"merge-base",
		head,
		base
	]).then(require_git.asText).catch(require_git.ignoreGitError);
	const cuts = shallowCommits(store);
	if (!candidate || cuts.size === 0) return candidate;
	return (await store.git([
		"rev-list",
		head,
		base,
		`^${candidate}`
	]).then(require_git.asText)).split("\n").some((commit) => cuts.has(commit)) ? void 0 : candidate;
}
async function findMergeBase(store, head, base, remote) {
	let found = await provenMergeBase(store, head, base);
	const whole = store.spec.borrowFrom.length > 0 && shallowCommits(store).size === 0;
	for (const depth of whole ? [void 0] : DEPTHS) {
		if (found || !remote) break;
		await fetchCommits(store, remote, [head, base], depth);
		found = await provenMergeBase(store, head, base);
		if (shallowCommits(store).size === 0) break;
	}
	if (found) return found;
	const problem = `The history at hand holds no merge base of ${require_text.shortCommit(head)} and ${require_text.shortCommit(base)}.`;
	throw new require_scratch.UserError(problem, "Check out with `fetch-depth: 0`, or run `git fetch --unshallow`.", "missing_history");
}
function fetchCommit(store, remote, commit) {
	return fetchCommits(store, remote, [commit], 1);
}
const BESIDE_BIN = [
	"lib",
	"lib64",
	"libexec",
	"include",
	"pyvenv.cfg"
];
const TOOLCHAIN_MARKERS = [
	"conda-meta",
	"go.env",
	"jmods",
	"Cellar"
];
const SYSTEM_FOLDER = /^\/(?:usr|s?bin)(?:\/|$)/;
function installationOfFolder(folder) {
	if (SYSTEM_FOLDER.test(folder) && !require_scratch.isInside(folder, (0, node_os.homedir)())) return [folder];
	const prefix = (0, node_path.dirname)(folder);
	if ((0, node_path.basename)(folder) === "shims") return [prefix];
	if (folder.endsWith("/node_modules/.bin")) return [prefix];
	const underOpt = /^\/opt\/[^/]+/.exec(folder) ?? [];
	if ((0, node_path.basename)(folder) !== "bin") return [folder, ...underOpt];
	const rustup = (0, node_path.basename)(prefix) === ".cargo" ? [(0, node_path.join)((0, node_path.dirname)(prefix), ".rustup")] : [];
	const beside = TOOLCHAIN_MARKERS.some((marker) => (0, node_fs.existsSync)((0, node_path.join)(prefix, marker))) ? [prefix] : BESIDE_BIN.map((name) => (0, node_path.join)(prefix, name));
	return [
		folder,
		...underOpt,
		...rustup,
		...beside
	];
}
function stepsOfLink(path) {
	const steps = [];
	let step = path;
	while (!steps.includes(step)) {
		steps.push(step);
		if ((0, node_fs.existsSync)(step) && (0, node_fs.lstatSync)(step).isSymbolicLink()) step = (0, node_path.resolve)(require_scratch.realPath((0, node_path.dirname)(step)), (0, node_fs.readlinkSync)(step));
	}
	return [...new Set([...steps, require_scratch.realPath(path)])];
}
function installationAround(file) {
	return stepsOfLink(file).map(node_path.dirname).filter((folder) => (0, node_path.basename)(folder) === "bin").flatMap(installationOfFolder);
}
function installationOfProgram(program) {
	const real = require_scratch.realPath(program);
	return [
		program,
		real,
		npmTreeOf(real) ?? (0, node_path.dirname)(real),
		...installationAround(program)
	];
}
function npmTreeOf(path) {
	return /^.*?\/node_modules(?=\/)/.exec(path)?.[0];
}
function linksIn(folder) {
	if (!require_scratch.isFolder(folder) || !require_scratch.mayAccess(folder, node_fs.constants.R_OK)) return [];
	return (0, node_fs.readdirSync)(folder, { withFileTypes: true }).filter((entry) => entry.isSymbolicLink()).map(({ name }) => (0, node_path.join)(folder, name));
}
let linkedFromPath;
function installationsLinkedFromPath() {
	if (linkedFromPath) return linkedFromPath;
	const targets = [...new Set(require_programs.pathFolders().map(require_scratch.realPath))].flatMap(linksIn).filter((link) => (0, node_fs.existsSync)(link) && !SYSTEM_FOLDER.test(require_scratch.realPath(link))).flatMap((link) => stepsOfLink(link).slice(1));
	const pythons = new Set(targets.map((target) => (0, node_path.join)((0, node_path.dirname)(target), "python")));
	linkedFromPath = [...targets.flatMap((target) => [target, npmTreeOf(target) ?? /^\/opt\/[^/]+/.exec(target)?.[0] ?? []].flat()), ...[...pythons].filter((path) => (0, node_fs.existsSync)(path))];
	return linkedFromPath;
}
const MAX_LINKS = 1e3;
function existing(paths) {
	return [...new Set(paths)].filter((path) => !!path && (0, node_fs.existsSync)(path));
}
function toolPaths({ programs, readable, tools = [] }, work) {
	const onPath = require_programs.pathFolders().flatMap((folder) => [folder, require_scratch.realPath(folder)]).flatMap(installationOfFolder);
	const isOutsideWork = (path) => !work.some((folder) => require_scratch.isInside(path, folder));
	return existing([
		...[
			...onPath,
			...tools,
			...tools.flatMap(installationAround)
		].filter(isOutsideWork),
		...[process.execPath, ...programs].flatMap(installationOfProgram),
		...existing(readable).flatMap(installationAround),
		require_host.host.runner.toolCache,
		require_scratch.bundledFile(""),
		require_scratch.realPath("/etc/resolv.conf"),
		...require_programs.CERTIFICATE_VARIABLES.map((name) => require_host.host.variables[name])
	]);
}
function mountsFor(visibility) {
	const work = existing(visibility.hidden.work).map(require_scratch.realPath);
	const hidden = [...work, ...existing(visibility.hidden.private).map(require_scratch.realPath)].filter((path) => path !== "/");
	const guarded = [...hidden, (0, node_os.tmpdir)()];
	const holdsNoHiddenPath = (tool) => {
		const real = node_fs.realpathSync.native(tool);
		return !guarded.some((path) => require_scratch.isInside(path, real));
	};
	const tools = toolPaths(visibility, work).filter(holdsNoHiddenPath);
	const accessTo = new Map();
	for (const path of hidden) accessTo.set(path, "hidden");
	for (const path of [...tools, ...existing(visibility.readable)]) accessTo.set(path, "read");
	for (const path of existing(visibility.writable)) accessTo.set(path, "write");
	const mounts = [...accessTo].map(([path, access]) => ({
		path,
		access
	}));
	const links = (visibility.links ?? []).slice(0, MAX_LINKS).filter(({ path }) => !mounts.some((mount) => require_scratch.isInside(mount.path, path))).map((link) => ({
		...link,
		access: "link"
	}));
	return [...mounts, ...links].sort((a, b) => a.path.length - b.path.length);
}
function pathsNamedIn(words) {
	return words.map((word) => word.replace(/^[\w-]+=/, "")).filter((word) => (0, node_path.isAbsolute)(word) && !/^\/(?:proc|dev|sys)(?:\/|$)/.test(word) && (0, node_fs.existsSync)(word)).map((word) => (0, node_path.resolve)(word)).filter((path) => !require_scratch.isInside((0, node_os.homedir)(), require_scratch.realPath(path)) && require_scratch.realPath(path) !== "/tmp");
}
function mountedPaths({ permissions }) {
	return permissions.mount.map((path) => (0, node_path.resolve)(path.replace(/^~(?=\/|$)/, (0, node_os.homedir)())));
}
function requireUsableMounts(request, sourceRoot) {
	for (const path of mountedPaths(request)) {
		if (!(0, node_fs.existsSync)(path)) throw new require_scratch.UserError(`\`mount\` names ${path}, which does not exist.`, "Correct or remove it.");
		if (require_scratch.realPath(path) === sourceRoot || require_scratch.realPath(path) === "/") throw new require_scratch.UserError(`\`mount\` names ${path}, which would undo the isolation.`, "Name only the files or folders in it that are needed.");
	}
}
function sandboxFolders(folder) {
	return {
		home: (0, node_path.join)(folder, "home"),
		temporary: (0, node_path.join)(folder, "t")
	};
}
function withSandbox(spec, use) {
	const { isolation, cwd } = spec;
	const runIn = (folder) => {
		const { home, temporary } = sandboxFolders(folder);
		for (const own of [home, temporary]) (0, node_fs.mkdirSync)(own, { recursive: true });
		const visibility = {
			...spec,
			writable: [
				...spec.writable,
				home,
				temporary
			]
		};
		const confinement = isolation.kind === "confined" ? require_isolation.bubblewrapCommand(isolation.bubblewrap, mountsFor(visibility), cwd) : void 0;
		return use({
			home,
			commandFor: (argv, env) => ({
				argv,
				cwd,
				confinement,
				env: {
					HOME: home,
					TMPDIR: temporary,
					...env
				}
			})
		});
	};
	return spec.folder ? runIn(spec.folder) : require_scratch.withScratch(runIn);
}
function isVisibleIn(spec, path) {
	if (spec.isolation.kind !== "confined") return true;
	const innermost = mountsFor(spec).findLast((mount) => require_scratch.isInside(path, mount.path));
	if (innermost) return innermost.access !== "hidden";
	return [
		...require_isolation.SYSTEM_FOLDERS,
		"/proc",
		"/dev"
	].some((folder) => require_scratch.isInside(path, folder));
}
const SYSTEM_SECRETS = [
	"/etc/shadow",
	"/etc/gshadow",
	"/etc/ssh",
	"/etc/ssl/private"
];
const HOME_SECRETS = [
	".ssh",
	".aws",
	".config"
];
function subfoldersOf(folder) {
	try {
		return (0, node_fs.readdirSync)(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory() && !["node_modules", ".git"].includes(entry.name)).map((entry) => (0, node_path.join)(folder, entry.name));
	} catch {
		return [];
	}
}
function gitFoldersIn(workspace) {
	const children = subfoldersOf(workspace);
	return [
		workspace,
		...children,
		...children.flatMap(subfoldersOf)
	].map((folder) => (0, node_path.join)(folder, ".git"));
}
function runnerPaths() {
	const { temp } = require_host.host.runner;
	const installation = /^(.*)\/externals[^/]*\/node[^/]*\/bin\/node$/.exec(process.execPath)?.[1];
	return [
		temp,
		temp && (0, node_path.join)(temp, "_runner_file_commands"),
		installation
	].flatMap((path) => path || []);
}
function hiddenPaths({ root, gitFolder, commonFolder }, evidenceFolder) {
	const workspace = require_scratch.realPath(require_host.host.runner.workspace || root);
	const home = (0, node_os.homedir)();
	return {
		work: [...new Set([
			root,
			gitFolder,
			commonFolder,
			workspace,
			evidenceFolder
		])],
		private: [
			home,
			...HOME_SECRETS.map((name) => (0, node_path.join)(home, name)),
			...runnerPaths(),
			...SYSTEM_SECRETS
		]
	};
}
Object.defineProperty(exports, "checkOutFiles", {
	enumerable: true,
	get: function() {
		return checkOutFiles;
	}
});
Object.defineProperty(exports, "fetchCommit", {
	enumerable: true,
	get: function() {
		return fetchCommit;
	}
});
Object.defineProperty(exports, "findMergeBase", {
	enumerable: true,
	get: function() {
		return findMergeBase;
	}
});
Object.defineProperty(exports, "gitFoldersIn", {
	enumerable: true,
	get: function() {
		return gitFoldersIn;
	}
});
Object.defineProperty(exports, "gitOnFiles", {
	enumerable: true,
	get: function() {
		return gitOnFiles;
	}
});
Object.defineProperty(exports, "hiddenPaths", {
	enumerable: true,
	get: function() {
		return hiddenPaths;
	}
});
Object.defineProperty(exports, "installationAround", {
	enumerable: true,
	get: function() {
		return installationAround;
	}
});
Object.defineProperty(exports, "installationOfFolder", {
	enumerable: true,
	get: function() {
		return installationOfFolder;
	}
});
Object.defineProperty(exports, "installationsLinkedFromPath", {
	enumerable: true,
	get: function() {
		return installationsLinkedFromPath;
	}
});
Object.defineProperty(exports, "isVisibleIn", {
	enumerable: true,
	get: function() {
		return isVisibleIn;
	}
});
Object.defineProperty(exports, "mountedPaths", {
	enumerable: true,
	get: function() {
		return mountedPaths;
	}
});
Object.defineProperty(exports, "nulSeparated", {
	enumerable: true,
	get: function() {
		return nulSeparated;
	}
});
Object.defineProperty(exports, "nulTerminated", {
	enumerable: true,
	get: function() {
		return nulTerminated;
	}
});
Object.defineProperty(exports, "openHistory", {
	enumerable: true,
	get: function() {
		return openHistory;
	}
});
Object.defineProperty(exports, "pathsNamedIn", {
	enumerable: true,
	get: function() {
		return pathsNamedIn;
	}
});
Object.defineProperty(exports, "requireSubfolder", {
	enumerable: true,
	get: function() {
		return requireSubfolder;
	}
});
Object.defineProperty(exports, "requireUsableMounts", {
	enumerable: true,
	get: function() {
		return requireUsableMounts;
	}
});
Object.defineProperty(exports, "sandboxFolders", {
	enumerable: true,
	get: function() {
		return sandboxFolders;
	}
});
Object.defineProperty(exports, "withSandbox", {
	enumerable: true,
	get: function() {
		return withSandbox;
	}
});
