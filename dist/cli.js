#!/usr/bin/env node
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __commonJSMin = (cb, mod) => () => (mod || (cb((mod = { exports: {} }).exports, mod, mod.exports), cb = null), mod.exports);
var __exportAll = (all, flags) => {
	let target = Object.setPrototypeOf({}, null);
	for (var name in all) __defProp(target, name, {
		get: all[name],
		enumerable: true
	});
	if (!(flags & 1)) __defProp(target, Symbol.toStringTag, { value: "Module" });
	return flags & 2 ? target : Object.preventExtensions(target);
};
var __copyProps = (to, from, except, desc) => {
	if (from && typeof from === "object" || typeof from === "function") {
		for (let key of __getOwnPropNames(from)) if (!__hasOwnProp.call(to, key) && key !== except) {
			desc = __getOwnPropDesc(from, key);
			__defProp(to, key, {
				get: desc && desc.get && !desc.configurable ? desc.get : () => from[key],
				enumerable: !desc || desc.enumerable
			});
		}
	}
	return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(isNodeMode || !mod || !mod.__esModule || !__hasOwnProp.call(mod, "default") ? __defProp(target, "default", {
	value: mod,
	enumerable: true
}) : target, mod));
let node_crypto = require("node:crypto");
let node_path = require("node:path");
let node_fs = require("node:fs");
let node_timers_promises = require("node:timers/promises");
let node_child_process = require("node:child_process");
let node_os = require("node:os");
let node_buffer = require("node:buffer");
node_fs = __toESM(node_fs, 1);
var version = "1.0.0";
function cancelOnSignals() {
	const controller = new AbortController();
	for (const name of [
		"SIGINT",
		"SIGTERM",
		"SIGHUP"
	]) process.on(name, () => controller.abort(name));
	process.on("uncaughtException", (error) => controller.abort(`an internal error (${error.stack ?? error.message})`));
	return controller.signal;
}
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
const EXIT_CODES = {
	review_ready: 0,
	process_failed: 21,
	invalid_output: 22,
	timeout: 23,
	output_limit: 23,
	cancelled: 23,
	launch_error: 24
};
function cancelled(signal) {
	return {
		verdict: "cancelled",
		reason: "signal",
		detail: `The run was cancelled by ${String(signal.reason)}. The output up to then is in stdout.raw; start a new run to go on.`
	};
}
function failureOf(error, signal) {
	return signal?.aborted ? cancelled(signal) : {
		verdict: "launch_error",
		...explain(error)
	};
}
function plural(count, noun) {
	return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
function clip(text, length) {
	if (text.length <= length) return text;
	return `${text.slice(0, Math.max(0, length - 1)).replace(/[\ud800-\udbff]$/, "")}…`;
}
function listSome(items, shown = 5) {
	const more = items.length > shown ? ` and ${items.length - shown} more` : "";
	return items.slice(0, shown).join(", ") + more;
}
function withLineFeeds(text) {
	return text.replace(/\r\n?/g, "\n");
}
function withoutColours(text) {
	return text.replace(/\x1b\[[0-9;?]{0,40}[A-Za-z]/g, "");
}
function printable(text) {
	return text.replaceAll("\r\n", "\n").replace(/[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, (character) => `<U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}>`);
}
function oneLine(text, length) {
	return clip(withoutColours(text.slice(0, length * 8)).replace(/\s+/g, " ").trim(), length);
}
function lastLine(text) {
	return oneLine(text.trimEnd().split("\n").at(-1) ?? "", 300);
}
function shellWord(word) {
	return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
function shellLine(words) {
	return words.map(shellWord).join(" ");
}
function fenced(content, language = "") {
	let longest = 2;
	for (const [run] of content.matchAll(/`{3,}/g)) longest = Math.max(longest, run.length);
	const fence = "`".repeat(longest + 1);
	return `${fence}${language}\n${content}${content === "" || content.endsWith("\n") ? "" : "\n"}${fence}`;
}
function parseChoice(text, choices) {
	return choices.find((choice) => choice === text.trim().toLowerCase());
}
function unknownFlag(name, known, help) {
	if (name === "api-key" || name === "github-token") return new UserError(`--${name} is not a flag, because other processes can read a command line.`, "Set the usual environment variable instead.");
	const similar = known.find((flag) => name.length > 2 && (flag.startsWith(name.slice(0, 4)) || flag.includes(name)));
	return new UserError(`There is no flag --${name}.`, similar ? `Did you mean --${similar}?` : help);
}
function parseArguments(name, argv, { flags: known, takes = 0 }) {
	const help = `See \`proffer ${name} --help\`.`;
	const args = {
		flags: {},
		words: [],
		command: []
	};
	const flagIn = (word) => /^--([^=]+)/.exec(word ?? "")?.[1];
	for (let at = 0; at < argv.length; at++) {
		const word = argv[at];
		const flag = word === "-h" ? "help" : flagIn(word);
		if (word === "--" || !flag && takes === "bare command") {
			args[typeof takes === "number" ? "words" : "command"].push(...argv.slice(word === "--" ? at + 1 : at));
			break;
		}
		if (!flag) args.words.push(word);
		else if (flag === "help") return {
			...args,
			flags: { help: "true" }
		};
		else if (!Object.hasOwn(known, flag)) throw unknownFlag(flag, Object.keys(known), help);
		else {
			const next = argv[at + 1];
			let value = word.includes("=") ? word.slice(word.indexOf("=") + 1) : void 0;
			if (value === void 0 && !known[flag].value) value = /^(?:true|false)$/i.test(next ?? "") && takes !== "bare command" ? argv[++at] : "true";
			else if (value === void 0) {
				if (next === void 0 || next === "--" || Object.hasOwn(known, flagIn(next) ?? "")) throw new UserError(`--${flag} needs a value.`, help);
				value = argv[++at];
			}
			const earlier = known[flag].value === "LINE" ? args.flags[flag] : void 0;
			args.flags[flag] = earlier ? `${earlier}\n${value}` : value;
		}
	}
	const stray = args.words[typeof takes === "number" ? takes : 0];
	const advice = takes === "command" ? "Quote a value that has spaces, and put a command after `--`." : help;
	if (stray !== void 0) throw new UserError(`${JSON.stringify(stray)} is one word too many.`, advice);
	return args;
}
function isOn(value) {
	return value?.toLowerCase() === "true";
}
function required(value, what) {
	if (value) return value;
	throw new UserError(`${what} is missing.`, "Add --help to see how the command is used.");
}
function chosen(word, what, choices) {
	const listed = `${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}`;
	const choice = parseChoice(required(word, `The ${what} (${listed})`), choices);
	if (choice) return choice;
	throw new UserError(`${JSON.stringify(word)} is no ${what}.`, `Use ${listed}.`);
}
function helpFor({ usage, about, flags }) {
	const names = Object.entries(flags).map(([name, { value }]) => `--${name}${value ? ` ${value}` : ""}`);
	const width = Math.max(...names.map((name) => name.length));
	return `Usage: proffer ${usage}\n\n${about}\n\n${Object.values(flags).map((flag, at) => `  ${names[at].padEnd(width)}  ${flag.about}`).join("\n")}\n`;
}
const COLOURS = {
	good: 32,
	bad: 31,
	neutral: 36,
	strong: 1,
	faint: 2,
	warning: 33
};
function painter(stream) {
	return stream.isTTY && !process.env.NO_COLOR ? (colour, text) => `\x1b[${COLOURS[colour]}m${text}\x1b[0m` : (_, text) => text;
}
function escapeForLog(text) {
	return printable(text).replaceAll("##[", "##​[").replace(/^([^\S\n]*)::/gm, "$1:​:");
}
function write(stream, content) {
	if (stream.listenerCount("error") === 0) stream.on("error", () => {});
	stream.write(content);
}
function print(content) {
	write(process.stdout, content);
}
function printJson(value) {
	print(`${JSON.stringify(value)}\n`);
}
function tell(line) {
	write(process.stderr, `${escapeForLog(line)}\n`);
}
function progressOutput() {
	if (!process.stderr.isTTY || process.env.CI) return { line: tell };
	const clear = "\r\x1B[K";
	return {
		line: (text) => write(process.stderr, `${clear}${text}\n`),
		ticker: (text) => write(process.stderr, clear + text)
	};
}
function printChecks(checks, json, failure) {
	const paint = painter(process.stdout);
	const width = Math.max(...checks.map(({ name }) => name.length));
	const marks = {
		ok: paint("good", "ok  "),
		warn: paint("warning", "warn"),
		fail: paint("bad", "FAIL")
	};
	const line = ({ name, state, found, fix }) => `${marks[state]}  ${name.padEnd(width)}  ${escapeForLog(found)}\n${fix ? `${" ".repeat(width + 8)}Fix: ${fix}\n` : ""}`;
	if (json) printJson({ checks });
	else print(checks.map(line).join(""));
	return checks.some(({ state }) => state === "fail") ? failure : 0;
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
const FILES = {
	stdout: "stdout.raw",
	stderr: "stderr.raw",
	status: "status.json",
	answer: "answer.txt",
	prompt: "prompt.txt",
	patch: "proposed.patch",
	workspaceDiff: "workspace.diff",
	report: "report.html",
	attempts: "attempts",
	verification: "verification.json",
	verificationLogs: "verification",
	decision: "decision.json",
	checks: "checks.json",
	checkLogs: "checks"
};
const DIGESTED_FILES = [
	FILES.stdout,
	FILES.stderr,
	FILES.answer,
	FILES.prompt,
	FILES.patch,
	FILES.workspaceDiff
];
var RawFile = class {
	maxBytes;
	writtenAt = 0;
	fd;
	hash = (0, node_crypto.createHash)("sha256");
	bytes = 0;
	constructor(path, maxBytes) {
		this.maxBytes = maxBytes;
		this.fd = (0, node_fs.openSync)(path, "w");
	}
	write(chunk) {
		let rest = chunk.subarray(0, this.maxBytes - this.bytes);
		while (rest.length > 0) {
			const written = (0, node_fs.writeSync)(this.fd, rest);
			this.hash.update(rest.subarray(0, written));
			this.bytes += written;
			this.writtenAt = process.uptime();
			rest = rest.subarray(written);
		}
	}
	close() {
		(0, node_fs.closeSync)(this.fd);
		return {
			bytes: this.bytes,
			sha256: this.hash.digest("hex")
		};
	}
};
function exitOf(code, signal) {
	return { code: code ?? -node_os.constants.signals[signal ?? "SIGKILL"] };
}
function start$1({ argv, cwd, env, stdin }, outputs) {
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
			exited: Promise.resolve({ launchError: messageOf(error) })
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
	const channel = anonymousFile(folder);
	const description = Buffer.from(JSON.stringify({
		argv: command.argv,
		env: command.env
	}));
	(0, node_fs.writeFileSync)(channel, description);
	const argv = [
		...command.confinement ?? [],
		process.execPath,
		bundledFile("shim.js")
	];
	const outer = start$1({
		...command,
		argv,
		env: jobTags
	}, [...outputs, channel]);
	const exited = outer.exited.then((exit) => {
		const written = readRange(channel, description.length, 4096).toString();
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
	return command.confinement ? startConfined(marked, outputs, jobTags, folder) : start$1(marked, outputs);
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
}
function watch(leftover) {
	leftovers.add(leftover);
	refreshWatch();
	return () => {
		leftovers.delete(leftover);
		refreshWatch();
	};
}
function temporaryRoot() {
	return realPath(process.env.RUNNER_TEMP || (0, node_os.tmpdir)());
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
	const env = { PATH: `/usr/bin:/bin:${process.env.PATH ?? ""}` };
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
	const path = (0, node_path.join)(temporaryRoot(), `proffer-${(0, node_crypto.randomUUID)().slice(0, 13)}`);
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
		this.fd = anonymousFile(folder);
		(0, node_fs.writeSync)(this.fd, FIRST_SENTINEL);
	}
	jobTags() {
		return process.platform === "linux" ? [(0, node_fs.readlinkSync)(`/proc/self/fd/${this.fd}`)] : [];
	}
	pump() {
		if (!readRange(this.fd, this.position - this.sentinel.length, this.sentinel.length).equals(this.sentinel)) {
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
		const chunk = readRange(this.fd, this.position, Math.max(0, Math.min(waiting, room, CHUNK_BYTES)));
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
	throw new UserError("Runs need POSIX process groups, which Windows lacks.", "Use Linux, macOS or WSL.", "unsupported_platform");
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
	const folder = job.spoolFolder ?? temporaryRoot();
	const spools = (job.stderr ? [job.stdout, job.stderr] : [job.stdout]).map((sink) => new Spool(folder, job.maxBytes, sink));
	const tag = `PROFFER_JOB_${(0, node_crypto.randomUUID)().replaceAll("-", "")}`;
	const watched = {
		jobTags: [`${tag}=`, ...spools.flatMap((spool) => spool.jobTags())],
		leader: void 0
	};
	const release = watch(watched);
	try {
		const { pid, exited } = launch(job, [spools[0].fd, spools.at(-1).fd], { [tag]: "1" }, folder);
		if (pid === void 0) return {
			exit: await exited,
			stop: void 0,
			survivors: [],
			rewound: false
		};
		watched.leader = pid;
		refreshWatch();
		return await new Supervision(job, spools, new ProcessTree(watched.jobTags, pid, process.uptime()), pid).follow(exited);
	} finally {
		release();
		for (const spool of spools) spool.close();
	}
}
const TELLING_PREFIX = 12;
const MAX_HELD = 262144;
var TextRedactor = class {
	secrets;
	held = "";
	constructor(secrets) {
		this.secrets = secrets;
	}
	push(piece) {
		const text = this.held + piece;
		const spans = this.secrets.find(text);
		let cut = this.secrets.openAt(text);
		const crossing = spans.find(([start, end]) => start < cut && cut < end);
		if (crossing) cut = text.length - crossing[0] > MAX_HELD ? crossing[1] : crossing[0];
		this.held = text.slice(cut);
		if (spans.length === 0) return cut === text.length ? text : text.slice(0, cut);
		return this.secrets.replace(text.slice(0, cut), spans.filter(([, end]) => end <= cut));
	}
	end() {
		const text = this.held;
		this.held = "";
		const open = this.secrets.openKnownAt(text);
		const spans = this.secrets.find(text);
		const cutOff = text.length - open >= TELLING_PREFIX && open >= (spans.at(-1)?.[1] ?? 0) ? [[open, text.length]] : [];
		return this.secrets.replace(text, [...spans, ...cutOff]);
	}
};
var StreamRedactor = class {
	emit;
	text;
	constructor(secrets, emit) {
		this.emit = emit;
		this.text = new TextRedactor(secrets);
	}
	write(chunk) {
		const piece = chunk.toString("latin1");
		const clean = this.text.push(piece);
		this.emit(clean === piece ? chunk : Buffer.from(clean, "latin1"));
	}
	end() {
		this.emit(Buffer.from(this.text.end(), "latin1"));
	}
};
const ALPHANUMERIC = "[A-Za-z0-9]";
const URL_SAFE = "[\\w-]";
const SHAPES = [
	{
		prefixes: ["ghs_"],
		body: "[\\w.-]",
		min: 36,
		max: 2048
	},
	{
		prefixes: [
			"ghp_",
			"gho_",
			"ghu_",
			"ghr_",
			"npm_"
		],
		body: ALPHANUMERIC,
		min: 36
	},
	{
		prefixes: ["github_pat_"],
		body: "\\w",
		min: 40
	},
	{
		prefixes: [
			"sk-ant-",
			"sk-proj-",
			"sk-svcacct-",
			"sk-admin-",
			"glpat-"
		],
		body: URL_SAFE,
		min: 20
	},
	{
		prefixes: ["sk-"],
		body: ALPHANUMERIC,
		min: 40
	},
	{
		prefixes: ["key_", "crsr_"],
		body: "[0-9a-f]",
		min: 64
	},
	{
		prefixes: ["AIza"],
		body: URL_SAFE,
		min: 35,
		max: 35
	},
	{
		prefixes: ["AKIA"],
		body: "[0-9A-Z]",
		min: 16,
		max: 16
	},
	{
		prefixes: [
			"xoxb-",
			"xoxp-",
			"xoxa-"
		],
		body: URL_SAFE,
		min: 20
	},
	{
		prefixes: [
			"",
			"RSA ",
			"EC ",
			"DSA ",
			"OPENSSH ",
			"ENCRYPTED "
		].map((kind) => `-----BEGIN ${kind}PRIVATE KEY-----`),
		body: "(?:[A-Za-z0-9+/=\\r\\n]|\\\\[rn])",
		min: 64,
		max: 6e3
	}
];
const TOKEN_PREFIXES = SHAPES.flatMap((shape) => shape.prefixes);
const LONGEST_TOKEN = 12100;
function pattern(least) {
	return SHAPES.map((shape) => `(?:${shape.prefixes.join("|")})${shape.body}{${least(shape)},${shape.max ?? 255}}`).join("|");
}
const WHOLE_TOKEN = new RegExp(pattern((shape) => shape.min), "g");
const OPEN_TOKEN = new RegExp(`(?:${pattern(() => 0)})\\\\?$`);
function isProse(match) {
	return !/[A-Z]|[a-z0-9]{16}/.test(match);
}
const BREAK = String.raw`(?:\r?\n|(?:\\r)?\\n|(?:\r|\\|\\r\\?)$)`;
const WRAP = new RegExp(`${BREAK}(?<=(?:^[A-Za-z0-9+/]{1,59}|[A-Za-z0-9+/]{60})${BREAK})`, "g");
function unwrapped(text) {
	const wraps = [];
	let removed = 0;
	const plain = text.replace(WRAP, (wrap, offset) => {
		wraps.push({
			at: offset - removed,
			removed: removed += wrap.length
		});
		return "";
	});
	const originOf = (at) => {
		let [low, high] = [0, wraps.length];
		while (low < high) {
			const middle = low + high >> 1;
			if (wraps[middle].at <= at) low = middle + 1;
			else high = middle;
		}
		return at + (wraps[low - 1]?.removed ?? 0);
	};
	return wraps.length > 0 ? [{
		plain,
		originOf
	}] : [];
}
const REDACTED = "[REDACTED]";
function base64Forms(bytes) {
	return [
		0,
		1,
		2
	].flatMap((shift) => {
		const stable = Buffer.concat([Buffer.alloc(shift), bytes]).toString("base64").slice(Math.ceil(shift * 8 / 6), Math.floor((shift + bytes.length) * 8 / 6));
		return stable.length < 8 ? [] : [stable, stable.replaceAll("+", "-").replaceAll("/", "_")];
	});
}
function formsOf(secret) {
	const json = JSON.stringify(secret).slice(1, -1);
	const ascii = json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
	const url = encodeURIComponent(secret);
	const strictUrl = url.replace(/[!'()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
	const written = [
		secret,
		json,
		ascii,
		json.replaceAll("/", "\\/"),
		JSON.stringify(json).slice(1, -1)
	];
	const encoded = [
		url,
		strictUrl,
		strictUrl.replaceAll("%20", "+"),
		url.replace(/%../g, (pair) => pair.toLowerCase())
	];
	const asBytes = written.map((form) => Buffer.from(form).toString("latin1"));
	return [
		...written,
		...asBytes,
		...encoded,
		...base64Forms(Buffer.from(secret))
	];
}
function merged(spans) {
	const result = [];
	for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
		const last = result.at(-1);
		if (last && start < last[1]) last[1] = Math.max(last[1], end);
		else result.push([start, end]);
	}
	return result;
}
function startOfUnfinished(text, needles) {
	let earliest = text.length;
	for (const needle of needles) {
		const first = needle[0];
		for (let at = text.indexOf(first, text.length - needle.length + 1); at !== -1 && at < earliest; at = text.indexOf(first, at + 1)) if (needle.startsWith(text.slice(at))) earliest = at;
	}
	return earliest;
}
var Secrets = class {
	count = 0;
	needles = new Set();
	constructor(values = []) {
		this.add(values);
	}
	add(values) {
		for (const value of values) {
			const lines = value.split(/\r?\n/).filter((line) => /^\S{20,}$/.test(line));
			for (const secret of new Set([value.trim(), ...lines])) if (secret) for (const form of formsOf(secret.toWellFormed())) this.needles.add(form);
		}
	}
	find(text) {
		const spans = [];
		for (const { plain, originOf } of this.readingsOf(text)) for (const needle of this.needles) for (let at = plain.indexOf(needle); at !== -1; at = plain.indexOf(needle, at + needle.length)) spans.push([originOf(at), originOf(at + needle.length - 1) + 1]);
		if (text.length >= 20) {
			WHOLE_TOKEN.lastIndex = 0;
			for (let match; match = WHOLE_TOKEN.exec(text);) if (!isProse(match[0])) spans.push([match.index, match.index + match[0].length]);
		}
		return spans.length > 1 ? merged(spans) : spans;
	}
	openKnownAt(text) {
		const starts = this.readingsOf(text).map(({ plain, originOf }) => originOf(startOfUnfinished(plain, this.needles)));
		return Math.min(text.length, ...starts);
	}
	openAt(text) {
		const known = this.openKnownAt(text);
		if (text.endsWith("}\n")) return known;
		const offset = Math.max(0, text.length - LONGEST_TOKEN);
		const token = text.slice(offset).search(OPEN_TOKEN);
		return Math.min(known, startOfUnfinished(text, TOKEN_PREFIXES), token === -1 ? text.length : offset + token);
	}
	replace(text, spans) {
		let result = "";
		let at = 0;
		for (const [start, end] of spans) {
			result += text.slice(at, start) + REDACTED;
			at = end;
		}
		this.count += spans.length;
		return result + text.slice(at);
	}
	redact(text) {
		return this.replace(text, this.find(text));
	}
	readingsOf(text) {
		return this.needles.size === 0 ? [] : [{
			plain: text,
			originOf: (at) => at
		}, ...unwrapped(text)];
	}
	redactBytes(bytes) {
		return Buffer.from(this.redact(bytes.toString("latin1")), "latin1");
	}
};
const HOLD_FROM = 4;
const HOLD_ACROSS_EVENTS_FROM = 12;
const MAX_HELD_BYTES = 4194304;
var DeltaGuard = class {
	secrets;
	deltas;
	emit;
	pieces = [];
	unsent = [];
	sent = 0;
	received = 0;
	midMessage = false;
	open = 0;
	constructor(secrets, deltas, emit) {
		this.secrets = secrets;
		this.deltas = deltas;
		this.emit = emit;
	}
	receive(chunk) {
		this.unsent.push(chunk);
		this.received += chunk.length;
	}
	note(event, start, end) {
		const text = this.deltas.textOf(event);
		this.midMessage = text !== void 0;
		if (text) this.pieces.push({
			text,
			start,
			end
		});
	}
	release(settled, final = false) {
		const firstOpen = this.markSecrets();
		const limit = (!final && this.open >= (this.midMessage ? HOLD_FROM : HOLD_ACROSS_EVENTS_FROM) && settled - this.sent < MAX_HELD_BYTES ? this.pieces.slice(firstOpen).find((piece) => piece.start >= this.sent) : void 0)?.start ?? settled;
		for (const { text, start, end, secret } of this.pieces) {
			if (!secret || start < this.sent || end > limit) continue;
			this.sendUpTo(start);
			const event = JSON.parse(Buffer.concat(this.takeUpTo(end)).toString());
			this.emit(Buffer.from(`${JSON.stringify(this.deltas.withText(event, this.secrets.replace(text, merged(secret))))}\n`));
		}
		this.sendUpTo(limit);
		this.pieces = this.pieces.slice(firstOpen);
	}
	idle() {
		if (this.open < HOLD_FROM) this.sendUpTo(this.received);
	}
	markSecrets() {
		if (this.pieces.length === 0) return 0;
		const joined = this.pieces.map((piece) => piece.text).join("");
		const spans = this.secrets.find(joined);
		const openAt = this.secrets.openAt(joined);
		this.open = joined.length - openAt;
		let firstOpen = 0;
		let next = 0;
		let from = 0;
		for (const piece of this.pieces) {
			const to = from + piece.text.length;
			if (to <= openAt) firstOpen++;
			while (next < spans.length && spans[next][1] <= from) next++;
			for (let index = next; index < spans.length && spans[index][0] < to; index++) {
				const [start, end] = spans[index];
				if (start < from || end > to) (piece.secret ??= []).push([Math.max(start, from) - from, Math.min(end, to) - from]);
			}
			from = to;
		}
		return firstOpen;
	}
	sendUpTo(offset) {
		for (const part of this.takeUpTo(offset)) this.emit(part);
	}
	takeUpTo(offset) {
		const parts = [];
		while (this.sent < offset) {
			const chunk = this.unsent.shift();
			const part = chunk.subarray(0, offset - this.sent);
			if (part.length < chunk.length) this.unsent.unshift(chunk.subarray(part.length));
			this.sent += part.length;
			parts.push(part);
		}
		return parts;
	}
};
function isObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
const objectIn = (value) => isObject(value) ? value : {};
const objectsIn = (value) => Array.isArray(value) ? value.filter(isObject) : [];
const textIn = (value) => typeof value === "string" ? value : "";
const countIn = (value) => Number.isSafeInteger(value) && value >= 0 ? value : null;
const MAX_DEPTH = 512;
const [QUOTE, BACKSLASH, COLON, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [
	34,
	92,
	58,
	91,
	93,
	123,
	125
];
function endOfString(text, opening) {
	for (let at = text.indexOf("\"", opening + 1); at !== -1; at = text.indexOf("\"", at + 1)) {
		let before = at - 1;
		while (text.charCodeAt(before) === BACKSLASH) before--;
		if ((at - before) % 2 === 1) return at;
	}
	return text.length;
}
function membersWritten(text) {
	let members = 0;
	let depth = 0;
	for (let at = 0; at < text.length; at++) {
		const code = text.charCodeAt(at);
		if (code === QUOTE) at = endOfString(text, at);
		else if (code === COLON) members++;
		else if (code === CLOSE_OBJECT || code === CLOSE_LIST) depth--;
		else if ((code === OPEN_OBJECT || code === OPEN_LIST) && ++depth > MAX_DEPTH) throw new Error(`nests deeper than ${MAX_DEPTH} levels`);
	}
	return members;
}
function membersKept(value) {
	if (typeof value !== "object") {
		if (value === 1e400 || value === -1e400) throw new Error("holds a number that overflows to Infinity");
		return 0;
	}
	let members = 0;
	if (Array.isArray(value)) for (let at = 0; at < value.length; at++) members += membersKept(value[at]);
	else for (const key in value) members += 1 + membersKept(value[key]);
	return members;
}
function repeatedKey(text) {
	const open = [];
	let last = "\"\"";
	for (let at = 0; at < text.length; at++) {
		const code = text.charCodeAt(at);
		if (code === QUOTE) last = text.slice(at, (at = endOfString(text, at)) + 1);
		else if (code === OPEN_OBJECT) open.push(new Set());
		else if (code === CLOSE_OBJECT) open.pop();
		else if (code === COLON) {
			const key = JSON.parse(last);
			if (open.at(-1)?.has(key)) break;
			open.at(-1)?.add(key);
		}
	}
	return last;
}
function parseStrictObject(text) {
	const written = membersWritten(text);
	let value;
	try {
		value = JSON.parse(text);
	} catch {
		throw new Error("is not valid JSON");
	}
	if (!isObject(value)) throw new Error("is not a JSON object");
	if (membersKept(value) !== written) throw new Error(`repeats the key ${repeatedKey(text)}`);
	return value;
}
const LINE_FEED = 10;
const MAX_BAD_RECORDS = 1e3;
const SAMPLE_BYTES = 16384;
function isBlank(text) {
	return text.charCodeAt(0) !== 123 && !/[^ \t\r\n]/.test(text);
}
var Framer = class {
	format;
	listener;
	settled = 0;
	pending = [];
	pendingBytes = 0;
	line = 0;
	badRecords = 0;
	constructor(format, listener) {
		this.format = format;
		this.listener = listener;
	}
	get midRecord() {
		return this.pending.some((piece) => !isBlank(piece.toString("latin1")));
	}
	write(chunk) {
		if (this.badRecords >= MAX_BAD_RECORDS) {
			this.settled += chunk.length;
			return;
		}
		const firstEnd = this.format === "json" ? 0 : chunk.indexOf(LINE_FEED) + 1;
		if (firstEnd === 0) return this.keep(chunk);
		const lastEnd = chunk.lastIndexOf(LINE_FEED) + 1;
		this.keep(chunk.subarray(0, firstEnd));
		this.end();
		this.readLines(chunk.subarray(firstEnd, lastEnd));
		this.keep(chunk.subarray(lastEnd));
	}
	end() {
		const bytes = this.pending.length === 1 ? this.pending[0] : Buffer.concat(this.pending);
		this.pending = [];
		this.pendingBytes = 0;
		if (bytes.length > 0) this.read(bytes.toString(), bytes.length, (0, node_buffer.isUtf8)(bytes));
	}
	peek() {
		const bytes = Buffer.concat(this.pending);
		try {
			return (0, node_buffer.isUtf8)(bytes) ? parseStrictObject(bytes.toString()) : void 0;
		} catch {
			return;
		}
	}
	keep(piece) {
		if (piece.length === 0) return;
		this.pending.push(piece);
		this.pendingBytes += piece.length;
		if (this.pendingBytes <= 67108864) return;
		this.line++;
		this.reject(`is longer than 64 MiB`, Buffer.concat(this.pending, SAMPLE_BYTES).toString());
		this.badRecords = MAX_BAD_RECORDS;
		this.settled += this.pendingBytes;
		this.pending = [];
		this.pendingBytes = 0;
	}
	readLines(block) {
		const allValid = (0, node_buffer.isUtf8)(block);
		for (let at = 0, end = 0; at < block.length; at = end) {
			end = block.indexOf(LINE_FEED, at) + 1;
			this.read(block.toString("utf8", at, end), end - at, allValid || (0, node_buffer.isUtf8)(block.subarray(at, end)));
		}
	}
	read(text, bytes, validUtf8) {
		const start = this.settled;
		this.settled += bytes;
		this.line++;
		if (this.badRecords >= MAX_BAD_RECORDS || isBlank(text)) return;
		if (!validUtf8) return this.reject("is not valid UTF-8", text);
		let event;
		try {
			event = parseStrictObject(text);
		} catch (error) {
			return this.reject(messageOf(error), text);
		}
		this.listener.record(event, start, this.settled);
	}
	reject(problem, text) {
		this.badRecords++;
		this.listener.bad(this.format === "json" ? "The output" : `Line ${this.line} of the output`, problem, text.slice(0, SAMPLE_BYTES));
	}
};
const MAX_STRAY_TEXT = 16384;
function checked(conclusion) {
	if (!("answer" in conclusion)) return conclusion;
	if (!/[^\s\x1c-\x1f\x85]/.test(conclusion.answer)) return {
		reason: "empty_answer",
		problem: "The answer is blank"
	};
	if (conclusion.answer.isWellFormed()) return conclusion;
	return {
		reason: "malformed_output",
		problem: "The answer holds half a surrogate pair, which is not text"
	};
}
var Judge = class {
	transcript;
	framer;
	reader;
	strayText = "";
	firstConclusion;
	onRecord;
	rejection;
	records = 0;
	constructor(dialect, mode, transcript) {
		this.transcript = transcript;
		this.reader = dialect(transcript, mode);
		this.framer = new Framer(mode.format, {
			record: (event, start, end) => {
				this.onRecord?.(event, start, end);
				this.read(event);
			},
			bad: (where, problem, text) => this.readBad(where, problem, text)
		});
	}
	get complete() {
		if (!this.firstConclusion && !this.rejection && this.framer.peek()) this.framer.end();
		return !this.rejection && !this.framer.midRecord && "answer" in (this.firstConclusion ?? {});
	}
	end() {
		this.framer.end();
		const problem = this.records === 0 ? "The output is empty" : "The output ends without a result";
		return this.rejection ?? this.firstConclusion ?? {
			reason: "no_result",
			problem
		};
	}
	read(event) {
		this.records++;
		const terminal = this.reader.read(event);
		if (this.firstConclusion) {
			const problem = terminal ? "The output holds more than one result" : "The output goes on after its result";
			this.rejection ??= {
				reason: "result_not_last",
				problem
			};
		} else if (terminal) this.firstConclusion = this.rejection ?? checked(this.reader.conclude(event));
	}
	readBad(where, problem, text) {
		if (this.strayText.length < MAX_STRAY_TEXT && !/^\s*[{[]/.test(text)) this.strayText += text;
		if (this.rejection) return;
		const opening = JSON.stringify(this.transcript.excerpt(text, 80));
		this.rejection = {
			reason: "malformed_output",
			problem: `${where} ${this.transcript.excerpt(problem, 120)}; it starts ${opening}`
		};
	}
};
const NEXT_STEPS = {
	auth: "Check that the API key is current and belongs to this agent's vendor.",
	quota: "The account's quota is spent: raise it or wait for it to renew, since a retry will not help.",
	rate_limit: "Wait a little and run again, or set `retries`.",
	model_unavailable: "Set `model` to one that this account can use.",
	server_error: "The model's service is failing or overloaded: run again later, or set `retries`.",
	network: "Check the connection, the proxy variables and `base-url`, or set `retries`.",
	workspace_trust: "Set `trust: true` (`--trust`) to trust the cleaned checkout; it approves no command.",
	sandbox_unavailable: "Let the agent's sandbox start (docs/agents.md has the steps), or set `sandbox: disabled` together with `confine: required`.",
	unsupported_version: "This version of the agent rejects Proffer's flags: install the version that docs/agents.md names.",
	token_limit: "The model ran into its limit on tokens or turns: ask for less in one run.",
	refused: "The model declined the task: reword the prompt."
};
function isTransient(reason) {
	return reason === "rate_limit" || reason === "network" || reason === "server_error";
}
const START_UP_REFUSALS = [["workspace_trust", /Workspace Trust Required|Pass --trust\b|not (?:running in|inside) a trusted directory/i], ["sandbox_unavailable", /Sandbox mode is enabled but not available|^bwrap: /im]];
const COMMON_RULES = [
	...START_UP_REFUSALS,
	["unsupported_version", /^(?:error: (?:unknown option|unexpected argument)|Unknown arguments?:)|unknown feature flag/im],
	["model_unavailable", /Cannot use this model|Named models unavailable|is not included in your|issue with the selected model|model.{0,80}(?:not found|does not exist)/i],
	["quota", /usage limit|out of usage|insufficient.quota|quota exceeded|exceeded your current quota|daily quota|credit balance is too low/i],
	["auth", /authenticat(?:e|ion)\b.{0,3}(?:required|fail|error)|Failed to authenticate|API key.{0,12}(?:invalid|not valid)|(?:invalid|incorrect).{0,3}API.key|not logged in|keychain is locked|(?:status|HTTP|Error):? 40[13]\b/i],
	["rate_limit", /rate.?limit|too many requests|resource.exhausted|(?:status|HTTP|Error):? 429\b/i],
	["server_error", /overloaded|high demand|internal server error|service unavailable|(?:status|HTTP|Error):? 5\d\d\b/i],
	["network", /(?<!Non)RetriableError|ECONN(?:RESET|REFUSED)|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|fetch failed|connection (?:refused|failed|lost)|stream disconnected|error sending request|request timed out/i],
	["token_limit", /max_output_tokens|output token maximum|maximum number of turns|max session turns|prompt is too long|context window/i]
];
function matchRules(channel, rules) {
	const text = withoutColours(channel);
	for (const [reason, pattern] of rules) {
		const at = text.search(pattern);
		if (at !== -1) return {
			reason,
			line: text.slice(text.lastIndexOf("\n", at) + 1).split("\n", 1)[0]
		};
	}
}
function classify(channels, ownRules = []) {
	for (const channel of channels) {
		const found = channel ? matchRules(channel, [...ownRules, ...COMMON_RULES]) : void 0;
		if (found) return found;
	}
}
const READY = "A complete answer is ready for review. That says nothing yet about whether it is right.";
const OUT_OF_SIGHT = "Confined, it sees only the system, the tools on PATH and its own installation: put what else it needs on PATH, or set `confine: off`.";
function classifyStreams(verdict, seen, protocol) {
	const { stderr, strayText, transcript } = seen;
	const channels = [
		verdict === "timeout" && seen.movedOn ? "" : stderr,
		verdict === "process_failed" ? strayText : "",
		transcript.unresolvedRetry
	];
	return matchRules(`${stderr}\n${strayText}`, START_UP_REFUSALS) ?? classify(channels, protocol.failureRules);
}
function quoted(words, transcript) {
	return ` It said: "${transcript.excerpt(words, 300).replace(/\.$/, "")}".`;
}
function diagnose(verdict, fallback, happened, seen, protocol) {
	const { transcript, stderr, strayText, ending } = seen;
	const byExit = "code" in ending.exit && !ending.stop ? protocol.exitClasses?.[ending.exit.code] : void 0;
	const found = classify([transcript.error], protocol.failureRules) ?? (byExit ? void 0 : classifyStreams(verdict, seen, protocol));
	const reason = found?.reason ?? byExit;
	const words = found?.line ?? (transcript.error || (verdict === "process_failed" ? lastLine(stderr) || lastLine(strayText) : ""));
	const quote = words ? quoted(words, transcript) : "";
	return {
		verdict,
		reason: reason ?? fallback.reason,
		detail: `${happened}.${quote} ${reason ? NEXT_STEPS[reason] : fallback.next}`
	};
}
function stopped(seen, protocol) {
	const { ending, conclusion, job } = seen;
	if (ending.stop === "cancelled") return cancelled(job.signal);
	if (ending.stop === "sink_failed") return {
		verdict: "output_limit",
		...explain(ending.sinkError)
	};
	if (ending.stop === "output_limit") return {
		verdict: "output_limit",
		reason: "output_limit",
		detail: `The process wrote more than ${job.maxBytes} bytes to one stream, and the evidence is cut there. Raise \`max-output\` if that much is expected.`
	};
	if (ending.stop !== "timeout") return void 0;
	const happened = `The process was stopped at the deadline of ${job.seconds} s`;
	if (!("answer" in conclusion)) return diagnose("timeout", {
		reason: "deadline",
		next: "Raise `seconds`, or ask for less."
	}, happened, seen, protocol);
	return {
		verdict: "timeout",
		reason: "deadline",
		detail: `${happened}. It had not exited, but a complete result is in stdout.raw: it is the last record there.`
	};
}
function outcomeOf(seen, protocol) {
	const { ending, conclusion, stderr, job } = seen;
	const stop = stopped(seen, protocol);
	if (stop) return stop;
	if ("launchError" in ending.exit) return {
		verdict: "launch_error",
		reason: "launch_failed",
		detail: `The process could not start (${ending.exit.launchError}). Check that the program exists and is executable.${job.confinement ? ` ${OUT_OF_SIGHT}` : ""}`
	};
	if (ending.stop === "lingering" && "answer" in conclusion) return {
		verdict: "review_ready",
		reason: "stopped_after_result",
		detail: `${READY} The agent stayed alive for 15 s after its result and was stopped.`,
		answer: conclusion.answer
	};
	const { code } = ending.exit;
	if (code !== 0) {
		const notFound = code === 126 || code === 127 || /no such file|cannot find module|no module named/i.test(stderr);
		const next = job.confinement && notFound ? OUT_OF_SIGHT : "Read stderr.raw.";
		const happened = code < 0 ? `The process was ended by signal ${-code}, which Proffer did not send` : `The process ended with exit code ${code}`;
		return diagnose("process_failed", {
			reason: code < 0 ? "killed" : "exit_code",
			next
		}, happened, seen, protocol);
	}
	if ("problem" in conclusion) {
		const next = NEXT_STEPS[conclusion.reason] ?? "Read stdout.raw, and check that `format` is what the program prints.";
		return diagnose("invalid_output", {
			reason: conclusion.reason,
			next
		}, conclusion.problem, seen, protocol);
	}
	const fatal = protocol.fatalRules && matchRules(stderr, protocol.fatalRules);
	if (!fatal) return {
		verdict: "review_ready",
		reason: null,
		detail: READY,
		answer: conclusion.answer
	};
	const detail = `The agent could not work in the checkout.${quoted(fatal.line, seen.transcript)} ${NEXT_STEPS[fatal.reason]}`;
	return {
		verdict: "invalid_output",
		reason: fatal.reason,
		detail
	};
}
const MAX_TIMELINE = 500;
const MAX_NOTE = 16384;
var Transcript = class {
	redact;
	onActivity;
	model = null;
	version = null;
	usage = {
		input_tokens: null,
		output_tokens: null,
		cached_tokens: null,
		cost_usd: null
	};
	toolCalls = {
		succeeded: 0,
		failed: 0,
		denied: 0
	};
	timeline = [];
	warnings = new Set();
	lastRetry = null;
	unresolvedRetry = "";
	error = "";
	open = new Map();
	startedAt = process.uptime();
	constructor(redact = (text) => text, onActivity) {
		this.redact = redact;
		this.onActivity = onActivity;
	}
	excerpt(text, length) {
		return oneLine(this.redact(text.slice(0, MAX_NOTE)), length);
	}
	said(text) {
		this.unresolvedRetry = "";
		if (text) this.onActivity?.({
			kind: "text",
			text
		});
	}
	toolStarted(id, name, argument) {
		this.unresolvedRetry = "";
		const recorded = this.timeline.length < MAX_TIMELINE;
		if (!recorded && !this.onActivity) return;
		const [tool, target] = [this.excerpt(name, 60), this.excerpt(argument, 200)];
		this.onActivity?.({
			kind: "tool",
			text: `${tool} ${target}`.trim()
		});
		if (!recorded) return;
		const call = {
			at_seconds: Math.round((process.uptime() - this.startedAt) * 10) / 10,
			tool,
			target,
			outcome: "unfinished"
		};
		this.timeline.push(call);
		this.open.set(id, call);
	}
	toolEnded(id, outcome) {
		this.toolCalls[outcome]++;
		const call = this.open.get(id);
		if (call) call.outcome = outcome;
		this.open.delete(id);
	}
	retried(notice) {
		this.lastRetry = this.unresolvedRetry = this.excerpt(notice, 300);
		this.onActivity?.({
			kind: "retry",
			text: this.lastRetry
		});
	}
};
const ERROR_TEXT_BYTES = 32768;
const SAME_MOMENT_SECONDS = .25;
function judged(judge, streaming, secrets, redactor) {
	const { framer, reader } = judge;
	const guard = streaming && reader.deltas ? new DeltaGuard(secrets, reader.deltas, (chunk) => redactor.write(chunk)) : void 0;
	judge.onRecord = guard?.note.bind(guard);
	return {
		write(chunk) {
			if (guard) guard.receive(chunk);
			else redactor.write(chunk);
			framer.write(chunk);
			guard?.release(framer.settled);
		},
		idle: () => guard?.idle(),
		end() {
			framer.end();
			guard?.release(framer.settled, true);
			redactor.end();
		}
	};
}
function record(evidence, transcript, { exit, survivors, rewound }) {
	const { status } = evidence;
	status.process_exit = "code" in exit ? exit.code : null;
	status.agent.model = transcript.model ?? status.agent.model;
	status.agent.version = transcript.version ?? status.agent.version;
	status.usage = transcript.usage;
	status.tool_calls = transcript.toolCalls;
	status.timeline = transcript.timeline;
	status.last_retry = transcript.lastRetry;
	evidence.warn(...transcript.warnings);
	const { succeeded, failed, denied } = transcript.toolCalls;
	if (succeeded === 0 && failed + denied > 0) evidence.warn(`None of the agent's tool calls succeeded (${failed} failed, ${denied} denied), so it may have answered without reading the code.`);
	if (survivors.length > 0) evidence.warn(`These processes could not be ended: ${survivors.join(", ")}.`);
	if (rewound) evidence.warn("The process emptied one of its own streams, as `> /dev/stderr` does, so some output may be missing. Use `>&2`.");
}
async function capture({ job, protocol, evidence, secrets, statedSeconds, onActivity }) {
	const transcript = new Transcript((text) => secrets.redact(text), onActivity);
	const judge = new Judge(protocol.dialect, evidence.status, transcript);
	const stdoutFile = new RawFile(evidence.path(FILES.stdout), job.maxBytes);
	const stderrFile = new RawFile(evidence.path(FILES.stderr), job.maxBytes);
	const redactorFor = (file) => new StreamRedactor(secrets, (chunk) => file.write(chunk));
	const stdout = judged(judge, evidence.status.format === "stream-json", secrets, redactorFor(stdoutFile));
	const stderr = redactorFor(stderrFile);
	let ending;
	try {
		const isDone = protocol.mayLinger ? () => judge.complete : void 0;
		ending = await supervise({
			...job,
			stdout,
			stderr,
			isDone,
			spoolFolder: evidence.folder
		});
		try {
			if (!ending.sinkError) for (const stream of [stdout, stderr]) stream.end();
		} catch (sinkError) {
			ending = {
				...ending,
				stop: "sink_failed",
				sinkError
			};
		}
	} finally {
		evidence.status.files[FILES.stdout] = stdoutFile.close();
		evidence.status.files[FILES.stderr] = stderrFile.close();
	}
	const conclusion = ending.stop === "lingering" && judge.firstConclusion || judge.end();
	record(evidence, transcript, ending);
	const streams = {
		stderr: tailOf(evidence.path(FILES.stderr), ERROR_TEXT_BYTES),
		strayText: judge.strayText
	};
	const movedOn = stdoutFile.writtenAt > stderrFile.writtenAt + SAME_MOMENT_SECONDS;
	const stated = {
		...job,
		seconds: statedSeconds ?? job.seconds
	};
	return {
		outcome: outcomeOf({
			ending,
			conclusion,
			transcript,
			...streams,
			movedOn,
			job: stated
		}, protocol),
		lastMessage: "answer" in conclusion ? conclusion.lastMessage : void 0
	};
}
function targetOf(args) {
	return textIn(args.path ?? args.file_path ?? args.command ?? args.pattern ?? args.globPattern ?? args.dir_path ?? args.query);
}
const DENIALS = [
	"rejected",
	"permissionDenied",
	"readPermissionDenied",
	"writePermissionDenied"
];
function messageText(event) {
	const content = event.message?.content;
	let text = "";
	if (Array.isArray(content)) {
		for (const block of content) if (isObject(block) && block.type === "text") text += textIn(block.text);
	}
	return text;
}
function isDelta(event) {
	return "timestamp_ms" in event && !("model_call_id" in event);
}
function concludeResult(result) {
	if (result.subtype !== "success") return {
		reason: "error_result",
		problem: `The result's subtype is not "success"`
	};
	if (result.is_error !== false) return {
		reason: "error_result",
		problem: "The result's is_error is not false"
	};
	if (typeof result.result !== "string") return {
		reason: "empty_answer",
		problem: "The result holds no text"
	};
	return { answer: result.result };
}
function readToolCall(event, transcript) {
	const calls = objectIn(event.tool_call);
	const kind = Object.keys(calls).find((key) => key.endsWith("ToolCall")) ?? "function";
	const call = objectIn(calls[kind]);
	const id = textIn(event.call_id);
	if (event.subtype === "started") transcript.toolStarted(id, textIn(call.name) || kind.replace(/ToolCall$/, ""), targetOf(objectIn(call.args)));
	else if (event.subtype === "completed") {
		const result = objectIn(call.result);
		const denied = DENIALS.some((key) => key in result);
		transcript.toolEnded(id, denied ? "denied" : "success" in result || kind === "function" ? "succeeded" : "failed");
	}
}
function readUsage(event, transcript) {
	const usage = objectIn(event.usage);
	transcript.usage = {
		input_tokens: countIn(usage.inputTokens ?? usage.input_tokens),
		output_tokens: countIn(usage.outputTokens ?? usage.output_tokens),
		cached_tokens: countIn(usage.cacheReadTokens ?? usage.cache_read_input_tokens),
		cost_usd: typeof event.total_cost_usd === "number" ? event.total_cost_usd : null
	};
}
const deltas = {
	textOf(event) {
		if (event.type === "assistant") return isDelta(event) ? messageText(event) : void 0;
		return event.type === "thinking" && event.subtype === "delta" ? textIn(event.text) : void 0;
	},
	withText: (event, text) => event.type === "thinking" ? {
		...event,
		text
	} : {
		...event,
		message: {
			...objectIn(event.message),
			content: [{
				type: "text",
				text
			}]
		}
	}
};
const resultDialect = (transcript, { partial }) => {
	let lastMessage = "";
	return {
		deltas,
		read(event) {
			const { type } = event;
			if (type === "assistant") {
				const text = messageText(event);
				const piece = partial && isDelta(event);
				if (piece || !partial) transcript.said(text);
				if (!piece) lastMessage = text;
			} else if (type === "tool_call") readToolCall(event, transcript);
			else if (type === "result") {
				readUsage(event, transcript);
				if (event.is_error === true) transcript.error = textIn(event.result);
			} else if (type === "system" && event.subtype === "init") transcript.model = textIn(event.model) || null;
			else if (type === "retry" || type === "connection" && event.subtype === "reconnecting") transcript.retried(`connection lost, attempt ${countIn(event.attempt) ?? "?"}`);
			return type === "result";
		},
		conclude(result) {
			const conclusion = concludeResult(result);
			return "answer" in conclusion && lastMessage !== "" && conclusion.answer.endsWith(lastMessage) ? {
				...conclusion,
				lastMessage
			} : conclusion;
		}
	};
};
const FIXED_FIELDS = new Set("run_id verdict reason format sha256 commit merge_base name state outcome severity access sandbox confine".split(" "));
function newRunId() {
	return `${new Date().toISOString().replace(/[-:]|\..*/g, "")}-${shortId()}`;
}
function freshTry() {
	return {
		run_id: newRunId(),
		verdict: "cancelled",
		wrapper_exit: EXIT_CODES.cancelled,
		reason: "interrupted",
		detail: "Proffer was killed before it could finish this run, or is still running. The output so far is in stdout.raw.",
		finished: false,
		process_exit: null,
		started_at: new Date().toISOString(),
		elapsed_seconds: 0,
		usage: {
			input_tokens: null,
			output_tokens: null,
			cached_tokens: null,
			cost_usd: null
		},
		tool_calls: {
			succeeded: 0,
			failed: 0,
			denied: 0
		},
		timeline: [],
		last_retry: null,
		patch: {
			state: "none",
			detail: "",
			files: [],
			repairs: []
		},
		findings: [],
		warnings: [],
		redactions: 0,
		files: {}
	};
}
function describe(content) {
	return {
		bytes: Buffer.byteLength(content),
		sha256: sha256(content)
	};
}
function claimFolder(folder, repository) {
	if (repository && isInside(folder, realPath(repository))) throw new UserError(`The output folder ${folder} lies inside the repository.`, "Name a new folder outside it.");
	try {
		(0, node_fs.mkdirSync)((0, node_path.dirname)(folder), { recursive: true });
		(0, node_fs.mkdirSync)(folder);
	} catch (error) {
		if (errorCode(error) === "EEXIST") throw new UserError(`The output folder ${folder} already exists.`, "Name a new one: evidence is never overwritten.");
		throw new UserError(`The output folder cannot be created (${messageOf(error)}).`, "Name a place that you can write to.");
	}
}
var EvidenceWriter = class {
	redaction;
	folder;
	status;
	startedAt = process.uptime();
	constructor(out, repository, redaction, known = {}) {
		this.redaction = redaction;
		this.folder = realPath(out);
		this.status = {
			schema_version: 1,
			...freshTry(),
			command: [],
			format: "json",
			partial: false,
			source: {
				commit: null,
				merge_base: null,
				ref: null,
				subfolder: "",
				pull_request: null
			},
			agent: {
				name: "command",
				version: null,
				model: null,
				simulated: false
			},
			request: null,
			confinement: {
				active: false,
				detail: "not requested"
			},
			guidance: null,
			withheld: [],
			attempts: [],
			task: null,
			...known
		};
		const first = this.serialised();
		claimFolder(this.folder, repository);
		this.emptyStreams();
		writeAtomically(this.path(FILES.status), first);
	}
	path(name) {
		return (0, node_path.join)(this.folder, name);
	}
	record(facts) {
		Object.assign(this.status, facts);
		writeAtomically(this.path(FILES.status), this.serialised());
	}
	warn(...warnings) {
		this.status.warnings = [...new Set([...this.status.warnings, ...warnings])];
	}
	add(name, content) {
		writeAtomically(this.path(name), content);
		this.status.files[name] = describe(content);
	}
	finish(outcome) {
		try {
			this.writeEnding(outcome);
		} catch (error) {
			try {
				this.writeEnding({
					verdict: "output_limit",
					...explain(error)
				});
			} catch {}
		}
		return this.status;
	}
	startAnotherTry() {
		const { run_id, verdict, reason, attempts, files, started_at } = this.status;
		const kept = (0, node_path.join)(this.folder, FILES.attempts, String(attempts.length + 1));
		(0, node_fs.mkdirSync)(kept, { recursive: true });
		for (const name of [...Object.keys(files), FILES.status]) (0, node_fs.copyFileSync)(this.path(name), (0, node_path.join)(kept, name));
		const prompt = files[FILES.prompt];
		const carried = {
			started_at,
			files: Object.fromEntries(prompt ? [[FILES.prompt, prompt]] : [])
		};
		this.record({
			...freshTry(),
			...carried,
			attempts: [...attempts, {
				run_id,
				verdict,
				reason
			}]
		});
		(0, node_fs.rmSync)(this.path(FILES.workspaceDiff), { force: true });
		this.emptyStreams();
	}
	writeEnding(outcome) {
		const { status } = this;
		const { verdict, reason, detail } = outcome;
		const results = [];
		if (outcome.verdict === "review_ready") {
			results.push([FILES.answer, this.redaction.redact(outcome.answer)]);
			if (outcome.patch) results.push([FILES.patch, outcome.patch]);
		} else status.patch = freshTry().patch;
		for (const name of [FILES.stdout, FILES.stderr]) status.files[name] ??= describe("");
		for (const name of [FILES.answer, FILES.patch]) delete status.files[name];
		for (const [name, content] of results) status.files[name] = describe(content);
		const elapsed_seconds = Math.round((process.uptime() - this.startedAt) * 1e3) / 1e3;
		Object.assign(status, {
			verdict,
			wrapper_exit: EXIT_CODES[verdict],
			reason,
			detail,
			finished: true,
			elapsed_seconds
		});
		Object.assign(status, JSON.parse(this.serialised()), { redactions: this.redaction.count });
		results.push([FILES.status, `${JSON.stringify(status, null, 2)}\n`]);
		writeTogether(results.map(([name, content]) => [this.path(name), content]));
	}
	emptyStreams() {
		for (const name of [FILES.stdout, FILES.stderr]) (0, node_fs.writeFileSync)(this.path(name), "");
	}
	serialised() {
		const clean = (key, value) => typeof value === "string" && !FIXED_FIELDS.has(key) ? this.redaction.redact(value) : value;
		return `${JSON.stringify(this.status, clean, 2)}\n`;
	}
};
const UNITS = {
	"": 1,
	b: 1,
	kb: 1e3,
	mb: 1e6,
	gb: 1e9,
	kib: 1024,
	mib: 2 ** 20,
	gib: 2 ** 30
};
const SECONDS_EXPECTED = "a finite number of seconds above 0, such as 900";
const SIZE_EXPECTED = "a size of at least one byte, such as 64MiB";
const FORMATS = ["json", "stream-json"];
function parseSeconds(text) {
	const seconds = /^\+?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i.test(text.trim()) ? Number(text) : 0;
	return seconds > 0 && Number.isFinite(seconds) ? seconds : void 0;
}
function parseSize(text) {
	const [, amount, unit = ""] = /^(\d+(?:\.\d+)?) *([kmg]i?b|b)?$/.exec(text.trim().toLowerCase()) ?? [];
	const bytes = Math.floor(Number(amount) * UNITS[unit]);
	return bytes >= 1 && Number.isSafeInteger(bytes) ? bytes : void 0;
}
function findGitLayout(folder) {
	const root = realPath(folder);
	const entry = (0, node_path.join)(root, ".git");
	if (!(0, node_fs.existsSync)(entry)) return (0, node_path.dirname)(root) === root ? void 0 : findGitLayout((0, node_path.dirname)(root));
	const pointedTo = (file) => realPath((0, node_path.resolve)((0, node_path.dirname)(file), (0, node_fs.readFileSync)(file, "utf8").replace(/^gitdir:/, "").trim()));
	const gitFolder = isFolder(entry) ? realPath(entry) : pointedTo(entry);
	const common = (0, node_path.join)(gitFolder, "commondir");
	return {
		root,
		gitFolder,
		commonFolder: (0, node_fs.existsSync)(common) ? pointedTo(common) : gitFolder
	};
}
const MIN_SECRET_LENGTH = 8;
const SECRET_NAME = /TOKEN|SECRET|PASSW(?:OR)?D|PASSPHRASE|CREDENTIAL|APIKEY|(?:^|[_-])(?:KEY|PAT|PASS|AUTH|AUTHORIZATION)(?:$|[_-])/i;
const NOT_A_VALUE = /[_-](?:FILE|PATH|DIR|SOCK|NAME|TOKENS|STORE|HELPER|TYPE|MODE)$|^GIT_CONFIG_KEY_|^INPUT_COMMENT-KEY$/i;
const MAX_INCLUDE_DEPTH = 10;
const STOCK_PASSWORD = /^(?:postgres(?:ql)?|password|changeme|rabbitmq|minioadmin|localstack|clickhouse|keycloak|wordpress)$/i;
function isWorthHiding(value) {
	return value.trim().length >= MIN_SECRET_LENGTH && !STOCK_PASSWORD.test(value);
}
function credentialsIn(text) {
	const found = [];
	if (text.includes("@")) {
		for (const [, user = "", password] of text.matchAll(/:\/\/([^\s:/@]*)(?::([^\s/@]+))?@/g)) if (password || user.length >= 20) found.push(password ?? user, new URLSearchParams(`v=${password ?? user}`).get("v") ?? "");
	}
	for (const [, scheme = "", value = ""] of text.matchAll(/authorization:\s*(basic|bearer|token)\s+([^\s"]+)/gi)) {
		found.push(value);
		if (scheme.toLowerCase() === "basic") found.push(Buffer.from(value, "base64").toString().replace(/^[^:]*:/, ""));
	}
	return found.filter(isWorthHiding);
}
function secretsInEnvironment(env) {
	return Object.entries(env).flatMap(([name, value = ""]) => {
		if (!isWorthHiding(value)) return [];
		return SECRET_NAME.test(name) && !NOT_A_VALUE.test(name) && !(value.startsWith("/") && (0, node_fs.existsSync)(value)) ? [value, ...credentialsIn(value)] : credentialsIn(value);
	});
}
function credentialsInConfig(path, depth = 0) {
	let config;
	try {
		config = (0, node_fs.readFileSync)(path, "utf8");
	} catch {
		return [];
	}
	const included = (depth < MAX_INCLUDE_DEPTH ? [...config.matchAll(/^\s*path\s*=\s*"?([^"\r\n]+)/gim)] : []).flatMap(([, file = ""]) => credentialsInConfig((0, node_path.resolve)((0, node_path.dirname)(path), file.trim()), depth + 1));
	return [...credentialsIn(config), ...included];
}
function secretsInRepository(folder) {
	const layout = findGitLayout(folder);
	return layout ? credentialsInConfig((0, node_path.join)(layout.commonFolder, "config")) : [];
}
async function collect({ repo, out, command, partial, signal, ...given }) {
	const format = parseChoice(given.format, FORMATS);
	const seconds = parseSeconds(given.seconds);
	const maxBytes = parseSize(given.maxOutput);
	const problems = [
		!isFolder(repo) && `--repo ${repo} is not a folder.`,
		!format && `--format must be ${FORMATS.join(" or ")}.`,
		!seconds && `--seconds must be a finite number of seconds above 0, such as 900.`,
		!maxBytes && `--max-output must be a size of at least one byte, such as 64MiB.`,
		command.length === 0 && "The command after -- is missing."
	].filter(Boolean);
	const secrets = new Secrets([...secretsInEnvironment(process.env), ...secretsInRepository(repo)]);
	const evidence = new EvidenceWriter(out, repo, secrets, {
		command,
		format: format ?? "json",
		partial
	});
	try {
		if (problems.length > 0 || !seconds || !maxBytes) throw new UserError(problems.join(" "), "See `proffer collect --help`.");
		const { outcome } = await capture({
			job: {
				argv: command,
				cwd: repo,
				env: process.env,
				seconds,
				maxBytes,
				signal
			},
			protocol: { dialect: resultDialect },
			evidence,
			secrets
		});
		return evidence.finish(outcome);
	} catch (error) {
		return evidence.finish(failureOf(error, signal));
	}
}
var collect_exports = __exportAll({ command: () => command });
const command = {
	usage: "collect --repo DIR --out DIR [flags] -- COMMAND…",
	about: "Runs COMMAND in DIR as it is, with your environment and stdin closed. Prints the status as one JSON line, and exits with the verdict's code.",
	takes: "bare command",
	flags: {
		repo: {
			value: "DIR",
			about: "Where the command runs."
		},
		out: {
			value: "DIR",
			about: "A new folder for the evidence, outside the repository."
		},
		format: {
			value: "FORMAT",
			about: "json (the default) or stream-json."
		},
		seconds: {
			value: "N",
			about: "The deadline. Default: 120."
		},
		"max-output": {
			value: "SIZE",
			about: "The cap for each stream. Default: 4MiB."
		},
		partial: { about: "The command streams Cursor's partial output." }
	},
	async run({ flags, command: argv }, signal) {
		const { format = "json", seconds = "120", "max-output": maxOutput = "4MiB" } = flags;
		const status = await collect({
			repo: required(flags.repo, "--repo"),
			out: required(flags.out, "--out"),
			command: argv,
			format,
			seconds,
			maxOutput,
			partial: isOn(flags.partial),
			signal
		});
		if (status.verdict === "launch_error") tell(`proffer: ${status.detail}`);
		printJson(status);
		return status.wrapper_exit;
	}
};
const COMMANDS = {
	demo: ["Show the whole pipeline, with no key and no network", () => Promise.resolve().then(() => require("./cli-demo.js"))],
	run: ["Run an agent on an isolated checkout and keep the evidence", () => Promise.resolve().then(() => require("./cli-run.js"))],
	inspect: ["Check a run's evidence and show it", () => Promise.resolve().then(() => require("./cli-inspect.js"))],
	verify: ["Test a run's patch in a new clone", () => Promise.resolve().then(() => require("./cli-verify.js"))],
	decide: ["Record accept, reject or redo", () => Promise.resolve().then(() => require("./cli-decide2.js"))],
	patch: ["Print the checked patch in a model's reply", () => Promise.resolve().then(() => require("./cli-patch.js"))],
	collect: ["Run any command and judge its output", () => collect_exports],
	init: ["Write a workflow, or a team's folders", () => Promise.resolve().then(() => require("./cli-init.js"))],
	doctor: ["Check that a real run can start", () => Promise.resolve().then(() => require("./cli-doctor.js"))],
	hooks: ["Guidance levels in the Cursor editor", () => Promise.resolve().then(() => require("./cli-hooks.js"))],
	tasks: ["The team's task board", () => Promise.resolve().then(() => require("./cli-tasks.js"))],
	patrol: ["Work off the team's pending tasks", () => Promise.resolve().then(() => require("./cli-patrol2.js"))]
};
function overview() {
	return `Proffer runs a coding agent, keeps the evidence, and leaves the decision to you.\n\nUsage: proffer COMMAND [--help]\n\n${Object.entries(COMMANDS).map(([name, [about]]) => `  ${name.padEnd(9)}${about}\n`).join("")}`;
}
async function dispatch([name = "--help", ...argv], signal) {
	if (name === "help" && argv[0]) return dispatch([argv[0], "--help"], signal);
	if ([
		"--help",
		"-h",
		"help",
		"--version"
	].includes(name)) {
		print(name === "--version" ? `${version}\n` : overview());
		return 0;
	}
	if (!Object.hasOwn(COMMANDS, name)) throw new UserError(`There is no command ${JSON.stringify(name)}.`, `The commands are ${Object.keys(COMMANDS).join(", ")}.`);
	const { command } = await COMMANDS[name][1]();
	const args = parseArguments(name, argv, command);
	if (!args.flags.help) return command.run(args, signal);
	print(helpFor(command));
	return 0;
}
async function main() {
	const signal = cancelOnSignals();
	process.exitCode = EXIT_CODES.cancelled;
	try {
		process.exitCode = await dispatch(process.argv.slice(2), signal);
	} catch (error) {
		tell(`proffer: ${signal.aborted ? `Cancelled by ${String(signal.reason)}.` : explain(error).detail}`);
		process.exitCode = signal.aborted ? EXIT_CODES.cancelled : EXIT_CODES.launch_error;
	}
	if (signal.aborted) setTimeout(() => process.exit(), 200).unref();
}
main();
exports.DIGESTED_FILES = DIGESTED_FILES;
exports.EXIT_CODES = EXIT_CODES;
exports.EvidenceWriter = EvidenceWriter;
exports.FILES = FILES;
exports.FORMATS = FORMATS;
exports.Judge = Judge;
exports.NEXT_STEPS = NEXT_STEPS;
exports.RawFile = RawFile;
exports.SECONDS_EXPECTED = SECONDS_EXPECTED;
exports.SIZE_EXPECTED = SIZE_EXPECTED;
exports.START_UP_REFUSALS = START_UP_REFUSALS;
exports.Secrets = Secrets;
exports.StreamRedactor = StreamRedactor;
exports.TextRedactor = TextRedactor;
exports.Transcript = Transcript;
exports.UserError = UserError;
exports.__commonJSMin = __commonJSMin;
exports.__exportAll = __exportAll;
exports.__toESM = __toESM;
exports.bundledFile = bundledFile;
exports.capture = capture;
exports.chosen = chosen;
exports.chunksOf = chunksOf;
exports.clip = clip;
exports.concludeResult = concludeResult;
exports.countIn = countIn;
exports.createScratch = createScratch;
exports.digestOfFile = digestOfFile;
exports.errorCode = errorCode;
exports.escapeForLog = escapeForLog;
exports.explain = explain;
exports.failureOf = failureOf;
exports.fenced = fenced;
exports.findGitLayout = findGitLayout;
exports.headOf = headOf;
exports.isDelta = isDelta;
exports.isFolder = isFolder;
exports.isInside = isInside;
exports.isOn = isOn;
exports.isTransient = isTransient;
exports.lastLine = lastLine;
exports.listSome = listSome;
exports.messageOf = messageOf;
exports.messageText = messageText;
exports.namesIn = namesIn;
exports.objectIn = objectIn;
exports.objectsIn = objectsIn;
exports.oneLine = oneLine;
exports.painter = painter;
exports.parseChoice = parseChoice;
exports.parseSeconds = parseSeconds;
exports.parseSize = parseSize;
exports.plural = plural;
exports.print = print;
exports.printChecks = printChecks;
exports.printJson = printJson;
exports.printable = printable;
exports.progressOutput = progressOutput;
exports.readUsage = readUsage;
exports.readUserText = readUserText;
exports.realPath = realPath;
exports.requirePosix = requirePosix;
exports.required = required;
exports.resultDialect = resultDialect;
exports.secretsInEnvironment = secretsInEnvironment;
exports.secretsInRepository = secretsInRepository;
exports.sha256 = sha256;
exports.shellLine = shellLine;
exports.shellWord = shellWord;
exports.shortId = shortId;
exports.supervise = supervise;
exports.tailOf = tailOf;
exports.targetOf = targetOf;
exports.tell = tell;
exports.temporaryRoot = temporaryRoot;
exports.textIn = textIn;
exports.textOrEmpty = textOrEmpty;
exports.withLineFeeds = withLineFeeds;
exports.withScratch = withScratch;
exports.withoutColours = withoutColours;
exports.writeAtomically = writeAtomically;
exports.writeIfAbsent = writeIfAbsent;
exports.writeWithFolders = writeWithFolders;
