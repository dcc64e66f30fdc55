const require_cli = require("./cli.js");
const require_option_flags = require("./cli-option-flags.js");
const require_git = require("./cli-git.js");
const require_source = require("./cli-source.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const SYNTHETIC_FILES = {
	"README.md": `# Tag normaliser (synthetic)

This repository is made up, for trying Proffer without a key.

\`normaliseTags(values)\` takes a list of strings and returns a new list:

- Space around a tag is removed, and a tag that is then empty is dropped.
- Tags that differ only in letter case are duplicates: \`API\` and \`api\`, and also \`Straße\` and \`STRASSE\`.
- Of duplicates the first is kept, in its own spelling and place.
- The given list is not changed.

Only \`tags.js\` may change. The acceptance tests are kept outside this repository.
`,
	"package.json": "{ \"name\": \"synthetic-tags\", \"private\": true, \"type\": \"commonjs\" }\n",
	"tags.js": `function normaliseTags(values) {
  const tags = new Map();
  for (const value of values) {
    const tag = value.trim();
    if (tag === "" || tags.has(tag)) continue;
    tags.set(tag, tag);
  }
  return [...tags.values()];
}

module.exports = { normaliseTags };
`
};
function acceptanceCommand() {
	return require_cli.shellLine([process.execPath, require_cli.bundledFile("acceptance.js")]);
}
async function createSyntheticRepository(root) {
	const files = Object.entries(SYNTHETIC_FILES);
	for (const [path, content] of files) require_cli.writeWithFolders((0, node_path.join)(root, path), content);
	const commit = await new require_source.ObjectStore((0, node_path.join)(root, ".git"), {
		objectFormat: "sha1",
		borrowFrom: [],
		links: true
	}).commit(void 0, new Map(files.map(([path, content]) => [path, {
		mode: "100644",
		content: Buffer.from(content)
	}])));
	require_cli.writeWithFolders((0, node_path.join)(root, ".git/refs/heads/main"), `${commit}\n`);
	await require_git.git(["read-tree", commit], { cwd: root });
}
const COMMIT_ID = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/i;
function pullRequestOf(data) {
	const [head, base] = [require_cli.objectIn(data.head), require_cli.objectIn(data.base)];
	const number = require_cli.countIn(data.number);
	if (!number || ![head.sha, base.sha].every((sha) => COMMIT_ID.test(require_cli.textIn(sha)))) throw new require_cli.UserError("The pull request's data lacks its number or its commits.", "Check the event's payload.");
	const fromFork = head.repo === null || require_cli.objectIn(head.repo).full_name !== require_cli.objectIn(base.repo).full_name;
	return {
		number,
		title: require_cli.textIn(data.title),
		body: require_cli.textIn(data.body),
		head: require_cli.textIn(head.sha),
		headRef: require_cli.textIn(head.ref),
		base: require_cli.textIn(base.sha),
		fromFork
	};
}
function readEvent() {
	const { GITHUB_EVENT_NAME: name = "", GITHUB_EVENT_PATH: path = "", GITHUB_REPOSITORY: repository = "" } = process.env;
	const payload = require_cli.objectIn(name && (0, node_fs.existsSync)(path) ? JSON.parse((0, node_fs.readFileSync)(path, "utf8")) : void 0);
	const pull = payload.pull_request ? {
		number: payload.number,
		...require_cli.objectIn(payload.pull_request)
	} : void 0;
	const issue = require_cli.objectIn(payload.issue);
	const triggerRepository = require_cli.textIn(require_cli.objectIn(require_cli.objectIn(payload.workflow_run).head_repository).full_name);
	return {
		name,
		repository,
		server: process.env.GITHUB_SERVER_URL || "https://github.com",
		actor: process.env.GITHUB_ACTOR ?? "",
		pullNumber: require_cli.countIn(pull?.number ?? (issue.pull_request ? issue.number : void 0)) ?? void 0,
		pull,
		triggeredByFork: name === "workflow_run" && triggerRepository.toLowerCase() !== repository.toLowerCase()
	};
}
function repositoryOf(url, server) {
	const [, host, path] = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^/:]+)(?::\d+(?=\/))?[:/]([^/]+\/[^/]+?)(?:\.git)?\/?$/.exec(url) ?? [];
	return host?.toLowerCase() === new URL(server).hostname ? path : void 0;
}
const MAX_PROMPT_BYTES = 1e6;
function readPromptFile(path) {
	const workspace = process.env.GITHUB_WORKSPACE;
	if (workspace && require_cli.isInside((0, node_path.resolve)(path), workspace) && !require_cli.isInside(require_cli.realPath(path), require_cli.realPath(workspace))) throw new require_cli.UserError(`The prompt file ${path} is a link that leads out of the workspace.`, "Make it a plain file.");
	return require_cli.readUserText(path, "prompt file", MAX_PROMPT_BYTES);
}
function readTask(options) {
	const file = options["prompt-file"];
	const written = file ? readPromptFile(file) : options.prompt;
	if (written === void 0) return void 0;
	const task = require_cli.withLineFeeds(written).trim();
	const what = file ? `The prompt file ${file}` : "The prompt";
	if (task === "") throw new require_cli.UserError(`${what} is blank.`, "Write the task into it.");
	if (task.includes("\0")) throw new require_cli.UserError(`${what} holds a zero byte, so it is not text.`, "Save it as UTF-8.");
	if (Buffer.byteLength(task) > 1e6) throw new require_cli.UserError(`${what} is over the limit of ${MAX_PROMPT_BYTES} bytes.`, "Shorten it.");
	return task;
}
const VENDOR_FOLDERS = "cursor|claude|agents|codex|gemini|windsurf|continue|roo|kiro|opencode|amazonq|qwen|factory";
const VENDOR_FILES = [
	String.raw`\.(?:envrc|mcp\.json|claude\.json|cursorignore|cursorindexingignore|geminiignore|aider\.conf\.yml)`,
	String.raw`opencode\.jsonc?|\.vscode/mcp\.json|\.github/hooks|\.clinerules/hooks`,
	String.raw`\.npmrc|node_modules/\.bin`
].join("|");
const CONFIGURATION = new RegExp(String.raw`(?:^|/)(?:\.(?:${VENDOR_FOLDERS})|${VENDOR_FILES})(?:/|$)`, "i");
const INSTRUCTIONS = /(?:^|\/)(?:(?:AGENTS|CLAUDE|GEMINI)(?:\.local|\.override)?\.md|\.cursorrules|\.(?:cursor|claude)\/rules\/.+\.mdc?)$/is;
function isInstructionFile(path) {
	return INSTRUCTIONS.test(path);
}
function isAgentConfiguration(path) {
	return CONFIGURATION.test(path);
}
function isWithheld(path) {
	return isAgentConfiguration(path) && !(isInstructionFile(path) && !isAgentConfiguration(path.replace(/\.(?:cursor|claude)\/rules\//i, "")));
}
function isProtected(path) {
	return /^\.github\/workflows(?:\/|$)/i.test(path) || isAgentConfiguration(path);
}
const MIN_KEY_LENGTH = 6;
function knownSecrets(repo, keys = [], passed = {}) {
	return new require_cli.Secrets([
		...keys.filter((key) => (key?.length ?? 0) >= MIN_KEY_LENGTH),
		...require_cli.secretsInEnvironment(process.env),
		...require_cli.secretsInEnvironment(passed),
		...[...new Set([repo, process.env.GITHUB_WORKSPACE || repo])].flatMap(require_cli.secretsInRepository)
	]);
}
function openingFacts(options, request) {
	const { GITHUB_JOB, GITHUB_ACTION } = process.env;
	return {
		format: options.format,
		partial: options.partial,
		agent: {
			name: options.agent,
			version: null,
			model: options.model ?? null,
			simulated: options.agent === "simulator"
		},
		task: request.team?.task ?? null,
		request: {
			repo: options.repo,
			prompt: options.prompt?.slice(0, 1e6) ?? null,
			prompt_file: options["prompt-file"] ?? null,
			model: options.model ?? null,
			base_url: options["base-url"] ?? null,
			env: Object.keys(options.env ?? {}),
			access: options.access,
			sandbox: options.sandbox,
			trust: options.trust,
			login: options.login,
			confine: options.confine,
			paths: options.paths ?? [],
			seconds: options.seconds,
			previous_run: options["previous-run"] ?? null,
			step: GITHUB_JOB ? `${GITHUB_JOB}/${GITHUB_ACTION ?? ""}` : null
		}
	};
}
const DEPTHS = [
	32,
	512,
	8192,
	2 ** 31 - 1
];
function shallowCommits(store) {
	const path = (0, node_path.join)(store.folder, "shallow");
	return new Set((0, node_fs.existsSync)(path) ? (0, node_fs.readFileSync)(path, "utf8").split("\n").filter(Boolean) : []);
}
async function fetchCommits(store, remote, commits, depth) {
	const header = `Authorization: basic ${Buffer.from(`x-access-token:${remote.token}`).toString("base64")}`;
	const credential = {
		GIT_CONFIG_COUNT: "1",
		GIT_CONFIG_KEY_0: `http.${remote.server}/.extraheader`,
		GIT_CONFIG_VALUE_0: header
	};
	const env = {
		GIT_ALLOW_PROTOCOL: "https:http:ssh:file",
		GIT_SSH_COMMAND: "ssh -o BatchMode=yes",
		SSH_AUTH_SOCK: process.env.SSH_AUTH_SOCK,
		...remote.token ? credential : {}
	};
	const flags = [
		"--quiet",
		"--no-tags",
		"--no-recurse-submodules",
		"--no-auto-gc",
		...depth ? [`--depth=${depth}`] : []
	];
	const wanted = commits.map((commit) => `+${commit}:refs/fetched/${commit}`);
	try {
		await store.bulk([
			"fetch",
			...flags,
			"--end-of-options",
			remote.url,
			...wanted
		], { env });
	} catch (error) {
		if (!(error instanceof require_git.GitError)) throw error;
		throw new require_cli.UserError(`The history of the change could not be fetched: ${error.said}.`, "Give the job `contents: read`, or check out with `fetch-depth: 0`.", "missing_history");
	}
}
async function provenMergeBase(store, head, base) {
	const candidate = await store.git([
		"merge-base",
		head,
		base
	]).catch(require_git.orUndefined);
	const cuts = shallowCommits(store);
	if (!candidate || cuts.size === 0) return candidate;
	return (await store.git([
		"rev-list",
		head,
		base,
		`^${candidate}`
	])).split("\n").some((commit) => cuts.has(commit)) ? void 0 : candidate;
}
async function findMergeBase(store, head, base, remote) {
	let found = await provenMergeBase(store, head, base);
	const whole = store.spec.borrowFrom.length > 0 && shallowCommits(store).size === 0;
	for (const depth of whole ? [void 0] : DEPTHS) {
		if (found || !remote) break;
		await fetchCommits(store, remote, [head, base], depth);
		found = await provenMergeBase(store, head, base);
		if (shallowCommits(store).size === 0) break;
	}
	if (found) return found;
	const problem = `The history at hand holds no merge base of ${head.slice(0, 12)} and ${base.slice(0, 12)}.`;
	throw new require_cli.UserError(problem, "Check out with `fetch-depth: 0`, or run `git fetch --unshallow`.", "missing_history");
}
function fetchCommit(store, remote, commit) {
	return fetchCommits(store, remote, [commit], 1);
}
async function openSource(repo, scratch) {
	if (repo !== "synthetic") return new require_source.Source(repo);
	await createSyntheticRepository((0, node_path.join)(scratch, require_option_flags.SYNTHETIC));
	return new require_source.Source((0, node_path.join)(scratch, require_option_flags.SYNTHETIC));
}
async function openHistory(source, scratch, signal, access) {
	const url = access && await source.setting("remote.origin.url");
	return {
		store: source.openStore(scratch, signal, !(url && source.isPartial)),
		remote: url ? {
			...access,
			url
		} : void 0
	};
}
async function repositoryFor(event, folder) {
	return event.repository || (repositoryOf(await new require_source.Source(folder).setting("remote.origin.url") ?? "", event.server) ?? "");
}
async function findPullRequest({ options, signal }, event) {
	const number = options.pr ?? event.pullNumber;
	if (!number || options.repo === "synthetic") return void 0;
	if (event.pull && number === event.pullNumber) return pullRequestOf(event.pull);
	const { GitHub } = await Promise.resolve().then(() => require("./cli-client.js"));
	return new GitHub(await repositoryFor(event, options.repo), options["github-token"], signal).pullRequest(number);
}
async function findOrigin(context) {
	const event = readEvent();
	const pull = await findPullRequest(context, event);
	return {
		source: await openSource(context.options.repo, context.scratch),
		event,
		pull
	};
}
async function endsOfChange({ options }, { source, pull }) {
	return {
		head: (pull && COMMIT_ID.test(options.ref ?? "") ? options.ref?.toLowerCase() : void 0) ?? (options.ref || !pull ? await source.resolve(options.ref ?? "HEAD") : pull.head),
		base: options.base ? await source.resolve(options.base) : pull?.base
	};
}
async function resolveSubject(context, origin, hasTask) {
	const { options, scratch, signal, evidence, request } = context;
	const { source, event, pull } = origin;
	const { head, base } = await endsOfChange(context, origin);
	evidence.status.source = {
		commit: head,
		merge_base: null,
		ref: options.ref ?? pull?.headRef ?? null,
		subfolder: source.subfolder,
		pull_request: pull?.number ?? null
	};
	const { store, remote } = await openHistory(source, scratch, signal, pull && {
		token: options["github-token"],
		server: event.server
	});
	const mergeBase = base && await findMergeBase(store, head, base, remote);
	evidence.status.source.merge_base = mergeBase ?? null;
	const diff = mergeBase ? await store.diffBetween(mergeBase, head, source.subfolder) : "";
	if (mergeBase && diff === "") {
		const problem = `Commit ${head.slice(0, 12)} changes nothing${source.subfolder && ` in ${source.subfolder}/`} since its merge base ${mergeBase.slice(0, 12)}.`;
		if (!hasTask) throw new require_cli.UserError(problem, "Check `ref` and `base`, or give the workflow a `paths:` filter.", "no_change");
		evidence.warn(problem);
	}
	const change = mergeBase && diff ? {
		commit: head,
		mergeBase,
		diff,
		title: pull?.title,
		body: pull?.body
	} : void 0;
	return {
		source,
		store,
		commit: head,
		shown: await store.applyAll(head, request.team?.patches ?? []),
		trusted: base ?? head,
		change
	};
}
Object.defineProperty(exports, "COMMIT_ID", {
	enumerable: true,
	get: function() {
		return COMMIT_ID;
	}
});
Object.defineProperty(exports, "acceptanceCommand", {
	enumerable: true,
	get: function() {
		return acceptanceCommand;
	}
});
Object.defineProperty(exports, "createSyntheticRepository", {
	enumerable: true,
	get: function() {
		return createSyntheticRepository;
	}
});
Object.defineProperty(exports, "fetchCommit", {
	enumerable: true,
	get: function() {
		return fetchCommit;
	}
});
Object.defineProperty(exports, "findOrigin", {
	enumerable: true,
	get: function() {
		return findOrigin;
	}
});
Object.defineProperty(exports, "isInstructionFile", {
	enumerable: true,
	get: function() {
		return isInstructionFile;
	}
});
Object.defineProperty(exports, "isProtected", {
	enumerable: true,
	get: function() {
		return isProtected;
	}
});
Object.defineProperty(exports, "isWithheld", {
	enumerable: true,
	get: function() {
		return isWithheld;
	}
});
Object.defineProperty(exports, "knownSecrets", {
	enumerable: true,
	get: function() {
		return knownSecrets;
	}
});
Object.defineProperty(exports, "openHistory", {
	enumerable: true,
	get: function() {
		return openHistory;
	}
});
Object.defineProperty(exports, "openSource", {
	enumerable: true,
	get: function() {
		return openSource;
	}
});
Object.defineProperty(exports, "openingFacts", {
	enumerable: true,
	get: function() {
		return openingFacts;
	}
});
Object.defineProperty(exports, "pullRequestOf", {
	enumerable: true,
	get: function() {
		return pullRequestOf;
	}
});
Object.defineProperty(exports, "readEvent", {
	enumerable: true,
	get: function() {
		return readEvent;
	}
});
Object.defineProperty(exports, "readTask", {
	enumerable: true,
	get: function() {
		return readTask;
	}
});
Object.defineProperty(exports, "repositoryFor", {
	enumerable: true,
	get: function() {
		return repositoryFor;
	}
});
Object.defineProperty(exports, "resolveSubject", {
	enumerable: true,
	get: function() {
		return resolveSubject;
	}
});
