name: Proffer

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
  group: proffer-${{ github.event.pull_request.number || inputs.pr }}
  cancel-in-progress: true

jobs:
  review:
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
      pull-requests: write # for the comment
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - id: proffer
        uses: OWNER/proffer@v1 # zizmor: ignore[unpinned-uses] a commit id is safer than a tag
        with:
          agent: cursor
          api-key: ${{ secrets.CURSOR_API_KEY }} # zizmor: ignore[secrets-outside-env]
          model: auto # the one model that every Cursor plan allows
          trust: true # Cursor refuses a fresh checkout without it; it approves no command
          sandbox: disabled # Cursor's own cannot start on a hosted runner; shell commands stay denied
          confine: required
          pr: ${{ inputs.pr }}
          ref: ${{ inputs.ref }}
          comment: true
