Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_readline_promises = require("node:readline/promises");
const require_verify = require("./commands-verify.js");
const require_locate = require("./evidence-locate.js");
const require_layout = require("./git-layout.js");
const require_verify_run = require("./verify-verify-run.js");
const require_view = require("./report-view.js");
const require_show = require("./cli-show.js");
const require_cli = require("./cli.js");
const require_flags = require("./cli-flags.js");
async function askPerson(problem, signal) {
	if (!process.stdin.isTTY || !process.stderr.isTTY) return false;
	const terminal = (0, node_readline_promises.createInterface)({
		input: process.stdin,
		output: process.stderr
	});
	try {
		const question = `The tests cannot be confined here (${problem}), so the patch above would run with all your rights. Run it? [y/N] `;
		return /^y(?:es)?$/i.test((await terminal.question(question, { signal }).catch(() => "")).trim());
	} finally {
		terminal.close();
	}
}
const verb = {
	usage: "verify RUN [--setup COMMAND] [--test COMMAND] [flags]",
	about: "Shows a run's patch, and finds out test by test what it mends and breaks, in new clones of the recorded commit. Exits with 0 if it passes or there is no patch, 1 if it does not, and 24 if the tests could not tell.",
	takes: 1,
	flags: {
		repo: {
			value: "DIR",
			about: "A clone that has the run's commit, or synthetic. Default: this one."
		},
		...require_flags.flagsFor([
			"mount",
			"confine",
			"seconds"
		], ["checks"]),
		copy: {
			value: "DIR",
			about: "Keep a clone with the patch in this new folder."
		},
		...require_flags.JSON_FLAG
	},
	async run(args, signal) {
		const json = require_cli.isOn(args.flags.json);
		const evidence = await require_verify_run.verifyRun({
			request: require_flags.requestFrom(args),
			folder: await require_locate.locateRun(require_cli.required(args.words[0], "RUN")),
			copy: args.flags.copy,
			signal,
			showPatch: (patch) => json ? require_cli.tell(patch) : require_cli.print(`${require_show.renderPatch(patch, require_layout.painter(process.stdout))}\n\n`),
			showCommands: require_cli.tell,
			mayRunUnconfined: (problem) => askPerson(problem, signal),
			onRun: (run) => require_cli.tell(`${require_view.titleOfRun(run)}: ${run.passed ? "passed" : "failed"} in ${run.seconds} s`)
		});
		if (json) require_cli.printJson(evidence.verification);
		else require_show.showRun(evidence, [
			"tests",
			"warnings",
			"next"
		]);
		return require_verify.verifyExitCode(evidence.verification);
	}
};
exports.verb = verb;
