const require_step = require("./action-step.js");
const require_markup = require("./action-markup.js");
const ZERO_WIDTH = "&#8203;";
function defuse(text, inCode) {
	if (inCode) return text.replaceAll("@", "&#64;");
	return text.replace(/(?:https?:\/\/|www\.)(?:[^\s&]|&amp;)+|@(?=\S)|#(?=\d)|\bGH-(?=\d)/gi, (found) => found.length > 3 ? `<code>${found.replaceAll("@", "&#64;")}</code>` : found + ZERO_WIDTH).replaceAll("[", "&#91;");
}
function inert(html) {
	let depth = 0;
	return html.replace(/<[^>]*>|[^<]+/g, (part) => {
		if (/^<(?:code|pre)>/.test(part)) depth++;
		if (/^<\/(?:code|pre)>/.test(part)) depth--;
		return part.startsWith("<") ? part : defuse(part, depth > 0).replaceAll("\n", depth > 0 ? "&#10;" : " ");
	});
}
function inertParagraph(text) {
	return `<p>${inert(require_markup.escapeHtml(text))}</p>`;
}
function codeBlock(text, language = "text") {
	return require_step.fenced(require_step.printable(text), language);
}
Object.defineProperty(exports, "codeBlock", {
	enumerable: true,
	get: function() {
		return codeBlock;
	}
});
Object.defineProperty(exports, "inert", {
	enumerable: true,
	get: function() {
		return inert;
	}
});
Object.defineProperty(exports, "inertParagraph", {
	enumerable: true,
	get: function() {
		return inertParagraph;
	}
});
