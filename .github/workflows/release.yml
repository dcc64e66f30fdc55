name: Release

on:
  release:
    types: [released]

permissions: {}

concurrency:
  group: release

jobs:
  check:
    name: Check dist and the version
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - run: npm ci
      - run: npm run bundle -- --check
      - run: test "v$(node dist/cli.js --version)" = "$GITHUB_REF_NAME"

  move-tag:
    name: Move the major tag
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write # to move the tag
    steps:
      - env:
          GH_TOKEN: ${{ github.token }}
        run: |
          major="${GITHUB_REF_NAME%%.*}"
          refs="repos/$GITHUB_REPOSITORY/git"
          if gh api "$refs/ref/tags/$major" --silent; then
            gh api --method PATCH "$refs/refs/tags/$major" -f sha="$GITHUB_SHA" -F force=true
          else
            gh api --method POST "$refs/refs" -f ref="refs/tags/$major" -f sha="$GITHUB_SHA"
          fi
