import { readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import {
  commit,
  git,
  newFolder,
  newRepo,
  numbered,
  snapshot,
  writeFiles,
} from "../support/files.ts";
import { answering, cli, run } from "../support/programs.ts";

const FENCE = "```";
const fence = (diff: string) => `${FENCE}diff\n${diff}${FENCE}\n`;
const edit = (path: string, hunks: string) => `--- a/${path}\n+++ b/${path}\n${hunks}`;
const create = (path: string) => `--- /dev/null\n+++ b/${path}\n@@ -0,0 +1 @@\n+new\n`;
const ABC = { f: "a\nb\nc\n" };
const to = (text: string) => edit("f", `@@ -1,3 +1,3 @@\n a\n-b\n+${text}\n c\n`);

const G = edit("g", "@@ -1 +1 @@\n-x\n+y\n");
const TWINS = { f: "def a():\n    check()\n    return 1\ndef b():\n    check()\n    return 1\n" };

type Recovered = [
  name: string,
  files: Record<string, string>,
  reply: string,
  after: Record<string, string>,
];
type Refused = [name: string, files: Record<string, string>, reply: string, message: RegExp];

async function patch(repo: string, reply: string | Buffer, ...flags: string[]) {
  const folder = writeFiles(newFolder(), { reply });
  const found = await cli(["patch", join(folder, "reply"), "--repo", repo, ...flags], {
    env: { A_TOKEN: "a-known-secret" },
  });
  expect(git(repo, "status", "--porcelain")).toBe("");
  if (found.code === 0) {
    git(
      git(repo, "rev-parse", "--show-toplevel"),
      "apply",
      join(writeFiles(folder, { patch: found.bytes }), "patch"),
    );
  }
  const files = Object.entries(snapshot(repo)).filter(([path]) => !path.startsWith(".git/"));
  return { ...found, files: Object.fromEntries(files) };
}

describe("recovers", () => {
  test.concurrent.each<Recovered>([
    ...[
      ["close", "const open = () => {", "const close = () => {"],
      ["int close()", "public int open() {", "public int close() {"],
      ["def get", "def get_all():", "def get():"],
      ["B.run", "class A:\n  def run():", "class B:\n  def run():"],
      ["class B: def run(self):", "class A:\n  def run():", "class B:\n  def run():"],
    ].map(([heading, first, second]): Recovered => [
      `a hunk under ${heading}, with the line of its twin`,
      { f: `${first}\n    body\n${second}\n    body\n` },
      fence(
        edit("f", `@@ -${first!.split("\n").length + 1} +2 @@ ${heading}\n-    body\n+    new\n`),
      ),
      { f: `${first}\n    body\n${second}\n    new\n` },
    ]),
    ...[
      "Don't merge this until CI is green.",
      "Also, do not commit the .env file.",
      "The test printed:\n1c1\n< 1\n---\n> 2",
      'The API returns\n{"old_text": "a", "id": 4}',
    ].map((prose): Recovered => [
      `a diff before ${prose}`,
      ABC,
      `${fence(to("B"))}\n${prose}\n`,
      { f: "a\nB\nc\n" },
    ]),
    ...["# The rest of the function needs B.", "# ...and then B."].map((line): Recovered => [
      `the comment ${line}`,
      ABC,
      fence(edit("f", `@@ -1,3 +1,4 @@\n a\n-b\n+${line}\n+B\n c\n`)),
      { f: `a\n${line}\nB\nc\n` },
    ]),
    [
      "a bare diff between prose",
      ABC,
      `Here:\n\n${to("B")}\nThat is all.\n- a bullet\n`,
      { f: "a\nB\nc\n" },
    ],
    [
      "a list right after the fence",
      ABC,
      `${fence(to("B").replace("-1,3", "-1,7"))}- Mends it\n`,
      { f: "a\nB\nc\n" },
    ],
    [
      "a rule and a list after a bare diff",
      ABC,
      `${to("B")}\n---\n\n- Mends it\n`,
      { f: "a\nB\nc\n" },
    ],
    [
      "prose after a fence that is never closed",
      ABC,
      `${FENCE}diff\n${to("B")}\nThat mends it.\n`,
      { f: "a\nB\nc\n" },
    ],
    ["tags in a fence", ABC, fence(`<patch>\n${to("B")}</patch>\n`), { f: "a\nB\nc\n" }],
    ["a here-document", ABC, fence(`git apply <<'EOF'\n${to("B")}EOF\n`), { f: "a\nB\nc\n" }],
    [
      "format-patch output",
      ABC,
      fence(`From abc Mon\nSubject: x\n\n---\n f | 2 +-\n\n${to("B")}-- \n2.39.5\n`),
      { f: "a\nB\nc\n" },
    ],
    [
      "a tag stuck to the last line",
      ABC,
      `<patch>\n${edit("f", "@@ -2 +2 @@\n-b\n+B</patch>")}`,
      { f: "a\nB\nc\n" },
    ],
    [
      "the answer after a model's thoughts",
      ABC,
      `<think>\n${fence(to("x"))}</think>\n${fence(to("B"))}`,
      { f: "a\nB\nc\n" },
    ],
    [
      "the fix after a quote of the change under review",
      ABC,
      `It did:\n${fence(edit("f", "@@ -2 +2 @@\n-old\n+b\n"))}Fix:\n${fence(to("B"))}`,
      { f: "a\nB\nc\n" },
    ],
    [
      "a part that was missed at first",
      { ...ABC, g: "B\n" },
      `${fence(to("B"))}Wait, I missed g:\n${fence(edit("g", "@@ -1 +1 @@\n-B\n+y\n"))}`,
      { f: "a\nB\nc\n", g: "y\n" },
    ],
    ...[
      ["<diff>", FENCE],
      ["<patch>", "</diff>"],
      [`${FENCE}diff`, "</diff>"],
      [`${FENCE}diff`, "~~~"],
      ["````diff", FENCE],
    ].map(([opening, closing]): Recovered => [
      `a diff between ${opening} and ${closing}`,
      ABC,
      `${opening}\n${to("B")}${closing}\nThat mends it.\n`,
      { f: "a\nB\nc\n" },
    ]),
    ...["", "### g\n", "**`g`**：\n", "2. And in g:\n"].map((label): Recovered => [
      `two parts with only ${JSON.stringify(label)} between them`,
      { ...ABC, g: "x\n" },
      `Es gibt zwei Fehler.\n\n### f\n${fence(to("B"))}\n${label}${fence(G)}`,
      { f: "a\nB\nc\n", g: "y\n" },
    ]),
    ...[
      "@@ -2,2 +2,2 @@ def b():",
      "@@ -40,2 +40,2 @@ b",
      "@@ def b(x):",
      "@@ -5,2 +5,2 @@ something else",
    ].map((header): Recovered => [
      `the function meant by ${header}`,
      TWINS,
      fence(edit("f", `${header}\n     check()\n-    return 1\n+    return 2\n`)),
      { f: TWINS.f.replace(/1\n$/, "2\n") },
    ]),
    [
      "context in plain characters, and keeps the file's own",
      { f: "\u201ca\u201d\u00a0\u2013 e\u0301\nb\nc\u200b\u2026\n" },
      fence(edit("f", '@@ -1,3 +1,3 @@\n "a" - \u00e9\n-b\n+"B"\n c...\n')),
      { f: '\u201ca\u201d\u00a0\u2013 e\u0301\n"B"\nc\u200b\u2026\n' },
    ],
    [
      "a changed line in plain characters, and keeps the file's own",
      { f: "say('it\u2019s late', 1)\n" },
      fence(edit("f", "@@ -1 +1 @@\n-say('it's late', 1)\n+say('it's late', 'x')\n")),
      { f: "say('it\u2019s late', 'x')\n" },
    ],
    ...["...", "# Wait for it...", "...rest,"].map((line): Recovered => [
      `the real line ${line}`,
      ABC,
      fence(to(line)),
      { f: `a\n${line}\nc\n` },
    ]),
    ["a diff in tags", ABC, `<patch>\n${to("B")}</patch>`, { f: "a\nB\nc\n" }],
    [
      "a fence inside a list item",
      ABC,
      `1. Do this:\n${fence(to("B")).replace(/^(?=.)/gm, "   ")}`,
      { f: "a\nB\nc\n" },
    ],
    ["a fence glued to narration", ABC, `I will fix it.${fence(to("B"))}`, { f: "a\nB\nc\n" }],
    [
      "a reply saved with a BOM and CRLF",
      ABC,
      `\ufeff${fence(to("B")).replaceAll("\n", "\r\n")}`,
      { f: "a\nB\nc\n" },
    ],
    ["a reply saved with CR alone", ABC, fence(to("B")).replaceAll("\n", "\r"), { f: "a\nB\nc\n" }],
    [
      "an undercounted hunk whole",
      ABC,
      edit("f", "@@ -1,1 +1,1 @@\n a\n-b\n+B\n c\n+d\n"),
      { f: "a\nB\nc\nd\n" },
    ],
    [
      "bare @@ hunks",
      { f: numbered(9) },
      fence(edit("f", "@@\n-line 2\n+two\n@@\n-line 8\n+eight\n")),
      { f: numbered(9).replace("line 2", "two").replace("line 8", "eight") },
    ],
    [
      "the stated one of two places",
      { f: "a\ng\nb\ng\n" },
      fence(edit("f", "@@ -2,1 +2,2 @@\n g\n+new\n")),
      { f: "a\ng\nnew\nb\ng\n" },
    ],
    ["a CRLF file", { f: "a\r\nb\r\nc\r\n" }, fence(to("B")), { f: "a\r\nB\r\nc\r\n" }],
    [
      "a change of line endings",
      { f: "a\r\nb\r\n" },
      fence(edit("f", "@@ -1,2 +1,2 @@\n-a\r\n-b\r\n+a\n+b\n")),
      { f: "a\nb\n" },
    ],
    [
      "a file with a BOM",
      { f: "\ufeffa\nb\n" },
      fence(edit("f", "@@ -1,2 +1,2 @@\n-a\n+A\n b\n")),
      { f: "\ufeffA\nb\n" },
    ],
    ["no final newline, unmarked", { f: "a\nb\nc" }, fence(to("B")), { f: "a\nB\nc" }],
    [
      "a final newline added",
      { f: "a" },
      fence(edit("f", "@@ -1 +1 @@\n-a\n\\ No newline at end of file\n+a\n")),
      { f: "a\n" },
    ],
    [
      "a final newline removed",
      { f: "a\n" },
      fence(edit("f", "@@ -1 +1 @@\n-a\n+a\n\\ No newline at end of file\n")),
      { f: "a" },
    ],
    ["a delete", { ...ABC, g: "x\n" }, fence("--- a/g\n+++ /dev/null\n@@ -1 +0,0 @@\n-x\n"), ABC],
    [
      "a rename with an edit",
      ABC,
      fence(
        "diff --git a/f b/d/g\nrename from f\nrename to d/g\n--- a/f\n+++ b/d/g\n@@ -2 +2 @@\n-b\n+B\n",
      ),
      { "d/g": "a\nB\nc\n" },
    ],
    [
      "an empty new file",
      ABC,
      fence("diff --git a/e b/e\nnew file mode 100644\nindex 0000000..e69de29\n"),
      { ...ABC, e: "" },
    ],
    [
      "a quoted path",
      { '日\t"x': "a\n" },
      fence(
        '--- "a/\\346\\227\\245\\t\\"x"\n+++ "b/\\346\\227\\245\\t\\"x"\n@@ -1 +1 @@\n-a\n+é\n',
      ),
      { '日\t"x': "é\n" },
    ],
    [
      "a path with a space",
      { "a b/日.txt": "a\n" },
      fence(
        `diff --git a/a b/日.txt b/a b/日.txt\n${edit("a b/日.txt\t", "@@ -1 +1 @@\n-a\n+b\n")}`,
      ),
      { "a b/日.txt": "b\n" },
    ],
    [
      "a folder called a, with no prefixes",
      { "a/f": "1\n", f: "1\n" },
      fence("--- a/f\n+++ a/f\n@@ -1 +1 @@\n-1\n+2\n"),
      { "a/f": "2\n", f: "1\n" },
    ],
    [
      "fences inside the diff",
      { f: `${FENCE}\nx\n${FENCE}\nend\n` },
      fence(edit("f", `@@ -1,4 +1,4 @@\n ${FENCE}\n x\n ${FENCE}\n-end\n+END\n`)),
      { f: `${FENCE}\nx\n${FENCE}\nEND\n` },
    ],
    [
      "lines that look like a file header",
      { f: "-- old\nz\n" },
      fence(edit("f", "@@ -1,2 +1,2 @@\n--- old\n+++ new\n z\n")),
      { f: "++ new\nz\n" },
    ],
    [
      "a patch split over blocks",
      { ...ABC, g: "x\n" },
      `First:\n${fence(to("B"))}Then in g:\n${fence(edit("g", "@@ -1 +1 @@\n-x\n+y\n"))}`,
      { f: "a\nB\nc\n", g: "y\n" },
    ],
    [
      "the same block twice",
      ABC,
      `${fence(to("B"))}In full:\n${fence(to("B"))}`,
      { f: "a\nB\nc\n" },
    ],
    [
      "the last of a draft and a final",
      ABC,
      `${fence(to("draft"))}Wait, that is not right.\n${fence(to("final"))}`,
      { f: "a\nfinal\nc\n" },
    ],
    [
      "a final after a draft that is unreadable",
      ABC,
      `${fence(to("draft\n..."))}Oops. The final patch:\n${fence(to("final"))}`,
      { f: "a\nfinal\nc\n" },
    ],
    [
      "the Begin Patch form",
      { f: "def a():\n  x\ndef b():\n  x\n", old: "1\n", gone: "1\n" },
      "*** Begin Patch\n*** Update File: f\n@@ def b():\n-  x\n+  y\n*** Add File: n\n+hi\n*** Delete File: gone\n*** Update File: old\n*** Move to: moved\n@@\n-1\n+2\n*** End Patch\n",
      { f: "def a():\n  x\ndef b():\n  y\n", n: "hi\n", moved: "2\n" },
    ],
  ])("%s", async (_, files, reply, expected) => {
    const found = await patch(newRepo(files), reply);
    expect(found).toMatchObject({ code: 0, stderr: expect.not.stringContaining("refused") });
    expect(found.files).toEqual(expected);
  });

  test("a mode, and bytes of another encoding beside the change", async () => {
    const repo = newRepo({ f: Buffer.from("\xe9\n\n\n\n\nb\n", "latin1") });
    await patch(
      repo,
      fence(
        `diff --git a/f b/f\nold mode 100644\nnew mode 100755\n${edit("f", "@@ -6 +6 @@\n-b\n+B\n")}`,
      ),
    );
    expect([
      statSync(join(repo, "f")).mode & 0o100,
      readFileSync(join(repo, "f"), "latin1"),
    ]).toEqual([0o100, "\xe9\n\n\n\n\nB\n"]);
  });

  test("paths from a subfolder become paths from the root", async () => {
    const { stdout } = await patch(join(newRepo({ "pkg/f": ABC.f }), "pkg"), fence(to("B")));
    expect(stdout).toContain("+++ b/pkg/f");
  });

  test("and lists each repair", async () => {
    const { stderr } = await patch(
      newRepo({ f: "0\na \n\nb\n" }),
      `${fence(to("x"))}Wait, that is wrong.\n${fence("--- f\n+++ f\n@@ -9,9 +9,9 @@\n a\n\n-b\n+B\n")}`,
    );
    for (const note of [
      "empty line",
      "prefixes",
      "placed at line 2, not 9",
      "trailing space",
      "line counts",
      "revises its patch",
    ]) {
      expect(stderr).toContain(note);
    }
  });
});

describe("refuses", () => {
  test.concurrent.each<Refused>([
    ...[
      ["第一个仅用于调试。", "", ""],
      ["The first is only for debugging.", "", ""],
      ["### f", "### g", "The change in g should not be committed."],
      ["", "", "Den zweiten Patch bitte nicht anwenden."],
      ["## Do NOT apply: debugging\n\n`f`:", "`g`:", ""],
      ["Fix:", "To test:", ""],
      ["The regression:", "The fix:", ""],
      ["Fix 1:", "Fix 2:", ""],
    ].map(([opening, label, closing]): Refused => [
      `two blocks amid ${JSON.stringify([opening, label, closing])}`,
      { ...ABC, g: "x\n" },
      `${opening}\n${fence(to("B"))}${label}\n${fence(G)}${closing}\n`,
      /several patches|takes its patch back/,
    ]),
    ...["Here's the version that I rejected:", "Let me show what upstream did:"].map(
      (label): Refused => [
        label,
        ABC,
        `${fence(to("B"))}${label}\n${fence(to("C"))}`,
        /several patches/,
      ],
    ),
    ...[
      "# rest unchanged",
      "# <snip>",
      "# 其余代码保持不变",
      "# Rest bleibt unverändert",
      "pass  # keep existing logic",
      "[rest of the function unchanged]",
    ].map((line): Refused => [
      `${line} in place of code`,
      { f: numbered(5) },
      fence(edit("f", `@@ -1,5 +1,2 @@\n${numbered(5).replace(/^l/gm, "-l")}+first\n+${line}\n`)),
      /would replace real code/,
    ]),
    [
      "an open block that ends in a note",
      ABC,
      `${FENCE}diff\n${to("B")}\n[Response is too long]\n`,
      /cut off/,
    ],
    [
      "lines that lie above the named function",
      { f: "def a():\n    one()\n    two()\n\n\ndef b():\n    pass\n" },
      fence(edit("f", "@@ -2,1 +2,1 @@ def b():\n-    one()\n+    three()\n")),
      /not below its @@ line/,
    ],
    ...[
      "SEARCH:\n```\nb\n```\nREPLACE:\n```\nB\n```\n",
      '<edit file="f"><search>b</search><replace>B</replace></edit>',
      '<parameter name="old_string">b</parameter>\n<parameter name="new_string">B</parameter>',
    ].map((reply): Refused => [reply, ABC, reply, /reads only unified diffs/]),
    ...[
      ["To reproduce it, temporarily turn this on:", "The fix:"],
      ["Nur zum Nachstellen, nicht übernehmen:", "Die Korrektur:"],
      ["不要应用这个：", "### g"],
      ["The fix:", "Oder in g:"],
      ["The fix:", "You might also be tempted to do this:"],
      ["Don't do it this way:", ""],
    ].map(([first, second]): Refused => [
      `two blocks after ${JSON.stringify([first, second])}`,
      { ...ABC, g: "x\n" },
      `${first}\n${fence(to("B"))}${second}\n${fence(G)}`,
      /does not say which/,
    ]),
    ...["However, don't write the full form:", "Bitte nicht so:"].map((prose): Refused => [
      `a second version after ${JSON.stringify(prose)}`,
      ABC,
      `${fence(to("B"))}${prose}\n${fence(to("B\n+more"))}`,
      /does not say which/,
    ]),
    [
      "its only block, which is not to be applied",
      ABC,
      `Do not apply this:\n${fence(to("B"))}`,
      /takes its patch back/,
    ],
    ...[
      `${FENCE}diff\n${to("B")}`,
      `<patch>\n${to("B")}\n`,
      `${FENCE}diff\n${to("B")}diff --g`,
    ].map((reply): Refused => [
      `a block that is never closed, after a whole hunk: ${JSON.stringify(reply.slice(-8))}`,
      ABC,
      reply,
      /cut off|belongs to no hunk/,
    ]),
    [
      "a bare diff that ends inside a changed line",
      ABC,
      edit("f", "@@ -3 +3 @@\n-c\n+half(a, li"),
      /cut off/,
    ],
    ...[
      "// ... rest of the function unchanged ...",
      "# … 其余不变",
      "/* existing code here */",
      "...",
      "<!-- remaining items... -->",
    ].map((line): Refused => [
      `the placeholder ${line}`,
      ABC,
      fence(edit("f", `@@ -1,3 +1,2 @@\n-a\n-b\n-c\n+A\n+  ${line}\n`)),
      /placeholder/,
    ]),
    [
      "a function that does not hold the lines",
      { f: `${TWINS.f}def c():\n    pass\n` },
      fence(edit("f", "@@ -2 +2 @@ def c():\n-    check()\n+    other()\n")),
      /not below its @@ line/,
    ],
    ...[
      ["f\n```\n<<<<<<< SEARCH\nb\n=======\nB\n>>>>>>> REPLACE\n```\n", "SEARCH/REPLACE"],
      [`${fence(create("g"))}<<<<<<< SEARCH\nb\n=======\nB\n>>>>>>> REPLACE\n`, "SEARCH/REPLACE"],
      ["<search>\nb\n</search>\n<replace>\nB\n</replace>\n", "search and replace tags"],
      ['{"path": "f", "old_string": "b", "new_string": "B"}', "old and a new string"],
      ["*** f\n--- f\n***************\n*** 2 ****\n! b\n--- 2 ----\n! B\n", "context diff"],
      ["2c2\n< b\n---\n> B\n", "old format"],
      [fence("-b\n+B\n"), "names no file"],
    ].map(([reply, form]): Refused => [
      `an edit in another form: ${form}`,
      ABC,
      reply,
      new RegExp(form),
    ]),
    [
      "a second part that may be a change of mind",
      ABC,
      `${fence(to("B"))}Hmm, that would break callers.\n${fence(create("g"))}`,
      /does not say which/,
    ],
    [
      "ways of which only one is meant",
      ABC,
      `${fence(to("B"))}In g:\n${fence(create("g"))}Apply only one.`,
      /alternatives/,
    ],
    [
      "a patch that is taken back",
      ABC,
      `${fence(to("B"))}No, do not apply this.`,
      /takes its patch back/,
    ],
    [
      "a correction cut off in its header",
      ABC,
      `${fence(to("B"))}That is wrong.\n${FENCE}diff\n--- a/f\n`,
      /cut off/,
    ],
    [
      "a bare diff cut off after a removed line",
      ABC,
      edit("f", "@@ -1,2 +1,2 @@\n a\n-b\n"),
      /cut off/,
    ],
    [
      "a second part that names no file",
      ABC,
      `${fence(to("B"))}And in g:\n${fence("-x\n+y\n")}`,
      /names no file/,
    ],
    ["a last line that may be a tag", ABC, fence(`${create("g")}+</patch>\n`), /may end the diff/],
    [
      "a whole file given for one that exists",
      ABC,
      fence(edit("f", "@@ -0,0 +1 @@\n+new\n")),
      /no context/,
    ],
    [
      "a hunk above its anchor",
      ABC,
      "*** Begin Patch\n*** Update File: f\n@@ c\n-a\n+A\n*** End Patch\n",
      /not below its @@ line/,
    ],
    ["prose", ABC, "Nothing to change.\n--- \n", /no diff/],
    [
      "invented context",
      ABC,
      fence(to("B").replace(" c", " see")),
      /f, hunk 1: the context line "see"/,
    ],
    ["other indentation", { f: "a\n b\nc\n" }, fence(to("B")), /indented differently/],
    [
      "two equally good places",
      { f: "x\ny\nx\n" },
      fence(edit("f", "@@ -2 +2 @@\n-x\n+z\n")),
      /f, hunk 1: .* lines 1 and 3/,
    ],
    ["one bad hunk among good ones", ABC, fence(`${to("B")}@@ -9 +9 @@\n-q\n+r\n`), /f, hunk 2/],
    ["hunks that conflict", ABC, fence(`${to("B")}@@ -2 +2 @@\n-b\n+other\n`), /hunks 1 and 2/],
    ["a line that belongs to nothing", ABC, fence(`${to("B")}...\n+more\n`), /belongs to no hunk/],
    [
      "a bare diff whose context lost its space",
      ABC,
      edit("f", "@@ -1,1 +1,2 @@\n a\n+1\nb\n+2\n"),
      /go on after its end/,
    ],
    [
      "a block that a fence of the file closed",
      { f: `x\n${FENCE}\ny\n` },
      fence(edit("f", `@@ -1,3 +1,3 @@\n-x\n+X\n${FENCE}\n y\n`)),
      /fence/,
    ],
    [
      "a reply cut off in a fence",
      ABC,
      `${FENCE}diff\n${edit("f", "@@ -1,3 +1,4 @@\n a\n-b\n+B\n")}`,
      /f, hunk 1: the reply is cut off/,
    ],
    ["a bare reply cut off", ABC, edit("f", "@@ -1,3 +1,5 @@\n a\n-b\n+half a li"), /cut off/],
    [
      "a final patch cut off after a whole draft",
      ABC,
      `${fence(to("B"))}Wait.\n${FENCE}diff\n${edit("f", "@@ -1,3 +1,3 @@\n a\n-b\n")}`,
      /cut off/,
    ],
    [
      "Begin Patch with no end",
      ABC,
      "*** Begin Patch\n*** Update File: f\n@@\n-b\n+B\n",
      /cut off/,
    ],
    [
      "alternatives",
      ABC,
      `Option A:\n${fence(to("1"))}Option B, which is simpler:\n${fence(to("2"))}`,
      /alternatives/,
    ],
    [
      "alternatives in different files",
      { ...ABC, g: "x\n" },
      `${fence(to("1"))}Alternatively:\n${fence(edit("g", "@@ -1 +1 @@\n-x\n+y\n"))}`,
      /alternatives/,
    ],
    [
      "two patches with no word on which counts",
      ABC,
      fence(to("1")) + fence(to("2")),
      /does not say which/,
    ],
    ["a patch that changes nothing", ABC, fence(to("b")), /changes nothing/],
    ["a missing file", { g: "" }, fence(to("B")), /no such file/],
    ["a new file that exists", ABC, fence(create("f")), /it exists/],
    ["a file under a file", ABC, fence(create("f/x")), /leads through f/],
    ["a path that climbs", ABC, fence(create("../x")), /outside the repository/],
    [
      "an absolute path",
      ABC,
      fence(create("x").replace("b/x", "/tmp/x")),
      /outside the repository/,
    ],
    ["a path in .git", ABC, fence(create("sub/.GIT/config")), /in \.git/],
    ["a workflow", ABC, fence(create(".github/workflows/x.yml")), /must name outright/],
    ["agent configuration", ABC, fence(create("a/.cursor/hooks.json")), /must name outright/],
    ["a new link", ABC, fence(`diff --git a/l b/l\nnew file mode 120000\n${create("l")}`), /link/],
    [
      "a binary change",
      ABC,
      fence("diff --git a/f b/f\nBinary files a/f and b/f differ\n"),
      /binary/,
    ],
    ["a secret", ABC, fence(to("a-known-secret")), /f: the patch holds a secret/],
  ])("%s", async (_, files, reply, message) => {
    expect(await patch(newRepo(files), reply)).toMatchObject({
      code: 22,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  });

  test("a path through a link", async () => {
    const repo = newRepo();
    symlinkSync(newFolder(), join(repo, "link"));
    commit(repo);
    expect((await patch(repo, fence(create("link/x")))).stderr).toContain("through link");
  });

  test("a reply that is not UTF-8, with the cause", async () => {
    expect(await patch(newRepo(ABC), Buffer.from(`\ufeff${to("B")}`, "utf16le"))).toMatchObject({
      code: 24,
      stderr: expect.stringContaining("Save it as UTF-8"),
    });
  });
});

test.concurrent.each([
  ["src/a.ts", "src/**", 0],
  ["src/.hidden", "src/", 0],
  ["README.md", "src/**\n!src/secret/**", 22],
  ["src/secret/k", "src/**\n!src/secret/**", 22],
  ["b.js", "*.{ts,js}, docs/**", 0],
  [".github/workflows/x.yml", "**", 22],
  [".github/workflows/x.yml", ".github/workflows/*.yml", 0],
])("%s under the paths %j gives %i", async (path, globs, code) => {
  expect((await patch(newRepo(), fence(create(path)), "--paths", globs)).code).toBe(code);
});

test("in a run, a refused patch leaves the code at 0 and is stated", async () => {
  const { status, stdout } = await run(
    { repo: newRepo({ f: "other\n" }) },
    answering(fence(to("B"))),
  );
  expect(status).toMatchObject({ wrapper_exit: 0, patch: { state: "refused" } });
  expect(stdout).toContain("Patch refused.\nf, hunk 1");
});
