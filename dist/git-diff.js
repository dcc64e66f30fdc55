const e=require("./agents-index.js");function t(t){let n=[];for(let r=0;r<t.length;){let i=t.indexOf(`
diff --git `,r)+1||t.length,a=t.slice(r,i),o=a.slice(0,a.search(/\n(?:@@ |GIT binary patch\n)/)+1||a.length),[s,c]=e.d(o.split(`
`,1)[0]),l=e=>RegExp(`
rename ${e} ([^
]*)`).exec(o)?.[1],[u,d]=[l(`from`),l(`to`)];n.push({oldPath:u?e.m(u):s.slice(2),path:d?e.m(d):c.slice(2),text:a,header:o}),r=i}return n}function n(e){let t=[];for(let n of e.replace(/\n$/,``).split(`
`)){let e=n.startsWith(`@@`)?/^@@ -(\d+)(?:,\d+)? \+(\d+)(?:,(\d+))? @@/.exec(n):null;e?t.push({header:n,oldStart:Number(e[1]),newStart:Number(e[2]),newCount:Number(e[3]??1),lines:[]}):t.at(-1)?.lines.push(n)}return t}function r({text:e,header:t}){let n=e.startsWith(`@@`,t.length)?e.slice(t.length):``;return{added:n.split(`
+`).length-1,removed:n.split(`
-`).length-1}}Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return n}}),Object.defineProperty(exports,"r",{enumerable:!0,get:function(){return t}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return r}});