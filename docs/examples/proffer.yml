name: Proffer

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
  group: proffer-${{ github.event_name == 'pull_request' && github.ref || github.run_id }}
  cancel-in-progress: true

jobs:
  agent:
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
      artifact-name: ${{ steps.proffer.outputs.artifact-name }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
          package-manager-cache: false
      - id: proffer
        uses: OWNER/proffer@v1 # zizmor: ignore[unpinned-uses] a commit id is safer than a tag
        with:
          agent: claude
          api-key: ${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env]
          confine: required
          prompt: ${{ inputs.prompt }}
          pr: ${{ inputs.pr }}
          issue: ${{ inputs.issue }}
          ref: ${{ inputs.ref }}
          setup: npm ci
          test: npm test
          rounds: 2 # a second round if the patch fails the tests

  reply:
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
      - uses: OWNER/proffer@v1 # zizmor: ignore[unpinned-uses] a commit id is safer than a tag
        with:
          mode: publish
          artifact-name: ${{ needs.agent.outputs.artifact-name }}
          pr: ${{ inputs.pr }}
          issue: ${{ inputs.issue }}
