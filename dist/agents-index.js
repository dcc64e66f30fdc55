const require_layout = require("./git-layout.js");
const require_scratch = require("./process-scratch.js");
const require_text = require("./base-text.js");
const require_host = require("./base-host.js");
let node_path = require("node:path");
function isGiven(name, text) {
	return name === "prompt" ? !!text : !!text?.trim();
}
function invalid({ name, secret }, expected, text) {
	return {
		input: name,
		message: `\`${name}\` must be ${expected}${secret ? "" : `, not ${JSON.stringify(require_text.clip(text, 1e3))}`}.`
	};
}
function withDerivedDefaults(values, agents) {
	const { agent, source, action } = values;
	const name = agent.name ?? (agent.command ? "command" : "cursor");
	const format = agent.format ?? (name === "command" ? "json" : "stream-json");
	const keyVariable = agents[name]?.vendor?.keyVariable;
	const key = agent.key ?? (keyVariable && require_host.host.variables[keyVariable]?.trim());
	const synthetic = name === "simulator" && action.mode !== "patrol";
	return {
		...values,
		agent: {
			...agent,
			name,
			format,
			key
		},
		source: {
			...source,
			repo: source.repo ?? (synthetic ? "synthetic" : ".")
		}
	};
}
function conflictsIn({ agent, source, task }) {
	return [
		[agent.name === "command" && !agent.command, "`agent: command` needs `command`."],
		[agent.name !== "command" && !!agent.command, `\`command\` cannot be used with \`agent: ${agent.name}\`.`],
		[task.prompt !== void 0 && !!task.promptFile, "`prompt` and `prompt-file` cannot both be set."],
		[agent.partial && agent.format !== "stream-json", "`partial` needs `format: stream-json`."],
		[!!source.base && !!source.pullNumber, "`base` and `pr` cannot both be set."]
	].filter(([broken]) => broken).map(([, message]) => ({ message }));
}
function hasProblemWith(problems, ...names) {
	return problems.some(({ input }) => input && names.includes(input));
}
function parseInputs(raw, agents) {
	const values = {};
	const problems = [];
	const given = new Set();
	for (const input of require_layout.ALL_INPUTS) {
		const { name, group, field, preset } = input;
		const type = name === "agent" ? require_layout.choice(Object.keys(agents)) : input.type;
		const text = raw[name];
		let value;
		if (isGiven(name, text)) {
			given.add(name);
			value = type.read(text);
			if (value === void 0) problems.push(invalid(input, type.expected, text));
		}
		if (preset !== void 0) value ??= type.read(preset);
		values[group] = {
			...values[group],
			[field]: value
		};
	}
	const request = withDerivedDefaults(values, agents);
	if (!hasProblemWith(problems, "agent", "command", "format")) problems.push(...conflictsIn(request));
	return {
		request,
		problems,
		given
	};
}
function refuseProblems(problems) {
	if (problems.length === 0) return;
	const messages = problems.map(({ message }) => message);
	throw new require_scratch.UserError(messages.join(" "), "Correct that; docs/action.md lists every input.");
}
const WORKFLOWS = /^\.github\/workflows(?:\/|$)/i;
function anyOf(paths) {
	return `(?:${paths.map(require_text.escapeRegExp).join("|")})`;
}
function atAnyDepth(pattern) {
	return new RegExp(`(?:^|/)${pattern}`, "is");
}
function combineAgentFiles(lists) {
	const instructions = [...new Set(lists.flatMap((list) => list.instructions))].sort();
	const variants = instructions.flatMap((name) => [
		name,
		name.replace(/\.md$/, ".local.md"),
		name.replace(/\.md$/, ".override.md")
	]);
	const ruleFolders = anyOf(lists.flatMap((list) => list.ruleFolders ?? []));
	const instructionFile = atAnyDepth(`(?:${anyOf(variants)}|${ruleFolders}/.+\\.mdc?)$`);
	const ruleFolder = new RegExp(`${ruleFolders}/`, "i");
	const configuration = atAnyDepth(`${anyOf(lists.flatMap((list) => list.configuration))}(?:/|$)`);
	return {
		instructionNames: instructions.filter((name) => name.endsWith(".md")),
		isInstructionFile: (path) => instructionFile.test(path),
		isProtected: (path) => WORKFLOWS.test(path) || configuration.test(path),
		isWithheld(path) {
			const judged = instructionFile.test(path) ? path.replace(ruleFolder, "") : path;
			return configuration.test(judged);
		}
	};
}
function modelFlag(agent) {
	return agent.model ? ["--model", agent.model] : [];
}
function onlyCursorIsPartial(agent) {
	return agent.partial ? ["`partial` is a setting of Cursor's only."] : [];
}
const DENIED$1 = /No such tool available|requested permissions|permission.{0,60}denied|is outside/i;
function blocksOf(event, type) {
	return require_layout.objectsIn(require_layout.objectIn(event.message).content).filter((block) => block.type === type);
}
function readSystem(event, transcript) {
	if (event.subtype === "init") {
		transcript.model = require_layout.textIn(event.model) || null;
		transcript.version = require_layout.textIn(event.claude_code_version) || null;
		if (require_layout.objectsIn(event.mcp_servers).length > 0) transcript.warnings.add("Claude Code loaded MCP servers although it was told not to.");
	} else if (event.subtype === "api_retry") {
		const status = require_layout.countIn(event.error_status);
		transcript.retried(`${status ? `HTTP ${status}` : "connection failed"} (${require_layout.textIn(event.error)}), attempt ${require_layout.countIn(event.attempt)}`);
	}
}
function readToolResults(event, transcript) {
	const rejected = require_layout.objectsIn(event.tool_result_meta).filter((meta) => require_layout.objectIn(meta.permission_decision).decision === "reject");
	for (const block of blocksOf(event, "tool_result")) {
		const failure = rejected.some((meta) => meta.id === block.tool_use_id) || DENIED$1.test(require_layout.textIn(block.content).slice(0, 500)) ? "denied" : "failed";
		transcript.toolEnded(require_layout.textIn(block.tool_use_id), block.is_error === true ? failure : "succeeded");
	}
}
const dialect$3 = (transcript, { format }) => {
	let earlierPieces = "";
	let piece = "";
	return {
		read(event) {
			if (event.type === "system") readSystem(event, transcript);
			else if (event.type === "assistant" && event.is_api_error_message !== true) {
				const text = require_layout.messageText(event);
				piece += text;
				transcript.said(text);
				for (const call of blocksOf(event, "tool_use")) transcript.toolStarted(require_layout.textIn(call.id), require_layout.textIn(call.name), require_layout.targetOf(require_layout.objectIn(call.input)));
			} else if (event.type === "user") {
				earlierPieces = event.isSynthetic === true && /token limit/i.test(require_layout.messageText(event)) ? earlierPieces + piece : "";
				piece = "";
				readToolResults(event, transcript);
			} else if (event.type === "result") {
				require_layout.readUsage(event, transcript);
				transcript.model ??= Object.keys(require_layout.objectIn(event.modelUsage))[0] ?? null;
				if (event.is_error === true) transcript.error = require_layout.textIn(event.result) || [event.errors].flat().map(require_layout.textIn).join(" ");
			}
			return event.type === "result";
		},
		conclude(result) {
			const conclusion = require_layout.concludeResult(result);
			if (!("answer" in conclusion)) return conclusion;
			if (result.num_turns === 0) return {
				reason: "empty_answer",
				problem: "The prompt never reached the model"
			};
			if (result.stop_reason === "max_tokens" || earlierPieces !== "" && piece.trim() === "") return {
				reason: "token_limit",
				problem: "The answer was cut off"
			};
			if (format === "json") transcript.warnings.add("In `format: json` an answer that a token limit split shows only its last piece.");
			if (earlierPieces === "") return conclusion;
			transcript.warnings.add("A token limit split the answer, and Proffer joined its pieces. Read the place where they meet.");
			return { answer: earlierPieces + piece };
		}
	};
};
function instructionFlag(context) {
	const depth = (0, node_path.relative)(context.root, context.cwd).split(node_path.sep).filter(Boolean).length;
	const file = Array.from({ length: depth + 1 }, (_, up) => "../".repeat(up)).flatMap((folder) => [`${folder}CLAUDE.md`, `${folder}AGENTS.md`]).find((path) => context.has(path) && !context.isLink(path));
	return file ? ["--append-system-prompt-file", file] : [];
}
const claude = {
	title: "Claude Code",
	dialect: dialect$3,
	mayLinger: true,
	failureRules: [["refused", /can't help with this|violate our Usage Policy/], ["unsupported_version", /native binary not installed/]],
	files: {
		instructions: ["CLAUDE.md"],
		ruleFolders: [".claude/rules"],
		configuration: [
			".claude",
			".claude.json",
			".mcp.json"
		]
	},
	vendor: {
		program: "claude",
		keyVariable: "ANTHROPIC_API_KEY",
		loginFiles: [".claude/.credentials.json", "Library/Keychains"],
		distribution: {
			kind: "npm",
			name: "@anthropic-ai/claude-code",
			version: "2.1.358",
			installScript: "install.cjs"
		}
	},
	problems: onlyCursorIsPartial,
	invoke(context) {
		const { agent, permissions } = context;
		const editing = permissions.access === "edit";
		return {
			argv: [
				[
					context.program,
					"-p",
					"--output-format",
					agent.format
				],
				agent.format === "stream-json" ? ["--verbose"] : [],
				modelFlag(agent),
				[
					"--restricted",
					"--strict-mcp-config",
					"--tools",
					editing ? "Read,Grep,Glob,Edit,Write" : "Read,Grep,Glob"
				],
				[
					"--permission-mode",
					editing ? "acceptEdits" : "dontAsk",
					"--disable-slash-commands",
					"--no-session-persistence"
				],
				context.cwd === context.root ? [] : ["--add-dir", context.root],
				instructionFlag(context)
			].flat(),
			env: {
				ANTHROPIC_BASE_URL: agent.baseUrl?.replace(/(?:\/v1)?\/?$/, ""),
				CLAUDE_CODE_MAX_RETRIES: "2",
				CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1",
				CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
				DISABLE_AUTOUPDATER: "1"
			},
			stdin: context.brief
		};
	}
};
const TOOL_ITEMS = new Set([
	"command_execution",
	"file_change",
	"mcp_tool_call",
	"web_search"
]);
function targetOfItem(item) {
	return require_layout.textIn(item.command).replace(/^\S*\/(?:ba|z)?sh -l?c (["']?)(.*)\1$/s, "$2") || require_layout.objectsIn(item.changes).map((change) => require_layout.textIn(change.path)).join(" ");
}
function outcomeOfItem({ status }) {
	if (status === "declined") return "denied";
	return status === "failed" ? "failed" : "succeeded";
}
const dialect$2 = (transcript) => {
	let message;
	let sandboxError = "";
	return {
		read(event) {
			const item = require_layout.objectIn(event.item);
			const ended = event.type === "item.completed";
			if (ended && item.type === "agent_message") {
				message = require_layout.textIn(item.text);
				transcript.said(message);
			} else if (TOOL_ITEMS.has(require_layout.textIn(item.type))) {
				message = void 0;
				const name = item.type === "command_execution" ? "shell" : require_layout.textIn(item.type);
				if (event.type === "item.started") transcript.toolStarted(require_layout.textIn(item.id), name, targetOfItem(item));
				if (ended) transcript.toolEnded(require_layout.textIn(item.id), outcomeOfItem(item));
				if (item.status === "failed") sandboxError ||= /^(?:bwrap|sandbox-exec): .*/m.exec(require_layout.textIn(item.aggregated_output))?.[0] ?? "";
			} else if (event.type === "error") transcript.retried(require_layout.textIn(event.message));
			else if (event.type === "turn.failed") transcript.error = require_layout.textIn(require_layout.objectIn(event.error).message);
			else if (event.type === "turn.completed") {
				const usage = require_layout.objectIn(event.usage);
				const [input_tokens, output_tokens] = [require_layout.countIn(usage.input_tokens), require_layout.countIn(usage.output_tokens)];
				transcript.usage = {
					input_tokens,
					output_tokens,
					cached_tokens: require_layout.countIn(usage.cached_input_tokens),
					cost_usd: null
				};
			}
			return event.type === "turn.completed" || event.type === "turn.failed";
		},
		conclude(terminal) {
			if (terminal.type === "turn.failed") return {
				reason: "error_result",
				problem: "The turn failed"
			};
			if (sandboxError && transcript.toolCalls.succeeded === 0) {
				transcript.error = sandboxError;
				return {
					reason: "sandbox_unavailable",
					problem: "Codex could not read anything, because its sandbox cannot start"
				};
			}
			return message === void 0 ? {
				reason: "empty_answer",
				problem: "The turn ended without an answer"
			} : { answer: message };
		}
	};
};
function gatewaySettings(baseUrl) {
	if (!baseUrl) return [];
	return ["model_provider=\"gateway\"", `model_providers.gateway={${`name="gateway",base_url=${JSON.stringify(/^https?:\/\/[^/]+\/?$/.test(baseUrl) ? baseUrl.replace(/\/?$/, "/v1") : baseUrl)},env_key="CODEX_API_KEY",wire_api="responses",request_max_retries=1,stream_max_retries=2`}}`];
}
function sandboxMode({ sandbox, access }) {
	if (sandbox === "disabled") return "danger-full-access";
	return access === "edit" ? "workspace-write" : "read-only";
}
const codex = {
	title: "Codex",
	dialect: dialect$2,
	mayLinger: true,
	failureRules: [
		["sandbox_unavailable", /^sandbox-exec: /m],
		["unsupported_version", /unknown configuration (?:field|key)/i],
		["refused", /content_filter/]
	],
	files: {
		instructions: ["AGENTS.md"],
		configuration: [".codex", ".agents"]
	},
	vendor: {
		program: "codex",
		keyVariable: "CODEX_API_KEY",
		loginFiles: [".codex/auth.json"],
		hasShell: true,
		sandboxProbe: [
			"sandbox",
			"--",
			"true"
		],
		distribution: {
			kind: "npm",
			name: "@openai/codex",
			version: "0.177.4"
		}
	},
	problems: (agent) => [...onlyCursorIsPartial(agent), ...agent.format === "json" ? ["Codex has only `format: stream-json`."] : []],
	invoke({ agent, permissions, program, brief }) {
		const settings = [
			[
				"approval_policy=\"never\"",
				"analytics.enabled=false",
				"web_search=\"disabled\""
			],
			["shell_environment_policy.inherit=\"core\""],
			gatewaySettings(agent.baseUrl)
		].flat();
		return {
			argv: [
				[
					program,
					"exec",
					"--json",
					...modelFlag(agent),
					"--sandbox",
					sandboxMode(permissions)
				],
				[
					"--ephemeral",
					"--ignore-user-config",
					"--ignore-rules",
					"--color",
					"never"
				],
				settings.flatMap((setting) => ["-c", setting]),
				[
					"plugins",
					"hooks",
					"unbounded_connection_retries"
				].flatMap((feature) => ["--disable", feature])
			].flat(),
			stdin: brief
		};
	}
};
const MAX_ARGUMENT_BYTES = 131071;
const command = {
	title: "Command",
	dialect: require_layout.resultDialect,
	files: {
		instructions: [],
		configuration: [
			".windsurf",
			".continue",
			".roo",
			".kiro",
			".opencode",
			".amazonq",
			".qwen",
			".factory",
			".envrc",
			".aider.conf.yml",
			"opencode.json",
			"opencode.jsonc",
			".vscode/mcp.json",
			".github/hooks",
			".clinerules/hooks"
		]
	},
	problems: (agent) => agent.key ? ["A command gets no `api-key`; pass its key under its own name with `env`."] : [],
	needsBrief: (agent) => (agent.command ?? []).some((word) => word === "{prompt}" || word.includes("{prompt-file}")),
	invoke({ agent, brief, home }) {
		const shown = agent.command ?? [];
		const size = Buffer.byteLength(brief);
		if (shown.includes("{prompt}") && size > 131071) throw new require_scratch.UserError(`The brief has ${size} bytes, and one argument holds at most ${MAX_ARGUMENT_BYTES}.`, "Use `{prompt-file}` in place of `{prompt}`.");
		return {
			argv: shown.map((word) => word === "{prompt}" ? brief : word.replaceAll("{prompt-file}", () => `${home}/prompt.txt`)),
			shown,
			files: brief ? { "prompt.txt": brief } : void 0
		};
	}
};
const CONFIG = ".cursor/cli-config.json";
const MAX_NARRATION = 262144;
function denyList({ permissions, root, home, offLimits }) {
	const guarded = [
		".git",
		".cursor",
		".claude",
		".agents",
		".codex"
	].map((folder) => `Write(**/${folder}/**)`);
	const writes = permissions.access === "edit" ? [
		...guarded,
		"Write(**/.envrc)",
		`Write(${home}/**)`
	] : ["Write(**)", "Write(/**)"];
	const reads = [
		"/proc",
		"/sys",
		...offLimits
	].filter((folder) => !require_scratch.isInside(root, folder));
	return [
		"Shell(*)",
		...writes,
		"WebFetch(*)",
		"Mcp(*:*)",
		...reads.map((folder) => `Read(${folder}/**)`)
	];
}
const dialect$1 = (transcript, mode) => {
	const reader = require_layout.resultDialect(transcript, mode);
	let said = "";
	let narration;
	return {
		...reader,
		read(event) {
			const whole = !mode.partial || !require_layout.isDelta(event);
			if (event.type === "assistant" && whole && said.length < MAX_NARRATION) said += require_layout.messageText(event);
			if (event.type === "tool_call") narration = said;
			return reader.read(event);
		},
		conclude(result) {
			const conclusion = reader.conclude(result);
			if (!("answer" in conclusion) || !narration || conclusion.answer.trim() !== narration.trim()) return conclusion;
			return {
				reason: "empty_answer",
				problem: "The agent only narrated its tool calls and gave no answer after them"
			};
		}
	};
};
const cursor = {
	title: "Cursor",
	dialect: dialect$1,
	mayLinger: true,
	fatalRules: require_layout.START_UP_REFUSALS,
	files: {
		instructions: ["AGENTS.md", ".cursorrules"],
		ruleFolders: [".cursor/rules"],
		configuration: [
			".cursor",
			".cursorignore",
			".cursorindexingignore",
			".npmrc",
			"node_modules/.bin"
		]
	},
	vendor: {
		program: "cursor-agent",
		keyVariable: "CURSOR_API_KEY",
		loginFiles: [
			".config/cursor/auth.json",
			".cursor/auth.json",
			"Library/Keychains"
		],
		sandboxProbe: [
			"sandbox",
			"run",
			"--",
			"true"
		],
		distribution: {
			kind: "archive",
			url: (version, platform) => `https://downloads.cursor.com/lab/${version}/${platform}/agent-cli-package.tar.gz`,
			installPage: "https://cursor.com/install",
			versionInPath: /\/(\d{4}\.\d\d\.\d\d-[\w-]+)\//,
			pins: [
				{
					version: "2026.10.14-941492e",
					platform: "linux/x64",
					sha256: "6f6bf39dd2df29dcd38643cdfab0155ce71699953889f732deec123f6562bb2d"
				},
				{
					version: "2026.10.14-941492e",
					platform: "linux/arm64",
					sha256: "cbba40d90d7f699874e133a5c15bf3854cee006565bd3bb00a6c79b49d62b0d0"
				},
				{
					version: "2026.09.26-dd393fe",
					platform: "darwin/arm64",
					sha256: "538827d96a779bab854a865c8e42859e8e87db34b5f69770261b90fc8cfff191"
				}
			]
		}
	},
	problems: (agent) => agent.model ? [] : ["Cursor needs `model`; `auto` works on every plan."],
	invoke(context) {
		const { agent, permissions, program, cwd, home } = context;
		const config = {
			version: 1,
			editor: { vimMode: false },
			approvalMode: "allowlist",
			autoAcceptWebSearch: false,
			permissions: {
				allow: [],
				deny: denyList(context)
			}
		};
		return {
			argv: [
				[program, "-p"],
				permissions.access === "read" ? ["--mode=ask"] : [],
				permissions.trust ? ["--trust"] : [],
				[
					"--sandbox",
					permissions.sandbox,
					"--disable-auto-update",
					"--disable-project-configs",
					"--workspace",
					cwd
				],
				modelFlag(agent),
				["--output-format", agent.format],
				agent.partial ? ["--stream-partial-output"] : []
			].flat(),
			env: {
				CURSOR_CONFIG_DIR: `${home}/.cursor`,
				CURSOR_API_ENDPOINT: agent.baseUrl,
				AGENT_CLI_CREDENTIAL_STORE: permissions.login ? void 0 : "memory"
			},
			files: { [CONFIG]: JSON.stringify(config, null, 2) },
			stdin: context.brief
		};
	},
	audit(files, now) {
		const { permissions } = JSON.parse(files[CONFIG]);
		const config = now(CONFIG);
		const lost = permissions.deny.filter((rule) => !config.includes(JSON.stringify(rule)));
		return lost.length === 0 ? [] : [`Cursor rewrote its configuration without these deny rules, so they may not have held: ${lost.join(", ")}.`];
	}
};
const READ_TOOLS = [
	"read_file",
	"list_directory",
	"glob",
	"grep_search"
];
const EDIT_TOOLS = ["write_file", "replace"];
const DENIED = /tool_not_registered|policy_violation|path_not_in_workspace/;
const OPENING_LENGTH = 20;
function documentReader(transcript) {
	return {
		read(document) {
			const [model, stats] = Object.entries(require_layout.objectIn(require_layout.objectIn(document.stats).models))[0] ?? [];
			const tokens = require_layout.objectIn(require_layout.objectIn(stats).tokens);
			transcript.model = model ?? null;
			transcript.usage = {
				input_tokens: require_layout.countIn(tokens.prompt),
				output_tokens: require_layout.countIn(tokens.candidates),
				cached_tokens: require_layout.countIn(tokens.cached),
				cost_usd: null
			};
			const tools = require_layout.objectIn(require_layout.objectIn(document.stats).tools);
			Object.assign(transcript.toolCalls, {
				succeeded: require_layout.countIn(tools.totalSuccess) ?? 0,
				failed: require_layout.countIn(tools.totalFail) ?? 0
			});
			transcript.error = require_layout.textIn(require_layout.objectIn(document.error).message);
			return true;
		},
		conclude: (document) => document.error ? {
			reason: "error_result",
			problem: "The result is an error"
		} : { answer: require_layout.textIn(document.response) }
	};
}
function isAssistantText(event) {
	return event.type === "message" && event.role === "assistant";
}
function streamReader(transcript) {
	let answer = "";
	let opening = "";
	let cutBy = "";
	return {
		deltas: {
			textOf: (event) => isAssistantText(event) ? require_layout.textIn(event.content) : void 0,
			withText: (event, content) => ({
				...event,
				content
			})
		},
		read(event) {
			if (isAssistantText(event)) {
				const text = require_layout.textIn(event.content);
				if (answer === "") opening = text.slice(0, OPENING_LENGTH);
				else if (opening.length === OPENING_LENGTH && text.startsWith(opening)) transcript.warnings.add("The answer seems to start twice. Gemini CLI keeps the text of a stream that it retried.");
				answer += text;
				transcript.said(text);
			} else if (event.type === "tool_use") {
				answer = "";
				transcript.toolStarted(require_layout.textIn(event.tool_id), require_layout.textIn(event.tool_name), require_layout.targetOf(require_layout.objectIn(event.parameters)));
			} else if (event.type === "tool_result") {
				answer = "";
				const failure = DENIED.test(require_layout.textIn(require_layout.objectIn(event.error).type)) ? "denied" : "failed";
				transcript.toolEnded(require_layout.textIn(event.tool_id), event.status === "success" ? "succeeded" : failure);
			} else if (event.type === "init") transcript.model = require_layout.textIn(event.model) || null;
			else if (event.type === "error") {
				transcript.error = require_layout.textIn(event.message);
				if (/loop detected|maximum session turns|stopping execution/i.test(transcript.error)) cutBy = transcript.error;
			} else if (event.type === "result") {
				const stats = require_layout.objectIn(event.stats);
				transcript.usage = {
					input_tokens: require_layout.countIn(stats.input_tokens),
					output_tokens: require_layout.countIn(stats.output_tokens),
					cached_tokens: require_layout.countIn(stats.cached),
					cost_usd: null
				};
				transcript.error = require_layout.textIn(require_layout.objectIn(event.error).message) || transcript.error;
			}
			return event.type === "result";
		},
		conclude(result) {
			if (result.status !== "success") return {
				reason: "error_result",
				problem: `The result's status is not "success"`
			};
			return cutBy ? {
				reason: "empty_answer",
				problem: "Gemini CLI broke the answer off"
			} : { answer };
		}
	};
}
const dialect = (transcript, { format }) => format === "json" ? documentReader(transcript) : streamReader(transcript);
function withoutFileReferences(context) {
	return context.brief.replace(/(?<!\\)@("[^"\n\r]*"|(?:\\.|[^ \t\n\r,;!?()[\]{}."'`]|\.(?!$|[ \t\n\r]))+)/g, (written, path) => {
		return [
			path.replace(/^"|"$/g, ""),
			path.replace(/\\(.)/g, "$1"),
			path.replace(/(?::\d+)+$/, "")
		].some((name) => context.has(name)) ? `\\${written}` : written;
	});
}
function settingsFor(tools, login) {
	return {
		security: { auth: { selectedType: login ? "oauth-personal" : "gemini-api-key" } },
		privacy: { usageStatisticsEnabled: false },
		general: {
			enableAutoUpdate: false,
			enableAutoUpdateNotification: false,
			maxAttempts: 2
		},
		advanced: { ignoreLocalEnv: true },
		context: {
			fileName: ["GEMINI.md", "AGENTS.md"],
			fileFiltering: { enableRecursiveFileSearch: false }
		},
		experimental: { enableAgents: false },
		hooksConfig: { enabled: false },
		skills: { enabled: false },
		tools: { core: tools }
	};
}
const ADAPTERS = {
	cursor,
	claude,
	codex,
	gemini: {
		title: "Gemini CLI",
		dialect,
		mayLinger: true,
		failureRules: [
			["quota", /daily quota|per.?day|TerminalQuotaError/i],
			["rate_limit", /Please retry in \d|Please wait and try again later/],
			["network", /API Error: terminated/]
		],
		exitClasses: {
			41: "auth",
			145: "auth",
			147: "auth",
			173: "rate_limit",
			17: "server_error",
			244: "server_error",
			246: "server_error",
			247: "server_error",
			248: "server_error",
			53: "token_limit",
			55: "workspace_trust"
		},
		files: {
			instructions: ["GEMINI.md"],
			configuration: [".gemini", ".geminiignore"]
		},
		vendor: {
			program: "gemini",
			keyVariable: "GEMINI_API_KEY",
			loginFiles: [".gemini/oauth_creds.json", ".gemini/google_accounts.json"],
			distribution: {
				kind: "npm",
				name: "@google/gemini-cli",
				version: "0.72.0"
			}
		},
		problems: onlyCursorIsPartial,
		invoke(context) {
			const { agent, permissions, program, home } = context;
			const tools = permissions.access === "edit" ? [...READ_TOOLS, ...EDIT_TOOLS] : READ_TOOLS;
			const rule = (names, decision, priority) => `[[rule]]\ntoolName = ${JSON.stringify(names)}\ndecision = "${decision}"\npriority = ${priority}\n`;
			return {
				argv: [[
					program,
					"--output-format",
					agent.format,
					...modelFlag(agent),
					"--skip-trust",
					"--approval-mode",
					"default"
				], [
					"--policy",
					`${home}/policy.toml`,
					"--allowed-mcp-server-names",
					"none",
					"--extensions",
					"none"
				]].flat(),
				env: {
					GOOGLE_GEMINI_BASE_URL: agent.baseUrl,
					GEMINI_CLI_NO_RELAUNCH: "true"
				},
				files: {
					".gemini/settings.json": JSON.stringify(settingsFor(tools, permissions.login)),
					"policy.toml": `${rule("*", "deny", 900)}\n${rule(tools, "allow", 950)}`
				},
				stdin: withoutFileReferences(context)
			};
		}
	},
	command,
	simulator: {
		title: "Simulator",
		dialect: require_layout.resultDialect,
		mayLinger: true,
		invoke: ({ agent, permissions, brief }) => ({
			argv: [
				process.execPath,
				require_scratch.bundledFile("simulator.js"),
				agent.simulatorCase,
				agent.partial ? "partial" : agent.format,
				permissions.access
			],
			stdin: brief
		})
	}
};
const AGENT_NAMES = Object.keys(ADAPTERS);
const AGENT_FILES = combineAgentFiles(Object.values(ADAPTERS).flatMap((adapter) => adapter.files ?? []));
function adapterFor(name) {
	return Object.hasOwn(ADAPTERS, name) ? ADAPTERS[name] : command;
}
Object.defineProperty(exports, "ADAPTERS", {
	enumerable: true,
	get: function() {
		return ADAPTERS;
	}
});
Object.defineProperty(exports, "AGENT_FILES", {
	enumerable: true,
	get: function() {
		return AGENT_FILES;
	}
});
Object.defineProperty(exports, "AGENT_NAMES", {
	enumerable: true,
	get: function() {
		return AGENT_NAMES;
	}
});
Object.defineProperty(exports, "MAX_ARGUMENT_BYTES", {
	enumerable: true,
	get: function() {
		return MAX_ARGUMENT_BYTES;
	}
});
Object.defineProperty(exports, "adapterFor", {
	enumerable: true,
	get: function() {
		return adapterFor;
	}
});
Object.defineProperty(exports, "hasProblemWith", {
	enumerable: true,
	get: function() {
		return hasProblemWith;
	}
});
Object.defineProperty(exports, "parseInputs", {
	enumerable: true,
	get: function() {
		return parseInputs;
	}
});
Object.defineProperty(exports, "refuseProblems", {
	enumerable: true,
	get: function() {
		return refuseProblems;
	}
});
