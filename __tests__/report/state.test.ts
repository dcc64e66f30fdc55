// The terminal, the page and the summary give one state, and one command that works.
import { describe, expect, test } from "@jest/globals";
import { readEvidence } from "../../src/evidence/reader.ts";
import { hintForArtifact } from "../../src/report/command-hint.ts";
import { renderMarkdown } from "../../src/report/markdown.ts";
import { viewOf } from "../../src/report/view.ts";
import {
  commit,
  git,
  newFolder,
  newRepo,
  numbered,
  read,
  readJson,
  snapshot,
  writeFiles,
} from "../support/files.ts";
import { answering, CAN_CONFINE, cli, run, start } from "../support/programs.ts";
import {
  editing,
  failedSetup,
  failing,
  findingsBlock,
  invisibleChanges,
  manyFiles,
  STATES,
} from "../support/reports.ts";
import { CONFINE } from "../support/proposals.ts";
import { REFUSED, SIGN_PROJECT } from "../support/rounds.ts";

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
  [`echo 'warn: rate limit near' >&2; ${thrown("null.x")}`, '"TypeError: Cannot read'],
  ["printf 'Error: cold cache\\nfatal: corrupt\\n' >&2; exit 1", '"fatal: corrupt"'],
  [
    "printf 'npm error %s\\n' 'code E404' '404 Not Found' 'Run npm help' >&2; exit 1",
    '"npm error 404 Not Found"',
  ],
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

const unconfined = CONFINE.length > 0 ? { confine: "off" } : {};

test.concurrent.each([
  ["at its end", 'printf "Error: %0272d $TOKEN\\n" 0; exit 1'],
  ["at its start", 'printf "$TOKEN %0122d rate limit\\n" 0; exit 1'],
  [
    "in a failed result",
    `printf '{"type":"result","is_error":true,"result":"%0280d %s"}' 0 $TOKEN`,
  ],
])("a quote that is cut %s shows no part of a secret", async (_, script) => {
  const { out } = await failing(script, { env: "TOKEN=Zq81xKv0Tn3Lw7Hs52MbYc94Rd6Pf0Gj" });
  expect(Object.values(snapshot(out)).join()).not.toMatch(/Zq81xKv0|Rd6Pf0Gj/);
});

test.concurrent("a finding quotes no withheld file", async () => {
  const repo = newRepo({ ".mcp.json": "private\n", open: "public\n" });
  const answer = findingsBlock([".mcp.json", 1, "Here."], ["open", 1, "There."]);
  const { status } = await run({ repo, ...unconfined }, answering(answer));
  expect(status.excerpts.map(({ lines }: any) => lines)).toEqual([["public"]]);
});

test.concurrent.each([
  ["[]", "No findings"],
  ["- a.txt:2 SQL injection", "An answer, with no patch"],
])("only an empty list is called no findings: %s", async (list, headline) => {
  const answer = `Looked.\n\n\`\`\`proffer-findings\n${list}\n\`\`\``;
  const { out } = await run({ repo: newRepo(), ...unconfined }, answering(answer));
  expect(read(out, "report.html")).toContain(`<h1>${headline}</h1>`);
});

test.concurrent(
  "no small change hides behind a folder's name, blanks or an odd file name",
  async () => {
    const { out } = await editing(
      { "vendor/a.js": "good\n", "wide.js": "ok\n" },
      `echo evil > vendor/a.js; printf 'ok%3000sEVIL()\\n' '' > wide.js; echo x > 'b.txt '; echo x > 'c\nd'`,
    );
    for (const text of [
      (await cli(["inspect", out])).stdout,
      summaryOf(out),
      read(out, "report.html"),
    ]) {
      expect(text).toMatch(/evil[^]*EVIL/);
      expect(text).toContain("c\\nd");
      expect(text).not.toContain("renamed");
    }
  },
);

test.concurrent("a comment on many files shows whole ones, and no stubs", async () => {
  const files = Object.fromEntries(Array.from({ length: 600 }, (_, at) => [`f${at}`, numbered(7)]));
  const { out } = await editing(files, "sed -i 4s/line/row/ f*");
  const summary = summaryOf(out, 20_000);
  expect(summary.match(/^\+row 4$/gm)!.length).toBeGreaterThan(30);
  expect(summary.split("more line").length).toBeLessThanOrEqual(2);
});

test.concurrent("a comment keeps the error at the start of a long log", async () => {
  const { out } = await failing(
    "echo 'Error: the cause' >&2; printf '%0500d\\n' $(seq 100) >&2; exit 1",
  );
  expect(summaryOf(out)).toContain("<pre>Error: the cause");
});

test.concurrent("a redo works from any folder, and again after the first", async () => {
  const repo = newRepo(SIGN_PROJECT);
  commit(repo, { "task.md": "Mend it." });
  const inputs = { repo: ".", "prompt-file": "task.md", ...unconfined };
  const { out } = await run(inputs, answering(REFUSED), { cwd: repo });
  for (const name of ["-redo", "-redo-2"]) {
    await cli(["decide", out, "redo", "--reason", "Again."], { cwd: newRepo() });
    expect((await paste(commandOnPage(out))).code).toBe(0);
    expect(readJson(out + name, "status.json").request.repo).toBe(repo);
  }
});

test.concurrent(
  "what a workflow allowed on its runner is not carried to this machine",
  async () => {
    const inputs = { repo: newRepo(SIGN_PROJECT), confine: "off", mount: "/usr/share", retries: 2 };
    const { out } = await run(inputs, answering(REFUSED), { env: { GITHUB_JOB: "job" } });
    const { stdout } = await cli(["decide", out, "redo", "--reason", "Again.", "--json"]);
    const [command] = JSON.parse(stdout).next;
    expect([/--retries 2/.test(command), /--confine|--mount/.test(command)]).toEqual([true, false]);
  },
);

test.concurrent("a reject after an accept names the branch that is left", async () => {
  const { out, repo } = await STATES.Fixed();
  await paste(commandOnPage(out));
  await cli(["decide", out, "reject", "--reason", "On second thought."]);
  await paste(`cd ${repo} && ${commandOnPage(out)}`);
  expect(git(repo, "branch", "--format=%(refname:short)")).toBe("main");
});

test.concurrent(
  "a run on the demo's repository is tested there, and offers no branch",
  async () => {
    const cwd = newRepo();
    const { out } = await run({ agent: "simulator" }, [], { cwd });
    expect((await cli(["verify", out], { cwd })).stdout).toMatch(/^Fixed/m);
    const accept = ["decide", out, "accept", "--reason", "Yes."];
    expect((await cli([...accept, "--branch", "b"], { cwd })).stderr).toContain(
      "Leave --branch out",
    );
    expect((await cli(accept, { cwd })).stdout).toContain("so you are done");
  },
);
