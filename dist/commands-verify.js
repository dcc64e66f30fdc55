const require_view = require("./report-view.js");
const require_layout = require("./git-layout.js");
require("./verify-verify-run.js");
function verifyExitCode(verification) {
	if (require_view.isPassing(verification)) return 0;
	return require_view.isUntested(verification) ? require_layout.EXIT_CODES.launch_error : 1;
}
Object.defineProperty(exports, "verifyExitCode", {
	enumerable: true,
	get: function() {
		return verifyExitCode;
	}
});
