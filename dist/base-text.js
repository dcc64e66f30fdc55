function plural(count, noun) {
	return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
function clip(text, length) {
	if (text.length <= length) return text;
	return `${text.slice(0, Math.max(0, length - 1)).replace(/[\ud800-\udbff]$/, "")}…`;
}
function listSome(items, shown = 5) {
	const more = items.length > shown ? ` and ${items.length - shown} more` : "";
	return items.slice(0, shown).join(", ") + more;
}
function withLineFeeds(text) {
	return text.replace(/\r\n?/g, "\n");
}
function withoutColours(text) {
	return text.replace(/\x1b\[[0-9;?]{0,40}[A-Za-z]/g, "");
}
function printable(text) {
	return text.replaceAll("\r\n", "\n").replace(/[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, (character) => `<U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}>`);
}
function oneLine(text, length) {
	return clip(withoutColours(text.slice(0, length * 8)).replace(/\s+/g, " ").trim(), length);
}
function lastLine(text) {
	return oneLine(text.trimEnd().split("\n").at(-1) ?? "", 300);
}
function shellWord(word) {
	return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
function shellLine(words) {
	return words.map(shellWord).join(" ");
}
function fenced(content, language = "") {
	let longest = 2;
	for (const [run] of content.matchAll(/`{3,}/g)) longest = Math.max(longest, run.length);
	const fence = "`".repeat(longest + 1);
	return `${fence}${language}\n${content}${content === "" || content.endsWith("\n") ? "" : "\n"}${fence}`;
}
function parseChoice(text, choices) {
	return choices.find((choice) => choice === text.trim().toLowerCase());
}
function listAsCode(words) {
	return words.map((word) => `\`${word}\``).join(", ");
}
function escapeRegExp(text) {
	return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
function shortCommit(commit) {
	return commit.slice(0, 12);
}
function asSentence(text) {
	return /[.!?]$/.test(text) ? text : `${text}.`;
}
Object.defineProperty(exports, "asSentence", {
	enumerable: true,
	get: function() {
		return asSentence;
	}
});
Object.defineProperty(exports, "clip", {
	enumerable: true,
	get: function() {
		return clip;
	}
});
Object.defineProperty(exports, "escapeRegExp", {
	enumerable: true,
	get: function() {
		return escapeRegExp;
	}
});
Object.defineProperty(exports, "fenced", {
	enumerable: true,
	get: function() {
		return fenced;
	}
});
Object.defineProperty(exports, "lastLine", {
	enumerable: true,
	get: function() {
		return lastLine;
	}
});
Object.defineProperty(exports, "listAsCode", {
	enumerable: true,
	get: function() {
		return listAsCode;
	}
});
Object.defineProperty(exports, "listSome", {
	enumerable: true,
	get: function() {
		return listSome;
	}
});
Object.defineProperty(exports, "oneLine", {
	enumerable: true,
	get: function() {
		return oneLine;
	}
});
Object.defineProperty(exports, "parseChoice", {
	enumerable: true,
	get: function() {
		return parseChoice;
	}
});
Object.defineProperty(exports, "plural", {
	enumerable: true,
	get: function() {
		return plural;
	}
});
Object.defineProperty(exports, "printable", {
	enumerable: true,
	get: function() {
		return printable;
	}
});
Object.defineProperty(exports, "shellLine", {
	enumerable: true,
	get: function() {
		return shellLine;
	}
});
Object.defineProperty(exports, "shellWord", {
	enumerable: true,
	get: function() {
		return shellWord;
	}
});
Object.defineProperty(exports, "shortCommit", {
	enumerable: true,
	get: function() {
		return shortCommit;
	}
});
Object.defineProperty(exports, "withLineFeeds", {
	enumerable: true,
	get: function() {
		return withLineFeeds;
	}
});
Object.defineProperty(exports, "withoutColours", {
	enumerable: true,
	get: function() {
		return withoutColours;
	}
});
