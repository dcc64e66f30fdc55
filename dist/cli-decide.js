Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_decide = require("./commands-decide.js");
const require_locate = require("./evidence-locate.js");
const require_view = require("./report-view.js");
const require_cli = require("./cli.js");
const require_show = require("./cli-show.js");
const verb = {
	usage: "decide RUN accept|reject|redo --reason TEXT",
	about: "Records your decision in the evidence, and prints the command for the next step. It applies nothing.",
	takes: 2,
	flags: {
		reason: {
			value: "TEXT",
			about: "Why. For redo, the new run is told."
		},
		unverified: { about: "Accept although no verification has passed. This is recorded." },
		by: {
			value: "NAME",
			about: "Who decides. Default: git's user.name."
		},
		...require("./cli-flags.js").JSON_FLAG
	},
	async run({ flags, words }) {
		const run = require_cli.required(words[0], "RUN");
		const request = {
			decision: require_cli.chosen(words[1], "decision", [
				"accept",
				"reject",
				"redo"
			]),
			reason: require_cli.required(flags.reason, "--reason"),
			by: flags.by,
			unverified: require_cli.isOn(flags.unverified)
		};
		const evidence = await require_decide.decide({
			...request,
			folder: await require_locate.locateRun(run)
		});
		if (require_cli.isOn(flags.json)) require_cli.printJson({
			...evidence.decision,
			next: require_view.nextStep(evidence, require_show.hintForTerminal(evidence.folder)).commands
		});
		else require_show.showRun(evidence, ["next"]);
		return 0;
	}
};
exports.verb = verb;
