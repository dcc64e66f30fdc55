const e=`# Tag normaliser (synthetic)

This repository is made up, for trying Proffer without a key.

\`normaliseTags(values)\` takes a list of strings and returns a new list:

- Space around a tag is removed, and a tag that is then empty is dropped.
- Tags that differ only in letter case are duplicates: \`API\` and \`api\`, and also \`Straße\` and \`STRASSE\`.
- Of duplicates the first is kept, in its own spelling and place.
- The given list is not changed.

`,t=`
test("merges tags that differ only in letter case", () => {
  assert.deepEqual(normaliseTags(["API", "api", "Straße", "STRASSE"]), ["API", "Straße"]);
});
`,n=`function normaliseTags(values) {
  const tags = new Map();
  for (const value of values) {
    const tag = value.trim();
    if (tag === "" || tags.has(tag)) continue;
    tags.set(tag, tag);
  }
  return [...tags.values()];
}

module.exports = { normaliseTags };
`,r=`tags.test.js`,i=[{"README.md":`${e}Only \`tags.js\` may change. The acceptance tests are kept outside this repository.
`,"package.json":`{ "name": "synthetic-tags", "private": true, "type": "commonjs" }
`,"tags.js":n},{"README.md":`${e}Run the tests with \`node ${r}\`.
`,[r]:`const assert = require("node:assert/strict");
const test = require("node:test");
const { normaliseTags } = require("./tags.js");

test("trims tags and drops empty ones", () => {
  assert.deepEqual(normaliseTags(["  git ", "", " "]), ["git"]);
});

test("keeps the order", () => {
  assert.deepEqual(normaliseTags(["web", "db", "web"]), ["web", "db"]);
});
`}];function a(e){return`--- a/tags.js
+++ b/tags.js
@@ -2,8 +2,9 @@
   const tags = new Map();
   for (const value of values) {
     const tag = value.trim();
-    if (tag === "" || tags.has(tag)) continue;
-    tags.set(tag, tag);
+    const key = ${e};
+    if (tag === "" || tags.has(key)) continue;
+    tags.set(key, tag);
   }
   return [...tags.values()];
 }
--- a/${r}
+++ b/${r}
@@ -9,3 +9,7 @@
 test("keeps the order", () => {
   assert.deepEqual(normaliseTags(["web", "db", "web"]), ["web", "db"]);
 });
${t.replace(/^(?=.|\n)/gm,`+`)}`}Object.defineProperty(exports,"a",{enumerable:!0,get:function(){return r}}),Object.defineProperty(exports,"i",{enumerable:!0,get:function(){return i}}),Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return t}}),Object.defineProperty(exports,"o",{enumerable:!0,get:function(){return a}}),Object.defineProperty(exports,"r",{enumerable:!0,get:function(){return`tag.toUpperCase().toLowerCase()`}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return n}});