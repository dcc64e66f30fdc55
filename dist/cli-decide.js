let node_os = require("node:os");
const require_cli = require("./cli.js");
const require_lock = require("./cli-lock.js");
const require_locate = require("./cli-locate.js");
const require_view = require("./cli-view.js");
const require_paths = require("./cli-paths.js");
const require_html = require("./cli-html.js");
async function whoDecides() {
	const env = {
		HOME: (0, node_os.homedir)(),
		XDG_CONFIG_HOME: process.env.XDG_CONFIG_HOME
	};
	return process.env.GITHUB_ACTOR || await require_paths.git(["config", "user.name"], { env }).catch(() => "") || process.env.USER || (0, node_os.userInfo)().username;
}
function requireAcceptable({ status, verification }, unverified) {
	if (status.wrapper_exit !== 0) throw new require_cli.UserError(`The run ended with ${status.verdict}, so there is nothing to accept.`, "Use reject or redo.");
	if (unverified || require_view.isPassing(verification)) return;
	const state = verification ? `The verification's result is ${verification.result}.` : "This run has not been verified.";
	throw new require_cli.UserError(state, "Run `proffer verify` until it passes, or accept with `--unverified`, which is recorded.", "not_verified");
}
function decisionsIn(record) {
	if (!record) return [];
	const { schema_version: _version, earlier, ...last } = record;
	return [...earlier, last];
}
async function decide({ folder, decision, reason, unverified, by }) {
	if (reason.trim() === "") throw new require_cli.UserError("A decision needs a reason.", "Give one with --reason.");
	const evidence = require_locate.readIntactEvidence(folder);
	const { status, verification } = evidence;
	if (decision === "accept") requireAcceptable(evidence, unverified);
	const entry = {
		decision,
		reason: reason.trim(),
		by: by ?? await whoDecides(),
		at: new Date().toISOString(),
		run_id: status.run_id,
		commit: status.source.commit,
		patch_sha256: require_view.patchDigest(status),
		files: status.patch.files.map((file) => file.path),
		test_result: verification?.result ?? null,
		unverified: decision === "accept" && !require_view.isPassing(verification)
	};
	return require_lock.withLock(folder, require_cli.FILES.decision, async () => {
		const record = {
			schema_version: 1,
			...entry,
			earlier: decisionsIn(require_locate.readRecord(folder, require_cli.FILES.decision, require_locate.decisionSchema))
		};
		require_locate.writeRecord(folder, require_cli.FILES.decision, record);
		require_html.writeReport({
			...evidence,
			decision: record
		});
		return {
			...evidence,
			decision: record
		};
	});
}
Object.defineProperty(exports, "decide", {
	enumerable: true,
	get: function() {
		return decide;
	}
});
