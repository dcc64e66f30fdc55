name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    name: Lint, types, dist and tests (${{ matrix.image }}, Node ${{ matrix.node }})
    runs-on: ${{ matrix.image }}
    timeout-minutes: 45
    strategy:
      matrix:
        include:
          - { image: ubuntu-24.04, node: 20 }
          - { image: ubuntu-26.04, node: 24 }
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
          fetch-depth: 0 # some tests run the first release, to check that its files still open
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: ${{ matrix.node }}
      # The image of Ubuntu 26.04 has no conda.
      - uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
        with:
          init-shell: none
      - run: bash .ci/run
