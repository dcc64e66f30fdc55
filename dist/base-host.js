const variables = process.env;
const host = {
	variables,
	path: variables.PATH,
	home: variables.HOME ?? variables.USERPROFILE ?? "",
	user: variables.USER,
	configHome: variables.XDG_CONFIG_HOME,
	stateHome: variables.XDG_STATE_HOME,
	sshAgent: variables.SSH_AUTH_SOCK,
	isCi: !!variables.CI,
	wantsColour: !variables.NO_COLOR,
	githubToken: variables.GITHUB_TOKEN || variables.GH_TOKEN,
	downloadMirror: variables.PROFFER_DOWNLOAD_MIRROR,
	editorProject: variables.CURSOR_PROJECT_DIR,
	runner: {
		isPresent: !!variables.GITHUB_ACTIONS,
		isSelfHosted: variables.RUNNER_ENVIRONMENT === "self-hosted",
		temp: variables.RUNNER_TEMP,
		toolCache: variables.RUNNER_TOOL_CACHE,
		workspace: variables.GITHUB_WORKSPACE,
		outputFile: variables.GITHUB_OUTPUT,
		stateFile: variables.GITHUB_STATE,
		summaryFile: variables.GITHUB_STEP_SUMMARY
	},
	workflow: {
		name: variables.GITHUB_WORKFLOW,
		job: variables.GITHUB_JOB,
		step: variables.GITHUB_ACTION,
		runId: variables.GITHUB_RUN_ID,
		attempt: variables.GITHUB_RUN_ATTEMPT,
		actor: variables.GITHUB_ACTOR ?? "",
		eventName: variables.GITHUB_EVENT_NAME ?? "",
		eventFile: variables.GITHUB_EVENT_PATH ?? "",
		repository: variables.GITHUB_REPOSITORY ?? "",
		server: variables.GITHUB_SERVER_URL || "https://github.com"
	}
};
function hostVariables(test) {
	return Object.fromEntries(Object.entries(variables).filter(([name]) => test(name)));
}
Object.defineProperty(exports, "host", {
	enumerable: true,
	get: function() {
		return host;
	}
});
Object.defineProperty(exports, "hostVariables", {
	enumerable: true,
	get: function() {
		return hostVariables;
	}
});
