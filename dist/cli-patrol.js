Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_patrol = require("./commands-patrol.js");
const require_layout = require("./git-layout.js");
const require_board_view = require("./team-board-view.js");
const require_cli = require("./cli.js");
const require_flags = require("./cli-flags.js");
const verb = {
	usage: "patrol [--dir DIR] [--watch] [flags] [-- COMMAND…]",
	about: "Works off the pending tasks of the repository that it is started in, and prints the board. It commits nothing.",
	takes: "command",
	flags: {
		watch: { about: "Keep going, and start on each new task at once." },
		out: {
			value: "DIR",
			about: "Where the evidence goes. Default: a folder under ~/.local/state/proffer."
		},
		...require_flags.flagsFor([
			"repo",
			"ref",
			"level"
		], [
			"agent",
			"permissions",
			"limits",
			"checks",
			"team"
		]),
		...require_flags.JSON_FLAG
	},
	async run(args, signal) {
		const request = require_flags.requestFrom(args, { mode: "patrol" });
		const out = args.flags.out ?? require_patrol.defaultEvidenceFolder(request.source.repo);
		const result = await require_patrol.patrol({
			request,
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
		else require_cli.print(require_board_view.boardAsText(result.board, require_layout.painter(process.stdout)));
		return require_patrol.patrolExitCode(result);
	}
};
exports.verb = verb;
