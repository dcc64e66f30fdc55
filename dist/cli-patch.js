Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_agents = require("./agents-index.js");
const require_scratch = require("./process-scratch.js");
const require_text = require("./base-text.js");
const require_permit = require("./patch-permit.js");
const require_propose = require("./patch-propose.js");
const require_layout = require("./git-layout.js");
const require_known_secrets = require("./secrets-known-secrets.js");
const require_cli = require("./cli.js");
const require_flags = require("./cli-flags.js");
function patchFromFile(answerFile, request, signal) {
	require_layout.requirePosix();
	const { repo, ref = "HEAD" } = request.source;
	const written = require_scratch.readUserText(answerFile, "reply", require_propose.MAX_REPLY_BYTES);
	const reply = written.includes("\n") ? written : require_text.withLineFeeds(written);
	return require_scratch.withScratch(async (scratch) => {
		const source = await require_permit.openSource(repo, scratch, signal);
		return require_propose.proposeFromReply([reply], {
			store: source.openStore(scratch),
			commit: await source.resolve(ref),
			policy: {
				globs: request.permissions.paths,
				subfolder: source.subfolder,
				agentFiles: require_agents.AGENT_FILES
			},
			secrets: require_known_secrets.secretsOfRequest(request)
		});
	});
}
const verb = {
	usage: "patch ANSWER --repo DIR [--ref REF]",
	about: "Prints the checked patch in the file ANSWER, a model's reply, or says why there is none and exits with 22. It changes nothing.",
	takes: 1,
	flags: {
		repo: {
			value: "DIR",
			about: "The repository that the reply is about. Default: this one."
		},
		ref: {
			value: "REF",
			about: "The commit that the reply is about. Default: HEAD."
		},
		...require_flags.flagsFor(["paths"]),
		...require_flags.JSON_FLAG
	},
	async run(args, signal) {
		const request = require_flags.requestFrom(args);
		const { status, patch, warnings } = await patchFromFile(require_cli.required(args.words[0], "ANSWER"), request, signal);
		if (require_cli.isOn(args.flags.json)) require_cli.printJson({
			...status,
			warnings,
			patch: patch?.toString() ?? null
		});
		else if (!patch) require_cli.tell(status.state === "refused" ? `The patch is refused. ${status.detail}` : status.detail);
		else {
			for (const repair of status.repairs) require_cli.tell(`repaired: ${repair}`);
			for (const warning of warnings) require_cli.tell(`warning: ${warning}`);
			require_cli.print(process.stdout.isTTY ? require_layout.escapeForLog(patch.toString()) : patch);
		}
		return patch ? 0 : require_layout.EXIT_CODES.invalid_output;
	}
};
exports.verb = verb;
