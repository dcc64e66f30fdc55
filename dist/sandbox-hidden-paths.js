const require_scratch = require("./process-scratch.js");
const require_text = require("./base-text.js");
const require_host = require("./base-host.js");
const require_git = require("./git-git.js");
const require_programs = require("./process-programs.js");
const require_source = require("./git-source.js");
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
function isUnnameable(path) {
	return path.includes("�");
}
async function missingFrom(store, commit, tree) {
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
async function writeFiles(checkout, tree) {
	const write = () => {
		return gitOnFiles(checkout, [
			"checkout-index",
			"--force",
			"--index",
			"-z",
			"--stdin"
		], { input: nulTerminated([...tree.keys()].filter((path) => !checkout.absent.has(path))) });
	};
	try {
		await write();
	} catch (error) {
		const missing = error instanceof require_git.GitError ? await missingFrom(checkout.store, checkout.commit, tree) : [];
		if (missing.length === 0) throw error;
		for (const path of missing) checkout.absent.add(path);
		checkout.warnings.push(`The source is a partial clone that lacks these files, so the checkout lacks them too: ${require_text.listSome(missing)}.`);
		await write();
	}
}
function gaps({ root, absent, links, linksAsFiles }, tree) {
	const present = [...tree].filter(([path]) => !absent.has(path));
	const withMode = (mode) => present.filter(([, entry]) => entry.mode === mode).map(([path]) => path);
	const usingLfs = present.filter(([path, { mode }]) => mode.startsWith("100") && /(?:^|\/)\.gitattributes$/.test(path)).filter(([path]) => (0, node_fs.readFileSync)((0, node_path.join)(root, path), "utf8").includes("filter=lfs")).map(([path]) => path);
	return [
		["Submodules are empty folders in the checkout", withMode(require_source.SUBMODULE_MODE)],
		["Git LFS files are pointers in the checkout, not content; they are listed in", usingLfs],
		["Symbolic links are plain files that name their target", linksAsFiles ? [...links].filter((path) => !absent.has(path)) : []],
		["Files whose names are not UTF-8 are left out", [...absent].filter(isUnnameable)]
	].filter(([, paths]) => paths.length > 0).map(([note, paths]) => `${note}: ${require_text.listSome(paths)}.`);
}
async function addGitFolder(checkout) {
	const { store, commit, head = commit, root, index, absent, linksAsFiles, objectFolders } = checkout;
	const folder = (0, node_path.join)(root, ".git");
	require_source.writeGitFolder(folder, {
		...store.spec,
		borrowFrom: objectFolders,
		head,
		shallow: `${head}\n`,
		links: !linksAsFiles
	});
	(0, node_fs.copyFileSync)(index, (0, node_path.join)(folder, "index"));
	if (checkout.standalone) {
		(0, node_fs.mkdirSync)((0, node_path.join)(folder, "objects/pack"));
		const pack = [
			"pack-objects",
			"--quiet",
			"--revs",
			"--window=0",
			"--missing=allow-any",
			(0, node_path.join)(folder, "objects/pack/pack")
		];
		await store.git(pack, { input: `--shallow ${head}\n${head}\n${commit}^{tree}\n` });
	}
	const input = nulTerminated([...absent].filter((path) => !isUnnameable(path)));
	if (input) await require_git.git([
		"update-index",
		"--skip-worktree",
		"-z",
		"--stdin"
	], {
		cwd: root,
		input,
		signal: store.signal
	});
}
async function createCheckout(spec) {
	const { store, commit, root, subfolder } = spec;
	(0, node_fs.mkdirSync)(root, { recursive: true });
	const index = (0, node_path.join)(store.folder, `index-${require_scratch.shortId()}`);
	const [tree] = await Promise.all([store.tree(commit), gitOnFiles({
		...spec,
		index
	}, ["read-tree", commit])]);
	const paths = [...tree.keys()];
	const absent = new Set([...spec.leaveOut ?? [], ...paths.filter(isUnnameable)]);
	const checkout = {
		...spec,
		cwd: (0, node_path.join)(root, subfolder),
		index,
		objectFolders: spec.standalone ? [] : store.objectFolders,
		links: new Set(paths.filter((path) => tree.get(path)?.mode === require_source.LINK_MODE)),
		absent,
		warnings: []
	};
	await writeFiles(checkout, tree);
	checkout.warnings.push(...gaps(checkout, tree));
	await addGitFolder(checkout);
	if (!require_scratch.isFolder(checkout.cwd)) throw new require_scratch.UserError(`Commit ${require_text.shortCommit(commit)} has no folder ${subfolder}.`, "Commit that folder, or set `repo` to another.");
	return checkout;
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
	"jmods"
];
const SYSTEM_FOLDER = /^\/(?:usr|s?bin)(?:\/|$)/;
function installationOfFolder(folder) {
	if (SYSTEM_FOLDER.test(folder) && !require_scratch.isInside(folder, (0, node_os.homedir)())) return [folder];
	const prefix = (0, node_path.dirname)(folder);
	if ((0, node_path.basename)(folder) === "shims") return [prefix];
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
function installationAround(file) {
	return [file, require_scratch.realPath(file)].map(node_path.dirname).filter((folder) => (0, node_path.basename)(folder) === "bin").flatMap(installationOfFolder);
}
function installationOfProgram(program) {
	const real = require_scratch.realPath(program);
	return [
		program,
		real,
		/^.*?\/node_modules(?=\/)/.exec(real)?.[0] ?? (0, node_path.dirname)(real),
		...installationAround(program)
	];
}
function existing(paths) {
	return [...new Set(paths)].filter((path) => !!path && (0, node_fs.existsSync)(path));
}
function toolPaths({ programs, readable }, work) {
	return existing([
		...require_programs.pathFolders().flatMap(installationOfFolder).filter((path) => !work.some((folder) => require_scratch.isInside(path, folder))),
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
	return [...accessTo].map(([path, access]) => ({
		path,
		access
	})).sort((a, b) => a.path.length - b.path.length);
}
function pathsNamedIn(words) {
	return words.map((word) => word.replace(/^[\w-]+=/, "")).filter((word) => (0, node_path.isAbsolute)(word) && !/^\/(?:proc|dev|sys)(?:\/|$)/.test(word) && (0, node_fs.existsSync)(word)).map((word) => (0, node_path.resolve)(word)).filter((path) => !require_scratch.isInside((0, node_os.homedir)(), require_scratch.realPath(path)) && require_scratch.realPath(path) !== "/tmp");
}
function withSandbox(spec, use) {
	const { isolation, cwd } = spec;
	return require_scratch.withScratch((folder) => {
		const home = (0, node_path.join)(folder, "home");
		const temporary = (0, node_path.join)(folder, "tmp");
		(0, node_fs.mkdirSync)(home);
		(0, node_fs.mkdirSync)(temporary);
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
	});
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
Object.defineProperty(exports, "createCheckout", {
	enumerable: true,
	get: function() {
		return createCheckout;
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
Object.defineProperty(exports, "withSandbox", {
	enumerable: true,
	get: function() {
		return withSandbox;
	}
});
