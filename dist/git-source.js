let node_path = require("node:path");
const require_scratch = require("./process-scratch.js");
const require_git = require("./git-git.js");
const require_layout = require("./git-layout.js");
const require_object_store = require("./git-object-store.js");
function withAlternates(objects, seen = new Set()) {
	if (!seen.has(objects)) {
		seen.add(objects);
		const listed = require_scratch.textOrEmpty((0, node_path.join)(objects, "info/alternates")).split("\n").filter((line) => line && !line.startsWith("#"));
		for (const line of listed) withAlternates(require_scratch.realPath((0, node_path.resolve)(objects, line)), seen);
	}
	return [...seen];
}
var Source = class {
	signal;
	layout;
	subfolder;
	constructor(folder, signal) {
		this.signal = signal;
		if (!require_scratch.isFolder(folder)) throw new require_scratch.UserError(`The folder ${folder} does not exist.`, "Set `repo` to a folder in a git repository.");
		const layout = require_layout.findGitLayout(folder);
		if (!layout) throw new require_scratch.UserError(`${(0, node_path.resolve)(folder)} is not in a git repository.`, "Check the repository out first (actions/checkout), or set `repo`.");
		this.layout = layout;
		this.subfolder = (0, node_path.relative)(layout.root, require_scratch.realPath(folder)).replaceAll(node_path.sep, "/");
	}
	get isPartial() {
		return require_scratch.namesIn((0, node_path.join)(this.layout.commonFolder, "objects/pack")).some((name) => name.endsWith(".promisor"));
	}
	ask(args) {
		const call = {
			cwd: this.layout.root,
			signal: this.signal
		};
		return require_git.git([`--git-dir=${this.layout.gitFolder}`, ...args], call).then(require_git.asText, require_git.ignoreGitError);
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
		throw new require_scratch.UserError(`${this.layout.root} has no commit ${JSON.stringify(ref)}.`, next);
	}
	tags() {
		return this.ask([
			"for-each-ref",
			"--format=%(objectname) %(refname)",
			"refs/tags"
		]);
	}
	setting(name) {
		return this.ask([
			"config",
			"--get",
			name
		]);
	}
	openStore(scratch, borrow = true) {
		const { commonFolder } = this.layout;
		const objectFormat = /^\s*objectformat\s*=\s*(\w+)/im.exec(require_scratch.textOrEmpty((0, node_path.join)(commonFolder, "config")))?.[1] ?? "sha1";
		const borrowFrom = borrow ? withAlternates(require_scratch.realPath((0, node_path.join)(commonFolder, "objects"))) : [];
		const shallow = borrow ? require_scratch.textOrEmpty((0, node_path.join)(commonFolder, "shallow")) : "";
		return new require_object_store.ObjectStore((0, node_path.join)(scratch, "store.git"), {
			objectFormat,
			borrowFrom,
			shallow
		}, this.signal);
	}
};
Object.defineProperty(exports, "Source", {
	enumerable: true,
	get: function() {
		return Source;
	}
});
