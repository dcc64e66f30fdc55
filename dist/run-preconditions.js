require("./git-layout.js");
const require_scratch = require("./process-scratch.js");
const require_text = require("./base-text.js");
const require_host = require("./base-host.js");
const require_agents = require("./agents-index.js");
const require_git = require("./git-git.js");
const require_event = require("./github-event.js");
const require_programs = require("./process-programs.js");
let node_path = require("node:path");
let node_fs = require("node:fs");
let node_os = require("node:os");
function tokensIn(file) {
	return [...(0, node_fs.readFileSync)(file, "utf8").matchAll(/(?:token|key|secret)"\s*:\s*"([^"]{16,})"/gi)].map((match) => match[1]);
}
function findLogin(loginFiles) {
	const found = loginFiles.filter((path) => require_scratch.mayAccess((0, node_path.join)((0, node_os.homedir)(), path), node_fs.constants.R_OK)).map((path) => ({
		path,
		real: require_scratch.realPath((0, node_path.join)((0, node_os.homedir)(), path))
	}));
	const plainFiles = found.filter(({ real }) => !require_scratch.isFolder(real));
	return {
		files: found.map(({ real }) => real),
		secrets: plainFiles.flatMap(({ real }) => tokensIn(real)),
		linkInto(home) {
			for (const { path, real } of found) {
				(0, node_fs.mkdirSync)((0, node_path.dirname)((0, node_path.join)(home, path)), { recursive: true });
				(0, node_fs.symlinkSync)(real, (0, node_path.join)(home, path));
			}
			return () => {
				for (const { path, real } of plainFiles) {
					const lent = (0, node_path.join)(home, path);
					if (require_scratch.realPath(lent) === lent && (0, node_fs.lstatSync)(lent, { throwIfNoEntry: false })?.isFile()) require_scratch.writeAtomically(real, (0, node_fs.readFileSync)(lent), 384);
				}
			};
		}
	};
}
const ASK_SECONDS = 3;
function versionOnDisk(program, distribution) {
	const real = require_scratch.realPath(program);
	if (distribution.kind === "archive") return distribution.versionInPath.exec(real)?.[1];
	const folder = `/node_modules/${distribution.name}/`;
	const manifest = `${real.slice(0, real.lastIndexOf(folder))}${folder}package.json`;
	return (0, node_fs.existsSync)(manifest) ? JSON.parse((0, node_fs.readFileSync)(manifest, "utf8")).version : void 0;
}
async function versionOf(program, distribution, home, signal) {
	const known = versionOnDisk(program, distribution);
	if (known) return known;
	const env = {
		...require_programs.allowedEnvironment(),
		HOME: home
	};
	const { stdout, failure } = await require_git.runTool({
		argv: [program, "--version"],
		cwd: home,
		env,
		seconds: ASK_SECONDS,
		signal
	});
	return failure ? null : /^[^{\n]{0,40}?(\d+\.\d+\.\d+[\w.-]{0,40})/.exec(stdout.toString())?.[1] ?? null;
}
const WITHOUT_SECRETS = [
	"pull_request",
	"pull_request_review",
	"pull_request_review_comment"
];
const BY_HAND = ["workflow_dispatch", ""];
function checkTrust(event, pull, run) {
	if (!pull?.fromFork && !event.triggeredByFork) return "trusted";
	if (WITHOUT_SECRETS.includes(event.name) && pull?.number === event.pullNumber) return "trusted";
	const howTo = `start the run by hand with \`pr\` and, as \`ref\`, the full id of the commit that you read${pull ? ` (the head is now ${pull.head})` : ""}.`;
	if (BY_HAND.includes(event.name)) {
		if (require_event.COMMIT_ID.test(run.ref ?? "")) return "trusted";
		throw new require_scratch.UserError("This pull request comes from a fork, and its author can push again at any moment.", `Read it, then ${howTo}`, "untrusted_source");
	}
	if (!run.holdsSecrets) return "only_confined";
	throw new require_scratch.UserError(`On ${event.name}, a fork's code must not meet a key or a passed variable.`, `To review it, ${howTo}`, "untrusted_source");
}
function whyKeyIsEmpty(event, pull) {
	if (event.actor === "dependabot[bot]") return "GitHub gives a run that Dependabot started only Dependabot secrets. Add the key there, or skip these runs with `if:`.";
	if (!pull?.fromFork || !WITHOUT_SECRETS.includes(event.name)) return;
	return "GitHub gives no secrets to a pull request from a fork. Skip these runs with `if:`, and review one by starting the workflow by hand with `pr` and `ref`.";
}
function missingKey({ agent, permissions }, { title, vendor }) {
	if (!vendor || agent.key || permissions.login) return;
	return `${title} has no key: \`api-key\` and ${vendor.keyVariable} are both empty.`;
}
function checkRequest(request, adapter, problems) {
	if (require_agents.hasProblemWith(problems, "agent", "command")) require_agents.refuseProblems(problems);
	const messages = [...adapter.problems?.(request.agent) ?? []];
	if (request.permissions.login && require_host.host.runner.isPresent) messages.push("`login` is for your own machine; in a workflow set `api-key`.");
	if (problems.length + messages.length === 0) return;
	const noKey = missingKey(request, adapter);
	if (noKey) messages.push(noKey);
	require_agents.refuseProblems([...problems, ...messages.map((message) => ({ message }))]);
}
function requireCredentials({ request, adapter, login }, { event, pull }) {
	const noKey = missingKey(request, adapter);
	if (noKey) {
		const usualAdvice = event.name ? "Check that the secret exists and is spelt as in the workflow." : `Export ${adapter.vendor?.keyVariable}, or pass --login to use your own login.`;
		throw new require_scratch.UserError(noKey, whyKeyIsEmpty(event, pull) ?? usualAdvice, "missing_credentials");
	}
	if (adapter.vendor && /[\r\n]/.test(request.agent.key ?? "")) throw new require_scratch.UserError("The key has more than one line.", "Paste it into the secret again.");
	if (login?.files.length === 0) throw new require_scratch.UserError(`No login of ${adapter.title} was found.`, "Log in with the agent's own command, or use a key.", "missing_credentials");
}
function riskOfAgent({ title, vendor }) {
	return vendor?.hasShell ? {
		kind: "agent_shell",
		agentTitle: title
	} : { kind: "none" };
}
function checkAccess(context, origin) {
	const { request, adapter } = context;
	const holdsSecrets = adapter.vendor !== void 0 || Object.keys(request.permissions.env).length > 0;
	const trust = checkTrust(origin.event, origin.pull, {
		ref: request.source.ref,
		holdsSecrets
	});
	requireCredentials(context, origin);
	return trust === "only_confined" ? {
		kind: "fork_beside_tokens",
		eventName: origin.event.name
	} : riskOfAgent(adapter);
}
function needsBrief({ adapter, request }) {
	return adapter.needsBrief?.(request.agent) ?? true;
}
function requireTask(context, { pull }, task) {
	const { base, repo } = context.request.source;
	if (task !== void 0 || !!pull || !!base || repo === "synthetic" || !needsBrief(context)) return;
	throw new require_scratch.UserError("There is no prompt, and no change to review.", "Set `prompt` or `prompt-file`, or `base` or `pr` for a review.");
}
function checkChange(context, subject, task) {
	const { commit, change, record } = subject;
	if (!record.merge_base || change) return [];
	const where = record.subfolder && ` in ${record.subfolder}/`;
	const problem = `Commit ${require_text.shortCommit(commit)} changes nothing${where} since its merge base ${require_text.shortCommit(record.merge_base)}.`;
	if (task !== void 0 || !needsBrief(context)) return [problem];
	throw new require_scratch.UserError(problem, "Check `ref` and `base`. For a subfolder, a workflow needs a `paths:` filter.", "no_change");
}
Object.defineProperty(exports, "checkAccess", {
	enumerable: true,
	get: function() {
		return checkAccess;
	}
});
Object.defineProperty(exports, "checkChange", {
	enumerable: true,
	get: function() {
		return checkChange;
	}
});
Object.defineProperty(exports, "checkRequest", {
	enumerable: true,
	get: function() {
		return checkRequest;
	}
});
Object.defineProperty(exports, "findLogin", {
	enumerable: true,
	get: function() {
		return findLogin;
	}
});
Object.defineProperty(exports, "needsBrief", {
	enumerable: true,
	get: function() {
		return needsBrief;
	}
});
Object.defineProperty(exports, "requireTask", {
	enumerable: true,
	get: function() {
		return requireTask;
	}
});
Object.defineProperty(exports, "riskOfAgent", {
	enumerable: true,
	get: function() {
		return riskOfAgent;
	}
});
Object.defineProperty(exports, "versionOf", {
	enumerable: true,
	get: function() {
		return versionOf;
	}
});
