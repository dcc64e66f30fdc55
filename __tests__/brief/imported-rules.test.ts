import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { commit, git, newRepo, read } from "../support/files.ts";
import { run } from "../support/programs.ts";
import { briefed } from "../support/pull-requests.ts";

test("the brief holds what CLAUDE.md imports, from the trusted commit", async () => {
  const repo = newRepo({
    "CLAUDE.md":
      "\ufeff@AGENTS.md\r\nAsk @someone, not `@quoted.md`. See @../outside.md and @logo.png.\r\n",
    "AGENTS.md": "First rule. More in @docs/style.md.\n",
    "docs/style.md": "Second rule. @../CLAUDE.md @large.md\n",
    "docs/large.md": "Large rule. ".repeat(5000),
    "quoted.md": "Not imported.",
    "logo.png": Buffer.from([0, 255]),
    "app/CLAUDE.md": "@./local.md",
    "app/local.md": "Third rule.",
  });
  git(repo, "checkout", "-qb", "change");
  commit(repo, { "docs/style.md": "Planted rule.\n", "app/a": "" });
  const brief = read(
    (await run({ repo: join(repo, "app"), base: "main" }, briefed("echo ok"))).out,
    "prompt.txt",
  );
  expect(brief).toMatch(/First rule.*Third rule.*Second rule.*Read these too: "docs\/large\.md"/s);
  expect(brief).not.toMatch(/Planted|Not imported|Large rule/);
});

test.each([
  [".cursor/rules/proffer.mdc", Buffer.from("\ufeffA rule.", "utf16le")],
  [".cursor/rules/proffer.mdc", Buffer.from("A rule.", "utf16le")],
  [".cursor/rules/proffer.mdc", Buffer.from("Gr\xf6\xdfe", "latin1")],
  ["rules.md", Buffer.from("\ufeffA rule.", "utf16le")],
  ["CLAUDE.md", Buffer.from("\ufeffA rule.", "utf16le")],
])("%s in another encoding is refused by name (%#)", async (path, content) => {
  const repo = newRepo({ "CLAUDE.md": "@rules.md", [path]: content });
  expect((await run({ repo, prompt: "Look." }, briefed("echo ok"))).status).toMatchObject({
    wrapper_exit: 24,
    detail: expect.stringContaining(`${path} is not UTF-8`),
  });
});

test("imports follow links, and leave out comments and withheld files", async () => {
  const repo = newRepo({
    "AGENTS.md": "See **@linked.md** and @.npmrc <!-- @old.md -->",
    "docs/rules.md": "Linked rule.",
    "old.md": "Old rule.",
    ".npmrc": "Withheld text.",
  });
  symlinkSync("AGENTS.md", join(repo, "CLAUDE.md"));
  symlinkSync("docs/rules.md", join(repo, "linked.md"));
  commit(repo, {});
  const brief = read((await run({ repo, prompt: "Go." }, briefed("echo ok"))).out, "prompt.txt");
  expect(brief).toContain("Linked rule.");
  expect(brief).not.toMatch(/Old rule|Withheld text/);
});
