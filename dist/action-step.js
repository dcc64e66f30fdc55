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
let node_path = require("node:path");
let node_crypto = require("node:crypto");
let node_fs = require("node:fs");
let os = require("os");
let crypto = require("crypto");
let fs = require("fs");
let path = require("path");
let events = require("events");
let child_process = require("child_process");
let assert = require("assert");
let timers = require("timers");
let node_timers_promises = require("node:timers/promises");
let node_child_process = require("node:child_process");
let node_os = require("node:os");
node_fs = __toESM(node_fs, 1);
os = __toESM(os, 1);
crypto = __toESM(crypto, 1);
fs = __toESM(fs, 1);
path = __toESM(path, 1);
events = __toESM(events, 1);
child_process = __toESM(child_process, 1);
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
function loadRenderer() {
	return Promise.resolve().then(() => require("./action-html.js"));
}
async function redraw(evidence) {
	const { writeReport } = await loadRenderer();
	try {
		writeReport(evidence);
	} catch (error) {
		if (!errorCode(error)) throw error;
	}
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
function getEnumValues(entries) {
	const numericValues = Object.values(entries).filter((v) => typeof v === "number");
	return Object.entries(entries).filter(([k, _]) => numericValues.indexOf(+k) === -1).map(([_, v]) => v);
}
function joinValues(array, separator = "|") {
	return array.map((val) => stringifyPrimitive(val)).join(separator);
}
function jsonStringifyReplacer(_, value) {
	if (typeof value === "bigint") return value.toString();
	return value;
}
var Cached = class {
	constructor(getter) {
		this._getter = getter;
		this._value = void 0;
	}
	get value() {
		const getter = this._getter;
		if (getter !== void 0) {
			this._value = getter();
			this._getter = void 0;
		}
		return this._value;
	}
};
function cached(getter) {
	return new Cached(getter);
}
function nullish(input) {
	return input === null || input === void 0;
}
function cleanRegex(source) {
	const start = source.startsWith("^") ? 1 : 0;
	const end = source.endsWith("$") ? source.length - 1 : source.length;
	return source.slice(start, end);
}
function assignProp(target, prop, value) {
	Object.defineProperty(target, prop, {
		value,
		writable: true,
		enumerable: true,
		configurable: true
	});
}
const captureStackTrace = "captureStackTrace" in Error ? Error.captureStackTrace : (..._args) => {};
function isObject(data) {
	return typeof data === "object" && data !== null && !Array.isArray(data);
}
function isPlainObject(o) {
	if (isObject(o) === false) return false;
	const ctor = o.constructor;
	if (ctor === void 0) return true;
	if (typeof ctor !== "function") return true;
	const prot = ctor.prototype;
	if (isObject(prot) === false) return false;
	if (Object.prototype.hasOwnProperty.call(prot, "isPrototypeOf") === false) return false;
	return true;
}
function shallowClone(o) {
	if (isPlainObject(o)) return { ...o };
	if (Array.isArray(o)) return [...o];
	if (o instanceof Map) return new Map(o);
	if (o instanceof Set) return new Set(o);
	return o;
}
const propertyKeyTypes = new Set([
	"string",
	"number",
	"symbol"
]);
function escapeRegex(str) {
	return str.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
function clone(inst, def, params) {
	const cl = new inst._zod.constr(def ?? inst._zod.def);
	if (!def || params?.parent) cl._zod.parent = inst;
	return cl;
}
function normalizeParams(_params) {
	const params = _params;
	if (!params) return {};
	if (typeof params === "string") return { error: () => params };
	if (params?.message !== void 0) {
		if (params?.error !== void 0) throw new Error("Cannot specify both `message` and `error` params");
		params.error = params.message;
	}
	delete params.message;
	if (typeof params.error === "string") return {
		...params,
		error: () => params.error
	};
	return params;
}
function stringifyPrimitive(value) {
	if (typeof value === "bigint") return value.toString() + "n";
	if (typeof value === "string") return `"${value}"`;
	return `${value}`;
}
function optionalKeys(shape) {
	return Object.keys(shape).filter((k) => {
		return shape[k]._zod.optin !== void 0 && shape[k]._zod.optout === "optional";
	});
}
const NUMBER_FORMAT_RANGES = (() => ({
	safeint: [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
	int32: [-0x80000000, 0x7fffffff],
	uint32: [0, 0xffffffff],
	float32: [-34028234663852886e22, 34028234663852886e22],
	float64: [-Number.MAX_VALUE, Number.MAX_VALUE]
}))();
function aborted(x, startIndex = 0) {
	if (x.aborted === true) return true;
	for (let i = startIndex; i < x.issues.length; i++) if (x.issues[i]?.continue !== true) return true;
	return false;
}
function explicitlyAborted(x, startIndex = 0) {
	if (x.aborted === true) return true;
	for (let i = startIndex; i < x.issues.length; i++) if (x.issues[i]?.continue === false) return true;
	return false;
}
function prefixIssues(path, issues) {
	return issues.map((iss) => {
		var _a;
		(_a = iss).path ?? (_a.path = []);
		iss.path.unshift(path);
		return iss;
	});
}
function unwrapMessage(message) {
	return typeof message === "string" ? message : message?.message;
}
function sizeCaps(defChecks) {
	const caps = [];
	for (const ch of defChecks ?? []) {
		const d = ch._zod.def;
		if (!/_(length|size)$|_equals$/.test(d.check)) break;
		const max = d.maximum ?? d.length ?? d.size;
		if (max >= 0) caps.push([max, ch]);
	}
	return caps;
}
function attachSchema(issues, start, inst) {
	var _a;
	for (let i = start; i < issues.length; i++) (_a = issues[i]).schema ?? (_a.schema = inst);
}
function finalizeIssue(iss, ctx, config) {
	var _a;
	const traits = iss.inst?._zod?.traits;
	if (traits?.has("$ZodType")) {
		if (traits.has("$ZodCheck")) (_a = iss).schema ?? (_a.schema = iss.inst);
		else iss.schema = iss.inst;
	}
	const schemaError = iss.schema !== iss.inst ? iss.schema?._zod.def?.error : void 0;
	const message = iss.message ? iss.message : unwrapMessage(iss.inst?._zod.def?.error?.(iss)) ?? unwrapMessage(schemaError?.(iss)) ?? unwrapMessage(ctx?.error?.(iss)) ?? unwrapMessage(config.customError?.(iss)) ?? unwrapMessage(config.localeError?.(iss)) ?? "Invalid input";
	const full = {};
	for (const k of Object.keys(iss)) {
		if (k === "inst" || k === "schema" || k === "continue" || k === "input" || k === "__proto__") continue;
		full[k] = iss[k];
	}
	full.path ?? (full.path = []);
	full.message = message;
	if (ctx?.reportInput) full.input = iss.input;
	return full;
}
const highSurrogate = /[\uD800-\uDBFF]/;
function codePointLength(str) {
	const units = str.length;
	if (!highSurrogate.test(str)) return units;
	let count = units;
	for (let i = 0; i < units - 1; i++) if ((str.charCodeAt(i) & 64512) === 55296 && (str.charCodeAt(i + 1) & 64512) === 56320) {
		count--;
		i++;
	}
	return count;
}
function getLengthableOrigin(input) {
	if (Array.isArray(input)) return "array";
	if (typeof input === "string") return "string";
	return "unknown";
}
function parsedType(data) {
	const t = typeof data;
	switch (t) {
		case "number": return Number.isNaN(data) ? "nan" : "number";
		case "object": {
			if (data === null) return "null";
			if (Array.isArray(data)) return "array";
			const obj = data;
			if (obj && Object.getPrototypeOf(obj) !== Object.prototype && "constructor" in obj && obj.constructor) return obj.constructor.name;
		}
	}
	return t;
}
function issue(...args) {
	const [iss, input, inst] = args;
	if (typeof iss === "string") return {
		message: iss,
		code: "custom",
		input,
		inst
	};
	return { ...iss };
}
function members(proto, table) {
	for (const key in table) {
		const desc = Object.getOwnPropertyDescriptor(table, key);
		if (desc.get) Object.defineProperty(proto, key, {
			...desc,
			enumerable: false
		});
		else defineBound(proto, key, desc.value);
	}
}
function own(inst, key, value, enumerable = true) {
	Object.defineProperty(inst, key, {
		configurable: true,
		writable: true,
		enumerable,
		value
	});
	return value;
}
function hide(inst, key, value) {
	return own(inst, key, value, false);
}
function defineBound(proto, key, fn) {
	Object.defineProperty(proto, key, {
		configurable: true,
		get() {
			return this == null ? fn : own(this, key, fn.bind(this));
		},
		set(value) {
			own(this, key, value);
		}
	});
}
function claim(inst, sentinel) {
	const proto = Object.getPrototypeOf(inst);
	return sentinel in proto ? void 0 : proto;
}
let installing;
let broke = false;
const breaker = {
	configurable: true,
	get() {
		broke = true;
	}
};
function defineLazyInternal(inst, key, compute) {
	const proto = Object.getPrototypeOf(inst._zod);
	if (key in proto && installing !== inst._zod) {
		installing = void 0;
		return;
	}
	installing = inst._zod;
	Object.defineProperty(proto, key, {
		configurable: true,
		get() {
			Object.defineProperty(this, key, breaker);
			const outer = broke;
			broke = false;
			try {
				const value = compute(this);
				if (broke) delete this[key];
				else Object.defineProperty(this, key, {
					configurable: true,
					writable: true,
					value
				});
				broke = broke || outer;
				return value;
			} catch (err) {
				delete this[key];
				broke = broke || outer;
				throw err;
			}
		},
		set(value) {
			Object.defineProperty(this, key, {
				configurable: true,
				writable: true,
				value
			});
		}
	});
}
function installLazyProp(inst, key, make, enumerable) {
	const proto = claim(inst, key);
	if (!proto) return;
	Object.defineProperty(proto, key, {
		configurable: true,
		get() {
			const desc = {
				configurable: true,
				writable: true,
				enumerable,
				value: void 0
			};
			Object.defineProperty(this, key, desc);
			desc.value = make(this);
			Object.defineProperty(this, key, desc);
			return desc.value;
		},
		set(value) {
			Object.defineProperty(this, key, {
				configurable: true,
				writable: true,
				enumerable,
				value
			});
		}
	});
}
var _a;
const _zodDesc = {
	value: void 0,
	enumerable: false
};
let _E = "captureStackTrace" in Error ? Error : null;
function newError(Definition) {
	const E = _E;
	if (E) {
		const saved = E.stackTraceLimit;
		if (typeof saved === "number") {
			try {
				E.stackTraceLimit = 0;
			} catch {
				_E = null;
				return new Definition();
			}
			try {
				return new Definition();
			} finally {
				E.stackTraceLimit = saved;
			}
		}
	}
	return new Definition();
}
function $constructor(name, initializer, proto, params) {
	function Internals(def) {
		this.def = def;
		this.constr = _;
		this.traits = new Set();
	}
	Internals.prototype = {};
	const protoMembers = proto;
	const initialized = protoMembers && new WeakSet();
	function init(inst, def) {
		if (!inst._zod) {
			_zodDesc.value = new Internals(def);
			try {
				Object.defineProperty(inst, "_zod", _zodDesc);
			} finally {
				_zodDesc.value = void 0;
			}
		} else if (inst._zod.traits.has(name)) return;
		inst._zod.traits.add(name);
		initializer(inst, def);
		if (initialized) {
			const own = Object.getPrototypeOf(inst);
			const ctorProto = inst._zod.constr.prototype;
			let up = own;
			while (up && up !== ctorProto) up = Object.getPrototypeOf(up);
			const target = up ?? own;
			if (!initialized.has(target)) {
				initialized.add(target);
				members(target, protoMembers);
			}
		}
		const proto = _.prototype;
		for (const k in proto) {
			if (!Object.prototype.hasOwnProperty.call(proto, k)) continue;
			if (!(k in inst)) inst[k] = proto[k].bind(inst);
		}
	}
	const Parent = params?.Parent ?? Object;
	class Definition extends Parent {}
	Object.defineProperty(Definition, "name", { value: name });
	function _(def) {
		const inst = params?.Parent ? newError(Definition) : this;
		init(inst, def);
		const deferred = inst._zod.deferred;
		if (deferred) {
			for (const fn of deferred) fn();
			inst._zod.deferred = void 0;
		}
		const pp = globalThis.__zod_globalConfig?.postProcessor;
		if (pp) pp(inst);
		return inst;
	}
	Object.defineProperty(_, "init", { value: init });
	Object.defineProperty(_, Symbol.hasInstance, { value: (inst) => {
		if (params?.Parent && inst instanceof params.Parent) return true;
		return inst?._zod?.traits?.has(name);
	} });
	Object.defineProperty(_, "name", { value: name });
	return _;
}
var $ZodAsyncError = class extends Error {
	constructor() {
		super(`Encountered Promise during synchronous parse. Use .parseAsync() instead.`);
	}
};
var $ZodEncodeError = class extends Error {
	constructor(name) {
		super(`Encountered unidirectional transform during encode: ${name}`);
		this.name = "ZodEncodeError";
	}
};
(_a = globalThis).__zod_globalConfig ?? (_a.__zod_globalConfig = {});
const globalConfig = globalThis.__zod_globalConfig;
function config(newConfig) {
	if (newConfig) Object.assign(globalConfig, newConfig);
	return globalConfig;
}
function _getMessage() {
	const internals = this._zod;
	internals.message ?? (internals.message = JSON.stringify(internals.def, jsonStringifyReplacer, 2));
	return internals.message;
}
function _setMessage(value) {
	this._zod.message = value;
}
const _messageDesc = {
	get: _getMessage,
	set: _setMessage,
	enumerable: true,
	configurable: true
};
const _issuesDesc = {
	value: void 0,
	enumerable: false
};
const _installedToString = new WeakSet([Object.prototype, Error.prototype]);
const initializer = (inst, def) => {
	inst.name = "$ZodError";
	_issuesDesc.value = def;
	Object.defineProperty(inst, "issues", _issuesDesc);
	_issuesDesc.value = void 0;
	Object.defineProperty(inst, "message", _messageDesc);
	const proto = Object.getPrototypeOf(inst);
	if (!_installedToString.has(proto)) {
		_installedToString.add(proto);
		Object.defineProperty(proto, "toString", {
			configurable: true,
			enumerable: false,
			get() {
				const value = () => this.message;
				Object.defineProperty(this, "toString", {
					value,
					configurable: true,
					writable: true
				});
				return value;
			},
			set(value) {
				Object.defineProperty(this, "toString", {
					value,
					configurable: true,
					writable: true
				});
			}
		});
	}
};
const $ZodRealError = $constructor("$ZodError", initializer, void 0, { Parent: Error });
const _parse = (_Err) => {
	const fn = (schema, value, _ctx, _params) => {
		const ctx = _ctx ? {
			..._ctx,
			async: false
		} : { async: false };
		const result = schema._zod.run({
			value,
			issues: []
		}, ctx);
		if (result instanceof Promise) throw new $ZodAsyncError();
		if (result.issues.length) {
			const e = new ((_params?.Err) ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
			captureStackTrace(e, _params?.callee ?? fn);
			throw e;
		}
		return result.value;
	};
	return fn;
};
const parse = _parse($ZodRealError);
const _parseAsync = (_Err) => {
	const fn = async (schema, value, _ctx, params) => {
		const ctx = _ctx ? {
			..._ctx,
			async: true
		} : { async: true };
		let result = schema._zod.run({
			value,
			issues: []
		}, ctx);
		if (result instanceof Promise) result = await result;
		if (result.issues.length) {
			const e = new ((params?.Err) ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
			captureStackTrace(e, params?.callee ?? fn);
			throw e;
		}
		return result.value;
	};
	return fn;
};
const parseAsync = _parseAsync($ZodRealError);
const _safeParse = (_Err) => (schema, value, _ctx) => {
	const ctx = _ctx ? {
		..._ctx,
		async: false
	} : { async: false };
	const result = schema._zod.run({
		value,
		issues: []
	}, ctx);
	if (result instanceof Promise) throw new $ZodAsyncError();
	return result.issues.length ? failure(_Err, result.issues, ctx) : {
		success: true,
		data: result.value
	};
};
const safeParse = _safeParse($ZodRealError);
function failure(Err, issues, ctx) {
	let error;
	return {
		success: false,
		get error() {
			if (!error) {
				error = new Err(issues.map((iss) => finalizeIssue(iss, ctx, config())));
				issues = void 0;
				ctx = void 0;
			}
			return error;
		},
		set error(e) {
			error = e;
			issues = void 0;
			ctx = void 0;
		}
	};
}
const _safeParseAsync = (_Err) => async (schema, value, _ctx) => {
	const ctx = _ctx ? {
		..._ctx,
		async: true
	} : { async: true };
	let result = schema._zod.run({
		value,
		issues: []
	}, ctx);
	if (result instanceof Promise) result = await result;
	return result.issues.length ? failure(_Err, result.issues, ctx) : {
		success: true,
		data: result.value
	};
};
const safeParseAsync = _safeParseAsync($ZodRealError);
const anyString = /^[\s\S]{0,}$/;
const number$1 = /^-?\d+(?:\.\d+)?$/;
const boolean$1 = /^(?:true|false)$/i;
const $ZodCheck = $constructor("$ZodCheck", (inst, def) => {
	var _a;
	inst._zod ?? (inst._zod = {});
	inst._zod.def = def;
	(_a = inst._zod).onattach ?? (_a.onattach = []);
});
const _whenHasLength = (payload) => {
	const val = payload.value;
	return !nullish(val) && val.length !== void 0;
};
const numericOriginMap = {
	number: "number",
	bigint: "bigint",
	object: "date"
};
const $ZodCheckGreaterThan = $constructor("$ZodCheckGreaterThan", (inst, def) => {
	$ZodCheck.init(inst, def);
	const origin = numericOriginMap[typeof def.value];
	inst._zod.check = (payload) => {
		if (def.inclusive ? payload.value >= def.value : payload.value > def.value) return;
		payload.issues.push({
			origin: numericOriginMap[typeof payload.value] ?? origin,
			code: "too_small",
			minimum: typeof def.value === "object" ? def.value.getTime() : def.value,
			input: payload.value,
			inclusive: def.inclusive,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckNumberFormat = $constructor("$ZodCheckNumberFormat", (inst, def) => {
	$ZodCheck.init(inst, def);
	def.format = def.format || "float64";
	const isInt = def.format?.includes("int");
	const origin = isInt ? "int" : "number";
	const [minimum, maximum] = NUMBER_FORMAT_RANGES[def.format];
	inst._zod.check = (payload) => {
		const input = payload.value;
		if (isInt) {
			if (!Number.isInteger(input)) {
				payload.issues.push({
					expected: origin,
					format: def.format,
					code: "invalid_type",
					continue: false,
					input,
					inst
				});
				return;
			}
			if (!Number.isSafeInteger(input)) {
				if (input > 0) payload.issues.push({
					input,
					code: "too_big",
					maximum: Number.MAX_SAFE_INTEGER,
					note: "Integers must be within the safe integer range.",
					inst,
					origin,
					inclusive: true,
					continue: !def.abort
				});
				else payload.issues.push({
					input,
					code: "too_small",
					minimum: Number.MIN_SAFE_INTEGER,
					note: "Integers must be within the safe integer range.",
					inst,
					origin,
					inclusive: true,
					continue: !def.abort
				});
				return;
			}
		}
		if (input < minimum) payload.issues.push({
			origin: "number",
			input,
			code: "too_small",
			minimum,
			inclusive: true,
			inst,
			continue: !def.abort
		});
		if (input > maximum) payload.issues.push({
			origin: "number",
			input,
			code: "too_big",
			maximum,
			inclusive: true,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckMaxLength = $constructor("$ZodCheckMaxLength", (inst, def) => {
	var _a;
	$ZodCheck.init(inst, def);
	(_a = inst._zod.def).when ?? (_a.when = _whenHasLength);
	inst._zod.check = (payload) => {
		const input = payload.value;
		const units = input.length;
		if ((typeof input === "string" && units > def.maximum ? codePointLength(input) : units) <= def.maximum) return;
		const origin = getLengthableOrigin(input);
		payload.issues.push({
			origin,
			code: "too_big",
			maximum: def.maximum,
			inclusive: true,
			input,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckMinLength = $constructor("$ZodCheckMinLength", (inst, def) => {
	var _a;
	$ZodCheck.init(inst, def);
	(_a = inst._zod.def).when ?? (_a.when = _whenHasLength);
	inst._zod.check = (payload) => {
		const input = payload.value;
		const units = input.length;
		if ((typeof input === "string" && units >= def.minimum && units < def.minimum * 2 ? codePointLength(input) : units) >= def.minimum) return;
		const origin = getLengthableOrigin(input);
		payload.issues.push({
			origin,
			code: "too_small",
			minimum: def.minimum,
			inclusive: true,
			input,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckStringFormat = $constructor("$ZodCheckStringFormat", (inst, def) => {
	var _a, _b;
	$ZodCheck.init(inst, def);
	if (def.pattern) (_a = inst._zod).check ?? (_a.check = (payload) => {
		def.pattern.lastIndex = 0;
		if (def.pattern.test(payload.value)) return;
		payload.issues.push({
			origin: "string",
			code: "invalid_format",
			format: def.format,
			input: payload.value,
			...def.pattern ? { pattern: def.pattern.toString() } : {},
			inst,
			continue: !def.abort
		});
	});
	else (_b = inst._zod).check ?? (_b.check = () => {});
});
const $ZodCheckRegex = $constructor("$ZodCheckRegex", (inst, def) => {
	$ZodCheckStringFormat.init(inst, def);
	inst._zod.check = (payload) => {
		def.pattern.lastIndex = 0;
		if (def.pattern.test(payload.value)) return;
		payload.issues.push({
			origin: "string",
			code: "invalid_format",
			format: "regex",
			input: payload.value,
			pattern: def.pattern.toString(),
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckOverwrite = $constructor("$ZodCheckOverwrite", (inst, def) => {
	$ZodCheck.init(inst, def);
	inst._zod.check = (payload) => {
		payload.value = def.tx(payload.value);
	};
});
const version$1 = {
	major: 4,
	minor: 6,
	patch: 7
};
const $ZodType = $constructor("$ZodType", (inst, def) => {
	var _a;
	inst ?? (inst = {});
	inst._zod.def = def;
	inst._zod.bag = inst._zod.bag || {};
	inst._zod.version = version$1;
	const defChecks = inst._zod.def.checks;
	const checks = inst._zod.traits.has("$ZodCheck") ? [inst, ...defChecks ?? []] : defChecks?.length ? [...defChecks] : [];
	for (const ch of checks) for (const fn of ch._zod.onattach) fn(inst);
	if (checks.length === 0) {
		(_a = inst._zod).deferred ?? (_a.deferred = []);
		inst._zod.deferred?.push(() => {
			inst._zod.run = inst._zod.parse;
		});
	} else {
		const runChecks = (payload, checks, ctx) => {
			if (payload.memo) return payload;
			let isAborted = aborted(payload);
			let asyncResult;
			for (const ch of checks) {
				if (ch._zod.def.when) {
					if (explicitlyAborted(payload)) continue;
					if (!ch._zod.def.when(payload)) continue;
				} else if (isAborted) continue;
				const currLen = payload.issues.length;
				const _ = ch._zod.check(payload);
				if (_ instanceof Promise && ctx?.async === false) throw new $ZodAsyncError();
				if (asyncResult || _ instanceof Promise) asyncResult = (asyncResult ?? Promise.resolve()).then(async () => {
					await _;
					if (payload.issues.length === currLen) return;
					attachSchema(payload.issues, currLen, inst);
					if (!isAborted) isAborted = aborted(payload, currLen);
				});
				else {
					if (payload.issues.length === currLen) continue;
					attachSchema(payload.issues, currLen, inst);
					if (!isAborted) isAborted = aborted(payload, currLen);
				}
			}
			if (asyncResult) return asyncResult.then(() => {
				return payload;
			});
			return payload;
		};
		const handleCanaryResult = (canary, payload, ctx) => {
			if (aborted(canary)) {
				canary.aborted = true;
				return canary;
			}
			const checkResult = runChecks(payload, checks, ctx);
			if (checkResult instanceof Promise) {
				if (ctx.async === false) throw new $ZodAsyncError();
				return checkResult.then((checkResult) => inst._zod.parse(checkResult, ctx));
			}
			return inst._zod.parse(checkResult, ctx);
		};
		inst._zod.run = (payload, ctx) => {
			if (ctx.skipChecks) return inst._zod.parse(payload, ctx);
			if (ctx.direction === "backward") {
				const canary = inst._zod.parse({
					value: payload.value,
					issues: []
				}, {
					...ctx,
					skipChecks: true
				});
				if (canary instanceof Promise) return canary.then((canary) => {
					return handleCanaryResult(canary, payload, ctx);
				});
				return handleCanaryResult(canary, payload, ctx);
			}
			const result = inst._zod.parse(payload, ctx);
			if (result instanceof Promise) {
				if (ctx.async === false) throw new $ZodAsyncError();
				return result.then((result) => runChecks(result, checks, ctx));
			}
			return runChecks(result, checks, ctx);
		};
	}
}, {
	get "~standard"() {
		return hide(this, "~standard", standardProps(this));
	},
	set "~standard"(value) {
		own(this, "~standard", value);
	}
});
const toStandardResult = (r, ctx) => r.issues.length ? { issues: r.issues.map((iss) => finalizeIssue(iss, ctx, config())) } : { value: r.value };
async function validateAsync(inst, value) {
	const ctx = { async: true };
	return toStandardResult(await inst._zod.run({
		value,
		issues: []
	}, ctx), ctx);
}
function standardProps(inst) {
	return {
		validate: (value) => {
			const ctx = { async: false };
			try {
				const r = inst._zod.run({
					value,
					issues: []
				}, ctx);
				if (!(r instanceof Promise)) return toStandardResult(r, ctx);
			} catch (_) {}
			return validateAsync(inst, value);
		},
		vendor: "zod",
		version: 1
	};
}
const $ZodString = $constructor("$ZodString", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.pattern = def.pattern ?? anyString;
	inst._zod.parse = (payload, _) => {
		if (def.coerce) try {
			payload.value = String(payload.value);
		} catch (_) {}
		if (typeof payload.value === "string") return payload;
		payload.issues.push({
			expected: "string",
			code: "invalid_type",
			input: payload.value,
			inst
		});
		return payload;
	};
});
const $ZodNumber = $constructor("$ZodNumber", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.pattern = number$1;
	inst._zod.parse = (payload, _ctx) => {
		if (def.coerce) try {
			payload.value = Number(payload.value);
		} catch (_) {}
		const input = payload.value;
		if (typeof input === "number" && !Number.isNaN(input) && Number.isFinite(input)) return payload;
		const received = typeof input === "number" ? Number.isNaN(input) ? "NaN" : !Number.isFinite(input) ? String(input) : void 0 : void 0;
		payload.issues.push({
			expected: "number",
			code: "invalid_type",
			input,
			inst,
			...received ? { received } : {}
		});
		return payload;
	};
});
const $ZodNumberFormat = $constructor("$ZodNumberFormat", (inst, def) => {
	$ZodCheckNumberFormat.init(inst, def);
	$ZodNumber.init(inst, def);
});
const $ZodBoolean = $constructor("$ZodBoolean", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.pattern = boolean$1;
	inst._zod.parse = (payload, _ctx) => {
		if (def.coerce) try {
			payload.value = Boolean(payload.value);
		} catch (_) {}
		const input = payload.value;
		if (typeof input === "boolean") return payload;
		payload.issues.push({
			expected: "boolean",
			code: "invalid_type",
			input,
			inst
		});
		return payload;
	};
});
const $ZodNever = $constructor("$ZodNever", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.parse = (payload, _ctx) => {
		payload.issues.push({
			expected: "never",
			code: "invalid_type",
			input: payload.value,
			inst
		});
		return payload;
	};
});
function capSize(inst, size) {
	const caps = sizeCaps(inst._zod.def.checks);
	if (!caps.length) return;
	const cap = Math.min(...caps.map((c) => c[0]));
	const parse = inst._zod.parse;
	inst._zod.parse = (payload, ctx) => {
		const n = size(payload.value);
		if (n > cap && !ctx?.skipChecks && ctx?.direction !== "backward") {
			for (const [max, ch] of sizeCaps(inst._zod.def.checks)) if (n > max && ch._zod.def.when(payload)) {
				const start = payload.issues.length;
				ch._zod.check(payload);
				payload.issues[start].continue = false;
				attachSchema(payload.issues, start, inst);
				return payload;
			}
		}
		return parse(payload, ctx);
	};
}
const arraySize = (input) => Array.isArray(input) ? input.length : -1;
function handleArrayResult(result, final, index) {
	if (result.issues.length) final.issues.push(...prefixIssues(index, result.issues));
	final.value[index] = result.value;
}
const $ZodArray = $constructor("$ZodArray", (inst, def) => {
	$ZodType.init(inst, def);
	const memo = globalConfig.memoizer;
	memo?.attach(inst);
	inst._zod.parse = (payload, ctx) => {
		const input = payload.value;
		if (!Array.isArray(input)) {
			payload.issues.push({
				expected: "array",
				code: "invalid_type",
				input,
				inst
			});
			return payload;
		}
		payload.value = memo ? memo.alloc(inst, payload, Array(input.length), ctx) : Array(input.length);
		const proms = [];
		const abortEarly = ctx?.abortEarly;
		for (let i = 0; i < input.length; i++) {
			const item = input[i];
			const result = def.element._zod.run({
				value: item,
				issues: []
			}, ctx);
			if (result instanceof Promise) proms.push(result.then((result) => handleArrayResult(result, payload, i)));
			else {
				handleArrayResult(result, payload, i);
				if (abortEarly && result.issues.length !== 0 && aborted(result)) break;
			}
		}
		if (proms.length) return Promise.all(proms).then(() => payload);
		return payload;
	};
	capSize(inst, arraySize);
});
function handlePropertyResult(result, final, key, input, optin, optout) {
	const isPresent = key in input;
	const isOptionalOut = optout === "optional";
	if (!isPresent && isOptionalOut && optin === "optional") return;
	if (result.issues.length) {
		if (optin !== void 0 && isOptionalOut && !isPresent) return;
		final.issues.push(...prefixIssues(key, result.issues));
	}
	if (!isPresent && optin === void 0) {
		if (!result.issues.length) final.issues.push({
			code: "invalid_type",
			expected: "nonoptional",
			input: void 0,
			path: [key]
		});
		return;
	}
	if (result.value === void 0) {
		if (isPresent || optin === "defaulted" && !isOptionalOut) final.value[key] = void 0;
	} else final.value[key] = result.value;
}
const NO_SYMBOL_KEYS = [];
function normalizeDef(def) {
	const keys = Object.keys(def.shape);
	const ownSymbols = Object.getOwnPropertySymbols(def.shape);
	const symbolKeys = ownSymbols.length ? ownSymbols : NO_SYMBOL_KEYS;
	const allKeys = symbolKeys.length ? [...keys, ...symbolKeys] : keys;
	for (const k of allKeys) if (!def.shape?.[k]?._zod?.traits?.has("$ZodType")) throw new Error(`Invalid element at key "${String(k)}": expected a Zod schema`);
	const okeys = optionalKeys(def.shape);
	return {
		...def,
		allKeys,
		symbolKeys,
		keySet: new Set(keys),
		numKeys: keys.length,
		optionalKeys: new Set(okeys)
	};
}
function handleCatchall(proms, input, payload, ctx, def, inst, abortEarly) {
	const unrecognized = [];
	const keySet = def.keySet;
	const _catchall = def.catchall._zod;
	const t = _catchall.def.type;
	const optin = _catchall.optin;
	const optout = _catchall.optout;
	let seen = 0;
	for (const key in input) {
		if (abortEarly && payload.issues.length !== seen) {
			if (aborted(payload, seen)) break;
			seen = payload.issues.length;
		}
		if (keySet.has(key)) continue;
		if (key === "__proto__") {
			if (t === "never") unrecognized.push(key);
			continue;
		}
		if (t === "never") {
			unrecognized.push(key);
			continue;
		}
		const r = _catchall.run({
			value: input[key],
			issues: []
		}, ctx);
		if (r instanceof Promise) proms.push(r.then((r) => handlePropertyResult(r, payload, key, input, optin, optout)));
		else handlePropertyResult(r, payload, key, input, optin, optout);
	}
	if (unrecognized.length) payload.issues.push({
		code: "unrecognized_keys",
		keys: unrecognized,
		input,
		inst,
		continue: true
	});
	if (!proms.length) return payload;
	return Promise.all(proms).then(() => {
		return payload;
	});
}
const $ZodObject = $constructor("$ZodObject", (inst, def) => {
	$ZodType.init(inst, def);
	const desc = Object.getOwnPropertyDescriptor(def, "shape");
	const sh = desc?.get ? desc.get.raw : def.shape ?? {};
	if (sh) {
		const get = () => {
			const newSh = { ...sh };
			Object.defineProperty(def, "shape", { value: newSh });
			get.raw = newSh;
			return newSh;
		};
		get.raw = sh;
		Object.defineProperty(def, "shape", { get });
	}
	const _normalized = cached(() => normalizeDef(def));
	defineLazyInternal(inst, "propValues", (zod) => {
		const shape = zod.def.shape;
		const propValues = {};
		for (const key in shape) {
			const field = shape[key]._zod;
			if (field.values) {
				if (!Object.prototype.hasOwnProperty.call(propValues, key)) assignProp(propValues, key, new Set());
				for (const v of field.values) propValues[key].add(v);
				if (field.optin !== void 0) propValues[key].add(void 0);
			}
		}
		return propValues;
	});
	const isObject$2 = isObject;
	const catchall = def.catchall;
	let value;
	const memo = globalConfig.memoizer;
	memo?.attach(inst);
	inst._zod.parse = (payload, ctx) => {
		value ?? (value = _normalized.value);
		const input = payload.value;
		if (!isObject$2(input)) {
			payload.issues.push({
				expected: "object",
				code: "invalid_type",
				input,
				inst
			});
			return payload;
		}
		payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
		const proms = [];
		const shape = value.shape;
		const abortEarly = ctx?.abortEarly;
		let seen = payload.issues.length;
		for (const key of value.allKeys) {
			if (abortEarly && payload.issues.length !== seen) {
				if (aborted(payload, seen)) break;
				seen = payload.issues.length;
			}
			if (key === "__proto__") continue;
			const el = shape[key];
			const optin = el._zod.optin;
			const optout = el._zod.optout;
			const r = el._zod.run({
				value: input[key],
				issues: []
			}, ctx);
			if (r instanceof Promise) proms.push(r.then((r) => handlePropertyResult(r, payload, key, input, optin, optout)));
			else handlePropertyResult(r, payload, key, input, optin, optout);
		}
		if (!catchall) return proms.length ? Promise.all(proms).then(() => payload) : payload;
		return handleCatchall(proms, input, payload, ctx, _normalized.value, inst, abortEarly === true);
	};
});
const $ZodRecord = $constructor("$ZodRecord", (inst, def) => {
	$ZodType.init(inst, def);
	const memo = globalConfig.memoizer;
	memo?.attach(inst);
	inst._zod.parse = (payload, ctx) => {
		const input = payload.value;
		if (!isPlainObject(input)) {
			payload.issues.push({
				expected: "record",
				code: "invalid_type",
				input,
				inst
			});
			return payload;
		}
		const proms = [];
		const values = def.keyType._zod.values;
		if (values && !def.partial) {
			payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
			const recordKeys = new Set();
			for (const key of values) if (typeof key === "string" || typeof key === "number" || typeof key === "symbol") {
				recordKeys.add(typeof key === "number" ? key.toString() : key);
				if (key === "__proto__") continue;
				const keyResult = def.keyType._zod.run({
					value: key,
					issues: []
				}, ctx);
				if (keyResult instanceof Promise) throw new Error("Async schemas not supported in object keys currently");
				if (keyResult.issues.length) {
					payload.issues.push({
						code: "invalid_key",
						origin: "record",
						issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
						input: key,
						path: [key],
						inst
					});
					continue;
				}
				const outKey = keyResult.value;
				if (outKey === "__proto__") continue;
				const result = def.valueType._zod.run({
					value: input[key],
					issues: []
				}, ctx);
				if (result instanceof Promise) proms.push(result.then((result) => {
					if (result.issues.length) payload.issues.push(...prefixIssues(key, result.issues));
					payload.value[outKey] = result.value;
				}));
				else {
					if (result.issues.length) payload.issues.push(...prefixIssues(key, result.issues));
					payload.value[outKey] = result.value;
				}
			}
			let unrecognized;
			for (const key in input) if (!recordKeys.has(key)) {
				if (def.mode === "loose") {
					if (key === "__proto__") continue;
					payload.value[key] = input[key];
				} else {
					unrecognized = unrecognized ?? [];
					unrecognized.push(key);
				}
			}
			if (unrecognized && unrecognized.length > 0) payload.issues.push({
				code: "unrecognized_keys",
				input,
				inst,
				keys: unrecognized,
				continue: true
			});
		} else {
			payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
			let unrecognized;
			for (const key of Reflect.ownKeys(input)) {
				if (key === "__proto__") continue;
				if (!Object.prototype.propertyIsEnumerable.call(input, key)) continue;
				let keyResult = def.keyType._zod.run({
					value: key,
					issues: []
				}, ctx);
				if (keyResult instanceof Promise) throw new Error("Async schemas not supported in object keys currently");
				if (typeof key === "string" && number$1.test(key) && keyResult.issues.length) {
					const retryResult = def.keyType._zod.run({
						value: Number(key),
						issues: []
					}, ctx);
					if (retryResult instanceof Promise) throw new Error("Async schemas not supported in object keys currently");
					if (retryResult.issues.length === 0) keyResult = retryResult;
				}
				if (keyResult.issues.length) {
					if (def.mode === "loose") payload.value[key] = input[key];
					else if (values) {
						unrecognized = unrecognized ?? [];
						unrecognized.push(key);
					} else payload.issues.push({
						code: "invalid_key",
						origin: "record",
						issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
						input: key,
						path: [key],
						inst
					});
					continue;
				}
				const outKey = keyResult.value;
				if (outKey === "__proto__") continue;
				const result = def.valueType._zod.run({
					value: input[key],
					issues: []
				}, ctx);
				if (result instanceof Promise) proms.push(result.then((result) => {
					if (result.issues.length) payload.issues.push(...prefixIssues(key, result.issues));
					payload.value[outKey] = result.value;
				}));
				else {
					if (result.issues.length) payload.issues.push(...prefixIssues(key, result.issues));
					payload.value[outKey] = result.value;
				}
			}
			if (unrecognized && unrecognized.length > 0) payload.issues.push({
				code: "unrecognized_keys",
				input,
				inst,
				keys: unrecognized,
				continue: true
			});
		}
		if (proms.length) return Promise.all(proms).then(() => payload);
		return payload;
	};
});
const $ZodEnum = $constructor("$ZodEnum", (inst, def) => {
	$ZodType.init(inst, def);
	const values = getEnumValues(def.entries);
	const valuesSet = new Set(values);
	inst._zod.values = valuesSet;
	defineLazyInternal(inst, "pattern", (zod) => {
		const patternValues = getEnumValues(zod.def.entries).filter((k) => propertyKeyTypes.has(typeof k));
		return new RegExp(patternValues.length ? `^(${patternValues.map((o) => escapeRegex(o.toString())).join("|")})$` : "^[^\\s\\S]$");
	});
	inst._zod.parse = (payload, _ctx) => {
		const input = payload.value;
		if (valuesSet.has(input)) return payload;
		payload.issues.push({
			code: "invalid_value",
			values,
			input,
			inst
		});
		return payload;
	};
});
const $ZodLiteral = $constructor("$ZodLiteral", (inst, def) => {
	$ZodType.init(inst, def);
	const values = new Set(def.values);
	inst._zod.values = values;
	defineLazyInternal(inst, "pattern", (zod) => {
		const vals = zod.def.values;
		return new RegExp(vals.length ? `^(${vals.map((o) => typeof o === "string" ? escapeRegex(o) : o ? escapeRegex(o.toString()) : String(o)).join("|")})$` : "^[^\\s\\S]$");
	});
	inst._zod.parse = (payload, _ctx) => {
		const input = payload.value;
		if (values.has(input)) return payload;
		payload.issues.push({
			code: "invalid_value",
			values: def.values,
			input,
			inst
		});
		return payload;
	};
});
const $ZodTransform = $constructor("$ZodTransform", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.optin = "optional";
	globalConfig.memoizer?.guard(inst);
	inst._zod.parse = (payload, ctx) => {
		if (ctx.direction === "backward") throw new $ZodEncodeError(inst.constructor.name);
		const _out = def.transform(payload.value, payload);
		if (ctx.async) return (_out instanceof Promise ? _out : Promise.resolve(_out)).then((output) => {
			payload.value = output;
			return payload;
		});
		if (_out instanceof Promise) throw new $ZodAsyncError();
		payload.value = _out;
		return payload;
	};
});
function handleOptionalResult(payload, result) {
	payload.value = result.issues.length ? void 0 : result.value;
	return payload;
}
const $ZodOptional = $constructor("$ZodOptional", (inst, def) => {
	$ZodType.init(inst, def);
	defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
	inst._zod.optout = "optional";
	defineLazyInternal(inst, "values", (zod) => {
		const values = zod.def.innerType._zod.values;
		return values ? new Set([...values, void 0]) : void 0;
	});
	defineLazyInternal(inst, "pattern", (zod) => {
		const pattern = zod.def.innerType._zod.pattern;
		return pattern ? new RegExp(`^(${cleanRegex(pattern.source)})?$`) : void 0;
	});
	inst._zod.parse = (payload, ctx) => {
		if (payload.value === void 0) {
			if (def.innerType._zod.optin !== "defaulted") return payload;
			const result = def.innerType._zod.run({
				value: payload.value,
				issues: []
			}, ctx);
			if (result instanceof Promise) return result.then((result) => handleOptionalResult(payload, result));
			return handleOptionalResult(payload, result);
		}
		return def.innerType._zod.run(payload, ctx);
	};
});
const $ZodNullable = $constructor("$ZodNullable", (inst, def) => {
	$ZodType.init(inst, def);
	defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin);
	defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
	defineLazyInternal(inst, "pattern", (zod) => {
		const pattern = zod.def.innerType._zod.pattern;
		return pattern ? new RegExp(`^(${cleanRegex(pattern.source)}|null)$`) : void 0;
	});
	defineLazyInternal(inst, "values", (zod) => {
		return zod.def.innerType._zod.values ? new Set([...zod.def.innerType._zod.values, null]) : void 0;
	});
	inst._zod.parse = (payload, ctx) => {
		if (payload.value === null) return payload;
		return def.innerType._zod.run(payload, ctx);
	};
});
const $ZodPrefault = $constructor("$ZodPrefault", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.optin = "defaulted";
	defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
	inst._zod.parse = (payload, ctx) => {
		if (ctx.direction === "backward") return def.innerType._zod.run(payload, ctx);
		if (payload.value === void 0) payload.value = def.defaultValue;
		return def.innerType._zod.run(payload, ctx);
	};
});
const $ZodPipe = $constructor("$ZodPipe", (inst, def) => {
	$ZodType.init(inst, def);
	defineLazyInternal(inst, "values", (zod) => zod.def.in._zod.values);
	defineLazyInternal(inst, "optin", (zod) => zod.def.in._zod.optin);
	defineLazyInternal(inst, "optout", (zod) => zod.def.out._zod.optout);
	defineLazyInternal(inst, "propValues", (zod) => zod.def.in._zod.propValues);
	inst._zod.parse = (payload, ctx) => {
		if (ctx.direction === "backward") {
			const right = def.out._zod.run(payload, ctx);
			if (right instanceof Promise) return right.then((right) => handlePipeResult(right, def.in, ctx));
			return handlePipeResult(right, def.in, ctx);
		}
		const left = def.in._zod.run(payload, ctx);
		if (left instanceof Promise) return left.then((left) => handlePipeResult(left, def.out, ctx));
		return handlePipeResult(left, def.out, ctx);
	};
});
function handlePipeResult(left, next, ctx) {
	if (left.issues.some((iss) => iss.code !== "unrecognized_keys")) {
		left.aborted = true;
		return left;
	}
	return next._zod.run({
		value: left.value,
		issues: left.issues
	}, ctx);
}
const $ZodCustom = $constructor("$ZodCustom", (inst, def) => {
	$ZodCheck.init(inst, def);
	$ZodType.init(inst, def);
	inst._zod.parse = (payload, _) => {
		return payload;
	};
	inst._zod.check = (payload) => {
		const input = payload.value;
		const r = def.fn(input);
		if (r instanceof Promise) return r.then((r) => handleRefineResult(r, payload, input, inst));
		handleRefineResult(r, payload, input, inst);
	};
});
function handleRefineResult(result, payload, input, inst) {
	if (!result) {
		const _iss = {
			code: "custom",
			input,
			inst,
			path: [...inst._zod.def.path ?? []],
			continue: !inst._zod.def.abort
		};
		if (inst._zod.def.params) _iss.params = inst._zod.def.params;
		payload.issues.push(issue(_iss));
	}
}
const error$1 = () => {
	const Sizable = {
		string: {
			unit: "characters",
			verb: "to have"
		},
		file: {
			unit: "bytes",
			verb: "to have"
		},
		array: {
			unit: "items",
			verb: "to have"
		},
		set: {
			unit: "items",
			verb: "to have"
		},
		map: {
			unit: "entries",
			verb: "to have"
		}
	};
	function getSizing(origin) {
		return Sizable[origin] ?? null;
	}
	const FormatDictionary = {
		regex: "input",
		email: "email address",
		url: "URL",
		emoji: "emoji",
		uuid: "UUID",
		uuidv4: "UUIDv4",
		uuidv6: "UUIDv6",
		nanoid: "nanoid",
		guid: "GUID",
		cuid: "cuid",
		cuid2: "cuid2",
		ulid: "ULID",
		xid: "XID",
		ksuid: "KSUID",
		datetime: "ISO datetime",
		date: "ISO date",
		time: "ISO time",
		duration: "ISO duration",
		ipv4: "IPv4 address",
		ipv6: "IPv6 address",
		mac: "MAC address",
		cidrv4: "IPv4 range",
		cidrv6: "IPv6 range",
		base64: "base64-encoded string",
		base64url: "base64url-encoded string",
		json_string: "JSON string",
		e164: "E.164 number",
		currency_code: "currency code",
		credit_card: "credit card number",
		iban: "IBAN",
		jwt: "JWT",
		template_literal: "input"
	};
	const TypeDictionary = { nan: "NaN" };
	function getTypeName(type, input) {
		if (type === "number" && typeof input === "number" && !Number.isFinite(input)) return String(input);
		return TypeDictionary[type] ?? type;
	}
	return (issue) => {
		switch (issue.code) {
			case "invalid_type": return `Invalid input: expected ${getTypeName(issue.expected)}, received ${getTypeName(parsedType(issue.input), issue.input)}`;
			case "invalid_value":
				if (issue.values.length === 1) return `Invalid input: expected ${stringifyPrimitive(issue.values[0])}`;
				return `Invalid option: expected one of ${joinValues(issue.values, "|")}`;
			case "too_big": {
				const adj = issue.exact ? "exactly " : issue.inclusive ? "<=" : "<";
				const sizing = getSizing(issue.origin);
				if (sizing) return `Too big: expected ${issue.origin ?? "value"} to have ${adj}${issue.maximum.toString()} ${sizing.unit ?? "elements"}`;
				return `Too big: expected ${issue.origin ?? "value"} to be ${adj}${issue.maximum.toString()}`;
			}
			case "too_small": {
				const adj = issue.exact ? "exactly " : issue.inclusive ? ">=" : ">";
				const sizing = getSizing(issue.origin);
				if (sizing) return `Too small: expected ${issue.origin} to have ${adj}${issue.minimum.toString()} ${sizing.unit}`;
				return `Too small: expected ${issue.origin} to be ${adj}${issue.minimum.toString()}`;
			}
			case "invalid_format": {
				const _issue = issue;
				if (_issue.format === "starts_with") return `Invalid string: must start with "${_issue.prefix}"`;
				if (_issue.format === "ends_with") return `Invalid string: must end with "${_issue.suffix}"`;
				if (_issue.format === "includes") return `Invalid string: must include "${_issue.includes}"`;
				if (_issue.format === "regex") return `Invalid string: must match pattern ${_issue.pattern}`;
				return `Invalid ${FormatDictionary[_issue.format] ?? issue.format}`;
			}
			case "not_multiple_of": return `Invalid number: must be a multiple of ${issue.divisor}`;
			case "unrecognized_keys": return `Unrecognized key${issue.keys.length > 1 ? "s" : ""}: ${joinValues(issue.keys, ", ")}`;
			case "invalid_key": return `Invalid key in ${issue.origin}`;
			case "invalid_union":
				if (issue.options && Array.isArray(issue.options) && issue.options.length > 0) return `Invalid discriminator value. Expected ${issue.options.map((o) => `'${o}'`).join(" | ")}`;
				if (issue.inclusive === false) return "Invalid input: more than one option matched";
				return "Invalid input";
			case "invalid_element": return `Invalid value in ${issue.origin}`;
			default: return `Invalid input`;
		}
	};
};
function en_default() {
	return { localeError: error$1() };
}
function snapshotChecks(def) {
	if (def.checks) def.checks = [...def.checks];
	return def;
}
function _string(Class, params) {
	return new Class(snapshotChecks({
		type: "string",
		...normalizeParams(params)
	}));
}
function _number(Class, params) {
	return new Class(snapshotChecks({
		type: "number",
		checks: [],
		...normalizeParams(params)
	}));
}
function _int(Class, params) {
	return new Class({
		type: "number",
		check: "number_format",
		abort: false,
		format: "safeint",
		...normalizeParams(params)
	});
}
function _boolean(Class, params) {
	return new Class({
		type: "boolean",
		...normalizeParams(params)
	});
}
function _never(Class, params) {
	return new Class({
		type: "never",
		...normalizeParams(params)
	});
}
function _gt(value, params) {
	return new $ZodCheckGreaterThan({
		check: "greater_than",
		...normalizeParams(params),
		value,
		inclusive: false
	});
}
function _gte(value, params) {
	return new $ZodCheckGreaterThan({
		check: "greater_than",
		...normalizeParams(params),
		value,
		inclusive: true
	});
}
function _positive(params) {
	return _gt(0, params);
}
function _nonnegative(params) {
	return _gte(0, params);
}
function _maxLength(maximum, params) {
	return new $ZodCheckMaxLength({
		check: "max_length",
		...normalizeParams(params),
		maximum
	});
}
function _minLength(minimum, params) {
	return new $ZodCheckMinLength({
		check: "min_length",
		...normalizeParams(params),
		minimum
	});
}
function _regex(pattern, params) {
	return new $ZodCheckRegex({
		check: "string_format",
		format: "regex",
		...normalizeParams(params),
		pattern
	});
}
function _overwrite(tx) {
	return new $ZodCheckOverwrite({
		check: "overwrite",
		tx
	});
}
function _trim() {
	return _overwrite((input) => input.trim());
}
function _toLowerCase() {
	return _overwrite((input) => input.toLowerCase());
}
function _toUpperCase() {
	return _overwrite((input) => input.toUpperCase());
}
function _refine(Class, fn, _params) {
	return new Class({
		type: "custom",
		check: "custom",
		fn,
		...normalizeParams(_params)
	});
}
const ZodMiniType = $constructor("ZodMiniType", (inst, def) => {
	if (!inst._zod) throw new Error("Uninitialized schema in ZodMiniType.");
	$ZodType.init(inst, def);
	inst.def = def;
	inst.type = def.type;
}, {
	get with() {
		return this.check;
	},
	set with(value) {
		own(this, "with", value);
	},
	parse(data, params) {
		return parse(this, data, params, { callee: this.parse });
	},
	parseAsync(data, params) {
		return parseAsync(this, data, params, { callee: this.parseAsync });
	},
	safeParse(data, params) {
		return safeParse(this, data, params);
	},
	safeParseAsync(data, params) {
		return safeParseAsync(this, data, params);
	},
	check(...checks) {
		const def = this.def;
		return this.clone({
			...def,
			checks: [...def.checks ?? [], ...checks.map((ch) => typeof ch === "function" ? { _zod: {
				check: ch,
				def: { check: "custom" },
				onattach: []
			} } : ch)]
		}, { parent: true });
	},
	clone(_def, params) {
		return clone(this, _def, params);
	},
	brand() {
		return this;
	},
	register(reg, meta) {
		reg.add(this, meta);
		return this;
	},
	apply(fn, ...args) {
		return args.length === 0 ? fn(this) : fn(this, ...args);
	}
});
const ZodMiniString = $constructor("ZodMiniString", (inst, def) => {
	$ZodString.init(inst, def);
	ZodMiniType.init(inst, def);
});
function string(params) {
	return _string(ZodMiniString, params);
}
const ZodMiniNumber = $constructor("ZodMiniNumber", (inst, def) => {
	$ZodNumber.init(inst, def);
	ZodMiniType.init(inst, def);
});
function number(params) {
	return _number(ZodMiniNumber, params);
}
const ZodMiniNumberFormat = $constructor("ZodMiniNumberFormat", (inst, def) => {
	$ZodNumberFormat.init(inst, def);
	ZodMiniNumber.init(inst, def);
});
function int(params) {
	return _int(ZodMiniNumberFormat, params);
}
const ZodMiniBoolean = $constructor("ZodMiniBoolean", (inst, def) => {
	$ZodBoolean.init(inst, def);
	ZodMiniType.init(inst, def);
});
function boolean(params) {
	return _boolean(ZodMiniBoolean, params);
}
const ZodMiniNever = $constructor("ZodMiniNever", (inst, def) => {
	$ZodNever.init(inst, def);
	ZodMiniType.init(inst, def);
});
function never(params) {
	return _never(ZodMiniNever, params);
}
const ZodMiniArray = $constructor("ZodMiniArray", (inst, def) => {
	$ZodArray.init(inst, def);
	ZodMiniType.init(inst, def);
});
function array(element, params) {
	return new ZodMiniArray({
		type: "array",
		element,
		...normalizeParams(params)
	});
}
const ZodMiniObject = $constructor("ZodMiniObject", (inst, def) => {
	$ZodObject.init(inst, def);
	ZodMiniType.init(inst, def);
	installLazyProp(inst, "shape", (self) => self._zod.def.shape, false);
});
function object(shape, params) {
	const def = {
		type: "object",
		shape: shape ?? {},
		...normalizeParams(params)
	};
	return new ZodMiniObject(def);
}
function strictObject(shape, params) {
	return new ZodMiniObject({
		type: "object",
		shape,
		catchall: never(),
		...normalizeParams(params)
	});
}
const ZodMiniRecord = $constructor("ZodMiniRecord", (inst, def) => {
	$ZodRecord.init(inst, def);
	ZodMiniType.init(inst, def);
});
function record(keyType, valueType, params) {
	if (!valueType || !valueType._zod) return new ZodMiniRecord({
		type: "record",
		keyType: string(),
		valueType: keyType,
		...normalizeParams(valueType)
	});
	return new ZodMiniRecord({
		type: "record",
		keyType,
		valueType,
		...normalizeParams(params)
	});
}
const ZodMiniEnum = $constructor("ZodMiniEnum", (inst, def) => {
	$ZodEnum.init(inst, def);
	ZodMiniType.init(inst, def);
	inst.options = [...inst._zod.values];
});
function _enum(values, params) {
	const entries = Array.isArray(values) ? Object.fromEntries(values.map((v) => [v, v])) : values;
	return new ZodMiniEnum({
		type: "enum",
		entries,
		...normalizeParams(params)
	});
}
const ZodMiniLiteral = $constructor("ZodMiniLiteral", (inst, def) => {
	$ZodLiteral.init(inst, def);
	ZodMiniType.init(inst, def);
});
function literal(value, params) {
	return new ZodMiniLiteral({
		type: "literal",
		values: Array.isArray(value) ? value : [value],
		...normalizeParams(params)
	});
}
const ZodMiniTransform = $constructor("ZodMiniTransform", (inst, def) => {
	$ZodTransform.init(inst, def);
	ZodMiniType.init(inst, def);
});
function transform(fn) {
	return new ZodMiniTransform({
		type: "transform",
		transform: fn
	});
}
const ZodMiniOptional = $constructor("ZodMiniOptional", (inst, def) => {
	$ZodOptional.init(inst, def);
	ZodMiniType.init(inst, def);
});
function optional$1(innerType) {
	return new ZodMiniOptional({
		type: "optional",
		innerType
	});
}
const ZodMiniNullable = $constructor("ZodMiniNullable", (inst, def) => {
	$ZodNullable.init(inst, def);
	ZodMiniType.init(inst, def);
});
function nullable(innerType) {
	return new ZodMiniNullable({
		type: "nullable",
		innerType
	});
}
const ZodMiniPrefault = $constructor("ZodMiniPrefault", (inst, def) => {
	$ZodPrefault.init(inst, def);
	ZodMiniType.init(inst, def);
});
function prefault(innerType, defaultValue) {
	return new ZodMiniPrefault({
		type: "prefault",
		innerType,
		get defaultValue() {
			return typeof defaultValue === "function" ? defaultValue() : shallowClone(defaultValue);
		}
	});
}
const ZodMiniPipe = $constructor("ZodMiniPipe", (inst, def) => {
	$ZodPipe.init(inst, def);
	ZodMiniType.init(inst, def);
});
function pipe$1(in_, out) {
	return new ZodMiniPipe({
		type: "pipe",
		in: in_,
		out
	});
}
const ZodMiniCustom = $constructor("ZodMiniCustom", (inst, def) => {
	$ZodCustom.init(inst, def);
	ZodMiniType.init(inst, def);
});
function refine(fn, _params = {}) {
	return _refine(ZodMiniCustom, fn, _params);
}
const LEVELS = [
	"off",
	"lite",
	"full",
	"ultra"
];
const DEFAULT_LEVEL = "full";
const RULE_FILE = ".cursor/rules/proffer.mdc";
const SMALLEST_CHANGE = [
	"A person will read every line that you change, so change as few as solve the problem.",
	"Read the code involved before you write any, and fix a fault at its cause.",
	"Look for something that already does the job, in this repository, the standard library or a dependency in use, before you add code.",
	"Leave out options, abstractions, files and clean-ups that the task does not need."
];
const RULES = {
	lite: ["Do the task as it was asked.", "If a clearly smaller change would reach the same end, say so in a sentence."],
	full: SMALLEST_CHANGE,
	ultra: [
		...SMALLEST_CHANGE,
		"See first whether deleting code, or changing nothing, solves it.",
		"Name any requirement that costs more than it seems to be worth, and explain yourself in a few lines at most."
	]
};
const NEVER_TRIMMED = "Never save lines on validation, security, data safety, accessibility, readability or anything that the user asked for. Where the project's own rules differ from these, the project's rules win.";
function guidanceText(level) {
	if (level === "off") return void 0;
	return [
		`Proffer guidance level: ${level}`,
		...RULES[level].map((rule) => `- ${rule}`),
		NEVER_TRIMMED
	].join("\n");
}
var Shlexer = class {
	constructor(string) {
		this.i = 0;
		this.string = string;
		this.whitespace = " 	\r\n";
		this.quotes = `'"`;
		this.escapes = "\\";
		this.escapedQuotes = "\"";
		this.ansiCQuotes = true;
		this.localeQuotes = true;
		this.debug = false;
	}
	readChar() {
		return this.string.charAt(this.i++);
	}
	processEscapes(string, quote, isAnsiCQuote) {
		if (!isAnsiCQuote && !this.escapedQuotes.includes(quote)) return string;
		const anyEscape = "[" + this.escapes.replace(/(.)/g, "\\$1") + "]";
		if (!isAnsiCQuote && this.escapedQuotes.includes(quote)) {
			const re = new RegExp(anyEscape + "(" + anyEscape + "|\\" + quote + ")", "g");
			return string.replace(re, "$1");
		}
		if (isAnsiCQuote) {
			const patterns = {
				"([\\\\'\"?])": (x) => x,
				"a": () => "\x07",
				"b": () => "\b",
				"[eE]": () => "\x1B",
				"f": () => "\f",
				"n": () => "\n",
				"r": () => "\r",
				"t": () => "	",
				"v": () => "\v",
				"([0-7]{1,3})": (x) => String.fromCharCode(parseInt(x, 8) & 255),
				"x([0-9a-fA-F]{1,2})": (x) => String.fromCharCode(parseInt(x, 16)),
				"u([0-9a-fA-F]{1,4})": (x) => String.fromCharCode(parseInt(x, 16)),
				"U([0-9a-fA-F]{1,8})": (x) => {
					const codePoint = parseInt(x, 16);
					if (codePoint > 1114111) return String.fromCharCode(codePoint);
					return String.fromCodePoint(codePoint);
				},
				"c(.)": (x) => {
					if (x === "?") return "";
					else if (x === "@") return "\0";
					else return String.fromCharCode(x.charCodeAt(0) & 31);
				}
			};
			const re = new RegExp(anyEscape + "(" + Object.keys(patterns).join("|") + ")", "g");
			return string.replace(re, function(m, p1) {
				for (const matched in patterns) {
					const mm = new RegExp("^" + matched + "$").exec(p1);
					if (mm === null) continue;
					return patterns[matched].apply(null, mm.slice(1));
				}
			});
		}
	}
	*[Symbol.iterator]() {
		let inQuote = false;
		let inDollarQuote = false;
		let escaped = false;
		let afterDollar = false;
		let quoteStart = 0;
		let token;
		if (this.debug) console.log("full input:", ">" + this.string + "<");
		while (true) {
			const pos = this.i;
			const char = this.readChar();
			if (this.debug) console.log("position:", pos, "input:", ">" + char + "<", "accumulated:", token, "inQuote:", inQuote, "inDollarQuote:", inDollarQuote, "afterDollar:", afterDollar, "escaped:", escaped);
			if (char === "") {
				if (inQuote) throw new Error("Got EOF while in a quoted string");
				if (escaped) throw new Error("Got EOF while in an escape sequence");
				if (token !== void 0) yield token;
				return;
			}
			if (escaped) {
				if (char === "\n") {} else if (inQuote) token = (token || "") + escaped + char;
				else {
					afterDollar = false;
					token = (token || "") + char;
				}
				escaped = false;
				continue;
			}
			if (this.escapes.includes(char)) {
				if (!inQuote || inDollarQuote !== false || this.escapedQuotes.includes(inQuote)) {
					escaped = char;
					continue;
				}
			}
			if (inQuote !== false) {
				if (char === inQuote) {
					token = token.slice(0, quoteStart) + this.processEscapes(token.slice(quoteStart), inQuote, inDollarQuote === "'");
					inQuote = false;
					inDollarQuote = false;
					continue;
				}
				token = (token || "") + char;
				continue;
			}
			if (this.quotes.includes(char)) {
				inQuote = char;
				if (afterDollar) {
					afterDollar = false;
					if (char === "'" && !this.ansiCQuotes) {} else if (char === "\"" && !this.localeQuotes) {} else inDollarQuote = char;
				}
				token = token || "";
				if (inDollarQuote !== false) token = token.slice(0, -1);
				quoteStart = token.length;
				continue;
			}
			afterDollar = char === "$";
			if (this.whitespace.includes(char)) {
				if (token !== void 0) yield token;
				token = void 0;
				continue;
			}
			token = (token || "") + char;
		}
	}
};
function split(s) {
	return Array.from(new Shlexer(s));
}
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
function parseChoice(text, choices) {
	return choices.find((choice) => choice === text.trim().toLowerCase());
}
function fromText(expected, read) {
	return pipe$1(string(), transform((text, context) => {
		const value = read(text);
		if (value === void 0) context.issues.push({
			code: "custom",
			input: text,
			message: expected
		});
		return value;
	}));
}
function matching(expected, pattern) {
	return fromText(expected, (text) => pattern.test(text.trim()) ? text.trim() : void 0);
}
function choice(choices) {
	return fromText(`one of ${choices.join(", ")}`, (text) => parseChoice(text, choices));
}
function whole(least, most) {
	return fromText(`a whole number from ${least} to ${most}`, (text) => {
		const value = /^#?\d+$/.test(text.trim()) ? Number(text.trim().replace("#", "")) : NaN;
		return value >= least && value <= most ? value : void 0;
	});
}
function linesOf(text) {
	return text.split(/\r\n?|\n/).map((line) => line.trim()).filter((line) => line !== "" && !line.startsWith("#"));
}
function wordsOf(text) {
	try {
		const words = /^\[\s*["\]\d]/.test(text.trim()) ? JSON.parse(text) : split(text.trim());
		return Array.isArray(words) && words[0] && words.every((word) => typeof word === "string") ? words : void 0;
	} catch {
		return;
	}
}
const RUNNER_CONTROL = /^(?:ACTIONS_|INPUT_|STATE_|GITHUB_(?:ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)$|HOME$)/;
function variablesOf(text) {
	const entries = linesOf(text).map((line) => /^([A-Za-z_]\w*)\s*(?:=\s*(.*))?$/.exec(line));
	if (entries.some((entry) => !entry || RUNNER_CONTROL.test(entry[1]))) return void 0;
	return Object.fromEntries(entries.map((entry) => [entry[1], entry[2] ?? process.env[entry[1]]]));
}
const verbatim = string();
const trimmed = fromText("text", (text) => text.trim());
const flag = fromText("true or false", (text) => ({
	true: true,
	false: false
})[parseChoice(text, ["true", "false"])]);
const seconds = fromText(SECONDS_EXPECTED, parseSeconds);
const size = fromText(SIZE_EXPECTED, parseSize);
const name = matching("a name that does not start with a hyphen", /^[^-\p{Cc}]\P{Cc}*$/u);
const version = matching("an exact version, such as 1.2.3", /^\d+\.\d+\.\d+[\w.-]*$/);
const url = matching("an http or https URL", /^https?:\/\/[^\s"'\\]+$/);
const artifactName = matching("a name of at most 200 characters without any of \" : < > | * ? \\ /", /^[^":<>|*?\\/\p{Cc}]{1,200}$/u);
const words = fromText("a JSON array of strings, or words whose quotes are closed", wordsOf);
const globs = fromText("globs", (text) => linesOf(text).flatMap((line) => line.split(/\s*,\s*(?![^{]*\})/)).filter((glob) => !/^!?$/.test(glob)));
const variables = fromText("one NAME or NAME=value a line, and neither HOME nor a variable that controls the runner", variablesOf);
const AGENT_NAMES = [
	"cursor",
	"claude",
	"codex",
	"gemini",
	"command",
	"simulator"
];
const MODES = [
	"run",
	"verify",
	"publish",
	"plan",
	"patrol",
	"gather"
];
const SYNTHETIC = "synthetic";
const SIMULATOR_CASES = [
	"success",
	"failure",
	"bad-json",
	"truncated",
	"timeout",
	"false-success",
	"no-patch",
	"bad-patch",
	"wrong-fix",
	"flood",
	"linger",
	"rate-limit",
	"writes-file",
	"hostile"
];
const facts = new Map();
function preset(schema, value, about) {
	const option = prefault(schema, value);
	facts.set(option, {
		about,
		preset: value,
		isFlag: schema === flag
	});
	return option;
}
function optional(schema, about, secret) {
	const option = optional$1(schema);
	facts.set(option, {
		about,
		isFlag: false,
		secret: secret !== void 0
	});
	return option;
}
const optionsSchema = object({
	mode: preset(choice(MODES), "run", "What the step does: `run`, `verify`, `publish`, or for a team `plan`, `patrol` and `gather`."),
	agent: optional(choice(AGENT_NAMES), "`cursor`, `claude`, `codex`, `gemini`, `command` or `simulator`. Default: `cursor`, or `command` when `command` is set."),
	repo: optional(trimmed, "A folder in a git repository (a subfolder narrows the work to it), or `synthetic`. Default: `.`, or `synthetic` for the simulator."),
	ref: optional(name, "The commit to check out. Default: `HEAD`, or on a pull request its head commit."),
	base: optional(name, "Review the change from the merge base with this branch or commit."),
	pr: optional(whole(1, 2 ** 31 - 1), "The number of the pull request to review, for a run that its event did not start."),
	prompt: optional(verbatim, "The task. Default: a review, on a pull request, with `base`, or on the synthetic repository."),
	"prompt-file": optional(trimmed, "A file that holds the task, read from the workflow's own checkout."),
	model: optional(name, "The model. Cursor needs one; `auto` works on every plan."),
	"api-key": optional(trimmed, "The agent's key. Default: the agent's usual variable.", "secret"),
	"base-url": optional(url, "A gateway to use in place of the vendor's API."),
	"agent-version": optional(version, "The version to install if the agent is not on PATH. Default: the pinned one."),
	command: optional(words, "Your own agent: a JSON array, or words with shell-style quotes and no expansion. The arguments `{prompt}` and `{prompt-file}` are replaced."),
	format: optional(choice(FORMATS), "`json` or `stream-json`, for the agent and the validator alike. Default: `json` for a command, else `stream-json`."),
	partial: preset(flag, "false", "Have Cursor stream its text piece by piece."),
	seconds: preset(seconds, "900", "The deadline for the agent, all tries together; in `verify`, for each command."),
	"max-output": preset(size, "64MiB", "The cap for each of stdout and stderr."),
	case: preset(choice(SIMULATOR_CASES), "success", `The simulator's script: ${SIMULATOR_CASES.map((name) => `\`${name}\``).join(", ")}.`),
	env: optional(variables, "More variables for the agent, one `NAME` or `NAME=value` a line.", "secret"),
	access: preset(choice(["read", "edit"]), "read", "`edit` lets the agent change files in its checkout; that change is then the patch."),
	trust: preset(flag, "false", "Pass Cursor's `--trust` for the cleaned checkout. Cursor needs it."),
	sandbox: preset(choice(["enabled", "disabled"]), "enabled", "The agent's own sandbox: `enabled` or `disabled`."),
	confine: preset(choice([
		"auto",
		"required",
		"off"
	]), "auto", "Proffer's confinement of the process: `auto`, `required` or `off`."),
	login: preset(flag, "false", "On your own machine, let the agent use your login in place of a key."),
	paths: optional(globs, "Globs that a patch may touch, one a line; `!` forbids. Default: all but `.github/workflows` and agent configuration."),
	level: preset(choice(LEVELS), DEFAULT_LEVEL, "Guidance toward a small change: `off`, `lite`, `full` or `ultra`."),
	retries: preset(whole(0, 10), "0", "Further tries, for transient failures only."),
	feedback: optional(verbatim, "Why an earlier proposal was sent back. It goes into the brief."),
	"previous-run": optional(name, "The id of the run that this one redoes."),
	"artifact-name": optional(artifactName, "The artifact to write, or in `verify` and `publish` to read. Default: a name that is unique to the step."),
	"retention-days": preset(whole(1, 400), "7", "How long the artifact is kept."),
	"upload-seconds": preset(seconds, "180", "The deadline for the upload, all tries together."),
	"on-upload-failure": preset(choice(["fail", "warn"]), "fail", "`warn` keeps a 0 when the upload fails."),
	comment: preset(flag, "false", "Publish the result on the pull request."),
	"comment-key": optional(trimmed, "Tells this comment from others. Default: the workflow, job, step, agent, model and folder."),
	"github-token": optional(trimmed, "For reading a pull request and for publishing. It never reaches the agent.", "secret"),
	setup: optional(trimmed, "A shell command that installs what the tests need."),
	test: optional(trimmed, "The shell command that runs the tests."),
	dir: preset(trimmed, "docs/agents", "The team's folder."),
	task: optional(trimmed, "Work on this task file only."),
	jobs: preset(whole(1, 64), "3", "How many tasks a patrol works on at once."),
	"max-runs": preset(whole(1, 1e5), "50", "How many tasks a patrol runs before it stops."),
	"max-depth": preset(whole(1, 1e3), "12", "How long a chain of tasks that follow from one request may grow.")
});
const OPTIONS = Object.fromEntries(Object.entries(optionsSchema.shape).map(([name, schema]) => [name, facts.get(schema)]));
function conflicts(options) {
	const { agent, command, format } = options;
	return [
		[agent === "command" && !command, "`agent: command` needs `command`."],
		[agent !== "command" && !!command, `\`command\` cannot be used with \`agent: ${agent}\`.`],
		[options.prompt !== void 0 && !!options["prompt-file"], "`prompt` and `prompt-file` cannot both be set."],
		[options.partial && format !== "stream-json", "`partial` needs `format: stream-json`."],
		[!!options.base && !!options.pr, "`base` and `pr` cannot both be set."]
	].filter(([broken]) => broken).map(([, message]) => message);
}
function readOptions(inputs) {
	const given = Object.entries(inputs).filter(([name, value]) => name === "prompt" ? value : value?.trim());
	const first = optionsSchema.safeParse(Object.fromEntries(given));
	const bad = new Map(first.error?.issues.map((issue) => [issue.path[0], issue.message]));
	const parsed = first.data ?? optionsSchema.parse(Object.fromEntries(given.filter(([name]) => !bad.has(name))));
	const agent = parsed.agent ?? (parsed.command ? "command" : "cursor");
	const repo = parsed.repo ?? (agent === "simulator" ? "synthetic" : ".");
	const options = {
		...parsed,
		agent,
		repo,
		format: parsed.format ?? (agent === "command" ? "json" : "stream-json")
	};
	const problems = [...bad].map(([name, expected]) => {
		return `\`${name}\` must be ${expected}${OPTIONS[name].secret ? "" : `, not ${JSON.stringify(clip(inputs[name] ?? "", 1e3))}`}.`;
	});
	const comparable = ![
		"agent",
		"command",
		"format"
	].some((name) => bad.has(name));
	return {
		options,
		problems: [...problems, ...comparable ? conflicts(options) : []]
	};
}
function refuseProblems(problems) {
	if (problems.length > 0) throw new UserError(problems.join(" "), "Correct that; docs/action.md lists every input.");
}
function toCommandValue(input) {
	if (input === null || input === void 0) return "";
	else if (typeof input === "string" || input instanceof String) return input;
	return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
	if (!Object.keys(annotationProperties).length) return {};
	return {
		title: annotationProperties.title,
		file: annotationProperties.file,
		line: annotationProperties.startLine,
		endLine: annotationProperties.endLine,
		col: annotationProperties.startColumn,
		endColumn: annotationProperties.endColumn
	};
}
function issueCommand(command, properties, message) {
	const cmd = new Command(command, properties, message);
	process.stdout.write(cmd.toString() + os.EOL);
}
const CMD_STRING = "::";
var Command = class {
	constructor(command, properties, message) {
		if (!command) command = "missing.command";
		this.command = command;
		this.properties = properties;
		this.message = message;
	}
	toString() {
		let cmdStr = CMD_STRING + this.command;
		if (this.properties && Object.keys(this.properties).length > 0) {
			cmdStr += " ";
			let first = true;
			for (const key in this.properties) if (this.properties.hasOwnProperty(key)) {
				const val = this.properties[key];
				if (val) {
					if (first) first = false;
					else cmdStr += ",";
					cmdStr += `${key}=${escapeProperty(val)}`;
				}
			}
		}
		cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
		return cmdStr;
	}
};
function escapeData(s) {
	return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
	return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}
function issueFileCommand(command, message) {
	const filePath = process.env[`GITHUB_${command}`];
	if (!filePath) throw new Error(`Unable to find environment variable for file command ${command}`);
	if (!fs.existsSync(filePath)) throw new Error(`Missing file at path: ${filePath}`);
	fs.appendFileSync(filePath, `${toCommandValue(message)}${os.EOL}`, { encoding: "utf8" });
}
function prepareKeyValueMessage(key, value) {
	const delimiter = `ghadelimiter_${crypto.randomUUID()}`;
	const convertedValue = toCommandValue(value);
	if (key.includes(delimiter)) throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
	if (convertedValue.includes(delimiter)) throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
	return `${key}<<${delimiter}${os.EOL}${convertedValue}${os.EOL}${delimiter}`;
}
var __awaiter$6 = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
const { access, appendFile, writeFile } = fs.promises;
const SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
	constructor() {
		this._buffer = "";
	}
	filePath() {
		return __awaiter$6(this, void 0, void 0, function* () {
			if (this._filePath) return this._filePath;
			const pathFromEnv = process.env[SUMMARY_ENV_VAR];
			if (!pathFromEnv) throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
			try {
				yield access(pathFromEnv, fs.constants.R_OK | fs.constants.W_OK);
			} catch (_a) {
				throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
			}
			this._filePath = pathFromEnv;
			return this._filePath;
		});
	}
	wrap(tag, content, attrs = {}) {
		const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
		if (!content) return `<${tag}${htmlAttrs}>`;
		return `<${tag}${htmlAttrs}>${content}</${tag}>`;
	}
	write(options) {
		return __awaiter$6(this, void 0, void 0, function* () {
			const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
			const filePath = yield this.filePath();
			yield (overwrite ? writeFile : appendFile)(filePath, this._buffer, { encoding: "utf8" });
			return this.emptyBuffer();
		});
	}
	clear() {
		return __awaiter$6(this, void 0, void 0, function* () {
			return this.emptyBuffer().write({ overwrite: true });
		});
	}
	stringify() {
		return this._buffer;
	}
	isEmptyBuffer() {
		return this._buffer.length === 0;
	}
	emptyBuffer() {
		this._buffer = "";
		return this;
	}
	addRaw(text, addEOL = false) {
		this._buffer += text;
		return addEOL ? this.addEOL() : this;
	}
	addEOL() {
		return this.addRaw(os.EOL);
	}
	addCodeBlock(code, lang) {
		const attrs = Object.assign({}, lang && { lang });
		const element = this.wrap("pre", this.wrap("code", code), attrs);
		return this.addRaw(element).addEOL();
	}
	addList(items, ordered = false) {
		const tag = ordered ? "ol" : "ul";
		const listItems = items.map((item) => this.wrap("li", item)).join("");
		const element = this.wrap(tag, listItems);
		return this.addRaw(element).addEOL();
	}
	addTable(rows) {
		const tableBody = rows.map((row) => {
			const cells = row.map((cell) => {
				if (typeof cell === "string") return this.wrap("td", cell);
				const { header, data, colspan, rowspan } = cell;
				const tag = header ? "th" : "td";
				const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
				return this.wrap(tag, data, attrs);
			}).join("");
			return this.wrap("tr", cells);
		}).join("");
		const element = this.wrap("table", tableBody);
		return this.addRaw(element).addEOL();
	}
	addDetails(label, content) {
		const element = this.wrap("details", this.wrap("summary", label) + content);
		return this.addRaw(element).addEOL();
	}
	addImage(src, alt, options) {
		const { width, height } = options || {};
		const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
		const element = this.wrap("img", null, Object.assign({
			src,
			alt
		}, attrs));
		return this.addRaw(element).addEOL();
	}
	addHeading(text, level) {
		const tag = `h${level}`;
		const allowedTag = [
			"h1",
			"h2",
			"h3",
			"h4",
			"h5",
			"h6"
		].includes(tag) ? tag : "h1";
		const element = this.wrap(allowedTag, text);
		return this.addRaw(element).addEOL();
	}
	addSeparator() {
		const element = this.wrap("hr", null);
		return this.addRaw(element).addEOL();
	}
	addBreak() {
		const element = this.wrap("br", null);
		return this.addRaw(element).addEOL();
	}
	addQuote(text, cite) {
		const attrs = Object.assign({}, cite && { cite });
		const element = this.wrap("blockquote", text, attrs);
		return this.addRaw(element).addEOL();
	}
	addLink(text, href) {
		const element = this.wrap("a", text, { href });
		return this.addRaw(element).addEOL();
	}
};
const summary = new Summary();
var __awaiter$5 = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
const { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs.promises;
const IS_WINDOWS$1 = process.platform === "win32";
fs.constants.O_RDONLY;
function exists(fsPath) {
	return __awaiter$5(this, void 0, void 0, function* () {
		try {
			yield stat(fsPath);
		} catch (err) {
			if (err.code === "ENOENT") return false;
			throw err;
		}
		return true;
	});
}
function isRooted(p) {
	p = normalizeSeparators(p);
	if (!p) throw new Error("isRooted() parameter \"p\" cannot be empty");
	if (IS_WINDOWS$1) return p.startsWith("\\") || /^[A-Z]:/i.test(p);
	return p.startsWith("/");
}
function tryGetExecutablePath(filePath, extensions) {
	return __awaiter$5(this, void 0, void 0, function* () {
		let stats = void 0;
		try {
			stats = yield stat(filePath);
		} catch (err) {
			if (err.code !== "ENOENT") console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
		}
		if (stats && stats.isFile()) {
			if (IS_WINDOWS$1) {
				const upperExt = path.extname(filePath).toUpperCase();
				if (extensions.some((validExt) => validExt.toUpperCase() === upperExt)) return filePath;
			} else if (isUnixExecutable(stats)) return filePath;
		}
		const originalFilePath = filePath;
		for (const extension of extensions) {
			filePath = originalFilePath + extension;
			stats = void 0;
			try {
				stats = yield stat(filePath);
			} catch (err) {
				if (err.code !== "ENOENT") console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
			}
			if (stats && stats.isFile()) {
				if (IS_WINDOWS$1) {
					try {
						const directory = path.dirname(filePath);
						const upperName = path.basename(filePath).toUpperCase();
						for (const actualName of yield readdir(directory)) if (upperName === actualName.toUpperCase()) {
							filePath = path.join(directory, actualName);
							break;
						}
					} catch (err) {
						console.log(`Unexpected error attempting to determine the actual case of the file '${filePath}': ${err}`);
					}
					return filePath;
				} else if (isUnixExecutable(stats)) return filePath;
			}
		}
		return "";
	});
}
function normalizeSeparators(p) {
	p = p || "";
	if (IS_WINDOWS$1) {
		p = p.replace(/\//g, "\\");
		return p.replace(/\\\\+/g, "\\");
	}
	return p.replace(/\/\/+/g, "/");
}
function isUnixExecutable(stats) {
	return (stats.mode & 1) > 0 || (stats.mode & 8) > 0 && process.getgid !== void 0 && stats.gid === process.getgid() || (stats.mode & 64) > 0 && process.getuid !== void 0 && stats.uid === process.getuid();
}
var __awaiter$4 = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
function rmRF(inputPath) {
	return __awaiter$4(this, void 0, void 0, function* () {
		if (IS_WINDOWS$1) {
			if (/[*"<>|]/.test(inputPath)) throw new Error("File path must not contain `*`, `\"`, `<`, `>` or `|` on Windows");
		}
		try {
			yield rm(inputPath, {
				force: true,
				maxRetries: 3,
				recursive: true,
				retryDelay: 300
			});
		} catch (err) {
			throw new Error(`File was unable to be removed ${err}`);
		}
	});
}
function mkdirP(fsPath) {
	return __awaiter$4(this, void 0, void 0, function* () {
		(0, assert.ok)(fsPath, "a path argument must be provided");
		yield mkdir(fsPath, { recursive: true });
	});
}
function which(tool, check) {
	return __awaiter$4(this, void 0, void 0, function* () {
		if (!tool) throw new Error("parameter 'tool' is required");
		if (check) {
			const result = yield which(tool, false);
			if (!result) {
				if (IS_WINDOWS$1) throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also verify the file has a valid extension for an executable file.`);
				else throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also check the file mode to verify the file is executable.`);
			}
			return result;
		}
		const matches = yield findInPath(tool);
		if (matches && matches.length > 0) return matches[0];
		return "";
	});
}
function findInPath(tool) {
	return __awaiter$4(this, void 0, void 0, function* () {
		if (!tool) throw new Error("parameter 'tool' is required");
		const extensions = [];
		if (IS_WINDOWS$1 && process.env["PATHEXT"]) {
			for (const extension of process.env["PATHEXT"].split(path.delimiter)) if (extension) extensions.push(extension);
		}
		if (isRooted(tool)) {
			const filePath = yield tryGetExecutablePath(tool, extensions);
			if (filePath) return [filePath];
			return [];
		}
		if (tool.includes(path.sep)) return [];
		const directories = [];
		if (process.env.PATH) {
			for (const p of process.env.PATH.split(path.delimiter)) if (p) directories.push(p);
		}
		const matches = [];
		for (const directory of directories) {
			const filePath = yield tryGetExecutablePath(path.join(directory, tool), extensions);
			if (filePath) matches.push(filePath);
		}
		return matches;
	});
}
var __awaiter$3 = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
const IS_WINDOWS = process.platform === "win32";
var ToolRunner = class extends events.EventEmitter {
	constructor(toolPath, args, options) {
		super();
		if (!toolPath) throw new Error("Parameter 'toolPath' cannot be null or empty.");
		this.toolPath = toolPath;
		this.args = args || [];
		this.options = options || {};
	}
	_debug(message) {
		if (this.options.listeners && this.options.listeners.debug) this.options.listeners.debug(message);
	}
	_getCommandString(options, noPrefix) {
		const toolPath = this._getSpawnFileName();
		const args = this._getSpawnArgs(options);
		let cmd = noPrefix ? "" : "[command]";
		if (IS_WINDOWS) {
			if (this._isCmdFile()) {
				cmd += toolPath;
				for (const a of args) cmd += ` ${a}`;
			} else if (options.windowsVerbatimArguments) {
				cmd += `"${toolPath}"`;
				for (const a of args) cmd += ` ${a}`;
			} else {
				cmd += this._windowsQuoteCmdArg(toolPath);
				for (const a of args) cmd += ` ${this._windowsQuoteCmdArg(a)}`;
			}
		} else {
			cmd += toolPath;
			for (const a of args) cmd += ` ${a}`;
		}
		return cmd;
	}
	_processLineBuffer(data, strBuffer, onLine) {
		try {
			let s = strBuffer + data.toString();
			let n = s.indexOf(os.EOL);
			while (n > -1) {
				onLine(s.substring(0, n));
				s = s.substring(n + os.EOL.length);
				n = s.indexOf(os.EOL);
			}
			return s;
		} catch (err) {
			this._debug(`error processing line. Failed with error ${err}`);
			return "";
		}
	}
	_getSpawnFileName() {
		if (IS_WINDOWS) {
			if (this._isCmdFile()) return process.env["COMSPEC"] || "cmd.exe";
		}
		return this.toolPath;
	}
	_getSpawnArgs(options) {
		if (IS_WINDOWS) {
			if (this._isCmdFile()) {
				let argline = `/D /S /C "${this._windowsQuoteCmdArg(this.toolPath)}`;
				for (const a of this.args) {
					argline += " ";
					argline += options.windowsVerbatimArguments ? a : this._windowsQuoteCmdArg(a);
				}
				argline += "\"";
				return [argline];
			}
		}
		return this.args;
	}
	_endsWith(str, end) {
		return str.endsWith(end);
	}
	_isCmdFile() {
		const upperToolPath = this.toolPath.toUpperCase();
		return this._endsWith(upperToolPath, ".CMD") || this._endsWith(upperToolPath, ".BAT");
	}
	_windowsQuoteCmdArg(arg) {
		if (!this._isCmdFile()) return this._uvQuoteCmdArg(arg);
		if (!arg) return "\"\"";
		const cmdSpecialChars = [
			" ",
			"	",
			"&",
			"(",
			")",
			"[",
			"]",
			"{",
			"}",
			"^",
			"=",
			";",
			"!",
			"'",
			"+",
			",",
			"`",
			"~",
			"|",
			"<",
			">",
			"\""
		];
		let needsQuotes = false;
		for (const char of arg) if (cmdSpecialChars.some((x) => x === char)) {
			needsQuotes = true;
			break;
		}
		if (!needsQuotes) return arg;
		let reverse = "\"";
		let quoteHit = true;
		for (let i = arg.length; i > 0; i--) {
			reverse += arg[i - 1];
			if (quoteHit && arg[i - 1] === "\\") reverse += "\\";
			else if (arg[i - 1] === "\"") {
				quoteHit = true;
				reverse += "\"";
			} else quoteHit = false;
		}
		reverse += "\"";
		return reverse.split("").reverse().join("");
	}
	_uvQuoteCmdArg(arg) {
		if (!arg) return "\"\"";
		if (!arg.includes(" ") && !arg.includes("	") && !arg.includes("\"")) return arg;
		if (!arg.includes("\"") && !arg.includes("\\")) return `"${arg}"`;
		let reverse = "\"";
		let quoteHit = true;
		for (let i = arg.length; i > 0; i--) {
			reverse += arg[i - 1];
			if (quoteHit && arg[i - 1] === "\\") reverse += "\\";
			else if (arg[i - 1] === "\"") {
				quoteHit = true;
				reverse += "\\";
			} else quoteHit = false;
		}
		reverse += "\"";
		return reverse.split("").reverse().join("");
	}
	_cloneExecOptions(options) {
		options = options || {};
		const result = {
			cwd: options.cwd || process.cwd(),
			env: options.env || process.env,
			silent: options.silent || false,
			windowsVerbatimArguments: options.windowsVerbatimArguments || false,
			failOnStdErr: options.failOnStdErr || false,
			ignoreReturnCode: options.ignoreReturnCode || false,
			delay: options.delay || 1e4
		};
		result.outStream = options.outStream || process.stdout;
		result.errStream = options.errStream || process.stderr;
		return result;
	}
	_getSpawnOptions(options, toolPath) {
		options = options || {};
		const result = {};
		result.cwd = options.cwd;
		result.env = options.env;
		result["windowsVerbatimArguments"] = options.windowsVerbatimArguments || this._isCmdFile();
		if (options.windowsVerbatimArguments) result.argv0 = `"${toolPath}"`;
		return result;
	}
	exec() {
		return __awaiter$3(this, void 0, void 0, function* () {
			if (!isRooted(this.toolPath) && (this.toolPath.includes("/") || IS_WINDOWS && this.toolPath.includes("\\"))) this.toolPath = path.resolve(process.cwd(), this.options.cwd || process.cwd(), this.toolPath);
			this.toolPath = yield which(this.toolPath, true);
			return new Promise((resolve, reject) => __awaiter$3(this, void 0, void 0, function* () {
				this._debug(`exec tool: ${this.toolPath}`);
				this._debug("arguments:");
				for (const arg of this.args) this._debug(`   ${arg}`);
				const optionsNonNull = this._cloneExecOptions(this.options);
				if (!optionsNonNull.silent && optionsNonNull.outStream) optionsNonNull.outStream.write(this._getCommandString(optionsNonNull) + os.EOL);
				const state = new ExecState(optionsNonNull, this.toolPath);
				state.on("debug", (message) => {
					this._debug(message);
				});
				if (this.options.cwd && !(yield exists(this.options.cwd))) return reject(new Error(`The cwd: ${this.options.cwd} does not exist!`));
				const fileName = this._getSpawnFileName();
				const cp = child_process.spawn(fileName, this._getSpawnArgs(optionsNonNull), this._getSpawnOptions(this.options, fileName));
				let stdbuffer = "";
				if (cp.stdout) cp.stdout.on("data", (data) => {
					if (this.options.listeners && this.options.listeners.stdout) this.options.listeners.stdout(data);
					if (!optionsNonNull.silent && optionsNonNull.outStream) optionsNonNull.outStream.write(data);
					stdbuffer = this._processLineBuffer(data, stdbuffer, (line) => {
						if (this.options.listeners && this.options.listeners.stdline) this.options.listeners.stdline(line);
					});
				});
				let errbuffer = "";
				if (cp.stderr) cp.stderr.on("data", (data) => {
					state.processStderr = true;
					if (this.options.listeners && this.options.listeners.stderr) this.options.listeners.stderr(data);
					if (!optionsNonNull.silent && optionsNonNull.errStream && optionsNonNull.outStream) (optionsNonNull.failOnStdErr ? optionsNonNull.errStream : optionsNonNull.outStream).write(data);
					errbuffer = this._processLineBuffer(data, errbuffer, (line) => {
						if (this.options.listeners && this.options.listeners.errline) this.options.listeners.errline(line);
					});
				});
				cp.on("error", (err) => {
					state.processError = err.message;
					state.processExited = true;
					state.processClosed = true;
					state.CheckComplete();
				});
				cp.on("exit", (code) => {
					state.processExitCode = code;
					state.processExited = true;
					this._debug(`Exit code ${code} received from tool '${this.toolPath}'`);
					state.CheckComplete();
				});
				cp.on("close", (code) => {
					state.processExitCode = code;
					state.processExited = true;
					state.processClosed = true;
					this._debug(`STDIO streams have closed for tool '${this.toolPath}'`);
					state.CheckComplete();
				});
				state.on("done", (error, exitCode) => {
					if (stdbuffer.length > 0) this.emit("stdline", stdbuffer);
					if (errbuffer.length > 0) this.emit("errline", errbuffer);
					cp.removeAllListeners();
					if (error) reject(error);
					else resolve(exitCode);
				});
				if (this.options.input) {
					if (!cp.stdin) throw new Error("child process missing stdin");
					cp.stdin.end(this.options.input);
				}
			}));
		});
	}
};
function argStringToArray(argString) {
	const args = [];
	let inQuotes = false;
	let escaped = false;
	let arg = "";
	function append(c) {
		if (escaped && c !== "\"") arg += "\\";
		arg += c;
		escaped = false;
	}
	for (let i = 0; i < argString.length; i++) {
		const c = argString.charAt(i);
		if (c === "\"") {
			if (!escaped) inQuotes = !inQuotes;
			else append(c);
			continue;
		}
		if (c === "\\" && escaped) {
			append(c);
			continue;
		}
		if (c === "\\" && inQuotes) {
			escaped = true;
			continue;
		}
		if (c === " " && !inQuotes) {
			if (arg.length > 0) {
				args.push(arg);
				arg = "";
			}
			continue;
		}
		append(c);
	}
	if (arg.length > 0) args.push(arg.trim());
	return args;
}
var ExecState = class ExecState extends events.EventEmitter {
	constructor(options, toolPath) {
		super();
		this.processClosed = false;
		this.processError = "";
		this.processExitCode = 0;
		this.processExited = false;
		this.processStderr = false;
		this.delay = 1e4;
		this.done = false;
		this.timeout = null;
		if (!toolPath) throw new Error("toolPath must not be empty");
		this.options = options;
		this.toolPath = toolPath;
		if (options.delay) this.delay = options.delay;
	}
	CheckComplete() {
		if (this.done) return;
		if (this.processClosed) this._setResult();
		else if (this.processExited) this.timeout = (0, timers.setTimeout)(ExecState.HandleTimeout, this.delay, this);
	}
	_debug(message) {
		this.emit("debug", message);
	}
	_setResult() {
		let error;
		if (this.processExited) {
			if (this.processError) error = new Error(`There was an error when attempting to execute the process '${this.toolPath}'. This may indicate the process failed to start. Error: ${this.processError}`);
			else if (this.processExitCode !== 0 && !this.options.ignoreReturnCode) error = new Error(`The process '${this.toolPath}' failed with exit code ${this.processExitCode}`);
			else if (this.processStderr && this.options.failOnStdErr) error = new Error(`The process '${this.toolPath}' failed because one or more lines were written to the STDERR stream`);
		}
		if (this.timeout) {
			clearTimeout(this.timeout);
			this.timeout = null;
		}
		this.done = true;
		this.emit("done", error, this.processExitCode);
	}
	static HandleTimeout(state) {
		if (state.done) return;
		if (!state.processClosed && state.processExited) {
			const message = `The STDIO streams did not close within ${state.delay / 1e3} seconds of the exit event from process '${state.toolPath}'. This may indicate a child process inherited the STDIO streams and has not yet exited.`;
			state._debug(message);
		}
		state._setResult();
	}
};
var __awaiter$2 = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
function exec(commandLine, args, options) {
	return __awaiter$2(this, void 0, void 0, function* () {
		const commandArgs = argStringToArray(commandLine);
		if (commandArgs.length === 0) throw new Error(`Parameter 'commandLine' cannot be null or empty.`);
		const toolPath = commandArgs[0];
		args = commandArgs.slice(1).concat(args || []);
		return new ToolRunner(toolPath, args, options).exec();
	});
}
os.default.platform();
os.default.arch();
var ExitCode;
(function(ExitCode) {
	ExitCode[ExitCode["Success"] = 0] = "Success";
	ExitCode[ExitCode["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function setSecret(secret) {
	issueCommand("add-mask", {}, secret);
}
function getInput(name, options) {
	const val = process.env[`INPUT_${name.replace(/ /g, "_").toUpperCase()}`] || "";
	if (options && options.required && !val) throw new Error(`Input required and not supplied: ${name}`);
	if (options && options.trimWhitespace === false) return val;
	return val.trim();
}
function setOutput(name, value) {
	if (process.env["GITHUB_OUTPUT"] || "") return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
	process.stdout.write(os.EOL);
	issueCommand("set-output", { name }, toCommandValue(value));
}
function debug(message) {
	issueCommand("debug", {}, message);
}
function error(message, properties = {}) {
	issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
	issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function notice(message, properties = {}) {
	issueCommand("notice", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function info(message) {
	process.stdout.write(message + os.EOL);
}
function saveState(name, value) {
	if (process.env["GITHUB_STATE"] || "") return issueFileCommand("STATE", prepareKeyValueMessage(name, value));
	issueCommand("save-state", { name }, toCommandValue(value));
}
function getState(name) {
	return process.env[`STATE_${name}`] || "";
}
function readInputs() {
	return Object.fromEntries(Object.keys(OPTIONS).map((name) => [name, getInput(name, { trimWhitespace: false })]));
}
function harmless(text) {
	return printable(text).replaceAll("##[", "##​[").replace(/^([^\S\n]*)::/gm, "$1:​:");
}
const FINDINGS_PER_LEVEL = 9;
const MAX_ANNOTATION = 4e3;
function annotate(level, message, properties = {}) {
	({
		error,
		warning,
		notice
	})[level](clip(harmless(message), MAX_ANNOTATION), properties);
}
function annotateFindings({ findings }) {
	for (const [severity, level] of [
		["error", "error"],
		["warning", "warning"],
		["note", "notice"]
	]) for (const { file, line, message } of findings.filter((finding) => finding.located && finding.severity === severity).slice(0, FINDINGS_PER_LEVEL)) annotate(level, message, {
		title: "An agent's finding",
		file: harmless(file),
		startLine: line
	});
}
const log = { line: (text) => info(harmless(text)) };
function stopCommands() {
	let token = (0, node_crypto.randomUUID)();
	info(`::stop-commands::${token}`);
	return () => {
		if (token) info(`::${token}::`);
		token = void 0;
	};
}
function withCommandsStopped(work) {
	const resume = stopCommands();
	return work().finally(resume);
}
async function writeSummary(markdown) {
	if (!process.env.GITHUB_STEP_SUMMARY) return;
	await summary.addRaw(markdown).write().catch(() => annotate("warning", "The job summary could not be written."));
}
function exitWith(code) {
	process.exitCode = code;
	process.stdout.write("", () => process.exit(code));
}
const MAX_ANSWER = 32e3;
const OUTPUTS = {
	"exit-code": "The step's exit code: 0, 21, 22, 23 or 24; 1 if the tests fail in `verify`, or if the upload of a 0 fails.",
	verdict: "The run's verdict, such as `review_ready`.",
	reason: "The stable word that refines the verdict, such as `auth`.",
	"evidence-dir": "The evidence folder on the runner.",
	"artifact-name": "The name that the artifact got. It has a suffix if the upload had to be repeated.",
	"artifact-id": "The artifact's id; empty if the upload failed.",
	"artifact-url": "Where to download the artifact.",
	commit: "The commit that the agent read.",
	answer: `The answer, cut to ${MAX_ANSWER} characters. A model wrote it: pass it through \`env\`, never into a script.`,
	"answer-file": "The path of `answer.txt`; empty unless the verdict is `review_ready`.",
	"patch-file": "The path of `proposed.patch`; empty without one.",
	"input-tokens": "As the agent reports them.",
	"output-tokens": "As the agent reports them.",
	"cost-usd": "Only where the agent reports a cost.",
	"agent-version": "The version of the agent that ran.",
	model: "The model, as the agent names it.",
	"tool-calls": "JSON: `{\"succeeded\", \"failed\", \"denied\"}`.",
	"test-result": "From `verify`: `fixed`, `still_passing`, `still_failing`, `broke`, `no_patch` or `setup_failed`.",
	tasks: "From `plan`: a JSON array of the task files that can start, for a matrix."
};
function setOutputs(outputs) {
	if (!process.env.GITHUB_OUTPUT) return;
	for (const [name, value] of Object.entries(outputs)) setOutput(name, value ?? "");
}
function interruptedOutputs() {
	return {
		...Object.fromEntries(Object.keys(OUTPUTS).map((name) => [name, ""])),
		"exit-code": 23,
		verdict: "cancelled",
		reason: "interrupted"
	};
}
function outputsOf({ folder, status, verification }) {
	const pathOf = (name) => status.files[name] ? (0, node_path.join)(folder, name) : "";
	return {
		verdict: status.verdict,
		reason: status.reason,
		"evidence-dir": folder,
		commit: status.source.commit,
		answer: pathOf(FILES.answer) && clip(headOf(pathOf(FILES.answer), MAX_ANSWER * 4), MAX_ANSWER),
		"answer-file": pathOf(FILES.answer),
		"patch-file": pathOf(FILES.patch),
		"input-tokens": status.usage.input_tokens,
		"output-tokens": status.usage.output_tokens,
		"cost-usd": status.usage.cost_usd,
		"agent-version": status.agent.version,
		model: status.agent.model,
		"tool-calls": JSON.stringify(status.tool_calls),
		"test-result": verification?.result
	};
}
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
	return realPath(process.env.RUNNER_TEMP || (0, node_os.tmpdir)());
}
function removeFolder(folder) {
	if (process.platform === "win32") return Promise.resolve((0, node_fs.rmSync)(folder, {
		recursive: true,
		force: true
	}));
	const script = "rm -rf -- \"$0\" || { chmod -R u+rwX -- \"$0\"; rm -rf -- \"$0\"; }";
	const env = { PATH: `/usr/bin:/bin:${process.env.PATH ?? ""}` };
	return new Promise((resolve) => {
		const done = () => resolve();
		(0, node_child_process.spawn)("/bin/sh", [
			"-c",
			script,
			folder
		], {
			env,
			stdio: "ignore",
			detached: true
		}).on("error", done).on("exit", done);
	});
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
		remove: () => removeFolder(path).then(release)
	};
}
async function withScratch(use) {
	const scratch = createScratch();
	try {
		return await use(scratch.path);
	} finally {
		await scratch.remove();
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
	const carries = (marks) => {
		const outputs = [1, 2].map((fd) => orEmpty(() => (0, node_fs.readlinkSync)(`/proc/${pid}/fd/${fd}`)));
		const traces = [
			"",
			orEmpty(() => (0, node_fs.readFileSync)(`/proc/${pid}/environ`, "utf8")),
			...outputs
		].join("\0");
		return marks.some((mark) => traces.includes(`\0${mark}`));
	};
	return [{
		pid,
		parent: Number(fields[1]),
		group: Number(fields[2]),
		identity: `${pid}@${fields[19]}`,
		carries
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
		const carries = (marks) => marks.some((mark) => line.includes(` ${mark}`));
		return [{
			pid: Number(pid),
			parent: Number(parent),
			group: Number(group),
			identity,
			carries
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
	marks;
	leader;
	startedAt;
	known = new Set();
	constructor(marks, leader, startedAt = -1e400) {
		this.marks = marks;
		this.leader = leader;
		this.startedAt = startedAt;
	}
	members() {
		const table = listProcesses(process.uptime() - this.startedAt < YOUNG_SECONDS ? this.leader : 0).filter(({ pid }) => pid !== process.pid);
		const found = new Set(table.filter((entry) => entry.group === this.leader || this.known.has(entry.identity) || entry.carries(this.marks)));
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
const MAX_BLOCK = 1048576;
function lastBlock(answer, tag) {
	const text = withLineFeeds(answer);
	const opening = [...text.matchAll(new RegExp(`^[ \\t]{0,8}(\`{3,}|~{3,})[ \\t]*(?:json[ \\t]+)?${tag}[ \\t]*\\n`, "gim"))].at(-1);
	if (!opening) return void 0;
	const start = opening.index + opening[0].length;
	const closing = new RegExp(`^[ \\t]{0,8}${opening[1][0]}{3,}[ \\t]*$`, "m").exec(text.slice(start));
	if (!closing) return {
		content: void 0,
		rest: text
	};
	const end = start + closing.index;
	return {
		content: text.slice(start, end),
		rest: text.slice(0, opening.index) + text.slice(end + closing[0].length)
	};
}
function readBlock(answer, tag, schema) {
	const block = lastBlock(answer, tag);
	if (!block) return void 0;
	if (block.content === void 0) return { problem: "it is never closed" };
	if (block.content.length > MAX_BLOCK) return { problem: "it is larger than 1 MiB" };
	let json;
	try {
		json = JSON.parse(block.content);
	} catch {
		return { problem: "it is not valid JSON" };
	}
	const parsed = schema.safeParse(json, { error: en_default().localeError });
	const issue = parsed.error?.issues[0];
	return parsed.success ? { value: parsed.data } : { problem: `${issue?.path.join(".") || "its top"}: ${issue?.message}` };
}
const FINDINGS_TAG = "proffer-findings";
const MAX_FINDINGS = 200;
const FINDINGS_FORMAT = `End with your findings in exactly this form, with an empty list if there are none. \`file\` is the path from the repository's root, \`line\` is the line in the checkout, and \`severity\` is error, warning or note.

\`\`\`${FINDINGS_TAG}
[{"file": "path/to/file", "line": 1, "severity": "warning", "message": "What is wrong, in a sentence or two."}]
\`\`\``;
const findingsSchema = array(object({
	file: string().check(_trim(), _minLength(1), _maxLength(4096)),
	line: int().check(_nonnegative()),
	severity: pipe$1(string().check(_trim(), _toLowerCase()), _enum([
		"error",
		"warning",
		"note"
	])),
	message: string().check(_trim(), _minLength(1))
})).check(_maxLength(MAX_FINDINGS));
function lineCount(content) {
	let lines = content.length > 0 && content.at(-1) !== 10 ? 1 : 0;
	for (let at = content.indexOf(10); at !== -1; at = content.indexOf(10, at + 1)) lines++;
	return lines;
}
async function readFindings(answer, subfolder, read) {
	const block = readBlock(answer, FINDINGS_TAG, findingsSchema);
	if (!block) return {
		findings: [],
		warnings: []
	};
	if ("problem" in block) return {
		findings: [],
		warnings: [`The findings block was not used (${block.problem}). The answer is unchanged.`]
	};
	const readings = (file) => {
		const path = file.replace(/^\.\//, "");
		return subfolder && !path.startsWith(`${subfolder}/`) ? [`${subfolder}/${path}`, path] : [path];
	};
	const contents = await read(block.value.flatMap(({ file }) => readings(file)));
	const lines = new Map([...contents].map(([path, content]) => [path, lineCount(content)]));
	return {
		findings: block.value.map(({ file, line, severity, message }) => {
			const path = readings(file).find((reading) => lines.has(reading)) ?? file;
			return {
				file: path,
				line,
				severity,
				message: clip(message.toWellFormed(), 2e3),
				located: line >= 1 && line <= (lines.get(path) ?? 0)
			};
		}),
		warnings: []
	};
}
function isPassing(verification) {
	return [
		"fixed",
		"still_passing",
		"no_patch"
	].includes(verification?.result ?? "");
}
function patchDigest(status) {
	return status.files[FILES.patch]?.sha256 ?? null;
}
const ANYWHERE = {
	program: "proffer",
	run: "RUN",
	redo: "../redo"
};
function placeOfArtifact(artifact) {
	return artifact ? {
		...ANYWHERE,
		run: `${artifact.name}.zip`
	} : ANYWHERE;
}
function folderOf({ run }) {
	return run.replace(/\.zip$|\/$/i, "");
}
function redoCommand(status, reason, place) {
	const { request, source, agent } = status;
	const flags = {
		agent: agent.name,
		repo: request?.repo === "synthetic" || request?.step === null ? request.repo : source.subfolder || ".",
		ref: source.commit,
		base: source.merge_base,
		model: request?.model,
		"base-url": request?.base_url,
		format: status.format,
		partial: status.partial,
		trust: request?.trust,
		login: request?.login,
		sandbox: request?.sandbox,
		confine: request?.confine,
		access: request?.access,
		level: status.guidance?.level,
		seconds: request?.seconds,
		paths: request?.paths.join("\n"),
		env: request?.env.join("\n"),
		"prompt-file": request?.prompt_file,
		prompt: request?.prompt,
		"previous-run": status.run_id,
		feedback: reason
	};
	const words = Object.entries(flags).flatMap(([name, value]) => {
		if (!value || String(value) === OPTIONS[name].preset) return [];
		if (value === true) return [`--${name}`];
		return String(value).startsWith("-") ? [`--${name}=${value}`] : [`--${name}`, String(value)];
	});
	const command = agent.name === "command" ? ["--", ...status.command] : [];
	return `${place.program} run ${shellLine([
		"--out",
		place.redo,
		...words,
		...command
	])}`;
}
function applyCommand(place) {
	return `git apply ${shellWord(`${folderOf(place)}/${FILES.patch}`)}`;
}
function afterDecision({ status, decision }, place) {
	if (status.task) return {
		text: `Recorded. The next patrol ${decision?.decision === "accept" ? "deploys it, if OPS is set up" : "sends the task back to PM"}.`,
		commands: decision?.decision === "accept" && status.patch.state === "proposed" ? [applyCommand(place)] : []
	};
	if (decision?.decision === "redo") return {
		text: "Sent back. This starts a new run that is told why:",
		commands: [redoCommand(status, decision.reason, place)]
	};
	if (decision?.decision === "reject") return {
		text: "Rejected. Nothing was applied.",
		commands: []
	};
	if (status.patch.state !== "proposed") return {
		text: "Accepted. There is no patch to apply.",
		commands: []
	};
	return {
		text: "Accepted. Proffer has applied nothing. To apply the patch, run this at the root of your clone:",
		commands: [applyCommand(place)]
	};
}
function nextStep(evidence, place) {
	const { status, verification, decision } = evidence;
	const call = (verb, rest) => `${place.program} ${verb} ${shellWord(place.run)} ${rest}`;
	const decide = (choice) => call("decide", `${choice} --reason 'WHY'`);
	const overtaken = decision?.decision === "accept" && verification && !isPassing(verification) && verification.verified_at > decision.at;
	if (decision && !overtaken) return afterDecision(evidence, place);
	if (status.wrapper_exit !== 0) return {
		text: "",
		commands: []
	};
	if (status.patch.state === "refused") return {
		text: "The answer's patch cannot be used. Read the answer, or send it back:",
		commands: [decide("redo")]
	};
	if (status.patch.state === "none") return {
		text: "Read the answer. There is no patch to test.",
		commands: []
	};
	const verify = call("verify", status.request?.repo === "synthetic" ? "--repo synthetic" : "--repo . --test 'YOUR TEST COMMAND'");
	if (!verification) return {
		text: "Read the patch, test it in a new clone, and decide:",
		commands: [verify, decide("accept")]
	};
	if (isPassing(verification)) return {
		text: "Read the patch, and decide (accept, reject or redo):",
		commands: [decide("accept")]
	};
	if (verification.result === "setup_failed") return {
		text: "The tests could not run. Read why above, and verify again:",
		commands: [verify]
	};
	return {
		text: "The patch does not pass the tests. Send it back, or reject it:",
		commands: [decide("redo")]
	};
}
const MAX_SHOWN_ANSWER = 262144;
const MAX_SHOWN_PATCH = 524288;
const LOG_TAIL = 8192;
const HEADLINES = {
	review_ready: "Ready for review",
	process_failed: "The agent failed",
	invalid_output: "No complete answer",
	timeout: "Stopped at the deadline",
	output_limit: "Stopped for too much output",
	cancelled: "Cancelled",
	launch_error: "Could not start"
};
const TEST_RESULTS = {
	fixed: "Fixed: the tests fail before the patch and pass after it.",
	still_passing: "Still passing: the tests pass before and after, so they do not show that the patch mends anything.",
	still_failing: "Still failing: the tests fail before the patch and after it.",
	broke: "Broke: the tests pass before the patch and fail after it.",
	no_patch: "No patch was proposed, so there was nothing to test.",
	setup_failed: "Not tested: the setup failed, or the test command is missing."
};
const RUN_TITLES = new Map([
	["before", "Before the patch"],
	["after", "After the patch"],
	["own-tests", "With the patch's own tests"]
]);
function titleOf({ name }) {
	return name.startsWith("setup-") ? `Setup (${name.slice(6)})` : RUN_TITLES.get(name) ?? name;
}
function excerptOf({ folder, status }, name, limit) {
	const recorded = status.files[name];
	return recorded && {
		text: headOf((0, node_path.join)(folder, name), Math.min(limit, recorded.bytes)),
		cut: recorded.bytes > limit
	};
}
function factsOf(status) {
	const { agent, source, usage, tool_calls: calls, guidance, confinement, attempts } = status;
	const figure = (count, label) => count === null ? [] : [`${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${label}`];
	return [
		["Agent", [
			agent.name,
			agent.version,
			agent.model && `(${agent.model})`
		].filter(Boolean).join(" ")],
		["Commit", source.commit && `${source.commit.slice(0, 12)}${source.merge_base ? `, against ${source.merge_base.slice(0, 12)}` : ""}`],
		["Folder", source.subfolder],
		["Patch", status.wrapper_exit === 0 && status.request && (status.patch.state === "proposed" ? status.patch.detail : status.patch.state)],
		["Tool calls", calls.succeeded + calls.failed + calls.denied > 0 && `${calls.succeeded} succeeded, ${calls.failed} failed, ${calls.denied} denied`],
		["Tokens", [
			...figure(usage.input_tokens, "in"),
			...figure(usage.output_tokens, "out"),
			...figure(usage.cached_tokens || null, "cached")
		].join(", ")],
		["Cost", usage.cost_usd !== null && `$${usage.cost_usd.toFixed(4)}, as the agent reports it`],
		["Time", `${status.elapsed_seconds.toFixed(1)} s`],
		["Earlier tries", attempts.map((attempt) => attempt.reason ?? attempt.verdict).join(", ")],
		["Last retry", status.last_retry],
		["Confined", status.request && status.command.length > 0 && (confinement.active ? "yes" : `no: ${confinement.detail}`)],
		["Guidance", guidance && (guidance.rule_file ?? guidance.level)],
		["Withheld", listSome(status.withheld)],
		["Redacted", status.redactions > 0 && plural(status.redactions, "place")],
		["Run", status.run_id]
	].filter((fact) => !!fact[1]);
}
function viewOf(evidence, place) {
	const { folder, status, verification, decision, checks } = evidence;
	const answer = excerptOf(evidence, FILES.answer, MAX_SHOWN_ANSWER);
	if (answer && status.findings.length > 0) answer.text = lastBlock(answer.text, "proffer-findings")?.rest ?? answer.text;
	const failed = status.wrapper_exit !== 0 || verification && !isPassing(verification);
	const restored = verification?.restored.length ? [`The patch touches tests or their configuration, so the deciding run left out new files and used the originals of: ${listSome(verification.restored, 20)}.`] : [];
	return {
		status,
		tone: failed ? "bad" : verification?.result === "fixed" ? "good" : "neutral",
		headline: `${HEADLINES[status.verdict]}${status.agent.simulated ? " (simulated)" : ""}`,
		next: nextStep(evidence, place),
		facts: factsOf(status),
		answer,
		patch: excerptOf(evidence, FILES.patch, MAX_SHOWN_PATCH),
		tests: verification && TEST_RESULTS[verification.result],
		commandRuns: [...verification?.runs ?? [], ...checks?.runs ?? []].filter((run) => !(run.passed && run.name.startsWith("setup-"))).map((run) => ({
			...run,
			title: titleOf(run),
			output: withoutColours(tailOf((0, node_path.join)(folder, run.log), LOG_TAIL))
		})),
		decisions: (decision ? [decision, ...decision.earlier.toReversed()] : []).map((entry) => `${entry.decision}${entry.unverified ? " (without a passing verification)" : ""} by ${entry.by} at ${entry.at}: ${entry.reason}`),
		warnings: [
			...status.patch.state === "refused" ? [`The patch in the answer was refused. ${status.patch.detail}`] : [],
			...status.warnings,
			...restored,
			...verification?.warnings ?? [],
			...checks?.problem ? [checks.problem] : []
		],
		stderr: withoutColours(tailOf((0, node_path.join)(folder, FILES.stderr), LOG_TAIL)).trim()
	};
}
function verdictLine(status) {
	return `exit ${status.wrapper_exit}: ${status.verdict}${status.reason ? ` (${status.reason})` : ""}`;
}
async function artifactClient() {
	return (await Promise.resolve().then(() => require("./action-artifact.js"))).default;
}
const owed = new Map();
function save(name, json) {
	if (process.env.GITHUB_STATE) saveState(name, json);
}
function owe(shipment) {
	save("shipments", JSON.stringify([...owed.set(shipment.folder, shipment).values()]));
}
function discharge(folder) {
	owed.delete(folder);
	save("shipments", JSON.stringify([...owed.values()]));
}
function saveLeftoversFromNowOn() {
	observeWatch((listed) => save("leftovers", listed));
}
function savedWork() {
	const read = (name) => JSON.parse(getState(name) || "[]");
	const leftovers = read("leftovers").map((leftover) => "marks" in leftover ? { marks: leftover.marks } : leftover);
	return {
		shipments: read("shipments"),
		leftovers
	};
}
const TRIES = 3;
const COMPRESSION_LEVEL = 1;
const FINAL_FAILURE = /storage quota|not currently supported on GHES|Unable to get the ACTIONS_/i;
function uniqueName(prefix) {
	const { GITHUB_JOB = "job", GITHUB_RUN_ATTEMPT = "1" } = process.env;
	return `${prefix}-${GITHUB_JOB.replace(/[^\w-]/g, "_")}-${GITHUB_RUN_ATTEMPT}-${shortId()}`;
}
function urlOf(id) {
	const { GITHUB_SERVER_URL = "https://github.com", GITHUB_REPOSITORY, GITHUB_RUN_ID } = process.env;
	return GITHUB_REPOSITORY && GITHUB_RUN_ID ? `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}/artifacts/${id}` : void 0;
}
function filesIn(folder) {
	return (0, node_fs.readdirSync)(folder, { withFileTypes: true }).filter((entry) => !entry.name.startsWith(".")).flatMap((entry) => entry.isDirectory() ? filesIn((0, node_path.join)(folder, entry.name)) : entry.isFile() ? [(0, node_path.join)(folder, entry.name)] : []);
}
function uploadable(folder) {
	return filesIn(folder).filter((path) => {
		const refused = /[":<>|*?\r\n]/.test((0, node_path.relative)(folder, path));
		if (refused) log.line(`Left out of the artifact, because of a character in its name: ${path}`);
		return !refused;
	});
}
function within(seconds, work) {
	return new Promise((resolve, reject) => {
		const timer = setTimeout(() => reject(new Error(`no answer in ${seconds.toFixed(0)} s`)), Math.min(seconds * 1e3, 2 ** 31 - 1));
		work.then(resolve, reject).finally(() => clearTimeout(timer));
	});
}
async function upload({ folder, name: wanted }, options) {
	const deadline = process.uptime() + options["upload-seconds"];
	const settings = {
		retentionDays: options["retention-days"],
		compressionLevel: COMPRESSION_LEVEL
	};
	const abandoned = [];
	owe({
		folder,
		name: wanted
	});
	for (let tried = 1;; tried++) {
		const name = tried === 1 ? wanted : `${wanted}-${shortId()}`;
		const attempt = artifactClient().then((client) => client.uploadArtifact(name, uploadable(folder), folder, settings)).then(({ id = 0 }) => ({
			name,
			id,
			url: urlOf(id)
		}));
		const late = Promise.any(abandoned).catch(() => new Promise(() => {}));
		abandoned.push(attempt);
		try {
			const uploaded = await within((deadline - process.uptime()) / (TRIES - tried + 1), Promise.race([attempt, late]));
			discharge(folder);
			return uploaded;
		} catch (error) {
			const failure = oneLine(messageOf(error), 400);
			if (FINAL_FAILURE.test(failure)) discharge(folder);
			if (tried === TRIES || FINAL_FAILURE.test(failure)) return { failure };
			log.line(`The upload failed (${failure}); trying again under a new name.`);
			if (!failure.includes("(409)")) await (0, node_timers_promises.setTimeout)(200 * tried);
		}
	}
}
const MAX_SUMMARY_BYTES = 1e6;
function newEvidenceFolder() {
	return (0, node_path.join)(temporaryRoot(), `proffer-evidence-${shortId()}`);
}
const install = async (...order) => (await Promise.resolve().then(() => require("./action-install.js"))).installAgent(...order);
function announceFailure({ status }) {
	if (status.wrapper_exit !== 0) annotate("error", `${status.wrapper_exit} ${status.verdict}: ${status.detail}`, { title: `Proffer ${verdictLine(status)}` });
}
async function ship(shipment, code, options) {
	const result = await upload(shipment, options);
	if (!("failure" in result)) {
		setOutputs({
			"artifact-name": result.name,
			"artifact-id": result.id,
			"artifact-url": result.url
		});
		return {
			code,
			artifact: result,
			notes: []
		};
	}
	const failing = options["on-upload-failure"] === "fail";
	const note = `The upload failed (${result.failure}). The verdict stands, and the evidence is in ${shipment.folder} until the job ends.`;
	annotate(failing ? "error" : "warning", `${note}${failing ? " If the account's storage is full, `on-upload-failure: warn` keeps a 0." : ""}`, { title: "Proffer: upload failed" });
	return {
		code: code === 0 && failing ? 1 : code,
		notes: [note]
	};
}
async function comment(evidence, artifact, { options, signal }) {
	try {
		const { publish } = await Promise.resolve().then(() => require("./action-publish.js"));
		log.line(await publish({
			evidence,
			options,
			artifact,
			signal
		}));
		return [];
	} catch (error) {
		const note = `Nothing was published. ${explain(error).detail}`;
		annotate("warning", note, { title: "Proffer: no comment" });
		return [note];
	}
}
async function summarise(evidence, artifact, notes) {
	const { renderMarkdown } = await Promise.resolve().then(() => require("./action-markdown.js"));
	await writeSummary(renderMarkdown(viewOf(evidence, placeOfArtifact(artifact)), {
		limit: MAX_SUMMARY_BYTES,
		artifact,
		notes
	}));
}
async function deliver(evidence, name, wantedCode, step) {
	setOutputs({
		...outputsOf(evidence),
		"exit-code": wantedCode,
		"artifact-name": name
	});
	const { code, artifact, notes } = await ship({
		folder: evidence.folder,
		name
	}, wantedCode, step.options);
	const commented = step.options.comment && !step.signal.aborted ? await comment(evidence, artifact, step) : [];
	await summarise(evidence, artifact, [...notes, ...commented]);
	return code;
}
Object.defineProperty(exports, "ANYWHERE", {
	enumerable: true,
	get: function() {
		return ANYWHERE;
	}
});
Object.defineProperty(exports, "DIGESTED_FILES", {
	enumerable: true,
	get: function() {
		return DIGESTED_FILES;
	}
});
Object.defineProperty(exports, "EXIT_CODES", {
	enumerable: true,
	get: function() {
		return EXIT_CODES;
	}
});
Object.defineProperty(exports, "FILES", {
	enumerable: true,
	get: function() {
		return FILES;
	}
});
Object.defineProperty(exports, "FINDINGS_FORMAT", {
	enumerable: true,
	get: function() {
		return FINDINGS_FORMAT;
	}
});
Object.defineProperty(exports, "ProcessTree", {
	enumerable: true,
	get: function() {
		return ProcessTree;
	}
});
Object.defineProperty(exports, "RULE_FILE", {
	enumerable: true,
	get: function() {
		return RULE_FILE;
	}
});
Object.defineProperty(exports, "SYNTHETIC", {
	enumerable: true,
	get: function() {
		return SYNTHETIC;
	}
});
Object.defineProperty(exports, "TEST_RESULTS", {
	enumerable: true,
	get: function() {
		return TEST_RESULTS;
	}
});
Object.defineProperty(exports, "UserError", {
	enumerable: true,
	get: function() {
		return UserError;
	}
});
Object.defineProperty(exports, "__commonJSMin", {
	enumerable: true,
	get: function() {
		return __commonJSMin;
	}
});
Object.defineProperty(exports, "__exportAll", {
	enumerable: true,
	get: function() {
		return __exportAll;
	}
});
Object.defineProperty(exports, "__toESM", {
	enumerable: true,
	get: function() {
		return __toESM;
	}
});
Object.defineProperty(exports, "_enum", {
	enumerable: true,
	get: function() {
		return _enum;
	}
});
Object.defineProperty(exports, "_maxLength", {
	enumerable: true,
	get: function() {
		return _maxLength;
	}
});
Object.defineProperty(exports, "_minLength", {
	enumerable: true,
	get: function() {
		return _minLength;
	}
});
Object.defineProperty(exports, "_nonnegative", {
	enumerable: true,
	get: function() {
		return _nonnegative;
	}
});
Object.defineProperty(exports, "_positive", {
	enumerable: true,
	get: function() {
		return _positive;
	}
});
Object.defineProperty(exports, "_regex", {
	enumerable: true,
	get: function() {
		return _regex;
	}
});
Object.defineProperty(exports, "_toUpperCase", {
	enumerable: true,
	get: function() {
		return _toUpperCase;
	}
});
Object.defineProperty(exports, "_trim", {
	enumerable: true,
	get: function() {
		return _trim;
	}
});
Object.defineProperty(exports, "annotate", {
	enumerable: true,
	get: function() {
		return annotate;
	}
});
Object.defineProperty(exports, "annotateFindings", {
	enumerable: true,
	get: function() {
		return annotateFindings;
	}
});
Object.defineProperty(exports, "announceFailure", {
	enumerable: true,
	get: function() {
		return announceFailure;
	}
});
Object.defineProperty(exports, "anonymousFile", {
	enumerable: true,
	get: function() {
		return anonymousFile;
	}
});
Object.defineProperty(exports, "array", {
	enumerable: true,
	get: function() {
		return array;
	}
});
Object.defineProperty(exports, "artifactClient", {
	enumerable: true,
	get: function() {
		return artifactClient;
	}
});
Object.defineProperty(exports, "boolean", {
	enumerable: true,
	get: function() {
		return boolean;
	}
});
Object.defineProperty(exports, "bundledFile", {
	enumerable: true,
	get: function() {
		return bundledFile;
	}
});
Object.defineProperty(exports, "cancelled", {
	enumerable: true,
	get: function() {
		return cancelled;
	}
});
Object.defineProperty(exports, "clip", {
	enumerable: true,
	get: function() {
		return clip;
	}
});
Object.defineProperty(exports, "comment", {
	enumerable: true,
	get: function() {
		return comment;
	}
});
Object.defineProperty(exports, "createScratch", {
	enumerable: true,
	get: function() {
		return createScratch;
	}
});
Object.defineProperty(exports, "debug", {
	enumerable: true,
	get: function() {
		return debug;
	}
});
Object.defineProperty(exports, "deliver", {
	enumerable: true,
	get: function() {
		return deliver;
	}
});
Object.defineProperty(exports, "digestOfFile", {
	enumerable: true,
	get: function() {
		return digestOfFile;
	}
});
Object.defineProperty(exports, "discharge", {
	enumerable: true,
	get: function() {
		return discharge;
	}
});
Object.defineProperty(exports, "en_default", {
	enumerable: true,
	get: function() {
		return en_default;
	}
});
Object.defineProperty(exports, "error", {
	enumerable: true,
	get: function() {
		return error;
	}
});
Object.defineProperty(exports, "errorCode", {
	enumerable: true,
	get: function() {
		return errorCode;
	}
});
Object.defineProperty(exports, "exec", {
	enumerable: true,
	get: function() {
		return exec;
	}
});
Object.defineProperty(exports, "exitWith", {
	enumerable: true,
	get: function() {
		return exitWith;
	}
});
Object.defineProperty(exports, "explain", {
	enumerable: true,
	get: function() {
		return explain;
	}
});
Object.defineProperty(exports, "failureOf", {
	enumerable: true,
	get: function() {
		return failureOf;
	}
});
Object.defineProperty(exports, "fenced", {
	enumerable: true,
	get: function() {
		return fenced;
	}
});
Object.defineProperty(exports, "guidanceText", {
	enumerable: true,
	get: function() {
		return guidanceText;
	}
});
Object.defineProperty(exports, "harmless", {
	enumerable: true,
	get: function() {
		return harmless;
	}
});
Object.defineProperty(exports, "headOf", {
	enumerable: true,
	get: function() {
		return headOf;
	}
});
Object.defineProperty(exports, "info", {
	enumerable: true,
	get: function() {
		return info;
	}
});
Object.defineProperty(exports, "install", {
	enumerable: true,
	get: function() {
		return install;
	}
});
Object.defineProperty(exports, "int", {
	enumerable: true,
	get: function() {
		return int;
	}
});
Object.defineProperty(exports, "interruptedOutputs", {
	enumerable: true,
	get: function() {
		return interruptedOutputs;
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
Object.defineProperty(exports, "isPassing", {
	enumerable: true,
	get: function() {
		return isPassing;
	}
});
Object.defineProperty(exports, "lastLine", {
	enumerable: true,
	get: function() {
		return lastLine;
	}
});
Object.defineProperty(exports, "listSome", {
	enumerable: true,
	get: function() {
		return listSome;
	}
});
Object.defineProperty(exports, "literal", {
	enumerable: true,
	get: function() {
		return literal;
	}
});
Object.defineProperty(exports, "loadRenderer", {
	enumerable: true,
	get: function() {
		return loadRenderer;
	}
});
Object.defineProperty(exports, "log", {
	enumerable: true,
	get: function() {
		return log;
	}
});
Object.defineProperty(exports, "messageOf", {
	enumerable: true,
	get: function() {
		return messageOf;
	}
});
Object.defineProperty(exports, "mkdirP", {
	enumerable: true,
	get: function() {
		return mkdirP;
	}
});
Object.defineProperty(exports, "namesIn", {
	enumerable: true,
	get: function() {
		return namesIn;
	}
});
Object.defineProperty(exports, "newEvidenceFolder", {
	enumerable: true,
	get: function() {
		return newEvidenceFolder;
	}
});
Object.defineProperty(exports, "nullable", {
	enumerable: true,
	get: function() {
		return nullable;
	}
});
Object.defineProperty(exports, "number", {
	enumerable: true,
	get: function() {
		return number;
	}
});
Object.defineProperty(exports, "object", {
	enumerable: true,
	get: function() {
		return object;
	}
});
Object.defineProperty(exports, "oneLine", {
	enumerable: true,
	get: function() {
		return oneLine;
	}
});
Object.defineProperty(exports, "optional", {
	enumerable: true,
	get: function() {
		return optional$1;
	}
});
Object.defineProperty(exports, "outputsOf", {
	enumerable: true,
	get: function() {
		return outputsOf;
	}
});
Object.defineProperty(exports, "owe", {
	enumerable: true,
	get: function() {
		return owe;
	}
});
Object.defineProperty(exports, "parseChoice", {
	enumerable: true,
	get: function() {
		return parseChoice;
	}
});
Object.defineProperty(exports, "patchDigest", {
	enumerable: true,
	get: function() {
		return patchDigest;
	}
});
Object.defineProperty(exports, "pipe", {
	enumerable: true,
	get: function() {
		return pipe$1;
	}
});
Object.defineProperty(exports, "placeOfArtifact", {
	enumerable: true,
	get: function() {
		return placeOfArtifact;
	}
});
Object.defineProperty(exports, "plural", {
	enumerable: true,
	get: function() {
		return plural;
	}
});
Object.defineProperty(exports, "prefault", {
	enumerable: true,
	get: function() {
		return prefault;
	}
});
Object.defineProperty(exports, "printable", {
	enumerable: true,
	get: function() {
		return printable;
	}
});
Object.defineProperty(exports, "readBlock", {
	enumerable: true,
	get: function() {
		return readBlock;
	}
});
Object.defineProperty(exports, "readFindings", {
	enumerable: true,
	get: function() {
		return readFindings;
	}
});
Object.defineProperty(exports, "readInputs", {
	enumerable: true,
	get: function() {
		return readInputs;
	}
});
Object.defineProperty(exports, "readOptions", {
	enumerable: true,
	get: function() {
		return readOptions;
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
Object.defineProperty(exports, "record", {
	enumerable: true,
	get: function() {
		return record;
	}
});
Object.defineProperty(exports, "redraw", {
	enumerable: true,
	get: function() {
		return redraw;
	}
});
Object.defineProperty(exports, "refine", {
	enumerable: true,
	get: function() {
		return refine;
	}
});
Object.defineProperty(exports, "refreshWatch", {
	enumerable: true,
	get: function() {
		return refreshWatch;
	}
});
Object.defineProperty(exports, "refuseProblems", {
	enumerable: true,
	get: function() {
		return refuseProblems;
	}
});
Object.defineProperty(exports, "removeFolder", {
	enumerable: true,
	get: function() {
		return removeFolder;
	}
});
Object.defineProperty(exports, "rmRF", {
	enumerable: true,
	get: function() {
		return rmRF;
	}
});
Object.defineProperty(exports, "saveLeftoversFromNowOn", {
	enumerable: true,
	get: function() {
		return saveLeftoversFromNowOn;
	}
});
Object.defineProperty(exports, "savedWork", {
	enumerable: true,
	get: function() {
		return savedWork;
	}
});
Object.defineProperty(exports, "setOutputs", {
	enumerable: true,
	get: function() {
		return setOutputs;
	}
});
Object.defineProperty(exports, "setSecret", {
	enumerable: true,
	get: function() {
		return setSecret;
	}
});
Object.defineProperty(exports, "sha256", {
	enumerable: true,
	get: function() {
		return sha256;
	}
});
Object.defineProperty(exports, "shellLine", {
	enumerable: true,
	get: function() {
		return shellLine;
	}
});
Object.defineProperty(exports, "ship", {
	enumerable: true,
	get: function() {
		return ship;
	}
});
Object.defineProperty(exports, "shortId", {
	enumerable: true,
	get: function() {
		return shortId;
	}
});
Object.defineProperty(exports, "stopCommands", {
	enumerable: true,
	get: function() {
		return stopCommands;
	}
});
Object.defineProperty(exports, "strictObject", {
	enumerable: true,
	get: function() {
		return strictObject;
	}
});
Object.defineProperty(exports, "string", {
	enumerable: true,
	get: function() {
		return string;
	}
});
Object.defineProperty(exports, "summarise", {
	enumerable: true,
	get: function() {
		return summarise;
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
Object.defineProperty(exports, "titleOf", {
	enumerable: true,
	get: function() {
		return titleOf;
	}
});
Object.defineProperty(exports, "uniqueName", {
	enumerable: true,
	get: function() {
		return uniqueName;
	}
});
Object.defineProperty(exports, "upload", {
	enumerable: true,
	get: function() {
		return upload;
	}
});
Object.defineProperty(exports, "urlOf", {
	enumerable: true,
	get: function() {
		return urlOf;
	}
});
Object.defineProperty(exports, "verdictLine", {
	enumerable: true,
	get: function() {
		return verdictLine;
	}
});
Object.defineProperty(exports, "viewOf", {
	enumerable: true,
	get: function() {
		return viewOf;
	}
});
Object.defineProperty(exports, "warning", {
	enumerable: true,
	get: function() {
		return warning;
	}
});
Object.defineProperty(exports, "watch", {
	enumerable: true,
	get: function() {
		return watch;
	}
});
Object.defineProperty(exports, "withCommandsStopped", {
	enumerable: true,
	get: function() {
		return withCommandsStopped;
	}
});
Object.defineProperty(exports, "withLineFeeds", {
	enumerable: true,
	get: function() {
		return withLineFeeds;
	}
});
Object.defineProperty(exports, "withScratch", {
	enumerable: true,
	get: function() {
		return withScratch;
	}
});
Object.defineProperty(exports, "within", {
	enumerable: true,
	get: function() {
		return within;
	}
});
Object.defineProperty(exports, "withoutColours", {
	enumerable: true,
	get: function() {
		return withoutColours;
	}
});
Object.defineProperty(exports, "writeAtomically", {
	enumerable: true,
	get: function() {
		return writeAtomically;
	}
});
Object.defineProperty(exports, "writeSummary", {
	enumerable: true,
	get: function() {
		return writeSummary;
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
