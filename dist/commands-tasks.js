const require_scratch = require("./process-scratch.js");
const require_locate = require("./evidence-locate.js");
const require_reader = require("./evidence-reader.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_board_view = require("./team-board-view.js");
const require_folder = require("./team-folder.js");
const require_text = require("./base-text.js");
function obstacle(entry, named, openThreads) {
	const { report, state } = entry;
	if (!report || state === "pending" || state === "running") return "it has no report yet";
	if (state === "waiting") return entry.why;
	if (require_board_view.hasPatch(entry) && !require_board_view.isAccepted(entry)) return "a person has yet to accept its patch";
	if (named || state === "archived") return;
	if (!entry.succeeded) return "it did not succeed; name it to archive it all the same";
	if (require_board_view.isOurs(report)) return openThreads.has(require_board_view.threadOf(entry)) ? "the request that it belongs to is still open" : void 0;
	return /^(?:accept|approved|archived|已归档|已验收)/i.test(report.fields.get("decision") ?? report.fields.get("status") ?? "") ? void 0 : "nobody has accepted its report; name it to do so";
}
function archive(board, named) {
	const isOpen = (entry) => require_board_view.isUnfinished(entry) || entry.state === "reported" && require_board_view.hasPatch(entry) && !require_board_view.isAccepted(entry);
	const openThreads = new Set(board.entries.filter(isOpen).map(require_board_view.threadOf));
	const log = (0, node_path.join)(board.dir, require_folder.FOLDERS.log);
	const result = {
		moved: [],
		kept: []
	};
	for (const entry of (named ?? board.entries).filter(({ task, report }) => !task.archived || report?.archived === false)) {
		const { task, report } = entry;
		const reportFiles = report && !report.archived ? [require_folder.patchPathOf(report.path), report.path] : [];
		const paths = [...task.archived ? [] : [task.path], ...reportFiles].filter((path) => (0, node_fs.existsSync)((0, node_path.join)(board.dir, path)));
		const names = paths.map((path) => (0, node_path.basename)(path));
		const taken = names.find((name, at) => (0, node_fs.existsSync)((0, node_path.join)(log, name)) || names.indexOf(name) !== at);
		const cause = obstacle(entry, named !== void 0, openThreads) ?? (taken && `log/ already has ${taken}, and nothing is overwritten`);
		if (cause) {
			result.kept.push({
				file: task.file,
				cause
			});
			continue;
		}
		(0, node_fs.mkdirSync)(log, { recursive: true });
		for (const path of paths) (0, node_fs.renameSync)((0, node_path.join)(board.dir, path), (0, node_path.join)(log, (0, node_path.basename)(path)));
		result.moved.push(...names);
	}
	return result;
}
async function newTask(dir, { title, body, dependsOn, ...draft }) {
	const [from, to] = [require_folder.addressOf(require_folder.normaliseRole(draft.from)), require_folder.addressOf(require_folder.normaliseRole(draft.to))];
	const name = require_folder.nameReader([...require_folder.readRoles(dir).keys()])(`TASK-20000101-001-${from}-to-${to}.md`);
	const priority = require_text.parseChoice(draft.priority ?? "p2", [
		"p0",
		"p1",
		"p2"
	]);
	const problem = [
		(typeof name === "string" || name.from !== from || name.to !== to) && "--from and --to must be roles, such as PM or DEV01.",
		!title.trim() && "The task has no text.",
		!priority && "--priority must be P0, P1 or P2.",
		dependsOn && require_folder.idsIn(dependsOn).length === 0 && "--depends-on names no task id.",
		Buffer.byteLength(title + body) > 520192 && `The task is over the limit of 512 KiB.`
	].filter(Boolean).join(" ");
	if (problem) throw new require_scratch.UserError(problem, "See `proffer tasks --help`.");
	return require_board_view.withTeamLock(dir, () => require_board_view.writeTask(dir, {
		from,
		to,
		title: title.trim(),
		body,
		fields: {
			priority: priority?.toUpperCase(),
			depends_on: dependsOn
		}
	}));
}
function listTasks(dir) {
	if (!require_scratch.isFolder(dir)) require_folder.requireTeamFolder(dir);
	return require_board_view.readBoard(dir);
}
async function archiveTasks({ dir, maxDepth }, names) {
	require_folder.requireTeamFolder(dir);
	await require_board_view.currentBoard({
		dir,
		maxDepth
	});
	return require_board_view.withTeamLock(dir, () => {
		const board = require_board_view.readBoard(dir);
		return archive(board, names.length > 0 ? names.map((name) => require_board_view.namedEntry(board, name)) : void 0);
	});
}
async function importRuns(runs, target) {
	const imported = [];
	for (const run of runs) {
		const evidence = require_reader.readIntactEvidence(await require_locate.locateRun(run));
		const outcome = await require_board_view.writeTaskReport(evidence, target);
		const file = evidence.status.task?.file ?? "";
		if (!outcome) throw new require_scratch.UserError(`${run} is a run of ${file}, which is not open here with that text.`, "Update your clone, or check `dir`.");
		imported.push({
			file,
			status: outcome.status
		});
	}
	return imported;
}
Object.defineProperty(exports, "archiveTasks", {
	enumerable: true,
	get: function() {
		return archiveTasks;
	}
});
Object.defineProperty(exports, "importRuns", {
	enumerable: true,
	get: function() {
		return importRuns;
	}
});
Object.defineProperty(exports, "listTasks", {
	enumerable: true,
	get: function() {
		return listTasks;
	}
});
Object.defineProperty(exports, "newTask", {
	enumerable: true,
	get: function() {
		return newTask;
	}
});
