Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_cli = require("./cli.js");
const require_option_flags = require("./cli-option-flags.js");
const require_pipeline = require("./cli-pipeline.js");
const require_show = require("./cli-show.js");
const UPLOAD_OPTIONS = [
	"artifact-name",
	"retention-days",
	"upload-seconds",
	"on-upload-failure"
];
async function comment(evidence, inputs, signal) {
	const { publish } = await Promise.resolve().then(() => require("./cli-publish.js"));
	try {
		require_cli.tell(await publish({
			evidence,
			options: require_option_flags.parseOptions(inputs),
			signal
		}));
	} catch (error) {
		require_cli.tell(`Nothing was published. ${require_cli.explain(error).detail}`);
	}
}
const command = {
	usage: "run --out DIR [flags] [-- COMMAND…]",
	about: "Does what the Action does, less the upload, and exits with the verdict's code. The key comes from the agent's usual variable.",
	takes: "command",
	flags: {
		out: {
			value: "DIR",
			about: "A new folder for the evidence, outside the repository."
		},
		...require_option_flags.flagsFor([
			"prompt",
			"prompt-file",
			"base",
			"pr",
			...require_option_flags.AGENT_OPTIONS,
			"feedback",
			"previous-run",
			"comment",
			"comment-key"
		]),
		mode: {
			value: "run",
			about: "The Action's other modes are commands of their own."
		},
		...Object.fromEntries(UPLOAD_OPTIONS.map((name) => [name, {
			value: "VALUE",
			about: "Has no effect here, where nothing is uploaded."
		}])),
		...require_option_flags.JSON_FLAG
	},
	async run(args, signal) {
		const inputs = require_option_flags.inputsFrom(args);
		const { options } = require_option_flags.readOptions(inputs);
		if (options.mode !== "run") throw new require_cli.UserError(`--mode ${options.mode} is the Action's.`, "Use `proffer verify`, `proffer patrol` or `--comment`.");
		const out = require_cli.required(args.flags.out, "--out");
		const evidence = await require_pipeline.run({
			inputs,
			out,
			signal,
			progress: require_cli.progressOutput()
		});
		if (options.comment && !signal.aborted) await comment(evidence, inputs, signal);
		if (require_cli.isOn(args.flags.json)) require_cli.printJson(evidence.status);
		else require_show.showRun(evidence);
		require_cli.tell(`The evidence is in ${evidence.folder}; open report.html there.`);
		return evidence.status.wrapper_exit;
	}
};
exports.command = command;
