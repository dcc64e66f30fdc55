let e=require("node:fs"),t=require("node:path");const n=require("./process-scratch.js"),r=require("./base-text.js"),i=require("./git-git.js"),a=require("./agents-index.js");function o(e,t){return[...new Set(e)].filter(e=>t.get(e)?.mode.startsWith(`100`))}const s={none:`* -filter -text -ident -working-tree-encoding !eol !diff
`,"line-ends":`* -filter -ident -working-tree-encoding
`,all:``};function c(n,r){for(let r of[`objects/info`,`refs`,`info`])(0,e.mkdirSync)((0,t.join)(n,r),{recursive:!0});let i=r.objectFormat===`sha1`,a={HEAD:`${r.head??`ref: refs/heads/main`}
`,config:`[core]
	repositoryformatversion = ${+!i}
	bare = false
	symlinks = ${r.links??!1}
`+(i?``:`[extensions]
	objectformat = ${r.objectFormat}
`),"info/attributes":s[r.attributes??`none`],"objects/info/alternates":r.borrowFrom.map(e=>`${e}
`).join(``),shallow:r.shallow??``};for(let[r,i]of Object.entries(a))i&&(0,e.writeFileSync)((0,t.join)(n,r),i)}const l=`Proffer <proffer@localhost> 946684800 +0000`,u=[`diff-tree`,`-r`,`-p`,`-M`,`--no-ext-diff`,`--no-textconv`];var d=class{folder;spec;signal;trees=new Map;kept=new Map;constructor(e,t,n){this.folder=e,this.spec=t,this.signal=n,c(e,t)}get objectFolders(){return[(0,t.join)(this.folder,`objects`),...this.spec.borrowFrom]}git(e,t={}){return i.r([`-c`,`core.fsync=none`,`--git-dir=${this.folder}`,...e],{cwd:this.folder,signal:this.signal,...t})}async hasCommit(e){return await this.git([`cat-file`,`-t`,e]).then(i.n).catch(i.a)===`commit`}tree(e){return this.trees.has(e)||this.trees.set(e,this.listTree(e)),this.trees.get(e)}async listTree(e){let t=new Map;for(let n of(await this.git([`ls-tree`,`-r`,`-z`,e])).toString().split(`\0`)){let e=n.indexOf(`	`);e>0&&t.set(n.slice(e+1),{mode:n.slice(0,6),id:n.slice(n.indexOf(` `,7)+1,e)})}return t}async read(e,t){let n=await this.tree(e),r=o(t,n),i=new Map;if(r.length===0)return i;let a=await this.git([`cat-file`,`--batch`],{input:r.map(e=>`${n.get(e).id}
`).join(``)}),s=0;for(let e of r){let t=a.indexOf(10,s)+1,[,n,r]=a.toString(`latin1`,s,t-1).split(` `);s=n===`missing`?t:t+Number(r)+1,n!==`missing`&&i.set(e,a.subarray(t,s-1))}return i}async commit(e,t){let r=`commit refs/proffer/${n.C()}
mark :1
committer ${l}
data 8
proffer
`,o=[Buffer.from(r+(e?`from ${e}
`:``))];for(let[e,n]of t)n||o.push(Buffer.from(`D ${a.f(e)}
`));for(let[e,n]of t)n&&o.push(Buffer.from(`M ${n.mode} inline ${a.f(e)}
data ${n.content.length}
`),n.content,Buffer.from(`
`));let s=Buffer.concat([...o,Buffer.from(`
get-mark :1
`)]);return i.n(await this.git([`-c`,`fastimport.unpackLimit=0`,`fast-import`,`--quiet`],{input:s}))}async apply(e,a,o=[]){let s={GIT_INDEX_FILE:(0,t.join)(this.folder,`index-${n.C()}`)};await this.git([`read-tree`,e],{env:s});try{await this.git([`apply`,`--cached`,`--whitespace=nowarn`,...o],{env:s,input:a})}catch(t){throw t instanceof i.t?new n.A(`The patch does not apply to ${r.g(e)}: ${t.said}.`,`Ask for a new run.`,`patch_refused`):t}let c=`tree ${await this.git([`write-tree`,`--missing-ok`],{env:s}).then(i.n)}
parent ${e}
author ${l}
committer ${l}

proffer
`;return i.n(await this.git([`hash-object`,`-t`,`commit`,`-w`,`--stdin`],{input:c}))}async packInto(n,r){(0,e.mkdirSync)((0,t.join)(n,`pack`),{recursive:!0});let a=[`--quiet`,`--revs`,`--window=0`,`--compression=0`,`--delta-base-offset`,`--missing=allow-any`],o=`${r.join(`
`)}
`;return i.n(await this.git([`pack-objects`,...a,(0,t.join)(n,`pack/pack`)],{input:o}))}keep(e){let t=e.join();return this.kept.has(t)||this.kept.set(t,this.packAlone(e)),this.kept.get(t)}async packAlone(e){let n=(0,t.join)(this.folder,`objects`),r=await this.packInto(n,[...e.map(e=>`--shallow ${e}`),...e]);return[`pack`,`idx`].map(e=>(0,t.join)(n,`pack/pack-${r}.${e}`))}patchBetween(e,t){return this.git([...u,`--binary`,e,t])}async diffBetween(e,t,n){if(e===t)return``;let r=[`-c`,`core.quotePath=false`,`--literal-pathspecs`,...u,e,t,...n?[`--`,n]:[]];return(await this.git(r)).toString()}};Object.defineProperty(exports,"a",{enumerable:!0,get:function(){return c}}),Object.defineProperty(exports,"i",{enumerable:!0,get:function(){return o}}),Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return d}}),Object.defineProperty(exports,"r",{enumerable:!0,get:function(){return`160000`}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return`120000`}});