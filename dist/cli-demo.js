Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
const require_scratch = require("./process-scratch.js");
let node_fs = require("node:fs");
const require_text = require("./base-text.js");
const require_permit = require("./patch-permit.js");
const require_run = require("./run-run.js");
const require_isolation = require("./sandbox-isolation.js");
const require_board_view = require("./team-board-view.js");
const require_tasks = require("./commands-tasks.js");
const require_scaffold = require("./team-scaffold.js");
const require_verify_run = require("./verify-verify-run.js");
const require_decide = require("./commands-decide.js");
const require_patrol = require("./commands-patrol.js");
const require_layout = require("./git-layout.js");
const require_cli = require("./cli.js");
const require_flags = require("./cli-flags.js");
const require_show = require("./cli-show.js");
const TEST_SECONDS = 60;
const SILENT = { line: () => {} };
async function demoDefaults(simulatorCase) {
	const canConfine = (await require_isolation.possibleIsolation("auto")).kind === "confined";
	return {
		agent: "simulator",
		seconds: require_text.parseChoice(simulatorCase ?? "", ["timeout"]) ? "2" : "60",
		confine: canConfine ? "auto" : "off"
	};
}
async function demo(start) {
	const evidence = await require_run.run({
		...start,
		progress: SILENT
	});
	if (evidence.status.patch.state !== "proposed") return evidence;
	const { request, signal } = start;
	const limits = {
		...request.limits,
		seconds: TEST_SECONDS
	};
	return require_verify_run.verifyRun({
		folder: evidence.folder,
		request: {
			...request,
			limits
		},
		signal
	});
}
async function teamDemo({ out, signal, request: given }, tell) {
	if ((0, node_fs.existsSync)(out)) throw new require_scratch.UserError(`The output folder ${out} already exists.`, "Name a new one.");
	const repo = (0, node_path.join)(out, "repo");
	const dir = (0, node_path.join)(repo, "docs/agents");
	(0, node_fs.mkdirSync)(out, { recursive: true });
	await require_permit.createSyntheticRepository(repo);
	require_scaffold.scaffoldTeam(dir, {
		check: require_permit.SYNTHETIC_TEST_COMMAND,
		deploy: "echo 'Simulated deploy of:' && git log -1 --format=%H",
		health: "grep -c key tags.js"
	});
	const request = {
		...given,
		source: {
			...given.source,
			repo
		},
		team: {
			...given.team,
			dir
		}
	};
	const start = {
		request,
		out: (0, node_path.join)(out, "evidence"),
		signal,
		progress: SILENT,
		watch: false
	};
	const work = async () => (await require_patrol.patrol(start)).board;
	await require_tasks.newTask(dir, {
		from: "ADMIN",
		to: "PM",
		title: "Tags that differ only in letter case show up twice",
		body: "Please have the tag normaliser keep the contract in README.md."
	});
	const planned = await work();
	tell("A person asks PM. PM plans, DEV proposes a patch that passes the tests, and OPS waits for a decision:", planned);
	const folder = planned.entries.find((entry) => entry.role?.kind === "code" && entry.succeeded)?.report?.fields.get("evidence");
	if (!folder) return false;
	await require_decide.decide({
		folder,
		decision: "accept",
		reason: "Simulated: the demo plays the person.",
		by: "demo (simulated)",
		unverified: false
	});
	tell("The demo plays the person and accepts. OPS deploys, QA tests the patched commit, and PM sums up:", await work());
	const { moved, kept } = await require_tasks.archiveTasks(request.team, []);
	tell(`${moved.length} files go to ${(0, node_path.join)(dir, "log")}:`, require_board_view.readBoard(dir));
	return kept.length === 0;
}
const verb = {
	usage: "demo [--case CASE] [--out DIR] [--team]",
	about: "Runs a simulated agent on a synthetic repository and tests its patch. It needs no key and no network.",
	flags: {
		out: {
			value: "DIR",
			about: "A new folder for the evidence. Default: a temporary one."
		},
		team: { about: "Take one request through PM, DEV, a person's accept, OPS, QA and the archive." },
		...require_flags.flagsFor([
			"case",
			"format",
			"partial",
			"access",
			"level",
			"seconds",
			"max-output",
			"confine"
		]),
		...require_flags.JSON_FLAG
	},
	async run(args, signal) {
		const out = args.flags.out ?? (0, node_path.join)(require_scratch.temporaryRoot(), `proffer-demo-${require_scratch.shortId()}`);
		const defaults = await demoDefaults(args.flags.case);
		if (require_cli.isOn(args.flags.team)) {
			const paint = require_layout.painter(process.stdout);
			require_cli.print("Everything here is simulated: no model is called and nothing is deployed.\n\n");
			const narrate = (text, board) => {
				require_cli.print(`${paint("strong", text)}\n${require_board_view.boardAsText(board, paint)}\n`);
			};
			return await teamDemo({
				request: require_flags.requestFrom(args, defaults),
				out,
				signal
			}, narrate) ? 0 : 1;
		}
		const evidence = await demo({
			...require_flags.parseFlags(args, defaults),
			out,
			signal
		});
		if (require_cli.isOn(args.flags.json)) require_cli.printJson(evidence.status);
		else require_show.showRun(evidence);
		require_cli.tell(`\nThe evidence is in ${evidence.folder}; open report.html there.`);
		return evidence.status.wrapper_exit;
	}
};
exports.verb = verb;
