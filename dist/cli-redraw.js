const require_cli = require("./cli.js");
function loadRenderer() {
	return Promise.resolve().then(() => require("./cli-html.js"));
}
async function redraw(evidence) {
	const { writeReport } = await loadRenderer();
	try {
		writeReport(evidence);
	} catch (error) {
		if (!require_cli.errorCode(error)) throw error;
	}
}
Object.defineProperty(exports, "loadRenderer", {
	enumerable: true,
	get: function() {
		return loadRenderer;
	}
});
Object.defineProperty(exports, "redraw", {
	enumerable: true,
	get: function() {
		return redraw;
	}
});
