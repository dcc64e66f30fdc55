let node_os = require("node:os");
const require_scratch = require("./process-scratch.js");
const require_host = require("./base-host.js");
const require_lock = require("./base-lock.js");
const require_layout = require("./git-layout.js");
const require_reader = require("./evidence-reader.js");
const require_view = require("./report-view.js");
const require_git = require("./git-git.js");
const require_html = require("./report-html.js");
async function whoDecides() {
	if (require_host.host.workflow.actor) return require_host.host.workflow.actor;
	const env = {
		HOME: (0, node_os.homedir)(),
		XDG_CONFIG_HOME: require_host.host.configHome
	};
	return await require_git.git(["config", "user.name"], {
		cwd: process.cwd(),
		env
	}).then(require_git.asText, () => "") || require_host.host.user || (0, node_os.userInfo)().username;
}
function requireAcceptable({ status, verification }, unverified) {
	if (status.wrapper_exit !== 0) throw new require_scratch.UserError(`The run ended with ${status.verdict}, so there is nothing to accept.`, "Use reject or redo.");
	if (unverified || require_view.isPassing(verification)) return;
	const state = verification ? `The verification's result is ${verification.result}.` : "This run has not been verified.";
	throw new require_scratch.UserError(state, "Run `proffer verify` until it passes, or accept with `--unverified`, which is recorded.", "not_verified");
}
function decisionsIn(record) {
	if (!record) return [];
	const { schema_version: _version, earlier, ...last } = record;
	return [...earlier, last];
}
async function decide({ folder, decision, reason, unverified, by }) {
	if (reason.trim() === "") throw new require_scratch.UserError("A decision needs a reason.", "Give one with --reason.");
	const evidence = require_reader.readIntactEvidence(folder);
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
	return require_lock.withLock(folder, require_layout.RECORDS_LOCK, async () => {
		const record = {
			schema_version: 1,
			...entry,
			earlier: decisionsIn(require_reader.readRecord(folder, require_layout.FILES.decision, require_reader.decisionSchema))
		};
		require_reader.writeRecord(folder, require_layout.FILES.decision, record);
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
