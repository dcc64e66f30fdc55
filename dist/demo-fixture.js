const README = `# Tag normaliser (synthetic)

This repository is made up, for trying Proffer without a key.

\`normaliseTags(values)\` takes a list of strings and returns a new list:

- Space around a tag is removed, and a tag that is then empty is dropped.
- Tags that differ only in letter case are duplicates: \`API\` and \`api\`, and also \`Straße\` and \`STRASSE\`.
- Of duplicates the first is kept, in its own spelling and place.
- The given list is not changed.

Only \`tags.js\` may change. The acceptance tests are kept outside this repository.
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
const SYNTHETIC_FILES = {
	"README.md": README,
	"package.json": "{ \"name\": \"synthetic-tags\", \"private\": true, \"type\": \"commonjs\" }\n",
	"tags.js": FAULTY_SOURCE
};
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
`;
}
Object.defineProperty(exports, "FAULTY_SOURCE", {
	enumerable: true,
	get: function() {
		return FAULTY_SOURCE;
	}
});
Object.defineProperty(exports, "RIGHT_KEY", {
	enumerable: true,
	get: function() {
		return RIGHT_KEY;
	}
});
Object.defineProperty(exports, "SYNTHETIC_FILES", {
	enumerable: true,
	get: function() {
		return SYNTHETIC_FILES;
	}
});
Object.defineProperty(exports, "patchWithKey", {
	enumerable: true,
	get: function() {
		return patchWithKey;
	}
});
