const require_git = require("./git-git.js");
function splitDiff(diff) {
	const files = [];
	for (let start = 0; start < diff.length;) {
		const end = diff.indexOf("\ndiff --git ", start) + 1 || diff.length;
		const text = diff.slice(start, end);
		const header = text.slice(0, text.search(/\n(?:@@ |GIT binary patch\n)/) + 1 || text.length);
		const [left, right] = require_git.pathsOfGitLine(header.split("\n", 1)[0]);
		const renamed = (side) => new RegExp(`\nrename ${side} ([^\n]*)`).exec(header)?.[1];
		const [from, to] = [renamed("from"), renamed("to")];
		files.push({
			oldPath: from ? require_git.unquotePath(from) : left.slice(2),
			path: to ? require_git.unquotePath(to) : right.slice(2),
			text,
			header
		});
		start = end;
	}
	return files;
}
function hunksOf(text) {
	const hunks = [];
	for (const line of text.replace(/\n$/, "").split("\n")) {
		const numbers = line.startsWith("@@") ? /^@@ -(\d+)(?:,\d+)? \+(\d+)(?:,(\d+))? @@/.exec(line) : null;
		if (!numbers) hunks.at(-1)?.lines.push(line);
		else hunks.push({
			header: line,
			oldStart: Number(numbers[1]),
			newStart: Number(numbers[2]),
			newCount: Number(numbers[3] ?? 1),
			lines: []
		});
	}
	return hunks;
}
function countChanges(file) {
	const lines = hunksOf(file.text).flatMap((hunk) => hunk.lines);
	const count = (sign) => lines.filter((line) => line.startsWith(sign)).length;
	return {
		added: count("+"),
		removed: count("-")
	};
}
Object.defineProperty(exports, "countChanges", {
	enumerable: true,
	get: function() {
		return countChanges;
	}
});
Object.defineProperty(exports, "hunksOf", {
	enumerable: true,
	get: function() {
		return hunksOf;
	}
});
Object.defineProperty(exports, "splitDiff", {
	enumerable: true,
	get: function() {
		return splitDiff;
	}
});
