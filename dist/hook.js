let node_fs = require("node:fs");
let node_path = require("node:path");
const variables = process.env;
const host = {
	variables,
	path: variables.PATH,
	home: variables.HOME ?? variables.USERPROFILE ?? "",
	user: variables.USER,
	configHome: variables.XDG_CONFIG_HOME,
	stateHome: variables.XDG_STATE_HOME,
	sshAgent: variables.SSH_AUTH_SOCK,
	isCi: !!variables.CI,
	wantsColour: !variables.NO_COLOR,
	githubToken: variables.GITHUB_TOKEN || variables.GH_TOKEN,
	downloadMirror: variables.PROFFER_DOWNLOAD_MIRROR,
	editorProject: variables.CURSOR_PROJECT_DIR,
	runner: {
		isPresent: !!variables.GITHUB_ACTIONS,
		isSelfHosted: variables.RUNNER_ENVIRONMENT === "self-hosted",
		temp: variables.RUNNER_TEMP,
		toolCache: variables.RUNNER_TOOL_CACHE,
		workspace: variables.GITHUB_WORKSPACE,
		outputFile: variables.GITHUB_OUTPUT,
		stateFile: variables.GITHUB_STATE,
		summaryFile: variables.GITHUB_STEP_SUMMARY
	},
	workflow: {
		name: variables.GITHUB_WORKFLOW,
		job: variables.GITHUB_JOB,
		step: variables.GITHUB_ACTION,
		runId: variables.GITHUB_RUN_ID,
		attempt: variables.GITHUB_RUN_ATTEMPT,
		actor: variables.GITHUB_ACTOR ?? "",
		eventName: variables.GITHUB_EVENT_NAME ?? "",
		eventFile: variables.GITHUB_EVENT_PATH ?? "",
		repository: variables.GITHUB_REPOSITORY ?? "",
		server: variables.GITHUB_SERVER_URL || "https://github.com"
	}
};
function isObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
const objectIn = (value) => isObject(value) ? value : {};
const textIn = (value) => typeof value === "string" ? value : "";
function parseChoice(text, choices) {
	return choices.find((choice) => choice === text.trim().toLowerCase());
}
const LEVELS = [
	"off",
	"lite",
	"full",
	"ultra"
];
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
const DEFERRAL = `Proffer's levels are not in use here, and nothing was changed: ${RULE_FILE} sets the guidance for this project.`;
const TELL = "Tell the user this in one line.";
function payloadOf(input) {
	try {
		return objectIn(JSON.parse(input.replace(/^\ufeff+/, "")));
	} catch {
		return {};
	}
}
function hasRuleFile(payload) {
	const roots = [payload.workspace_roots, host.editorProject].flat().map((root) => textIn(root).replace(/^\/(?=[a-z]:)/i, "")).filter(Boolean);
	return (roots.length > 0 ? roots : ["."]).some((root) => (0, node_fs.existsSync)((0, node_path.join)(root, RULE_FILE)));
}
function switchTo(level) {
	const text = guidanceText(level);
	const scope = "for the rest of this conversation";
	return text ? `${text}\nThis replaces any earlier Proffer guidance ${scope}.` : `Proffer guidance level: off\nDisregard the earlier Proffer guidance ${scope}.`;
}
function obey([word, argument], conversation, state) {
	const current = state.levelOf(conversation);
	if (!word) return `Proffer guidance level: ${current}\nNew conversations start at ${state.defaultLevel()}. ${TELL}`;
	const saving = word.toLowerCase() === "default";
	const level = parseChoice((saving ? argument : word) ?? "", LEVELS);
	if (!level) return `Proffer knows no level ${JSON.stringify(((saving ? argument : word) ?? "").slice(0, 40))}, so nothing changed: the level is still ${current}. The levels are ${LEVELS.join(", ")}. ${TELL}`;
	if (conversation) state.saveLevel(conversation, saving ? current : level);
	if (!saving) return switchTo(level);
	state.saveDefault(level);
	return `New conversations now start at the Proffer level ${level}. This one stays at ${current}. ${TELL}`;
}
function startSession(conversation, state) {
	const level = state.levelOf(conversation);
	try {
		if (conversation) state.saveLevel(conversation, level);
	} catch {}
	return guidanceText(level);
}
function respond(event, input, state) {
	const payload = payloadOf(input);
	const conversation = textIn(payload.conversation_id ?? payload.session_id) || void 0;
	if (event === "sessionStart") {
		const context = hasRuleFile(payload) ? DEFERRAL : startSession(conversation, state);
		return context ? { additional_context: context } : void 0;
	}
	const command = /^\s*\/proffer(?:\s+(.*))?$/is.exec(textIn(payload.prompt));
	if (!command) return;
	try {
		const words = (command[1] ?? "").slice(0, 200).split(/\s+/);
		return {
			continue: true,
			additional_context: hasRuleFile(payload) ? DEFERRAL : obey(words, conversation, state)
		};
	} catch {
		return {
			continue: true,
			additional_context: `Proffer cannot write to ${state.folder}, so the level did not change. ${TELL}`
		};
	}
}
const KEPT_DAYS = 30;
var HookState = class {
	folder;
	constructor(home = host.home) {
		this.folder = (0, node_path.join)(home, ".cursor", "proffer-state");
	}
	defaultLevel() {
		return this.read((0, node_path.join)(this.folder, "default")) ?? "full";
	}
	saveDefault(level) {
		this.write((0, node_path.join)(this.folder, "default"), level);
	}
	levelOf(conversation) {
		return (conversation ? this.read(this.fileOf(conversation)) : void 0) ?? this.defaultLevel();
	}
	saveLevel(conversation, level) {
		this.write(this.fileOf(conversation), level);
		const folder = (0, node_path.dirname)(this.fileOf(conversation));
		const cutOff = Date.now() - KEPT_DAYS * 864e5;
		for (const path of (0, node_fs.readdirSync)(folder).map((name) => (0, node_path.join)(folder, name))) if (((0, node_fs.statSync)(path, { throwIfNoEntry: false })?.mtimeMs ?? 1e400) < cutOff) (0, node_fs.rmSync)(path, { force: true });
	}
	fileOf(conversation) {
		const name = conversation.replace(/[^a-z0-9-]/g, (unit) => `_${unit.charCodeAt(0).toString(16)}_`);
		return (0, node_path.join)(this.folder, "conversations", `c${name.slice(-200)}`);
	}
	read(path) {
		try {
			return parseChoice((0, node_fs.readFileSync)(path, "utf8"), LEVELS);
		} catch {
			return;
		}
	}
	write(path, level) {
		(0, node_fs.mkdirSync)((0, node_path.dirname)(path), { recursive: true });
		(0, node_fs.writeFileSync)(`${path}.${process.pid}`, `${level}\n`);
		(0, node_fs.renameSync)(`${path}.${process.pid}`, path);
	}
};
const STDIN_MILLISECONDS = 1e3;
const MAX_INPUT_BYTES = 16777216;
const chunks = [];
let size = 0;
function finish() {
	try {
		const response = respond(process.argv[2], Buffer.concat(chunks).toString(), new HookState());
		if (response) (0, node_fs.writeSync)(1, `${JSON.stringify(response)}\n`);
	} finally {
		process.exit(0);
	}
}
process.on("uncaughtException", () => process.exit(0));
setTimeout(finish, STDIN_MILLISECONDS);
process.stdin.on("error", finish).on("end", finish);
process.stdin.on("data", (chunk) => {
	size += chunk.length;
	if (size <= MAX_INPUT_BYTES) chunks.push(chunk);
});
