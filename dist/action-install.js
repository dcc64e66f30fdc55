let node_fs = require("node:fs");
let node_path = require("node:path");
const require__actions_core = require("./lib-actions-core.js");
const require_layout = require("./git-layout.js");
const require_scratch = require("./process-scratch.js");
const require_host = require("./base-host.js");
const require_text = require("./base-text.js");
const require_programs = require("./process-programs.js");
const require_git = require("./git-git.js");
const PLATFORM = `${process.platform}/${process.arch}`;
function failed(problem) {
	return new require_scratch.UserError(problem, "Run the job again, set `agent-version`, or install the agent in an earlier step.", "install_failed");
}
async function runOrFail(argv, { folder, signal }, env = {}) {
	const { failure } = await require_git.runTool({
		argv,
		cwd: folder,
		env: {
			...require_programs.allowedEnvironment(),
			...env
		},
		signal
	});
	if (failure) throw failed(`The agent could not be installed: \`${argv.slice(0, 2).join(" ")}\` failed: ${failure}.`);
}
async function installArchive(install) {
	const { distribution, version, folder, signal } = install;
	const { downloadTool } = await Promise.resolve().then(() => require("./lib-actions-tool-cache.js"));
	const vendorUrl = distribution.url(version, PLATFORM);
	const mirror = require_host.host.downloadMirror?.replace(/\/$/, "");
	const url = mirror ? mirror + new URL(vendorUrl).pathname : vendorUrl;
	const fetched = (address, name) => require_layout.waitFor(downloadTool(address, (0, node_path.join)(folder, name)), { signal }).catch((error) => {
		throw failed(`The download of ${address} failed: ${require_scratch.messageOf(error)}.`);
	});
	const expected = distribution.pins.find((pin) => pin.version === version && pin.platform === PLATFORM)?.sha256 ?? /\b[0-9a-f]{64}\b/.exec((0, node_fs.readFileSync)(await fetched(`${url}.sha256`, "archive.sha256"), "utf8"))?.[0];
	const archive = await fetched(url, "archive.tar.gz");
	const actual = require_scratch.digestOfFile(archive);
	if (actual !== expected) throw failed(`The download of ${url} is corrupt: its SHA-256 checksum is ${actual}, not ${expected ?? "a published one"}.`);
	const env = require_programs.allowedEnvironment();
	const unpacking = require__actions_core.getExecOutput("tar", [
		"-xzf",
		archive,
		"--strip-components=1"
	], {
		cwd: folder,
		env,
		silent: true,
		ignoreReturnCode: true
	});
	const { exitCode, stderr } = await require_layout.waitFor(unpacking, { signal });
	if (exitCode !== 0) throw failed(`The agent could not be unpacked: ${require_text.oneLine(stderr, 500)}.`);
	(0, node_fs.rmSync)(archive);
}
async function installPackage(install) {
	const { distribution, version, folder } = install;
	const settings = require_host.hostVariables((name) => /^(?:npm_config_|HOME$)/i.test(name));
	await runOrFail([
		"npm",
		"install",
		...[
			"--prefix",
			folder,
			"--ignore-scripts",
			"--no-audit",
			"--no-fund",
			"--loglevel=error"
		],
		`${distribution.name}@${version}`
	], install, settings);
	const script = distribution.installScript && (0, node_path.join)(folder, "node_modules", distribution.name, distribution.installScript);
	if (script && (0, node_fs.existsSync)(script)) await runOrFail([process.execPath, script], install, { HOME: folder });
}
async function installAgent({ program, distribution }, wanted, signal) {
	const version = wanted ?? (distribution.kind === "npm" ? distribution.version : distribution.pins.find((pin) => pin.platform === PLATFORM)?.version);
	if (!version) throw failed(`Proffer pins no ${program} for ${PLATFORM}.`);
	const home = (0, node_path.join)(require_host.host.runner.toolCache || require_scratch.temporaryRoot(), `proffer-${program}`, version, process.arch);
	const programIn = (folder) => (0, node_path.join)(folder, distribution.kind === "npm" ? "node_modules/.bin" : "", program);
	if ((0, node_fs.existsSync)(programIn(home))) return programIn(home);
	const folder = (0, node_path.join)((0, node_path.dirname)(home), `.staging-${require_scratch.shortId()}`);
	const release = require_scratch.watch({ folder });
	try {
		(0, node_fs.mkdirSync)(folder, { recursive: true });
		const install = {
			version,
			folder,
			signal
		};
		await (distribution.kind === "npm" ? installPackage({
			...install,
			distribution
		}) : installArchive({
			...install,
			distribution
		}));
		if (!(0, node_fs.existsSync)(programIn(folder))) throw failed(`Version ${version} does not hold the program ${program}.`);
		if (!(0, node_fs.existsSync)(programIn(home))) (0, node_fs.renameSync)(folder, home);
		return programIn(home);
	} finally {
		require_scratch.removeFolder(folder);
		release();
	}
}
Object.defineProperty(exports, "installAgent", {
	enumerable: true,
	get: function() {
		return installAgent;
	}
});
