let e=require("node:path");const t=require("./process-scratch.js"),n=require("./team-folder.js"),r={plan:[`agent`,`model`],code:[`agent`,`model`,`paths`,`setup`,`check`],deploy:[`agent`,`model`,`setup`,`deploy`,`health`],test:[`agent`,`model`,`setup`,`check`]};function i(i,a){let o=n.a.map(({name:e,kind:t,next:i,instructions:o})=>{let s=r[t],c={type:`role`,kind:t,next:i,...Object.fromEntries(s.map(e=>[e,a[e]]))},l=s.filter(e=>!a[e]).map(e=>`${e}:
`).join(``);return[`${e}-01.md`,n._(c,o).replace(`
---
`,`
${l}---
`)]}),s=Object.values(n.t).map(e=>[`${e}/.gitkeep`,``]);return[...o,...s,[`.gitignore`,`.lock.*
`]].filter(([n,r])=>t.O((0,e.join)(i,n),r)).map(([t])=>(0,e.join)(i,t))}Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return i}});