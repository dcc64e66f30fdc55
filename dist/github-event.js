let node_fs = require("node:fs");
const require_scratch = require("./process-scratch.js");
const require_host = require("./base-host.js");
const require_layout = require("./git-layout.js");
const COMMIT_ID = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/i;
function pullRequestOf(data) {
	const [head, base] = [require_layout.objectIn(data.head), require_layout.objectIn(data.base)];
	const number = require_layout.countIn(data.number);
	if (!number || ![head.sha, base.sha].every((sha) => COMMIT_ID.test(require_layout.textIn(sha)))) throw new require_scratch.UserError("The pull request's data lacks its number or its commits.", "Check the event's payload.");
	const fromFork = head.repo === null || require_layout.objectIn(head.repo).full_name !== require_layout.objectIn(base.repo).full_name;
	return {
		number,
		title: require_layout.textIn(data.title),
		body: require_layout.textIn(data.body),
		head: require_layout.textIn(head.sha),
		headRef: require_layout.textIn(head.ref),
		base: require_layout.textIn(base.sha),
		fromFork
	};
}
function readEvent() {
	const { eventName: name, eventFile: path, repository, server, actor } = require_host.host.workflow;
	const payload = require_layout.objectIn(name && (0, node_fs.existsSync)(path) ? JSON.parse((0, node_fs.readFileSync)(path, "utf8")) : void 0);
	const pull = payload.pull_request ? {
		number: payload.number,
		...require_layout.objectIn(payload.pull_request)
	} : void 0;
	const issue = require_layout.objectIn(payload.issue);
	const triggerRepository = require_layout.textIn(require_layout.objectIn(require_layout.objectIn(payload.workflow_run).head_repository).full_name);
	return {
		name,
		repository,
		server,
		actor,
		pullNumber: require_layout.countIn(pull?.number ?? (issue.pull_request ? issue.number : void 0)) ?? void 0,
		pull,
		triggeredByFork: name === "workflow_run" && triggerRepository.toLowerCase() !== repository.toLowerCase()
	};
}
function repositoryOf(url, server) {
	const [, host, path] = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^/:]+)(?::\d+(?=\/))?[:/]([^/]+\/[^/]+?)(?:\.git)?\/?$/.exec(url) ?? [];
	return host?.toLowerCase() === new URL(server).hostname ? path : void 0;
}
Object.defineProperty(exports, "COMMIT_ID", {
	enumerable: true,
	get: function() {
		return COMMIT_ID;
	}
});
Object.defineProperty(exports, "pullRequestOf", {
	enumerable: true,
	get: function() {
		return pullRequestOf;
	}
});
Object.defineProperty(exports, "readEvent", {
	enumerable: true,
	get: function() {
		return readEvent;
	}
});
Object.defineProperty(exports, "repositoryOf", {
	enumerable: true,
	get: function() {
		return repositoryOf;
	}
});
