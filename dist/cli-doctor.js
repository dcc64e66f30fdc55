Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_agents = require("./cli-agents.js");
const require_version = require("./cli-version.js");
const require_cli = require("./cli.js");
const require_paths = require("./cli-paths.js");
const require_source = require("./cli-source.js");
const require_option_flags = require("./cli-option-flags.js");
const require_programs = require("./cli-programs.js");
const require_mounts = require("./cli-mounts.js");
const OLDEST_GIT = [2, 31];
async function checked(name, look) {
	try {
		return {
			name,
			...await look()
		};
	} catch (error) {
		return {
			name,
			state: "fail",
			found: require_cli.messageOf(error)
		};
	}
}
async function checkGit() {
	const found = await require_paths.git(["--version"]);
	const [major = 0, minor = 0] = (/(\d+)\.(\d+)/.exec(found) ?? []).slice(1).map(Number);
	return (major - OLDEST_GIT[0] || minor - OLDEST_GIT[1]) >= 0 ? {
		state: "ok",
		found
	} : {
		state: "fail",
		found,
		fix: `Install git ${OLDEST_GIT.join(".")} or later.`
	};
}
async function checkRepository(options) {
	const source = new require_source.Source(options.repo);
	return {
		state: "ok",
		found: `${source.layout.root} at ${(await source.resolve(options.ref ?? "HEAD")).slice(0, 12)}`
	};
}
async function checkConfinement(options, vendor) {
	if (options.confine === "off") return {
		state: "warn",
		found: "`confine` is off"
	};
	const found = await require_mounts.confinementAvailability();
	if ("bubblewrap" in found) return {
		state: "ok",
		found: `${found.bubblewrap} works`
	};
	return {
		state: options.confine === "required" || vendor?.hasShell ? "fail" : "warn",
		found: found.problem,
		fix: found.fix
	};
}
function checkKey(options, { keyVariable, loginFiles }) {
	const present = options.login ? require_version.findLogin(loginFiles).files.length > 0 : !!process.env[keyVariable]?.trim();
	const what = options.login ? "your login" : keyVariable;
	if (present) return {
		name: "key",
		state: "ok",
		found: `${what} is present (not tried: no model is called)`
	};
	return {
		name: "key",
		state: "fail",
		found: `${what} is missing`,
		fix: `Export ${keyVariable}, or log in with the agent and pass --login.`
	};
}
async function checkSandbox(options, { sandboxProbe }, program, home) {
	if (!sandboxProbe) return {
		state: "ok",
		found: "not needed: this agent gets no shell"
	};
	if (options.sandbox === "disabled") return {
		state: "ok",
		found: "disabled, as you asked"
	};
	const { failure } = await require_paths.runTool({
		argv: [program, ...sandboxProbe],
		cwd: home,
		env: {
			...require_programs.allowedEnvironment(),
			HOME: home
		},
		seconds: 60
	});
	return failure ? {
		state: "fail",
		found: require_cli.lastLine(failure),
		fix: require_cli.NEXT_STEPS.sandbox_unavailable
	} : {
		state: "ok",
		found: "starts"
	};
}
async function checkVendor(options, vendor, home) {
	const { distribution } = vendor;
	const pinned = distribution.kind === "npm" ? distribution.version : distribution.pins[0].version;
	const install = distribution.kind === "npm" ? `Run \`npm install -g ${distribution.name}@${pinned}\`.` : "Install it from https://cursor.com/install.";
	const program = require_programs.findProgram(vendor.program);
	if (!program) return [{
		name: "agent",
		state: "fail",
		found: `${vendor.program} is not on PATH`,
		fix: install
	}, checkKey(options, vendor)];
	const version = await require_version.versionOf(program, distribution, home);
	const other = {
		state: "warn",
		found: `${version ?? "unknown"}; Proffer pins ${pinned}`,
		fix: `If it rejects Proffer's flags: ${install}`
	};
	return [
		{
			name: "agent",
			state: "ok",
			found: program
		},
		{
			name: "version",
			...version === pinned ? {
				state: "ok",
				found: version
			} : other
		},
		checkKey(options, vendor),
		await checked("sandbox", () => checkSandbox(options, vendor, program, home))
	];
}
async function doctor(options) {
	require_cli.requirePosix();
	const { vendor } = require_agents.ADAPTERS[options.agent];
	return (await Promise.all([
		checked("git", checkGit),
		options.repo === "synthetic" ? [] : checked("repository", () => checkRepository(options)),
		vendor ? require_cli.withScratch((home) => checkVendor(options, vendor, home)) : [],
		checked("confinement", () => checkConfinement(options, vendor))
	])).flat();
}
const command = {
	usage: "doctor [--agent AGENT] [flags]",
	about: "Checks git, the agent, its key, its sandbox and confinement, without calling a model. Exits with 24 if a run could not start.",
	flags: {
		...require_option_flags.flagsFor([
			"agent",
			"repo",
			"ref",
			"sandbox",
			"confine",
			"login"
		]),
		...require_option_flags.JSON_FLAG
	},
	run: async (args) => require_cli.printChecks(await doctor(require_option_flags.parseOptions(require_option_flags.inputsFrom(args))), require_cli.isOn(args.flags.json), require_cli.EXIT_CODES.launch_error)
};
exports.command = command;
