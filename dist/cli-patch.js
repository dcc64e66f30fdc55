Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_cli = require("./cli.js");
const require_propose = require("./cli-propose.js");
const require_subject = require("./cli-subject.js");
const require_option_flags = require("./cli-option-flags.js");
function findPatch({ answerFile, repo, ref, globs, signal }) {
	const written = require_cli.readUserText(answerFile, "reply", require_propose.MAX_REPLY_BYTES);
	const reply = written.includes("\n") ? written : require_cli.withLineFeeds(written);
	return require_cli.withScratch(async (scratch) => {
		const source = await require_subject.openSource(repo, scratch);
		const commit = await source.resolve(ref);
		const policy = {
			globs,
			subfolder: source.subfolder
		};
		return require_propose.proposeFromReply([reply], {
			store: source.openStore(scratch, signal),
			commit,
			policy,
			secrets: require_subject.knownSecrets(repo)
		});
	});
}
const command = {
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
		...require_option_flags.flagsFor(["paths"]),
		...require_option_flags.JSON_FLAG
	},
	async run(args, signal) {
		const { repo, ref = "HEAD", paths = [] } = require_option_flags.parseOptions(require_option_flags.inputsFrom(args));
		const { status, patch, warnings } = await findPatch({
			answerFile: require_cli.required(args.words[0], "ANSWER"),
			repo,
			ref,
			globs: paths,
			signal
		});
		if (require_cli.isOn(args.flags.json)) require_cli.printJson({
			...status,
			warnings,
			patch: patch?.toString() ?? null
		});
		else if (!patch) require_cli.tell(status.state === "refused" ? `The patch is refused. ${status.detail}` : status.detail);
		else {
			for (const note of [...status.repairs.map((repair) => `repaired: ${repair}`), ...warnings.map((warning) => `warning: ${warning}`)]) require_cli.tell(note);
			require_cli.print(process.stdout.isTTY ? require_cli.escapeForLog(patch.toString()) : patch);
		}
		return patch ? 0 : require_cli.EXIT_CODES.invalid_output;
	}
};
exports.command = command;
