Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
const require_agents = require("./cli-agents.js");
const require_cli = require("./cli.js");
const require_locate = require("./cli-locate.js");
const require_option_flags = require("./cli-option-flags.js");
const require_show = require("./cli-show.js");
function inspect(folder, withPreview) {
	const evidence = require_locate.readIntactEvidence(folder);
	const { status } = evidence;
	const adapter = new Map(Object.entries(require_agents.ADAPTERS)).get(status.agent.name) ?? require_agents.ADAPTERS.command;
	let preview = "";
	const gather = ({ kind, text }) => {
		if (kind === "text") preview += text;
	};
	const judge = new require_cli.Judge(adapter.dialect, status, new require_cli.Transcript(void 0, withPreview ? gather : void 0));
	for (const chunk of require_cli.chunksOf((0, node_path.join)(folder, require_cli.FILES.stdout))) judge.framer.write(chunk);
	const last = judge.end();
	const conclusion = status.reason === "stopped_after_result" && judge.firstConclusion || last;
	const complete = "answer" in conclusion;
	const voided = require_cli.START_UP_REFUSALS.some(([reason]) => reason === status.reason);
	const agrees = status.verdict === "review_ready" ? complete && require_cli.sha256(conclusion.answer) === status.files[require_cli.FILES.answer]?.sha256 : status.verdict !== "invalid_output" || !complete || voided;
	if (!agrees && status.redactions === 0) throw require_locate.damaged(`Judged again, ${require_cli.FILES.stdout} does not give the recorded verdict and answer.`);
	const notes = [...agrees ? [] : [`Secrets were replaced in ${require_cli.FILES.stdout}, and it no longer gives exactly the recorded answer. The verdict was made on the original bytes.`], ...status.finished ? [] : ["The run was killed, so its streams have no digests to check."]];
	return {
		...evidence,
		preview: withPreview ? preview : void 0,
		notes
	};
}
const command = {
	usage: "inspect RUN [--json] [--preview]",
	about: "Checks the digests of a folder or a downloaded zip, judges its raw output again and shows the run. Exits with the run's code, or 24 if the evidence has changed.",
	takes: 1,
	flags: {
		preview: { about: "Print the assistant's text as it was streamed, in place of the run." },
		...require_option_flags.JSON_FLAG
	},
	async run({ flags, words }) {
		const inspection = inspect(await require_locate.locateRun(require_cli.required(words[0], "RUN")), require_cli.isOn(flags.preview));
		const { status, folder, verification = null, decision = null, preview, notes } = inspection;
		for (const note of notes) require_cli.tell(note);
		if (require_cli.isOn(flags.json)) require_cli.printJson({
			...status,
			folder,
			verification,
			decision,
			preview,
			notes
		});
		else if (preview !== void 0) require_cli.print(`${require_cli.escapeForLog(preview)}\n`);
		else require_show.showRun(inspection);
		return status.wrapper_exit;
	}
};
exports.command = command;
