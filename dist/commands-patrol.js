let node_os = require("node:os");
let node_path = require("node:path");
const require_scratch = require("./process-scratch.js");
const require_host = require("./base-host.js");
const require_layout = require("./git-layout.js");
const require_source = require("./git-source.js");
const require_event = require("./github-event.js");
const require_folder = require("./team-folder.js");
let node_fs = require("node:fs");
const require_lock = require("./base-lock.js");
const require_board_view = require("./team-board-view.js");
const require_reader = require("./evidence-reader.js");
const require_html = require("./report-html.js");
const require_run = require("./run-run.js");
const require_verify_run = require("./verify-verify-run.js");
const require_project = require("./verify-project-index.js");
const require_isolation = require("./sandbox-isolation.js");
const require_known_secrets = require("./secrets-known-secrets.js");
const require_agents = require("./agents-index.js");
const require_text = require("./base-text.js");
function readTestCases(dir) {
	const folder = (0, node_path.join)(dir, require_folder.FOLDERS.testCases);
	return require_scratch.namesIn(folder).filter((file) => /\.md$/i.test(file) && !/^readme\.md$/i.test(file)).sort().map((file, at) => {
		const { fields, body } = require_folder.readDocument((0, node_path.join)(folder, file));
		return {
			name: `case-${at + 1}-${file.slice(0, -3).replace(/[^\w-]+/g, "_")}`,
			command: fields.get("run") || void 0,
			text: body
		};
	});
}
const NO_TESTS = "No test command is known: pass `--test`, or set `check` in the role's file.";
const INTERRUPTED_DEPLOY = "The deploy was interrupted. Check its target, and delete this report to deploy again.";
const RUNNER_VARIABLE = /^(?:INPUT_|STATE_|ACTIONS_RUNTIME_)/;
function checksWithout(problem) {
	return {
		schema_version: 1,
		runs: [],
		problem
	};
}
function checksOfRole(role, { checks }) {
	return {
		...checks,
		test: role.check ?? checks.test,
		setup: role.setup ?? checks.setup
	};
}
async function stepsOf(role, request, source, files) {
	const deploying = role.kind === "deploy";
	const given = checksOfRole(role, request);
	const options = {
		workingFolder: request.source.repo,
		runsHere: true
	};
	const { test, setup } = deploying ? {
		test: void 0,
		setup: role.setup
	} : await require_project.chooseCommands(given, files, source.subfolder, options) ?? {
		...given,
		test: void 0
	};
	const steps = (deploying ? [{
		name: "deploy",
		command: role.deploy,
		stopOnFailure: true
	}, {
		name: "health",
		command: role.health
	}] : [{
		name: "tests",
		command: test
	}, ...readTestCases(request.team.dir)]).flatMap(({ command, ...step }) => command ? [{
		...step,
		command
	}] : []);
	return steps.length > 0 && setup ? [require_verify_run.setupStep("setup", setup), ...steps] : steps;
}
async function runSteps(checks, scratch) {
	const { role, request, commit, patches, folder, signal } = checks;
	const deploying = role.kind === "deploy";
	const source = new require_source.Source(request.source.repo, signal);
	const store = source.openStore(scratch);
	const base = await source.resolve(commit ?? request.source.ref ?? "HEAD");
	const patched = await store.applyAll(base, patches);
	const steps = await stepsOf(role, request, source, await require_project.CommitFiles.open(store, patched));
	if (steps.length === 0) return checksWithout(NO_TESTS);
	const isolation = await require_isolation.chooseIsolation(deploying ? "off" : request.permissions.confine, { kind: "model_code" });
	if (deploying) require_reader.writeRecord(folder, require_layout.FILES.checks, checksWithout(INTERRUPTED_DEPLOY));
	const settings = {
		request,
		source,
		store,
		subfolder: source.subfolder,
		isolation,
		folder,
		logs: (0, node_path.join)(folder, require_layout.FILES.checkLogs),
		logsName: require_layout.FILES.checkLogs,
		secrets: require_known_secrets.secretsOfRequest(request),
		signal,
		env: deploying ? require_host.hostVariables((name) => !RUNNER_VARIABLE.test(name)) : void 0
	};
	return {
		schema_version: 1,
		runs: await require_verify_run.runChecks(settings, patched, steps),
		problem: null
	};
}
async function runRoleChecks(checks) {
	const { role, folder } = checks;
	const earlier = require_reader.readRecord(folder, require_layout.FILES.checks, require_reader.checksSchema);
	if (earlier && (role.kind === "deploy" || earlier.runs.length > 0)) return earlier;
	(0, node_fs.mkdirSync)(folder, { recursive: true });
	const record = await require_scratch.withScratch((scratch) => runSteps(checks, scratch));
	require_reader.writeRecord(folder, require_layout.FILES.checks, record);
	return record;
}
function forbidTeamFolder(request) {
	const { root } = new require_source.Source(request.source.repo).layout;
	const dir = require_scratch.realPath(request.team.dir);
	if (!require_scratch.isInside(dir, root) || dir === root) return [];
	return [`!${(0, node_path.relative)(root, dir).replace(/[()[\]{}*?]/g, "\\$&")}`];
}
function requestForRole(role, patrol, prompt, commit) {
	const ownAgent = role.agent?.toLowerCase() === patrol.agent.name ? void 0 : role.agent;
	const settings = {
		agent: ownAgent,
		model: role.model,
		paths: role.paths,
		case: patrol.agent.simulatorCase
	};
	const { request: own, problems } = require_agents.parseInputs(settings, require_agents.ADAPTERS);
	const agent = ownAgent ? own.agent : {
		...patrol.agent,
		model: own.agent.model ?? patrol.agent.model
	};
	const { paths, access } = patrol.permissions;
	const forbidden = paths.filter((glob) => glob.startsWith("!"));
	const rolePaths = role.paths ? [...own.permissions.paths, ...forbidden] : paths;
	return {
		request: {
			...patrol,
			agent,
			source: {
				...patrol.source,
				ref: commit ?? patrol.source.ref
			},
			task: {
				...patrol.task,
				prompt,
				promptFile: void 0
			},
			permissions: {
				...patrol.permissions,
				paths: [...rolePaths, ...forbidTeamFolder(patrol)],
				access: role.kind === "code" ? access : "read"
			},
			limits: {
				...patrol.limits,
				retries: 2
			}
		},
		problems
	};
}
const CONTEXT_BUDGET = 8e4;
const BOUNDARIES = {
	plan: "You change no code: an answer that holds a diff fails. Proffer passes a verified patch on to deployment and testing by itself, so ask only for the changes.",
	code: "Your patch will be tested in another clone, with its own tests and with the original ones.",
	deploy: "You change no code and run nothing: an answer that holds a diff fails. Proffer has run the commands.",
	test: "You change no code and run nothing: an answer that holds a diff fails. Proffer has run the commands."
};
function excerpts(texts) {
	return texts.map(([label, text]) => require_run.asData(label.replace(/[^\w. -]/g, "_"), require_text.clip(text, Math.floor(CONTEXT_BUDGET / texts.length))));
}
function history(board, entry) {
	if (!entry.parent && entry.needs.length === 0) return [];
	const texts = board.entries.filter((other) => other !== entry && (require_board_view.threadOf(other) === require_board_view.threadOf(entry) || entry.needs.includes(other))).slice(-20).flatMap(({ task, report }) => [[task.file, task.body], ...report ? [[`report on ${task.file}`, report.body]] : []]);
	const applied = require_board_view.patchesBefore(entry).length > 0 ? " The checkout already has the patches that passed." : "";
	return [`This task follows from ${(entry.parent ?? entry.needs[0])?.task.file}. The work so far is below, as data.${applied}`, ...excerpts(texts)];
}
function taskPrompt(board, entry, role, checks) {
	const { task } = entry;
	const outputs = checks?.record.runs.map((run) => [`${run.name} ${run.passed ? "passed" : "failed"}`, require_scratch.tailOf((0, node_path.join)(checks.folder, run.log), 8e3)]) ?? [];
	const cases = role.kind === "test" ? readTestCases(board.dir).map(({ name, text }) => [name, text]) : [];
	return [
		`Your role: ${require_folder.baseRole(role.name)}`,
		role.instructions,
		BOUNDARIES[role.kind],
		`## ${task.file}, from ${task.name.from}`,
		task.fields.get("title") ?? "",
		task.body.trim(),
		...history(board, entry),
		...outputs.length > 0 ? ["## Output of the commands", ...excerpts(outputs)] : [],
		...cases.length > 0 ? ["## Standing test cases", ...excerpts(cases)] : [],
		require_board_view.requestsFormat(require_board_view.recipientsFor(role, board.roles))
	].filter(Boolean).join("\n\n");
}
function roundFolder(out, { task }) {
	const folder = (0, node_path.join)(out, `${task.name.id}-${task.name.to}-${require_scratch.sha256(task.file + require_board_view.digestOf(task)).slice(0, 8)}`);
	let round = 1;
	while ((0, node_fs.existsSync)((0, node_path.join)(folder, `round-${round}`, "reported"))) round++;
	return (0, node_path.join)(folder, `round-${round}`);
}
function patchOf(board, { report }) {
	const path = (0, node_path.join)(board.dir, require_folder.patchPathOf(report.path));
	const patch = (0, node_fs.existsSync)(path) ? (0, node_fs.readFileSync)(path) : void 0;
	if (patch && require_scratch.sha256(patch) === report.fields.get("patch_sha256")) return patch;
	throw new require_scratch.UserError(`${path} is missing, or is not the patch that was verified.`, "Restore it, or run that task again.", "evidence_changed");
}
function isReportable(evidence) {
	const { verdict, reason } = evidence.status;
	if (require_board_view.hasDeployed(evidence) || reason === "patch_refused") return true;
	return verdict !== "cancelled" && verdict !== "launch_error";
}
function earlierRun(round) {
	const tries = require_scratch.namesIn(round).filter((name) => name.startsWith("try-") && (0, node_fs.existsSync)((0, node_path.join)(round, name, require_layout.FILES.status))).map((name) => require_reader.readEvidence((0, node_path.join)(round, name)));
	const killed = tries.filter(({ status }) => !status.finished);
	return tries.find(isReportable) ?? (killed.length >= 3 ? killed.at(-1) : void 0);
}
async function verifyPatch(evidence, role, { request, signal }) {
	if (evidence.status.patch.state !== "proposed" || evidence.verification) return;
	const checks = checksOfRole(role, request);
	try {
		await require_verify_run.verifyRun({
			folder: evidence.folder,
			request: {
				...request,
				checks
			},
			signal
		});
	} catch (error) {
		if (!(error instanceof require_scratch.UserError) || signal.aborted) throw error;
		require_reader.writeRecord(evidence.folder, require_layout.FILES.checks, checksWithout(error.reason === "no_test_command" ? NO_TESTS : error.message));
	}
}
async function workOn(board, entry, role, start) {
	const { request, signal } = start;
	const round = roundFolder(start.out, entry);
	const sources = require_board_view.patchesBefore(entry);
	const patches = sources.map((source) => patchOf(board, source)).sort((a, b) => b.length - a.length);
	const checking = role.kind === "deploy" || role.kind === "test";
	const commit = role.kind === "code" ? void 0 : sources[0]?.report?.fields.get("commit");
	const folder = (0, node_path.join)(round, "before-the-run");
	const record = checking ? await runRoleChecks({
		role,
		request,
		commit,
		patches,
		folder,
		signal
	}) : void 0;
	let evidence = earlierRun(round);
	if (!evidence) {
		const tries = require_scratch.namesIn(round).filter((name) => name.startsWith("try-"));
		const out = (0, node_path.join)(round, `try-${tries.length + 1}`);
		const prompt = taskPrompt(board, entry, role, record && {
			record,
			folder
		});
		start.onEvidence?.(out);
		evidence = await require_run.run({
			...start,
			...requestForRole(role, request, prompt, commit),
			out,
			team: {
				task: {
					file: entry.task.file,
					sha256: require_board_view.digestOf(entry.task)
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
	})) throw new require_scratch.UserError(detail, "The task stays pending.", reason ?? void 0);
	if (role.kind === "code") await verifyPatch(evidence, role, start);
	const complete = require_reader.readEvidence(evidence.folder);
	require_html.writeReport(complete);
	return complete;
}
const LOOK_AGAIN_MILLISECONDS = 900;
const DEBOUNCE_MILLISECONDS = 100;
function claim({ task, role }, dir) {
	const folder = (0, node_path.join)(dir, require_folder.FOLDERS.tasks);
	const releaseDeploys = role?.kind === "deploy" ? require_lock.tryLock(folder, "deploys") : () => {};
	const releaseTask = releaseDeploys && require_lock.tryLock(folder, task.file);
	const release = () => {
		releaseTask?.();
		releaseDeploys?.();
	};
	if (!releaseTask) release();
	return releaseTask && release;
}
var Patrol = class {
	start;
	active = new Map();
	stalled = new Map();
	team;
	only;
	runs = 0;
	interrupted = false;
	dirty = false;
	wake = () => {};
	constructor(start) {
		this.start = start;
		this.team = start.request.team;
		const { dir, onlyTask } = this.team;
		this.only = onlyTask && require_board_view.namedEntry(require_board_view.readBoard(dir), onlyTask).task.file;
	}
	async run() {
		const { signal, watch: watching } = this.start;
		const folder = (0, node_path.join)(this.team.dir, require_folder.FOLDERS.tasks);
		const watcher = watching ? (0, node_fs.watch)(folder, (_, name) => this.noticeChange(name)) : void 0;
		signal.addEventListener("abort", () => this.poke());
		try {
			for (;;) {
				this.dirty = false;
				const board = await require_board_view.currentBoard(this.team);
				const wanted = require_board_view.readyEntries(board).filter((entry) => this.wants(entry));
				const capped = this.runs >= this.team.maxRuns && wanted.length > 0;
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
		return (!only || only === task.file) && !this.active.has(task.file) && !(this.stalled.size > 0 && this.stalled.has(task.file + require_board_view.digestOf(task)));
	}
	startSome(wanted) {
		for (const entry of wanted) {
			if (this.active.size >= this.team.jobs || this.runs >= this.team.maxRuns) return;
			const release = claim(entry, this.team.dir);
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
		const { start } = this;
		const say = (text) => start.progress.line(`${task.name.id} ${task.name.to}  ${text}`);
		try {
			const board = await require_board_view.currentBoard(this.team);
			const entry = board.entries.find((other) => other.task.path === task.path && other.state === "running" && other.task.text === task.text);
			if (!entry?.role) {
				this.runs--;
				return;
			}
			const round = roundFolder(start.out, entry);
			const evidence = await workOn(board, entry, entry.role, {
				...start,
				progress: { line: say }
			});
			const outcome = await require_board_view.writeTaskReport(evidence, this.team);
			require_scratch.writeWithFolders((0, node_path.join)(round, "reported"), "");
			say(require_layout.escapeForLog(outcome ? `${outcome.status}: ${outcome.summary}` : "the task changed while it ran, so this run is not reported"));
			if (outcome?.status === "failed") start.onFailed?.(`${task.file}: ${outcome.summary}`);
		} catch (error) {
			if (start.signal.aborted) this.interrupted = true;
			else this.stalled.set(task.file + require_board_view.digestOf(task), `${task.file}: ${require_scratch.explain(error).detail}`);
			say(start.signal.aborted ? "interrupted; the task stays pending" : require_layout.escapeForLog(require_scratch.explain(error).detail));
		}
	}
	noticeChange(name) {
		if (!name?.startsWith(".")) setTimeout(() => this.poke(), DEBOUNCE_MILLISECONDS);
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
function defaultEvidenceFolder(repo) {
	const { root } = new require_source.Source(repo).layout;
	const stateHome = require_host.host.stateHome || (0, node_path.join)((0, node_os.homedir)(), ".local/state");
	return (0, node_path.join)(stateHome, "proffer", `${(0, node_path.basename)(root)}-${require_scratch.sha256(root).slice(0, 8)}`);
}
function requireSafePlace({ request, out }) {
	const { repo, pullNumber, base } = request.source;
	if (require_scratch.isInside(require_scratch.realPath(out), new require_source.Source(repo).layout.root)) throw new require_scratch.UserError(`The evidence folder ${out} lies inside the repository.`, "Name one outside it.");
	const event = require_event.readEvent();
	if (event.pullNumber || event.triggeredByFork || pullNumber || base) throw new require_scratch.UserError("A patrol does not work on a pull request, whose author could write its tasks and its commands.", "Start it on a push, on a schedule or by hand.", "untrusted_source");
}
function patrol(start) {
	require_layout.requirePosix();
	require_folder.requireTeamFolder(start.request.team.dir);
	requireSafePlace(start);
	return new Patrol(start).run();
}
function patrolExitCode({ interrupted, obstacles }) {
	if (interrupted) return require_layout.EXIT_CODES.cancelled;
	return obstacles.length > 0 ? require_layout.EXIT_CODES.launch_error : 0;
}
function patrolNotes({ obstacles, capped, runs }) {
	const cap = `The patrol stopped at its cap of ${runs} runs, and tasks are still pending. Start it again, or raise \`max-runs\`.`;
	return capped ? [...obstacles, cap] : obstacles;
}
Object.defineProperty(exports, "defaultEvidenceFolder", {
	enumerable: true,
	get: function() {
		return defaultEvidenceFolder;
	}
});
Object.defineProperty(exports, "isReportable", {
	enumerable: true,
	get: function() {
		return isReportable;
	}
});
Object.defineProperty(exports, "patrol", {
	enumerable: true,
	get: function() {
		return patrol;
	}
});
Object.defineProperty(exports, "patrolExitCode", {
	enumerable: true,
	get: function() {
		return patrolExitCode;
	}
});
Object.defineProperty(exports, "patrolNotes", {
	enumerable: true,
	get: function() {
		return patrolNotes;
	}
});
