const e=require("./options-inputs.js"),t=require("./base-text.js"),n=require("./report-view.js");let r=require("node:path");const i=require("./cli.js");function a(n){let i=process.argv[1]??``,a=(0,r.relative)(`.`,i),o=(0,r.basename)(i)===`cli.js`?`node ${t.p(a.startsWith(`..`)?i:a)}`:`proffer`,s=e.M(n)?.root??n.replace(/\/(?:rounds|attempts)\/\d+$/,``);return{program:o,run:n,redo:(0,r.join)((0,r.dirname)(s),`${(0,r.basename)(n)}-redo`)}}const o={"+":`good`,"-":`bad`,"@":`neutral`},s={broken:`bad`,changed:`warning`,mended:`good`,"still failing":`faint`,flaky:`faint`};function c(t){return e.at(t).trimEnd().replace(/^(?=.)/gm,`  `)}function l(t,n){return e.at(t).replace(/\n$/,``).split(`
`).map(e=>{let t=/^(?:diff |index |--- |\+\+\+ )/.test(e)?`faint`:o[e[0]??``];return`  ${t?n(t,e):e}`}).join(`
`)}function u({sentence:n,rows:r,more:i},a){let o=r.flatMap(({kind:n,name:r,message:i},o)=>{let l=`    ${a(s[n],n.padEnd(13))}  ${e.at(t.c(r,200))}`,u=(n===`broken`||n===`changed`)&&o<3,d=i?.split(`
`).slice(0,20).join(`
`);return u&&d?[l,c(c(c(d)))]:[l]});return[``,c(n),...o,...i>0?[`    … and ${i} more in verification.json`]:[]]}const d=[`verdict`,`answer`,`patch`,`tests`,`warnings`,`next`];function f(t,r,i=d){let{status:a,answer:o,patch:s,next:f}=t,p=(e,t)=>t?[`${r(`strong`,e)}
${t}`]:[],m=e=>e.map(e=>c(`- ${e}`)).join(`
`),h=o&&s&&n.v(o.text,`diff`)?.rest.replace(/\n{3,}/g,`

`)||(o?.text??``),g=Math.max(...t.facts.map(([e])=>e.length)),_=t.tests?.rows??[],v=t.commandRuns.map(t=>{let n=`  ${t.passed?r(`good`,`pass`):r(`bad`,`FAIL`)}  ${e.at(`${t.title}: ${t.summary}`)}`;return t.passed||_.length>0||[`before`,`new-tests`].includes(t.name)?n:`${n}
${c(c(t.output.split(`
`).slice(-20).join(`
`)))}`}),y={verdict:[`${r(t.tone,r(`strong`,t.headline))}  ${r(`faint`,n.t(a))}
${e.at(a.detail)}`,t.facts.map(([t,n])=>`  ${r(`faint`,t.padEnd(g))}  ${e.at(n)}`).join(`
`),...p(`End of stderr`,a.wrapper_exit!==0&&c(t.stderr.split(`
`).slice(-10).join(`
`)))],answer:[...p(`Answer`,o&&c(h)+(o.cut?`
  … the rest is in answer.txt`:``)),...p(`Findings`,m(a.findings.map(e=>[e.severity,n.g(e),e.message].filter(Boolean).join(` `))))],patch:[...p(`Patch (${e.at(a.patch.detail)})`,s&&l(s.text,r)+(s.cut?`
  … the rest is in proposed.patch`:``)),...p(`Repairs`,m(a.patch.repairs))],tests:p(`Tests`,[...v,...t.tests?u(t.tests,r):[]].join(`
`)),warnings:p(r(`warning`,`Warnings`),m(t.warnings)),next:[...p(`Decision`,m(t.decisions)),...f.text?[[f.text,...f.commands.map(t=>`  ${r(`strong`,e.at(t))}`)].join(`
`)]:[]]};return`${i.flatMap(e=>y[e]).join(`

`)}
`}function p(t,r,o=a(t.folder)){i.t(f(n.n(t,o),e.ot(process.stdout),r))}Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return l}}),Object.defineProperty(exports,"r",{enumerable:!0,get:function(){return a}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return p}});