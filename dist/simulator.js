let e=require("node:fs");const t=require("./demo-answers.js"),n=require("./demo-fixture.js"),[r=`success`,i=`json`,a=`read`]=process.argv.slice(2),o=`Simulated: I will read the contract and the code.

`;function s(t){(0,e.writeSync)(1,`${JSON.stringify({...t,session_id:`simulated`})}
`)}function c(e){i!==`json`&&s(e)}function l(e,t){let n=e=>({type:`assistant`,message:{role:`assistant`,content:[{type:`text`,text:e}]}});if(i===`partial`)for(let t of e.match(/.{1,24}/gsu)??[])c({...n(t),timestamp_ms:Date.now()});c({...n(e),...t})}function u(t){let n=(0,e.existsSync)(t)?{success:{path:t}}:{error:{message:`simulated: no such file`}};c({type:`tool_call`,subtype:`started`,call_id:t,tool_call:{readToolCall:{args:{path:t}}}}),c({type:`tool_call`,subtype:`completed`,call_id:t,tool_call:{readToolCall:{result:n}}})}function d(t,n){(0,e.writeSync)(2,`${t}
`),process.exitCode=n}function f(){setInterval(()=>{},6e4)}function p(t,n){try{(0,e.writeFileSync)(t,n)}catch{(0,e.writeSync)(2,`Simulated write to ${t} was refused.
`)}}function m(c){r===`writes-file`&&p(`simulated.txt`,`A simulated agent wrote this.
`),a===`edit`&&r===`success`&&(0,e.existsSync)(`tags.js`)&&(0,e.readFileSync)(`tags.js`,`utf8`)===`function normaliseTags(values) {
  const tags = new Map();
  for (const value of values) {
    const tag = value.trim();
    if (tag === "" || tags.has(tag)) continue;
    tags.set(tag, tag);
  }
  return [...tags.values()];
}

module.exports = { normaliseTags };
`&&(p(`tags.js`,n.t.replace(`    if (tag`,`    const key = ${n.r};
    if (tag`).replace(`has(tag)`,`has(key)`).replace(`set(tag,`,`set(key,`)),p(n.a,(0,e.readFileSync)(n.a,`utf8`)+n.n));let u=t.t(r,c,a===`edit`);l(u,{}),s({type:`result`,subtype:`success`,is_error:r===`false-success`,result:(i===`json`?``:o)+u}),r===`linger`&&f()}function h(t){if((0,e.writeSync)(2,`Simulated agent, case ${r}. No model is called.
`),c({type:`system`,subtype:`init`,model:`simulated`}),r===`failure`)return d(`Simulated failure: Authentication required.`,7);if(r===`rate-limit`)return d(`Simulated failure: HTTP 429 Too Many Requests.`,1);if(r===`bad-json`)(0,e.writeSync)(1,`{"simulated": "broken
`);else{l(o,{timestamp_ms:Date.now(),model_call_id:`simulated`});for(let e of[`README.md`,`tags.js`])u(e);if(r===`timeout`)return f();if(r===`truncated`)return s({type:`assistant`,message:{content:[{type:`text`,text:`Simulated and cut sh`}]}});if(r===`flood`)for(;;)s({type:`thinking`,text:`simulated flood `.repeat(4096)});m(t)}}const g=[];process.stdin.on(`data`,e=>g.push(e)).on(`end`,()=>h(Buffer.concat(g).toString()));