const require_text = require("./base-text.js");
const ENTITIES = {
	"&": "&amp;",
	"<": "&lt;",
	">": "&gt;",
	"\"": "&quot;"
};
function escapeHtml(text) {
	return require_text.printable(text).replace(/[&<>"]/g, (sign) => ENTITIES[sign]);
}
var Markup = class {
	source;
	constructor(source) {
		this.source = source;
	}
};
function sourceOf(part) {
	if (part instanceof Markup) return part.source;
	if (typeof part === "string" || typeof part === "number") return escapeHtml(String(part));
	return part ? part.map(sourceOf).join("") : "";
}
function markup(strings, ...parts) {
	return new Markup(strings.reduce((source, string, at) => source + sourceOf(parts[at - 1]) + string));
}
Object.defineProperty(exports, "Markup", {
	enumerable: true,
	get: function() {
		return Markup;
	}
});
Object.defineProperty(exports, "escapeHtml", {
	enumerable: true,
	get: function() {
		return escapeHtml;
	}
});
Object.defineProperty(exports, "markup", {
	enumerable: true,
	get: function() {
		return markup;
	}
});
