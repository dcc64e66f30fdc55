export interface WorkflowSpec {
  /** `owner/repo@ref` of the Action. */
  uses: string;
  agent: string;
  /** The name of the secret that holds the agent's key. */
  secret?: string;
  model?: string;
  test?: string;
  setup?: string;
  /** A command that provides the package manager. */
  installTool?: string;
}

const PREPARE = `      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false`;

/**
 * A JSON string is a YAML string too. The runner would evaluate an expression in it, so its opening
 * is spelt as text.
 */
function scalar(text: string): string {
  const plain = /^[a-z][\w./-]*(?: [\w./-]+)*$/i.test(text) && !/^(?:true|false|null)$/i.test(text);
  return plain ? text : JSON.stringify(text.replaceAll("${{", () => "${{ '${{' }}"));
}

function inputs(lines: readonly (string | false | undefined)[]): string {
  return `        with:\n${lines
    .filter(Boolean)
    .map((line) => `          ${line}`)
    .join("\n")}`;
}

function reviewJob({ uses, agent, secret, model, test }: WorkflowSpec): string {
  const cursor = agent === "cursor";
  const outputs = "    outputs:\n      artifact-name: ${{ steps.proffer.outputs.artifact-name }}\n";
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
${test ? outputs : ""}    steps:
${PREPARE}
      - id: proffer
        uses: ${uses}
${inputs([
  `agent: ${agent}`,
  agent === "simulator" && "repo: .",
  secret && `api-key: \${{ secrets.${secret} }} # zizmor: ignore[secrets-outside-env]`,
  model
    ? `model: ${scalar(model)}`
    : cursor && "model: auto # the one model that every Cursor plan allows",
  cursor && "trust: true # Cursor refuses a fresh checkout without it; it approves no command",
  cursor &&
    "sandbox: disabled # Cursor's own cannot start on a hosted runner; shell commands stay denied",
  "confine: required",
  "pr: ${{ inputs.pr }}",
  "ref: ${{ inputs.ref }}",
  !test && "comment: true",
])}
`;
}

function laterJobs({ uses, test = "", setup, installTool }: WorkflowSpec): string {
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
${inputs(["mode: verify", artifact, setup && `setup: ${scalar(setup)}`, `test: ${scalar(test)}`, "confine: required"])}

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
${inputs(["mode: publish", artifact, "pr: ${{ inputs.pr }}"])}
`;
}

/** A workflow for pull requests and manual runs. With a test command it has three jobs. */
export function renderWorkflow(given: WorkflowSpec): string {
  const pinned = /@[0-9a-f]{40}$|^\.\//.test(given.uses);
  const spec = {
    ...given,
    uses: pinned
      ? given.uses
      : `${given.uses} # zizmor: ignore[unpinned-uses] a commit id is safer than a tag`,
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
