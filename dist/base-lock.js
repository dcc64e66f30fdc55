let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
let node_timers_promises = require("node:timers/promises");
const require_scratch = require("./process-scratch.js");
const HEARTBEAT_MILLISECONDS = 2e4;
const STALE_MILLISECONDS = 6e5;
const WAIT_MILLISECONDS = 6e4;
function hostKey() {
	return require_scratch.sha256((0, node_os.hostname)()).slice(0, 8);
}
function claimsIn(folder) {
	return require_scratch.namesIn(folder).filter((file) => file.startsWith(".lock.")).map((file) => {
		const [, , key = "", host, pid] = file.split(".");
		const touched = (0, node_fs.statSync)((0, node_path.join)(folder, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
		return {
			file,
			key,
			live: Date.now() - touched < STALE_MILLISECONDS && (host !== hostKey() || isRunning(Number(pid)))
		};
	});
}
function isRunning(pid) {
	try {
		return process.kill(pid, 0);
	} catch (error) {
		return require_scratch.errorCode(error) === "EPERM";
	}
}
function keyOf(name) {
	return require_scratch.sha256(name).slice(0, 16);
}
function lockedNames(folder) {
	const keys = new Set(claimsIn(folder).filter((claim) => claim.live).map((claim) => claim.key));
	return (name) => keys.size > 0 && keys.has(keyOf(name));
}
function tryLock(folder, name) {
	(0, node_fs.mkdirSync)(folder, { recursive: true });
	const key = keyOf(name);
	const own = `.lock.${key}.${hostKey()}.${process.pid}.${require_scratch.shortId()}`;
	const path = (0, node_path.join)(folder, own);
	(0, node_fs.writeFileSync)(path, "");
	const rivals = claimsIn(folder).filter((claim) => claim.key === key && claim.file !== own);
	for (const { file, live } of rivals) if (!live) (0, node_fs.rmSync)((0, node_path.join)(folder, file), { force: true });
	if (rivals.some((claim) => claim.live)) {
		(0, node_fs.rmSync)(path);
		return;
	}
	const heartbeat = setInterval(() => {
		if ((0, node_fs.statSync)(path, { throwIfNoEntry: false })) (0, node_fs.utimesSync)(path, new Date(), new Date());
	}, HEARTBEAT_MILLISECONDS).unref();
	return () => {
		clearInterval(heartbeat);
		(0, node_fs.rmSync)(path, { force: true });
	};
}
async function withLock(folder, name, work) {
	const giveUpAt = Date.now() + WAIT_MILLISECONDS;
	let release;
	while (!(release = tryLock(folder, name))) {
		if (Date.now() > giveUpAt) throw new require_scratch.UserError(`Another process keeps ${folder} locked.`, "Try again when it has ended.", "locked");
		await (0, node_timers_promises.setTimeout)(5 + Math.random() * 40);
	}
	try {
		return await work();
	} finally {
		release();
	}
}
Object.defineProperty(exports, "lockedNames", {
	enumerable: true,
	get: function() {
		return lockedNames;
	}
});
Object.defineProperty(exports, "tryLock", {
	enumerable: true,
	get: function() {
		return tryLock;
	}
});
Object.defineProperty(exports, "withLock", {
	enumerable: true,
	get: function() {
		return withLock;
	}
});
