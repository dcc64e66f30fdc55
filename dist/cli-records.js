const require_cli = require("./cli.js");
function isPassing(verification) {
	return [
		"fixed",
		"still_passing",
		"no_patch"
	].includes(verification?.result ?? "");
}
function patchDigest(status) {
	return status.files[require_cli.FILES.patch]?.sha256 ?? null;
}
Object.defineProperty(exports, "isPassing", {
	enumerable: true,
	get: function() {
		return isPassing;
	}
});
Object.defineProperty(exports, "patchDigest", {
	enumerable: true,
	get: function() {
		return patchDigest;
	}
});
