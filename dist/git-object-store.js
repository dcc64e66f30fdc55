let node_fs = require("node:fs");
let node_path = require("node:path");
const require_scratch = require("./process-scratch.js");
const require_text = require("./base-text.js");
const require_git = require("./git-git.js");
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
		"info/attributes": spec.obeysAttributes ? "" : "* -filter -text -ident -working-tree-encoding !eol !diff\n",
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
		return require_git.git([`--git-dir=${this.folder}`, ...args], {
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
		]).then(require_git.asText).catch(require_git.ignoreGitError) === "commit";
	}
	tree(commit) {
		if (!this.trees.has(commit)) this.trees.set(commit, this.listTree(commit));
		return this.trees.get(commit);
	}
	async listTree(commit) {
		const tree = new Map();
		for (const line of (await this.git([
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
		const output = await this.git(["cat-file", "--batch"], { input: files.map((path) => `${tree.get(path).id}\n`).join("") });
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
		const opening = `commit refs/proffer/${require_scratch.shortId()}\nmark :1\ncommitter ${AUTHOR}\ndata 8\nproffer\n`;
		const parts = [Buffer.from(opening + (parent ? `from ${parent}\n` : ""))];
		for (const [path, update] of updates) if (!update) parts.push(Buffer.from(`D ${require_git.quotePath(path)}\n`));
		for (const [path, update] of updates) if (update) parts.push(Buffer.from(`M ${update.mode} inline ${require_git.quotePath(path)}\ndata ${update.content.length}\n`), update.content, Buffer.from("\n"));
		const input = Buffer.concat([...parts, Buffer.from("\nget-mark :1\n")]);
		return require_git.asText(await this.git([
			"-c",
			"fastimport.unpackLimit=0",
			"fast-import",
			"--quiet"
		], { input }));
	}
	async apply(commit, patch, unlessPresent = false) {
		const env = { GIT_INDEX_FILE: (0, node_path.join)(this.folder, `index-${require_scratch.shortId()}`) };
		await this.git(["read-tree", commit], { env });
		const apply = (...flags) => this.git([
			"apply",
			"--cached",
			"--whitespace=nowarn",
			...flags
		], {
			env,
			input: patch
		});
		if (unlessPresent && await apply("--check", "--reverse").catch(require_git.ignoreGitError)) return commit;
		try {
			await apply("--check");
		} catch (error) {
			if (!(error instanceof require_git.GitError)) throw error;
			throw new require_scratch.UserError(`The patch does not apply to ${require_text.shortCommit(commit)}: ${error.said}.`, "Ask for a new run.", "patch_refused");
		}
		await apply();
		const input = `tree ${await this.git(["write-tree", "--missing-ok"], { env }).then(require_git.asText)}\nparent ${commit}\nauthor ${AUTHOR}\ncommitter ${AUTHOR}\n\nproffer\n`;
		return require_git.asText(await this.git([
			"hash-object",
			"-t",
			"commit",
			"-w",
			"--stdin"
		], { input }));
	}
	async applyAll(commit, patches) {
		let result = commit;
		for (const patch of patches) result = await this.apply(result, patch, true);
		return result;
	}
	async packInto(objects, revisions) {
		(0, node_fs.mkdirSync)((0, node_path.join)(objects, "pack"), { recursive: true });
		await this.git([
			"pack-objects",
			...[
				"--quiet",
				"--revs",
				"--window=0",
				"--compression=1",
				"--delta-base-offset",
				"--missing=allow-any"
			],
			(0, node_path.join)(objects, "pack/pack")
		], { input: `${revisions.join("\n")}\n` });
	}
	patchBetween(from, to) {
		return this.git([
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
		return (await this.git(args)).toString();
	}
};
Object.defineProperty(exports, "LINK_MODE", {
	enumerable: true,
	get: function() {
		return LINK_MODE;
	}
});
Object.defineProperty(exports, "ObjectStore", {
	enumerable: true,
	get: function() {
		return ObjectStore;
	}
});
Object.defineProperty(exports, "SUBMODULE_MODE", {
	enumerable: true,
	get: function() {
		return SUBMODULE_MODE;
	}
});
Object.defineProperty(exports, "writeGitFolder", {
	enumerable: true,
	get: function() {
		return writeGitFolder;
	}
});
