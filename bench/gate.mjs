// What the gate adds. A stand-in for Claude Code runs confined, once with a key and so behind the
// gate, and once with a login and so on the machine's network. The model is a loopback server.
import { once } from "node:events";
import { chmodSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { closers, DIST } from "./cases.mjs";
import { endRound, fresh, kept, repository, resultLine, write } from "./inputs.mjs";
import { interleave, median, PATH, time } from "./measure.mjs";

const RUN_ROUNDS = 41;
const REQUEST_ROUNDS = 5;

const event = (data) => `event: ${data.type}\ndata: ${JSON.stringify(data)}\n\n`;
const REPLY = [
  { type: "message_start", message: { usage: { input_tokens: 5000 } } },
  ...Array.from({ length: 20 }, () => ({
    type: "content_block_delta",
    delta: { text: "Words. " },
  })),
  { type: "message_delta", delta: { stop_reason: "end_turn" }, usage: { output_tokens: 40 } },
]
  .map(event)
  .join("");

/**
 * Prints the median milliseconds of 300 requests of 20 kB, each with 100 messages, as its answer.
 */
const REQUESTS = `
const content = [{ type: "text", text: "x".repeat(150) }];
const body = JSON.stringify({ messages: Array(100).fill({ role: "user", content }) });
const headers = { "x-api-key": process.env.ANTHROPIC_API_KEY };
const times = [];
for (let at = 0; at < 300; at++) {
  const from = performance.now();
  const reply = await fetch(process.env.ANTHROPIC_BASE_URL + "/v1/messages", { method: "POST", headers, body });
  await reply.text();
  if (!reply.ok) process.exit(1);
  times.push(performance.now() - from);
}
const result = String(times.sort((a, b) => a - b)[150]);
console.log(JSON.stringify({ type: "result", subtype: "success", is_error: false, result }));`;

function standIn(script) {
  const folder = kept();
  write(join(folder, "requests.mjs"), REQUESTS);
  write(join(folder, "result"), resultLine("Done."));
  const header = '#!/bin/sh\n[ "$1" = --version ] && exec echo 1.0.0\ncd "${0%/*}"\n';
  const program = write(join(folder, "claude"), header + script);
  chmodSync(program, 0o755);
  return dirname(program);
}

/** Returns rows of the work, and its milliseconds with the gate and without. */
export async function measureGate() {
  const server = createServer((request, response) =>
    request.resume().on("end", () => response.end(REPLY)),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  closers.push(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  const [repo, HOME] = [repository({ files: 20 }), kept()];
  write(join(HOME, ".claude/.credentials.json"), "{}");

  const runOf = (agent, flags, out = fresh()) => ({
    out,
    argv: [
      process.execPath,
      join(DIST, "cli.js"),
      "run",
      "--agent",
      "claude",
      "--repo",
      repo,
      "--out",
      out,
      "--prompt",
      "Look.",
      "--base-url",
      url,
      "--confine",
      "required",
      ...flags,
    ],
    env: { HOME, PATH: `${agent}:${PATH}`, ANTHROPIC_API_KEY: "a-dummy-key-for-the-benchmark" },
  });
  const WAYS = [[], ["--login"]];

  const idle = standIn("cat result");
  const runs = await interleave(
    WAYS.map((flags) => () => runOf(idle, flags)),
    RUN_ROUNDS,
    endRound,
  );

  const busy = standIn("node requests.mjs");
  const requests = WAYS.map(() => []);
  for (let round = 0; round < REQUEST_ROUNDS; round++) {
    for (const [at, flags] of WAYS.entries()) {
      const command = runOf(busy, flags);
      await time(command);
      requests[at].push(Number(readFileSync(join(command.out, "answer.txt"), "utf8")));
    }
  }
  return [
    ["a run", ...runs.map(median)],
    ["a request of 20 kB", ...requests.map(median)],
  ];
}
