const e=require("./report-view.js"),t=require("./options-inputs.js"),n=require("./base-text.js"),r=require("./report-invisible.js"),i=require("./report-plain-diff.js"),a=require("./cli.js"),o={"+":`good`,"-":`bad`,"@":`neutral`};function s(e,n=1){return t.X(e).trimEnd().replace(/^(?=.)/gm,`  `.repeat(n))}function c(e){return e.map(e=>s(`- ${e}`)).join(`
`)}function l(n,i,a){let c=n.map(t=>r.n(`${e.o(t.path)}  ${e.s(t)}`)),l=i?t.X(i).replace(/\n$/,``).split(`
`).map(e=>{let t=/^(?:diff |--- |\+\+\+ )/.test(e)?`faint`:o[e[0]??``];return`  ${t?a(t,e):e}`}):[];return[s(c.join(`
`)),``,...l].join(`
`).trimEnd()}function u(t,n){let r=e.i(t);return l(r,i.n(r),n)}function d({rows:e,more:r},i){let a=e=>Math.max(...e.map(({length:e})=>e)),o=a(e.map(({kind:e})=>e)),c=a([`Before`,...e.flatMap(e=>[e.before.text,e.after.text])]),l=({tone:e,text:t})=>i(e,t.padEnd(c)),u=(e,r)=>{let{kind:a,tone:c,name:u,before:d,after:f,failure:p,needsReading:m}=e,h=`  ${l(d)}  ${l(f)}  ${i(c,a.padEnd(o))}  ${t.X(n.u(u,200))}`;if(!p||!m||r>=3)return[h];let g=p.message.split(`
`).slice(0,20).join(`
`);return[h,s(`${p.caption}:
${g}`,3)]},d=i(`faint`,`  ${`Before`.padEnd(c)}  After`),f=r>0?[`  … and ${r} more in ${t.K.verification}`]:[];return e.length>0?[``,d,...e.flatMap(u),...f]:[]}function f({mark:n,title:r,summary:i,output:a,isCause:o},c){let l=`  ${c(n.tone,n.text)}  ${t.X(i?`${r}: ${i}`:r)}`;return o&&a?[l,s(e.C(a,6e3),3)]:[l]}function p({answer:n,files:r}){return n?s((r.length>0?e.j(n.text,`diff`):void 0)?.rest.replace(/\n{3,}/g,`

`)||n.text)+(n.cut?`
  … the rest is in ${t.K.answer}`:``):``}function m(n,r){let{status:a,files:o,facts:u}=n,d=Math.max(...u.map(([e])=>e.length)),f=u.map(([e,n])=>`  ${r(`faint`,e.padEnd(d))}  ${t.X(n)}`),m=a.findings.map(t=>[t.resolved?`resolved`:t.severity,e.k(t),t.message].filter(Boolean).join(` `)),h=o.length>0?l(o,i.t(o,131072),r):``,g=a.wrapper_exit===0?[]:n.streams;return[[`Task`,s(n.task)],[`About the run`,f.join(`
`)],...g.map(({name:t,text:n})=>[t,s(e.C(n,6e3))]),[`Answer`,p(n)],[`Findings`,c(m)],[`Patch (${t.X(a.patch.detail)})`,h],[`Repairs`,c(a.patch.repairs)],[`Overruled decisions`,c(n.overruled)]]}function h({commandLogs:e,tests:t,warnings:n},r){return[[`Tests`,[...e.flatMap(e=>f(e,r)),...d(t,r)].join(`
`)],[r(`warning`,`Warnings`),c(n)]]}function g(r,i){let{state:a,next:o}=r,s=t.X(n.t(e.p(a))+e.t(r));return[i(a.tone,i(`strong`,s)),t.X(a.detail),o?.text,o?.command&&`  ${i(`strong`,t.X(o.command))}`].filter(Boolean).join(`
`)}function _(e,t,n=[`run`,`tests`]){return`${[...[...n.includes(`run`)?m(e,t):[],...n.includes(`tests`)?h(e,t):[]].filter(([,e])=>e!==``).map(([e,n])=>`${t(`strong`,e)}
${n}`),g(e,t)].join(`

`)}
`}function v(n,r,i=e.N(n.folder)){a.t(_(e.n(n,i),t.Z(process.stdout),r))}Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return u}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return v}});