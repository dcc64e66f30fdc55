Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
const require_cli = require("./cli.js");
let node_fs = require("node:fs");
const require_subject = require("./cli-subject.js");
const require_option_flags = require("./cli-option-flags.js");
const require_pipeline = require("./cli-pipeline.js");
const require_mounts = require("./cli-mounts.js");
const require_board_view = require("./cli-board-view.js");
const require_patrol = require("./cli-patrol.js");
const require_scaffold = require("./cli-scaffold.js");
const require_verify_patch = require("./cli-verify-patch.js");
const require_decide = require("./cli-decide.js");
const require_show = require("./cli-show.js");
async function demoInputs(inputs) {
	const confine = "bubblewrap" in await require_mounts.confinementAvailability() ? "auto" : "off";
	return {
		agent: "simulator",
		seconds: inputs.case?.trim().toLowerCase() === "timeout" ? "2" : "60",
		confine,
		...inputs
	};
}
async function demo(request) {
	const inputs = await demoInputs(request.inputs);
	const evidence = await require_pipeline.run({
		...request,
		inputs
	});
	if (evidence.status.patch.state !== "proposed") return evidence;
	return require_verify_patch.verify({
		folder: evidence.folder,
		repo: require_option_flags.SYNTHETIC,
		confine: require_option_flags.parseOptions(inputs).confine,
		seconds: 60,
		signal: request.signal
	});
}
async function teamDemo({ out, signal, ...request }, tell) {
	if ((0, node_fs.existsSync)(out)) throw new require_cli.UserError(`The output folder ${out} already exists.`, "Name a new one.");
	const repo = (0, node_path.join)(out, "repo");
	const dir = (0, node_path.join)(repo, "docs/agents");
	(0, node_fs.mkdirSync)(out, { recursive: true });
	await require_subject.createSyntheticRepository(repo);
	require_scaffold.scaffoldTeam(dir, {
		check: require_subject.acceptanceCommand(),
		deploy: "echo 'Simulated deploy of:' && git log -1 --format=%H",
		health: "grep -c key tags.js"
	});
	const inputs = {
		...await demoInputs(request.inputs),
		repo,
		dir
	};
	const options = require_option_flags.parseOptions(inputs);
	const work = async () => (await require_patrol.patrol({
		inputs,
		options,
		out: (0, node_path.join)(out, "evidence"),
		signal,
		progress: { line: () => {} },
		watch: false
	})).board;
	await require_board_view.newTask(dir, {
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
	const { moved, kept } = await require_board_view.archiveTasks(dir, options["max-depth"], []);
	tell(`${moved.length} files go to ${(0, node_path.join)(dir, "log")}:`, require_board_view.readBoard(dir));
	return kept.length === 0;
}
const command = {
	usage: "demo [--case CASE] [--out DIR] [--team]",
	about: "Runs a simulated agent on a synthetic repository and tests its patch. It needs no key and no network.",
	flags: {
		out: {
			value: "DIR",
			about: "A new folder for the evidence. Default: a temporary one."
		},
		team: { about: "Take one request through PM, DEV, a person's accept, OPS, QA and the archive." },
		...require_option_flags.flagsFor([
			"case",
			"format",
			"partial",
			"access",
			"level",
			"seconds",
			"max-output",
			"confine"
		]),
		...require_option_flags.JSON_FLAG
	},
	async run(args, signal) {
		const out = args.flags.out ?? (0, node_path.join)(require_cli.temporaryRoot(), `proffer-demo-${require_cli.shortId()}`);
		const request = {
			inputs: require_option_flags.inputsFrom(args),
			out,
			signal,
			progress: { line: () => {} }
		};
		if (require_cli.isOn(args.flags.team)) {
			const paint = require_cli.painter(process.stdout);
			require_cli.print("Everything here is simulated: no model is called and nothing is deployed.\n\n");
			return await teamDemo(request, (text, board) => require_cli.print(`${paint("strong", text)}\n${require_board_view.boardAsText(board, paint)}\n`)) ? 0 : 1;
		}
		const evidence = await demo(request);
		if (require_cli.isOn(args.flags.json)) require_cli.printJson(evidence.status);
		else require_show.showRun(evidence);
		require_cli.tell(`\nThe evidence is in ${evidence.folder}; open report.html there.`);
		return evidence.status.wrapper_exit;
	}
};
exports.command = command;
