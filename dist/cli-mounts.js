let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
const require_cli = require("./cli.js");
const require_programs = require("./cli-programs.js");
const require_paths = require("./cli-paths.js");
const SYSTEM = [
	"/usr",
	"/bin",
	"/sbin",
	"/lib",
	"/lib32",
	"/lib64",
	"/etc",
	"/nix/store"
];
const SYSTEM_SECRETS = [
	"/etc/shadow",
	"/etc/gshadow",
	"/etc/ssh",
	"/etc/ssl/private"
];
const BESIDE_BIN = [
	"lib",
	"lib64",
	"libexec",
	"include",
	"pyvenv.cfg"
];
const TOOLCHAIN_MARKS = [
	"conda-meta",
	"go.env",
	"jmods"
];
const NAMESPACES = [
	"--unshare-user-try",
	"--unshare-pid",
	"--unshare-ipc",
	"--unshare-uts",
	"--die-with-parent"
];
function installationAround(program) {
	return [program, require_cli.realPath(program)].map(node_path.dirname).filter((folder) => (0, node_path.basename)(folder) === "bin").flatMap(toolsAround);
}
function installationOf(program) {
	const real = require_cli.realPath(program);
	return [
		program,
		real,
		/^.*?\/node_modules(?=\/)/.exec(real)?.[0] ?? (0, node_path.dirname)(real),
		...installationAround(program)
	];
}
function toolsAround(folder) {
	if (/^\/(?:usr|s?bin)(?:\/|$)/.test(folder) && !require_cli.isInside(folder, (0, node_os.homedir)())) return [folder];
	const prefix = (0, node_path.dirname)(folder);
	const optional = /^\/opt\/[^/]+/.exec(folder) ?? [];
	if ((0, node_path.basename)(folder) === "shims") return [prefix];
	if ((0, node_path.basename)(folder) !== "bin") return [folder, ...optional];
	const toolchains = (0, node_path.basename)(prefix) === ".cargo" ? [(0, node_path.join)((0, node_path.dirname)(prefix), ".rustup")] : [];
	const beside = TOOLCHAIN_MARKS.some((mark) => (0, node_fs.existsSync)((0, node_path.join)(prefix, mark))) ? [prefix] : BESIDE_BIN.map((name) => (0, node_path.join)(prefix, name));
	return [
		folder,
		...optional,
		...toolchains,
		...beside
	];
}
function mountsFor(view) {
	const { RUNNER_TEMP, GITHUB_WORKSPACE, RUNNER_TOOL_CACHE } = process.env;
	const present = (paths) => [...new Set(paths)].filter((path) => !!path && (0, node_fs.existsSync)(path));
	const workspaces = present([...view.hidden, GITHUB_WORKSPACE]).map(require_cli.realPath);
	const runner = /^(.*)\/externals[^/]*\/node[^/]*\/bin\/node$/.exec(process.execPath)?.[1];
	const hidden = present([
		...workspaces,
		(0, node_os.homedir)(),
		RUNNER_TEMP,
		runner,
		...SYSTEM_SECRETS
	]).map(require_cli.realPath).filter((path) => path !== "/");
	const guarded = [...hidden, (0, node_os.tmpdir)()];
	const exposes = (real) => guarded.some((secret) => require_cli.isInside(secret, real));
	const onPath = require_programs.pathFolders().flatMap(toolsAround).filter((path) => !workspaces.some((folder) => require_cli.isInside(path, folder)));
	const programs = [...[process.execPath, ...view.program ? [view.program] : []].flatMap(installationOf), ...present(view.readable).flatMap(installationAround)];
	const network = [require_cli.realPath("/etc/resolv.conf"), ...require_programs.CERTIFICATE_VARIABLES.map((name) => process.env[name])];
	const tools = present([
		...onPath,
		...programs,
		RUNNER_TOOL_CACHE,
		require_cli.bundledFile(""),
		...network
	]).filter((path) => !exposes(node_fs.realpathSync.native(path)));
	const mounts = [
		...hidden.map((path) => ({
			path,
			kind: "hide"
		})),
		...[...tools, ...present(view.readable)].map((path) => ({
			path,
			kind: "--ro-bind"
		})),
		...present(view.writable).map((path) => ({
			path,
			kind: "--bind"
		}))
	];
	return [...new Map(mounts.map((mount) => [mount.path, mount])).values()].sort((a, b) => a.path.length - b.path.length);
}
function confinementFor(bubblewrap, view) {
	const args = [
		bubblewrap,
		...NAMESPACES,
		"--cap-drop",
		"ALL",
		"--proc",
		"/proc",
		"--dev",
		"/dev",
		"--tmpfs",
		"/tmp"
	];
	if (process.getuid?.() === 0) args.push("--cap-add", "CAP_SETFCAP");
	const made = [];
	for (const path of SYSTEM.filter((folder) => (0, node_fs.existsSync)(folder))) {
		args.push(...(0, node_fs.lstatSync)(path).isSymbolicLink() ? [
			"--symlink",
			(0, node_fs.readlinkSync)(path),
			path
		] : [
			"--ro-bind",
			path,
			path
		]);
		made.push({
			path,
			kind: "--ro-bind"
		});
	}
	for (const { path, kind } of mountsFor(view)) {
		if ((made.findLast((mount) => require_cli.isInside(path, mount.path))?.kind ?? "hide") === kind) continue;
		if (kind !== "hide") args.push(kind, path, path);
		else args.push(...require_cli.isFolder(path) ? ["--tmpfs", path] : [
			"--ro-bind",
			"/dev/null",
			path
		]);
		made.push({
			path,
			kind
		});
	}
	return [
		...args,
		"--chdir",
		view.cwd,
		"--"
	];
}
async function probe() {
	if (process.platform !== "linux") return {
		problem: "confinement needs Linux",
		fix: "Use a Linux runner or WSL."
	};
	const bubblewrap = require_programs.findProgram("bwrap");
	const allow = "On Ubuntu 24.04 or later, run `sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0`.";
	if (!bubblewrap) return {
		problem: "bubblewrap is not installed",
		fix: `Run \`sudo apt-get install bubblewrap\`. ${allow}`
	};
	const argv = [
		bubblewrap,
		...NAMESPACES,
		"--ro-bind",
		"/",
		"/",
		"--proc",
		"/proc",
		"--dev",
		"/dev",
		"/bin/sh",
		"-c",
		":"
	];
	const { failure } = await require_paths.runTool({
		argv,
		cwd: "/",
		env: {},
		seconds: 10
	});
	if (failure === void 0) return { bubblewrap };
	return {
		problem: `bubblewrap cannot start (${failure})`,
		fix: `Allow user namespaces. ${allow}`
	};
}
let probed;
function confinementAvailability() {
	return probed ??= probe();
}
function pathsNamedIn(words) {
	return words.map((word) => word.replace(/^[\w-]+=/, "")).filter((word) => (0, node_path.isAbsolute)(word) && !/^\/(?:proc|dev|sys)(?:\/|$)/.test(word) && (0, node_fs.existsSync)(word)).map((word) => (0, node_path.resolve)(word)).filter((path) => !require_cli.isInside((0, node_os.homedir)(), require_cli.realPath(path)) && require_cli.realPath(path) !== "/tmp");
}
Object.defineProperty(exports, "confinementAvailability", {
	enumerable: true,
	get: function() {
		return confinementAvailability;
	}
});
Object.defineProperty(exports, "confinementFor", {
	enumerable: true,
	get: function() {
		return confinementFor;
	}
});
Object.defineProperty(exports, "pathsNamedIn", {
	enumerable: true,
	get: function() {
		return pathsNamedIn;
	}
});
