// The one place that reads this process's environment. A lint rule keeps `process.env` out of every
// other file.

export type Environment = Record<string, string | undefined>;

const variables: Readonly<Environment> = process.env;

const server = variables.GITHUB_SERVER_URL || "https://github.com";
const { GITHUB_REPOSITORY: repository = "", GITHUB_RUN_ID: runId } = variables;

export const host = {
  /** For a variable that a user or an agent names, and for passing variables on. */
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
  /** Set by the Cursor editor for its hooks. */
  editorProject: variables.CURSOR_PROJECT_DIR,

  /** GitHub's runner. Elsewhere all of it is empty. */
  runner: {
    isPresent: !!variables.GITHUB_ACTIONS,
    isGitHubHosted: variables.RUNNER_ENVIRONMENT === "github-hosted",
    temp: variables.RUNNER_TEMP,
    toolCache: variables.RUNNER_TOOL_CACHE,
    workspace: variables.GITHUB_WORKSPACE,
    outputFile: variables.GITHUB_OUTPUT,
    stateFile: variables.GITHUB_STATE,
    summaryFile: variables.GITHUB_STEP_SUMMARY,
  },

  /** The workflow run that this process is part of. */
  workflow: {
    name: variables.GITHUB_WORKFLOW,
    job: variables.GITHUB_JOB,
    step: variables.GITHUB_ACTION,
    runId,
    runPage: repository && runId ? `${server}/${repository}/actions/runs/${runId}` : undefined,
    attempt: variables.GITHUB_RUN_ATTEMPT,
    actor: variables.GITHUB_ACTOR ?? "",
    /** Where this Action came from, such as OWNER/proffer, and its tag or commit. */
    actionRepository: variables.GITHUB_ACTION_REPOSITORY,
    actionRef: variables.GITHUB_ACTION_REF,
    eventName: variables.GITHUB_EVENT_NAME ?? "",
    eventFile: variables.GITHUB_EVENT_PATH ?? "",
    repository,
    apiUrl: variables.GITHUB_API_URL,
    server,
  },
} as const;

/** The host's variables whose names pass `test`. */
export function hostVariables(test: (name: string) => boolean): Environment {
  return Object.fromEntries(Object.entries(variables).filter(([name]) => test(name)));
}

/** Keeps a variable from the processes that this one starts from now on. */
export function removeHostVariable(name: string): void {
  delete process.env[name];
}
