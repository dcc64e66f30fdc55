let node_child_process = require("node:child_process");
let node_fs = require("node:fs");
function messageOf(error) {
	const { message, name } = error ?? {};
	return message || name || String(error);
}
const CHANNEL = 3;
function report(ending) {
	(0, node_fs.writeSync)(CHANNEL, `${JSON.stringify(ending)}\n`);
}
const description = Buffer.alloc((0, node_fs.fstatSync)(CHANNEL).size);
(0, node_fs.readSync)(CHANNEL, description, 0, description.length, 0);
const { argv, env } = JSON.parse(description.toString());
process.on("SIGTERM", () => {});
(0, node_fs.writeSync)(CHANNEL, "started\n");
try {
	(0, node_child_process.spawn)(argv[0] ?? "", argv.slice(1), {
		env,
		stdio: "inherit",
		detached: true
	}).on("error", (error) => report({ launchError: error.message })).on("exit", (code, signal) => report({
		code,
		signal
	}));
} catch (error) {
	report({ launchError: messageOf(error) });
}
