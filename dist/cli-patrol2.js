Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_option_flags = require("./cli-option-flags.js");
const require_cli = require("./cli.js");
const require_board_view = require("./cli-board-view.js");
const require_patrol = require("./cli-patrol.js");
const command = {
	usage: "patrol [--dir DIR] [--watch] [flags] [-- COMMAND…]",
	about: "Works off the pending tasks of the repository that it is started in, and prints the board. It commits nothing.",
	takes: "command",
	flags: {
		watch: { about: "Keep going, and start on each new task at once." },
		out: {
			value: "DIR",
			about: "Where the evidence goes. Default: a folder under ~/.local/state/proffer."
		},
		...require_option_flags.flagsFor([
			"dir",
			"task",
			"jobs",
			"max-runs",
			"max-depth",
			"test",
			"setup",
			...require_option_flags.AGENT_OPTIONS
		]),
		...require_option_flags.JSON_FLAG
	},
	async run(args, signal) {
		const inputs = {
			repo: ".",
			...require_option_flags.inputsFrom(args)
		};
		const options = require_option_flags.parseOptions(inputs);
		const out = args.flags.out ?? require_patrol.defaultEvidenceFolder(options.repo);
		const result = await require_patrol.patrol({
			inputs,
			options,
			out,
			signal,
			progress: { line: require_cli.tell },
			watch: require_cli.isOn(args.flags.watch)
		});
		for (const note of require_patrol.patrolNotes(result)) require_cli.tell(note);
		if (require_cli.isOn(args.flags.json)) require_cli.printJson({
			...require_board_view.boardAsData(result.board),
			runs: result.runs
		});
		else require_cli.print(require_board_view.boardAsText(result.board, require_cli.painter(process.stdout)));
		return require_patrol.patrolExitCode(result);
	}
};
exports.command = command;
