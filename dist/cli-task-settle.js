let node_fs = require("node:fs");
let node_path = require("node:path");
const require_findings = require("./cli-findings.js");
const require_option_flags = require("./cli-option-flags.js");
const require_locate = require("./cli-locate.js");
const require_cli = require("./cli.js");
const require_reader = require("./cli-reader.js");
const require_view = require("./cli-view.js");
const require_board = require("./cli-board.js");
const require_folder = require("./cli-folder.js");
const require_records = require("./cli-records.js");
function fileIssues({ board, entry, role, outcome, failures, runId }) {
	const measured = role.kind === "test" ? failures.map(({ name, output }) => ({
		title: `${name} fails`,
		body: require_cli.fenced(require_cli.printable(output)),
		priority: "P1"
	})) : [];
	const asked = outcome.requests.issues.map((issue) => ({
		...issue,
		body: require_cli.fenced(require_cli.printable(issue.body), "text")
	}));
	return [...measured, ...asked].map(({ title, body, priority }, at) => require_board.writeIssue(board.dir, {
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
	const title = require_board.titleOf(entry).replace(/^[A-Z][A-Z-]*: /, "");
	const thread = board.entries.filter((other) => other !== entry && require_board.threadOf(other) === require_board.threadOf(entry));
	const unfinished = thread.filter(require_board.isUnfinished);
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
			body: require_cli.fenced(require_cli.printable(body), "text"),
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
		title: `${failed ? "Failed" : "Issues"}: ${require_board.titleOf(entry)}`,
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
	const depth = require_board.depthOf(entry) + 1;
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
			thread: require_board.threadOf(entry),
			depth,
			origin
		};
		const { file, id } = earlier ? {
			file: earlier.file,
			id: earlier.name.id
		} : require_board.writeTask(board.dir, {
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
	const changedCode = status.patch.state !== "none" || require_cli.FILES.workspaceDiff in status.files;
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
	if (require_records.isPassing(verification)) return {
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
		summary: `${passed} But it filed ${require_cli.plural(issues, "issue")}.`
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
		summary: requests.tasks.length > 0 ? `Planned ${require_cli.plural(requests.tasks.length, "task")}.` : "Answered.",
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
	title: require_option_flags.string().check(require_option_flags._trim(), require_option_flags._minLength(1), require_option_flags._maxLength(200)),
	body: require_option_flags.string().check(require_option_flags._trim(), require_option_flags._minLength(1), require_option_flags._maxLength(2e4)),
	priority: require_option_flags.optional(require_option_flags.pipe(require_option_flags.string().check(require_option_flags._toUpperCase()), require_option_flags._enum([
		"P0",
		"P1",
		"P2"
	])))
};
const requestsSchema = require_option_flags.strictObject({
	tasks: require_option_flags.prefault(require_option_flags.array(require_option_flags.strictObject({
		to: require_option_flags.string().check(require_option_flags._maxLength(40)),
		...described,
		after: require_option_flags.prefault(require_option_flags.array(require_option_flags.int().check(require_option_flags._positive())), [])
	})).check(require_option_flags._maxLength(MAX_REQUESTS), require_option_flags.refine((tasks) => tasks.every((task, at) => task.after.every((number) => number <= at)), "`after` may name only earlier tasks")), []),
	issues: require_option_flags.prefault(require_option_flags.array(require_option_flags.strictObject(described)).check(require_option_flags._maxLength(MAX_REQUESTS)), [])
});
function requestsFormat(recipients) {
	return `You cannot write the team's files. To ask for new tasks or issues, add one block of this form; leave out what you do not need. \`to\` is one of ${recipients.join(", ")}. \`after\` lists the numbers, from 1, of earlier tasks in the block that must succeed first.

\`\`\`${REQUESTS_TAG}
{"tasks": [{"to": "${recipients[0]}", "title": "…", "body": "What to do, and the acceptance criteria.", "priority": "P1", "after": []}], "issues": [{"title": "…", "body": "…", "priority": "P1"}]}
\`\`\``;
}
var task_settle_exports = require_cli.__exportAll({
	currentBoard: () => currentBoard,
	importRuns: () => importRuns
});
function stampOf({ verification, decision }) {
	return `${verification?.verified_at ?? "unverified"} ${decision?.at ?? "undecided"}`;
}
function freeReportPath(board, name) {
	let path = `${require_folder.FOLDERS.reports}/${name}`;
	while ((0, node_fs.existsSync)((0, node_path.join)(board.dir, path))) path = path.replace(/\.md$/, "-again.md");
	return path;
}
async function settle(evidence, { dir, maxDepth, artifact }) {
	const { status, folder } = evidence;
	if (!status.task) throw new require_cli.UserError(`The run in ${folder} was not a task's.`, "Name evidence that a patrol wrote.");
	const { renderTaskReport } = await Promise.resolve().then(() => require("./cli-task-report.js"));
	const answer = status.wrapper_exit === 0 ? (0, node_fs.readFileSync)((0, node_path.join)(folder, require_cli.FILES.answer), "utf8") : "";
	const view = require_view.viewOf(evidence, require_view.ANYWHERE);
	return require_board.withTeamLock(dir, () => {
		const board = require_board.readBoard(dir);
		const entry = board.entries.find(({ task }) => !task.archived && task.file === status.task?.file && require_board.digestOf(task) === status.task.sha256);
		if (!entry?.role || entry.report && !require_board.isOurs(entry.report)) return void 0;
		const { role, report } = entry;
		let outcome = judgeTask(role, board.roles, evidence, require_findings.readBlock(answer, REQUESTS_TAG, requestsSchema));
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
		if (outcome.status !== "failed" && status.patch.state === "proposed") require_cli.writeWithFolders(require_folder.patchPathOf(path), (0, node_fs.readFileSync)((0, node_path.join)(folder, require_cli.FILES.patch)));
		else (0, node_fs.rmSync)(require_folder.patchPathOf(path), { force: true });
		const facts = {
			decision: evidence.decision?.decision,
			evidence: artifact ? void 0 : folder,
			artifact,
			stamp: stampOf(evidence)
		};
		require_cli.writeWithFolders(path, renderTaskReport(entry, view, outcome, files, facts));
		return outcome;
	});
}
async function currentBoard(settling) {
	const board = require_board.readBoard(settling.dir);
	const problems = [];
	let changed = false;
	for (const { report, role, state } of board.entries) {
		const folder = report?.fields.get("evidence");
		if (!folder || role?.kind !== "code" || ![
			"reported",
			"waiting",
			"failed"
		].includes(state) || !(0, node_fs.existsSync)((0, node_path.join)(folder, require_cli.FILES.status))) continue;
		try {
			if (stampOf(require_reader.readEvidence(folder)) === report?.fields.get("stamp")) continue;
			if (await settle(require_reader.readIntactEvidence(folder), settling)) changed = true;
		} catch (error) {
			if (!(error instanceof require_cli.UserError)) throw error;
			problems.push({
				file: report.path,
				cause: `its evidence in ${folder} cannot be used: ${error.message}`
			});
		}
	}
	const current = changed ? require_board.readBoard(settling.dir) : board;
	return {
		...current,
		problems: [...current.problems, ...problems]
	};
}
async function importRuns(runs, settling) {
	const imported = [];
	for (const run of runs) {
		const evidence = require_reader.readIntactEvidence(await require_locate.locateRun(run));
		const outcome = await settle(evidence, settling);
		const file = evidence.status.task?.file ?? "";
		if (!outcome) throw new require_cli.UserError(`${run} is a run of ${file}, which is not open here with that text.`, "Update your clone, or check `dir`.");
		imported.push({
			file,
			status: outcome.status
		});
	}
	return imported;
}
Object.defineProperty(exports, "currentBoard", {
	enumerable: true,
	get: function() {
		return currentBoard;
	}
});
Object.defineProperty(exports, "hasDeployed", {
	enumerable: true,
	get: function() {
		return hasDeployed;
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
Object.defineProperty(exports, "settle", {
	enumerable: true,
	get: function() {
		return settle;
	}
});
Object.defineProperty(exports, "task_settle_exports", {
	enumerable: true,
	get: function() {
		return task_settle_exports;
	}
});
