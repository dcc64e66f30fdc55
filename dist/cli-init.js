Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
const require_agents = require("./agents-index.js");
const require_scratch = require("./process-scratch.js");
const require_layout = require("./git-layout.js");
const require_project = require("./verify-project-index.js");
const require_scaffold = require("./team-scaffold.js");
const require_cli = require("./cli.js");
const require_flags = require("./cli-flags.js");
const PREPARE = `      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Set up confinement
        run: |
          command -v bwrap || { sudo apt-get update -q && sudo apt-get install -qy bubblewrap; }
          bwrap --unshare-user --ro-bind / / true || sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0`;
function scalar(text) {
	return /^[a-z][\w./-]*(?: [\w./-]+)*$/i.test(text) && !/^(?:true|false|null)$/i.test(text) ? text : JSON.stringify(text.replaceAll("${{", () => "${{ '${{' }}"));
}
function inputs(lines) {
	return `        with:\n${lines.filter(Boolean).map((line) => `          ${line}`).join("\n")}`;
}
function reviewJob({ uses, agent, secret, model, test }) {
	const cursor = agent === "cursor";
	return `  review:
    name: Review
    # GitHub gives no secrets to forks and Dependabot. Review those by hand, with pr and ref.
    if: >-
      github.event_name == 'workflow_dispatch' ||
      (github.event.pull_request.head.repo.full_name == github.repository &&
      github.event.pull_request.user.login != 'dependabot[bot]')
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pull-requests: ${test ? "read # to look the pull request up in a manual run" : "write # for the comment"}
${test ? "    outputs:\n      artifact-name: ${{ steps.proffer.outputs.artifact-name }}\n" : ""}    steps:
${PREPARE}
      - id: proffer
        uses: ${uses}
${inputs([
		`agent: ${agent}`,
		agent === "simulator" && "repo: .",
		secret && `api-key: \${{ secrets.${secret} }} # zizmor: ignore[secrets-outside-env]`,
		model ? `model: ${scalar(model)}` : cursor && "model: auto # the one model that every Cursor plan allows",
		cursor && "trust: true # Cursor refuses a fresh checkout without it; it approves no command",
		cursor && "sandbox: disabled # Cursor's own cannot start on a hosted runner; shell commands stay denied",
		"confine: required",
		"pr: ${{ inputs.pr }}",
		"ref: ${{ inputs.ref }}",
		!test && "comment: true"
	])}
`;
}
function laterJobs({ uses, test = "", setup, installTool }) {
	const toolStep = installTool ? `\n      - run: ${scalar(installTool)}` : "";
	const artifact = "artifact-name: ${{ needs.review.outputs.artifact-name }}";
	return `
  verify:
    name: Test the patch
    # This job runs code that a model wrote, so it has no key and cannot write.
    needs: review
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
${PREPARE}${toolStep}
      - uses: ${uses}
${inputs([
		"mode: verify",
		artifact,
		setup && `setup: ${scalar(setup)}`,
		`test: ${scalar(test)}`,
		"confine: required"
	])}

  publish:
    name: Comment
    # This job can write, so it runs no agent and no code of the repository.
    needs: [review, verify]
    if: \${{ !cancelled() && needs.review.outputs.artifact-name != '' }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pull-requests: write # for the comment
    steps:
      - uses: ${uses}
${inputs([
		"mode: publish",
		artifact,
		"pr: ${{ inputs.pr }}"
	])}
`;
}
function renderWorkflow(given) {
	const pinned = /@[0-9a-f]{40}$|^\.\//.test(given.uses);
	const spec = {
		...given,
		uses: pinned ? given.uses : `${given.uses} # zizmor: ignore[unpinned-uses] a commit id is safer than a tag`
	};
	return `name: Proffer

on:
  pull_request:
  workflow_dispatch:
    inputs:
      pr:
        description: The pull request to review
        required: true
      ref:
        description: For a fork, the full id of the commit that you have read

permissions: {}

concurrency:
  group: proffer-\${{ github.event.pull_request.number || inputs.pr }}
  cancel-in-progress: true

jobs:
${reviewJob(spec)}${spec.test ? laterJobs(spec) : ""}`;
}
const PLACEHOLDER_ACTION = "OWNER/proffer@v1";
function initWorkflow({ agent: { name: agent, model }, checks }, uses) {
	if (agent === "command") throw new require_scratch.UserError("`init` writes workflows for the named agents.", "Choose one with --agent, then edit the file.");
	if (!/^(?:[\w.-]+\/[\w./-]+@[\w./-]+|\.\/[\w./-]*)$/.test(uses)) throw new require_scratch.UserError(`--uses ${uses} does not name an action.`, "Write it as owner/repo@ref.");
	const layout = require_layout.findGitLayout(".");
	if (!layout) throw new require_scratch.UserError("This folder is not in a git repository.", "Run `init` in the repository that is to get the workflow.");
	const project = require_project.isAutomatic(checks.test) ? require_project.projectInWorkingTree(layout.root) : void 0;
	const commands = require_project.isAutomatic(checks.test) ? {
		...project,
		setup: checks.setup ?? project?.setup
	} : checks;
	const secret = require_agents.adapterFor(agent).vendor?.keyVariable;
	const path = (0, node_path.join)(layout.root, ".github/workflows/proffer.yml");
	if (!require_scratch.writeIfAbsent(path, renderWorkflow({
		uses,
		agent,
		secret,
		model,
		...commands
	}))) throw new require_scratch.UserError(`${path} exists, and \`init\` never overwrites.`, "Rename or remove it first.");
	return {
		path,
		secret,
		project
	};
}
const verb = {
	usage: "init [--agent AGENT] [--test COMMAND] [--uses OWNER/REPO@REF] | init --team",
	about: "Writes .github/workflows/proffer.yml, with jobs that verify and publish if a test command is given or follows from the project's manifest. It never overwrites.",
	flags: {
		...require_flags.flagsFor([
			"agent",
			"model",
			"test",
			"setup"
		]),
		uses: {
			value: "ACTION",
			about: "Where this Action is hosted, as owner/repo@ref."
		},
		team: { about: "Create the team's folders and role files instead." },
		...require_flags.flagsFor(["dir"])
	},
	run(args) {
		const request = require_flags.requestFrom(args);
		if (require_cli.isOn(args.flags.team)) {
			const created = require_scaffold.scaffoldTeam(request.team.dir, {
				agent: args.flags.agent,
				model: request.agent.model,
				check: request.checks.test,
				setup: request.checks.setup
			});
			require_cli.print(created.length > 0 ? created.map((path) => `Wrote ${path}\n`).join("") : `${request.team.dir} is complete already.\n`);
			require_cli.print("Next: proffer tasks new 'what you want', then proffer patrol with the agent's flags, such as --agent claude\n");
			return 0;
		}
		const { path, secret, project } = initWorkflow(request, args.flags.uses ?? "OWNER/proffer@v1");
		require_cli.print(`Wrote ${path}\n`);
		if (project) require_cli.print(`${require_project.describeCommands(project)}\n`);
		if (secret) require_cli.print(`Add your key as the repository secret ${secret}:\n  gh secret set ${secret}\n`);
		if (!args.flags.uses) require_cli.print(`In that file, replace ${PLACEHOLDER_ACTION} with the repository and commit where you host Proffer.\n`);
		return 0;
	}
};
exports.verb = verb;
