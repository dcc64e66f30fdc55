name: Several agents

on: pull_request

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  review:
    name: ${{ matrix.agent }}
    # GitHub gives no secrets to forks and Dependabot.
    if: >-
      github.event.pull_request.head.repo.full_name == github.repository &&
      github.event.pull_request.user.login != 'dependabot[bot]'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pull-requests: write # for the comment
    strategy:
      fail-fast: false
      matrix:
        agent: [claude, codex, gemini]
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      # Each leg gets its own artifact and its own comment, and only its own key.
      - uses: OWNER/proffer@v1 # zizmor: ignore[unpinned-uses] a commit id is safer than a tag
        with:
          agent: ${{ matrix.agent }}
          api-key: ${{ matrix.agent == 'claude' && secrets.ANTHROPIC_API_KEY || matrix.agent == 'codex' && secrets.CODEX_API_KEY || matrix.agent == 'gemini' && secrets.GEMINI_API_KEY || '' }} # zizmor: ignore[secrets-outside-env]
          confine: required
          comment: true
