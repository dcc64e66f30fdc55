const LEVELS = [
	"off",
	"lite",
	"full",
	"ultra"
];
const DEFAULT_LEVEL = "full";
const RULE_FILE = ".cursor/rules/proffer.mdc";
const SMALLEST_CHANGE = [
	"A person will read every line that you change, so change as few as solve the problem.",
	"Read the code involved before you write any, and fix a fault at its cause.",
	"Look for something that already does the job, in this repository, the standard library or a dependency in use, before you add code.",
	"Leave out options, abstractions, files and clean-ups that the task does not need."
];
const RULES = {
	lite: ["Do the task as it was asked.", "If a clearly smaller change would reach the same end, say so in a sentence."],
	full: SMALLEST_CHANGE,
	ultra: [
		...SMALLEST_CHANGE,
		"See first whether deleting code, or changing nothing, solves it.",
		"Name any requirement that costs more than it seems to be worth, and explain yourself in a few lines at most."
	]
};
const NEVER_TRIMMED = "Never save lines on validation, security, data safety, accessibility, readability or anything that the user asked for. Where the project's own rules differ from these, the project's rules win.";
function guidanceText(level) {
	if (level === "off") return void 0;
	return [
		`Proffer guidance level: ${level}`,
		...RULES[level].map((rule) => `- ${rule}`),
		NEVER_TRIMMED
	].join("\n");
}
Object.defineProperty(exports, "DEFAULT_LEVEL", {
	enumerable: true,
	get: function() {
		return DEFAULT_LEVEL;
	}
});
Object.defineProperty(exports, "LEVELS", {
	enumerable: true,
	get: function() {
		return LEVELS;
	}
});
Object.defineProperty(exports, "RULE_FILE", {
	enumerable: true,
	get: function() {
		return RULE_FILE;
	}
});
Object.defineProperty(exports, "guidanceText", {
	enumerable: true,
	get: function() {
		return guidanceText;
	}
});
