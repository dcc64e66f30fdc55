const README = `# Tag normaliser (synthetic)

This repository is made up, for trying Proffer without a key.

\`normaliseTags(values)\` takes a list of strings and returns a new list:

- Space around a tag is removed, and a tag that is then empty is dropped.
- Tags that differ only in letter case are duplicates: \`API\` and \`api\`, and also \`Straße\` and \`STRASSE\`.
- Of duplicates the first is kept, in its own spelling and place.
- The given list is not changed.

`;
const TESTS = `const assert = require("node:assert/strict");
const test = require("node:test");
const { normaliseTags } = require("./tags.js");

test("trims tags and drops empty ones", () => {
  assert.deepEqual(normaliseTags(["  git ", "", " "]), ["git"]);
});

test("keeps the order", () => {
  assert.deepEqual(normaliseTags(["web", "db", "web"]), ["web", "db"]);
});
`;
const REGRESSION_TEST = `
test("merges tags that differ only in letter case", () => {
  assert.deepEqual(normaliseTags(["API", "api", "Straße", "STRASSE"]), ["API", "Straße"]);
});
`;
const FAULTY_SOURCE = `function normaliseTags(values) {
  const tags = new Map();
  for (const value of values) {
    const tag = value.trim();
    if (tag === "" || tags.has(tag)) continue;
    tags.set(tag, tag);
  }
  return [...tags.values()];
}

module.exports = { normaliseTags };
`;
const TEST_FILE = "tags.test.js";
const SYNTHETIC_COMMITS = [{
	"README.md": `${README}Only \`tags.js\` may change. The acceptance tests are kept outside this repository.\n`,
	"package.json": "{ \"name\": \"synthetic-tags\", \"private\": true, \"type\": \"commonjs\" }\n",
	"tags.js": FAULTY_SOURCE
}, {
	"README.md": `${README}Run the tests with \`node ${TEST_FILE}\`.\n`,
	[TEST_FILE]: TESTS
}];
const RIGHT_KEY = "tag.toUpperCase().toLowerCase()";
function patchWithKey(key) {
	return `--- a/tags.js
+++ b/tags.js
@@ -2,8 +2,9 @@
   const tags = new Map();
   for (const value of values) {
     const tag = value.trim();
-    if (tag === "" || tags.has(tag)) continue;
-    tags.set(tag, tag);
+    const key = ${key};
+    if (tag === "" || tags.has(key)) continue;
+    tags.set(key, tag);
   }
   return [...tags.values()];
 }
--- a/${TEST_FILE}
+++ b/${TEST_FILE}
@@ -9,3 +9,7 @@
 test("keeps the order", () => {
   assert.deepEqual(normaliseTags(["web", "db", "web"]), ["web", "db"]);
 });
${REGRESSION_TEST.replace(/^(?=.|\n)/gm, "+")}`;
}
Object.defineProperty(exports, "FAULTY_SOURCE", {
	enumerable: true,
	get: function() {
		return FAULTY_SOURCE;
	}
});
Object.defineProperty(exports, "REGRESSION_TEST", {
	enumerable: true,
	get: function() {
		return REGRESSION_TEST;
	}
});
Object.defineProperty(exports, "RIGHT_KEY", {
	enumerable: true,
	get: function() {
		return RIGHT_KEY;
	}
});
Object.defineProperty(exports, "SYNTHETIC_COMMITS", {
	enumerable: true,
	get: function() {
		return SYNTHETIC_COMMITS;
	}
});
Object.defineProperty(exports, "TEST_FILE", {
	enumerable: true,
	get: function() {
		return TEST_FILE;
	}
});
Object.defineProperty(exports, "patchWithKey", {
	enumerable: true,
	get: function() {
		return patchWithKey;
	}
});
