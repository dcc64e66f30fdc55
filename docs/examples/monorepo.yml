name: Review one package

on:
  pull_request:
    paths: ["packages/api/**"]

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  review:
    name: Review
    # GitHub gives no secrets to forks and Dependabot.
    if: >-
      github.event.pull_request.head.repo.full_name == github.repository &&
      github.event.pull_request.user.login != 'dependabot[bot]'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pull-requests: write # for the comment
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
          # The agent starts here, sees only this folder's part of the diff, and may patch only what paths allows.
          repo: packages/api
          paths: |
            packages/api/**
            !packages/api/migrations/**
          comment: true
