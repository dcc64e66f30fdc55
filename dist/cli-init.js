Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});let e=require("node:path");const t=require("./agents-index.js"),n=require("./process-scratch.js"),r=require("./options-inputs.js"),i=require("./verify-project-index.js"),a=require("./team-scaffold.js"),o=require("./cli.js"),s=require("./cli-flags.js"),c=`      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false`;function l(e){return/^[a-z][\w./-]*(?: [\w./-]+)*$/i.test(e)&&!/^(?:true|false|null)$/i.test(e)?e:JSON.stringify(e.replaceAll("${{",()=>"${{ '${{' }}"))}function u(e){return`        with:
${e.filter(Boolean).map(e=>`          ${e}`).join(`
`)}`}function d({uses:e,agent:t,secret:n,model:r,test:i}){let a=t===`cursor`;return`  review:
    name: Review
    # GitHub gives no secrets to forks and Dependabot. Review those by hand, with pr and ref.
    if: >-
      github.event_name == 'workflow_dispatch' ||
      (github.event.pull_request.head.repo.full_name == github.repository &&
      github.event.pull_request.user.login != 'dependabot[bot]')
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pull-requests: ${i?`read # to look the pull request up in a manual run`:`write # for the comment`}
${i?`    outputs:
      artifact-name: \${{ steps.proffer.outputs.artifact-name }}
`:``}    steps:
${c}
      - id: proffer
        uses: ${e}
${u([`agent: ${t}`,t===`simulator`&&`repo: .`,n&&`api-key: \${{ secrets.${n} }} # zizmor: ignore[secrets-outside-env]`,r?`model: ${l(r)}`:a&&`model: auto # the one model that every Cursor plan allows`,a&&`trust: true # Cursor refuses a fresh checkout without it; it approves no command`,a&&`sandbox: disabled # Cursor's own cannot start on a hosted runner; shell commands stay denied`,`confine: required`,"pr: ${{ inputs.pr }}","ref: ${{ inputs.ref }}",!i&&`comment: true`])}
`}function f({uses:e,test:t=``,setup:n,installTool:r}){let i=r?`
      - run: ${l(r)}`:``,a="artifact-name: ${{ needs.review.outputs.artifact-name }}";return`
  verify:
    name: Test the patch
    # This job runs code that a model wrote, so it has no key and cannot write.
    needs: review
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
${c}${i}
      - uses: ${e}
${u([`mode: verify`,a,n&&`setup: ${l(n)}`,`test: ${l(t)}`,`confine: required`])}

  publish:
    name: Comment
    # This job can write, so it runs no agent and no code of the repository.
    needs: [review, verify]
    if: \${{ !cancelled() && needs.review.outputs.artifact-name != '' }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pull-requests: write # for the comment
    steps:
      - uses: ${e}
${u([`mode: publish`,a,"pr: ${{ inputs.pr }}"])}
`}function p(e){let t=/@[0-9a-f]{40}$|^\.\//.test(e.uses),n={...e,uses:t?e.uses:`${e.uses} # zizmor: ignore[unpinned-uses] a commit id is safer than a tag`};return`name: Proffer

on:
  pull_request:
  workflow_dispatch:
    inputs:
      pr:
        description: The pull request to review
        required: true
      ref:
        description: For a fork, the full id of the commit that you have read

permissions: {}

concurrency:
  group: proffer-\${{ github.event.pull_request.number || inputs.pr }}
  cancel-in-progress: true

jobs:
${d(n)}${n.test?f(n):``}`}function m({agent:{name:a,model:o},checks:s},c){if(a===`command`)throw new n.j("`init` writes workflows for the named agents.",`Choose one with --agent, then edit the file.`);if(!/^(?:[\w.-]+\/[\w./-]+@[\w./-]+|\.\/[\w./-]*)$/.test(c))throw new n.j(`--uses ${c} does not name an action.`,`Write it as owner/repo@ref.`);let l=r.M(`.`);if(!l)throw new n.j(`This folder is not in a git repository.`,"Run `init` in the repository that is to get the workflow.");let u=i.i(s.test)?i.a(l.root):void 0,d=i.i(s.test)?{...u,setup:s.setup??u?.setup}:s,f=t.i(a).vendor?.keyVariables[0],m=(0,e.join)(l.root,`.github/workflows/proffer.yml`);if(!n.O(m,p({uses:c,agent:a,secret:f,model:o,...d})))throw new n.j(`${m} exists, and \`init\` never overwrites.`,`Rename or remove it first.`);return{path:m,secret:f,project:u}}const h={usage:`init [--agent AGENT] [--test COMMAND] [--uses OWNER/REPO@REF] | init --team`,about:`Writes .github/workflows/proffer.yml, with jobs that verify and publish if a test command is given or follows from the project's manifest. It never overwrites.`,flags:{...s.n([`agent`,`model`,`test`,`setup`]),uses:{value:`ACTION`,about:`Where this Action is hosted, as owner/repo@ref.`},team:{about:`Create the team's folders and role files instead.`},...s.n([`dir`])},run(e){let t=s.i(e);if(o.c(e.flags.team)){let n=a.t(t.team.dir,{agent:e.flags.agent,model:t.agent.model,check:t.checks.test,setup:t.checks.setup});return o.t(n.length>0?n.map(e=>`Wrote ${e}
`).join(``):`${t.team.dir} is complete already.
`),o.t(`Next: proffer tasks new 'what you want', then proffer patrol with the agent's flags, such as --agent claude
`),0}let{path:n,secret:r,project:c}=m(t,e.flags.uses??`OWNER/proffer@v1`);return o.t(`Wrote ${n}
`),c&&o.t(`${i.r(c)}
`),r&&o.t(`Add your key as the repository secret ${r}:
  gh secret set ${r}
`),e.flags.uses||o.t(`In that file, replace OWNER/proffer@v1 with the repository and commit where you host Proffer.
`),0}};exports.verb=h;