const require_cli = require("./cli.js");
const require_paths = require("./cli-paths.js");
const require_source = require("./cli-source.js");
const require_subject = require("./cli-subject.js");
const require_mounts = require("./cli-mounts.js");
let node_path = require("node:path");
let node_fs = require("node:fs");
function gitOnFiles(checkout, args, call = {}) {
	const settings = [
		"-c",
		`core.symlinks=${!checkout.forAgent}`,
		"-c",
		"checkout.workers=0",
		`--work-tree=${checkout.root}`
	];
	return checkout.store.bulk([...settings, ...args], {
		cwd: checkout.root,
		...call,
		env: { GIT_INDEX_FILE: checkout.index }
	});
}
function nulTerminated(paths) {
	return [...paths].map((path) => `${path}\0`).join("");
}
function isUnnameable(path) {
	return path.includes("�");
}
async function trustedInstructions({ store, commit, forAgent }, tree) {
	if (!forAgent || forAgent.instructionsFrom === commit) return {
		dropped: [],
		planted: new Map()
	};
	const trusted = await store.tree(forAgent.instructionsFrom);
	const differing = (from, other) => [...from].filter(([path, { id }]) => require_subject.isInstructionFile(path) && !require_subject.isWithheld(path) && other.get(path)?.id !== id).map(([path]) => path);
	return {
		dropped: differing(tree, trusted),
		planted: await store.read(forAgent.instructionsFrom, differing(trusted, tree))
	};
}
async function missingFrom(store, commit, tree) {
	const listed = (await store.bulk([
		"rev-list",
		"--objects",
		"--no-walk",
		"--missing=print",
		commit
	])).toString().split("\n");
	const missing = new Set(listed.filter((line) => line.startsWith("?")).map((line) => line.slice(1)));
	return [...tree].filter(([, { id }]) => missing.has(id)).map(([path]) => path);
}
async function writeFiles(checkout, tree) {
	const write = () => {
		return gitOnFiles(checkout, [
			"checkout-index",
			"--force",
			"--index",
			"-z",
			"--stdin"
		], { input: nulTerminated([...tree.keys()].filter((path) => !checkout.absent.has(path))) });
	};
	try {
		await write();
	} catch (error) {
		const missing = error instanceof require_paths.GitError ? await missingFrom(checkout.store, checkout.commit, tree) : [];
		if (missing.length === 0) throw error;
		for (const path of missing) checkout.absent.add(path);
		checkout.warnings.push(`The source is a partial clone that lacks these files, so the checkout lacks them too: ${require_cli.listSome(missing)}.`);
		await write();
	}
}
function gaps({ root, absent, links, forAgent }, tree) {
	const present = [...tree].filter(([path]) => !absent.has(path));
	const withMode = (mode) => present.filter(([, entry]) => entry.mode === mode).map(([path]) => path);
	const usingLfs = present.filter(([path, { mode }]) => mode.startsWith("100") && /(?:^|\/)\.gitattributes$/.test(path)).filter(([path]) => (0, node_fs.readFileSync)((0, node_path.join)(root, path), "utf8").includes("filter=lfs")).map(([path]) => path);
	return [
		["Submodules are empty folders in the checkout", withMode(require_source.SUBMODULE_MODE)],
		["Git LFS files are pointers in the checkout, not content; they are listed in", usingLfs],
		["Symbolic links are plain files that name their target", forAgent ? [...links].filter((path) => !absent.has(path)) : []],
		["Files whose names are not UTF-8 are left out", [...absent].filter(isUnnameable)]
	].filter(([, paths]) => paths.length > 0).map(([note, paths]) => `${note}: ${require_cli.listSome(paths)}.`);
}
async function addGitFolder(checkout) {
	const { store, commit, head = commit, root, index, absent, forAgent, borrowed } = checkout;
	const folder = (0, node_path.join)(root, ".git");
	require_source.writeGitFolder(folder, {
		...store.spec,
		borrowFrom: borrowed,
		head,
		shallow: `${head}\n`,
		links: !forAgent
	});
	(0, node_fs.copyFileSync)(index, (0, node_path.join)(folder, "index"));
	if (checkout.standalone) {
		(0, node_fs.mkdirSync)((0, node_path.join)(folder, "objects/pack"));
		const pack = [
			"pack-objects",
			"--quiet",
			"--revs",
			"--window=0",
			"--missing=allow-any",
			(0, node_path.join)(folder, "objects/pack/pack")
		];
		await store.bulk(pack, { input: `--shallow ${head}\n${head}\n${commit}^{tree}\n` });
	}
	const input = nulTerminated([...absent].filter((path) => !isUnnameable(path)));
	if (input) await require_paths.gitBulk([
		"update-index",
		"--skip-worktree",
		"-z",
		"--stdin"
	], {
		cwd: root,
		input
	});
}
function plant(checkout, path, content) {
	require_cli.writeWithFolders((0, node_path.join)(checkout.root, path), content);
	checkout.planted.set(path, content);
}
function isBlocked(path, { root, absent }, tree) {
	return require_cli.isFolder((0, node_path.join)(root, path)) || require_paths.parentsOf(path).some((parent) => tree.has(parent) && !absent.has(parent));
}
async function createCheckout(spec) {
	const { store, commit, root, subfolder, forAgent } = spec;
	(0, node_fs.mkdirSync)(root, { recursive: true });
	const index = (0, node_path.join)(store.folder, `index-${require_cli.shortId()}`);
	const [tree] = await Promise.all([store.tree(commit), gitOnFiles({
		...spec,
		index
	}, ["read-tree", commit])]);
	const paths = [...tree.keys()];
	const withheld = forAgent ? paths.filter(require_subject.isWithheld) : [];
	const { dropped, planted } = await trustedInstructions(spec, tree);
	const absent = new Set([
		...withheld,
		...dropped,
		...paths.filter(isUnnameable)
	]);
	const checkout = {
		...spec,
		cwd: (0, node_path.join)(root, subfolder),
		index,
		borrowed: spec.standalone ? [] : store.objectFolders,
		links: new Set(paths.filter((path) => tree.get(path)?.mode === require_source.LINK_MODE)),
		withheld,
		absent,
		planted: new Map(),
		warnings: []
	};
	await writeFiles(checkout, tree);
	checkout.warnings.push(...gaps(checkout, tree));
	for (const [path, content] of planted) if (!isBlocked(path, checkout, tree)) plant(checkout, path, content);
	await addGitFolder(checkout);
	if (!require_cli.isFolder(checkout.cwd)) throw new require_cli.UserError(`Commit ${commit.slice(0, 12)} has no folder ${subfolder}.`, "Commit that folder, or set `repo` to another.");
	return checkout;
}
async function chooseConfinement(mode, whyNeeded) {
	if (mode === "off") return {
		bubblewrap: void 0,
		detail: "`confine` is off"
	};
	const found = await require_mounts.confinementAvailability();
	if ("bubblewrap" in found) return {
		bubblewrap: found.bubblewrap,
		detail: "bubblewrap"
	};
	const need = mode === "required" ? "`confine` is required" : whyNeeded;
	if (need) throw new require_cli.UserError(`${need}, but ${found.problem}.`, found.fix, "confinement_unavailable");
	return {
		bubblewrap: void 0,
		detail: found.problem,
		fix: found.fix
	};
}
Object.defineProperty(exports, "chooseConfinement", {
	enumerable: true,
	get: function() {
		return chooseConfinement;
	}
});
Object.defineProperty(exports, "createCheckout", {
	enumerable: true,
	get: function() {
		return createCheckout;
	}
});
Object.defineProperty(exports, "gitOnFiles", {
	enumerable: true,
	get: function() {
		return gitOnFiles;
	}
});
Object.defineProperty(exports, "nulTerminated", {
	enumerable: true,
	get: function() {
		return nulTerminated;
	}
});
Object.defineProperty(exports, "plant", {
	enumerable: true,
	get: function() {
		return plant;
	}
});
