const require_cli = require("./cli.js");
const require_paths = require("./cli-paths.js");
const require_programs = require("./cli-programs.js");
let node_path = require("node:path");
let node_fs = require("node:fs");
let node_os = require("node:os");
function findLogin(loginFiles) {
	const found = loginFiles.filter((path) => (0, node_fs.existsSync)((0, node_path.join)((0, node_os.homedir)(), path))).map((path) => ({
		path,
		real: require_cli.realPath((0, node_path.join)((0, node_os.homedir)(), path))
	}));
	const plainFiles = found.filter(({ real }) => !require_cli.isFolder(real));
	return {
		files: found.map(({ real }) => real),
		secrets: plainFiles.flatMap(({ real }) => [...(0, node_fs.readFileSync)(real, "utf8").matchAll(/(?:token|key|secret)"\s*:\s*"([^"]{16,})"/gi)].map((match) => match[1])),
		linkInto(home) {
			for (const { path, real } of found) {
				(0, node_fs.mkdirSync)((0, node_path.dirname)((0, node_path.join)(home, path)), { recursive: true });
				(0, node_fs.symlinkSync)(real, (0, node_path.join)(home, path));
			}
			return () => {
				for (const { path, real } of plainFiles) {
					const lent = (0, node_path.join)(home, path);
					if (require_cli.realPath(lent) === lent && (0, node_fs.lstatSync)(lent, { throwIfNoEntry: false })?.isFile()) require_cli.writeAtomically(real, (0, node_fs.readFileSync)(lent), 384);
				}
			};
		}
	};
}
const ASK_SECONDS = 3;
function versionOnDisk(program, distribution) {
	const real = require_cli.realPath(program);
	if (distribution.kind === "archive") return /\/(\d{4}\.\d\d\.\d\d-[\w-]+)\//.exec(real)?.[1];
	const folder = `/node_modules/${distribution.name}/`;
	const manifest = `${real.slice(0, real.lastIndexOf(folder))}${folder}package.json`;
	return (0, node_fs.existsSync)(manifest) ? JSON.parse((0, node_fs.readFileSync)(manifest, "utf8")).version : void 0;
}
async function versionOf(program, distribution, home, signal) {
	const known = versionOnDisk(program, distribution);
	if (known) return known;
	const env = {
		...require_programs.allowedEnvironment(),
		HOME: home
	};
	const { stdout, failure } = await require_paths.runTool({
		argv: [program, "--version"],
		cwd: home,
		env,
		seconds: ASK_SECONDS,
		signal
	});
	return failure ? null : /^[^{\n]{0,40}?(\d+\.\d+\.\d+[\w.-]{0,40})/.exec(stdout.toString())?.[1] ?? null;
}
Object.defineProperty(exports, "findLogin", {
	enumerable: true,
	get: function() {
		return findLogin;
	}
});
Object.defineProperty(exports, "versionOf", {
	enumerable: true,
	get: function() {
		return versionOf;
	}
});
