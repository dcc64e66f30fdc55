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
      pull-requests: read # to look the pull request up in a manual run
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
          confine: required
          pr: ${{ inputs.pr }}
          ref: ${{ inputs.ref }}

  verify:
    name: Test the patch
    # This job runs code that a model wrote, so it has no key and cannot write.
    needs: review
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: OWNER/proffer@v1 # zizmor: ignore[unpinned-uses] a commit id is safer than a tag
        with:
          mode: verify
          artifact-name: ${{ needs.review.outputs.artifact-name }}
          setup: npm ci
          test: npm test
          confine: required

  publish:
    name: Comment
    # This job can write, so it runs no agent and no code of the repository.
    needs: [review, verify]
    if: ${{ !cancelled() && needs.review.outputs.artifact-name != '' }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pull-requests: write # for the comment
    steps:
      - uses: OWNER/proffer@v1 # zizmor: ignore[unpinned-uses] a commit id is safer than a tag
        with:
          mode: publish
          artifact-name: ${{ needs.review.outputs.artifact-name }}
          pr: ${{ inputs.pr }}
