Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_timers_promises = require("node:timers/promises");
const require_github = require("./action-github.js");
const require_step = require("./action-step.js");
const require_subject = require("./action-subject.js");
const REQUEST_MILLISECONDS = 3e4;
const TRIES = 3;
const LONGEST_WAIT_SECONDS = 10;
function statusOf(error) {
	return error.status;
}
function isRateLimit(error) {
	const { status, response } = error;
	const signs = response?.headers["retry-after"] !== void 0 || response?.headers["x-ratelimit-remaining"] === "0" || /rate limit/i.test(require_step.messageOf(error));
	return status === 429 || status === 403 && signs;
}
function secondsBeforeRetry(error, tried) {
	if (isRateLimit(error)) return Number(error.response?.headers["retry-after"] ?? 60);
	return (statusOf(error) ?? 0) >= 500 ? tried : 1e400;
}
function explainGitHubError(error, permission) {
	if (error instanceof require_step.UserError) return error;
	const said = `GitHub answered ${statusOf(error) ?? "nothing"}: ${require_step.oneLine(require_step.messageOf(error), 300)}.`;
	if (isRateLimit(error)) return new require_step.UserError(said, "The token's rate limit is reached; run the job again later.", "github_rate_limit");
	if (![
		401,
		403,
		404
	].includes(statusOf(error) ?? 0)) return new require_step.UserError(said, "Run the job again later.", "github_failed");
	return new require_step.UserError(said, `The token needs \`${permission}\`; on a fork's or Dependabot's pull request it is read-only.`, "github_permission");
}
var GitHub = class {
	signal;
	octokit;
	repo;
	constructor(repository, token, signal) {
		this.signal = signal;
		const [owner, repo] = repository.split("/");
		if (!owner || !repo) throw new require_step.UserError("The repository on GitHub is not known.", "Set GITHUB_REPOSITORY to owner/name.");
		if (!token) throw new require_step.UserError("There is no token for GitHub.", "Set `github-token`, or GITHUB_TOKEN on your own machine.", "github_permission");
		this.repo = {
			owner,
			repo
		};
		this.octokit = require_github.getOctokit(token);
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
			return require_subject.pullRequestOf(data);
		} catch (error) {
			throw explainGitHubError(error, "pull-requests: read");
		}
	}
	async login() {
		const unlessRefused = (error) => {
			if (isRateLimit(error) || (statusOf(error) ?? 0) >= 500) throw error;
		};
		const user = await this.octokit.rest.users.getAuthenticated().catch(unlessRefused);
		if (user) return user.data.login;
		return `${((await this.octokit.graphql("{ viewer { login } }").catch(unlessRefused))?.viewer.login ?? "github-actions").replace(/\[bot\]$/, "")}[bot]`;
	}
};
exports.GitHub = GitHub;
exports.explainGitHubError = explainGitHubError;
exports.statusOf = statusOf;
