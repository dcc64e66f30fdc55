import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { ADAPTERS } from "../../src/agents/index.ts";
import {
  commit,
  git,
  has,
  newFolder,
  newRepo,
  read,
  readJson,
  snapshot,
  writeFiles,
} from "../support/files.ts";
import { assistant, judge } from "../support/judging.ts";
import {
  CAN_CONFINE,
  cli,
  fastClock,
  ndjson,
  result,
  run,
  shell,
  standIn,
} from "../support/programs.ts";

const OK = `echo '${JSON.stringify(result())}'`;
const RECORD = `printf '%s\\n' "$@" > "$here/args"; cat > "$here/stdin"; env > "$here/env"; cp -R "$HOME" "$here/home"`;
const cursor = (more = {}) => ({
  repo: newRepo(),
  model: "auto",
  prompt: "Look.",
  confine: "off",
  ...more,
});

describe("Cursor", () => {
  test("runs in ask mode under a deny list, with one key and a large prompt whole on stdin", async () => {
    const { folder, env } = standIn("cursor-agent", `${RECORD}; ${OK}`);
    const prompt = `--force /cost\n${"A long task. ".repeat(30_000)}End.`;
    const file = join(writeFiles(newFolder(), { prompt }), "prompt");
    const { status, out } = await run(
      { repo: newRepo(), model: "gpt[effort=high]", "prompt-file": file, confine: "off" },
      [],
      { env: { ...env, CURSOR_API_ENDPOINT: "http://elsewhere" } },
    );
    const args = read(folder, "args").trim().split("\n");
    expect(args.join(" ")).toMatch(
      /^-p --mode=ask --sandbox enabled --disable-auto-update --disable-project-configs --workspace \S+ --model gpt\[effort=high\] --output-format stream-json$/,
    );
    expect(read(folder, "stdin")).toBe(read(out, "prompt.txt"));
    expect(read(folder, "stdin")).toMatch(/^You are working/);
    expect(read(folder, "stdin")).toContain(prompt);
    expect(read(folder, "env").match(/^\w*API_\w+/gm)).toEqual(["CURSOR_API_KEY"]);
    expect(readJson(folder, "home/.cursor/cli-config.json").permissions).toEqual({
      allow: [],
      deny: expect.arrayContaining([
        "Shell(*)",
        "Write(**)",
        "WebFetch(*)",
        "Mcp(*:*)",
        "Read(/proc/**)",
      ]),
    });
    expect(status.agent).toMatchObject({ name: "cursor", version: "1.2.3" });
  });

  test("`env` cannot replace the variables that hold the agent's safeguards, or its key", async () => {
    const { folder, env } = standIn("cursor-agent", `${RECORD}; ${OK}`);
    const passed = "CURSOR_CONFIG_DIR=/elsewhere\nCURSOR_API_KEY=another-key\nMINE=kept";
    await run(cursor({ env: passed }), [], { env });
    const seen = read(folder, "env");
    expect(seen).toMatch(/^CURSOR_CONFIG_DIR=.*\/home\/\.cursor$/m);
    expect(seen).toContain(`CURSOR_API_KEY=${env.CURSOR_API_KEY}\n`);
    expect(seen).toContain("MINE=kept\n");
  });

  test("trust, sandbox, partial and edit change only their own flags", async () => {
    const { folder, env } = standIn("cursor-agent", `${RECORD}; ${OK}`);
    await run(cursor({ trust: true, sandbox: "Disabled ", partial: true, access: "edit" }), [], {
      env,
    });
    expect(read(folder, "args").replaceAll("\n", " ")).toMatch(
      /^-p --trust --sandbox disabled .* --stream-partial-output $/,
    );
    expect(read(folder, "args")).not.toMatch(/^(?:--force|-f|--yolo|--approve-mcps)$/m);
    expect(readJson(folder, "home/.cursor/cli-config.json").permissions.deny).toEqual(
      expect.arrayContaining(["Shell(*)", "Write(**/.cursor/**)"]),
    );
  });

  test.each([
    ["key", {}, { CURSOR_API_KEY: "" }, "missing_credentials"],
    ["model", { model: "" }, {}, "bad_input"],
    ["prompt", { prompt: "" }, {}, "bad_input"],
    ["text in the prompt", { prompt: " \n\t" }, {}, "bad_input"],
    ["prompt file", { prompt: "", "prompt-file": "nope.txt" }, {}, "bad_input"],
    ["valid level", { level: "ful" }, {}, "bad_input"],
  ])("with no %s it is 24 and never starts", async (_, inputs, without, reason) => {
    const { folder, env } = standIn("cursor-agent", RECORD);
    expect((await run(cursor(inputs), [], { env: { ...env, ...without } })).status).toMatchObject({
      wrapper_exit: 24,
      reason,
    });
    expect(has(folder, "args")).toBe(false);
  });

  const TRUST = String.raw`printf '\033[33mWorkspace Trust Required\033[0m\n'`;
  const SANDBOX = "echo 'Error: Sandbox mode is enabled but not available on this system.' >&2";
  test.each([
    [`${TRUST} >&2; exit 1`, 21, "workspace_trust", "trust: true"],
    [TRUST, 22, "workspace_trust", "trust: true"],
    [`${TRUST} >&2; sleep 60`, 23, "workspace_trust", "trust: true"],
    [`${SANDBOX}; exit 1`, 21, "sandbox_unavailable", "sandbox: disabled"],
    [`${SANDBOX}; ${OK}`, 22, "sandbox_unavailable", "sandbox: disabled"],
    ["echo 'Warning: The provided API key is invalid.' >&2; exit 1", 21, "auth", "API key"],
    [
      "echo 'ActionRequiredError: Named models unavailable' >&2; exit 1",
      21,
      "model_unavailable",
      "`model`",
    ],
    ["echo 'ActionRequiredError: Weekly usage limit reached.' >&2; exit 1", 21, "quota", "quota"],
    ["echo 'RetriableError: [resource_exhausted] Error' >&2; exit 1", 21, "rate_limit", "retries"],
    ["echo 'RetriableError: Connection stalled' >&2; exit 1", 21, "network", "retries"],
    ["echo 'NonRetriableError: odd' >&2; exit 1", 21, "exit_code", "odd"],
  ])("%s", async (script, wrapper_exit, reason, hint) => {
    const { status } = await run(cursor({ seconds: 1.5 }), [], standIn("cursor-agent", script));
    expect(status).toMatchObject({ wrapper_exit, reason, detail: expect.stringContaining(hint) });
  });

  test("denied calls are counted and flagged, and a lost deny list is noticed", async () => {
    const call = (outcome: object) => ({
      type: "tool_call",
      subtype: "completed",
      call_id: "1",
      tool_call: { shellToolCall: { result: outcome } },
    });
    const files = { stdout: ndjson(call({ rejected: {} }), call({ error: {} }), result()) };
    const { status, stdout } = await run(
      cursor(),
      [],
      standIn(
        "cursor-agent",
        'echo {} > "$CURSOR_CONFIG_DIR/cli-config.json"; cat "$here/stdout"',
        files,
      ),
    );
    expect(status).toMatchObject({
      wrapper_exit: 0,
      tool_calls: { succeeded: 0, failed: 1, denied: 1 },
    });
    expect(stdout).toMatch(/1 denied.*without reading the code.*deny rules/s);
  });

  test("the patch comes from the last whole message, where the result glues it to narration", async () => {
    const diff = "--- a/README.md\n+++ b/README.md\n@@ -1 +1 @@\n-# Test\n+# Done\n";
    const stdout = ndjson(
      assistant("I will look."),
      assistant(diff),
      result(`I will look.${diff}`),
    );
    expect(
      (await run(cursor(), [], standIn("cursor-agent", 'cat "$here/stdout"', { stdout }))).status
        .patch.state,
    ).toBe("proposed");
  });

  test("--login lends the login and nothing else of the home folder, and keeps a renewed token", async () => {
    const HOME = writeFiles(newFolder(), {
      ".config/cursor/auth.json": '{"accessToken":"a-long-login-token"}',
      ".cursor/mcp.json": "{}",
    });
    const script = `cd "$HOME"; cat .config/cursor/auth.json >&2; ls .cursor >&2; echo renewed > new; mv new .config/cursor/auth.json; ${OK}`;
    const { env } = standIn("cursor-agent", script);
    const { out } = await run(cursor({ login: true, confine: "auto" }), [], {
      env: { PATH: env.PATH, HOME },
    });
    expect([read(out, "stderr.raw"), read(HOME, ".config/cursor/auth.json")]).toEqual([
      '{"accessToken":"[REDACTED]"}cli-config.json\n',
      "renewed\n",
    ]);
  });

  (CAN_CONFINE ? test : test.skip)("confined, it does not see the workspace's files", async () => {
    const inputs = cursor({ confine: "required" });
    const { out } = await run(
      inputs,
      [],
      standIn("cursor-agent", `ls -A ${inputs.repo} ${inputs.repo}/.git >&2; ${OK}`),
    );
    expect(read(out, "stderr.raw")).not.toMatch(/README|config|HEAD/);
  });
});

describe("an answer that is not whole", () => {
  const tool = { type: "tool_call", subtype: "started", tool_call: { readToolCall: {} } };
  const resumed = {
    type: "user",
    isSynthetic: true,
    message: { content: [{ type: "text", text: "Output token limit hit." }] },
  };
  const said = (text: string) => ({
    type: "item.completed",
    item: { type: "agent_message", text },
  });
  const shellCall = (status: string, aggregated_output = "") => ({
    type: "item.completed",
    item: { type: "command_execution", status, aggregated_output },
  });
  const delta = (content: string) => ({ type: "message", role: "assistant", content, delta: true });
  const [turnEnd, success] = [{ type: "turn.completed" }, { type: "result", status: "success" }];

  test.each([
    [
      "cursor",
      "only narration",
      [assistant("I will read."), tool, result("I will read.")],
      { reason: "empty_answer" },
    ],
    [
      "claude",
      "split by a token limit",
      [assistant("One, "), resumed, assistant("two."), result("two.")],
      { answer: "One, two." },
    ],
    [
      "claude",
      "cut by a token limit",
      [result("One", { stop_reason: "max_tokens" })],
      { reason: "token_limit" },
    ],
    [
      "claude",
      "a slash command's",
      [result("Total cost: 0", { num_turns: 0 })],
      { reason: "empty_answer" },
    ],
    [
      "claude",
      "an interim result",
      [result("Started."), result("Done.")],
      { reason: "result_not_last" },
    ],
    [
      "codex",
      "only narration",
      [said("I will read."), shellCall("completed"), turnEnd],
      { reason: "empty_answer" },
    ],
    [
      "codex",
      "written blind",
      [shellCall("failed", "bwrap: no namespaces"), said("Fine."), turnEnd],
      { reason: "sandbox_unavailable" },
    ],
    [
      "codex",
      "after a failing command",
      [shellCall("failed", "no such file"), said("Fine."), turnEnd],
      { answer: "Fine." },
    ],
    [
      "gemini",
      "only narration",
      [delta("I will read."), { type: "tool_use" }, { type: "tool_result" }, success],
      { reason: "empty_answer" },
    ],
    [
      "gemini",
      "broken off",
      [delta("a a a"), { type: "error", message: "Loop detected, stopping execution" }, success],
      { reason: "empty_answer" },
    ],
  ] as const)("%s: %s", (agent, _, events, expected) => {
    expect(judge(ndjson(...events), { dialect: ADAPTERS[agent].dialect })).toMatchObject(expected);
  });
});

describe("waiting", () => {
  test.concurrent.each([
    [
      "a named agent that lingers after its result is stopped and gives 0",
      `${OK}; exec sleep 600`,
      { wrapper_exit: 0, reason: "stopped_after_result", process_exit: -15 },
    ],
    [
      "the same without a last line feed",
      `printf %s '${JSON.stringify(result())}'; exec sleep 600`,
      { wrapper_exit: 0, reason: "stopped_after_result" },
    ],
    [
      "silence before the result is no fault",
      `sleep 1.8; ${OK}`,
      { wrapper_exit: 0, reason: null },
    ],
    [
      "an agent that is not silent is not done",
      `${OK}; while sleep 0.1; do echo . >&2; done`,
      { wrapper_exit: 23 },
    ],
  ])("%s", async (_, script, expected) => {
    const env = { ...standIn("cursor-agent", script).env, ...fastClock() };
    expect((await run(cursor({ seconds: 45 }), [], { env })).status).toMatchObject(expected);
  });

  test.concurrent("a command that lingers meets the deadline", async () => {
    expect(
      (await run({ repo: newRepo(), seconds: 25 }, shell("ok; sleep 600"), { env: fastClock() }))
        .code,
    ).toBe(23);
  });
});

describe("retries", () => {
  const failOnce = (error: string) =>
    standIn(
      "cursor-agent",
      `ls >> "$here/seen"; touch litter; [ -e "$here/failed" ] && exec ${OK}; touch "$here/failed"; echo '${error}' >&2; exit 1`,
    );

  test("a transient failure is tried again in a fresh checkout, and the first try is kept", async () => {
    const { folder, env } = failOnce("HTTP 429");
    const { out, status } = await run(cursor({ retries: 2 }), [], { env });
    const first = readJson(out, "attempts/1/status.json");
    expect(status).toMatchObject({
      wrapper_exit: 0,
      attempts: [{ run_id: first.run_id, reason: "rate_limit" }],
    });
    expect(status.run_id).not.toBe(first.run_id);
    expect([
      read(folder, "seen"),
      read(out, "attempts/1/stderr.raw"),
      read(out, "stderr.raw"),
    ]).toEqual(["README.md\nREADME.md\n", "HTTP 429\n", ""]);
    expect((await cli(["inspect", join(out, "attempts/1")])).code).toBe(21);
  });

  test("all tries share one deadline", async () => {
    // Each try takes 40 s of the 70, so only a second try with a deadline of its own would succeed.
    const { env } = standIn(
      "cursor-agent",
      `sleep 4; [ -e "$here/failed" ] && exec ${OK}; touch "$here/failed"; echo 'HTTP 429' >&2; exit 1`,
    );
    const { status } = await run(cursor({ retries: 1, seconds: 70 }), [], {
      env: { ...env, ...fastClock() },
    });
    expect(status).toMatchObject({ verdict: "timeout", attempts: [{ reason: "rate_limit" }] });
  });

  test.each([
    ["unasked", "HTTP 429", {}],
    ["for a spent quota", "429 You have hit your usage limit", { retries: 2 }],
    ["past the deadline", "HTTP 429", { retries: 2, seconds: 2 }],
  ])("not %s", async (_, error, inputs) => {
    expect((await run(cursor(inputs), [], failOnce(error))).status).toMatchObject({
      wrapper_exit: 21,
      attempts: [],
    });
  });
});

describe("a command", () => {
  test("gets the brief as one argument or as a file, and nothing is expanded", async () => {
    const command = `sh -c 'printf %s "$1" | cmp - "$2" && echo "$3" >&2; ${OK.replaceAll("'", `'"'"'`)}' sh {prompt} {prompt-file} $HOME`;
    const { out, status } = await run({
      repo: newRepo(),
      command,
      prompt: "$(touch x) $& {prompt-file}\nsecond line",
    });
    expect([status.wrapper_exit, read(out, "stderr.raw")]).toEqual([0, "$HOME\n"]);
  });

  test("refuses a brief that no argument can hold, with its size and the limit", async () => {
    const file = join(writeFiles(newFolder(), { prompt: "x".repeat(200_000) }), "prompt");
    expect(
      (await run({ repo: newRepo(), "prompt-file": file }, ["echo", "{prompt}"])).status.detail,
    ).toMatch(/20\d{4} bytes.*131071.*prompt-file/);
  });
});

describe("without bubblewrap", () => {
  const broken = (agent: string) =>
    standIn(agent, OK, { bwrap: "#!/bin/sh\necho 'bwrap: no permission' >&2; exit 1\n" });

  test.each([
    [
      "cursor",
      "auto",
      {
        wrapper_exit: 0,
        confinement: { active: false, detail: expect.stringMatching(/no permission|Linux/) },
      },
    ],
    ["cursor", "required", { wrapper_exit: 24, reason: "confinement_unavailable" }],
    ["codex", "auto", { wrapper_exit: 24, reason: "confinement_unavailable" }],
  ])("%s with confine %s", async (agent, confine, expected) => {
    expect(
      (
        await run(
          cursor({ agent, confine }),
          [],
          broken(agent === "cursor" ? "cursor-agent" : agent),
        )
      ).status,
    ).toMatchObject(expected);
  });

  test("doctor names each failing line with its fix, and shows no key", async () => {
    const { env } = broken("codex");
    const { code, stdout } = await cli(["doctor", "--agent", "codex"], { cwd: newRepo(), env });
    expect(code).toBe(24);
    expect(stdout).toMatch(/ok +git.*ok +agent.*warn +version.*ok +key.*FAIL +confinement.*Fix: /s);
    expect(stdout).not.toContain(env.CODEX_API_KEY);
    expect((await cli(["doctor"], { cwd: newRepo() })).stdout).toMatch(
      /FAIL +agent.*Fix.*FAIL +key.*Fix/s,
    );
    expect((await cli(["doctor"], { cwd: newRepo(), env: broken("cursor-agent").env })).code).toBe(
      0,
    );
  });
});

describe("Codex", () => {
  const stdout = ndjson(
    { type: "item.completed", item: { type: "agent_message", text: "Looks fine." } },
    { type: "turn.completed" },
  );

  test("gives no answer when its sandbox is dead, although no event shows that", async () => {
    const agent = standIn(
      "codex",
      `[ "$1" = sandbox ] && { echo 'bwrap: Permission denied' >&2; exit 1; }; cat "$here/stdout"`,
      { stdout },
    );
    const { status, out } = await run(cursor({ agent: "codex" }), [], agent);
    expect([status.reason, (await cli(["inspect", out])).code]).toEqual([
      "sandbox_unavailable",
      22,
    ]);
  });

  test("has only the one commit's objects, since it has a shell", async () => {
    const repo = writeFiles(newRepo(), { ".env": "once stashed\n" });
    git(repo, "stash", "-u");
    const agent = standIn(
      "codex",
      'git cat-file --batch-all-objects --batch >&2; cat "$here/stdout"',
      { stdout },
    );
    const objects = read(
      (await run(cursor({ agent: "codex", repo }), [], agent)).out,
      "stderr.raw",
    );
    expect([objects.includes("# Test"), objects.includes("once stashed")]).toEqual([true, false]);
  });
});

test("Claude Code is given the instructions that CLAUDE.md links to, not the link", async () => {
  const [{ folder, env }, repo] = [standIn("claude", RECORD), newRepo({ "AGENTS.md": "Rules.\n" })];
  symlinkSync("AGENTS.md", join(repo, "CLAUDE.md"));
  commit(repo);
  await run(cursor({ agent: "claude", repo }), [], { env });
  expect(read(folder, "args")).toContain("--append-system-prompt-file\nAGENTS.md");
});

test("Gemini is kept from pasting in a file that the brief happens to name", async () => {
  const { folder, env } = standIn("gemini", RECORD);
  await run(cursor({ agent: "gemini", prompt: "See @README.md and @decorator." }), [], { env });
  expect(read(folder, "stdin")).toContain("See \\@README.md and @decorator.");
});

test("progress shows the files being read and the preview, as plain lines without the key", async () => {
  const reading = {
    type: "tool_call",
    subtype: "started",
    tool_call: { readToolCall: { args: { path: "src/a.ts" } } },
  };
  const deltas = ["Key: dummy-k", "ey-for-tests.\n"].map((text) =>
    assistant(text, { timestamp_ms: 1 }),
  );
  const stdout = ndjson(reading, ...deltas, assistant("Key: dummy-key-for-tests.\n"), result());
  const { stderr, out } = await run(
    cursor({ partial: true }),
    [],
    standIn("cursor-agent", 'cat "$here/stdout"', { stdout }),
  );
  expect(stderr).toMatch(
    /^\[0:0\d\] read src\/a\.ts\n\[0:0\d\] │ Key: \[REDACTED\]\.\nThe evidence/m,
  );
  expect(JSON.stringify(snapshot(out))).not.toContain("for-tests");
  expect((await cli(["inspect", out, "--preview"])).stdout).toBe("Key: [REDACTED][REDACTED].\n\n");
});
