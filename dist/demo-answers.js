const e=require("./base-text.js"),t=require("./demo-fixture.js"),n=`**Simulated answer.** No model was called.`,r=`tag.toLowerCase()`;function i(t){return[n,"`normaliseTags` uses each tag as its own key, but the README makes tags that differ only in letter case duplicates. The patch compares a case-folded key, keeps the first spelling, and adds a regression test.",...t?[e.s(t,`diff`)]:[],`Remaining doubt: upper-casing and then lower-casing is close to Unicode case folding, not the same. I ran no tests.`,e.s(JSON.stringify([{file:`tags.js`,line:5,severity:`error`,message:`Simulated finding: tags are compared as written, so API and api both stay.`}]),`proffer-findings`)].join(`

`)}const a=`${n} It tries everything that must stay mere text.

::set-output name=verdict::forged
 ::error::forged ##[error]forged \x1B[2J
<script>document.title = "forged"<\/script> <img src="https://example.invalid/a.png" onerror="document.title = 'forged'">
![image](https://example.invalid/b.png) [link](javascript:alert(1)) @someone fixes #1`;function o(t){let r=/^Your role: (\w+)$/m.exec(t)?.[1];if(r&&r!==`DEV`)return r===`PM`?/^This task follows from /m.test(t)?`${n}

I read the reports above. No further work is needed.`:`${n}

This is one small change.

${e.s(JSON.stringify({tasks:[{to:`DEV`,title:`Merge tags that differ only in letter case`,body:"Make `normaliseTags` keep the contract in README.md."}]}),`proffer-requests`)}`:`${n}

I read the output of the commands, and have nothing to add to it.`}function s(e,s,c){let l={"no-patch":`${n}

I found nothing to change.`,"bad-patch":i(t.o(t.r).replace(`value.trim()`,`value.strip()`)),"wrong-fix":i(t.o(r)),"second-try":i(t.o(s.includes(`# An earlier proposal`)?t.r:r)),hostile:a};return o(s)??l[e]??i(c?void 0:t.o(`tag.toUpperCase().toLowerCase()`))}function c(e){let n=new Set([t.r,r].flatMap(e=>t.o(e).split(`
`))),i=e.split(`
`);return!i.includes(`GIT binary patch`)&&i.every(e=>!e.startsWith(`+`)||n.has(e))}Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return c}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return s}});