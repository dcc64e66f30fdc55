Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_scratch = require("./process-scratch.js");
const require_text = require("./base-text.js");
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_child_process = require("node:child_process");
let node_path = require("node:path");
const require_host = require("./base-host.js");
const require_layout = require("./git-layout.js");
const require_programs = require("./process-programs.js");
const require_jsonc_parser = require("./lib-jsonc-parser.js");
const require_cli = require("./cli.js");
function endOf(node) {
	return node.offset + node.length;
}
function indentAt(text, offset) {
	return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset - 1) + 1, offset))[0];
}
function appendTo(text, container, key, value) {
	const eol = text.includes("\r\n") ? "\r\n" : "\n";
	const unit = /^([ \t]+)"/m.exec(text)?.[1];
	const last = container.children?.at(-1);
	const multiline = last ? text.slice(container.offset, last.offset).includes("\n") : unit !== void 0;
	const outer = indentAt(text, container.offset);
	const indent = last ? indentAt(text, last.offset) : outer + unit;
	const body = JSON.stringify(value, null, multiline ? unit ?? "  " : void 0).replaceAll("\n", eol + indent);
	const item = `${multiline ? eol + indent : ""}${key === void 0 ? "" : `${JSON.stringify(key)}:${multiline ? " " : ""}`}${body}`;
	if (last) return `${text.slice(0, endOf(last))},${item}${text.slice(endOf(last))}`;
	const closing = multiline && !text.slice(container.offset, endOf(container)).includes("\n") ? eol + outer : "";
	return text.slice(0, container.offset + 1) + item + closing + text.slice(container.offset + 1);
}
function commaBetween(text, from, to) {
	return from + text.slice(from, to).replace(/\/\/[^\n]*|\/\*.*?\*\//gs, (comment) => " ".repeat(comment.length)).indexOf(",");
}
function removeFrom(text, item) {
	const container = item.parent;
	const siblings = container.children ?? [];
	const [previous, next] = [siblings[siblings.indexOf(item) - 1], siblings[siblings.indexOf(item) + 1]];
	let before = text.slice(0, item.offset);
	let after = text.slice(endOf(item));
	if (!/\/\/[^\n"]*\n\s*$/.test(before.slice(-500))) before = before.trimEnd();
	if (previous) {
		const comma = commaBetween(text, endOf(previous), item.offset);
		before = before.slice(0, comma) + before.slice(comma + 1);
	} else if (next) {
		const comma = commaBetween(text, endOf(item), next.offset) - endOf(item);
		after = after.slice(0, comma) + after.slice(comma + 1);
	} else if (before.length === container.offset + 1) after = after.replace(/^\s+(?=[\]}])/, "");
	return before + after;
}
const HOOK_EVENTS = ["sessionStart", "beforeSubmitPrompt"];
const MAX_BYTES = 1048576;
const HOOK_TIMEOUT_SECONDS = 5;
const BLANK = "{\n  \"version\": 1,\n  \"hooks\": {}\n}\n";
const OURS = /proffer[/\\]hook(?:\.cmd)?'? (?:sessionStart|beforeSubmitPrompt)$/;
var HooksFile = class {
	path;
	text;
	bom;
	constructor(path) {
		this.path = path;
		if (!(0, node_fs.existsSync)(path) && (0, node_fs.lstatSync)(path, { throwIfNoEntry: false })) throw this.broken("is a link to a file that does not exist");
		const written = (0, node_fs.existsSync)(path) ? require_scratch.readUserText(path, "file", MAX_BYTES) : "";
		this.bom = written && (0, node_fs.readFileSync)(path)[0] === 239 ? "﻿" : "";
		this.text = written.trim() === "" ? BLANK : written;
		this.requireUsable();
	}
	get content() {
		this.requireUsable();
		return this.bom + this.text;
	}
	get isEmpty() {
		return /^\{(?:"version":1,)?"hooks":\{\}(?:,"version":1)?\}$/.test(this.text.replace(/\s/g, ""));
	}
	get hasVersion() {
		return this.find("version") !== void 0;
	}
	get events() {
		return this.keysOf(this.find("hooks"));
	}
	commandsFor(event) {
		return this.entriesFor(event).map(({ command }) => command);
	}
	install(event, command) {
		if (!this.hasVersion) this.text = appendTo(this.text, this.root(), "version", 1);
		if (!this.find("hooks")) this.text = appendTo(this.text, this.root(), "hooks", {});
		if (this.commandsFor(event).join("\n") === command) return;
		this.removeEntries(event);
		const entry = {
			command,
			timeout: HOOK_TIMEOUT_SECONDS
		};
		const list = this.find("hooks", event);
		this.text = list ? appendTo(this.text, list, void 0, entry) : appendTo(this.text, this.find("hooks"), event, [entry]);
	}
	uninstall(event) {
		if (this.entriesFor(event).length === 0) return false;
		this.removeEntries(event);
		const list = this.find("hooks", event);
		if (/^\[\s*\]$/.test(this.text.slice(list.offset, list.offset + list.length))) this.text = removeFrom(this.text, list.parent);
		return true;
	}
	removeEntries(event) {
		while (this.entriesFor(event).length > 0) this.text = removeFrom(this.text, this.entriesFor(event)[0].node);
	}
	entriesFor(event) {
		return (this.find("hooks", event)?.children ?? []).map((node) => ({
			node,
			command: require_layout.textIn(require_layout.objectIn(require_jsonc_parser.getNodeValue(node)).command)
		})).filter(({ command }) => OURS.test(command));
	}
	find(...path) {
		return require_jsonc_parser.findNodeAtLocation(this.root(), path);
	}
	keysOf(object) {
		return (object?.children ?? []).map((property) => String(property.children?.[0]?.value));
	}
	broken(problem) {
		return new require_scratch.UserError(`${this.path} ${problem}, so it was left as it is.`, "Mend it, and run the command again.");
	}
	root() {
		const errors = [];
		let root;
		try {
			root = require_jsonc_parser.parseTree(this.text, errors);
		} catch {
			throw this.broken("nests too deeply");
		}
		const [error] = errors;
		if (error) throw this.broken(`is not valid JSON (${require_jsonc_parser.printParseErrorCode(error.error)} on line ${this.text.slice(0, error.offset).split("\n").length})`);
		if (root?.type !== "object") throw this.broken("is not a JSON object");
		return root;
	}
	requireUsable() {
		const hooks = this.find("hooks");
		if (hooks && hooks.type !== "object") throw this.broken("has a \"hooks\" that is not an object");
		if ((this.find("version")?.type ?? "number") !== "number") throw this.broken("has a \"version\" that is not a number");
		const notAList = HOOK_EVENTS.find((event) => (this.find("hooks", event)?.type ?? "array") !== "array");
		if (notAList) throw this.broken(`has a "${notAList}" that is not a list`);
		for (const keys of [this.keysOf(this.root()), this.events]) if (new Set(keys).size < keys.length) throw this.broken("repeats a key");
	}
};
const LAUNCHERS = {
	hook: `#!/bin/sh
# Written by \`proffer hooks install\`. It finds Node and starts the hook, and never fails a prompt.
script="\${0%/*}/hook.cjs"
noted="$HOME/.cursor/proffer-state/node"
[ -r "$script" ] || exit 0
[ -r "$noted" ] && read -r node <"$noted" && [ -x "$node" ] && exec "$node" "$script" "$@"
command -v node >/dev/null 2>&1 && exec node "$script" "$@"
for node in /opt/homebrew/bin/node /usr/local/bin/node /usr/bin/node "$HOME"/.volta/bin/node \\
  "$HOME"/.nvm/versions/node/*/bin/node "$HOME"/.local/share/fnm/node-versions/*/installation/bin/node; do
  [ -x "$node" ] && exec "$node" "$script" "$@"
done
exit 0
`,
	"hook.cmd": String.raw`@echo off
rem Written by proffer hooks install. It finds Node and starts the hook, and never fails a prompt.
setlocal
set "node=node"
if exist "%USERPROFILE%\.cursor\proffer-state\node" set /p node=<"%USERPROFILE%\.cursor\proffer-state\node"
if not exist "%node%" set "node=node"
"%node%" "%~dp0hook.cjs" %* 2>nul
exit /b 0
`.replaceAll("\n", "\r\n"),
	".gitattributes": "* -text\n"
};
const KEPT_DAYS = 30;
var HookState = class {
	folder;
	constructor(home = require_host.host.home) {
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
			return require_text.parseChoice((0, node_fs.readFileSync)(path, "utf8"), require_layout.LEVELS);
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
var Scope = class {
	isProject;
	folder;
	constructor(isProject) {
		this.isProject = isProject;
		this.folder = (0, node_path.join)(isProject ? projectRoot() : (0, node_os.homedir)(), ".cursor");
	}
	get hooksPath() {
		return (0, node_path.join)(this.folder, "hooks.json");
	}
	get programFolder() {
		return (0, node_path.join)(this.folder, "proffer");
	}
	get cwd() {
		return this.isProject ? (0, node_path.join)(this.folder, "..") : this.folder;
	}
	commandFor(event) {
		if (this.isProject) return `.cursor/proffer/hook ${event}`;
		return `${process.platform === "win32" ? "./proffer/hook.cmd" : require_text.shellWord((0, node_path.join)(this.programFolder, "hook"))} ${event}`;
	}
};
function projectRoot() {
	return require_layout.findGitLayout(".")?.root ?? require_scratch.realPath(".");
}
function programFiles() {
	return {
		...LAUNCHERS,
		"hook.cjs": (0, node_fs.readFileSync)(require_scratch.bundledFile("hook.js"))
	};
}
function registrationOf(scope) {
	return (0, node_path.join)(new HookState((0, node_os.homedir)()).folder, "installs", require_scratch.sha256(scope.folder).slice(0, 16));
}
function save(file) {
	const { content } = file;
	const path = require_scratch.realPath(file.path);
	const mode = (0, node_fs.existsSync)(path) ? (0, node_fs.statSync)(path).mode & 511 : void 0;
	if (mode !== void 0 && (0, node_fs.readFileSync)(path, "utf8") === content) return;
	require_scratch.writeWithFolders(path, content, mode);
	if (mode !== void 0) (0, node_fs.chmodSync)(path, mode);
}
function installHooks(scope) {
	const file = new HooksFile(scope.hooksPath);
	for (const event of HOOK_EVENTS) file.install(event, scope.commandFor(event));
	for (const [name, content] of Object.entries(programFiles())) require_scratch.writeWithFolders((0, node_path.join)(scope.programFolder, name), content, name === "hook" ? 493 : void 0);
	require_scratch.writeWithFolders((0, node_path.join)(new HookState((0, node_os.homedir)()).folder, "node"), `${process.execPath}\n`);
	require_scratch.writeWithFolders(registrationOf(scope), `${scope.folder}\n`);
	save(file);
}
function removeIfEmpty(folder) {
	if ((0, node_fs.existsSync)(folder) && require_scratch.realPath(folder) === folder && require_scratch.namesIn(folder).length === 0) (0, node_fs.rmdirSync)(folder);
}
function uninstallHooks(scope) {
	const file = new HooksFile(scope.hooksPath);
	const removed = HOOK_EVENTS.map((event) => file.uninstall(event)).includes(true);
	if (removed && file.isEmpty && require_scratch.realPath(file.path) === (0, node_path.join)(require_scratch.realPath(scope.folder), "hooks.json")) (0, node_fs.rmSync)(file.path);
	else if (removed) save(file);
	for (const name of Object.keys(programFiles())) (0, node_fs.rmSync)((0, node_path.join)(scope.programFolder, name), { force: true });
	(0, node_fs.rmSync)(registrationOf(scope), { force: true });
	const { folder } = new HookState((0, node_os.homedir)());
	if (!require_scratch.namesIn((0, node_path.join)(folder, "installs")).map((name) => (0, node_fs.readFileSync)((0, node_path.join)(folder, "installs", name), "utf8").trim()).some((other) => (0, node_fs.existsSync)((0, node_path.join)(other, "proffer")))) (0, node_fs.rmSync)(folder, {
		recursive: true,
		force: true
	});
	for (const leftover of [scope.programFolder, ...scope.isProject ? [scope.folder] : []]) removeIfEmpty(leftover);
	return removed;
}
function writeRuleFile(level) {
	const text = require_layout.guidanceText(level);
	if (!text) throw new require_scratch.UserError("The level off has no text to put in a rule file.", `Choose another level, or delete ${require_layout.RULE_FILE}.`);
	const path = (0, node_path.join)(projectRoot(), require_layout.RULE_FILE);
	const content = `---\ndescription: How small a change should be\nalwaysApply: true\n---\n\n${text}\n`;
	if (require_scratch.writeIfAbsent(path, content) || (0, node_fs.readFileSync)(path, "utf8") === content) return path;
	throw new require_scratch.UserError(`${path} exists with another text.`, "Delete it first if it is to be replaced.");
}
const TRIAL_MILLISECONDS = 1e4;
function ruleCheck() {
	const path = (0, node_path.join)(projectRoot(), require_layout.RULE_FILE);
	if (!(0, node_fs.existsSync)(path)) return {
		name: "rule file",
		state: "ok",
		found: `no ${require_layout.RULE_FILE}, so the hooks decide the level`
	};
	return {
		name: "rule file",
		state: "warn",
		found: `${path} sets the guidance, and the hooks stand back`,
		fix: "Delete it to switch levels with /proffer."
	};
}
function notedNode(state) {
	const noted = require_scratch.textOrEmpty((0, node_path.join)(state.folder, "node")).trim();
	return (0, node_fs.existsSync)(noted) ? noted : void 0;
}
function nodeCheck(state, reinstall) {
	const noted = notedNode(state);
	if (noted) return {
		name: "node",
		state: "ok",
		found: noted
	};
	return {
		name: "node",
		state: "warn",
		found: `only through PATH (${require_programs.findProgram("node")}), which the editor may lack`,
		fix: reinstall
	};
}
function entriesCheck(scope, reinstall) {
	const failed = (found, fix) => ({
		name: "entries",
		state: "fail",
		found,
		fix
	});
	try {
		const file = new HooksFile(scope.hooksPath);
		const wrong = HOOK_EVENTS.filter((event) => file.commandsFor(event).join("\n") !== scope.commandFor(event));
		if (wrong.length > 0) return failed(`${file.path} has no current entry for ${wrong.join(" or ")}`, reinstall);
		if (!file.hasVersion) return failed(`${file.path} has no "version", so Cursor ignores it`, reinstall);
		const stale = Object.entries(programFiles()).find(([name, content]) => {
			const path = (0, node_path.join)(scope.programFolder, name);
			return !(0, node_fs.existsSync)(path) || !(0, node_fs.readFileSync)(path).equals(Buffer.from(content));
		});
		if (stale) return failed(`${(0, node_path.join)(scope.programFolder, stale[0])} is missing, changed or from another version`, reinstall);
		const others = file.events.filter((event) => !HOOK_EVENTS.some((ours) => ours === event));
		const caution = others.length > 0 ? `; if Cursor does not know one of ${others.join(", ")}, it ignores the whole file` : "";
		return {
			name: "entries",
			state: "ok",
			found: `${file.path}${caution}`
		};
	} catch (error) {
		return failed(require_scratch.messageOf(error));
	}
}
function trialCall(scope, event, home, reinstall) {
	const input = JSON.stringify({
		conversation_id: "trial",
		hook_event_name: event,
		prompt: "/proffer",
		workspace_roots: [projectRoot()]
	});
	const env = {
		PATH: require_host.host.path,
		SystemRoot: require_host.host.variables.SystemRoot,
		HOME: home,
		USERPROFILE: home
	};
	const shell = process.platform === "win32" ? "powershell.exe" : true;
	const { status, stdout, stderr } = (0, node_child_process.spawnSync)(scope.commandFor(event), {
		shell,
		cwd: scope.cwd,
		env,
		input,
		encoding: "utf8",
		timeout: TRIAL_MILLISECONDS
	});
	if (status === 0 && stdout.includes("\"additional_context\":")) return {
		name: event,
		state: "ok",
		found: "answers a trial call"
	};
	return {
		name: event,
		state: "fail",
		found: `a trial call ended with ${status} and no answer. ${require_text.lastLine(stderr ?? "")}`,
		fix: reinstall
	};
}
async function diagnoseHooks(scope) {
	const state = new HookState((0, node_os.homedir)());
	const reinstall = `Run \`proffer hooks install${scope.isProject ? " --project" : ""}\`, then start a new conversation.`;
	const rule = ruleCheck();
	const entries = entriesCheck(scope, reinstall);
	const trials = await require_scratch.withScratch(async (home) => {
		require_scratch.writeWithFolders((0, node_path.join)(new HookState(home).folder, "node"), `${notedNode(state) ?? ""}\n`);
		return entries.state === "ok" ? HOOK_EVENTS.map((event) => trialCall(scope, event, home, reinstall)) : [];
	});
	const level = rule.state === "ok" ? `new conversations start at ${state.defaultLevel()}` : "fixed by the rule file";
	const question = "only the model can prove it. In a new conversation ask: \"Quote the line that starts with Proffer guidance level.\"";
	return [
		rule,
		nodeCheck(state, reinstall),
		entries,
		...trials,
		{
			name: "level",
			state: "ok",
			found: level
		},
		{
			name: "delivery",
			state: "ok",
			found: question
		}
	];
}
function installHooksAt(scope, level) {
	installHooks(scope);
	if (level) new HookState((0, node_os.homedir)()).saveDefault(level);
}
function hooksStatus(scope) {
	const project = new Scope(true);
	return diagnoseHooks(!(0, node_fs.existsSync)(scope.programFolder) && (0, node_fs.existsSync)(project.programFolder) ? project : scope);
}
const verb = {
	usage: "hooks install|uninstall|status [--project] | hooks rule [--level LEVEL]",
	about: "Manages the Cursor editor hooks that deliver a guidance level. `rule` writes the file that fixes one level for a project instead.",
	takes: 1,
	flags: {
		project: { about: "Use this project's .cursor/hooks.json, not your own." },
		level: {
			value: "LEVEL",
			about: `For rule, its level; for install, your starting level. Default: ${require_layout.DEFAULT_LEVEL}.`
		},
		json: { about: "For status: print the checks as JSON." }
	},
	async run({ flags, words }) {
		const action = require_cli.chosen(words[0], "action", [
			"install",
			"uninstall",
			"status",
			"rule"
		]);
		const level = require_text.parseChoice(flags.level ?? "full", require_layout.LEVELS);
		if (!level) throw new require_scratch.UserError(`There is no level ${JSON.stringify(flags.level)}.`, `Use one of ${require_layout.LEVELS.join(", ")}.`);
		const scope = new Scope(require_cli.isOn(flags.project));
		if (action === "status") return require_cli.printChecks(await hooksStatus(scope), require_cli.isOn(flags.json), 1);
		if (action === "install") {
			installHooksAt(scope, flags.level ? level : void 0);
			require_cli.print(`Registered the hooks in ${scope.hooksPath}\n`);
			require_cli.print(`Start a new conversation. /proffer shows the level, and /proffer ${require_layout.LEVELS.join("|")} switches it.\n`);
		} else if (action === "rule") {
			require_cli.print(`Wrote ${writeRuleFile(level)}\n`);
			require_cli.print("Commit it. While it exists, it is the guidance in the editor and in runs.\n");
		} else if (uninstallHooks(scope)) require_cli.print(`Removed Proffer's hooks from ${scope.hooksPath}\n`);
		else require_cli.print(`${scope.hooksPath} has no hooks of Proffer's.\n`);
		return 0;
	}
};
exports.verb = verb;
