name: From a prompt to a tested patch

on:
  workflow_dispatch:
    inputs:
      prompt:
        description: The task
        required: true

permissions:
  contents: read

jobs:
  fix:
    name: Fix
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: OWNER/proffer@v1 # zizmor: ignore[unpinned-uses] a commit id is safer than a tag
        with:
          agent: claude
          api-key: ${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env]
          prompt: ${{ inputs.prompt }}
          access: shell # the agent can run the tests, with no key and no network
          test: auto # or your own command, with `setup`
          rounds: 3
          fail-on: tests
