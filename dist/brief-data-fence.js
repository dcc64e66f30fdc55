const e=require("./process-scratch.js");function t(t,n){let r=`data-${e.C(n).slice(0,16)}`;return`<${r} name="${t}">
${n.replaceAll(`\0`,`�`).replace(/\n$/,``)}
</${r}>`}Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return t}});