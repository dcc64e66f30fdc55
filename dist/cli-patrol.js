let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
const require_cli = require("./cli.js");
const require_lock = require("./cli-lock.js");
const require_board_view = require("./cli-board-view.js");
const require_source = require("./cli-source.js");
const require_subject = require("./cli-subject.js");
const require_folder = require("./cli-folder.js");
const require_locate = require("./cli-locate.js");
const require_html = require("./cli-html.js");
const require_pipeline = require("./cli-pipeline.js");
const require_verify_patch = require("./cli-verify-patch.js");
function readTestCases(dir) {
	const folder = (0, node_path.join)(dir, require_folder.FOLDERS.testCases);
	return require_cli.namesIn(folder).filter((file) => /\.md$/i.test(file) && !/^readme\.md$/i.test(file)).sort().map((file, at) => {
		const { fields, body } = require_folder.readDocument((0, node_path.join)(folder, file));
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
	if (has("package.json") && require_cli.objectIn(require_verify_patch.manifestOf((0, node_fs.readFileSync)((0, node_path.join)(options.repo, "package.json"))).scripts).test) return {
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
	const earlier = require_locate.readRecord(folder, require_cli.FILES.checks, require_locate.checksSchema);
	if (earlier && earlier.problem !== "No test command is known: pass `--test`, or set `check` in the role's file.") return earlier;
	const steps = stepsOf(role, options, dir);
	const deploying = role.kind === "deploy";
	(0, node_fs.mkdirSync)(folder, { recursive: true });
	const checks = await require_cli.withScratch(async (scratch) => {
		if (steps.length === 0) return checksWithout(NO_TESTS);
		const source = new require_source.Source(options.repo);
		const { bubblewrap } = await require_verify_patch.requireSafeToRun({ confine: deploying ? "off" : options.confine });
		const store = source.openStore(scratch, signal);
		const patched = await store.applyAll(await source.resolve(commit ?? options.ref ?? "HEAD"), patches);
		if (deploying) require_locate.writeRecord(folder, require_cli.FILES.checks, checksWithout("The deploy was interrupted. Check its target, and delete this report to deploy again."));
		const secrets = require_subject.knownSecrets(options.repo, [options["api-key"], options["github-token"]]);
		const env = deploying ? Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(?:INPUT_|STATE_|ACTIONS_RUNTIME_)/.test(name))) : void 0;
		const ground = {
			source,
			store,
			subfolder: source.subfolder,
			scratch,
			bubblewrap,
			folder,
			logFolder: require_cli.FILES.checkLogs,
			secrets,
			seconds: options.seconds,
			signal,
			env
		};
		return {
			schema_version: 1,
			runs: await require_verify_patch.trial(ground, "checks", patched, steps),
			problem: null
		};
	});
	require_locate.writeRecord(folder, require_cli.FILES.checks, checks);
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
	return texts.map(([label, text]) => require_pipeline.asData(label.replace(/[^\w. -]/g, "_"), require_cli.clip(text, Math.floor(CONTEXT_BUDGET / texts.length))));
}
function history(board, entry) {
	if (!entry.parent && entry.needs.length === 0) return [];
	const texts = board.entries.filter((other) => other !== entry && (require_board_view.threadOf(other) === require_board_view.threadOf(entry) || entry.needs.includes(other))).slice(-20).flatMap(({ task, report }) => [[task.file, task.body], ...report ? [[`report on ${task.file}`, report.body]] : []]);
	const applied = require_board_view.patchesBefore(entry).length > 0 ? " The checkout already has the patches that passed." : "";
	return [`This task follows from ${(entry.parent ?? entry.needs[0])?.task.file}. The work so far is below, as data.${applied}`, ...excerpts(texts)];
}
function taskPrompt(board, entry, role, checks) {
	const { task } = entry;
	const outputs = checks?.record.runs.map((run) => [`${run.name} ${run.passed ? "passed" : "failed"}`, require_cli.tailOf((0, node_path.join)(checks.folder, run.log), 8e3)]) ?? [];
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
const MAX_TRIES = 3;
function roundFolder(out, { task }) {
	const folder = (0, node_path.join)(out, `${task.name.id}-${task.name.to}-${require_cli.sha256(task.file + require_board_view.digestOf(task)).slice(0, 8)}`);
	let round = 1;
	while ((0, node_fs.existsSync)((0, node_path.join)(folder, `round-${round}`, "reported"))) round++;
	return (0, node_path.join)(folder, `round-${round}`);
}
function patchOf(board, { report }) {
	const path = (0, node_path.join)(board.dir, require_folder.patchPathOf(report.path));
	const patch = (0, node_fs.existsSync)(path) ? (0, node_fs.readFileSync)(path) : void 0;
	if (patch && require_cli.sha256(patch) === report.fields.get("patch_sha256")) return patch;
	throw new require_cli.UserError(`${path} is missing, or is not the patch that was verified.`, "Restore it, or run that task again.", "evidence_changed");
}
function inputsFor(role, board, request, prompt, commit) {
	const { inputs, options } = request;
	const { root } = new require_source.Source(options.repo).layout;
	const dir = require_cli.realPath(board.dir);
	const ownFiles = require_cli.isInside(dir, root) && dir !== root ? `!${(0, node_path.relative)(root, dir).replace(/[()[\]{}*?]/g, "\\$&")}` : "";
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
	return require_board_view.hasDeployed(evidence) || verdict !== "cancelled" && (verdict !== "launch_error" || reason === "patch_refused");
}
function earlierRun(round) {
	const tries = require_cli.namesIn(round).filter((name) => name.startsWith("try-") && (0, node_fs.existsSync)((0, node_path.join)(round, name, require_cli.FILES.status))).map((name) => require_locate.readEvidence((0, node_path.join)(round, name)));
	const killed = tries.filter(({ status }) => !status.finished);
	return tries.find(isReportable) ?? (killed.length >= MAX_TRIES ? killed.at(-1) : void 0);
}
async function verifyPatch(evidence, role, { options, signal }) {
	if (evidence.status.patch.state !== "proposed" || evidence.verification) return;
	const commands = testCommands(role, options);
	try {
		if (!commands.test) throw new require_cli.UserError(NO_TESTS, "");
		await require_verify_patch.verify({
			folder: evidence.folder,
			repo: options.repo,
			...commands,
			confine: options.confine,
			seconds: options.seconds,
			signal
		});
	} catch (error) {
		if (!(error instanceof require_cli.UserError) || signal.aborted) throw error;
		require_locate.writeRecord(evidence.folder, require_cli.FILES.checks, checksWithout(error.message));
	}
}
async function workOn(board, entry, role, request) {
	const { options, signal } = request;
	const round = roundFolder(request.out, entry);
	const sources = require_board_view.patchesBefore(entry);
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
		const out = (0, node_path.join)(round, `try-${require_cli.namesIn(round).filter((name) => name.startsWith("try-")).length + 1}`);
		const inputs = inputsFor(role, board, request, taskPrompt(board, entry, role, record && {
			record,
			folder
		}), commit);
		request.onEvidence?.(out);
		evidence = await require_pipeline.run({
			...request,
			inputs,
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
	})) throw new require_cli.UserError(detail, "The task stays pending.", reason ?? void 0);
	if (role.kind === "code") await verifyPatch(evidence, role, request);
	const complete = require_locate.readEvidence(evidence.folder);
	require_html.writeReport(complete);
	return complete;
}
const LOOK_AGAIN_MILLISECONDS = 900;
const SETTLE_MILLISECONDS = 100;
function defaultEvidenceFolder(repo) {
	const { root } = new require_source.Source(repo).layout;
	return (0, node_path.join)(process.env.XDG_STATE_HOME || (0, node_path.join)((0, node_os.homedir)(), ".local/state"), "proffer", `${(0, node_path.basename)(root)}-${require_cli.sha256(root).slice(0, 8)}`);
}
function requireSafePlace({ options, out }) {
	require_cli.requirePosix();
	require_board_view.requireTeamFolder(options.dir);
	if (require_cli.isInside(require_cli.realPath(out), new require_source.Source(options.repo).layout.root)) throw new require_cli.UserError(`The evidence folder ${out} lies inside the repository.`, "Name one outside it.");
	const event = require_subject.readEvent();
	if (event.pullNumber || event.triggeredByFork || options.pr || options.base) throw new require_cli.UserError("A patrol does not work on a pull request, whose author could write its tasks and its commands.", "Start it on a push, on a schedule or by hand.", "untrusted_source");
}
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
		this.only = request.options.task && require_board_view.namedEntry(require_board_view.readBoard(request.options.dir), request.options.task).task.file;
	}
	async run() {
		const { options, signal, watch: watching } = this.request;
		const folder = (0, node_path.join)(options.dir, require_folder.FOLDERS.tasks);
		const watcher = watching ? (0, node_fs.watch)(folder, (_, name) => this.noticeChange(name)) : void 0;
		signal.addEventListener("abort", () => this.poke());
		try {
			for (;;) {
				this.dirty = false;
				const board = await require_board_view.currentBoard(this.settling);
				const wanted = require_board_view.readyEntries(board).filter((entry) => this.wants(entry));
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
		return (!only || only === task.file) && !this.active.has(task.file) && !(this.stalled.size > 0 && this.stalled.has(task.file + require_board_view.digestOf(task)));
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
			const board = await require_board_view.currentBoard(this.settling);
			const entry = board.entries.find((other) => other.task.path === task.path && other.state === "running" && other.task.text === task.text);
			if (!entry?.role) {
				this.runs--;
				return;
			}
			const round = roundFolder(request.out, entry);
			const evidence = await workOn(board, entry, entry.role, {
				...request,
				progress: { line: say }
			});
			const outcome = await require_board_view.settle(evidence, this.settling);
			require_cli.writeWithFolders((0, node_path.join)(round, "reported"), "");
			say(require_cli.escapeForLog(outcome ? `${outcome.status}: ${outcome.summary}` : "the task changed while it ran, so this run is not reported"));
			if (outcome?.status === "failed") request.onFailed?.(`${task.file}: ${outcome.summary}`);
		} catch (error) {
			if (request.signal.aborted) this.interrupted = true;
			else this.stalled.set(task.file + require_board_view.digestOf(task), `${task.file}: ${require_cli.explain(error).detail}`);
			say(request.signal.aborted ? "interrupted; the task stays pending" : require_cli.escapeForLog(require_cli.explain(error).detail));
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
	return interrupted ? require_cli.EXIT_CODES.cancelled : obstacles.length > 0 ? require_cli.EXIT_CODES.launch_error : 0;
}
function patrolNotes({ obstacles, capped, runs }) {
	return [...obstacles, ...capped ? [`The patrol stopped at its cap of ${runs} runs, and tasks are still pending. Start it again, or raise \`max-runs\`.`] : []];
}
Object.defineProperty(exports, "defaultEvidenceFolder", {
	enumerable: true,
	get: function() {
		return defaultEvidenceFolder;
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
