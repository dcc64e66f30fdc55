let node_fs = require("node:fs");
let node_path = require("node:path");
const require_scratch = require("./process-scratch.js");
const require_host = require("./base-host.js");
const PROXIES = [
	"HTTP_PROXY",
	"HTTPS_PROXY",
	"ALL_PROXY",
	"NO_PROXY"
].flatMap((name) => [name, name.toLowerCase()]);
const CERTIFICATE_VARIABLES = [
	"NODE_EXTRA_CA_CERTS",
	"SSL_CERT_FILE",
	"SSL_CERT_DIR",
	"GIT_SSL_CAINFO"
];
const HARMLESS = [
	"LANG",
	"LC_ALL",
	"LC_CTYPE",
	"TZ",
	"CI",
	"RUNNER_TRACKING_ID",
	"SystemRoot"
];
function pathFolders() {
	const listed = (require_host.host.path ?? "/usr/local/bin:/usr/bin:/bin").split(node_path.delimiter).filter(node_path.isAbsolute);
	return [...new Set([...listed, (0, node_path.dirname)(process.execPath)])];
}
function findProgram(name) {
	const file = process.platform === "win32" ? `${name}.exe` : name;
	return pathFolders().map((folder) => (0, node_path.join)(folder, file)).find((path) => require_scratch.mayAccess(path, node_fs.constants.X_OK) && !require_scratch.isFolder(path));
}
function allowedEnvironment() {
	const names = [
		...HARMLESS,
		...PROXIES,
		...CERTIFICATE_VARIABLES
	];
	return {
		...require_host.hostVariables((name) => names.includes(name)),
		PATH: pathFolders().join(node_path.delimiter)
	};
}
Object.defineProperty(exports, "CERTIFICATE_VARIABLES", {
	enumerable: true,
	get: function() {
		return CERTIFICATE_VARIABLES;
	}
});
Object.defineProperty(exports, "allowedEnvironment", {
	enumerable: true,
	get: function() {
		return allowedEnvironment;
	}
});
Object.defineProperty(exports, "findProgram", {
	enumerable: true,
	get: function() {
		return findProgram;
	}
});
Object.defineProperty(exports, "pathFolders", {
	enumerable: true,
	get: function() {
		return pathFolders;
	}
});
