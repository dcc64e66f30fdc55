const require_scratch = require("./process-scratch.js");
let node_fs = require("node:fs");
const require_programs = require("./process-programs.js");
const require_git = require("./git-git.js");
const SYSTEM_FOLDERS = [
	"/usr",
	"/bin",
	"/sbin",
	"/lib",
	"/lib32",
	"/lib64",
	"/etc",
	"/nix/store"
];
const NAMESPACES = [
	"--unshare-user-try",
	"--unshare-pid",
	"--unshare-ipc",
	"--unshare-uts",
	"--die-with-parent"
];
const KERNEL_FOLDERS = [
	"--proc",
	"/proc",
	"--dev",
	"/dev"
];
const PROBE_SECONDS = 10;
const ALLOW_NAMESPACES = "On Ubuntu 24.04 or later, run `sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0`.";
async function probe() {
	if (process.platform !== "linux") return {
		problem: "confinement needs Linux",
		fix: "Use a Linux runner or WSL."
	};
	const bubblewrap = require_programs.findProgram("bwrap");
	if (!bubblewrap) return {
		problem: "bubblewrap is not installed",
		fix: `Run \`sudo apt-get install bubblewrap\`. ${ALLOW_NAMESPACES}`
	};
	const argv = [
		bubblewrap,
		...NAMESPACES,
		"--ro-bind",
		"/",
		"/",
		...KERNEL_FOLDERS,
		"/bin/sh",
		"-c",
		":"
	];
	const { failure } = await require_git.runTool({
		argv,
		cwd: "/",
		env: {},
		seconds: PROBE_SECONDS
	});
	if (failure === void 0) return { bubblewrap };
	return {
		problem: `bubblewrap cannot start (${failure})`,
		fix: `Allow user namespaces. ${ALLOW_NAMESPACES}`
	};
}
let probed;
function findBubblewrap() {
	probed ??= probe();
	return probed;
}
function argumentsOfMount({ path, access, target = "" }) {
	if (access === "link") return [
		"--symlink",
		target,
		path
	];
	if (access === "read") return [
		"--ro-bind",
		path,
		path
	];
	if (access === "write") return [
		"--bind",
		path,
		path
	];
	return require_scratch.isFolder(path) ? ["--tmpfs", path] : [
		"--ro-bind",
		"/dev/null",
		path
	];
}
function bubblewrapCommand(bubblewrap, mounts, cwd) {
	const argv = [
		bubblewrap,
		...NAMESPACES,
		"--cap-drop",
		"ALL",
		...KERNEL_FOLDERS,
		"--tmpfs",
		"/tmp"
	];
	if (process.getuid?.() === 0) argv.push("--cap-add", "CAP_SETFCAP");
	const made = [];
	for (const path of SYSTEM_FOLDERS.filter((folder) => (0, node_fs.existsSync)(folder))) {
		const mount = {
			path,
			access: "read"
		};
		const isLink = (0, node_fs.lstatSync)(path).isSymbolicLink();
		argv.push(...argumentsOfMount(isLink ? {
			path,
			access: "link",
			target: (0, node_fs.readlinkSync)(path)
		} : mount));
		made.push(mount);
	}
	for (const mount of mounts) {
		const inherited = made.findLast(({ path }) => require_scratch.isInside(mount.path, path))?.access ?? "hidden";
		if (mount.access === inherited) continue;
		argv.push(...argumentsOfMount(mount));
		made.push(mount);
	}
	return [
		...argv,
		"--chdir",
		cwd,
		"--"
	];
}
function decideIsolation(mode, possible, risk) {
	if (possible.kind === "confined") return { isolation: possible };
	if (possible.kind === "off") {
		if (risk.kind !== "fork_beside_tokens") return { isolation: possible };
		const problem = `On ${risk.eventName}, a fork's code could read the job's tokens.`;
		return {
			isolation: possible,
			refusal: new require_scratch.UserError(problem, "Remove `confine: off`.", "untrusted_source")
		};
	}
	const refuse = (problem, fix = possible.fix) => ({
		isolation: possible,
		refusal: new require_scratch.UserError(problem, fix, "confinement_unavailable")
	});
	if (mode === "required") return refuse(`\`confine\` is required, but ${possible.problem}.`);
	switch (risk.kind) {
		case "none": return { isolation: possible };
		case "agent_shell": return refuse(`${risk.agentTitle} can read every file of this user and has to be confined, but ${possible.problem}.`);
		case "fork_beside_tokens": return refuse(`A fork's code must be kept from the job's tokens, but ${possible.problem}.`);
		case "model_code": return {
			...refuse(`The patch is code that a model wrote, and it cannot be confined here: ${possible.problem}.`, `${possible.fix} Or read the patch and pass \`--confine off\`.`),
			consentSuffices: true
		};
	}
}
async function possibleIsolation(mode) {
	if (mode === "off") return { kind: "off" };
	const found = await findBubblewrap();
	return "bubblewrap" in found ? {
		kind: "confined",
		...found
	} : {
		kind: "unavailable",
		...found
	};
}
async function chooseIsolation(mode, risk, consent) {
	const { isolation, refusal, consentSuffices } = decideIsolation(mode, await possibleIsolation(mode), risk);
	if (!refusal) return isolation;
	if (consentSuffices && await consent?.(describeIsolation(isolation))) return isolation;
	throw refusal;
}
function describeIsolation(isolation) {
	if (isolation.kind === "unavailable") return isolation.problem;
	return isolation.kind === "off" ? "`confine` is off" : "bubblewrap";
}
Object.defineProperty(exports, "SYSTEM_FOLDERS", {
	enumerable: true,
	get: function() {
		return SYSTEM_FOLDERS;
	}
});
Object.defineProperty(exports, "bubblewrapCommand", {
	enumerable: true,
	get: function() {
		return bubblewrapCommand;
	}
});
Object.defineProperty(exports, "chooseIsolation", {
	enumerable: true,
	get: function() {
		return chooseIsolation;
	}
});
Object.defineProperty(exports, "decideIsolation", {
	enumerable: true,
	get: function() {
		return decideIsolation;
	}
});
Object.defineProperty(exports, "describeIsolation", {
	enumerable: true,
	get: function() {
		return describeIsolation;
	}
});
Object.defineProperty(exports, "possibleIsolation", {
	enumerable: true,
	get: function() {
		return possibleIsolation;
	}
});
