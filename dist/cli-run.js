Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_scratch = require("./process-scratch.js");
const require_publish = require("./commands-publish.js");
require("./commands-run.js");
const require_layout = require("./git-layout.js");
const require_agents = require("./agents-index.js");
const require_run$1 = require("./run-run.js");
const require_cli = require("./cli.js");
const require_flags = require("./cli-flags.js");
const require_show = require("./cli-show.js");
function ignoredUploadFlags() {
	const flag = {
		value: "VALUE",
		about: "Has no effect here, where nothing is uploaded."
	};
	return Object.fromEntries(Object.values(require_layout.INPUTS.artifact).map(({ name }) => [name, flag]));
}
async function comment(evidence, { request, problems }, signal) {
	try {
		require_agents.refuseProblems(problems);
		require_cli.tell(await require_publish.publish({
			evidence,
			request,
			signal
		}));
	} catch (error) {
		require_cli.tell(`Nothing was published. ${require_scratch.explain(error).detail}`);
	}
}
const verb = {
	usage: "run --out DIR [flags] [-- COMMAND…]",
	about: "Does what the Action does, less the upload, and exits with the verdict's code. The key comes from the agent's usual variable.",
	takes: "command",
	flags: {
		out: {
			value: "DIR",
			about: "A new folder for the evidence, outside the repository."
		},
		...require_flags.flagsFor([], [...require_layout.RUN_GROUPS, "github"]),
		mode: {
			value: "run",
			about: "The Action's other modes are commands of their own."
		},
		...ignoredUploadFlags(),
		...require_flags.JSON_FLAG
	},
	async run(args, signal) {
		const inputs = require_flags.parseFlags(args);
		const { action, github } = inputs.request;
		if (action.mode !== "run") throw new require_scratch.UserError(`--mode ${action.mode} is the Action's.`, "Use `proffer verify`, `proffer patrol` or `--comment`.");
		const out = require_cli.required(args.flags.out, "--out");
		const evidence = await require_run$1.run({
			...inputs,
			out,
			signal,
			progress: require_cli.progressOutput()
		});
		if (github.comment && !signal.aborted) await comment(evidence, inputs, signal);
		if (require_cli.isOn(args.flags.json)) require_cli.printJson(evidence.status);
		else require_show.showRun(evidence);
		require_cli.tell(`The evidence is in ${evidence.folder}; open report.html there.`);
		return evidence.status.wrapper_exit;
	}
};
exports.verb = verb;
