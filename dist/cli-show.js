const e=require("./report-view.js"),t=require("./options-inputs.js"),n=require("./base-text.js"),r=require("./report-invisible.js"),i=require("./report-plain-diff.js"),a=require("./cli.js"),o={"+":`good`,"-":`bad`,"@":`neutral`};function s(e,n=1){return t.Y(e).trimEnd().replace(/^(?=.)/gm,`  `.repeat(n))}function c(e){return e.map(e=>s(`- ${e}`)).join(`
`)}function l(e){let t=e.split(`
`);return t.length>60?[...t.slice(0,30),`…`,...t.slice(-30)].join(`
`):e}function u(n,i,a){let c=n.map(t=>r.n(`${t.path}  ${e.o(t)}`)),l=i?t.Y(i).replace(/\n$/,``).split(`
`).map(e=>{let t=/^(?:diff |--- |\+\+\+ )/.test(e)?`faint`:o[e[0]??``];return`  ${t?a(t,e):e}`}):[];return[s(c.join(`
`)),``,...l].join(`
`).trimEnd()}function d(t,n){let r=e.i(t);return u(r,i.n(r),n)}function f({rows:e,more:r},i){let a=e=>Math.max(...e.map(({length:e})=>e)),o=a(e.map(({kind:e})=>e)),c=a([`Before`,...e.flatMap(e=>[e.before.text,e.after.text])]),l=({tone:e,text:t})=>i(e,t.padEnd(c)),u=(e,r)=>{let{kind:a,tone:c,name:u,before:d,after:f,failure:p,isProof:m}=e,h=`  ${l(d)}  ${l(f)}  ${i(c,a.padEnd(o))}  ${t.Y(n.l(u,200))}`;if(!p||!m||a===`mended`||r>=3)return[h];let g=p.message.split(`
`).slice(0,20).join(`
`);return[h,s(`${p.caption}:
${g}`,3)]},d=i(`faint`,`  ${`Before`.padEnd(c)}  After`),f=r>0?[`  … and ${r} more in ${t.K.verification}`]:[];return e.length>0?[``,d,...e.flatMap(u),...f]:[]}function p({mark:e,title:n,summary:r,output:i,isCause:a},o){let c=`  ${o(e.tone,e.text)}  ${t.Y(r?`${n}: ${r}`:n)}`;return a&&i?[c,s(l(i),3)]:[c]}function m({answer:n,files:r}){return n?s((r.length>0?e.k(n.text,`diff`):void 0)?.rest.replace(/\n{3,}/g,`

`)||n.text)+(n.cut?`
  … the rest is in ${t.K.answer}`:``):``}function h(n,r){let{status:a,files:o,facts:d}=n,f=Math.max(...d.map(([e])=>e.length)),p=d.map(([e,n])=>`  ${r(`faint`,e.padEnd(f))}  ${t.Y(n)}`),h=a.findings.map(t=>[t.severity,e.D(t),t.message].filter(Boolean).join(` `)),g=o.length>0?u(o,i.t(o,131072),r):``,_=a.wrapper_exit===0?[]:n.streams;return[[`Task`,s(n.task)],[`About the run`,p.join(`
`)],..._.map(({name:e,text:t})=>[e,s(l(t))]),[`Answer`,m(n)],[`Findings`,c(h)],[`Patch (${t.Y(a.patch.detail)})`,g],[`Repairs`,c(a.patch.repairs)],[`Overruled decisions`,c(n.overruled)]]}function g({commandLogs:e,tests:t,warnings:n},r){return[[`Tests`,[...e.flatMap(e=>p(e,r)),...f(t,r)].join(`
`)],[r(`warning`,`Warnings`),c(n)]]}function _(r,i){let{state:a,next:o}=r,s=t.Y(n.t(e.f(a))+e.t(r));return[i(a.tone,i(`strong`,s)),t.Y(a.detail),o?.text,o?.command&&`  ${i(`strong`,t.Y(o.command))}`].filter(Boolean).join(`
`)}function v(e,t,n=[`run`,`tests`]){return`${[...[...n.includes(`run`)?h(e,t):[],...n.includes(`tests`)?g(e,t):[]].filter(([,e])=>e!==``).map(([e,n])=>`${t(`strong`,e)}
${n}`),_(e,t)].join(`

`)}
`}function y(n,r,i=e.j(n.folder)){a.t(v(e.n(n,i),t.X(process.stdout),r))}Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return d}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return y}});