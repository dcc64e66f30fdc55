const require_action = require("./action.js");
const require_git_diff = require("./action-git-diff.js");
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
const FILE_MODES = ["100644", "100755"];
function requirePermitted(changes, tree, policy) {
	const check = require_action.pathCheck(policy);
	const remaining = [...changes].some(([path, change]) => change && !tree.has(path)) ? [...new Set([...tree.keys(), ...changes.keys()])].filter((path) => changes.get(path) !== null) : [];
	const files = new Set(remaining);
	const folders = new Set(remaining.flatMap(require_git_diff.parentsOf));
	for (const [path, change] of changes) {
		const special = [tree.get(path)?.mode, change?.mode].some((mode) => mode && !FILE_MODES.includes(mode));
		const through = require_git_diff.parentsOf(path).find((parent) => change && files.has(parent) || !FILE_MODES.includes(tree.get(parent)?.mode ?? "100644"));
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
Object.defineProperty(exports, "countsOf", {
	enumerable: true,
	get: function() {
		return countsOf;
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
Object.defineProperty(exports, "requirePermitted", {
	enumerable: true,
	get: function() {
		return requirePermitted;
	}
});
