import { expect, test } from "@jest/globals";
import { cursorInputs } from "../support/agents.ts";
import { snapshot } from "../support/files.ts";
import { assistant } from "../support/judging.ts";
import { cli, ndjson, result, run, standIn } from "../support/programs.ts";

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
    cursorInputs({ partial: true }),
    [],
    standIn("cursor-agent", 'cat "$here/stdout"', { stdout }),
  );
  expect(stderr).toMatch(
    /^\[0:0\d\] read src\/a\.ts\n\[0:0\d\] │ Key: \[REDACTED\]\.\nThe evidence/m,
  );
  expect(JSON.stringify(snapshot(out))).not.toContain("for-tests");
  expect((await cli(["inspect", out, "--preview"])).stdout).toBe("Key: [REDACTED][REDACTED].\n\n");
});
