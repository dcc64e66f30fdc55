Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});let e=require("node:fs"),t=require("node:path");const n=require("./agents-index.js"),r=require("./process-scratch.js"),i=require("./options-inputs.js"),a=require("./verify-project-index.js"),o=require("./team-scaffold.js"),s=require("./cli.js"),c=require("./cli-flags.js"),l=[`uv`,`poetry`,`pdm`,`hatch`,`pipenv`];function u(e,n,r){let i=new Set(e.split(/[\s;&|()]+/).map(e=>t.posix.basename(e))),a=(...e)=>e.some(e=>i.has(e)),o=(e,...t)=>a(...t)||a(`make`,`just`,`sh`,`bash`)&&n(e),s=[];if(o(`package.json`,`node`,`npm`,`npx`,`pnpm`,`yarn`)){let e=[`.nvmrc`,`.node-version`].find(n),t=[e?`node-version-file: ${e}`:`node-version: 24`,`package-manager-cache: false`];s.push({uses:`actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0`,with:t})}if(o(`pyproject.toml`,`python`,`python3`,`pip`,`pip3`,`pytest`,...l)){let e=n(`.python-version`)?`python-version-file: .python-version`:`python-version: "3.x"`;s.push({uses:`actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0`,with:[e]})}if(o(`go.mod`,`go`)&&s.push({uses:`actions/setup-go@b7ad1dad31e06c5925ef5d2fc7ad053ef454303e # v7.0.0`,with:[n(`go.mod`)?`go-version-file: go.mod`:`go-version: stable`,`cache: false`]}),o(`Cargo.toml`,`cargo`)){let e=n(`rust-toolchain.toml`)||n(`rust-toolchain`);s.push({run:`rustup toolchain install ${e?``:`stable `}--no-self-update`})}let c=[r??(a(`pnpm`)?`npm install --global pnpm`:[]),l.filter(e=>a(e)).map(e=>`pipx install ${e}`)].flat();return[...s,...[...new Set(c)].map(e=>({run:e}))]}function d(e){return/^[a-z][\w./-]*(?: [\w./-]+)*$/i.test(e)&&!/^(?:true|false|null)$/i.test(e)?e:JSON.stringify(e.replaceAll("${{",()=>"${{ '${{' }}"))}function f(e){return`        with:
${e.filter(Boolean).map(e=>`          ${e}`).join(`
`)}`}function p({toolchain:e}){return e.map(e=>`run`in e?`      - run: ${d(e.run)}
`:`      - uses: ${e.uses}
${f(e.with)}
`).join(``)}function m(e){let{uses:t,agent:n,secret:r,model:i,test:a,setup:o}=e,s=n===`cursor`;return`  agent:
    name: Agent
    # This job has the key, so it cannot write. Proffer checks that whoever comments has write access.
    # GitHub gives no secrets to forks and Dependabot. Review those by hand, with pr and ref.
    if: >-
      github.event_name == 'workflow_dispatch' ||
      startsWith(github.event.comment.body, '/proffer') ||
      (github.event_name == 'pull_request' &&
      github.event.pull_request.head.repo.full_name == github.repository &&
      github.event.pull_request.user.login != 'dependabot[bot]')
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
      issues: read # for the issue and its comments
      pull-requests: read # for the pull request and the earlier review
    outputs:
      artifact-name: \${{ steps.proffer.outputs.artifact-name }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
${p(e)}      - id: proffer
        uses: ${t}
${f([`agent: ${n}`,n===`simulator`&&`repo: .`,r&&`api-key: \${{ secrets.${r} }} # zizmor: ignore[secrets-outside-env]`,i?`model: ${d(i)}`:s&&`model: auto # the one model that every Cursor plan allows`,s&&`trust: true # Cursor has to be told to trust a new checkout. This approves no command`,s&&`sandbox: disabled # Cursor's own cannot start on a hosted runner; shell commands stay denied`,`confine: required`,"prompt: ${{ inputs.prompt }}","pr: ${{ inputs.pr }}","issue: ${{ inputs.issue }}","ref: ${{ inputs.ref }}",a&&o&&`setup: ${d(o)}`,a&&`test: ${d(a)}`,a&&`rounds: 2 # a second round if the patch fails the tests`])}
`}function h({uses:e}){return`  reply:
    name: Reply
    # This job can write, so it runs no agent and no code of the repository.
    needs: agent
    if: >-
      !cancelled() && needs.agent.result != 'skipped' && needs.agent.outputs.artifact-name != '' &&
      (github.event_name != 'workflow_dispatch' || inputs.pr || inputs.issue)
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      issues: write # for a reply on an issue
      pull-requests: write # for the comment and the review
    steps:
      - uses: ${e}
${f([`mode: publish`,"artifact-name: ${{ needs.agent.outputs.artifact-name }}","pr: ${{ inputs.pr }}","issue: ${{ inputs.issue }}"])}
`}function g(e){let t=/@[0-9a-f]{40}$|^\.\//.test(e.uses),n={...e,uses:t?e.uses:`${e.uses} # zizmor: ignore[unpinned-uses] a commit id is safer than a tag`};return`name: Proffer

on:
  pull_request:
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]
  workflow_dispatch:
    inputs:
      prompt:
        description: The task. Without one, the pull request is reviewed or the issue resolved
      pr:
        description: The number of a pull request
      issue:
        description: The number of an issue
      ref:
        description: For a fork's pull request, the full id of the commit that you have read

permissions: {}

# A push cancels the review of the push before. Each request runs to its end.
concurrency:
  group: proffer-\${{ github.event_name == 'pull_request' && github.ref || github.run_id }}
  cancel-in-progress: true

jobs:
${m(n)}
${h(n)}`}function _({agent:{name:o,model:s},checks:c},l){if(o===`command`)throw new r.A("`init` writes workflows for the named agents.",`Choose one with --agent, then edit the file.`);if(!/^(?:[\w.-]+\/[\w./-]+@[\w./-]+|\.\/[\w./-]*)$/.test(l))throw new r.A(`--uses ${l} does not name an action.`,`Write it as owner/repo@ref.`);let d=i.x(`.`);if(!d)throw new r.A(`This folder is not in a git repository.`,"Run `init` in the repository that is to get the workflow.");let f=a.i(c.test)?a.a(d.root):void 0,p=a.i(c.test)?f?.test:c.test,m=c.setup??f?.setup,h=p?u(`${m??``}
${p}`,n=>(0,e.existsSync)((0,t.join)(d.root,n)),f?.installTool):[],_=n.i(o).vendor?.keyVariables[0],v=(0,t.join)(d.root,`.github/workflows/proffer.yml`);if(!r.D(v,g({uses:l,agent:o,secret:_,model:s,setup:m,test:p,toolchain:h})))throw new r.A(`${v} exists, and \`init\` never overwrites.`,`Rename or remove it first.`);return{path:v,secret:_,project:f,hasTests:!!p}}const v={usage:`init [--agent AGENT] [--test COMMAND] [--uses OWNER/REPO@REF] | init --team`,about:`Writes .github/workflows/proffer.yml, which reviews pull requests, answers /proffer comments and runs a prompt by hand. It finds the project's toolchain, setup and tests. It never overwrites.`,flags:{...c.n([`agent`,`model`,`test`,`setup`]),uses:{value:`ACTION`,about:`Where this Action is hosted, as owner/repo@ref.`},team:{about:`Create the team's folders and role files instead.`},...c.n([`dir`])},run(e){let t=c.i(e);if(s.c(e.flags.team)){let n=o.t(t.team.dir,{agent:e.flags.agent,model:t.agent.model,check:t.checks.test,setup:t.checks.setup});return s.t(n.length>0?n.map(e=>`Wrote ${e}
`).join(``):`${t.team.dir} is complete already.
`),s.t(`Next: proffer tasks new 'what you want', then proffer patrol with the agent's flags, such as --agent claude
`),0}let{path:n,secret:r,project:i,hasTests:l}=_(t,e.flags.uses??`OWNER/proffer@v1`);s.t(`Wrote ${n}
`),i&&s.t(`${a.r(i)}
`);let u=[!e.flags.uses&&`In that file, replace OWNER/proffer@v1 with the repository and commit where you host Proffer.`,!l&&"No test command was found. Add `test` to the agent's step, or its patches stay untested.",r&&`Add your key as a repository secret: gh secret set ${r}`,`Commit the file to your default branch. Then open a pull request, or comment /proffer on an issue.`].filter(Boolean);return s.t(`
What is left to do:
${u.map((e,t)=>`  ${t+1}. ${e}
`).join(``)}`),0}};exports.verb=v;