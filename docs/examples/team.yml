name: Team

on:
  push:
    branches: [main]
    paths: ["docs/agents/**"]
  workflow_dispatch:

permissions: {}

# One pass at a time, or two would pay for the same task.
concurrency:
  group: team

jobs:
  plan:
    name: Find the pending tasks
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    outputs:
      tasks: ${{ steps.plan.outputs.tasks }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - id: plan
        uses: OWNER/proffer@v1 # zizmor: ignore[unpinned-uses] a commit id is safer than a tag
        with:
          mode: plan

  work:
    name: ${{ matrix.task }}
    needs: plan
    if: needs.plan.outputs.tasks != '[]'
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        task: ${{ fromJSON(needs.plan.outputs.tasks) }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
          fetch-depth: 0 # to see which accepted patches are committed
      - uses: OWNER/proffer@v1 # zizmor: ignore[unpinned-uses] a commit id is safer than a tag
        with:
          mode: patrol
          task: ${{ matrix.task }}
          api-key: ${{ secrets.CURSOR_API_KEY }} # zizmor: ignore[secrets-outside-env]
          model: auto
          trust: true
          sandbox: disabled
          confine: required

  gather:
    name: Write the reports
    needs: work
    if: ${{ !cancelled() && needs.work.result != 'skipped' }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write # for your own last step
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
          fetch-depth: 0 # to see which accepted patches are committed
      - uses: OWNER/proffer@v1 # zizmor: ignore[unpinned-uses] a commit id is safer than a tag
        with:
          mode: gather
      # Proffer commits nothing. This step is yours: it puts the reports and the new tasks on a branch for you to merge.
      - name: Bring the files back
        env:
          TOKEN: ${{ github.token }}
        run: |
          git add docs/agents
          git diff --cached --quiet && exit
          git -c user.name=team -c user.email=team@users.noreply.github.com commit -qm "Add the team's reports"
          # shellcheck disable=SC2016 # git expands the token, so that it is in no command line
          git -c credential.helper='!f() { echo username=x-access-token; echo "password=$TOKEN"; }; f' \
            push origin "HEAD:refs/heads/team/$GITHUB_RUN_ID"
