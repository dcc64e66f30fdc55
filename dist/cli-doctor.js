Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_scratch = require("./process-scratch.js");
const require_text = require("./base-text.js");
const require_layout = require("./git-layout.js");
const require_programs = require("./process-programs.js");
const require_git = require("./git-git.js");
const require_preconditions = require("./run-preconditions.js");
const require_agents = require("./agents-index.js");
const require_source = require("./git-source.js");
const require_isolation = require("./sandbox-isolation.js");
const require_cli = require("./cli.js");
const require_flags = require("./cli-flags.js");
async function runCheck(name, look) {
	try {
		return {
			name,
			...await look()
		};
	} catch (error) {
		return {
			name,
			state: "fail",
			found: require_scratch.messageOf(error)
		};
	}
}
const PROBE_SECONDS = 60;
function checkKey({ agent, permissions }, { keyVariable, loginFiles }) {
	const present = permissions.login ? require_preconditions.findLogin(loginFiles).files.length > 0 : !!agent.key;
	const what = permissions.login ? "your login" : keyVariable;
	if (present) return {
		state: "ok",
		found: `${what} is present (not tried: no model is called)`
	};
	return {
		state: "fail",
		found: `${what} is missing`,
		fix: `Export ${keyVariable}, or log in with the agent and pass --login.`
	};
}
async function checkSandbox({ permissions }, vendor, program, home) {
	if (!vendor.sandboxProbe) return {
		state: "ok",
		found: "not needed: this agent gets no shell"
	};
	if (permissions.sandbox === "disabled") return {
		state: "ok",
		found: "disabled, as you asked"
	};
	const { failure } = await require_git.runTool({
		argv: [program, ...vendor.sandboxProbe],
		cwd: home,
		env: {
			...require_programs.allowedEnvironment(),
			HOME: home
		},
		seconds: PROBE_SECONDS
	});
	if (failure) return {
		state: "fail",
		found: require_text.lastLine(failure),
		fix: require_layout.NEXT_STEPS.sandbox_unavailable
	};
	return {
		state: "ok",
		found: "starts"
	};
}
function checkVersion(version, pinned, howToInstall) {
	if (version === pinned) return {
		state: "ok",
		found: version
	};
	return {
		state: "warn",
		found: `${version ?? "unknown"}; Proffer pins ${pinned}`,
		fix: `If it rejects Proffer's flags: ${howToInstall}`
	};
}
async function diagnoseAgent(request, vendor, home) {
	const { distribution } = vendor;
	const isPackage = distribution.kind === "npm";
	const pinned = isPackage ? distribution.version : distribution.pins[0].version;
	const howToInstall = isPackage ? `Run \`npm install -g ${distribution.name}@${pinned}\`.` : `Install it from ${distribution.installPage}.`;
	const key = {
		name: "key",
		...checkKey(request, vendor)
	};
	const program = require_programs.findProgram(vendor.program);
	if (!program) return [{
		name: "agent",
		state: "fail",
		found: `${vendor.program} is not on PATH`,
		fix: howToInstall
	}, key];
	const version = await require_preconditions.versionOf(program, distribution, home);
	return [
		{
			name: "agent",
			state: "ok",
			found: program
		},
		{
			name: "version",
			...checkVersion(version, pinned, howToInstall)
		},
		key,
		await runCheck("sandbox", () => checkSandbox(request, vendor, program, home))
	];
}
const OLDEST_GIT = {
	major: 2,
	minor: 31
};
async function checkGit(signal) {
	const found = require_git.asText(await require_git.git(["--version"], { signal }));
	const [major = 0, minor = 0] = (/(\d+)\.(\d+)/.exec(found) ?? []).slice(1).map(Number);
	if (major === OLDEST_GIT.major ? minor >= OLDEST_GIT.minor : major > OLDEST_GIT.major) return {
		state: "ok",
		found
	};
	return {
		state: "fail",
		found,
		fix: `Install git ${OLDEST_GIT.major}.${OLDEST_GIT.minor} or later.`
	};
}
async function checkRepository({ repo, ref = "HEAD" }, signal) {
	const source = new require_source.Source(repo, signal);
	return {
		state: "ok",
		found: `${source.layout.root} at ${require_text.shortCommit(await source.resolve(ref))}`
	};
}
async function checkConfinement(mode, adapter) {
	const { isolation, refusal } = require_isolation.decideIsolation(mode, await require_isolation.possibleIsolation(mode), require_preconditions.riskOfAgent(adapter));
	if (isolation.kind === "confined") return {
		state: "ok",
		found: `${isolation.bubblewrap} works`
	};
	return {
		state: refusal ? "fail" : "warn",
		found: require_isolation.describeIsolation(isolation),
		fix: isolation.kind === "unavailable" ? isolation.fix : void 0
	};
}
async function doctor(request, signal) {
	require_layout.requirePosix();
	const adapter = require_agents.adapterFor(request.agent.name);
	const { vendor } = adapter;
	return (await Promise.all([
		runCheck("git", () => checkGit(signal)),
		request.source.repo === "synthetic" ? [] : runCheck("repository", () => checkRepository(request.source, signal)),
		vendor ? require_scratch.withScratch((home) => diagnoseAgent(request, vendor, home)) : [],
		runCheck("confinement", () => checkConfinement(request.permissions.confine, adapter))
	])).flat();
}
const verb = {
	usage: "doctor [--agent AGENT] [flags]",
	about: "Checks git, the agent, its key, its sandbox and confinement, without calling a model. Exits with 24 if a run could not start.",
	flags: {
		...require_flags.flagsFor([
			"agent",
			"repo",
			"ref",
			"sandbox",
			"confine",
			"login"
		]),
		...require_flags.JSON_FLAG
	},
	async run(args, signal) {
		const checks = await doctor(require_flags.requestFrom(args), signal);
		return require_cli.printChecks(checks, require_cli.isOn(args.flags.json), require_layout.EXIT_CODES.launch_error);
	}
};
exports.verb = verb;
