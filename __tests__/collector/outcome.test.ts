import { expect, test } from "@jest/globals";
import { outcomeOf } from "../../src/collector/outcome.ts";
import { resultDialect } from "../../src/collector/result-dialect.ts";
import { Transcript } from "../../src/collector/transcript.ts";

function observed({ code = 0, stop, ...others }: any) {
  return {
    ending: { exit: { code }, stop, survivors: [] },
    conclusion: { answer: "Done." },
    transcript: new Transcript(),
    stderr: "",
    strayText: "",
    movedOn: false,
    job: { seconds: 5, maxBytes: 100, signal: AbortSignal.abort("SIGINT") },
    ...others,
  };
}

const noResult = { reason: "no_result", problem: "The output is empty" };

test.each([
  ["a complete answer", {}, "review_ready", null],
  ["an answer and a failing exit code", { code: 3 }, "process_failed", "exit_code"],
  ["a signal that Proffer did not send", { code: -9 }, "process_failed", "killed"],
  [
    "a failure with a known message",
    { code: 1, stderr: "HTTP 429" },
    "process_failed",
    "rate_limit",
  ],
  ["a known message beside an answer", { stderr: "HTTP 429" }, "review_ready", null],
  ["exit code 0 without a result", { conclusion: noResult }, "invalid_output", "no_result"],
  [
    "prose on stdout that sounds like an error",
    { conclusion: noResult, strayText: "rate limit" },
    "invalid_output",
    "no_result",
  ],
  ["an answer and then the deadline", { stop: "timeout", code: -15 }, "timeout", "deadline"],
  [
    "a deadline after an error",
    { stop: "timeout", conclusion: noResult, stderr: "HTTP 429" },
    "timeout",
    "rate_limit",
  ],
  [
    "a deadline after an error that it got past",
    { stop: "timeout", conclusion: noResult, stderr: "HTTP 429", movedOn: true },
    "timeout",
    "deadline",
  ],
  [
    "an answer from an agent that lingered",
    { stop: "lingering", code: -15 },
    "review_ready",
    "stopped_after_result",
  ],
  ["too much output", { stop: "output_limit" }, "output_limit", "output_limit"],
  ["a cancel", { stop: "cancelled" }, "cancelled", "signal"],
  [
    "a program that cannot start",
    { ending: { exit: { launchError: "ENOENT" } } },
    "launch_error",
    "launch_failed",
  ],
])("%s", (_, facts, verdict, reason) => {
  expect(outcomeOf(observed(facts), { dialect: resultDialect })).toMatchObject({ verdict, reason });
});
