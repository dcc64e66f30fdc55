let e=require("node:crypto"),t=require("node:path");const n=require("./process-scratch.js"),r=require("./report-view.js"),i=require("./options-inputs.js"),a=require("./git-diff.js"),o=require("./report-markup.js"),s=require("./lib-markdown-it.js"),c=require("./base-text.js"),l={"+":`added`,"-":`removed`," ":`context`};function u(e){let[t,n]=[e.oldStart,e.newStart],r=e.lines.map(e=>{let r=l[e[0]??``]??`faint`,i=r===`removed`||r===`context`?t++:``,a=r===`added`||r===`context`?n++:``;return o.r`<tr class="${r}"><td class="number">${i}<td class="number">${a}<td>${e.replace(/\r$/,``)}`});return o.r`<tr class="hunk"><td colspan="3">${e.header}${r}`}function d(e){return a.r(e).map(({path:e,oldPath:t,header:n,text:r})=>{let i=[...n.match(/^(?:new|deleted) (?:file )?mode \d+/gm)??[],...r.includes(`
GIT binary patch
`)?[`binary`]:[]],s=e===t?e:`${t} → ${e}`;return o.r`<div class="file"><h3>${s} <span class="faint">${i.join(`, `)}</span></h3><table class="diff">${a.n(r).map(u)}</table></div>`})}const f=new s.t({html:!1,linkify:!1}).disable([`link`,`image`,`autolink`,`reference`,`entity`]),{rules:p}=f.renderer,m=e=>`<pre><code>${o.n(e)}</code></pre>
`;p.fence=(e,t)=>{let{content:n,info:r}=e[t];return/^\s*(?:diff|patch)\b/.test(r)?`<details><summary>The diff as the agent wrote it</summary>${m(n)}</details>
`:m(n)},p.heading_open=()=>`<h4>`,p.heading_close=()=>`</h4>
`,p.th_open=()=>`<th>`,p.td_open=()=>`<td>`;function h(e){return f.render(c.d(e))}const g=`
:root { color-scheme: light dark; --page: #f6f7f9; --card: #fff; --ink: #1c2128; --faint: #59636e; --line: #d8dde3;
  --code: #f3f5f7; --good: #17753a; --bad: #c0262d; --neutral: #0b5fc0; --warn: #8a5a00; --added: #e2f8e8; --removed: #ffe9e8; }
@media (prefers-color-scheme: dark) { :root { --page: #0e1116; --card: #171c23; --ink: #e6ebf1; --faint: #9aa5b1; --line: #303842;
  --code: #10151b; --good: #56d07a; --bad: #ff8580; --neutral: #6cb1ff; --warn: #e3b341; --added: #12301d; --removed: #3a191b; } }
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.55 system-ui, sans-serif; overflow-wrap: anywhere; }
main { max-width: 60rem; margin: 0 auto; padding: 1.5rem 1rem 3rem; }
header, section { background: var(--card); border: 1px solid var(--line); border-radius: 10px; padding: 1rem 1.25rem; margin-bottom: 1rem; }
header { border-top: 4px solid var(--tone); }
.good, .succeeded { --tone: var(--good); } .bad, .failed, .error { --tone: var(--bad); } .neutral, .note { --tone: var(--neutral); }
.warning, .denied, .unfinished { --tone: var(--warn); }
h1 { margin: .1rem 0; font-size: 1.7rem; line-height: 1.2; color: var(--tone); }
h2 { margin: 0 0 .6rem; font-size: .8rem; letter-spacing: .06em; text-transform: uppercase; color: var(--faint); }
h3, h4 { margin: .9rem 0 .3rem; font-size: 1rem; }
p, ul, ol { margin: .5rem 0; } ul, ol { padding-left: 1.3rem; }
.faint, dt { color: var(--faint); }
code, pre, .diff { font: 13px/1.5 ui-monospace, SFMono-Regular, Menlo, Consolas, monospace; }
:not(pre) > code { background: var(--code); border-radius: 4px; padding: .1em .3em; }
pre { background: var(--code); border: 1px solid var(--line); border-radius: 6px; padding: .6rem .8rem; margin: .5rem 0; white-space: pre-wrap; }
.tag { display: inline-block; border: 1px solid var(--tone); color: var(--tone); border-radius: 1em; padding: 0 .6em; font-size: .8rem; font-weight: 600; white-space: nowrap; }
dl { display: grid; grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr)); gap: .6rem 1.2rem; margin: 0; }
dt { font-size: .8rem; } dd { margin: 0; }
summary { cursor: pointer; padding: .25rem 0; }
blockquote { margin: .5rem 0; padding-left: .8rem; border-left: 3px solid var(--line); color: var(--faint); }
table { border-collapse: collapse; width: 100%; }
.prose td, .prose th, .timeline td { border-bottom: 1px solid var(--line); padding: .25rem .6rem .25rem 0; text-align: left; vertical-align: top; }
.timeline td:not(:nth-child(3)) { white-space: nowrap; width: 1%; }
.file { border: 1px solid var(--line); border-radius: 6px; margin: .6rem 0; overflow: hidden; }
.file h3 { margin: 0; padding: .4rem .7rem; background: var(--code); font-size: .9rem; }
.diff td { padding: 0 .5rem; white-space: pre-wrap; vertical-align: top; tab-size: 4; }
.diff .number { width: 1%; text-align: right; white-space: nowrap; color: var(--faint); user-select: none; }
.diff .added { background: var(--added); } .diff .removed { background: var(--removed); } .diff .hunk { color: var(--neutral); background: var(--code); }
@media (max-width: 36rem) { main { padding: .6rem .5rem; } header, section { padding: .8rem; } dl { grid-template-columns: 1fr 1fr; }
  .diff { font-size: 12px; } .diff td { padding: 0 .25rem; } }
`,_={broken:`bad`,changed:`warning`,mended:`good`,"still failing":`neutral`,flaky:`neutral`};function v(e,t){return t&&o.r`<section><h2>${e}</h2>${t}</section>\n`}function y(e){return e.length>0&&o.r`<ul>${e.map(e=>o.r`<li>${e}`)}</ul>`}function b(e,t=e){return o.r`<span class="tag ${e}">${t}</span>`}function x(e){return o.r`<p class="faint">This is the beginning. The rest is in ${e}.`}function S({status:e,tone:t,headline:n,tests:i,next:a,decisions:s}){let c=o.r`<p class="faint">RUN is the folder that holds this page.`;return o.r`<header class="${t}">
<div class="faint">Proffer · ${r.t(e)}</div>
<h1>${n}</h1>
<p>${i?.sentence??e.detail}${y(s)}
${a.text&&o.r`<p><strong>${a.text}</strong>`}
${a.commands.length>0&&o.r`<pre>${a.commands.join(`
`)}</pre>${c}`}
</header>\n`}function C({status:e}){return y(e.findings.map(e=>o.r`${b(e.severity)} <code>${r.g(e)}</code> ${e.message}`))}function w({patch:e,status:t}){let n=y(t.patch.repairs);return e&&o.r`${d(e.text)}${e.cut&&x(i.nt.patch)}${n&&o.r`<h3>Repairs to the agent's diff</h3>${n}`}`}function T({rows:e,more:t}){let n=e.map(({kind:e,name:t,message:n})=>{let r=o.r`${b(_[e],e)} <code>${t}</code>`;return n?o.r`<details${e===`broken`||e===`changed`?` open`:``}><summary>${r}</summary><pre>${n}</pre></details>`:o.r`<p>${r}</p>`});return o.r`${n}${t>0&&o.r`<p class="faint">${t} more are in verification.json.</p>`}`}function E({commandRuns:e,tests:t}){let n=e.map(e=>o.r`<details>
<summary>${e.passed?b(`good`,`pass`):b(`bad`,`fail`)} <strong>${e.title}</strong>: ${e.summary}</summary>
<pre>$ ${e.command}\n${e.output}</pre><p class="faint">The whole log is ${e.log}.
</details>`);return n.length>0&&o.r`${t&&T(t)}${n}`}function D({status:{timeline:e,tool_calls:t}}){let n=t.succeeded+t.failed+t.denied-e.length,r=e.map(e=>o.r`<tr><td class="faint">${e.at_seconds.toFixed(1)} s<td>${e.tool}<td><code>${e.target}</code><td>${b(e.outcome)}`);return e.length>0&&o.r`<table class="timeline">${r}</table>${n>0&&o.r`<p class="faint">${n} more are in stdout.raw.`}`}function O(t){let{status:n,answer:r}=t,a=(0,e.createHash)(`sha256`).update(g).digest(`base64`),s=[S(t),v(`Warnings`,y(t.warnings)),v(`Answer`,r&&o.r`<div class="prose">${new o.t(h(r.text))}</div>${r.cut&&x(i.nt.answer)}`),v(`Findings`,C(t)),v(`Patch · ${n.patch.detail}`,w(t)),v(`Tests`,E(t)),v(`Tool calls`,D(t)),v(`Run`,o.r`<dl>${t.facts.map(([e,t])=>o.r`<div><dt>${e}<dd>${t}</div>`)}</dl>`),v(`End of stderr`,t.stderr!==``&&o.r`<pre>${t.stderr}</pre>`)];return o.r`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-${a}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Proffer: ${t.headline}</title><style>${new o.t(g)}</style></head>
<body><main>${s}</main></body></html>
`.source}function k(e){let a=O(r.n(e,r.o));try{n.D((0,t.join)(e.folder,i.nt.report),a)}catch(e){if(!n.M(e))throw e}}Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return h}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return k}});