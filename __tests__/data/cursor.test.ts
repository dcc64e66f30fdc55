import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { act, readmeWorkflow } from "../support/act.ts";
import { cloneOf, PROJECT, readJson } from "../support/files.ts";
import { judge } from "../support/judging.ts";
import { standIn } from "../support/programs.ts";
import { dataPath } from "./location.ts";

const { captures } = readJson(dataPath("cursor-captures/index.json"));

test.each<any>(captures)(
  "the README's workflow under act, on this project's repository, replays $name",
  async (capture) => {
    const [stdout, stderr] = [capture.stdout, capture.stderr].map((name) =>
      name ? readFileSync(dataPath("cursor-captures", name)) : Buffer.alloc(0),
    );
    const { folder } = standIn(
      "cursor-agent",
      `cat "$here/stdout"; cat "$here/stderr" >&2; exit ${capture.process_exit}`,
      { stdout, stderr },
    );
    const { code, log, service, statuses } = await act({
      workflow: readmeWorkflow(),
      cwd: cloneOf(PROJECT, "--depth=1"),
      path: [folder],
    });

    expect(statuses).toMatchObject([
      { verdict: capture.verdict, wrapper_exit: capture.wrapper_exit },
    ]);
    expect([code, log.includes(`exit status ${capture.wrapper_exit}`)]).toEqual(
      capture.wrapper_exit ? [1, true] : [0, false],
    );
    const files = service.files(statuses[0].name);
    expect([
      files.get("stdout.raw")!.equals(stdout),
      files.get("stderr.raw")!.equals(stderr),
      files.get("answer.txt")?.toString() ?? null,
    ]).toEqual([true, true, capture.result]);
    const { succeeded, failed, denied } = statuses[0].tool_calls;
    expect([succeeded + failed + denied, failed + denied]).toEqual([
      capture.tool_calls_completed,
      capture.tool_calls_unsuccessful,
    ]);
    if (capture.partial) {
      expect(judge(stdout, { partial: true }).preview).toBe(capture.preview);
    }
  },
);
