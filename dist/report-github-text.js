const require_text = require("./base-text.js");
const require_markup = require("./report-markup.js");
const ZERO_WIDTH = "&#8203;";
function breakAutolinks(text, inCode) {
	if (inCode) return text.replaceAll("@", "&#64;");
	return text.replace(/(?:https?:\/\/|www\.)(?:[^\s&]|&amp;)+|@(?=\S)|#(?=\d)|\bGH-(?=\d)/gi, (found) => found.length > 3 ? `<code>${found.replaceAll("@", "&#64;")}</code>` : found + ZERO_WIDTH).replaceAll("[", "&#91;");
}
function escapeForGitHub(html) {
	let depth = 0;
	return html.replace(/<[^>]*>|[^<]+/g, (part) => {
		if (/^<(?:code|pre)>/.test(part)) depth++;
		if (/^<\/(?:code|pre)>/.test(part)) depth--;
		return part.startsWith("<") ? part : breakAutolinks(part, depth > 0).replaceAll("\n", depth > 0 ? "&#10;" : " ");
	});
}
function paragraphForGitHub(text) {
	return `<p>${escapeForGitHub(require_markup.escapeHtml(text))}</p>`;
}
function codeBlock(text, language = "text") {
	return require_text.fenced(require_text.printable(text), language);
}
Object.defineProperty(exports, "codeBlock", {
	enumerable: true,
	get: function() {
		return codeBlock;
	}
});
Object.defineProperty(exports, "escapeForGitHub", {
	enumerable: true,
	get: function() {
		return escapeForGitHub;
	}
});
Object.defineProperty(exports, "paragraphForGitHub", {
	enumerable: true,
	get: function() {
		return paragraphForGitHub;
	}
});
