Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_findings = require("./cli-findings.js");
const require_cli = require("./cli.js");
const require_propose = require("./cli-propose.js");
const require_subject = require("./cli-subject.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_git = require("./cli-git.js");
const require_source = require("./cli-source.js");
const require_confine = require("./cli-confine.js");
const MAX_CHANGED_BYTES = 67108864;
function statWithin(root, path) {
	let at = root;
	let stats = (0, node_fs.lstatSync)(at, { throwIfNoEntry: false });
	for (const part of path.split("/")) {
		if (!stats?.isDirectory()) return void 0;
		at = (0, node_path.join)(at, part);
		stats = (0, node_fs.lstatSync)(at, { throwIfNoEntry: false });
	}
	return stats;
}
function updateOf(file, stats, path, tree) {
	if (stats.isSymbolicLink()) return {
		mode: require_source.LINK_MODE,
		content: (0, node_fs.readlinkSync)(file, "buffer")
	};
	return {
		mode: tree.get(path)?.mode === "120000" ? require_source.LINK_MODE : stats.mode & 64 ? "100755" : "100644",
		content: (0, node_fs.readFileSync)(file)
	};
}
async function changesIn(checkout, leaveOut) {
	const { root, absent, planted } = checkout;
	const tree = await checkout.store.tree(checkout.commit);
	if (!(0, node_fs.lstatSync)(root, { throwIfNoEntry: false })?.isDirectory()) return {
		updates: new Map(),
		skipped: ["the whole checkout"],
		leftOut: []
	};
	const listed = (await require_confine.gitOnFiles(checkout, [
		"ls-files",
		"-z",
		"--modified",
		"--others"
	])).toString().split("\0");
	const changes = {
		updates: new Map(),
		skipped: [],
		leftOut: []
	};
	const paths = [...new Set(listed.filter(Boolean))].sort((a, b) => Number(tree.has(b)) - Number(tree.has(a)));
	const unwanted = new Set(await leaveOut?.(paths));
	let room = MAX_CHANGED_BYTES;
	for (const path of paths) {
		if (tree.get(path)?.mode === "160000") continue;
		if (unwanted.has(path) && !absent.has(path) && !planted.has(path)) {
			changes.leftOut.push(path);
			continue;
		}
		try {
			const stats = path.endsWith("/") || require_subject.unsafePath(path) ? null : statWithin(root, path);
			if (stats === void 0 || stats?.isDirectory()) {
				if (!tree.has(path)) changes.skipped.push(path);
				else if (!absent.has(path)) changes.updates.set(path, null);
			} else if (stats && (stats.isFile() || stats.isSymbolicLink()) && stats.size <= room) {
				const update = updateOf((0, node_path.join)(root, path), stats, path, tree);
				if (planted.get(path)?.equals(update.content)) continue;
				room -= stats.size;
				if (unwanted.has(path)) changes.leftOut.push(path);
				else changes.updates.set(path, update);
			} else changes.skipped.push(path);
		} catch {
			changes.skipped.push(path);
		}
	}
	return changes;
}
async function ignoredAmong(paths, checkout) {
	const { store, commit } = checkout;
	const tree = await store.tree(commit);
	const added = paths.filter((path) => !tree.has(path));
	if (added.length === 0) return [];
	const rules = await store.read(commit, [...tree.keys()].filter((path) => /(?:^|\/)\.gitignore$/.test(path)));
	if (rules.size === 0) return [];
	const root = (0, node_path.join)(store.folder, `ignore-${require_cli.shortId()}`);
	(0, node_fs.mkdirSync)(root);
	for (const [path, content] of rules) require_cli.writeWithFolders((0, node_path.join)(root, path), content);
	const input = require_confine.nulTerminated(added.map((path) => `./${path}`));
	return ((await require_confine.gitOnFiles({
		...checkout,
		root
	}, [
		"check-ignore",
		"--no-index",
		"-z",
		"--stdin"
	], { input }).catch(require_git.orUndefined))?.toString() ?? "").split("\0").filter(Boolean).map((path) => path.slice(2));
}
async function keepChanges({ evidence, secrets, options }, { store, commit }, { updates }) {
	if (updates.size === 0) return;
	const clean = [...updates].map(([path, update]) => [path, update && {
		...update,
		content: secrets.redactBytes(update.content)
	}]);
	evidence.add(require_cli.FILES.workspaceDiff, secrets.redactBytes(await store.patchBetween(commit, await store.commit(commit, new Map(clean)))));
	const what = options.access === "read" ? "The agent was to read only, but changed its checkout" : "The agent's edits gave no patch";
	evidence.warn(`${what}: ${require_cli.listSome([...updates.keys()])}. The changes are in ${require_cli.FILES.workspaceDiff} and are applied nowhere.`);
}
function changesOf({ options, evidence }, checkout) {
	if (options.access === "edit") return changesIn(checkout, async (paths) => [...paths.filter((path) => require_subject.isWithheld(path) || checkout.planted.has(path) || checkout.absent.has(path)), ...await ignoredAmong(paths, checkout)]);
	return evidence.status.confinement.active ? {
		updates: new Map(),
		skipped: [],
		leftOut: []
	} : changesIn(checkout);
}
async function findPatch(context, subject, { checkout, lastMessage }, answer, changes) {
	const { options, secrets } = context;
	const policy = {
		globs: options.paths ?? [],
		subfolder: checkout.subfolder
	};
	const target = {
		store: subject.store,
		commit: subject.shown,
		publishAgainst: subject.commit,
		policy,
		secrets
	};
	if (options.access === "edit" && changes.skipped.length > 0) return require_propose.withoutPatch("refused", `It would lack the changes to ${require_cli.listSome(changes.skipped)}.`);
	if (options.access === "edit" && changes.updates.size > 0) return require_propose.proposeFromEdits(changes.updates, target);
	return require_propose.proposeFromReply(lastMessage && lastMessage !== answer ? [lastMessage, answer] : [answer], target);
}
async function examine(context, subject, attempt) {
	const { options, evidence } = context;
	const { outcome, checkout } = attempt;
	const changes = await changesOf(context, checkout);
	if (changes.leftOut.length > 0) evidence.warn(`These changes are left out of the patch, because the files are withheld or ignored: ${require_cli.listSome(changes.leftOut.sort())}.`);
	if (changes.skipped.length > 0) evidence.warn(`These changes in the checkout are too large or not plain files, and were not kept: ${require_cli.listSome(changes.skipped)}.`);
	if (outcome.verdict !== "review_ready") return keepChanges(context, checkout, changes).then(() => outcome);
	const [proposal, found] = await Promise.all([findPatch(context, subject, attempt, outcome.answer, changes), require_findings.readFindings(outcome.answer, checkout.subfolder, (paths) => subject.store.read(subject.shown, paths))]);
	if (options.access === "read" || !proposal.patch) await keepChanges(context, checkout, changes);
	evidence.warn(...proposal.warnings, ...found.warnings);
	Object.assign(evidence.status, {
		patch: proposal.status,
		findings: found.findings
	});
	return {
		...outcome,
		patch: proposal.patch
	};
}
async function takeProposal(context, subject, attempt) {
	const { evidence, signal } = context;
	try {
		return await examine(context, subject, attempt);
	} catch (error) {
		if (signal.aborted) throw error;
		const { detail } = require_cli.explain(error);
		if (attempt.outcome.verdict === "review_ready") evidence.status.patch = require_propose.withoutPatch("refused", detail).status;
		else evidence.warn(`The checkout could not be examined. ${detail}`);
		return attempt.outcome;
	}
}
exports.takeProposal = takeProposal;
