import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { cursor } from "../../src/agents/cursor.ts";
import { cursorInputs, OK, RECORD } from "../support/agents.ts";
import { has, newFolder, newRepo, read, readJson, snapshot, writeFiles } from "../support/files.ts";
import { assistant, judge } from "../support/judging.ts";
import { CAN_CONFINE, CONFINE_MODES, ndjson, result, run, standIn } from "../support/programs.ts";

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
    await run(cursorInputs({ env: passed }), [], { env });
    const seen = read(folder, "env");
    expect(seen).toMatch(/^CURSOR_CONFIG_DIR=.*\/home\/\.cursor$/m);
    expect(seen).toContain(`CURSOR_API_KEY=${env.CURSOR_API_KEY}\n`);
    expect(seen).toContain("MINE=kept\n");
  });

  test("trust, sandbox, partial and edit change only their own flags", async () => {
    const { folder, env } = standIn("cursor-agent", `${RECORD}; ${OK}`);
    await run(
      cursorInputs({ trust: true, sandbox: "Disabled ", partial: true, access: "edit" }),
      [],
      {
        env,
      },
    );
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
    expect(
      (await run(cursorInputs(inputs), [], { env: { ...env, ...without } })).status,
    ).toMatchObject({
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
    const { status } = await run(
      cursorInputs({ seconds: 1.5 }),
      [],
      standIn("cursor-agent", script),
    );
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
      cursorInputs(),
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
      (await run(cursorInputs(), [], standIn("cursor-agent", 'cat "$here/stdout"', { stdout })))
        .status.patch.state,
    ).toBe("proposed");
  });

  test("--login lends the login and nothing else of the home folder, and keeps a renewed token", async () => {
    const HOME = writeFiles(newFolder(), {
      ".config/cursor/auth.json": '{"accessToken":"a-long-login-token"}',
      ".cursor/mcp.json": "{}",
    });
    const script = `cd "$HOME"; cat .config/cursor/auth.json >&2; ls .cursor >&2; echo renewed > new; mv new .config/cursor/auth.json; ${OK}`;
    const { env } = standIn("cursor-agent", script);
    const { out } = await run(cursorInputs({ login: true, confine: "auto" }), [], {
      env: { PATH: env.PATH, HOME },
    });
    expect([read(out, "stderr.raw"), read(HOME, ".config/cursor/auth.json")]).toEqual([
      '{"accessToken":"[REDACTED]"}cli-config.json\n',
      "renewed\n",
    ]);
  });

  (CAN_CONFINE ? test : test.skip)("confined, it does not see the workspace's files", async () => {
    const inputs = cursorInputs({ confine: "required" });
    const { out } = await run(
      inputs,
      [],
      standIn("cursor-agent", `ls -A ${inputs.repo} ${inputs.repo}/.git >&2; ${OK}`),
    );
    expect(read(out, "stderr.raw")).not.toMatch(/README|config|HEAD/);
  });
});

test.each(CONFINE_MODES)(
  "a login's token in the prompt reaches neither the evidence nor the agent, with confine %s",
  async (confine) => {
    const token = "login-token-0123456789";
    const HOME = writeFiles(newFolder(), {
      ".config/cursor/auth.json": JSON.stringify({ accessToken: token }),
    });
    // The agent prints its brief in hex, which redaction would not recognise.
    const { env } = standIn("cursor-agent", `od -An -tx1 | tr -d ' \\n' >&2; ${OK}`);
    const { out, code } = await run(
      cursorInputs({ login: true, confine, prompt: `Use ${token}.` }),
      [],
      { env: { ...env, HOME } },
    );
    expect(code).toBe(0);
    expect(Buffer.from(read(out, "stderr.raw"), "hex").toString()).toContain("Use [REDACTED].");
    expect(Object.values(snapshot(out)).join()).not.toContain(token);
  },
);

test.each([
  ["updateTodosToolCall", { answer: "All is well." }],
  ["readToolCall", { reason: "empty_answer" }],
])("a text before a last %s gives %j", (kind, expected) => {
  const call = { type: "tool_call", subtype: "started", tool_call: { [kind]: {} } };
  const output = ndjson(assistant("All is well."), call, result("All is well."));
  expect(judge(output, { dialect: cursor.dialect })).toMatchObject(expected);
});
