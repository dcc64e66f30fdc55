#!/usr/bin/env node
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_layout = require("./git-layout.js");
const require_scratch = require("./process-scratch.js");
let node_util = require("node:util");
const require_text = require("./base-text.js");
const require_host = require("./base-host.js");
const require_capture = require("./collector-capture.js");
const require_known_secrets = require("./secrets-known-secrets.js");
var version = "1.0.0";
const NEVER_FLAGS = ["api-key", "github-token"];
function unknownFlag(name, known, help) {
	if (NEVER_FLAGS.includes(name)) return new require_scratch.UserError(`--${name} is not a flag, because other processes can read a command line.`, "Set the usual environment variable instead.");
	const similar = known.find((flag) => name.length > 2 && (flag.startsWith(name.slice(0, 4)) || flag.includes(name)));
	return new require_scratch.UserError(`There is no flag --${name}.`, similar ? `Did you mean --${similar}?` : help);
}
function tokensOf(argv, flags) {
	const options = {};
	for (const [name, { value }] of Object.entries(flags)) options[name] = { type: value ? "string" : "boolean" };
	const args = argv.map((word) => word === "-h" ? "--help" : word.replace(/^-[^-].*/s, "word"));
	return (0, node_util.parseArgs)({
		args,
		options,
		strict: false,
		tokens: true
	}).tokens;
}
function isValue(word, flags) {
	if (word === void 0 || word === "--") return false;
	return !Object.hasOwn(flags, /^--([^=]+)/.exec(word)?.[1] ?? "");
}
function parseArguments(name, argv, { flags, takes = 0 }) {
	const help = `See \`proffer ${name} --help\`.`;
	const args = {
		flags: {},
		words: [],
		command: []
	};
	const takesBareCommand = takes === "bare command";
	let consumed = -1;
	for (const token of tokensOf(argv, flags)) {
		if (token.index === consumed) continue;
		if (token.kind === "option-terminator") {
			(typeof takes === "number" ? args.words : args.command).push(...argv.slice(token.index + 1));
			break;
		}
		if (token.kind === "positional" && takesBareCommand) {
			args.command = argv.slice(token.index);
			break;
		}
		if (token.kind === "positional") {
			args.words.push(argv[token.index]);
			continue;
		}
		if (token.name === "help") return {
			...args,
			flags: { help: "true" }
		};
		if (!Object.hasOwn(flags, token.name)) throw unknownFlag(token.name, Object.keys(flags), help);
		const flag = flags[token.name];
		const next = argv[token.index + 1];
		let value = "true";
		if (token.inlineValue) value = token.value;
		else if (flag.value) {
			if (!isValue(next, flags)) throw new require_scratch.UserError(`--${token.name} needs a value.`, help);
			value = next;
		} else if (next && !takesBareCommand && require_text.parseChoice(next, ["true", "false"])) {
			value = next;
			consumed = token.index + 1;
		}
		const earlier = flag.repeatable && args.flags[token.name];
		args.flags[token.name] = earlier ? `${earlier}\n${value}` : value;
	}
	const stray = args.words[typeof takes === "number" ? takes : 0];
	const advice = takes === "command" ? "Quote a value that has spaces, and put a command after `--`." : help;
	if (stray !== void 0) throw new require_scratch.UserError(`${JSON.stringify(stray)} is one word too many.`, advice);
	return args;
}
function isOn(value) {
	return value?.toLowerCase() === "true";
}
function required(value, what) {
	if (value) return value;
	throw new require_scratch.UserError(`${what} is missing.`, "Add --help to see how the command is used.");
}
function chosen(word, what, choices) {
	const listed = `${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}`;
	const choice = require_text.parseChoice(required(word, `The ${what} (${listed})`), choices);
	if (choice) return choice;
	throw new require_scratch.UserError(`${JSON.stringify(word)} is no ${what}.`, `Use ${listed}.`);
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
	write(process.stderr, `${require_layout.escapeForLog(line)}\n`);
}
function progressOutput() {
	if (!process.stderr.isTTY || require_host.host.isCi) return { line: tell };
	const clear = "\r\x1B[K";
	return {
		line: (text) => write(process.stderr, `${clear}${text}\n`),
		ticker: (text) => write(process.stderr, clear + text)
	};
}
function printChecks(checks, json, failure) {
	const paint = require_layout.painter(process.stdout);
	const width = Math.max(...checks.map(({ name }) => name.length));
	const marks = {
		ok: paint("good", "ok  "),
		warn: paint("warning", "warn"),
		fail: paint("bad", "FAIL")
	};
	const line = ({ name, state, found, fix }) => `${marks[state]}  ${name.padEnd(width)}  ${require_layout.escapeForLog(found)}\n${fix ? `${" ".repeat(width + 8)}Fix: ${fix}\n` : ""}`;
	if (json) printJson({ checks });
	else print(checks.map(line).join(""));
	return checks.some(({ state }) => state === "fail") ? failure : 0;
}
function helpFor({ usage, about, flags }) {
	const rows = Object.entries(flags).map(([name, flag]) => ({
		head: flag.value ? `--${name} ${flag.value}` : `--${name}`,
		text: flag.about
	}));
	const width = Math.max(...rows.map(({ head }) => head.length));
	return `Usage: proffer ${usage}\n\n${about}\n\n${rows.map(({ head, text }) => `  ${head.padEnd(width)}  ${text}`).join("\n")}\n`;
}
async function collect({ repo, out, command, partial, text, signal }) {
	const format = require_layout.choice(require_layout.FORMATS).read(text.format);
	const seconds$1 = require_layout.seconds.read(text.seconds);
	const maxBytes = require_layout.size.read(text.maxOutput);
	const problems = [
		!require_scratch.isFolder(repo) && `--repo ${repo} is not a folder.`,
		!format && `--format must be ${require_layout.FORMATS.join(" or ")}.`,
		!seconds$1 && `--seconds must be ${require_layout.seconds.expected}.`,
		!maxBytes && `--max-output must be ${require_layout.size.expected}.`,
		command.length === 0 && "The command after -- is missing."
	].filter(Boolean);
	const secrets = require_known_secrets.findSecrets(repo);
	const mode = {
		format: format ?? "json",
		partial
	};
	const evidence = new require_known_secrets.EvidenceWriter(out, repo, secrets, {
		command,
		...mode
	});
	try {
		require_layout.requirePosix();
		if (problems.length > 0 || !seconds$1 || !maxBytes) throw new require_scratch.UserError(problems.join(" "), "See `proffer collect --help`.");
		const job = {
			argv: command,
			cwd: repo,
			env: require_host.host.variables,
			seconds: seconds$1,
			maxBytes,
			signal
		};
		const protocol = { dialect: require_layout.resultDialect };
		return evidence.finish(await require_capture.capture({
			job,
			protocol,
			mode,
			folder: evidence.folder,
			secrets
		}));
	} catch (error) {
		return evidence.finish({ outcome: require_layout.failureOf(error, signal) });
	}
}
var collect_exports = require_rolldown_runtime.__exportAll({ verb: () => verb });
const verb = {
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
			text: {
				format,
				seconds,
				maxOutput
			},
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
	decide: ["Record accept, reject or redo", () => Promise.resolve().then(() => require("./cli-decide.js"))],
	patch: ["Print the checked patch in a model's reply", () => Promise.resolve().then(() => require("./cli-patch.js"))],
	collect: ["Run any command and judge its output", () => collect_exports],
	init: ["Write a workflow, or a team's folders", () => Promise.resolve().then(() => require("./cli-init.js"))],
	doctor: ["Check that a real run can start", () => Promise.resolve().then(() => require("./cli-doctor.js"))],
	hooks: ["Guidance levels in the Cursor editor", () => Promise.resolve().then(() => require("./cli-hooks.js"))],
	tasks: ["The team's task board", () => Promise.resolve().then(() => require("./cli-tasks.js"))],
	patrol: ["Work off the team's pending tasks", () => Promise.resolve().then(() => require("./cli-patrol.js"))]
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
	if (!Object.hasOwn(COMMANDS, name)) throw new require_scratch.UserError(`There is no command ${JSON.stringify(name)}.`, `The commands are ${Object.keys(COMMANDS).join(", ")}.`);
	const { verb } = await COMMANDS[name][1]();
	const args = parseArguments(name, argv, verb);
	if (!args.flags.help) return verb.run(args, signal);
	print(helpFor(verb));
	return 0;
}
async function main() {
	const signal = require_layout.cancelOnSignals();
	process.exitCode = require_layout.EXIT_CODES.cancelled;
	try {
		process.exitCode = await dispatch(process.argv.slice(2), signal);
	} catch (error) {
		tell(`proffer: ${signal.aborted ? `Cancelled by ${String(signal.reason)}.` : require_scratch.explain(error).detail}`);
		process.exitCode = signal.aborted ? require_layout.EXIT_CODES.cancelled : require_layout.EXIT_CODES.launch_error;
	}
	if (signal.aborted) setTimeout(() => process.exit(), 200).unref();
}
main();
exports.NEVER_FLAGS = NEVER_FLAGS;
exports.chosen = chosen;
exports.isOn = isOn;
exports.print = print;
exports.printChecks = printChecks;
exports.printJson = printJson;
exports.progressOutput = progressOutput;
exports.required = required;
exports.tell = tell;
