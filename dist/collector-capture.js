let node_path = require("node:path");
const require_scratch = require("./process-scratch.js");
const require_layout = require("./git-layout.js");
const require_stream_redactor = require("./secrets-stream-redactor.js");
const require_known_secrets = require("./secrets-known-secrets.js");
let node_buffer = require("node:buffer");
const require_text = require("./base-text.js");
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
			this.emit(Buffer.from(`${JSON.stringify(this.deltas.withText(event, this.secrets.replace(text, require_known_secrets.merged(secret))))}\n`));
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
		if (code === QUOTE) {
			const start = at;
			at = endOfString(text, at);
			last = text.slice(start, at + 1);
		} else if (code === OPEN_OBJECT) open.push(new Set());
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
	if (!require_layout.isObject(value)) throw new Error("is not a JSON object");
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
			return this.reject(require_scratch.messageOf(error), text);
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
const READY = "A complete answer is ready for review. That says nothing yet about whether it is right.";
const OUT_OF_SIGHT = "Confined, it sees only the system, the tools on PATH and its own installation: put what else it needs on PATH, or set `confine: off`.";
function classifyStreams(verdict, seen, protocol) {
	const { stderr, strayText, transcript } = seen;
	const channels = [
		verdict === "timeout" && seen.movedOn ? "" : stderr,
		verdict === "process_failed" ? strayText : "",
		transcript.unresolvedRetry
	];
	return require_layout.matchRules(`${stderr}\n${strayText}`, require_layout.START_UP_REFUSALS) ?? require_layout.classify(channels, protocol.failureRules);
}
function quoted(words, transcript) {
	return ` It said: "${transcript.excerpt(words, 300).replace(/\.$/, "")}".`;
}
function diagnose(verdict, fallback, happened, seen, protocol) {
	const { transcript, stderr, strayText, ending } = seen;
	const byExit = "code" in ending.exit && !ending.stop ? protocol.exitClasses?.[ending.exit.code] : void 0;
	const found = require_layout.classify([transcript.error], protocol.failureRules) ?? (byExit ? void 0 : classifyStreams(verdict, seen, protocol));
	const reason = found?.reason ?? byExit;
	const words = found?.line ?? (transcript.error || (verdict === "process_failed" ? require_text.lastLine(stderr) || require_text.lastLine(strayText) : ""));
	const quote = words ? quoted(words, transcript) : "";
	return {
		verdict,
		reason: reason ?? fallback.reason,
		detail: `${happened}.${quote} ${reason ? require_layout.NEXT_STEPS[reason] : fallback.next}`
	};
}
function stopped(seen, protocol) {
	const { ending, conclusion, job } = seen;
	if (ending.stop === "cancelled") return require_layout.cancelled(job.signal);
	if (ending.stop === "sink_failed") return {
		verdict: "output_limit",
		...require_scratch.explain(ending.sinkError)
	};
	if (ending.stop === "output_limit") return {
		verdict: "output_limit",
		reason: "output_limit",
		detail: `The process wrote more than ${job.maxBytes} bytes to one stream, and the evidence is cut there. Raise \`max-output\` if that much is expected.`
	};
	if (ending.stop !== "timeout") return;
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
		const next = require_layout.NEXT_STEPS[conclusion.reason] ?? "Read stdout.raw, and check that `format` is what the program prints.";
		return diagnose("invalid_output", {
			reason: conclusion.reason,
			next
		}, conclusion.problem, seen, protocol);
	}
	const fatal = protocol.fatalRules && require_layout.matchRules(stderr, protocol.fatalRules);
	if (!fatal) return {
		verdict: "review_ready",
		reason: null,
		detail: READY,
		answer: conclusion.answer
	};
	const detail = `The agent could not work in the checkout.${quoted(fatal.line, seen.transcript)} ${require_layout.NEXT_STEPS[fatal.reason]}`;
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
		return require_text.oneLine(this.redact(text.slice(0, MAX_NOTE)), length);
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
		this.lastRetry = this.excerpt(notice, 300);
		this.unresolvedRetry = this.lastRetry;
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
function factsOf(transcript, { exit, survivors, rewound }) {
	const warnings = [...transcript.warnings];
	const { succeeded, failed, denied } = transcript.toolCalls;
	if (succeeded === 0 && failed + denied > 0) warnings.push(`None of the agent's tool calls succeeded (${failed} failed, ${denied} denied), so it may have answered without reading the code.`);
	if (survivors.length > 0) warnings.push(`These processes could not be ended: ${survivors.join(", ")}.`);
	if (rewound) warnings.push("The process emptied one of its own streams, as `> /dev/stderr` does, so some output may be missing. Use `>&2`.");
	return {
		process_exit: "code" in exit ? exit.code : null,
		model: transcript.model,
		version: transcript.version,
		usage: transcript.usage,
		tool_calls: transcript.toolCalls,
		timeline: transcript.timeline,
		last_retry: transcript.lastRetry,
		warnings
	};
}
async function superviseInto(job) {
	const ending = await require_layout.supervise(job);
	if (ending.sinkError) return ending;
	try {
		job.stdout.end();
		job.stderr.end();
		return ending;
	} catch (sinkError) {
		return {
			...ending,
			stop: "sink_failed",
			sinkError
		};
	}
}
async function capture(request) {
	const { job, protocol, mode, folder, secrets } = request;
	const transcript = new Transcript((text) => secrets.redact(text), request.onActivity);
	const judge = new Judge(protocol.dialect, mode, transcript);
	const stdoutFile = new require_stream_redactor.RawFile((0, node_path.join)(folder, require_layout.FILES.stdout), job.maxBytes);
	const stderrFile = new require_stream_redactor.RawFile((0, node_path.join)(folder, require_layout.FILES.stderr), job.maxBytes);
	const redactorFor = (file) => new require_stream_redactor.StreamRedactor(secrets, (chunk) => file.write(chunk));
	const startedAt = process.uptime();
	let ending;
	let streams;
	try {
		ending = await superviseInto({
			...job,
			stdout: judged(judge, mode.format === "stream-json", secrets, redactorFor(stdoutFile)),
			stderr: redactorFor(stderrFile),
			isDone: protocol.mayLinger ? () => judge.complete : void 0,
			spoolFolder: folder
		});
	} finally {
		streams = {
			[require_layout.FILES.stdout]: stdoutFile.close(),
			[require_layout.FILES.stderr]: stderrFile.close()
		};
	}
	const conclusion = ending.stop === "lingering" && judge.firstConclusion || judge.end();
	return {
		outcome: outcomeOf({
			ending,
			conclusion,
			transcript,
			stderr: require_scratch.tailOf((0, node_path.join)(folder, require_layout.FILES.stderr), ERROR_TEXT_BYTES),
			strayText: judge.strayText,
			movedOn: stdoutFile.writtenAt > stderrFile.writtenAt + SAME_MOMENT_SECONDS,
			job: {
				...job,
				seconds: request.statedSeconds ?? job.seconds
			}
		}, protocol),
		facts: factsOf(transcript, ending),
		streams,
		lastMessage: "answer" in conclusion ? conclusion.lastMessage : void 0,
		seconds: process.uptime() - startedAt
	};
}
Object.defineProperty(exports, "Judge", {
	enumerable: true,
	get: function() {
		return Judge;
	}
});
Object.defineProperty(exports, "Transcript", {
	enumerable: true,
	get: function() {
		return Transcript;
	}
});
Object.defineProperty(exports, "capture", {
	enumerable: true,
	get: function() {
		return capture;
	}
});
