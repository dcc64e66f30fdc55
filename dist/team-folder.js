let node_fs = require("node:fs");
let node_path = require("node:path");
const require_scratch = require("./process-scratch.js");
const require_text = require("./base-text.js");
const MAX_DOCUMENT_BYTES = 524288;
function unquoted(value) {
	if (/^"(?:[^"\\]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*"$/.test(value)) return JSON.parse(value.replaceAll("	", "\\t").replace(/\p{Cc}/gu, ""));
	return /^'(?:[^']|'')*'$/.test(value) ? value.slice(1, -1).replaceAll("''", "'") : value;
}
function valueOf(first, more) {
	if (/^[|>][+-]?$/.test(first)) return more.map((line) => line.trim()).join(first.startsWith("|") ? "\n" : " ").trim();
	const items = more.map((line) => line.trim()).filter((line) => line !== "" && !line.startsWith("#"));
	if (first.startsWith("#")) return valueOf("", more);
	return [.../^\[(?! -).*\]$/.test(first) ? first.slice(1, -1).split(/,(?![^{]*\})/) : [first], ...items.map((item) => item.replace(/^- /, ""))].map((item) => unquoted(item.trim())).filter(Boolean).join("\n");
}
function parseDocument(written) {
	const text = `${require_text.withLineFeeds(written).replace(/^\ufeff+/, "").trim()}\n`;
	const opening = /^(?:#[^\n]*\n+)?---[ \t]*\n(?=\s*(?:#[^\n]*\n\s*)*[\w-]+[ \t]*:)/.exec(text)?.[0];
	const closing = opening ? /^---[ \t]*\n/m.exec(text.slice(opening.length)) : null;
	const fields = new Map();
	if (!opening || !closing) return {
		fields,
		body: text,
		text
	};
	const entries = [];
	for (const line of text.slice(opening.length, opening.length + closing.index).split("\n")) {
		const [, key, first = ""] = /^([\w-]+)[ \t]*:(.*)$/s.exec(line) ?? [];
		if (key) entries.push({
			key: key.toLowerCase().replaceAll("-", "_"),
			first: first.trim(),
			more: []
		});
		else entries.at(-1)?.more.push(line);
	}
	for (const { key, first, more } of entries) fields.set(key, valueOf(first, more));
	return {
		fields,
		body: opening.slice(0, opening.lastIndexOf("---")) + text.slice(opening.length + closing.index + closing[0].length).trimStart(),
		text
	};
}
function readDocument(path) {
	const stats = (0, node_fs.statSync)(path);
	if (!stats.isFile() || stats.size > 524288) throw new require_scratch.UserError(`${path} is not a file of at most 512 KiB.`, "Shorten or move it.");
	const text = (0, node_fs.readFileSync)(path, "utf8");
	if (text.includes("\0")) throw new require_scratch.UserError(`${path} is not UTF-8 text.`, "Save it as UTF-8.");
	return parseDocument(text);
}
function renderDocument(fields, body) {
	const written = (value) => /^[\w/][\w./-]*(?: [\w./-]+)*$/.test(value) ? value : JSON.stringify(value);
	return `---\n${Object.entries(fields).flatMap(([key, value]) => value || value === 0 ? [`${key}: ${written(String(value))}`] : []).join("\n")}\n---\n\n${body.trim()}\n`;
}
const SIMPLE_ROLE = String.raw`[A-Z]+(?:[-_]?\d\d)?`;
function normaliseRole(role) {
	return role.trim().toUpperCase().replace(/[-_](\d\d)$/, "$1");
}
function baseRole(role) {
	return role.replace(/\d\d$/, "");
}
function isRoleName(role) {
	return /^[A-Z]+(?:-[A-Z]+)*(?:\d\d)?$/.test(role);
}
function isCalendarDate(digits) {
	const [year, month, day] = [
		digits.slice(0, 4),
		digits.slice(4, 6),
		digits.slice(6, 8)
	].map(Number);
	const date = new Date(Date.UTC(year, month - 1, day));
	return date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
}
function nameReader(roster) {
	const role = [...roster.map(baseRole).filter((role) => role.includes("-") && isRoleName(role)).sort((a, b) => b.length - a.length).map((name) => String.raw`${name}(?:[-_]?\d\d)?`), SIMPLE_ROLE].join("|");
	const sender = new RegExp(`^(?:([A-Z]+)-)??(${role})$`);
	const recipient = new RegExp(String.raw`^(${role})(?:\.([A-Z0-9]+))?(?:-(.+))?$`, "s");
	return (name) => {
		const [, prefix, rest] = /^(TASK|REPORT|QA-REPORT)-(.*)\.md$/s.exec(name) ?? [];
		if (rest === void 0) return "it must start with TASK-, REPORT- or QA-REPORT- and end in .md, in exactly that letter case";
		const [, id, route = ""] = (prefix === "QA-REPORT" ? /^([A-Z0-9]+)-(.*)$/s : /^(\d{8}(?:-\d{6})?-[A-Z0-9]+)-(.*)$/s).exec(rest) ?? [];
		if (!id) return "it has no id of the form YYYYMMDD-NNN";
		if (prefix !== "QA-REPORT" && !isCalendarDate(id)) return `${id.slice(0, 8)} is not a date`;
		const split = route.indexOf("-to-");
		if (split === -1) return "it has no route of the form FROM-to-TO";
		const [, tag, from] = sender.exec(route.slice(0, split)) ?? [];
		const [, to, slot = null, slug] = recipient.exec(route.slice(split + 4)) ?? [];
		if (!from || !to) return `its ${from ? "recipient" : "sender"} is not a role, such as PM01`;
		return {
			prefix,
			id,
			from: normaliseRole(from),
			to: normaliseRole(to),
			slot,
			slug: slug ?? tag ?? null
		};
	};
}
function reportNameOf({ id, from, to, slot, slug }) {
	return `${from === to ? "REPORT" : "TASK"}-${id}-${[
		to,
		"to",
		from,
		slot,
		slug
	].filter(Boolean).join("-")}.md`;
}
function idsIn(text) {
	return text.split(/[,;\n]/).flatMap((item) => {
		const full = [...item.matchAll(/([A-Z]+-)?(\d{8}(?:-\d{6})?-[A-Z0-9]+)/g)];
		if (full.length > 0) return full.flatMap(([, prefix = "TASK-", id]) => /^(?:TASK|REPORT)-$/.test(prefix) ? id : []);
		return /^\s*(?:TASK-|#)?(\d{1,5})(?:\s*\(.*)?\s*$/i.exec(item)?.[1] ?? [];
	});
}
const KINDS = [
	"plan",
	"code",
	"deploy",
	"test"
];
const DEFAULT_ROLES = [
	{
		name: "PM",
		kind: "plan",
		instructions: "You plan the team's work. Split a request into the fewest tasks that can each be tested alone, with clear acceptance criteria. When work comes back failed, ask for a better try or explain why to stop. When it is done, sum it up for the person who asked."
	},
	{
		name: "DEV",
		kind: "code",
		next: "OPS",
		instructions: "You write the code. Read the acceptance criteria first, then propose one patch that meets them."
	},
	{
		name: "OPS",
		kind: "deploy",
		next: "QA",
		instructions: "You look after releases. Say what the output of the deploy and the health check shows, and what a person should watch."
	},
	{
		name: "QA",
		kind: "test",
		next: "PM",
		instructions: "You test. Judge the patched code by the test output, the test cases and the acceptance criteria, and file an issue for each real fault."
	}
];
function roleFrom(name, path, { fields, body }) {
	const usual = DEFAULT_ROLES.find((role) => role.name === baseRole(name));
	const kind = fields.get("kind") ? require_text.parseChoice(fields.get("kind"), KINDS) : usual?.kind ?? "code";
	if (!kind) throw new require_scratch.UserError(`${path} has the kind ${JSON.stringify(fields.get("kind"))}.`, `Use one of ${KINDS.join(", ")}.`);
	const settings = [
		"agent",
		"model",
		"paths",
		"setup",
		"check",
		"deploy",
		"health"
	].map((key) => [key, fields.get(key) || void 0]);
	const next = fields.get("next") ? normaliseRole(fields.get("next")) : usual?.next;
	return {
		name,
		kind,
		instructions: body.trim() || (usual?.instructions ?? ""),
		next,
		...Object.fromEntries(settings)
	};
}
function readRoles(dir) {
	const roles = new Map(DEFAULT_ROLES.map((role) => [role.name, role]));
	for (const file of require_scratch.namesIn(dir).filter((name) => /\.md$/i.test(name)).sort().toReversed()) {
		const name = normaliseRole(file.slice(0, -3));
		if (!isRoleName(name)) continue;
		const document = readDocument((0, node_path.join)(dir, file));
		if (!(document.fields.has("kind") || document.fields.get("type")?.toLowerCase() === "role") && !DEFAULT_ROLES.some((role) => role.name === baseRole(name))) continue;
		const role = roleFrom(name, (0, node_path.join)(dir, file), document);
		roles.set(name, role).set(baseRole(name), role);
	}
	for (const { name, next } of roles.values()) if (next && !roleFor(roles, next)) throw new require_scratch.UserError(`The role ${name} hands over to ${next}, which is not a role.`, "Correct `next`, or add that role's file.");
	return roles;
}
function roleFor(roles, name) {
	return roles.get(name) ?? roles.get(baseRole(name));
}
function addressOf(name) {
	return name === baseRole(name) ? `${name}01` : name;
}
function successorOf(roles, role) {
	const passed = new Set();
	let next = roleFor(roles, role.next ?? "PM");
	while (next?.kind === "deploy" && !next.deploy && !passed.has(next)) {
		passed.add(next);
		next = roleFor(roles, next.next ?? "PM");
	}
	return next;
}
const FOLDERS = {
	tasks: "tasks",
	reports: "reports",
	log: "log",
	issues: "issues",
	testCases: "test-cases"
};
function pathsUnder(dir, folder) {
	if (!require_scratch.isFolder((0, node_path.join)(dir, folder))) return [];
	return (0, node_fs.readdirSync)((0, node_path.join)(dir, folder), { withFileTypes: true }).filter((entry) => !entry.name.startsWith(".")).flatMap((entry) => entry.isDirectory() ? pathsUnder(dir, `${folder}/${entry.name}`) : [`${folder}/${entry.name}`]);
}
function routeProblems({ fields, name, path }) {
	const differs = (keys, role) => keys.some((key) => fields.get(key) && baseRole(normaliseRole(fields.get(key).split(/[\s.(]/)[0])) !== baseRole(role));
	return differs(["from", "sender"], name.from) || differs(["to", "recipient"], name.to) ? [{
		file: path,
		cause: "its front matter names another route than its name does; the name counts"
	}] : [];
}
function declaredKind({ name, path, fields }) {
	const type = (fields.get("type") ?? fields.get("kind") ?? "").toLowerCase();
	if (name.prefix !== "TASK" || path.startsWith(`${FOLDERS.reports}/`) || type.endsWith("report")) return "report";
	return type === "task" ? "task" : void 0;
}
function splitKinds(files, roles) {
	const rank = (role) => {
		if (!roleFor(roles, role) && /^(?:ADMIN|ME)$/.test(baseRole(role))) return 2;
		return baseRole(role) === "PM" ? 1 : 0;
	};
	const kinds = new Map(files.map((file) => [file, declaredKind(file)]));
	const routes = new Map(files.filter((file) => kinds.get(file) !== "report").map((file) => [`${file.name.id} ${file.name.from} ${file.name.to}`, file]));
	const isReport = (file) => {
		if (kinds.get(file)) return kinds.get(file) === "report";
		const twin = routes.get(`${file.name.id} ${file.name.to} ${file.name.from}`);
		return twin !== void 0 && (kinds.get(twin) === "task" || rank(file.name.from) < rank(file.name.to));
	};
	return {
		tasks: files.filter((file) => !isReport(file)),
		reports: files.filter(isReport)
	};
}
function readTeamFiles(dir, roles) {
	const readName = nameReader([...roles.keys()]);
	const files = [];
	const problems = [];
	for (const path of [
		FOLDERS.tasks,
		FOLDERS.reports,
		FOLDERS.log
	].flatMap((folder) => pathsUnder(dir, folder)).sort()) {
		const file = (0, node_path.basename)(path);
		const name = readName(file);
		if (typeof name === "string") {
			if (/^(?:TASK|REPORT)-/i.test(file) && !file.endsWith(".patch")) problems.push({
				file: path,
				cause: name
			});
			continue;
		}
		try {
			const archived = path.startsWith(`${FOLDERS.log}/`) || /\/_?archive[ds]?\//i.test(path);
			files.push({
				...readDocument((0, node_path.join)(dir, path)),
				file,
				path,
				name,
				archived
			});
		} catch (error) {
			if (require_scratch.errorCode(error) !== "ENOENT") problems.push({
				file: path,
				cause: require_scratch.messageOf(error)
			});
		}
	}
	return {
		...splitKinds(files, roles),
		problems: [...problems, ...files.filter((file) => !file.archived).flatMap(routeProblems)]
	};
}
function patchPathOf(reportPath) {
	return reportPath.replace(/\.md$/, ".patch");
}
function requireTeamFolder(dir) {
	if (!require_scratch.isFolder((0, node_path.join)(dir, FOLDERS.tasks))) throw new require_scratch.UserError(`${(0, node_path.join)(dir, FOLDERS.tasks)} does not exist.`, "Run `proffer init --team`, or name the team's folder with `dir`.");
}
Object.defineProperty(exports, "DEFAULT_ROLES", {
	enumerable: true,
	get: function() {
		return DEFAULT_ROLES;
	}
});
Object.defineProperty(exports, "FOLDERS", {
	enumerable: true,
	get: function() {
		return FOLDERS;
	}
});
Object.defineProperty(exports, "MAX_DOCUMENT_BYTES", {
	enumerable: true,
	get: function() {
		return MAX_DOCUMENT_BYTES;
	}
});
Object.defineProperty(exports, "addressOf", {
	enumerable: true,
	get: function() {
		return addressOf;
	}
});
Object.defineProperty(exports, "baseRole", {
	enumerable: true,
	get: function() {
		return baseRole;
	}
});
Object.defineProperty(exports, "idsIn", {
	enumerable: true,
	get: function() {
		return idsIn;
	}
});
Object.defineProperty(exports, "nameReader", {
	enumerable: true,
	get: function() {
		return nameReader;
	}
});
Object.defineProperty(exports, "normaliseRole", {
	enumerable: true,
	get: function() {
		return normaliseRole;
	}
});
Object.defineProperty(exports, "patchPathOf", {
	enumerable: true,
	get: function() {
		return patchPathOf;
	}
});
Object.defineProperty(exports, "readDocument", {
	enumerable: true,
	get: function() {
		return readDocument;
	}
});
Object.defineProperty(exports, "readRoles", {
	enumerable: true,
	get: function() {
		return readRoles;
	}
});
Object.defineProperty(exports, "readTeamFiles", {
	enumerable: true,
	get: function() {
		return readTeamFiles;
	}
});
Object.defineProperty(exports, "renderDocument", {
	enumerable: true,
	get: function() {
		return renderDocument;
	}
});
Object.defineProperty(exports, "reportNameOf", {
	enumerable: true,
	get: function() {
		return reportNameOf;
	}
});
Object.defineProperty(exports, "requireTeamFolder", {
	enumerable: true,
	get: function() {
		return requireTeamFolder;
	}
});
Object.defineProperty(exports, "roleFor", {
	enumerable: true,
	get: function() {
		return roleFor;
	}
});
Object.defineProperty(exports, "successorOf", {
	enumerable: true,
	get: function() {
		return successorOf;
	}
});
