// Follows docs/walkthrough.md, and checks that the output on that page is what Proffer prints.
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { SYNTHETIC_COMMITS } from "../../src/demo/fixture.ts";
import { action, artifactService } from "../support/action.ts";
import { commentBy, ISSUE } from "../support/events.ts";
import { commit, git, newFolder, newRepo, PROJECT, read, writeFiles } from "../support/files.ts";
import { startGitHub, TOKENS } from "../support/github.ts";
import { CAN_CONFINE, CLI, cli, start, SYSTEM_PATH } from "../support/programs.ts";

const PROJECT_FILES = {
  ...SYNTHETIC_COMMITS[0],
  ...SYNTHETIC_COMMITS[1],
  "package.json": '{ "name": "tags", "scripts": { "test": "node --test" } }\n',
};

/** Ids, times and addresses differ from run to run. */
function steady(text: string) {
  return text
    .replace(/\S+\/actions\/runs\/\S+/g, "ADDRESS")
    .replace(/\d{8}T\d{6}-\w+|\b[0-9a-f]{7,40}\b/g, "ID")
    .replace(/\d+ \w+ \d{4} at \d\d:\d\d|\[\d:\d\d\]/g, "TIME")
    .replace(/node \S+cli\.js/g, "proffer")
    .replace(/(?<= )\/\S+/g, (path) => (path === "/proffer" ? path : "PATH"));
}

function expectShown(page: string, printed: string) {
  const blocks = [...read(PROJECT, page).matchAll(/^```text\n(.*?)^```/gms)];
  const lines = blocks.flatMap(([, block]) => steady(block).split("\n"));
  const real = steady(printed);
  expect(lines.length).toBeGreaterThan(5);
  expect(lines.filter((line) => line !== "…" && !real.includes(line))).toEqual([]);
}

(CAN_CONFINE ? test : test.skip)("the walk-through leads from an issue to a merged fix", async () => {
  const cwd = newRepo(PROJECT_FILES);
  const [service, github] = [await artifactService(), await startGitHub({ origin: cwd, pull: {} })];
  const bin = writeFiles(newFolder(), { proffer: `#!/bin/sh\nexec node ${CLI} "$@"\n` });
  const HOME = writeFiles(newFolder(), { ".gitconfig": "[user]\nname = Kim\nemail = k@x.test\n" });
  const env = { HOME, ...github.env, PATH: `${bin}:${SYSTEM_PATH}`, GH_TOKEN: TOKENS.read };
  const printed: string[] = [];
  async function type(command: string) {
    const { code, stdout, stderr } = await start(["sh", "-c", command], { cwd, env }).done;
    expect(code === 0 || stderr).toBe(true);
    printed.push(stdout);
  }

  await type("proffer init --agent claude --uses OWNER/proffer@v1");
  commit(cwd);
  const issue = { ...ISSUE, title: "API and api both show up as tags" };
  const { outputs, stdout } = await action(
    { agent: "simulator", repo: ".", test: "npm test", comment: true, "github-token": TOKENS.write },
    {
      service,
      cwd,
      env: github.env,
      event: {
        name: "issue_comment",
        payload: { sender: { login: "kim" }, issue, comment: commentBy("kim", "/proffer", 21) },
      },
    },
  );
  const name = outputs["artifact-name"];
  github.artifacts.push({ id: Number(outputs["artifact-id"]), name, zip: service.artifacts.get(name) });
  const reply = github.issueComments.at(-1).body;
  printed.push(stdout, reply.replace(/<\/t[dh]><t[dh]>/g, " | ").replace(/<[^>]*>/g, "").replaceAll("&gt;", ">"));

  await type(`proffer inspect ${outputs["artifact-url"]}`);
  await type(/```sh\n(.*)\n```/.exec(reply)![1]);
  const branch = git(cwd, "branch", "--list", "proffer-*");
  await type(`git log -1 --format=%B ${branch} && git merge ${branch} && npm test`);
  expectShown("docs/walkthrough.md", printed.join("\n"));

  // The page in the artifact was drawn before the upload, and its command works too.
  const page = read(outputs["evidence-dir"], "report.html");
  expect(page).toContain("Resolve issue 3: API and api both show up as tags");
  git(cwd, "branch", "--delete", branch);
  await type(/<pre class="command">(.*?)<\/pre>/.exec(page)![1]);
  expect(git(cwd, "branch", "--list", "proffer-*")).toBe(branch);
});

test("the README shows what the demo prints", async () => {
  const { stdout } = await cli(["demo", "--out", join(newFolder(), "out")]);
  expectShown("README.md", stdout);
});
