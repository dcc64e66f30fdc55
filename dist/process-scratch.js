const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_host = require("./base-host.js");
let node_crypto = require("node:crypto");
let node_path = require("node:path");
let node_fs = require("node:fs");
let node_timers_promises = require("node:timers/promises");
let node_child_process = require("node:child_process");
let node_os = require("node:os");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
var UserError = class extends Error {
	reason;
	constructor(problem, nextStep, reason = "bad_input") {
		super(`${problem} ${nextStep}`);
		this.reason = reason;
	}
};
function errorCode(error) {
	const code = error?.code;
	return typeof code === "string" ? code : void 0;
}
function messageOf(error) {
	const { message, name } = error ?? {};
	return message || name || String(error);
}
function explain(error) {
	if (error instanceof UserError) return {
		reason: error.reason,
		detail: error.message
	};
	const message = messageOf(error);
	const code = errorCode(error) ?? "";
	if (code === "ENOSPC" || code === "EDQUOT" || message.includes("No space left on device")) return {
		reason: "disk_full",
		detail: `The disk is full (${message}). Free some space and run again.`
	};
	if ([
		"EACCES",
		"EPERM",
		"EROFS",
		"ENOTDIR",
		"EISDIR",
		"ENOENT",
		"ELOOP",
		"ENAMETOOLONG"
	].includes(code)) return {
		reason: "file_access",
		detail: `${message}. Check that path and its permissions.`
	};
	return {
		reason: "internal_error",
		detail: `Proffer failed unexpectedly. Please report this: ${error?.stack ?? message}`
	};
}
function sha256(content) {
	return (0, node_crypto.createHash)("sha256").update(content).digest("hex");
}
function shortId() {
	return (0, node_crypto.randomUUID)().slice(0, 8);
}
function bundledFile(name) {
	return (0, node_path.join)(__dirname, name);
}
function isInside(path, folder) {
	return path === folder || path.startsWith(folder.endsWith(node_path.sep) ? folder : folder + node_path.sep);
}
function realPath(path) {
	const absolute = (0, node_path.resolve)(path);
	if (node_fs.existsSync(absolute)) return node_fs.realpathSync.native(absolute);
	const parent = (0, node_path.dirname)(absolute);
	return parent === absolute ? absolute : (0, node_path.join)(realPath(parent), (0, node_path.basename)(absolute));
}
function isFolder(path) {
	return node_fs.existsSync(path) && node_fs.statSync(path).isDirectory();
}
function mayAccess(path, mode) {
	try {
		if (!node_fs.existsSync(path)) return false;
		node_fs.accessSync(path, mode);
		return true;
	} catch {
		return false;
	}
}
function namesIn(folder) {
	return isFolder(folder) ? node_fs.readdirSync(folder) : [];
}
function textOrEmpty(path) {
	return node_fs.existsSync(path) ? node_fs.readFileSync(path, "utf8") : "";
}
function writeTogether(files, mode) {
	const staged = files.map(([path]) => (0, node_path.join)((0, node_path.dirname)(path), `.${(0, node_crypto.randomUUID)().slice(0, 13)}.tmp`));
	try {
		for (const [at, [, content]] of files.entries()) node_fs.writeFileSync(staged[at], content, {
			mode,
			flag: "wx"
		});
		for (const [at, [path]] of files.entries()) node_fs.renameSync(staged[at], path);
	} catch (error) {
		for (const path of staged) if (node_fs.existsSync(path)) node_fs.unlinkSync(path);
		throw error;
	}
}
function writeAtomically(path, content, mode) {
	writeTogether([[path, content]], mode);
}
function writeWithFolders(path, content, mode) {
	node_fs.mkdirSync((0, node_path.dirname)(path), { recursive: true });
	writeAtomically(path, content, mode);
}
function writeIfAbsent(path, content) {
	node_fs.mkdirSync((0, node_path.dirname)(path), { recursive: true });
	try {
		node_fs.writeFileSync(path, content, { flag: "wx" });
		return true;
	} catch (error) {
		if (errorCode(error) === "EEXIST") return false;
		throw error;
	}
}
function anonymousFile(folder) {
	const path = (0, node_path.join)(folder, `.spool-${(0, node_crypto.randomUUID)()}`);
	const fd = node_fs.openSync(path, "ax+", 384);
	node_fs.unlinkSync(path);
	return fd;
}
function readRange(fd, position, length) {
	const buffer = Buffer.allocUnsafe(length);
	return buffer.subarray(0, node_fs.readSync(fd, buffer, 0, length, position));
}
function* chunksOf(path) {
	const fd = node_fs.openSync(path, "r");
	try {
		for (;;) {
			const buffer = Buffer.allocUnsafe(262144);
			const length = node_fs.readSync(fd, buffer);
			if (length === 0) return;
			yield buffer.subarray(0, length);
		}
	} finally {
		node_fs.closeSync(fd);
	}
}
function digestOfFile(path) {
	const hash = (0, node_crypto.createHash)("sha256");
	for (const chunk of chunksOf(path)) hash.update(chunk);
	return hash.digest("hex");
}
function headOf(path, length) {
	const fd = node_fs.openSync(path, "r");
	try {
		return readRange(fd, 0, length).toString();
	} finally {
		node_fs.closeSync(fd);
	}
}
function tailOf(path, length) {
	if (!node_fs.existsSync(path)) return "";
	const fd = node_fs.openSync(path, "r");
	try {
		return readRange(fd, Math.max(0, node_fs.fstatSync(fd).size - length), length).toString();
	} finally {
		node_fs.closeSync(fd);
	}
}
function readUserText(path, what, maxBytes) {
	const chunks = [];
	let size = 0;
	try {
		for (const chunk of chunksOf(path)) {
			chunks.push(chunk);
			size += chunk.length;
			if (size > maxBytes) break;
		}
	} catch (error) {
		throw new UserError(`The ${what} ${path} cannot be read (${messageOf(error)}).`, "Check the path.");
	}
	if (size > maxBytes) throw new UserError(`The ${what} ${path} is over the limit of ${maxBytes} bytes.`, "Shorten it.");
	try {
		return new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks));
	} catch {
		throw new UserError(`The ${what} ${path} is not UTF-8 text.`, "Save it as UTF-8.");
	}
}
function orEmpty(read) {
	try {
		return read();
	} catch {
		return "";
	}
}
function fromProc(pid) {
	const stat = orEmpty(() => (0, node_fs.readFileSync)(`/proc/${pid}/stat`, "utf8"));
	const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
	if (stat === "" || fields[0] === "Z") return [];
	const hasJobTag = (jobTags) => {
		const outputs = [1, 2].map((fd) => orEmpty(() => (0, node_fs.readlinkSync)(`/proc/${pid}/fd/${fd}`)));
		const traces = [
			"",
			orEmpty(() => (0, node_fs.readFileSync)(`/proc/${pid}/environ`, "utf8")),
			...outputs
		].join("\0");
		return jobTags.some((tag) => traces.includes(`\0${tag}`));
	};
	return [{
		pid,
		parent: Number(fields[1]),
		group: Number(fields[2]),
		identity: `${pid}@${fields[19]}`,
		hasJobTag
	}];
}
function fromPs() {
	const columns = "pid=,ppid=,pgid=,stat=,lstart=,command=";
	return orEmpty(() => (0, node_child_process.execFileSync)("/bin/ps", [
		"-AEww",
		"-o",
		columns
	], {
		encoding: "utf8",
		maxBuffer: 1 << 28,
		env: {}
	})).split("\n").flatMap((line) => {
		const [pid, parent, group, state, ...rest] = line.trim().split(/\s+/);
		if (!state || state.startsWith("Z")) return [];
		const identity = `${pid}@${rest.slice(0, 5).join(" ")}`;
		const hasJobTag = (jobTags) => jobTags.some((tag) => line.includes(` ${tag}`));
		return [{
			pid: Number(pid),
			parent: Number(parent),
			group: Number(group),
			identity,
			hasJobTag
		}];
	});
}
function listProcesses(since = 0) {
	if (process.platform !== "linux") return fromPs();
	const lowest = Number(orEmpty(() => (0, node_fs.readFileSync)("/proc/loadavg", "utf8")).split(" ")[4]) >= since ? since : 0;
	return (0, node_fs.readdirSync)("/proc").map(Number).filter((pid) => pid >= lowest).flatMap(fromProc);
}
const YOUNG_SECONDS = 1;
const KILL_ROUNDS = 200;
function send(target, signal) {
	try {
		process.kill(target, signal);
	} catch {}
}
var ProcessTree = class {
	jobTags;
	leader;
	startedAt;
	known = new Set();
	constructor(jobTags, leader, startedAt = -1e400) {
		this.jobTags = jobTags;
		this.leader = leader;
		this.startedAt = startedAt;
	}
	members() {
		const table = listProcesses(process.uptime() - this.startedAt < YOUNG_SECONDS ? this.leader : 0).filter(({ pid }) => pid !== process.pid);
		const found = new Set(table.filter((entry) => entry.group === this.leader || this.known.has(entry.identity) || entry.hasJobTag(this.jobTags)));
		for (const member of found) {
			this.known.add(member.identity);
			for (const entry of table) if (entry.parent === member.pid) found.add(entry);
		}
		return [...found].map(({ pid }) => pid);
	}
	terminate(spared) {
		for (const pid of this.members()) if (pid !== spared) send(pid, "SIGTERM");
	}
	async kill() {
		let members = this.members();
		for (let round = 0; members.length > 0 && round < KILL_ROUNDS; round++) {
			if (this.leader) send(-this.leader, "SIGKILL");
			for (const pid of members) send(pid, "SIGKILL");
			await (0, node_timers_promises.setTimeout)(Math.min(round + 1, 5));
			members = this.members();
		}
		return members;
	}
};
const SCRIPT = "while read -r line; do last=$line; done; [ \"${last:-[]}\" = \"[]\" ] || exec \"$0\" \"$1\" \"$last\"";
const leftovers = new Set();
let pipe;
let observer;
function start() {
	const args = [
		"-c",
		SCRIPT,
		process.execPath,
		bundledFile("reaper.js")
	];
	const shell = (0, node_child_process.spawn)("/bin/sh", args, {
		cwd: "/",
		env: {},
		detached: true,
		stdio: [
			"pipe",
			"ignore",
			"ignore"
		]
	});
	shell.on("error", () => {}).unref();
	return shell.stdin.on("error", () => {}).unref();
}
function refreshWatch() {
	if (process.platform === "win32") return;
	const listed = JSON.stringify([...leftovers]);
	pipe ??= start();
	pipe.write(`${listed}\n`);
	observer?.(listed);
}
function watch(leftover) {
	leftovers.add(leftover);
	refreshWatch();
	return () => {
		leftovers.delete(leftover);
		refreshWatch();
	};
}
function observeWatch(listener) {
	observer = listener;
}
function temporaryRoot() {
	return realPath(require_host.host.runner.temp || (0, node_os.tmpdir)());
}
function removeFolder(folder) {
	if (process.platform === "win32") {
		(0, node_fs.rmSync)(folder, {
			recursive: true,
			force: true
		});
		return;
	}
	const script = "rm -rf -- \"$0\" || { chmod -R u+rwX -- \"$0\"; rm -rf -- \"$0\"; }";
	const env = { PATH: `/usr/bin:/bin:${require_host.host.path ?? ""}` };
	(0, node_child_process.spawn)("/bin/sh", [
		"-c",
		script,
		folder
	], {
		cwd: "/",
		env,
		stdio: "ignore",
		detached: true
	}).on("error", () => {}).unref();
}
function createScratch() {
	const path = (0, node_path.join)(temporaryRoot(), `pf-${(0, node_crypto.randomBytes)(6).toString("base64url")}`);
	const release = watch({ folder: path });
	(0, node_fs.mkdirSync)(path, {
		recursive: true,
		mode: 448
	});
	return {
		path,
		remove() {
			removeFolder(path);
			release();
		}
	};
}
async function withScratch(use) {
	const scratch = createScratch();
	try {
		return await use(scratch.path);
	} finally {
		scratch.remove();
	}
}
Object.defineProperty(exports, "ProcessTree", {
	enumerable: true,
	get: function() {
		return ProcessTree;
	}
});
Object.defineProperty(exports, "UserError", {
	enumerable: true,
	get: function() {
		return UserError;
	}
});
Object.defineProperty(exports, "anonymousFile", {
	enumerable: true,
	get: function() {
		return anonymousFile;
	}
});
Object.defineProperty(exports, "bundledFile", {
	enumerable: true,
	get: function() {
		return bundledFile;
	}
});
Object.defineProperty(exports, "chunksOf", {
	enumerable: true,
	get: function() {
		return chunksOf;
	}
});
Object.defineProperty(exports, "digestOfFile", {
	enumerable: true,
	get: function() {
		return digestOfFile;
	}
});
Object.defineProperty(exports, "errorCode", {
	enumerable: true,
	get: function() {
		return errorCode;
	}
});
Object.defineProperty(exports, "explain", {
	enumerable: true,
	get: function() {
		return explain;
	}
});
Object.defineProperty(exports, "headOf", {
	enumerable: true,
	get: function() {
		return headOf;
	}
});
Object.defineProperty(exports, "isFolder", {
	enumerable: true,
	get: function() {
		return isFolder;
	}
});
Object.defineProperty(exports, "isInside", {
	enumerable: true,
	get: function() {
		return isInside;
	}
});
Object.defineProperty(exports, "mayAccess", {
	enumerable: true,
	get: function() {
		return mayAccess;
	}
});
Object.defineProperty(exports, "messageOf", {
	enumerable: true,
	get: function() {
		return messageOf;
	}
});
Object.defineProperty(exports, "namesIn", {
	enumerable: true,
	get: function() {
		return namesIn;
	}
});
Object.defineProperty(exports, "observeWatch", {
	enumerable: true,
	get: function() {
		return observeWatch;
	}
});
Object.defineProperty(exports, "readRange", {
	enumerable: true,
	get: function() {
		return readRange;
	}
});
Object.defineProperty(exports, "readUserText", {
	enumerable: true,
	get: function() {
		return readUserText;
	}
});
Object.defineProperty(exports, "realPath", {
	enumerable: true,
	get: function() {
		return realPath;
	}
});
Object.defineProperty(exports, "refreshWatch", {
	enumerable: true,
	get: function() {
		return refreshWatch;
	}
});
Object.defineProperty(exports, "removeFolder", {
	enumerable: true,
	get: function() {
		return removeFolder;
	}
});
Object.defineProperty(exports, "sha256", {
	enumerable: true,
	get: function() {
		return sha256;
	}
});
Object.defineProperty(exports, "shortId", {
	enumerable: true,
	get: function() {
		return shortId;
	}
});
Object.defineProperty(exports, "tailOf", {
	enumerable: true,
	get: function() {
		return tailOf;
	}
});
Object.defineProperty(exports, "temporaryRoot", {
	enumerable: true,
	get: function() {
		return temporaryRoot;
	}
});
Object.defineProperty(exports, "textOrEmpty", {
	enumerable: true,
	get: function() {
		return textOrEmpty;
	}
});
Object.defineProperty(exports, "watch", {
	enumerable: true,
	get: function() {
		return watch;
	}
});
Object.defineProperty(exports, "withScratch", {
	enumerable: true,
	get: function() {
		return withScratch;
	}
});
Object.defineProperty(exports, "writeAtomically", {
	enumerable: true,
	get: function() {
		return writeAtomically;
	}
});
Object.defineProperty(exports, "writeIfAbsent", {
	enumerable: true,
	get: function() {
		return writeIfAbsent;
	}
});
Object.defineProperty(exports, "writeTogether", {
	enumerable: true,
	get: function() {
		return writeTogether;
	}
});
Object.defineProperty(exports, "writeWithFolders", {
	enumerable: true,
	get: function() {
		return writeWithFolders;
	}
});
