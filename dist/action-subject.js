let node_path = require("node:path");
const require_step = require("./action-step.js");
const require_run_tool = require("./action-run-tool.js");
let node_fs = require("node:fs");
function findGitLayout(folder) {
	const root = require_step.realPath(folder);
	const entry = (0, node_path.join)(root, ".git");
	if (!(0, node_fs.existsSync)(entry)) return (0, node_path.dirname)(root) === root ? void 0 : findGitLayout((0, node_path.dirname)(root));
	const pointedTo = (file) => require_step.realPath((0, node_path.resolve)((0, node_path.dirname)(file), (0, node_fs.readFileSync)(file, "utf8").replace(/^gitdir:/, "").trim()));
	const gitFolder = require_step.isFolder(entry) ? require_step.realPath(entry) : pointedTo(entry);
	const common = (0, node_path.join)(gitFolder, "commondir");
	return {
		root,
		gitFolder,
		commonFolder: (0, node_fs.existsSync)(common) ? pointedTo(common) : gitFolder
	};
}
function isObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
const objectIn = (value) => isObject(value) ? value : {};
const objectsIn = (value) => Array.isArray(value) ? value.filter(isObject) : [];
const textIn = (value) => typeof value === "string" ? value : "";
const countIn = (value) => Number.isSafeInteger(value) && value >= 0 ? value : null;
var GitError = class extends require_step.UserError {
	said;
	stdout;
	constructor(args, said, stdout = "") {
		const verb = args.find((arg) => /^[a-z-]+$/.test(arg) && !arg.startsWith("-"));
		const full = /No space left on device|quota exceeded|unable to write (?:file|new index)/i.test(said);
		super(`git ${verb} failed: ${said}.`, full ? "Free some disk space." : "Check the repository with `git fsck`.", full ? "disk_full" : "git_failed");
		this.said = said;
		this.stdout = stdout;
	}
};
let program;
function gitProgram() {
	program ??= require_run_tool.findProgram("git");
	if (!program) throw new require_step.UserError("git is not on PATH.", "Install git 2.31 or later.", "git_missing");
	return program;
}
function gitEnvironment(extra) {
	return {
		...require_run_tool.allowedEnvironment(),
		LC_ALL: "C",
		GIT_CONFIG_NOSYSTEM: "1",
		GIT_ATTR_NOSYSTEM: "1",
		GIT_TERMINAL_PROMPT: "0",
		GIT_NO_LAZY_FETCH: "1",
		GIT_NO_REPLACE_OBJECTS: "1",
		GIT_ALLOW_PROTOCOL: "none",
		GIT_OPTIONAL_LOCKS: "0",
		...extra
	};
}
async function git(args, call = {}) {
	const out = [];
	const err = [];
	const code = await require_step.exec(`"${gitProgram()}"`, [...args], {
		cwd: call.cwd,
		env: gitEnvironment(call.env),
		silent: true,
		ignoreReturnCode: true,
		listeners: {
			stdout: (chunk) => out.push(chunk),
			stderr: (chunk) => err.push(chunk)
		}
	});
	const stdout = Buffer.concat(out).toString();
	if (code !== 0) throw new GitError(args, Buffer.concat(err).toString().trim() || `exit ${code}`, stdout);
	return stdout.replace(/\n$/, "");
}
async function gitBulk(args, call = {}) {
	const { cwd = "/", input: stdin, signal } = call;
	const { stdout, failure } = await require_run_tool.runTool({
		argv: [gitProgram(), ...args],
		cwd,
		env: gitEnvironment(call.env),
		stdin,
		signal
	});
	if (failure !== void 0) throw new GitError(args, failure);
	return stdout;
}
function ignoreGitError(error) {
	if (error instanceof GitError) return void 0;
	throw error;
}
const LINK_MODE = "120000";
const SUBMODULE_MODE = "160000";
function writeGitFolder(folder, spec) {
	for (const part of [
		"objects/info",
		"refs",
		"info"
	]) (0, node_fs.mkdirSync)((0, node_path.join)(folder, part), { recursive: true });
	const sha1 = spec.objectFormat === "sha1";
	const files = {
		HEAD: `${spec.head ?? "ref: refs/heads/main"}\n`,
		config: `[core]\n\trepositoryformatversion = ${sha1 ? 0 : 1}\n\tbare = false\n\tsymlinks = ${spec.links ?? false}\n` + (sha1 ? "" : `[extensions]\n\tobjectformat = ${spec.objectFormat}\n`),
		"info/attributes": "* -filter -text -ident -working-tree-encoding !eol !diff\n",
		"objects/info/alternates": spec.borrowFrom.map((path) => `${path}\n`).join(""),
		shallow: spec.shallow ?? ""
	};
	for (const [name, content] of Object.entries(files)) if (content) (0, node_fs.writeFileSync)((0, node_path.join)(folder, name), content);
}
const AUTHOR = "Proffer <proffer@localhost> 946684800 +0000";
const DIFF = [
	"diff-tree",
	"-r",
	"-p",
	"-M",
	"--no-ext-diff",
	"--no-textconv"
];
var ObjectStore = class {
	folder;
	spec;
	signal;
	trees = new Map();
	constructor(folder, spec, signal) {
		this.folder = folder;
		this.spec = spec;
		this.signal = signal;
		writeGitFolder(folder, spec);
	}
	get objectFolders() {
		return [(0, node_path.join)(this.folder, "objects"), ...this.spec.borrowFrom];
	}
	git(args, call = {}) {
		return git([`--git-dir=${this.folder}`, ...args], {
			cwd: this.folder,
			...call
		});
	}
	bulk(args, call = {}) {
		return gitBulk([`--git-dir=${this.folder}`, ...args], {
			cwd: this.folder,
			signal: this.signal,
			...call
		});
	}
	async hasCommit(id) {
		return await this.git([
			"cat-file",
			"-t",
			id
		]).catch(ignoreGitError) === "commit";
	}
	tree(commit) {
		if (!this.trees.has(commit)) this.trees.set(commit, this.listTree(commit));
		return this.trees.get(commit);
	}
	async listTree(commit) {
		const tree = new Map();
		for (const line of (await this.bulk([
			"ls-tree",
			"-r",
			"-z",
			commit
		])).toString().split("\0")) {
			const tab = line.indexOf("	");
			if (tab > 0) tree.set(line.slice(tab + 1), {
				mode: line.slice(0, 6),
				id: line.slice(line.indexOf(" ", 7) + 1, tab)
			});
		}
		return tree;
	}
	async read(commit, paths) {
		const tree = await this.tree(commit);
		const files = [...new Set(paths)].filter((path) => tree.get(path)?.mode.startsWith("100"));
		const contents = new Map();
		if (files.length === 0) return contents;
		const output = await this.bulk(["cat-file", "--batch"], { input: files.map((path) => `${tree.get(path).id}\n`).join("") });
		let at = 0;
		for (const path of files) {
			const start = output.indexOf(10, at) + 1;
			const [, type, size] = output.toString("latin1", at, start - 1).split(" ");
			at = type === "missing" ? start : start + Number(size) + 1;
			if (type !== "missing") contents.set(path, output.subarray(start, at - 1));
		}
		return contents;
	}
	async commit(parent, updates) {
		const opening = `commit refs/proffer/${require_step.shortId()}\nmark :1\ncommitter ${AUTHOR}\ndata 8\nproffer\n`;
		const parts = [Buffer.from(opening + (parent ? `from ${parent}\n` : ""))];
		for (const [path, update] of updates) if (!update) parts.push(Buffer.from(`D ${require_step.quotePath(path)}\n`));
		for (const [path, update] of updates) if (update) parts.push(Buffer.from(`M ${update.mode} inline ${require_step.quotePath(path)}\ndata ${update.content.length}\n`), update.content, Buffer.from("\n"));
		const input = Buffer.concat([...parts, Buffer.from("\nget-mark :1\n")]);
		return (await this.bulk([
			"-c",
			"fastimport.unpackLimit=0",
			"fast-import",
			"--quiet"
		], { input })).toString().trim();
	}
	async apply(commit, patch, unlessPresent = false) {
		const env = { GIT_INDEX_FILE: (0, node_path.join)(this.folder, `index-${require_step.shortId()}`) };
		await this.bulk(["read-tree", commit], { env });
		const apply = (...flags) => this.bulk([
			"apply",
			"--cached",
			"--whitespace=nowarn",
			...flags
		], {
			env,
			input: patch
		});
		if (unlessPresent && await apply("--check", "--reverse").catch(ignoreGitError)) return commit;
		try {
			await apply("--check");
		} catch (error) {
			if (!(error instanceof GitError)) throw error;
			throw new require_step.UserError(`The patch does not apply to ${commit.slice(0, 12)}: ${error.said}.`, "Ask for a new run.", "patch_refused");
		}
		await apply();
		const input = `tree ${await this.git(["write-tree", "--missing-ok"], { env })}\nparent ${commit}\nauthor ${AUTHOR}\ncommitter ${AUTHOR}\n\nproffer\n`;
		return (await this.bulk([
			"hash-object",
			"-t",
			"commit",
			"-w",
			"--stdin"
		], { input })).toString().trim();
	}
	async applyAll(commit, patches) {
		let result = commit;
		for (const patch of patches) result = await this.apply(result, patch, true);
		return result;
	}
	patchBetween(from, to) {
		return this.bulk([
			...DIFF,
			"--binary",
			from,
			to
		]);
	}
	async diffBetween(from, to, folder) {
		const args = [
			"-c",
			"core.quotePath=false",
			"--literal-pathspecs",
			...DIFF,
			from,
			to,
			...folder ? ["--", folder] : []
		];
		return (await this.bulk(args)).toString();
	}
};
const COMMIT_ID = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/i;
function pullRequestOf(data) {
	const [head, base] = [objectIn(data.head), objectIn(data.base)];
	const number = countIn(data.number);
	if (!number || ![head.sha, base.sha].every((sha) => COMMIT_ID.test(textIn(sha)))) throw new require_step.UserError("The pull request's data lacks its number or its commits.", "Check the event's payload.");
	const fromFork = head.repo === null || objectIn(head.repo).full_name !== objectIn(base.repo).full_name;
	return {
		number,
		title: textIn(data.title),
		body: textIn(data.body),
		head: textIn(head.sha),
		headRef: textIn(head.ref),
		base: textIn(base.sha),
		fromFork
	};
}
function readEvent() {
	const { GITHUB_EVENT_NAME: name = "", GITHUB_EVENT_PATH: path = "", GITHUB_REPOSITORY: repository = "" } = process.env;
	const payload = objectIn(name && (0, node_fs.existsSync)(path) ? JSON.parse((0, node_fs.readFileSync)(path, "utf8")) : void 0);
	const pull = payload.pull_request ? {
		number: payload.number,
		...objectIn(payload.pull_request)
	} : void 0;
	const issue = objectIn(payload.issue);
	const triggerRepository = textIn(objectIn(objectIn(payload.workflow_run).head_repository).full_name);
	return {
		name,
		repository,
		server: process.env.GITHUB_SERVER_URL || "https://github.com",
		actor: process.env.GITHUB_ACTOR ?? "",
		pullNumber: countIn(pull?.number ?? (issue.pull_request ? issue.number : void 0)) ?? void 0,
		pull,
		triggeredByFork: name === "workflow_run" && triggerRepository.toLowerCase() !== repository.toLowerCase()
	};
}
function repositoryOf(url, server) {
	const [, host, path] = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^/:]+)(?::\d+(?=\/))?[:/]([^/]+\/[^/]+?)(?:\.git)?\/?$/.exec(url) ?? [];
	return host?.toLowerCase() === new URL(server).hostname ? path : void 0;
}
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
	return require_step.shellLine([process.execPath, require_step.bundledFile("acceptance.js")]);
}
async function createSyntheticRepository(root) {
	const files = Object.entries(SYNTHETIC_FILES);
	for (const [path, content] of files) require_step.writeWithFolders((0, node_path.join)(root, path), content);
	const commit = await new ObjectStore((0, node_path.join)(root, ".git"), {
		objectFormat: "sha1",
		borrowFrom: [],
		links: true
	}).commit(void 0, new Map(files.map(([path, content]) => [path, {
		mode: "100644",
		content: Buffer.from(content)
	}])));
	require_step.writeWithFolders((0, node_path.join)(root, ".git/refs/heads/main"), `${commit}\n`);
	await git(["read-tree", commit], { cwd: root });
}
const DEPTHS = [
	32,
	512,
	8192,
	2 ** 31 - 1
];
function shallowCommits(store) {
	return new Set(require_step.textOrEmpty((0, node_path.join)(store.folder, "shallow")).split("\n").filter(Boolean));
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
		if (!(error instanceof GitError)) throw error;
		throw new require_step.UserError(`The history of the change could not be fetched: ${error.said}.`, "Give the job `contents: read`, or check out with `fetch-depth: 0`.", "missing_history");
	}
}
async function provenMergeBase(store, head, base) {
	const candidate = await store.git([
		"merge-base",
		head,
		base
	]).catch(ignoreGitError);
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
	throw new require_step.UserError(problem, "Check out with `fetch-depth: 0`, or run `git fetch --unshallow`.", "missing_history");
}
function fetchCommit(store, remote, commit) {
	return fetchCommits(store, remote, [commit], 1);
}
function withAlternates(objects, seen = new Set()) {
	if (!seen.has(objects)) {
		seen.add(objects);
		const listed = require_step.textOrEmpty((0, node_path.join)(objects, "info/alternates")).split("\n").filter((line) => line && !line.startsWith("#"));
		for (const line of listed) withAlternates(require_step.realPath((0, node_path.resolve)(objects, line)), seen);
	}
	return [...seen];
}
var Source = class {
	layout;
	subfolder;
	constructor(folder) {
		if (!require_step.isFolder(folder)) throw new require_step.UserError(`The folder ${folder} does not exist.`, "Set `repo` to a folder in a git repository.");
		const layout = findGitLayout(folder);
		if (!layout) throw new require_step.UserError(`${(0, node_path.resolve)(folder)} is not in a git repository.`, "Check the repository out first (actions/checkout), or set `repo`.");
		this.layout = layout;
		this.subfolder = (0, node_path.relative)(layout.root, require_step.realPath(folder)).replaceAll(node_path.sep, "/");
	}
	get isPartial() {
		return require_step.namesIn((0, node_path.join)(this.layout.commonFolder, "objects/pack")).some((name) => name.endsWith(".promisor"));
	}
	ask(args) {
		return git([`--git-dir=${this.layout.gitFolder}`, ...args], { cwd: this.layout.root }).catch(ignoreGitError);
	}
	find(ref) {
		return this.ask([
			"rev-parse",
			"--verify",
			"--quiet",
			"--end-of-options",
			`${ref}^{commit}`
		]);
	}
	async resolve(ref) {
		const commit = await this.find(ref) ?? (ref === "HEAD" ? void 0 : await this.find(`origin/${ref}`));
		if (commit) return commit;
		const next = ref === "HEAD" ? "Commit something first: the agent gets a commit, not the working tree." : "Check the name, or fetch it; in a workflow, check out with `fetch-depth: 0`.";
		throw new require_step.UserError(`${this.layout.root} has no commit ${JSON.stringify(ref)}.`, next);
	}
	setting(name) {
		return this.ask([
			"config",
			"--get",
			name
		]);
	}
	openStore(scratch, signal, borrow = true) {
		const { commonFolder } = this.layout;
		const objectFormat = /^\s*objectformat\s*=\s*(\w+)/im.exec(require_step.textOrEmpty((0, node_path.join)(commonFolder, "config")))?.[1] ?? "sha1";
		const borrowFrom = borrow ? withAlternates(require_step.realPath((0, node_path.join)(commonFolder, "objects"))) : [];
		const shallow = borrow ? require_step.textOrEmpty((0, node_path.join)(commonFolder, "shallow")) : "";
		return new ObjectStore((0, node_path.join)(scratch, "store.git"), {
			objectFormat,
			borrowFrom,
			shallow
		}, signal);
	}
};
async function openSource(repo, scratch) {
	if (repo !== "synthetic") return new Source(repo);
	await createSyntheticRepository((0, node_path.join)(scratch, require_step.SYNTHETIC));
	return new Source((0, node_path.join)(scratch, require_step.SYNTHETIC));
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
	return event.repository || (repositoryOf(await new Source(folder).setting("remote.origin.url") ?? "", event.server) ?? "");
}
async function findPullRequest({ options, signal }, event) {
	const number = options.pr ?? event.pullNumber;
	if (!number || options.repo === "synthetic") return void 0;
	if (event.pull && number === event.pullNumber) return pullRequestOf(event.pull);
	const { GitHub } = await Promise.resolve().then(() => require("./action-client.js"));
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
		if (!hasTask) throw new require_step.UserError(problem, "Check `ref` and `base`. For a subfolder, a workflow needs a `paths:` filter.", "no_change");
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
Object.defineProperty(exports, "GitError", {
	enumerable: true,
	get: function() {
		return GitError;
	}
});
Object.defineProperty(exports, "LINK_MODE", {
	enumerable: true,
	get: function() {
		return LINK_MODE;
	}
});
Object.defineProperty(exports, "SUBMODULE_MODE", {
	enumerable: true,
	get: function() {
		return SUBMODULE_MODE;
	}
});
Object.defineProperty(exports, "Source", {
	enumerable: true,
	get: function() {
		return Source;
	}
});
Object.defineProperty(exports, "acceptanceCommand", {
	enumerable: true,
	get: function() {
		return acceptanceCommand;
	}
});
Object.defineProperty(exports, "countIn", {
	enumerable: true,
	get: function() {
		return countIn;
	}
});
Object.defineProperty(exports, "fetchCommit", {
	enumerable: true,
	get: function() {
		return fetchCommit;
	}
});
Object.defineProperty(exports, "findGitLayout", {
	enumerable: true,
	get: function() {
		return findGitLayout;
	}
});
Object.defineProperty(exports, "findOrigin", {
	enumerable: true,
	get: function() {
		return findOrigin;
	}
});
Object.defineProperty(exports, "gitBulk", {
	enumerable: true,
	get: function() {
		return gitBulk;
	}
});
Object.defineProperty(exports, "ignoreGitError", {
	enumerable: true,
	get: function() {
		return ignoreGitError;
	}
});
Object.defineProperty(exports, "isObject", {
	enumerable: true,
	get: function() {
		return isObject;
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
Object.defineProperty(exports, "textIn", {
	enumerable: true,
	get: function() {
		return textIn;
	}
});
Object.defineProperty(exports, "writeGitFolder", {
	enumerable: true,
	get: function() {
		return writeGitFolder;
	}
});
