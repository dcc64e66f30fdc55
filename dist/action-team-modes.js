Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
const require_step = require("./action-step.js");
let node_path = require("node:path");
let node_os = require("node:os");
let node_timers_promises = require("node:timers/promises");
const require_reader = require("./action-reader.js");
const require_subject = require("./action-subject.js");
const require_run_tool = require("./action-run-tool.js");
const require_action = require("./action.js");
const require_download = require("./action-download.js");
const HEARTBEAT_MILLISECONDS = 2e4;
const STALE_MILLISECONDS = 6e5;
const WAIT_MILLISECONDS = 6e4;
function hostKey() {
	return require_step.sha256((0, node_os.hostname)()).slice(0, 8);
}
function claimsIn(folder) {
	return require_step.namesIn(folder).filter((file) => file.startsWith(".lock.")).map((file) => {
		const [, , key = "", host, pid] = file.split(".");
		const touched = (0, node_fs.statSync)((0, node_path.join)(folder, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
		return {
			file,
			key,
			live: Date.now() - touched < STALE_MILLISECONDS && (host !== hostKey() || isRunning(Number(pid)))
		};
	});
}
function isRunning(pid) {
	try {
		return process.kill(pid, 0);
	} catch (error) {
		return require_step.errorCode(error) === "EPERM";
	}
}
function keyOf(name) {
	return require_step.sha256(name).slice(0, 16);
}
function lockedNames(folder) {
	const keys = new Set(claimsIn(folder).filter((claim) => claim.live).map((claim) => claim.key));
	return (name) => keys.size > 0 && keys.has(keyOf(name));
}
function tryLock(folder, name) {
	(0, node_fs.mkdirSync)(folder, { recursive: true });
	const key = keyOf(name);
	const own = `.lock.${key}.${hostKey()}.${process.pid}.${require_step.shortId()}`;
	const path = (0, node_path.join)(folder, own);
	(0, node_fs.writeFileSync)(path, "");
	const rivals = claimsIn(folder).filter((claim) => claim.key === key && claim.file !== own);
	for (const { file, live } of rivals) if (!live) (0, node_fs.rmSync)((0, node_path.join)(folder, file), { force: true });
	if (rivals.some((claim) => claim.live)) {
		(0, node_fs.rmSync)(path);
		return;
	}
	const heartbeat = setInterval(() => {
		if ((0, node_fs.statSync)(path, { throwIfNoEntry: false })) (0, node_fs.utimesSync)(path, new Date(), new Date());
	}, HEARTBEAT_MILLISECONDS).unref();
	return () => {
		clearInterval(heartbeat);
		(0, node_fs.rmSync)(path, { force: true });
	};
}
async function withLock(folder, name, work) {
	const giveUpAt = Date.now() + WAIT_MILLISECONDS;
	let release;
	while (!(release = tryLock(folder, name))) {
		if (Date.now() > giveUpAt) throw new require_step.UserError(`Another process keeps ${folder} locked.`, "Try again when it has ended.", "locked");
		await (0, node_timers_promises.setTimeout)(5 + Math.random() * 40);
	}
	try {
		return await work();
	} finally {
		release();
	}
}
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
	const text = `${require_step.withLineFeeds(written).replace(/^\ufeff+/, "").trim()}\n`;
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
	if (!stats.isFile() || stats.size > 524288) throw new require_step.UserError(`${path} is not a file of at most 512 KiB.`, "Shorten or move it.");
	const text = (0, node_fs.readFileSync)(path, "utf8");
	if (text.includes("\0")) throw new require_step.UserError(`${path} is not UTF-8 text.`, "Save it as UTF-8.");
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
	const kind = fields.get("kind") ? require_step.parseChoice(fields.get("kind"), KINDS) : usual?.kind ?? "code";
	if (!kind) throw new require_step.UserError(`${path} has the kind ${JSON.stringify(fields.get("kind"))}.`, `Use one of ${KINDS.join(", ")}.`);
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
	for (const file of require_step.namesIn(dir).filter((name) => /\.md$/i.test(name)).sort().toReversed()) {
		const name = normaliseRole(file.slice(0, -3));
		if (!isRoleName(name)) continue;
		const document = readDocument((0, node_path.join)(dir, file));
		if (!(document.fields.has("kind") || document.fields.get("type")?.toLowerCase() === "role") && !DEFAULT_ROLES.some((role) => role.name === baseRole(name))) continue;
		const role = roleFrom(name, (0, node_path.join)(dir, file), document);
		roles.set(name, role).set(baseRole(name), role);
	}
	for (const { name, next } of roles.values()) if (next && !roleFor(roles, next)) throw new require_step.UserError(`The role ${name} hands over to ${next}, which is not a role.`, "Correct `next`, or add that role's file.");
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
	if (!require_step.isFolder((0, node_path.join)(dir, folder))) return [];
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
	const rank = (role) => baseRole(role) === "PM" ? 1 : !roleFor(roles, role) && /^(?:ADMIN|ME)$/.test(baseRole(role)) ? 2 : 0;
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
			if (require_step.errorCode(error) !== "ENOENT") problems.push({
				file: path,
				cause: require_step.messageOf(error)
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
const REFERENCE_KEYS = [
	"references",
	"reference",
	"in_reply_to",
	"ref_task"
];
var TaskIndex = class TaskIndex {
	byKey = new Map();
	constructor(tasks) {
		for (const task of tasks) for (const key of [
			task.file,
			task.name.id,
			TaskIndex.keyOf(task.name.id.split("-").at(-1))
		]) {
			const known = this.byKey.get(key);
			if (known) known.push(task);
			else this.byKey.set(key, [task]);
		}
	}
	static keyOf(reference) {
		return /^\d+$/.test(reference) ? String(Number(reference)) : reference;
	}
	find(reference, from) {
		const sameDay = /^\d+$/.test(reference) ? this.byKey.get(`${from.name.id.slice(0, 8)}-${reference.padStart(3, "0")}`) : void 0;
		return sameDay?.some((task) => task !== from) ? sameDay : (this.byKey.get(TaskIndex.keyOf(reference)) ?? []).slice(-50);
	}
};
function narrowed(candidates, ...tests) {
	return tests.reduce((left, test) => left.length > 1 && left.some(test) ? left.filter(test) : left, candidates);
}
function answers({ name }, task) {
	return task.name.to === "TEAM" || baseRole(task.name.to) === baseRole(name.from);
}
function mirrors(report, task) {
	return answers(report, task) && baseRole(task.name.from) === baseRole(report.name.to);
}
function candidatesFor(report, index) {
	const { fields, name } = report;
	if (fields.has("task_file")) return index.find(fields.get("task_file"), report);
	const named = (keys) => keys.flatMap((key) => idsIn(fields.get(key) ?? "")).flatMap((id) => index.find(id, report)).filter((task) => answers(report, task));
	const byName = index.find(name.id, report).filter((task) => mirrors(report, task));
	const [referred, stated] = [named(REFERENCE_KEYS), named(["task_id"])];
	const confirmed = name.prefix === "TASK" ? byName.filter((task) => stated.includes(task)) : [];
	if (referred.length > 0) return referred.some((task) => confirmed.includes(task)) ? confirmed : [...referred, ...confirmed];
	if (byName.some((task) => stated.includes(task))) return byName;
	return stated.length > 0 ? stated : byName;
}
function pairUp(reports, index) {
	const pairs = {
		reportOf: new Map(),
		ambiguous: new Set(),
		problems: []
	};
	const orphans = [];
	for (const report of reports) {
		const candidates = narrowed([...new Set(candidatesFor(report, index))], (task) => task.archived === report.archived, (task) => task.name.to === report.name.from, (task) => task.name.slug === report.name.slug);
		const [task, rival] = candidates;
		const earlier = task && pairs.reportOf.get(task);
		const note = (cause) => {
			if (!report.archived) pairs.problems.push({
				file: report.path,
				cause
			});
		};
		if (!task) orphans.push(report);
		else if (rival) {
			note(`ambiguous: it could answer ${candidates.slice(0, 5).map(({ path }) => path).join(" or ")}; name one in \`task_file\``);
			for (const candidate of candidates) pairs.ambiguous.add(candidate);
		} else if (!earlier || earlier.archived && !report.archived) pairs.reportOf.set(task, report);
		else if (task.name.to !== "TEAM" && !report.archived) {
			note(`ambiguous: ${earlier.path} answers the same task; remove one of them`);
			pairs.ambiguous.add(task);
		}
	}
	for (const report of orphans.filter(({ archived }) => !archived)) {
		const near = index.find(report.name.id.split("-").at(-1), report).filter((task) => mirrors(report, task) && !task.archived && !pairs.reportOf.has(task) && task.name.id < report.name.id);
		for (const task of near) pairs.ambiguous.add(task);
		const cause = near[0] ? `ambiguous: it has the number of ${near[0].path} and another date; name its task in \`task_file\`` : "it answers no task here";
		pairs.problems.push({
			file: report.path,
			cause
		});
	}
	return pairs;
}
function digestOf({ fields, body }) {
	return require_step.sha256(JSON.stringify([[...fields].filter(([key]) => key !== "status"), body]));
}
function isOurs(report) {
	return report.fields.has("task_sha256");
}
function standingByHand({ fields }) {
	const said = [
		"status",
		"result",
		"verdict"
	].map((key) => fields.get(key) ?? "").join(" ").trim().toLowerCase();
	if (/fail|abort|partial|error|reject|失败/.test(said.replace(/\b(?:0|no|zero|without) \w+/g, ""))) return {
		state: "failed",
		why: `its report says: ${said}`
	};
	if (/block|progress|pending|wait|incomplete|\bnot\b|进行中|待/.test(said)) return {
		state: "waiting",
		why: `its report says: ${said}`
	};
	const succeeded = /\b(?:done|completed?|pass(?:ed)?|closed|clean|accepted|approved|success)\b|已完成|已归档/.test(said);
	return {
		state: "reported",
		succeeded,
		why: succeeded ? "" : "its report states no success"
	};
}
function decisionOn({ fields }) {
	try {
		const record = fields.has("evidence") && fields.has("patch_sha256") ? require_reader.readRecord(fields.get("evidence"), require_step.FILES.decision, require_reader.decisionSchema) : void 0;
		return record && record.patch_sha256 === fields.get("patch_sha256") ? record.decision : fields.get("decision");
	} catch {
		return;
	}
}
function standingByReport(report) {
	if (!isOurs(report)) return standingByHand(report);
	const decision = report.archived ? void 0 : decisionOn(report);
	if (decision && decision !== "accept" && decision !== report.fields.get("decision")) return {
		state: "failed",
		why: `a person decided to ${decision} its patch`
	};
	const [status, why = ""] = [report.fields.get("status"), report.fields.get("summary")];
	return status === "passed" ? {
		state: "reported",
		succeeded: true,
		why
	} : {
		state: status === "waiting" ? "waiting" : "failed",
		why
	};
}
function hasPatch(entry) {
	return entry.succeeded && (entry.report?.fields.has("patch_sha256") ?? false);
}
function isUnfinished(entry) {
	return [
		"pending",
		"running",
		"waiting"
	].includes(entry.state) && !entry.stranded;
}
function predecessorsOf({ needs, parent }) {
	return parent ? [...needs, parent] : needs;
}
function patchesBefore(entry, seen = new Set()) {
	return predecessorsOf(entry).flatMap((earlier) => {
		if (seen.has(earlier)) return [];
		seen.add(earlier);
		return hasPatch(earlier) ? [earlier] : patchesBefore(earlier, seen);
	});
}
function isAccepted({ report }) {
	return report !== void 0 && decisionOn(report) === "accept";
}
function allNeeds(entry) {
	const needs = new Set(entry.needs);
	for (const need of needs) for (const further of need.needs) needs.add(further);
	return needs;
}
function standingBeforeRun(entry) {
	const { task, role, needs } = entry;
	if (/cancel|supersed|取消/i.test(task.fields.get("status") ?? "")) return {
		state: "waiting",
		why: "its status says that it is withdrawn",
		stranded: true
	};
	if (!role) return {
		state: "waiting",
		why: task.name.to === "TEAM" ? "it is addressed to everyone; address it to one role" : `${task.name.to} is no role here, so it is for a person; a role file with \`kind:\` makes it one`
	};
	if (task.fields.size === 0 && task.body.trim() === "") return {
		state: "pending",
		why: "its file is empty"
	};
	const broken = needs.find((need) => need.state === "failed" || need.stranded);
	if (broken) return {
		state: "waiting",
		why: `it needs ${broken.task.file}, which cannot succeed`,
		stranded: true
	};
	const busy = predecessorsOf(entry).find(({ state }) => state === "pending" || state === "running");
	if (busy) return {
		state: "pending",
		why: `after ${busy.task.file}`
	};
	const unproven = needs.find((need) => !need.succeeded);
	if (unproven) return {
		state: "waiting",
		why: `it needs ${unproven.task.file}: ${unproven.why}`
	};
	if (role.kind !== "deploy") return {
		state: "pending",
		ready: true
	};
	const patches = patchesBefore(entry);
	if (!role.deploy) return {
		state: "waiting",
		why: `the role ${role.name} has no \`deploy\` command`
	};
	if (patches.length === 0) return {
		state: "waiting",
		why: "it follows from no verified patch; name one in `depends_on`"
	};
	const rejected = [...allNeeds(entry)].find((need) => need.state === "failed");
	if (rejected) return {
		state: "waiting",
		why: `its patch holds that of ${rejected.task.file}, which has failed since`,
		stranded: true
	};
	const undecided = patches.find((patch) => !isAccepted(patch));
	return undecided ? {
		state: "waiting",
		why: `a person has yet to accept the patch of ${undecided.task.file}`
	} : {
		state: "pending",
		ready: true
	};
}
function link(entry, index, entries) {
	const { task } = entry;
	const find = (reference) => narrowed(index.find(reference, task).filter((other) => other !== task), (other) => !other.archived);
	const [parent] = task.fields.has("parent") ? find(task.fields.get("parent")) : [];
	entry.parent = parent && entries.get(parent);
	const named = idsIn(task.fields.get("depends_on") ?? "").map((id) => ({
		id,
		found: find(id)
	}));
	entry.needs = named.flatMap(({ found }) => found.length === 1 ? entries.get(found[0]) : []);
	const unclear = named.find(({ found }) => found.length !== 1);
	return unclear && `it depends on ${unclear.id}, which names ${unclear.found.length === 0 ? "no task" : "several tasks"}`;
}
function settleInOrder(open) {
	const unsettled = new Map([...open].map((entry) => [entry, new Set(predecessorsOf(entry).filter((earlier) => open.has(earlier)))]));
	const followers = new Map([...open].map((entry) => [entry, []]));
	for (const [entry, earlier] of unsettled) for (const one of earlier) followers.get(one).push(entry);
	const queue = [...open].filter((entry) => unsettled.get(entry).size === 0);
	for (const entry of queue) {
		Object.assign(entry, standingBeforeRun(entry));
		open.delete(entry);
		for (const follower of followers.get(entry)) if (unsettled.get(follower).delete(entry) && unsettled.get(follower).size === 0) queue.push(follower);
	}
	for (const entry of open) Object.assign(entry, {
		state: "waiting",
		why: "its dependencies form a circle"
	});
}
function readBoard(dir) {
	const roles = readRoles(dir);
	const isClaimed = lockedNames((0, node_path.join)(dir, FOLDERS.tasks));
	const { tasks, reports, problems } = readTeamFiles(dir, roles);
	const index = new TaskIndex(tasks);
	const pairs = pairUp(reports, index);
	const blank = {
		state: "pending",
		why: "",
		succeeded: false,
		ready: false,
		stranded: false,
		parent: void 0
	};
	const entries = new Map(tasks.map((task) => [task, {
		...blank,
		task,
		role: roleFor(roles, task.name.to),
		report: pairs.reportOf.get(task),
		needs: []
	}]));
	const open = new Set();
	for (const entry of entries.values()) {
		const { task, report } = entry;
		const unclear = link(entry, index, entries);
		const current = report && (task.archived || !isOurs(report) || report.fields.get("task_sha256") === digestOf(task));
		if (task.archived) Object.assign(entry, {
			state: "archived",
			succeeded: !report || standingByReport(report).state === "reported"
		});
		else if (pairs.ambiguous.has(task)) Object.assign(entry, {
			state: "waiting",
			why: "it is not clear which report answers it"
		});
		else if (current) Object.assign(entry, standingByReport(report));
		else if (isClaimed(task.file)) entry.state = "running";
		else if (unclear) Object.assign(entry, {
			state: "waiting",
			why: unclear
		});
		else open.add(entry);
	}
	settleInOrder(open);
	return {
		dir,
		roles,
		entries: [...entries.values()],
		problems: [...problems, ...pairs.problems]
	};
}
function priorityOf({ task }) {
	return Number(/\d/.exec(task.fields.get("priority") ?? "")?.[0] ?? 2);
}
function readyEntries(board) {
	return board.entries.filter((entry) => entry.ready).sort((a, b) => priorityOf(a) - priorityOf(b));
}
function threadOf({ task }) {
	return task.fields.get("thread") ?? task.file;
}
function depthOf({ task }) {
	return Number(task.fields.get("depth")) || 0;
}
function titleOf({ task }) {
	return task.fields.get("title") ?? /^#+ +(.+)$/m.exec(task.body)?.[1] ?? task.name.slug ?? "";
}
function withTeamLock(dir, work) {
	return withLock((0, node_path.join)(dir, FOLDERS.tasks), "the team's files", work);
}
function today() {
	const now = new Date();
	return [
		now.getFullYear(),
		now.getMonth() + 1,
		now.getDate()
	].map((part) => String(part).padStart(2, "0")).join("-");
}
function nextId(dir, folders) {
	const date = today().replaceAll("-", "");
	const numbered = new RegExp(`[A-Z]+-${date}-(?:\\d{6}-)?(\\d{1,5})(?:[-.][^/]*)$`);
	const highest = folders.map((folder) => (0, node_path.join)(dir, folder)).filter(require_step.isFolder).flatMap((folder) => (0, node_fs.readdirSync)(folder, {
		recursive: true,
		encoding: "utf8"
	})).reduce((most, name) => Math.max(most, Number(numbered.exec(name)?.[1] ?? 0)), 0);
	return `${date}-${String(highest + 1).padStart(3, "0")}`;
}
function writeTask(dir, { from, to, title, body, fields }) {
	const id = nextId(dir, [
		FOLDERS.tasks,
		FOLDERS.reports,
		FOLDERS.log
	]);
	const file = `TASK-${id}-${from}-to-${to}.md`;
	const head = {
		type: "task",
		task_id: `TASK-${id}`,
		from,
		to,
		title,
		created: today(),
		...fields
	};
	require_step.writeWithFolders((0, node_path.join)(dir, FOLDERS.tasks, file), renderDocument(head, body));
	return {
		file,
		id
	};
}
function writeIssue(dir, { title, body, fields }) {
	const folder = (0, node_path.join)(dir, FOLDERS.issues);
	const slug = (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["issue"]).join("-").slice(0, 48).toWellFormed().replace(/[-\ufffd]+$/, "");
	const twin = require_step.namesIn(folder).find((name) => name.endsWith(`-${slug}.md`) && readDocument((0, node_path.join)(folder, name)).fields.get("origin") === fields.origin);
	if (twin) return twin;
	const file = `ISSUE-${nextId(dir, [FOLDERS.issues])}-${slug}.md`;
	require_step.writeWithFolders((0, node_path.join)(folder, file), renderDocument({
		type: "issue",
		title,
		created: today(),
		...fields
	}, body));
	return file;
}
function fileIssues({ board, entry, role, outcome, failures, runId }) {
	const measured = role.kind === "test" ? failures.map(({ name, output }) => ({
		title: `${name} fails`,
		body: require_step.fenced(require_step.printable(output)),
		priority: "P1"
	})) : [];
	const asked = outcome.requests.issues.map((issue) => ({
		...issue,
		body: require_step.fenced(require_step.printable(issue.body), "text")
	}));
	return [...measured, ...asked].map(({ title, body, priority }, at) => writeIssue(board.dir, {
		title,
		body,
		fields: {
			found_by: entry.task.name.to,
			found_in: entry.task.file,
			priority,
			status: "open",
			origin: `${runId}/issue-${at}`
		}
	}));
}
function handOver({ board, entry, role }) {
	const next = successorOf(board.roles, role);
	const title = titleOf(entry).replace(/^[A-Z][A-Z-]*: /, "");
	const thread = board.entries.filter((other) => other !== entry && threadOf(other) === threadOf(entry));
	const unfinished = thread.filter(isUnfinished);
	if (!next || next.kind === "plan") return unfinished.length > 0 ? [] : [{
		key: "sum-up",
		to: "PM",
		title: `Sum up: ${title}`,
		body: "The work on this request is finished. Sum it up for the person who asked."
	}];
	const isNext = (other) => baseRole(other.task.name.to) === baseRole(next.name);
	if (board.entries.some((other) => other.needs.includes(entry) && isNext(other) && other.parent !== entry)) return [];
	const joining = role.kind === "code" && next.kind !== "code";
	const isCode = (other) => other.role?.kind === "code";
	if (joining && unfinished.some(isCode)) return [];
	const others = joining ? thread.filter((other) => isCode(other) && other.succeeded && other.state !== "archived") : [];
	const body = `${[...others, entry].map(({ task }) => task.file).join(" and ")} passed. Take the result on, as your role says.`;
	return [{
		key: "next",
		to: next.name,
		title: `${baseRole(next.name)}: ${title}`,
		body,
		needs: [...others, entry].map(({ task }) => task.name.id)
	}];
}
function plan(finished, issues) {
	const { board, entry, role, outcome } = finished;
	const { tasks } = outcome.requests;
	const kindOf = (to) => roleFor(board.roles, normaliseRole(to))?.kind;
	const asked = tasks.map(({ to, title, body, priority, after }, at) => {
		const changes = kindOf(to) === "code" ? [] : tasks.slice(0, at).flatMap((other, index) => kindOf(other.to) === "code" ? index + 1 : []);
		const needs = [...new Set([...after, ...changes])].map((number) => `task-${number}`);
		return {
			key: `task-${at + 1}`,
			to: normaliseRole(to),
			title,
			body: require_step.fenced(require_step.printable(body), "text"),
			priority,
			needs
		};
	});
	if (role.kind === "plan") return asked;
	const filed = issues.length > 0 ? `\n\nIssues filed:\n${issues.map((file) => `- ${file}`).join("\n")}` : "";
	const failed = outcome.status === "failed";
	const back = {
		key: failed ? "failed" : "issues",
		to: "PM",
		title: `${failed ? "Failed" : "Issues"}: ${titleOf(entry)}`,
		body: `${entry.task.file} ${failed ? "failed" : "filed issues"}. Decide what happens next.${filed}`
	};
	return [
		...asked,
		...failed || filed ? [back] : [],
		...outcome.status === "passed" ? handOver(finished) : []
	];
}
function writeFollowUps(finished) {
	const { board, entry, runId, maxDepth } = finished;
	const issues = fileIssues(finished);
	const followUps = plan(finished, issues);
	const depth = depthOf(entry) + 1;
	if (depth > maxDepth) return {
		files: issues,
		tooDeep: followUps.length > 0
	};
	const ids = new Map();
	const files = followUps.map(({ key, to, title, body, priority, needs = [] }) => {
		const origin = `${runId}/${key}`;
		const stillOpen = (other) => other.parent === entry && !other.report && !key.startsWith("task-") && !!other.task.fields.get("origin")?.endsWith(`/${key}`);
		const earlier = board.entries.find((other) => other.task.fields.get("origin") === origin || stillOpen(other))?.task;
		const depends_on = needs.map((need) => `TASK-${ids.get(need) ?? need}`).join(", ");
		const fields = {
			priority: priority ?? entry.task.fields.get("priority"),
			depends_on,
			parent: entry.task.file,
			thread: threadOf(entry),
			depth,
			origin
		};
		const { file, id } = earlier ? {
			file: earlier.file,
			id: earlier.name.id
		} : writeTask(board.dir, {
			from: addressOf(entry.task.name.to),
			to: addressOf(to),
			title,
			body,
			fields
		});
		ids.set(key, id);
		return file;
	});
	return {
		files: [...issues, ...files],
		tooDeep: false
	};
}
function recipientsFor(role, roles) {
	if (role.kind !== "plan") return ["PM"];
	const takesTasks = (other) => other.kind !== "plan" && (other.kind !== "deploy" || !!other.deploy);
	return [...new Set([...roles.values()].filter(takesTasks).map((other) => baseRole(other.name)))];
}
function oversteps(role, roles, { status }, requests) {
	const changedCode = status.patch.state !== "none" || require_step.FILES.workspaceDiff in status.files;
	if (role.kind !== "code" && changedCode) return `${role.name} may not change code, and its answer tries to. Nothing was applied.`;
	const allowed = recipientsFor(role, roles);
	const stray = requests.tasks.find(({ to }) => !roleFor(roles, normaliseRole(to)) || !allowed.includes(baseRole(normaliseRole(to))));
	return stray && `${role.name} may send tasks only to ${allowed.join(", ")}, not to ${JSON.stringify(stray.to)}.`;
}
function judgeCode({ status, verification, decision, checks }) {
	if (status.patch.state !== "proposed") return {
		status: "failed",
		summary: `There is no usable patch. ${status.patch.detail}`
	};
	if (decision && decision.decision !== "accept") return {
		status: "failed",
		summary: `A person decided to ${decision.decision} the patch: ${decision.reason}`
	};
	if (require_step.isPassing(verification)) return {
		status: "passed",
		summary: `The patch passes the tests (${verification?.result}).`
	};
	if (decision) return {
		status: "passed",
		summary: "A person accepted the patch without a passing verification."
	};
	if (verification && verification.result !== "setup_failed") return {
		status: "failed",
		summary: `The patch does not pass the tests (${verification.result}).`
	};
	return {
		status: "waiting",
		summary: `The patch is not verified: run \`proffer verify\` on its evidence. ${checks?.problem ?? "The setup command failed."}`
	};
}
function judgeChecks({ checks }, issues) {
	if (!checks || checks.problem) return {
		status: "waiting",
		summary: checks?.problem ?? "No command was run."
	};
	const failed = checks.runs.filter((run) => !run.passed);
	if (failed.length > 0) return {
		status: "failed",
		summary: `Failed: ${failed.map((run) => run.name).join(", ")}.`
	};
	const passed = `Passed: ${checks.runs.map((run) => run.name).join(", ")}.`;
	return issues > 0 ? {
		status: "failed",
		summary: `${passed} But it filed ${require_step.plural(issues, "issue")}.`
	} : {
		status: "passed",
		summary: passed
	};
}
function hasDeployed({ checks }) {
	return checks?.runs.some((run) => run.name === "deploy") ?? false;
}
function judgeTask(role, roles, evidence, block) {
	const { status } = evidence;
	const nothing = {
		tasks: [],
		issues: []
	};
	const failed = (summary) => ({
		status: "failed",
		summary,
		requests: nothing
	});
	if (status.wrapper_exit !== 0 && hasDeployed(evidence)) {
		const { status: measured, summary } = judgeChecks(evidence, 0);
		return {
			status: measured,
			summary: `${summary} The agent that was to sum this up ended with ${status.verdict} (${status.reason}).`,
			requests: nothing
		};
	}
	if (status.wrapper_exit !== 0) return failed(`The run ended with ${status.verdict} (${status.reason}). ${status.detail}`);
	if (block && "problem" in block) return failed(`Its block of requests cannot be used (${block.problem}).`);
	const requests = block?.value ?? nothing;
	const overstep = oversteps(role, roles, evidence, requests);
	if (overstep) return failed(overstep);
	if (role.kind === "plan") return {
		status: "passed",
		summary: requests.tasks.length > 0 ? `Planned ${require_step.plural(requests.tasks.length, "task")}.` : "Answered.",
		requests
	};
	return {
		...role.kind === "code" ? judgeCode(evidence) : judgeChecks(evidence, requests.issues.length),
		requests
	};
}
const REQUESTS_TAG = "proffer-requests";
const MAX_REQUESTS = 20;
const described = {
	title: require_step.string().check(require_step._trim(), require_step._minLength(1), require_step._maxLength(200)),
	body: require_step.string().check(require_step._trim(), require_step._minLength(1), require_step._maxLength(2e4)),
	priority: require_step.optional(require_step.pipe(require_step.string().check(require_step._toUpperCase()), require_step._enum([
		"P0",
		"P1",
		"P2"
	])))
};
const requestsSchema = require_step.strictObject({
	tasks: require_step.prefault(require_step.array(require_step.strictObject({
		to: require_step.string().check(require_step._maxLength(40)),
		...described,
		after: require_step.prefault(require_step.array(require_step.int().check(require_step._positive())), [])
	})).check(require_step._maxLength(MAX_REQUESTS), require_step.refine((tasks) => tasks.every((task, at) => task.after.every((number) => number <= at)), "`after` may name only earlier tasks")), []),
	issues: require_step.prefault(require_step.array(require_step.strictObject(described)).check(require_step._maxLength(MAX_REQUESTS)), [])
});
function requestsFormat(recipients) {
	return `You cannot write the team's files. To ask for new tasks or issues, add one block of this form; leave out what you do not need. \`to\` is one of ${recipients.join(", ")}. \`after\` lists the numbers, from 1, of earlier tasks in the block that must succeed first.

\`\`\`${REQUESTS_TAG}
{"tasks": [{"to": "${recipients[0]}", "title": "…", "body": "What to do, and the acceptance criteria.", "priority": "P1", "after": []}], "issues": [{"title": "…", "body": "…", "priority": "P1"}]}
\`\`\``;
}
const MAX_ANSWER = 5e4;
function renderTaskReport({ task }, view, outcome, written, facts) {
	const { status, answer, commandRuns } = view;
	const fields = {
		type: "report",
		task_id: `TASK-${task.name.id}`,
		from: task.name.to,
		to: task.name.from,
		status: outcome.status,
		summary: require_step.clip(outcome.summary, 600),
		task_file: task.file,
		task_sha256: digestOf(task),
		run_id: status.run_id,
		commit: status.source.commit,
		patch_sha256: outcome.status === "failed" ? void 0 : require_step.patchDigest(status),
		...facts
	};
	const list = (items) => require_step.escapeForGitHub(require_step.markup`<ul>${items.slice(0, 50).map((item) => require_step.markup`<li>${require_step.clip(item, 1e3)}</li>`)}</ul>`.source);
	const titled = (title, body) => body ? [`## ${title}`, body] : [];
	const outputs = commandRuns.map((run) => `${run.passed ? "Pass" : "Fail"}: ${run.title}\n\n${require_step.codeBlock(`$ ${run.command}\n${run.output.slice(-6e4 / commandRuns.length)}`)}`);
	return renderDocument(fields, [
		`# ${task.name.to}: ${outcome.status}${status.agent.simulated ? " (simulated)" : ""}`,
		require_step.paragraphForGitHub(outcome.summary),
		`Run ${status.run_id} on commit ${status.source.commit ?? "none"}; ${require_step.verdictLine(status)}.`,
		...titled("Decision", view.decisions.length > 0 && list(view.decisions)),
		...titled("Commands", outputs.join("\n\n")),
		...titled("Files in the patch", status.patch.files.length > 0 && list(status.patch.files.map(({ path, added, removed }) => `${path} +${added} -${removed}`))),
		...titled("What the agent said", answer && require_step.codeBlock(require_step.clip(answer.text, MAX_ANSWER))),
		...titled("Warnings", view.warnings.length > 0 && list(view.warnings)),
		...titled("What follows", written.length > 0 && list(written))
	].join("\n\n"));
}
function stampOf({ verification, decision }) {
	return `${verification?.verified_at ?? "unverified"} ${decision?.at ?? "undecided"}`;
}
function freeReportPath(board, name) {
	let path = `${FOLDERS.reports}/${name}`;
	while ((0, node_fs.existsSync)((0, node_path.join)(board.dir, path))) path = path.replace(/\.md$/, "-again.md");
	return path;
}
async function settle(evidence, { dir, maxDepth, artifact }) {
	const { status, folder } = evidence;
	if (!status.task) throw new require_step.UserError(`The run in ${folder} was not a task's.`, "Name evidence that a patrol wrote.");
	const answer = status.wrapper_exit === 0 ? (0, node_fs.readFileSync)((0, node_path.join)(folder, require_step.FILES.answer), "utf8") : "";
	const view = require_step.viewOf(evidence, require_step.GENERIC_HINT);
	return withTeamLock(dir, () => {
		const board = readBoard(dir);
		const entry = board.entries.find(({ task }) => !task.archived && task.file === status.task?.file && digestOf(task) === status.task.sha256);
		if (!entry?.role || entry.report && !isOurs(entry.report)) return void 0;
		const { role, report } = entry;
		let outcome = judgeTask(role, board.roles, evidence, require_step.readTaggedBlock(answer, REQUESTS_TAG, requestsSchema));
		const failures = view.commandRuns.filter((run) => !run.passed);
		const { files, tooDeep } = writeFollowUps({
			board,
			entry,
			role,
			outcome,
			runId: status.run_id,
			maxDepth,
			failures
		});
		if (tooDeep) outcome = {
			...outcome,
			status: outcome.status === "failed" ? "failed" : "waiting",
			summary: `${outcome.summary} The chain ends here, at its limit of ${maxDepth} tasks.`
		};
		const path = (0, node_path.join)(dir, report && !report.archived ? report.path : freeReportPath(board, reportNameOf(entry.task.name)));
		if (outcome.status !== "failed" && status.patch.state === "proposed") require_step.writeWithFolders(patchPathOf(path), (0, node_fs.readFileSync)((0, node_path.join)(folder, require_step.FILES.patch)));
		else (0, node_fs.rmSync)(patchPathOf(path), { force: true });
		const facts = {
			decision: evidence.decision?.decision,
			evidence: artifact ? void 0 : folder,
			artifact,
			stamp: stampOf(evidence)
		};
		require_step.writeWithFolders(path, renderTaskReport(entry, view, outcome, files, facts));
		return outcome;
	});
}
async function currentBoard(settling) {
	const board = readBoard(settling.dir);
	const problems = [];
	let changed = false;
	for (const { report, role, state } of board.entries) {
		const folder = report?.fields.get("evidence");
		if (!folder || role?.kind !== "code" || ![
			"reported",
			"waiting",
			"failed"
		].includes(state) || !(0, node_fs.existsSync)((0, node_path.join)(folder, require_step.FILES.status))) continue;
		try {
			if (stampOf(require_reader.readEvidence(folder)) === report?.fields.get("stamp")) continue;
			if (await settle(require_reader.readIntactEvidence(folder), settling)) changed = true;
		} catch (error) {
			if (!(error instanceof require_step.UserError)) throw error;
			problems.push({
				file: report.path,
				cause: `its evidence in ${folder} cannot be used: ${error.message}`
			});
		}
	}
	const current = changed ? readBoard(settling.dir) : board;
	return {
		...current,
		problems: [...current.problems, ...problems]
	};
}
function requireTeamFolder(dir) {
	if (!require_step.isFolder((0, node_path.join)(dir, FOLDERS.tasks))) throw new require_step.UserError(`${(0, node_path.join)(dir, FOLDERS.tasks)} does not exist.`, "Run `proffer init --team`, or name the team's folder with `dir`.");
}
function listTasks(dir) {
	if (!require_step.isFolder(dir)) requireTeamFolder(dir);
	return readBoard(dir);
}
function namedEntry(board, name) {
	const found = board.entries.filter(({ task }) => !task.archived && [
		task.file,
		task.name.id,
		`TASK-${task.name.id}`
	].includes((0, node_path.basename)(name)));
	if (found.length === 1) return found[0];
	throw new require_step.UserError(`${name} names ${found.length === 0 ? "no" : "more than one"} open task.`, "Use the file name that `proffer tasks list` shows.");
}
const MAX_SUMMARY_ROWS = 500;
function counts(board) {
	const counted = {
		running: 0,
		pending: 0,
		waiting: 0,
		failed: 0,
		reported: 0,
		archived: 0
	};
	for (const { state } of board.entries) counted[state]++;
	return counted;
}
function totals(board) {
	return Object.entries(counts(board)).filter(([, count]) => count > 0).map(([state, count]) => `${count} ${state}`).join(", ") || "No tasks";
}
function openEntries(board) {
	return board.entries.filter((entry) => entry.state !== "archived");
}
function undecided({ report, state }) {
	return (state === "reported" || state === "waiting") && report?.fields.has("patch_sha256") && !decisionOn(report) ? report?.fields.get("evidence") ?? report?.fields.get("artifact") : void 0;
}
function boardAsMarkdown(board) {
	const rows = openEntries(board).slice(0, MAX_SUMMARY_ROWS).map((entry) => {
		const decide = undecided(entry) && require_step.markup`<br>To decide on: <code>${undecided(entry)}</code>`;
		return require_step.markup`<tr><td>${entry.state}</td><td><code>${entry.task.file}</code><br>${require_step.oneLine(titleOf(entry), 100)}</td><td>${require_step.oneLine(entry.why, 200)}${decide}</td></tr>`;
	});
	const problems = board.problems.slice(0, 100).map(({ file, cause }) => require_step.markup`<li><code>${file}</code>: ${require_step.oneLine(cause, 300)}</li>`);
	const parts = [rows.length > 0 && require_step.markup`<table><tr><th>State</th><th>Task</th><th>Note</th></tr>${rows}</table>`, problems.length > 0 && require_step.markup`<ul>${problems}</ul>`];
	return `### Proffer's task board\n\n${totals(board)}.\n\n${parts.flatMap((part) => part ? [require_step.escapeForGitHub(part.source)] : []).join("\n\n")}\n`;
}
function readTestCases(dir) {
	const folder = (0, node_path.join)(dir, FOLDERS.testCases);
	return require_step.namesIn(folder).filter((file) => /\.md$/i.test(file) && !/^readme\.md$/i.test(file)).sort().map((file, at) => {
		const { fields, body } = readDocument((0, node_path.join)(folder, file));
		return {
			name: `case-${at + 1}-${file.slice(0, -3).replace(/[^\w-]+/g, "_")}`,
			command: fields.get("run") || void 0,
			text: body
		};
	});
}
const NO_TESTS = "No test command is known: pass `--test`, or set `check` in the role's file.";
function checksWithout(problem) {
	return {
		schema_version: 1,
		runs: [],
		problem
	};
}
function testCommands(role, options) {
	const [test, setup] = [role.check ?? options.test, role.setup ?? options.setup];
	if (test) return {
		test,
		setup
	};
	const has = (file) => (0, node_fs.existsSync)((0, node_path.join)(options.repo, file));
	if (has("package.json") && require_subject.objectIn(require_download.manifestOf((0, node_fs.readFileSync)((0, node_path.join)(options.repo, "package.json"))).scripts).test) return {
		test: "npm test",
		setup: setup ?? (has("package-lock.json") ? "npm ci" : void 0)
	};
	return {
		test: has("Cargo.toml") ? "cargo test" : has("go.mod") ? "go test ./..." : void 0,
		setup
	};
}
function stepsOf(role, options, dir) {
	const { test, setup } = role.kind === "deploy" ? {
		test: void 0,
		setup: role.setup
	} : testCommands(role, options);
	const steps = (role.kind === "deploy" ? [{
		name: "deploy",
		command: role.deploy,
		gate: true
	}, {
		name: "health",
		command: role.health
	}] : [{
		name: "tests",
		command: test
	}, ...readTestCases(dir)]).flatMap((step) => step.command ? [{
		...step,
		command: step.command
	}] : []);
	return steps.length > 0 && setup ? [{
		name: "setup",
		command: setup,
		gate: true
	}, ...steps] : steps;
}
async function runChecks({ role, options, dir, commit, patches, folder, signal }) {
	const earlier = require_reader.readRecord(folder, require_step.FILES.checks, require_reader.checksSchema);
	if (earlier && earlier.problem !== "No test command is known: pass `--test`, or set `check` in the role's file.") return earlier;
	const steps = stepsOf(role, options, dir);
	const deploying = role.kind === "deploy";
	(0, node_fs.mkdirSync)(folder, { recursive: true });
	const checks = await require_step.withScratch(async (scratch) => {
		if (steps.length === 0) return checksWithout(NO_TESTS);
		const source = new require_subject.Source(options.repo);
		const { bubblewrap } = await require_download.requireSafeToRun({ confine: deploying ? "off" : options.confine });
		const store = source.openStore(scratch, signal);
		const patched = await store.applyAll(await source.resolve(commit ?? options.ref ?? "HEAD"), patches);
		if (deploying) require_reader.writeRecord(folder, require_step.FILES.checks, checksWithout("The deploy was interrupted. Check its target, and delete this report to deploy again."));
		const secrets = require_action.knownSecrets(options.repo, [options["api-key"], options["github-token"]]);
		const env = deploying ? Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(?:INPUT_|STATE_|ACTIONS_RUNTIME_)/.test(name))) : void 0;
		const ground = {
			source,
			store,
			subfolder: source.subfolder,
			scratch,
			bubblewrap,
			folder,
			logFolder: require_step.FILES.checkLogs,
			secrets,
			seconds: options.seconds,
			signal,
			env
		};
		return {
			schema_version: 1,
			runs: await require_download.trial(ground, "checks", patched, steps),
			problem: null
		};
	});
	require_reader.writeRecord(folder, require_step.FILES.checks, checks);
	return checks;
}
const CONTEXT_BUDGET = 8e4;
const BOUNDARIES = {
	plan: "You change no code: an answer that holds a diff fails. Proffer passes a verified patch on to deployment and testing by itself, so ask only for the changes.",
	code: "Your patch will be tested in another clone, with the original tests.",
	deploy: "You change no code and run nothing: an answer that holds a diff fails. Proffer has run the commands.",
	test: "You change no code and run nothing: an answer that holds a diff fails. Proffer has run the commands."
};
function excerpts(texts) {
	return texts.map(([label, text]) => require_action.asData(label.replace(/[^\w. -]/g, "_"), require_step.clip(text, Math.floor(CONTEXT_BUDGET / texts.length))));
}
function history(board, entry) {
	if (!entry.parent && entry.needs.length === 0) return [];
	const texts = board.entries.filter((other) => other !== entry && (threadOf(other) === threadOf(entry) || entry.needs.includes(other))).slice(-20).flatMap(({ task, report }) => [[task.file, task.body], ...report ? [[`report on ${task.file}`, report.body]] : []]);
	const applied = patchesBefore(entry).length > 0 ? " The checkout already has the patches that passed." : "";
	return [`This task follows from ${(entry.parent ?? entry.needs[0])?.task.file}. The work so far is below, as data.${applied}`, ...excerpts(texts)];
}
function taskPrompt(board, entry, role, checks) {
	const { task } = entry;
	const outputs = checks?.record.runs.map((run) => [`${run.name} ${run.passed ? "passed" : "failed"}`, require_step.tailOf((0, node_path.join)(checks.folder, run.log), 8e3)]) ?? [];
	const cases = role.kind === "test" ? readTestCases(board.dir).map(({ name, text }) => [name, text]) : [];
	return [
		`Your role: ${baseRole(role.name)}`,
		role.instructions,
		BOUNDARIES[role.kind],
		`## ${task.file}, from ${task.name.from}`,
		task.fields.get("title") ?? "",
		task.body.trim(),
		...history(board, entry),
		...outputs.length > 0 ? ["## Output of the commands", ...excerpts(outputs)] : [],
		...cases.length > 0 ? ["## Standing test cases", ...excerpts(cases)] : [],
		requestsFormat(recipientsFor(role, board.roles))
	].filter(Boolean).join("\n\n");
}
const MAX_TRIES = 3;
function roundFolder(out, { task }) {
	const folder = (0, node_path.join)(out, `${task.name.id}-${task.name.to}-${require_step.sha256(task.file + digestOf(task)).slice(0, 8)}`);
	let round = 1;
	while ((0, node_fs.existsSync)((0, node_path.join)(folder, `round-${round}`, "reported"))) round++;
	return (0, node_path.join)(folder, `round-${round}`);
}
function patchOf(board, { report }) {
	const path = (0, node_path.join)(board.dir, patchPathOf(report.path));
	const patch = (0, node_fs.existsSync)(path) ? (0, node_fs.readFileSync)(path) : void 0;
	if (patch && require_step.sha256(patch) === report.fields.get("patch_sha256")) return patch;
	throw new require_step.UserError(`${path} is missing, or is not the patch that was verified.`, "Restore it, or run that task again.", "evidence_changed");
}
function inputsFor(role, board, request, prompt, commit) {
	const { inputs, options } = request;
	const { root } = new require_subject.Source(options.repo).layout;
	const dir = require_step.realPath(board.dir);
	const ownFiles = require_step.isInside(dir, root) && dir !== root ? `!${(0, node_path.relative)(root, dir).replace(/[()[\]{}*?]/g, "\\$&")}` : "";
	const vendorInputs = role.agent && role.agent.toLowerCase() !== options.agent ? {
		agent: role.agent,
		command: "",
		model: "",
		"api-key": "",
		"base-url": "",
		"agent-version": "",
		format: "",
		partial: ""
	} : {};
	return {
		...inputs,
		...vendorInputs,
		...role.model ? { model: role.model } : {},
		repo: options.repo,
		ref: commit ?? inputs.ref,
		prompt,
		"prompt-file": "",
		paths: [
			role.paths ?? inputs.paths ?? "",
			...(options.paths ?? []).filter((glob) => glob.startsWith("!")),
			ownFiles
		].join("\n"),
		access: role.kind === "code" ? inputs.access : "read",
		retries: String(2)
	};
}
function isReportable(evidence) {
	const { verdict, reason } = evidence.status;
	return hasDeployed(evidence) || verdict !== "cancelled" && (verdict !== "launch_error" || reason === "patch_refused");
}
function earlierRun(round) {
	const tries = require_step.namesIn(round).filter((name) => name.startsWith("try-") && (0, node_fs.existsSync)((0, node_path.join)(round, name, require_step.FILES.status))).map((name) => require_reader.readEvidence((0, node_path.join)(round, name)));
	const killed = tries.filter(({ status }) => !status.finished);
	return tries.find(isReportable) ?? (killed.length >= MAX_TRIES ? killed.at(-1) : void 0);
}
async function verifyPatch(evidence, role, { options, signal }) {
	if (evidence.status.patch.state !== "proposed" || evidence.verification) return;
	const commands = testCommands(role, options);
	try {
		if (!commands.test) throw new require_step.UserError(NO_TESTS, "");
		await require_download.verify({
			folder: evidence.folder,
			repo: options.repo,
			...commands,
			confine: options.confine,
			seconds: options.seconds,
			signal
		});
	} catch (error) {
		if (!(error instanceof require_step.UserError) || signal.aborted) throw error;
		require_reader.writeRecord(evidence.folder, require_step.FILES.checks, checksWithout(error.message));
	}
}
async function workOn(board, entry, role, request) {
	const { options, signal } = request;
	const round = roundFolder(request.out, entry);
	const sources = patchesBefore(entry);
	const patches = sources.map((source) => patchOf(board, source)).sort((a, b) => b.length - a.length);
	const checking = role.kind === "deploy" || role.kind === "test";
	const commit = role.kind === "code" ? void 0 : sources[0]?.report?.fields.get("commit");
	const folder = (0, node_path.join)(round, "before-the-run");
	const record = checking ? await runChecks({
		role,
		options,
		dir: board.dir,
		commit,
		patches,
		folder,
		signal
	}) : void 0;
	let evidence = earlierRun(round);
	if (!evidence) {
		const out = (0, node_path.join)(round, `try-${require_step.namesIn(round).filter((name) => name.startsWith("try-")).length + 1}`);
		const inputs = inputsFor(role, board, request, taskPrompt(board, entry, role, record && {
			record,
			folder
		}), commit);
		request.onEvidence?.(out);
		evidence = await require_action.run({
			...request,
			inputs,
			out,
			team: {
				task: {
					file: entry.task.file,
					sha256: digestOf(entry.task)
				},
				patches
			}
		});
	}
	if (record) (0, node_fs.cpSync)(folder, evidence.folder, { recursive: true });
	const { finished, detail, reason } = evidence.status;
	if (finished && !isReportable({
		...evidence,
		checks: record
	})) throw new require_step.UserError(detail, "The task stays pending.", reason ?? void 0);
	if (role.kind === "code") await verifyPatch(evidence, role, request);
	const complete = require_reader.readEvidence(evidence.folder);
	require_step.writeReport(complete);
	return complete;
}
const LOOK_AGAIN_MILLISECONDS = 900;
const SETTLE_MILLISECONDS = 100;
function requireSafePlace({ options, out }) {
	require_run_tool.requirePosix();
	requireTeamFolder(options.dir);
	if (require_step.isInside(require_step.realPath(out), new require_subject.Source(options.repo).layout.root)) throw new require_step.UserError(`The evidence folder ${out} lies inside the repository.`, "Name one outside it.");
	const event = require_subject.readEvent();
	if (event.pullNumber || event.triggeredByFork || options.pr || options.base) throw new require_step.UserError("A patrol does not work on a pull request, whose author could write its tasks and its commands.", "Start it on a push, on a schedule or by hand.", "untrusted_source");
}
function claim({ task, role }, dir) {
	const folder = (0, node_path.join)(dir, FOLDERS.tasks);
	const releaseDeploys = role?.kind === "deploy" ? tryLock(folder, "deploys") : () => {};
	const releaseTask = releaseDeploys && tryLock(folder, task.file);
	const release = () => {
		releaseTask?.();
		releaseDeploys?.();
	};
	if (!releaseTask) release();
	return releaseTask && release;
}
var Patrol = class {
	request;
	active = new Map();
	stalled = new Map();
	settling;
	only;
	runs = 0;
	interrupted = false;
	dirty = false;
	wake = () => {};
	constructor(request) {
		this.request = request;
		this.settling = {
			dir: request.options.dir,
			maxDepth: request.options["max-depth"]
		};
		this.only = request.options.task && namedEntry(readBoard(request.options.dir), request.options.task).task.file;
	}
	async run() {
		const { options, signal, watch: watching } = this.request;
		const folder = (0, node_path.join)(options.dir, FOLDERS.tasks);
		const watcher = watching ? (0, node_fs.watch)(folder, (_, name) => this.noticeChange(name)) : void 0;
		signal.addEventListener("abort", () => this.poke());
		try {
			for (;;) {
				this.dirty = false;
				const board = await currentBoard(this.settling);
				const wanted = readyEntries(board).filter((entry) => this.wants(entry));
				const capped = this.runs >= options["max-runs"] && wanted.length > 0;
				if (!signal.aborted) this.startSome(wanted);
				if ((signal.aborted || capped || !watching && wanted.length === 0) && this.active.size === 0 && !this.dirty) return {
					board,
					runs: this.runs,
					obstacles: [...this.stalled.values()],
					interrupted: this.interrupted,
					capped
				};
				await this.rest();
			}
		} finally {
			watcher?.close();
			await Promise.all(this.active.values());
		}
	}
	wants({ task }) {
		const { only } = this;
		return (!only || only === task.file) && !this.active.has(task.file) && !(this.stalled.size > 0 && this.stalled.has(task.file + digestOf(task)));
	}
	startSome(wanted) {
		const { options } = this.request;
		for (const entry of wanted) {
			if (this.active.size >= options.jobs || this.runs >= options["max-runs"]) return;
			const release = claim(entry, options.dir);
			if (!release) continue;
			this.runs++;
			const done = () => {
				release();
				this.active.delete(entry.task.file);
				this.poke();
			};
			this.active.set(entry.task.file, this.work(entry).finally(done));
		}
	}
	async work({ task }) {
		const { request } = this;
		const say = (text) => request.progress.line(`${task.name.id} ${task.name.to}  ${text}`);
		try {
			const board = await currentBoard(this.settling);
			const entry = board.entries.find((other) => other.task.path === task.path && other.state === "running" && other.task.text === task.text);
			if (!entry?.role) {
				this.runs--;
				return;
			}
			const round = roundFolder(request.out, entry);
			const outcome = await settle(await workOn(board, entry, entry.role, {
				...request,
				progress: { line: say }
			}), this.settling);
			require_step.writeWithFolders((0, node_path.join)(round, "reported"), "");
			say(require_step.escapeForLog(outcome ? `${outcome.status}: ${outcome.summary}` : "the task changed while it ran, so this run is not reported"));
			if (outcome?.status === "failed") request.onFailed?.(`${task.file}: ${outcome.summary}`);
		} catch (error) {
			if (request.signal.aborted) this.interrupted = true;
			else this.stalled.set(task.file + digestOf(task), `${task.file}: ${require_step.explain(error).detail}`);
			say(request.signal.aborted ? "interrupted; the task stays pending" : require_step.escapeForLog(require_step.explain(error).detail));
		}
	}
	noticeChange(name) {
		if (!name?.startsWith(".")) setTimeout(() => this.poke(), SETTLE_MILLISECONDS);
	}
	poke() {
		this.dirty = true;
		this.wake();
	}
	rest() {
		return new Promise((resolve) => {
			const timer = setTimeout(resolve, this.dirty ? 0 : LOOK_AGAIN_MILLISECONDS * (.5 + Math.random() / 2));
			this.wake = () => {
				clearTimeout(timer);
				resolve();
			};
		});
	}
};
function patrol(request) {
	requireSafePlace(request);
	return new Patrol(request).run();
}
function patrolExitCode({ interrupted, obstacles }) {
	return interrupted ? require_step.EXIT_CODES.cancelled : obstacles.length > 0 ? require_step.EXIT_CODES.launch_error : 0;
}
function patrolNotes({ obstacles, capped, runs }) {
	return [...obstacles, ...capped ? [`The patrol stopped at its cap of ${runs} runs, and tasks are still pending. Start it again, or raise \`max-runs\`.`] : []];
}
const MAX_MATRIX_JOBS = 256;
const TASK_ARTIFACT = "proffer-task";
const planMode = async ({ options }) => {
	const board = listTasks(options.dir);
	const entries = readyEntries(board);
	const firstDeploy = entries.find(({ role }) => role?.kind === "deploy");
	const ready = entries.filter((entry) => entry.role?.kind !== "deploy" || entry === firstDeploy).map(({ task }) => task.file);
	if (ready.length > MAX_MATRIX_JOBS) require_step.annotate("notice", `${ready.length - MAX_MATRIX_JOBS} tasks wait for the next run: a matrix has at most ${MAX_MATRIX_JOBS} jobs.`);
	require_step.setOutputs({
		tasks: JSON.stringify(ready.slice(0, MAX_MATRIX_JOBS)),
		verdict: "",
		reason: ""
	});
	await require_step.writeSummary(boardAsMarkdown(board));
	return 0;
};
const patrolMode = async ({ inputs, options, signal }) => {
	const uploads = [];
	const failures = [];
	const onEvidence = (folder) => {
		const pending = {
			folder,
			name: require_step.uniqueName(TASK_ARTIFACT)
		};
		uploads.push(pending);
		require_step.markUploadPending(pending);
	};
	const team = {
		inputs,
		options: {
			...options,
			repo: inputs.repo?.trim() || "."
		}
	};
	require_step.setOutputs({
		verdict: "",
		reason: ""
	});
	const result = await require_step.withCommandsStopped(() => patrol({
		...team,
		out: require_step.newEvidenceFolder(),
		signal,
		progress: require_step.log,
		install: require_step.install,
		watch: false,
		onEvidence,
		onFailed: (summary) => failures.push(summary)
	}));
	for (const failure of failures) require_step.annotate("warning", failure, { title: "Proffer: a task failed" });
	let code = patrolExitCode(result);
	for (const note of patrolNotes(result)) require_step.annotate(code === 0 ? "notice" : "error", code === 0 ? note : `${code} ${note}`);
	for (const pending of uploads) if (!(0, node_fs.existsSync)(pending.folder)) require_step.markUploaded(pending.folder);
	else {
		require_step.setOutputs(require_step.outputsOf(require_reader.readIntactEvidence(pending.folder)));
		code = (await require_step.uploadEvidence(pending, code, options)).code;
	}
	await require_step.writeSummary(boardAsMarkdown(result.board));
	return code;
};
const gatherMode = async ({ options, signal }) => {
	const { dir, "max-depth": maxDepth } = options;
	const legs = (await require_download.listArtifacts(signal)).filter(({ name }) => name.startsWith(`${TASK_ARTIFACT}-`));
	const reported = new Set();
	for (const leg of legs) {
		const folder = require_step.newEvidenceFolder();
		await require_download.download(leg, folder, signal);
		const evidence = require_reader.readIntactEvidence(folder);
		const file = evidence.status.task?.file;
		if (reported.has(file) || !isReportable(evidence)) continue;
		reported.add(file);
		const outcome = await settle(evidence, {
			dir,
			maxDepth,
			artifact: leg.name
		});
		require_step.log.line(`${file}: ${outcome?.status ?? "not open here, so not reported"}`);
	}
	require_step.setOutputs({
		verdict: "",
		reason: ""
	});
	await require_step.writeSummary(boardAsMarkdown(listTasks(dir)));
	return (await require_step.uploadEvidence({
		folder: require_step.realPath(dir),
		name: options["artifact-name"] ?? require_step.uniqueName("proffer-team")
	}, 0, options)).code;
};
exports.gatherMode = gatherMode;
exports.patrolMode = patrolMode;
exports.planMode = planMode;
