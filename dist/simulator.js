let e=require("node:fs");const t=require("./demo-answers.js"),n=require("./demo-fixture.js"),[r=`success`,i=`json`,a=`read`]=process.argv.slice(2),o=a!==`read`,s=`Simulated: I will read the contract and the code.

`;function c(t){(0,e.writeSync)(1,`${JSON.stringify({...t,session_id:`simulated`})}
`)}function l(e){i!==`json`&&c(e)}function u(e,t){let n=e=>({type:`assistant`,message:{role:`assistant`,content:[{type:`text`,text:e}]}});if(i===`partial`)for(let t of e.match(/.{1,24}/gsu)??[])l({...n(t),timestamp_ms:Date.now()});l({...n(e),...t})}function d(t){let n=(0,e.existsSync)(t)?{success:{path:t}}:{error:{message:`simulated: no such file`}};l({type:`tool_call`,subtype:`started`,call_id:t,tool_call:{readToolCall:{args:{path:t}}}}),l({type:`tool_call`,subtype:`completed`,call_id:t,tool_call:{readToolCall:{result:n}}})}function f(t,n){(0,e.writeSync)(2,`${t}
`),process.exitCode=n}function p(){setInterval(()=>{},6e4)}function m(t,n){try{(0,e.writeFileSync)(t,n)}catch{(0,e.writeSync)(2,`Simulated write to ${t} was refused.
`)}}function h(a){r===`writes-file`&&m(`simulated.txt`,`A simulated agent wrote this.
`),o&&r===`success`&&(0,e.existsSync)(`tags.js`)&&(0,e.readFileSync)(`tags.js`,`utf8`)===`function normaliseTags(values) {
  const tags = new Map();
  for (const value of values) {
    const tag = value.trim();
    if (tag === "" || tags.has(tag)) continue;
    tags.set(tag, tag);
  }
  return [...tags.values()];
}

module.exports = { normaliseTags };
`&&(m(`tags.js`,n.t.replace(`    if (tag`,`    const key = ${n.r};
    if (tag`).replace(`has(tag)`,`has(key)`).replace(`set(tag,`,`set(key,`)),m(n.a,(0,e.readFileSync)(n.a,`utf8`)+n.n));let l=!(0,e.existsSync)(`tags.js`),d=t.t(l&&r===`success`?`no-patch`:r,a,o);u(d,{}),c({type:`result`,subtype:`success`,is_error:r===`false-success`,result:(i===`json`?``:s)+d}),r===`linger`&&p()}function g(t){if((0,e.writeSync)(2,`Simulated agent, case ${r}. No model is called.
`),l({type:`system`,subtype:`init`,model:`simulated`}),r===`failure`)return f(`Simulated failure: Authentication required.`,7);if(r===`rate-limit`)return f(`Simulated failure: HTTP 429 Too Many Requests.`,1);if(r===`bad-json`)(0,e.writeSync)(1,`{"simulated": "broken
`);else{u(s,{timestamp_ms:Date.now(),model_call_id:`simulated`});for(let e of[`README.md`,`tags.js`])d(e);if(r===`timeout`)return p();if(r===`truncated`)return c({type:`assistant`,message:{content:[{type:`text`,text:`Simulated and cut sh`}]}});if(r===`flood`)for(;;)c({type:`thinking`,text:`simulated flood `.repeat(4096)});h(t)}}const _=[];process.stdin.on(`data`,e=>_.push(e)).on(`end`,()=>g(Buffer.concat(_).toString()));