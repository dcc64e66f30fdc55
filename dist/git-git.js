const require_layout = require("./git-layout.js");
const require_scratch = require("./process-scratch.js");
const require_programs = require("./process-programs.js");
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
function unsafePath(path) {
	const parts = path.split(/[/\\]/);
	if (parts[0] === "" || /^[a-z]:$/i.test(parts[0]) || parts.includes("..")) return "it lies outside the repository";
	if (parts.some((part) => part === "" || part === "." || part.includes("\0"))) return "it is not a valid path";
	return parts.map((part) => part.replace(/[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]/g, "")).some((part) => /^(?:\.git|git~1)[. ]*(?::.*)?$/is.test(part)) ? "it lies in .git" : void 0;
}
const TOOL_SECONDS = 600;
const MAX_TOOL_BYTES = 268435456;
function into(chunks) {
	return { write: (chunk) => void chunks.push(chunk) };
}
async function runTool(command) {
	const out = [];
	const err = [];
	const seconds = command.seconds ?? TOOL_SECONDS;
	const { exit, stop } = await require_layout.supervise({
		...command,
		seconds,
		maxBytes: MAX_TOOL_BYTES,
		stdout: into(out),
		stderr: into(err)
	});
	command.signal?.throwIfAborted();
	const stderr = Buffer.concat(err).toString().trim();
	let failure;
	if ("launchError" in exit) failure = exit.launchError;
	else if (stop === "timeout") failure = `it did not finish in ${seconds} s`;
	else if (stop) failure = `it printed more than the limit of 256 MiB`;
	else if (exit.code !== 0) failure = stderr.slice(-1e3) || `it ended with ${exit.code}`;
	return {
		stdout: Buffer.concat(out),
		failure
	};
}
const DISK_FULL = /No space left on device|quota exceeded|unable to write (?:file|new index)/i;
var GitError = class extends require_scratch.UserError {
	said;
	stdout;
	constructor(args, said, stdout) {
		const verb = args.find((arg) => /^[a-z][a-z-]*$/.test(arg));
		const full = DISK_FULL.test(said);
		super(`git ${verb} failed: ${said}.`, full ? "Free some disk space." : "Check the repository with `git fsck`.", full ? "disk_full" : "git_failed");
		this.said = said;
		this.stdout = stdout;
	}
};
let program;
function gitProgram() {
	program ??= require_programs.findProgram("git");
	if (!program) throw new require_scratch.UserError("git is not on PATH.", "Install git 2.31 or later.", "git_missing");
	return program;
}
function gitEnvironment(extra) {
	return {
		...require_programs.allowedEnvironment(),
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
	const { stdout, failure } = await runTool({
		argv: [gitProgram(), ...args],
		cwd: call.cwd ?? "/",
		env: gitEnvironment(call.env),
		stdin: call.input,
		signal: call.signal
	});
	if (failure !== void 0) throw new GitError(args, failure, stdout.toString());
	return stdout;
}
function asText(output) {
	return output.toString().replace(/\n$/, "");
}
function ignoreGitError(error) {
	if (error instanceof GitError) return;
	throw error;
}
Object.defineProperty(exports, "GitError", {
	enumerable: true,
	get: function() {
		return GitError;
	}
});
Object.defineProperty(exports, "asText", {
	enumerable: true,
	get: function() {
		return asText;
	}
});
Object.defineProperty(exports, "git", {
	enumerable: true,
	get: function() {
		return git;
	}
});
Object.defineProperty(exports, "ignoreGitError", {
	enumerable: true,
	get: function() {
		return ignoreGitError;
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
Object.defineProperty(exports, "runTool", {
	enumerable: true,
	get: function() {
		return runTool;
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
Object.defineProperty(exports, "unsafePath", {
	enumerable: true,
	get: function() {
		return unsafePath;
	}
});
