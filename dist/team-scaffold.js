let node_path = require("node:path");
const require_scratch = require("./process-scratch.js");
const require_folder = require("./team-folder.js");
const SETTINGS = {
	plan: ["agent", "model"],
	code: [
		"agent",
		"model",
		"paths",
		"setup",
		"check"
	],
	deploy: [
		"agent",
		"model",
		"setup",
		"deploy",
		"health"
	],
	test: [
		"agent",
		"model",
		"setup",
		"check"
	]
};
function scaffoldTeam(dir, given) {
	const roleFiles = require_folder.DEFAULT_ROLES.map(({ name, kind, next, instructions }) => {
		const settings = SETTINGS[kind];
		const fields = {
			type: "role",
			kind,
			next,
			...Object.fromEntries(settings.map((key) => [key, given[key]]))
		};
		const blanks = settings.filter((key) => !given[key]).map((key) => `${key}:\n`).join("");
		return [`${name}-01.md`, require_folder.renderDocument(fields, instructions).replace("\n---\n", `\n${blanks}---\n`)];
	});
	const keepers = Object.values(require_folder.FOLDERS).map((folder) => [`${folder}/.gitkeep`, ""]);
	return [
		...roleFiles,
		...keepers,
		[".gitignore", ".lock.*\n"]
	].filter(([path, content]) => require_scratch.writeIfAbsent((0, node_path.join)(dir, path), content)).map(([path]) => (0, node_path.join)(dir, path));
}
Object.defineProperty(exports, "scaffoldTeam", {
	enumerable: true,
	get: function() {
		return scaffoldTeam;
	}
});
