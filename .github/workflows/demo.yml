name: Demo

on:
  workflow_dispatch:
    inputs:
      case:
        description: What the simulated agent does
        type: choice
        default: success
        options:
          [
            success,
            wrong-fix,
            no-patch,
            bad-patch,
            failure,
            bad-json,
            truncated,
            timeout,
            false-success,
          ]

permissions: {}

concurrency:
  group: demo-${{ github.run_id }}

jobs:
  run:
    name: Run the simulator
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
    outputs:
      artifact-name: ${{ steps.proffer.outputs.artifact-name }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - id: proffer
        uses: ./
        with:
          agent: simulator
          case: ${{ inputs.case }}
          seconds: 5

  verify:
    name: Test its patch
    needs: run
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./
        with:
          mode: verify
          artifact-name: ${{ needs.run.outputs.artifact-name }}
