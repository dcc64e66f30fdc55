const require_git_diff = require("./cli-git-diff.js");
const require_cli = require("./cli.js");
const require_subject = require("./cli-subject.js");
const require_git_paths = require("./cli-git-paths.js");
const FENCE = /^([ \t]*)(?:[-*] |\d+\. )?(`{3,}|~{3,})([^`]*)$/;
const GLUED_FENCE = /[^`\s](`{3,})(?:diff|patch)\s*$/;
const TAG = /^\s*<(patch|diff)>(.*)$/is;
const BEGIN_PATCH = /^\*{3} Begin Patch\s*$/;
const END_PATCH = /^\*{3} End Patch\s*$/;
const GIT_HEADER = /^(?:diff |index |Index: |={20}|(?:old|new|new file|deleted file) mode |(?:dis)?similarity index |(?:rename|copy) (?:from|to) |Binary files |GIT binary patch)/;
function startsFile(lines, at) {
	return lines[at].startsWith("diff --git ") || lines[at].startsWith("--- ") && !!lines[at + 1]?.startsWith("+++ ");
}
function holdsDiff(lines) {
	return lines.some((line, at) => startsFile(lines, at) || BEGIN_PATCH.test(line) || /^@@(?: |\s*$)|^\*{3} (?:Add|Update|Delete) File: /.test(line));
}
function isDiffLine(line) {
	return /^(?:[ +\\-]|@@|\r?$)/.test(line) || GIT_HEADER.test(line);
}
function indexFrom(lines, from, test) {
	let at = from;
	while (at < lines.length && !test(lines[at])) at++;
	return at;
}
function fenced(lines, at) {
	const opening = FENCE.exec(lines[at]);
	const fence = opening?.[2] ?? GLUED_FENCE.exec(lines[at])?.[1];
	if (!fence) return void 0;
	const indent = opening ? lines[at].indexOf(fence) : 0;
	const closing = new RegExp(`^[ \\t]{0,${indent}}${fence}${fence[0]}*\\s*$`);
	const end = indexFrom(lines, at + 1, (line) => closing.test(line));
	const inside = lines.slice(at + 1, end);
	const margin = Math.min(indent, Math.max(0, inside.find((line) => line.trim())?.search(/\S/) ?? 0));
	return {
		lines: margin === 0 ? inside : inside.map((line) => line.slice(0, margin).trim() ? line : line.slice(margin)),
		start: at + 1,
		next: end + 1,
		ending: end < lines.length ? "closed" : "open",
		fence
	};
}
function tagged(lines, at) {
	const [, name = "", rest = ""] = TAG.exec(lines[at]) ?? [];
	if (!name || !rest.trim() && FENCE.test(lines[indexFrom(lines, at + 1, (line) => line.trim() !== "")] ?? "")) return void 0;
	const tag = `</${name.toLowerCase()}>`;
	const end = indexFrom(lines, at + 1, (line) => line.trimEnd().toLowerCase() === tag || TAG.test(line) && !line.startsWith(" "));
	const content = [...rest.trim() ? [rest] : [], ...lines.slice(at + 1, end)];
	const found = {
		lines: content,
		start: rest.trim() ? at : at + 1,
		next: end + 1,
		ending: "closed"
	};
	if (rest.trim()) found.oddDelimiter = "the opening tag shared a line with the diff";
	if (lines[end]?.trimEnd().toLowerCase() === tag) return found;
	const last = content.findLastIndex((line) => line.trim() !== "");
	if (!new RegExp(`^[+ -]?\\s*${tag}\\s*$`, "i").test(content[last] ?? "")) return {
		...found,
		next: end,
		ending: "open"
	};
	return {
		...found,
		lines: content.slice(0, last),
		next: end,
		oddDelimiter: "the closing tag was written as a line of the diff"
	};
}
function enveloped(lines, at) {
	if (!BEGIN_PATCH.test(lines[at])) return void 0;
	const end = indexFrom(lines, at, (line) => END_PATCH.test(line));
	return {
		lines: lines.slice(at, end + 1),
		start: at,
		next: end + 1,
		ending: end < lines.length ? "closed" : "open"
	};
}
function bare(lines, at) {
	if (!startsFile(lines, at)) return void 0;
	const end = indexFrom(lines, at, (line) => !isDiffLine(line));
	const delimiter = lines[end] ?? "";
	const found = {
		lines: lines.slice(at, end),
		start: at,
		next: end,
		ending: "bare"
	};
	if (!END_PATCH.test(delimiter) && !/^(?:<\/(?:patch|diff)>|`{3,})\s*$/i.test(delimiter)) return found;
	const fence = delimiter.startsWith("`") ? delimiter.trim() : void 0;
	return {
		...found,
		next: end + 1,
		ending: "closed",
		fence,
		oddDelimiter: `a stray ${delimiter.trim()} ended the diff`
	};
}
function findBlocks(lines) {
	const blocks = [];
	let prose = [];
	for (let at = 0; at < lines.length;) {
		const found = fenced(lines, at) ?? tagged(lines, at) ?? enveloped(lines, at) ?? bare(lines, at);
		const wrapsReply = found?.fence && /^[ \t]*[`~]+\s*(?:markdown|md)\s*$/i.test(lines[at]) && found.lines.some((line) => /^`{3,}diff/.test(line));
		if (!found || wrapsReply) {
			prose.push(lines[at++]);
			continue;
		}
		if (holdsDiff(found.lines)) {
			const { start, next: _next, ...rest } = found;
			const after = [];
			blocks.push({
				...rest,
				firstLine: start + 1,
				before: prose,
				after
			});
			prose = after;
		} else prose.push(found.fence ?? "", ...found.lines.filter((line) => /^[+-]/.test(line) && /diff|patch/.test(lines[at])));
		at = found.next;
	}
	return blocks;
}
const ALTERNATIVE = /\b(?:option|approach|alternative|variant|solution|choice) (?:[a-c]|[1-3]|one|two)\b|\balternative(?:ly)?\b|\b(?:another|second|other) (?:way|option|approach)\b|\bor,? (?:if you|you (?:could|can|might))|^\W*or\b|\bif you(?:'d| would)? (?:prefer|rather)|\b(?:pick|choose) (?:one|either|whichever)|\beither (?:of|one|patch|fix)/im;
const RETRACTION = /\bwait\b|\boops\b|\bscratch that|\bon second thought|\breconsider|\bnot (?:quite )?(?:right|correct)\b|\bmy mistake|\bI (?:made a|was) (?:mistake|wrong)|\b(?:ignore|disregard|discard) (?:the|that|my)\b|\b(?:final|corrected|revised) (?:patch|diff|version|fix|answer)|\bfinalize/i;
const REVISION = /\bactually\b|\binstead\b|\bhowever\b|\b(?:better|cleaner|simpler|proper|correct(?:ed|ion)?|complete|full|updated|final|revised?)\b|\blet me\b/i;
const ADDITION = /\balso\b|\bin addition\b|\badditionally\b|\bas well\b|\btoo\b|\bforgot\b/i;
function changesOf(file) {
	const lines = file.hunks.flatMap((hunk) => hunk.lines).filter((line) => line.sign !== " ");
	return [`${file.from === null} ${file.to === null} ${file.mode} ${file.transfer && file.to}`, ...lines.map((line) => line.sign + line.text.trimEnd())].map((change) => `${require_subject.nameOf(file)}\0${change}`);
}
function landmarks(file, hunk) {
	const firstChange = hunk.lines.findIndex((line) => line.sign !== " ");
	return [...[...[hunk.lines.slice(Math.max(0, firstChange - 2), Math.max(0, firstChange)).map((line) => line.text.trim()).join("\n"), ...hunk.lines.filter((line) => line.sign === "-").map((line) => line.text.trim())].filter((text) => /\w/.test(text)), ...hunk.stated ? [`@${hunk.stated.start}`] : []], ...file.from === null ? ["new"] : []].map((mark) => `${require_subject.nameOf(file)}\0${mark}`);
}
function spotsOf({ files }) {
	return files.flatMap((file) => file.hunks.flatMap((hunk) => landmarks(file, hunk)));
}
function sameText(a, b) {
	const text = ({ files }) => JSON.stringify(files.map((file) => [changesOf(file), file.hunks.map((hunk) => hunk.lines)]));
	return !a.refusal && !b.refusal && text(a) === text(b);
}
function describe(candidates) {
	return candidates.slice(-5).map(({ block, files }) => `${files[0] ? `${require_subject.nameOf(files[0])}, hunk 1` : "a hunk"} at line ${block.firstLine}`).join("; ");
}
function replaces(next, kept, prose) {
	const keptFiles = kept.flatMap(({ files }) => files);
	const names = new Set(next.files.map(require_subject.nameOf));
	const spots = new Set(spotsOf(next));
	const changes = new Set(next.files.flatMap(changesOf));
	const unreadable = kept.some(({ refusal }) => refusal);
	const overlaps = kept.flatMap(spotsOf).some((spot) => spots.has(spot));
	const coversFiles = keptFiles.every((file) => names.has(require_subject.nameOf(file)));
	const coversSpots = keptFiles.every((file) => file.hunks.every((hunk) => landmarks(file, hunk).some((spot) => spots.has(spot))));
	const retracts = RETRACTION.test(prose);
	const adds = ADDITION.test(prose);
	if (ALTERNATIVE.test(prose) && !retracts) throw new require_subject.Refusal(`The reply offers alternatives, and only a person can choose: ${describe([...kept, next])}.`);
	if (!unreadable && overlaps && keptFiles.flatMap(changesOf).every((change) => changes.has(change))) return true;
	if (coversFiles && coversSpots && (retracts || REVISION.test(prose))) return true;
	if (retracts && !adds && (coversFiles || kept.length === 1 && keptFiles.length === 1)) return true;
	if (!overlaps && !unreadable && !retracts && !/\bactually\b|\binstead\b|\b(?:better|cleaner|simpler)\b/i.test(prose)) return false;
	throw new require_subject.Refusal(`The reply holds several patches and does not say which counts: ${describe([...kept, next])}.`);
}
function chooseBlocks(candidates, notes) {
	let kept = [];
	let prose = "";
	for (const next of candidates) {
		prose += `\n${kept.length > 0 ? next.block.before.join("\n") : ALTERNATIVE.exec(next.block.before.slice(-4).join("\n"))?.[0] ?? ""}`;
		if (kept.length === 1 && sameText(kept[0], next)) {
			notes.repairs.add("used a repeated block once");
			continue;
		}
		if (next.refusal && kept.length > 0 && next === candidates.at(-1)) throw next.refusal;
		if (kept.length === 0) {
			kept = [next];
			continue;
		}
		if (next.refusal || !replaces(next, kept, prose)) kept.push(next);
		else {
			kept = [next];
			notes.warnings.add("The reply revises its patch. Only the last complete one counts.");
		}
		prose = "";
	}
	const closing = candidates.at(-1)?.block.after.join("\n") ?? "";
	if (kept.length > 1 && ALTERNATIVE.test(closing)) throw new require_subject.Refusal(`The reply offers alternatives, and only a person can choose: ${describe(kept)}.`);
	if (kept.length > 1) notes.repairs.add(`joined a patch that was split over ${kept.length} blocks`);
	return kept;
}
function endsInContext(hunk) {
	return hunk.lines.at(-1)?.sign === " " || hunk.trailingBlanks > 0;
}
function isCutOff(block, hunk, endsMidLine) {
	if (block.lines.some((line) => BEGIN_PATCH.test(line))) return !block.lines.some((line) => END_PATCH.test(line)) && block.ending !== "closed";
	if (block.ending === "open") return !hunk.stated || require_subject.isShort(hunk) || endsMidLine && !endsInContext(hunk) && !hunk.lines.at(-1)?.last;
	if (block.ending === "closed" || block.after.some((line) => line.trim()) || !require_subject.isShort(hunk)) return false;
	const { oldCount, newCount } = require_subject.countsOf(hunk);
	return !endsInContext(hunk) && (hunk.stated.oldCount - oldCount > 1 || hunk.stated.newCount - newCount > 1 || endsMidLine);
}
function lineLeftOver(block, hunk) {
	const [next = ""] = block.after;
	const header = block.after.find((line) => /^@@(?: -\d|\s*$| .*@@)/.test(line));
	if (block.ending === "closed") return header ?? (/^[+-]/.test(next) && !(require_subject.isExact(hunk) && /^(?:- |---)/.test(next)) ? next : void 0);
	const paragraph = block.after.slice(0, Math.max(0, block.after.findIndex((line) => line.trim() === "")) || void 0);
	const signed = (require_subject.isExact(hunk) ? paragraph : block.after).find((line) => /^\+|^-(?![- ])|^- {2}/.test(line));
	return header ?? signed ?? (hunk.trailingBlanks === 0 && next.trim() && !require_subject.isExact(hunk) ? next : void 0);
}
function requireComplete(block, files, endsMidLine, notes) {
	const file = files.at(-1);
	if (!file) return;
	const hunk = file.hunks.at(-1);
	const where = `${require_subject.nameOf(file)}, hunk ${Math.max(1, file.hunks.length)}`;
	if (hunk ? isCutOff(block, hunk, endsMidLine) : block.ending === "open") throw new require_subject.Refusal(`${where}: the reply is cut off in the middle of the patch.`);
	if (!hunk) return;
	const leftOver = lineLeftOver(block, hunk);
	if (leftOver !== void 0) throw new require_subject.Refusal(`${where}: the diff seems to go on after its end, at ${JSON.stringify(require_cli.clip(leftOver, 80))}.`);
	if (block.ending === "closed" && !require_subject.isExact(hunk)) hunk.closedBy = block.fence;
	if (block.ending === "open") notes.warnings.add("The patch's block is never closed. Its last hunk is whole, but later hunks may be missing.");
	if (block.oddDelimiter) notes.repairs.add(block.oddDelimiter);
}
const HUNK_HEADER = /^@@+ *-(\d+)(?:,(\d+))? +\+\d+(?:,(\d+))?/;
function addToHunk(hunk, line, onBlank) {
	const sign = line[0];
	if (line === "" || line === "\r") hunk.trailingBlanks++;
	else if (line.startsWith("\\ ") && hunk.lines.length > 0) hunk.lines.at(-1).last = true;
	else if (sign === " " || sign === "+" || sign === "-") {
		if (hunk.trailingBlanks > 0) onBlank();
		for (; hunk.trailingBlanks > 0; hunk.trailingBlanks--) hunk.lines.push({
			sign: " ",
			text: ""
		});
		hunk.lines.push({
			sign,
			text: line.slice(1)
		});
	} else return false;
	return true;
}
function strayLine(block, at, file) {
	const where = file ? `${require_subject.nameOf(file)}, hunk ${Math.max(1, file.hunks.length)}: line` : "Line";
	return new require_subject.Refusal(`${where} ${block.firstLine + at} of the reply belongs to no hunk or header: ${JSON.stringify(require_cli.clip(block.lines[at], 80))}.`);
}
function newHunk(header) {
	const [, start, oldCount = "1", newCount = "1"] = HUNK_HEADER.exec(header) ?? [];
	return {
		lines: [],
		stated: start === void 0 ? void 0 : {
			start: Number(start),
			oldCount: Number(oldCount),
			newCount: Number(newCount)
		},
		trailingBlanks: 0
	};
}
function readGitHeader(line, file) {
	const [, kind = "", value = ""] = /^(new file mode|deleted file mode|new mode|(?:rename|copy) (?:from|to)) (.*?)\s*$/s.exec(line) ?? [];
	if (kind.startsWith("new")) file.mode = value;
	if (kind === "new file mode") file.from = null;
	if (kind === "deleted file mode") file.to = null;
	if (kind.endsWith(" from") || kind.endsWith(" to")) {
		file.transfer = kind.startsWith("rename") ? "rename" : "copy";
		file[kind.endsWith(" from") ? "from" : "to"] = require_git_paths.unquotePath(value);
		file.prefixed = false;
	}
	if (/^(?:Binary files |GIT binary patch)/.test(line)) throw new require_subject.Refusal(`${require_subject.nameOf(file)}: a binary change cannot be checked by its content.`);
}
function readNames(minus, plus, file) {
	if (file.transfer) return;
	const [from, to] = [minus, plus].map(require_git_paths.pathOfHeader).map((path) => /^(?:[ab]\/)?\/?dev\/null$/.test(path) ? null : path);
	file.from = file.from === null ? null : from;
	file.to = file.to === null ? null : to;
}
function isFileHeader(lines, at, inHunk) {
	return startsFile(lines, at) && (!inHunk || lines[at].startsWith("diff") || !!lines[at + 2]?.startsWith("@@") || /^--- (?:"?a\/|\/dev\/null)/.test(lines[at]));
}
function parseUnified(block, notes) {
	const { lines } = block;
	const files = [];
	let awaitingNames = false;
	for (let at = 0; at < lines.length; at++) {
		const line = lines[at];
		const file = files.at(-1);
		const hunk = file?.hunks.at(-1);
		const blankRepaired = () => void notes.repairs.add(`${require_subject.nameOf(file)}, hunk ${file.hunks.length}: read an empty line as context`);
		if (line.startsWith("diff --git ")) {
			const [from, to] = require_git_paths.pathsOfGitLine(line);
			files.push({
				from,
				to,
				prefixed: true,
				hunks: []
			});
			awaitingNames = true;
		} else if (isFileHeader(lines, at, hunk !== void 0)) {
			const named = [line, lines[at + 1]].map(require_git_paths.pathOfHeader);
			if (!(awaitingNames && !hunk && [file?.from, file?.to].some((path) => path && named.some((name) => name.endsWith(path.replace(/^[ab]\//, "")))))) files.push({
				from: "",
				to: "",
				prefixed: true,
				hunks: []
			});
			readNames(line, lines[++at], files.at(-1));
			awaitingNames = false;
		} else if (line.startsWith("@@")) {
			if (!file) throw new require_subject.Refusal(`The hunk at line ${block.firstLine + at} of the reply names no file.`);
			file.hunks.push(newHunk(line));
		} else if (hunk && addToHunk(hunk, line, blankRepaired)) continue;
		else if (GIT_HEADER.test(line) && (!hunk || /^(?:diff |Index: |={20}|index )/.test(line) && lines.slice(at + 1, at + 4).some((next) => next.startsWith("--- ")))) {
			if (file && !hunk) readGitHeader(line, file);
		} else if (BEGIN_PATCH.test(line) || END_PATCH.test(line)) notes.repairs.add(`left out a stray ${line.trim()}`);
		else if (line.trim() !== "") throw strayLine(block, at, file);
	}
	return files;
}
const FILE_LINE = /^\*{3} (Add|Update|Delete) File: (.+?)\s*$/s;
function isEnvelope(block) {
	return block.lines.some((line) => FILE_LINE.test(line));
}
function openHunk(file) {
	file.hunks.push({
		lines: [],
		anchors: [],
		trailingBlanks: 0
	});
	return file.hunks.at(-1);
}
function parseEnvelope(block, notes) {
	const files = [];
	for (const [at, line] of block.lines.entries()) {
		const file = files.at(-1);
		const hunk = file?.hunks.at(-1);
		const [, action, path = ""] = FILE_LINE.exec(line) ?? [];
		const blankRepaired = () => void notes.repairs.add(`${require_subject.nameOf(file)}, hunk ${file.hunks.length}: read an empty line as context`);
		if (action) files.push({
			from: action === "Add" ? null : path,
			to: action === "Delete" ? null : path,
			wholeFile: true,
			prefixed: false,
			hunks: []
		});
		else if (BEGIN_PATCH.test(line) || END_PATCH.test(line) || !hunk && line.trim() === "") continue;
		else if (!file) throw strayLine(block, at, file);
		else if (line.startsWith("*** Move to: ")) Object.assign(file, {
			to: line.slice(13).trim(),
			transfer: "rename"
		});
		else if (hunk && line.trim() === "*** End of File") hunk.atEnd = true;
		else if (line.startsWith("@@")) {
			const anchor = line.replace(/^@@(?: *-\d[\d, +]*@@)?/, "").trim();
			const { anchors } = hunk?.lines.length === 0 ? hunk : openHunk(file);
			if (anchor) anchors?.push(anchor);
		} else if (!addToHunk(hunk ?? openHunk(file), line, blankRepaired)) throw strayLine(block, at, file);
	}
	notes.repairs.add("converted the `*** Begin Patch` form");
	return files;
}
const MAX_REPLY_BYTES = 67108864;
function linesOf(reply) {
	const text = reply.replace(/^\ufeff/, "");
	const savedWithCrlf = /^(?:@@[^\n]*@@|@@|diff --git [^\n]*|\+\+\+ [^\n]*|\*{3} Begin Patch)\r$/m.test(text) && !/(?:^|[^\r])\n/.test(text);
	const lines = text.split(savedWithCrlf ? "\r\n" : "\n");
	if (lines.at(-1) === "") lines.pop();
	return lines;
}
function read(block, endsMidLine) {
	const notes = new require_subject.Notes();
	try {
		const files = isEnvelope(block) ? parseEnvelope(block, notes) : parseUnified(block, notes);
		requireComplete(block, files, endsMidLine, notes);
		return {
			block,
			files,
			notes
		};
	} catch (error) {
		if (error instanceof require_subject.Refusal) return {
			block,
			files: [],
			refusal: error,
			notes
		};
		throw error;
	}
}
function extractPatch(reply, notes) {
	if (!/^[ \t]*(?:@@|diff --git |\+\+\+ |\*{3} \w+ (?:File|Patch))/m.test(reply)) return void 0;
	const blocks = findBlocks(linesOf(reply));
	if (blocks.length === 0) return void 0;
	if (blocks.length > 500) throw new require_subject.Refusal(`The reply holds more than 500 diff blocks.`);
	return chooseBlocks(blocks.map((block) => read(block, block === blocks.at(-1) && !reply.endsWith("\n"))), notes).flatMap((chosen) => {
		if (chosen.refusal) throw chosen.refusal;
		for (const repair of chosen.notes.repairs) notes.repairs.add(repair);
		for (const warning of chosen.notes.warnings) notes.warnings.add(warning);
		return chosen.files;
	});
}
function resolveName(written, prefix, tree, subfolder) {
	const plain = written.replace(/^(?:\.\/)+/, "");
	const stripped = prefix && /^[ab]\//.test(plain) ? plain.slice(2) : plain;
	const problem = require_subject.unsafePath(stripped);
	if (problem) throw new require_subject.Refusal(`${stripped}: ${problem}.`);
	return [
		...subfolder && !stripped.startsWith(`${subfolder}/`) ? [`${subfolder}/${stripped}`] : [],
		stripped,
		plain
	].find((path) => tree.has(path)) ?? stripped;
}
function resolveFile(file, tree, subfolder, notes) {
	const literal = !file.prefixed || file.from === file.to && tree.has(file.from ?? "");
	const [from = null, to = null] = [file.from, file.to].map((name) => name === null ? null : resolveName(name, literal ? void 0 : "ab", tree, subfolder));
	if (from === null && to === null) throw new require_subject.Refusal("A file header names no file.");
	if (file.prefixed && ![file.from, file.to].some((name) => /^[ab]\//.test(name ?? ""))) notes.repairs.add(`${from ?? to}: added the a/ and b/ prefixes`);
	if (from === null || to === null || file.transfer) return {
		...file,
		from,
		to
	};
	if (from !== to) {
		const existing = [from, to].filter((path) => tree.has(path));
		if (existing.length !== 1) throw new require_subject.Refusal(`${from}: the header also names ${to}, and it is not clear which is meant.`);
		notes.repairs.add(`${existing[0]}: the header's two names differ, so the file that exists is edited`);
		return {
			...file,
			from: existing[0],
			to: existing[0]
		};
	}
	const onlyAdds = file.hunks.length > 0 && file.hunks.every((hunk) => hunk.stated?.oldCount === 0 && hunk.lines.every((line) => line.sign === "+"));
	if (tree.has(from) || !onlyAdds) return {
		...file,
		from,
		to
	};
	notes.repairs.add(`${to}: read as a new file`);
	return {
		...file,
		from: null,
		to
	};
}
function resolveTargets(files, tree, subfolder, notes) {
	const byPaths = new Map();
	for (const written of files) {
		const file = resolveFile(written, tree, subfolder, notes);
		const key = JSON.stringify([file.from, file.to]);
		const earlier = byPaths.get(key);
		byPaths.set(key, earlier ? {
			...earlier,
			mode: file.mode ?? earlier.mode,
			hunks: earlier.hunks.concat(file.hunks)
		} : file);
	}
	return [...byPaths.values()];
}
const BOM = "ï»¿";
function keyOf(line) {
	let end = line.length;
	while (end > 0 && " 	\r\n".includes(line[end - 1])) end--;
	return line.slice(line.startsWith(BOM) ? 3 : 0, end);
}
var BaseFile = class {
	lines;
	keys;
	bom;
	places = new Map();
	constructor(content) {
		const text = content.toString("latin1");
		this.bom = text.startsWith(BOM) ? BOM : "";
		this.lines = text.match(/[^\n]*\n|[^\n]+/g) ?? [];
		this.keys = this.lines.map(keyOf);
		for (const [at, key] of this.keys.entries()) {
			const known = this.places.get(key);
			if (known) known.push(at);
			else this.places.set(key, [at]);
		}
	}
	has(key) {
		return this.places.has(key);
	}
	matchesAt(keys, start) {
		return start >= 0 && start + keys.length <= this.keys.length && keys.every((key, offset) => this.keys[start + offset] === key);
	}
	find(keys, most, from = 0) {
		const lists = keys.map((key) => this.places.get(key) ?? []);
		const rarest = lists.reduce((best, list, at) => list.length < lists[best].length ? at : best, 0);
		const found = [];
		for (const at of lists[rarest] ?? []) if (at - rarest >= from && this.matchesAt(keys, at - rarest) && found.push(at - rarest) === most) break;
		return found;
	}
	endingNear(at) {
		return [
			at,
			at - 1,
			at - 2
		].map((index) => this.lines[index]).find((text) => text?.endsWith("\n"))?.endsWith("\r\n") ? "\r\n" : "\n";
	}
};
function whyNoMatch(base, old, keys) {
	const missing = old[keys.findIndex((key) => !base.has(key))];
	if (!missing) return "its lines are not in the file in that order: some are skipped, added or moved";
	const unindented = require_git_paths.toByteString(missing.text).trim();
	const problem = base.keys.some((key) => key.trim() === unindented) ? "is indented differently in the file" : "is not in the file";
	return `the ${missing.sign === "-" ? "removed" : "context"} line ${JSON.stringify(require_cli.clip(missing.text, 100))} ${problem}`;
}
function anchorLine(base, anchors, where) {
	let from = -1;
	for (const anchor of anchors.map(require_git_paths.toByteString)) {
		const named = base.keys.flatMap((key, at) => at > from && key.trim() === anchor ? [at] : []);
		if (named.length === 0 || named.length > 1 && from === -1) throw new require_subject.Refusal(`${where}: it fits more than one place, and its @@ line does not say which.`);
		from = named[0];
	}
	return from;
}
function insertionPoint(base, hunk, where) {
	if (base.lines.length === 0) return 0;
	if (hunk.anchors?.length === 0 || hunk.atEnd) return base.lines.length;
	if (hunk.stated?.oldCount === 0 && hunk.stated.start <= base.lines.length && require_subject.isExact(hunk)) return hunk.stated.start;
	throw new require_subject.Refusal(`${where}: it has no context, so nothing says where it belongs.`);
}
function placeHunk(base, hunk, where, notes) {
	const old = hunk.lines.filter((line) => line.sign !== "+");
	if (old.length === 0) return insertionPoint(base, hunk, where);
	const keys = old.map((line) => keyOf(require_git_paths.toByteString(line.text)));
	const claimed = hunk.atEnd ? base.lines.length - keys.length : (hunk.stated?.start ?? 0) - 1;
	if (base.matchesAt(keys, claimed)) return claimed;
	let places = base.find(keys, 2);
	if (places.length === 0) throw new require_subject.Refusal(`${where}: ${whyNoMatch(base, old, keys)}.`);
	if (places.length > 1 && hunk.anchors?.length) places = base.find(keys, 1, anchorLine(base, hunk.anchors, where));
	const [place, rival] = places;
	if (place === void 0) throw new require_subject.Refusal(`${where}: its lines are not below its @@ line.`);
	if (rival !== void 0) throw new require_subject.Refusal(`${where}: it fits equally well at lines ${place + 1} and ${rival + 1}.`);
	if (!hunk.anchors) notes.repairs.add(`${where}: placed at line ${place + 1}${hunk.stated ? `, not ${hunk.stated.start}` : ""}`);
	return place;
}
function readHunk(base, hunk, number, where, notes) {
	const start = placeHunk(base, hunk, where, notes);
	const old = hunk.lines.filter((line) => line.sign !== "+").map((line) => require_git_paths.toByteString(line.text));
	const end = start + old.length;
	const found = base.lines.slice(start, end).map((line) => line.replace(/\n$/, ""));
	const plain = (line) => line.replace(base.bom, "").replace(/\r$/, "");
	if (old.some((line, at) => plain(line) !== plain(found[at]))) notes.repairs.add(`${where}: ignored a difference in trailing space`);
	if (hunk.stated && !require_subject.isExact(hunk)) notes.repairs.add(`${where}: corrected the line counts`);
	if (hunk.closedBy && base.keys[end]?.startsWith(hunk.closedBy)) throw new require_subject.Refusal(`${where}: a fence in the file's own text closed the block, so the rest of the hunk is lost.`);
	const terminated = old.filter((_, at) => base.lines[start + at].endsWith("\n"));
	const literal = base.lines.length === 0 || terminated.length > 0 && terminated.every((line, at) => line.endsWith("\r") === found[at].endsWith("\r"));
	const edits = [];
	let at = start;
	let open;
	for (const { sign, text } of hunk.lines) {
		if (sign === " ") open = void 0;
		else if (!open) edits.push(open = {
			start: at,
			end: at,
			lines: []
		});
		if (sign !== "+") at++;
		if (sign === "-") open.end = at;
		if (sign === "+") open.lines.push(literal ? `${require_git_paths.toByteString(text)}\n` : require_git_paths.toByteString(text).replace(/\r$/, "") + base.endingNear(open.start));
	}
	if (!literal && edits.some((edit) => edit.lines[0]?.endsWith("\r\n"))) notes.repairs.add(`${where}: kept the file's CRLF line endings`);
	return {
		number,
		start,
		end,
		edits,
		finalNewline: end === base.lines.length ? statedEnding(hunk) : void 0
	};
}
function statedEnding({ lines }) {
	if (lines.findLast((line) => line.sign !== "-")?.last) return false;
	return lines.some((line) => line.last) ? true : void 0;
}
function requireApart(hunks, path) {
	const touches = ({ edits }, other) => edits.some((edit) => edit.end > edit.start ? edit.start < other.end && other.start < edit.end : other.edits.some((rival) => rival.start <= edit.start && edit.start <= rival.end));
	for (const [index, hunk] of hunks.entries()) for (let next = index + 1; next < hunks.length && hunks[next].start <= hunk.end; next++) {
		const other = hunks[next];
		if (touches(hunk, other) || touches(other, hunk)) throw new require_subject.Refusal(`${path}: hunks ${hunk.number} and ${other.number} change the same lines.`);
	}
}
function assemble(base, hunks) {
	const parts = [];
	let at = 0;
	for (const edit of hunks.flatMap(({ edits }) => edits).sort((a, b) => a.start - b.start)) {
		parts.push(base.lines.slice(at, edit.start).join(""));
		if (edit.start > at && !base.lines[edit.start - 1].endsWith("\n")) parts.push(base.endingNear(edit.start - 1));
		parts.push(edit.lines.join(""));
		at = edit.end;
	}
	return parts.join("") + base.lines.slice(at).join("");
}
function rewrite(content, hunks, path, notes) {
	const base = new BaseFile(content);
	const seen = new Set();
	const placed = hunks.flatMap((hunk, index) => {
		const where = `${path}, hunk ${index + 1}`;
		if (hunk.lines.length === 0) throw new require_subject.Refusal(`${where}: it is empty.`);
		const read = readHunk(base, hunk, index + 1, where, notes);
		const signature = JSON.stringify(read.edits);
		if (read.edits.length > 0 && !seen.has(signature)) return seen.add(signature) ? [read] : [];
		notes.repairs.add(`${where}: left out, since it ${read.edits.length > 0 ? "repeats another" : "changes nothing"}`);
		return [];
	});
	placed.sort((a, b) => a.start - b.start);
	requireApart(placed, path);
	let text = assemble(base, placed);
	if (!(placed.at(-1)?.finalNewline ?? base.lines.at(-1)?.endsWith("\n") !== false) && placed.some((hunk) => hunk.end === base.lines.length)) text = text.replace(/\r?\n$/, "");
	const removesBom = hunks.some((hunk) => hunk.lines.some((line) => line.sign === "-" && line.text.startsWith("﻿")));
	if (base.bom && text !== "" && !text.startsWith(base.bom) && !removesBom) text = base.bom + text.replace(base.bom, "");
	return Buffer.from(text, "latin1");
}
function contentBefore({ from }, tree, contents) {
	if (from === null) return Buffer.alloc(0);
	const content = contents.get(from);
	if (content) return content;
	if (!tree.has(from)) throw new require_subject.Refusal(`${from}, hunk 1: the commit has no such file.`);
	throw new require_subject.Refusal(`${from}: it is a link or a submodule, or this partial clone lacks it.`);
}
function buildUpdates(files, tree, contents, notes) {
	const updates = new Map();
	const vacated = new Set(files.filter((file) => file.to === null || file.transfer === "rename").map((file) => file.from));
	for (const file of files) {
		const { from, to, hunks } = file;
		const path = from ?? to;
		if (to !== null && to !== from && tree.has(to) && !vacated.has(to)) throw new require_subject.Refusal(`${to}, hunk 1: the patch creates this file, but it exists.`);
		if (hunks.length === 0 && to !== null && !file.mode && !file.transfer && !(file.wholeFile && from === null)) throw new require_subject.Refusal(`${path}: its header has no hunk.`);
		const content = rewrite(contentBefore(file, tree, contents), hunks, path, notes);
		if (to === null && hunks.length > 0 && content.length > 0) throw new require_subject.Refusal(`${path}, hunk 1: the patch deletes the file but shows only some of its lines.`);
		if (to !== null && (updates.get(to) || to === from && vacated.has(to))) throw new require_subject.Refusal(`${to}: the patch changes this file in two ways.`);
		if (vacated.has(from) && !updates.has(path)) updates.set(path, null);
		if (to !== null) updates.set(to, {
			mode: file.mode ?? tree.get(from ?? "")?.mode ?? "100644",
			content
		});
	}
	return updates;
}
const MAX_LISTED_REPAIRS = 200;
function without(state, detail) {
	return {
		status: {
			state,
			detail,
			files: [],
			repairs: []
		},
		warnings: []
	};
}
async function publish(updates, target, notes) {
	const { store, commit, secrets } = target;
	require_subject.requirePermitted(updates, await store.tree(commit), target.policy);
	const patch = await store.patchBetween(target.publishAgainst ?? commit, await store.commit(commit, updates));
	if (patch.length === 0) throw new require_subject.Refusal("The patch changes nothing.");
	const diffs = require_git_diff.splitDiff(patch.toString());
	const searched = (text, path) => text.includes("\nGIT binary patch\n") ? updates.get(path)?.content.toString("latin1") ?? "" : text;
	const leaking = diffs.find(({ text, path }) => secrets.find(searched(text, path)).length > 0);
	if (leaking) throw new require_subject.Refusal(`${leaking.path}: the patch holds a secret.`);
	const files = diffs.map((diff) => ({
		path: diff.path,
		...require_git_diff.countChanges(diff)
	}));
	const total = (side) => files.reduce((sum, file) => sum + file[side], 0);
	const repairs = [...notes.repairs];
	if (repairs.length > MAX_LISTED_REPAIRS) repairs.splice(MAX_LISTED_REPAIRS, 1e400, `and ${repairs.length - MAX_LISTED_REPAIRS} more`);
	return {
		status: {
			state: "proposed",
			detail: `${require_cli.plural(files.length, "file")}, +${total("added")} -${total("removed")}`,
			files,
			repairs
		},
		patch,
		warnings: [...notes.warnings]
	};
}
function asRefused(error) {
	if (error instanceof require_subject.Refusal) return without("refused", error.message);
	throw error;
}
async function fromTexts(texts, target) {
	for (const text of texts) {
		const notes = new require_subject.Notes();
		const written = extractPatch(text, notes);
		if (!written) continue;
		const tree = await target.store.tree(target.commit);
		const files = resolveTargets(written, tree, target.policy.subfolder, notes);
		return publish(buildUpdates(files, tree, await target.store.read(target.commit, files.flatMap((file) => file.from ?? [])), notes), target, notes);
	}
	return without("none", "The answer holds no diff.");
}
function proposeFromReply(texts, target) {
	return fromTexts(texts, target).catch(asRefused);
}
function proposeFromEdits(updates, target) {
	if (updates.size === 0) return Promise.resolve(without("none", "The agent changed no file."));
	return publish(updates, target, new require_subject.Notes()).catch(asRefused);
}
Object.defineProperty(exports, "MAX_REPLY_BYTES", {
	enumerable: true,
	get: function() {
		return MAX_REPLY_BYTES;
	}
});
Object.defineProperty(exports, "proposeFromEdits", {
	enumerable: true,
	get: function() {
		return proposeFromEdits;
	}
});
Object.defineProperty(exports, "proposeFromReply", {
	enumerable: true,
	get: function() {
		return proposeFromReply;
	}
});
