name: Mend a failed build

# This runs with your secrets, so Proffer refuses a fork's commit.
on: # zizmor: ignore[dangerous-triggers]
  workflow_run:
    workflows: [CI]
    types: [completed]

permissions: {}

concurrency:
  group: proffer-mend-${{ github.event.workflow_run.head_branch }}

jobs:
  agent:
    name: Agent
    if: >-
      github.event.workflow_run.conclusion == 'failure' &&
      github.event.workflow_run.head_repository.full_name == github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      actions: read # for the logs
      contents: read
      pull-requests: read # for the failed commit's pull request
    outputs:
      artifact-name: ${{ steps.proffer.outputs.artifact-name }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - id: proffer
        uses: OWNER/proffer@v1 # zizmor: ignore[unpinned-uses] a commit id is safer than a tag
        with:
          agent: claude
          api-key: ${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env]
          access: shell
          test: auto
          rounds: 2

  reply:
    name: Reply
    needs: agent
    if: ${{ !cancelled() && needs.agent.result != 'skipped' && needs.agent.outputs.artifact-name != '' }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pull-requests: write # for the comment
    steps:
      - uses: OWNER/proffer@v1 # zizmor: ignore[unpinned-uses] a commit id is safer than a tag
        with:
          mode: publish
          artifact-name: ${{ needs.agent.outputs.artifact-name }}
