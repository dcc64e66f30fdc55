name: Branch on the verdict

on: pull_request

permissions:
  contents: read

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
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - id: proffer
        uses: OWNER/proffer@v1 # zizmor: ignore[unpinned-uses] a commit id is safer than a tag
        continue-on-error: true
        with:
          api-key: ${{ secrets.CURSOR_API_KEY }} # zizmor: ignore[secrets-outside-env]
          model: auto
          trust: true
          sandbox: disabled
          confine: required
          retries: 2
      - name: Use the answer
        if: steps.proffer.outputs.exit-code == '0'
        env:
          ANSWER_FILE: ${{ steps.proffer.outputs.answer-file }}
        run: wc -w "$ANSWER_FILE"
      - name: Let a spent quota or a deadline pass, and fail on the rest
        if: steps.proffer.outputs.exit-code != '0'
        env:
          CODE: ${{ steps.proffer.outputs.exit-code }}
          REASON: ${{ steps.proffer.outputs.reason }}
        run: |
          case "$CODE $REASON" in
            "21 quota" | "23 deadline") echo "No review this time: $REASON" ;;
            *) exit "$CODE" ;;
          esac
