const require_layout = require("./git-layout.js");
const require_scratch = require("./process-scratch.js");
const require_text = require("./base-text.js");
const require_markup = require("./report-markup.js");
const require_view = require("./report-view.js");
const require_zod = require("./lib-zod.js");
const require_github_text = require("./report-github-text.js");
const require_lock = require("./base-lock.js");
const require_reader = require("./evidence-reader.js");
const require_folder = require("./team-folder.js");
let node_path = require("node:path");
let node_fs = require("node:fs");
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
	return task.name.to === "TEAM" || require_folder.baseRole(task.name.to) === require_folder.baseRole(name.from);
}
function mirrors(report, task) {
	return answers(report, task) && require_folder.baseRole(task.name.from) === require_folder.baseRole(report.name.to);
}
function candidatesFor(report, index) {
	const { fields, name } = report;
	if (fields.has("task_file")) return index.find(fields.get("task_file"), report);
	const named = (keys) => keys.flatMap((key) => require_folder.idsIn(fields.get(key) ?? "")).flatMap((id) => index.find(id, report)).filter((task) => answers(report, task));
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
	return require_scratch.sha256(JSON.stringify([[...fields].filter(([key]) => key !== "status"), body]));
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
		const record = fields.has("evidence") && fields.has("patch_sha256") ? require_reader.readRecord(fields.get("evidence"), require_layout.FILES.decision, require_reader.decisionSchema) : void 0;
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
	const named = require_folder.idsIn(task.fields.get("depends_on") ?? "").map((id) => ({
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
	const roles = require_folder.readRoles(dir);
	const isClaimed = require_lock.lockedNames((0, node_path.join)(dir, require_folder.FOLDERS.tasks));
	const { tasks, reports, problems } = require_folder.readTeamFiles(dir, roles);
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
		role: require_folder.roleFor(roles, task.name.to),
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
function namedEntry(board, name) {
	const found = board.entries.filter(({ task }) => !task.archived && [
		task.file,
		task.name.id,
		`TASK-${task.name.id}`
	].includes((0, node_path.basename)(name)));
	if (found.length === 1) return found[0];
	throw new require_scratch.UserError(`${name} names ${found.length === 0 ? "no" : "more than one"} open task.`, "Use the file name that `proffer tasks list` shows.");
}
function withTeamLock(dir, work) {
	return require_lock.withLock((0, node_path.join)(dir, require_folder.FOLDERS.tasks), "the team's files", work);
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
	const highest = folders.map((folder) => (0, node_path.join)(dir, folder)).filter(require_scratch.isFolder).flatMap((folder) => (0, node_fs.readdirSync)(folder, {
		recursive: true,
		encoding: "utf8"
	})).reduce((most, name) => Math.max(most, Number(numbered.exec(name)?.[1] ?? 0)), 0);
	return `${date}-${String(highest + 1).padStart(3, "0")}`;
}
function writeTask(dir, { from, to, title, body, fields }) {
	const id = nextId(dir, [
		require_folder.FOLDERS.tasks,
		require_folder.FOLDERS.reports,
		require_folder.FOLDERS.log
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
	require_scratch.writeWithFolders((0, node_path.join)(dir, require_folder.FOLDERS.tasks, file), require_folder.renderDocument(head, body));
	return {
		file,
		id
	};
}
function writeIssue(dir, { title, body, fields }) {
	const folder = (0, node_path.join)(dir, require_folder.FOLDERS.issues);
	const slug = (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["issue"]).join("-").slice(0, 48).toWellFormed().replace(/[-\ufffd]+$/, "");
	const twin = require_scratch.namesIn(folder).find((name) => name.endsWith(`-${slug}.md`) && require_folder.readDocument((0, node_path.join)(folder, name)).fields.get("origin") === fields.origin);
	if (twin) return twin;
	const file = `ISSUE-${nextId(dir, [require_folder.FOLDERS.issues])}-${slug}.md`;
	require_scratch.writeWithFolders((0, node_path.join)(folder, file), require_folder.renderDocument({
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
		body: require_text.fenced(require_text.printable(output)),
		priority: "P1"
	})) : [];
	const asked = outcome.requests.issues.map((issue) => ({
		...issue,
		body: require_text.fenced(require_text.printable(issue.body), "text")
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
	const next = require_folder.successorOf(board.roles, role);
	const title = titleOf(entry).replace(/^[A-Z][A-Z-]*: /, "");
	const thread = board.entries.filter((other) => other !== entry && threadOf(other) === threadOf(entry));
	const unfinished = thread.filter(isUnfinished);
	if (!next || next.kind === "plan") return unfinished.length > 0 ? [] : [{
		key: "sum-up",
		to: "PM",
		title: `Sum up: ${title}`,
		body: "The work on this request is finished. Sum it up for the person who asked."
	}];
	const isNext = (other) => require_folder.baseRole(other.task.name.to) === require_folder.baseRole(next.name);
	if (board.entries.some((other) => other.needs.includes(entry) && isNext(other) && other.parent !== entry)) return [];
	const joining = role.kind === "code" && next.kind !== "code";
	const isCode = (other) => other.role?.kind === "code";
	if (joining && unfinished.some(isCode)) return [];
	const others = joining ? thread.filter((other) => isCode(other) && other.succeeded && other.state !== "archived") : [];
	const body = `${[...others, entry].map(({ task }) => task.file).join(" and ")} passed. Take the result on, as your role says.`;
	return [{
		key: "next",
		to: next.name,
		title: `${require_folder.baseRole(next.name)}: ${title}`,
		body,
		needs: [...others, entry].map(({ task }) => task.name.id)
	}];
}
function plan(finished, issues) {
	const { board, entry, role, outcome } = finished;
	const { tasks } = outcome.requests;
	const kindOf = (to) => require_folder.roleFor(board.roles, require_folder.normaliseRole(to))?.kind;
	const asked = tasks.map(({ to, title, body, priority, after }, at) => {
		const changes = kindOf(to) === "code" ? [] : tasks.slice(0, at).flatMap((other, index) => kindOf(other.to) === "code" ? index + 1 : []);
		const needs = [...new Set([...after, ...changes])].map((number) => `task-${number}`);
		return {
			key: `task-${at + 1}`,
			to: require_folder.normaliseRole(to),
			title,
			body: require_text.fenced(require_text.printable(body), "text"),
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
			from: require_folder.addressOf(entry.task.name.to),
			to: require_folder.addressOf(to),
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
	return [...new Set([...roles.values()].filter(takesTasks).map((other) => require_folder.baseRole(other.name)))];
}
function oversteps(role, roles, { status }, requests) {
	const changedCode = status.patch.state !== "none" || require_layout.FILES.workspaceDiff in status.files;
	if (role.kind !== "code" && changedCode) return `${role.name} may not change code, and its answer tries to. Nothing was applied.`;
	const allowed = recipientsFor(role, roles);
	const stray = requests.tasks.find(({ to }) => !require_folder.roleFor(roles, require_folder.normaliseRole(to)) || !allowed.includes(require_folder.baseRole(require_folder.normaliseRole(to))));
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
	const tested = verification ? require_view.testResultsOf(verification).sentence : "";
	if (require_view.isPassing(verification)) return {
		status: "passed",
		summary: `The patch passes the tests. ${tested}`
	};
	if (decision) return {
		status: "passed",
		summary: "A person accepted the patch without a passing verification."
	};
	if (verification?.result === "tests_changed") return {
		status: "waiting",
		summary: "The patch changes what existing tests expect. Read those changes, and run `proffer decide` on its evidence."
	};
	if (verification && !require_view.isUntested(verification)) return {
		status: "failed",
		summary: `The patch does not pass the tests. ${tested}`
	};
	return {
		status: "waiting",
		summary: `The patch is not verified: run \`proffer verify\` on its evidence. ${checks?.problem ?? tested}`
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
		summary: `${passed} But it filed ${require_text.plural(issues, "issue")}.`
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
		summary: requests.tasks.length > 0 ? `Planned ${require_text.plural(requests.tasks.length, "task")}.` : "Answered.",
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
	title: require_zod.string().check(require_zod._trim(), require_zod._minLength(1), require_zod._maxLength(200)),
	body: require_zod.string().check(require_zod._trim(), require_zod._minLength(1), require_zod._maxLength(2e4)),
	priority: require_zod.optional(require_zod.pipe(require_zod.string().check(require_zod._toUpperCase()), require_zod._enum([
		"P0",
		"P1",
		"P2"
	])))
};
const requestsSchema = require_zod.strictObject({
	tasks: require_zod.prefault(require_zod.array(require_zod.strictObject({
		to: require_zod.string().check(require_zod._maxLength(40)),
		...described,
		after: require_zod.prefault(require_zod.array(require_zod.int().check(require_zod._positive())), [])
	})).check(require_zod._maxLength(MAX_REQUESTS), require_zod.refine((tasks) => tasks.every((task, at) => task.after.every((number) => number <= at)), "`after` may name only earlier tasks")), []),
	issues: require_zod.prefault(require_zod.array(require_zod.strictObject(described)).check(require_zod._maxLength(MAX_REQUESTS)), [])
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
		summary: require_text.clip(outcome.summary, 600),
		task_file: task.file,
		task_sha256: digestOf(task),
		run_id: status.run_id,
		commit: status.source.commit,
		patch_sha256: outcome.status === "failed" ? void 0 : require_view.patchDigest(status),
		...facts
	};
	const list = (items) => require_github_text.escapeForGitHub(require_markup.markup`<ul>${items.slice(0, 50).map((item) => require_markup.markup`<li>${require_text.clip(item, 1e3)}</li>`)}</ul>`.source);
	const titled = (title, body) => body ? [`## ${title}`, body] : [];
	const outputs = commandRuns.map((run) => `${run.passed ? "Pass" : "Fail"}: ${run.title}\n\n${require_github_text.codeBlock(`$ ${run.command}\n${run.output.slice(-6e4 / commandRuns.length)}`)}`);
	const tests = (view.tests?.rows ?? []).map(({ kind, name }) => `${kind}: ${name}`);
	const body = [
		`# ${task.name.to}: ${outcome.status}${status.agent.simulated ? " (simulated)" : ""}`,
		require_github_text.paragraphForGitHub(outcome.summary),
		`Run ${status.run_id} on commit ${status.source.commit ?? "none"}; ${require_view.verdictLine(status)}.`,
		...titled("Decision", view.decisions.length > 0 && list(view.decisions)),
		...titled("Tests", tests.length > 0 && list(tests)),
		...titled("Commands", outputs.join("\n\n")),
		...titled("Files in the patch", status.patch.files.length > 0 && list(status.patch.files.map(({ path, added, removed }) => `${path} +${added} -${removed}`))),
		...titled("What the agent said", answer && require_github_text.codeBlock(require_text.clip(answer.text, MAX_ANSWER))),
		...titled("Warnings", view.warnings.length > 0 && list(view.warnings)),
		...titled("What follows", written.length > 0 && list(written))
	];
	return require_folder.renderDocument(fields, body.join("\n\n"));
}
function evidenceStamp({ verification, decision }) {
	return `${verification?.verified_at ?? "unverified"} ${decision?.at ?? "undecided"}`;
}
function freeReportPath(board, name) {
	let path = `${require_folder.FOLDERS.reports}/${name}`;
	while ((0, node_fs.existsSync)((0, node_path.join)(board.dir, path))) path = path.replace(/\.md$/, "-again.md");
	return path;
}
async function writeTaskReport(evidence, { dir, maxDepth, artifact }) {
	const { status, folder } = evidence;
	if (!status.task) throw new require_scratch.UserError(`The run in ${folder} was not a task's.`, "Name evidence that a patrol wrote.");
	const answer = status.wrapper_exit === 0 ? (0, node_fs.readFileSync)((0, node_path.join)(folder, require_layout.FILES.answer), "utf8") : "";
	const view = require_view.viewOf(evidence, require_view.GENERIC_HINT);
	return withTeamLock(dir, () => {
		const board = readBoard(dir);
		const entry = board.entries.find(({ task }) => !task.archived && task.file === status.task?.file && digestOf(task) === status.task.sha256);
		if (!entry?.role || entry.report && !isOurs(entry.report)) return;
		const { role, report } = entry;
		let outcome = judgeTask(role, board.roles, evidence, require_view.readTaggedBlock(answer, REQUESTS_TAG, requestsSchema));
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
		const path = (0, node_path.join)(dir, report && !report.archived ? report.path : freeReportPath(board, require_folder.reportNameOf(entry.task.name)));
		if (outcome.status !== "failed" && status.patch.state === "proposed") require_scratch.writeWithFolders(require_folder.patchPathOf(path), (0, node_fs.readFileSync)((0, node_path.join)(folder, require_layout.FILES.patch)));
		else (0, node_fs.rmSync)(require_folder.patchPathOf(path), { force: true });
		const facts = {
			decision: evidence.decision?.decision,
			evidence: artifact ? void 0 : folder,
			artifact,
			stamp: evidenceStamp(evidence)
		};
		require_scratch.writeWithFolders(path, renderTaskReport(entry, view, outcome, files, facts));
		return outcome;
	});
}
async function currentBoard(target) {
	const board = readBoard(target.dir);
	const problems = [];
	let changed = false;
	for (const { report, role, state } of board.entries) {
		const folder = report?.fields.get("evidence");
		if (!folder || role?.kind !== "code" || ![
			"reported",
			"waiting",
			"failed"
		].includes(state) || !(0, node_fs.existsSync)((0, node_path.join)(folder, require_layout.FILES.status))) continue;
		try {
			if (evidenceStamp(require_reader.readEvidence(folder)) === report?.fields.get("stamp")) continue;
			if (await writeTaskReport(require_reader.readIntactEvidence(folder), target)) changed = true;
		} catch (error) {
			if (!(error instanceof require_scratch.UserError)) throw error;
			problems.push({
				file: report.path,
				cause: `its evidence in ${folder} cannot be used: ${error.message}`
			});
		}
	}
	const current = changed ? readBoard(target.dir) : board;
	return {
		...current,
		problems: [...current.problems, ...problems]
	};
}
const MAX_SUMMARY_ROWS = 500;
const COLOURS = {
	running: "neutral",
	pending: "neutral",
	waiting: "warning",
	failed: "bad",
	reported: "good",
	archived: "faint"
};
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
function boardAsData(board) {
	return {
		tasks: board.entries.map((entry) => {
			const { task, report, state, ready, why } = entry;
			const { prefix, id, from, to, slot, slug } = task.name;
			const links = {
				path: task.path,
				report: report?.path ?? null,
				evidence: report?.fields.get("evidence") ?? null
			};
			return {
				file: task.file,
				prefix,
				id,
				from,
				to,
				slot,
				slug,
				state,
				ready,
				why,
				title: titleOf(entry),
				priority: `P${priorityOf(entry)}`,
				...links
			};
		}),
		counts: counts(board),
		problems: board.problems
	};
}
function boardAsText(board, paint) {
	const rows = openEntries(board).map((entry) => {
		const notes = [entry.why, undecided(entry) && `To decide on: ${undecided(entry)}`].filter((note) => !!note);
		return [`${paint(COLOURS[entry.state], entry.state.padEnd(8))}  ${require_layout.escapeForLog(`${entry.task.file}  ${require_text.oneLine(titleOf(entry), 70)}`)}`, ...notes.map((note) => `          ${paint("faint", require_layout.escapeForLog(require_text.oneLine(note, 400)))}`)].join("\n");
	});
	const problems = board.problems.map(({ file, cause }) => `${paint("warning", "problem ")}  ${require_layout.escapeForLog(`${file}: ${cause}`)}`);
	return `${[
		...rows,
		...problems,
		`${totals(board)}.`
	].join("\n")}\n`;
}
function boardAsMarkdown(board) {
	const rows = openEntries(board).slice(0, MAX_SUMMARY_ROWS).map((entry) => {
		const decide = undecided(entry) && require_markup.markup`<br>To decide on: <code>${undecided(entry)}</code>`;
		return require_markup.markup`<tr><td>${entry.state}</td><td><code>${entry.task.file}</code><br>${require_text.oneLine(titleOf(entry), 100)}</td><td>${require_text.oneLine(entry.why, 200)}${decide}</td></tr>`;
	});
	const problems = board.problems.slice(0, 100).map(({ file, cause }) => require_markup.markup`<li><code>${file}</code>: ${require_text.oneLine(cause, 300)}</li>`);
	const parts = [rows.length > 0 && require_markup.markup`<table><tr><th>State</th><th>Task</th><th>Note</th></tr>${rows}</table>`, problems.length > 0 && require_markup.markup`<ul>${problems}</ul>`];
	return `### Proffer's task board\n\n${totals(board)}.\n\n${parts.flatMap((part) => part ? [require_github_text.escapeForGitHub(part.source)] : []).join("\n\n")}\n`;
}
Object.defineProperty(exports, "boardAsData", {
	enumerable: true,
	get: function() {
		return boardAsData;
	}
});
Object.defineProperty(exports, "boardAsMarkdown", {
	enumerable: true,
	get: function() {
		return boardAsMarkdown;
	}
});
Object.defineProperty(exports, "boardAsText", {
	enumerable: true,
	get: function() {
		return boardAsText;
	}
});
Object.defineProperty(exports, "currentBoard", {
	enumerable: true,
	get: function() {
		return currentBoard;
	}
});
Object.defineProperty(exports, "digestOf", {
	enumerable: true,
	get: function() {
		return digestOf;
	}
});
Object.defineProperty(exports, "hasDeployed", {
	enumerable: true,
	get: function() {
		return hasDeployed;
	}
});
Object.defineProperty(exports, "hasPatch", {
	enumerable: true,
	get: function() {
		return hasPatch;
	}
});
Object.defineProperty(exports, "isAccepted", {
	enumerable: true,
	get: function() {
		return isAccepted;
	}
});
Object.defineProperty(exports, "isOurs", {
	enumerable: true,
	get: function() {
		return isOurs;
	}
});
Object.defineProperty(exports, "isUnfinished", {
	enumerable: true,
	get: function() {
		return isUnfinished;
	}
});
Object.defineProperty(exports, "namedEntry", {
	enumerable: true,
	get: function() {
		return namedEntry;
	}
});
Object.defineProperty(exports, "patchesBefore", {
	enumerable: true,
	get: function() {
		return patchesBefore;
	}
});
Object.defineProperty(exports, "readBoard", {
	enumerable: true,
	get: function() {
		return readBoard;
	}
});
Object.defineProperty(exports, "readyEntries", {
	enumerable: true,
	get: function() {
		return readyEntries;
	}
});
Object.defineProperty(exports, "recipientsFor", {
	enumerable: true,
	get: function() {
		return recipientsFor;
	}
});
Object.defineProperty(exports, "requestsFormat", {
	enumerable: true,
	get: function() {
		return requestsFormat;
	}
});
Object.defineProperty(exports, "threadOf", {
	enumerable: true,
	get: function() {
		return threadOf;
	}
});
Object.defineProperty(exports, "withTeamLock", {
	enumerable: true,
	get: function() {
		return withTeamLock;
	}
});
Object.defineProperty(exports, "writeTask", {
	enumerable: true,
	get: function() {
		return writeTask;
	}
});
Object.defineProperty(exports, "writeTaskReport", {
	enumerable: true,
	get: function() {
		return writeTaskReport;
	}
});
