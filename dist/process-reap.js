const require_scratch = require("./process-scratch.js");
async function reap(leftovers) {
	for (const job of leftovers) if ("jobTags" in job) await new require_scratch.ProcessTree(job.jobTags, job.leader).kill();
	for (const scratch of leftovers) if ("folder" in scratch) require_scratch.removeFolder(scratch.folder);
}
Object.defineProperty(exports, "reap", {
	enumerable: true,
	get: function() {
		return reap;
	}
});
