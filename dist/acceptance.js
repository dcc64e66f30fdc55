let node_module = require("node:module");
const target = (0, require("node:path").resolve)("tags.js");
const { normaliseTags } = (0, node_module.createRequire)(target)(target);
const TESTS = [
	[
		"trims tags and drops empty ones",
		[
			"  git ",
			"",
			" 	"
		],
		["git"]
	],
	[
		"keeps the order and leaves the given list alone",
		[
			"web",
			"db",
			"web"
		],
		["web", "db"]
	],
	[
		"treats API and api as one tag",
		["API", "api"],
		["API"]
	],
	[
		"keeps the first spelling",
		[
			"Rust",
			"go",
			" RUST",
			"Go"
		],
		["Rust", "go"]
	],
	[
		"treats Straße and STRASSE as one tag",
		["Straße", "STRASSE"],
		["Straße"]
	]
];
const failures = TESTS.filter(([name, given, expected]) => {
	const input = [...given];
	const got = JSON.stringify(normaliseTags(input));
	const passed = got === JSON.stringify(expected) && JSON.stringify(input) === JSON.stringify(given);
	console.log(passed ? `ok    ${name}` : `FAIL  ${name}: got ${got}`);
	return !passed;
}).length;
console.log(failures > 0 ? `${failures} of ${TESTS.length} tests fail` : `${TESTS.length} of ${TESTS.length} tests pass`);
process.exitCode = failures > 0 ? 1 : 0;
