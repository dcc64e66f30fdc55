let s=require("node:path");const f=require("./process-scratch.js"),n=require("./options-inputs.js"),r=require("./report-view.js");let i=require("node:crypto");const a=require("./base-text.js"),o=require("./report-markup.js"),e=require("./lib-markdown-it.js"),c=require("./report-invisible.js"),l=require("./git-diff.js"),u=require("./lib-diff.js"),d=new e.t({html:!1,linkify:!1}).disable([`link`,`image`,`autolink`,`reference`,`entity`]),{rules:t}=d.renderer,p=e=>`<pre><code>${o.n(e)}</code></pre>
`;t.fence=(e,t)=>{let{content:n,info:r}=e[t];return/^\s*(?:diff|patch)\b/.test(r)?`<details><summary>The diff as the agent wrote it</summary>${p(n)}</details>
`:p(n)},d.core.ruler.push(`signs_in_code`,({tokens:e})=>{for(let t of e.map(e=>e.children??[])){let e=[];for(let[n,r]of t.entries())if(r.tag===`em`||r.tag===`strong`){if(r.nesting===1){let i=/[\w/)]$/.test(t[n-1]?.content??``);e.push(r.markup.startsWith(`_`)||i)}(r.nesting===1?e.at(-1):e.pop())&&Object.assign(r,{type:`text`,content:r.markup})}}}),t.heading_open=()=>`<h4>`,t.heading_close=()=>`</h4>
`,t.th_open=()=>`<th>`,t.td_open=()=>`<td>`;function m(e){return d.render(a.p(e))}function h(e,t,n){return n&&o.r`<section id="${e}"><h2>${t}</h2>${n}</section>\n`}function g(e){return e.length>0&&o.r`<ul>${e.map(e=>o.r`<li>${e}`)}</ul>`}function _(e,t){return o.r`<span class="tag ${e}">${t}</span>`}function v(e,t,n){return o.r`<details${n&&` open`}><summary>${e}</summary>${t}</details>`}function y(e){return o.r`<p class="faint">${e}</p>`}function b(e){let t=c.t(e).map(e=>typeof e==`string`?e:o.r`<span class="invisible">${e.name}</span>`);return o.r`${t}`}function x({findings:e},t){return`finding-${e.indexOf(t)+1}`}function S({severity:e,resolved:t}){return t?_(`neutral`,`resolved`):_(r.h[e],e)}function C({excerpts:e=[]},{file:t,line:n}){let r=e.find(e=>e.file===t&&e.line===n),i=r?.lines.map((e,t)=>{let i=r.first+t;return o.r`<tr class="${i===n?`meant`:`context`}"><td class="number">${i}<td>${b(e)}`});return i&&o.r`<div class="file"><table class="diff">${i}</table></div>`}function w({status:e},t){let n=e.findings.map(n=>{let i=n.file!==``&&o.r`<code>${b(r.k(n))}</code>`,a=t.has(n),s=a&&o.r`<a href="#${x(e,n)}">${i}</a>`;return o.r`<li>${S(n)} ${s||i} ${o.i(n.message)}${!a&&C(e,n)}`});return n.length>0&&o.r`<ul class="findings">${n}</ul>`}const T=/\w+|[ \t]+|[^]/gu;function E(e,t){let[n,r]=[e,t].map(({words:e})=>e.filter(e=>e.trim())),i=new Set(n),a=r.filter(e=>i.has(e)).length,o=Math.max(n.length,r.length);return o===0?1:a/o}function D(e,t){let n=e.length===1&&t.length===1?.2:.4,r=[],i=0;for(let[a,o]of e.entries()){let e=Math.max(i,a-4),s=t.slice(e,e+8).map(e=>E(o,e)),c=Math.max(...s);c>=n&&(i=e+s.indexOf(c)+1,r.push([o,t[i-1]]))}return r}function O(e){return[...e.map(e=>e.charAt(0)||` `).join(``).matchAll(/-+\\?\+*/g)].map(({0:t,index:n})=>{let r=r=>e.slice(n,n+t.length).flatMap((e,t)=>e[0]===r?{at:n+t,words:e.slice(1).match(T)??[]}:[]);return{removed:r(`-`),added:r(`+`)}})}function k(e){let t=new Map,n=O(e).flatMap(({removed:e,added:t})=>D(e,t));for(let[e,r]of n){let n=u.r(e.words,r.words,{maxEditLength:40}),i=e=>n.filter(t=>!t[e]).map(({value:e,added:t,removed:n})=>({text:e.join(``),isChanged:t||n}));n&&(t.set(e.at,i(`added`)),t.set(r.at,i(`removed`)))}return t}const A=new Map([[`+`,`added`],[`-`,`removed`],[` `,`context`]]);function j(e){return e.split(``).map(e=>o.r`<span class="${e===`	`?`tab`:`space`}">${e}</span>`)}function M({text:e,isChanged:t}){return t?o.r`<mark>${/^[ \t]+$/.test(e)?j(e):b(e)}</mark>`:b(e)}function N(e){let t=k(e.lines),[n,r]=[e.oldStart,e.newStart],i=e.lines.map((e,i)=>{let a=A.get(e.charAt(0));if(!a)return{markup:o.r`<tr class="remark"><td colspan="4">${e.slice(2)}`};let s=a===`added`?void 0:n++,c=a===`removed`?void 0:r++,l=t.get(i)?.map(M)??b(e.slice(1));return{oldLine:s,newLine:c,markup:o.r`<tr class="${a}"><td class="number">${s}<td class="number">${c}<td class="sign">${e.charAt(0)}<td>${l}`}});return[{markup:o.r`<tr class="remark"><td colspan="4">${e.header}`},...i]}function P({shown:e,hasMixedLineEnds:t}){return l.n(c.r(e,t)).flatMap(N)}function F(e,t,{excerpts:n}){let{file:r,line:i}=t,a=n?.find(e=>e.file===r&&e.line===i),o=e.find(({oldLine:e})=>e===i),s=e.find(({newLine:e})=>e===i);return a?a.patched?s:o:o??s}function I(e,t){return o.r`<tr class="finding" id="${x(e,t)}"><td colspan="4">${S(t)} ${o.i(t.message)}`}function L({path:e,added:t,removed:n,notes:i},a=b(r.o(e))){let s=t+n>0&&o.r`<span class="count good">+${t}</span> <span class="count bad">-${n}</span>`;return o.r`<span class="path">${a}</span> ${s} <span class="faint">${b(i.join(`, `))}</span>`}function R(e,t,r){let i=P(e),s=r.findings.filter(({located:t,file:n})=>t&&[e.path,e.oldPath].includes(n)).map(e=>({finding:e,row:F(i,e,r)})).filter(({row:e})=>e),c=i.map(e=>[e.markup,s.filter(t=>t.row===e).map(({finding:e})=>I(r,e))]),l=e.linesLeftOut>0&&y(`${a.f(e.linesLeftOut,`more line`)}: see ${n.K.patch}.`),u=s.map(({finding:e})=>e);if(i.length===0&&!l)return{markup:o.r`<div class="file" id="${t}"><h3>${L(e)}</h3></div>`,findings:u};let d=e.kind===`written`||u.length>0;return{markup:o.r`<details class="file" id="${t}"${d&&` open`}><summary>${L(e)}</summary><table class="diff">${c}</table>${l}</details>\n`,findings:u}}function z({files:e,status:t}){let n=r.r(e,524288).map((e,n)=>{let i=`file-${n+1}`,s=R(e,i,t),c=o.r`<a href="#${i}">${b(r.o(e.path))}</a>`,l=s.findings.length>0&&o.r` <strong>${a.f(s.findings.length,`finding`)}</strong>`;return{...s,entry:o.r`<li>${L(e,c)}${l}`}}),i=g(t.patch.repairs.map(o.i));return{markup:e.length>0&&o.r`<ul class="files">${n.map(({entry:e})=>e)}</ul>
${n.map(e=>e.markup)}${i&&o.r`<h3>Repairs to the agent's diff</h3>${i}`}`,findingsShown:new Set(n.flatMap(({findings:e})=>e))}}function B({text:e,tone:t}){return o.r`<td class="outcome ${t}">${e}`}function V(e,t){let{kind:n,tone:r,name:i,before:a,after:s,failure:c,isProof:l,needsReading:u}=e,d=u||l&&t<3,f=c&&v(c.caption,o.r`<pre class="log">${c.message}</pre>`,d);return o.r`<tbody><tr><th scope="row">${_(r,n)} ${i}${B(a)}${B(s)}
${f&&o.r`<tr><td colspan="3">${f}`}</tbody>`}function H({rows:e,more:t}){let r=o.r`<thead><tr><th>Test<th>Before<th>After</thead>`,i=t>0&&y(`${t} more are in ${n.K.verification}.`);return e.length>0&&o.r`<table class="tests">${r}${e.map(V)}</table>${i}`}function U({mark:e,title:t,summary:n,command:r,output:i,log:a,isCause:s}){return v(o.r`${_(e.tone,e.text)} ${t} <span class="faint">${n}</span>`,o.r`<pre class="log">$ ${r}\n${i}</pre>${y(`The whole log is ${a}.`)}`,s)}function W({tests:e,commandLogs:t}){return t.length>0&&o.r`${H(e)}${t.map(U)}`}const G=`
:root { color-scheme: light dark; --page: #f6f7f9; --card: #fff; --ink: #1c2128; --faint: #59636e;
  --line: #d8dde3; --code: #f3f5f7; --good: #17753a; --bad: #c0262d; --neutral: #0b5fc0;
  --warning: #8a5a00; --added: #e6faeb; --removed: #ffeceb; --added-word: #a6e9b8;
  --removed-word: #ffbdb9; --meant: #fff6d6; }
@media (prefers-color-scheme: dark) { :root { --page: #0e1116; --card: #171c23; --ink: #e6ebf1;
  --faint: #9aa5b1; --line: #303842; --code: #10151b; --good: #56d07a; --bad: #ff8580;
  --neutral: #6cb1ff; --warning: #e3b341; --added: #12301d; --removed: #3a191b;
  --added-word: #1f6136; --removed-word: #7a2c30; --meant: #3a3012; } }
.good { --tone: var(--good); } .bad { --tone: var(--bad); }
.neutral { --tone: var(--neutral); } .warning { --tone: var(--warning); }
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.55 system-ui, sans-serif;
  overflow-wrap: break-word; }
main { max-width: 64rem; margin: 0 auto; padding: 1.5rem 1rem 3rem; }
header, section { background: var(--card); border: 1px solid var(--line); border-radius: 10px;
  padding: 1rem 1.25rem; margin-bottom: 1rem; }
header { border-top: 4px solid var(--tone); }
h1 { margin: .1rem 0; font-size: 1.7rem; line-height: 1.2; color: var(--tone); }
h2 { margin: 0 0 .6rem; font-size: .8rem; letter-spacing: .06em; text-transform: uppercase;
  color: var(--faint); }
h3, h4 { margin: .9rem 0 .3rem; font-size: 1rem; }
p, ul, ol { margin: .5rem 0; } ul, ol { padding-left: 1.3rem; }
a { color: var(--neutral); }
.faint, dt { color: var(--faint); }
.next { font-weight: 600; }
.task { white-space: pre-wrap; max-height: 14rem; overflow-y: auto; }
code, pre, .diff, .path, .count { font: 13px/1.5 ui-monospace, SFMono-Regular, Menlo, Consolas, monospace; }
:not(pre) > code { background: var(--code); border-radius: 4px; padding: .1em .3em; }
pre { background: var(--code); border: 1px solid var(--line); border-radius: 6px;
  padding: .6rem .8rem; margin: .5rem 0; white-space: pre-wrap; overflow-wrap: anywhere; }
.command { user-select: all; }
.log { max-height: 26rem; overflow-y: auto; }
.tag { display: inline-block; border: 1px solid var(--tone); color: var(--tone); border-radius: 1em;
  padding: 0 .6em; font: 600 .8rem/1.5 system-ui, sans-serif; white-space: nowrap; }
dl { display: grid; grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
  gap: .6rem 1.2rem; margin: 0 0 .5rem; }
dl div { min-width: 0; } dt { font-size: .8rem; } dd { margin: 0; }
summary { cursor: pointer; padding: .25rem 0; }
blockquote { margin: .5rem 0; padding-left: .8rem; border-left: 3px solid var(--line); color: var(--faint); }
.files, .findings, .calls { list-style: none; padding: 0; }
.findings > li, .calls > li { margin: .4rem 0; }
table { border-collapse: collapse; }
th, td { text-align: left; vertical-align: top; }
.prose table { display: block; overflow-x: auto; }
.prose td, .prose th { border-bottom: 1px solid var(--line); padding: .25rem .8rem .25rem 0; }
.tests { width: 100%; margin-bottom: .6rem; }
.tests thead { color: var(--faint); font-size: .8rem; }
.tests thead, .tests tbody { border-bottom: 1px solid var(--line); }
.tests th, .tests .outcome { padding: .35rem .8rem .35rem 0; }
.tests tbody th { font-weight: 500; overflow-wrap: anywhere; width: 100%; }
.tests .outcome { color: var(--tone); font-weight: 600; white-space: nowrap; }
.tests summary { color: var(--faint); font-size: .85rem; padding-top: 0; }
.tests .log { max-height: 17rem; margin-top: 0; }
.count { color: var(--tone); }
.file { border: 1px solid var(--line); border-radius: 6px; margin: .6rem 0; }
.file > summary, .file > h3 { margin: 0; padding: .4rem .7rem; background: var(--code);
  border-radius: 6px; font-size: .9rem; font-weight: 400; }
.file > summary { position: sticky; top: 0; z-index: 1; }
.file > * > .path { font-weight: 600; }
.file > p { margin: .4rem .7rem; }
.diff { width: 100%; }
.diff td { padding: 0 .5rem; white-space: pre-wrap; overflow-wrap: anywhere; tab-size: 4; }
.diff .number, .diff .sign { width: 1%; text-align: right; white-space: nowrap; color: var(--faint);
  user-select: none; }
.diff .sign { padding: 0; }
.added { background: var(--added); } .added mark { background: var(--added-word); }
.removed { background: var(--removed); } .removed mark { background: var(--removed-word); }
.meant { background: var(--meant); }
.remark { color: var(--faint); background: var(--code); }
mark { color: inherit; border-radius: 2px; }
.space, .tab { position: relative; }
.space::before, .tab::before { position: absolute; left: 0; content: "·"; }
.tab::before { content: "→"; }
.invisible { border: 1px solid var(--warning); color: var(--warning); border-radius: 3px;
  padding: 0 2px; font-size: 10px; white-space: nowrap; }
.finding { scroll-margin-top: 8rem; }
.diff .finding td { padding: .5rem .7rem; background: var(--meant); white-space: normal;
  font: 14px/1.5 system-ui, sans-serif; }
@media (max-width: 36rem) {
  main { padding: .6rem .5rem; } header, section { padding: .8rem; }
  dl { grid-template-columns: 1fr 1fr; }
  .tests .outcome { white-space: normal; }
  .file { margin-inline: -.5rem; }
  .diff, .log { font-size: 12px; } .diff td { padding: 0 .25rem; } }
`,K={succeeded:`good`,failed:`bad`,denied:`warning`,unfinished:`warning`};function q(e){let{state:t,next:n}=e,i=`${a.n(t.summary)} ${t.detail}`.trim();return o.r`<header class="${t.tone}">
<div class="faint">Proffer</div>
<h1>${t.headline}${r.t(e)}</h1>
${i&&o.r`<p>${o.i(i)}</p>`}
${n&&o.r`<p class="next">${o.i(n.text)}</p>`}
${n?.command&&o.r`<pre class="command">${n.command}</pre>`}
</header>\n`}function J(e){let t=e.status.wrapper_exit!==0,n=e.streams.map(({name:e,text:n})=>v(e,o.r`<pre class="log">${n}</pre>`,t));return h(`output`,`What the agent printed`,n.length>0&&o.r`${n}`)}function Y({task:e,files:t,status:n}){let r=t.length>0&&o.r`<p>The patch: <a href="#patch">${n.patch.detail}</a>`;return(e||r)&&o.r`${e&&o.r`<p class="task">${o.i(e)}</p>`}${r}`}function X({answer:e}){if(!e?.text.trim())return!1;let t=e.cut&&y(`This is the beginning. The rest is in ${n.K.answer}.`);return o.r`<div class="prose">${new o.t(m(e.text))}</div>${t}`}function Z({status:{timeline:e,tool_calls:t}}){let r=t.succeeded+t.failed+t.denied-e.length,i=e.map(({at_seconds:e,tool:t,target:n,outcome:r})=>o.r`<li><span class="faint">${e.toFixed(1)} s</span> <strong>${t}</strong> ${n&&o.r`<code>${n}</code>`} ${_(K[r],r)}`),a=r>0&&y(`${r} more are in ${n.K.stdout}.`),s=o.r`<ol class="calls">${i}</ol>${a}`;return e.length>0&&v(`The agent's tool calls`,s,!1)}function Q(e){let t=e.facts.map(([e,t])=>o.r`<div><dt>${e}<dd>${o.i(t)}</div>`);return o.r`<dl>${t}</dl>${Z(e)}`}function $(e){return g(e.overruled.map(e=>o.r`${_(`neutral`,`overruled`)} <span class="faint">${e}</span>`))}function ee(e){let t=e.status.wrapper_exit!==0,n=z(e),a=[q(e),t&&J(e),h(`task`,`Task`,Y(e)),h(`tests`,`Tests`,W(e)),h(`warnings`,`Warnings`,g(e.warnings.map(o.i))),h(`findings`,`Findings`,w(e,n.findingsShown)),h(`answer`,`The agent's answer`,X(e)),h(`patch`,`Patch`,n.markup),h(`decisions`,`Earlier decisions`,$(e)),h(`run`,`About the run`,Q(e)),!t&&J(e)],s=(0,i.createHash)(`sha256`).update(G).digest(`base64`);return o.r`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-${s}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${e.state.headline}${r.t(e)} · Proffer</title><style>${new o.t(G)}</style></head>
<body><main>${a}</main></body></html>
`.source}function te(e){let t=ee(r.n(e,r.P(e)));try{f.E((0,s.join)(e.folder,n.K.report),t)}catch(e){if(!f.j(e))throw e}}Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return m}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return te}});