const ESCAPES = {
	a: "\x07",
	b: "\b",
	t: "	",
	n: "\n",
	v: "\v",
	f: "\f",
	r: "\r"
};
function toByteString(text) {
	return Buffer.from(text).toString("latin1");
}
function fromByteString(bytes) {
	return Buffer.from(bytes, "latin1").toString();
}
function unquotePath(written) {
	if (written.length < 2 || !written.startsWith("\"") || !written.endsWith("\"")) return written;
	return fromByteString(toByteString(written.slice(1, -1)).replace(/\\([0-7]{3}|.)/gs, (_, escape) => escape.length === 3 ? String.fromCharCode(parseInt(escape, 8)) : ESCAPES[escape] ?? escape));
}
function parentsOf(path) {
	return [...path.matchAll(/\//g)].map((slash) => path.slice(0, slash.index));
}
function quotePath(path) {
	const octal = (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`;
	return `"${toByteString(path).replace(/[^\w./ -]/g, octal)}"`;
}
function pathOfHeader(line) {
	const written = line.slice(4).trimStart();
	return unquotePath(/^"(?:[^"\\]|\\.)*"/.exec(written)?.[0] ?? written.split("	")[0].replace(/ \d{4}-\d\d-\d\d[ T]\d\d:.*$/, "").trimEnd());
}
function pathsOfGitLine(line) {
	const both = line.slice(11).trimEnd();
	const middle = (both.length - 1) / 2;
	const [left, right] = [both.slice(0, middle), both.slice(middle + 1)];
	if (both[middle] === " " && left.slice(2) === right.slice(2)) return [unquotePath(left), unquotePath(right)];
	const [, first = both, second = both] = /^("(?:[^"\\]|\\.)*"|.+?) ("?b\/.*|\S+)$/s.exec(both) ?? [];
	return [unquotePath(first), unquotePath(second)];
}
function splitDiff(diff) {
	const files = [];
	for (let start = 0; start < diff.length;) {
		const end = diff.indexOf("\ndiff --git ", start) + 1 || diff.length;
		const text = diff.slice(start, end);
		const header = text.slice(0, text.search(/\n(?:@@ |GIT binary patch\n)/) + 1 || text.length);
		const [left, right] = pathsOfGitLine(header.split("\n", 1)[0]);
		const renamed = (side) => new RegExp(`\nrename ${side} ([^\n]*)`).exec(header)?.[1];
		const [from, to] = [renamed("from"), renamed("to")];
		files.push({
			oldPath: from ? unquotePath(from) : left.slice(2),
			path: to ? unquotePath(to) : right.slice(2),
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
Object.defineProperty(exports, "parentsOf", {
	enumerable: true,
	get: function() {
		return parentsOf;
	}
});
Object.defineProperty(exports, "pathOfHeader", {
	enumerable: true,
	get: function() {
		return pathOfHeader;
	}
});
Object.defineProperty(exports, "pathsOfGitLine", {
	enumerable: true,
	get: function() {
		return pathsOfGitLine;
	}
});
Object.defineProperty(exports, "quotePath", {
	enumerable: true,
	get: function() {
		return quotePath;
	}
});
Object.defineProperty(exports, "splitDiff", {
	enumerable: true,
	get: function() {
		return splitDiff;
	}
});
Object.defineProperty(exports, "toByteString", {
	enumerable: true,
	get: function() {
		return toByteString;
	}
});
Object.defineProperty(exports, "unquotePath", {
	enumerable: true,
	get: function() {
		return unquotePath;
	}
});
