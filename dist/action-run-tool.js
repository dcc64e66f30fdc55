const require_step = require("./action-step.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_crypto = require("node:crypto");
let node_timers_promises = require("node:timers/promises");
let node_child_process = require("node:child_process");
let node_os = require("node:os");
function exitOf(code, signal) {
	return { code: code ?? -node_os.constants.signals[signal ?? "SIGKILL"] };
}
function start({ argv, cwd, env, stdin }, outputs) {
	let child;
	try {
		const stdio = [stdin === void 0 ? "ignore" : "pipe", ...outputs];
		child = (0, node_child_process.spawn)(argv[0] ?? "", argv.slice(1), {
			cwd,
			env,
			stdio,
			detached: true
		});
	} catch (error) {
		return {
			pid: void 0,
			exited: Promise.resolve({ launchError: require_step.messageOf(error) })
		};
	}
	child.stdin?.on("error", () => {}).end(stdin);
	const exited = new Promise((resolve) => {
		child.on("error", (error) => resolve({ launchError: error.message }));
		child.on("exit", (code, signal) => resolve(exitOf(code, signal)));
	});
	return {
		pid: child.pid,
		exited
	};
}
function startConfined(command, outputs, jobTags, folder) {
	const channel = require_step.anonymousFile(folder);
	const description = Buffer.from(JSON.stringify({
		argv: command.argv,
		env: command.env
	}));
	(0, node_fs.writeFileSync)(channel, description);
	const argv = [
		...command.confinement ?? [],
		process.execPath,
		require_step.bundledFile("shim.js")
	];
	const outer = start({
		...command,
		argv,
		env: jobTags
	}, [...outputs, channel]);
	const exited = outer.exited.then((exit) => {
		const written = require_step.readRange(channel, description.length, 4096).toString();
		(0, node_fs.closeSync)(channel);
		const [started, ended] = written.split("\n");
		if (ended) return parseReport(ended);
		if (started || "launchError" in exit || exit.code < 0) return exitOf(null, "SIGKILL");
		return { launchError: `bubblewrap could not set up the confinement (exit ${exit.code}); its message is in stderr` };
	});
	return {
		pid: outer.pid,
		exited
	};
}
function parseReport(line) {
	try {
		const report = JSON.parse(line);
		return "launchError" in report ? { launchError: String(report.launchError) } : exitOf(report.code, report.signal);
	} catch {
		return exitOf(null, "SIGKILL");
	}
}
function launch(command, outputs, jobTags, folder) {
	const marked = {
		...command,
		env: {
			...command.env,
			...jobTags
		}
	};
	return command.confinement ? startConfined(marked, outputs, jobTags, folder) : start(marked, outputs);
}
const CHUNK_BYTES = 65536;
const FIRST_SENTINEL = Buffer.from("\0proffer\0");
var Spool = class {
	maxBytes;
	sink;
	fd;
	overflowed = false;
	rewound = false;
	position = FIRST_SENTINEL.length;
	passed = 0;
	sentinel = FIRST_SENTINEL;
	constructor(folder, maxBytes, sink) {
		this.maxBytes = maxBytes;
		this.sink = sink;
		this.fd = require_step.anonymousFile(folder);
		(0, node_fs.writeSync)(this.fd, FIRST_SENTINEL);
	}
	jobTags() {
		return process.platform === "linux" ? [(0, node_fs.readlinkSync)(`/proc/self/fd/${this.fd}`)] : [];
	}
	pump() {
		if (!require_step.readRange(this.fd, this.position - this.sentinel.length, this.sentinel.length).equals(this.sentinel)) {
			this.rewound = true;
			this.position = 0;
			this.sentinel = Buffer.alloc(0);
		}
		const room = this.maxBytes - this.passed;
		const waiting = (0, node_fs.fstatSync)(this.fd).size - this.position;
		if (waiting > room) {
			this.overflowed = true;
			(0, node_fs.ftruncateSync)(this.fd, this.position + room);
		}
		const chunk = require_step.readRange(this.fd, this.position, Math.max(0, Math.min(waiting, room, CHUNK_BYTES)));
		if (chunk.length === 0) {
			this.sink.idle?.();
			return false;
		}
		this.position += chunk.length;
		this.passed += chunk.length;
		this.sentinel = chunk.subarray(-64);
		this.sink.write(chunk);
		return true;
	}
	close() {
		(0, node_fs.closeSync)(this.fd);
	}
};
const TICK_MILLISECONDS = 10;
const SCAN_SECONDS = 1;
function graceSeconds(cause) {
	return cause === "cancelled" ? 2 : 5;
}
function requirePosix() {
	if (process.platform !== "win32") return;
	throw new require_step.UserError("Runs need POSIX process groups, which Windows lacks.", "Use Linux, macOS or WSL.", "unsupported_platform");
}
var Supervision = class {
	job;
	spools;
	tree;
	leader;
	stop;
	sinkError;
	exit;
	killAt = 1e400;
	startedAt = process.uptime();
	heardAt = this.startedAt;
	scannedAt = this.startedAt;
	wake = () => {};
	constructor(job, spools, tree, leader) {
		this.job = job;
		this.spools = spools;
		this.tree = tree;
		this.leader = leader;
	}
	async follow(exited) {
		exited.then((exit) => {
			this.exit = exit;
			this.wake();
		});
		while (!this.exit && process.uptime() < this.killAt) await this.tick();
		while (this.stop && process.uptime() < this.killAt && this.tree.members().length > 0) if (!this.pump()) await (0, node_timers_promises.setTimeout)(TICK_MILLISECONDS);
		const survivors = await this.tree.kill();
		const exit = await exited;
		while (this.pump()) await new Promise(setImmediate);
		if (this.sinkError) this.stop = "sink_failed";
		else if (this.spools.some((spool) => spool.overflowed)) this.stop ??= "output_limit";
		const rewound = this.spools.some((spool) => spool.rewound);
		return {
			exit,
			stop: this.stop,
			sinkError: this.sinkError,
			survivors,
			rewound
		};
	}
	async tick() {
		const busy = this.pump();
		const now = process.uptime();
		if (busy) this.heardAt = now;
		if (!this.stop && (this.stop = this.causeToStop(now))) {
			this.killAt = now + graceSeconds(this.stop);
			this.tree.terminate(this.job.confinement ? this.leader : void 0);
		} else if (!this.job.confinement && now - this.scannedAt > SCAN_SECONDS) {
			this.scannedAt = now;
			this.tree.members();
		}
		await new Promise((resolve) => {
			const timer = busy ? void setImmediate(resolve) : setTimeout(resolve, TICK_MILLISECONDS);
			this.wake = () => {
				clearTimeout(timer);
				resolve();
			};
		});
	}
	pump() {
		if (this.sinkError) return false;
		try {
			return this.spools.map((spool) => spool.pump()).includes(true);
		} catch (error) {
			this.sinkError = error;
			return false;
		}
	}
	causeToStop(now) {
		if (this.job.signal?.aborted) return "cancelled";
		if (this.sinkError) return "sink_failed";
		if (this.spools.some((spool) => spool.overflowed)) return "output_limit";
		if (now - this.heardAt >= 15 && this.job.isDone?.()) return "lingering";
		return now - this.startedAt >= this.job.seconds ? "timeout" : void 0;
	}
};
async function supervise(job) {
	requirePosix();
	job.signal?.throwIfAborted();
	const folder = job.spoolFolder ?? require_step.temporaryRoot();
	const spools = (job.stderr ? [job.stdout, job.stderr] : [job.stdout]).map((sink) => new Spool(folder, job.maxBytes, sink));
	const tag = `PROFFER_JOB_${(0, node_crypto.randomUUID)().replaceAll("-", "")}`;
	const watched = {
		jobTags: [`${tag}=`, ...spools.flatMap((spool) => spool.jobTags())],
		leader: void 0
	};
	const release = require_step.watch(watched);
	try {
		const { pid, exited } = launch(job, [spools[0].fd, spools.at(-1).fd], { [tag]: "1" }, folder);
		if (pid === void 0) return {
			exit: await exited,
			stop: void 0,
			survivors: [],
			rewound: false
		};
		watched.leader = pid;
		require_step.refreshWatch();
		return await new Supervision(job, spools, new require_step.ProcessTree(watched.jobTags, pid, process.uptime()), pid).follow(exited);
	} finally {
		release();
		for (const spool of spools) spool.close();
	}
}
const PROXIES = [
	"HTTP_PROXY",
	"HTTPS_PROXY",
	"ALL_PROXY",
	"NO_PROXY"
].flatMap((name) => [name, name.toLowerCase()]);
const CERTIFICATE_VARIABLES = [
	"NODE_EXTRA_CA_CERTS",
	"SSL_CERT_FILE",
	"SSL_CERT_DIR",
	"GIT_SSL_CAINFO"
];
const HARMLESS = [
	"LANG",
	"LC_ALL",
	"LC_CTYPE",
	"TZ",
	"CI",
	"RUNNER_TRACKING_ID",
	"SystemRoot"
];
function pathFolders() {
	const listed = (process.env.PATH ?? "/usr/local/bin:/usr/bin:/bin").split(node_path.delimiter).filter(node_path.isAbsolute);
	return [...new Set([...listed, (0, node_path.dirname)(process.execPath)])];
}
function findProgram(name) {
	const file = process.platform === "win32" ? `${name}.exe` : name;
	return pathFolders().map((folder) => (0, node_path.join)(folder, file)).find((path) => {
		try {
			if (!(0, node_fs.statSync)(path, { throwIfNoEntry: false })?.isFile()) return false;
			(0, node_fs.accessSync)(path, node_fs.constants.X_OK);
			return true;
		} catch {
			return false;
		}
	});
}
function allowedEnvironment() {
	const names = [
		...HARMLESS,
		...PROXIES,
		...CERTIFICATE_VARIABLES
	].filter((name) => process.env[name] !== void 0);
	return {
		...Object.fromEntries(names.map((name) => [name, process.env[name]])),
		PATH: pathFolders().join(node_path.delimiter)
	};
}
const TOOL_SECONDS = 600;
const MAX_TOOL_BYTES = 268435456;
function into(chunks) {
	return { write: (chunk) => void chunks.push(chunk) };
}
async function runTool(command) {
	const out = [];
	const err = [];
	const seconds = command.seconds ?? TOOL_SECONDS;
	const { exit, stop } = await supervise({
		...command,
		seconds,
		maxBytes: MAX_TOOL_BYTES,
		stdout: into(out),
		stderr: into(err)
	});
	command.signal?.throwIfAborted();
	const stderr = Buffer.concat(err).toString().trim();
	let failure;
	if ("launchError" in exit) failure = exit.launchError;
	else if (stop === "timeout") failure = `it did not finish in ${seconds} s`;
	else if (stop) failure = `it printed more than the limit of 256 MiB`;
	else if (exit.code !== 0) failure = stderr.slice(-1e3) || `it ended with ${exit.code}`;
	return {
		stdout: Buffer.concat(out),
		failure
	};
}
Object.defineProperty(exports, "CERTIFICATE_VARIABLES", {
	enumerable: true,
	get: function() {
		return CERTIFICATE_VARIABLES;
	}
});
Object.defineProperty(exports, "allowedEnvironment", {
	enumerable: true,
	get: function() {
		return allowedEnvironment;
	}
});
Object.defineProperty(exports, "findProgram", {
	enumerable: true,
	get: function() {
		return findProgram;
	}
});
Object.defineProperty(exports, "pathFolders", {
	enumerable: true,
	get: function() {
		return pathFolders;
	}
});
Object.defineProperty(exports, "requirePosix", {
	enumerable: true,
	get: function() {
		return requirePosix;
	}
});
Object.defineProperty(exports, "runTool", {
	enumerable: true,
	get: function() {
		return runTool;
	}
});
Object.defineProperty(exports, "supervise", {
	enumerable: true,
	get: function() {
		return supervise;
	}
});
