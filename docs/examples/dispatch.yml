name: Ask the agent

on:
  workflow_dispatch:
    inputs:
      repo:
        description: The synthetic repository holds nothing of yours, so it suits a first run with a real key
        type: choice
        default: synthetic
        options: [synthetic, this repository]
      prompt:
        description: The task. Leave it empty on the synthetic repository.

permissions:
  contents: read

jobs:
  ask:
    name: Ask
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: OWNER/proffer@v1 # zizmor: ignore[unpinned-uses] a commit id is safer than a tag
        with:
          api-key: ${{ secrets.CURSOR_API_KEY }} # zizmor: ignore[secrets-outside-env]
          model: auto
          trust: true
          sandbox: disabled
          confine: required
          repo: ${{ inputs.repo == 'synthetic' && 'synthetic' || '.' }}
          prompt: ${{ inputs.prompt }}
