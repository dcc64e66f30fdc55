Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_step = require("./action-step.js");
const require_client = require("./action-client.js");
const require_subject = require("./action-subject.js");
const MAX_COMMENT_BYTES = 65e3;
function markerOf({ purpose, commit, runId, attempt }) {
	return `<!-- proffer:comment ${purpose} commit=${commit} run=${runId}.${attempt} -->`;
}
function stampInComment(body) {
	const [, purpose, commit = "", runId, attempt] = /^<!-- proffer:comment (\w+) commit=(\w+) run=(\d+)\.(\d+) -->/.exec(body ?? "") ?? [];
	return purpose ? {
		purpose,
		commit,
		runId: Number(runId),
		attempt: Number(attempt)
	} : void 0;
}
function isOlder(ours, theirs, head) {
	if (ours.commit !== "none" && theirs.commit !== "none" && ours.commit === head !== (theirs.commit === head)) return theirs.commit === head;
	return (ours.runId - theirs.runId || ours.attempt - theirs.attempt) < 0;
}
async function findComment({ github, pull, author, stamp }) {
	const { octokit, repo } = github;
	const ours = (await octokit.paginate(octokit.rest.issues.listComments, {
		...repo,
		issue_number: pull,
		per_page: 100
	})).find((comment) => comment.user?.login === author && stampInComment(comment.body)?.purpose === stamp.purpose);
	return ours && {
		id: ours.id,
		stamp: stampInComment(ours.body)
	};
}
async function writeComment({ github, pull, stamp }, id, text) {
	const { octokit, repo } = github;
	const body = `${markerOf(stamp)}\n${text}`;
	const { data } = id ? await octokit.rest.issues.updateComment({
		...repo,
		comment_id: id,
		body
	}) : await octokit.rest.issues.createComment({
		...repo,
		issue_number: pull,
		body
	});
	return data.html_url;
}
const MAX_SUGGESTIONS = 50;
const MAX_SUGGESTION_LENGTH = 6e4;
function readings({ lines, oldStart }) {
	const from = lines.findIndex((line) => !line.startsWith(" "));
	const to = lines.findLastIndex((line) => !line.startsWith(" ")) + 1;
	return (lines.slice(from, to).some((line) => !line.startsWith("+")) ? [[from, to]] : [[from - 1, to], [from, to + 1]]).flatMap(([start = 0, end = 0]) => {
		if (start < 0 || end > lines.length) return [];
		const part = lines.slice(start, end);
		const text = part.filter((line) => !line.startsWith("-")).map((line) => `${line.slice(1)}\n`).join("");
		return [{
			first: oldStart + start,
			last: oldStart + start + part.filter((line) => !line.startsWith("+")).length - 1,
			text
		}];
	});
}
function suggestionFor(file, hunk, reviewable) {
	if (!hunk.lines.every((line) => !line.startsWith("\\") && !line.includes("�") && require_step.printable(line) === line) || file.path !== file.oldPath || /^(?:new|deleted|old) /m.test(file.header)) return void 0;
	const fit = readings(hunk).find(({ first, last }) => reviewable.some(({ newStart, newCount }) => first >= newStart && last < newStart + newCount));
	if (!fit || fit.text.length > MAX_SUGGESTION_LENGTH) return void 0;
	const range = fit.first < fit.last ? {
		start_line: fit.first,
		start_side: "RIGHT"
	} : {};
	return {
		path: file.path,
		body: require_step.fenced(fit.text, "suggestion"),
		side: "RIGHT",
		line: fit.last,
		...range
	};
}
function planSuggestions(patch, pullDiffs) {
	const suggestions = [];
	return {
		suggestions,
		rest: require_step.splitDiff(patch).map((file) => {
			const reviewable = require_step.hunksOf(pullDiffs.get(file.path) ?? "");
			const hunks = require_step.hunksOf(file.text);
			const misfits = hunks.filter((hunk) => {
				const suggestion = suggestions.length < MAX_SUGGESTIONS ? suggestionFor(file, hunk, reviewable) : void 0;
				if (suggestion) suggestions.push(suggestion);
				return !suggestion;
			});
			if (misfits.length === hunks.length) return file.text;
			return misfits.length === 0 ? "" : file.header + misfits.map((hunk) => `${[hunk.header, ...hunk.lines].join("\n")}\n`).join("");
		}).join("")
	};
}
async function suggestPatch({ github, pull, author, stamp }, patch, digest) {
	const { octokit } = github;
	const target = {
		...github.repo,
		pull_number: pull
	};
	const files = await octokit.paginate(octokit.rest.pulls.listFiles, {
		...target,
		per_page: 100
	});
	const { suggestions, rest } = planSuggestions(patch, new Map(files.map((file) => [file.filename, file.patch ?? ""])));
	if (suggestions.length === 0) return {
		count: 0,
		rest
	};
	const marker = `<!-- proffer:review ${stamp.purpose} commit=${stamp.commit} patch=${digest.slice(0, 16)} -->`;
	if (!(await octokit.paginate(octokit.rest.pulls.listReviews, {
		...target,
		per_page: 100
	})).some((review) => review.user?.login === author && review.body.startsWith(marker))) {
		const whole = rest ? "That is only part of its patch; the rest is in Proffer's comment." : "That is its whole patch.";
		const body = `${marker}\nAn agent wrote ${require_step.plural(suggestions.length, "suggestion")} for commit ${stamp.commit}. ${whole} Read before you commit.`;
		try {
			await octokit.rest.pulls.createReview({
				...target,
				commit_id: stamp.commit,
				event: "COMMENT",
				body,
				comments: suggestions
			});
		} catch (error) {
			if (require_client.statusOf(error) === 422) return {
				count: 0,
				rest: patch
			};
			throw error;
		}
	}
	return {
		count: suggestions.length,
		rest
	};
}
function stampFor({ evidence: { status }, options }) {
	const { GITHUB_WORKFLOW, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT } = process.env;
	const key = options["comment-key"] ?? [
		GITHUB_WORKFLOW,
		status.request?.step,
		status.agent.name,
		status.request?.model,
		status.request?.repo
	].join("\n");
	return {
		purpose: require_step.sha256(key).slice(0, 16),
		commit: status.source.commit ?? "none",
		runId: Number(GITHUB_RUN_ID) || 0,
		attempt: Number(GITHUB_RUN_ATTEMPT) || 0
	};
}
async function post(github, pull, request) {
	const { evidence, artifact } = request;
	const posting = {
		github,
		pull,
		author: await github.login(),
		stamp: stampFor(request)
	};
	const [{ head }, existing] = await Promise.all([github.pullRequest(pull), findComment(posting)]);
	if (existing && isOlder(posting.stamp, existing.stamp, head)) return "A newer run has already commented, so this one did not.";
	const view = require_step.viewOf(evidence, require_step.hintForArtifact(artifact));
	const { commit } = evidence.status.source;
	const offerable = commit === head && view.tone !== "bad" && !view.patch?.cut ? view.patch?.text : void 0;
	const offered = offerable ? await suggestPatch(posting, offerable, require_step.patchDigest(evidence.status) ?? "") : void 0;
	const notes = [...commit && commit !== head ? [`This is about commit ${commit.slice(0, 12)}. The pull request's head is now ${head.slice(0, 12)}.`] : [], ...offered?.count ? [`The patch is offered as ${require_step.plural(offered.count, "suggestion")} in a review${offered.rest ? "; what does not fit there is below" : ""}.`] : []];
	return `Commented: ${await writeComment(posting, existing?.id, require_step.renderMarkdown(view, {
		limit: MAX_COMMENT_BYTES,
		artifact,
		notes,
		patch: offered?.rest
	}))}`;
}
async function publish(request) {
	const { options, evidence, signal } = request;
	const event = require_subject.readEvent();
	const pull = options.pr ?? event.pullNumber;
	if (!pull) throw new require_step.UserError("There is no pull request to comment on.", "Set `pr`.");
	const reviewed = evidence.status.source.pull_request;
	if (reviewed && reviewed !== pull) throw new require_step.UserError(`The run reviewed pull request ${reviewed}, not ${pull}.`, "Check `artifact-name` and `pr`.");
	const github = new require_client.GitHub(await require_subject.repositoryFor(event, options.repo), options["github-token"], signal);
	try {
		return await github.retrying(() => post(github, pull, request));
	} catch (error) {
		throw require_client.explainGitHubError(error, "pull-requests: write");
	}
}
exports.publish = publish;
