const require_text = require("./base-text.js");
const require_diff = require("./git-diff.js");
const require_permit = require("./patch-permit.js");
const require_git = require("./git-git.js");
let node_path = require("node:path");
const FENCE = /^([ \t]*)(?:[-*] |\d+\. )?(`{3,}|~{3,})([^`]*)$/;
const GLUED_FENCE = /[^`](`{3,12})(?:diff|patch)\s*$/;
const TAG = /^\s*<(patch|diff)>(.*)$/is;
const BEGIN_PATCH = /^\*{3} Begin Patch\s*$/;
const END_PATCH = /^\*{3} End Patch\s*$/;
const GIT_HEADER = /^(?:diff |index |Index: |={20}|(?:old|new|new file|deleted file) mode |(?:dis)?similarity index |(?:rename|copy) (?:from|to) |Binary files |GIT binary patch)/;
function startsFile(lines, at) {
	return lines[at].startsWith("diff --git ") || lines[at].startsWith("--- ") && !!lines[at + 1]?.startsWith("+++ ");
}
function namesFile(lines) {
	return lines.some((line, at) => startsFile(lines, at) || BEGIN_PATCH.test(line) || /^\*{3} (?:Add|Update|Delete) File: /.test(line));
}
function hasHunkHeader(lines) {
	return lines.some((line) => /^@@(?: |\s*$)/.test(line));
}
function isDiffLine(line) {
	return /^(?:[ +\\-]|@@|\r?$)/.test(line) || GIT_HEADER.test(line);
}
function indexFrom(lines, from, test) {
	let at = from;
	while (at < lines.length && !test(lines[at])) at++;
	return at;
}
function fencedBlock(lines, at) {
	const opening = FENCE.exec(lines[at]);
	const fence = opening?.[2] ?? GLUED_FENCE.exec(lines[at])?.[1];
	if (!fence) return;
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
	if (!name || !rest.trim() && FENCE.test(lines[indexFrom(lines, at + 1, (line) => line.trim() !== "")] ?? "")) return;
	const tag = `</${name.toLowerCase()}>`;
	const end = indexFrom(lines, at + 1, (line) => line.trimEnd().toLowerCase() === tag || TAG.test(line) && !line.startsWith(" "));
	const found = {
		lines: [...rest.trim() ? [rest] : [], ...lines.slice(at + 1, end)],
		start: rest.trim() ? at : at + 1,
		next: end + 1,
		ending: "closed"
	};
	if (rest.trim()) found.oddDelimiter = "the opening tag shared a line with the diff";
	return lines[end]?.trimEnd().toLowerCase() === tag ? found : {
		...found,
		next: end,
		ending: "open"
	};
}
function enveloped(lines, at) {
	if (!BEGIN_PATCH.test(lines[at])) return;
	const end = indexFrom(lines, at, (line) => END_PATCH.test(line));
	return {
		lines: lines.slice(at, end + 1),
		start: at,
		next: end + 1,
		ending: end < lines.length ? "closed" : "open"
	};
}
function bare(lines, at) {
	if (!startsFile(lines, at)) return;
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
function wrapsReply(opening, { fence, lines, ending }) {
	return ending === "closed" && !!fence && /(?:markdown|md)\s*$/i.test(opening) && lines.some((line) => /^`{3,}diff/.test(line));
}
function findBlocks(lines) {
	const blocks = [];
	let prose = [];
	for (let at = 0; at < lines.length;) {
		const found = fencedBlock(lines, at) ?? tagged(lines, at) ?? enveloped(lines, at) ?? bare(lines, at);
		if (!found || wrapsReply(lines[at], found)) {
			prose.push(lines[at++]);
			continue;
		}
		if (namesFile(found.lines) || hasHunkHeader(found.lines) || /(?:[`~<])\s*(?:diff|patch)\b/i.test(lines[at])) {
			const { start, next: _next, ...rest } = found;
			const after = [];
			blocks.push({
				...rest,
				firstLine: start + 1,
				before: prose,
				after
			});
			prose = after;
		} else prose.push(found.fence ?? "");
		at = found.next;
	}
	return blocks;
}
function anyOf(...phrases) {
	return new RegExp(String.raw`\b(?:${phrases.join("|")})\b`, "i");
}
const ALTERNATIVES = anyOf("(?:option|approach|alternative|variant|solution|choice) (?:[a-c]|[1-3]|one|two)", "alternatively|as an alternative", "(?:another|second|other) (?:way|option|approach)", "(?:two|three|several) (?:possible )?(?:ways|options|approaches|alternatives)", "or,? (?:if you|you (?:could|can|might))", "if you(?:'d| would)? (?:prefer|rather)", "(?:pick|choose|apply|use) (?:only |just )?(?:one|either|whichever)", "either (?:of|one|patch|fix)");
const WITHDRAWAL = anyOf("scratch that|on second thought|let me reconsider|my mistake|wrong (?:file|place|function)", "(?:that|this|the above|my (?:first|previous|earlier))(?: patch| diff| fix| attempt)?(?: is| was|'s) (?:wrong|incorrect|not (?:quite )?(?:right|correct))", "(?:ignore|disregard|discard) (?:that|the above|(?:the|my) (?:first|previous|earlier) (?:patch|diff|attempt))", "the (?:real|corrected|revised) (?:patch|diff)");
const REVISION = anyOf("wait|oops|hmm|actually|instead|however|let me|here(?: is|'s) the", "better|cleaner|simpler|proper|correct(?:ed|ion)?|complete|full|together|updated|final(?:ize)?|revised?");
const SECOND_THOUGHT = anyOf("wait|oops|hmm|actually|however|carefully|final (?:patch|diff|version|answer)");
const DOUBT = anyOf("(?:do not|don't|never) (?:do|apply|use)|would (?:break|fail)|not in .{1,40} at all|instead(?! of)", "better|cleaner|simpler|optional(?:ly)?|(?:right|real) (?:place|fix)|could|or");
const ADDITION = anyOf("also|in addition|additionally|as well|too|forgot|missed");
const RECALL = anyOf("(?:do not|don't) apply (?:this|that|it|the)|scratch that|(?:ignore|disregard) (?:this|that|the above) (?:patch|diff)");
function linesOf$1(files) {
	return files.flatMap((file) => file.hunks.flatMap((hunk) => hunk.lines));
}
function changesOf(file) {
	const lines = linesOf$1([file]).filter((line) => line.sign !== " ").map((line) => line.sign + line.text.trimEnd());
	return [`${file.from === null} ${file.to === null} ${file.mode} ${file.transfer && file.to}`, ...lines].map((change) => `${require_permit.nameOf(file)}\0${change}`);
}
function landmarks(file, hunk) {
	const firstChange = Math.max(0, hunk.lines.findIndex((line) => line.sign !== " "));
	const above = hunk.lines.slice(Math.max(0, firstChange - 2), firstChange).map((line) => line.text.trim()).join("\n");
	const removed = hunk.lines.filter((line) => line.sign === "-").map((line) => line.text.trim());
	return [...[.../\w/.test(above) ? [above] : removed, ...hunk.stated ? [`@${hunk.stated.start}`] : []], ...file.from === null ? ["new"] : []].map((mark) => `${require_permit.nameOf(file)}\0${mark}`);
}
function quotesTheBase(quoted, files) {
	const texts = (lines, signs) => lines.filter(({ sign }) => signs.includes(sign)).map(({ text }) => text.trim()).filter(Boolean);
	const [removed, old] = [new Set(texts(linesOf$1(files), "-")), new Set(texts(linesOf$1(files), " -"))];
	return texts(quoted, "+").some((text) => removed.has(text)) && texts(quoted, " +").every((text) => old.has(text));
}
function sameText(a, b) {
	const text = ({ files }) => JSON.stringify([files.flatMap(changesOf), linesOf$1(files)]);
	return !a.refusal && !b.refusal && text(a) === text(b);
}
function refuseBlocks(problem, candidates) {
	const places = candidates.slice(-5).map(({ block, files }) => `${files[0] ? `${require_permit.nameOf(files[0])}, hunk 1` : "a hunk"} at line ${block.firstLine}`);
	return new require_permit.Refusal(`${problem}: ${places.join("; ")}.`);
}
const CHOICE = "The reply offers alternatives, and only a person can choose";
function replaces(next, kept, prose) {
	const earlier = kept.flatMap(({ files }) => files);
	const spots = new Set(next.files.flatMap((file) => file.hunks.flatMap((hunk) => landmarks(file, hunk))));
	const shared = earlier.flatMap((file) => file.hunks.map((hunk) => landmarks(file, hunk).some((spot) => spots.has(spot))));
	const [names, changes] = [new Set(next.files.map(require_permit.nameOf)), new Set(next.files.flatMap(changesOf))];
	const sameFiles = earlier.every((file) => names.has(require_permit.nameOf(file)));
	const unreadable = kept.some((candidate) => candidate.refusal);
	const [withdrawn, adds] = [WITHDRAWAL.test(prose), ADDITION.test(prose)];
	if (ALTERNATIVES.test(prose) && !withdrawn) throw refuseBlocks(CHOICE, [...kept, next]);
	if (!unreadable && shared.includes(true) && earlier.flatMap(changesOf).every((change) => changes.has(change))) return true;
	if (sameFiles && !shared.includes(false) && (withdrawn || REVISION.test(prose))) return true;
	if (withdrawn && !adds && (sameFiles || earlier.length === 1)) return true;
	const doubted = withdrawn || DOUBT.test(prose) || SECOND_THOUGHT.test(prose) && !adds;
	if (!shared.includes(true) && !unreadable && !doubted) return false;
	throw refuseBlocks("The reply holds several patches and does not say which counts", [...kept, next]);
}
function proseOf(lines) {
	return lines.join("\n").replace(/`[^`\n]{0,200}`/g, "code").replaceAll("’", "'");
}
function chooseBlocks(candidates, notes) {
	const last = candidates.at(-1);
	if (last.refusal) throw last.refusal;
	let kept = candidates.slice(0, 1);
	let prose = ALTERNATIVES.exec(proseOf(kept[0].block.before.slice(-8)))?.[0] ?? "";
	for (const next of candidates.slice(1)) {
		prose += `\n${proseOf(next.block.before)}`;
		if (kept.some((earlier) => sameText(earlier, next)) && !WITHDRAWAL.test(prose)) {
			notes.repairs.add("used a repeated block once");
			continue;
		}
		if (kept.length === 1 && quotesTheBase(linesOf$1(kept[0].files), next.files)) {
			kept = [next];
			notes.repairs.add("left out a block that only quotes an earlier change");
		} else if (next.refusal || !replaces(next, kept, prose)) kept.push(next);
		else {
			kept = [next];
			notes.warnings.add("The reply revises its patch. Only the last complete one counts.");
		}
		prose = "";
	}
	const closing = proseOf(last.block.after);
	if (RECALL.test(closing)) throw refuseBlocks("The reply takes its patch back", kept);
	if (kept.length > 1 && ALTERNATIVES.test(closing)) throw refuseBlocks(CHOICE, kept);
	if (kept.length > 1) notes.warnings.add(`The patch was split over ${kept.length} blocks, which Proffer joined.`);
	return kept;
}
const CHANGED_LINE = /^\+|^-(?![- ])|^- {2}/;
function endsInContext(hunk) {
	return hunk.lines.at(-1)?.sign === " " || hunk.trailingBlanks > 0;
}
function isCutOff(block, hunk, endsMidLine) {
	if (block.lines.some((line) => BEGIN_PATCH.test(line))) return !block.lines.some((line) => END_PATCH.test(line)) && block.ending !== "closed";
	if (block.ending === "open") return !hunk.stated || require_permit.isShort(hunk) || endsMidLine && !endsInContext(hunk) && !hunk.lines.at(-1)?.last;
	if (block.ending === "closed" || block.after.some((line) => line.trim()) || !require_permit.isShort(hunk)) return false;
	const { oldCount, newCount } = require_permit.countsOf(hunk);
	const lacking = Math.max(hunk.stated.oldCount - oldCount, hunk.stated.newCount - newCount);
	return !endsInContext(hunk) && (lacking > 1 || endsMidLine || hunk.lines.at(-1)?.sign === "-");
}
function lineLeftOver(block, hunk) {
	const [next = ""] = block.after;
	const header = block.after.find((line) => /^@@(?: -\d|\s*$| .*@@)/.test(line));
	if (block.ending === "closed") {
		const following = (require_permit.isShort(hunk) ? block.after.find((line) => line.trim()) : next) ?? "";
		return header ?? (CHANGED_LINE.test(following) ? following : void 0);
	}
	const paragraph = block.after.slice(0, Math.max(0, block.after.findIndex((line) => line.trim() === "")) || void 0);
	const signed = (require_permit.isExact(hunk) ? paragraph : block.after).find((line) => CHANGED_LINE.test(line));
	return header ?? signed ?? (hunk.trailingBlanks === 0 && next.trim() && !require_permit.isExact(hunk) ? next : void 0);
}
function requireComplete(block, files, endsMidLine, notes) {
	const file = files.at(-1);
	if (!file) return;
	const hunk = file.hunks.at(-1);
	const where = `${require_permit.nameOf(file)}, hunk ${Math.max(1, file.hunks.length)}`;
	if (hunk ? isCutOff(block, hunk, endsMidLine) : block.ending === "open") throw new require_permit.Refusal(`${where}: the reply is cut off in the middle of the patch.`);
	if (!hunk) return;
	const fences = hunk.lines.filter((line) => line.sign === "+" && !!block.fence && line.text.startsWith(block.fence));
	if (require_permit.isShort(hunk) && fences.length % 2 === 1) throw new require_permit.Refusal(`${where}: a fence in the new text closed the block, so the rest of the hunk is lost.`);
	const leftOver = lineLeftOver(block, hunk);
	if (leftOver !== void 0) throw new require_permit.Refusal(`${where}: the diff seems to go on after its end, at ${JSON.stringify(require_text.clip(leftOver, 80))}.`);
	if (block.ending === "closed" && !require_permit.isExact(hunk)) hunk.closedBy = block.fence;
	if (block.ending === "open") notes.warnings.add("The patch's block is never closed. Its last hunk is whole, but later hunks may be missing.");
	if (block.ending === "bare" && endsMidLine && block.after.length === 0 && !endsInContext(hunk)) notes.warnings.add("The reply ends in the patch's last changed line, so nothing shows that this line is whole.");
	if (block.oddDelimiter) notes.repairs.add(block.oddDelimiter);
}
const HUNK_HEADER = /^@@+ *-(\d+)(?:,(\d+))? +\+\d+(?:,(\d+))?/;
function addToHunk(hunk, line, file, notes) {
	const sign = line[0];
	if (line === "" || line === "\r") hunk.trailingBlanks++;
	else if (line.startsWith("\\ ") && hunk.lines.length > 0) hunk.lines.at(-1).last = true;
	else if (sign === " " || sign === "+" || sign === "-") {
		if (hunk.trailingBlanks > 0) notes.repairs.add(`${require_permit.nameOf(file)}, hunk ${file.hunks.length}: read an empty line as context`);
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
	const where = file ? `${require_permit.nameOf(file)}, hunk ${Math.max(1, file.hunks.length)}: line` : "Line";
	return new require_permit.Refusal(`${where} ${block.firstLine + at} of the reply belongs to no hunk or header: ${JSON.stringify(require_text.clip(block.lines[at], 80))}.`);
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
		file[kind.endsWith(" from") ? "from" : "to"] = require_git.unquotePath(value);
		file.prefixed = false;
	}
	if (/^(?:Binary files |GIT binary patch)/.test(line)) throw new require_permit.Refusal(`${require_permit.nameOf(file)}: a binary change cannot be checked by its content.`);
}
function readNames(minus, plus, file) {
	if (file.transfer) return;
	const [from, to] = [minus, plus].map(require_git.pathOfHeader).map((path) => /^(?:[ab]\/)?\/?dev\/null$/.test(path) ? null : path);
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
		if (line.startsWith("diff --git ")) {
			const [from, to] = require_git.pathsOfGitLine(line);
			files.push({
				from,
				to,
				prefixed: true,
				hunks: []
			});
			awaitingNames = true;
		} else if (isFileHeader(lines, at, hunk !== void 0)) {
			const named = [line, lines[at + 1]].map(require_git.pathOfHeader);
			if (!(awaitingNames && !hunk && [file?.from, file?.to].some((path) => path && named.some((name) => name.endsWith(path.replace(/^[ab]\//, "")))))) files.push({
				from: "",
				to: "",
				prefixed: true,
				hunks: []
			});
			readNames(line, lines[++at], files.at(-1));
			awaitingNames = false;
		} else if (line.startsWith("@@")) {
			if (!file) throw strayLine(block, at, file);
			file.hunks.push(newHunk(line));
		} else if (hunk && addToHunk(hunk, line, file, notes)) continue;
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
		} else if (!addToHunk(hunk ?? openHunk(file), line, file, notes)) throw strayLine(block, at, file);
	}
	notes.repairs.add("converted the `*** Begin Patch` form");
	return files;
}
const DELIMITER = /(?:<\/(?:patch|diff)>|\*{3} End Patch|`{3,})$/i;
const LIST_ITEM = /^(?:-{3,}\s*$|[-*] [^\s*])/;
function countsAreMet(lines) {
	const header = lines.findLastIndex((line) => line.startsWith("@@"));
	const [found, oldCount = "1", newCount = "1"] = /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))?/.exec(lines[header] ?? "") ?? [];
	const body = lines.slice(header + 1, lines.findLastIndex((line) => line !== "") + 1).filter((line) => !line.startsWith("\\"));
	const without = (sign) => body.filter((line) => !line.startsWith(sign)).length;
	return !!found && without("+") === Number(oldCount) && without("-") === Number(newCount);
}
function cutAt(block, end) {
	return {
		...block,
		lines: block.lines.slice(0, end),
		after: [...block.lines.slice(end), ...block.after]
	};
}
function withoutPreamble(block) {
	const { lines } = block;
	const first = lines.findIndex((line, at) => startsFile(lines, at) || line.startsWith("*** "));
	const preamble = lines.slice(0, Math.max(0, first));
	const isMail = /^From [0-9a-f]+ /.test(preamble[0] ?? "");
	if (preamble.every(isDiffLine) || !isMail && preamble.some((line) => /^(?:[+-]|@@)/.test(line))) return block;
	const word = /<<-?\s*['"]?(\w+)/.exec(preamble.join("\n"))?.[1];
	const end = word ? lines.indexOf(word, first) : -1;
	const rest = {
		...block,
		lines: lines.slice(first),
		firstLine: block.firstLine + first,
		oddDelimiter: "left out the lines before the first file header"
	};
	return end === -1 ? rest : {
		...cutAt(rest, end - first),
		fence: void 0
	};
}
function withoutSignature(block) {
	const at = block.lines.findLastIndex((line) => line !== "" && !/^\d+\.\d+/.test(line));
	return block.lines[at] === "-- " && /^\d+\.\d+/.test(block.lines[at + 1] ?? block.after[0] ?? "") ? {
		...block,
		lines: block.lines.slice(0, at),
		after: block.after.slice(block.ending === "bare" ? 1 : 0)
	} : block;
}
function withoutTrailingProse(block) {
	const { lines, ending } = block;
	if (ending === "closed") return block;
	const body = lines.findLastIndex((line) => line.startsWith("@@"));
	const stray = lines.findIndex((line, at) => at > body && !isDiffLine(line));
	const diff = stray === -1 ? lines : lines.slice(0, stray);
	if (body === -1 || stray !== -1 && lines[stray - 1] !== "") return block;
	let end = diff.length;
	for (let at = diff.length - 1; at > body && (diff[at] === "" || LIST_ITEM.test(diff[at])); at--) if (diff[at] === "") end = at + 1;
	return cutAt(block, countsAreMet(diff) ? diff.length : end);
}
function withoutStuckDelimiter(block) {
	const at = block.lines.findLastIndex((line) => line.trim() !== "");
	const last = block.lines[at]?.trimEnd() ?? "";
	const delimiter = DELIMITER.exec(last.slice(-20))?.[0];
	if (!delimiter || block.lines.some((line) => /^\*{3} \w+ File: /.test(line))) return block;
	const content = last.slice(0, -delimiter.length);
	const alone = /^[+ -]?\s*$/.test(content);
	const lines = [...block.lines.slice(0, at), ...alone ? [] : [content]];
	const stripped = {
		...block,
		lines,
		ending: "closed",
		oddDelimiter: `left out the ${delimiter} that stuck to the diff`
	};
	if (block.ending === "open" && block.fence) return countsAreMet(lines) ? stripped : block;
	if (delimiter.startsWith("`")) return block;
	if (content === "") return stripped;
	if (alone && countsAreMet(block.lines)) return block;
	if (block.ending === "open") return stripped;
	if (alone && content.startsWith("+")) throw new require_permit.Refusal(`Line ${block.firstLine + at} of the reply may end the diff or belong to the file: ${last}.`);
	return block;
}
function unwrap(block) {
	return withoutStuckDelimiter(withoutTrailingProse(withoutSignature(withoutPreamble(block))));
}
const MAX_REPLY_BYTES = 67108864;
const MAX_BLOCKS = 500;
function linesOf(reply) {
	const text = reply.replace(/^\ufeff/, "").replace(/^\s*<think>.*?<\/think>/s, (thought) => thought.replace(/[^\r\n]/g, ""));
	const savedWithCrlf = /^(?:@@[^\n]*@@|@@|diff --git [^\n]*|\+\+\+ [^\n]*|\*{3} Begin Patch)\r$/m.test(text) && !/(?:^|[^\r])\n/.test(text);
	const lines = text.split(savedWithCrlf ? "\r\n" : "\n");
	if (lines.at(-1) === "") lines.pop();
	return lines;
}
function read(found, endsMidLine) {
	const notes = new require_permit.Notes();
	try {
		const block = unwrap(found);
		const files = isEnvelope(block) ? parseEnvelope(block, notes) : parseUnified(block, notes);
		requireComplete(block, files, endsMidLine, notes);
		return {
			block,
			files,
			notes
		};
	} catch (error) {
		if (error instanceof require_permit.Refusal) return {
			block: found,
			files: [],
			refusal: error,
			notes
		};
		throw error;
	}
}
function requireAccountedFor(fragment, files, afterThePatch) {
	const lines = fragment.lines.filter((line) => /^[ +-]/.test(line)).map((line) => ({
		sign: line[0],
		text: line.slice(1)
	}));
	const keyOf = ({ sign, text }) => sign + text.trim();
	const known = new Set(files.flatMap((file) => file.hunks.flatMap((hunk) => hunk.lines.map(keyOf))));
	if (!(lines.every((line) => line.sign === " " || known.has(keyOf(line))) || quotesTheBase(lines, files)) && (afterThePatch || hasHunkHeader(fragment.lines))) throw new require_permit.Refusal(`The diff block at line ${fragment.firstLine} of the reply names no file, and its lines are not in the patch.`);
}
function extractPatch(reply, notes) {
	if (!/^[ \t]*(?:@@|diff --git |\+\+\+ |\*{3} \w+ (?:File|Patch))/m.test(reply)) return;
	const found = findBlocks(linesOf(reply));
	if (found.length > MAX_BLOCKS) throw new require_permit.Refusal(`The reply holds more than ${MAX_BLOCKS} diff blocks.`);
	const last = found.at(-1);
	if (last?.ending === "open" && !namesFile(last.lines)) throw new require_permit.Refusal(`The reply is cut off in the diff block at line ${last.firstLine}.`);
	const candidates = [];
	const fragments = [];
	let prose = [];
	for (const block of found) {
		prose = prose.concat(block.before);
		if (!namesFile(block.lines)) fragments.push(block);
		else {
			candidates.push(read({
				...block,
				before: prose
			}, block === last && !reply.endsWith("\n")));
			prose = [];
		}
	}
	const chosen = candidates.length > 0 ? chooseBlocks(candidates, notes) : [];
	const files = chosen.flatMap((candidate) => {
		if (candidate.refusal) throw candidate.refusal;
		for (const repair of candidate.notes.repairs) notes.repairs.add(repair);
		for (const warning of candidate.notes.warnings) notes.warnings.add(warning);
		return candidate.files;
	});
	const [from = 1e400, revised] = [chosen[0]?.block.firstLine, chosen[0] !== candidates[0]];
	for (const fragment of fragments) if (!revised || fragment.firstLine > from) requireAccountedFor(fragment, files, fragment.firstLine > from);
	return chosen.length > 0 ? files : void 0;
}
function resolveName(written, prefixed, tree, subfolder) {
	const plain = written.replace(/^(?:\.\/)+/, "");
	const stripped = prefixed && /^[ab]\//.test(plain) ? plain.slice(2) : plain;
	const problem = require_git.unsafePath(stripped);
	if (problem) throw new require_permit.Refusal(`${stripped}: ${problem}.`);
	const inSubfolder = subfolder && !stripped.startsWith(`${subfolder}/`) ? [`${subfolder}/${stripped}`] : [];
	const existing = [
		...inSubfolder,
		stripped,
		plain
	].find((path) => tree.has(path));
	if (existing || !inSubfolder[0]) return existing ?? stripped;
	const holds = (path) => [...tree.keys()].some((known) => known.startsWith(`${node_path.posix.dirname(path)}/`));
	return holds(stripped) && !holds(inSubfolder[0]) ? stripped : inSubfolder[0];
}
function resolveFile(file, tree, subfolder, notes) {
	const literal = !file.prefixed || file.from === file.to && tree.has(file.from ?? "");
	const [from = null, to = null] = [file.from, file.to].map((name) => name === null ? null : resolveName(name, !literal, tree, subfolder));
	if (from === null && to === null) throw new require_permit.Refusal("A file header names no file.");
	if (file.prefixed && ![file.from, file.to].some((name) => /^[ab]\//.test(name ?? ""))) notes.repairs.add(`${from ?? to}: added the a/ and b/ prefixes`);
	if (from === null || to === null || file.transfer) return {
		...file,
		from,
		to
	};
	if (from !== to) {
		const existing = [from, to].filter((path) => tree.has(path));
		if (existing.length !== 1) throw new require_permit.Refusal(`${from}: the header also names ${to}, and it is not clear which is meant.`);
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
	const unindented = require_git.toByteString(missing.text).trim();
	const problem = base.keys.some((key) => key.trim() === unindented) ? "is indented differently in the file" : "is not in the file";
	return `the ${missing.sign === "-" ? "removed" : "context"} line ${JSON.stringify(require_text.clip(missing.text, 100))} ${problem}`;
}
function anchorLine(base, anchors, where) {
	let from = -1;
	for (const anchor of anchors.map(require_git.toByteString)) {
		const named = base.keys.flatMap((key, at) => at > from && key.trim() === anchor ? [at] : []);
		if (named.length === 0 || named.length > 1 && from === -1) throw new require_permit.Refusal(`${where}: it fits more than one place, and its @@ line does not say which.`);
		from = named[0];
	}
	return from;
}
function insertionPoint(base, hunk, where) {
	if (base.lines.length === 0) return 0;
	if (hunk.anchors?.length === 0 || hunk.atEnd) return base.lines.length;
	if (hunk.stated?.oldCount === 0 && hunk.stated.start > 0 && hunk.stated.start <= base.lines.length && require_permit.isExact(hunk)) return hunk.stated.start;
	throw new require_permit.Refusal(`${where}: it has no context, so nothing says where it belongs.`);
}
function placeHunk(base, hunk, where, notes) {
	const old = hunk.lines.filter((line) => line.sign !== "+");
	if (old.length === 0) return insertionPoint(base, hunk, where);
	const keys = old.map((line) => keyOf(require_git.toByteString(line.text)));
	const claimed = hunk.atEnd ? base.lines.length - keys.length : (hunk.stated?.start ?? 0) - 1;
	if (base.matchesAt(keys, claimed)) return claimed;
	let places = base.find(keys, 2);
	if (places.length === 0) throw new require_permit.Refusal(`${where}: ${whyNoMatch(base, old, keys)}.`);
	if (places.length > 1 && hunk.anchors?.length) places = base.find(keys, 1, anchorLine(base, hunk.anchors, where));
	const [place, rival] = places;
	const anchors = (hunk.anchors ?? []).map((anchor) => base.keys.findIndex((key) => key.trim().startsWith(require_git.toByteString(anchor))));
	if (place === void 0 || anchors.some((line) => line >= place + keys.length)) throw new require_permit.Refusal(`${where}: its lines are not below its @@ line.`);
	if (rival !== void 0) throw new require_permit.Refusal(`${where}: it fits equally well at lines ${place + 1} and ${rival + 1}.`);
	if (!hunk.anchors) notes.repairs.add(`${where}: placed at line ${place + 1}${hunk.stated ? `, not ${hunk.stated.start}` : ""}`);
	return place;
}
function readHunk(base, hunk, number, where, notes) {
	const start = placeHunk(base, hunk, where, notes);
	const old = hunk.lines.filter((line) => line.sign !== "+").map((line) => require_git.toByteString(line.text));
	const end = start + old.length;
	const found = base.lines.slice(start, end).map((line) => line.replace(/\n$/, ""));
	const plain = (line) => line.replace(base.bom, "").replace(/\r$/, "");
	if (old.some((line, at) => plain(line) !== plain(found[at]))) notes.repairs.add(`${where}: ignored a difference in trailing space`);
	if (hunk.stated && !require_permit.isExact(hunk)) notes.repairs.add(`${where}: corrected the line counts`);
	if (hunk.closedBy && base.keys[end]?.startsWith(hunk.closedBy)) throw new require_permit.Refusal(`${where}: a fence in the file's own text closed the block, so the rest of the hunk is lost.`);
	const terminated = old.filter((_, at) => base.lines[start + at].endsWith("\n"));
	const literal = base.lines.length === 0 || terminated.length > 0 && terminated.every((line, at) => line.endsWith("\r") === found[at].endsWith("\r"));
	const edits = [];
	let at = start;
	let open;
	for (const { sign, text } of hunk.lines) {
		if (sign === " ") open = void 0;
		else if (!open) {
			open = {
				start: at,
				end: at,
				lines: []
			};
			edits.push(open);
		}
		if (sign !== "+") at++;
		if (sign === "-") open.end = at;
		if (sign === "+") open.lines.push(literal ? `${require_git.toByteString(text)}\n` : require_git.toByteString(text).replace(/\r$/, "") + base.endingNear(open.start));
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
		if (touches(hunk, other) || touches(other, hunk)) throw new require_permit.Refusal(`${path}: hunks ${hunk.number} and ${other.number} change the same lines.`);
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
		if (hunk.lines.length === 0) throw new require_permit.Refusal(`${where}: it is empty.`);
		const read = readHunk(base, hunk, index + 1, where, notes);
		const signature = JSON.stringify(read.edits);
		if (read.edits.length > 0 && !seen.has(signature)) {
			seen.add(signature);
			return [read];
		}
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
	if (!tree.has(from)) throw new require_permit.Refusal(`${from}, hunk 1: the commit has no such file.`);
	throw new require_permit.Refusal(`${from}: it is a link or a submodule, or this partial clone lacks it.`);
}
function buildUpdates(files, tree, contents, notes) {
	const updates = new Map();
	const vacated = new Set(files.filter((file) => file.to === null || file.transfer === "rename").map((file) => file.from));
	for (const file of files) {
		const { from, to, hunks } = file;
		const path = from ?? to;
		if (to !== null && to !== from && tree.has(to) && !vacated.has(to)) throw new require_permit.Refusal(`${to}, hunk 1: the patch creates this file, but it exists.`);
		if (hunks.length === 0 && to !== null && !file.mode && !file.transfer && !(file.wholeFile && from === null)) throw new require_permit.Refusal(`${path}: its header has no hunk.`);
		const content = rewrite(contentBefore(file, tree, contents), hunks, path, notes);
		if (to === null && hunks.length > 0 && content.length > 0) throw new require_permit.Refusal(`${path}, hunk 1: the patch deletes the file but shows only some of its lines.`);
		if (to !== null && (updates.get(to) || to === from && vacated.has(to))) throw new require_permit.Refusal(`${to}: the patch changes this file in two ways.`);
		if (vacated.has(from) && !updates.has(path)) updates.set(path, null);
		if (to !== null) updates.set(to, {
			mode: file.mode ?? tree.get(from ?? "")?.mode ?? "100644",
			content
		});
	}
	return updates;
}
const MAX_LISTED_REPAIRS = 200;
function withoutPatch(state, detail) {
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
async function checkedProposal(updates, target, notes) {
	const { store, commit, secrets } = target;
	require_permit.requirePermitted(updates, await store.tree(commit), target.policy);
	const patch = await store.patchBetween(target.publishAgainst ?? commit, await store.commit(commit, updates));
	if (patch.length === 0) throw new require_permit.Refusal("The patch changes nothing.");
	const diffs = require_diff.splitDiff(patch.toString());
	const searched = (text, path) => text.includes("\nGIT binary patch\n") ? updates.get(path)?.content.toString("latin1") ?? "" : text;
	const leaking = diffs.find(({ text, path }) => secrets.find(searched(text, path)).length > 0);
	if (leaking) throw new require_permit.Refusal(`${leaking.path}: the patch holds a secret.`);
	const files = diffs.map((diff) => ({
		path: diff.path,
		...require_diff.countChanges(diff)
	}));
	const total = (side) => files.reduce((sum, file) => sum + file[side], 0);
	const repairs = [...notes.repairs];
	if (repairs.length > MAX_LISTED_REPAIRS) repairs.splice(MAX_LISTED_REPAIRS, 1e400, `and ${repairs.length - MAX_LISTED_REPAIRS} more`);
	return {
		status: {
			state: "proposed",
			detail: `${require_text.plural(files.length, "file")}, +${total("added")} -${total("removed")}`,
			files,
			repairs
		},
		patch,
		warnings: [...notes.warnings]
	};
}
function asRefused(error) {
	if (error instanceof require_permit.Refusal) return withoutPatch("refused", error.message);
	throw error;
}
async function fromTexts(texts, target) {
	for (const text of texts) {
		const notes = new require_permit.Notes();
		const written = extractPatch(text, notes);
		if (!written) continue;
		const tree = await target.store.tree(target.commit);
		const files = resolveTargets(written, tree, target.policy.subfolder, notes);
		return checkedProposal(buildUpdates(files, tree, await target.store.read(target.commit, files.flatMap((file) => file.from ?? [])), notes), target, notes);
	}
	return withoutPatch("none", "The answer holds no diff.");
}
function proposeFromReply(texts, target) {
	return fromTexts(texts, target).catch(asRefused);
}
function proposeFromEdits(updates, target) {
	return checkedProposal(updates, target, new require_permit.Notes()).catch(asRefused);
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
Object.defineProperty(exports, "withoutPatch", {
	enumerable: true,
	get: function() {
		return withoutPatch;
	}
});
