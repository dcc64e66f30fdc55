import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { newRepo, read, readJson } from "../support/files.ts";
import { cli, run, standIn } from "../support/programs.ts";
import { dataPath } from "./location.ts";

const index = readJson(dataPath("agent-captures/index.json"));
const captures: any[] = Array.isArray(index)
  ? index
  : Object.values<any>(index).find(Array.isArray);

// Where the design decides otherwise than the label.
const BY_DESIGN: Record<string, number> = {
  "claude result-then-hang": 0,
  "codex sandbox-broken": 22,
};
const REASONS: Record<string, string> = {
  401: "auth",
  "json-401": "auth",
  "no-key": "auth",
  429: "rate_limit",
  500: "server_error",
  529: "server_error",
  cut: "network",
  "refused-connection": "network",
  "unknown-model": "model_unavailable",
  "unknown-flag": "unsupported_version",
  "max-turns": "token_limit",
  refusal: "refused",
  untrusted: "workspace_trust",
  "not-git": "workspace_trust",
  "sandbox-broken": "sandbox_unavailable",
  "result-then-hang": "stopped_after_result",
};

test.concurrent.each(captures)("$cli $scenario", async (capture) => {
  const streams = Object.fromEntries(
    ["stdout", "stderr"].map((name) => [
      name,
      readFileSync(dataPath("agent-captures", capture[name])),
    ]),
  );
  const ending = capture.killed_at_deadline ? "exec sleep 600" : `exit ${capture.exit_code}`;
  const { env } = standIn(
    capture.cli,
    `cat "$here/stdout"; cat "$here/stderr" >&2; ${ending}`,
    streams,
  );
  const expected = BY_DESIGN[`${capture.cli} ${capture.scenario}`] ?? capture.wrapper_exit;
  const inputs = {
    agent: capture.cli,
    repo: newRepo(),
    prompt: "Review.",
    format: capture.format,
    seconds: expected === 23 ? 3 : 60,
  };
  const { code, status, out } = await run(inputs, [], { env });

  expect(code).toBe(expected);
  if (capture.answer !== null && code === 0) {
    expect(read(out, "answer.txt")).toBe(capture.answer);
  }
  if (REASONS[capture.scenario]) {
    expect(status.reason).toBe(REASONS[capture.scenario]);
  }
  expect((await cli(["inspect", out])).code).toBe(expected);
});
