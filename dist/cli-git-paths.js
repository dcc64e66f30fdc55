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
