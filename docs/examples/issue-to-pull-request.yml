name: From a labelled issue to a draft pull request

on:
  issues:
    types: [labeled]

permissions: {}

concurrency:
  group: proffer-issue-${{ github.event.issue.number }}-${{ github.event.label.name }}

jobs:
  agent:
    name: Agent
    # Proffer checks that whoever set the label has write access.
    if: github.event.label.name == 'proffer'
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
      issues: read # for the issue's comments
    outputs:
      artifact-name: ${{ steps.proffer.outputs.artifact-name }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - id: proffer
        uses: OWNER/proffer@v1 # zizmor: ignore[unpinned-uses] a commit id is safer than a tag
        with:
          agent: claude
          api-key: ${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env]
          access: shell
          test: auto
          rounds: 3

  land:
    name: Reply, and open a draft
    # This job can write, so it runs no agent and no code of the repository.
    needs: agent
    if: ${{ !cancelled() && needs.agent.result != 'skipped' && needs.agent.outputs.artifact-name != '' }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write # for the branch
      issues: write # for the reply
      pull-requests: write # for the draft
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - id: run
        uses: OWNER/proffer@v1 # zizmor: ignore[unpinned-uses] a commit id is safer than a tag
        with:
          mode: publish
          artifact-name: ${{ needs.agent.outputs.artifact-name }}
      - name: Push a branch, and open a draft
        if: steps.run.outputs.test-result == 'fixed'
        env:
          # A push with the job's own token starts no other workflow. Keep it so: your CI would run
          # the model's code with its secrets before anyone has read it.
          GH_TOKEN: ${{ github.token }}
          ISSUE: ${{ github.event.issue.number }}
          BRANCH: proffer/issue-${{ github.event.issue.number }}-${{ github.run_id }}-${{ github.run_attempt }}
          COMMIT: ${{ steps.run.outputs.commit }}
          PATCH: ${{ steps.run.outputs.patch-file }}
          MESSAGE: ${{ steps.run.outputs.commit-message-file }}
          EVIDENCE: ${{ steps.run.outputs.artifact-url }}
        run: |
          gh auth setup-git
          git switch --create "$BRANCH" "$COMMIT"
          git apply --index "$PATCH"
          git -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --file "$MESSAGE"
          git push origin "$BRANCH"
          # The repository has to allow this, under Settings > Actions > General.
          gh pr create --draft --head "$BRANCH" --title "$(head -n 1 "$MESSAGE")" \
            --body "Closes #$ISSUE. An agent wrote this, and its tests prove a fix: $EVIDENCE"
