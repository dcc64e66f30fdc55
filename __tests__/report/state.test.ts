// The terminal, the page and the summary give one state, and one command that works.
import { describe, expect, test } from "@jest/globals";
import { readEvidence } from "../../src/evidence/reader.ts";
import { hintForArtifact } from "../../src/report/command-hint.ts";
import { renderMarkdown } from "../../src/report/markdown.ts";
import { viewOf } from "../../src/report/view.ts";
import { git, newFolder, read, readJson, writeFiles } from "../support/files.ts";
import { CAN_CONFINE, cli, start } from "../support/programs.ts";
import { failedSetup, failing, invisibleChanges, manyFiles, STATES } from "../support/reports.ts";

const summaryOf = (out: string, limit = 60_000) =>
  renderMarkdown(viewOf(readEvidence(out), hintForArtifact({ name: "run" })), { limit });

function commandOnPage(out: string) {
  const escaped = /<pre class="command">(.*?)<\/pre>/s.exec(read(out, "report.html"))![1];
  return escaped.replaceAll("&quot;", '"').replaceAll("&gt;", ">").replaceAll("&amp;", "&");
}

/** In a folder that has nothing to do with the run. */
function paste(command: string) {
  const HOME = writeFiles(newFolder(), { ".gitconfig": "[user]\nname = Kim\nemail = k@x.test\n" });
  return start(["sh", "-c", command], { env: { HOME } }).done;
}

test.concurrent.each(Object.entries(STATES))("every view says: %s", async (headline, make) => {
  const { out } = await make();
  const page = read(out, "report.html");
  const { stdout } = await cli(["inspect", out]);
  expect(page).toContain(`<title>${headline} · Proffer</title>`);
  expect(page).toContain(`<h1>${headline}</h1>`);
  expect(stdout).toMatch(new RegExp(`^${headline}[:.]`, "m"));
  expect(summaryOf(out)).toMatch(new RegExp(`^<h3>\\S+ ${headline}[:<]`));
  expect(page.split('class="command"').length).toBeLessThanOrEqual(2);
});

describe("the page's command works as pasted", () => {
  test.concurrent.each(["Fixed", "Changes what 1 test expects"] as const)(
    "%s: it puts the patch on a branch",
    async (state) => {
      const { out, repo } = await STATES[state]();
      expect((await paste(commandOnPage(out))).code).toBe(0);
      const { branch } = readJson(out, "decision.json");
      expect(git(repo, "diff", "--name-only", "main", branch)).toContain("sign.js");
      expect(commandOnPage(out)).toBe(`git switch ${branch}`);
    },
  );

  test.concurrent.each(["Breaks 2 tests", "Patch refused"] as const)(
    "%s: it sends the run back, and the next one starts another",
    async (state) => {
      const { out } = await STATES[state]();
      expect((await paste(commandOnPage(out))).code).toBe(0);
      expect((await paste(commandOnPage(out))).code).toBe(0);
      const { request } = readJson(`${out}-redo`, "status.json");
      expect(request.feedback).toBe(readJson(out, "decision.json").reason);
    },
  );

  (CAN_CONFINE ? test.concurrent : test.skip)(
    "after a failed setup it tests again with the same commands",
    async () => {
      const { out } = await failedSetup();
      const first = readJson(out, "verification.json");
      expect(first.cause).toContain("error: no such package");
      expect((await paste(commandOnPage(out))).code).toBe(24);
      const second = readJson(out, "verification.json");
      expect([second.verified_at > first.verified_at, second.request]).toEqual([
        true,
        first.request,
      ]);
    },
  );
});

test.concurrent("a later verification that fails overrules an accept", async () => {
  const { out, repo } = await STATES.Accepted();
  const flags = ["--repo", repo, "--test", "grep -q '=> 1' sign.js", "--confine", "off"];
  expect((await cli(["verify", out, ...flags])).stdout).toMatch(/^Breaks the tests: /m);
  expect((await cli(["inspect", out])).stdout).toMatch(/Overruled decisions\n +- Accepted: Kim/);
});

const thrown = (code: string) => `${process.execPath} -e '${code}'`;
const maxTurns = '{"type":"result","subtype":"error_max_turns","is_error":true}';

test.concurrent.each([
  [thrown('throw new TypeError("no luck")'), '"TypeError: no luck". Read stderr.raw.'],
  [thrown('require("fs").readFileSync("/nothing")'), '"Error: ENOENT: no such file'],
  [thrown('(function rateLimit() { throw new Error("odd") })()'), '"Error: odd". Read stderr'],
  [
    "printf 'Loading\\nAPI Error: 429 slow down\\nBye\\n' >&2; exit 1",
    '"API Error: 429 slow down". Wait',
  ],
  [`echo '${maxTurns}'`, '"error_max_turns". The model ran into its limit'],
  ["echo '{}'; exit 1", "exit code 1. Read stdout.raw."],
  ["exit 1", "It printed nothing"],
  ["echo hello", "Read stdout.raw, and check that `format`"],
])("a failure quotes its cause, and shows the stream that it names: %s", async (script, detail) => {
  const { out, status } = await failing(script);
  expect(status.detail).toContain(detail);
  const named = /Read (std\w+\.raw)/.exec(status.detail)?.[1];
  if (named) {
    expect(read(out, "report.html")).toContain(`<details open><summary>${named}</summary>`);
    expect(summaryOf(out)).toContain(`<summary>${named}</summary>`);
  }
});

test.concurrent("a bad line in the middle of a long stream is shown", async () => {
  const events = "for n in $(seq 300); do echo '{}'; done";
  const { out } = await failing(`${events}; echo '{"oops'; ${events}; ok`, {
    format: "stream-json",
  });
  expect(read(out, "report.html")).toContain("{}\n{&quot;oops\n{}");
});

test.concurrent("in the terminal and in a comment no large file hides a small one", async () => {
  const { out } = await manyFiles();
  const summary = summaryOf(out);
  expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(60_000);
  for (const text of [(await cli(["inspect", out])).stdout, summary]) {
    expect(text).toMatch(/a\.png.* new file, binary, 450 KB/);
    expect(text).toMatch(/package-lock\.json.* \+60000 -0, new file, generated/);
    expect(text).toMatch(/tool\.sh.* made executable/);
    expect(text).toMatch(/… and \d+ more lines in proposed\.patch/);
    expect(text.match(/^ *\+const part\d+ = "new word"/gm)).toHaveLength(30);
  }
});

test.concurrent("in the terminal and in a comment an invisible change can be seen", async () => {
  const { out } = await invisibleChanges();
  for (const text of [(await cli(["inspect", out])).stdout, summaryOf(out)]) {
    expect(text).toMatch(/ends\.txt.* line ends change from LF to CRLF/);
    for (const line of ["+one<CR>", "+let is<U+200B>Admin", "+let d<U+0430>ta", "+a 2\n"]) {
      expect(text).toContain(line);
    }
  }
});
