import { describe, expect, test } from "@jest/globals";
import { ADAPTERS } from "../../src/agents/index.ts";
import { assistant, judge } from "../support/judging.ts";
import { ndjson, result } from "../support/programs.ts";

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
