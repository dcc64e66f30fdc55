const require_agents = require("./agents-index.js");
const require_scratch = require("./process-scratch.js");
const require_host = require("./base-host.js");
const require_layout = require("./git-layout.js");
const require_cli = require("./cli.js");
const JSON_FLAG = { json: { about: "Print the result as JSON." } };
function flagOf(input) {
	const about = require_layout.describeInput(input, require_agents.AGENT_NAMES).replaceAll("`", "");
	if (input.type.form === "switch") return { about };
	const isList = input.type.form === "list";
	return {
		about: input.preset ? `${about} Default: ${input.preset}.` : about,
		value: isList ? "LINE" : "VALUE",
		repeatable: isList
	};
}
function flagsFor(names, groups = []) {
	const allowed = require_layout.ALL_INPUTS.filter(({ name, group }) => names.includes(name) || groups.includes(group)).filter(({ name }) => !require_cli.NEVER_FLAGS.includes(name));
	return Object.fromEntries(allowed.map((input) => [input.name, flagOf(input)]));
}
function parseFlags({ flags, command }, defaults = {}) {
	if (command.length > 0 && flags.command) throw new require_scratch.UserError("A command is given both with --command and after --.", "Give it once.");
	const raw = {
		...defaults,
		...flags,
		"github-token": require_host.host.githubToken
	};
	if (command.length > 0) raw.command = JSON.stringify(command);
	return require_agents.parseInputs(raw, require_agents.ADAPTERS);
}
function requestFrom(args, defaults) {
	const { request, problems } = parseFlags(args, defaults);
	require_agents.refuseProblems(problems);
	return request;
}
Object.defineProperty(exports, "JSON_FLAG", {
	enumerable: true,
	get: function() {
		return JSON_FLAG;
	}
});
Object.defineProperty(exports, "flagsFor", {
	enumerable: true,
	get: function() {
		return flagsFor;
	}
});
Object.defineProperty(exports, "parseFlags", {
	enumerable: true,
	get: function() {
		return parseFlags;
	}
});
Object.defineProperty(exports, "requestFrom", {
	enumerable: true,
	get: function() {
		return requestFrom;
	}
});
