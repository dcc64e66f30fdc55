const require_layout = require("./git-layout.js");
const require_scratch = require("./process-scratch.js");
const require_host = require("./base-host.js");
let node_util = require("node:util");
let node_path = require("node:path");
let node_fs = require("node:fs");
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
		const at = offset - removed;
		removed += wrap.length;
		wraps.push({
			at,
			removed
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
const NO_RUN_FACTS = {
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
	task: null,
	warnings: []
};
const NO_ATTEMPT_FACTS = {
	process_exit: null,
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
	model: null,
	version: null
};
const INTERRUPTED = {
	verdict: "cancelled",
	reason: "interrupted",
	detail: "Proffer was killed before it could finish this run, or is still running. The output so far is in stdout.raw."
};
function statusOf(run, folder, result) {
	const { verdict, reason, detail } = result?.outcome ?? INTERRUPTED;
	const { model, version, ...attempt } = {
		...NO_ATTEMPT_FACTS,
		...result?.facts
	};
	return {
		schema_version: 1,
		verdict,
		wrapper_exit: require_layout.EXIT_CODES[verdict],
		reason,
		detail,
		finished: result !== void 0,
		...run,
		...attempt,
		agent: {
			...run.agent,
			model: model ?? run.agent.model,
			version: version ?? run.agent.version
		},
		patch: verdict === "review_ready" ? attempt.patch : NO_ATTEMPT_FACTS.patch,
		warnings: [...new Set([...run.warnings, ...attempt.warnings])],
		redactions: 0,
		...folder
	};
}
const FIXED_FIELDS = new Set("run_id verdict reason format sha256 commit merge_base name state outcome severity access sandbox confine".split(" "));
const STREAMS = [require_layout.FILES.stdout, require_layout.FILES.stderr];
function newRunId() {
	return `${new Date().toISOString().replace(/[-:]|\..*/g, "")}-${require_scratch.shortId()}`;
}
function describe(content) {
	return {
		bytes: Buffer.byteLength(content),
		sha256: require_scratch.sha256(content)
	};
}
function describeFile(path) {
	return (0, node_fs.existsSync)(path) ? {
		bytes: (0, node_fs.statSync)(path).size,
		sha256: require_scratch.digestOfFile(path)
	} : describe("");
}
function claimFolder(folder, repository) {
	if (repository && require_scratch.isInside(folder, require_scratch.realPath(repository))) throw new require_scratch.UserError(`The output folder ${folder} lies inside the repository.`, "Name a new folder outside it.");
	try {
		(0, node_fs.mkdirSync)((0, node_path.dirname)(folder), { recursive: true });
		(0, node_fs.mkdirSync)(folder);
	} catch (error) {
		if (require_scratch.errorCode(error) === "EEXIST") throw new require_scratch.UserError(`The output folder ${folder} already exists.`, "Name a new one: evidence is never overwritten.");
		throw new require_scratch.UserError(`The output folder cannot be created (${require_scratch.messageOf(error)}).`, "Name a place that you can write to.");
	}
}
var EvidenceWriter = class {
	redaction;
	folder;
	facts;
	promptFile = {};
	runId = newRunId();
	attempts = [];
	startedAt = new Date().toISOString();
	startedUptime = process.uptime();
	constructor(out, repository, redaction, known = {}) {
		this.redaction = redaction;
		this.folder = require_scratch.realPath(out);
		this.facts = {
			...NO_RUN_FACTS,
			...known
		};
		const first = require_layout.asJson(this.statusWith({}));
		claimFolder(this.folder, repository);
		this.emptyStreams();
		require_scratch.writeAtomically(this.path(require_layout.FILES.status), first);
	}
	record({ agentVersion, prompt, warnings = [], ...others }) {
		const { agent, warnings: earlier } = this.facts;
		const facts = {
			...this.facts,
			...others,
			agent: {
				...agent,
				version: agentVersion ?? agent.version
			},
			warnings: [...earlier, ...warnings]
		};
		if (prompt) {
			require_scratch.writeAtomically(this.path(require_layout.FILES.prompt), prompt);
			this.promptFile = { [require_layout.FILES.prompt]: describe(prompt) };
		} else if ((0, node_util.isDeepStrictEqual)(facts, this.facts)) return;
		this.facts = facts;
		this.saveUnfinished();
	}
	finish(result) {
		const { files, facts } = this.keepOutput(result);
		try {
			return this.writeEnding({
				...result,
				facts
			}, files);
		} catch (error) {
			const failed = {
				facts,
				outcome: {
					verdict: "output_limit",
					...require_scratch.explain(error)
				}
			};
			try {
				return this.writeEnding(failed, files);
			} catch {
				return this.statusWith(files, failed);
			}
		}
	}
	archiveAttempt(result) {
		const { run_id, verdict, reason, files } = this.finish(result);
		const archive = (0, node_path.join)(this.folder, require_layout.FILES.attempts, String(this.attempts.length + 1));
		(0, node_fs.mkdirSync)(archive, { recursive: true });
		for (const name of [...Object.keys(files), require_layout.FILES.status]) (0, node_fs.copyFileSync)(this.path(name), (0, node_path.join)(archive, name));
		this.attempts = [...this.attempts, {
			run_id,
			verdict,
			reason
		}];
		this.runId = newRunId();
		this.saveUnfinished();
		(0, node_fs.rmSync)(this.path(require_layout.FILES.workspaceDiff), { force: true });
		this.emptyStreams();
	}
	path(name) {
		return (0, node_path.join)(this.folder, name);
	}
	keepOutput({ streams, workspaceDiff, facts }) {
		const files = {};
		for (const name of STREAMS) files[name] = streams?.[name] ?? describeFile(this.path(name));
		if (!workspaceDiff) return {
			files,
			facts
		};
		try {
			require_scratch.writeAtomically(this.path(require_layout.FILES.workspaceDiff), workspaceDiff);
			return {
				files: {
					...files,
					[require_layout.FILES.workspaceDiff]: describe(workspaceDiff)
				},
				facts
			};
		} catch (error) {
			const warning = `${require_layout.FILES.workspaceDiff} could not be written. ${require_scratch.explain(error).detail}`;
			return {
				files,
				facts: {
					...facts,
					warnings: [...facts?.warnings ?? [], warning]
				}
			};
		}
	}
	writeEnding(result, output) {
		const { outcome } = result;
		const contents = [];
		if (outcome.verdict === "review_ready") {
			contents.push([require_layout.FILES.answer, this.redaction.redact(outcome.answer)]);
			if (outcome.patch) contents.push([require_layout.FILES.patch, outcome.patch]);
		}
		const described = Object.fromEntries(contents.map(([name, content]) => [name, describe(content)]));
		const status = this.statusWith({
			...output,
			...described
		}, result);
		contents.push([require_layout.FILES.status, require_layout.asJson(status)]);
		require_scratch.writeTogether(contents.map(([name, content]) => [this.path(name), content]));
		return status;
	}
	saveUnfinished() {
		require_scratch.writeAtomically(this.path(require_layout.FILES.status), require_layout.asJson(this.statusWith({})));
	}
	emptyStreams() {
		for (const name of STREAMS) (0, node_fs.writeFileSync)(this.path(name), "");
	}
	statusWith(files, result) {
		const elapsed = result ? process.uptime() - this.startedUptime : 0;
		const folder = {
			run_id: this.runId,
			started_at: this.startedAt,
			elapsed_seconds: Math.round(elapsed * 1e3) / 1e3,
			files: {
				...this.promptFile,
				...files
			},
			attempts: this.attempts
		};
		const redact = (key, value) => typeof value === "string" && !FIXED_FIELDS.has(key) ? this.redaction.redact(value) : value;
		return {
			...JSON.parse(JSON.stringify(statusOf(this.facts, folder, result), redact)),
			redactions: result ? this.redaction.count : 0
		};
	}
};
const MIN_SECRET_LENGTH = 8;
const SECRET_NAME = /TOKEN|SECRET|PASSW(?:OR)?D|PASSPHRASE|CREDENTIAL|APIKEY|(?:^|[_-])(?:KEY|PAT|PASS|AUTH|AUTHORIZATION)(?:$|[_-])/i;
const NOT_A_VALUE = /[_-](?:FILE|PATH|DIR|SOCK|NAME|TOKENS|STORE|HELPER|TYPE|MODE)$|^GIT_CONFIG_KEY_|^INPUT_COMMENT-KEY$/i;
const MIN_KEY_LENGTH = 6;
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
	const layout = require_layout.findGitLayout(folder);
	return layout ? credentialsInConfig((0, node_path.join)(layout.commonFolder, "config")) : [];
}
function findSecrets(repo, others = []) {
	const repositories = new Set([repo, require_host.host.runner.workspace || repo]);
	return new Secrets([
		...others,
		...secretsInEnvironment(require_host.host.variables),
		...[...repositories].flatMap(secretsInRepository)
	]);
}
function secretsOfRequest(request, loginTokens = []) {
	const keys = [request.agent.key ?? "", request.github.token ?? ""];
	return findSecrets(request.source.repo, [
		...keys.filter((key) => key.length >= MIN_KEY_LENGTH),
		...loginTokens,
		...secretsInEnvironment(request.permissions.env),
		...secretsInEnvironment(request.checks.env)
	]);
}
Object.defineProperty(exports, "EvidenceWriter", {
	enumerable: true,
	get: function() {
		return EvidenceWriter;
	}
});
Object.defineProperty(exports, "findSecrets", {
	enumerable: true,
	get: function() {
		return findSecrets;
	}
});
Object.defineProperty(exports, "merged", {
	enumerable: true,
	get: function() {
		return merged;
	}
});
Object.defineProperty(exports, "secretsOfRequest", {
	enumerable: true,
	get: function() {
		return secretsOfRequest;
	}
});
