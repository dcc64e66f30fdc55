const require_cli = require("./cli.js");
const require_option_flags = require("./cli-option-flags.js");
const require_en = require("./cli-en.js");
const MAX_BLOCK = 1048576;
function lastBlock(answer, tag) {
	const text = require_cli.withLineFeeds(answer);
	const opening = [...text.matchAll(new RegExp(`^[ \\t]{0,8}(\`{3,}|~{3,})[ \\t]*(?:json[ \\t]+)?${tag}[ \\t]*\\n`, "gim"))].at(-1);
	if (!opening) return void 0;
	const start = opening.index + opening[0].length;
	const closing = new RegExp(`^[ \\t]{0,8}${opening[1][0]}{3,}[ \\t]*$`, "m").exec(text.slice(start));
	if (!closing) return {
		content: void 0,
		rest: text
	};
	const end = start + closing.index;
	return {
		content: text.slice(start, end),
		rest: text.slice(0, opening.index) + text.slice(end + closing[0].length)
	};
}
function readBlock(answer, tag, schema) {
	const block = lastBlock(answer, tag);
	if (!block) return void 0;
	if (block.content === void 0) return { problem: "it is never closed" };
	if (block.content.length > MAX_BLOCK) return { problem: "it is larger than 1 MiB" };
	let json;
	try {
		json = JSON.parse(block.content);
	} catch {
		return { problem: "it is not valid JSON" };
	}
	const parsed = schema.safeParse(json, { error: require_en.en_default().localeError });
	const issue = parsed.error?.issues[0];
	return parsed.success ? { value: parsed.data } : { problem: `${issue?.path.join(".") || "its top"}: ${issue?.message}` };
}
const FINDINGS_TAG = "proffer-findings";
const MAX_FINDINGS = 200;
const FINDINGS_FORMAT = `End with your findings in exactly this form, with an empty list if there are none. \`file\` is the path from the repository's root, \`line\` is the line in the checkout, and \`severity\` is error, warning or note.

\`\`\`${FINDINGS_TAG}
[{"file": "path/to/file", "line": 1, "severity": "warning", "message": "What is wrong, in a sentence or two."}]
\`\`\``;
const findingsSchema = require_option_flags.array(require_option_flags.object({
	file: require_option_flags.string().check(require_option_flags._trim(), require_option_flags._minLength(1), require_option_flags._maxLength(4096)),
	line: require_option_flags.int().check(require_option_flags._nonnegative()),
	severity: require_option_flags.pipe(require_option_flags.string().check(require_option_flags._trim(), require_option_flags._toLowerCase()), require_option_flags._enum([
		"error",
		"warning",
		"note"
	])),
	message: require_option_flags.string().check(require_option_flags._trim(), require_option_flags._minLength(1))
})).check(require_option_flags._maxLength(MAX_FINDINGS));
function lineCount(content) {
	let lines = content.length > 0 && content.at(-1) !== 10 ? 1 : 0;
	for (let at = content.indexOf(10); at !== -1; at = content.indexOf(10, at + 1)) lines++;
	return lines;
}
async function readFindings(answer, subfolder, read) {
	const block = readBlock(answer, FINDINGS_TAG, findingsSchema);
	if (!block) return {
		findings: [],
		warnings: []
	};
	if ("problem" in block) return {
		findings: [],
		warnings: [`The findings block was not used (${block.problem}). The answer is unchanged.`]
	};
	const readings = (file) => {
		const path = file.replace(/^\.\//, "");
		return subfolder && !path.startsWith(`${subfolder}/`) ? [`${subfolder}/${path}`, path] : [path];
	};
	const contents = await read(block.value.flatMap(({ file }) => readings(file)));
	const lines = new Map([...contents].map(([path, content]) => [path, lineCount(content)]));
	return {
		findings: block.value.map(({ file, line, severity, message }) => {
			const path = readings(file).find((reading) => lines.has(reading)) ?? file;
			return {
				file: path,
				line,
				severity,
				message: require_cli.clip(message.toWellFormed(), 2e3),
				located: line >= 1 && line <= (lines.get(path) ?? 0)
			};
		}),
		warnings: []
	};
}
Object.defineProperty(exports, "FINDINGS_FORMAT", {
	enumerable: true,
	get: function() {
		return FINDINGS_FORMAT;
	}
});
Object.defineProperty(exports, "FINDINGS_TAG", {
	enumerable: true,
	get: function() {
		return FINDINGS_TAG;
	}
});
Object.defineProperty(exports, "lastBlock", {
	enumerable: true,
	get: function() {
		return lastBlock;
	}
});
Object.defineProperty(exports, "readBlock", {
	enumerable: true,
	get: function() {
		return readBlock;
	}
});
Object.defineProperty(exports, "readFindings", {
	enumerable: true,
	get: function() {
		return readFindings;
	}
});
