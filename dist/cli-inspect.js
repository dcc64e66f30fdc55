Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
const require_agents = require("./agents-index.js");
const require_scratch = require("./process-scratch.js");
const require_layout = require("./git-layout.js");
const require_capture = require("./collector-capture.js");
const require_reader = require("./evidence-reader.js");
const require_locate = require("./evidence-locate.js");
const require_cli = require("./cli.js");
const require_flags = require("./cli-flags.js");
const require_show = require("./cli-show.js");
function inspect(folder, withPreview) {
	const evidence = require_reader.readIntactEvidence(folder);
	const { status } = evidence;
	const adapter = require_agents.adapterFor(status.agent.name);
	let preview = "";
	const gather = ({ kind, text }) => {
		if (kind === "text") preview += text;
	};
	const judge = new require_capture.Judge(adapter.dialect, status, new require_capture.Transcript(void 0, withPreview ? gather : void 0));
	for (const chunk of require_scratch.chunksOf((0, node_path.join)(folder, require_layout.FILES.stdout))) judge.framer.write(chunk);
	const last = judge.end();
	const conclusion = status.reason === "stopped_after_result" && judge.firstConclusion || last;
	const complete = "answer" in conclusion;
	const voided = require_layout.START_UP_REFUSALS.some(([reason]) => reason === status.reason);
	const agrees = status.verdict === "review_ready" ? complete && require_scratch.sha256(conclusion.answer) === status.files[require_layout.FILES.answer]?.sha256 : status.verdict !== "invalid_output" || !complete || voided;
	if (!agrees && status.redactions === 0) throw require_reader.damaged(`Judged again, ${require_layout.FILES.stdout} does not give the recorded verdict and answer.`);
	const notes = [];
	if (!agrees) notes.push(`Secrets were replaced in ${require_layout.FILES.stdout}, and it no longer gives exactly the recorded answer. The verdict was made on the original bytes.`);
	if (!status.finished) notes.push("The run was killed, so its streams have no digests to check.");
	return {
		...evidence,
		preview: withPreview ? preview : void 0,
		notes
	};
}
const verb = {
	usage: "inspect RUN [--json] [--preview]",
	about: "Checks the digests of a folder or a downloaded zip, judges its raw output again and shows the run. Exits with the run's code, or 24 if the evidence has changed.",
	takes: 1,
	flags: {
		preview: { about: "Print the assistant's text as it was streamed, in place of the run." },
		...require_flags.JSON_FLAG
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
		else if (preview !== void 0) require_cli.print(`${require_layout.escapeForLog(preview)}\n`);
		else require_show.showRun(inspection);
		return status.wrapper_exit;
	}
};
exports.verb = verb;
