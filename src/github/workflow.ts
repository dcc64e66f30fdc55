import type { ToolchainStep } from "./toolchain-steps.ts";

export interface WorkflowSpec {
  /** `owner/repo@ref` of the Action. */
  uses: string;
  agent: string;
  /** The name of the secret that holds the agent's key. */
  secret?: string;
  model?: string;
  test?: string;
  setup?: string;
  /** The steps that provide the project's toolchain. */
  toolchain: readonly ToolchainStep[];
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

function toolchainSteps({ toolchain }: WorkflowSpec): string {
  const render = (step: ToolchainStep): string =>
    "run" in step
      ? `      - run: ${scalar(step.run)}\n`
      : `      - uses: ${step.uses}\n${inputs(step.with)}\n`;
  return toolchain.map(render).join("");
}

function agentJob(spec: WorkflowSpec): string {
  const { uses, agent, secret, model, test, setup } = spec;
  const cursor = agent === "cursor";
  return `  agent:
    name: Agent
    # This job has the key, so it cannot write. Proffer checks that whoever comments has write access.
    # GitHub gives no secrets to forks and Dependabot. Review those by hand, with pr and ref.
    if: >-
      github.event_name == 'workflow_dispatch' ||
      startsWith(github.event.comment.body, '/proffer') ||
      (github.event_name == 'pull_request' &&
      github.event.pull_request.head.repo.full_name == github.repository &&
      github.event.pull_request.user.login != 'dependabot[bot]')
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
      issues: read # for the issue and its comments
      pull-requests: read # for the pull request and the earlier review
    outputs:
      artifact-name: \${{ steps.proffer.outputs.artifact-name }}
    steps:
${PREPARE}
${toolchainSteps(spec)}      - id: proffer
        uses: ${uses}
${inputs([
  `agent: ${agent}`,
  agent === "simulator" && "repo: .",
  secret && `api-key: \${{ secrets.${secret} }} # zizmor: ignore[secrets-outside-env]`,
  model
    ? `model: ${scalar(model)}`
    : cursor && "model: auto # the one model that every Cursor plan allows",
  cursor && "trust: true # Cursor has to be told to trust a new checkout. This approves no command",
  cursor &&
    "sandbox: disabled # Cursor's own cannot start on a hosted runner; shell commands stay denied",
  "confine: required",
  "prompt: ${{ inputs.prompt }}",
  "pr: ${{ inputs.pr }}",
  "issue: ${{ inputs.issue }}",
  "ref: ${{ inputs.ref }}",
  test && setup && `setup: ${scalar(setup)}`,
  test && `test: ${scalar(test)}`,
  test && "rounds: 2 # a second round if the patch fails the tests",
])}
`;
}

function replyJob({ uses }: WorkflowSpec): string {
  return `  reply:
    name: Reply
    # This job can write, so it runs no agent and no code of the repository.
    needs: agent
    if: >-
      !cancelled() && needs.agent.result != 'skipped' && needs.agent.outputs.artifact-name != '' &&
      (github.event_name != 'workflow_dispatch' || inputs.pr || inputs.issue)
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      issues: write # for a reply on an issue
      pull-requests: write # for the comment and the review
    steps:
      - uses: ${uses}
${inputs([
  "mode: publish",
  "artifact-name: ${{ needs.agent.outputs.artifact-name }}",
  "pr: ${{ inputs.pr }}",
  "issue: ${{ inputs.issue }}",
])}
`;
}

/** A workflow for pull requests, `/proffer` comments and manual runs. */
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
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]
  workflow_dispatch:
    inputs:
      prompt:
        description: The task. Without one, the pull request is reviewed or the issue resolved
      pr:
        description: The number of a pull request
      issue:
        description: The number of an issue
      ref:
        description: For a fork's pull request, the full id of the commit that you have read

permissions: {}

# A push cancels the review of the push before. Each request runs to its end.
concurrency:
  group: proffer-\${{ github.event_name == 'pull_request' && github.ref || github.run_id }}
  cancel-in-progress: true

jobs:
${agentJob(spec)}
${replyJob(spec)}`;
}
