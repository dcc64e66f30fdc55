name: Self-test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: self-test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  exit-code:
    name: ${{ matrix.case }} gives ${{ matrix.code }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    strategy:
      fail-fast: false
      matrix:
        include:
          - { case: success, seconds: 60, code: 0, outcome: success }
          - { case: failure, seconds: 60, code: 21, outcome: failure }
          - { case: bad-json, seconds: 60, code: 22, outcome: failure }
          - { case: timeout, seconds: 2, code: 23, outcome: failure }
          - { case: no-such-case, seconds: 60, code: 24, outcome: failure }
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - id: proffer
        uses: ./
        continue-on-error: true
        with:
          agent: simulator
          case: ${{ matrix.case }}
          seconds: ${{ matrix.seconds }}
          retention-days: 1
      - name: Check the code, the evidence and the upload
        env:
          GOT: ${{ steps.proffer.outputs.exit-code }} ${{ steps.proffer.outcome }}
          WANTED: ${{ matrix.code }} ${{ matrix.outcome }}
          EVIDENCE: ${{ steps.proffer.outputs.evidence-dir }}
          ARTIFACT: ${{ steps.proffer.outputs.artifact-id }}
        run: |
          test "$GOT" = "$WANTED"
          test -n "$ARTIFACT"
          ls "$EVIDENCE/stdout.raw" "$EVIDENCE/stderr.raw" "$EVIDENCE/status.json"
