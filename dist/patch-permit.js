const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_layout = require("./git-layout.js");
const require_scratch = require("./process-scratch.js");
const require_text = require("./base-text.js");
const require_git = require("./git-git.js");
const require_object_store = require("./git-object-store.js");
const require_source = require("./git-source.js");
const require_fixture = require("./demo-fixture.js");
const require_picomatch$1 = require("./lib-picomatch.js");
let node_path = require("node:path");
const SYNTHETIC_TEST_COMMAND = require_text.shellLine([process.execPath, require_fixture.TEST_FILE]);
function syntheticTestCommand(tree) {
	return tree.has("tags.test.js") ? SYNTHETIC_TEST_COMMAND : require_text.shellLine([process.execPath, require_scratch.bundledFile("acceptance.js")]);
}
async function createSyntheticRepository(root) {
	const store = new require_object_store.ObjectStore((0, node_path.join)(root, ".git"), {
		objectFormat: "sha1",
		borrowFrom: [],
		links: true
	});
	let commit = "";
	for (const files of require_fixture.SYNTHETIC_COMMITS) {
		const updates = new Map();
		for (const [path, content] of Object.entries(files)) {
			require_scratch.writeWithFolders((0, node_path.join)(root, path), content);
			updates.set(path, {
				mode: "100644",
				content: Buffer.from(content)
			});
		}
		commit = await store.commit(commit || void 0, updates);
	}
	require_scratch.writeWithFolders((0, node_path.join)(root, ".git/refs/heads/main"), `${commit}\n`);
	await require_git.git(["read-tree", commit], { cwd: root });
}
async function openSource(repo, scratch, signal) {
	if (repo !== "synthetic") return new require_source.Source(repo, signal);
	const root = (0, node_path.join)(scratch, require_layout.SYNTHETIC);
	await createSyntheticRepository(root);
	return new require_source.Source(root, signal);
}
var Refusal = class extends Error {};
var Notes = class {
	repairs = new Set();
	warnings = new Set();
};
function nameOf(file) {
	const name = file.from ?? file.to ?? "";
	return file.prefixed ? name.replace(/^[ab]\//, "") : name;
}
function countsOf(hunk) {
	let [oldCount, newCount] = [0, 0];
	for (const { sign } of hunk.lines) {
		if (sign !== "+") oldCount++;
		if (sign !== "-") newCount++;
	}
	return {
		oldCount,
		newCount
	};
}
function isShort(hunk) {
	const { oldCount, newCount } = countsOf(hunk);
	const { stated, trailingBlanks } = hunk;
	return !!stated && (oldCount + trailingBlanks < stated.oldCount || newCount + trailingBlanks < stated.newCount);
}
function isExact(hunk) {
	if (!hunk.stated) return false;
	const { oldCount, newCount } = countsOf(hunk);
	const missing = hunk.stated.oldCount - oldCount;
	return missing >= 0 && missing <= hunk.trailingBlanks && hunk.stated.newCount - newCount === missing;
}
var import_picomatch = require_rolldown_runtime.__toESM(require_picomatch$1.require_picomatch(), 1);
function globMatcher(globs) {
	const patterns = globs.map((glob) => glob.replace(/^\.?\//, "").replace(/\/$/, "") || "**").flatMap((glob) => [glob, `${glob}/**`]);
	const matches = (0, import_picomatch.default)(patterns, {
		dot: true,
		flags: "s",
		windows: false
	});
	return (path) => matches(path);
}
function splitGlobs(globs) {
	return {
		allowed: globs.filter((glob) => !glob.startsWith("!")),
		forbidden: globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1))
	};
}
function pathCheck({ globs, subfolder, agentFiles }) {
	const { allowed: allowing, forbidden: forbidding } = splitGlobs(globs);
	const allowed = globMatcher(allowing);
	const namedOutright = globMatcher(allowing.filter((glob) => agentFiles.isProtected(glob.replace(/^\.?\//, ""))));
	const forbidden = globMatcher(forbidding);
	return (path) => {
		const unsafe = require_git.unsafePath(path);
		if (unsafe) return unsafe;
		if (forbidden(path) || allowing.length > 0 && !allowed(path)) return "`paths` does not allow it";
		if (agentFiles.isProtected(path) && !namedOutright(path)) return "it is a workflow or agent configuration, which `paths` must name outright";
		return allowing.length === 0 && subfolder !== "" && !path.startsWith(`${subfolder}/`) ? `it lies outside ${subfolder}/, which the run was narrowed to` : void 0;
	};
}
const FILE_MODES = ["100644", "100755"];
function requirePermitted(changes, tree, policy) {
	const check = pathCheck(policy);
	const remaining = [...changes].some(([path, change]) => change && !tree.has(path)) ? [...new Set([...tree.keys(), ...changes.keys()])].filter((path) => changes.get(path) !== null) : [];
	const files = new Set(remaining);
	const folders = new Set(remaining.flatMap(require_git.parentsOf));
	for (const [path, change] of changes) {
		const special = [tree.get(path)?.mode, change?.mode].some((mode) => mode && !FILE_MODES.includes(mode));
		const through = require_git.parentsOf(path).find((parent) => change && files.has(parent) || !FILE_MODES.includes(tree.get(parent)?.mode ?? "100644"));
		const problem = check(path) ?? (special ? "it is or would become a link, a submodule or a file of another mode than 644 or 755" : void 0) ?? (through ? `it leads through ${through}, which is a link, a submodule or a file` : void 0) ?? (change && folders.has(path) ? "it is a folder" : void 0);
		if (problem) throw new Refusal(`${path}: ${problem}.`);
	}
}
Object.defineProperty(exports, "Notes", {
	enumerable: true,
	get: function() {
		return Notes;
	}
});
Object.defineProperty(exports, "Refusal", {
	enumerable: true,
	get: function() {
		return Refusal;
	}
});
Object.defineProperty(exports, "SYNTHETIC_TEST_COMMAND", {
	enumerable: true,
	get: function() {
		return SYNTHETIC_TEST_COMMAND;
	}
});
Object.defineProperty(exports, "countsOf", {
	enumerable: true,
	get: function() {
		return countsOf;
	}
});
Object.defineProperty(exports, "createSyntheticRepository", {
	enumerable: true,
	get: function() {
		return createSyntheticRepository;
	}
});
Object.defineProperty(exports, "isExact", {
	enumerable: true,
	get: function() {
		return isExact;
	}
});
Object.defineProperty(exports, "isShort", {
	enumerable: true,
	get: function() {
		return isShort;
	}
});
Object.defineProperty(exports, "nameOf", {
	enumerable: true,
	get: function() {
		return nameOf;
	}
});
Object.defineProperty(exports, "openSource", {
	enumerable: true,
	get: function() {
		return openSource;
	}
});
Object.defineProperty(exports, "requirePermitted", {
	enumerable: true,
	get: function() {
		return requirePermitted;
	}
});
Object.defineProperty(exports, "splitGlobs", {
	enumerable: true,
	get: function() {
		return splitGlobs;
	}
});
Object.defineProperty(exports, "syntheticTestCommand", {
	enumerable: true,
	get: function() {
		return syntheticTestCommand;
	}
});
