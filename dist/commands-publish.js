const require_scratch = require("./process-scratch.js");
const require_host = require("./base-host.js");
const require_text = require("./base-text.js");
const require_view = require("./report-view.js");
const require_connect = require("./github-connect.js");
const require_event = require("./github-event.js");
const require_diff = require("./git-diff.js");
const require_github_text = require("./report-github-text.js");
const require_markup = require("./report-markup.js");
const require_html = require("./report-html.js");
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
	if (!hunk.lines.every((line) => !line.startsWith("\\") && !line.includes("�") && require_text.printable(line) === line) || file.path !== file.oldPath || /^(?:new|deleted|old) /m.test(file.header)) return;
	const fit = readings(hunk).find(({ first, last }) => reviewable.some(({ newStart, newCount }) => first >= newStart && last < newStart + newCount));
	if (!fit || fit.text.length > MAX_SUGGESTION_LENGTH) return;
	const range = fit.first < fit.last ? {
		start_line: fit.first,
		start_side: "RIGHT"
	} : {};
	return {
		path: file.path,
		body: require_text.fenced(fit.text, "suggestion"),
		side: "RIGHT",
		line: fit.last,
		...range
	};
}
function planSuggestions(patch, pullDiffs) {
	const suggestions = [];
	return {
		suggestions,
		rest: require_diff.splitDiff(patch).map((file) => {
			const reviewable = require_diff.hunksOf(pullDiffs.get(file.path) ?? "");
			const hunks = require_diff.hunksOf(file.text);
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
		const body = `${marker}\nAn agent wrote ${require_text.plural(suggestions.length, "suggestion")} for commit ${stamp.commit}. ${whole} Read before you commit.`;
		try {
			await octokit.rest.pulls.createReview({
				...target,
				commit_id: stamp.commit,
				event: "COMMENT",
				body,
				comments: suggestions
			});
		} catch (error) {
			if (require_connect.httpStatusOf(error) === 422) return {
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
const MARKS = {
	good: "✅",
	neutral: "📝",
	bad: "❌"
};
function folded(title, content, open = false) {
	return [`<details${open ? " open" : ""}><summary>${require_github_text.escapeForGitHub(require_markup.markup`${title}`.source)}</summary>\n\n${content}\n\n</details>`];
}
function titled(title, parts) {
	return parts.length > 0 ? [`#### ${title}`, ...parts] : [];
}
function testItem({ kind, name, message }) {
	const needsReading = (kind === "broken" || kind === "changed") && message;
	return require_markup.markup`<strong>${kind}</strong> <code>${require_text.clip(name, 300)}</code>${needsReading && require_markup.markup`<pre>${require_text.clip(message, 800)}</pre>`}`;
}
function compose(view, frame, room) {
	const { status, answer, next } = view;
	const { artifact, patch = view.patch?.text } = frame;
	const link = artifact?.url ? `[the artifact](${artifact.url})` : "the artifact";
	const shortened = (name, cut) => cut ? [`_Shortened. The whole text is \`${name}\` in ${link}._`] : [];
	const list = (items) => {
		let left = room;
		const shown = items.map((item) => require_markup.markup`<li>${item}</li>`).filter((item) => (left -= item.source.length) >= 0);
		const more = shown.length < items.length && require_markup.markup`<li>… and ${items.length - shown.length} more</li>`;
		return items.length > 0 ? [require_github_text.escapeForGitHub(require_markup.markup`<ul>${shown}${more}</ul>`.source)] : [];
	};
	const verdict = require_markup.markup`<p><code>${require_view.verdictLine(status)}</code>${status.source.commit && ` on commit ${status.source.commit}`}<br>${require_text.clip(status.detail, Math.min(room, 2e3))}</p>`;
	const diff = patch && [
		require_github_text.codeBlock(require_text.clip(patch, room), "diff"),
		...shortened("proposed.patch", view.patch?.cut || patch.length > room),
		...titled("Repairs", list(status.patch.repairs))
	];
	const invitation = `${artifact ? `Download ${link}; its \`report.html\` shows the whole run. ` : ""}${next.text}`;
	return [
		`### ${MARKS[view.tone]} Proffer: ${view.headline}`,
		require_github_text.escapeForGitHub(verdict.source),
		...(frame.notes ?? []).map(require_github_text.paragraphForGitHub),
		...titled("Tests", [
			...view.tests ? [require_github_text.paragraphForGitHub(require_text.clip(view.tests.sentence, 2e3))] : [],
			...list((view.tests?.rows ?? []).map(testItem)),
			...list(view.commandRuns.map((run) => require_markup.markup`${run.passed ? "✅" : "❌"} ${run.title}: <code>${run.summary}</code>`))
		]),
		...titled("Warnings", list(view.warnings)),
		...titled("Answer", answer ? [`<div>${require_github_text.escapeForGitHub(require_html.renderProse(require_text.clip(answer.text, room)))}</div>`, ...shortened("answer.txt", answer.cut || answer.text.length > room)] : []),
		...titled("Findings", list(status.findings.map(({ severity, file, line, message }) => require_markup.markup`<strong>${severity}</strong> <code>${file}:${line}</code> ${message}`))),
		...diff ? folded(`Patch (${require_text.clip(status.patch.detail, 100)})`, diff.join("\n\n"), diff[0].length < 4e3) : [],
		...status.wrapper_exit !== 0 && view.stderr ? folded("End of stderr", require_github_text.escapeForGitHub(require_markup.markup`<pre>${view.stderr.slice(-room)}</pre>`.source)) : [],
		...titled("Decision", list(view.decisions)),
		...titled("Next", [...invitation ? [invitation] : [], ...next.commands.length > 0 ? [require_github_text.codeBlock(require_text.clip(next.commands.join("\n"), 4e3), "sh")] : []]),
		...folded("About this run", list(view.facts.map(([label, value]) => `${label}: ${require_text.clip(value, 300)}`)).join(""))
	].join("\n\n");
}
function renderMarkdown(view, frame) {
	for (let room = frame.limit;; room = Math.floor(room * .7)) {
		const text = `${compose(view, frame, room)}\n`;
		if (Buffer.byteLength(text) <= frame.limit || room < 100) return text;
	}
}
function stampFor({ evidence: { status }, request }) {
	const { workflow } = require_host.host;
	const key = request.github.commentKey ?? [
		workflow.name,
		status.request?.step,
		status.agent.name,
		status.request?.model,
		status.request?.repo
	].join("\n");
	return {
		purpose: require_scratch.sha256(key).slice(0, 16),
		commit: status.source.commit ?? "none",
		runId: Number(workflow.runId) || 0,
		attempt: Number(workflow.attempt) || 0
	};
}
async function post(github, pull, start) {
	const { evidence, artifact } = start;
	const posting = {
		github,
		pull,
		author: await github.login(),
		stamp: stampFor(start)
	};
	const [{ head }, existing] = await Promise.all([github.pullRequest(pull), findComment(posting)]);
	if (existing && isOlder(posting.stamp, existing.stamp, head)) return "A newer run has already commented, so this one did not.";
	const view = require_view.viewOf(evidence, require_view.hintForArtifact(artifact));
	const { commit } = evidence.status.source;
	const offerable = commit === head && view.tone !== "bad" && !view.patch?.cut ? view.patch?.text : void 0;
	const offered = offerable ? await suggestPatch(posting, offerable, require_view.patchDigest(evidence.status) ?? "") : void 0;
	const notes = [];
	if (commit && commit !== head) notes.push(`This is about commit ${require_text.shortCommit(commit)}. The pull request's head is now ${require_text.shortCommit(head)}.`);
	if (offered?.count) {
		const rest = offered.rest ? "; what does not fit there is below" : "";
		notes.push(`The patch is offered as ${require_text.plural(offered.count, "suggestion")} in a review${rest}.`);
	}
	const text = renderMarkdown(view, {
		limit: MAX_COMMENT_BYTES,
		artifact,
		notes,
		patch: offered?.rest
	});
	return `Commented: ${await writeComment(posting, existing?.id, text)}`;
}
async function publish(start) {
	const { request, evidence, signal } = start;
	const event = require_event.readEvent();
	const pull = request.source.pullNumber ?? event.pullNumber;
	if (!pull) throw new require_scratch.UserError("There is no pull request to comment on.", "Set `pr`.");
	const reviewed = evidence.status.source.pull_request;
	if (reviewed && reviewed !== pull) throw new require_scratch.UserError(`The run reviewed pull request ${reviewed}, not ${pull}.`, "Check `artifact-name` and `pr`.");
	const github = await require_connect.connectToGitHub(event, request, signal);
	try {
		return await github.retrying(() => post(github, pull, start));
	} catch (error) {
		throw require_connect.explainGitHubError(error, "pull-requests: write");
	}
}
Object.defineProperty(exports, "publish", {
	enumerable: true,
	get: function() {
		return publish;
	}
});
Object.defineProperty(exports, "renderMarkdown", {
	enumerable: true,
	get: function() {
		return renderMarkdown;
	}
});
