const require_scratch = require("./process-scratch.js");
const require_text = require("./base-text.js");
const require_host = require("./base-host.js");
let node_crypto = require("node:crypto");
let node_path = require("node:path");
let node_fs = require("node:fs");
let node_timers_promises = require("node:timers/promises");
let node_child_process = require("node:child_process");
let node_os = require("node:os");
const LONGEST_TIMER_MILLISECONDS = 2 ** 31 - 1;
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
async function waitFor(work, limits) {
	const { seconds = 1e400, signal } = limits;
	const finished = new AbortController();
	const gaveUp = new Promise((_, reject) => {
		const cancel = () => reject(new Error("cancelled"));
		const timeOut = () => reject(new Error(`no answer in ${seconds.toFixed(0)} s`));
		const timer = setTimeout(timeOut, Math.min(seconds * 1e3, LONGEST_TIMER_MILLISECONDS));
		finished.signal.addEventListener("abort", () => clearTimeout(timer));
		if (signal?.aborted) cancel();
		signal?.addEventListener("abort", cancel, { signal: finished.signal });
	});
	try {
		return await Promise.race([gaveUp, work]);
	} finally {
		finished.abort();
	}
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
		...require_scratch.explain(error)
	};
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
	return stream.isTTY && require_host.host.wantsColour ? (colour, text) => `\x1b[${COLOURS[colour]}m${text}\x1b[0m` : (_, text) => text;
}
function escapeForLog(text) {
	return require_text.printable(text).replaceAll("##[", "##​[").replace(/^([^\S\n]*)::/gm, "$1:​:");
}
const RECORDS_LOCK = "decision.json";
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
			exited: Promise.resolve({ launchError: require_scratch.messageOf(error) })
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
	const channel = require_scratch.anonymousFile(folder);
	const description = Buffer.from(JSON.stringify({
		argv: command.argv,
		env: command.env
	}));
	(0, node_fs.writeFileSync)(channel, description);
	const argv = [
		...command.confinement ?? [],
		process.execPath,
		require_scratch.bundledFile("shim.js")
	];
	const outer = start({
		...command,
		argv,
		env: jobTags
	}, [...outputs, channel]);
	const exited = outer.exited.then((exit) => {
		const written = require_scratch.readRange(channel, description.length, 4096).toString();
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
		this.fd = require_scratch.anonymousFile(folder);
		(0, node_fs.writeSync)(this.fd, FIRST_SENTINEL);
	}
	jobTags() {
		return process.platform === "linux" ? [(0, node_fs.readlinkSync)(`/proc/self/fd/${this.fd}`)] : [];
	}
	pump() {
		if (!require_scratch.readRange(this.fd, this.position - this.sentinel.length, this.sentinel.length).equals(this.sentinel)) {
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
		const chunk = require_scratch.readRange(this.fd, this.position, Math.max(0, Math.min(waiting, room, CHUNK_BYTES)));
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
	throw new require_scratch.UserError("Runs need POSIX process groups, which Windows lacks.", "Use Linux, macOS or WSL.", "unsupported_platform");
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
		const newCause = this.stop ? void 0 : this.causeToStop(now);
		if (newCause) {
			this.stop = newCause;
			this.killAt = now + graceSeconds(newCause);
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
	job.signal?.throwIfAborted();
	const folder = job.spoolFolder ?? require_scratch.temporaryRoot();
	const spools = (job.stderr ? [job.stdout, job.stderr] : [job.stdout]).map((sink) => new Spool(folder, job.maxBytes, sink));
	const tag = `PROFFER_JOB_${(0, node_crypto.randomUUID)().replaceAll("-", "")}`;
	const watched = {
		jobTags: [`${tag}=`, ...spools.flatMap((spool) => spool.jobTags())],
		leader: void 0
	};
	const release = require_scratch.watch(watched);
	try {
		const { pid, exited } = launch(job, [spools[0].fd, spools.at(-1).fd], { [tag]: "1" }, folder);
		if (pid === void 0) return {
			exit: await exited,
			stop: void 0,
			survivors: [],
			rewound: false
		};
		watched.leader = pid;
		require_scratch.refreshWatch();
		return await new Supervision(job, spools, new require_scratch.ProcessTree(watched.jobTags, pid, process.uptime()), pid).follow(exited);
	} finally {
		release();
		for (const spool of spools) spool.close();
	}
}
function isObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
const objectIn = (value) => isObject(value) ? value : {};
const objectsIn = (value) => Array.isArray(value) ? value.filter(isObject) : [];
const textIn = (value) => typeof value === "string" ? value : "";
const countIn = (value) => Number.isSafeInteger(value) && value >= 0 ? value : null;
function asJson(value) {
	return `${JSON.stringify(value, null, 2)}\n`;
}
function textsIn(value) {
	return Array.isArray(value) ? value.filter((item) => typeof item === "string") : [];
}
function parseJsonOrUndefined(text) {
	try {
		return JSON.parse(text);
	} catch {
		return;
	}
}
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
	const text = require_text.withoutColours(channel);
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
		const outcome = "success" in result || kind === "function" ? "succeeded" : "failed";
		transcript.toolEnded(id, denied ? "denied" : outcome);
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
	if (level === "off") return;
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
const BYTES_PER_UNIT = {
	b: 1,
	kb: 1e3,
	mb: 1e6,
	gb: 1e9,
	kib: 1024,
	mib: 2 ** 20,
	gib: 2 ** 30
};
const DECIMAL_NUMBER = /^\+?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;
const RESERVED_VARIABLE = /^(?:ACTIONS_|INPUT_|STATE_|GITHUB_(?:ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)$|HOME$)/;
const COMMA_BETWEEN_GLOBS = /\s*,\s*(?![^{]*\})/;
function matching(expected, pattern) {
	return {
		expected,
		read: (text) => pattern.test(text.trim()) ? text.trim() : void 0
	};
}
function linesOf(text) {
	return require_text.withLineFeeds(text).split("\n").map((line) => line.trim()).filter((line) => line !== "" && !line.startsWith("#"));
}
function choice(choices) {
	return {
		expected: `one of ${choices.join(", ")}`,
		read: (text) => require_text.parseChoice(text, choices)
	};
}
function wholeNumber(least, most) {
	return {
		expected: `a whole number from ${least} to ${most}`,
		read(text) {
			const value = Number(/^#?(\d+)$/.exec(text.trim())?.[1]);
			return value >= least && value <= most ? value : void 0;
		}
	};
}
const verbatim = {
	expected: "text",
	read: (text) => text
};
const trimmed = {
	expected: "text",
	read: (text) => text.trim()
};
const name = matching("a name that does not start with a hyphen", /^[^-\p{Cc}]\P{Cc}*$/u);
const version = matching("an exact version, such as 1.2.3", /^\d+\.\d+\.\d+[\w.-]*$/);
const url = matching("an http or https URL", /^https?:\/\/[^\s"'\\]+$/);
const artifactName = matching("a name of at most 200 characters without any of \" : < > | * ? \\ /", /^[^":<>|*?\\/\p{Cc}]{1,200}$/u);
const boolean = {
	expected: "true or false",
	form: "switch",
	read(text) {
		const word = require_text.parseChoice(text, ["true", "false"]);
		return word && word === "true";
	}
};
const seconds = {
	expected: "a finite number of seconds above 0, such as 900",
	read(text) {
		const value = DECIMAL_NUMBER.test(text.trim()) ? Number(text) : 0;
		return value > 0 && Number.isFinite(value) ? value : void 0;
	}
};
const size = {
	expected: "a size of at least one byte, such as 64MiB",
	read(text) {
		const [, amount, unit = "b"] = /^(\d+(?:\.\d+)?) *([kmg]i?b|b)?$/.exec(text.trim().toLowerCase()) ?? [];
		const bytes = Math.floor(Number(amount) * BYTES_PER_UNIT[unit]);
		return bytes >= 1 && Number.isSafeInteger(bytes) ? bytes : void 0;
	}
};
const words = {
	expected: "a JSON array of strings, or words whose quotes are closed",
	read(text) {
		const isJson = /^\[\s*["\]\d]/.test(text.trim());
		let list;
		try {
			list = isJson ? JSON.parse(text) : split(text.trim());
		} catch {
			return;
		}
		return list[0] && list.every((word) => typeof word === "string") ? list : void 0;
	}
};
const lines = {
	expected: "one item a line",
	form: "list",
	read: linesOf
};
const globs = {
	expected: "globs",
	form: "list",
	read: (text) => linesOf(text).flatMap((line) => line.split(COMMA_BETWEEN_GLOBS)).filter((glob) => glob !== "" && glob !== "!")
};
const variables = {
	expected: "one NAME or NAME=value a line, and neither HOME nor a variable that controls the runner",
	form: "list",
	read(text) {
		const found = {};
		for (const line of linesOf(text)) {
			const [, variable, value] = /^([A-Za-z_]\w*)\s*(?:=\s*(.*))?$/.exec(line) ?? [];
			if (!variable || RESERVED_VARIABLE.test(variable)) return;
			found[variable] = value ?? require_host.host.variables[variable];
		}
		return found;
	}
};
const MODES = [
	"run",
	"verify",
	"publish",
	"plan",
	"patrol",
	"gather"
];
const FORMATS = ["json", "stream-json"];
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
const INPUTS = {
	action: { mode: {
		name: "mode",
		type: choice(MODES),
		preset: "run",
		about: "What the step does: `run`, `verify`, `publish`, or for a team `plan`, `patrol` and `gather`."
	} },
	agent: {
		name: {
			name: "agent",
			type: trimmed,
			about: "One of {agents}. Default: `cursor`, or `command` when `command` is set."
		},
		model: {
			name: "model",
			type: name,
			about: "The model. Cursor needs one; `auto` works on every plan."
		},
		key: {
			name: "api-key",
			type: trimmed,
			secret: true,
			about: "The agent's key. Default: the agent's usual variable."
		},
		baseUrl: {
			name: "base-url",
			type: url,
			about: "A gateway to use in place of the vendor's API."
		},
		version: {
			name: "agent-version",
			type: version,
			about: "The version to install if the agent is not on PATH. Default: the pinned one."
		},
		command: {
			name: "command",
			type: words,
			about: "Your own agent: a JSON array, or words with shell-style quotes and no expansion. The arguments `{prompt}` and `{prompt-file}` are replaced."
		},
		format: {
			name: "format",
			type: choice(FORMATS),
			about: "`json` or `stream-json`, for the agent and the validator alike. Default: `json` for a command, else `stream-json`."
		},
		partial: {
			name: "partial",
			type: boolean,
			preset: "false",
			about: "Have Cursor stream its text piece by piece."
		},
		simulatorCase: {
			name: "case",
			type: choice(SIMULATOR_CASES),
			preset: "success",
			about: `The simulator's script: ${require_text.listAsCode(SIMULATOR_CASES)}.`
		}
	},
	source: {
		repo: {
			name: "repo",
			type: trimmed,
			about: "A folder in a git repository (a subfolder narrows the work to it), or `synthetic`. Default: `.`, or `synthetic` for the simulator."
		},
		ref: {
			name: "ref",
			type: name,
			about: "The commit to check out. Default: `HEAD`, or on a pull request its head commit."
		},
		base: {
			name: "base",
			type: name,
			about: "Review the change from the merge base with this branch or commit."
		},
		pullNumber: {
			name: "pr",
			type: wholeNumber(1, 2 ** 31 - 1),
			about: "The number of the pull request to review, for a run that its event did not start."
		}
	},
	task: {
		prompt: {
			name: "prompt",
			type: verbatim,
			about: "The task. Default: a review, on a pull request, with `base`, or on the synthetic repository."
		},
		promptFile: {
			name: "prompt-file",
			type: trimmed,
			about: "A file that holds the task, read from the workflow's own checkout."
		},
		level: {
			name: "level",
			type: choice(LEVELS),
			preset: DEFAULT_LEVEL,
			about: "Guidance toward a small change: `off`, `lite`, `full` or `ultra`."
		},
		feedback: {
			name: "feedback",
			type: verbatim,
			about: "Why an earlier proposal was sent back. It goes into the brief."
		},
		previousRun: {
			name: "previous-run",
			type: name,
			about: "The id of the run that this one redoes."
		}
	},
	permissions: {
		access: {
			name: "access",
			type: choice(["read", "edit"]),
			preset: "read",
			about: "`edit` lets the agent change files in its checkout; that change is then the patch."
		},
		paths: {
			name: "paths",
			type: globs,
			preset: "",
			about: "Globs that a patch may touch, one a line; `!` forbids. Default: all but `.github/workflows` and agent configuration."
		},
		env: {
			name: "env",
			type: variables,
			preset: "",
			secret: true,
			about: "More variables for the agent, one `NAME` or `NAME=value` a line."
		},
		mount: {
			name: "mount",
			type: lines,
			preset: "",
			about: "More paths that confined processes may read, one a line."
		},
		trust: {
			name: "trust",
			type: boolean,
			preset: "false",
			about: "Pass Cursor's `--trust` for the cleaned checkout. Cursor needs it."
		},
		sandbox: {
			name: "sandbox",
			type: choice(["enabled", "disabled"]),
			preset: "enabled",
			about: "The agent's own sandbox: `enabled` or `disabled`."
		},
		confine: {
			name: "confine",
			type: choice([
				"auto",
				"required",
				"off"
			]),
			preset: "auto",
			about: "Proffer's confinement of the process: `auto`, `required` or `off`."
		},
		login: {
			name: "login",
			type: boolean,
			preset: "false",
			about: "On your own machine, let the agent use your login in place of a key."
		}
	},
	limits: {
		seconds: {
			name: "seconds",
			type: seconds,
			preset: "900",
			about: "The deadline for the agent, all tries together; in `verify`, for each command."
		},
		maxOutput: {
			name: "max-output",
			type: size,
			preset: "64MiB",
			about: "The cap for each of stdout and stderr."
		},
		retries: {
			name: "retries",
			type: wholeNumber(0, 10),
			preset: "0",
			about: "Further tries, for transient failures only."
		}
	},
	checks: {
		setup: {
			name: "setup",
			type: trimmed,
			about: "A bash command that installs what the tests need."
		},
		test: {
			name: "test",
			type: trimmed,
			about: "The bash command that runs the tests. Default: `auto`, which takes it, and `setup`, from the project's manifest and lock file."
		},
		reports: {
			name: "test-report",
			type: globs,
			preset: "",
			about: "Globs of the JUnit XML that the test command writes, for a runner that Proffer cannot read by itself."
		},
		env: {
			name: "test-env",
			type: variables,
			preset: "",
			secret: true,
			about: "More variables for `setup` and `test`, one `NAME` or `NAME=value` a line."
		}
	},
	artifact: {
		name: {
			name: "artifact-name",
			type: artifactName,
			about: "The artifact to write, or in `verify` and `publish` to read. Default: a name that is unique to the step."
		},
		retentionDays: {
			name: "retention-days",
			type: wholeNumber(1, 400),
			preset: "7",
			about: "How long the artifact is kept."
		},
		uploadSeconds: {
			name: "upload-seconds",
			type: seconds,
			preset: "180",
			about: "The deadline for the upload, all tries together."
		},
		onFailure: {
			name: "on-upload-failure",
			type: choice(["fail", "warn"]),
			preset: "fail",
			about: "With `warn`, a failed upload does not fail a step that would have passed."
		}
	},
	github: {
		comment: {
			name: "comment",
			type: boolean,
			preset: "false",
			about: "Publish the result on the pull request."
		},
		commentKey: {
			name: "comment-key",
			type: trimmed,
			about: "Runs with the same key update the same comment. Default: the workflow, job, step, agent, model and folder."
		},
		token: {
			name: "github-token",
			type: trimmed,
			secret: true,
			about: "For reading a pull request and for publishing. It never reaches the agent."
		}
	},
	team: {
		dir: {
			name: "dir",
			type: trimmed,
			preset: "docs/agents",
			about: "The team's folder."
		},
		onlyTask: {
			name: "task",
			type: trimmed,
			about: "Work on this task file only."
		},
		jobs: {
			name: "jobs",
			type: wholeNumber(1, 64),
			preset: "3",
			about: "How many tasks a patrol works on at once."
		},
		maxRuns: {
			name: "max-runs",
			type: wholeNumber(1, 1e5),
			preset: "50",
			about: "How many tasks a patrol runs before it stops."
		},
		maxDepth: {
			name: "max-depth",
			type: wholeNumber(1, 1e3),
			preset: "12",
			about: "How long a chain of tasks that follow from one request may grow."
		}
	}
};
const ALL_INPUTS = Object.entries(INPUTS).flatMap(([group, fields]) => Object.entries(fields).map(([field, input]) => ({
	...input,
	group,
	field
})));
const RUN_GROUPS = [
	"agent",
	"source",
	"task",
	"permissions",
	"limits"
];
function describeInput({ about }, agentNames) {
	return about.replace("{agents}", require_text.listAsCode(agentNames));
}
function pointedTo(file) {
	const written = (0, node_fs.readFileSync)(file, "utf8").replace(/^gitdir:/, "");
	return require_scratch.realPath((0, node_path.resolve)((0, node_path.dirname)(file), written.trim()));
}
function findGitLayout(folder) {
	const root = require_scratch.realPath(folder);
	const entry = (0, node_path.join)(root, ".git");
	if (!(0, node_fs.existsSync)(entry)) return (0, node_path.dirname)(root) === root ? void 0 : findGitLayout((0, node_path.dirname)(root));
	const gitFolder = require_scratch.isFolder(entry) ? require_scratch.realPath(entry) : pointedTo(entry);
	const common = (0, node_path.join)(gitFolder, "commondir");
	return {
		root,
		gitFolder,
		commonFolder: (0, node_fs.existsSync)(common) ? pointedTo(common) : gitFolder
	};
}
Object.defineProperty(exports, "ALL_INPUTS", {
	enumerable: true,
	get: function() {
		return ALL_INPUTS;
	}
});
Object.defineProperty(exports, "DEFAULT_LEVEL", {
	enumerable: true,
	get: function() {
		return DEFAULT_LEVEL;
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
Object.defineProperty(exports, "FORMATS", {
	enumerable: true,
	get: function() {
		return FORMATS;
	}
});
Object.defineProperty(exports, "INPUTS", {
	enumerable: true,
	get: function() {
		return INPUTS;
	}
});
Object.defineProperty(exports, "LEVELS", {
	enumerable: true,
	get: function() {
		return LEVELS;
	}
});
Object.defineProperty(exports, "NEXT_STEPS", {
	enumerable: true,
	get: function() {
		return NEXT_STEPS;
	}
});
Object.defineProperty(exports, "RECORDS_LOCK", {
	enumerable: true,
	get: function() {
		return RECORDS_LOCK;
	}
});
Object.defineProperty(exports, "RULE_FILE", {
	enumerable: true,
	get: function() {
		return RULE_FILE;
	}
});
Object.defineProperty(exports, "RUN_GROUPS", {
	enumerable: true,
	get: function() {
		return RUN_GROUPS;
	}
});
Object.defineProperty(exports, "START_UP_REFUSALS", {
	enumerable: true,
	get: function() {
		return START_UP_REFUSALS;
	}
});
Object.defineProperty(exports, "SYNTHETIC", {
	enumerable: true,
	get: function() {
		return SYNTHETIC;
	}
});
Object.defineProperty(exports, "asJson", {
	enumerable: true,
	get: function() {
		return asJson;
	}
});
Object.defineProperty(exports, "cancelOnSignals", {
	enumerable: true,
	get: function() {
		return cancelOnSignals;
	}
});
Object.defineProperty(exports, "cancelled", {
	enumerable: true,
	get: function() {
		return cancelled;
	}
});
Object.defineProperty(exports, "choice", {
	enumerable: true,
	get: function() {
		return choice;
	}
});
Object.defineProperty(exports, "classify", {
	enumerable: true,
	get: function() {
		return classify;
	}
});
Object.defineProperty(exports, "concludeResult", {
	enumerable: true,
	get: function() {
		return concludeResult;
	}
});
Object.defineProperty(exports, "countIn", {
	enumerable: true,
	get: function() {
		return countIn;
	}
});
Object.defineProperty(exports, "describeInput", {
	enumerable: true,
	get: function() {
		return describeInput;
	}
});
Object.defineProperty(exports, "escapeForLog", {
	enumerable: true,
	get: function() {
		return escapeForLog;
	}
});
Object.defineProperty(exports, "failureOf", {
	enumerable: true,
	get: function() {
		return failureOf;
	}
});
Object.defineProperty(exports, "findGitLayout", {
	enumerable: true,
	get: function() {
		return findGitLayout;
	}
});
Object.defineProperty(exports, "guidanceText", {
	enumerable: true,
	get: function() {
		return guidanceText;
	}
});
Object.defineProperty(exports, "isDelta", {
	enumerable: true,
	get: function() {
		return isDelta;
	}
});
Object.defineProperty(exports, "isObject", {
	enumerable: true,
	get: function() {
		return isObject;
	}
});
Object.defineProperty(exports, "isTransient", {
	enumerable: true,
	get: function() {
		return isTransient;
	}
});
Object.defineProperty(exports, "matchRules", {
	enumerable: true,
	get: function() {
		return matchRules;
	}
});
Object.defineProperty(exports, "messageText", {
	enumerable: true,
	get: function() {
		return messageText;
	}
});
Object.defineProperty(exports, "objectIn", {
	enumerable: true,
	get: function() {
		return objectIn;
	}
});
Object.defineProperty(exports, "objectsIn", {
	enumerable: true,
	get: function() {
		return objectsIn;
	}
});
Object.defineProperty(exports, "painter", {
	enumerable: true,
	get: function() {
		return painter;
	}
});
Object.defineProperty(exports, "parseJsonOrUndefined", {
	enumerable: true,
	get: function() {
		return parseJsonOrUndefined;
	}
});
Object.defineProperty(exports, "readUsage", {
	enumerable: true,
	get: function() {
		return readUsage;
	}
});
Object.defineProperty(exports, "requirePosix", {
	enumerable: true,
	get: function() {
		return requirePosix;
	}
});
Object.defineProperty(exports, "resultDialect", {
	enumerable: true,
	get: function() {
		return resultDialect;
	}
});
Object.defineProperty(exports, "seconds", {
	enumerable: true,
	get: function() {
		return seconds;
	}
});
Object.defineProperty(exports, "size", {
	enumerable: true,
	get: function() {
		return size;
	}
});
Object.defineProperty(exports, "supervise", {
	enumerable: true,
	get: function() {
		return supervise;
	}
});
Object.defineProperty(exports, "targetOf", {
	enumerable: true,
	get: function() {
		return targetOf;
	}
});
Object.defineProperty(exports, "textIn", {
	enumerable: true,
	get: function() {
		return textIn;
	}
});
Object.defineProperty(exports, "textsIn", {
	enumerable: true,
	get: function() {
		return textsIn;
	}
});
Object.defineProperty(exports, "waitFor", {
	enumerable: true,
	get: function() {
		return waitFor;
	}
});
