const require_source = require("./git-source.js");
let node_timers_promises = require("node:timers/promises");
const require_scratch = require("./process-scratch.js");
const require_text = require("./base-text.js");
const require_event = require("./github-event.js");
const REQUEST_MILLISECONDS = 3e4;
const TRIES = 3;
const LONGEST_WAIT_SECONDS = 10;
function httpStatusOf(error) {
	return error.status;
}
function isRateLimit(error) {
	const { status, response } = error;
	const signs = response?.headers["retry-after"] !== void 0 || response?.headers["x-ratelimit-remaining"] === "0" || /rate limit/i.test(require_scratch.messageOf(error));
	return status === 429 || status === 403 && signs;
}
function secondsBeforeRetry(error, tried) {
	if (isRateLimit(error)) return Number(error.response?.headers["retry-after"] ?? 60);
	return (httpStatusOf(error) ?? 0) >= 500 ? tried : 1e400;
}
function explainGitHubError(error, permission) {
	if (error instanceof require_scratch.UserError) return error;
	const said = `GitHub answered ${httpStatusOf(error) ?? "nothing"}: ${require_text.oneLine(require_scratch.messageOf(error), 300)}.`;
	if (isRateLimit(error)) return new require_scratch.UserError(said, "The token's rate limit is reached; run the job again later.", "github_rate_limit");
	if (![
		401,
		403,
		404
	].includes(httpStatusOf(error) ?? 0)) return new require_scratch.UserError(said, "Run the job again later.", "github_failed");
	return new require_scratch.UserError(said, `The token needs \`${permission}\`; on a fork's or Dependabot's pull request it is read-only.`, "github_permission");
}
var GitHub = class {
	signal;
	octokit;
	repo;
	constructor(repository, token, createOctokit, signal) {
		this.signal = signal;
		const [owner, repo] = repository.split("/");
		if (!owner || !repo) throw new require_scratch.UserError("The repository on GitHub is not known.", "Set GITHUB_REPOSITORY to owner/name.");
		if (!token) throw new require_scratch.UserError("There is no token for GitHub.", "Set `github-token`, or GITHUB_TOKEN on your own machine.", "github_permission");
		this.repo = {
			owner,
			repo
		};
		this.octokit = createOctokit(token);
		this.octokit.hook.before("request", (options) => {
			options.request.signal = AbortSignal.any([signal, AbortSignal.timeout(REQUEST_MILLISECONDS)]);
		});
	}
	async retrying(step) {
		for (let tried = 1;; tried++) try {
			return await step();
		} catch (error) {
			const seconds = secondsBeforeRetry(error, tried);
			if (tried === TRIES || !(seconds <= LONGEST_WAIT_SECONDS) || this.signal.aborted) throw error;
			await (0, node_timers_promises.setTimeout)(seconds * 1e3);
		}
	}
	async pullRequest(number) {
		try {
			const { data } = await this.retrying(() => this.octokit.rest.pulls.get({
				...this.repo,
				pull_number: number
			}));
			return require_event.pullRequestOf(data);
		} catch (error) {
			throw explainGitHubError(error, "pull-requests: read");
		}
	}
	async login() {
		const unlessRefused = (error) => {
			if (isRateLimit(error) || (httpStatusOf(error) ?? 0) >= 500) throw error;
		};
		const user = await this.octokit.rest.users.getAuthenticated().catch(unlessRefused);
		if (user) return user.data.login;
		return `${((await this.octokit.graphql("{ viewer { login } }").catch(unlessRefused))?.viewer.login ?? "github-actions").replace(/\[bot\]$/, "")}[bot]`;
	}
};
async function repositoryFor(event, folder, signal) {
	if (event.repository) return event.repository;
	const remote = await new require_source.Source(folder, signal).setting("remote.origin.url");
	return require_event.repositoryOf(remote ?? "", event.server) ?? "";
}
async function connectToGitHub(event, request, signal) {
	const repository = await repositoryFor(event, request.source.repo, signal);
	const { getOctokit } = await Promise.resolve().then(() => require("./lib-actions-github.js"));
	return new GitHub(repository, request.github.token, getOctokit, signal);
}
Object.defineProperty(exports, "connectToGitHub", {
	enumerable: true,
	get: function() {
		return connectToGitHub;
	}
});
Object.defineProperty(exports, "explainGitHubError", {
	enumerable: true,
	get: function() {
		return explainGitHubError;
	}
});
Object.defineProperty(exports, "httpStatusOf", {
	enumerable: true,
	get: function() {
		return httpStatusOf;
	}
});
